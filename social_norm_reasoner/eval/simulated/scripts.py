"""A room with one queue, and what can happen in it: the jumps, and the innocent things that look like them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

import shapely

from ...core.observations import Place
from ...rules.catalogue import Queue

STEP = 0.2
"""Seconds."""
BODY = 0.42
"""Metres from centre to centre, at the least."""
JUMPER = "jumper"
Script = Iterator[None]
"""It runs a step at a time."""


@dataclass(eq=False)
class Walker:
    name: str
    place: complex
    speed: float
    sideways: float
    """How far from the middle of the queue they like to stand."""
    goal: complex | None = None
    is_hidden: bool = False
    dawdles_until: float = 0.0
    gap: float = 1.0
    """How far they stand behind the one ahead, as a share of the queue's spacing."""


@dataclass
class Room:
    """People are served, move up, and go where a script sends them."""

    random: Random
    people: list[Walker] = field(default_factory=list)
    line: list[Walker] = field(default_factory=list)
    """Those who wait, the front first."""
    now: float = 0.0

    def __post_init__(self) -> None:
        draw = self.random.uniform
        desk, onward = complex(draw(-20, 20), draw(-20, 20)), complex(math.cos(turn := draw(0, 7)), math.sin(turn))
        corner = desk + draw(3, 5) * onward
        tail = corner + 7 * onward * self.random.choice([1, 1, 1 + 0.6j, 1 - 0.6j])
        self.queue = Queue(path=tuple((point.real, point.imag) for point in (desk, corner, tail)))
        self._path = shapely.LineString(self.queue.path)
        self._first, self.spacing = draw(0.4, 0.8), draw(0.7, 1.0)
        self._served_at = draw(8, 30)
        for rank in range(self.random.randint(3, 5)):
            self.line.append(self.enter(f"waiting {rank}", self.spot(rank)))

    def spot(self, rank: float, sideways: float = 0.0) -> complex:
        along = max(self._first + rank * self.spacing, 0.0)
        here, further = (complex(*self._path.interpolate(metres).coords[0]) for metres in (along, along + 0.1))
        return here + sideways * 1j * (further - here) / abs(further - here)

    def enter(self, name: str, place: complex) -> Walker:
        self.people.append(Walker(name, place, self.random.uniform(0.7, 1.4), self.random.uniform(-0.1, 0.1)))
        return self.people[-1]

    def walk(self, walker: Walker, goal: complex) -> Script:
        walker.goal = goal
        while abs(walker.place - goal) > 0.15:
            yield

    def wait(self, least: float, most: float) -> Script:
        yield from [None] * round(self.random.uniform(least, most) / STEP)

    def wait_for_rest(self) -> Script:
        while any(self.now < each.dawdles_until + 1.5 for each in self.line):
            yield

    def join(self, walker: Walker, rank: int) -> None:
        """Those behind make room, after a moment."""
        self.line.insert(rank, walker)
        start = self.now + self.random.uniform(0.5, 3)
        for each in self.line[rank:]:
            each.dawdles_until = start + (each is walker)

    def step(self) -> list[tuple[Walker, Place]]:
        """Those who can be seen."""
        self.now += STEP
        if self.now >= self._served_at and len(self.line) > 2:
            self.serve(self.random.choice([-9, 9]))
            self._served_at = self.now + self.random.uniform(12, 30)
        rank = -1.0
        for walker in self.line:
            rank += 1 if walker is self.line[0] else walker.gap
            if self.now >= walker.dawdles_until:
                walker.goal = self.spot(rank, walker.sideways)
        for walker in self.people:
            if walker.goal is not None and (way := walker.goal - walker.place):
                speed = min(walker.speed, 0.6) if walker in self.line else walker.speed
                walker.place += way * min(1, speed * STEP / abs(way))
        self._keep_apart()
        seen = (each for each in self.people if not each.is_hidden and self._is_in_view(each))
        return [(each, (each.place.real, each.place.imag)) for each in seen]

    def serve_none_for(self, seconds: float) -> None:
        self._served_at = max(self._served_at, self.now + seconds)

    def serve(self, sideways: float) -> Walker:
        """The first goes off to the side, and the others move up one after another."""
        served, start = self.line.pop(0), self.now
        served.goal = self.spot(0, sideways)
        for walker in self.line:
            start = walker.dawdles_until = start + self.random.uniform(0.4, 1.5)
        return served

    def _keep_apart(self) -> None:
        """Bodies give way, and slide around each other."""
        for one, other in combinations(self.people, 2):
            if 0 < abs(between := other.place - one.place) < BODY:
                push = between / abs(between) * (BODY - abs(between)) / 2 * (1 + 0.3j)
                one.place, other.place = one.place - push, other.place + push

    def _is_in_view(self, walker: Walker) -> bool:
        return bool(self._path.distance(shapely.Point(walker.place.real, walker.place.imag)) < 5)


