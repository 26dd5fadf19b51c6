"""The judges. Each finds acts and responses in a scene, in the way that its kind of model needs."""
