"""How badly each sighting fits each track. Costs are negative log-likelihoods, with a row for each track."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from ..core.observations import Sighting
from .tracks import BODY_HEIGHT, STANDING, Track, feet_of, point_of

NEW_PERSON = 5.0
"""A sighting that costs more than this with every track is somebody new."""

_CHANGE = 2.0
"""Of having stopped, started or turned."""
_HIDING = 1.5
_LEAVING = 1.5
_SAME_ID = -2.0
_ALIKE = 12.0
"""Colours that are further apart than this speak against a match, and nearer ones for it."""
_COLOUR_WEIGHT = 1.5
_NEVER = 1e6

Costs = NDArray[np.float64]


def costs_of(
    tracks: Sequence[Track], sightings: Sequence[Sighting], stamp: float, last_stamp: float, noise: float
) -> tuple[Costs, NDArray[np.bool_]]:
    """The costs, and whether each sighting is where the track may well be."""
    x, y, variance = np.array([each.forecasts(stamp) for each in tracks]).reshape(-1, 2, 3).T[..., None]
    known = [(each.scale, each.is_on_floor, last_stamp - each.seen, each.speed) for each in tracks]
    scale, is_on_floor, missed, speed = np.array(known).reshape(-1, 4).T[..., None]
    seen_x, seen_y, is_placed = np.array([(*point_of(each), bool(each.place)) for each in sightings]).reshape(-1, 3).T
    variance = variance + noise**2
    misfits = ((x - seen_x) ** 2 + (y - seen_y) ** 2) / scale**2 / (2 * variance)
    kept_on, changed = misfits + np.log(variance)
    kept_on += _LEAVING * np.maximum(missed * speed - 1, 0) * (speed > STANDING)  # They may well have left.
    costs = np.minimum(kept_on, changed + _CHANGE)
    for row, column in zip(*np.nonzero(is_on_floor != is_placed), strict=True):
        costs[row, column] = _by_boxes(tracks[row], sightings[column], stamp)
    costs += _HIDING * np.minimum(missed, 1) + _by_colours(tracks, sightings)
    columns = {each.id: column for column, each in enumerate(sightings)}
    for row, track in enumerate(tracks):
        if track.sighting.id is not None and track.id in columns:
            costs[row, columns[track.id]] += _SAME_ID
    return costs, misfits.min(axis=0) < 4


def _by_boxes(track: Track, sighting: Sighting, stamp: float) -> float:
    """Where only one of the two has a place on the floor."""
    if not (track.sighting.box and sighting.box):
        return _NEVER
    apart = math.dist(feet_of(track.sighting.box), feet_of(sighting.box))
    metres, spread = apart * BODY_HEIGHT / (sighting.box[3] - sighting.box[1]), 0.3 + stamp - track.seen
    return (metres / spread) ** 2 / 2 + 2 * math.log(spread)


def _by_colours(tracks: Sequence[Track], sightings: Sequence[Sighting]) -> Costs:
    """Bounded, since somebody who is half hidden has another's colours."""
    costs = np.zeros((len(tracks), len(sightings)))
    rows = [row for row, each in enumerate(tracks) if each.colours]
    columns = [column for column, each in enumerate(sightings) if each.colours]
    if rows and columns:
        apart = cdist([tracks[row].colours for row in rows], [sightings[column].colours for column in columns])
        costs[np.ix_(rows, columns)] = _COLOUR_WEIGHT * np.minimum(apart / _ALIKE - 1, 1.5)
    return costs
