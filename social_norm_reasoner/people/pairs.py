"""What one moment says of each two people who are near each other, as the log-odds that they are together.

Places and directions are complex numbers here, x + iy. docs/groups.md says what the weights were fitted on.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.observations import Person
from .tracks import STANDING

CLEARLY_WALKING = 0.6
"""Metres a second. A tracker's noise seldom makes somebody who stands look this fast."""

_NEAR = 3.5
_AROUND = 4.0
_BESIDE = 1.8
"""Metres within which two people are a pair, a throng is counted, and a row is looked for."""
_STRIDE = 0.7
"""People who talk face the same spot, about this far ahead of each."""
_STRAIGHT = 0.8
"""Of a scatter of people: 1 is a line, and 0 a ring."""
_ALIGNED = 0.75
"""The cosine from which two directions count as one."""

Numbers = NDArray[Any]


class Pairs:
    """Each array has a value for each pair. `one` and `other` are the two people's indices."""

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
        """Near, at one velocity and abreast. In a throng, strangers are like that too."""
        around = (self._distances < _AROUND).sum(axis=1)
        throng = np.log((around[self.one] + around[self.other]) / 4)
        lag = self._distance * abs(_cosine(self._towards, self._velocity / (self.speed + 1e-9)))
        return 10.3 - 2.6 * self._distance - 6.0 * self._drift - 1.1 * lag - 2.0 * throng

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
