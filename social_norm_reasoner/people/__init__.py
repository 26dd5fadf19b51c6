"""Where people are, and with whom. Metres and seconds go in; only the detector uses a model."""
