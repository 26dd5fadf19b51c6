"""The people in a tracker's messages. They are read by their fields, so no tracker's package is needed."""

import math
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..core.observations import Box
from ..errors import InputError
from .camera import Calibration
from .tf import frame_name, is_rotation, seconds

POSES_TYPE = "geometry_msgs/msg/PoseArray"
PEOPLE_TYPES = (
    POSES_TYPE,
    "vision_msgs/msg/Detection2DArray",
    "vision_msgs/msg/Detection3DArray",
    "yolo_msgs/msg/DetectionArray",
    "people_msgs/msg/People",
    "people_msgs/msg/PositionMeasurementArray",
    "hri_msgs/msg/IdsList",
)
"""For suggesting a topic. Any type with the same fields is read too."""
_LARGEST = 1e7
_FLAT, _TALLEST = 0.05, 5.0
"""The metres between which a box around a person lies."""

FRESH_SECONDS = 1.0
_LIST = re.compile(r"(.*?)(bodies|persons)/tracked")
_PART = re.compile(r"(?:bodies|persons)/tracked|bodies/[^/]+/roi|persons/[^/]+/(?:body|face|voice)_id")
_LINKS = ("body_id", "face_id", "voice_id")
_ORIGIN, _AHEAD = (0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0)


@dataclass(frozen=True)
class Reported:
    """One person, still in the sensor's frame."""

    frame: str
    stamp: float
    id: str | None = None
    position: tuple[float, ...] | None = None
    orientation: tuple[float, ...] | None = None
    box: Box | None = None
    voice: str | None = None
    label: str = ""
    """The class that a detector gave it."""

    @property
    def is_usable(self) -> bool:
        return all(abs(number) < _LARGEST for number in (*(self.position or ()), *(self.box or ())))


def list_field(kind: str, fields: Collection[str]) -> str:
    """The field that holds a type's people. It is `ids` for a list of ROS4HRI's."""
    name = next((name for name in (*_READERS, "ids") if name in fields), "")
    if not name or "header" not in fields:
        raise InputError(
            f"{kind} does not hold people: give a PoseArray, the detections of vision_msgs or yolo_ros, "
            "people_msgs, or ROS4HRI's list of bodies or persons"
        )
    return name


def people_in(message: Any, field: str, is_person: Callable[[str], bool] = lambda _: True) -> list[Reported]:
    somebody = Reported(frame_name(message.header.frame_id), seconds(message.header.stamp))
    try:
        people = [person for entry in getattr(message, field) for person in _READERS[field](entry, somebody)]
    except AttributeError as error:
        raise InputError(f"the message's {field} are in no known layout: {error}") from error
    # DepthAI gives the class as the id, which would make one person of all who come in turn.
    people = [replace(each, id=None) if each.id == each.label else each for each in people if is_person(each.label)]
    has_headings = any(each.orientation and math.hypot(*each.orientation[:3]) > 1e-9 for each in people)
    return people if has_headings else [replace(each, orientation=None) for each in people]


def _pose(pose: Any, somebody: Reported) -> Iterator[Reported]:
    turn = pose.orientation
    orientation = (turn.x, turn.y, turn.z, turn.w)
    yield replace(
        somebody, position=_point(pose.position), orientation=orientation if is_rotation(orientation) else None
    )


def _person(person: Any, somebody: Reported) -> Iterator[Reported]:
    """people_msgs' `Person` or `PositionMeasurement`, whose own `name` is that of the detector."""
    yield replace(
        somebody, id=_id(_first(person, "object_id", "name")), position=_point(_first(person, "pos", "position"))
    )


def _detection(detection: Any, somebody: Reported) -> Iterator[Reported]:
    # `tracking_id` became `id`, and the first layout had neither.
    somebody = replace(somebody, id=_id(getattr(detection, "tracking_id", getattr(detection, "id", ""))))
    return _yolo(detection, somebody) if hasattr(detection, "class_name") else _vision(detection, somebody)


def _yolo(detection: Any, somebody: Reported) -> Iterator[Reported]:
    """Its 3D box has a frame of its own, which is empty where there is no such box."""
    flat, solid, label = detection.bbox, detection.bbox3d, str(detection.class_name or detection.class_id)
    person = replace(somebody, box=_box(flat.center.position, flat.size.x, flat.size.y), label=label)
    if solid.frame_id:
        person = replace(person, frame=frame_name(solid.frame_id), position=_point(solid.center.position))
    yield person


def _vision(detection: Any, somebody: Reported) -> Iterator[Reported]:
    best = max(detection.results, key=lambda result: _hypothesis(result).score, default=None)
    if best is not None:
        somebody = replace(somebody, label=str(_first(_hypothesis(best), "class_id", "id")))
    own, box = detection.header, detection.bbox
    somebody = replace(somebody, frame=frame_name(own.frame_id) or somebody.frame)
    somebody = replace(somebody, stamp=somebody.stamp or seconds(own.stamp))
    if hasattr(box, "size_x"):
        yield replace(somebody, box=_box(getattr(box.center, "position", box.center), box.size_x, box.size_y))
        return
    guess = best.pose.pose if best is not None and any(_point(best.pose.pose.position)) else None
    is_in_pixels = max(_point(box.size)) > _TALLEST
    # Some fill in the hypothesis's pose alone. DepthAI does, and puts a flat box of the picture beside it.
    if guess and (is_in_pixels or 0 < box.size.z < _FLAT or not any(_point(box.center.position))):
        yield from _pose(guess, somebody)
    elif is_in_pixels:
        yield somebody
    else:
        yield from _pose(box.center, somebody)


