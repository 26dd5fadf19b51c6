"""One person, followed by where they are, and what is held against them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from ..core.observations import Box, Person, Place, Sighting, TrackEvent

Companions = Callable[[str, str], bool]
"""Whether the tracks of two numbers have ever moved along together."""

MIXED_UP = "The track was lost or swapped on the way."

_FACING = math.cos(math.radians(70))


STANDING = 0.35
"""Metres a second. Slower than this is standing."""
BODY_HEIGHT = 1.7
KEPT_WALKING = 3.5
KEPT_STANDING = 12.0
"""Seconds for which a person who is not seen is still looked for."""

STILL_SECONDS = 1.5
_STILL_METRES = 0.3
_ACCELERATION = 0.2
"""How fast the variance of the velocity grows."""
_SWAY = 0.07
_DRIFT = 0.005
_SHUFFLE = 0.7
"""Metres a second, of somebody who has only just begun to move."""
_BRAKING = 1.0
_FORGOTTEN_SPEED = 0.7
"""Seconds."""
_FIRST_SPEED_VARIANCE = 1.2
_COLOUR_SHARE = 0.4
_NUMBERS = count()


@dataclass(eq=False)
class Track:
    """A Kalman filter of constant velocity. Without a place on the floor it runs on the box, in pixels."""

    id: str
    sighting: Sighting
    born: float
    seen: float
    sure_since: float
    """Since then it has certainly been one and the same person, under this id."""
    x: float
    y: float
    variance: float
    rest: Place
    """Its mean place of late, which is far less noisy than the last one."""
    rests_since: float
    vx: float = 0.0
    vy: float = 0.0
    covariance: float = 0.0
    speed_variance: float = _FIRST_SPEED_VARIANCE
    colours: tuple[float, ...] = ()
    number: str = field(default_factory=lambda: str(next(_NUMBERS)))
    """Unlike its id, this never changes."""

    @classmethod
    def first(cls, name: str, sighting: Sighting, stamp: float, noise: float) -> "Track":
        point = point_of(sighting)
        return cls(name, sighting, stamp, stamp, stamp, *point, noise**2, point, stamp, colours=sighting.colours)

    @property
    def place(self) -> Place:
        return self.x, self.y

    @property
    def is_on_floor(self) -> bool:
        return self.sighting.place is not None

    @property
    def scale(self) -> float:
        """Its units in a metre."""
        box = self.sighting.box
        return (box[3] - box[1]) / BODY_HEIGHT if box and not self.is_on_floor else 1.0

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy) / self.scale

    @property
    def is_still(self) -> bool:
        return self.seen - self.rests_since >= STILL_SECONDS

    def forecasts(self, stamp: float) -> tuple[float, float, float, float, float, float]:
        """Its place by then and the variance: if it has kept on, and if it has stopped, started or turned."""
        elapsed = stamp - self.seen
        if self.is_still:
            kept_on = *self.rest, _SWAY**2 + _DRIFT * elapsed
            return *kept_on, *self.place, self.variance + min(_SHUFFLE * elapsed, 1.0) ** 2
        kept_on = self.x + self.vx * elapsed, self.y + self.vy * elapsed, self._spread(elapsed)[0]
        braking = min(elapsed, _BRAKING)
        halfway = self.x + self.vx * braking / 2, self.y + self.vy * braking / 2
        return *kept_on, *halfway, self.variance + (braking * max(self.speed, _SHUFFLE) * 0.6) ** 2

    def follow(self, sighting: Sighting, stamp: float, noise: float) -> None:
        if self.is_on_floor == (sighting.place is not None):
            self._filter(sighting, stamp, noise)
        else:  # Their feet have left the picture or come into it, so the units are others.
            self.x, self.y = self.rest = point_of(sighting)
            self.vx = self.vy = self.covariance = 0.0
            self.variance, self.speed_variance = noise**2, _FIRST_SPEED_VARIANCE
            self.rests_since = self.sure_since = stamp
        blended = (old + _COLOUR_SHARE * (new - old) for old, new in zip(self.colours, sighting.colours, strict=False))
        self.colours = tuple(blended) or sighting.colours or self.colours
        self.sighting, self.seen = sighting, stamp

    def _filter(self, sighting: Sighting, stamp: float, noise: float) -> None:
        elapsed = stamp - self.seen
        moving = 0.0 if self.is_still and elapsed > _FORGOTTEN_SPEED else elapsed
        x, y = self.x + self.vx * moving, self.y + self.vy * moving
        variance, covariance, speed_variance = self._spread(elapsed)
        gain, speed_gain = variance / (variance + noise**2), covariance / (variance + noise**2)
        seen_x, seen_y = point_of(sighting)
        self.x, self.y = x + gain * (seen_x - x), y + gain * (seen_y - y)
        self.vx, self.vy = self.vx + speed_gain * (seen_x - x), self.vy + speed_gain * (seen_y - y)
        self.variance, self.covariance = (1 - gain) * variance, (1 - gain) * covariance
        self.speed_variance = speed_variance - speed_gain * covariance
        self._settle(stamp, max(_STILL_METRES, 2 * noise))

    def end(self) -> None:
        """A queue keeps an ended track for the sake of its place, but not how it looked."""
        self.colours, self.sighting = (), replace(self.sighting, colours=())

    def person(self) -> Person:
        key, label, seen = f"track:{self.id}", f"person {self.id}", self.sighting
        if not self.is_on_floor:
            return Person(key, label, seen.box, voice=seen.voice)
        heading = math.atan2(self.vy, self.vx) if seen.heading is None and self.speed >= STANDING else seen.heading
        return Person(key, label, seen.box, self.place, heading, (self.vx, self.vy), seen.voice)

    def _settle(self, stamp: float, radius: float) -> None:
        if math.dist(self.place, self.rest) > radius * self.scale:
            self.rest, self.rests_since = self.place, stamp
        elif stamp > self.seen:
            share = min(1.0, (stamp - self.seen) / min(stamp - self.rests_since, STILL_SECONDS))
            self.rest = self.rest[0] + share * (self.x - self.rest[0]), self.rest[1] + share * (self.y - self.rest[1])

    def _spread(self, elapsed: float) -> tuple[float, float, float]:
        noise = _ACCELERATION * elapsed
        return (
            self.variance + elapsed * (2 * self.covariance + elapsed * (self.speed_variance + noise / 3)),
            self.covariance + elapsed * (self.speed_variance + noise / 2),
            self.speed_variance + noise,
        )


def point_of(sighting: Sighting) -> Place:
    return sighting.place or (feet_of(sighting.box) if sighting.box else (0.0, 0.0))


def feet_of(box: Box) -> Place:
    return (box[0] + box[2]) / 2, box[3]


def face_each_other(one: Track, other: Track) -> bool:
    """Only where the tracker tells which way people face."""
    return _faces(one, other) and _faces(other, one)


def _faces(one: Track, other: Track) -> bool:
    heading = one.sighting.heading
    return heading is not None and math.cos(math.atan2(other.y - one.y, other.x - one.x) - heading) > _FACING


@dataclass(eq=False)
class OpenEvent:
    """An event that is held against a track, for as long as that track is certainly the same person."""

    norm_id: str
    statement: str
    track: Track
    began: float
    """When the person began to do it."""
    stamp: float
    """When it became clear."""
    doubt: str = ""
    """Why it may be innocent, or another's. It is then held against nobody."""
    actor: Person = field(init=False)

    def __post_init__(self) -> None:
        self.actor = self.track.person()
        if self.track.sure_since >= self.began:
            self.doubt = MIXED_UP

    def event(self) -> TrackEvent:
        event = TrackEvent(self.stamp, self.norm_id, self.actor, self.statement)
        return replace(event, state="doubtful", doubt=self.doubt) if self.doubt else event

    def is_lost(self, now: float) -> bool:
        return (
            self.track.sure_since > self.stamp or self.track.id != self.actor.id or now - self.track.seen > KEPT_WALKING
        )

    def end(self, state: Literal["undone", "lost"], now: float) -> TrackEvent:
        return replace(self.event(), stamp=now, state=state)
