"""Who is with whom, decided as the positions come: each pair's evidence is averaged over the last seconds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from scipy.special import expit

from ..core.observations import Person
from ..limits import MAX_PEOPLE
from .tracks import KEPT_STANDING, STANDING

CLEARLY_WALKING = 0.6
"""Metres a second. A tracker's noise seldom makes somebody who stands look this fast."""

_NEAR = 3.5
_AROUND = 4.0
_BESIDE = 1.8
"""Metres within which two people are a pair, a crowd is counted, and a row is looked for."""
_STRIDE = 0.7
"""People who talk face the same spot, about this far ahead of each."""
_STRAIGHT = 0.8
"""Of a scatter of people: 1 is a line, and 0 a ring."""
_ALIGNED = 0.75
"""The cosine from which two directions count as one."""

Numbers = NDArray[Any]

_MEMORY = 4.0
_MEMORY_WITH_HEADINGS = 1.5
"""Seconds over which evidence is averaged. Those who stand and talk show at once when they turn away."""
_LEAST_WEIGHT = 0.08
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


class Pairs:
    """What one moment says of each two people who are near each other, as the log-odds that they are together.

    Each array has a value for each pair. `one` and `other` are the two people's indices. Places and directions are
    complex numbers, x + iy. training/README.md says what the weights were fitted on.
    """

    def __init__(self, people: Sequence[Person]) -> None:
        places = np.array([complex(*(person.place or (np.nan, np.nan))) for person in people])
        self._velocities = np.array([complex(*person.velocity) for person in people])
        self._facings = np.exp(1j * np.array([person.heading for person in people], float))
        self._offsets = places - places[:, None]
        self._distances = abs(self._offsets)
        self.one, self.other = np.nonzero(np.triu(self._distances < _NEAR, 1))
        self._distance = self._distances[self.one, self.other]
        self._towards = self._offsets[self.one, self.other] / (self._distance + 1e-9)
        first, second = self._velocities[self.one], self._velocities[self.other]
        self._velocity, self._drift = (first + second) / 2, abs(first - second)
        self.speed = abs(self._velocity)
        self.is_moving = (self.speed >= STANDING) | (self._drift >= 2 * STANDING)
        """Also where one passes the other, or they pass each other."""
        self.has_headings = np.isfinite(self._facings[self.one] + self._facings[self.other])

    @property
    def keeps_pace(self) -> Numbers:
        return self.is_moving & (self._distance < 2.0) & (self._drift < np.minimum(self.speed, 0.7))

    def walking(self) -> Numbers:
        """Near, at one velocity and abreast. In a crowd, strangers are like that too."""
        around = (self._distances < _AROUND).sum(axis=1)
        density = np.log((around[self.one] + around[self.other]) / 4)
        lag = self._distance * abs(_cosine(self._towards, self._velocity / (self.speed + 1e-9)))
        return 10.3 - 2.6 * self._distance - 6.0 * self._drift - 1.1 * lag - 2.0 * density

    def facing(self) -> Numbers:
        """Near, and turned to the same spot. Only for those who have headings."""
        first, second = self._facings[self.one], self._facings[self.other]
        between_spots = abs(self._distance * self._towards + _STRIDE * (second - first))
        least_turned = np.minimum(_cosine(first, self._towards), _cosine(second, -self._towards))
        return 4.4 - 3.7 * between_spots - 1.1 * self._distance + 0.8 * least_turned

    def standing(self) -> Numbers:
        """Without headings there is little but the distance."""
        return 7.8 - 5.3 * self._distance - 2.5 * self._drift

    def is_in_line(self, last_walked: Numbers) -> Numbers:
        """One has their back to the other. `last_walked` is a direction for each person, or 0."""
        return np.where(self.has_headings, self._face_one_way(self._facings), self._seem_in_line(last_walked))

    def _seem_in_line(self, last_walked: Numbers) -> Numbers:
        """They are part of a straight row, or two alone who came to stand one behind the other."""
        is_beside = (self._distances < _BESIDE) & (abs(self._velocities) < CLEARLY_WALKING)
        count = is_beside.sum(axis=1)
        offsets = np.where(is_beside, self._offsets, 0)
        offsets = (offsets - offsets.sum(axis=1, keepdims=True) / np.maximum(count, 1)[:, None]) * is_beside
        is_straight = abs((offsets**2).sum(axis=1)) > _STRAIGHT * (abs(offsets) ** 2).sum(axis=1)
        is_row = np.maximum(count[self.one], count[self.other]) > 2
        return is_straight[self.one] & is_straight[self.other] & (is_row | self._face_one_way(last_walked))

    def _face_one_way(self, facings: Numbers) -> Numbers:
        first, second = _cosine(facings[self.one], self._towards), _cosine(facings[self.other], self._towards)
        return first * second > _ALIGNED**2


def _cosine(one: Numbers, other: Numbers) -> Numbers:
    return (one * other.conj()).real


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
        return np.where(weight > _LEAST_WEIGHT, total / (weight + 1e-9) - _NEWLY_MET * (1 - weight), -np.inf)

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
