"""Plan review, cues and questions. They stand on a scene, and not on the monitor."""
