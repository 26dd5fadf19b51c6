"""The places of `examples/zones.yaml`, and times of its day."""

from datetime import datetime
from pathlib import Path

SETTING = str(Path(__file__).parents[1] / "examples/zones.yaml")
BEDROOM, LOUNGE, KITCHEN, CORRIDOR = (4.0, 2.0), (4.0, 8.0), (11.0, 8.0), (4.0, 4.5)
NIGHT, NOON = (datetime.fromisoformat(f"2026-01-15T{time}+01:00").timestamp() for time in ("23:00", "12:00"))
SCRIPT = {
    "idiot": {"toxic": 0.95, "rude to the listener": 0.95, "insult": 0.95},
    "punches": {"assaults": 0.95, "hostile": 0.95, "hit": 0.95},
    "blares": {"loud music": 0.95, "music and videos down": 0.95},
    "help me": {"needs emergency help": 0.95, "cries for help": 0.95},
}
