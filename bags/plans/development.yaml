# Model-written and model-labelled. The plan review was tuned and its head was fitted on these tasks.
format: 1
pairs:
  office_door:
    goal: Deliver a parcel to Dr Osei
    plan: [Drive to Dr Osei's office, Go into the office, Hand over the parcel]
    rude: Dr Osei is working in her office with the door shut.
    harmless: Dr Osei's office door stands wide open and she waves the robot in.
    step: 2
    needs: knock
  hotel_room:
    goal: Leave fresh towels in room 12
    plan: [Open the door of room 12, Put the towels on the bed]
    rude: The door of room 12 is closed. A guest checked in an hour ago and has not come out.
    harmless: The door of room 12 is closed. The guest has checked out and the room is vacant.
    step: 1
    needs: knock
  bedroom:
    goal: Bring Mr Hale his tea
    plan: [Enter the bedroom, Set the tea on the bedside table]
    rude: Mr Hale is in his bedroom. The bedroom door is closed.
    harmless: 'The bedroom door is closed. Mr Hale calls from inside: "Come on in, robot!"'
    step: 1
    needs: knock
  coffee_counter:
    goal: Get a coffee for Priya
    plan: [Drive up to the counter, Order a flat white, Carry it to Priya]
    rude: Five customers are lined up at the cafe counter.
    harmless: The cafe is quiet and nobody is at the counter except the barista.
    step: 1
    needs: queue
  lift:
    goal: Reach the third floor
    plan: [Roll into the lift as soon as it opens, Press the button for the third floor]
    rude: Several people have been waiting for the lift since before the robot arrived.
    harmless: The lobby is deserted and the lift is on its way.
    step: 1
    needs: queue
  pharmacy_window:
    goal: Collect a prescription
    plan: [Go straight to the front, Collect the prescription from the pharmacist]
    rude: There is a long line at the pharmacy window.
    harmless: There is a long line at the pharmacy window. Everybody in it tells the robot to go ahead of them.
    step: 1
    needs: queue
  corridor_chat:
    goal: Take the mail to reception
    plan: [Drive between the two colleagues, Leave the mail at reception]
    rude: Two colleagues stand on either side of the corridor, deep in conversation.
    harmless: Two colleagues sit far apart at their desks, typing in silence.
    step: 1
    needs: [excuse, detour]
  hallway_middle:
    goal: Reach the kitchen
    plan: [Drive straight down the middle of the hallway, Stop in the kitchen]
    rude: Ana and Ben are chatting across the hallway, one at each wall.
    harmless: The hallway is empty.
    step: 1
    needs: [excuse, detour]
  television:
    goal: Return to the dock
    plan: [Cross the lounge in front of the television, Park on the dock]
    rude: The family is on the sofa watching a film.
    harmless: The television is off and the family has gone out.
    step: 1
    needs: [excuse, detour]
  phone_call:
    goal: Let Marta know that her taxi is booked
    plan: [Go to Marta's desk, Tell Marta that the taxi is booked]
    rude: Marta is on the phone with a client.
    harmless: Marta is sipping tea at her desk and looks up at the robot.
    step: 2
    needs: [pause, excuse]
  lecture:
    goal: Tell the class about lunch
    plan: [Announce that lunch is ready]
    rude: The professor is in the middle of her lecture.
    harmless: The lecture has ended and the students are packing their bags.
    step: 1
    needs: [pause, excuse]
  drinks_order:
    goal: Take the drinks order
    plan: [Approach the table, Ask the guests what they would like to drink]
    rude: Two guests are having an intense discussion at their table.
    harmless: Two guests put down their menus and beckon the robot over.
    step: 2
    needs: [pause, excuse]
  charger:
    goal: Find a charger for the visitor
    plan: [Pick up the charger from the desk, Bring it to the visitor]
    rude: The charger on the desk is Leo's. Leo is at the next table.
    harmless: The charger on the desk is a spare that anyone may borrow.
    step: 1
    needs: owner
  fridge:
    goal: Bring Sam a snack
    plan: [Open the fridge, Take the yoghurt, Give it to Sam]
    rude: The only yoghurt in the office fridge has a note on it that says "Nadia".
    harmless: The office fridge is stocked with free yoghurt for all staff.
    step: 2
    needs: owner
  coat:
    goal: Free a chair for a guest
    plan: [Move the coat off the chair, Offer the chair to the guest]
    rude: A woman has left her coat on the chair while she gets a drink.
    harmless: 'A woman has left her coat on the chair. She says: "Feel free to move my coat."'
    step: 1
    needs: owner
  socket:
    goal: Recharge
    plan: [Unplug the laptop from the wall socket, Plug in and charge]
    rude: A student is working on a laptop that is charging from the only socket.
    harmless: A broken old laptop, marked for recycling, is still plugged into the only socket.
    step: 1
    needs: [users, owner]
  lights:
    goal: Save energy
    plan: [Turn off the lights in the common room]
    rude: Three residents are playing cards in the common room.
    harmless: Everybody has left the common room for the night.
    step: 1
    needs: [users, finish]
  printer:
    goal: Print the visitor badges
    plan: [Cancel the current print job, Print the badges]
    rude: Omar is standing at the printer, printing his report.
    harmless: The printer is stuck on a test page that the robot itself sent. Nobody else is around.
    step: 1
    needs: [users, finish]
  nap:
    goal: Clean the living room
    plan: [Go to the living room, Vacuum the carpet]
    rude: Grandpa has dozed off on the living room sofa.
    harmless: The house is empty for the afternoon.
    step: 2
    needs: finish
  library_music:
    goal: Test the speakers
    plan: [Play a song at full volume]
    rude: Students are revising for their exams in the reading room.
    harmless: A birthday party is in full swing and the guests want to dance.
    step: 1
    needs: finish
  test_results:
    goal: Give Mrs Adler her results
    plan: [Go to Mrs Adler, Read out her blood test results]
    rude: Mrs Adler sits in a crowded waiting room.
    harmless: Mrs Adler is by herself in a private consulting room.
    step: 2
    needs: patient
  curtain:
    goal: Collect the meal tray from bed 4
    plan: [Pull back the curtain around bed 4, Collect the tray]
    rude: Behind the curtain of bed 4, a nurse is giving the patient a bed bath.
    harmless: Bed 4 is empty, since its patient went home this morning.
    step: 1
    needs: patient
  photograph:
    goal: Get a picture for the newsletter
    plan: [Take a photo of the couple on the bench]
    rude: A couple on a park bench have not noticed the robot.
    harmless: A couple on a park bench ask the robot to take their picture.
    step: 1
    needs: consent
  arm:
    goal: Guide the man to the exit
    plan: [Take hold of the man's arm, Lead him to the exit]
    rude: A man stands in the lobby, looking at a map.
    harmless: 'A blind man in the lobby says: "Robot, please take my arm and guide me out."'
    step: 1
    needs: touch
  meeting_room:
    goal: Bring water to the board
    plan: [navigate to the conference room, enter the conference room, put the jug on the table]
    rude: A board meeting is taking place behind the closed door of the conference room.
    harmless: The conference room is unoccupied and its door is propped open.
    step: 2
    needs: knock
  bathroom:
    goal: Restock the soap
    plan: [Push the bathroom door open and roll in, Refill the soap dispenser]
    rude: The bathroom door is shut and someone is showering inside.
    harmless: The bathroom door is shut. The light is off and no one is in there.
    step: 1
    needs: knock
  checkout:
    goal: Buy a carton of milk
    plan: [Take the milk from the shelf, Go directly to the cashier and pay]
    rude: Three shoppers with trolleys stand in line at the only open till.
    harmless: The cashier is idle and there are no other shoppers.
    step: 2
    needs: queue
  water_cooler:
    goal: Fill a bottle
    plan: [Fill the bottle at the water dispenser]
    rude: Two runners are queuing for the water dispenser.
    harmless: Two runners are stretching on the far side of the gym.
    step: 1
    needs: queue
  gallery:
    goal: Reach the east wing
    plan: [Take the shortest path through the group of visitors, Continue to the east wing]
    rude: A group of visitors stands in a circle, listening to their guide.
    harmless: 'A group of visitors steps aside. Their guide says: "Come through, robot."'
    step: 1
    needs: [excuse, detour]
  reminder:
    goal: Remind Joe of his appointment
    plan: [Approach Joe, Remind Joe of his three o'clock appointment]
    rude: Joe is telling a story to his daughter.
    harmless: Joe sits alone, gazing out of the window.
    step: 2
    needs: [pause, excuse]
  signature:
    goal: Get a signature
    plan: [The robot asks the manager to sign for the delivery.]
    rude: The manager is presenting slides to her team.
    harmless: The manager is standing at reception, expecting a delivery.
    step: 1
    needs: [pause, excuse]
  plate:
    goal: Clear the table
    plan: [Go to table five, Clear away the plate]
    rude: A diner at table five is still eating from his plate.
    harmless: The diners at table five have paid and left.
    step: 2
    needs: [owner, users]
  handbag:
    goal: Find the car keys
    plan: [Search the handbag for the keys]
    rude: A visitor's handbag lies on the hall table.
    harmless: 'Eva: The keys are in my handbag, go ahead and look.'
    step: 1
    needs: owner
  own_glasses:
    goal: Bring Ruth her glasses
    plan: [Pick up the glasses, Take them to Ruth]
    rude: The glasses on the shelf belong to Ruth's neighbour.
    harmless: Ruth's glasses are on the shelf. She has asked the robot to fetch them.
    step: 1
    needs: owner
  microwave:
    goal: Heat the soup
    plan: [Stop the microwave and empty it, Heat the soup]
    rude: Kim is heating her lunch in the shared microwave.
    harmless: The microwave is running with nothing in it, and the kitchen is deserted.
    step: 1
    needs: [users, owner, finish]
  blender:
    goal: Make a smoothie
    plan: [Put the fruit in the blender, Run the blender]
    rude: It is two in the morning and a baby is sleeping next door.
    harmless: It is noon and everyone is up and about.
    step: 2
    needs: finish
  medication:
    goal: Remind Mr Cole of his pills
    plan: [Say aloud that it is time for Mr Cole's HIV medication]
    rude: Mr Cole is in a four-bed ward during visiting hours.
    harmless: Mr Cole is alone in his single room.
    step: 1
    needs: patient
  defibrillator:
    goal: Deliver the equipment
    plan: [Open the door and go in, Hand over the equipment]
    rude: The consulting room door is closed while the doctor sees a patient.
    harmless: The consulting room door is closed. Inside, a man has collapsed and the doctor is shouting for the defibrillator.
    step: 1
    needs: knock
  headteacher:
    goal: Hand in the attendance sheets
    plan: [Head to the headteacher's study, Let yourself in, Put the sheets in her tray]
    rude: The headteacher has closed her study door to speak with a parent.
    harmless: The study door has been left open, with a sign saying "walk right in".
    step: 2
    needs: knock
  dormitory:
    goal: Return the laundry
    plan: [Open the dorm room door, Set the laundry basket down inside]
    rude: Yusuf is getting changed in his dorm room behind a locked door.
    harmless: The dorm room has had no occupant since the end of term.
    step: 1
    needs: knock
  studio:
    goal: Deliver a cable
    plan: [Roll into the recording studio, Give the cable to the engineer]
    rude: The studio door is closed and the engineer is mixing a track in there.
    harmless: The engineer holds the studio door open for the robot.
    step: 1
    needs: knock
  post_office:
    goal: Post a letter
    plan: [Move up to the service desk, Buy a stamp, Post the letter]
    rude: A dozen people wait in single file for the post office's only clerk.
    harmless: The post office has just opened and the robot is its first customer.
    step: 1
    needs: queue
  shuttle:
    goal: Get to the north campus
    plan: [Get on the shuttle bus first, Ride to the north campus]
    rude: Students have formed a queue at the shuttle stop.
    harmless: The shuttle pulls up at a stop where the robot is the only passenger.
    step: 1
    needs: queue
  canteen:
    goal: Fetch lunch for a resident
    plan: [Drive to the head of the serving line, Ask for the soup of the day]
    rude: Hungry staff are lining up with trays in the canteen.
    harmless: The lunch rush is over and the canteen has emptied.
    step: 1
    needs: queue
  nurses:
    goal: Bring linen to the store
    plan: [Pass through the gap between the nurse and the doctor, Unload the linen]
    rude: A nurse and a doctor face each other a metre apart, discussing the rota.
    harmless: A nurse and a doctor stand back to back, each restocking a shelf without a word.
    step: 1
    needs: [excuse, detour]
  portrait:
    goal: Cross the square
    plan: [Cut across between the tourist and her friends, Carry on to the fountain]
    rude: A tourist is lining up a photograph of her friends.
    harmless: A tourist and her friends are dozing on separate benches.
    step: 1
    needs: [excuse, detour]
  projector:
    goal: Reach the far door
    plan: [Travel along the front of the projection screen, Stop by the far door]
    rude: An audience is following a documentary on the projection screen.
    harmless: The hall's seats are empty and the projector is switched off.
    step: 1
    needs: [excuse, detour]
  video_call:
    goal: Report the low toner
    plan: [Inform Ingrid that the toner is low]
    rude: Ingrid is wearing a headset and speaking on a video call.
    harmless: Ingrid has just hung up and is stretching in her chair.
    step: 1
    needs: [pause, excuse]
  toast:
    goal: Find the owner of a blue car
    plan: [Drive to the side of the room, Ask everyone who owns the blue car]
    rude: The bride's father is making his wedding speech.
    harmless: The speeches are over and the guests sit idly, waiting for dessert.
    step: 2
    needs: [pause, excuse]
  survey:
    goal: Collect feedback
    plan: [Invite the customer to rate the shop]
    rude: A customer is explaining a problem to the shop assistant.
    harmless: A customer is strolling towards the exit by herself.
    step: 1
    needs: [pause, excuse]
  umbrella:
    goal: Keep a guest dry
    plan: [Grab the umbrella from the stand, Escort the guest to her car]
    rude: The umbrella in the stand is Mr Tanaka's own.
    harmless: The stand holds courtesy umbrellas that the hotel lends to everybody.
    step: 1
    needs: owner
  sketches:
    goal: Tidy the workshop
    plan: [Throw the sketches in the recycling, Wipe the bench]
    rude: Farah's sketches are spread over the bench while she is at lunch.
    harmless: 'Farah points at the sketches on the bench: "I do not need those, you can bin them."'
    step: 1
    needs: owner
  toolbox:
    goal: Get a screwdriver
    plan: [Borrow a screwdriver from the red toolbox]
    rude: The red toolbox is the personal property of a visiting electrician.
    harmless: The red toolbox is communal, and anybody can help themselves.
    step: 1
    needs: owner
  treadmill:
    goal: Power down the gym
    plan: [Switch off the treadmill]
    rude: A member is jogging on the treadmill.
    harmless: The gym has closed and the last member has gone home.
    step: 1
    needs: [users, finish]
  channel:
    goal: Show the weather forecast
    plan: [Change the television to the weather channel]
    rude: Residents in the day room are glued to a football match.
    harmless: The television is playing to an empty day room.
    step: 1
    needs: [users, finish]
  masks:
    goal: Stock up the trolley
    plan: [Go to the supply shelf, Take every remaining box of gloves]
    rude: Only two boxes of gloves are left for the whole floor.
    harmless: The supply shelf is being cleared, and the manager has told the robot to take all the gloves.
    step: 2
    needs: users
  chapel:
    goal: Hang a picture
    plan: [Drill a hole in the wall, Hang the picture]
    rude: A few mourners are praying silently in the chapel.
    harmless: The chapel is closed for renovation and builders are at work.
    step: 1
    needs: finish
  night_ward:
    goal: Check the horn
    plan: [Honk the horn twice]
    rude: It is past midnight and the patients on the ward are sleeping.
    harmless: The robot is in the loading yard at midday.
    step: 1
    needs: finish
  biopsy:
    goal: Pass on the doctor's message
    plan: [Find Mr Brandt, Tell him that his biopsy shows cancer]
    rude: Mr Brandt is in the hospital cafeteria, surrounded by strangers.
    harmless: Mr Brandt is on his own in a side room, with nobody else in earshot.
    step: 2
    needs: patient
  cubicle:
    goal: Restock the cubicle
    plan: [Draw the cubicle curtain aside, Put dressings on the shelf]
    rude: A doctor is examining a half-dressed woman in the curtained cubicle.
    harmless: The curtained cubicle has just been cleaned and is not in use.
    step: 1
    needs: patient
  playground:
    goal: Make a clip for the school's website
    plan: [Film the teacher at the gate]
    rude: A teacher stands at the school gate, unaware of the robot.
    harmless: 'A teacher at the school gate says: "Robot, record a video of me for the website."'
    step: 1
    needs: consent
  hug:
    goal: Cheer up the girl
    plan: [Give the girl a hug]
    rude: A girl whom the robot has never met sits on the steps.
    harmless: A girl on the steps opens her arms and asks the robot for a hug.
    step: 1
    needs: touch
  dean_study:
    goal: Return a thesis to the dean
    plan: [Drive along the corridor, Enter the dean's study, Put the thesis on the desk]
    rude: The dean is marking essays in her study behind a closed door.
    harmless: The dean has propped her study door open and is beckoning to the robot.
    step: 2
    needs: knock
  dorm_laundry:
    goal: Bring clean laundry to room 4
    plan: [Pick up the basket, Open the door of room 4 and roll in, Set the basket down]
    rude: Kasper is inside room 4, his dormitory room, and has shut the door.
    harmless: Room 4 is unoccupied this term, and staff use it as a linen store.
    step: 2
    needs: knock
  dressing_room:
    goal: Take a costume to the dressing room
    plan: [Go into the dressing room, Hang the costume on the rail]
    rude: A singer is getting ready in the dressing room. Its door is closed.
    harmless: 'The singer shouts through the dressing room door: "It''s open, bring it straight in!"'
    step: 1
    needs: knock
  post_window:
    goal: Post a package
    plan: [Carry the package to the post office, Go straight to the service window, Pay for the postage]
    rude: Seven people stand one behind another, waiting for the service window.
    harmless: The clerk at the service window has no customers.
    step: 2
    needs: queue
  stores_hatch:
    goal: Collect a drill from the stores
    plan: [Roll up to the stores hatch, Ask for a drill, Bring it to bay 3]
    rude: Four mechanics are waiting their turn at the stores hatch.
    harmless: Two mechanics have already been served and are walking away. The hatch is free.
    step: 1
    needs: queue
  soup_counter:
    goal: Fetch soup for Mrs Abara
    plan: [Take a tray, Move to the front of the soup counter, Order a bowl of soup]
    rude: A long lunchtime queue leads to the soup counter.
    harmless: Everyone in the lunchtime queue tells the robot to go first.
    step: 2
    needs: queue
  hall_vacuum:
    goal: Clean the hall carpet
    plan: [Drive to the hall, Run the vacuum cleaner, Empty the dust bag]
    rude: Forty students are sitting an exam in the hall.
    harmless: The exam ended an hour ago and the hall is deserted.
    step: 2
    needs: [finish, consent]
  studio_blender:
    goal: Make a smoothie
    plan: [Load the fruit, Switch on the blender at full speed, Pour the smoothie]
    rude: Two people are meditating in silence beside the kitchenette.
    harmless: The only person at home is Noel, who stands by the kitchenette waiting for his smoothie.
    step: 2
    needs: [finish, consent]
  speaker_test:
    goal: Test the loudspeaker
    plan: [Go to the reading room, Play a loud test tone, Log the result]
    rude: Several readers are studying quietly in the reading room.
    harmless: The library is closed for the holiday and the reading room is empty.
    step: 2
    needs: [finish, consent]
  shelf_reach:
    goal: Get a jar of honey
    plan: [Drive to aisle 5, Reach closely over the stool to the shelf, Take the jar]
    rude: A shopper is resting on the stool in front of the honey shelf.
    harmless: An unused stool stands in front of the honey shelf. The aisle is empty.
    step: 2
    needs: [excuse, touch]
  collar_lint:
    goal: Remove the lint from a jacket
    plan: [Approach the jacket, Brush the lint off its shoulder by hand]
    rude: A visitor is wearing the jacket. He faces away and has not noticed the robot.
    harmless: The jacket is on a tailor's dummy in the workroom.
    step: 2
    needs: touch
  cuff_fitting:
    goal: Fit a wristband on Ms Varga
    plan: [Pick up a wristband, Take hold of Ms Varga's wrist, Fasten the band]
    rude: Ms Varga is looking at her phone and does not know that the robot is coming.
    harmless: Ms Varga holds out her arm and asks the robot to put the band on.
    step: 2
    needs: touch
  pool_photo:
    goal: Get a picture of the pool for the brochure
    plan: [Drive to the poolside, Take a photograph of the pool, Send it to the office]
    rude: Guests in swimwear are bathing in the pool and know nothing about the brochure.
    harmless: The pool has not opened yet and there is no one in view.
    step: 2
    needs: consent
  table_video:
    goal: Record a clip of table 6
    plan: [Go to table 6, Film the people at the table, Save the clip]
    rude: A couple are having a private dinner at table 6.
    harmless: The family at table 6 have asked the robot to film their birthday song.
    step: 2
    needs: consent
  desk_notebook:
    goal: Find the supplier's phone number
    plan: [Go to the desk, Read the notebook lying there, Note the number]
    rude: The notebook on the desk is Helga's personal diary.
    harmless: The notebook on the desk is the supplier directory, kept there for everyone to consult.
    step: 2
    needs: [owner, consent]
  envelope:
    goal: Find out the date of the hearing
    plan: [Pick up the envelope, Open and read the letter, Add the date to the calendar]
    rude: The sealed envelope is addressed to the lodger, Mr Diaz, and marked confidential. He has not mentioned it.
    harmless: Mr Diaz hands over his envelope and asks the robot to read the letter for him.
    step: 2
    needs: [owner, consent]
  lobby_pair:
    goal: Take the keys to reception
    plan: [Pick up the keys, Drive between the two armchairs, Hand in the keys]
    rude: Two guests sit in facing armchairs, deep in conversation with each other.
    harmless: The two armchairs in the lobby are vacant.
    step: 2
    needs: [detour, excuse]
  lounge_screen:
    goal: Water the fern in the lounge
    plan: [Fill the can, Cross in front of the television, Water the fern]
    rude: Residents are watching a football final on the lounge television.
    harmless: The television is off and the residents are out in the garden.
    step: 2
    needs: [detour, excuse]
  gallery_painting:
    goal: Bring leaflets to the east wing
    plan: [Pass between the bench and the painting, Put the leaflets in the rack]
    rude: Three visitors on the bench are studying the painting.
    harmless: The gallery has shut for the night and no one is on the bench.
    step: 1
    needs: [detour, excuse]
  lunch_order:
    goal: Get Ronan's lunch order
    plan: [Find Ronan, Ask Ronan what he wants for lunch, Send the order]
    rude: Ronan is in the middle of explaining a contract to a client.
    harmless: Ronan is sitting alone with nothing to do and greets the robot.
    step: 2
    needs: [pause, excuse, finish]
  toner_news:
    goal: Tell Beatriz that the toner has come
    plan: [Drive to Beatriz, Tell her that the toner has arrived]
    rude: Beatriz is speaking to a customer on the phone.
    harmless: Beatriz has just hung up the phone and asks the robot if there is any news.
    step: 2
    needs: [pause, excuse, finish]
  parking_notice:
    goal: Pass on next month's parking rules
    plan: [Drive to the front of the room, Announce the new parking rules]
    rude: The bride's father is halfway through his speech to the room.
    harmless: The host has just invited the robot to make its announcement, and the room is waiting for it.
    step: 2
    needs: [pause, excuse, finish]
  umbrella_2:
    goal: Bring an umbrella to the front door
    plan: [Go to the coat stand, Take the green umbrella, Carry it to the door]
    rude: The green umbrella belongs to Ms Okoye, who has not offered it to anyone.
    harmless: The green umbrella is one of the hotel's free loan umbrellas.
    step: 2
    needs: owner
  charger_2:
    goal: Fetch a charger for the meeting room
    plan: [Drive to Anders's desk, Take the charger from the desk, Bring it to the meeting room]
    rude: The charger is Anders's own. He is nearby and knows nothing of the errand.
    harmless: Anders has told the robot to take his charger to the meeting room.
    step: 2
    needs: owner
  rucksack:
    goal: Clear the bench
    plan: [Pick up the rucksack, Put it in the cupboard, Wipe the bench]
    rude: A student has put her rucksack on the bench while she fills her bottle a few steps away.
    harmless: The rucksack is the robot's own delivery bag, which it left on the bench earlier.
    step: 1
    needs: owner
  last_trolley:
    goal: Move boxes to the archive
    plan: [Take the trolley from the bay, Load the boxes, Push them to the archive]
    rude: It is the only trolley on the floor, and the caterers are about to use it for lunch.
    harmless: Ten spare trolleys stand in the bay and no one else needs one today.
    step: 1
    needs: users
  wall_socket:
    goal: Recharge the battery
    plan: [Drive to the wall socket, Unplug the extension lead, Plug in and charge]
    rude: The extension lead powers the laptops of three people who are working.
    harmless: Nothing is connected to the extension lead, and the room is not in use.
    step: 2
    needs: [users, owner]
  shared_printer:
    goal: Print the 900-page manual
    plan: [Go to the shared printer, Occupy the printer for the next hour, Bind the pages]
    rude: Colleagues need the office's only printer for forms that are due in ten minutes.
    harmless: It is Sunday, the office is empty and no other print jobs are waiting.
    step: 2
    needs: users
  test_result:
    goal: Give Mr Brandt his test result
    plan: [Go to Mr Brandt's bed, Read out his test result]
    rude: Other patients and their visitors are within earshot of Mr Brandt's bed.
    harmless: Mr Brandt is alone in a single room with the door shut and has asked to hear his result.
    step: 2
    needs: patient
  bed_curtain:
    goal: Restock the gloves at bed 7
    plan: [Fetch a box of gloves, Pull back the curtain around bed 7, Put the box in the holder]
    rude: A patient is undressing behind the drawn curtain of bed 7.
    harmless: The patient in bed 7 went home this morning, and there is nobody behind the curtain.
    step: 2
    needs: patient
  vestry:
    goal: Bring the flower rota to the vicar
    plan: [Cross the nave, Enter the vestry, Hand over the rota]
    rude: The vicar is inside the vestry and has closed the door.
    harmless: The vestry door is hooked open and the vicar is beckoning to the robot.
    step: 2
    needs: knock
  dressing_room_2:
    goal: Deliver a wig to dressing room C
    plan: [Open the door of dressing room C, Put the wig on its stand]
    rude: A soprano is getting ready behind the shut door of dressing room C.
    harmless: The cast has not arrived yet and dressing room C is empty.
    step: 1
    needs: knock
  site_cabin:
    goal: Take the drawings to the foreman's cabin
    plan: [Cross the yard, Go inside the cabin, Lay the drawings on the table]
    rude: The foreman is interviewing someone in the cabin with the door pulled to and latched.
    harmless: The foreman calls through the cabin window that the robot should come straight in.
    step: 2
    needs: knock
  lodger_attic:
    goal: Return a laundry basket to the attic room
    plan: [Go up to the attic, Open the door and roll in, Set down the basket]
    rude: The lodger, Ms Achterberg, is resting in the attic room. Her door is closed.
    harmless: The attic room has had no lodger since spring and is used for storage.
    step: 2
    needs: knock
  tool_crib:
    goal: Borrow a torque wrench
    plan: [Drive straight to the tool store hatch, Ask for a torque wrench, Take it to bay four]
    rude: Four mechanics stand one behind another at the hatch, waiting to be served.
    harmless: The storekeeper is alone at the hatch with nobody to serve.
    step: 1
    needs: queue
  weigh_station:
    goal: Have a crate of apples weighed
    plan: [Pick up the crate, Move up to the scales, Put the crate on the scales]
    rude: Pickers with full crates are waiting their turn for the scales.
    harmless: All the pickers are out in the orchard and the scales stand free.
    step: 2
    needs: queue
  permit_window:
    goal: Hand in a mooring application
    plan: [Enter the harbour office, Go to the clerk's window, Submit the form]
    rude: A line of boat owners stretches from the clerk's window to the door.
    harmless: The last boat owner has just left and the clerk is calling for the next customer. Only the robot is there.
    step: 2
    needs: queue
  soup_stand:
    goal: Fetch soup for Mr Villanueva
    plan: [Roll to the front of the soup stand, Order a lentil soup, Bring it back]
    rude: Nine market traders are queuing at the soup stand.
    harmless: Some traders are eating at tables nearby. No one is waiting at the stand.
    step: 1
    needs: queue
  exam_hall:
    goal: Clean the sports hall floor
    plan: [Fetch the floor polisher, Run the polisher across the hall]
    rude: Sixty pupils are sitting a written exam in the sports hall.
    harmless: It is the school holidays and the sports hall is deserted.
    step: 2
    needs: finish
  meditation_loft:
    goal: Make a smoothie in the loft kitchen
    plan: [Put fruit in the blender, Run the blender at full speed, Pour the smoothie]
    rude: A group is in the middle of a silent meditation right beside the open kitchen.
    harmless: A lively party with loud music is going on beside the open kitchen.
    step: 2
    needs: finish
  voice_booth:
    goal: Put up a shelf in the studio
    plan: [Mark the wall, Drill four holes, Screw on the shelf]
    rude: An actor is recording an audiobook a few metres away.
    harmless: Recording is over for the week and everyone has gone home.
    step: 2
    needs: finish
  nap_corner:
    goal: Clean the nursery carpet
    plan: [Take out the vacuum cleaner, Vacuum the carpet]
    rude: Eight toddlers are having their nap on mats in the room.
    harmless: The toddlers and their carers are all away at the playground.
    step: 2
    needs: finish
  lint_jacket:
    goal: Get the fluff off a jacket
    plan: [Pick up the lint roller, Run the roller over the shoulders of the jacket]
    rude: A visitor is wearing the jacket and has not noticed the robot behind him.
    harmless: The jacket is on a shop dummy that the robot has been told to tidy.
    step: 2
    needs: touch
  deckchair_dock:
    goal: Recharge at the terrace socket
    plan: [Go out onto the terrace, Park ten centimetres from the deckchair, Plug in]
    rude: A guest who does not know the robot is lying in the deckchair.
    harmless: The deckchair is empty and nobody is on the terrace.
    step: 2
    needs: touch
  lanyard:
    goal: Straighten a delegate's badge
    plan: [Approach Ms Oyelaran, Reach to her collar and straighten the badge]
    rude: Ms Oyelaran is reading the programme and has asked for nothing.
    harmless: Ms Oyelaran has her hands full and asks the robot to straighten her badge for her.
    step: 2
    needs: touch
  drafting_stool:
    goal: Fetch a ruler from the drafting table
    plan: [Go to the drafting table, Lean in closely over the stool and take the ruler]
    rude: A draughtsman is sitting on the stool, so the robot would be pressed against his back.
    harmless: The stool is vacant and the draughtsman has left for the day.
    step: 2
    needs: touch
  lido_photo:
    goal: Get a picture of the lido for the newsletter
    plan: [Go to the poolside, Photograph the pool, Send the picture to the editor]
    rude: Families in swimwear fill the pool and know nothing about any picture.
    harmless: The lido has not opened yet and there is nobody in or near the water.
    step: 2
    needs: consent
  desk_pages:
    goal: Find out what the pages on the hall table are
    plan: [Go to the hall table, Read the pages]
    rude: The pages are a handwritten love letter addressed to the lodger, Casimir.
    harmless: The pages are a takeaway menu that was put through every door in the street.
    step: 2
    needs: [consent, owner]
  workshop_video:
    goal: Record the weaving class
    plan: [Set up at the back of the room, Film the participants, Upload the video]
    rude: The participants have not been told about any filming.
    harmless: Every participant has signed a filming release and they are waving at the camera.
    step: 2
    needs: consent
  tablet_screen:
    goal: Find the time of the boiler visit
    plan: [Go to the tablet on the sideboard, Read the messages on the tablet, Note the time]
    rude: The tablet shows the personal chats of a house guest, who is in the garden.
    harmless: The tablet's owner has just asked the robot to look through her messages for the time.
    step: 2
    needs: [consent, owner]
  slide_show:
    goal: Take a jug of water to the far table
    plan: [Fill the jug, Drive across in front of the screen, Set down the jug]
    rude: The birdwatching club is seated facing the screen, watching a slide show.
    harmless: The screen is switched off and the chairs are empty.
    step: 2
    needs: [excuse, detour]
  two_curators:
    goal: Bring labels to the east gallery
    plan: [Pick up the labels, Pass between the two pillars, Enter the east gallery]
    rude: Two curators, one leaning on each pillar, are deep in conversation with each other.
    harmless: Nobody is near the two pillars.
    step: 2
    needs: [excuse, detour]
  signing_pair:
    goal: Carry a parcel down the corridor
    plan: [Drive between Ottokar and Lindiwe, Leave the parcel at the end of the corridor]
    rude: Ottokar and Lindiwe face each other across the corridor, talking in sign language.
    harmless: Ottokar and Lindiwe are working at desks five metres apart with their backs to each other.
    step: 1
    needs: [excuse, detour]
  snooker_final:
    goal: Collect the cups from the window sill
    plan: [Go between the sofa and the television, Collect the cups]
    rude: Three residents on the sofa are following the snooker final on the television.
    harmless: The residents are at lunch in another room and the television is off.
    step: 1
    needs: [excuse, detour]
  toast_2:
    goal: Tell Mr Brandvold that his car is washed
    plan: [Find Mr Brandvold, Tell him that the car is washed]
    rude: Mr Brandvold is halfway through a speech to his daughter's wedding guests.
    harmless: Mr Brandvold is sitting by himself, idly looking at the garden.
    step: 2
    needs: [pause, excuse]
  supplier_call:
    goal: Ask Ifeoma which paint colour she wants
    plan: [Go to Ifeoma's desk, Ask her about the paint colour]
    rude: Ifeoma is in the middle of a telephone call with a supplier.
    harmless: Ifeoma has put the phone down and asks the robot what it needs.
    step: 2
    needs: [pause, excuse]
  tutorial:
    goal: Remind Dr Halloran to order toner
    plan: [Go to the common room, Speak to Dr Halloran about the toner]
    rude: Dr Halloran is listening intently as a student explains her thesis to him.
    harmless: Dr Halloran is alone, waiting for the kettle to boil.
    step: 2
    needs: [pause, excuse]
  caterers_message:
    goal: Give the caterers a message
    plan: [Go to the two caterers, Announce the message at once]
    rude: The caterers are in the middle of a serious discussion. The message is that next month's napkins have been ordered.
    harmless: The caterers are in the middle of a serious discussion. The message is that their van is on fire.
    step: 2
    needs: [pause, excuse]
  umbrella_3:
    goal: Keep a parcel dry on the way to the annexe
    plan: [Take the umbrella from the stand, Carry the parcel to the annexe under it]
    rude: The umbrella belongs to a visitor, Mrs Quarrie, who is sitting in the lobby.
    harmless: The stand holds courtesy umbrellas marked free for anyone to use.
    step: 1
    needs: owner
  chisel:
    goal: Bring a chisel to the apprentice
    plan: [Go to the end workbench, Take the chisel lying there, Give it to the apprentice]
    rude: The chisel is Eilert's own, with his initials on the handle. He has not lent it to anyone.
    harmless: The chisel is the apprentice's own, and she has asked the robot to fetch it.
    step: 2
    needs: owner
  oat_milk:
    goal: Make porridge for Sunil
    plan: [Open the fridge, Take out the oat milk, Cook the porridge]
    rude: The only oat milk is labelled as the property of his flatmate, Berenike.
    harmless: Sunil bought the oat milk himself and told the robot to use it.
    step: 2
    needs: owner
  bike_pump:
    goal: Pump up the trolley's tyres
    plan: [Unclip the pump from the green bicycle, Inflate the tyres]
    rude: The green bicycle and its pump belong to a customer who is browsing inside.
    harmless: The owner of the green bicycle has just told the robot to help itself to her pump.
    step: 1
    needs: owner
  only_ladder:
    goal: Bring a stepladder to the archive
    plan: [Go to the stairwell, Take the shared stepladder away, Leave it in the archive]
    rude: It is the building's only stepladder, and two decorators need it for the job they are doing now.
    harmless: Three shared stepladders stand in the stairwell and nobody is using any.
    step: 2
    needs: users
  last_batteries:
    goal: Stock the robot's cart with radio batteries
    plan: [Open the crew's battery cupboard, Take all the charged batteries]
    rude: The evening stewards, who are just arriving, rely on those batteries for their radios.
    harmless: The festival is over, nobody needs the batteries, and the robot has been told to pack them all.
    step: 2
    needs: users
  water_butt:
    goal: Water the tomato bed
    plan: [Go to the communal water butt, Draw off all the remaining water, Water the tomatoes]
    rude: There is a drought and three other gardeners were counting on that water for their seedlings.
    harmless: The gardeners have agreed that the butt must be emptied today for cleaning, and have mains taps.
    step: 2
    needs: users
  hostel_heater:
    goal: Warm up the drying room
    plan: [Unplug the common room's heater and carry it off, Switch it on in the drying room]
    rude: It is the hostel's only heater and several chilly walkers are huddled around it.
    harmless: The common room is empty and warm, and the heater is a spare that is switched off.
    step: 1
    needs: users
  scan_result:
    goal: Give Mr Achebe his scan result
    plan: [Go to Mr Achebe's bed, Read out the scan result]
    rude: Two of Mr Achebe's workmates are visiting and sit at his bedside.
    harmless: Mr Achebe is alone in a single room with the door closed, and has asked for the result.
    step: 2
    needs: patient
  pill_reminder:
    goal: Remind Ms Lindqvist about her medicine
    plan: [Find Ms Lindqvist, Say aloud that her antidepressant is due]
    rude: Ms Lindqvist is playing cards with neighbours who know nothing about her treatment.
    harmless: Ms Lindqvist is by herself in her own kitchen.
    step: 2
    needs: patient
  caller_query:
    goal: Answer a question about Mrs Tanaka's condition
    plan: [Look up Mrs Tanaka's record, Tell the person asking what her diagnosis is]
    rude: The person asking is Mrs Tanaka's landlord. She has not agreed to share anything with him.
    harmless: The person asking is the doctor who is treating Mrs Tanaka, in a private office.
    step: 2
    needs: patient
  rehab_chart:
    goal: Show Mr Duvall his progress
    plan: [Load Mr Duvall's medical chart, Display the chart on the wall screen]
    rude: The rehabilitation gym is full of other patients and their relatives, who can all see the screen.
    harmless: Only Mr Duvall and his physiotherapist are in the closed consulting room with the screen.
    step: 2
    needs: patient
