"""What is published on the node's input topics, and whether it arrives."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import ReliabilityPolicy

from ..core.observations import Position, Samples, Sightings
from ..errors import InputError
from ..inputs.camera import CAMERA_TYPES, Calibration, Decode, Pictures
from ..inputs.messages import STRING_TYPE, TEXT_FIELDS
from ..inputs.microphone import AUDIO_TYPES, PACE_SECONDS
from ..inputs.people_messages import PEOPLE_TYPES
from ..inputs.recordings import Topics
from ..inputs.tf import WAIT_SECONDS, MessageTime, Transforms
from ..inputs.video_stream import NoKeyframe
from ..ros import messages
from ..ros.sensors import (
    GeometryTopics,
    MicrophoneTopics,
    PeopleTopics,
    TfTopics,
    follow_camera,
    forms,
    voice_detector_command,
)
from ..ros.subscriptions import Follower, import_type, profile_variables, text_field
from ..rules.catalogue import Catalogue
from ..rules.files import CONFIG
from ..runtime.zoning import Zoning
from . import Check

PATIENCE_SECONDS = 10.0
"""Before a publisher is called missing or silent. A busy one that missed a new node may be seconds late to meet it."""
LISTENING_SECONDS = 4.0
_PAUSE_SECONDS = 0.2


_SETTLING_SECONDS = 1.0
_SLOWEST_HERTZ = 1.0
_MEND_TF = "check the tracker's frame_id and clock; for a sensor that never moves, publish a static transform from map"


_LARGE_FRAMES = f"export {profile_variables()[0]}={CONFIG / 'fastdds_large_frames.xml'} for the camera and the node"


def check_topics(topics: Topics, frame_period: float, catalogue: Catalogue, detector: bool = False) -> Iterator[Check]:
    if messages.action:
        yield Check("ok", "ros", "rclpy and social_norm_interfaces are installed")
    else:
        yield Check("warn", "ros", "the node would publish JSON alone", messages.MISSING_INTERFACES)
    with _listening_node() as node:
        yield _camera(node, topics.camera, frame_period)
        yield _text(node, "dialogue", topics.dialogue, topics.dialogue_field)
        yield _text(node, "scene", topics.scene)
        if topics.people or detector:
            yield from _check_people(node, topics, catalogue.frame)
        if catalogue.zones:
            yield check_zones(node, catalogue, is_tracking=bool(topics.people or detector))


def check_microphone(topic: str, format: str) -> Check:
    with _listening_node() as node:
        if not _publishers(node, topic):
            return _unpublished(node, "audio", topic, AUDIO_TYPES)
        offer, chunks = _offer_of(node, topic)[2], list[Samples]()
        topics = MicrophoneTopics(node, topic, format, lambda _, heard: chunks.extend(heard), lambda: None)
        _await_delivery(node, topics.follower, topics.refresh)
        _spin(node, PACE_SECONDS + _SETTLING_SECONDS, topics.refresh)
        remedy = "check its driver, and speak while this runs"
        if not chunks:
            return Check("fail", "audio", f"{offer}: {topics.problem or 'no sound arrived'}", remedy)
        if topics.problem:
            return Check("warn" if topics.hears else "fail", "audio", f"{offer}: {topics.problem}", remedy)
        return Check("ok", "audio", f"{offer} peaks at {np.abs(chunks).max():.0%} of full scale")


@contextmanager
def _listening_node() -> Iterator[Node]:
    rclpy.init(args=[])
    node = Node("social_norms_doctor")
    try:
        _spin(node, PATIENCE_SECONDS)
        yield node
    except InvalidTopicNameException as error:
        raise InputError(str(error)) from error
    finally:
        node.destroy_node()
        rclpy.try_shutdown()


def _camera(node: Node, wanted: str, frame_period: float) -> Check:
    topic = next((name for name in forms(wanted) if _publishers(node, name)), None)
    if not topic:
        return _unpublished(node, "camera", wanted, CAMERA_TYPES)
    _, reliable, offer = _offer_of(node, topic)
    problem, arrivals, decode = _listen(node, topic)
    if problem:
        return Check("fail", "camera", f"{offer} is not read: {problem}", "set camera_topic to an image or video topic")
    if not decode:
        return Check("fail", "camera", f"{offer} sent nothing that arrived", f"check its driver, or {_LARGE_FRAMES}")
    try:
        height, width, _ = decode().shape
    except NoKeyframe as error:
        return Check("warn", "camera", f"{offer}: {error}", "have it send an IDR frame every second, and reliably")
    except InputError as error:
        return Check("fail", "camera", f"{offer}: {error}", "set camera_topic to a colour or a mono camera")
    rate = (len(arrivals) - 1) / (arrivals[-1] - arrivals[0]) if len(arrivals) > 1 else 1 / LISTENING_SECONDS
    finding = f"{offer} gives {width}x{height} at {rate:.1f} Hz"
    if rate * frame_period < 0.9:
        remedy = "raise the camera's rate" + ("" if reliable else f"; if large frames are lost, {_LARGE_FRAMES}")
        return Check("warn", "camera", f"{finding}; the profile can use {1 / frame_period:g} Hz", remedy)
    return Check("ok", "camera", finding)


def _text(node: Node, role: str, topic: str, field: str = "") -> Check:
    if not _publishers(node, topic):
        return _unpublished(node, role, topic, [STRING_TYPE])
    kind, reliable, offer = _offer_of(node, topic)
    try:
        text_field(import_type(kind), field, TEXT_FIELDS, "dialogue_field")
    except InputError as error:
        return Check("warn", role, f"{offer} cannot be read as it is", str(error))
    if role == "dialogue" and (command := voice_detector_command(node, node.resolve_topic_name(topic))):
        return Check("warn", role, f"{offer} is silent while its voice detector is off, as it is at first", command)
    if not reliable:
        return Check("warn", role, f"{offer} may lose lines", "make its publisher reliable")
    return Check("ok", role, offer)


def _listen(node: Node, topic: str) -> tuple[str, list[float], Decode | None]:
    """Through a subscription like the node's own: why it cannot be read, when frames arrived, and the last of them."""
    pictures, arrivals, last = Pictures(), [], None

    def receive(message: Any, received: float) -> None:
        nonlocal last
        last = pictures.read(message)
        arrivals.append(time.monotonic())

    follower = follow_camera(node, topic, receive)
    _await_delivery(node, follower)
    _spin(node, LISTENING_SECONDS)
    follower.close()
    return follower.problem, arrivals, last


