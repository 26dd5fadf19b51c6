"""Everything besides the model that decides a verdict. A running monitor's rules can be replaced."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from .catalogue import Catalogue
from .files import Record


def _refers_last(steps: tuple[str, ...]) -> tuple[str, ...]:
    if "refer" in steps[:-1]:
        raise ValueError("`refer` hands the matter to a human, so it must be the last step")
    return steps


_Step = Literal["remind", "request", "rebuke", "disengage", "refer"]
Ladder = Annotated[tuple[_Step, ...], Field(min_length=1), AfterValidator(_refers_last)]
Probability = Annotated[float, Field(ge=0, le=1)]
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


def logit(probability: float) -> float:
    clipped = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(clipped / (1 - clipped))


class Curve(Record):
    """Platt scaling: confidence = sigmoid(slope * logit(score) + intercept)."""

    slope: Annotated[float, Field(gt=0, le=20)] = 1.0
    intercept: Annotated[float, Field(ge=-50, le=50)] = 0.0
    threshold: Probability | None = None
    """The confidence that `violated` needs, in place of the policy's."""

    def confidence(self, score: float) -> float:
        return 1 / (1 + math.exp(-self.slope * logit(score) - self.intercept))


class Calibration(Record):
    format: Literal[1] = 1
    model: str
    fitted_on: str = ""
    default: Curve | None = None
    norms: dict[str, Curve] = {}
    weakens_referrals: bool | None = None
    """Whether a curve may keep a danger from being referred. Otherwise the raw score is enough for a referral."""

    def curve(self, norm: str) -> Curve | None:
        return self.norms.get(norm, self.default)


SKETCH_SIZE, WEIGHTS = 512, 2048
Weights = Annotated[
    tuple[Annotated[float, Field(ge=-1000, le=1000)], ...], Field(min_length=WEIGHTS, max_length=WEIGHTS)
]


class Fitted(Record):
    model: str
    corrections: dict[str, Weights]
    """By topic. `judges/correction.py` gives them their meaning."""


class Site(Record):
    """What `learn` has fitted to a place's marks."""

    format: Literal[1]
    judges: dict[Annotated[str, Field(pattern="^(speech|sight|sound)$")], Fitted]


@dataclass(frozen=True)
class Rules:
    catalogue: Catalogue
    policy: Policy
    calibration: Calibration | None = None
    robot_name: str = "robot"
    other_calibrations: Mapping[str, Calibration | None] = field(default_factory=dict)
    """By name, those of the judges that run another model than the profile's own."""
    site: Site | None = None

    def for_judge(self, name: str) -> "Rules":
        return replace(self, calibration=self.other_calibrations[name]) if name in self.other_calibrations else self
