"""From a model's raw score to a confidence, and the confidence that a verdict needs."""

import math
from typing import Annotated, Literal

from pydantic import Field

from .files import Record

Probability = Annotated[float, Field(ge=0, le=1)]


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
