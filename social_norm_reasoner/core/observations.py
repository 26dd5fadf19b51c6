"""What the robot perceives. A stamp is the time of receipt in seconds, on the input's own clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
"""Height x width x 3, in RGB order."""
Samples = NDArray[np.float32]
"""One channel of sound, from -1 to 1, with `RATE` of them a second."""
RATE = 16_000

Place = tuple[float, float]
"""On the floor, in metres, in a frame that does not move with the robot."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels of the camera's whole picture."""

CLOCK_JUMP = 1.0
"""A tick this many seconds before the last one starts afresh."""
_NAMED = "name:"


@dataclass(frozen=True)
class Person:
    """Somebody who can be told from the others. Where that is not so there is no `Person`, only None."""

    key: str
    label: str | None = None
    """What a decision calls them."""
    box: Box | None = None
    place: Place | None = None
    heading: float | None = None
    """Where the body faces or else walks, in radians from the x axis."""
    velocity: tuple[float, float] = (0.0, 0.0)
    voice: str | None = None
    """The id of a tracked person's voice. What it says is put down to their label."""

    @classmethod
    def named(cls, name: str | None) -> "Person | None":
        """Whoever goes by this name, or by this id of a voice."""
        return cls(_NAMED + name.casefold(), name) if name else None

    @property
    def name(self) -> str | None:
        """What their lines go by."""
        return self.label if self.key.startswith(_NAMED) or self.voice else None

    @property
    def id(self) -> str:
        return self.key.partition(":")[2]


def same_person(one: Person | None, other: Person | None) -> bool:
    """Two unknown people are never one."""
    return bool(one and other and (one.key == other.key or same_name(one.name, other.name)))


def same_name(one: str | None, other: str | None) -> bool:
    """Whether two names agree, as `Tom` and `Tom Berg` do."""
    first, second = _name_parts(one or ""), _name_parts(other or "")
    return bool(first and second) and (first <= second or second <= first)


def _name_parts(name: str) -> set[str]:
    return set("".join(letter if letter.isalnum() else " " for letter in normalize("NFKC", name).casefold()).split())


@dataclass(frozen=True)
class Whereabouts:
    """Where something was seen or heard."""

    zones: tuple[str, ...] = ()
    """The smallest first."""
    is_private: bool = False
    """It is judged for danger alone, and none of its words, names or pictures are given out."""


ANYWHERE = Whereabouts()


@dataclass(frozen=True)
class Position:
    """The robot's place in the zones' frame, or else why that is unknown."""

    stamp: float
    place: Place | None
    fault: str = ""


@dataclass(frozen=True)
class Line:
    """Something said (`speech`), seen by another node (`scene`), or written about a frame (`caption`).

    A `tag` is what a recogniser writes for a sound, in brackets. It is read for danger alone, and then forgotten.
    """

    stamp: float
    text: str
    kind: Literal["speech", "scene", "caption", "tag"] = "speech"
    speaker: str | None = None
    replaces: "Line | None" = field(default=None, compare=False, repr=False)
    """An earlier version of the same utterance."""
    settles: float = field(default=0.0, compare=False, repr=False)
    """For this many seconds another version may follow, so only a danger in it is published."""
    may_be_echo: bool = field(default=False, compare=False, repr=False)
    """It is like something that the robot has said, but may be a person's answer. It is read for danger alone."""
    where: Whereabouts = field(default=ANYWHERE, compare=False, repr=False)

    def supersedes(self, other: "Line | None") -> bool:
        earlier = self.replaces
        while earlier and earlier != other:
            earlier = earlier.replaces
        return earlier is not None

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True, eq=False)
class Camera:
    """How a camera sees the fixed frame, whose floor is z = 0."""

    intrinsics: NDArray[np.float64]
    """3 x 3, in pixels."""
    distortion: NDArray[np.float64]
    """OpenCV's coefficients. Empty for a rectified picture."""
    pose: NDArray[np.float64]
    """4 x 4, from the optical frame (z ahead, y down) to the fixed frame."""
    frame: str


@dataclass(frozen=True)
class Sighting:
    """One person, as a tracker or a detector reports them. Any part may be unknown."""

    id: str | None = None
    place: Place | None = None
    heading: float | None = None
    box: Box | None = None
    voice: str | None = None
    colours: tuple[float, ...] = ()
    """Of their clothes, from our own detector. Only their track keeps them, and they end with it."""


@dataclass(frozen=True, eq=False)
class Sightings:
    """All the people of one message, whatever its type."""

    stamp: float
    people: tuple[Sighting, ...]
    frame: str = ""
    """The name of the fixed frame that the places are in."""
    camera: Camera | None = None
    """For those who have a box and no place."""
    shifted: bool = False
    """The fixed frame has jumped since the last message, so earlier places mean nothing."""
    picture_height: int | None = None
    """A box that reaches this far down does not show the feet."""


@dataclass(frozen=True)
class TrackEvent:
    """Something that a tracked person was measured to do."""

    stamp: float
    norm_id: str
    actor: Person
    statement: str
    state: Literal["done", "doubtful", "undone", "lost"] = "done"
    """The last two follow an event: put right, or its actor lost."""
    where: Whereabouts = ANYWHERE
    doubt: str = ""
    """Of a `doubtful` event, the sentence that says why it may be innocent."""


@dataclass(frozen=True, eq=False)
class Crowd:
    """The tracked people at one moment. Groups and queues name them by their ids."""

    stamp: float
    people: tuple[Person, ...] = ()
    frame: str = ""
    groups: tuple[tuple[str, ...], ...] = ()
    queues: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those who wait in each of the setting's queues, the front first."""
    facts: tuple[str, ...] = ()
    """Short sentences for a model."""
    events: tuple[TrackEvent, ...] = ()
    """Those that have only now become clear, or ended."""


@dataclass(frozen=True, eq=False)
class Frame:
    """A camera frame. Frames compare and hash by identity, so a backend can cache their encodings."""

    stamp: float
    image: Image
    camera: Camera | None = None
    marked: tuple[Person, ...] = ()
    """The tracked people whose labels are drawn into the image."""
    where: Whereabouts = ANYWHERE


@dataclass(frozen=True, eq=False)
class Sound:
    """What was heard up to the stamp."""

    stamp: float
    samples: Samples = field(repr=False)
    where: Whereabouts = ANYWHERE


@dataclass(frozen=True)
class Tick:
    """Time passing, so that waits run out in silence."""

    stamp: float


Percept = Frame | Line | Sound
Observation = Percept | Crowd | Tick
Input = Observation | Sightings | Position
"""What a robot or a recording gives. Tracking turns sightings into a crowd."""
