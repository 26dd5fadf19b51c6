"""The tf tree of the last few seconds, which of its frames stands still, and the messages that wait for it."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from ..core.observations import Position
from ..errors import InputError

Pose = NDArray[np.float64]
"""4 x 4."""

HISTORY_SECONDS = 10.0
CLOCK_JUMP_SECONDS = 2.0
_SLACK_SECONDS = 0.05
_LONGEST_GAP_SECONDS = 1.1
_MOST_SAMPLES = 5000
STALE_SECONDS = 1.5
"""Where the robot was is not where it is after this long."""

TF_TYPE = "tf2_msgs/msg/TFMessage"
WAIT_SECONDS = 0.5
"""How long after a message its transforms may come."""
_TOO_OLD_SECONDS = 0.9
"""A stamp that is a second old would be taken for a jump of the clock."""
_MOST_WAITING = 100
_FORGOTTEN_SECONDS = 30.0
_WORLD = ("map", "odom", "world")
"""REP 105's frames that do not move with the robot, the best first."""


class MessageTime(NamedTuple):
    """When a message was made, by its header, and when it came. The first is 0 where the header does not say."""

    stamp: float
    received: float


class Sample(NamedTuple):
    stamp: float
    received: float
    translation: tuple[float, ...]
    rotation: tuple[float, ...]

    def lies_as(self, other: "Sample") -> bool:
        return (self.translation, self.rotation) == (other.translation, other.rotation)


def seconds(time: Any) -> float:
    return float(time.sec + time.nanosec / 1e9)


def frame_name(name: str) -> str:
    """tf takes `/map` and `map` for one frame."""
    return name.lstrip("/")


def is_rotation(quaternion: tuple[float, ...]) -> bool:
    return 0.5 < math.hypot(*quaternion) < 2


class Link:
    def __init__(self, parent: str, first: Sample, *, is_static: bool, is_correction: bool) -> None:
        """A correction, such as map to odom, changes in steps and holds until the next."""
        self.parent = parent
        self.is_static = is_static
        self.is_inverted = False
        """The parent moves, and the child stands still."""
        self.samples = deque([first], maxlen=_MOST_SAMPLES)
        self.is_correction = is_correction
        self._answer: tuple[tuple[Sample, Sample, float], Pose] | None = None

    def add(self, sample: Sample) -> None:
        newest = self.samples[-1].stamp
        if self.is_static or sample.stamp < newest - CLOCK_JUMP_SECONDS:
            self.samples.clear()
        elif sample.stamp <= newest:
            return
        self.samples.append(sample)
        while len(self.samples) > 2 and self.samples[1].stamp < sample.stamp - HISTORY_SECONDS:
            self.samples.popleft()

    def lag(self, when: MessageTime) -> float:
        """By how many seconds its newest sample is older than the message."""
        return self._time_of(when) - self.samples[-1].stamp

    def is_late(self, when: MessageTime) -> bool:
        """Whether the sample that covers this time may yet come."""
        return not (self.is_static or self.is_correction) and 0 < self.lag(when) < _LONGEST_GAP_SECONDS

    def at(self, when: MessageTime) -> Pose | None:
        """From the child to the parent, or None where the samples do not tell."""
        if not (blend := self._blend(self._time_of(when))):
            return None
        if not self._answer or self._answer[0] != blend:
            self._answer = blend, _blended(*blend, self.is_inverted)
        return self._answer[1]

    def last(self, when: MessageTime) -> Pose | None:
        """As it was last reported when the message came, unless that is stale. A bag's later samples do not count."""
        sample = next(
            (each for each in reversed(self.samples) if self.is_static or each.received <= when.received), None
        )
        lasts = math.inf if self.is_static else HISTORY_SECONDS if self.is_correction else STALE_SECONDS
        return _blended(sample, sample, 0.0, False) if sample and when.received - sample.received <= lasts else None

    def _time_of(self, when: MessageTime) -> float:
        newest = self.samples[-1]
        return when.stamp or newest.stamp + when.received - newest.received

    def _blend(self, stamp: float) -> tuple[Sample, Sample, float] | None:
        """The samples on either side, and the share of the second."""
        samples = self.samples
        index = bisect_left(samples, stamp, key=attrgetter("stamp"))
        before, after = samples[max(index - 1, 0)], samples[min(index, len(samples) - 1)]
        nearest = min(before, after, key=lambda sample: abs(sample.stamp - stamp))
        if self.is_static or nearest.stamp == stamp:
            return nearest, nearest, 0.0
        if self.is_correction:
            return (before, before, 0.0) if abs(stamp - before.stamp) <= HISTORY_SECONDS else None
        if 0 < (gap := after.stamp - before.stamp) <= _LONGEST_GAP_SECONDS:
            return before, after, (stamp - before.stamp) / gap
        return (nearest, nearest, 0.0) if abs(nearest.stamp - stamp) <= self._hold() else None

    def _hold(self) -> float:
        """For how long a sample stands. A mount that is published slowly and never moves stands until the next."""
        last, previous = self.samples[-1], self.samples[max(len(self.samples) - 2, 0)]
        period = min(last.stamp - previous.stamp, HISTORY_SECONDS) if last.lies_as(previous) else 0.0
        return period + _SLACK_SECONDS


