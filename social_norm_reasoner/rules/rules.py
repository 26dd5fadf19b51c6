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
    """A raw score under this is not looked into."""
    uncertain: Probability
    """A confidence under this gives no decision."""
    violated: Probability
    """The confidence that `violated` needs."""
    adhered: Probability
    """The confidence that `adhered` needs."""
    refer: Probability
    """From this confidence, a danger goes to a human."""


class Ladders(Record):
    minor: Ladder
    moderate: Ladder
    serious: Ladder


class Policy(Record):
    format: Literal[1] = 1
    thresholds: Thresholds
    """The five that the parameters `thresholds.*` override."""
    wait: Seconds
    """Seconds that people get to react first."""
    testimony_wait: Seconds
    """Seconds that a protest about an unseen act must stand undenied."""
    expiry: Annotated[Seconds, Field(gt=0)]
    """Seconds from an incident's last act until it is forgotten."""
    ladders: Ladders
    """For `minor`, `moderate` and `serious`, a list of sanctions, mildest first. Each repeat goes a step up. `refer`
    may come last."""
    corroborated: Probability
    """The confidence that `violated` needs once somebody has objected."""
    firm: Probability
    """Under this confidence, only a reminder is proposed."""
    praise: bool
    """Whether the robot praises."""


def logit(probability: float) -> float:
    clipped = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(clipped / (1 - clipped))


class Curve(Record):
    """Platt scaling: confidence = sigmoid(slope * logit(score) + intercept)."""

    slope: Annotated[float, Field(gt=0, le=20)] = 1.0
    """Multiplies the score's log odds."""
    intercept: Annotated[float, Field(ge=-50, le=50)] = 0.0
    """Is added to them."""
    threshold: Probability | None = None
    """The confidence that `violated` needs, in place of the policy's."""

    def confidence(self, score: float) -> float:
        return 1 / (1 + math.exp(-self.slope * logit(score) - self.intercept))


class Calibration(Record):
    format: Literal[1] = 1
    model: str
    """The model that it belongs to. With another it is refused."""
    fitted_on: str = ""
    """A note on the data."""
    default: Curve | None = None
    norms: dict[str, Curve] = {}
    """Curves like `default`, for single norms."""
    weakens_referrals: bool | None = None
    """Whether a curve may keep a danger from being referred."""

    def curve(self, norm: str) -> Curve | None:
        return self.norms.get(norm, self.default)


SKETCH_SIZE, WEIGHTS = 512, 2048
Weights = Annotated[
    tuple[Annotated[float, Field(ge=-1000, le=1000)], ...], Field(min_length=WEIGHTS, max_length=WEIGHTS)
]


class Fitted(Record):
    model: str
    """The model of the judge `speech`, `sight` or `sound`."""
    corrections: dict[str, Weights]
    """2,048 weights for each norm, kind of sound, or the spoken dangers together."""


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
