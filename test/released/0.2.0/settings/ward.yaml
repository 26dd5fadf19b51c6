# A hospital ward: rest and privacy matter more. Care is close work, need sets the order, and anybody may need a seat.
format: 1
norms:
  noise:
    rule: Keep your noise down, so that patients can rest.
    severity: moderate
    say:
      remind: Excuse me, patients are resting.
      request: Please keep the noise down on the ward.
  privacy: {severity: serious}
  smoking: {severity: serious}
  knocking: {severity: moderate}
  personal_space: {enabled: false}
  queueing: {enabled: false}
  punctuality: {enabled: false}
  offering_seat: {enabled: false}
