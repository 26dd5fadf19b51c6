"""From topics to observations. Each is stamped on receipt, whatever its header says."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, Image

from ..core.observations import Line
from ..errors import InputError
from ..hearing.messages import scene_notes, utterances
from ..live.inbox import BURST_LINES
from ..live.trouble import Trouble
from ..live.watch import Watch
from ..recordings.images import decode
from .follower import Follower
from .liveness import Stream, Talk, missing
from .messages import now
from .parameters import Options
from .subscriptions import Callback
from .types import TEXT_FIELDS, text_field
from .voices import Voices

_STRING = "std_msgs/msg/String"


class Inputs:
    def __init__(self, node: Node, options: Options, watch: Watch) -> None:
        self.paused = False
        self.refused = Trouble("a message was refused")
        self._node = node
        self._options = options
        self._watch = watch
        self._sources: list[Follower | Voices] = []
        self._inputs: list[Stream | Talk] = []
        if camera := options.camera_topic:
            topics = [camera, f"{camera}/compressed"]
            usual = "CompressedImage" if camera.endswith("/compressed") else "Image"
            self._stream = Stream(Follower(node, topics, self._camera, usual=f"sensor_msgs/msg/{usual}"))
            self._sources.append(self._stream.follower)
            self._inputs.append(self._stream)
        if options.dialogue_topic:
            usual = _STRING if options.dialogue_field in ("", "data") else ""
            self._add_text("dialogue_topic", utterances, options.dialogue_field, usual)
        if options.scene_topic:
            self._add_text("scene_topic", scene_notes, "", _STRING)
        if options.voices_topic:
            voices = Voices(node, options.voices_topic, self._voice)
            self._sources.append(voices)
            self._inputs.append(Talk(voices.tracked, expected=True))

    @property
    def warnings(self) -> list[str]:
        problems = [source.problem for source in self._sources]
        return ["paused" if self.paused else "", self.refused.message, *problems, *missing(self._inputs)]

    def refresh(self) -> None:
        for source in self._sources:
            source.refresh()

    def close(self) -> None:
        for source in self._sources:
            source.close()

    def _add_text(self, parameter: str, read: Callable[[float, str], list[Line]], field: str, usual: str) -> None:
        """Few robots have every default topic, but one that was given another name is meant to be there."""
        topic, default = getattr(self._options, parameter), Options.model_fields[parameter].default
        follower = self._text(topic, read, field, usual)
        self._sources.append(follower)
        self._inputs.append(Talk(follower, expected=topic.lstrip("/") != default.lstrip("/")))

    def _camera(self, kind: Any) -> Callback:
        if kind not in (Image, CompressedImage):
            raise InputError(f"{kind.__name__} is neither sensor_msgs/Image nor sensor_msgs/CompressedImage")
        return self._see

    def _see(self, message: Any) -> None:
        self._stream.note_frame()
        if not self.paused:
            self._watch.see(now(self._node), partial(decode, message, self._options.image_decoder))

    def _voice(self, topic: str, speaker: str) -> Follower:
        return self._text(topic, partial(utterances, speaker=speaker))

    def _text(self, topic: str, read: Callable[[float, str], list[Line]], field: str = "", usual: str = "") -> Follower:
        def reader(kind: Any) -> Callback:
            text = attrgetter(text_field(kind, field, TEXT_FIELDS, "dialogue_field"))
            return lambda message: self._hear(read, text(message))

        return Follower(self._node, [topic], reader, usual=usual, depth=5 * BURST_LINES, lossless=True)

    def _hear(self, read: Callable[[float, str], list[Line]], text: str) -> None:
        if not self.paused:
            try:
                self._watch.hear(read(now(self._node), text))
            except InputError as error:
                self.refused.note(error)
