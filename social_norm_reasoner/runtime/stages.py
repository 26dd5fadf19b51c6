"""The steps between an input and the judges. Each is made anew when the scene is forgotten."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from ..core.observations import ANYWHERE, Crowd, Frame, Image, Line
from ..core.scene import CROWD_SECONDS

THUMBNAIL = (96, 72)
CHANGED_LEVEL = 16
CHANGED_SHARE = 0.001

Decode = Callable[[], Image]


class TimeGrid:
    """Takes the first stamp in each cell of a fixed grid, so that a replay samples as the node does."""

    def __init__(self, period: float) -> None:
        self._period = period
        self._cell: float | None = None

    def wants(self, stamp: float) -> bool:
        return stamp // self._period != self._cell

    def take(self, stamp: float) -> bool:
        is_wanted, self._cell = self.wants(stamp), stamp // self._period
        return is_wanted


class FrameSampler(TimeGrid):
    """Shrinks the frames that it takes. Unless it is to keep `every_frame`, it drops one that has not changed."""

    def __init__(self, period: float, pixels: int, every_frame: bool = False) -> None:
        super().__init__(period)
        self._pixels = pixels
        self._every_frame = every_frame
        self._thumbnail: np.ndarray | None = None
        self._where = ANYWHERE

    def sample(self, frame: Frame) -> Frame | None:
        if not self.take(frame.stamp):
            return None
        image = _shrunk(frame.image, self._pixels)
        if frame.where != self._where:
            self._where, self._thumbnail = frame.where, None
        return Frame(frame.stamp, image, where=frame.where) if self._every_frame or self._has_changed(image) else None

    def _has_changed(self, image: Image) -> bool:
        thumbnail, last = cv2.resize(image, THUMBNAIL, interpolation=cv2.INTER_AREA), self._thumbnail
        if last is not None and (cv2.absdiff(thumbnail, last).max(axis=2) > CHANGED_LEVEL).mean() < CHANGED_SHARE:
            return False
        self._thumbnail = thumbnail
        return True


def _shrunk(image: Image, pixels: int) -> Image:
    height, width = image.shape[:2]
    scale = (pixels / (height * width)) ** 0.5
    if scale >= 1:
        return image
    size = max(1, int(width * scale)), max(1, int(height * scale))
    return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), dtype=np.uint8)


class VoiceLinks:
    """Puts the words of a voice down to the tracked person whom it is linked to."""

    def __init__(self) -> None:
        self._owners: dict[str, tuple[str | None, float]] = {}

    def note(self, crowd: Crowd) -> None:
        labels = {person.label for person in crowd.people}
        self._owners = {
            voice: (label, seen)
            for voice, (label, seen) in self._owners.items()
            if label not in labels and crowd.stamp - seen <= CROWD_SECONDS
        }
        self._owners |= {person.voice: (person.label, crowd.stamp) for person in crowd.people if person.voice}

    def attribute(self, line: Line) -> Line:
        label, seen = self._owners.get(line.speaker or "", (None, 0.0))
        return replace(line, speaker=label) if label and line.stamp - seen <= CROWD_SECONDS else line
