"""From decoded sound to what the judges and the voice detector take, for a microphone and a file alike."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import av
import numpy as np

from ..core.observations import RATE, Samples, Sound
from ..errors import InputError

CHUNK_SAMPLES = 512
CHUNK_SECONDS = CHUNK_SAMPLES / RATE
MAX_CHANNELS = 16
WINDOW_CHUNKS, HOP_CHUNKS = 225, 16
"""The sound judge gets the last 7.2 seconds, about twice a second."""
MEMORY_SECONDS = 0.5
"""Over about this long, channels are compared."""


def frame_of(samples: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples, np.float32)[None], "flt", "mono")
    frame.sample_rate = rate
    return frame


def channels_of(frame: av.AudioFrame) -> Samples:
    """A row for each channel."""
    data = frame.to_ndarray()
    return scaled(data if frame.format.is_planar else data.reshape(-1, frame.layout.nb_channels).T)


def scaled(data: np.ndarray) -> Samples:
    if data.dtype.kind == "f":
        return np.nan_to_num(data).clip(-1, 1).astype(np.float32)
    half = 2.0 ** (8 * data.dtype.itemsize - 1)
    return (data / half - (data.dtype.kind == "u")).astype(np.float32)


class Mixer:
    """Any channels at any rate become chunks of one channel at `RATE`."""

    def __init__(self) -> None:
        self._products = np.zeros((0, 0))
        self._weights = np.zeros(0)
        self._has_cleaned_channel = False
        self._rate = 0
        self._resampler: av.AudioResampler | None = None
        self._rest: Samples = np.zeros(0, np.float32)

    def push(self, channels: Samples, rate: int, is_array: bool = True) -> Iterator[Samples]:
        """`is_array` is false where the channels are known to be for loudspeakers."""
        if len(channels) > MAX_CHANNELS:
            raise InputError(f"{len(channels)} channels are over the limit of {MAX_CHANNELS}")
        if not channels.size:
            return
        if rate != self._rate:
            yield from self._resampled(None)
            self._rate, self._resampler = rate, av.AudioResampler("flt", "mono", RATE)
        frame = frame_of(self._mixed(self.microphones(channels) if is_array else channels), rate)
        frame.time_base = Fraction(1, rate)
        yield from self._resampled(frame)

    def microphones(self, channels: Samples) -> Samples:
        """Of a ReSpeaker's six, the first is cleaned of echo, four are raw, and the last is the robot's voice."""
        if len(channels) != 6:
            return channels
        self._has_cleaned_channel |= bool(channels[0].any())
        return channels[:1] if self._has_cleaned_channel else channels[1:5]

    def flush(self) -> Iterator[Samples]:
        """The last chunk may be short."""
        yield from self._resampled(None)
        if len(self._rest):
            yield self._rest
        self._rate, self._resampler, self._rest = 0, None, self._rest[:0]

    def _resampled(self, frame: av.AudioFrame | None) -> Iterator[Samples]:
        frames = self._resampler.resample(frame) if self._resampler else []
        samples = np.concatenate([self._rest, *(each.to_ndarray()[0].clip(-1, 1) for each in frames)])
        whole = len(samples) - len(samples) % CHUNK_SAMPLES
        self._rest = samples[whole:]
        yield from samples[:whole].reshape(-1, CHUNK_SAMPLES)

    def _mixed(self, channels: Samples) -> Samples:
        """A channel that is in opposite phase to the loudest is turned over, or the two would add up to silence."""
        count, length = channels.shape
        if count == 1:
            return np.asarray(channels[0])
        if len(self._weights) != count:
            self._products, self._weights = np.zeros((count, count)), np.full(count, 1 / count)
        centred = channels - channels.mean(1, keepdims=True)
        self._products = self._products * math.exp(-length / self._rate / MEMORY_SECONDS) + centred @ centred.T
        powers = self._products.diagonal()
        loudest = int(powers.argmax())
        is_opposed = self._products[loudest] < -0.3 * np.sqrt(powers * powers[loudest])
        is_live = powers >= 0.01 * powers[loudest]
        weights = np.where(is_opposed, -1, 1) * is_live / is_live.sum()
        self._weights = weights if weights @ self._weights >= 0 else -weights  # A change of sign would click.
        return np.asarray(self._weights @ channels, np.float32)


class SoundWindows:
    """Gathers chunks into what the sound judge reads."""

    def __init__(self) -> None:
        self._chunks: deque[Samples] = deque(maxlen=WINDOW_CHUNKS)
        self._new = 0
        self._last = Sound(0.0, np.zeros(0, np.float32))

    def push(self, chunk: Sound) -> Iterator[Sound]:
        self._chunks.append(chunk.samples)
        self._new, self._last = self._new + 1, chunk
        if self._new == HOP_CHUNKS:
            yield self._window()

    def flush(self) -> Iterator[Sound]:
        """A sound at the very end is heard as any other is, with some silence after it."""
        for _ in range(2 * HOP_CHUNKS - self._new if self._chunks else 0):
            yield from self.push(replace(self._last, samples=np.zeros(CHUNK_SAMPLES, np.float32)))
        self._chunks.clear()

    def _window(self) -> Sound:
        self._new = 0
        return Sound(round(self._last.stamp, 3), np.concatenate(self._chunks), self._last.where)
