"""Subscriptions that suit themselves to whoever publishes, and whether each input is there."""

import logging
import os
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription, SubscriptionEventCallbacks

from ..errors import InputError
from ..inputs.messages import Read, choose_field
from ..runtime.health import SLOW_SECONDS
from .messages import now

log = logging.getLogger(__name__)


def profile_variables() -> tuple[str, ...]:
    """Those that name Fast DDS's profile in this distribution, the current one first. Kilted renamed it."""
    old, new = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
    return (new, old) if os.environ.get("ROS_DISTRO", "") >= "kilted" else (old,)


def import_type(name: str) -> Any:
    """The class of `package/msg/Name` or `package/action/Name`."""
    module, _, kind = name.replace("/", ".").rpartition(".")
    try:
        return getattr(import_module(module), kind)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"the type {name} is not installed here; source the workspace that has it") from error


def text_field(kind: Any, chosen: str, usual: Sequence[str], parameter: str) -> str:
    """The field that holds a message's text: the chosen one, which may be nested (`a.b`), or else a usual one."""
    return choose_field(kind.__name__, _text_fields(kind()), chosen, usual, parameter)


def _text_fields(message: Any) -> list[str]:
    names = []
    for name in message.get_fields_and_field_types():
        value = getattr(message, name)
        if isinstance(value, str):
            names.append(name)
        elif hasattr(value, "get_fields_and_field_types"):
            names += [f"{name}.{inner}" for inner in _text_fields(value)]
    return names


TELLS_COPIES_APART = hasattr(Subscription, "CallbackType")
"""Humble's rclpy does not tell a callback when a message was sent."""
_REMEMBERED = 2048


class Quality(NamedTuple):
    reliable: bool = True
    latched: bool = False


class Subscriptions:
    """Subscriptions to one topic that differ in QoS, and deliver each message once."""

    def __init__(self, node: Node, topic: str, kind: Any, callback: Callable[[Any], None], depth: int) -> None:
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


class Follower:
    """Takes its type and QoS from the publishers of the first of `topics` that has any.

    A reliable subscriber hears nothing from a best-effort publisher, and a best-effort one loses large frames that a
    reliable publisher would have sent again. So neither fits all. While nobody publishes, it expects `usual`.
    """

    def __init__(
        self,
        node: Node,
        topics: Sequence[str],
        reader: Callable[[Any], Read],
        *,
        usual: str = "",
        depth: int | Callable[[Any], int] = 1,
        history: bool = False,
        lossless: bool = False,
    ) -> None:
        """`reader` gives the reader of a message class, or raises InputError. `history` asks for latched ones.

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
        self.last_arrival: float | None = None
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

    def drain(self) -> None:
        if self._subscriptions:
            self._subscriptions.drain()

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

    def _callback(self, kind: Any) -> Callable[[Any], None]:
        read = self._reader(kind)

        def receive(message: Any) -> None:
            self.has_delivered, self.last_arrival = True, time.monotonic()
            read(message, now(self._node))

        return receive

    def _follow(self, topic: str, kind: str, offered: set[Quality]) -> None:
        if (topic, kind) != self._source:
            self.drain()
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


class SensorTopic:
    """A camera or a tracker. It is live while messages come."""

    def __init__(self, follower: Follower, name: str, never: str) -> None:
        """`never` is the warning before the first message, with a place for the `{topic}`."""
        self.follower = follower
        self._name = name
        self._never = never

    @property
    def is_live(self) -> bool:
        return not self.warning()

    def warning(self) -> str:
        if self.follower.last_arrival is None:
            return self._never.format(topic=self.follower.topic)
        silence = time.monotonic() - self.follower.last_arrival
        if silence > SLOW_SECONDS:
            return f"{self._name} has sent nothing for {silence:.0f} s on {self.follower.topic}"
        return ""


class TextTopic:
    """A topic of text or of voices. Silence is normal there, so it is live while it has a publisher."""

    def __init__(self, follower: Follower, expected: bool) -> None:
        """One that is not `expected` is missed only once it has been seen."""
        self.follower = follower
        self._expected = expected

    @property
    def is_live(self) -> bool:
        return self.follower.has_publisher

    def warning(self) -> str:
        self._expected |= self.is_live
        is_missed = self._expected and not self.is_live and not self.follower.problem
        return f"nothing publishes {self.follower.topic}" if is_missed else ""


def missing(inputs: Sequence[SensorTopic | TextTopic]) -> list[str]:
    """An input that is missing gives no error, so this has to be looked for."""
    warnings = [each.warning() for each in inputs]
    if not any(each.is_live for each in inputs):
        topics = ", ".join(each.follower.topic for each in inputs)
        warnings.insert(0, f"no input is live: {topics or 'all are switched off'}")
    return warnings
