"""Who has stepped into a queue ahead of others and stayed, and whether a friend could have done just the same."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..core.observations import TrackEvent
from ..rules.catalogue import Queue
from .queues import ABREAST, ASIDE, AT_THE_DESK, NEXT_TO, Member, QueueState, could_be_one
from .tracks import MIXED_UP, Companions, OpenEvent, Track, face_each_other

NORM = "queueing"
STATEMENT = "Someone steps into a queue ahead of people who were there first, and stays."
STAY = 4.0
"""Seconds of standing ahead of them, from when it is clear that they stand."""
REACH = 1.6
"""Somebody further behind than this is not waiting for the same turn."""
GAP = 2.5
"""People with a longer gap between them and the desk form no queue."""
SIDE_BY_SIDE = 0.62
"""Two people are abreast if less than this share of the way between them is along the queue."""
HIDDEN_SECONDS = 1.5
"""Whoever has been out of sight for longer than this may have left."""
SETTLING = 0.9

STRANGERS, FRIENDS = 0.65, 0.82
"""Strangers keep at least the first distance. Friends may keep up to the second: an arm's length, as it is tracked."""
UNEVEN = 0.1
"""Whoever comes from outside, and is nearer to one neighbour by this, may be with them."""
GIVING_WAY = 0.2
MAY_BE_TOGETHER = "Positions cannot tell this from joining a companion, or changing places with one."
MAY_BE_LET_IN = "Nobody was seen to be pushed back, so the place may have been kept or offered."
MAY_BE_BACK = "It may be somebody who was here before, and has come back."


class QueueJumping:
    def __init__(self, queue: Queue) -> None:
        self.state = QueueState(queue)
        self.open_events: dict[Member, tuple[OpenEvent, list[Member]]] = {}
        """Each with those who were passed."""

    def update(self, stamp: float, elapsed: float, tracks: Sequence[Track], companions: Companions) -> list[TrackEvent]:
        self.state.update(stamp, tracks)
        events = list(self._ended(stamp))
        order = self.state.in_order
        for member in [each for each in order if each.came_after and not each.is_moving and each.track.seen == stamp]:
            if not (passed := _passed(member, order)):
                member.forget_move()
                continue
            member.ahead_for += elapsed
            if member.ahead_for < STAY or _may_yet_be_explained(member, passed, order, stamp):
                continue
            is_a_jump = _is_in_line(member, passed, order) and not _joins(member, order, companions)
            if is_a_jump and not self.state.takes_back_a_place(member, passed):
                doubt = self._doubt(member, passed, order)
                open_event = OpenEvent(NORM, STATEMENT, member.track, member.set_off, stamp, doubt)
                if not open_event.doubt:
                    self.open_events[member] = open_event, passed
                events.append(open_event.event())
            member.forget_move()
        return events

    def _doubt(self, member: Member, passed: Sequence[Member], order: Sequence[Member]) -> str:
        """Why somebody who has stepped in may yet be innocent."""
        ahead = [each for each in {*order, *member.came_after} if each.along < member.along]
        if _may_be_another(member):
            return MIXED_UP
        if member.track in self.state.greeted or _may_be_with_a_neighbour(member, ahead, passed, order):
            return MAY_BE_TOGETHER
        if self.state.places_left(member, passed):
            return MAY_BE_BACK
        found_at = member.found_at.get(passed[0], math.inf)
        had_made_room, has_given_way = found_at > passed[0].foremost + ASIDE, passed[0].along > found_at + GIVING_WAY
        return MAY_BE_LET_IN if had_made_room or (ahead and not has_given_way) else ""

    def _ended(self, stamp: float) -> Iterator[TrackEvent]:
        for member, (open_event, passed) in list(self.open_events.items()):
            has_left = self.state.members.get(member.track) is not member
            still_waiting = [each for each in passed if each.track in self.state.members]
            is_behind = bool(still_waiting) and all(each.along < member.along for each in still_waiting)
            was_served = member.along < AT_THE_DESK
            if open_event.is_lost(stamp):
                yield open_event.end("lost", stamp)
            elif is_behind or (has_left and not was_served):
                yield open_event.end("undone", stamp)
            elif not has_left:
                continue
            del self.open_events[member]


def _passed(member: Member, order: Sequence[Member]) -> list[Member]:
    """To move up into the place of somebody who has stepped back or aside is to pass nobody."""
    earlier = member.came_after - member.let_past_by
    behind = [each for each in order if each in earlier and each.along > member.along + ABREAST]
    return [each for each in behind if member.came_from_outside or member.foremost < each.foremost - ABREAST]


def _may_yet_be_explained(member: Member, passed: Sequence[Member], order: Sequence[Member], stamp: float) -> bool:
    """Somebody who is hidden may have left, or may be this very person."""
    hidden = [each for each in order if stamp - each.track.seen > HIDDEN_SECONDS]
    is_in_their_place = any(abs(each.along - member.along) < ABREAST for each in hidden)
    could_be_them = any(could_be_one(each.track, member.track) for each in hidden)
    is_settling = member.ahead_for < 2 * STAY and (passed[0].is_moving or bool(hidden))
    return is_settling or is_in_their_place or could_be_them or all(each in hidden for each in passed)


def _may_be_another(member: Member) -> bool:
    """The track may have passed to somebody who was hidden or, if it has gone far back, to one who made room."""
    is_one_missing = any(each.has_vanished and abs(each.along - member.along) <= REACH for each in member.came_after)
    return is_one_missing or member.may_be_swapped or member.along - member.foremost >= SETTLING


def _may_be_with_a_neighbour(
    member: Member, ahead: Sequence[Member], passed: Sequence[Member], order: Sequence[Member]
) -> bool:
    """Companions may stand in file as strangers do. It is clear only where they pass all who wait, and keep apart."""
    is_behind_one_who_waits = len(ahead) > 1 or any(each.along > AT_THE_DESK for each in ahead)
    rank = order.index(member)
    neighbours = [*order[:rank][-1:], *order[rank + 1 :][:1]]
    gaps = [math.dist(member.track.rest, each.track.rest) for each in neighbours]
    may_have_come_for_them = member.came_from_outside and ahead
    least = max(FRIENDS, max(gaps) - UNEVEN) if may_have_come_for_them else STRANGERS
    keeps_apart = min(gaps) >= least and passed[0] in neighbours
    return is_behind_one_who_waits or len(passed) < 2 or not keeps_apart


def _is_in_line(member: Member, passed: Sequence[Member], order: Sequence[Member]) -> bool:
    ahead = [0.0, *(each.along for each in order if each.along <= member.along)]
    return passed[0].along - member.along <= REACH and all(far - near <= GAP for near, far in pairwise(ahead))


def _joins(member: Member, order: Sequence[Member], companions: Companions) -> bool:
    """Whether they stand with somebody who was there: side by side, face to face, or having walked with them."""
    for other in (each for each in order if each in member.came_after):
        apart, in_file = math.dist(member.track.rest, other.track.rest), abs(member.along - other.along)
        is_together = face_each_other(member.track, other.track) or companions(member.track.number, other.track.number)
        is_beside = in_file < SIDE_BY_SIDE * apart
        if apart <= NEXT_TO and (is_beside or is_together):
            return True
    return False