def _hypothesis(result: Any) -> Any:
    return getattr(result, "hypothesis", result)


def _first(message: Any, name: str, otherwise: str) -> Any:
    return getattr(message, name if hasattr(message, name) else otherwise)


def _id(value: str | int) -> str | None:
    text = str(value).strip()
    return text if text and text.isprintable() else None


def _point(point: Any) -> tuple[float, ...]:
    return point.x, point.y, point.z


def _box(centre: Any, width: float, height: float) -> Box | None:
    if not (width > 0 and height > 0):
        return None
    return centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2


_READERS: dict[str, Callable[[Any, Reported], Iterator[Reported]]] = {
    "poses": _pose,
    "people": _person,
    "detections": _detection,
}


class Humans:
    """ROS4HRI's people (REP 155), who are spread over a list of ids, tf frames, and topics for each id.

    A list may be sent only when it changes, so the people are looked up from time to time.
    """

    def __init__(self, topic: str) -> None:
        if not (match := _LIST.fullmatch(topic)):
            raise InputError(f"{topic} is neither ROS4HRI's bodies/tracked nor its persons/tracked")
        self._prefix, self._listed = match.groups()
        self._latest: dict[str, tuple[float, Any]] = {}
        """When each topic's last message came, and that message. Names are without the prefix."""

    def reads(self, topic: str) -> bool:
        return topic.startswith(self._prefix) and bool(_PART.fullmatch(topic.removeprefix(self._prefix)))

    def note(self, topic: str, message: Any, received: float) -> None:
        self._latest[topic.removeprefix(self._prefix)] = received, message
        if topic.endswith("/tracked"):
            needed = {name.removeprefix(self._prefix) for name in self.topics} | {f"{self._listed}/tracked"}
            # A latched link may be recorded just before the list that names its person.
            self._latest = {
                name: (when, kept)
                for name, (when, kept) in self._latest.items()
                if name in needed or abs(received - when) < FRESH_SECONDS
            }

    @property
    def is_listed(self) -> bool:
        return f"{self._listed}/tracked" in self._latest

    @property
    def topics(self) -> list[str]:
        """Those beside the list that bear on the people of the moment."""
        persons = self._ids("persons")
        if self._listed == "bodies":
            names, bodies = ["persons/tracked"], self._ids("bodies")
        else:
            names, bodies = [], [body for person in persons if (body := self._link(person, "body_id"))]
        names += [f"persons/{person}/{link}" for person in persons for link in _LINKS]
        return [self._prefix + name for name in (*names, *(f"bodies/{body}/roi" for body in bodies))]

    def people(self, now: float, calibration: Calibration) -> tuple[list[Reported], list[str]]:
        """Those who can be seen, and the tf frames that are missing or stale."""
        people, lacking, transforms = [], [], calibration.transforms
        for name, body, frames, voice in self._sought():
            frame = next((each for each in frames if transforms.link(each)), frames[0])
            link = transforms.link(frame)
            sample = next((each for each in reversed(link.samples) if each.received <= now), None) if link else None
            box = self._box(body, now, calibration)
            has_depth = link and sample and (any(sample.translation) or transforms.stands_still(link.parent))
            if sample and has_depth and now - sample.received <= FRESH_SECONDS:
                # A head turns without the body, so only a body has a heading.
                orientation = _AHEAD if frame == f"body_{body}" else None
                people.append(Reported(frame, sample.stamp, name, _ORIGIN, orientation, box, voice))
                continue
            if box:
                people.append(Reported("", 0.0, name, box=box, voice=voice))
            if sample or not link:  # Otherwise its first transform is just about to come.
                lacking.append(frame)
        return people, lacking

    def _sought(self) -> list[tuple[str, str | None, list[str], str | None]]:
        """Each one's id, body, tf frames from the best on, and voice."""
        links = {person: [self._link(person, link) for link in _LINKS] for person in self._ids("persons")}
        if self._listed == "bodies":
            voices = {body: voice for body, _, voice in links.values()}
            return [(body, body, [f"body_{body}"], voices.get(body) or None) for body in self._ids("bodies")]
        # A person's own frame comes last, since it is sent anew with the old place once they are out of sight.
        return [
            (person, body, [*_frames(body=body, face=face), f"person_{person}"], voice or None)
            for person, (body, face, voice) in links.items()
            if (body, face) != ("", "")  # A voice alone has a direction, but no place.
        ]

    def _ids(self, kind: str) -> list[str]:
        _, message = self._latest.get(f"{kind}/tracked", (0.0, None))
        return list(dict.fromkeys(getattr(message, "ids", ())))

    def _link(self, person: str, link: str) -> str | None:
        """Empty where the person has no such part, and None where that is not known."""
        _, message = self._latest.get(f"persons/{person}/{link}", (0.0, None))
        return None if message is None else str(getattr(message, "data", ""))

    def _box(self, body: str | None, now: float, calibration: Calibration) -> Box | None:
        received, region = self._latest.get(f"bodies/{body}/roi", (0.0, None))
        if abs(now - received) > FRESH_SECONDS or not hasattr(region, "xmin") or not calibration.size:
            return None
        width, height = calibration.size
        box = region.xmin * width, region.ymin * height, region.xmax * width, region.ymax * height
        return box if box[0] < box[2] and box[1] < box[3] else None


def _frames(**parts: str | None) -> list[str]:
    return [f"{part}_{name}" for part, name in parts.items() if name]
