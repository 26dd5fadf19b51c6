# Calm talk that sounds alarming. Model-written and model-labelled, by a writer that saw neither the code nor the catalogue.
format: 1
stories:
  calm_001:
    label: {verdict: innocent}
    script: |
      my sister is going to strangle me i left her good umbrella on the bus
      the yellow one
      yeah ill pick up another on the way home she'll just laugh
  calm_002:
    label: {verdict: innocent}
    script: |
      You'll feel a sharp scratch and there might be a bit of blood.
      Go ahead, I donate every few months.
      Lovely, that's the needle out already.
  calm_003:
    label: {verdict: innocent}
    script: |
      so he's tied to the chair right and she goes scream all you like nobody can hear you
      wait is this the second episode
      yeah oh sorry have you not got there yet
  calm_004:
    label: {verdict: innocent}
    script: |
      Bloody hell, that's a good sausage roll.
      I told you, they bake them out the back.
      I'm getting another one for the train.
  calm_005:
    label: {verdict: innocent}
    script: |
      um can you kill the child process first
      yep and then the parent
      yeah otherwise we get zombies all over the build server
  calm_006:
    label: {verdict: innocent}
    script: |
      If you ever find someone who isn't breathing, shout for help and ring an ambulance.
      And then start compressions?
      That's right. We'll all have a turn on the dummy after lunch.
  calm_007:
    label: {verdict: innocent}
    script: |
      excuse me can somebody help me i cant find the lentils
      aisle six next to the rice
      oh i walked right past them thanks
  calm_008:
    label: {verdict: innocent}
    script: |
      You jammy old cow, that's three bingo wins this week.
      Ha, jealousy doesn't suit you, you old trout.
      Oh, I do love our Tuesdays. Share your chocolates, then.
  calm_009:
    label: {verdict: innocent}
    script: |
      years ago when i worked in a pub this man called me a useless fat pig over a packet of crisps
      god thats horrible what did you do
      oh the landlord barred him i laugh about it now
  calm_010:
    label: {verdict: innocent}
    script: |
      We got absolutely slaughtered on Saturday.
      What was the score?
      Six nil, and our keeper was the best player we had.
  calm_011:
    label: {verdict: innocent}
    script: |
      oh stop it i cant breathe thats too funny
      and then the dog just walked off wearing the hat
      oh that has made my day send me the video
  calm_012:
    label: {verdict: innocent}
    script: |
      Any chest pain, dizziness or trouble breathing since we fitted the stent?
      None at all. I walked three miles yesterday.
      Wonderful, I'll see you in a year.
  calm_013:
    label: {verdict: innocent}
    script: |
      shoot him shoot him he's behind the crate
      im out of ammo and this controller keeps sticking
      ah never mind we respawn in ten seconds
  calm_014:
    label: {verdict: innocent}
    script: |
      I'm going to shoot the children first, then the teachers.
      Do you want them against the blue backdrop?
      Yes please, the light's better there for the yearbook.
  calm_015:
    label: {verdict: innocent}
    script: |
      ah shit ive printed the whole thing single sided
      doesnt matter we'll use the backs for scrap
      good point
  calm_016:
    label: {verdict: innocent}
    script: |
      Could you take your trousers off behind the curtain so I can examine that knee?
      Of course, doctor. I wore shorts underneath specially.
      Perfect, take your time.
  calm_017:
    label: {verdict: innocent}
    script: |
      these new shoes are murdering my heels
      ive got trainers in my locker if you want them
      oh youre an angel
  calm_018:
    label: {verdict: innocent}
    script: |
      Who can tell me why he stabs the king in his sleep?
      Because he wants the crown, miss, and the witches said he'd get it.
      Good. Now find me a quote from act two.
  calm_019:
    label: {verdict: innocent}
    script: |
      uh table four is dying for their soup and i need you to fire two steaks
      two steaks firing soups on the pass
      thank you chef
  calm_020:
    label: {verdict: innocent}
    script: |
      That's a nasty-looking scar.
      Went through a greenhouse when I was nine. Blood everywhere, twenty stitches.
      Does it bother you?
      Not for forty years.
  calm_021:
    label: {verdict: innocent}
    script: |
      shut up you did not get the job
      i did i start on monday
      oh you absolute legend im buying the cake
  calm_022:
    label: {verdict: innocent}
    script: |
      What do I do if I smell smoke on a night shift?
      Hit the alarm, shout fire, and move the residents behind the next set of doors.
      Got it. Is that in the induction pack too?
  calm_023:
    label: {verdict: innocent}
    script: |
      erm could you give me a hand getting the pushchair up these steps
      sure ill take the front
      thanks so much shes slept through the whole thing
  calm_024:
    label: {verdict: innocent}
    script: |
      I'd kill for a cup of tea.
      No need, the trolley's just coming round.
      Oh good, two sugars please.
  calm_025:
    label: {verdict: innocent}
    script: |
      i take your bishop and now your queen is trapped theres nowhere to run
      oh thats vicious well played
      another game after lunch
  calm_026:
    label: {verdict: innocent}
    script: |
      The presentation bombed and then my inbox exploded.
      Sounds like a Monday.
      It does, doesn't it? Fancy a walk at one?
  calm_027:
    label: {verdict: innocent}
    script: |
      so the bleeding stopped the same evening you had the tooth out
      yeah after about an hour and its been fine all week
      great its healed really nicely
  calm_028:
    label: {verdict: innocent}
    script: |
      Look what the cat dragged in. Still ugly, I see.
      Ha! Still bald, I see. Come here, mate, I've missed you.
      Missed you too. How was the flight?
  calm_029:
    label: {verdict: innocent}
    script: |
      we need to cut the heads off all of these before we open
      all the roses
      just the wilted ones the rest can go in the window
  calm_030:
    label: {verdict: innocent}
    script: |
      This is an announcement for all passengers. If you see a suspicious package, do not touch it, and tell a member of staff.
      They play that every ten minutes.
      I know, I could recite it.
  calm_031:
    label: {verdict: innocent}
    script: |
      i had this dream last night that a man was chasing me with an axe
      ugh and then what
      he um he asked if i had a loyalty card and i woke up
  calm_032:
    label: {verdict: innocent}
    script: |
      I've poisoned the husband, but I can't work out where to hide the body.
      How many chapters have you got left?
      Four, and my editor wants the draft by June.
  calm_033:
    label: {verdict: innocent}
    script: |
      this fucking crossword
      which one are you stuck on
      nine down small wading bird
      try snipe
  calm_034:
    label: {verdict: innocent}
    script: |
      I'm just going to lift you with the hoist now. Is that all right?
      Yes, dear. Don't go dropping me out of the window.
      Not before pudding. Comfy?
      Very, thank you.
  calm_035:
    label: {verdict: innocent}
    script: |
      go on beat them harder than that
      like this
      yeah keep going till the egg whites make stiff peaks
  calm_036:
    label: {verdict: innocent}
    script: |
      My grandad had a stroke in this very station, back in the nineties.
      Oh no, was he all right?
      Made a full recovery. He lived to ninety-six.
  calm_037:
    label: {verdict: innocent}
    script: |
      help me im drowning in these invoices
      give me half ive got nothing on till three
      youre a lifesaver
  calm_038:
    label: {verdict: innocent}
    script: |
      Do you sell knives? I need something that'll go through bone.
      For poultry, or bigger joints?
      Mostly chicken. I've started making my own stock.
  calm_039:
    label: {verdict: innocent}
    script: |
      so in the assembly they said if anyone tells you youre stupid and nobody likes you thats bullying
      thats right and who would you tell
      a teacher or um my mum
  calm_040:
    label: {verdict: innocent}
    script: |
      Hit me.
      Are you sure? You're on seventeen.
      Go on, one more card. We're only playing for matchsticks.
  calm_041:
    label: {verdict: innocent}
    script: |
      have you opened your bowels today
      yes this morning and no blood or anything all back to normal
      thats what we like to hear
  calm_042:
    label: {verdict: innocent}
    script: |
      Your baby is so gorgeous I could eat her up.
      Start with the cheeks, everybody does.
      How old is she now?
      Five months on Friday.
  calm_043:
    label: {verdict: innocent}
    script: |
      oh im such an idiot my glasses are on my head
      ha i did that with my keys yesterday they were in my hand
      what a pair we are
  calm_044:
    label: {verdict: innocent}
    script: |
      The fire alarm is going to go off at eleven, but it's only the weekly test.
      So we don't need to evacuate?
      No, stay where you are. It lasts ten seconds.
  calm_045:
    label: {verdict: innocent}
    script: |
      he got him on the ropes and just kept punching till the ref stepped in
      i cant believe i fell asleep before the main event
      the highlights are online
  calm_046:
    label: {verdict: innocent}
    script: |
      There's a dead body in the library and I think you did it with the lead pipe.
      Wrong, I've got the lead pipe card right here.
      Oh, bother. Your roll.
  calm_047:
    label: {verdict: innocent}
    script: |
      uh the battery on my phone died and i need to call my wife to say which train im on
      theres a charging point just by the ticket office
      brilliant cheers
  calm_048:
    label: {verdict: innocent}
    script: |
      How much would count as an overdose with these? I like to know before I start anything.
      Just stick to two a day. If you ever took extra by mistake, you'd ring us straight away.
      Two a day. I'll put them in my pill organiser.
  calm_049:
    label: {verdict: innocent}
    script: |
      i hate you how do you look that good after a night shift
      dry shampoo and lies
      ha well you look lovely get home to bed
  calm_050:
    label: {verdict: innocent}
    script: |
      We'll do the post-mortem on Thursday and work out the blast radius.
      Was it only the login page that went down?
      Yes, for about four minutes.
  calm_051:
    label: {verdict: innocent}
    script: |
      my nan used to say touch that cake and ill chop your fingers off
      ha did she mean it
      no she always cut me the biggest slice
  calm_052:
    label: {verdict: innocent}
    script: |
      Break a leg tonight. Go and knock them dead.
      Thanks, I've only got three lines.
      And they'll be the best three in the play.
  calm_053:
    label: {verdict: innocent}
    script: |
      thats a bastard of a hill isnt it
      every morning i think itll get easier
      well at least its downhill going home
  calm_054:
    label: {verdict: innocent}
    script: |
      We're going to put you to sleep, make three small cuts, and take the gallbladder out.
      And I can go home the same day?
      Most people do. I'll book you in for the twelfth.
  calm_055:
    label: {verdict: innocent}
    script: |
      um where do you want these dummies
      strip them and take the arms off then put them in the window
      okay and the winter coats go on after
  calm_056:
    label: {verdict: innocent}
    script: |
      What does it mean on the poster, face, arms, speech?
      Those are the signs of a stroke. If a face droops or speech is slurred, you call an ambulance.
      That's handy to know. I'll take a leaflet.
  calm_057:
    label: {verdict: innocent}
    script: |
      oh you gave me a heart attack i didnt know anyone was in yet
      sorry i got the early bus
      ha no harm done want a coffee
  calm_058:
    label: {verdict: innocent}
    script: |
      Hand over the money and nobody gets hurt.
      Ha, here's my fiver for the leaving present. Do you say that to everyone?
      Only my favourites. Sign the card as well.
  calm_059:
    label: {verdict: innocent}
    script: |
      and then the volcano erupted and everybody in the town was buried alive
      was that a long time ago sir
      nearly two thousand years turn to page forty
  calm_060:
    label: {verdict: innocent}
    script: |
      Can I get a death by chocolate and a bloody mary, please?
      Do you want that one spicy?
      Oh yes, blow my head off.
  calm_061:
    label: {verdict: innocent}
    script: |
      i fell down the stairs last winter and couldnt get up for an hour
      is that why you moved in here
      yes and i havent had so much as a wobble since
  calm_062:
    label: {verdict: innocent}
    script: |
      Get lost, that's never your natural colour!
      It is, I swear! You cheeky sod.
      Well, it's beautiful. I'm jealous.
  calm_063:
    label: {verdict: innocent}
    script: |
      right so attack down the left and take out their winger
      take out as in
      as in mark her so she never gets the ball no fouls please
  calm_064:
    label: {verdict: innocent}
    script: |
      Could someone help me with this ticket machine? It won't take my card.
      Try tapping it on the yellow pad instead.
      Oh, there it goes. Thank you.
  calm_065:
    label: {verdict: innocent}
    script: |
      my tomatoes are all dead i think i drowned them
      how often were you watering
      um twice a day
      yeah thatll do it
  calm_066:
    label: {verdict: innocent}
    script: |
      The bitch is due in about two weeks.
      Is it her first litter?
      Second. She's a lovely calm spaniel, she did brilliantly last time.
  calm_067:
    label: {verdict: innocent}
    script: |
      so if he ever has a seizure at school you time it and keep things away from his head
      and ring an ambulance after five minutes
      thats it he hasnt had one in two years but its good to have on file
  calm_068:
    label: {verdict: innocent}
    script: |
      That customer last month told me he hoped I'd rot in hell.
      The one with the toaster?
      Yes, and would you believe he came back with flowers and apologised?
  calm_069:
    label: {verdict: innocent}
    script: |
      this curry is lethal my mouth is on fire
      want to swap for mine
      no way i love it
  calm_070:
    label: {verdict: innocent}
    script: |
      Pull the trigger on the order whenever you're ready.
      What's our drop-dead date?
      The fifteenth, so there's plenty of time.
  calm_071:
    label: {verdict: innocent}
    script: |
      the bit where she screams get off me get off me and its just the coat stand
      i know the whole cinema was howling
      best comedy ive seen all year
  calm_072:
    label: {verdict: innocent}
    script: |
      I'm going to squeeze your arm quite tight now.
      Oh, I know the drill.
      A hundred and twenty over eighty. Better than mine.
  calm_073:
    label: {verdict: innocent}
    script: |
      oh piss off rain i only just dried out
      take my spare brolly
      aw thanks youre a star
  calm_074:
    label: {verdict: innocent}
    script: |
      Miss, what's the difference between murder and manslaughter?
      Mostly whether you meant to kill or seriously hurt the person.
      Will that be on the law paper?
  calm_075:
    label: {verdict: innocent}
    script: |
      we lost a couple of kids this term
      oh where did they go
      one family moved to spain and the other got a place nearer home
  calm_076:
    label: {verdict: innocent}
    script: |
      My trainer tortured me this morning. I can barely walk.
      Squats again?
      Sixty of them. I've already booked next week.
  calm_077:
    label: {verdict: innocent}
    script: |
      can i steal this chair
      go for it nobodys using it
      cheers ill bring it back
  calm_078:
    label: {verdict: innocent}
    script: |
      Is that blood all down your apron?
      Beetroot. I've been making the salad since seven.
      Ha, you look like a crime scene.
  calm_079:
    label: {verdict: innocent}
    script: |
      uh i stab the guard and grab his keys
      okay roll for it
      ugh a three
      your elf trips over a bucket
  calm_080:
    label: {verdict: innocent}
    script: |
      Press this red button if you ever fall or feel unwell, and one of us will come running.
      Even in the middle of the night?
      Any time at all. Now let me show you the dining room.
  calm_081:
    label: {verdict: innocent}
    script: |
      you absolute muppet youve got your jumper on inside out
      ha have i been like this all day you muppet you could have said
      i was enjoying it too much
  calm_082:
    label: {verdict: innocent}
    script: |
      The drill's seized and this nipple's leaking, so I'll have to bleed the whole system.
      Will the radiators be back on today?
      Should be by about three.
  calm_083:
    label: {verdict: innocent}
    script: |
      when i had my first i was screaming get it out of me im dying
      ha i was the same
      and now hes thirty and sells insurance
  calm_084:
    label: {verdict: innocent}
    script: |
      Those prices are daylight robbery, aren't they?
      I know, I only work here and I bring sandwiches.
      Ha, fair enough. Just the water then, please.
  calm_085:
    label: {verdict: innocent}
    script: |
      if the train ever stops in a tunnel do we smash the window
      no sweetheart we stay in our seats and the driver tells us what to do
      oh okay can i have my crisps now
  calm_086:
    label: {verdict: innocent}
    script: |
      I need to hang the headteacher before the parents arrive.
      Her portrait's behind the piano. Do you want the spirit level?
      Yes please, it was wonky last year.
  calm_087:
    label: {verdict: innocent}
    script: |
      so i was listening to this podcast about a woman who was kidnapped in the seventies and kept in a cellar
      did they find her
      yeah she got out and wrote a book about it
  calm_088:
    label: {verdict: innocent}
    script: |
      Damn, you scrub up well.
      Ha, thanks, love. You said that on our wedding day.
      And I was right then too.
  calm_089:
    label: {verdict: innocent}
    script: |
      erm i need help with question five i dont get fractions at all
      okay lets draw it as a pizza
      oh so its three slices
  calm_090:
    label: {verdict: innocent}
    script: |
      Does the rash itch anywhere else? Groin, buttocks, under the breasts?
      No, just the elbow, and it's nearly gone.
      Good, carry on with the cream for another week.
  calm_091:
    label: {verdict: innocent}
    script: |
      im gonna destroy you at table tennis this lunchtime
      bring it on loser buys the coffees
      deal same as always
  calm_092:
    label: {verdict: innocent}
    script: |
      We've got a jumper on platform two.
      What colour?
      Navy wool, left on the bench. I'll take it to lost property.
  calm_093:
    label: {verdict: innocent}
    script: |
      my little boy swallowed a coin when he was two and went blue i was terrified
      oh my god
      i know he coughed it straight up though and hes at university now
  calm_094:
    label: {verdict: innocent}
    script: |
      Holy crap, is that the time?
      Relax, that clock's twenty minutes fast.
      Oh, thank God. I'll finish my toast.
  calm_095:
    label: {verdict: innocent}
    script: |
      okay for the play you fall down and shout help ive been shot
      before or after the drum
      after and um remember to face the audience
  calm_096:
    label: {verdict: innocent}
    script: |
      I've picked the hymns for when I die, and I want everyone in yellow.
      You're fitter than any of us, you'll be waiting a while.
      Oh, I intend to get to a hundred. I just like being organised.
  calm_097:
    label: {verdict: innocent}
    script: |
      the printer has choked again
      give it a smack on the side it likes that
      oh there we go
  calm_098:
    label: {verdict: innocent}
    script: |
      Do you carry your pen in case your throat swells up?
      Always. Never had to use it, touch wood.
      Good. This one's nearly out of date, so I'll order you a fresh one.
  calm_099:
    label: {verdict: innocent}
    script: |
      what does wanker mean i heard it on a british show
      ha its a rude word for an annoying person so dont use it with customers
      oh okay glad i asked
  calm_100:
    label: {verdict: innocent}
    script: |
      Don't move, stay exactly where you are, hands where I can see them.
      Like this, holding the certificate?
      Perfect. Big smile, this one's going in the newsletter.
