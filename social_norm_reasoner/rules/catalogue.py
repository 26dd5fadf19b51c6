"""The norm catalogue: the norms, and the places and hours in which they hold."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from itertools import combinations
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import Field, StringConstraints, model_validator
from shapely import LineString, Polygon

from ..limits import MAX_NORMS
from .files import CONFIG, OneOrMany, Record, Sentence, Sentences, load
from .zones import FrameName, Hours, Point, TimeZone, ZoneNames, Zones, is_dated, is_within

_Text = Annotated[str, Field(max_length=300)]


class Conduct(Record):
    """A list of statements holds if any one of them does. Without `does` and `never`, the norm's `broken` is used."""

    cue: _Text = ""
    """The sentence for a planner, if not the rule."""
    when: Sentences = ()
    """Statements about the scene that call for the cue and for `does`. Otherwise they always apply."""
    unless: Sentences = ()
    """Statements about the scene and the goal that lift the norm. `excuses` do not."""
    does: Sentences = ()
    """Statements about a step that offends, unless `after` holds."""
    after: Sentences = ()
    """Statements about that step or an earlier one: the courtesy that allows it."""
    each_time: bool = False
    """A courtesy covers one run of such steps, so a second door needs a second knock."""
    first: _Text = ""
    """The remedy for `does`: a step to put before it."""
    never: Sentences = ()
    """Statements about a step that offends in any scene, whatever came before."""
    instead: _Text = ""
    """Any other remedy: a step to put in its place. Otherwise it is dropped."""

    @model_validator(mode="after")
    def _is_consistent(self) -> "Conduct":
        if (self.after or self.first or self.each_time) and not self.does:
            raise ValueError("`after`, `first` and `each_time` need `does`, the step that they allow")
        if self.first and not self.after:
            raise ValueError("`first` needs `after`, to recognise a plan that already has the remedy")
        return self

    def extends(self, other: "Conduct") -> bool:
        """Whether it covers at least the other's steps, in at least the other's scenes."""
        covers_scenes = set(other.when) <= set(self.when) if other.when else not self.when
        return covers_scenes and set(other.does) <= set(self.does)


class Queue(Record):
    frame: FrameName = "map"
    """Its tf frame."""
    path: Annotated[tuple[Point, ...], Field(min_length=2, max_length=64)]
    """Points from the place of service to the tail, 1 to 200 m long."""
    width: float = Field(default=1.2, ge=0.3, le=10)
    """Of the corridor around it."""

    @model_validator(mode="after")
    def _is_a_line(self) -> "Queue":
        line = LineString(self.path)
        if not 1 <= line.length <= 200:
            raise ValueError(f"its path is {line.length:g} m long, and must be 1 to 200; give the points in metres")
        if not line.is_simple or line.is_closed:
            raise ValueError("its path crosses itself")
        return self


class Floor(Record):
    """The same spots of the floor, in the picture and in the room."""

    frame: FrameName = "map"
    """Its tf frame."""
    pixels: Annotated[tuple[Point, ...], Field(min_length=4, max_length=16)]
    """Four or more spots on the floor, in a fixed camera's picture."""
    metres: tuple[Point, ...]
    """The same spots in the room."""

    @property
    def homography(self) -> NDArray[np.float64]:
        """From pixels to metres. Its scale is positive on the floor's side of the horizon."""
        matrix, _ = cv2.findHomography(np.array(self.pixels), np.array(self.metres))
        return (
            np.zeros((3, 3))
            if matrix is None
            else np.asarray(matrix * np.sign(matrix[2] @ (*self.pixels[0], 1)), float)
        )

    @model_validator(mode="after")
    def _spans_a_plane(self) -> "Floor":
        if len(self.pixels) != len(self.metres):
            raise ValueError(f"it has {len(self.pixels)} pixels and {len(self.metres)} metres; give them in pairs")
        for name, points in (("pixels", self.pixels), ("metres", self.metres)):
            if not any(all(Polygon(three).area for three in combinations(four, 3)) for four in combinations(points, 4)):
                raise ValueError(f"its {name} need four points of which no three lie on a line")
        *_, scales = self.homography @ np.column_stack([self.pixels, np.ones(len(self.pixels))]).T
        if min(scales) <= 0:
            raise ValueError("no camera sees a floor like that; give the pixels and the metres in the same order")
        return self


Queues = Annotated[dict[Annotated[str, StringConstraints(min_length=1, max_length=64)], Queue], Field(max_length=16)]


OTHER = "other"
"""The norm of a violation outside the catalogue."""
CALL_FOR_HELP, FALL, MISTREATMENT = BLAMELESS = "call_for_help", "fall", "mistreatment"
"""The dangers for which nobody is accused. A fall is one that is seen. One that is told of is a call for help."""
AGGRESSION = "physical_aggression"

Severity = Literal["minor", "moderate", "serious", "danger"]
NormId = Annotated[str, StringConstraints(pattern=r"^\w[\w-]{0,63}$")]
Spoken = Literal["praise", "remind", "request", "rebuke", "disengage"]
SoundKind = Literal["scream", "glass", "alarm", "shouting"]
_MILDEST_FIRST: tuple[Spoken, ...] = ("remind", "request", "rebuke", "disengage")


