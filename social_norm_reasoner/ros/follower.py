"""A subscription that suits itself to whoever publishes."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from ..errors import InputError
from .subscriptions import TELLS_COPIES_APART, Callback, Quality, Subscriptions
from .types import import_type

log = logging.getLogger(__name__)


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
        depth: int | Callable[[Any], int] = 1,
        history: bool = False,
        lossless: bool = False,
    ) -> None:
        """`reader` makes the callback for a message class, or raises InputError. `history` asks for latched ones.

        Replacing a subscription loses what is under way. A `lossless` follower adds one for each QoS instead, and so
        may be sent a message twice, which is too dear for frames.
        """
        self.problem = ""
        self.topic: str = node.resolve_topic_name(topics[0])
        """The one that is followed now."""
        self.has_publisher = False
        """One that can be read."""
        self.has_delivered = False
        """Since it last had no publisher."""
        self._node = node
        self._topics = list(topics)
        self._reader = reader
        self._usual = usual
        self._depth = depth
        self._history = history
        self._lossless = lossless and TELLS_COPIES_APART
        self._unreadable: dict[str, str] = {}
        """For a type, the reason."""
        self._source = ("", "")
        self._subscriptions: Subscriptions | None = None
        self.refresh()

    def refresh(self) -> None:
        topic, offers = self._published()
        self.topic = self._node.resolve_topic_name(topic)
        kind = self._choose(list(offers) or [self._usual])
        problems = [self._why_unread(other, kind) for other in offers if other != kind]
        try:
            self._follow(topic, kind, offers.get(kind, {Quality()}))
        except RuntimeError as error:
            problems.append(str(error))
        self.has_delivered &= kind in offers or not self.has_publisher
        self.has_publisher = kind in offers
        problem = f"cannot read {self.topic}: {problems[0]}" if problems else ""
        if problem and problem != self.problem:
            log.warning(problem)
        self.problem = problem

    def close(self) -> None:
        if self._subscriptions:
            self._subscriptions.close()
        self._subscriptions, self._source = None, ("", "")

    def _published(self) -> tuple[str, dict[str, set[Quality]]]:
        """The topic to follow, and what is offered there for each type."""
        offers: dict[str, set[Quality]] = {}
        for topic in self._topics:
            for publisher in self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(topic)):
                reliable = publisher.qos_profile.reliability == ReliabilityPolicy.RELIABLE
                latched = publisher.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL
                offers.setdefault(publisher.topic_type, set()).add(Quality(reliable, latched and self._history))
            if offers:
                return topic, offers
        return self._topics[0], offers

    def _choose(self, kinds: Sequence[str]) -> str:
        """A node can subscribe to a topic with one type only. The present one stays for as long as it is published."""
        if self._source[1] in kinds:
            return self._source[1]
        return next((kind for kind in sorted(kinds) if self._is_readable(kind)), "")

    def _is_readable(self, kind: str) -> bool:
        if kind and kind not in self._unreadable:
            try:
                self._reader(import_type(kind))
                return True
            except InputError as error:
                self._unreadable[kind] = str(error)
        return False

    def _why_unread(self, kind: str, chosen: str) -> str:
        if self._is_readable(kind):
            return f"it is published as {kind} too, and only {chosen} is read"
        return self._unreadable[kind]

    def _callback(self, kind: Any) -> Callback:
        read = self._reader(kind)

        def receive(message: Any) -> None:
            self.has_delivered = True
            read(message)

        return receive

    def _follow(self, topic: str, kind: str, offered: set[Quality]) -> None:
        if (topic, kind) != self._source:
            if self._subscriptions:
                self._subscriptions.drain()
            self.close()
            if kind:
                message = import_type(kind)
                depth = self._depth(message) if callable(self._depth) else self._depth
                self._subscriptions = Subscriptions(self._node, topic, message, self._callback(message), depth)
            self._source = topic, kind
        if not self._subscriptions:
            return
        if self._lossless:
            for quality in [Quality(), *sorted(offered, reverse=True)]:
                self._subscriptions.add(quality)
        else:
            reliable, latched = all(each.reliable for each in offered), all(each.latched for each in offered)
            self._subscriptions.keep_only(Quality(reliable, latched))
