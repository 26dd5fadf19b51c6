"""Which zones each line, frame and person is in, what is therefore private, and who is out of bounds."""

import logging
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from shapely import Polygon, STRtree, points

from ..core.observations import ANYWHERE, Crowd, Frame, Line, Person, Place, Position, TrackEvent, Whereabouts
from ..people.survey import facts_of
from ..rules.catalogue import OUT_OF_BOUNDS, OUT_OF_BOUNDS_NORM, Catalogue
from ..rules.zones import is_dated

log = logging.getLogger(__name__)

LATE_SECONDS = 3.0
"""How long after it was seen, or its last word was said, something may reach us."""
BYTES_A_SECOND = 14.0
"""Of speech, in UTF-8, where a Chinese syllable is about as long as an English one."""
STAY_SECONDS = 1.0
"""A track must be out of bounds for this long, since a place trembles."""
GAP_SECONDS = 2.5
MEMORY_SECONDS = 60.0
"""Whoever was referred is somebody new after this long out of the zone, or out of sight."""

_UNDATED = (
    "the time is no date, as in a simulation or a transcript, so no norm with hours is judged, "
    "and a zone is out of bounds at every hour if it is at any"
)


class _ZoneMap:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        areas = {name: Polygon(zone.polygon) for name, zone in catalogue.zones.items()}
        self._names = sorted(areas, key=lambda name: areas[name].area)
        self._tree = STRtree([areas[name] for name in self._names])

    def at(self, places: Sequence[Place]) -> list[Whereabouts]:
        """A zone's edge belongs to it."""
        found: list[list[str]] = [[] for _ in places]
        for place, zone in sorted(self._tree.query(points(np.reshape(places, (-1, 2))), "intersects").T.tolist()):
            found[place].append(self._names[zone])
        return [Whereabouts(tuple(names), any(self.catalogue.zones[x].private for x in names)) for names in found]

    def of_people(self, crowd: Crowd) -> dict[Person, Whereabouts]:
        """Those whose place is known."""
        places = {each: each.place for each in crowd.people if each.place and crowd.frame == self.catalogue.frame}
        return dict(zip(places, self.at(list(places.values())), strict=True))


@dataclass
class _Visit:
    began: float
    last: float
    is_referred: bool = False
    has_left: bool = False


class _Visits:
    """To the zones that are out of bounds. A tracker that loses somebody there finds them again under a new id."""

    def __init__(self) -> None:
        self._visits: dict[tuple[str, str], _Visit] = {}

    def update(self, stamp: float, closed: dict[Person, list[str]]) -> Iterator[tuple[Person, str]]:
        """`closed` has everybody who is seen, with the closed zones that they are in. It gives each visit once."""
        seen = {person.key: zones for person, zones in closed.items()}
        for (zone, key), visit in list(self._visits.items()):
            visit.has_left = zone not in seen[key] if key in seen else visit.has_left
            patience = MEMORY_SECONDS if visit.is_referred else 0.0 if visit.has_left else GAP_SECONDS
            if not 0 <= stamp - visit.last <= patience:
                del self._visits[zone, key]
        for person, zone in ((person, zone) for person, zones in closed.items() for zone in zones):
            lost = (at for at, each in self._visits.items() if at[0] == zone and not (at[1] in seen or each.has_left))
            own = zone, person.key
            visit = self._visits.pop(own if own in self._visits else next(lost, own), _Visit(stamp, stamp))
            self._visits[own], visit.last = visit, stamp
            if not visit.is_referred and stamp - visit.began >= STAY_SECONDS:
                visit.is_referred = True
                yield person, zone


