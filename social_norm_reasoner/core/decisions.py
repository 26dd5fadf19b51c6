"""A decision, as it is published and stored (format 1)."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from ..rules.catalogue import Severity

Verdict = Literal["adhered", "violated", "excused", "uncertain"]
Reaction = Literal["praise", "advice", "scolding", "meta_sanction"]
SanctionKind = Literal["none", "praise", "remind", "request", "rebuke", "disengage", "refer"]


class _Stored(BaseModel):
    """Unknown fields are ignored, since a later release may add some."""

    model_config = ConfigDict(frozen=True)


class Sanction(_Stored):
    kind: SanctionKind = "none"
    """The robot's proposal. A later `none` withdraws it, though a referral stays listed."""
    utterance: str = ""
    """A sentence from the catalogue."""
    not_before: float = 0.0
    """Until this time, people may react first."""
    reason: str = ""
    """Why the policy chose it."""


class Evidence(_Stored):
    frames: tuple[float, ...] = ()
    """The times of its frames."""
    lines: tuple[str, ...] = ()
    """The words behind it."""
    sounds: tuple[float, ...] = ()
    """The times of its sounds, or of those that support it, as shouting does `noise`."""


class Decision(_Stored):
    """A later decision with the same `incident` replaces an earlier one. Only `evidence` quotes people."""

    format: Literal[1] = 1
    source: str = ""
    """The input of a replay."""
    incident: str
    """The id of one act by one person."""
    stamp: float
    """Seconds on the node's clock, or the recording's."""
    norm: str
    """A norm's id, `out_of_bounds` or `other`."""
    verdict: Verdict
    """`adhered` means that the norm was kept."""
    confidence: float
    """From 0 to 1. For a danger, the number that called the human."""
    calibrated: bool = False
    """Whether that went through a calibration."""
    subject: str | None = None
    """Who did it: a name, a track's label or a position in the picture. Null if unknown."""
    speaker: str | None = None
    """In a referral, who spoke its line, or null. This accuses nobody."""
    severity: Severity
    """That of the norm."""
    danger: str | None = None
    """The catalogue's sentence that best fits the danger, or null."""
    zone: str | None = None
    """The smallest zone that holds the tracked subject, or else the robot."""
    reactions: tuple[Reaction, ...] = ()
    """What people did. A `meta_sanction` blames a bystander for not stepping in."""
    sanction: Sanction = Sanction()
    explanation: str = ""
    """The act and the norm, in words."""
    evidence: Evidence = Evidence()
