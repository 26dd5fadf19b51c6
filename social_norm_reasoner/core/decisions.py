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
    utterance: str = ""
    not_before: float = 0.0
    reason: str = ""


class Evidence(_Stored):
    frames: tuple[float, ...] = ()
    lines: tuple[str, ...] = ()
    sounds: tuple[float, ...] = ()
    """When it was heard, where it rests on a sound. The sound itself is not kept."""


class Decision(_Stored):
    """A later decision with the same `incident` replaces an earlier one. Only `evidence` quotes people."""

    format: Literal[1] = 1
    source: str = ""
    incident: str
    stamp: float
    norm: str
    verdict: Verdict
    confidence: float
    calibrated: bool = False
    subject: str | None = None
    speaker: str | None = None
    """In a referral, who spoke the line that it rests on. That may be the person in need, and accuses nobody."""
    severity: Severity
    danger: str | None = None
    """The kind of danger, as the catalogue's sentence that fits it best. It holds nobody's words or name."""
    zone: str | None = None
    """The smallest of the setting's zones that holds the tracked person who did it, or else the robot."""
    reactions: tuple[Reaction, ...] = ()
    sanction: Sanction = Sanction()
    explanation: str = ""
    evidence: Evidence = Evidence()
