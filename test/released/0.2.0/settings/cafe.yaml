# A cafe: it is loud and close, people come when they like, and staff clear the tables.
format: 1
norms:
  queueing:
    say:
      remind: Excuse me, the line for the counter starts over there.
  littering:
    broken: Someone drops litter on the ground.
  noise: {enabled: false}
  personal_space: {enabled: false}
  punctuality: {enabled: false}
