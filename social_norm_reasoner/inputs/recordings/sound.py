"""The sound of files, videos and bags. A line's stamp is the position at which its speech ends."""

import heapq
import logging
from collections.abc import Callable, Iterable, Iterator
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
    """What its sound gives the judges. Its lines are made when first asked for, and kept; the models are not."""

    def __init__(self, recording: Recording, chunks: Callable[[], Iterable[Sound | None]], whisper: str | None) -> None:
        """Among the `chunks`, None is a break in the sound. With None for `whisper`, it gives no lines."""
        self._recording, self._chunks, self._whisper = recording, chunks, whisper

    def read(self, reads: Reads) -> Iterator[Input]:
        lines = self._lines if reads("lines") and self._whisper is not None else []
        return heapq.merge(self._windows() if reads("sound") else (), lines, key=lambda each: each.stamp)

    def _windows(self) -> Iterator[Sound]:
        windows = SoundWindows()
        for chunk in self._chunks():
            yield from windows.push(Sound(max(0.0, chunk.stamp), chunk.samples)) if chunk else windows.flush()
        yield from windows.flush()

    @cached_property
    def _lines(self) -> list[Line]:
        lines: list[Line] = []
        transcribe = None
        for speech in self._speech():
            transcribe = transcribe or open_whisper(self._whisper or "")
            lines += lines_of(speech, transcribe)
        if not lines:
            log.info("%s: heard no speech", self._recording.path)
        return lines

    def _speech(self) -> Iterator[Sound]:
        detector, recording = VoiceDetector(), self._recording
        with progress_bar(f"Transcribing {recording.path.name}", recording.duration) as bar:
            for chunk in self._chunks():
                yield from detector.push(chunk) if chunk else detector.flush()
                if chunk:
                    bar.update(max(0.0, min(chunk.stamp - recording.start, recording.duration) - bar.n))
        yield from detector.flush()


class SoundFile(Recording):
    has_camera, has_sound = False, True

    def __init__(self, path: Path, progress: bool, whisper: str) -> None:
        super().__init__(path, progress)
        self._hearing = Hearing(self, SoundTrack(path).checked, whisper)
        extent = extent_of(path)
        self.duration = min(extent.reached, extent.stated or extent.reached)
        extent.warn_of_damage(path)

    def _read(self) -> Iterator[Input]:
        return self._hearing.read(self.reads)


class VideoWithSound(Video):
    has_sound = True

    def __init__(self, path: Path, progress: bool, whisper: str) -> None:
        super().__init__(path, progress)
        track = SoundTrack(path)
        self._hearing = Hearing(self, track.checked, whisper)
        self.duration = max(self.duration, track.duration)

    def _read(self) -> Iterator[Input]:
        return heapq.merge(super()._read(), self._hearing.read(self.reads), key=lambda each: each.stamp)
