"""Choosing a bag's camera, dialogue and scene topics."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError

log = logging.getLogger(__name__)

IMAGE_TYPES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
TEXT_TYPES = ("std_msgs/msg/String",)


@dataclass(frozen=True)
class Topics:
    """Topic names. An empty one is looked for in the bag."""

    camera: str = ""
    dialogue: str = ""
    scene: str = ""


USUAL = Topics("/camera/image_raw", "/dialogue", "/scene")


@dataclass(frozen=True)
class TopicFinder:
    bag: Path
    types: Mapping[str, str]
    """The type of each topic that holds a message, by its name as recorded."""
    camera_fault: Callable[[str], str]
    """Why an image topic gives no usable frame, or nothing if it gives one."""

    def find(self, wanted: Topics) -> Topics:
        """The recorded name for each role, or an empty one where the bag has no such topic."""
        camera, faults = self._camera(wanted.camera)
        texts = self._of(TEXT_TYPES)
        dialogue = self._given(wanted.dialogue, "dialogue", TEXT_TYPES)
        scene = self._given(wanted.scene, "scene", TEXT_TYPES)
        dialogue = dialogue or self._only([t for t in _named(texts, USUAL.dialogue) if t != scene], "dialogue")
        scene = scene or self._only([t for t in _named(texts, USUAL.scene) if t != dialogue], "scene")
        if not (camera or dialogue or scene):
            if len(texts) != 1 or faults:
                raise self._refusal("; ".join(faults) or "no usable topic; name one with --camera or --dialogue")
            dialogue = texts[0]
            log.info("%s: reading its only text topic, %s, as dialogue", self.bag, dialogue)
        if not camera and faults:
            log.warning("%s: judging the text alone, since %s", self.bag, "; ".join(faults))
        if not dialogue and (unread := [name for name in texts if name != scene]):
            log.info("%s: to read one of %s as dialogue, name it with --dialogue", self.bag, ", ".join(unread))
        return Topics(camera, dialogue, scene)

    def _camera(self, wanted: str) -> tuple[str, list[str]]:
        names = [self._given(wanted, "camera", IMAGE_TYPES)] if wanted else self._of(IMAGE_TYPES)
        faults = {name: f"{name} gives no usable frame: {why}" for name in names if (why := self.camera_fault(name))}
        if wanted and faults:
            raise self._refusal(faults[names[0]])
        usable = [name for name in names if name not in faults]
        cameras = [name for name in usable if name not in {f"{raw}/compressed" for raw in usable}]
        return self._only(_named(cameras, USUAL.camera) or cameras, "camera"), list(faults.values())

    def _given(self, wanted: str, role: str, types: tuple[str, ...]) -> str:
        if not wanted:
            return ""
        name = self._only(_named(list(self.types), wanted), role)
        if not name:
            raise self._refusal(f"no messages on the {role} topic {wanted}")
        if self.types[name] not in types:
            raise self._refusal(f"the {role} topic {name} must be {' or '.join(types)}")
        return name

    def _of(self, types: tuple[str, ...]) -> list[str]:
        return sorted(name for name, kind in self.types.items() if kind in types)

    def _only(self, names: list[str], role: str) -> str:
        if len(names) > 1:
            raise self._refusal(f"{' and '.join(names)} could each be the {role} topic; choose with --{role}")
        return names[0] if names else ""

    def _refusal(self, cause: str) -> InputError:
        listing = "".join(f"\n  {name} ({kind})" for name, kind in sorted(self.types.items()))
        return InputError(f"{self.bag}: {cause}. It has:{listing}")


def _named(names: list[str], wanted: str) -> list[str]:
    """The topic of this name, with or without slashes and `/compressed`; failing that, those in any namespace."""
    tail = f"/{wanted.strip('/')}"
    return (
        [name for name in names if f"/{name.lstrip('/')}" == tail]
        or [name for name in names if f"/{name}".endswith(tail)]
        or [name for name in names if f"/{name}".endswith(f"{tail}/compressed")]
    )
