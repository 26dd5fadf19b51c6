"""Subscriptions to one topic that differ in QoS, and deliver each message once."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription, SubscriptionEventCallbacks

Callback = Callable[[Any], None]

TELLS_COPIES_APART = hasattr(Subscription, "CallbackType")
"""Humble's rclpy does not tell a callback when a message was sent."""
_REMEMBERED = 2048


class Quality(NamedTuple):
    reliable: bool = True
    latched: bool = False


class Subscriptions:
    def __init__(self, node: Node, topic: str, kind: Any, callback: Callback, depth: int) -> None:
        self._node = node
        self._topic = topic
        self._kind = kind
        self._callback = callback
        self._depth = depth
        self._open: dict[Quality, Subscription] = {}
        self._first_copies: dict[object, Quality] = {}

    def add(self, quality: Quality) -> None:
        if quality in self._open:
            return
        qos = QoSProfile(
            depth=self._depth,
            reliability=ReliabilityPolicy.RELIABLE if quality.reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if quality.latched else DurabilityPolicy.VOLATILE,
        )
        earlier = list(self._open)

        def receive(message: Any, info: Mapping[str, Any]) -> None:
            self._drain(earlier)  # Or this copy would overtake the messages that wait there.
            self._deliver(quality, message, info)

        # By default rclpy warns of each publisher that does not match, though another subscription hears it.
        quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
        self._open[quality] = self._node.create_subscription(
            self._kind, self._topic, receive if TELLS_COPIES_APART else self._callback, qos, event_callbacks=quiet
        )

    def keep_only(self, quality: Quality) -> None:
        if quality not in self._open:
            self.drain()
            self.close()
            self.add(quality)

    def drain(self) -> None:
        """Deliver what has arrived, without waiting for the executor."""
        self._drain(list(self._open))

    def close(self) -> None:
        while self._open:
            self._node.destroy_subscription(self._open.popitem()[1])

    def _drain(self, qualities: Collection[Quality]) -> None:
        for quality in qualities:
            with (handle := self._open[quality].handle):
                for _ in range(self._depth):
                    if not (taken := handle.take_message(self._kind, False)):
                        break
                    self._deliver(quality, *taken)

    def _deliver(self, quality: Quality, message: Any, info: Mapping[str, Any]) -> None:
        sent = info["source_timestamp"], info.get("publication_sequence_number")
        is_first_copy = self._first_copies.setdefault(sent, quality) == quality
        if len(self._first_copies) > _REMEMBERED:
            del self._first_copies[next(iter(self._first_copies))]
        if is_first_copy:
            self._callback(message)
