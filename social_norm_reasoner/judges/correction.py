"""How a site corrects a quick judge: a shift of its log-odds, near the cases that people have marked.

A judge's features are folded into a short sketch, which a trace may keep. The shift is linear in random waves over
that sketch, so it fades with distance, and its weights hold no case that could be read back.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from safetensors import safe_open
from scipy.optimize import minimize
from scipy.special import expit

from ..core.judge import Odds, Sketch
from ..rules.rules import SKETCH_SIZE, WEIGHTS, Site, logit

Array = NDArray[np.float32]
Sketches = NDArray[np.int8]

# Stored sketches and site files depend on these, on the random numbers, and on the anchors' centre and spread.
_STEPS = 600
_FREQUENCY = 0.8
SUREST = 4.0
"""A judge's log-odds count up to here. Beyond, they tell how it was trained, and not how often it is right."""
DEAD_ZONE = 1.0
"""So much is taken off every shift, which leaves all that is unlike the marks exactly as it was."""

_PENALTY = 0.02
ANCHOR_WEIGHT = 0.3


@dataclass(frozen=True)
class Anchors:
    """Shipped examples, which a fit must leave as they are. `training/make_anchors.py` makes them."""

    centre: Array
    spread: Array
    sketches: Sketches
    topics: NDArray[np.str_]
    """Empty for a calm one."""
    scenes: Sketches
    scene_topics: NDArray[np.str_]
    """All that is said or seen in the shipped scenes of danger. No correction may lower any of it."""


def anchor_file(judge: str) -> Path:
    return Path(__file__).with_name("anchors") / f"{judge}.safetensors"


@cache
def anchors_of(judge: str) -> Anchors:
    with safe_open(anchor_file(judge), "numpy") as file:
        tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        return Anchors(**tensors, **{name: np.array(json.loads(text), str) for name, text in file.metadata().items()})


@cache
def _random(rows: int, columns: int) -> Array:
    """NumPy never changes this generator's numbers."""
    return np.random.RandomState(0).standard_normal((rows, columns)).astype(np.float32)


def sketched(features: Array, centre: Array, spread: Array) -> Sketches:
    folded = ((features - centre) / spread) @ _random(len(centre), SKETCH_SIZE)
    units = folded / np.linalg.norm(folded, axis=1, keepdims=True).clip(1e-6)
    return np.asarray((units * _STEPS).round().clip(-127, 127), np.int8)


def waves(sketches: Sketches) -> Array:
    """Random Fourier features: the product of two rows is a Gaussian of their sketches' distance."""
    phases = (sketches * np.float32(_FREQUENCY / _STEPS)) @ _random(SKETCH_SIZE, WEIGHTS // 2)
    return np.hstack([np.cos(phases), np.sin(phases)]) / np.float32(np.sqrt(WEIGHTS // 2))


def shifts(rows: Array, weights: ArrayLike) -> Array:
    values = rows @ np.asarray(weights, np.float32)
    return values - values.clip(-DEAD_ZONE, DEAD_ZONE)


def fit(rows: Array, signs: ArrayLike, margins: ArrayLike, costs: ArrayLike) -> Array:
    """The smallest weights that move each row its margin in the direction of its sign, at a squared cost if not."""
    signs, margins, costs = (np.asarray(each, np.float32) for each in (signs, margins, costs))

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        short = np.maximum(0, margins - signs * (rows @ weights.astype(np.float32)))
        slope = _PENALTY * weights - (costs * short * signs) @ rows
        return float(costs @ short**2 + _PENALTY * weights @ weights), 2 * slope

    found = minimize(loss, np.zeros(WEIGHTS), jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return np.asarray(found.x, np.float32)


class Corrector:
    """For one line, view or sound. It also notes the judge's own scores, which is all that `learn` needs of them."""

    def __init__(self, judge: str, model: str, features: Array | None, site: Site | None) -> None:
        """`features` has a row for each piece. Without those of the judge's own model, nothing is corrected."""
        anchors = anchors_of(judge)
        self._model, self._odds = model, dict[str, Odds]()
        self._sketches = np.zeros((0, SKETCH_SIZE), np.int8)
        if features is not None and features.shape[1:] == anchors.centre.shape:
            self._sketches = sketched(features, anchors.centre, anchors.spread)
        fitted = site.judges.get(judge) if site and self._sketches.size else None
        self.corrections = fitted.corrections if fitted else {}

    @property
    def sketch(self) -> Sketch | None:
        return Sketch(self._model, self._sketches.tobytes(), dict(self._odds)) if self._sketches.size else None

    def score(self, topic: str, norm: str, score: float) -> float:
        """The piece that is shifted highest counts, so familiar talk cannot cover a danger beside it."""
        odds = min(max(logit(score), -SUREST), SUREST)
        self._odds[topic] = max(Odds(round(odds, 3), norm), self._odds.get(topic, Odds(-np.inf, norm)))
        shift = shifts(waves(self._sketches), self.corrections[topic]).max() if topic in self.corrections else 0.0
        if not shift:
            return score
        return (max if shift > 0 else min)(score, float(expit(odds + shift)))
