"""Who waits in one queue, since when, and whose place is being kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..rules.places import Queue
from .corridor import Corridor
from .tracks import Track

LEEWAY = 0.3
"""Metres by which somebody who waits may stray from the corridor."""
BEHIND = 0.5
FALLING_BACK = 1.2
"""Whoever goes back this far has left their place. Less is making room."""
AT_THE_DESK = 1.0
PLACE_KEPT = 600.0
"""Seconds for which somebody who has left may come back."""
MAX_VACANCIES = 64


@dataclass(eq=False)
class Waiter:
    """One stay in the corridor."""

    track: Track
    along: float
    foremost: float
    arrived: float
    """Their rank: when they came, or when they first came if this is a return."""
    set_off: float
    """When they began the move that may have taken them past others."""
    came_after: set["Waiter"] = field(default_factory=set)
    """Those who were waiting ahead of them then."""
    has_stood: bool = False
    is_moving: bool = True
    ahead_for: float = 0.0


@dataclass(eq=False)
class Vacancy:
    track: Track
    arrived: float
    left: float
    along: float
    is_anybodys: bool = True
    """Whether somebody on a new track may be its owner. Not once the queue has moved up to the desk after them."""


class Waiting:
    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self.waiters: dict[Track, Waiter] = {}
        self.vacancies: list[Vacancy] = []
        self._corridor = Corridor(queue)

    @property
    def in_order(self) -> list[Waiter]:
        """Those who have come to a stand, the front first."""
        return sorted((each for each in self.waiters.values() if each.has_stood), key=lambda each: each.along)

    def update(self, stamp: float, tracks: Sequence[Track]) -> None:
        """`tracks` are all that are on the floor, the hidden ones too."""
        known = set(tracks)
        for waiter in [each for each in self.waiters.values() if each.track not in known]:
            self._leave(waiter, stamp)
        seen = [track for track in tracks if track.seen == stamp]
        located = self._corridor.locate([track.rest if track.is_still else track.place for track in seen])
        for track, (along, outside) in zip(seen, located, strict=True):
            staying = self.waiters.get(track)
            if staying and (outside > LEEWAY or along > staying.foremost + FALLING_BACK):
                self._leave(staying, stamp)
            if track in self.waiters:
                self._move(self.waiters[track], along, stamp)
            elif outside <= 0:
                before = set(self.in_order) if track.born < stamp else set()  # Or they may have been hidden there.
                self.waiters[track] = Waiter(track, along, along, stamp, stamp, before)
        self.vacancies = [each for each in self.vacancies if stamp - each.left <= PLACE_KEPT][-MAX_VACANCIES:]

    def take_back_place(self, waiter: Waiter, before: float) -> None:
        """Give them the rank of somebody who came before that time and has left, if they could be that person."""
        theirs = [each for each in self.vacancies if each.arrived <= before and _could_own(waiter.track, each)]
        if vacancy := max(theirs, key=lambda each: (each.track is waiter.track, each.arrived), default=None):
            self.vacancies.remove(vacancy)
            waiter.arrived = vacancy.arrived

    def _move(self, waiter: Waiter, along: float, stamp: float) -> None:
        track = waiter.track
        if not track.is_still and not waiter.is_moving:
            waiter.set_off = waiter.set_off if waiter.came_after else stamp
            waiter.came_after |= {each for each in self.in_order if each.along < waiter.along - BEHIND}
        if track.is_still and not waiter.has_stood and track.born == waiter.set_off:
            behind = [each.arrived for each in self.in_order if each.along > along]
            self.take_back_place(waiter, min(behind, default=float("-inf")))
        if track.is_still and waiter.is_moving:
            for vacancy in self.vacancies:
                has_moved_up = waiter.has_stood and along < vacancy.along + BEHIND
                vacancy.is_anybodys &= not (has_moved_up and vacancy.along < AT_THE_DESK)
        waiter.along, waiter.foremost = along, min(along, waiter.foremost)
        waiter.is_moving = not track.is_still
        waiter.has_stood |= track.is_still

    def _leave(self, waiter: Waiter, stamp: float) -> None:
        del self.waiters[waiter.track]
        waiter.came_after = set()
        if waiter.has_stood:
            self.vacancies.append(Vacancy(waiter.track, waiter.arrived, stamp, waiter.foremost))


def could_be_one(one: Track, other: Track) -> bool:
    """Not if both were seen at once, and neither has been in doubt since."""
    return max(one.sure_since, other.sure_since) >= min(one.seen, other.seen)


def _could_own(track: Track, vacancy: Vacancy) -> bool:
    was_confused = vacancy.track.sure_since >= vacancy.left - 2
    return track is vacancy.track or (vacancy.is_anybodys and (was_confused or could_be_one(track, vacancy.track)))
