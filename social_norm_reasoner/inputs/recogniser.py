"""The stage from sound to lines, for a microphone and a file alike.

Silero's detector finds speech, and Whisper writes it down. Whisper would make up words for any other sound.
"""

import platform
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.observations import RATE, Line, Samples, Sound
from .messages import utterances
from .sound import CHUNK_SECONDS

DEFAULT_WHISPER = "auto"

STARTS_ABOVE = 0.5
ENDS_BELOW = 0.35
LEAST_MEAN = 0.55
"""Music can hover around `STARTS_ABOVE` for seconds. Speech rises far above it."""
SHORTEST_SECONDS = 0.15
"""Less speech than this is a knock or a click. A cry of one syllable is longer."""
MARGIN_SECONDS = 0.25
PAUSE_SECONDS = 0.5
LONG_SECONDS = 12.0
BREATH_SECONDS = 0.09
"""The pause that ends speech which has gone on for `LONG_SECONDS`."""
LONGEST_SECONDS = 28.0
"""Whisper takes 30 seconds at a time."""

Transcribe = Callable[[Samples], str]


def whisper_model(name: str) -> str:
    """`name` is a size such as `small`, a hub name or a folder. `small` errs less, but keeps up only in int8."""
    if name in ("", DEFAULT_WHISPER):
        return f"openai/whisper-{'small' if platform.machine() == 'x86_64' else 'base'}"
    is_size = "/" not in name and not Path(name).expanduser().is_dir()
    return f"openai/whisper-{name}" if is_size else name


def open_whisper(name: str) -> Transcribe:
    from ..models.whisper import Whisper  # It imports torch, which checking an input does not wait for.

    return Whisper(whisper_model(name)).words


def lines_of(speech: Sound, transcribe: Transcribe) -> list[Line]:
    """They have no speaker. What Whisper writes before a colon was said too, so it is no name."""
    stamp = max(0.0, round(speech.stamp, 3))  # A video's sound may begin before its picture.
    lines = utterances(stamp, transcribe(speech.samples), "unknown")
    return [replace(line, where=speech.where) for line in lines]


class VoiceDetector:
    """It gives each stretch of speech between pauses, with a margin around it, and stamped where the speech ends."""

    def __init__(self) -> None:
        self._chance = _detector()
        self._before: deque[Sound] = deque(maxlen=round(MARGIN_SECONDS / CHUNK_SECONDS))
        self._stretch: _Stretch | None = None

    def push(self, chunk: Sound) -> list[Sound]:
        probability = self._chance(chunk.samples)
        ended = self.flush() if self._stretch and self._stretch.is_over else []
        if not self._stretch and probability > STARTS_ABOVE:
            self._stretch = _Stretch(self._before)
            self._before.clear()
        if self._stretch:
            self._stretch.add(chunk, probability)
        else:
            self._before.append(chunk)
        return ended

    def flush(self) -> list[Sound]:
        stretch, self._stretch = self._stretch, None
        self._before.clear()
        return list(stretch.speech()) if stretch else []


class _Stretch:
    def __init__(self, margin: Iterable[Sound]) -> None:
        self._chunks = list(margin)
        self._voiced: list[float] = []
        self._end = 0.0
        self._pause = 0.0
        """By the samples, since a microphone's stamps come in bursts."""

    def add(self, chunk: Sound, probability: float) -> None:
        self._chunks.append(chunk)
        self._pause += CHUNK_SECONDS
        if probability >= ENDS_BELOW:
            self._voiced.append(probability)
            self._end, self._pause = chunk.stamp, 0.0

    @property
    def is_over(self) -> bool:
        seconds = len(self._chunks) * CHUNK_SECONDS
        enough = PAUSE_SECONDS if seconds < LONG_SECONDS else BREATH_SECONDS
        return seconds >= LONGEST_SECONDS or self._pause >= enough

    def speech(self) -> Iterator[Sound]:
        if len(self._voiced) * CHUNK_SECONDS >= SHORTEST_SECONDS and np.mean(self._voiced) >= LEAST_MEAN:
            where = max((chunk.where for chunk in self._chunks), key=lambda where: where.is_private)
            yield Sound(self._end, np.concatenate([chunk.samples for chunk in self._chunks]), where)


def _detector() -> Callable[[Samples], float]:
    import torch

    threads = torch.get_num_threads()
    from silero_vad import load_silero_vad

    torch.set_num_threads(threads)  # The import leaves the whole process, and so the judge, with one thread.
    model = load_silero_vad()

    @torch.inference_mode()
    def chance(samples: Samples) -> float:
        return float(model(torch.from_numpy(samples), RATE).item())

    return chance