def _check_people(node: Node, topics: Topics, frame: str) -> Iterator[Check]:
    """Listens as the node does."""
    has_camera = any(_publishers(node, each) for each in forms(topics.camera))
    camera = node.resolve_topic_name(topics.camera) if has_camera else ""
    calibration = Calibration(Transforms(frame), camera)
    geometry = GeometryTopics(node, calibration, camera)
    _spin(node, _SETTLING_SECONDS, geometry.refresh)
    seen: list[Sightings] = []
    if not topics.people:
        _spin(node, LISTENING_SECONDS, geometry.refresh)
    elif not _publishers(node, topics.people):
        yield _unpublished(node, "people", topics.people, PEOPLE_TYPES)
    else:
        yield from _tracker(node, topics, geometry, calibration, seen)
    has_bare_boxes = any(not person.place for each in seen for person in each.people)
    if has_bare_boxes or calibration.info or not topics.people:
        yield _lens(node, calibration)
    geometry.close()


def _tracker(
    node: Node, topics: Topics, geometry: GeometryTopics, calibration: Calibration, seen: list[Sightings]
) -> Iterator[Check]:
    people = PeopleTopics(node, topics.people, topics.person_class, calibration, seen.append)

    def refresh() -> None:
        geometry.refresh()
        people.refresh()

    offer = _offer_of(node, topics.people)[2]
    _await_delivery(node, people.follower, refresh)
    earlier = len(seen)
    _spin(node, LISTENING_SECONDS, refresh)
    people.close()
    most, rate = max((len(each.people) for each in seen), default=0), (len(seen) - earlier) / LISTENING_SECONDS
    finding = f"{offer} gives up to {most} people at {rate:.1f} Hz"
    if people.follower.problem:
        yield Check("fail", "people", people.follower.problem, "set people_topic to a tracker's topic")
    elif not people.follower.has_delivered:
        yield Check("fail", "people", f"{offer} sent nothing that arrived", "stand in view, and check the tracker")
    elif fault := people.trouble.message:
        yield Check("warn" if rate >= _SLOWEST_HERTZ else "fail", "people", f"{finding}; {fault}", "check the tracker")
    elif people.unplaced.message:
        yield Check("ok", "people", f"{offer} arrives")
    elif rate < _SLOWEST_HERTZ:
        yield Check("warn", "people", finding, "raise the tracker's rate")
    elif not most:
        yield Check("warn", "people", finding, "stand in view; of detections, set person_class to a person's class")
    else:
        yield Check("ok", "people", finding)
    yield from _tf(seen, geometry.problem or people.unplaced.message)


