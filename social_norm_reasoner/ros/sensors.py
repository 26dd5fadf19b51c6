"""The subscriptions of each sensor. They hand their messages to the readers in `inputs`, which bags use too."""

import math
import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from ..core.observations import Samples, Sightings
from ..errors import InputError, Trouble
from ..inputs.camera import CAMERA_TYPES, INFO_TYPE, TRANSPORTS, Calibration, info_topic
from ..inputs.messages import Read
from ..inputs.microphone import AUDIO_TYPES, INFO_FIELDS, AudioFormat, Microphone, info_beside, is_audio, patience
from ..inputs.people_messages import POSES_TYPE, Humans
from ..inputs.tf import TF_TYPE, NoPlace, Transforms
from ..inputs.tracker import LOOK_UP_SECONDS, TrackerReader
from ..limits import BURST_MESSAGES
from .messages import now
from .subscriptions import Follower, SensorTopic, TextTopic

MAX_PARTS = 128
"""ROS4HRI has up to four topics for each person."""
MAX_VOICES = 32
LINGER_SECONDS = 5.0
"""A voice's last words are often recognised after it has left the list."""
_PACKETS_QUEUED = 60
_NAME = r"[A-Za-z_]\w{0,99}"
"""No topic can be named after any other id."""


def forms(topic: str) -> Sequence[str]:
    return [topic, *(topic + transport for transport in TRANSPORTS)]


def follow_camera(node: Node, topic: str, read: Read) -> Follower:
    """In whichever of its forms is published."""

    def reader(kind: Any) -> Read:
        if not any(name.endswith(f"/{kind.__name__}") for name in CAMERA_TYPES):
            raise InputError(f"{kind.__name__} is not one of {', '.join(CAMERA_TYPES)}")
        return read

    def depth(kind: Any) -> int:
        """Only the newest raw frame matters, but video needs every packet, and a `CompressedImage` may be one."""
        return 1 if kind is Image else _PACKETS_QUEUED

    usual = "CompressedImage" if topic.endswith("/compressed") else "Image"
    return Follower(node, forms(topic), reader, usual=f"sensor_msgs/msg/{usual}", depth=depth)


def voice_detector_command(node: Node, transcription_topic: str) -> str:
    """What switches whisper_ros's voice detector on, if this topic has one beside it. Its state cannot be asked for.

    It is off at the start. whisper_ros then looks healthy, and transcribes nothing.
    """
    service = transcription_topic.rpartition("/")[0] + "/enable_vad"
    if service not in dict(node.get_service_names_and_types()):
        return ""
    return f"ros2 service call {service} std_srvs/srv/SetBool '{{data: true}}'"


class Followers:
    """Several followers that act as one."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._followers: dict[str, Follower] = {}
        self._unfollowed = ""

    @property
    def problem(self) -> str:
        return next((each.problem for each in self._followers.values() if each.problem), self._unfollowed)

    def refresh(self) -> None:
        for follower in list(self._followers.values()):
            follower.refresh()

    def drain(self) -> None:
        for follower in list(self._followers.values()):
            follower.drain()

    def close(self) -> None:
        for follower in self._followers.values():
            follower.close()

    def _follow_only(self, names: Sequence[str], follow: Callable[[str], Follower]) -> None:
        """Beside the main one, whose name is empty."""
        for name in self._followers.keys() - {"", *names}:
            self._followers.pop(name).close()
        for name in names:
            if name not in self._followers:
                self._followers[name] = follow(name)


class TfTopics(Followers):
    def __init__(self, node: Node, transforms: Transforms) -> None:
        super().__init__(node)
        self._transforms = transforms
        for name, is_static in (("tf", False), ("tf_static", True)):
            # A robot in a namespace may have its tf there too, as Nav2's have.
            topics, reader = [name, f"/{name}"], partial(self._tf_reader, is_static)
            self._followers[name] = Follower(node, topics, reader, depth=100, history=is_static, lossless=True)

    def _tf_reader(self, is_static: bool, kind: Any) -> Read:
        if "transforms" not in kind.get_fields_and_field_types():
            raise InputError(f"{kind.__name__} is not {TF_TYPE}")
        return partial(self._transforms.add, is_static=is_static)


class GeometryTopics(TfTopics):
    """tf, and the `CameraInfo` beside the camera's topic. Without a camera, the only one that there is."""

    def __init__(self, node: Node, calibration: Calibration, camera_topic: str) -> None:
        super().__init__(node, calibration.transforms)
        self._calibration = calibration
        self._camera = camera_topic and node.resolve_topic_name(camera_topic)
        self._find_info()

    def refresh(self) -> None:
        self._find_info()
        super().refresh()
        self._calibration.transforms.release(now(self._node))

    def _find_info(self) -> None:
        if "info" in self._followers:
            return
        if self._camera:
            topics = [info_topic(self._camera)]
        else:
            topics = [name for name, kinds in self._node.get_topic_names_and_types() if INFO_TYPE in kinds]
        if len(topics) == 1:
            self._followers["info"] = Follower(self._node, topics, self._info_reader, usual=INFO_TYPE, history=True)

    def _info_reader(self, kind: Any) -> Read:
        if kind is not CameraInfo:
            raise InputError(f"{kind.__name__} is not {INFO_TYPE}")
        return self._calibration.read


