"""Deciding which sighting is which person. A tracker's own ids count for much, but not against plain physics."""

import math
from collections.abc import Sequence
from itertools import count

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree

from ..core.observations import Sighting
from .likeness import NEW_PERSON, Costs, costs_of
from .tracks import Track

TRACKER_NOISE = 0.12
CAMERA_NOISE = 0.25
"""Metres by which a place is expected to be off."""
KEPT_WALKING = 3.5
KEPT_STANDING = 12.0
"""Seconds for which a person who is not seen is still looked for."""
TOUCHING = 0.2
"""Two tracks that come this close may part as each other."""

_CLEAR_LEAD = 1.5
"""In cost, over the next best match."""
_LEAST_NOISE = 0.05
_UNSEEN = 0.7


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        """Also those who are hidden at the moment."""
        self.has_jumped = False
        """At the last update most people were not where they should be, as when the map has moved."""
        self._trembling = (TRACKER_NOISE / 1.2) ** 2
        self._numbers = count(1)
        self._last = float("-inf")

    def update(self, stamp: float, sightings: Sequence[Sighting], noise: float | None = None) -> list[Track]:
        """The track of each sighting. Each sighting needs a place or a box, and no id may occur twice.

        Without a `noise`, it is taken from how much those who stand still tremble.
        """
        noise = noise or max(_LEAST_NOISE, 1.2 * self._trembling**0.5)
        self._keep_only([each for each in self.tracks if stamp - each.seen <= _patience(each)])
        costs, fits = costs_of(self.tracks, sightings, stamp, self._last, noise)
        rows, columns = linear_sum_assignment(np.minimum(costs, NEW_PERSON))
        pairs = [(row, column) for row, column in zip(rows, columns, strict=True) if costs[row, column] < NEW_PERSON]
        self.has_jumped = self._is_a_jump(sum(fits[pair] for pair in pairs), len(sightings))
        contested, known = _contested(costs, pairs), {each.id for each in self.tracks}
        found: dict[int, Track] = {}
        for row, column in pairs:
            track, sighting = self.tracks[row], sightings[column]
            # Of these three signs of a mix-up, one alone is common and means little.
            has_another_s_id = sighting.id != track.id and sighting.id in known
            if sum((has_another_s_id, row in contested, stamp - track.seen > _UNSEEN)) > 1:
                track.sure_since = stamp
            if track.is_still and sighting.place:
                self._trembling += 0.01 * (min(math.dist(sighting.place, track.rest) ** 2 / 2, 0.1) - self._trembling)
            track.id = sighting.id or track.id
            track.follow(sighting, stamp, noise)
            found[column] = track
        taken = {each.id for each in sightings}
        followed = set(found.values())
        hidden = [each for each in self.tracks if each not in followed and each.id not in taken]
        taken |= {each.id for each in self.tracks}
        numbers = (name for name in map(str, self._numbers) if name not in taken)
        seen = [
            found.get(column) or Track.first(sighting.id or next(numbers), sighting, stamp, noise)
            for column, sighting in enumerate(sightings)
        ]
        _doubt_those_that_touch(seen + hidden, stamp)
        self._keep_only(seen + hidden)
        self._last = stamp
        return seen

    def forget(self) -> None:
        """Numbers go on, so that nobody is taken for an earlier person."""
        self._keep_only([])

    def _keep_only(self, tracks: list[Track]) -> None:
        for track in set(self.tracks).difference(tracks):
            track.end()
        self.tracks = tracks

    def _is_a_jump(self, explained: int, sightings: int) -> bool:
        expected = min(sightings, sum(each.seen == self._last > each.born for each in self.tracks))
        return expected >= 2 and explained <= expected // 3


def _patience(track: Track) -> float:
    return KEPT_STANDING if track.is_still else KEPT_WALKING


def _doubt_those_that_touch(tracks: Sequence[Track], stamp: float) -> None:
    if on_floor := [track for track in tracks if track.is_on_floor]:
        for pair in KDTree([track.place for track in on_floor]).query_pairs(TOUCHING):
            for track in (on_floor[index] for index in pair if on_floor[index].seen == stamp):
                track.sure_since = stamp


def _contested(costs: Costs, pairs: Sequence[tuple[int, int]]) -> set[int]:
    """The tracks that could as well have changed places with another, or left their sighting to a hidden one."""
    if not pairs:
        return set()
    rows, columns = np.array(pairs).T
    own, crossed = costs[rows, columns], costs[np.ix_(rows, columns)]
    leads = crossed + crossed.T - own - own[:, None]
    np.fill_diagonal(leads, np.inf)
    rivals = np.delete(costs, rows, axis=0)[:, columns].min(axis=0, initial=np.inf)
    return set(rows[np.minimum(leads.min(axis=1), np.minimum(rivals, NEW_PERSON) - own) < _CLEAR_LEAD])
