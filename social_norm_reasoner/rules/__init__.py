"""The files that people type: the catalogue, settings, the policy, calibrations and profiles."""
