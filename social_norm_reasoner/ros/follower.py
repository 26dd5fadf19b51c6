"""A subscription that suits itself to whoever publishes."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription, SubscriptionEventCallbacks

from ..errors import InputError
from .types import import_type

log = logging.getLogger(__name__)

Callback = Callable[[Any], None]


@dataclass(frozen=True)
class _Offer:
    topic: str
    type: str
    reliable: bool = True
    latched: bool = False


class Follower:
    """Takes its type and QoS from the publishers of the first of `topics` that has any.

    A reliable subscriber hears nothing from a best-effort publisher, and a best-effort one loses large frames that a
    reliable publisher would have sent again. So neither fits all. While nobody publishes, it expects `usual`.
    """

    def __init__(
        self,
        node: Node,
        topics: Sequence[str],
        reader: Callable[[Any], Callback],
        *,
        usual: str = "",
        depth: int = 1,
        history: bool = False,
    ) -> None:
        """`reader` makes the callback for a message class, or raises InputError. `history` asks for latched ones."""
        self.problem = ""
        self._node = node
        self._topics = list(topics)
        self._reader = reader
        self._usual = _Offer(topics[0], usual) if usual else None
        self._depth = depth
        self._history = history
        self._offer: _Offer | None = None
        self._subscription: Subscription | None = None
        self.refresh()

    def refresh(self) -> None:
        offer = self._published() or self._usual
        if offer == self._offer:
            return
        self.close()
        self._offer, self.problem = offer, ""
        if offer:
            try:
                self._subscribe(offer)
            except (InputError, RuntimeError) as error:
                self.problem = f"cannot read {offer.topic}: {error}"
                log.warning(self.problem)

    def close(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None

    def _published(self) -> _Offer | None:
        for topic in self._topics:
            if publishers := self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(topic)):
                types = {publisher.topic_type for publisher in publishers}
                kind = self._offer.type if self._offer and self._offer.type in types else min(types)
                offered = [publisher.qos_profile for publisher in publishers if publisher.topic_type == kind]
                reliable = all(qos.reliability == ReliabilityPolicy.RELIABLE for qos in offered)
                latched = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in offered)
                return _Offer(topic, kind, reliable, latched and self._history)
        return None

    def _subscribe(self, offer: _Offer) -> None:
        kind = import_type(offer.type)
        qos = QoSProfile(
            depth=self._depth,
            reliability=ReliabilityPolicy.RELIABLE if offer.reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if offer.latched else DurabilityPolicy.VOLATILE,
        )
        # By default rclpy warns of a mismatch, which the next refresh mends.
        quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
        self._subscription = self._node.create_subscription(
            kind, offer.topic, self._reader(kind), qos, event_callbacks=quiet
        )
