"""A tracker's topic as sightings on the floor of the fixed frame, for topics and bags alike."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from ..core.observations import Camera, Sighting, Sightings
from ..errors import InputError
from .camera import Calibration
from .people_messages import Humans, Reported, list_field, people_in
from .tf import CLOCK_JUMP_SECONDS, MessageTime, NoPlace, Pose, seconds

LOOK_UP_SECONDS = 0.1
JUMP_METRES = 0.2
"""A localiser's everyday corrections are smaller."""
_METRES_IN_VIEW = 3.0
PERSON_NAMES = ("person", "people", "pedestrian", "human", "")
PERSON_NUMBER = "0"
"""YOLO's person, and in the other usual numberings the background, which is never reported."""
OTHER_NUMBERS = ("1", "14", "15")
"""The person of SSD on COCO, and of Pascal VOC as in DepthAI's MobileNet. To YOLO they are a bicycle and animals."""


class TrackerReader:
    def __init__(
        self,
        topic: str,
        kind: str,
        fields: Collection[str],
        calibration: Calibration,
        deliver: Callable[[Sightings], None],
        warn: Callable[[InputError], None],
        person_class: str = "",
    ) -> None:
        """Raises `InputError` for a type that holds no people."""
        self._field = list_field(kind, fields)
        self.humans = Humans(topic) if self._field == "ids" else None
        self._topic = topic
        self._calibration = calibration
        self._transforms = calibration.transforms
        self._deliver = deliver
        self._warn = warn
        self._classes = (*PERSON_NAMES, person_class.strip().lower() or PERSON_NUMBER)
        self._knows_its_class = bool(person_class)
        self._newest = 0.0
        self._looked_up: set[object] = set()
        self._frame = ""
        self._correction: Pose | None = None

    def read(self, message: Any, received: float) -> None:
        """Raises `InputError` for a message in no known layout."""
        if self.humans:
            self.humans.note(self._topic, message, received)
            return
        people = list(map(self._with_known_depth, people_in(message, self._field, self._is_person)))
        stamp = seconds(message.header.stamp) or max((each.stamp for each in people), default=0.0)
        if stamp and self._newest - CLOCK_JUMP_SECONDS < stamp <= self._newest:
            self._warn(InputError("it is frozen: the stamp of its messages does not advance"))
            return
        self._newest = stamp or self._newest
        self._await_transforms(people, received)

    def look_up(self, now: float) -> None:
        """ROS4HRI's people, whom no one message reports. Call it once in `LOOK_UP_SECONDS`."""
        if not self.humans or not self.humans.is_listed:
            return
        people, lacking = self.humans.people(now, self._calibration)
        if lacking:
            self._warn(
                NoPlace(f"tf has no fresh frame for {len(lacking)} of those who are tracked, such as {lacking[0]}")
            )
        last, self._looked_up = self._looked_up, {(each.id, each.stamp or each.box) for each in people}
        is_news = not self._looked_up <= last if people else not lacking
        if is_news:
            self._await_transforms(people, now)

    def _is_person(self, label: str) -> bool:
        """Until a person has been seen, nothing tells how the detector numbers its classes."""
        is_person = label.strip().lower() in self._classes
        self._knows_its_class |= is_person
        if label in OTHER_NUMBERS and not self._knows_its_class:
            remedy = f"if that is this detector's person, set person_class (or --person-class) to {label}, or else to 0"
            self._warn(InputError(f"detections of class {label} are left out; {remedy}"))
        return is_person

    def _with_known_depth(self, person: Reported) -> Reported:
        """A tracker puts somebody whose depth it lacks at the very origin of the sensor's frame."""
        is_known = any(person.position or ()) or self._transforms.stands_still(person.frame)
        return person if is_known else replace(person, position=None)

    def _await_transforms(self, people: Sequence[Reported], received: float) -> None:
        sources = ((each.frame, each.stamp) for each in people)
        self._transforms.when_known("people", sources, received, partial(self._place, people, received))

    def _place(self, people: Sequence[Reported], received: float) -> None:
        """Nothing is delivered where people are there and none can be placed: an empty list would say they left."""
        usable = [each for each in people if each.is_usable]
        if dropped := len(people) - len(usable):
            self._warn(InputError(f"{dropped} of {len(people)} people are left out: NaN, or numbers out of range"))
        if unknown := sum(not (each.position or each.box) for each in usable):
            self._warn(NoPlace(f"the tracker gives no depth and no box for {unknown} of {len(people)}"))
        usable = [each for each in usable if each.position or each.box]
        frame, poses = self._poses(usable, received)
        seen = list(map(_sighting, usable, _aheads(usable), (poses.get((each.frame, each.stamp)) for each in usable)))
        seen = [each for each in seen if each.place or each.box]
        if people and not seen:
            return
        unplaced = next((each for each in usable if not each.position), None)
        camera = self._camera(unplaced, received) if unplaced else None
        frame = frame or (camera.frame if camera else self._frame or self._transforms.wanted)
        _, height = self._calibration.size or (None, None)
        sightings = Sightings(received, tuple(seen), frame, camera, picture_height=height or None)
        shifted = self._has_jumped(sightings, MessageTime(usable[0].stamp if usable else 0.0, received))
        shifted |= self._frame not in ("", frame)
        self._frame = frame
        self._deliver(replace(sightings, shifted=shifted))

    def _poses(self, people: Sequence[Reported], received: float) -> tuple[str, dict[tuple[str, float], Pose]]:
        fixed, poses = "", {}
        for source, stamp in dict.fromkeys((each.frame, each.stamp) for each in people if each.position):
            try:
                target = fixed or self._transforms.fixed_frame(source)
                poses[source, stamp] = self._transforms.between(target, source, MessageTime(stamp, received))
                fixed = target
            except NoPlace as error:
                self._warn(error)
        if fixed and (wanted := self._transforms.wanted) not in ("", fixed):
            self._warn(NoPlace(f"no transform leads from {fixed} to the setting's {wanted}: there is no tf at all"))
        return fixed, poses

    def _camera(self, person: Reported, received: float) -> Camera | None:
        try:
            if person.frame and self._calibration.frame not in ("", person.frame):
                raise NoPlace(
                    f"boxes come from {person.frame}, but the CameraInfo is that of {self._calibration.frame}"
                )
            return self._calibration.camera(MessageTime(person.stamp, received))
        except NoPlace as error:
            self._warn(error)
            return None

    def _has_jumped(self, sightings: Sightings, when: MessageTime) -> bool:
        """Measured where the people are. Far from odometry's origin, a slight turn comes with a large shift."""
        spots = [(*each.place, 0.0, 1.0) for each in sightings.people if each.place]
        if sightings.camera:
            spots.append(tuple(sightings.camera.pose @ (0, 0, _METRES_IN_VIEW, 1)))
        correction = self._transforms.correction(sightings.frame, when) if spots else None
        if correction is None:
            return False
        last, self._correction = self._correction, correction
        if last is None:
            return False
        moves = (last @ np.linalg.inv(correction) - np.eye(4)) @ np.transpose(spots)
        return bool(np.hypot(*moves[:2]).max() > JUMP_METRES)


def _aheads(people: Sequence[Reported]) -> NDArray[np.float64]:
    """The direction that each one faces in the sensor's frame, or zeros."""
    aheads = np.zeros((len(people), 3))
    if known := [index for index, each in enumerate(people) if each.orientation]:
        aheads[known] = Rotation.from_quat([people[index].orientation for index in known]).as_matrix()[:, :, 0]
    return aheads


def _sighting(person: Reported, ahead: NDArray[np.float64], pose: Pose | None) -> Sighting:
    if pose is None or not person.position:
        return Sighting(person.id, box=person.box, voice=person.voice)
    x, y = pose[:2] @ (*person.position, 1)
    along, across = pose[:2, :3] @ ahead
    heading = math.atan2(across, along) if math.hypot(along, across) > 0.5 else None
    return Sighting(person.id, (float(x), float(y)), heading, person.box, person.voice)
