"""Bags, video files and pictures, as observations. Needs no ROS install."""

from pathlib import Path

from ..errors import InputError
from .bag import Bag
from .recording import Recording
from .storage import is_storage
from .topics import Topics
from .video import PICTURE_SUFFIXES, Picture, Video

__all__ = ["Recording", "Topics", "open_recording"]


def open_recording(path: str | Path, topics: Topics | None = None, progress: bool = False) -> Recording:
    """Check an input, and raise `InputError` if nothing in it is usable. No file stays open."""
    path = Path(path).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.name == "metadata.yaml":
        path = path.parent
    if path.is_dir() or is_storage(path):
        return Bag(path, topics or Topics(), progress)
    if path.suffix == ".bag":
        raise InputError(f"{path} is named like a ROS 1 bag; convert it with `rosbags-convert --src {path} --dst DIR`")
    return (Picture if path.suffix.lower() in PICTURE_SUFFIXES else Video)(path, progress)
