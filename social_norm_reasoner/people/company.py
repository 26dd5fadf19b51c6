"""What positions can show of two people being together."""

import math
from collections.abc import Callable

from .tracks import Track

Companions = Callable[[str, str], bool]
"""Whether the tracks of two numbers have ever moved along together."""

_FACING = math.cos(math.radians(70))


def face_each_other(one: Track, other: Track) -> bool:
    """Only where the tracker tells which way people face."""
    return _faces(one, other) and _faces(other, one)


def _faces(one: Track, other: Track) -> bool:
    heading = one.sighting.heading
    return heading is not None and math.cos(math.atan2(other.y - one.y, other.x - one.x) - heading) > _FACING
