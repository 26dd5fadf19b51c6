# A library or a reading room: quiet matters more, and nobody has an appointment.
format: 1
norms:
  noise:
    rule: Keep quiet in the library.
    broken:
      - Someone plays loud music or videos in a shared place.
      - Someone talks loudly.
      - Someone makes a phone call.
    severity: moderate
    say:
      remind: Excuse me, people are reading here.
      request: Please take that outside the reading room.
      rebuke: This is a quiet room. Please stop now.
  punctuality: {enabled: false}
  offering_seat: {enabled: false}
