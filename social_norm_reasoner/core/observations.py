"""What the robot perceives. A stamp is the time of receipt in seconds, on the input's own clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
"""Height x width x 3, in RGB order."""


@dataclass(frozen=True, eq=False)
class Frame:
    """A camera frame. Frames compare and hash by identity, so a backend can cache their encodings."""

    stamp: float
    image: Image
    description: str = ""
    """What a vision model wrote about it, where the profile describes frames."""
    scores: Mapping[str, float] = field(default_factory=dict)
    """A separate vision model's probability for each screening statement, where the profile has one."""


@dataclass(frozen=True)
class Line:
    """Something said (`speech`), seen by another node (`scene`), or written about a frame (`caption`)."""

    stamp: float
    text: str
    kind: Literal["speech", "scene", "caption"] = "speech"
    speaker: str | None = None

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class Tick:
    """Time passing, so that waits run out in silence."""

    stamp: float


Observation = Frame | Line | Tick


def same_person(one: str | None, other: str | None) -> bool:
    """Whether two names agree, as `Tom` and `Tom Berg` do."""
    first, second = _name_parts(one or ""), _name_parts(other or "")
    return bool(first and second) and (first <= second or second <= first)


def _name_parts(name: str) -> set[str]:
    return set("".join(letter if letter.isalnum() else " " for letter in name.casefold()).split())
