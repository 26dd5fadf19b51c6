"""A rosbag2 bag as observations. A stamp is the log time: header stamps may be zero or on another clock."""

import heapq
import logging
import math
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from ...core.observations import Camera, Frame, Input, Sound, Tick
from ...errors import InputError
from ..camera import Calibration, CameraReader, Decode
from ..messages import Read, text_reader, voice_of
from ..microphone import AudioFormat, Microphone, patience
from ..tf import WAIT_SECONDS, NoPlace, Transforms
from ..tracker import LOOK_UP_SECONDS, TrackerReader
from .message_types import MessageTypes
from .recording import Recording
from .sound import Hearing
from .storage import Storage, Stored
from .topics import TopicFinder, Topics

log = logging.getLogger(__name__)

_MOST_BYTES_AHEAD = 256 * 2**20
_TEXTS = ("dialogue", "scene", "a voice")
_READ_AHEAD = ("tf", "calibration")


class Bag(Recording):
    def __init__(
        self, path: Path, topics: Topics, progress: bool, frame: str, robot_frame: str, whisper: str, always: bool
    ) -> None:
        """Its speech is transcribed `always`, or else only if no recogniser's lines are read. They would come twice."""
        super().__init__(path, progress)
        self._frame, self._robot_frame = frame, robot_frame
        self._storage = Storage(path)
        contents = self._storage.contents
        self._types = MessageTypes(contents)
        self._finder = TopicFinder(path, self._storage, self._types, topics, needs_tf=bool(robot_frame))
        self.topics, self._roles = self._finder.topics, self._finder.roles
        self.has_camera = bool(self.topics.camera)
        self.has_people = bool(self.topics.people)
        self.start = contents.first / 1e9
        self.duration = (contents.last - contents.first) / 1e9
        self._now = self.start
        self._warned: set[str] = set()
        self.has_sound = bool(self.topics.audio)
        self._format = AudioFormat.parse(topics.audio_format) if topics.audio_format else None
        self._transcribes = always or not self._finder.has_dialogue
        self._hearing = Hearing(self, self._chunks, whisper if self._transcribes else None)

    def _read(self) -> Iterator[Input]:
        if self._progress:
            roles = (f"{name} as {role}" for name, role in self._roles.items() if role != "ROS4HRI")
            log.info("%s: reading %s", self.path, ", ".join(roles))
            if self.has_sound and not self._transcribes:
                log.info("%s: it has dialogue, so its speech is not transcribed without --sound", self.path)
        self._warned = set()
        heard = self._hearing.read(self.reads) if self.has_sound else ()
        return heapq.merge(self._all_but_sound(), heard, key=lambda each: each.stamp)

    def _chunks(self) -> Iterator[Sound | None]:
        """The format is described only now and then, so the first description holds from the start."""
        microphone, topic, due = Microphone(self._format), self.topics.audio, math.inf
        infos = {name for name, role in self._roles.items() if role == "its format"}
        first = islice(self._storage.messages(infos), 1) if infos else ()
        for stored in chain(first, self._storage.messages({topic, *infos})):
            now = stored.nanoseconds / 1e9
            try:
                if stored.topic != topic:
                    microphone.describe(self._types.deserialize(stored))
                    continue
                chunks = microphone.read(self._types.deserialize(stored), now)
            except InputError as error:
                self._warn(f"{stored.topic}: {error}", at=now)
                continue
            if now > due:
                yield None
            due = now + patience(chunks)
            yield from (Sound(now, chunk) for chunk in chunks)
            if warning := microphone.warning:
                self._warn(warning.replace("audio_format", "--audio-format"), at=now)

    def _all_but_sound(self) -> Iterator[Input]:
        self._now, next_look_up = self.start, 0.0
        found: list[Input] = []
        transforms = Transforms(self._frame, wait=0)
        readers, tracker = self._readers(found, transforms)
        for stored in self._after_transforms(readers):
            self._now = now = stored.nanoseconds / 1e9
            if stored.topic in readers and self._roles[stored.topic] not in _READ_AHEAD:
                self._hand_over(stored, readers[stored.topic])
            if is_due := now >= next_look_up:
                next_look_up = (now // LOOK_UP_SECONDS + 1) * LOOK_UP_SECONDS
            if tracker and is_due:
                tracker.look_up(now)
            if self._robot_frame and (found or is_due):
                yield transforms.position(self._robot_frame, now)
            yield from found
            found.clear()

    def _readers(self, found: list[Input], transforms: Transforms) -> tuple[dict[str, Read], TrackerReader | None]:
        """A reader for each topic, which puts what it reads into `found`, the people first."""

        def see(stamp: float, decode: Decode, camera: Camera | None) -> None:
            found.append(Frame(stamp, decode(), camera=camera) if self._wants(stamp) else Tick(stamp))

        topics, tracker = self.topics, None
        calibration = Calibration(transforms, topics.camera)
        readers: dict[str, Read] = {topics.camera: CameraReader(calibration, see, self._camera_fault).read}
        if people := topics.people:
            kind, fields = self._types.kinds[people], self._types.fields(people)
            deliver, warn = partial(found.insert, 0), self._people_fault
            tracker = TrackerReader(people, kind, fields, calibration, deliver, warn, topics.person_class)
            readers[people] = tracker.read
        for topic, role in self._roles.items():
            if role in _TEXTS:
                is_dialogue = topic == topics.dialogue
                field = self._finder.text_field(topic, topics.dialogue_field if is_dialogue else "")
                is_scene = role == "scene" and not is_dialogue
                readers[topic] = text_reader(field, found.extend, is_scene=is_scene, speaker=voice_of(topic))
            elif role == "tf":
                readers[topic] = partial(transforms.add, is_static=topic.endswith("tf_static"))
            elif role == "calibration":
                readers[topic] = calibration.read
            elif role == "ROS4HRI" and tracker and tracker.humans:
                readers[topic] = partial(tracker.humans.note, topic)
        return readers, tracker

    def _after_transforms(self, readers: dict[str, Read]) -> Iterator[Stored]:
        """The messages, each once the transforms of the next moments have been read."""
        wait = WAIT_SECONDS * 1e9 if "tf" in self._roles.values() else -math.inf
        held: deque[Stored] = deque()
        size = 0
        for stored in self._storage.messages(set(self._roles)):
            while held and (stored.nanoseconds - held[0].nanoseconds > wait or size > _MOST_BYTES_AHEAD):
                size -= len(held[0].data)
                yield held.popleft()
            if self._roles[stored.topic] in _READ_AHEAD:
                self._hand_over(stored, readers[stored.topic])
            held.append(stored)
            size += len(stored.data)
        yield from held

    def _hand_over(self, stored: Stored, read: Read) -> None:
        try:
            read(self._types.deserialize(stored), stored.nanoseconds / 1e9)
        except InputError as error:
            is_frame, is_line = self._roles[stored.topic] == "camera", self._roles[stored.topic] in _TEXTS
            if not (is_frame or is_line):
                self._warn(f"{stored.topic}: {error}")
            elif not (self.broken_frames if is_frame else self.broken_lines):
                log.warning("%s: %s at %.3f: %s", self.path, stored.topic, self._now, error)
            self.broken_frames += is_frame
            self.broken_lines += is_line

    def _camera_fault(self, fault: NoPlace) -> None:
        self._warn(f"boxes in the picture have no place on the floor: {fault}", logging.INFO)

    def _people_fault(self, fault: InputError) -> None:
        self._warn(f"{'people have no place' if isinstance(fault, NoPlace) else self.topics.people}: {fault}")

    def _warn(self, text: str, level: int = logging.WARNING, at: float | None = None) -> None:
        """Once for each kind of fault, whatever its numbers and frames."""
        kind = " ".join(re.sub(r"\S*[\d_]\S*", "", text).split())
        if kind not in self._warned:
            self._warned.add(kind)
            log.log(level, "%s at %.3f: %s", self.path, self._now if at is None else at, text)
