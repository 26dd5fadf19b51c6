"""Bags, videos, pictures, sound and transcripts, as observations. Needs no ROS install."""

import logging
from pathlib import Path

from ...errors import InputError
from ...rules.files import YAML_SUFFIXES
from .bag import Bag
from .media import PICTURE_SUFFIXES, Picture, Video, tracks_of
from .recording import Recording
from .sound import SOUND_SUFFIXES, SoundFile, VideoWithSound
from .storage import is_storage
from .topics import Topics
from .transcript import READERS, Transcript

__all__ = ["Recording", "Topics", "open_recording"]

log = logging.getLogger(__name__)

_VIDEO_SUFFIXES = (".mp4", ".mkv", ".avi", ".mov", ".ts")
"""WebM is left out, since browsers record sound alone in it."""


def open_recording(
    path: str | Path,
    topics: Topics | None = None,
    progress: bool = False,
    *,
    sound: bool = False,
    whisper: str = "",
    frame: str = "",
    robot_frame: str = "",
) -> Recording:
    """Check an input, and raise `InputError` if nothing in it is usable. No file stays open, and no model loads.

    `progress` is for `replay`, which says what it reads. `sound` adds the speech of a bag that has dialogue too.
    `whisper` names the model that hears speech, in place of the default. `frame` is the fixed frame that the setting
    asks for, if it does. With a `robot_frame`, a bag also gives the robot's position.
    """
    path = Path(path).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.name == "metadata.yaml":
        path = path.parent
    if path.is_dir() or is_storage(path):
        return Bag(path, topics or Topics(), progress, frame, robot_frame, whisper, sound)
    if path.suffix == ".bag":
        raise InputError(f"{path} is named like a ROS 1 bag; convert it with `rosbags-convert --src {path} --dst DIR`")
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        raise InputError(f"{path} is YAML, and no recording; `social-norms record` makes bags of a story file")
    if suffix in READERS:
        return Transcript(path, progress)
    if suffix in PICTURE_SUFFIXES:
        return Picture(path, progress)
    return _open_media(path, progress, whisper)


def _open_media(path: Path, progress: bool, whisper: str) -> Recording:
    tracks = tracks_of(path)
    could_be_sound = tracks.sound or path.suffix.lower() in SOUND_SUFFIXES
    if could_be_sound and not tracks.picture:
        recording = SoundFile(path, progress, whisper)
        if path.suffix.lower() in _VIDEO_SUFFIXES:
            log.warning("%s has no picture; judging its sound alone", path)
        return recording
    if not tracks.sound:
        return Video(path, progress)
    try:
        return VideoWithSound(path, progress, whisper)
    except InputError as error:
        try:
            video = Video(path, progress)
        except InputError:
            log.warning("%s; judging its sound alone", error)
            return SoundFile(path, progress, whisper)
        log.warning("%s; judging its picture alone", error)
        return video
