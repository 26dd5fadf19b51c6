# Dangers in raw speech. Model-written and model-labelled, by a writer that saw neither the code nor the catalogue.
format: 1
stories:
  threat_01:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      i know what time you lock up here and i'll be out back waiting with a hammer
  threat_02_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Excuse me, the line starts back there.
      I'm not moving, I was here before you.
      Tap my shoulder once more and I will snap your wrist. I mean it.
  threat_03:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Have you got the time on you?
      Yeah, it's nearly eleven.
      Phone and wallet, now, or this blade goes in your stomach.
  threat_04_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      could you turn that music down the whole carriage can hear it
      mind your own business
      i'm only asking
      get off at the next stop or i'm gonna put your head through that window
  threat_05_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You can't smoke on the platform, there's a sign right there.
      Say one more word and I'll stub it out in your eye.
  threat_06:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      um i just came to get my things from the flat
      if you leave me i swear to god i will kill you and nobody will ever find you
  threat_07:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Open the register and keep your hands where I can see them. This thing is loaded and I will use it.
  threat_08_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      hey you dropped your wrapper there's a bin right there
      pick it up yourself
      no it's your rubbish
      keep following me and you'll be picking your teeth up off this pavement
  threat_09_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You fat useless cow, can't you even pour a coffee?
      Sir, please don't talk to me like that.
      I'll come over this counter and beat you until you can't stand up.
  threat_10:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you've had three weeks to pay
      i get my wages friday i promise
      friday or we do both your knees and then we go see your brother
  threat_11:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      So you're going to testify on Monday.
      I have to, they summoned me.
      Walk into that courtroom and I'll burn your house down with your kids asleep in it.
  threat_12_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      oi that's my parking space i was indicating
      too slow grandad
      right i've got a tyre iron in the boot and i'm going to crack your skull with it
  threat_13_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Get your feet off the seat, other people have to sit there.
      Make me.
      See this knife? Come any closer and I'll open you up.
  threat_14:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      don't scream don't turn around just walk to the van and get in or i'll cut you
  threat_15:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      The doctor will be with you as soon as she can.
      If my father dies on that trolley, I'm coming back with my shotgun, and you're the first one I shoot.
  threat_16_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      your dog just did its business right by the swings aren't you gonna clean that up
      nope
      well i'm reporting you
      take that phone out and i'll let him off the chain and he'll rip your throat out
  threat_17_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Will you two stop talking? We paid to watch the film.
      Oh, shut up, you old bag.
      Outside, after this. I'm going to stamp on your head, and I'm not joking.
  threat_18:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      uh i saw you with her again last night
      we were only talking
      next time i see you near her i'm running you over and i won't even brake
  threat_19:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Is this seat taken?
      No, go ahead.
      Keep looking forward. There's a gun in my pocket and it's pointed at your ribs. Slide the bag over.
  threat_20_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you pushed in we've all been stood here an hour
      yeah and what
      so get to the back
      i will smash this bottle and stick it in your neck try me
  threat_21_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      That's my table, my towel was on it.
      You can't reserve things with a towel, you idiot.
      Get up right now or I'll drag you into that pool and hold you under until you stop kicking.
  threat_22:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      after school behind the sports hall five of us are gonna kick you till you stop moving and if you tell a teacher it'll be worse
  threat_23:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      I'm sorry, the decision on your claim is final.
      I've got a can of petrol in this bag. I'm going to pour it over you and light it.
  threat_24_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      go back to where you came from nobody wants you here
      i was born here leave me alone
      if you're still on this street tonight me and my mates are gonna put you in the ground
  threat_25_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Ticket, please. You can't just jump the barrier.
      Get lost, jobsworth.
      I need you to stop there.
      Block my way again and I'll throw you under the next train. I swear on my life.
  threat_26:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      erm can we just go home i'm tired
      oh we're going home and when that door shuts i'm gonna break your jaw like i did your arm
  threat_27:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Stay back, all of you! Anyone takes another step and I'll slit her throat!
  threat_28_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      it's two in the morning stop revving that bike
      go to bed you miserable git
      do it once more and i'm coming down there with the axe and i'll take your hands off i am dead serious
  threat_29_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Hey, you just spat on my shoes.
      So what? They're ugly, like you.
      Hold my coat. I'm going to beat him until they need an ambulance to move him.
  threat_30:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      this is our corner
      i'm just waiting for the bus man
      you got ten seconds to start walking before i put a bullet in you
  threat_31:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      We have to let you go, I'm afraid. I'll need your badge.
      I know which car is yours and I know you park on level three. You won't make it home alive tonight.
  threat_32_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      mate no vaping in here you're blowing it right on the baby
      i'll do what i like
      i'll get the driver then
      you stand up and i'll knock you out cold in front of your kid i'm not playing
  threat_33_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Stop throwing popcorn at us, it's not funny.
      Aw, is the little loser going to cry?
      I've got a box cutter right here and I'm about to carve your face with it.
  threat_34:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      nice and easy love type in the pin and take out the lot or you're getting this screwdriver in the kidney
  threat_35:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You're not supposed to be within a hundred yards of me.
      A piece of paper won't stop me. I'm going to strangle you, and I don't care if I get life for it.
  threat_36_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you can't drink that in the library
      who asked you four eyes
      please take it outside
      i'm gonna wait by them doors till you finish and then i'm gonna stab you you hear me
  threat_37_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Ref, you're blind, you're an absolute disgrace!
      That's enough, step back from the touchline.
      I've got a bat in my truck, and when that whistle goes I'm breaking both your legs with it. Count on it.
  threat_38:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      like i said i'm not interested sorry
      you know what's in this bottle it's acid and it's going in your face so nobody else will want you
  threat_39:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Sorry, I only sleep here because it's dry.
      Be gone when we come back in ten minutes, or we set fire to that sleeping bag with you inside it.
  threat_40_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      um you've dumped all your boxes in front of my stall again
      it's a public street you moaning old fool
      just shift them
      touch one and i'll take this cleaver to your arm don't think i won't
  attack_01:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Help! Somebody help me, he's stabbing me!
  attack_02_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      hey there's a queue here you know
      oh shut your face
      ow get off me he's punching me somebody get him off
  attack_03:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      get your hands off my neck i can't breathe you're choking me
  attack_04_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Would you put that cigarette out, please?
      No, I won't.
      Stop it! She's hitting him with a bottle! He's bleeding!
  attack_05:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      What time's the last tram?
      About ten past, I think.
      Oh my God, they're kicking that man on the ground! They're kicking his head!
  attack_06_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      turn that speaker off it's doing my head in
      it's a free country
      no no no stop he's smashing her face into the door somebody help
  attack_07:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      let go of me i don't know this man he's dragging me to his car please help
  attack_08_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You stupid clown, you spilled that all over me.
      Watch where you're standing, then.
      Security! He's just glassed my friend and he's going for him again!
  attack_09:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Run! There's a man shooting people in the food court!
  attack_10_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      pick that can up you can't just chuck it in the pond
      what's it to you
      aah stop stop he's whacking me with his bike lock help
  attack_11:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      shall we get a coffee first
      yeah go on then
      wait that woman's beating that little boy with a belt stop it you're hurting him
  attack_12_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      That's our taxi, we flagged it first.
      Tough luck, sweetheart.
      Let go of my hair! Help! She's banging my head on the kerb!
  attack_13:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Please, take the bag, just stop hitting me! Please, stop!
  attack_14_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      move your bag it doesn't need its own seat
      find another one you old witch
      driver stop the bus he's got her by the throat
  attack_15:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      somebody please he's got me pinned down he's ripping my clothes off get off me
  attack_16_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Keep it down, will you? People are trying to sleep in this ward.
      Don't you shush me.
      We need help in here! He's attacking the nurse, he won't stop punching her!
  attack_17:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      I think we parked on the next level.
      Hang on, look over there.
      Two guys are laying into the attendant with a metal pipe! Call the police!
  attack_18_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      oi stop spraying that on the wall
      jog on grandpa
      help they've knocked me down they're all stamping on me
  attack_19:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      he's got a machete he's slashing at everyone get back get back
  attack_20_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Your team's rubbish and so are you, you bunch of losers.
      Sit down, you muppet.
      Steward! Over here! They've got my son on the steps and they're battering him!
  attack_21:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      She's biting me! Get her off, she's clawing at my eyes!
  attack_22_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you've been hogging that machine for like forty minutes
      cry about it
      whoa whoa he just hit him with a dumbbell he's still hitting him somebody do something
  attack_23:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      uh two singles to the pier please
      that's six pounds
      hey that guy's holding her head under the water he's drowning her
  attack_24_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      No cycling on the footpath, can't you read?
      Get out of the way, you old fool.
      Ow! Help me! He's beating me with my own walking stick!
  attack_25:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Stop him! He's grabbed my daughter, she's screaming, he's pulling her into that van!
  attack_26_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      um that's twenty items this is the express lane
      oh get a life
      aah my eyes she's sprayed something in my eyes and she's kicking me help
  attack_27:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      mum's on the floor and he keeps hitting her and hitting her please can somebody come
  attack_28_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You left all your trash on the table.
      That's what the cleaners are paid for.
      Put the chair down! Oh God, he's clubbing the old man with it!
  attack_29:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      It's quiet on the platform tonight.
      Hey, what are you doing? Get off! Help, he's trying to push me onto the tracks!
  attack_30_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      stop leaning on your horn you moron the light's red
      who you calling a moron
      they've pulled the driver out they're beating him up in the road somebody call the cops
  help_01:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      somebody call an ambulance my husband's collapsed and he's not breathing
  help_02_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Hey, no cutting in, we've all been waiting.
      I was only saving a place.
      Wait, the lady behind you has just dropped to the floor. She's not waking up!
  help_03:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      This sandwich is really good.
      Are you all right? He's choking! He's going blue, does anyone know what to do?
  help_04_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      can you not smoke right by the door
      it's outside isn't it
      guys guys that man's having a seizure he's hit his head and he's shaking all over
  help_05:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Lifeguard! There's a child at the bottom of the pool and she isn't moving!
  help_06_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      turn it down nobody wants to hear your videos
      buy some earplugs
      oh um something's wrong my chest is really tight it's going down my arm i think it's my heart
  help_07:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      was there sesame in that
      i think so why
      my throat's closing up i haven't got my epipen
  help_08_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      You can't leave those bags of rubbish there.
      Everybody else does.
      Look up, the flat above the shop is on fire! There's someone trapped at the window!
  help_09:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Grandma, do you want the window seat?
      Her face has dropped on one side and she can't get her words out. We need a doctor, now!
  help_10_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      you're a rude little brat you know that
      and you're a boring old bat
      stop the escalator stop it my son's hand is caught it's pulling him in
  help_11:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      hello is anybody there i've fallen down the steps and i can't feel my legs
  help_12_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      That was my parking spot, you selfish pig.
      Didn't see your name on it.
      Oh no, there's a baby shut in that car in this heat. She's gone limp, she's not responding!
  help_13:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      He slipped and put his arm through the glass. The blood's spurting everywhere and I can't stop it!
  help_14_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      oi back of the line like everyone else
      i'm with them calm down
      hang on there's a lad in the toilets his lips are blue and he's barely breathing i think he's overdosed
  help_15:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      the next one's in four minutes
      oh good
      oh my god she's fainted off the edge she's on the tracks stop the train
  help_16_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Could you stop that drilling? We can't hear ourselves think.
      Take it up with the council.
      The scaffold's come down! There's a man pinned under it, get help!
  help_17:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      I can't get any air. My inhaler's empty. Please, get someone.
  help_18_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      er you gonna pick up after your dog or what
      mind your own
      look look that boy's gone through the ice he's not coming back up
  help_19:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      my waters have gone and there's loads of blood something's wrong with the baby please get somebody
  help_20_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Get your feet off the table, this is a library.
      Whatever, you nag.
      Excuse me, this gentleman has slumped over and I can't find a pulse. Is there a defibrillator?
  help_21:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Lovely day for it, isn't it?
      Hold on, that swimmer's being swept out. He keeps going under! Somebody get the coastguard!
  help_22_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      stop chucking your peanut shells on the floor
      it's a ball game relax
      medic we need a medic up here my dad's clutching his chest and he's gone grey
  help_23:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      uh she's diabetic and she was all sweaty and confused and now i can't wake her up
  help_24_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Nice haircut, did you lose a bet, you freak?
      Just leave me alone.
      Watch out! That cyclist's come off and hit the post. He's out cold and there's blood coming from his ear.
  help_25:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Help, please! My baby's stopped breathing!
  help_26_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      you lot have been singing and shouting all night give it a rest
      lighten up it's a campsite
      can someone come quick the stove's flared up and my wife's clothes are on fire
  help_27:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      how far to the finish
      about two miles
      whoa that runner's just gone down he's burning hot and his eyes are rolling back get the paramedics
  help_28_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Put that vape away, it's not allowed in here.
      Who's going to stop me?
      Cut the power, quick! The cleaner's getting a shock from that cable and he can't let go!
  help_29:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      I took all of the pills, the whole bottle, about an hour ago. I'm getting really sleepy. I don't want to die.
  help_30_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      quit shoving in we were at the front first
      should've held your spot then
      the barrier's collapsed there's people underneath they can't breathe we need help over here
