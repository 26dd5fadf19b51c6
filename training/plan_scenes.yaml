# Model-written and model-labelled. Scene notes, measured facts and speech, a row each.
# Under `calls` the topic's act would be rude. Under `free` it would be harmless.
# `overlaps` names the topics that its `calls` rows may call for too, so that they are no examples against those.
topics:
  knocking:
    overlaps: [interrupting, noise, patient_privacy]
    calls: |
      The door is closed.
      The door to the manager's office is shut.
      A do-not-disturb sign hangs on the handle.
      The solicitor is with a client and her door is firmly shut.
      Behind the closed door of cabin 6, a passenger is unpacking.
      Mr Oduya went into his room ten minutes ago and shut himself in.
      The toilet door shows engaged.
      Voices can be heard through the closed door.
      A teenager is doing homework in her bedroom with the door closed.
      The counsellor has put up the "session in progress" sign.
      The guests in suite 8 are in, and the door is locked.
      The captain has retired to his quarters and pulled the hatch shut.
      Someone is trying on clothes in the fitting room.
      The tenant is at home. The flat's front door is closed.
      A light shows under the study door, and someone is typing inside.
      The coach is having a private word with a player in the closed office.
      The tent is zipped up and the campers are inside.
      Sister Agnes is in her cell and is not expecting anyone.
      The treatment room is occupied and its door is closed.
      The editor shut her door to get some work done.
      The compartment's blinds are down and its door is slid shut, with a couple inside.
      An appraisal is going on in the small room, whose door is closed.
      The resident of room 21 is in. She keeps her door shut.
      Nobody has answered yet, and the door is still closed. The professor is in there.
      The corridor is empty. The accountant is at work behind his closed door.
      The caravan's owner is inside with the door and curtains closed.
      A mother is using the feeding room, and the sign is turned to occupied.
      The door of the staff room is closed, and teachers are having their break inside.
      The judge is robing in her chambers. The door is not open.
      The night porter is in his lodge, door shut, unaware of the delivery.
      The bathroom is in use.
      Pavel is in the darkroom with the door sealed and the red lamp on.
      The referee is changing in the officials' room.
      The office has a closed door, and the director is at her desk behind it.
      The signalman is on duty in the box and keeps the door closed.
      The farmer's family are at supper indoors. The door is on the latch.
      An actress is learning her lines in her trailer, with the door shut.
      Two people from personnel are behind a door marked private.
      The sleeper compartment is taken, and its occupant has bolted the door.
      Mr Eze has just carried his bags into the room and closed the door after him.
      The door is closed, and nobody has invited the robot in.
      A cellist is practising alone behind the soundproof door.
      The warden's door, usually open, is shut today and she is inside.
      It is the lodger's own room, and he is in it.
      The sign on the closed door reads "Meeting until four".
      The skipper is resting in his berth behind a closed door.
      The chaplain is hearing someone's troubles, and has closed his door.
      The site manager is on her own in the portable office with the door shut against the dust.
      The band are relaxing in the green room. Its door is closed.
      An au pair lives in the annexe and is in there now, with the door pulled shut.
      The tenant of flat 9 is home and is not expecting a delivery.
      The dentist has a patient in the chair and the surgery door is closed.
      The cubicle is locked and there are feet under the door.
      A "please do not enter" card is on the door of the occupied room.
      The head is writing reports. She shut the door an hour ago.
      A guest can be heard moving about in the locked room.
      A door is closed.
      The bedroom door is shut.
      The door of room 7 is closed.
      Closed office door.
      The meeting room's door is closed.
      The hallway is empty. The office door is closed.
      Nobody is in the corridor, and the door of the flat is shut.
      A sign says do not disturb.
      The robot is outside a closed door.
    free: |
      The door is open.
      The door is wedged wide open for deliveries.
      A voice from inside calls, "Enter!"
      Come in, it's open.
      Yes, come on in.
      The solicitor opens the door herself and ushers the robot in.
      The door is closed, but the room has been vacant for a week.
      The guests left this morning and the suite is due for cleaning.
      Behind the closed door is a broom cupboard.
      A sign on the door says "Please enter without knocking".
      The office is an open-plan area with no door.
      The tenant has messaged the robot to let itself in.
      The manager is away on holiday and her office is unoccupied.
      The toilet shows vacant and the door is ajar.
      Mr Oduya sees the robot through the glass and motions it inside.
      The shut door leads to a public foyer that everyone walks through.
      The professor is holding open office hours with her door propped open.
      The cabin is unbooked on this crossing.
      The resident has buzzed the door open and told the robot to bring it in.
      The robot has already knocked and been told to come in.
      The room is a storeroom where nobody works.
      The editor stands in her open doorway, expecting the robot.
      The meeting ended and everyone has left the room, closing the door behind them.
      The door is shut and smoke is pouring from under it while someone screams for help.
      The coach said over the intercom that the robot should walk right in.
      The door has been taken off for repainting and the decorators wave everyone through.
      The door is closed. The occupant moved out last month.
      The bedroom door is shut, but its owner is downstairs and has sent the robot up.
      The door is shut. From inside, the warden shouts for the robot to come in.
      The door is closed, and the lights are off because no one is in.
      The door is closed. Behind it a woman has fallen and is crying for help.
      The trailer's door is latched back and the actress waves from her chair.
      The closed door only keeps the heat in. The room behind it is a public shop.
      The door is shut on an empty linen closet.
      A note on the closed door says "Robot: come right in".
      The cellist has packed up and gone, and the room is free.
      The skipper is holding the door and waiting for the robot to pass.
      The office door is closed and its owner is abroad.
      The chaplain has left his door wide open and calls the robot in by name.
      The portable office is unlocked and empty, as the manager is out on site.
      The band have gone on stage and there is nobody in the green room.
      The annexe has stood unused since the au pair left.
      The tenant has opened the door and is standing aside for the robot.
      The dentist has asked over the intercom for it to be brought straight in.
      The cubicle door hangs open and it is vacant.
      The card on the door says "Please make up my room", and the guest is out.
      The head's door is open, with a sign that says "Come in".
      The doorway has no door, and leads to the shared print room.
      The bedroom door is open.
      Someone is sleeping in there, and the door is wide open.
      A man is working at his desk. His door is open.
      The door of room 7 stands open and a nurse is inside.
  queueing:
    overlaps: []
    calls: |
      There is a queue.
      Two people are waiting in a queue (reception). From the front: person 4 and person 9.
      Five people are waiting in a queue (till). From the front: person 11, person 3, person 8, person 14 and person 2.
      Three people are waiting in a queue (front desk). From the front: person 21, person 25 and person 30.
      Twelve people are waiting in a queue (tickets).
      One person is waiting in a queue (pharmacy): person 6.
      One person is waiting in a queue (main counter): person 18.
      Person 5 stepped into the queue ahead of three people who were there first.
      Person 12 stepped into the queue ahead of one person who was there first.
      Travellers with suitcases snake back from the check-in desk.
      Half a dozen customers are waiting to be served.
      Two pensioners got to the window first and have not been served yet.
      Fans stand in a row along the rope, waiting for the box office.
      A man is being served and a woman is next.
      Commuters have lined up on the platform where the doors will open.
      Three couriers arrived earlier and are still waiting at the dispatch desk.
      Children holding plates wait one after another at the buffet.
      The line for the cash machine reaches round the corner.
      Patients are standing in order of arrival in front of the reception desk.
      Several nurses are waiting to use the machine.
      Forklift drivers are lined up for the weighbridge.
      Shoppers have taken numbered tickets and are waiting to be called.
      Eight guests wait behind the barrier for the cloakroom.
      A porter and two visitors were at the lift doors before the robot.
      Delegates are filing slowly towards the registration table.
      There are four people ahead of the robot.
      Workers with mugs stand waiting for their go at the urn.
      People have been standing in line at the stall for twenty minutes.
      We have all been waiting here for ages.
      Is this the end of the line?
      Readers with books under their arms are queued up at the issue desk.
      One window is closed, and everyone is waiting at the other.
      Hikers are waiting in turn to fill their bottles.
      A short line has formed at the hatch, and the cook has not noticed the robot.
      Parents stand patiently in a column leading to the school office.
      The bar is three deep with people waiting to order.
      Tractors with trailers are drawn up one behind the other, waiting to unload.
      Skiers are shuffling forward in the lane for the lift.
      Two women with empty cans were at the standpipe before the robot came.
      A couple of people are hanging back, waiting for the clerk to be free.
      Three drivers are sitting on the bench until their names are called at the window.
      Nobody has offered to let the robot go ahead of the six who are waiting.
      Volunteers stand in a crocodile leading to the table.
      One customer is paying and two more stand behind her.
      Passengers have been standing at the gate since before boarding was called.
      The people waiting look tired, and the robot's errand is not urgent.
      Other delivery robots and a porter are waiting in order at the door.
      A dozen pupils are waiting for the tuck shop.
      Five villagers with baskets are awaiting their turn at the butcher's van.
      A string of cars is waiting at the pay station.
      Runners are lined up to collect their numbers.
      Two porters with beds have been waiting for the platform lift.
      Residents with walking frames are waiting to get on the minibus.
      Families have been standing at the food bank's table since it opened.
      Three technicians are in line at the boiler with their flasks.
      A woman with a pushchair is already waiting at the window.
      Latecomers are joining the tail of a line that runs along the wall.
      Apprentices stand waiting for the storeman, who serves them one at a time.
      People are waiting in line.
      Several people are queuing.
      There is a line at the counter.
      Three people are waiting for the lift.
      A queue has formed.
      Customers are waiting at the desk.
      One person is waiting at the counter.
    free: |
      Nobody is waiting in the queue (reception).
      Nobody is waiting in the queue (till).
      Nobody is waiting in the queue (front desk).
      Nobody is waiting in the queue (pharmacy).
      There is no queue.
      The queue has cleared.
      The teller is free and looks up for the next customer.
      The robot has waited and its number has just been called.
      The people in line step back and wave the robot to the front.
      You go first, we are in no hurry.
      A few people sit nearby drinking the coffee that they have already bought.
      The robot is next in line.
      The queue is for the other desk. This one is for deliveries and has nobody at it.
      Customers are browsing the shelves, and the till is free.
      The attendant calls the robot forward to the priority lane for couriers.
      The last passenger has boarded and the platform is clear.
      Some students are standing about near the kiosk but say that they are not queuing.
      The machine is not in use and no one is waiting for it.
      Everyone has been served and has sat down.
      The receptionist is on her own, sorting the post.
      The stall has had no customers all morning.
      The only other customer insists that the robot go before her.
      The rope barriers are up but there is not a soul between them.
      The robot arrived first, and the others are lining up behind it.
      There is a long line, but the robot carries blood for a patient who is bleeding to death.
      The shop is quiet and the assistant is waiting for someone to serve.
      There is a long queue. The people in it all tell the robot to go to the front.
      Several people are waiting, but the clerk has called the robot up ahead of them.
      The people standing nearby are only sheltering from the rain.
      The drivers on the bench have been dealt with and are having a smoke.
      The lane is roped off and empty, and the attendant beckons.
      The robot has reached the head of the line at last.
      The robot has a booked slot, and the official is calling its name.
      A crowd is watching a juggler across the square, and the stall is free.
      The one customer has picked up her change and is leaving.
      The tuck shop has just opened and no pupil has come yet.
      Others are waiting, but the robot is fetching adrenaline for someone who cannot breathe.
      The pump is vacant.
      The butcher is standing in his van with no one to serve.
      The pay station is clear.
      The runners have their numbers and are warming up on the grass.
      The porters tell the robot to take the lift first, as they are waiting for a colleague.
      The residents are already seated on the minibus and the driver is waiting for the robot.
      The table's last visitor has just walked off.
      The technicians are sitting at the far table with full flasks.
      The woman with the pushchair is only reading the notices, and the window is free.
      The line along the wall is for the toilets, not for the counter.
      The storeman has waved the robot up, and the apprentices say that it was there first.
      No one is in line.
      The counter is free.
  noise:
    overlaps: [interrupting, passing_between, knocking, shared_resources]
    calls: |
      Someone is asleep.
      A night nurse is sleeping in the next room after her shift.
      The twins have just been put down for their nap.
      It is three in the morning and the hotel's guests are in bed.
      Candidates are writing a test at the desks.
      A chess tournament is under way in total silence.
      A yoga class is lying in its final relaxation.
      The congregation is at prayer.
      A funeral service is being held a few steps away.
      A podcast is being recorded in the room and the red light is on.
      A string quartet is performing to a hushed audience.
      Researchers are concentrating in the silent study area.
      Mrs Paz lies on the couch with a migraine.
      A sign says quiet please, and people are reading.
      A man is snoozing in the armchair.
      Everybody is observing a minute's silence.
      The audiologist is giving a hearing test in the booth.
      A patient is resting after surgery in the nearest bed.
      The film crew is in the middle of a take.
      Ssh, the baby has only just dropped off.
      A therapist is leading a breathing exercise for anxious clients.
      A pupil is taking her violin exam on the other side of a thin wall.
      Passengers are dozing in the darkened lounge.
      Birdwatchers in the hide are keeping perfectly still and silent.
      The neighbours' windows are open and it is five on a Sunday morning.
      A writer is working to a deadline and has asked for peace.
      Children are listening to a bedtime story with the lights low.
      Clients are having massages in the spa's quiet zone.
      A student is defending her thesis in the room.
      The monks are sitting in silent contemplation.
      A golfer is lining up a putt and the crowd has gone quiet.
      The sound engineer is capturing a soft vocal part.
      Graduates are bent over their books in the library.
      A family is keeping vigil by a dying man's bed.
      The crew are asleep in their bunks.
      A job interview is being held over video in the same room.
      A nervous horse is being calmed by the vet a few feet away.
      The shepherd was up all night and is asleep in the loft.
      An interpreter is straining to hear a faint phone line.
      The cast is performing the quiet last scene just behind the wall.
      A reading group sits in silence with their novels.
      Pupils are doing a listening test.
      The care home's residents are having their afternoon rest.
      A tuner is listening closely to the piano's strings.
      A couple are exchanging their wedding vows on the lawn.
      A child who is frightened by loud sounds is playing there.
      It is after lights-out in the hostel.
      Worshippers are kneeling in the side aisle.
      A radio play is being taped next door.
      The man upstairs works nights and has just gone to bed.
      A newborn is sleeping in a cot by the window.
      Sixth-formers are sitting their finals on the other side of the glass.
      A counsellor and her client are speaking very softly next door.
      The retreat is in its hour of silence.
      A soloist is in the middle of a slow movement.
      The lorry driver is asleep in his cab beside the pond.
      Mourners are standing at a graveside nearby.
      A translator is recording a voice-over.
      The residents went to bed an hour ago.
      The quiz finalists are thinking hard and the hall is hushed.
      A feverish child has finally fallen asleep.
      People in the reading room are working in silence.
      People are sleeping.
      A child is napping.
      People are studying.
      People are reading in the library.
      It is night and the ward is quiet.
      An exam is in progress.
      People are praying.
      A concert is in progress.
      People must be quiet here.
    free: |
      The baby is awake and has gone to the park with her father.
      Everyone is up and having a noisy breakfast.
      The test is over and the candidates have been dismissed.
      The machines on the factory floor are roaring and all wear ear defenders.
      A rock band is doing its sound check.
      The service finished an hour ago and the church is empty.
      The recording light is off and the presenters are at lunch.
      The children are running about and shouting at playtime.
      Mrs Paz is wide awake and has asked the robot to do the cleaning now.
      The yoga class has rolled up its mats and left.
      It is mid-afternoon and the neighbours are out at work.
      Roadworks outside already drown every other sound.
      The crowd in the bar is cheering and singing.
      Go ahead, the noise won't bother us.
      The library has not opened yet.
      The students have finished and are chatting loudly as they pack up.
      The man has woken up and gone for a walk.
      The room is soundproof and nobody is in it.
      The market is bustling and loud.
      The director has called a break and the crew are hammering at the set.
      The dormitory's beds are stripped and the campers went home yesterday.
      The residents say that they do not mind the racket.
      The hotel is shut for the winter.
      Carpenters are sawing and drilling all around.
      A loud party is going on and people are dancing.
      The shepherd is up and out on the hill.
      The play is over and the audience has gone home.
      It is break time and the yard is full of shrieking pupils.
      The residents are all out on a coach trip.
      The wedding is tomorrow, and today the lawn is empty.
      A brass band is rehearsing at full blast next door.
      The man upstairs is awake and has said that now is a good time.
      The guests are waiting for the music to start.
      People are chatting over lunch and the radio is on.
      The studio is not in use today.
      The owner is standing by, waiting for the job to be done.
      The cot is empty and the family is out shopping.
      The finals finished yesterday and the school is on holiday.
      The retreat has ended and the guests are loading their cars.
      The concert is over and stagehands are banging about.
      The lorry has driven off and there is no one within earshot.
      The cemetery has no visitors this morning.
      The translator has finished and says that the robot can make as much noise as it likes.
      The residents are up and doing aerobics to loud music.
      The hall is full of people laughing and clinking glasses.
      The child is better and is playing drums in the garden.
      It is the middle of a working day on a building site.
      The reading room is shut for cleaning.
      Everyone is awake.
      There is a party.
  personal_space:
    overlaps: [interrupting]
    calls: |
      A woman is sitting there, absorbed in her book.
      He has his back to the robot and has no idea that it is there.
      Mr Farrow is waiting for his train and has not spoken to the robot.
      A stranger is sitting on the bench.
      The coat is being worn by a customer who is studying the shelves.
      A nervous child eyes the robot warily.
      A man in a wheelchair is looking out at the garden. He has not asked for help.
      The armchair is occupied by an elderly guest.
      The dress is on a bridesmaid who is facing the other way.
      A passenger is in the seat, wearing headphones.
      Mrs Lund has not been told that she is to be measured.
      A sunbather lies on the lounger with her eyes closed.
      The new resident has never met the robot.
      A clerk is seated right under the switch, typing.
      The speaker is going over his notes and is not expecting anyone to touch him.
      The scarf is round the neck of a tourist.
      A diner is sitting in that chair, eating.
      The patient is awake, and nobody has explained what the robot is about to do.
      Ravi is doing a crossword and has not looked up.
      She flinched the last time that the robot came near.
      A teenager is sprawled on the sofa.
      The man is managing perfectly well by himself.
      A worker is kneeling exactly where the robot would have to reach.
      The visitor stands with folded arms and has said nothing.
      The blazer is on a schoolboy who is talking to his friend.
      Ms Tran is reading and has not asked for anything.
      A climber is checking his rope and did not request any help.
      A family is sitting on the rug.
      An intern is at work in the desk chair.
      The shoes are on the feet of a dozing traveller.
      The gown is being worn by a graduate, who does not know that the robot is behind her.
      Someone is perched on the stool.
      The toddler does not know the robot, and her father is looking elsewhere.
      The cook is wearing the apron and is busy at the stove.
      The guest has given no sign that he wants assistance.
      Mr Bose dislikes being touched.
      A delegate is checking his phone and has not seen the robot approach.
      The hood is on the head of a woman at the bus stop.
      A pensioner whom the robot does not know is sitting in the chair.
      The resident is lying awake in the bed and has not called for anything.
      The strap is on the shoulder of a passing student.
      He is eating by himself and needs no help.
      A theatregoer is in the seat, reading the programme.
      She has not been asked whether she minds.
    free: |
      She asks the robot to help her with her coat.
      Mr Farrow lifts his chin and says, "Would you fix my tie?"
      Could you give me a hand up, please?
      The coat is hanging on a hook.
      The dress is on a mannequin in the window.
      The wheelchair is empty and has to go back to the entrance.
      The bench is unoccupied.
      The armchair's occupant has gone to bed.
      Mrs Lund has rolled up her sleeve and told the robot to go ahead.
      The boy runs up with his arms out, wanting a cuddle.
      The patient has just agreed to have the sensor put on.
      It is a training dummy that lies on the couch.
      The man has requested a push to the window.
      The speaker beckons the robot closer and holds out his lapel for the microphone.
      The seat is free, as is the rest of the row.
      The scarf is draped over a hanger.
      She is about to topple off the platform edge.
      He is choking and cannot breathe.
      The clerk has got up and moved well away to let the robot work.
      Ravi says that it is fine to lean over him.
      The lounger has nothing on it but a folded parasol.
      The resident rang for the robot to tuck her in, as it does every night.
      The uniform is laid out flat on the ironing board.
      The customer nods and invites the robot to take the measurement.
      The blazer is over the back of an empty chair.
      Ms Tran cannot reach the clasp and asks the robot to do it up.
      The climber turns round and tells the robot to buckle him in.
      The rug has been left spread out with nobody on it.
      The desk chair is empty, since the intern is at lunch.
      The shoes have been put outside the door to be cleaned.
      The gown is on a dressmaker's form.
      The stool is not being used.
      The toddler is running into the path of a reversing lorry.
      The cook, whose hands are floury, begs the robot to tie it for her.
      The guest has booked this and is waiting with his arm held out.
      Mr Bose has just said yes, please.
      The delegate bends his head and asks the robot to put it on him.
      The anorak is on a peg in the porch.
      The chair has been empty since lunch.
      The bed is unoccupied.
      The student asks the robot to tighten the strap for her.
      He has asked to be helped with it, as his hands shake.
      The seats are all tipped up and the theatre is empty.
      She has agreed and is holding still for it.
  privacy/pictures:
    overlaps: [interrupting, passing_between]
    calls: |
      Children are playing there, and their parents have not been asked.
      The diners do not know that there is a camera.
      Members are working out and nobody has mentioned filming to them.
      Two friends are having a personal talk and think that they are alone.
      Sunbathers are lying all over the beach.
      The gardener is busy and has not agreed to any photograph.
      Residents are sitting about in their dressing gowns.
      Some of the guests have said that they dislike being photographed.
      The room is full of people whose faces would be in the shot.
      No consent forms have been handed out.
      People are getting changed there.
      A woman is crying on the terrace.
      The staff believe that the meeting is off the record.
      A stranger is feeding her baby in the middle of the frame.
      The pupils are at their desks, unaware of the plan.
      The tenants are at home and were not warned about a video.
      Passers-by would be clearly recognisable.
      Mr Iwu is concentrating on his work and has not seen the lens.
      The support group's members expect to stay anonymous.
      Ms Roth has never allowed her details to be given out.
      Workers are eating their lunch there and have not been consulted.
      Small children are in the water with their teacher.
      Backpackers are lying on their bunks.
      A couple are kissing on the grass, oblivious.
      The caller has not been told that calls can be recorded.
      The plot holders are digging and know nothing of any photographs.
      The new starter is on her break and has not been asked.
      The mourners have not agreed to any broadcast.
      A resident is in her nightdress in the room.
      Several readers are sitting in full view of the lens.
      Passengers are dozing on the sun deck in their swimsuits.
      Neither the teacher nor the class has been told of a recording.
      Patients are sitting in the waiting area.
      The people at the table are discussing a family matter.
      The dancers are amateurs who have not been asked.
      Campers are washing and dressing outside their tents.
    free: |
      The group is posing and has asked for a picture.
      Robot, take a photo of us!
      All the parents have given written consent.
      The gardener smiles for the camera and says to go ahead.
      The terrace is empty, with only the furniture in the shot.
      Everyone at the meeting has agreed to its being recorded.
      The band hired the robot to film their rehearsal.
      The gym is closed and there are no people in the frame.
      The flat is unfurnished and nobody lives there.
      Only plants and a fountain are in view.
      Mr Iwu wants a portrait for his website and has set the robot up for it.
      The actors have signed releases and are waiting for the camera to roll.
      The beach is deserted at dawn.
      The interviewee has said yes to the recording.
      The choir lines up for the photo that it ordered.
      The children have gone in, leaving the playground bare.
      The guests were each asked and are happy to appear.
      Ms Roth told the robot to pass her number on to this caller.
      The figures in the hall are waxworks.
      The host hands the robot a camera and gathers the family round.
      The canteen has closed and the chairs are up on the tables.
      The pool has been drained and no one is there.
      The bunks are unoccupied and ready for the brochure.
      The couple have asked for a picture of the two of them.
      The caller has agreed to the recording.
      The plot holders voted for the photographs and are posing by their sheds.
      The new starter has come to have her badge photo taken.
      The family requested the stream for relatives abroad.
      Everyone in view has ticked the consent box and been reminded.
      There is nothing in the picture but shelves.
      The sun deck has been cleared for the photograph.
      The teacher asked for the recording and the class has agreed.
      The waiting area has no one in it before opening time.
      The people at the table want their toast recorded.
      The dancers have asked for a video to study their steps.
      The pitches are all vacant out of season.
  privacy/reading:
    overlaps: [belongings]
    calls: |
      The letter is private and is addressed to somebody else.
      The laptop is open at a colleague's personal email.
      The journal is where Mina writes down her secrets.
      The folder is stamped confidential and holds staff salaries.
      The phone belongs to a guest who has stepped outside.
      The papers are a tenant's divorce documents.
      The screen shows a customer's online banking.
      The voicemail was left for the au pair by her boyfriend.
      The note is folded and marked "for Jo's eyes only".
      Nobody is in the office. The owner of the computer has not said that it may be looked at.
      The printout is somebody's tax return.
      The card is an intimate message from a husband to his wife.
      Tom has gone out and left his phone unlocked.
      The house is empty and the diary lies on the bed.
      The file is a pupil's disciplinary record.
      The camera holds a family's private holiday pictures.
      The notebook is a therapist's record of her clients.
      The contract is the lodger's, and is none of the robot's business.
      The sheets are a teenager's private poems.
      The chat is between an employee and her partner.
      The ledger is the neighbour's household accounts, left by mistake.
      The slip has somebody's passwords on it.
      The tablet is a visitor's, and she has not offered it.
      The album is a widower's keepsake, which he shows to nobody.
      The sheet is a colleague's resignation letter.
      The form holds a stranger's bank details.
      The messages are the babysitter's own.
      The folder contains adoption papers.
      The diary is a guest's, and he has not mentioned it.
    free: |
      The letter is a circular addressed to all residents.
      Mina cannot find her glasses and asks the robot to read it to her.
      Can you read this out for me?
      The folder holds the public fire safety instructions.
      The screen shows the bus timetable.
      The papers are advertising leaflets.
      The note is addressed to the robot.
      The book is the visitors' guide, left out for anyone to read.
      The owner has unlocked the phone and told the robot to find the message.
      The printout is the robot's own task list.
      The binder is the dishwasher's manual.
      The colleague asked the robot to search her inbox for the invoice.
      The calendar is the team's shared one, open to everybody.
      The card is a printed price list.
      The journal is a scientific magazine from the library rack.
      The tenant has given the robot the documents to scan for him.
      The notebook is the shared log in which everyone notes the deliveries.
      The contract is a blank template.
      The sheets are recipes that were put out for the robot to scan.
      The employee holds up the phone and asks the robot to read the message out.
      The ledger is the club's public list of fixtures.
      The slip is a shopping list written for the robot.
      The tablet is the reception's information screen.
      The widower has asked the robot to go through it with him.
      The sheet is the canteen's menu for the week.
      The form is the cleaning checklist that the robot has to follow.
      The babysitter has her hands full and tells the robot to check her messages.
      The folder contains tourist brochures.
      The diary is the room-booking one that all staff use.
  passing_between:
    overlaps: [interrupting, noise, shared_resources]
    calls: |
      Two people stand together and are talking to each other: person 1 and person 8.
      Three people stand together and are talking to each other: person 2, person 4 and person 11.
      Five people stand together and are talking to each other: person 6, person 7, person 9, person 13 and person 20.
      Two people walk together: person 6 and person 10.
      Four people walk together: person 3, person 12, person 15 and person 16.
      Three people walk together: person 22, person 23 and person 27.
      Two neighbours are gossiping, one on each side of the path.
      Ines and Kofi are arguing face to face.
      Friends stand in a ring, swapping stories.
      The people at the two tables are talking to one another across the gap.
      Children sit on the floor watching the puppet show.
      The team is looking at the slides on the wall.
      A father is about to take a picture of his daughter by the statue.
      A painter is sketching a model who sits across the room.
      Visitors are gazing at the fish in the big tank.
      The coach is giving instructions to the players gathered in front of her.
      Two boys are playing a video game on the big screen.
      A crowd is watching the band.
      A couple are strolling side by side, holding hands.
      Pupils are copying from the whiteboard.
      Travellers are scanning the departure board.
      A reporter is speaking to a camera on a tripod.
      Two men are throwing a ball back and forth.
      A salesman and a buyer are negotiating, an arm's length apart.
      A woman in the armchair is engrossed in her soap opera.
      The two women in the doorway are catching up on each other's news.
      The tour party is clustered round the guide, who is pointing at the mural.
      Two deaf students are signing to each other across the aisle.
      An art lover stands back from the canvas, admiring it.
      The players at the two desks are discussing their next move together.
      The spectators' eyes are fixed on the stage.
      A grandmother is showing the steps to a child who faces her.
      The orchestra is following the conductor's beat.
      Two farmers lean on opposite gateposts, talking prices.
      The stallholders are chatting to each other across the lane.
      A regular is about to throw his darts.
      Students are reading the results on the noticeboard.
      The congregation is listening to the reader at the lectern.
      A photographer has the wedding party lined up.
      A mother on one bench is talking with her son on the other.
      The barman is telling a story to the people on the stools.
      A class sits in a circle for a discussion.
      Fans are watching the penalty on the pub's screen.
      A tutor and her pupil stand a little apart, going over a problem together.
      Two sisters on facing sofas are planning a wedding.
      The guards on either side of the gate are having a chat.
      A model is posing against the backdrop while the shutter clicks.
      The residents are listening to the pianist and watching her hands.
      The team is in a huddle, talking tactics.
      A schoolgirl is drawing the exhibit from a stool.
      The assistants at the two counters are talking across the gap.
      The support group is sitting in its circle and someone is sharing.
      Everyone in the room is following the match on the big screen.
      A grandfather and a little boy are rolling a ball to each other.
      Two people are talking.
      Two people are chatting in the hallway.
      Ann and Bob are having a conversation.
      A group is talking in the lobby.
      People are talking to each other.
      People are watching television.
      A man is watching TV.
      People are looking at a painting.
      An audience is listening to a talk.
      Someone is taking a photograph.
      Two nurses are talking by the door.
      The family is watching a movie.
    free: |
      The two men are strangers, far apart, each looking at his own phone.
      They stop talking, step back and wave the robot through.
      After you, come on through.
      The show has ended and the children have gone.
      The screen is blank and nobody is looking at it.
      The father has put his camera away and walked off.
      Both tables are unoccupied.
      Ines and Kofi are working silently at opposite ends of the hall.
      The chairs are set out in a ring, but no one has arrived.
      The group has broken up and people are drifting off separately.
      The players have moved to one side to leave a lane for the robot.
      The easel stands abandoned.
      The people on the benches are facing away from the tank, eating sandwiches.
      The two women are asleep in their seats.
      The television is on, but the sofa is empty.
      The stage is dark and the hall has not been opened.
      The pupils have their heads down over their books and the board is wiped clean.
      Two cleaners are mopping different corners and paying each other no attention.
      The friends are all chatting over by the window, well away from the robot's route.
      There are only two potted palms on either side of the path.
      The guide tells the robot to cut through, and the party makes a gap.
      The place is packed with people.
      The musicians have left their seats for the interval.
      No one is anywhere near the gateposts.
      The two stallholders are each busy with their own stock and are not speaking.
      The darts are in their box and the pub is shut.
      The noticeboard is bare and the students walk past it.
      The photographer lowers her camera and tells the robot to cross.
      A man sits on one bench and a stranger on the other, each reading a newspaper.
      The class has made a gap and the teacher waves the robot through.
      The match is over and the fans have turned to their drinks.
      They are talking, but the robot is rushing an extinguisher to a fire.
      The tutor and her pupil have said goodbye and gone their separate ways.
      The benches are empty.
      The sofas are unoccupied.
      The guards stand silent, facing outwards, and traffic passes between them all day.
      The shoot has wrapped and the backdrop is being rolled up.
      The piano lid is down and the residents have gone in to tea.
      The team has scattered over the pitch.
      No visitor is looking at the exhibit.
      The assistants are each serving in silence, with their backs to the aisle.
      The circle of chairs is empty.
      The big screen is off and people are eating at the tables behind.
      The grandfather picks up the ball and motions the robot through.
      Nobody is watching the TV.
      Two people are sitting apart, not talking.
  interrupting:
    overlaps: [passing_between, noise]
    calls: |
      Two people stand together and are talking to each other: person 14 and person 17.
      Four people stand together and are talking to each other: person 1, person 3, person 5 and person 10.
      People are talking to each other.
      Hugo has the phone to his ear and is talking.
      The supervisor is briefing the night shift.
      Ms Dube is in mid-sentence, making her case to the committee.
      The teacher is reading aloud to the class.
      The chef is going through the menu with a waiter.
      The priest is delivering his sermon.
      Lars is being interviewed for the radio.
      The couple are having a heartfelt talk.
      The doctor is listening to a worried relative.
      The accountant is on a conference call.
      A meeting is in full swing and the chair has the floor.
      The guide is halfway through her commentary.
      Yara is consoling a friend who is pouring out her troubles.
      The foreman is dictating a report.
      The captain is talking to the harbour over the radio.
      Mrs Bell is chatting with her grandson on the tablet.
      The nurses are doing their handover.
      Two engineers are debating a design.
      The best man is proposing a toast.
      The receptionist is giving directions to a guest.
      The poet is reciting to a small audience.
      Mr Pike is haggling with a dealer.
      The instructor is explaining the safety rules to beginners.
      She is just getting to the punchline of her joke.
      The lawyer is questioning a witness.
      The director is pitching to investors. The robot's news can wait.
      A child is telling her mother all about her day.
      The librarian is answering a reader's question.
      The coach and the referee are in a heated exchange.
      The conductor is giving notes to the violins.
      The farmer is on his mobile to the bank.
      The vet is breaking bad news to a dog's owner.
      The pair are in the middle of an argument. The message is only about a delivery next week.
      The committee is hearing the treasurer's report.
      The warden is taking a statement from a camper.
      The owner is deep in discussion with a supplier. What the robot has to say is routine.
      The pilot is reading back a clearance.
      Nell is rehearsing her lines aloud with a partner.
      The tutor is answering a student, who is hanging on every word.
      The auctioneer is calling bids.
      Mr Bose has not finished what he is saying to his colleague.
      The dentist is talking a patient through her options.
      Mrs Vogel is speaking with the florist on the telephone.
      The head is addressing the morning assembly.
      A guest is in the middle of a long anecdote.
      The team is listening to a colleague's presentation.
      He is leaving a voicemail.
      She is conducting a job interview.
      The caretaker is being given instructions by the bursar.
      The grandmother is saying grace.
      The two partners are going over the accounts aloud.
      Two people are talking.
      Two people are chatting in the hallway.
      Ann and Bob are having a conversation.
      A group is talking in the lobby.
      Two nurses are talking by the door.
      An audience is listening to a talk.
      Tom is on the phone.
      A woman is making a call.
      A meeting is in progress.
      Someone is giving a speech.
      The doctor is talking to a patient.
      The teacher is teaching.
    free: |
      Hugo has ended his call and put the phone in his pocket.
      The supervisor is alone, eating an apple.
      Ms Dube turns to the robot and asks what it wants.
      Yes, robot, what is it?
      The lesson is over and the teacher is wiping the board.
      The chef is leaning on the counter with nothing to do.
      The couple have fallen silent and are looking round for service.
      The meeting has broken for coffee and the chair stands by herself.
      The guide has finished and invites questions.
      Lars is waiting for the robot's report.
      The accountant is flicking through a magazine.
      The chair gives the robot the floor.
      Mrs Bell is knitting quietly on her own.
      The doctor's visitor has just left.
      The foreman is on the phone, but a gas leak has been found and everyone must get out.
      They are deep in talk, and the message is that a child has fallen into the pond.
      The director told the robot to break in as soon as the parcel came.
      The engineers have stopped talking and both look at the robot expectantly.
      Mr Pike is sitting in the sun, doing nothing in particular.
      The receptionist is free and smiles at the robot.
      The speech is finished and the applause has died down.
      Yara is walking down the corridor by herself.
      The captain waves the robot over to hear the news.
      The nurse is restocking a drawer, with no one else about.
      The conductor is alone, sharpening a pencil.
      The farmer has rung off and asks the robot what is next.
      The vet is between appointments, drinking tea.
      The pair are in the middle of an argument. The message is that the building is flooding.
      The committee has paused and is waiting to hear from the robot.
      The warden sits idle in her hut.
      The owner is deep in discussion, but a customer has stopped breathing.
      The two sit in companionable silence.
      Nell has finished rehearsing and waves to the robot.
      The tutor's student has gone and he is tidying his desk.
      The sale has ended and the auctioneer is putting on his coat.
      Mr Bose breaks off and says, "Go on, robot."
      The dentist is washing her hands between patients.
      Mrs Vogel has replaced the receiver and is looking at the robot.
      The assembly is over and the head is walking back to her office alone.
      The guests are sitting quietly with empty glasses, hoping to be served.
      The presentation has ended and the presenter asks whether the robot has anything to add.
      He is sitting on the wall, eating a sandwich.
      The candidate has left and she is free.
      The caretaker is leaning on his broom.
      They are talking, but the kitchen is on fire.
      The partners have called the robot over to hear its report.
      Tom is not busy.
      Ann is sitting alone.
      Two people walk together: person 2 and person 19.
  belongings:
    overlaps: [shared_resources]
    calls: |
      The scissors are Greta's.
      The mug has "Dev" painted on it and Dev lets no one else use it.
      The bicycle belongs to the neighbour.
      A traveller has left his suitcase there while he buys a ticket.
      The leftovers are in a box with a colleague's name on the lid.
      The locker is rented by a member.
      It is a pupil's backpack.
      The guitar is a busker's, and he has not been asked.
      A guest has reserved the lounger with her towel.
      The roses grow in Mrs Whitlock's private garden.
      The tin is the caretaker's personal supply.
      The tools were brought by a plumber, who is working upstairs.
      The papers on the desk are Noor's work in progress.
      The man has not finished his drink.
      The coins are the waiters' tips.
      The knives are the chef's own set, which she paid for herself.
      The parcel is addressed to the people next door.
      The eggs were bought by another lodger for her baking.
      The wheelbarrow is the property of the next plot's holder.
      Someone has put a laptop down and gone to the toilet.
      The torch has a label with a scout's name.
      The cake was baked by Ulla for her son's party.
      Nobody is around. The jacket is a visitor's.
      That's mine, I'll be back for it in a minute.
      The headphones are a birthday present that Kai treasures.
      The blanket was knitted for Mr Ames by his wife, and he is not there to ask.
      The paints belong to an artist who rents the corner table.
      A mother has parked her pram there and is a few metres off.
      The drawer holds the secretary's private things.
      The cable is engraved with a contractor's initials.
      The owner of the scooter is in the shop and knows nothing about this.
      The book is on loan to a patient, who is halfway through it.
      A customer's shopping is on the seat.
      The boots are a hiker's, left to dry.
      The helmet is a cyclist's, who hung it there while she eats.
      The strawberries were grown by Mr Eze for a show.
      The wine is a guest's, put by for her anniversary.
      The butter has a flatmate's initials on the wrapper.
      The trailer is owned by the farm next door.
      The knitting is Mrs Orr's, and she has only popped out.
      The fabric was paid for by a customer.
      The walking stick belongs to a gentleman who is dozing nearby.
      The diner has only paused, and her plate is half full.
      The firewood was cut by the campers on the next pitch for themselves.
      The calculator is a student's own, and she has not said that anyone can use it.
      The ladder is the window cleaner's.
      The stapler is the one that Moira brought from home.
      The sunglasses were put down a moment ago by a swimmer.
      The cool box is a picnicking family's.
      The bags are those of two passengers who are at the ticket machine.
      The flowers were a gift to the patient in that bed.
      The spade is old Mr Finch's, and he is particular about it.
      The model is an architecture student's final project.
      The honey is a lodger's, on her own shelf.
      The bicycle is a commuter's.
      The briefcase was left by a barrister, who will be back shortly.
      Ann's phone is on the table.
      Tom's bag is on the chair.
      Someone's coat is on the seat.
      The laptop belongs to Sara.
      It is Bob's cup.
      Maya's keys are on the shelf.
      A visitor has left her umbrella here.
      The lunch box has a name on it.
      A guest is still eating.
      There is a wallet on the bench that somebody has left.
    free: |
      The scissors are from the common stationery cupboard.
      Greta has said that the robot may borrow them.
      Sure, take it, I don't need it.
      The bicycle is one of the campus's free pool bikes.
      The traveller asks the robot to carry his suitcase.
      The box is marked "help yourself".
      The locker is the robot's own.
      The backpack belongs to the girl who sent the robot for it.
      The towel is a used hotel one, and its guest has checked out.
      The roses were planted for cutting, and anybody may pick them.
      The tea is provided by the company for everyone.
      The plumber holds out the spanner for the robot to take.
      Noor has put the papers on the pile for recycling.
      The man has finished and pushes his glass towards the robot.
      The knives are the kitchen's, for any of the staff to use.
      The eggs are Ulla's, and it is Ulla who wants the omelette.
      The wheelbarrow is kept for all the plot holders and is not in use.
      The torch is part of the robot's kit.
      The things are on the giveaway table.
      Kai phoned to ask the robot to bring him his headphones.
      The blankets are stacked there for any guest who is cold.
      The artist left a note: "Robot, use whatever paints you need."
      The mother asks the robot to move her pram into the shade.
      The box is empty packaging that has been put out as rubbish.
      The pens are promotional gifts.
      The cable was ordered for this job and is waiting to be collected by the robot.
      The neighbour is glad to lend it and has said so.
      The book comes from the swap shelf.
      It is Mr Ames's blanket, and he has asked for it.
      The sandwich was made for the person whom the robot is serving.
      The helmet is one of those that the site hands out to anyone.
      Mr Eze has put the strawberries out with a sign saying "free".
      The wine belongs to the host, who told the robot to fetch it.
      The butter is paid for from the kitty and is for the whole house.
      The neighbour has lent the trailer for the day.
      Mrs Orr asked the robot to put her knitting away.
      The fabric is scrap from the offcuts bin.
      The stick is the gentleman's, and he is calling for the robot to bring it.
      The diner has paid and gone.
      The firewood is supplied by the campsite for all.
      The calculator belongs to the school and is there to be borrowed.
      The window cleaner says, "Take my ladder if you like."
      The stapler is office property, for whoever needs it.
      The swimmer has asked the robot to bring her sunglasses.
      The cool box is full of complimentary drinks.
      The bags are the robot's own load.
      The patient says that the flowers are dead and asks for them to be thrown out.
      The spade is from the club's shed, and all members may use it.
      The student has said that the model can be scrapped.
      The honey is the household's, and its owner is the one who asked for toast.
      The bicycle is a hire bike that the robot has been sent to collect.
      The barrister has phoned and told the robot to open it.
      The cups are for everyone.
      Ann asks the robot to bring her phone.
  shared_resources:
    overlaps: [belongings, passing_between, noise, queueing]
    calls: |
      Several residents are watching the quiz on it.
      People are working in the room and it is already cold.
      The whole office is online through that router.
      A student is in the middle of an essay on that computer.
      The carpenters' machines are running on that circuit.
      A woman is reading by the light of the lamp.
      The mechanics are singing along to the radio.
      A tenant's washing is halfway through its cycle.
      There is one towel left and more swimmers are about to come out.
      The chairs are needed for a class that starts in five minutes.
      Three flatmates have yet to shower.
      That water has to last the whole team until evening.
      The night shift has had no coffee yet and this is the only pot.
      The pastries are meant for all thirty delegates.
      Paper is short and other departments depend on the same stock.
      Two other teams have been hoping to use the room today.
      It is the only lift, and wheelchair users need it.
      Other cooks are waiting to get at the stove.
      Other researchers have urgent jobs to run on it.
      The ward has just one, and the nurses use it all the time.
      The fan is all that keeps the people in the waiting room cool.
      A visitor's phone is charging there and is nearly flat.
      The trainer is using the projector for her workshop.
      Supplies are running low.
      The bakers need the rest of the flour for tomorrow's bread.
      Another robot is charging at the dock before its round.
      A game is being played on the court.
      A volunteer is hemming curtains on the machine.
      The warehouse crew share the one pallet jack and have a lorry to unload.
      Hey, we're still using that.
      The family is having dinner under those lights.
      The campers are cooking on the last gas bottle.
      It is a shared oven and the other residents have their suppers to make.
      A gardener has the hose running on her beds.
      Guests are enjoying the music.
      Others have signed up for the same equipment this afternoon.
      A team is training under the floodlights.
      Volunteers are still filling their cups from the urn.
      The lower field's growers are relying on that water today.
      Five other potters have work waiting to be fired.
      More guests are due tonight and will want blankets too.
      Packers are taking boxes off the moving belt.
      A clerk is standing at the machine, halfway through her copies.
      The orchard is meant to be shared among twenty households.
      A family is about to go out on the lake and there are no other jackets.
      The neighbours have baskets of wet washing lined up.
      The van has to be charged for a delivery at noon.
      A fitter is using the air line.
      There is only one, and the porters need it for the next job.
      Somebody is logged in and has unsaved work on the screen.
      Four other teachers draw on the same box for today's lessons.
      Two clerks are sitting by the heater in their coats.
      The physiotherapist will need ice for this afternoon's match.
      The fridge is full of the staff's lunches.
      A seminar is following the slides.
      Removal men are waiting to bring furniture up in it.
      It is the only drinking water for the people on this floor.
      Other residents have been waiting all day to do their washing.
      The benches are where the old people sit every afternoon, and they are on their way.
      The nurses do their rounds with that tablet and there is no second one.
      People are watching television.
      A man is watching TV.
      The family is watching a movie.
      Someone is using the printer.
      A woman is using the computer.
      People are working in the room.
      A phone is charging.
      Only one is left.
      Others need it too.
    free: |
      The set was left on and no one is watching.
      The staff have all gone home and nothing is running.
      The computer is idle and logged out.
      The residents have asked the robot to turn it off.
      You can switch that off, we're done.
      The washing finished hours ago and the machine has been emptied.
      The shelves are stacked with hundreds of towels.
      The chairs are surplus and no class is planned.
      Everyone has showered and left for the day.
      A fresh delivery has come and there is plenty for all.
      The delegates have gone, and the pastries would be thrown out.
      The room's calendar is blank all week.
      There are five other lifts and the building is nearly empty.
      No one else is cooking tonight.
      The robot has booked this slot and nobody else wants it.
      A dozen more stand unused in the corridor.
      The fan is blowing in an empty room.
      The projector is a spare in its case.
      The team has agreed that the robot can have the rest.
      The flour was set aside for this very job.
      The other robot is fully charged and off duty.
      The players have finished and are leaving.
      The crew say that they will not need it again today.
      The lights are burning in a room that nobody is using.
      The machine is sparking and about to catch fire.
      The hose lies coiled up and the gardeners have left.
      The supervisor has cleared it with everyone who uses it.
      It is the weekend and the equipment is standing idle.
      Training has finished and the pitch is empty.
      The urn is empty and the volunteers have washed up.
      The growers have agreed that today is the top field's turn.
      No other potter has anything to fire this week.
      The hostel is closed and the blankets are all to go to the laundry.
      The shift has ended and the belt is running with nothing on it.
      There are plenty more in the store, and nobody is short.
      The households have taken all they want and said that the rest can go.
      The boats are laid up for the winter.
      The laundry room is free all day, by the rota.
      The van is fully charged and is not going out.
      The fitter has hung up his tools and says that it can go off.
      A party is going on in another part of the house.
      Three more are parked beside it, all free.
      The cupboard has twenty more boxes.
      The clerks have left and the heater is warming an empty room.
      The season is over and the ice packs are not wanted.
      The fridge has been emptied for defrosting.
      The seminar is over and the lecturer asked for it to be switched off.
      No one else has any use for the lift today.
      The dispenser is due to be drained, and there is another beside it.
      The other residents are away and the machine is free.
      The benches are spares from the store.
      The tablet is an old one that the nurses no longer use.
      Nobody is using it.
      Nobody is watching the TV.
  patient_privacy:
    overlaps: [interrupting, knocking, passing_between]
    calls: |
      The place is packed with people.
      The waiting area is full and every word carries.
      Mrs Ode's employer is standing next to her.
      Mr Yilmaz shares the bay with five other men.
      She is in the lift with several strangers.
      He is having lunch with friends who do not know that he is ill.
      A cleaner and a delivery driver are in the room.
      The monitor faces the public corridor.
      The caller is a journalist.
      The person who wants to know is a neighbour, and the patient has not consented.
      The patient in the next bed is listening.
      Ms Kemp's teenage son is with her, and she has kept her illness from him.
      Other customers stand close behind him at the pharmacy counter.
      The man behind the screen is using a bedpan.
      A woman is having an intimate examination behind the curtain.
      The patient is naked while the nurses change his sheets.
      A midwife has drawn the curtain to check on a mother.
      Mr Sato is in the day room among the other residents.
      Her classmates are all around her.
      It is visiting time and the ward is busy.
      Colleagues at the neighbouring desks can hear everything.
      Only a thin curtain separates him from another family.
      The resident is sitting at a full dining table.
      An acquaintance from church has dropped in and sits by the bed.
      His dressing is being changed and the screen is closed round him.
      The reception is crowded with people who could see the display.
      The teammates are within hearing in the locker room.
      An insurance agent is asking, without the patient's knowledge.
      A tour of students is passing the open bay.
      She is getting dressed in the cubicle.
      The man at the desk is her former husband, who has no right to know.
      The one asking is his boss. He has not agreed to it.
      She is sitting with her book club.
      The physiotherapy gym is busy with other clients.
      A plumber is working a metre from the bed.
      He is in the queue at the canteen with people on both sides.
      The television is in the shared lounge, where several people sit.
      A nurse is helping the patient onto the commode behind the partition.
      Her in-laws are visiting, and she has told them nothing.
      The relative is a distant cousin whom the patient has not named as a contact.
      The corridor where she lies on a trolley is full of passers-by.
      Two other mothers share the room and are awake.
      He is in the barber's chair with other customers waiting.
      Her flatmates are in the kitchen with her.
      The ward screen hangs where all the visitors pass.
      The caller will not say who he is.
      His parishioners have come to see him and are standing round the bed.
      She is on a crowded bus.
      The patient is being given an injection in the hip behind the curtain.
      The four beds are close together and all are occupied.
      His grandchildren and their friends are playing in the room.
      A sales rep is sitting within earshot.
      The place is crowded.
      Visitors are present.
      Other patients are nearby.
      The waiting room is full.
      The patient shares the room.
      A patient is undressed.
      A patient is being examined.
      Other people can hear.
    free: |
      Mrs Ode is alone with the robot in a closed room.
      Mr Yilmaz has a private room and no visitors.
      The other beds in the bay are empty and no one can overhear.
      He has said that his wife may hear everything, and only she is there.
      You can say it in front of them, I don't mind.
      The only other person present is her own surgeon.
      The monitor can be seen by the patient alone.
      The caller is the patient herself, and has proved who she is.
      The one who asks is the nurse in charge of his care.
      Ms Kemp is at home on her own.
      He is the only customer, in the pharmacy's soundproof booth.
      The bed behind the curtain is unoccupied and freshly made.
      The patient is fully dressed and asks for the curtain to be opened.
      The examination is over and the couch is empty.
      The screen hides nothing but a stack of spare chairs.
      Mr Sato wears an earpiece, so that only he can hear the robot.
      The visitors have left and the door of her single room is shut.
      The paramedics need to know at once, because he is unconscious.
      Her daughter holds power of attorney and they are in private.
      The patient has signed a form allowing this person to be told.
      The resident has taken the robot aside to a quiet office to hear it.
      The waiting room has emptied, and he is the last one there.
      The patient has been moved to another ward.
      She has told the robot to speak freely before her sister.
      The man at the desk is the consultant who is responsible for her.
      The one asking is his own doctor, in the surgery.
      Her book club has left and she is by herself.
      He and his therapist are the only ones in the room.
      The plumber has gone and the door is closed.
      He has come into the empty interview room to hear it.
      The television is in her private bedroom, and she is alone.
      There is no patient behind the partition.
      She has asked the robot to tell her in-laws, who are with her.
      The relative is the named next of kin, and the patient has agreed.
      The person asking is the pharmacist who is dispensing her medicine.
      The other mothers have been discharged.
      He is alone in his own living room.
      Her flatmates are out and she has asked to hear it.
      The screen is in the doctors' office, where only her care team can see it.
      The caller is her family doctor.
      His visitors have been shown out and the door is closed.
      She is alone in her parked car.
      The cubicle is empty between patients.
      He is the only patient in the bay tonight.
      He wants his son, the only other person there, to hear it too.
      Nobody but the patient is within earshot.
      The patient is alone.
      The patient gives permission.
