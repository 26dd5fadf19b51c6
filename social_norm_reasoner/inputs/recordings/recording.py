"""What bags, videos, pictures, sound and transcripts have in common."""

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path

from tqdm import tqdm

from ...core.judge import Kind
from ...core.observations import Frame, Input, Line, Sightings, Tick

log = logging.getLogger(__name__)


Wants = Callable[[float], bool]
"""Whether the frame with this stamp is wanted."""
Reads = Callable[[Kind], bool]
"""Whether any judge reads this kind of evidence. Sound is neither cut up nor transcribed for nobody."""


def _all_but_sound(kind: Kind) -> bool:
    return kind != "sound"


def progress_bar(title: str, seconds: float, shown: bool = True) -> tqdm:
    return tqdm(
        desc=title,
        total=seconds or None,
        disable=not shown,
        mininterval=0.2 if sys.stderr.isatty() else 10,
        bar_format="{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}",
        leave=False,
    )


class Recording(ABC):
    """Observations in order of time, ending in a tick. It can be read again, and holds half a second of it at most."""

    has_camera = True
    has_people = False
    has_sound = False
    start = 0.0
    duration = 0.0

    def __init__(self, path: Path, progress: bool) -> None:
        self.path = path
        self.broken_frames = 0
        self.broken_lines = 0
        self._progress = progress
        self._wants: Wants = lambda _: True
        self.reads: Reads = _all_but_sound
        """For whom it was last read."""

    @abstractmethod
    def _read(self) -> Iterator[Input]:
        """A tick stands for a frame that is not wanted."""

    def __iter__(self) -> Iterator[Input]:
        return self.read(lambda _: True)

    def read(self, wants: Wants, reads: Reads = _all_but_sound) -> Iterator[Input]:
        """A frame that is not wanted comes as a tick, and its pixels are never made.

        `wants` is asked about a frame only after the frame before it has been handed on.
        """
        self._wants, self.reads = wants, reads
        self.broken_frames = self.broken_lines = 0
        frames = lines = updates = 0
        latest = self.start
        observations = self._read()  # Sound is transcribed here, under a bar of its own.
        with progress_bar(self.path.name, self.duration, shown=self._progress) as bar:
            for observation in observations:
                frames += isinstance(observation, Frame | Tick)
                lines += isinstance(observation, Line)
                updates += isinstance(observation, Sightings)
                yield observation
                latest = max(latest, observation.stamp)
                bar.update(min(latest - self.start, self.duration) - bar.n)
        if self._progress:
            people = f", and {updates} updates of people" * self.has_people
            log.info("%s: read %d frames and %d lines%s", self.path, frames, lines, people)
        if self.broken_frames or self.broken_lines:
            log.warning(
                "%s: skipped %d broken frames and %d unusable lines", self.path, self.broken_frames, self.broken_lines
            )
        yield Tick(max(latest, self.start + self.duration))