class Zoning:
    """It outlasts a pause, since words from a private zone may come after one. Any thread may call it."""

    def __init__(self, catalogue: Callable[[], Catalogue]) -> None:
        """The setting may change at any time."""
        self._catalogue = catalogue
        self._known = _ZoneMap(catalogue())
        self._robot = Position(0.0, None, "there is no tf in this input")
        self._was_located = False
        self._last_private = -math.inf
        self._hidden: dict[str | None, float] = {}
        """By their labels, when people were last seen in a private zone."""
        self._visits = _Visits()
        self._lock = threading.Lock()
        self._logged: set[str] = set()

    @property
    def robot(self) -> Whereabouts:
        """A robot that is lost may be in a private zone."""
        place, zones = self._robot.place, self._map
        if not zones.catalogue.zones:
            return ANYWHERE
        return zones.at([place])[0] if place else Whereabouts((), zones.catalogue.has_private_zone)

    def warnings(self, stamp: float) -> list[str]:
        catalogue, robot = self._catalogue(), self._robot
        warnings = [_UNDATED] if not is_dated(stamp) and catalogue.has_hours else []
        if not robot.place and catalogue.has_private_zone:
            warnings.append(f"the robot's place is unknown, so it behaves as in a private zone: {robot.fault}")
        elif not robot.place and any(norm.zones for norm in catalogue.active.values()):
            warnings.append(f"the robot's place is unknown, so it is in none of a norm's zones: {robot.fault}")
        return warnings

    def locate(self, position: Position) -> None:
        """The time before it was first located does not count as a stay in a private zone."""
        with self._lock:
            self._robot, now = position, position.stamp
            self._was_located |= position.place is not None
            self._last_private = now if self._was_located and self.robot.is_private else min(self._last_private, now)
            self._hidden = {who: min(seen, now) for who, seen in self._hidden.items() if now - seen <= MEMORY_SECONDS}

    def of_line(self, line: Line) -> Whereabouts:
        """Speech is private where any of it may have been said in a private zone, or by somebody who is in one."""
        if line.kind != "speech":
            return self.of_sight(line.stamp)
        began = line.stamp - len(line.text.encode(errors="replace")) / BYTES_A_SECOND
        began_private = any(each and each.where.is_private for each in (line, line.replaces))
        return self._where(line.stamp, began, math.inf if began_private else self._hidden.get(line.speaker))

    def of_sight(self, stamp: float) -> Whereabouts:
        """Whoever is tracked in a private zone may be in the picture, as through an open door."""
        return self._where(stamp, stamp, max(self._hidden.values(), default=None))

    def placed(self, frame: Frame) -> Frame:
        return frame if (where := self.of_sight(frame.stamp)) == frame.where else replace(frame, where=where)

    def note(self, crowd: Crowd) -> list[TrackEvent]:
        """It gives an event for each person who is newly out of bounds."""
        zones = self._map
        if not zones.catalogue.zones:
            return []
        self._log(crowd.stamp)
        people = zones.of_people(crowd)
        closed = {
            person: [name for name in where.zones if zones.catalogue.is_out_of_bounds(name, crowd.stamp)]
            for person, where in people.items()
        }
        with self._lock:
            self._hidden = self._hidden | {each.label: crowd.stamp for each in people if people[each].is_private}
            visits = list(self._visits.update(crowd.stamp, closed))
        statement = OUT_OF_BOUNDS_NORM.broken[0]
        return [
            TrackEvent(crowd.stamp, OUT_OF_BOUNDS, person, statement, where=replace(people[person], zones=(zone,)))
            for person, zone in visits
        ]

    def public(self, crowd: Crowd) -> Crowd:
        """Without those who are in a private zone, which is everybody while the robot is. Events get their zones."""
        zones, robot = self._map, self.robot
        if not zones.catalogue.zones:
            return crowd
        people = zones.of_people(crowd)
        hidden = {each.id for each in crowd.people if robot.is_private or people.get(each, robot).is_private}
        actors = zones.of_people(replace(crowd, people=tuple(event.actor for event in crowd.events)))
        events = tuple(
            replace(event, where=where)
            for event in crowd.events
            for where in [actors.get(event.actor, robot)]
            if event.state in ("undone", "lost") or not (robot.is_private or where.is_private)
        )
        if not hidden:
            return replace(crowd, events=events)
        groups = (tuple(name for name in group if name not in hidden) for group in crowd.groups)
        crowd = replace(
            crowd,
            people=tuple(each for each in crowd.people if each.id not in hidden),
            groups=tuple(group for group in groups if len(group) > 1),
            queues={queue: tuple(name for name in ids if name not in hidden) for queue, ids in crowd.queues.items()},
            events=events,
        )
        return replace(crowd, facts=facts_of(crowd, ()))

    @property
    def _map(self) -> _ZoneMap:
        if (known := self._known).catalogue is not (catalogue := self._catalogue()):
            self._known = known = _ZoneMap(catalogue)
        return known

    def _where(self, stamp: float, began: float, hidden: float | None) -> Whereabouts:
        """`hidden` is when somebody whom it may tell of was last in a private zone."""
        self._log(stamp)
        last = self._last_private if hidden is None else max(self._last_private, hidden)
        return replace(self.robot, is_private=True) if last >= began - LATE_SECONDS else self.robot

    def _log(self, stamp: float) -> None:
        """Once for each kind of warning, whatever its cause."""
        for warning in self.warnings(stamp):
            if (kind := warning.partition(":")[0]) not in self._logged:
                self._logged.add(kind)
                log.warning("At %.1f s, %s.", stamp, warning)
