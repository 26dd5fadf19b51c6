"""What a site has taught the speech judge: norms from their examples, and corrections from its marks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import cast

import numpy as np
from scipy.special import expit

from ...core.judge import Act, Sketch
from ...core.observations import Person
from ...core.policy import is_reported
from ...limits import MAX_NORMS
from ...models.backend import Backend, Encoder
from ...rules.catalogue import Examples, Norm, shipped_catalogue
from ...rules.rules import logit
from ..correction import ANCHOR_WEIGHT, Array, Corrector, anchors_of, fit, sketched, waves
from ..scoring import CLEARLY, gravest
from .query import LineQuery, meets_conditions
from .readings import ABUSE
from .subjects import without_names

SHIPPED_DANGERS = "shipped dangers"
"""The head gives them one score, so they are one topic. Every other topic is a norm's id."""
NOTICED, CERTAIN = 0.35, 0.5
"""How far a line must be from calm talk (0) towards a norm's examples (1), for the scores of one half and `CLEARLY`."""
_SET_ASIDE = 0.3
"""The most that counts of the head's score for abuse, where the judge has found cause to drop it."""


def topic_of(norm_id: str) -> str:
    return SHIPPED_DANGERS if norm_id in shipped_catalogue().dangers else norm_id


def rows_of(encoder: Encoder, line: str) -> Array:
    anchors = anchors_of("speech")
    return waves(sketched(encoder.encode(line), anchors.centre, anchors.spread))


def fit_examples(encoder: Encoder, examples: Examples) -> Array:
    """All shipped lines count as fine too. A long line that breaks the norm counts by the mean of its pieces."""
    broken = np.stack([rows_of(encoder, line).mean(0) for line in examples.broken])
    parts = broken, np.vstack([rows_of(encoder, line) for line in examples.fine]), waves(anchors_of("speech").sketches)
    signs, margins, costs = np.repeat([(1, 1, 1), (-1, 0, 1), (-1, 0, ANCHOR_WEIGHT)], list(map(len, parts)), 0).T
    return fit(np.vstack(parts), signs, margins, costs)


_fitted: Callable[..., Array] = lru_cache(2 * MAX_NORMS)(fit_examples)


def likeness(rows: Array, weights: Array) -> float:
    return float(expit(logit(CLEARLY) * ((rows @ weights).max() - NOTICED) / (CERTAIN - NOTICED)))


class Taught:
    """For one line of English speech. It changes nothing where the site has taught nothing."""

    def __init__(self, backend: Backend, query: LineQuery) -> None:
        """The backend is the one that the head was fitted on, and it remembers the line's features."""
        self._encoder, self._query, self._catalogue = cast(Encoder, backend), query, query.rules.catalogue
        features = self._encoder.encode(without_names(query))
        self._corrector = Corrector("speech", backend.model, features, query.rules.site)

    @property
    def sketch(self) -> Sketch | None:
        return self._corrector.sketch

    def danger(self, found: Act | None, heard: Act | None) -> Act | None:
        """`heard` is the head's, however weak. Each topic is corrected apart, so that none takes another with it."""
        acts = [found] if found else []
        if heard and not (found and topic_of(found.norm_id) == SHIPPED_DANGERS):
            acts.append(replace(heard, basis="alleged", actor=None))
        own = {name: norm for name, norm in self._catalogue.dangers.items() if topic_of(name) != SHIPPED_DANGERS}
        acts += [self._act(name, norm) for name, norm in own.items()]
        corrected = [self._corrected(act) for act in acts]
        is_changed = corrected != acts or any(name in self._catalogue.taught for name in own)
        return gravest(corrected, self._query.rules) if is_changed else found

    def others(self, found: Sequence[Act | None], abuse: float) -> list[Act]:
        """A norm's examples take the place of its statements, except in a protest."""
        taught, rules = self._catalogue.taught, self._query.rules
        acts = [act for act in found if act and (act.kept or act.norm_id not in taught or act.basis == "witnessed")]
        corrected = [act if act.kept else self._corrected(act) for act in acts]
        kept = [new for new, old in zip(corrected, acts, strict=True) if new == old or is_reported(new, rules)]
        for name, norm in self._catalogue.everyday.items():
            if (name == ABUSE or name in taught or name in self._corrector.corrections) and not any(
                act.norm_id == name and not act.kept for act in acts
            ):
                act = self._corrected(raw := self._act(name, norm, min(abuse, _SET_ASIDE) * (name == ABUSE)))
                if is_reported(act, rules) and (meets_conditions(self._query, act) if name in taught else act != raw):
                    kept.append(act)
        return kept

    def _act(self, name: str, norm: Norm, score: float = 0.0) -> Act:
        """Unless the words are the act, nothing tells who did it."""
        line = self._query.line
        if examples := self._catalogue.taught.get(name):
            score = likeness(self._corrector.rows, _fitted(self._encoder, examples))
        act = Act(name, norm, norm.broken[0], False, score, line=line, calibratable=False)
        is_own = norm.spoken and not act.is_danger
        return replace(act, actor=Person.named(line.speaker)) if is_own else replace(act, basis="alleged")

    def _corrected(self, act: Act) -> Act:
        return replace(act, score=self._corrector.score(topic_of(act.norm_id), act.norm_id, act.score))