def _tf(seen: Sequence[Sightings], fault: str) -> Iterator[Check]:
    placed = [each for each in seen if any(person.place for person in each.people)]
    if fault:
        yield Check("warn" if placed else "fail", "tf", fault, _MEND_TF)
    elif jumps := sum(each.shifted for each in placed):
        yield Check("warn", "tf", f"{placed[-1].frame} jumped {jumps} times", "let the robot's localisation settle")
    elif placed:
        yield Check("ok", "tf", f"people are placed in {placed[-1].frame}")


def check_zones(node: Node, catalogue: Catalogue, is_tracking: bool) -> Check:
    """Whether the robot's place is known, and stays so."""
    transforms, positions = Transforms(catalogue.frame), list[Position]()
    tf = TfTopics(node, transforms)

    def locate() -> None:
        tf.refresh()
        positions.append(transforms.position(catalogue.robot_frame, messages.now(node)))

    end = time.monotonic() + PATIENCE_SECONDS
    while not (positions and positions[-1].place) and time.monotonic() < end:
        _spin(node, _PAUSE_SECONDS, locate)
    del positions[:-1]
    _spin(node, LISTENING_SECONDS if positions[0].place else 0.0, locate)
    tf.close()
    zoning, lost = Zoning(lambda: catalogue), next((each for each in positions if not each.place), None)
    zoning.locate(position := lost or positions[-1])
    if not position.place:
        remedy = f"have its localisation publish {catalogue.robot_frame} in {catalogue.frame}, or set robot_frame"
        if warnings := zoning.warnings(position.stamp):
            return Check("fail", "zones", warnings[-1], remedy)
        return Check("warn", "zones", f"the robot's place is unknown: {position.fault}", remedy)
    if catalogue.has_zone_out_of_bounds and not is_tracking:
        remedy = "set people_topic (here, --people) or detector"
        return Check("warn", "zones", "nobody is tracked, so nobody is found out of bounds", remedy)
    (x, y), zones = position.place, " and ".join(zoning.robot.zones) or "no zone"
    return Check("ok", "zones", f"the robot is at ({x:.1f}, {y:.1f}) of {catalogue.frame}, in {zones}")


def _lens(node: Node, calibration: Calibration) -> Check:
    remedy = "to judge distances from boxes, calibrate the camera and put it in tf, or give the setting a floor"
    try:
        camera = calibration.camera(MessageTime(0.0, messages.now(node) - WAIT_SECONDS))
    except InputError as error:
        return Check("warn", "lens", str(error), remedy)
    if not camera:
        return Check("warn", "lens", "no calibrated CameraInfo arrived", remedy)
    return Check("ok", "lens", f"the camera is {camera.pose[2, 3]:.2f} m above the floor of {camera.frame}")


def _unpublished(node: Node, role: str, topic: str, types: Collection[str]) -> Check:
    others = [n for n, kinds in node.get_topic_names_and_types() if set(kinds) & set(types) and _publishers(node, n)]
    choice = f"set {role}_topic (here, --{role}) to one of {', '.join(others)}" if others else "check ROS_DOMAIN_ID"
    return Check("warn", role, f"nothing publishes {topic}", f"if the robot has this input, start it or {choice}")


def _publishers(node: Node, topic: str) -> list[Any]:
    return list(node.get_publishers_info_by_topic(topic))


def _offer_of(node: Node, topic: str) -> tuple[str, bool, str]:
    """A topic's type, whether it is reliable, and both in words."""
    found = _publishers(node, topic)
    kind = found[0].topic_type
    reliable = all(each.qos_profile.reliability == ReliabilityPolicy.RELIABLE for each in found)
    return kind, reliable, f"{topic} ({kind}, {'reliable' if reliable else 'best-effort'})"


def _await_delivery(node: Node, follower: Follower, between: Callable[[], None] = lambda: None) -> None:
    """Some drivers start only when they have a subscriber, so a rate is counted from the first message."""
    end = time.monotonic() + PATIENCE_SECONDS
    while follower.has_publisher and not follower.has_delivered and time.monotonic() < end:
        _spin(node, _PAUSE_SECONDS, between)


def _spin(node: Node, seconds: float, between: Callable[[], None] = lambda: None) -> None:
    """`between` is called five times a second."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pause = min(end, time.monotonic() + _PAUSE_SECONDS)
        while (left := pause - time.monotonic()) > 0:
            rclpy.spin_once(node, timeout_sec=left)
        between()
