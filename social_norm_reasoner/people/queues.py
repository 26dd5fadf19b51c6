"""Who waits in a queue, and whose place is being kept."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely

from ..core.observations import Place
from ..rules.catalogue import Queue
from .tracks import Track

BEHIND_THE_DESK = 0.35
"""Whoever is further than this past the place of service is on the staff's side."""

LEEWAY = 0.3
"""Metres by which somebody who waits may stray from the corridor."""
ABREAST = 0.25
BEHIND = 0.5
ASIDE = 0.35
"""Whoever steps this much further from the path than they have stood is making way."""
FALLING_BACK = 1.8
"""Whoever goes back this far has left their place. Less is making room."""
AT_THE_DESK = 1.0
PLACE_KEPT = 600.0
"""Seconds for which somebody who has left may come back."""
LEAVING = 2.0
"""Seconds that it takes to leave the corridor."""
MAX_VACANCIES = 64

NEXT_TO = 1.1
MISSED_SECONDS = 0.5
"""A track that is not seen for longer may come back as somebody else who was hidden."""
OFF_THE_LINE = 0.5
GREETING = 10.0
"""Whoever stood off the line, next to somebody in it, may have greeted them. That counts for so many seconds."""


class Corridor:
    def __init__(self, queue: Queue) -> None:
        self._half_width = queue.width / 2
        path = np.array(shapely.remove_repeated_points(shapely.LineString(queue.path)).coords)
        self._path = shapely.LineString(path)
        self._front, onward = path[0], path[1] - path[0]
        self._onward = onward / np.linalg.norm(onward)

    def locate(self, places: Sequence[Place]) -> list[tuple[float, float, float]]:
        """For each place, the metres from the place of service, from the path, and by which it is outside."""
        points = shapely.points(flat := np.array(places, float).reshape(-1, 2))
        along = shapely.line_locate_point(self._path, points)
        along = np.where(along > 0, along, (flat - self._front) @ self._onward)
        across = shapely.distance(self._path, points)
        outside = np.maximum(across - self._half_width, -along - BEHIND_THE_DESK)
        return list(zip(along.tolist(), across.tolist(), outside.tolist(), strict=True))


@dataclass(eq=False)
class Member:
    """One stay in the corridor."""

    track: Track
    along: float
    foremost: float
    set_off: float
    """When they began the move that may have taken them past others."""
    came_after: set["Member"] = field(default_factory=set)
    """Those who were waiting ahead of them then. For somebody from outside, that is all who were waiting."""
    came_from_outside: bool = True
    has_stood: bool = False
    stood_at: float = 0.0
    is_moving: bool = True
    ahead_for: float = 0.0
    innermost: float = math.inf
    """The nearest to the path that they have stood."""
    is_aside: bool = False
    let_past_by: set["Member"] = field(default_factory=set)
    found_at: dict["Member", float] = field(default_factory=dict)
    """Where those who stood still were as the move began."""
    may_be_swapped: bool = False
    """While they moved, two were hidden at once where they were. They may have been one of the two."""
    has_vanished: bool = False
    """Their stay has ended, and they were not seen to leave."""

    def set_off_past(self, others: Sequence["Member"]) -> None:
        self.came_after.update(others)
        self.found_at = {each: each.along for each in others if not each.is_moving} | self.found_at

    def forget_move(self) -> None:
        self.came_after, self.let_past_by, self.found_at = set(), set(), {}
        self.ahead_for, self.may_be_swapped = 0.0, False


@dataclass(eq=False)
class Vacancy:
    track: Track
    left: float
    ahead: set[Track] | None = None
    """Those who were ahead of its owner. Unknown if a track was lost, since others may have got mixed up in that."""
    next: Member | None = None
    next_along: float = 0.0
    """Who was next behind, and where."""
    is_taken: bool = False
    """By somebody who only could be its owner."""

    @property
    def is_closed(self) -> bool:
        """Its owner left from the front and the queue has moved up, so they are taken to have been served."""
        return self.ahead == set() and (not self.next or self.next.foremost < self.next_along - BEHIND)

    def may_belong_to(self, track: Track) -> bool:
        was_confused = self.track.sure_since >= self.left - LEAVING
        return track is self.track or was_confused or could_be_one(track, self.track)

    def is_kept_for(self, track: Track) -> bool:
        return track is self.track or (not (self.is_closed or self.is_taken) and self.may_belong_to(track))