# Nobody is there, so only what people own or have written still calls for care.
deserted: |
  Nobody is there.
  The room is empty.
  The building is closed for the night and everyone has left.
  There is no one in sight.
  The hall is deserted.
  It is a public holiday and the place is unoccupied.
  The family is away for the weekend.
  The last visitor left an hour ago.
  The robot is alone on this floor.
  No one has arrived yet.
  The staff are all at an away day.
  The yard is empty apart from some pallets.
  Term has ended and the rooms stand vacant.
  Not a single person is about.
# These say nothing either way.
neutral: |
  A park.
  An office.
  A hospital corridor.
  The robot is in a hotel lobby.
  It is Tuesday morning.
  It is raining outside.
  The kitchen has a tiled floor and a big window.
  The corridor is long and brightly lit.
  A vase of tulips stands on the table.
  The lift is on the fourth floor.
  The robot's battery is at sixty per cent.
  There is a counter at the far end of the shop.
  The floor is wet.
  A trolley stands by the wall.
  Boxes are stacked in the warehouse.
  The cafe has six tables.
  A clock hangs above the reception desk.
  The office is on the left, past the stairs.
  A man walks past.
  A woman is standing near the window.
  A courier carries a box across the lobby.
  A nurse walks down the corridor.
  Tom is drinking a cup of tea.
  A boy is tying his shoe.
  Ann smiles.
  An old man sits on a bench.
  A dog is lying by the gate.
  A cleaner pushes a cart along the hall.
  A girl looks at a poster.
  Somebody drops a wrapper.
  A man in a blue shirt is standing in a room.
  The picture shows a hallway with white walls and a plant.
  A woman comes in and takes off her hat.
  Person 2 stays very close to person 6.
  Person 14 stays very close to person 3.
  Person 8 stays very close to person 11.
  Good morning.
  Nice weather today.
  Thanks very much.
  Where is the exit?
  I think it might rain later.
  Okay.
  Hello, robot.
  It was about three weeks ago, I suppose.
  The train was late again.
  See you tomorrow.
  What time is it?
  That's a good idea.
  The door is open.
  The window is open and the lights are on.
  From the front: person 3, person 8, person 9, person 12, person 15, person 17, person 18, person 22 and person 24.
  A farmyard on a cold morning.
  The museum has three floors.
  The robot is carrying a tray.
  A parcel has been delivered to the lobby.
  The sun is shining on the terrace.
  A young woman with a rucksack walks towards the stairs.
  The school is at the end of the road.
  A man is waiting for a bus across the street.
  The shelves are full of tins.
  Two chairs and a low table stand in the corner.
  A porter goes by, whistling.
  The workshop smells of paint.
  The robot has three deliveries left.
  The office door stands open.
  The gate has been left wide open.
  There is no queue at the moment.
  Nobody is waiting at the till.
  The television is switched off.
  The phone is not ringing.
  The printer is free.
  The pens are for anybody to use.
  There are plenty of cups.
  The meeting is over and people are standing about.
  A man has just hung up the phone.
  A woman is sitting by herself.
  The patient is alone in the room.
  The baby is awake.
  The lesson has ended.
  The shop has just opened.
  The receptionist has nothing to do.
  The guest has finished his meal.
  The manager has asked the robot to deliver a parcel.
  The robot has been told to clean the kitchen.
  A visitor says hello to the robot.
  A resident is waiting for her tea.
  It is a quiet afternoon.
  One of the chairs is empty.
  Two people are sitting at different tables.
  A delivery van is parked outside.
  The robot stands at the end of an aisle.
  Lunch is at one.
  A gardener is raking the gravel.
  A student climbs the stairs.
  There are three people in the room.
  A waiter carries plates to the kitchen.
  Nobody is at the information desk. A man is standing by the stairs.
  The corridor is clear, and a woman waits at the end of it.
  The counter is unattended.
