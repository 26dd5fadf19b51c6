"""The policy's file: thresholds, waits and ladders of sanctions."""

from typing import Annotated, Literal

from pydantic import Field

from .calibration import Probability
from .files import Record

Ladder = Annotated[tuple[Literal["remind", "request", "rebuke", "disengage"], ...], Field(min_length=1)]
Seconds = Annotated[float, Field(ge=0, le=3600)]


class Thresholds(Record):
    screen: Probability
    uncertain: Probability
    violated: Probability
    adhered: Probability
    refer: Probability


class Ladders(Record):
    minor: Ladder
    moderate: Ladder
    serious: Ladder


class Policy(Record):
    format: Literal[1] = 1
    thresholds: Thresholds
    wait: Seconds
    testimony_wait: Seconds
    expiry: Annotated[Seconds, Field(gt=0)]
    ladders: Ladders
    corroborated: Probability
    firm: Probability
    praise: bool
