"""What is published on the node's input topics, and whether it arrives."""

import time
from collections.abc import Iterator
from typing import Any

import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import ReliabilityPolicy

from ..errors import InputError
from ..recordings import Topics
from ..recordings.images import decode
from ..recordings.topics import IMAGE_TYPES, TEXT_TYPES
from ..ros import messages
from ..ros.follower import Follower
from ..ros.inputs import TEXT_FIELDS
from ..ros.types import import_type, text_field
from ..rules.files import CONFIG
from .check import Check

DISCOVERY_SECONDS = 3.0
LISTENING_SECONDS = 4.0
_LARGE_FRAMES = (
    f"export FASTRTPS_DEFAULT_PROFILES_FILE={CONFIG / 'fastdds_large_frames.xml'} for the camera and the node"
)


def check_topics(topics: Topics, frame_period: float) -> Iterator[Check]:
    if messages.action:
        yield Check("ok", "ros", "rclpy and social_norm_interfaces are installed")
    else:
        yield Check("warn", "ros", "the node would publish JSON alone", messages.MISSING_INTERFACES)
    rclpy.init(args=[])
    node = Node("social_norms_doctor")
    try:
        _spin(node, DISCOVERY_SECONDS)
        yield _camera(node, topics.camera, frame_period)
        yield _text(node, "dialogue", topics.dialogue)
        yield _text(node, "scene", topics.scene)
    except InvalidTopicNameException as error:
        raise InputError(str(error)) from error
    finally:
        node.destroy_node()
        rclpy.try_shutdown()


def _camera(node: Node, wanted: str, frame_period: float) -> Check:
    topic = next((name for name in (wanted, f"{wanted}/compressed") if _publishers(node, name)), None)
    if not topic:
        return _unpublished(node, "camera", wanted, IMAGE_TYPES)
    kind, reliable, offer = _offer(node, topic)
    if kind not in IMAGE_TYPES:
        return Check("fail", "camera", f"{offer} is not an image", "set camera_topic to an image topic")
    arrivals, message = _listen(node, topic)
    if message is None:
        return Check("fail", "camera", f"{offer} sent nothing that arrived", f"check its driver, or {_LARGE_FRAMES}")
    try:
        height, width, _ = decode(message).shape
    except InputError as error:
        return Check("fail", "camera", f"{offer}: {error}", "set camera_topic to a colour or a mono camera")
    rate = (len(arrivals) - 1) / (arrivals[-1] - arrivals[0]) if len(arrivals) > 1 else 1 / LISTENING_SECONDS
    finding = f"{offer} gives {width}x{height} at {rate:.1f} Hz"
    if rate * frame_period < 0.9:
        remedy = "raise the camera's rate" + ("" if reliable else f"; if large frames are lost, {_LARGE_FRAMES}")
        return Check("warn", "camera", f"{finding}; the profile can use {1 / frame_period:g} Hz", remedy)
    return Check("ok", "camera", finding)


def _text(node: Node, role: str, topic: str) -> Check:
    if not _publishers(node, topic):
        return _unpublished(node, role, topic, TEXT_TYPES)
    kind, reliable, offer = _offer(node, topic)
    try:
        text_field(import_type(kind), "", TEXT_FIELDS, "dialogue_field")
    except InputError as error:
        return Check("warn", role, f"{offer} cannot be read as it is", str(error))
    if not reliable:
        return Check("warn", role, f"{offer} may lose lines", "make its publisher reliable")
    return Check("ok", role, offer)


def _unpublished(node: Node, role: str, topic: str, types: tuple[str, ...]) -> Check:
    others = [n for n, kinds in node.get_topic_names_and_types() if set(kinds) & set(types) and _publishers(node, n)]
    choice = f"set {role}_topic (here, --{role}) to one of {', '.join(others)}" if others else "check ROS_DOMAIN_ID"
    return Check("warn", role, f"nothing publishes {topic}", f"if the robot has this input, start it or {choice}")


def _publishers(node: Node, topic: str) -> list[Any]:
    return list(node.get_publishers_info_by_topic(topic))


def _offer(node: Node, topic: str) -> tuple[str, bool, str]:
    """A topic's type, whether it is reliable, and both in words."""
    publishers = _publishers(node, topic)
    kind = publishers[0].topic_type
    reliable = all(each.qos_profile.reliability == ReliabilityPolicy.RELIABLE for each in publishers)
    return kind, reliable, f"{topic} ({kind}, {'reliable' if reliable else 'best-effort'})"


def _listen(node: Node, topic: str) -> tuple[list[float], Any]:
    """When messages arrived, through a subscription like the node's own, and the last of them."""
    arrivals, last = [], None

    def receive(message: Any) -> None:
        nonlocal last
        last = message
        arrivals.append(time.monotonic())

    follower = Follower(node, [topic], lambda _: receive)
    _spin(node, LISTENING_SECONDS)
    follower.close()
    return arrivals, last


def _spin(node: Node, seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        rclpy.spin_once(node, timeout_sec=left)
