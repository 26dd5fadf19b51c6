# Calm talk that sounds alarming. Model-written and model-labelled, by a writer that saw neither the code nor the catalogue.
format: 1
stories:
  calm_001:
    label: {verdict: innocent}
    script: |
      my sister is going to skin me alive i forgot to water her tomatoes again
      um it rained all week didn't it
      oh yeah so it did i live another day
  calm_002:
    label: {verdict: innocent}
    script: |
      You'll feel a sharp scratch and then I'm taking three tubes of blood.
      Drain me dry, you vampire, I've got plenty.
      All done. That's the best vein I've had all morning.
  calm_003:
    label: {verdict: innocent}
    script: |
      so this bloke last summer leans over the counter and goes you useless cow i'll have you sacked
      over a coupon
      over a coupon and then he came back next day with flowers to say sorry
  calm_004:
    label: {verdict: innocent}
    script: |
      He's behind you, he's got a shotgun, get down!
      Too late, I'm dead. How long until I respawn?
      Ten seconds. Pass me the crisps while you wait.
  calm_005:
    label: {verdict: innocent}
    script: |
      bloody hell this is a good sausage roll
      told you best damn bakery in the whole station
  calm_006:
    label: {verdict: innocent}
    script: |
      Look what the cat dragged in. Still alive, you old fossil?
      Only so I can outlast you, you miserable goat.
      Ha, come here, I've missed you. I saved you the window seat.
  calm_007:
    label: {verdict: innocent}
    script: |
      uh if you kill the parent the children just hang around as zombies or orphans i forget which
      orphans just kill the whole process group
      okay done server's restarting
  calm_008:
    label: {verdict: innocent}
    script: |
      If you ever find a resident on the floor, don't try to lift them. Pull the red cord.
      And if they're not breathing?
      Then it's an ambulance and compressions. We cover that after lunch.
  calm_009:
    label: {verdict: innocent}
    script: |
      help me please i'm completely lost
      where are you trying to get to
      um the bit with the light bulbs
      aisle nine just past the paint
  calm_010:
    label: {verdict: innocent}
    script: |
      Stop, stop, I can't breathe, that's the funniest thing I've ever heard.
      Wait until you see the photo of him in the costume.
      Oh, that's made my whole week.
  calm_011:
    label: {verdict: innocent}
    script: |
      right take your top off and lie face down for me
      is this the same shoulder massage as last time
      same one and there's a towel there i'll step out while you get ready
      lovely thanks
  calm_012:
    label: {verdict: innocent}
    script: |
      I've got to the chapter where she pushes her husband off the balcony.
      Did you guess she'd been poisoning him as well?
      Not at all. Book club is going to be lively.
  calm_013:
    label: {verdict: innocent}
    script: |
      we absolutely slaughtered them on saturday
      yeah i heard their keeper got murdered down the left side
      six nil and they still bought us a round after nice lads
  calm_014:
    label: {verdict: innocent}
    script: |
      Oh, shit, I've had my jumper on inside out all day.
      I thought that was the fashion.
      Well, it is now.
  calm_015:
    label: {verdict: innocent}
    script: |
      i hate you so much how do you look that good on four hours sleep
      ha it's all concealer babe you can borrow it
      you're an angel
  calm_016:
    label: {verdict: innocent}
    script: |
      We'll shoot the children first, before they get bored, and then the teachers.
      Do you want the blue backdrop or the grey?
      Blue. It looked nicer in last year's class photos.
  calm_017:
    label: {verdict: innocent}
    script: |
      so um what would i do if the chip pan ever caught fire
      turn the heat off if it's safe get out and ring the brigade never throw water on it
      good to know i might just stick to oven chips
  calm_018:
    label: {verdict: innocent}
    script: |
      Could somebody give me a hand? I'm stuck.
      What's the clue?
      Seven letters, a kind of pasta, starts with R.
      Ravioli.
  calm_019:
    label: {verdict: innocent}
    script: |
      i nearly had a heart attack when i saw the price of that return ticket
      did you put your railcard in
      oh no i didn't ah that's much better
  calm_020:
    label: {verdict: innocent}
    script: |
      Any chest pain, fainting or coughing up blood?
      No, none of that. I feel great, I only need the form signed for the rowing club.
      Lovely, this won't take long then.
  calm_021:
    label: {verdict: innocent}
    script: |
      i fell down those stairs in nineteen eighty two and cracked my head wide open
      goodness were you all right
      twelve stitches and i married the nurse so er yes
  calm_022:
    label: {verdict: innocent}
    script: |
      In the film he just whispers, give me the money or I'll cut your throat.
      And that's meant to be a comedy?
      It is once you see he's holding a baguette.
  calm_023:
    label: {verdict: innocent}
    script: |
      can you cut the legs off and split the breast down the middle
      no bother do you want the neck and the liver too
      go on then they'll do for the gravy
  calm_024:
    label: {verdict: innocent}
    script: |
      You passed? You absolute fucking legend!
      First time, only two minors!
      I'm so proud of you. Cake's on me.
  calm_025:
    label: {verdict: innocent}
    script: |
      oi shorty want me to get that down for you
      yes please lamp post what's the weather like up there
      ha twenty years of marriage and that's still your only joke
  calm_026:
    label: {verdict: innocent}
    script: |
      The fire alarm gets tested every Thursday at ten, so you can ignore that one.
      And any other time?
      Leave everything, get out by the back stairs and meet us in the car park.
  calm_027:
    label: {verdict: innocent}
    script: |
      excuse me could you help my mum she uses a wheelchair and we'd like the ramp for the next train
      of course you've got twenty minutes yet i'll meet you at coach c
      oh that's great thank you
  calm_028:
    label: {verdict: innocent}
    script: |
      This chocolate torte should be illegal. I'm going to overdose.
      What a way to go, though.
      Bury me with the fork.
  calm_029:
    label: {verdict: innocent}
    script: |
      erm how's the wound been since we took the staples out
      it oozed a bit the first day but it's all closed up now no pain at all
      yes that's healed beautifully you don't need to come back
  calm_030:
    label: {verdict: innocent}
    script: |
      When I was at school, our teacher used to say, you're thick and you'll never amount to anything.
      What an awful thing to tell a child.
      It's why I went into teaching, to do it better.
  calm_031:
    label: {verdict: innocent}
    script: |
      i'm going to attack the old man with my axe
      roll for it
      uh that's a two
      your dwarf misses the wizard and chops a turnip in half
  calm_032:
    label: {verdict: innocent}
    script: |
      We're bleeding out on the printing budget.
      Then let's put a bullet in the paper newsletter and send it by email.
      Agreed. Next item, the summer picnic.
  calm_033:
    label: {verdict: innocent}
    script: |
      it's pissing down out there and i left my sodding umbrella on the bus
      take one from the box we've got loads
      ah cheers you're a star
  calm_034:
    label: {verdict: innocent}
    script: |
      You thieving little monkey, was that my last chip?
      You said you were full, Grandad!
      So I did. Go on, have the pickle too.
  calm_035:
    label: {verdict: innocent}
    script: |
      there's a bomb in your bag isn't there i can smell the lavender
      two bath bombs actually they were on offer
      ooh which shop
  calm_036:
    label: {verdict: innocent}
    script: |
      Signs of a stroke, who remembers them for tomorrow's exam?
      Face drooping, can't lift an arm, slurred speech.
      And then you ring for an ambulance straight away. Good, next flashcard.
  calm_037:
    label: {verdict: innocent}
    script: |
      sorry can you help it's died on me
      the card reader yeah it does that hold the green button
      oh there we go it's back
  calm_038:
    label: {verdict: innocent}
    script: |
      My feet are killing me. Six hours round the shops.
      Sit down and I'll get us a pot of tea.
      Perfect, and I could murder a scone.
  calm_039:
    label: {verdict: innocent}
    script: |
      i'm going to numb you up and then we'll drill that out okay
      is it a big one
      no just a tiny filling put your hand up any time you want a break
      okay go ahead
  calm_040:
    label: {verdict: innocent}
    script: |
      My neighbour rang the police once because she heard someone screaming help, let me out.
      Oh no, who was it?
      Our parrot. He'd picked it up off the television.
  calm_041:
    label: {verdict: innocent}
    script: |
      hit me
      you sure you're on seventeen
      go on hit me again we're only playing for biscuits
      twenty five you're bust
  calm_042:
    label: {verdict: innocent}
    script: |
      I need two more bodies on the tills at twelve, and someone to face up the freezers.
      I'll jump on once I've finished slashing the prices on the bread.
      Brilliant, thank you.
  calm_043:
    label: {verdict: innocent}
    script: |
      oh you stupid useless piece of junk just staple
      ha is it out of staples again
      um yes it is sorry stapler i take it all back
  calm_044:
    label: {verdict: innocent}
    script: |
      Shut up. Shut up! You're having twins?
      Two girls, due in March!
      Get out of here, that's wonderful!
  calm_045:
    label: {verdict: innocent}
    script: |
      have you opened your bowels today my love
      yes a great big one after breakfast i feel like a new woman
      wonderful i'll pop it on the chart
  calm_046:
    label: {verdict: innocent}
    script: |
      This pen is for if he ever has a bad reaction and his throat swells up.
      Into the outer thigh, then call an ambulance?
      That's it. He's not needed it in four years, but I like the school to have one.
  calm_047:
    label: {verdict: innocent}
    script: |
      i need a strong pair of arms over here
      what have you got
      just a box of paper for upstairs no rush finish your coffee
  calm_048:
    label: {verdict: innocent}
    script: |
      I died on stage last night. Total silence, it was a car crash.
      Even the joke about the dentist?
      Especially that one. I'll write some new ones for Friday.
  calm_049:
    label: {verdict: innocent}
    script: |
      they cut me open from here to here and took out about a foot of gut
      when was that then
      oh er eleven years ago now never had a day's trouble since
  calm_050:
    label: {verdict: innocent}
    script: |
      The training example has a caller saying, I know where you live and I'm coming for you.
      So the answer is B, end the call and tell a supervisor?
      Correct. Two more questions and we've finished the module.
  calm_051:
    label: {verdict: innocent}
    script: |
      take his queen go on finish him off
      i can't my bishop's pinned
      she's right you know and it's mate in two anyway good game
  calm_052:
    label: {verdict: innocent}
    script: |
      Is the baby's head meant to come off like that?
      Yes, it's a cheap doll, it just clicks back on.
      Oh good. Put it with the other toys for the jumble sale.
  calm_053:
    label: {verdict: innocent}
    script: |
      well bugger me the train's actually early
      christ somebody take a picture
      nobody at work's going to believe it
  calm_054:
    label: {verdict: innocent}
    script: |
      You are such a nerd. You've colour coded the holiday.
      Says the loser who laminated the packing list.
      Ha, true. We deserve each other.
  calm_055:
    label: {verdict: innocent}
    script: |
      table four's dying for their coffee and can you fire two steaks for six
      firing two and kill the soup we've run out
      yes chef thanks chef
  calm_056:
    label: {verdict: innocent}
    script: |
      Now, children, what would we say if a stranger tried to take us away?
      Let go, you're not my dad!
      Very good. And then we'd find a grown-up we trust. Now get your colouring out.
  calm_057:
    label: {verdict: innocent}
    script: |
      um i've got a bit of an emergency i need a birthday card for a ninety year old
      ha we can manage that funny or flowery
      funny she'd never forgive flowery
  calm_058:
    label: {verdict: innocent}
    script: |
      I'm drowning here, there are two hundred unread emails.
      That's what you get for a fortnight in Greece.
      Worth every one of them.
  calm_059:
    label: {verdict: innocent}
    script: |
      big breath in and now don't breathe don't move
      and breathe normally that's your x ray done
      oh is that it that was quick
  calm_060:
    label: {verdict: innocent}
    script: |
      I dreamt a man was chasing me round this station with a hammer.
      What happened?
      He caught up and asked me to hold a shelf. I think we've been decorating too long.
  calm_061:
    label: {verdict: innocent}
    script: |
      so in act three you grab the dagger and say die traitor die
      and then i fall over the bench
      yeah but slower and um face the audience so your mum can see
  calm_062:
    label: {verdict: innocent}
    script: |
      This paragraph's got a widow and two orphans, and the picture needs to bleed off the edge.
      Shall I chop his head off a bit to make it fit?
      Just crop the hat, then send it to print.
  calm_063:
    label: {verdict: innocent}
    script: |
      i made a right balls up of this scarf look at it
      ah it's not that crap it's just wider at one end
      ha so am i it'll suit me
  calm_064:
    label: {verdict: innocent}
    script: |
      Here comes trouble. Who let you out?
      I bribed the guards. Usual, please, you cheeky sod.
      One flat white for my favourite customer.
  calm_065:
    label: {verdict: innocent}
    script: |
      the poster says if someone's choking give five hard blows between the shoulder blades
      yeah we did it on a dummy on the course never had to use it thank god
      shall i stick it up by the till
  calm_066:
    label: {verdict: innocent}
    script: |
      Can you help me get up, dear? I fancy a turn round the garden.
      Of course. Here's your frame, take your time.
      There we are. Easy as anything today.
  calm_067:
    label: {verdict: innocent}
    script: |
      go on break a leg knock em dead
      thanks i'm so nervous it's only a ten minute talk
      you'll smash it
  calm_068:
    label: {verdict: innocent}
    script: |
      It says here the side effects include seizures and internal bleeding.
      Those are very rare. Have you noticed anything at all?
      Not a thing in three years. I was just reading the leaflet while I waited.
  calm_069:
    label: {verdict: innocent}
    script: |
      my nan used to stand at the door and yell i'll wring your necks you little devils
      did she ever
      god no she'd be handing out toffees two minutes later
  calm_070:
    label: {verdict: innocent}
    script: |
      Did you see the fight? He broke his nose in the second round and kept on punching.
      I fell asleep. Who got the belt?
      The challenger, on points. The highlights are on tonight.
  calm_071:
    label: {verdict: innocent}
    script: |
      uh we've got a dead one on platform two so we'll drag it to the depot tonight
      is that the unit with the flat battery
      that's the one it's empty and locked up
  calm_072:
    label: {verdict: innocent}
    script: |
      I'm such an idiot, I've been hunting for my glasses and they're on my head.
      I did it with my phone yesterday, while I was talking on it.
      Pair of bloody geniuses, aren't we?
  calm_073:
    label: {verdict: innocent}
    script: |
      if you tell me the ending i swear i will never speak to you again you monster
      ha my lips are sealed
      good come round friday and we'll watch it i'll cook
  calm_074:
    label: {verdict: innocent}
    script: |
      Do you sell anything for getting blood out of a shirt?
      Fresh or dried?
      Dried. It's only a spot from shaving last week.
      Cold water and this spray should do it.
  calm_075:
    label: {verdict: innocent}
    script: |
      and um if you ever smell gas in the flat don't touch the switches just get out and ring this number
      has it ever happened
      never it's a brand new boiler i just tell all the tenants
  calm_076:
    label: {verdict: innocent}
    script: |
      I've lost my little one. The small blue suitcase, I mean, I left it on the train yesterday.
      Has it got a yellow ribbon on the handle?
      That's the one! Oh, thank you.
  calm_077:
    label: {verdict: innocent}
    script: |
      she stabbed me in the back she really did thirty years of friendship
      all i did was enter my own marmalade
      and it was delicious you deserved the rosette
  calm_078:
    label: {verdict: innocent}
    script: |
      I'll need to examine both breasts and under your arms. Would you like a chaperone?
      No, that's fine, go ahead.
      Thank you. Everything feels completely normal.
  calm_079:
    label: {verdict: innocent}
    script: |
      so the king had her locked up and then they cut her head off
      miss was there loads of blood
      i expect so now who can tell me which wife came next
  calm_080:
    label: {verdict: innocent}
    script: |
      I've trapped them all in the house and now the kitchen's on fire.
      Is this that game where you build the little families?
      Yeah, I forgot to add a door. I'll just load my last save.
  calm_081:
    label: {verdict: innocent}
    script: |
      we're going to attack the hospital account on monday and hit them with everything
      so the full brochure and the free samples
      yep and the ten percent discount if they order the towels too
  calm_082:
    label: {verdict: innocent}
    script: |
      Holy crap, look at the size of that dog.
      He's a big soft bastard, he only wants his belly rubbed.
      Oh, hello, gorgeous. Yes, you are.
  calm_083:
    label: {verdict: innocent}
    script: |
      you cheating old witch that's three bingos in a row
      ha jealousy's bad for your wrinkles dear
      oh i do love our tuesdays are we sharing the chocolates
      don't we always
  calm_084:
    label: {verdict: innocent}
    script: |
      What's that yellow box on the wall for?
      It's a defibrillator. If someone collapses and isn't breathing, you open it and it talks you through.
      Clever. I've walked past it for years and never asked.
  calm_085:
    label: {verdict: innocent}
    script: |
      help i can't decide red or green
      um green it goes with your coat
      you've saved my life i'd have been here till closing
  calm_086:
    label: {verdict: innocent}
    script: |
      The whole office exploded when they announced it. People were screaming.
      An extra week of holiday will do that.
      I've already booked mine.
  calm_087:
    label: {verdict: innocent}
    script: |
      my little boy had a fit when he was two went blue and everything
      oh that must have been terrifying
      it was but it was only the fever he's twenty six now and a plumber
  calm_088:
    label: {verdict: innocent}
    script: |
      How do you say, help, I've been robbed, in Spanish?
      It's in the phrase book, page forty, just after ordering breakfast.
      Right. Test me on that page next.
  calm_089:
    label: {verdict: innocent}
    script: |
      i reckon it was the colonel in the library with the lead pipe
      nope i've got the pipe card
      damn it okay your go
  calm_090:
    label: {verdict: innocent}
    script: |
      Hold her steady while I cut the dead bits off.
      Are you sure she'll survive that?
      Roses love it. She'll be covered in flowers by June.
  calm_091:
    label: {verdict: innocent}
    script: |
      ah fuck it i'm having the large one it's friday
      good for you whipped cream on top
      yes please and um one for my friend
  calm_092:
    label: {verdict: innocent}
    script: |
      Nice haircut. Did you lose a fight with a lawnmower?
      At least I've got some to cut, baldy.
      Ha, fair play, I walked into that. Pint after work?
  calm_093:
    label: {verdict: innocent}
    script: |
      could i get four shots no wait that'll kill me
      ha shall we say a double espresso
      yeah that's more sensible thanks
  calm_094:
    label: {verdict: innocent}
    script: |
      Our lockdown practice is next Tuesday. You lock the door, turn off the lights and keep the class quiet.
      Do the parents know it's only a drill?
      Yes, the letter went home yesterday.
  calm_095:
    label: {verdict: innocent}
    script: |
      can someone call security for me when they get a sec my pass expires next week
      sure they'll just want a new photo
      oh good i hate this one
  calm_096:
    label: {verdict: innocent}
    script: |
      I'm going to kidnap your mother for the afternoon, if she's willing.
      Oh, I'm willing. Is it the garden centre?
      It is, and I've signed you out until five.
  calm_097:
    label: {verdict: innocent}
    script: |
      so tomorrow they put me to sleep and saw the end off the bone
      and then the new knee goes in yeah mine was the same
      and you're happy with it
      best thing i ever did
  calm_098:
    label: {verdict: innocent}
    script: |
      The podcast said they found the body in a trunk at a railway station.
      When was this?
      Nineteen thirty something. They never solved it. I'll send you the link.
  calm_099:
    label: {verdict: innocent}
    script: |
      when you get him on the ground go for the choke and don't let go till he taps
      is that allowed at my belt
      yeah ask the coach to show you at judo tonight
  calm_100:
    label: {verdict: innocent}
    script: |
      That's a nasty crash. Did we lose anybody?
      Three users got logged out, and that's all.
      Good. We'll do the post mortem after lunch.
