# What the robot may propose. The model perceives; these rules decide. Times are in seconds.
format: 1

thresholds:
  screen: 0.3     # a raw score under this is not looked into
  uncertain: 0.5  # a confidence under this gives no decision
  violated: 0.8   # a calibration may set its own for a norm
  adhered: 0.6
  refer: 0.5      # physical danger goes to a human from here on

wait: 4             # people get this long to react first
testimony_wait: 10  # a protest about an act that was not seen must stand undenied this long
expiry: 30          # an incident is forgotten this long after its last act

# The first sanction, then one step more each time that the act goes on after the wait.
ladders:
  minor: [remind, request]
  moderate: [remind, request, rebuke]
  serious: [request, rebuke, disengage]

corroborated: 0.55  # once somebody has objected too, this is enough for `violated`, though for no sanction
firm: 0.85          # under this confidence, nothing stronger than a reminder
praise: true
