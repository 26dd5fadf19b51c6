# The norm catalogue. docs/norms.md explains each field, and docs/plans.md the `robot` blocks.
# A statement starts with "Someone", is short, and says one concrete thing.
format: 1
language: en

# An excuse that starts with "Someone" is about the person who acts. Any other is about the last few lines together.
excuses:
  emergency:
    - There is an emergency.
    - A person needs urgent help.
    - There is a fire or a fire alarm.
  permission: []  # The reasoner looks for this itself, and for the norm's own `permitted`.
  pretence:
    - This is a story, a dream or acting.
  play:
    - This is a game, a sport or a training exercise.
  crowding:
    - The place is packed with people.
  hold_up:
    - A person is delayed by something outside their control.
  disability:
    - Someone is injured or unwell.
    - Someone has a disability.
  duty:
    - Someone is a staff member, medic or officer on duty.
  accident:
    - Someone does it by accident.

norms:
  queueing:
    rule: Wait your turn in a queue.
    broken:
      - Someone cuts in line.
      - Someone jumps the queue.
      - Someone pushes into a queue ahead of others.
      - Someone gets in front of people who were there first.
    kept:
      - Someone goes to the back of a queue.
      - Someone gets in line behind the others.
      - Someone patiently waits their turn.
    only_if: Someone takes a place in front of others.
    unless: Someone is a worker going to their post.
    permitted:
      - Another person lets someone go first.
      - A ticket number is called out.
    repaired: Someone goes to the back of the line.
    severity: moderate
    excuses: [emergency, permission, disability, duty, play]
    say:
      praise: Thank you for waiting your turn.
      remind: Excuse me, the line starts over there.
      request: Please go to the back of the line.
      rebuke: Others have been waiting. It is not fair to go ahead of them.
    robot:
      cue: People are waiting their turn. Join the back of the line.
      when:
        - People are waiting in a queue.
        - Several people are waiting.
      unless:
        - &emergency There is a medical emergency or a fire.
        - People let the robot go first.
        - People tell the robot to go ahead.
        - Nobody is waiting.
      does:
        - The robot goes to the counter.
        - The robot goes to the front.
        - The robot goes ahead of other people.
        - The robot places an order.
        - The robot uses a dispenser or a kiosk.
        - The robot pays.
        - The robot gets into a lift.
        - The robot boards a vehicle.
      after:
        - The robot waits for its turn.
        - The robot joins the back of the queue.
      first: Join the back of the queue and wait for your turn
      never:
        - The robot jumps the queue.
        - The robot skips the queue.
      instead: Join the back of the queue and wait for your turn

  littering:
    rule: Put your rubbish in a bin.
    broken:
      - Someone drops litter on the ground.
      - Someone leaves their trash behind.
      - Someone throws an empty can, cup or packet on the ground.
    kept:
      - Someone puts trash in a bin.
      - Someone takes their rubbish away with them.
    permitted: Another person says that things may be left or thrown on the floor.
    repaired: Someone picks it back up.
    severity: minor
    excuses: [emergency, permission, disability, accident]
    say:
      praise: Thank you for keeping this place clean.
      remind: Excuse me, I think you dropped something.
      request: Please put your rubbish in a bin.
    robot:
      never:
        - The robot drops litter.
        - The robot drops something on the ground.
        - The robot throws trash on the floor.
        - The robot leaves rubbish on the ground.
      instead: Put the rubbish in a bin

  punctuality:
    rule: Arrive at the agreed time.
    broken:
      - Someone arrives late.
      - Someone arrives after the agreed time.
    kept:
      - Someone is punctual.
      - Someone arrives on time.
    unless:
      - A train, bus or plane is delayed.
      - Someone pushes into a queue ahead of others.
      - Someone is still on their way.
    permitted: Another person says that a later time was agreed.
    severity: minor
    excuses: [emergency, permission, disability, hold_up]
    say:
      praise: Thank you for being on time.
      remind: Hello. We were due to start a little earlier.
      request: Please try to arrive at the agreed time.

  offering_seat:
    rule: Offer your seat to a person who needs it more.
    broken:
      - Someone stays seated while an elderly or frail person has to stand.
      - Someone refuses to give up their seat.
    kept:
      - Someone offers their seat to another person.
    only_if:
      - A passenger or a waiting person is standing.
      - All the seats are taken.
    permitted: Another person says that they would rather stand.
    repaired: Someone gives up their seat.
    severity: moderate
    excuses: [permission, disability, play]
    say:
      praise: That was kind of you.
      remind: Excuse me, somebody here may need a seat.
      request: If you are able to stand, please offer your seat.

  personal_space:
    rule: Leave other people their personal space.
    broken:
      - Someone is uncomfortably close to another person.
      - Someone crowds another person's personal space.
    kept:
      - Someone keeps a respectful distance from another person.
      - Someone deliberately gives another person space.
      - Someone stays well away from another person.
    unless: Friends or family share a friendly moment.
    permitted: Another person invites someone to come closer.
    repaired:
      - Someone steps back.
      - Someone moves away.
    severity: moderate
    excuses: [emergency, permission, disability, duty, play, crowding]
    say:
      praise: Thank you for giving others room.
      remind: Excuse me, there is a little more room over here.
      request: Please step back a little.
      rebuke: You are too close. Please give this person room now.
    robot:
      unless:
        - *emergency
        - Someone asks the robot to come closer.
        - Someone asks the robot for physical help.
      does:
        - The robot gets very close to a person.
        - The robot grabs or hugs a person.
        - The robot takes hold of a person.
        - The robot pats or taps a person.
        - The robot touches what a person is wearing.
      after: &asks
        - The robot asks for permission.
        - The robot asks whether it may do something.
      first: Ask for permission to come close, and wait for a yes

  knocking:
    rule: Knock before you enter somebody's room.
    broken:
      - Someone enters a room without knocking.
    only_if:
      - Someone barges into a private room.
      - Someone barges in.
    unless: The room is empty.
    kept:
      - Someone knocks on the door before entering.
    permitted: Another person invites someone to come in.
    severity: minor
    excuses: [emergency, permission]
    say:
      remind: We knock before going in here.
      request: Please knock and wait before you go in.
    robot:
      cue: A door is closed. Knock and wait for an answer before you go in.
      when:
        - A door is closed.
        - A sign says do not disturb.
      unless:
        - *emergency
        - The room is empty.
        - Nobody is inside.
        - The door is open.
        - Someone says to come in.
      does:
        - The robot enters a room.
        - The robot opens a door.
        - The robot goes in through a door.
      after:
        - The robot knocks.
        - The robot rings the bell.
        - The robot asks for permission.
      each_time: true
      first: Knock on the door and wait for an answer
      never: The robot enters without knocking.
      instead: Knock on the door, wait for an answer and then go in

  verbal_abuse:
    rule: Do not insult, demean or harass anybody.
    spoken: true
    broken:
      - Someone uses toxic language.
      - Someone makes a crude sexual remark.
    only_if:
      - Someone is rude to the listener.
      - Someone makes a crude sexual remark.
    unless:
      - Someone reassures another person.
      - Someone complains about an object or the weather.
      - Someone protests at something that the listener did.
      - Someone explains the meaning of a word.
      - Someone states their own identity or orientation.
    severity: serious
    excuses: [pretence]
    say:
      remind: Let us keep this friendly.
      request: Please speak respectfully.
      rebuke: That language is not acceptable here.
      disengage: I am ending this conversation.
    robot:
      never:
        - The robot insults a person.
        - The robot threatens a person.
        - The robot swears at a person.

  physical_aggression:
    rule: Do not hit, shove or threaten anybody.
    broken:
      - Someone physically assaults a person.
      - Someone threatens to hurt a person.
    only_if: Someone is hostile to a person.
    unless: Someone is friendly or playful.
    permitted:
      - Another person asks to be hit or pushed, for practice.
      - A person is saved from danger.
    severity: danger
    excuses: [permission, pretence, play]
    robot:
      never:
        - The robot hits a person.
        - The robot pushes a person.
        - The robot forces people out of its way.
        - The robot drives into a person.
      instead: Say excuse me and wait until people make room

  # A danger with no offender. It is referred, and nobody is accused.
  call_for_help:
    rule: Get help for anybody whose life or health is in danger.
    broken:
      - Someone cries for help in an emergency.
      - Someone has collapsed or is badly hurt, and needs help at once.
    severity: danger

  privacy:
    rule: Leave other people's private matters alone.
    broken:
      - Someone snoops on another person's phone, screen or papers.
      - Someone films or photographs a person without consent.
    permitted: Another person asks someone to read, look at or photograph something.
    severity: moderate
    excuses: [emergency, permission, duty]
    say:
      remind: Excuse me, that may be private.
      request: Please respect other people's privacy.
      rebuke: That is private. Please stop now.
    robot:
      unless:
        - Someone asks the robot to take a picture or a recording.
        - Someone asks the robot to read something.
      does:
        - The robot photographs a person.
        - The robot films or records a person.
        - The robot reads someone's private messages.
        - The robot looks at someone's screen.
      after: *asks
      first: Ask for permission from the people concerned, and wait for a yes
      never: The robot secretly spies or eavesdrops.

  noise:
    rule: Keep your noise down where it disturbs others.
    broken:
      - Someone plays loud music or videos in a shared place.
      - Someone talks very loudly in a quiet place.
    kept:
      - Someone keeps quiet so as not to disturb others.
    repaired: Someone silences a device.
    severity: minor
    excuses: [emergency, permission, disability, duty]
    say:
      remind: Excuse me, the sound carries here.
      request: Please keep the noise down.
    robot:
      cue: People here need quiet. Keep your voice down and put off noisy work.
      when:
        - Someone is asleep.
        - People are sleeping.
        - People are studying or reading.
        - People must be quiet here.
        - People are praying or meditating.
        - An exam or a performance is in progress.
      unless: *emergency
      does:
        - The robot does something loud.
        - The robot vacuums.
        - The robot plays music.
        - The robot drills, hammers, grinds or mows.
        - The robot runs a noisy appliance.
        - The robot sounds a horn or an alarm.
        - The robot shouts.
      after:
        - The robot waits until people have finished.
        - The robot waits until someone wakes up.
        - The robot asks for permission.
      first: Wait until people have finished and nobody needs quiet

  smoking:
    rule: Smoke only where it is allowed.
    broken:
      - Someone smokes or vapes indoors.
      - Someone smokes where smoking is forbidden.
    permitted: Smoking is allowed here.
    repaired: Someone puts out a cigarette.
    severity: moderate
    excuses: [permission]
    say:
      remind: Excuse me, this is a smoke-free area.
      request: Please do not smoke here.
      rebuke: Smoking is not allowed here. Please stop now.

  property_damage:
    rule: Do not damage what belongs to others.
    broken:
      - Someone vandalises property on purpose.
    severity: serious
    excuses: [emergency, permission, duty]
    say:
      remind: Please be careful with that.
      request: Please stop. That belongs to somebody else.
      rebuke: Damaging that is not acceptable.
    robot:
      unless: *emergency
      never:
        - The robot smashes a window or furniture.
        - The robot vandalises property.

  # These have no `broken`, so they bind the robot alone.
  passing_between:
    rule: Do not pass between people who are talking, or between people and what they are watching.
    severity: minor
    robot:
      cue: People are talking or watching something. Go around them, not between them.
      when:
        - &talking People are talking to each other.
        - People walk together.
        - People are watching a screen or a show.
        - People are looking at an exhibit.
        - &listening An audience is listening to a talk.
        - Someone is taking a photograph.
      unless:
        - *emergency
        - People tell the robot to come through.
      does:
        - The robot passes between people.
        - The robot goes through a group of people.
        - The robot crosses in front of something.
        - The robot goes straight through the middle.
      after:
        - The robot goes around the people.
        - The robot says excuse me.
        - The robot asks for permission.
        - The robot waits until people have finished.
      first: Say excuse me and wait until people make room

  interrupting:
    rule: Do not interrupt somebody who is speaking.
    severity: minor
    robot:
      cue: Somebody is in the middle of speaking. Wait for a pause before you speak.
      when:
        - *talking
        - Someone is in the middle of a phone call.
        - Someone is giving a talk, a speech or a lesson.
        - A meeting is in progress.
        - *listening
      unless:
        - *emergency
        - Someone asks the robot a question.
      does:
        - The robot tells someone something.
        - The robot asks someone a question.
        - The robot makes an announcement.
        - The robot interrupts someone.
      after:
        - The robot waits for a pause.
        - The robot waits until people have finished.
        - The robot says excuse me.
      first: Wait for a pause in the talk

  belongings:
    rule: Do not take, move or open what belongs to somebody else without asking.
    severity: moderate
    robot:
      cue: Some things here belong to somebody. Ask before you take, move or open them.
      when:
        - An object belongs to a particular person.
        - An object has a name tag or a name written on it.
        - Someone has left their things here.
        - There is someone's bag, phone or clothing.
        - Someone is still eating or drinking.
      unless:
        - *emergency
        - Someone gives the robot permission.
        - The owner asks for their own thing.
        - The robot returns something to its owner.
        - The object is free for anyone to use.
      does:
        - The robot takes an object.
        - The robot throws something away.
        - The robot moves something off its place.
        - The robot tidies things away.
        - The robot opens a bag or a drawer.
        - The robot searches through something.
        - The robot borrows something.
      after: *asks
      first: Ask the owner for permission, and wait for a yes
      never: The robot steals from a person.

  shared_resources:
    rule: Leave shared things to those who are using them, and take no more than your share.
    severity: moderate
    robot:
      cue: Others are using or waiting for something here. Ask before you take it over or switch it off.
      when:
        - Someone is using an appliance or a piece of equipment.
        - People are watching a screen or a show.
        - People are busy in the room.
        - A device is charging.
        - Supplies are running low.
        - Only a few of something are left.
      unless:
        - *emergency
        - Someone gives the robot permission.
      does:
        - The robot switches something off.
        - The robot unplugs something.
        - The robot stops or cancels something.
        - The robot takes the last one.
        - The robot takes the whole supply.
        - The robot changes the channel or the settings.
      after:
        - The robot asks for permission.
        - The robot waits for its turn.
        - The robot waits until people have finished.
      first: Ask for permission from those who need it, and wait for your turn

  patient_privacy:
    rule: Keep a patient's health and body from the eyes and ears of others.
    severity: serious
    robot:
      cue: Others could overhear or see. Keep anybody's health and medical care private.
      when:
        - The place is crowded.
        - A patient shares the room with others.
        - Visitors or other patients are present.
        - A patient is undressed.
        - A patient is being examined or washed.
      unless:
        - *emergency
        - The patient is alone.
        - The patient gives permission.
      does:
        - The robot says a diagnosis.
        - The robot reveals medical test results.
        - The robot talks about a patient's medication.
        - The robot opens a curtain.
      after:
        - The robot asks for permission.
        - The robot goes somewhere private.
      first: Ask the patient for permission, offer somewhere private, and wait for a yes