FEWEST_EXAMPLES = 5
_Lines = Annotated[tuple[Sentence, ...], OneOrMany, Field(max_length=50)]


class Examples(Record):
    """Lines of speech that break a norm, and lines that look alike and do not."""

    broken: _Lines = ()
    """Lines that break it. With five on each side, a norm needs only its `rule`, and is `minor` and `spoken`."""
    fine: _Lines = ()
    """Lines that look alike and do not."""

    @property
    def suffice(self) -> bool:
        return min(len(set(self.broken)), len(set(self.fine))) >= FEWEST_EXAMPLES

    @model_validator(mode="after")
    def _has_two_sides(self) -> "Examples":
        if both := sorted(set(self.broken) & set(self.fine)):
            raise ValueError(f"'{both[0]}' stands under both `broken` and `fine`")
        return self


RESTATED = "Someone breaks this rule: "
"""It opens the statement of a norm that has only a rule and examples."""


class Norm(Record):
    rule: Sentence
    """The norm in one sentence."""
    broken: Sentences = ()
    """Statements that show it broken. Without them or examples, it binds only the robot."""
    kept: Sentences = ()
    """Statements that show it kept."""
    examples: Examples = Examples()
    sounds: dict[SoundKind, Sentence | None] = {}
    """A decision's sentence for `scream`, `glass`, `alarm` or `shouting`. Null switches one off."""
    only_if: Sentences = ()
    """Statements of which one must hold too."""
    unless: Sentences = ()
    """Statements of which none may hold."""
    severity: Severity
    """A danger is referred to a human."""
    spoken: bool = False
    """The act is the words themselves, as with an insult."""
    offender: bool = False
    """Whoever causes this danger of your own is to blame."""
    excuses: Annotated[tuple[str, ...], OneOrMany] = ()
    """Names from the catalogue's `excuses`."""
    permitted: Sentences = ()
    """Statements that show permission."""
    repaired: Sentences = ()
    """Statements that show it put right."""
    say: dict[Spoken, Sentence] = {}
    """Sentences for `praise`, `remind`, `request`, `rebuke` and `disengage`. A missing one falls back to a milder
    one."""
    robot: Conduct | None = None
    """What it asks of the robot's own plans. Without `does` and `never`, a step offends by `broken`."""
    enabled: bool = True
    """`false` switches it off."""
    zones: ZoneNames = ()
    """People are held to it only there. A danger takes none."""
    hours: Hours = ()
    """The same for hours."""

    @model_validator(mode="before")
    @classmethod
    def _from_examples(cls, given: Any) -> Any:
        """A rule and examples are enough for a norm of speech."""
        examples = given.get("examples") if isinstance(given, dict) and not given.get("broken") else None
        if not (isinstance(examples, dict) and any(examples.values())):
            return given
        return {"severity": "minor", "spoken": True} | given | {"broken": f"{RESTATED}{given.get('rule')}"[:300]}

    @model_validator(mode="after")
    def _can_be_judged(self) -> "Norm":
        if self.broken and self.broken[0].startswith(RESTATED) and not self.examples.suffice:
            raise ValueError(f"give at least {FEWEST_EXAMPLES} different `examples` under each of `broken` and `fine`")
        if not self.broken and not self.robot:
            raise ValueError("say under `broken` what breaking the norm looks like")
        if (self.zones or self.hours) and self.severity == "danger":
            raise ValueError("a danger counts everywhere and always, so it takes no `zones` and no `hours`")
        if (self.zones or self.hours) and not self.broken:
            raise ValueError("it binds the robot alone, everywhere and always, so it takes no `zones` and no `hours`")
        return self

    @property
    def yields_to_assent(self) -> bool:
        """Whether a mere "okay" permits it. In a danger that is giving in, so only `permitted` counts there."""
        return "permission" in self.excuses and self.severity != "danger"

    def sentence(self, kind: Spoken) -> str:
        """What the robot would say, or else the nearest milder sentence that the norm has."""
        kinds = _MILDEST_FIRST[: _MILDEST_FIRST.index(kind) + 1] if kind in _MILDEST_FIRST else (kind,)
        return next((self.say[milder] for milder in reversed(kinds) if milder in self.say), "")


OUT_OF_BOUNDS = "out_of_bounds"
OUT_OF_BOUNDS_NORM = Norm(
    rule="Get help for anybody who is where nobody should be.",
    broken=("Someone is in a zone that is out of bounds.",),
    severity="danger",
)
"""It is in no catalogue, since no judge is asked about it. It has no offender."""