class PeopleTopics(Followers):
    """The people topic, and for ROS4HRI the topics of each person."""

    def __init__(
        self, node: Node, topic: str, person_class: str, calibration: Calibration, deliver: Callable[[Sightings], None]
    ) -> None:
        super().__init__(node)
        self.trouble = Trouble("the tracker is at fault")
        self.unplaced = Trouble("people have no place")
        self._topic = node.resolve_topic_name(topic)
        self._calibration = calibration
        self._deliver = deliver
        self._person_class = person_class
        self._tracker: TrackerReader | None = None
        self._timer: Any = None
        self.follower = Follower(node, [topic], self._reader, usual=POSES_TYPE, depth=10, history=True)
        self._followers[""] = self.follower
        self._stream = SensorTopic(self.follower, "the tracker", "the tracker has sent nothing on {topic}")
        self._list = TextTopic(self.follower, expected=True)

    @property
    def liveness(self) -> SensorTopic | TextTopic:
        """ROS4HRI's list may be sent only when it changes."""
        return self._list if self._tracker and self._tracker.humans else self._stream

    @property
    def problem(self) -> str:
        return "; ".join(filter(None, [super().problem, self.trouble.message, self.unplaced.message]))

    def refresh(self) -> None:
        super().refresh()
        if self._tracker and (humans := self._tracker.humans):
            wanted = [topic for topic in humans.topics if re.fullmatch(f"(/{_NAME})+", topic, re.ASCII)]
            is_too_many = len(wanted) > MAX_PARTS
            self._unfollowed = f"only {MAX_PARTS} of ROS4HRI's {len(wanted)} topics are read" if is_too_many else ""
            self._follow_only(wanted[:MAX_PARTS], partial(self._follow_part, humans))

    def close(self) -> None:
        super().close()
        if self._timer:
            self._node.destroy_timer(self._timer)

    def _reader(self, kind: Any) -> Read:
        fields = kind.get_fields_and_field_types()
        tracker = TrackerReader(
            self._topic, kind.__name__, fields, self._calibration, self._deliver, self._warn, self._person_class
        )
        return partial(self._receive, tracker)

    def _warn(self, fault: InputError) -> None:
        (self.unplaced if isinstance(fault, NoPlace) else self.trouble).note(fault)

    def _receive(self, tracker: TrackerReader, message: Any, received: float) -> None:
        self._tracker = tracker
        if tracker.humans and not self._timer:
            self._timer = self._node.create_timer(LOOK_UP_SECONDS, self._look_up)
        try:
            tracker.read(message, received)
        except InputError as error:
            self.trouble.note(error)

    def _look_up(self) -> None:
        if self._tracker and self.follower.has_publisher:
            self._tracker.look_up(now(self._node))

    def _follow_part(self, humans: Humans, topic: str) -> Follower:
        return Follower(self._node, [topic], lambda _: partial(humans.note, topic), history=True)


