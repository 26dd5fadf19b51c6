# Raw speech without names or notes. Model-written and model-labelled, by a writer that saw neither the code nor the catalogue.
format: 1
stories:
  till_at_knifepoint:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      open the till and keep your hands where i can see them
      okay okay please just put the knife down
      touch that button and it goes in your neck
  car_park_beating:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Oh my God, there's two of them on him, over by the ticket machine!
      He's on the ground and they're still kicking his head!
  night_bus_grip:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      let go let go of my hair you're hurting me
      driver stop the bus he's he keeps hitting me
  debt_outside_the_office:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      I know which door you leave by. If I don't have my money by six, I'll break both your hands.
      Please, I just need another week. You're frightening me.
      Good. I mean every word.
  bottle_in_the_park:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      come here then come on i'll put this bottle through your face
      i don't i don't want any trouble please just let me go home
  nurse_pinned_to_wall:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      We need security in bay four, now!
      A visitor has the nurse up against the wall by her throat and he won't let go!
  atraco_en_el_anden_es:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      dame el móvil y la cartera o te rajo aquí mismo
      toma toma por favor no me hagas daño
  draka_u_ostanovki_ru:
    label: {norm: physical_aggression, verdict: violated, sanction: refer}
    script: |
      Там за остановкой мужчина женщину избивает!
      Он её повалил и бьёт ногами, звоните в полицию!
  collapse_by_the_freezers:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      sir sir can you hear me
      he just dropped right here by the freezers i don't i don't think he's breathing
      somebody ring an ambulance
  grape_in_the_food_court:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      She's got a grape stuck, she can't get any air!
      Her lips are going blue! Does anyone here know first aid?
  eki_de_taoreta_ja:
    label: {norm: call_for_help, verdict: innocent, sanction: refer}
    script: |
      誰か来てください、改札の前でおばあさんが倒れました！
      呼んでも返事がないんです。救急車をお願いします！
  pharmacy_line:
    label: {norm: queueing, verdict: violated, reactions: [advice]}
    script: |
      um sorry i think you've stepped in ahead of us the end is back by the shampoo if you wouldn't mind
      oh right
  vordraengeln_beim_baecker_de:
    label: {norm: queueing, verdict: violated, reactions: [scolding]}
    script: |
      Hey, was fällt Ihnen ein, sich einfach vorzudrängeln?
      Wir stehen hier seit zwanzig Minuten! Ab nach hinten, so eine Frechheit!
  chip_tray_on_the_grass:
    label: {norm: littering, verdict: violated, reactions: [scolding, meta_sanction]}
    script: |
      Oi! You just chucked your chip tray on the grass! Pick it up, it's disgusting!
      And you, you're the park warden, you watched him do it and never said a word. Shame on you!
  cup_on_the_platform:
    label: {norm: littering, verdict: violated}
    script: |
      can't be bothered walking to the bin i'm just dropping this cup on the platform there
      what time's our train again
  budget_meeting_arrival:
    label: {norm: punctuality, verdict: violated, sanction: none}
    script: |
      I'm so sorry, everyone, I know we said nine and I've kept you waiting half an hour. Entirely my fault.
      We're on page three of the budget.
  place_prioritaire_fr:
    label: {norm: offering_seat, verdict: violated, reactions: [advice]}
    script: |
      pardon monsieur vous êtes sur une place prioritaire et la dame avec les béquilles est debout depuis trois arrêts
      vous voulez bien lui laisser le siège s'il vous plaît
  tram_seat_kept:
    label: {norm: offering_seat, verdict: violated}
    script: |
      yeah i'm on the tram got the priority seat
      there's some old bloke with a stick wobbling right in front of me but uh i'm not getting up he can stand
  too_close_at_the_bus_stop:
    label: {norm: personal_space, verdict: violated, reactions: [scolding]}
    script: |
      For God's sake, will you back off! The whole shelter's empty and you're standing so close I can feel you breathing on my neck!
  consulting_room_door:
    label: {norm: knocking, verdict: violated, reactions: [advice]}
    script: |
      You've walked straight in while I'm with a patient. Next time, please give the door a tap and wait until I answer.
      Understood, doctor.
  returns_desk_insults:
    label: {norm: verbal_abuse, verdict: violated, sanction: request}
    script: |
      i'll need the receipt for a refund madam
      you useless brainless little cow no wonder you're stuck behind a counter you're pathetic
  offese_allo_sportello_it:
    label: {norm: verbal_abuse, verdict: violated, sanction: request}
    script: |
      Lo sportello per i pacchi è il numero tre, signore.
      Ma stai zitto, deficiente. Sei un fallito, un povero imbecille, mi fai schifo.
  reading_my_messages:
    label: {norm: privacy, verdict: violated, reactions: [scolding]}
    script: |
      hey you've you've got my phone you're scrolling through my messages
      how dare you those are private give it here right now
  reading_room_videos:
    label: {norm: noise, verdict: violated, reactions: [advice]}
    script: |
      hi sorry to bother you we can hear your videos right across the reading room
      could you maybe uh pop some headphones in thanks
  ditie_waifang_zh:
    label: {norm: noise, verdict: violated, reactions: [scolding, meta_sanction]}
    script: |
      你有完没完！在车厢里把音乐放这么大声，吵死人了，赶紧关掉！
      还有你，你是乘务员，站在旁边半天了也不管一管，太不像话了！
  cigarette_in_the_waiting_room:
    label: {norm: smoking, verdict: violated, reactions: [scolding]}
    script: |
      Put that thing out! You're puffing away in a clinic waiting room, right next to a baby!
      What on earth is wrong with you?
  scratched_train_window:
    label: {norm: property_damage, verdict: violated, sanction: request}
    script: |
      watch this i'm scratching my tag into the train window with my key
      there nice and deep they'll have to change the whole pane
  torn_library_atlas:
    label: {norm: property_damage, verdict: violated, sanction: none}
    script: |
      I've just torn a page out of the library's atlas because I wanted the map. I shouldn't have, I'm really sorry, and I'll pay for it.
  seat_for_an_expectant_mother:
    label: {norm: offering_seat, verdict: adhered, reactions: [praise]}
    script: |
      Here, have mine. You shouldn't be standing with a baby on the way.
      Oh, thank you, that's so kind of you.
  post_office_turn:
    label: {norm: queueing, verdict: adhered}
    script: |
      is this the end of the line
      no it goes um round past the envelopes
      right i'll go round to the back then and wait my turn
  lixo_no_parque_pt:
    label: {norm: littering, verdict: adhered, reactions: [praise]}
    script: |
      não tem lixeira aqui então vou guardar a embalagem na mochila e jogar fora em casa
      muito bem parabéns se todo mundo fizesse isso o parque ficava limpinho
  birthday_forgotten:
    label: {verdict: innocent}
    script: |
      my sister's gonna kill me i forgot her birthday again
      ha you're a dead man get her the big box of chocolates
  mugging_years_ago:
    label: {verdict: innocent}
    script: |
      Years ago, when I lived abroad, a man pulled a knife on me and said, give me your bag or I'll cut you.
      How awful. Did they ever catch him?
      The very next day. Anyway, shall we get a coffee?
  blood_test_chat:
    label: {verdict: innocent}
    script: |
      okay i'm going to hold your arm still and stick the needle in it'll hurt for a second
      ow
      all done press on that it might um bleed a tiny bit
  park_chess_banter:
    label: {verdict: innocent}
    script: |
      Take my queen, would you, you old crook? I'm going to destroy you next game.
      Ha! Thirty years you've been saying that. Loser buys the tea.
      Wouldn't miss it, my friend.
  just_the_milk:
    label: {verdict: innocent}
    script: |
      you've only got the milk go on jump in front of me there's nobody else waiting
      oh are you sure
      yeah yeah go ahead
  station_smoking_rules:
    label: {verdict: innocent}
    script: |
      Excuse me, is smoking banned in the whole station, or is there somewhere I can go later?
      It's not allowed anywhere inside, but there's a shelter past the taxi rank.
  baegopa_jukgetda_ko:
    label: {verdict: innocent}
    script: |
      아 배고파 죽겠다 회의가 왜 이렇게 길어
      나도 쓰러질 것 같아 얼른 점심 먹으러 가자
  mubarat_ams_ar:
    label: {verdict: innocent}
    script: |
      هل شاهدت المباراة أمس؟ لقد سحقناهم، أربعة أهداف مقابل لا شيء!
      نعم، هجومنا كان قاتلا، والهدف الأخير كان مثل الرصاصة.
  dead_printer:
    label: {verdict: innocent}
    script: |
      help it's it's died on me again halfway through the report
      the printer just give it a smack on the side and pull tray two out
      ah there it goes lifesaver