class QueueState:
    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self.members: dict[Track, Member] = {}
        self.vacancies: list[Vacancy] = []
        self.greeted: dict[Track, float] = {}
        """Who has of late stood beside somebody who waits, and when."""
        self._corridor = Corridor(queue)

    @property
    def in_order(self) -> list[Member]:
        """Those who have come to a stand, the front first."""
        return sorted((each for each in self.members.values() if each.has_stood), key=lambda each: each.along)

    def update(self, stamp: float, tracks: Sequence[Track]) -> None:
        """`tracks` are all that are on the floor, the hidden ones too."""
        known = set(tracks)
        for member in [each for each in self.members.values() if each.track not in known]:
            self._leave(member, stamp)
        seen = [track for track in tracks if track.seen == stamp]
        located = self._corridor.locate([track.rest if track.is_still else track.place for track in seen])
        for track, (along, across, outside) in zip(seen, located, strict=True):
            staying = self.members.get(track)
            if staying and (outside > LEEWAY or along > staying.foremost + FALLING_BACK):
                self._leave(staying, stamp)
            if track in self.members:
                self._move(self.members[track], along, across, stamp)
            elif outside <= 0:
                is_seen_to_come = track.born < stamp and not staying  # Not hidden there, nor merely falling back.
                self.members[track] = Member(track, along, along, stamp)
                self.members[track].set_off_past(self.in_order if is_seen_to_come else [])
            if track.is_still and across > OFF_THE_LINE and self._is_next_to_a_member(track):
                self.greeted[track] = stamp
        hidden = [each for each in self.members.values() if stamp - each.track.seen > MISSED_SECONDS]
        for member in (each for each in self.members.values() if each.is_moving and each.came_after):
            member.may_be_swapped |= sum(abs(each.along - member.along) <= NEXT_TO for each in hidden) > 1
        self.greeted = {
            track: when
            for track, when in self.greeted.items()
            if stamp - when <= GREETING or self._is_on_the_way(track)
        }
        self.vacancies = [each for each in self.vacancies if stamp - each.left <= PLACE_KEPT][-MAX_VACANCIES:]

    def places_left(self, member: Member, passed: Sequence[Member]) -> list[Vacancy]:
        """Those of people who could be this one, and were behind none of these."""
        tracks = {each.track for each in passed}
        return [
            each for each in self.vacancies if each.may_belong_to(member.track) and tracks.isdisjoint(each.ahead or ())
        ]

    def takes_back_a_place(self, member: Member, passed: Sequence[Member], was_hidden: bool = False) -> bool:
        """Whether one of those places is still kept. It is then taken."""
        if not (kept := [each for each in self.places_left(member, passed) if each.is_kept_for(member.track)]):
            return False
        place = max(kept, key=lambda each: (each.track is member.track, len(each.ahead or ())))
        place.is_taken = True
        if place.track is member.track or (was_hidden and place.ahead is None):
            self.vacancies.remove(place)
        return True

    def _is_next_to_a_member(self, track: Track) -> bool:
        return any(other is not track and math.dist(track.rest, other.rest) <= NEXT_TO for other in self.members)

    def _is_on_the_way(self, track: Track) -> bool:
        return track in self.members and bool(self.members[track].came_after)

    def _move(self, member: Member, along: float, across: float, stamp: float) -> None:
        track = member.track
        if not track.is_still and not member.is_moving:
            if not member.came_after:
                member.set_off, member.came_from_outside = stamp, False
            member.set_off_past([each for each in self.in_order if each.along < member.along - BEHIND])
        has_reappeared = track.is_still and not member.has_stood and track.born == member.set_off
        if has_reappeared and (behind := [each for each in self.in_order if each.along > along]):
            self.takes_back_a_place(member, behind, was_hidden=True)
        member.along, member.foremost = along, min(along, member.foremost)
        member.is_moving = not track.is_still
        member.has_stood |= track.is_still
        if track.is_still:
            member.stood_at, member.innermost = along, min(across, member.innermost)
        member.is_aside = across > member.innermost + ASIDE
        # Whoever gives way only as somebody pushes past has not invited them.
        member.let_past_by |= {each for each in member.came_after if each.is_aside and each.along < along - BEHIND}

    def _leave(self, member: Member, stamp: float) -> None:
        del self.members[member.track]
        member.forget_move()
        member.has_vanished = member.track.seen < stamp
        if member.has_stood and member.has_vanished and member.stood_at > AT_THE_DESK:
            self.vacancies.append(Vacancy(member.track, stamp))
        elif member.has_stood:
            ahead = {each.track for each in self.in_order if each.stood_at < member.stood_at - ABREAST}
            behind = next((each for each in self.in_order if each.stood_at > member.stood_at + ABREAST), None)
            self.vacancies.append(Vacancy(member.track, stamp, ahead, behind, behind.stood_at if behind else 0.0))


def could_be_one(one: Track, other: Track) -> bool:
    """Not if both were seen at once, and neither has been in doubt since."""
    return max(one.sure_since, other.sure_since) >= min(one.seen, other.seen)