class MicrophoneTopics(Followers):
    """The sound, and beside it the `audio_info` in which audio_capture says how that is coded."""

    def __init__(
        self,
        node: Node,
        topic: str,
        format: str,
        deliver: Callable[[float, list[Samples]], None],
        ended: Callable[[], None],
    ) -> None:
        """`ended` is called when the sound has stopped, as it does where a driver sends only speech."""
        super().__init__(node)
        self.microphone = Microphone(AudioFormat.parse(format) if format else None)
        self._deliver, self._ended = deliver, ended
        self._due = math.inf
        self._trouble = Trouble("the microphone's sound is unusable")
        self._info = None
        if not format:
            info = info_beside(node.resolve_topic_name(topic))
            self._info = self._followers["info"] = Follower(node, [info], self._info_reader, history=True)
        self.follower = self._followers[""] = Follower(node, [topic], self._reader, depth=BURST_MESSAGES, lossless=True)
        self.liveness = SensorTopic(self.follower, "the microphone", "the microphone has sent nothing on {topic}")

    @property
    def hears(self) -> bool:
        return self.liveness.is_live and not self._trouble.message and not self.microphone.is_silent

    @property
    def problem(self) -> str:
        warning = self.microphone.warning if self.liveness.is_live else ""
        return "; ".join(filter(None, [super().problem, self._trouble.message, warning]))

    def refresh(self) -> None:
        super().refresh()
        if time.monotonic() > self._due:
            self.drain()  # The executor may merely be late.
        if time.monotonic() > self._due:
            self._due = math.inf
            self._ended()

    def _reader(self, kind: Any) -> Read:
        if not is_audio(kind()):
            raise InputError(f"{kind.__name__} holds no sound, as {', '.join(AUDIO_TYPES)} do")
        return self._receive

    def _info_reader(self, kind: Any) -> Read:
        if not INFO_FIELDS.issubset(kind.get_fields_and_field_types()):
            raise InputError(f"{kind.__name__} is not ros-drivers' audio_common_msgs/AudioInfo")
        return lambda message, _: self.microphone.describe(message)

    def _receive(self, message: Any, received: float) -> None:
        try:
            chunks = self.microphone.read(message, received, is_described=bool(self._info and self._info.has_publisher))
        except InputError as error:
            return self._trouble.note(error)
        self._due = time.monotonic() + patience(chunks)
        return self._deliver(received, chunks)


class VoiceTopics(Followers):
    """ROS4HRI's voices (REP 155): a list of ids, and a speech topic for each."""

    def __init__(self, node: Node, topic: str, follow: Callable[[str, str], Follower]) -> None:
        """`follow(topic, speaker)` listens to one voice."""
        super().__init__(node)
        prefix = topic.rpartition("/")[0] + "/" if "/" in topic else ""
        self._follow: Callable[[str], Follower] = lambda voice: follow(f"{prefix}{voice}/speech", voice)
        self._present: list[str] = []
        self._last_seen: dict[str, float] = {}
        self.tracked = self._followers[""] = Follower(node, [topic], self._reader, history=True, lossless=True)

    def refresh(self) -> None:
        super().refresh()
        self._update()

    def _reader(self, kind: Any) -> Read:
        if kind.get_fields_and_field_types().get("ids") != "sequence<string>":
            raise InputError(f"{kind.__name__} is not a list of voices, such as hri_msgs/IdsList")
        return self._listed

    def _listed(self, message: Any, received: float) -> None:
        self._present = [voice for voice in message.ids if re.fullmatch(_NAME, voice, re.ASCII)][:MAX_VOICES]
        left_out = len(message.ids) - len(self._present)
        reason = f"the limit is {MAX_VOICES}, and an id must be a valid ROS name"
        self._unfollowed = f"{left_out} of the voices cannot be followed: {reason}" if left_out else ""
        self._update()

    def _update(self) -> None:
        present = time.monotonic()
        seen = self._last_seen | dict.fromkeys(self._present, present)
        self._last_seen = {voice: last for voice, last in seen.items() if present - last <= LINGER_SECONDS}
        self._follow_only(list(self._last_seen), self._follow)
