"""Sound files, and videos with their sound. A line's stamp is the position at which its speech ends."""

import heapq
import logging
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ...core.observations import Input, Line, Sound
from ..recogniser import VoiceDetector, lines_of, open_whisper
from ..sound import SoundWindows
from .media import SoundTrack, Video, extent_of
from .recording import Reads, Recording, progress_bar

log = logging.getLogger(__name__)

SOUND_SUFFIXES = (".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a")


class Hearing:
    """What a sound track gives the judges. Its lines are made when first asked for, and kept; the models are not."""

    def __init__(self, path: Path, whisper: str | None) -> None:
        """With None for `whisper`, it gives no lines."""
        self.track = SoundTrack(path)
        self._whisper = whisper
        self._has_warned = False

    def read(self, reads: Reads) -> Iterator[Input]:
        lines = self._lines if reads("lines") and self._whisper is not None else []
        return heapq.merge(self._windows() if reads("sound") else (), lines, key=lambda each: each.stamp)

    def _windows(self) -> Iterator[Sound]:
        windows = SoundWindows()
        for chunk in self.track:
            yield from windows.push(Sound(max(0.0, chunk.stamp), chunk.samples))
        yield from windows.flush()
        self._warn_of_damage()

    @cached_property
    def _lines(self) -> list[Line]:
        lines: list[Line] = []
        transcribe = None
        for speech in self._speech():
            transcribe = transcribe or open_whisper(self._whisper or "")
            lines += lines_of(speech, transcribe)
        if not lines:
            log.info("%s: heard no speech", self.track.path)
        self._warn_of_damage()
        return lines

    def _speech(self) -> Iterator[Sound]:
        detector = VoiceDetector()
        with progress_bar(f"Transcribing {self.track.path.name}", self.track.duration) as bar:
            for chunk in self.track:
                yield from detector.push(chunk)
                bar.update(max(0.0, min(chunk.stamp, self.track.duration) - bar.n))
        yield from detector.flush()

    def _warn_of_damage(self) -> None:
        if self.track.broken_packets and not self._has_warned:
            self._has_warned = True
            log.warning("%s: skipped %d damaged packets of sound", self.track.path, self.track.broken_packets)


class SoundFile(Recording):
    has_camera, has_sound = False, True

    def __init__(self, path: Path, progress: bool, whisper: str) -> None:
        super().__init__(path, progress)
        self._hearing = Hearing(path, whisper)
        extent = extent_of(path)
        self.duration = self._hearing.track.duration = min(extent.reached, extent.stated or extent.reached)
        extent.warn_of_damage(path)

    def _read(self) -> Iterator[Input]:
        return self._hearing.read(self.reads)


class VideoWithSound(Video):
    has_sound = True

    def __init__(self, path: Path, progress: bool, whisper: str | None) -> None:
        super().__init__(path, progress)
        self._hearing = Hearing(path, whisper)
        self.duration = max(self.duration, self._hearing.track.duration)

    def _read(self) -> Iterator[Input]:
        return heapq.merge(super()._read(), self._hearing.read(self.reads), key=lambda each: each.stamp)
