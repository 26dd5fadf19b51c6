# A care home with its zones. Corners are in metres, in their order around the zone.
format: 1
extends: care_home
timezone: Europe/Berlin
zones:
  bedrooms: {frame: map, polygon: [[0, 0], [8, 0], [8, 4], [0, 4]], private: true}
  lounge: {frame: map, polygon: [[0, 5], [8, 5], [8, 12], [0, 12]]}
  kitchen: {frame: map, polygon: [[9, 5], [13, 5], [13, 12], [9, 12]], out_of_bounds: "21:00-06:00"}
norms:
  noise: {zones: [lounge], hours: "22:00-07:00"}
