"""A scripted room, as a fallible tracker reports it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Literal

from ...core.observations import Place, Sighting, Sightings
from ...rules.catalogue import Queue
from .friends import FRIENDS
from .scripts import INNOCENT, JUMPER, JUMPS, STEP, Room, Script, Walker

SECONDS = 50
MISSED = 0.05
"""The share of sightings that are simply missing."""
GAP_EVERY = 40.0
LONGEST_GAP = 2.5
SWAP_EVERY = 40.0
"""Mean seconds between one person's gaps, and between swaps of two people's ids."""

Group = Literal["jumps", "innocent", "friends"]


@dataclass(frozen=True)
class Scene:
    kind: str
    group: Group
    queue: Queue
    messages: list[Sightings]
    jumper: dict[float, Place]
    """Where the jumper truly is at each stamp."""


def scenes(seed: int, number: int) -> Iterator[Scene]:
    """Every other one is a jump."""
    for index in range(number):
        scripts = INNOCENT if index % 2 else JUMPS
        yield scene(scripts[index // 2 % len(scripts)], Random(f"{seed} {index}"))


def scenes_of_friends(seed: int, number: int) -> Iterator[Scene]:
    for index in range(number):
        yield scene(FRIENDS[index % len(FRIENDS)], Random(f"{seed} friends {index}"))


def scene(script: Callable[[Room], Script], random: Random) -> Scene:
    room, tracker = Room(random), _Tracker(random)
    running, begins = script(room), random.uniform(5, 12)
    messages, jumper = [], dict[float, Place]()
    while room.now < SECONDS:
        if room.now >= begins:
            next(running, None)
        people = room.step()
        stamp = round(room.now, 3)
        messages.append(Sightings(stamp, tracker.report(stamp, people), room.queue.frame))
        jumper.update((stamp, place) for walker, place in people if walker.name == JUMPER)
    group: Group = "jumps" if script in JUMPS else "friends" if script in FRIENDS else "innocent"
    return Scene(script.__name__, group, room.queue, messages, jumper)


class _Tracker:
    """Half of them give no ids. The others give a new one after a second out of sight."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._noise, self._gives_ids = random.uniform(0.03, 0.1), random.random() < 0.5
        self._numbers = map(str, count(1))
        self._ids: dict[Walker, str] = {}
        self._seen: dict[Walker, float] = {}
        self._gaps: dict[Walker, float] = {}

    def report(self, stamp: float, people: list[tuple[Walker, Place]]) -> tuple[Sighting, ...]:
        random, sightings = self._random, []
        if len(self._ids) > 1 and random.random() < STEP / SWAP_EVERY:
            one, other = random.sample(list(self._ids), 2)
            self._ids[one], self._ids[other] = self._ids[other], self._ids[one]
        for walker, (x, y) in people:
            if random.random() < STEP / GAP_EVERY:
                self._gaps[walker] = stamp + random.uniform(STEP, LONGEST_GAP)
            if stamp < self._gaps.get(walker, 0) or random.random() < MISSED:
                continue
            if stamp - self._seen.get(walker, -2) > 1:
                self._ids[walker] = next(self._numbers)
            self._seen[walker] = stamp
            place = random.gauss(x, self._noise), random.gauss(y, self._noise)
            sightings.append(Sighting(self._ids[walker] if self._gives_ids else None, place))
        random.shuffle(sightings)
        return tuple(sightings)
