"""Naming the topics of a bag that are left out and may hold pictures or speech."""

import logging
from collections.abc import Collection

from .message_types import RECOGNISER_TYPES, is_standard
from .topics import IMAGE_TYPES, TEXT_TYPES, USUAL, TopicFinder, named, voice_of

log = logging.getLogger(__name__)


def name_unread(finder: TopicFinder, read: Collection[str]) -> None:
    """No list could hold every camera's and recogniser's type, so any type that is not ROS's own is named."""
    unread = {name: kind for name, kind in sorted(finder.types.items()) if name not in read}
    in_a_role = {name for usual in vars(USUAL).values() for name in named(list(unread), usual)}
    twins = {f"{name}/compressed" for name in read}
    voice_lists = {f"{name.rsplit('/', 2)[0]}/tracked" for name in read if voice_of(name)}
    cameras, texts, foreign = [], [], []
    for name, kind in unread.items():
        if name in twins | voice_lists:
            continue
        could_be_speech = kind in RECOGNISER_TYPES or name in in_a_role or bool(voice_of(name))
        if fault := finder.camera_faults.get(name):
            log.warning("%s: %s", finder.bag, fault)
        elif kind in IMAGE_TYPES:
            cameras.append(name)
        elif could_be_speech and (fault := finder.text_fault(name)):
            log.warning("%s: cannot read %s (%s): %s", finder.bag, name, kind, fault)
        elif could_be_speech or kind in TEXT_TYPES:
            texts.append(name)
        elif not is_standard(kind):
            foreign.append(f"{name} ({kind})")
    for role, names in (("camera", cameras), ("dialogue", texts)):
        if names:
            log.info("%s: not reading %s; to read one, name it with --%s", finder.bag, ", ".join(names), role)
    if foreign:
        log.warning("%s: not reading %s; any picture or speech there is not judged", finder.bag, ", ".join(foreign))
