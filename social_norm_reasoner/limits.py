"""Bounds on input. Past them, input is refused before any model sees it."""

MAX_PIXELS = 8192 * 4320
"""Pixels in a frame, as in 8192x4320."""
MAX_MESSAGE_CHARACTERS = 100_000
"""Characters in a text message or a transcript's line."""
MAX_LINE_CHARACTERS = 2000
"""Characters in a question or a plan's step. Longer speech is judged in pieces."""
MAX_WAITING_LINES = 6000
"""Lines that wait for one judge."""
MAX_WAITING_SOUNDS = 120
"""Half seconds of sound in one message, or waiting for the sound judge."""
MAX_WAITING_SPEECH = 600.0
"""Seconds of speech that wait for Whisper."""
BURST_MESSAGES = 1000
"""Messages that wait on a text topic."""
MAX_NORMS = 100
"""Norms."""
MAX_ZONES = 200
"""Zones."""
MAX_PEOPLE = 200
"""People in a message. With more, none is tracked."""
MAX_JSON_BYTES = 4_000_000
"""Bytes in a site file."""
MAX_YAML_BYTES = 2_000_000
"""Bytes in a YAML file."""
MAX_YAML_DEPTH = 50
"""Levels of nesting in it."""
MAX_YAML_REPEATED = 500_000
"""Characters that all its aliases stand for."""
MAX_PLAN_STEPS = 50
"""Steps in a plan."""
MAX_OPTIONS = 16
"""Options of a question."""