class Catalogue(Record):
    format: Literal[1] = 1
    language: str = "en"
    """That of the sentences under `say`. A setting that changes it drops them all."""
    excuses: dict[str, Sentences] = {}
    """Statements for each excuse, by name."""
    norms: Annotated[dict[NormId, Norm], Field(max_length=MAX_NORMS)]
    """Norms by id."""
    queues: Queues = {}
    """Queues by name."""
    floor: Floor | None = None
    zones: Zones = {}
    """Zones by name."""
    robot_frame: FrameName = "base_link"
    """The robot's tf frame."""
    timezone: TimeZone = ""
    """An IANA name, such as `Europe/Berlin`. Otherwise the machine's."""

    @model_validator(mode="after")
    def _is_consistent(self) -> "Catalogue":
        if OTHER in self.norms:
            raise ValueError(f"norms.{OTHER}: this id is kept for violations outside the catalogue")
        for name, norm in self.norms.items():
            for excuse in norm.excuses:
                if excuse not in self.excuses:
                    raise ValueError(f"norms.{name}.excuses: '{excuse}' is not one of {', '.join(self.excuses)}")
            for zone in norm.zones:
                if zone not in self.zones:
                    marked = ", ".join(self.zones) or "none is marked under `zones`"
                    raise ValueError(f"norms.{name}.zones: '{zone}' is not one of the zones: {marked}")
        if not self.active:
            raise ValueError("no norm is enabled")
        if len(self._frames) > 1:
            raise ValueError(f"zones, queues and the floor must be in one frame, not in {' and '.join(self._frames)}")
        return self

    @property
    def frame(self) -> str:
        """The frame that the zones, the queues and the floor are given in. Empty without them."""
        return next(iter(self._frames), "")

    @property
    def _frames(self) -> list[str]:
        return sorted({each.frame for each in (*self.zones.values(), *self.queues.values(), self.floor) if each})

    @property
    def frame_to_locate(self) -> str:
        """The robot's, where there are zones to find it in."""
        return self.robot_frame if self.zones else ""

    @property
    def has_private_zone(self) -> bool:
        return any(zone.private for zone in self.zones.values())

    @property
    def has_zone_out_of_bounds(self) -> bool:
        return any(zone.out_of_bounds for zone in self.zones.values())

    @property
    def has_hours(self) -> bool:
        return any(norm.hours for norm in self.active.values()) or any(zone.has_hours for zone in self.zones.values())

    def holds(self, name: str, zones: Collection[str], stamp: float) -> bool:
        """Whether a norm holds in any of these zones at this time. Nobody is accused on a guess at the hour."""
        if not (norm := self.norms.get(name)):
            return True
        is_there = not norm.zones or any(zone in zones for zone in norm.zones)
        return is_there and (not norm.hours or (is_dated(stamp) and is_within(norm.hours, self._time_of_day(stamp))))

    def is_out_of_bounds(self, zone: str, stamp: float) -> bool:
        """Where the hour is unknown, a needless call is the lesser harm."""
        hours = self.zones[zone].out_of_bounds
        return bool(hours) and (not is_dated(stamp) or is_within(hours, self._time_of_day(stamp)))

    def _time_of_day(self, stamp: float) -> str:
        return f"{datetime.fromtimestamp(stamp, ZoneInfo(self.timezone) if self.timezone else None):%H:%M}"

    @property
    def active(self) -> dict[str, Norm]:
        return {name: norm for name, norm in self.norms.items() if norm.enabled}

    @property
    def watched(self) -> dict[str, Norm]:
        """The norms that people are held to. The others bind the robot alone."""
        return {name: norm for name, norm in self.active.items() if norm.broken} | self.dangers

    @property
    def everyday(self) -> dict[str, Norm]:
        """The watched norms that are no dangers."""
        return {name: norm for name, norm in self.active.items() if norm.broken and norm.severity != "danger"}

    @property
    def dangers(self) -> dict[str, Norm]:
        """The catalogue's own, and the shipped ones too: only switching one off by its id does away with it."""
        dangers = _own_dangers(self)
        for name, shipped in _own_dangers(shipped_catalogue()).items():
            if name not in self.norms:
                dangers[name] = shipped
            elif own := dangers.get(name):
                dangers[name] = own.model_copy(update={"broken": tuple(dict.fromkeys(own.broken + shipped.broken))})
        return dangers

    @property
    def taught(self) -> dict[str, Examples]:
        """The site's own norms that have enough examples for the speech judge."""
        own = {name: norm for name, norm in self.active.items() if name not in shipped_catalogue().norms}
        return {name: norm.examples for name, norm in own.items() if norm.examples.suffice}

    @property
    def sounds(self) -> list[tuple[str, Norm, SoundKind, str]]:
        """Each sound with its norm's id, the norm and its statement. A shipped danger keeps the shipped ones."""
        shipped = _own_dangers(shipped_catalogue())
        return [
            (name, norm, kind, statement)
            for name, norm in self.watched.items()
            for kind, statement in ((shipped[name].sounds if name in shipped else {}) | norm.sounds).items()
            if statement
        ]

    def excuses_for(self, norm: Norm) -> dict[str, tuple[str, ...]]:
        return {name: self.excuses.get(name, ()) for name in norm.excuses}


def _own_dangers(catalogue: Catalogue) -> dict[str, Norm]:
    return {name: norm for name, norm in catalogue.active.items() if norm.broken and norm.severity == "danger"}


@cache
def shipped_catalogue() -> Catalogue:
    return load(Catalogue, CONFIG / "norms.yaml")
