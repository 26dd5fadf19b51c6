"""What the reasoner finds in a line or in frames."""

from dataclasses import dataclass
from typing import Literal

from ..rules.catalogue import Norm
from .decisions import Reaction
from .observations import Frame, Line

PERHAPS, HOLDS, CLEARLY, STRONGLY, SURELY = 0.35, 0.5, 0.8, 0.9, 0.95
"""The raw scores that the reasoner's questions need. Only an act's own score is calibrated, for its verdict."""

POSITIONS = ("left", "centre", "right")

Basis = Literal["seen", "alleged", "glimpsed"]
"""Seen or heard directly; known only from somebody's word; or from a vision model too weak to accuse."""


@dataclass(frozen=True)
class Response:
    """What a line, or the frames, add to an act that is already known."""

    reactions: tuple[Reaction, ...] = ()
    excuse: str | None = None
    apology: bool = False
    denial: bool = False
    repair: bool = False

    def __bool__(self) -> bool:
        return self != Response()


@dataclass(frozen=True)
class Act:
    norm_id: str
    norm: Norm
    statement: str
    """The catalogue's sentence that fits it best."""
    kept: bool
    score: float
    """The model's own probability, before calibration."""
    confidence: float
    stamp: float
    calibrated: bool = False
    threshold: float | None = None
    basis: Basis = "seen"
    subject: str | None = None
    figure: str | None = None
    """How an unnamed actor was described. It tells people apart, and is never published."""
    line: Line | None = None
    passage: tuple[Line, ...] = ()
    """The lines that show it together, where its own line was not enough."""
    frames: tuple[Frame, ...] = ()
    response: Response = Response()
    """What came with the act itself, such as an excuse given beforehand."""

    @property
    def is_clear(self) -> bool:
        """Whether the model sees it plainly. How much of that an accusation needs is for the policy to say."""
        return self.score >= CLEARLY
