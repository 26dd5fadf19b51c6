# A care home. People live here, and many are frail, confused or hard of hearing. So nobody is hurried or told off
# for a raised voice or a dropped thing, and the robot's sternest sentences are still kind.
format: 1
norms:
  knocking:
    rule: Knock before you enter a resident's room.
    severity: moderate
    say:
      remind: This room is somebody's home, so we knock first.
  privacy:
    severity: serious
    say:
      rebuke: That is private. Please leave it be.
  noise:
    rule: Keep music and videos down, so that residents can rest.
    broken: Someone plays loud music or videos in a shared place.
    say:
      remind: Excuse me, some people here are resting.
      request: Would you turn that down a little, please?
  verbal_abuse:
    say:
      remind: Let us be kind to each other.
      request: Please speak kindly.
      rebuke: Those words can hurt. Please speak kindly.
      disengage: I will leave you in peace for now.
  smoking:
    severity: serious
    say:
      rebuke: Smoking is not safe in here. Please put it out.
  property_damage:
    say:
      rebuke: Please leave that as it is.
  littering: {enabled: false}
  personal_space: {enabled: false}
  queueing: {enabled: false}
  punctuality: {enabled: false}
  offering_seat: {enabled: false}
