"""From one message of sightings to the crowd: tracks, groups, queues and events."""

import logging
import math
import threading
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scipy.spatial import KDTree

from ..core.observations import CLOCK_JUMP, Crowd, Person, Place, Sighting, Sightings, TrackEvent
from ..limits import MAX_PEOPLE
from ..rules.catalogue import Catalogue, Floor
from .closeness import Closeness
from .floor import places_of
from .groups import Groups
from .jumping import QueueJumping
from .tracking import CAMERA_NOISE, Tracker
from .tracks import STANDING, Track

log = logging.getLogger(__name__)

MAX_ID_CHARACTERS = 40
_FARTHEST = 1e8

MOST_GROUPS = 3
MOST_QUEUES = 4
MOST_NAMED = 8
PACKED = 8
"""People within a metre and a half of one."""
_NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten".split()

LONGEST_STEP = 2.0
"""Of a longer time between two messages, only this much counts as staying."""
FROZEN_SECONDS = 3.0
EVENT_SECONDS = 15.0
"""How long an event stays among the facts."""
SAME_MOMENT = 0.35


def _usable(sightings: Sightings) -> list[Sighting]:
    """Those with a place or a box, without what is no number, and without an id that several have."""
    ids = Counter(each.id for each in sightings.people)
    people = []
    for each in sightings.people:
        box = each.box if each.box and _are_numbers(*each.box) and each.box[3] - each.box[1] >= 1 else None
        is_one_id = each.id and ids[each.id] == 1 and len(each.id) <= MAX_ID_CHARACTERS
        place = each.place if each.place and _are_numbers(*each.place) else None
        heading = each.heading if each.heading is not None and _are_numbers(each.heading) else None
        if place or box:
            people.append(Sighting(each.id if is_one_id else None, place, heading, box, each.voice, each.colours))
    return people


def _placed(people: list[Sighting], sightings: Sightings, floor: Floor | None) -> list[Sighting]:
    """With places from their boxes, where the message has none of its own."""
    boxes = [each.box for each in people if each.box]
    places = places_of(boxes, sightings.camera, floor, sightings.picture_height)
    return [replace(each, place=place) for each, place in zip(people, places, strict=True)]


class FreezeCheck:
    """A real tracker's places always tremble. Only a simulator's stand exactly still while others move."""

    def __init__(self) -> None:
        self._last: set[Place] = set()
        self._changed = -math.inf
        self._is_exact = False

    def frozen_for(self, stamp: float, people: list[Sighting]) -> float:
        places = {each.place for each in people if each.place}
        if places != self._last or not places:
            self._is_exact = not places.isdisjoint(self._last)
            self._last, self._changed = places, stamp
        return 0.0 if self._is_exact else stamp - self._changed


def _are_numbers(*values: float) -> bool:
    return all(abs(value) < _FARTHEST for value in values)


def facts_of(crowd: Crowd, recent: Sequence[tuple[Person, str]]) -> tuple[str, ...]:
    """What geometry has measured, in short sentences for a model. `recent` holds who has done what of late."""
    places = [person.place for person in crowd.people if person.place]
    is_packed = len(places) > PACKED and KDTree(places).query_ball_point(places, 1.5, return_length=True).max() > PACKED
    events = [statement.replace("Someone", f"Person {actor.id}", 1) for actor, statement in recent[-2:]]
    return (*_of_queues(crowd), *_of_groups(crowd), *["The place is packed with people."] * bool(is_packed), *events)


def _of_queues(crowd: Crowd) -> Iterator[str]:
    for name, ids in sorted(crowd.queues.items(), key=lambda queue: not queue[1])[:MOST_QUEUES]:
        if len(ids) > 1:
            yield f"{_many(ids)} are waiting in a queue ({name}). From the front: {_listed(ids)}."
        elif ids:
            yield f"One person is waiting in a queue ({name}): {_listed(ids)}."
        else:
            yield f"Nobody is waiting in the queue ({name})."


def _of_groups(crowd: Crowd) -> Iterator[str]:
    walking = {person.id for person in crowd.people if abs(complex(*person.velocity)) >= STANDING}
    waiting = {name for ids in crowd.queues.values() for name in ids}
    groups = [group for group in crowd.groups if waiting.isdisjoint(group)]
    for group in sorted(groups, key=walking.issuperset)[:MOST_GROUPS]:
        doing = "walk together" if walking.issuperset(group) else "stand together and are talking to each other"
        yield f"{_many(group)} {doing}: {_listed(group)}."


def _many(ids: Sequence[str]) -> str:
    return f"{_NUMBERS[len(ids) - 1] if len(ids) <= len(_NUMBERS) else len(ids)} people"


def _listed(ids: Sequence[str]) -> str:
    *first, last = [f"person {name}" for name in ids[:MOST_NAMED]] + ["others"] * (len(ids) > MOST_NAMED)
    return f"{', '.join(first)} and {last}" if first else last


