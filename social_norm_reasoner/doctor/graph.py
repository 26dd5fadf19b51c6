"""What the ROS graph says of a topic."""

import time
from collections.abc import Callable, Collection
from typing import Any

import rclpy
from rclpy.node import Node
from rclpy.qos import ReliabilityPolicy

from .check import Check

LISTENING_SECONDS = 4.0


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


def spin(node: Node, seconds: float, between: Callable[[], None] = lambda: None) -> None:
    """`between` is called five times a second."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pause = min(end, time.monotonic() + 0.2)
        while (left := pause - time.monotonic()) > 0:
            rclpy.spin_once(node, timeout_sec=left)
        between()
