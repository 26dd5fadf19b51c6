"""Bounds on input. Past them, input is refused before any model sees it."""

MAX_PIXELS = 8192 * 4320
MAX_LINE_CHARACTERS = 2000
MAX_LINES_PER_SECOND = 20
MAX_NORMS = 100
MAX_YAML_BYTES = 2_000_000
MAX_PLAN_STEPS = 50
MAX_OPTIONS = 16
