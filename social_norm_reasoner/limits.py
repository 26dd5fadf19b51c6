"""Bounds on input. Past them, input is refused before any model sees it."""

MAX_PIXELS = 8192 * 4320
MAX_MESSAGE_CHARACTERS = 100_000
MAX_LINE_CHARACTERS = 2000
"""Longer speech and notes are judged in pieces. A longer question or step of a plan is refused."""
MAX_WAITING_LINES = 6000
"""For each judge. Until then no line is dropped, at any rate."""
MAX_WAITING_SOUNDS = 120
"""A minute's worth, for the sound judge. So long may one message of sound be."""
MAX_WAITING_SPEECH = 600.0
"""So many seconds of speech may wait for Whisper."""
BURST_MESSAGES = 1000
"""So many may wait on a text topic for the node to take them."""
MAX_NORMS = 100
MAX_ZONES = 200
MAX_PEOPLE = 200
MAX_JSON_BYTES = 4_000_000
MAX_YAML_BYTES = 2_000_000
MAX_YAML_DEPTH = 50
MAX_YAML_REPEATED = 500_000
"""The characters that a file's aliases may stand for, all together."""
MAX_PLAN_STEPS = 50
MAX_OPTIONS = 16
