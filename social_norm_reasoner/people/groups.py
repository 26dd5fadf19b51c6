"""Who is with whom, decided as the positions come: each pair's evidence is averaged over the last seconds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from scipy.special import expit

from ..core.observations import Person
from ..limits import MAX_PEOPLE
from .pairs import CLEARLY_WALKING, Numbers, Pairs
from .tracking import KEPT_STANDING

_MEMORY = 4.0
_MEMORY_WITH_HEADINGS = 1.5
"""Seconds over which evidence is averaged. Those who stand and talk show at once when they turn away."""
_GLANCE = 0.08
"""Evidence of less weight, about a third of a second's, makes no group."""
_NEWLY_MET = 1.0
_APART = -4.5
"""Log-odds: what is taken off at first sight, and the least that a moment counts."""
_BRISK = 1.0
"""Metres a second. No queue moves up this fast."""
_MOST_DOUBT = 0.55
"""Two groups are one while the mean doubt about their pairs is no higher."""
_SHARED_WAY = 1.5
"""Metres at one pace that make possible companions. Moving up in a queue is less."""
_SLOTS = 2 * MAX_PEOPLE


@dataclass
class _Known:
    slot: int
    seen: float
    last_walked: complex = 0j
    """A direction, or 0."""


class Groups:
    def __init__(self) -> None:
        self._known: dict[str, _Known] = {}
        """In the order in which they were last seen."""
        self._pairs = np.zeros((_SLOTS, _SLOTS, 4), np.float32)
        """By two slots: the sum of the evidence, its weight, the metres at one pace of late, and the most of those."""
        self._last = float("inf")

    def update(self, stamp: float, people: Sequence[Person]) -> tuple[tuple[str, ...], ...]:
        """The groups of two or more, by `Person.id`. There may be up to `MAX_PEOPLE` people."""
        elapsed, self._last = min(max(stamp - self._last, 0.0), 1.0), stamp
        known = self._admit(stamp, people)
        if len(people) < 2:
            return ()
        pairs = Pairs(people)
        doubts = np.ones((len(people), len(people)))
        doubts[pairs.one, pairs.other] = expit(-self._weigh(pairs, known, elapsed))
        return tuple(tuple(people[index].id for index in group) for group in _clusters(doubts))

    def may_be_companions(self, one: str, other: str) -> bool:
        """Lenient: whether they have ever moved along together. Standing near each other does not count."""
        if one not in self._known or other not in self._known:
            return False
        return bool(self._pairs[self._known[one].slot, self._known[other].slot, -1] >= _SHARED_WAY)

    def _weigh(self, pairs: Pairs, known: Sequence[_Known], elapsed: float) -> Numbers:
        """Add this moment, and give each pair's log-odds."""
        slots = np.array([each.slot for each in known])
        one, other = slots[pairs.one], slots[pairs.other]
        total, weight, way, longest_way = self._pairs[one, other].T
        way = np.clip(way + np.where(pairs.keeps_pace, pairs.speed, -1.0) * elapsed, 0, 2 * _SHARED_WAY)
        longest_way = np.maximum(way, longest_way)
        is_facing = pairs.has_headings & ~pairs.is_moving
        evidence = np.select([pairs.is_moving, is_facing], [pairs.walking(), pairs.facing()], pairs.standing())
        is_in_line = pairs.is_in_line(np.array([each.last_walked for each in known])) & (pairs.speed < _BRISK)
        line_counts = is_facing | (longest_way < _SHARED_WAY)
        evidence = np.where(is_in_line & line_counts, _APART, np.maximum(evidence, _APART))
        share = -np.expm1(-elapsed / np.where(is_facing, _MEMORY_WITH_HEADINGS, _MEMORY))
        total, weight = total + (evidence - total) * share, weight + (1 - weight) * share
        self._pairs[one, other] = self._pairs[other, one] = np.column_stack([total, weight, way, longest_way])
        return np.where(weight > _GLANCE, total / (weight + 1e-9) - _NEWLY_MET * (1 - weight), -np.inf)

    def _admit(self, stamp: float, people: Sequence[Person]) -> list[_Known]:
        recent = {name: each for name, each in self._known.items() if 0 <= stamp - each.seen <= KEPT_STANDING}
        present = {name: recent.pop(name, None) for name in (person.id for person in people)}
        self._known = dict(list(recent.items())[-MAX_PEOPLE:])
        taken = {each.slot for each in (*self._known.values(), *present.values()) if each}
        free = (slot for slot in range(_SLOTS) if slot not in taken)
        for (name, known), person in zip(present.items(), people, strict=True):
            if not known:
                known = _Known(next(free), stamp)
                self._pairs[known.slot] = self._pairs[:, known.slot] = 0
            velocity = complex(*person.velocity)
            if abs(velocity) >= CLEARLY_WALKING:
                known.last_walked = velocity / abs(velocity)
            known.seen, self._known[name] = stamp, known
        return [self._known[name] for name in present]


def _clusters(doubts: Numbers) -> list[list[int]]:
    """SciPy's `fcluster` gives the same, but its checks take a quarter of an update's time."""
    joined: dict[int, list[int]] = {}
    merges = linkage(squareform(doubts, checks=False), "average")
    for number, both in enumerate(merges[merges[:, 2] <= _MOST_DOUBT, :2].astype(int).tolist(), len(doubts)):
        joined[number] = [member for each in both for member in joined.pop(each, [each])]
    return sorted(map(sorted, joined.values()))
