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
from .follower import Callback, Follower
from .messages import now
from .parameters import Options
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
        if camera := options.camera_topic:
            topics = [camera, f"{camera}/compressed"]
            usual = "CompressedImage" if camera.endswith("/compressed") else "Image"
            self._sources.append(Follower(node, topics, self._camera, usual=f"sensor_msgs/msg/{usual}"))
        if options.dialogue_topic:
            usual = _STRING if options.dialogue_field in ("", "data") else ""
            self._sources.append(self._text(options.dialogue_topic, utterances, options.dialogue_field, usual))
        if options.scene_topic:
            self._sources.append(self._text(options.scene_topic, scene_notes, usual=_STRING))
        if options.voices_topic:
            self._sources.append(Voices(node, options.voices_topic, self._voice))

    @property
    def warnings(self) -> list[str]:
        return ["paused" if self.paused else "", self.refused.message, *(source.problem for source in self._sources)]

    def refresh(self) -> None:
        for source in self._sources:
            source.refresh()

    def close(self) -> None:
        for source in self._sources:
            source.close()

    def _camera(self, kind: Any) -> Callback:
        if kind not in (Image, CompressedImage):
            raise InputError(f"{kind.__name__} is neither sensor_msgs/Image nor sensor_msgs/CompressedImage")
        return self._see

    def _see(self, message: Any) -> None:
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
