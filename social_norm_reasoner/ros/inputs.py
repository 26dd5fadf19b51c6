"""From topics to observations. Each is stamped on receipt. A header's stamp serves only to look up tf."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rclpy.node import Node

from ..core.observations import Camera, Samples, Sightings
from ..errors import InputError, Trouble
from ..inputs.camera import Calibration, CameraReader, Decode
from ..inputs.messages import STRING_TYPE, TEXT_FIELDS, Read, text_reader, voice_of
from ..inputs.tf import Transforms
from ..judges.sight import BLIND
from ..limits import BURST_MESSAGES
from ..runtime.live import LivePipeline
from .messages import now
from .parameters import Options
from .sensors import (
    Followers,
    GeometryTopics,
    MicrophoneTopics,
    PeopleTopics,
    TfTopics,
    VoiceTopics,
    follow_camera,
    voice_detector_command,
)
from .subscriptions import Follower, SensorTopic, TextTopic, missing, text_field

_NO_FRAME = "the camera has sent no frame on {topic}; without one, set camera_topic to none"


class Inputs:
    def __init__(self, node: Node, options: Options, live: LivePipeline, has_detector: bool) -> None:
        self.paused = False
        self.refused = Trouble("a message was refused")
        self._node = node
        self._options = options
        self._live = live
        self._sources: list[Follower | Followers] = []
        self._texts: list[Follower | Followers] = []
        self._inputs: list[SensorTopic | TextTopic] = []
        self._camera: SensorTopic | None = None
        self._ears: list[Follower | MicrophoneTopics] = []
        self._dialogue: Follower | None = None
        self._people: PeopleTopics | None = None
        self._unplaced = Trouble("people in the picture have no place")
        camera_topic = options.camera_topic and node.resolve_topic_name(options.camera_topic)
        self._calibration = calibration = Calibration(Transforms(), camera_topic)
        self._is_tracking = bool(options.people_topic or has_detector)
        if self._is_tracking:
            self._sources.append(GeometryTopics(node, calibration, options.camera_topic))
        self._follow_setting()
        if options.people_topic:
            self._people = PeopleTopics(node, options.people_topic, options.person_class, calibration, self._see_people)
            self._sources.append(self._people)
        if options.camera_topic:
            warn = self._unplaced.note if has_detector else lambda _: None  # Only a detector needs a frame's place.
            reader = CameraReader(calibration, self._see, warn, options.image_decoder)
            self._sources.append(camera := follow_camera(node, options.camera_topic, reader.read))
            self._camera = SensorTopic(camera, "the camera", _NO_FRAME)
            self._inputs.append(self._camera)
        if options.dialogue_topic:
            self._dialogue = self._add_text("dialogue_topic", options.dialogue_field)
            self._ears.append(self._dialogue)
        if options.audio_topic:
            microphone = MicrophoneTopics(
                node, options.audio_topic, options.audio_format, self._listen, live.stop_listening
            )
            self._sources.append(microphone)
            self._texts.append(microphone)
            self._inputs.append(microphone.liveness)
            self._ears.append(microphone)
        if options.scene_topic:
            self._add_text("scene_topic", is_scene=True)
        if options.voices_topic:
            self._sources.append(voices := VoiceTopics(node, options.voices_topic, self._text))
            self._texts.append(voices)
            self._ears.append(voices.tracked)
            self._inputs.append(TextTopic(voices.tracked, expected=True))

    @property
    def warnings(self) -> list[str]:
        problems = [*(source.problem for source in self._sources), self._unplaced.message]
        if self._dialogue and self._dialogue.has_publisher and not self._dialogue.has_delivered:
            topic = self._dialogue.topic
            if command := voice_detector_command(self._node, topic):
                problems.append(f"nothing was heard on {topic} yet; its voice detector may be off: {command}")
        if not self._is_tracking and self._live.pipeline.rules.catalogue.has_zone_out_of_bounds:
            problems.append("nobody is tracked, so nobody is found out of bounds: set people_topic or detector")
        inputs = [*self._inputs, self._people.liveness] if self._people else self._inputs
        return ["paused" if self.paused else "", self.refused.message, *problems, *missing(inputs)]

    @property
    def senses(self) -> dict[str, str]:
        """Whether speech or sound, and frames, can reach a judge: `yes`, `no`, or `off` where no topic is set."""
        reads = self._live.pipeline.reads
        hears = any(
            each.has_publisher and reads("lines")
            if isinstance(each, Follower)
            else each.hears and (reads("sound") or bool(self._live.listener.workers))
            for each in self._ears
        )
        is_blind = self._live.broken.standing or any(each.warning == BLIND for each in self._live.progress.values())
        sees = self._camera and self._camera.is_live and not is_blind and reads("frames")
        return {
            "hearing": "yes" if hears else "no" if self._ears else "off",
            "seeing": "yes" if sees else "no" if self._camera else "off",
        }

    def refresh(self) -> None:
        self._follow_setting()
        for source in self._sources:
            source.refresh()

    def drain(self) -> None:
        """Read the lines that have arrived. The executor takes one a turn, so a pause would overtake them."""
        for source in self._texts:
            source.drain()

    def close(self) -> None:
        for source in self._sources:
            source.close()

    def _add_text(self, parameter: str, field: str = "", is_scene: bool = False) -> Follower:
        """Few robots have every default topic, but one that was given another name is meant to be there."""
        topic, default = getattr(self._options, parameter), Options.model_fields[parameter].default
        usual = STRING_TYPE if field in ("", "data") else ""
        follower = self._text(topic, voice_of(topic), field, usual, is_scene)
        self._sources.append(follower)
        self._texts.append(follower)
        self._inputs.append(TextTopic(follower, expected=topic.lstrip("/") != default.lstrip("/")))
        return follower

    @property
    def world(self) -> str:
        return self._calibration.transforms.world

    def _follow_setting(self) -> None:
        """At each tick, also in a pause, and before each message, since the robot may just have passed a door."""
        catalogue = self._live.pipeline.rules.catalogue
        self._calibration.transforms.wanted = catalogue.frame
        self._calibration.is_optional = bool(catalogue.floor)
        if catalogue.zones:
            if not any(isinstance(source, TfTopics) for source in self._sources):
                self._sources.append(TfTopics(self._node, self._calibration.transforms))
            self._live.locate(self._calibration.transforms.position(catalogue.robot_frame, now(self._node)))

    def _see(self, stamp: float, decode: Decode, camera: Camera | None) -> None:
        if not self.paused:
            self._follow_setting()
            self._live.see(stamp, decode, camera)

    def _listen(self, stamp: float, chunks: Sequence[Samples]) -> None:
        if not self.paused:
            self._follow_setting()
            self._live.listen(stamp, chunks)

    def _see_people(self, sightings: Sightings) -> None:
        if not self.paused:
            self._follow_setting()
            self._live.see_people(sightings)

    def _text(
        self, topic: str, speaker: str | None, field: str = "", usual: str = "", is_scene: bool = False
    ) -> Follower:
        def reader(kind: Any) -> Read:
            name = text_field(kind, field, TEXT_FIELDS, "dialogue_field")
            return partial(self._read_text, text_reader(name, self._live.hear, is_scene=is_scene, speaker=speaker))

        return Follower(self._node, [topic], reader, usual=usual, depth=BURST_MESSAGES, lossless=True)

    def _read_text(self, read: Read, message: Any, received: float) -> None:
        if not self.paused:
            self._follow_setting()
            try:
                read(message, received)
            except InputError as error:
                self.refused.note(error)
