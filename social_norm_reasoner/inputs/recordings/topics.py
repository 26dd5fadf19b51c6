"""Choosing a bag's camera, dialogue, scene, people and audio topics, and naming those that are left out."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from ...errors import InputError
from ..camera import CAMERA_TYPES, INFO_TYPE, TRANSPORTS, DepthError, Pictures, info_topic, label_of, raw_topic
from ..messages import STRING_TYPE, TEXT_FIELDS, choose_field, voice_of
from ..microphone import AUDIO_TYPES, INFO_FIELDS, info_beside, is_audio
from ..people_messages import PEOPLE_TYPES, Humans, list_field, people_in
from ..tf import TF_TYPE
from ..video_stream import syntax_of
from .message_types import MessageTypes, is_standard
from .storage import Storage

log = logging.getLogger(__name__)


RECOGNISER_TYPES = ("hri_msgs/msg/LiveSpeech", "whisper_msgs/msg/Transcription")


@dataclass(frozen=True)
class Topics:
    """Topic names. An empty one is looked for in the bag, but people are read only if their topic is named."""

    camera: str = ""
    dialogue: str = ""
    scene: str = ""
    people: str = ""
    dialogue_field: str = field(default="", repr=False)
    """The dialogue's text field, `a.b` for a nested one. Stored results of `bench` are keyed by the repr without it."""
    person_class: str = field(default="", repr=False)
    """The class that the detector gives a person, if it is neither 0 nor a name such as `person`."""
    audio: str = field(default="", repr=False)
    audio_format: str = field(default="", repr=False)


USUAL = Topics("/camera/image_raw", "/dialogue", "/scene", audio="/audio")


