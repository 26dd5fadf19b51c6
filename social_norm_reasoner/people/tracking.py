"""Deciding which sighting is which person. A tracker's own ids count for much, but not against plain physics."""

from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from ..core.observations import Sighting
from .tracks import Track, point_of

TRACKER_NOISE = 0.12
CAMERA_NOISE = 0.3
"""Metres by which a place is expected to be off."""
KEPT_WALKING = 3.5
KEPT_STANDING = 12.0
"""Seconds for which a person who is not seen is still looked for."""
BLINK = 1.5
"""Whoever was out of sight for longer, and has moved, may be somebody else."""

# Costs are negative log-likelihoods.
_NEW_PERSON = 4.5
_SAME_ID = -3.0
_OTHER_ID = 3.0
_CLEAR_LEAD = 2.0
_SURPRISE = 4.0
_NEVER = 1e6


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        """Also those who are hidden at the moment."""
        self.has_jumped = False
        """At the last update most people were not where they should be, as when the map has moved."""
        self._numbers = count(1)
        self._last = float("-inf")

    def update(self, stamp: float, sightings: Sequence[Sighting], noise: float = TRACKER_NOISE) -> list[Track]:
        """The track of each sighting. Each sighting needs a place or a box, and no id may occur twice."""
        self.tracks = [each for each in self.tracks if stamp - each.seen <= _patience(each)]
        misfits, costs = self._costs(stamp, sightings, noise)
        rows, columns = linear_sum_assignment(np.minimum(costs, _NEW_PERSON))
        pairs = [(row, column) for row, column in zip(rows, columns, strict=True) if costs[row, column] < _NEW_PERSON]
        self.has_jumped = self._is_a_jump(sum(misfits[pair] < _SURPRISE for pair in pairs), len(sightings))
        contested = _contested(costs, pairs)
        found: dict[int, Track] = {}
        for row, column in pairs:
            track, sighting = self.tracks[row], sightings[column]
            is_renamed = sighting.id is not None and sighting.id != track.id
            was_away = stamp - track.seen > BLINK and not track.is_still
            if is_renamed or was_away or row in contested or misfits[row, column] >= _SURPRISE:
                track.sure_since = stamp
            track.id = sighting.id or track.id
            track.follow(sighting, stamp, noise)
            found[column] = track
        taken = {each.id for each in sightings}
        hidden = [each for each in self.tracks if each not in found.values() and each.id not in taken]
        taken |= {each.id for each in self.tracks}
        numbers = (name for name in map(str, self._numbers) if name not in taken)
        seen = [
            found.get(column) or Track.first(sighting.id or next(numbers), sighting, stamp, noise)
            for column, sighting in enumerate(sightings)
        ]
        self.tracks, self._last = seen + hidden, stamp
        return seen

    def forget(self) -> None:
        """Numbers go on, so that nobody is taken for an earlier person."""
        self.tracks = []

    def _costs(
        self, stamp: float, sightings: Sequence[Sighting], noise: float
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """For each track and sighting: how badly the place fits, and the whole cost of taking them for one."""
        expected = np.array([(*each.expected(stamp), each.scale, each.is_on_floor) for each in self.tracks])
        seen = np.array([(*point_of(each), each.place is not None) for each in sightings])
        x, y, variance, scale, is_on_floor = expected.reshape(-1, 5).T[:, :, None]
        seen_x, seen_y, is_placed = seen.reshape(-1, 3).T
        variance = variance + noise**2
        misfits = ((x - seen_x) ** 2 + (y - seen_y) ** 2) / scale**2 / (2 * variance)
        misfits = np.where(is_on_floor == is_placed, misfits, _NEVER)
        by_id = np.zeros_like(misfits)
        by_id[:, [each.id is not None for each in sightings]] = _OTHER_ID
        columns = {each.id: column for column, each in enumerate(sightings)}
        for row, track in enumerate(self.tracks):
            if track.sighting.id is not None and track.id in columns:
                by_id[row, columns[track.id]] = _SAME_ID
        return misfits, misfits + np.log(variance) + by_id

    def _is_a_jump(self, explained: int, sightings: int) -> bool:
        expected = min(sightings, sum(each.seen == self._last > each.born for each in self.tracks))
        return expected >= 2 and explained <= expected // 3


def _patience(track: Track) -> float:
    return KEPT_STANDING if track.is_still else KEPT_WALKING


def _contested(costs: NDArray[np.float64], pairs: Sequence[tuple[int, int]]) -> set[int]:
    """The tracks that could as well have changed places with another, or left their sighting to a hidden one."""
    if not pairs:
        return set()
    rows, columns = np.array(pairs).T
    own, crossed = costs[rows, columns], costs[np.ix_(rows, columns)]
    leads = crossed + crossed.T - own - own[:, None]
    np.fill_diagonal(leads, np.inf)
    rivals = np.delete(costs, rows, axis=0)[:, columns].min(axis=0, initial=np.inf)
    return set(rows[np.minimum(leads.min(axis=1), rivals - own) < _CLEAR_LEAD])
