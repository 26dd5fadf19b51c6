"""A rosbag2 bag as observations. A stamp is the log time: header stamps may be zero or on another clock."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..core.observations import Frame, Line
from ..errors import InputError
from ..hearing.messages import scene_notes, utterances
from .contents import Stored
from .images import DepthError, decode
from .message_types import MessageTypes
from .recording import Recording
from .storage import Storage
from .topics import TopicFinder, Topics, voice_of
from .unread import name_unread

log = logging.getLogger(__name__)


class Bag(Recording):
    def __init__(self, path: Path, topics: Topics, progress: bool) -> None:
        super().__init__(path, progress)
        self._storage = Storage(path)
        contents = self._storage.contents
        self._types = MessageTypes(contents.definitions)
        finder = TopicFinder(path, contents.types, self._camera_fault, self._text_fault)
        self.topics, voices = finder.find(topics)
        self._roles = {topic: role for role, topic in vars(self.topics).items() if topic}
        self._roles |= dict.fromkeys(voices, "a voice")
        name_unread(finder, self._roles)
        self.has_camera = bool(self.topics.camera)
        self.start = contents.first / 1e9
        self.duration = (contents.last - contents.first) / 1e9

    def _read(self) -> Iterator[Frame | Line]:
        if self._progress:
            log.info("%s: reading %s", self.path, ", ".join(f"{name} as {role}" for name, role in self._roles.items()))
        for stored in self._storage.messages(set(self._roles)):
            try:
                observations = self._observations(stored)
            except InputError as error:
                is_frame = stored.topic == self.topics.camera
                if not (self.broken_frames if is_frame else self.broken_lines):
                    log.warning("%s: %s at %.3f: %s", self.path, stored.topic, stored.nanoseconds / 1e9, error)
                self.broken_frames += is_frame
                self.broken_lines += not is_frame
            else:
                yield from observations

    def _observations(self, stored: Stored) -> Sequence[Frame | Line]:
        stamp, message = stored.nanoseconds / 1e9, self._deserialized(stored)
        if stored.topic == self.topics.camera:
            return [Frame(stamp, decode(message))]
        text = getattr(message, self._text_field(stored.topic))
        if stored.topic == self.topics.scene != self.topics.dialogue:
            return scene_notes(stamp, text)
        return utterances(stamp, text, voice_of(stored.topic))

    def _deserialized(self, stored: Stored) -> Any:
        return self._types.deserialize(stored.data, self._storage.contents.types[stored.topic])

    def _text_field(self, topic: str) -> str:
        return self._types.text_field(self._storage.contents.types[topic])

    def _text_fault(self, topic: str) -> str:
        try:
            self._text_field(topic)
        except InputError as error:
            return str(error)
        return ""

    def _camera_fault(self, topic: str) -> str:
        fault = "none can be read"
        for stored in self._storage.messages({topic}):
            try:
                decode(self._deserialized(stored))
            except DepthError as error:
                return str(error)
            except InputError as error:
                fault = str(error)
            else:
                return ""
        return fault
