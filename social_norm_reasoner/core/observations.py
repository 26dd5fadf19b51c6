"""What the robot perceives. A stamp is the time of receipt in seconds, on the input's own clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
"""Height x width x 3, in RGB order."""

_NAMED = "name:"


@dataclass(frozen=True)
class Person:
    """Somebody who can be told from the others. Where that is not so there is no `Person`, only None."""

    key: str
    label: str | None = None
    """What a decision calls them."""
    box: tuple[float, float, float, float] | None = None
    """Left, top, right and bottom, as shares of the newest frame."""
    place: tuple[float, float] | None = None
    """On the floor, in metres."""

    @classmethod
    def named(cls, name: str | None) -> "Person | None":
        """Whoever goes by this name, or by this id of a voice."""
        return cls(_NAMED + name.casefold(), name) if name else None

    @property
    def name(self) -> str | None:
        return self.label if self.key.startswith(_NAMED) else None


def same_person(one: Person | None, other: Person | None) -> bool:
    """Two unknown people are never one."""
    return bool(one and other and (one.key == other.key or same_name(one.name, other.name)))


def same_name(one: str | None, other: str | None) -> bool:
    """Whether two names agree, as `Tom` and `Tom Berg` do."""
    first, second = _name_parts(one or ""), _name_parts(other or "")
    return bool(first and second) and (first <= second or second <= first)


def _name_parts(name: str) -> set[str]:
    return set("".join(letter if letter.isalnum() else " " for letter in name.casefold()).split())


@dataclass(frozen=True)
class Line:
    """Something said (`speech`), seen by another node (`scene`), or written about a frame (`caption`)."""

    stamp: float
    text: str
    kind: Literal["speech", "scene", "caption"] = "speech"
    speaker: str | None = None
    replaces: "Line | None" = field(default=None, compare=False, repr=False)
    """An earlier version of the same utterance."""
    settles: float = field(default=0.0, compare=False, repr=False)
    """For this many seconds another version may follow, so only a danger in it is published."""

    def supersedes(self, other: "Line | None") -> bool:
        earlier = self.replaces
        while earlier and earlier != other:
            earlier = earlier.replaces
        return earlier is not None

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True, eq=False)
class Frame:
    """A camera frame. Frames compare and hash by identity, so a backend can cache their encodings."""

    stamp: float
    image: Image
    description: str = ""
    """What a vision model wrote about it, where the profile describes frames."""
    scores: Mapping[str, float] = field(default_factory=dict)
    """A separate vision model's probability for each screening statement, where the profile has one."""

    @property
    def caption(self) -> Line | None:
        return Line(self.stamp, self.description, "caption") if self.description else None


@dataclass(frozen=True)
class Tick:
    """Time passing, so that waits run out in silence."""

    stamp: float


Percept = Frame | Line
Observation = Percept | Tick
