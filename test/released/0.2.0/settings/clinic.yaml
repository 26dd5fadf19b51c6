# A clinic's front desk. People are ill and worried: nobody is reminded of the time or asked to stand, and care is close.
format: 1
norms:
  queueing:
    say:
      remind: Excuse me, the line for the desk starts over there. If it is urgent, please say so.
      request: Please wait your turn, unless it is urgent.
  verbal_abuse:
    say:
      remind: The staff are here to help. Let us keep this friendly.
      request: Please speak respectfully to the staff and to other patients.
  noise:
    say:
      remind: Excuse me, some people here are unwell.
      request: Please keep the noise down in the waiting room.
  privacy: {severity: serious}
  smoking: {severity: serious}
  personal_space: {enabled: false}
  punctuality: {enabled: false}
  offering_seat: {enabled: false}