def _blended(before: Sample, after: Sample, share: float, is_inverted: bool) -> Pose:
    rotation = Rotation.from_quat(before.rotation)
    if before.rotation != after.rotation:
        turn = rotation.inv() * Rotation.from_quat(after.rotation)
        rotation = rotation * Rotation.from_rotvec(share * turn.as_rotvec())
    pose = np.eye(4)
    pose[:3, :3] = rotation.as_matrix()
    shifts = [each.translation for each in (before, after)]
    if is_inverted:  # The robot's path is nearly straight, but seen from a turning robot the far origin sweeps an arc.
        shifts = [(rotation * Rotation.from_quat(s.rotation).inv()).apply(s.translation) for s in (before, after)]
    pose[:3, 3] = np.multiply(1 - share, shifts[0]) + np.multiply(share, shifts[1])
    return pose


_Read = Callable[[Link, MessageTime], Pose | None]


class NoPlace(InputError):
    """tf or a calibration does not say where something is."""


class _Waiting(NamedTuple):
    received: float
    sources: set[tuple[str, float]]
    deliver: Callable[[], None]


class Transforms:
    def __init__(self, wanted: str = "", wait: float = WAIT_SECONDS) -> None:
        """A bag's tf is read ahead of its other messages, so these need not `wait`."""
        self.wanted = wanted
        """The fixed frame that the setting asks for, if it does."""
        self._links: dict[str, Link] = {}
        """By the child's name."""
        self._worlds: list[str] = []
        """The frames of the world that tf has named, if only once, the best first."""
        self._swept = 0.0
        self._wait = wait
        self._waiting: dict[str, deque[_Waiting]] = {}

    def add(self, message: Any, received: float, *, is_static: bool) -> None:
        """Take a `tf2_msgs/TFMessage`. A transform that is not a number is left out, so its link goes stale."""
        for each in message.transforms:
            parent, child = frame_name(each.header.frame_id), frame_name(each.child_frame_id)
            shift, turn = each.transform.translation, each.transform.rotation
            stamp = seconds(each.header.stamp) or received
            sample = Sample(stamp, received, (shift.x, shift.y, shift.z), (turn.x, turn.y, turn.z, turn.w))
            if parent and child and math.isfinite(sum(sample.translation)) and is_rotation(sample.rotation):
                self._add(parent, child, sample, is_static)
        if abs(received - self._swept) > _FORGOTTEN_SECONDS:
            self._forget(received)
        self.release(received)

    def when_known(
        self, queue: str, sources: Iterable[tuple[str, float]], received: float, deliver: Callable[[], None]
    ) -> None:
        """Call `deliver` once tf covers each frame at its stamp, or has had time to. A queue keeps its order."""
        self._waiting.setdefault(queue, deque(maxlen=_MOST_WAITING)).append(_Waiting(received, set(sources), deliver))
        self.release(received)

    def release(self, now: float) -> None:
        for queue in self._waiting.values():
            while queue and not self._must_wait(queue[0], now):
                first = queue.popleft()
                if 0 <= now - first.received <= _TOO_OLD_SECONDS:
                    first.deliver()

    def link(self, child: str) -> Link | None:
        return self._links.get(child)

    @property
    def world(self) -> str:
        """The likeliest fixed frame, before anybody has been seen."""
        return self.wanted or next(iter(self._worlds), "")

    def stands_still(self, frame: str) -> bool:
        return bool(frame) and (frame == self.wanted or bool(_kind(frame)))

    def is_late(self, frame: str, when: MessageTime) -> bool:
        ends = (frame, *self._worlds_below(frame))
        return any(self._links[child].is_late(when) for end in ends for child in self._ancestry(end)[:-1])

    def fixed_frame(self, source: str) -> str:
        """The frame that places from `source` are to be given in."""
        if not source:
            raise NoPlace("the message has no frame_id")
        if not self._links and _kind(source):
            return source
        ancestry = self._ancestry(source)
        self._note_odometry(ancestry)
        named = [frame for kind in _WORLD for frame in ancestry if _kind(frame) == kind] or self._worlds_below(source)
        if self.wanted or named:
            return self.wanted or named[0]
        if self._is_a_standing_sensor(ancestry[-1]):
            return ancestry[-1]
        raise self._unconnected(source, self.world or "map or odom")

    def between(self, target: str, source: str, when: MessageTime, read: _Read = Link.at) -> Pose:
        """What takes a point from `source` to `target`."""
        up, down = self._ancestry(source), self._ancestry(target)
        common = next((frame for frame in up if frame in down), None)
        if common is None:
            raise self._unconnected(source, target)
        to_common, from_target = (self._along(path[: path.index(common)], when, read) for path in (up, down))
        return np.linalg.inv(from_target) @ to_common

    def position(self, robot: str, now: float) -> Position:
        """In the wanted frame, by the latest transforms, so that no danger waits for the next."""
        self._note_odometry(self._ancestry(robot))
        try:
            x, y = self.between(self.wanted, robot, MessageTime(0.0, now), Link.last)[:2, 3]
        except NoPlace as error:
            return Position(now, None, str(error))
        return Position(now, (float(x), float(y)))

    def correction(self, fixed: str, when: MessageTime) -> Pose | None:
        """From odometry's frame to the fixed one, where tf has both."""
        for frame, link in self._links.items():
            if _kind(frame) == "odom" and self._ancestry(fixed)[-1] == self._ancestry(link.parent)[-1]:
                try:
                    return self.between(fixed, frame, when)
                except NoPlace:
                    continue
        return None

    def _must_wait(self, entry: _Waiting, now: float) -> bool:
        return 0 <= now - entry.received < self._wait and any(
            self.is_late(frame, MessageTime(stamp, entry.received)) for frame, stamp in entry.sources
        )

    def _add(self, parent: str, child: str, sample: Sample, is_static: bool) -> None:
        link = self._links.get(child)
        if link and (link.parent, link.is_static) == (parent, is_static):
            link.add(sample)
        elif child not in self._ancestry(parent):
            self._links[child] = Link(parent, sample, is_static=is_static, is_correction=bool(_kind(child)))
            if new := [frame for frame in (parent, child) if _kind(frame) and frame not in self._worlds]:
                self._worlds = sorted(self._worlds + new, key=lambda frame: _WORLD.index(_kind(frame)))

    def _worlds_below(self, source: str) -> list[str]:
        """Lidar odometry and some legged robots make the body the root of the tree, and `odom` its child."""
        ancestry = self._ancestry(source)
        if any(map(_kind, ancestry)):
            return []
        return [frame for frame in self._worlds if self._ancestry(frame)[-1] == ancestry[-1]]

    def _note_odometry(self, ancestry: list[str]) -> None:
        """A frame of the world that hangs from what carries a sensor follows the robot's motion, and not in steps."""
        carriers = set(takewhile(lambda frame: not self.stands_still(frame), ancestry))
        for link in filter(None, map(self.link, self._worlds)):
            if link.parent in carriers:
                link.is_correction, link.is_inverted = False, True

    def _forget(self, now: float) -> None:
        """A tracker that publishes a frame for each person makes new ones all day."""
        self._swept = now
        self._links = {
            child: link
            for child, link in self._links.items()
            if link.is_static or abs(now - link.samples[-1].received) <= _FORGOTTEN_SECONDS
        }

    def _ancestry(self, frame: str) -> list[str]:
        """The frame, its parent, and so on to the root."""
        frames = [frame]
        while link := self._links.get(frames[-1]):
            frames.append(link.parent)
        return frames

    def _along(self, children: list[str], when: MessageTime, read: _Read) -> Pose:
        pose = np.eye(4)
        for child in children:
            link = self._links[child]
            if (step := read(link, when)) is None:
                lag = link.lag(when)
                cause = f"is {lag:.1f} s older than the message" if lag > 0 else "does not cover the message's stamp"
                raise NoPlace(f"the transform from {link.parent} to {child} {cause}")
            pose = step @ pose
        return pose

    def _is_a_standing_sensor(self, root: str) -> bool:
        """Whether tf shows a sensor's own mount, and no sign of a robot that could carry it about."""
        frames = {*self._links, *(link.parent for link in self._links.values())}
        has_robot = bool(self._worlds) or any(frame.rpartition("/")[2].startswith("base") for frame in frames)
        return not has_robot and any(link.is_static and link.parent == root for link in self._links.values())

    def _unconnected(self, source: str, target: str) -> NoPlace:
        cause = f"its tree ends at {self._ancestry(source)[-1]}" if self._links else "there is no tf at all"
        return NoPlace(f"no transform leads from {source} to {target}: {cause}")


def _kind(frame: str) -> str:
    """`odom` for `odom`, `robot1/odom` and `odom_combined`, and so on. Empty for a frame that may move."""
    first_word = frame.rpartition("/")[2].partition("_")[0]
    return first_word if first_word in _WORLD else ""
