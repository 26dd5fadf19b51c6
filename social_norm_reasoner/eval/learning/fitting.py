"""Fitting one topic's correction within its guards, and trying it out on marks that it has not seen."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...judges import correction
from ...judges.correction import ANCHOR_WEIGHT, DEAD_ZONE, Array, anchors_of, shifts, waves
from ...records.history import LEAD_UP_SECONDS
from ..measures import Figures
from .lessons import Lesson, Topic

FOLDS = 5
LOWERED, RAISED = 3.0, 1.5
"""How far on its right side a false alarm and a miss are to end, in log-odds."""
NARROWLY = 1.0
"""Every anchor is taken to be on its right side by no more than this, which few are."""
DANGERS_LOST, OTHERS_MOVED = 0.02, 0.05
"""The shares of anchors that a correction may carry to the wrong side. It is scaled down until it keeps to them."""
CALM_RAISED, UNMARKED_RAISED = 0.01, 0.003
SCENE_WEIGHT = 20.0
"""Of a shipped scene that a first fit has lowered. It outweighs a mark on the very same words."""
COSTS = {
    "missed_dangers": 10,
    "false_accusations": 10,
    "needless_referrals": 1,
    "false_suspicions": 1,
    "missed_offences": 2,
    "doubted_offences": 1,
}

_Part = tuple[Array, ArrayLike, ArrayLike, ArrayLike]
"""Rows, with the signs, margins and costs of `correction.fit`."""


def _fit(parts: Sequence[_Part]) -> Array:
    columns = np.hstack([[np.broadcast_to(each, len(rows)) for each in rest] for rows, *rest in parts])
    return correction.fit(np.vstack([part[0] for part in parts]), *columns)


class Fitting:
    """A third of the anchors, and the last third of the unmarked, are kept out: they tell how far a fit reaches."""

    def __init__(self, topic: Topic, is_danger: bool, unmarked: Sequence[tuple[Array, float]]) -> None:
        anchors = anchors_of(topic[0])
        self._anchors, self._own, self._calm = waves(anchors.sketches), anchors.topics == topic[1], anchors.topics == ""
        self._scenes = waves(anchors.scenes[anchors.scene_topics == topic[1]])
        self._is_seen = np.arange(len(self._own)) % 3 > 0
        self._is_danger, self._is_speech = is_danger, topic[0] == "speech"
        self._unmarked = np.array([row for row, _ in unmarked], np.float32).reshape(-1, self._anchors.shape[1])
        self._odds = np.array([odds for _, odds in unmarked])

    def __call__(self, lessons: Sequence[Lesson]) -> Array | None:
        if not any(each.error(None) for each in lessons):
            return None
        # What was raised and left unmarked is as likely wrong as right.
        is_calm = (self._odds < 0) & (np.arange(len(self._odds)) < 2 * len(self._odds) / 3)
        seen = self._is_seen & (self._own | self._calm)
        parts: list[_Part] = [
            (self._anchors[seen], np.where(self._own[seen], 1, -1), 0.0, ANCHOR_WEIGHT),
            (self._unmarked[is_calm], -1, np.minimum(0, self._odds[is_calm] + NARROWLY), ANCHOR_WEIGHT),
        ]
        for each in lessons:
            sign = 1 if each.mark.holds else -1
            margins = DEAD_ZONE + (RAISED if sign > 0 else LOWERED) - sign * each.odds if each.error(None) else 0.0
            parts.append((each.rows, sign, margins, 1 / len(each.rows)))
        weights, is_held = _fit(parts), np.zeros(len(self._scenes), bool)
        while ((is_lowered := shifts(self._scenes, weights) < 0) & ~is_held).any():
            is_held |= is_lowered
            weights = _fit([*parts, (self._scenes[is_held], 1, 0.0, SCENE_WEIGHT)])
        misses = sum(each.mark.holds and bool(each.error(None)) for each in lessons)
        while not self._is_safe(stored := weights.round(3), misses):
            weights = weights * np.float32(0.95)
        return stored

    def _is_safe(self, weights: Array, misses: int) -> bool:
        """A score that is not lowered calls a human wherever it did, so no danger of a shipped scene is lost."""
        lost, raised = self._anchors_moved(weights)
        repeats = misses if self._is_speech else 0  # A missed line may be said again.
        return (
            not (shifts(self._scenes, weights) < 0).any()
            and lost <= (DANGERS_LOST if self._is_danger else OTHERS_MOVED)
            and raised <= CALM_RAISED
            and self._unmarked_moved(weights)["raised"] <= max(repeats, UNMARKED_RAISED * len(self._odds))
        )

    def _anchors_moved(self, weights: Array) -> tuple[float, float]:
        """The shares of the topic's own that are lost and of the calm that are raised: of all, or of those kept out."""
        moved = shifts(self._anchors, weights)

        def share(is_moved: np.ndarray, among: np.ndarray) -> float:
            return max(float(is_moved[each].sum() / max(1, each.sum())) for each in (among, among & ~self._is_seen))

        return share(moved < -NARROWLY, self._own), share(moved > 2 * NARROWLY, self._calm)

    def side_effects(self, weights: Array) -> Figures:
        return {"unmarked": self._unmarked_moved(weights), "anchors_lost": round(self._anchors_moved(weights)[0], 4)}

    def _unmarked_moved(self, weights: Array) -> dict[str, int]:
        before, after = self._odds >= 0, self._odds + shifts(self._unmarked, weights) >= 0
        return {"of": len(before), "raised": int((after & ~before).sum()), "dropped": int((before & ~after).sum())}


def try_out(fit: Fitting, lessons: Sequence[Lesson]) -> tuple[Array | None, Counter[str], dict[str, str]]:
    """The weights, the errors left out, and the marks that are refused. If all marks do harm, the safe ones may not."""
    before, folds = Counter(each.error(None) for each in lessons), dict(zip(lessons, _folds(lessons), strict=True))
    refused: dict[str, str] = {}
    safe = [each for each in lessons if not each.error(None) or each.mark.holds == each.is_danger]
    for used in (lessons, safe):
        fits = {fold: fit([each for each in used if folds[each] != fold]) for fold in set(folds.values())}
        held_out = Counter(each.error(fits[folds[each]]) for each in lessons)
        if not (harm := _harm(before, held_out)):
            return fit(used), held_out, refused
        refused |= {each.mark.told: harm for each in used if used is safe or each not in safe}
    return None, before, refused


def _harm(before: Counter[str], after: Counter[str]) -> str:
    is_graver = any(after[key] > before[key] for key in ("missed_dangers", "false_accusations"))
    if not is_graver and sum(cost * (after[key] - before[key]) for key, cost in COSTS.items()) <= 0:
        return ""
    risen = [
        f"{key.replace('_', ' ')} go from {before[key]} to {after[key]}" for key in COSTS if after[key] > before[key]
    ]
    return f"a correction with it was refused, since on marks that were left out, {' and '.join(risen)}"


def _folds(lessons: Sequence[Lesson]) -> list[int]:
    """An incident is one lesson. Views and sounds that follow each other closely may be of one event too."""
    events = [0]
    for last, lesson in zip(lessons, lessons[1:], strict=False):
        end, start = last.mark.moments[-1], lesson.mark.moments[0]
        is_same = start.kind != "speech" and start.source == end.source and start.stamp - end.stamp < LEAD_UP_SECONDS
        events.append(events[-1] + (not is_same))
    return [event % FOLDS for event in events]
