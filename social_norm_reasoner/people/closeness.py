"""Who walks up to somebody and stays too close, although there is room. A friend does the same, so it is never sure."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scipy.spatial import KDTree

from ..core.observations import TrackEvent
from .tracks import MIXED_UP, Companions, Track, face_each_other

NORM = "personal_space"
STATEMENT = "Someone walks up to another person and stays very close, although there is room."
MAY_BE_FRIENDS = "Positions cannot tell a stranger from a friend who came later."
TOO_CLOSE = 0.45
"""Metres from centre to centre, which is about shoulder to shoulder."""
ONE_BODY = 0.12
"""Two tracks as close as this are one person, seen twice."""
STAY = 7.0
NEAR, APART = 1.0, 1.3
"""An encounter begins at the first distance, and ends at the second."""
ROOM = 2.0
MOST_BYSTANDERS = 2
"""With more people than this within `ROOM`, there is no room."""


@dataclass(eq=False)
class Encounter:
    began: float
    host: Track | None
    """The one who stood there first, if the other was seen to come."""
    guest: Track
    close_for: float = 0.0


class Closeness:
    def __init__(self) -> None:
        self.encounters: dict[frozenset[Track], Encounter] = {}

    def update(
        self,
        stamp: float,
        elapsed: float,
        tracks: Sequence[Track],
        in_queues: Collection[Track],
        companions: Companions,
    ) -> list[TrackEvent]:
        """`tracks` are all that are on the floor, the hidden ones too."""
        before, self.encounters = self.encounters, {}
        pairs = KDTree([track.place for track in tracks]).query_pairs(APART) if tracks else ()
        for one, other in ((tracks[first], tracks[second]) for first, second in sorted(pairs)):
            pair = frozenset((one, other))
            if pair in before:
                self.encounters[pair] = before[pair]
            elif math.dist(one.place, other.place) <= NEAR:
                self.encounters[pair] = _meeting(one, other, stamp)
        events = []
        for each in self.encounters.values():
            host, guest = each.host, each.guest
            if not (host and host.seen == guest.seen == stamp):
                continue
            is_close = host.is_still and guest.is_still and ONE_BODY < math.dist(host.rest, guest.rest) < TOO_CLOSE
            each.close_for = each.close_for + elapsed if is_close else 0.0
            if each.close_for < STAY:
                continue
            each.host = None  # One encounter is judged once.
            is_crowded = sum(math.dist(host.place, track.place) <= ROOM for track in tracks) > 2 + MOST_BYSTANDERS
            if not (
                is_crowded or host in in_queues or face_each_other(host, guest) or companions(host.number, guest.number)
            ):
                doubt = MAY_BE_FRIENDS if max(host.sure_since, guest.sure_since) < each.began else MIXED_UP
                events.append(TrackEvent(stamp, NORM, guest.person(), STATEMENT, "doubtful", doubt=doubt))
        return events


def _meeting(one: Track, other: Track, stamp: float) -> Encounter:
    host, guest = sorted((one, other), key=lambda track: track.rests_since)
    comes_to_a_stander = host.is_still and not guest.is_still and guest.born < stamp
    return Encounter(stamp, host if comes_to_a_stander else None, guest)
