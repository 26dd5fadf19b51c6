"""What a site has taught the speech judge: norms from their examples, and corrections from its marks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
from scipy.special import expit

from ...core.judge import Act, Sketch
from ...core.observations import Person
from ...core.policy import is_reported
from ...inputs.english import fold
from ...limits import MAX_NORMS
from ...models.backend import Backend, Embedder
from ...models.head import pieces_of
from ...rules.catalogue import RESTATED, Examples, Norm, shipped_catalogue
from ...rules.rules import logit
from ..correction import ANCHOR_WEIGHT, Array, Corrector, anchors_of, fit, sketched, waves
from ..scoring import CLEARLY, gravest
from .query import SPEAKER, LineQuery, about, meets_conditions
from .readings import ABUSE
from .subjects import without_names

SHIPPED_DANGERS = "shipped dangers"
"""The head gives them one score, so they are one topic. Every other topic is a norm's id."""
ON_TOPIC = 0.05
"""How far a line must be from calm talk (0) towards a norm's breaches (1), to be read beside its rule."""
NOTICED, CERTAIN = 0.0, 0.1
"""How far it must then lean from the fine examples (-1) to the breaches (1), for scores of one half and `CLEARLY`."""
_RIDGE = 0.3
_SMALL_TALK = (
    "so what happened after that",
    "okay and can you tell me a little more about it",
    "yeah well i mean it's sort of you know",
    "i think we should try the other one first",
    "if you have a moment later let me know what you make of it",
    "she said they'd be here by about four",
    "sorry what was that",
    "it's been a bit sore since tuesday",
    "right that's the second one done and that leaves three",
    "do you want to sit here or over there",
    "he works somewhere in town i think",
    "oh that's lovely thank you",
)
"""It is fine under every norm. Look-alikes alone do not tell on which side ordinary talk lies."""
_SET_ASIDE = 0.3
"""The most that counts of the head's score for abuse, where the judge has found cause to drop it."""


def topic_of(norm_id: str) -> str:
    return SHIPPED_DANGERS if norm_id in shipped_catalogue().dangers else norm_id


class NormFromExamples:
    """Features that a line has anyway tell whether it is on the topic. Those beside the rule tell its side."""

    def __init__(self, encoder: Embedder, rule: str, examples: Examples) -> None:
        """All shipped lines count as fine too. A long line that breaks the norm counts by the mean of its pieces."""
        self._encoder, self._statement, self._examples = encoder, about(RESTATED + rule, SPEAKER), examples
        broken = np.stack([self._rows(line).mean(0) for line in examples.broken])
        parts = broken, np.vstack([self._rows(line) for line in examples.fine]), waves(anchors_of("speech").sketches)
        columns = np.repeat([(1, 1, 1), (-1, 0, 1), (-1, 0, ANCHOR_WEIGHT)], list(map(len, parts)), 0).T
        self._topic = fit(np.vstack(parts), *columns)

    def score(self, speech: str) -> float:
        nearness = self._rows(speech) @ self._topic
        if nearness.max() < ON_TOPIC:
            return 0.0
        centre, spread, weights = self._sides
        piece = pieces_of(speech)[nearness.argmax()]
        lean = _units((self._encoder.encode_beside(piece, self._statement) - centre) / spread) @ weights
        return float(expit(logit(CLEARLY) * (lean - NOTICED) / (CERTAIN - NOTICED)))

    @cached_property
    def _sides(self) -> tuple[Array, Array, Array]:
        """A ridge regression. The middle lies halfway between the sides, however many examples each has."""
        broken, fine, calm = (
            np.stack([self._encoder.encode_beside(fold(line), self._statement) for line in lines])
            for lines in (self._examples.broken, self._examples.fine, _SMALL_TALK)
        )
        centre, spread = (broken.mean(0) + fine.mean(0)) / 2, np.vstack([broken, fine]).std(0) + 1e-3
        rows = _units((np.vstack([broken, fine, calm]) - centre) / spread)
        signs = np.where(np.arange(len(rows)) < len(broken), 1, -1)
        weights = rows.T @ np.linalg.solve(rows @ rows.T + _RIDGE * np.eye(len(rows)), signs)
        return centre, spread, weights.astype(np.float32)

    def _rows(self, speech: str) -> Array:
        anchors = anchors_of("speech")
        return waves(sketched(self._encoder.encode(speech), anchors.centre, anchors.spread))


def _units(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6))


_fitted: Callable[..., NormFromExamples] = lru_cache(2 * MAX_NORMS)(NormFromExamples)


class Taught:
    """For one line of English speech. It changes nothing where the site has taught nothing."""

    def __init__(self, backend: Backend, query: LineQuery) -> None:
        """The backend is the one that the head was fitted on, and it remembers the line's features."""
        self._encoder, self._query, self._catalogue = cast(Embedder, backend), query, query.rules.catalogue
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
            score = _fitted(self._encoder, norm.rule, examples).score(without_names(self._query))
        act = Act(name, norm, norm.broken[0], False, score, line=line, calibratable=False)
        is_own = norm.spoken and not act.is_danger
        return replace(act, actor=Person.named(line.speaker)) if is_own else replace(act, basis="alleged")

    def _corrected(self, act: Act) -> Act:
        return replace(act, score=self._corrector.score(topic_of(act.norm_id), act.norm_id, act.score))
