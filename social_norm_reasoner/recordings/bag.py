"""A rosbag2 bag as observations. A stamp is the log time: header stamps may be zero or on another clock."""

import logging
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import zstandard
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.store import Typestore

from ..core.observations import Frame, Line
from ..errors import InputError
from ..hearing.messages import scene_notes, utterances
from .contents import Stored
from .images import DepthError, decode
from .recording import Recording
from .storage import Storage
from .topics import TopicFinder, Topics

log = logging.getLogger(__name__)


class Bag(Recording):
    def __init__(self, path: Path, topics: Topics, progress: bool) -> None:
        super().__init__(path, progress)
        self._storage = Storage(path)
        contents = self._storage.contents
        self.topics = TopicFinder(path, contents.types, self._camera_fault).find(topics)
        self.has_camera = bool(self.topics.camera)
        self.start = contents.first / 1e9
        self.duration = (contents.last - contents.first) / 1e9

    def _read(self) -> Iterator[Frame | Line]:
        for stored in self._storage.messages({self.topics.camera, self.topics.dialogue, self.topics.scene} - {""}):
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
        return (utterances if stored.topic == self.topics.dialogue else scene_notes)(stamp, message.data)

    def _deserialized(self, stored: Stored) -> Any:
        data = stored.data
        try:
            if data.startswith(zstandard.FRAME_HEADER):  # A bag compressed message by message. CDR starts with 0.
                data = zstandard.ZstdDecompressor().decompressobj().decompress(data)
            return _types().deserialize_cdr(data, self._storage.contents.types[stored.topic])
        except (SerdeError, zstandard.ZstdError, struct.error, ValueError, IndexError, AssertionError) as error:
            raise InputError("the message is damaged, or its text is not UTF-8") from error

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


@cache
def _types() -> Typestore:
    return get_typestore(Stores.ROS2_JAZZY)