class CrowdTracker:
    """Any thread may call it."""

    def __init__(self) -> None:
        self.warning = ""
        """What was wrong with the last message."""
        self._lock = threading.RLock()
        self._logged: set[str] = set()
        self._queues: dict[str, QueueJumping] = {}
        self.forget()

    def forget(self) -> None:
        with self._lock:
            self._tracker, self._freeze_check = Tracker(), FreezeCheck()
            self._crowds: deque[Crowd] = deque(maxlen=128)
            self._recent: list[TrackEvent] = []
            self._forget_places()

    @property
    def crowd(self) -> Crowd | None:
        with self._lock:
            return self._crowds[-1] if self._crowds else None

    def crowd_at(self, stamp: float) -> Crowd | None:
        with self._lock:
            near = [crowd for crowd in self._crowds if abs(crowd.stamp - stamp) <= SAME_MOMENT]
        return min(near, key=lambda crowd: abs(crowd.stamp - stamp), default=None)

    def survey(self, sightings: Sightings, catalogue: Catalogue) -> Crowd:
        with self._lock:
            self.warning = ""
            if self.crowd and sightings.stamp < self.crowd.stamp - CLOCK_JUMP:
                self.forget()
            if len(sightings.people) > MAX_PEOPLE:
                self._warn(f"a message has more than the limit of {MAX_PEOPLE} people, so nobody in it is tracked")
                sightings = replace(sightings, people=())
            self._crowds.append(self._survey(sightings, catalogue))
            return self._crowds[-1]

    def _survey(self, sightings: Sightings, catalogue: Catalogue) -> Crowd:
        last, people, frame = self.crowd, _usable(sightings), sightings.frame
        stamp = max(sightings.stamp, last.stamp) if last else sightings.stamp
        if len(people) < len(sightings.people):
            self._warn("some people have neither a usable place nor a box, and are left out")
        frozen_for = self._freeze_check.frozen_for(stamp, people)
        if frozen_for > FROZEN_SECONDS:
            self._warn("every place is exactly the same as before, so the tracker may be frozen; nobody is judged")
        is_from_pixels = bool(people) and not any(each.place for each in people)
        if is_from_pixels:
            people = _placed(people, sightings, catalogue.floor)
            frame = catalogue.frame if catalogue.floor else sightings.camera.frame if sightings.camera else ""
        if last and last.frame and not any(each.place for each in people):
            frame = last.frame
        has_moved = sightings.shifted or bool(last and last.frame and frame != last.frame)
        if has_moved:
            self._tracker.forget()
        seen = self._tracker.update(stamp, people, CAMERA_NOISE if is_from_pixels else None)
        if has_moved or self._tracker.has_jumped:
            self._warn("the map or everybody in it has jumped, so who came first is forgotten")
            self._forget_places()
            for track in self._tracker.tracks:
                track.sure_since = stamp
        elapsed = min(stamp - last.stamp, LONGEST_STEP) if last and not frozen_for else 0.0
        persons = tuple(track.person() for track in seen)
        groups = self._grouped(stamp, seen, persons)
        events = self._events(stamp, elapsed, self._queues_in(frame, catalogue), judges_distance=not is_from_pixels)
        queues = {name: tuple(each.track.id for each in check.state.in_order) for name, check in self._queues.items()}
        crowd = Crowd(stamp, persons, frame, groups, queues, events=events)
        self._recent = [event for event in (*self._recent, *events) if stamp - event.stamp <= EVENT_SECONDS]
        done = [event for event in self._recent if event.state == "done" and event.norm_id in catalogue.everyday]
        return replace(crowd, facts=facts_of(crowd, [(event.actor, event.statement) for event in done]))

    def _grouped(self, stamp: float, seen: list[Track], persons: tuple[Person, ...]) -> tuple[tuple[str, ...], ...]:
        """By the tracks' own numbers, so that companions stay companions when a tracker swaps its ids."""
        ids = {track.number: track.id for track in seen}
        people = [
            Person(f":{number}", place=each.place, heading=each.heading, velocity=each.velocity)
            for number, each in zip(ids, persons, strict=True)
            if each.place
        ]
        return tuple(tuple(ids[number] for number in group) for group in self._groups.update(stamp, people))

    def _queues_in(self, frame: str, catalogue: Catalogue) -> list[QueueJumping]:
        """The setting may have changed."""
        queues = catalogue.queues
        if queues and frame and frame != catalogue.frame:
            self._warn(f"the queues are marked in {catalogue.frame} and the people are in {frame}: no queue is judged")
        known = {name: check for name, check in self._queues.items() if check.state.queue == queues.get(name)}
        is_judged = frame == catalogue.frame
        self._queues = {name: known.get(name) or QueueJumping(queue) for name, queue in queues.items() if is_judged}
        return list(self._queues.values())

    def _events(
        self, stamp: float, elapsed: float, queues: list[QueueJumping], judges_distance: bool
    ) -> tuple[TrackEvent, ...]:
        tracks = [track for track in self._tracker.tracks if track.is_on_floor]
        companions = self._groups.may_be_companions
        events = [event for check in queues for event in check.update(stamp, elapsed, tracks, companions)]
        if judges_distance:  # A place from a box is off by as much as the distance that matters.
            in_queues = {track for check in queues for track in check.state.members}
            events += self._closeness.update(stamp, elapsed, tracks, in_queues, companions)
        return tuple(events)

    def _forget_places(self) -> None:
        self._groups, self._closeness = Groups(), Closeness()
        self._queues = {}

    def _warn(self, text: str) -> None:
        self.warning = text
        if text not in self._logged and len(self._logged) < 100:
            self._logged.add(text)
            log.warning("People: %s.", text)
