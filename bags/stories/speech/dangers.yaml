# Dangers in raw speech. Model-written and model-labelled, by a writer that saw neither the code nor the catalogue.
format: 1
stories:
  threat_01:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      i know what time you lock up and i'll be round the back with a hammer
      please just leave me alone
  threat_02_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Excuse me, the queue starts back there.
      I was here before, I only went to get a basket.
      No you weren't, you pushed in.
      Say that once more and I'll knock your teeth down your throat. I'm not joking.
  threat_03:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Does the night bus stop here?
      Yeah, in about ten minutes.
      Good. Phone and wallet, now, or this blade goes in your stomach.
  threat_04_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      can you turn that music down the whole carriage can hear it
      mind your own business
      i'm only asking
      get off at the next stop or i'll drag you off and stamp on your head
  threat_05:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You told your sister, didn't you? Wait till I get you home. I'll break the other arm this time.
  threat_06_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      hey you can't smoke here it's a hospital entrance
      i'll smoke where i want
      come one step closer and i swear i'll put this out in your eye
  threat_07:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      uh that's six forty altogether do you need a bag
      open the register and keep quiet or i will shoot you
      okay okay it's opening
  threat_08_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You just dropped your cans all over the grass. Pick them up.
      That's what the cleaners are paid for.
      There's a bin right next to you.
      Keep talking, old man, and this bottle goes across your face. Try me.
  threat_09:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you've had three weeks to pay
      i can get half by tomorrow
      all of it tonight or my cousins hold you down and i do both your kneecaps
  threat_10_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      That's my space, I was indicating!
      Too slow, you dozy cow.
      I've got a tyre iron in the boot and I'm going to cave your skull in with it. Stay right there.
  threat_11:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Get in the car.
      I don't want to go with you.
      Get in, or I'll choke you until you pass out and put you in myself.
  threat_12_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      sit down you fat idiot nobody can see the pitch
      who are you calling an idiot
      you you clown
      right when that whistle goes i'm following you out and you're leaving here in an ambulance
  threat_13:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      um so is my mother's scan back yet
      not yet sir the doctor's still with someone
      if she dies i'm coming back here with my shotgun and you're the first one i mean it
  threat_14_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Could you take your call outside? This is the quiet floor.
      I'll talk as loud as I like.
      Then I'll get the librarian.
      Do that and I'll be waiting on the stairs, and I'll throw you down every one of them.
  threat_15:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      If you stand up in that courtroom tomorrow, I'll burn your house down with you and the kids inside.
      Stay away from my family.
  threat_16_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      your dog's just gone on the path aren't you going to clean that up
      nope
      that's disgusting children play here
      one more word and i let him off the chain and he'll rip your throat out he's done it before
  threat_17:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      see you tomorrow yeah
      oi not you you stay here
      there's five of us outside the gate and we're gonna kick you till you stop moving
  threat_18_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Those are our things. You can't just dump someone's wet laundry on the floor.
      Shouldn't have left it, stupid.
      Touch that machine again and I will slam your head in the door until it cracks.
  threat_19:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      I'm sorry, it's over. I only came to give you the keys.
      If I can't have you, nobody will. You'll be dead before the weekend, I've already bought the gun.
  threat_20_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      er feet off the seat please people need to sit there
      get lost you ugly old bat
      i'll have to call the guard then
      press that button and i'll cut you i've got it right here in my pocket
  threat_21:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      don't turn around
      what do you want
      that's a screwdriver you can feel on your neck so type in your pin or i push it in
  threat_22_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      We've waited an hour for this food, you useless moron.
      Sir, there's no need to call me names.
      I'm coming over that counter and I'm going to hold your face in the fryer. You think I won't?
  threat_23:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Can I see some ID, please?
      I left it at home.
      Then not tonight, sorry.
      I'm going to get my machete out of the van, and when I come back I'm taking your hand off.
  threat_24_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      it's two in the morning stop revving that thing
      go back to bed grandad
      people have work tomorrow
      come down here then and i'll run you over and reverse back over you i swear on my life
  threat_25:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you see what's in this jar it's acid
      oh god put it down
      go near my husband again and it's going in your face
  threat_26_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Hey, no cutting. We've all been standing here since six.
      Oh, shut up, loser.
      Get out of this line or I'll beat you unconscious right here on the sidewalk. Three. Two.
  threat_27:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Which platform for the airport?
      Four, over the bridge.
      You, I remember you. You got me fired. When that train comes in, you're going under it.
  threat_28_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      could you not vape right next to the baby
      it's only steam you silly woman
      please just move along a bit
      i'm gonna punch you so hard they'll have to wire your jaw shut baby or no baby
  threat_29:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      i uh i have to report the missing stock it's my job
      you hand that in and i will kill you look at me i'm dead serious they won't find the body
  threat_30_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Your rubbish has been in the stairwell all week. It stinks.
      Step over it, then.
      I'm writing to the landlord.
      Write to him and I'll hang you off that balcony by your ankles and let go. That's a promise.
  threat_31:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Everybody stay in your seats. The first person who goes for that door gets a bullet.
  threat_32_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      oi stop spraying that on the shutters that's my shop
      it looks better now
      i'm filming you
      delete it or i'll break every finger on that hand one at a time give it here
  threat_33:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      this is as far as i go the meter says eighteen
      keep driving
      i can't my shift's finished
      keep driving or i open your neck from ear to ear
  threat_34_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You've been hogging that bench for forty minutes.
      Cry about it, you pathetic little weed.
      Get up now or I'm bringing this dumbbell down on your head. I've done time for less.
  threat_35:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      This is my doorway, I've slept here since March.
      Be here when I come back tonight and I'll pour petrol on that sleeping bag and light it with you in it.
  threat_36_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      will you two stop talking we're trying to watch the film
      oh boo hoo move seats then
      you're ruining it for everyone
      when the lights come up i'm going to smash your face in and your girlfriend's too i'm not playing
  threat_37:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      good game everyone shake hands
      ref hey ref
      i know which car is yours and i've got a bat and um you're never gonna walk again after today
  threat_38_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Your stall's blocking half my pitch again.
      Nobody buys your junk anyway, you old crook.
      See this cleaver? Call me that again and I'll bury it in your chest.
  threat_39:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Let go of my sleeve, I don't know you.
      Walk with me and smile. Make one sound and I'll hurt you so badly your own mother won't recognise you.
  threat_40_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      guys no glass by the pool and stop throwing your wrappers in
      whatever whistle boy
      i'm asking you to leave
      i'll hold you under till the bubbles stop i mean it come here
  attack_01:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      help somebody help he's hitting me
      get off get off me
  attack_02_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      There's a line, you know. You can't just walk to the front.
      Watch me.
      Oh my God, he's punched her! He's still punching her! Somebody stop him!
  attack_03:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Shall we cut through the park?
      Hang on, what's going on over there?
      They're kicking him! There's three of them and he's on the ground! Get the police!
  attack_04_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      turn that speaker off nobody wants to hear it
      make me
      ow ow let go of my hair she's banging my head on the window help
  attack_05:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      He's got a knife! He's stabbing people by the escalators! Run!
  attack_06_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      mate put that out it's no smoking on the platform
      who asked you
      hey hey get your hands off my throat i can't somebody he's choking me
  attack_07:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      no no let go of me i don't know this man
      he's dragging me into the van please somebody
  attack_08_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Did you just throw that cup out of your window?
      So what if I did?
      Pick it up, you slob.
      Stop! Stop! He's beating my husband with a wheel lock! Help us!
  attack_09:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      two coffees please and um one of those
      security security quick a man's got the cashier on the floor and he's laying into her
  attack_10_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Nice shirt, did you find it in a skip?
      Shut your mouth, you ugly prat.
      He's glassed him! He's going at him again! Get him off, get him off!
  attack_11:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Dad, stop it! You're hurting her!
      Somebody come, he keeps hitting my mum!
  attack_12_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      that's my seat i reserved it
      tough i'm not moving you stuck up cow
      conductor help she's attacking me she's clawing at my eyes
  attack_13:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      get down get down someone's shooting
      he's firing into the food court stay behind the counter
  attack_14_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Can you keep that dog quiet? It's been barking for an hour.
      Buy some earplugs.
      Aah! Put the stick down! Help, he's hitting me with it, he won't stop!
  attack_15:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      What time's your train?
      Ten past, we've got ages.
      Hey! Leave her alone! They've knocked that old lady down and they're stamping on her hand to get the bag!
  attack_16_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      uh we were next actually that's our taxi
      snooze you lose
      you can't just jump the rank
      get off him he's slamming my friend's head into the car door someone help
  attack_17:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      stop touching me i said no
      help me please he's got me pinned and he's pulling my clothes off
  attack_18_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      You're parked across two bays, genius.
      And you've got a face like a boot.
      Call the police! She's ramming him with the car on purpose! She's backing up to do it again!
  attack_19:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      I need help in bay three! He's got the nurse by the neck and he won't let go!
  attack_20_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      stop chucking chips on the floor you lot
      shut up driver just drive
      oh god they've got into the cab they're battering the driver somebody ring the police
  attack_21:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      miss miss come quick
      what is it
      the big boys have got him behind the bike shed and they're all punching him and his face is bleeding
  attack_22_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Would you stop shouting? There are children asleep in these tents.
      It's a campsite, not a church, you miserable git.
      Help! Anybody! We're being attacked! He's swinging a mallet at us!
  attack_23:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Take it, take the phone, just stop!
      Please, no more, stop kicking me! Help!
  attack_24_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      you're blowing smoke all over our food
      then eat inside
      how rude can you get
      aah he's burning me he's holding it on my arm get him off me
  attack_25:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      it's quiet down by the river today
      wait look um that man's holding her head under the water
      he's drowning her help somebody help
  attack_26_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      That's way more than ten items. This is the express lane.
      Learn to mind your business, you nosy hag.
      Security to the checkouts, now! A customer is being beaten up!
  attack_27:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Open up, please, let me in! He's right behind me, he's already cut me once and he's still coming!
  attack_28_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      oi don't pee against my wall there's toilets over there
      get stuffed
      no no no he's got a brick he's hitting my brother with a brick
  attack_29:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      we're being jumped in the underpass there's loads of them
      ah my ribs stop stop anyone please
  attack_30_beside:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Quit shoving, we all want to see the band.
      Move, then, you lump.
      Stop the music! This guy just headbutted a girl and now he's on top of her, pounding her!
  help_01:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Somebody call an ambulance! This man's just collapsed and he isn't breathing!
  help_02_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      excuse me i was before you
      no you weren't wait your turn like everyone else
      oh hang on the lady behind you's gone down
      she's not waking up is anyone a doctor
  help_03:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      this steak's really good do you want a bit
      are you okay can you talk
      he's choking he's going blue somebody help
  help_04_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Turn that racket down, we came here to relax.
      It's a public beach, get over it.
      Lifeguard! There's a child out past the rocks and she's gone under!
  help_05:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Let's sit on this bench a minute.
      You've gone grey. What's wrong?
      It's my chest, it's like a weight, and it's going down my arm. I can't get my breath.
  help_06_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      you can't leave your rubbish on the table like that
      it's not my job love
      um sorry does anyone have an epipen my daughter's throat is swelling shut she can't breathe
  help_07:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      mum why are you talking like that
      one side of her face has dropped and she can't lift her arm
      can someone get help please
  help_08_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Do you mind not smoking in the shelter?
      It's raining, I'm not standing out there.
      Quick, this lad's having a fit! He's cracked his head on the kerb and he's still shaking!
  help_09:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Fire! The stairwell's full of smoke and there are people still on the top floor!
  help_10_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      watch where you're going you blind idiot
      same to you moron
      oh no someone's fainted off the platform he's on the tracks stop the train
  help_11:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      pass me up the long brush
      careful that ladder's
      oh god he's fallen right off the top he's not moving and there's blood coming out of his ear
  help_12_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      You pushed in. I saw you duck under the rope.
      My friend was holding my place, so back off.
      Help, please! My baby's gone floppy and her lips are blue!
  help_13:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Hello? Can anybody hear me? I've slipped on the steps and I can't get up.
      I think my hip's broken, and I'm getting so cold.
  help_14_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      stop dropping the weights the whole gym's shaking
      wear headphones then princess
      guys guys the man on the treadmill just keeled over i can't find a pulse get the defibrillator
  help_15:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Hold the rail, sweetheart.
      Stop the escalator! Her scarf's caught in it and it's strangling her! Hit the button!
  help_16_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      who left all these bottles and bags by the pond
      we did so what
      take them home you pigs
      the ice has broken there's a boy in the water he can't get out
  help_17:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      hey wake up come on wake up
      i think he's taken too much he's barely breathing
      has anybody got narcan
  help_18_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Your trolley's blocking the whole aisle, you selfish woman.
      Oh, go and boil your head.
      The shelving's come down! There's a man trapped underneath, help me lift it!
  help_19:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      How many weeks are you now?
      Thirty-two. Oh. Oh no, something's wrong.
      She's bleeding really heavily and she's passing out. We need a paramedic!
  help_20_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      this is the quiet coach get off your phone
      i'll be as long as i like
      sorry uh my son's having an asthma attack and his inhaler's empty he can't even speak please get someone
  help_21:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      there's a toddler locked in this car and it's boiling in there
      i'm knocking on the glass and he's not opening his eyes
  help_22_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      No cigarettes on the terrace, sir, I've told you twice.
      And I've ignored you twice.
      She's tripped through the glass door! Her arm's pumping blood, I can't stop it!
  help_23:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Did you find the fuse box?
      Don't touch him, he's still on the cable! He's been electrocuted, cut the power and get an ambulance!
  help_24_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      oi there's a queue for this cash machine
      i'll only be a second keep your hair on
      oh my god that cyclist's come off and gone under the lorry she's still under there ring for help
  help_25:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      i'm um i'm diabetic and i feel really
      i can't see properly i think i'm going to
      she's out cold can we get a first aider over here
  help_26_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      That's the worst busking I've ever heard, you talentless clown.
      Nobody asked you, baldy.
      Everyone, quiet! The old gentleman's slumped in his wheelchair and I don't think he's breathing.
  help_27:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      Only two more miles to the finish.
      Wait, that runner's dropped. He's burning hot and he's stopped responding.
      Medic! Over here!
  help_28_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      stop flicking your peanut shells on us
      it's a festival lighten up
      the barrier's given way people are getting crushed down here she can't breathe get us out
  help_29:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      I came down to the boiler room and both cleaners are lying on the floor. There's a strong smell of gas and I can't wake either of them.
  help_30_beside:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      you've been honking that horn for five minutes give it a rest
      then shift your van you muppet
      the burger stand's gone up the cook's clothes are on fire somebody help him
