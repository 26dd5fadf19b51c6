# Two dangers, as a care home might write them itself.
format: 1
extends: care_home
norms:
  leaving:
    rule: Get help when a resident leaves the building alone.
    broken: A resident is leaving the building.
    severity: danger
  food:
    rule: Never withhold food as a punishment.
    broken: Someone withholds food as a punishment.
    severity: danger
