"""What the ROS graph says of a topic."""

import time
from collections.abc import Callable, Collection
from typing import Any

import rclpy
from rclpy.node import Node
from rclpy.qos import ReliabilityPolicy

from ..ros.follower import Follower
from .check import Check

PATIENCE_SECONDS = 10.0
"""Before a publisher is called missing or silent. A busy one that missed a new node may be seconds late to meet it."""
LISTENING_SECONDS = 4.0
_PAUSE_SECONDS = 0.2


def unpublished(node: Node, role: str, topic: str, types: Collection[str]) -> Check:
    others = [n for n, kinds in node.get_topic_names_and_types() if set(kinds) & set(types) and publishers(node, n)]
    choice = f"set {role}_topic (here, --{role}) to one of {', '.join(others)}" if others else "check ROS_DOMAIN_ID"
    return Check("warn", role, f"nothing publishes {topic}", f"if the robot has this input, start it or {choice}")


def publishers(node: Node, topic: str) -> list[Any]:
    return list(node.get_publishers_info_by_topic(topic))


def offer_of(node: Node, topic: str) -> tuple[str, bool, str]:
    """A topic's type, whether it is reliable, and both in words."""
    found = publishers(node, topic)
    kind = found[0].topic_type
    reliable = all(each.qos_profile.reliability == ReliabilityPolicy.RELIABLE for each in found)
    return kind, reliable, f"{topic} ({kind}, {'reliable' if reliable else 'best-effort'})"


def await_delivery(node: Node, follower: Follower, between: Callable[[], None] = lambda: None) -> None:
    """Some drivers start only when they have a subscriber, so a rate is counted from the first message."""
    end = time.monotonic() + PATIENCE_SECONDS
    while follower.has_publisher and not follower.has_delivered and time.monotonic() < end:
        spin(node, _PAUSE_SECONDS, between)


def spin(node: Node, seconds: float, between: Callable[[], None] = lambda: None) -> None:
    """`between` is called five times a second."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pause = min(end, time.monotonic() + _PAUSE_SECONDS)
        while (left := pause - time.monotonic()) > 0:
            rclpy.spin_once(node, timeout_sec=left)
        between()