class TopicFinder:
    def __init__(self, bag: Path, storage: Storage, types: MessageTypes, wanted: Topics, needs_tf: bool) -> None:
        self.bag = bag
        self.types = types.kinds
        """The type of each topic that holds a message, by its name as recorded."""
        self._storage = storage
        self._message_types = types
        self._camera_faults: dict[str, str] = {}
        self.topics, voices = self._find(wanted)
        """The recorded name for each role, or an empty one where the bag has no such topic."""
        roles = ("camera", "dialogue", "scene", "people", "audio")
        self.roles = {topic: role for role in roles if (topic := getattr(self.topics, role))}
        """The topics that are read, and as what."""
        self.roles |= dict.fromkeys(voices, "a voice") | self._geometry_roles()
        if self.topics.audio and not wanted.audio_format:
            self.roles |= dict.fromkeys(self._audio_info(), "its format")
        if needs_tf and "tf" not in self.roles.values():
            self.roles |= dict.fromkeys(_tf_topics(self._of([TF_TYPE]), next(iter(self.roles))), "tf")
        self._name_unread(self.roles)

    def text_field(self, topic: str, chosen: str = "", option: str = "") -> str:
        return choose_field(self.types[topic], self._message_types.text_fields(topic), chosen, TEXT_FIELDS, option)

    def _find(self, wanted: Topics) -> tuple[Topics, list[str]]:
        """With the voices' topics."""
        camera, chosen = self._camera(wanted.camera), wanted.dialogue_field
        dialogue = wanted.dialogue or (self._for_field() if chosen else "")
        dialogue = self._given(dialogue, "dialogue", lambda name: self._not_text(name, chosen, "--dialogue-field"))
        scene = self._given(wanted.scene, "scene", self._not_text)
        people = self._given(wanted.people, "people", self._people_fault)
        audio = self._given(wanted.audio, "audio", self._audio_fault) or self._microphone()
        voices = [name for name in self.types if voice_of(name) and name not in (scene, dialogue)]
        voices = [] if wanted.dialogue else self._texts(voices)
        dialogue = dialogue or self._usual(USUAL.dialogue, "dialogue", taken=scene)
        scene = scene or self._usual(USUAL.scene, "scene", taken=dialogue)
        if not (dialogue or voices):
            dialogue = self._only(self._texts([t for t in self._of(RECOGNISER_TYPES) if t != scene]), "dialogue")
        self.has_dialogue = bool(dialogue or voices)  # A text topic that is only guessed at may hold anything.
        if not (camera or dialogue or scene or voices or people):
            dialogue = self._only_text(is_needed=not audio)
        return Topics(camera, dialogue, scene, people, chosen, wanted.person_class, audio, wanted.audio_format), voices

    def _microphone(self) -> str:
        """The only one, or the one of the usual name. Several are no fault, since the rest can be judged without."""
        usable = [name for name in self._of(AUDIO_TYPES) if not self._audio_fault(name)]
        names = named(usable, USUAL.audio) or usable
        return names[0] if len(names) == 1 else ""

    def _audio_fault(self, name: str) -> str:
        fault = ""
        for stored in self._storage.messages({name}):
            try:
                return "" if is_audio(self._message_types.deserialize(stored)) else "holds no sound"
            except InputError as error:
                fault = f"cannot be read: {error}"
        return fault

    def _audio_info(self) -> list[str]:
        with suppress(InputError):
            names = [name for name in self.types if name.lstrip("/") == info_beside(self.topics.audio).lstrip("/")]
            return [name for name in names if INFO_FIELDS.issubset(self._message_types.fields(name))]
        return []

    def _for_field(self) -> str:
        """The dialogue topic that a chosen field is meant for, where none is named."""
        names = named(list(self.types), USUAL.dialogue) or self._of(RECOGNISER_TYPES)
        if not names:
            raise self._refusal(
                f"--dialogue-field is given, but there is no {USUAL.dialogue}; name one with --dialogue"
            )
        return self._only(names, "dialogue")

    def _geometry_roles(self) -> dict[str, str]:
        """The topics that are read for the sake of the people or the camera."""
        camera, people = self.topics.camera, self.topics.people
        infos = [name for name in self._of([INFO_TYPE]) if not camera or name == info_topic(camera)]
        roles = {infos[0]: "calibration"} if len(infos) == 1 else {}
        tfs = dict.fromkeys(_tf_topics(self._of([TF_TYPE]), people or camera), "tf")
        if not people:
            return roles | tfs if camera and roles and tfs else {}
        if self._people_field(people) == "ids":
            roles |= dict.fromkeys(sorted(filter(Humans(people).reads, self.types.keys() - {people})), "ROS4HRI")
        return roles | tfs

    def _camera(self, wanted: str) -> str:
        names = [self._given(wanted, "camera", self._not_image)] if wanted else self._of(CAMERA_TYPES)
        faults = {name: f"{name} gives no usable frame: {why}" for name in names if (why := self._camera_fault(name))}
        if wanted and faults:
            raise self._refusal(faults[names[0]])
        self._camera_faults = faults
        usable = [name for name in names if name not in faults]
        cameras = [name for name in usable if not set(usable) & _better_forms(name)]
        cameras = [name for name in cameras if not self._is_video(name)] or cameras
        return self._only(named(cameras, USUAL.camera) or cameras, "camera")

    def _given(self, wanted: str, role: str, objection: Callable[[str], str]) -> str:
        if not wanted:
            return ""
        name = self._only(named(list(self.types), wanted), role)
        if not name:
            raise self._refusal(f"no messages on the {role} topic {wanted}")
        if why := objection(name):
            raise self._refusal(f"the {role} topic {name} {why}")
        return name

    def _not_image(self, name: str) -> str:
        return "" if self.types[name] in CAMERA_TYPES else f"must be {' or '.join(CAMERA_TYPES)}"

    def _not_text(self, name: str, chosen: str = "", option: str = "") -> str:
        fault = self._text_fault(name, chosen, option)
        demand = "cannot be read:" if chosen else f"must be {STRING_TYPE} or another type with text, but"
        return fault and f"{demand} {fault}"

    def _text_fault(self, name: str, chosen: str = "", option: str = "") -> str:
        """Why a topic gives no text, or nothing if it does."""
        try:
            self.text_field(name, chosen, option)
        except InputError as error:
            return str(error)
        return ""

    def _people_field(self, name: str) -> str:
        return list_field(self.types[name], self._message_types.fields(name))

    def _people_fault(self, name: str) -> str:
        """Why a topic gives no people, or nothing if it may."""
        try:
            if (people := self._people_field(name)) == "ids":
                Humans(name)
            else:
                for stored in islice(self._storage.messages({name}), 1):
                    people_in(self._message_types.deserialize(stored), people)
        except InputError as error:
            return f"cannot be read: {error}"
        return ""

    def _camera_fault(self, name: str) -> str:
        """Why an image topic gives no usable frame, or nothing if it gives one."""
        fault, pictures = "none can be read", Pictures()
        for stored in self._storage.messages({name}):
            try:
                pictures.read(self._message_types.deserialize(stored))()
            except DepthError as error:
                return str(error)
            except InputError as error:
                fault = str(error)
            else:
                return ""
        return fault

    def _is_video(self, name: str) -> bool:
        for stored in self._storage.messages({name}):
            with suppress(InputError):
                return bool(syntax_of(label_of(self._message_types.deserialize(stored))))
        return False

    def _usual(self, usual: str, role: str, taken: str) -> str:
        texts = self._texts([name for name in self.types if named([name], usual)])
        return self._only([name for name in named(texts, usual) if name != taken], role)

    def _only_text(self, is_needed: bool) -> str:
        texts = self._of([STRING_TYPE])
        if len(texts) != 1 or self._camera_faults:
            if not is_needed:
                return ""
            faults = "; ".join(self._camera_faults.values())
            raise self._refusal(faults or "no usable topic; name one with --camera, --dialogue, --people or --audio")
        log.info("%s: reading its only text topic, %s, as dialogue", self.bag, texts[0])
        return texts[0]

    def _texts(self, names: list[str]) -> list[str]:
        return sorted(name for name in names if not self._text_fault(name))

    def _of(self, types: Collection[str]) -> list[str]:
        return sorted(name for name, kind in self.types.items() if kind in types)

    def _only(self, names: list[str], role: str) -> str:
        if len(names) > 1:
            raise self._refusal(f"{' and '.join(names)} could each be the {role} topic; choose with --{role}")
        return names[0] if names else ""

    def _refusal(self, cause: str) -> InputError:
        listing = "".join(f"\n  {name} ({kind})" for name, kind in sorted(self.types.items()))
        return InputError(f"{self.bag}: {cause}. It has:{listing}")

    def _name_unread(self, read: Collection[str]) -> None:
        """No list could hold every camera's and recogniser's type, so any type that is not ROS's own is named."""
        unread = {name: kind for name, kind in sorted(self.types.items()) if name not in read}
        in_a_role = {
            name for usual in (USUAL.camera, USUAL.dialogue, USUAL.scene) for name in named(list(unread), usual)
        }
        twins = {form for name in read for form in forms_of(name)}
        voice_lists = {f"{name.rsplit('/', 2)[0]}/tracked" for name in read if voice_of(name)}
        cameras, texts, people, microphones, foreign = [], [], [], [], []
        for name, kind in unread.items():
            if name in twins | voice_lists:
                continue
            could_be_speech = kind in RECOGNISER_TYPES or name in in_a_role or bool(voice_of(name))
            if fault := self._camera_faults.get(name):
                log.warning("%s: %s", self.bag, fault)
            elif kind in CAMERA_TYPES:
                cameras.append(name)
            elif could_be_speech and (fault := self._text_fault(name)):
                log.warning("%s: cannot read %s (%s): %s", self.bag, name, kind, fault)
            elif could_be_speech or kind == STRING_TYPE:
                texts.append(name)
            elif kind in PEOPLE_TYPES and not self._people_fault(name):
                people.append(name)
            elif kind in AUDIO_TYPES and not self._audio_fault(name):
                microphones.append(name)
            elif not is_standard(kind):
                foreign.append(f"{name} ({kind})")
        for role, names in (("camera", cameras), ("dialogue", texts), ("people", people), ("audio", microphones)):
            if names:
                level = logging.WARNING if role == "audio" and not self.topics.audio else logging.INFO
                log.log(level, "%s: not reading %s; to read one, name it with --%s", self.bag, ", ".join(names), role)
        if foreign:
            log.warning("%s: not reading %s; any picture or speech there is not judged", self.bag, ", ".join(foreign))


def _tf_topics(names: list[str], beside: str) -> list[str]:
    """Those in the innermost namespace of `beside` that has any. Another robot's frames have the same names."""
    found = []
    for usual in ("tf", "tf_static"):
        all_of_them = [name for name in names if named([name], usual)]
        own = [name for name in all_of_them if beside.lstrip("/").startswith(name.lstrip("/").removesuffix(usual))]
        found += [max(own, key=len)] if own else all_of_them * (len(all_of_them) == 1)
    return found


def named(names: list[str], wanted: str) -> list[str]:
    """The topic of this name, with or without slashes and a transport; failing that, those in any namespace."""
    tail = f"/{wanted.strip('/')}"
    exact = [name for name in names if f"/{name.lstrip('/')}" == tail]
    looser = ([name for name in names if f"/{name}".endswith(tail + transport)] for transport in ("", *TRANSPORTS))
    return exact or next(filter(None, looser), [])


def forms_of(camera: str) -> list[str]:
    """The topics on which image_transport sends this camera, from the raw one on."""
    return [raw_topic(camera) + transport for transport in ("", *TRANSPORTS)]


def _better_forms(camera: str) -> set[str]:
    forms = forms_of(camera)
    return set(forms[: forms.index(camera)])