def steps_into_the_middle(room: Room) -> Script:
    yield from steps_in(room, comes(room, JUMPER, rank := some_rank(room)), rank)


def goes_to_the_front(room: Room) -> Script:
    yield from steps_in(room, comes(room, JUMPER, 0), 0)


def overtakes_from_the_back(room: Room) -> Script:
    yield from steps_in(room, jumper := comes(room, JUMPER, len(room.line)), len(room.line))
    yield from room.wait(4, 7)
    room.line.remove(jumper)
    room.serve_none_for(12)
    side = room.random.choice([-0.7, 0.7])
    yield from room.walk(jumper, room.spot(len(room.line), side))
    yield from room.walk(jumper, room.spot(0.5, side))
    yield from steps_in(room, jumper, 1)


def joins_the_back(room: Room) -> Script:
    for name in ("first to come", "second to come"):
        yield from steps_in(room, comes(room, name, len(room.line)), len(room.line))


def crosses_the_line(room: Room) -> Script:
    room.serve_none_for(12)
    crosser = room.enter("crosser", room.spot(between := some_rank(room) - 0.5, -4))
    yield from room.walk(crosser, room.spot(between))
    yield from room.wait(0, 3)
    yield from room.walk(crosser, room.spot(between, 6))


def comes_back(room: Room) -> Script:
    """They may go out of view, and the queue may close up meanwhile."""
    leaver = room.line.pop(some_rank(room, last=-2))
    behind = [each for each in room.line if abs(each.place - room.spot(0)) > abs(leaver.place - room.spot(0))]
    yield from room.walk(leaver, room.spot(1, room.random.choice([-7, -3, 3, 7])))
    yield from room.wait(2, 8)
    yield from steps_in(room, leaver, sum(each not in behind for each in room.line))


def joins_a_companion(room: Room) -> Script:
    friend, side = room.line[some_rank(room, last=-2)], room.random.choice([-0.55, 0.55])
    friend.sideways = -side / 3
    companion = room.enter("companion", room.spot(room.line.index(friend), 7 * side))
    while friend in room.line:
        companion.goal = room.spot(room.line.index(friend), friend.sideways + side)
        yield
    companion.goal = friend.goal


def moves_up(room: Room) -> Script:
    """Somebody in the middle gives up."""
    room.line.pop(1).goal = room.spot(1, 9)
    yield


def is_hidden_for_a_while(room: Room) -> Script:
    (hidden := room.random.choice(room.line[:-1])).is_hidden = True
    yield from room.wait(2, 18)
    hidden.is_hidden = False


def lets_others_pass(room: Room) -> Script:
    """Somebody leaves their place for the back, so that those who came later are now ahead."""
    late = room.line.pop(1)
    yield from room.walk(late, room.spot(1, 0.7))
    yield from room.walk(late, room.spot(len(room.line), 0.7))
    room.join(late, len(room.line))


def stands_about_near_the_tail(room: Room) -> Script:
    idler = room.enter("idler", room.spot(len(room.line) + 3, 3))
    yield from room.walk(idler, room.spot(len(room.line) + 2.6))
    yield from room.wait(3, 5)
    yield from steps_in(room, comes(room, "newcomer", len(room.line)), len(room.line))


JUMPS: list[Callable[[Room], Script]] = [steps_into_the_middle, goes_to_the_front, overtakes_from_the_back]
INNOCENT: list[Callable[[Room], Script]] = [
    joins_the_back,
    crosses_the_line,
    comes_back,
    joins_a_companion,
    moves_up,
    is_hidden_for_a_while,
    lets_others_pass,
    stands_about_near_the_tail,
]


def some_rank(room: Room, last: int = -1) -> int:
    return room.random.randint(1, max(1, len(room.line) + last))


def comes(room: Room, name: str, rank: int) -> Walker:
    return room.enter(name, room.spot(rank + room.random.uniform(0, 1), room.random.choice([-4, 4])))


def steps_in(room: Room, walker: Walker, rank: int) -> Script:
    room.serve_none_for(22)
    yield from room.wait_for_rest()
    rank = min(rank, len(room.line))
    is_a_squeeze = rank < len(room.line)
    is_from_the_left = abs(walker.place - room.spot(rank, 1)) < abs(walker.place - room.spot(rank, -1))
    edge = 0.25 if is_from_the_left else -0.25
    yield from room.walk(walker, room.spot(rank - 0.5, edge) if is_a_squeeze else room.spot(rank))
    room.join(walker, rank)
