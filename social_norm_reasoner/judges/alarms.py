"""Smoke, fire and carbon monoxide alarms, told by their pitch and their rhythm.

A microwave, a timer and a lorry that reverses beep too, so a beep at any pitch is not enough.
"""

from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.ndimage import binary_closing, maximum_filter1d, uniform_filter1d

from ..core.observations import RATE, Samples

SIZE, STEP = 256, 160
"""Of the spectrum's frames, in samples."""
PITCHES, SOUNDER = (400, 4200), (2400, 3700)
"""In hertz: those of any alarm, and those of the piezo sounder in a home's smoke alarm."""
APPLIANCES = 2800
"""Below this pitch a kitchen's beeps are common too, so the sound must go on for twice as long."""
PURE = 0.6
"""The least share of a frame's power that lies in the tone."""
ALIKE = 0.8
"""The least cosine between the spectra of a horn's pulses."""
FADED = 0.05
"""A pulse is over where its power has fallen to this share. A room's echo fills the pauses up to there."""


class Pulse(NamedTuple):
    """In seconds."""

    start: float
    length: float


def is_alarm(samples: Samples) -> bool:
    """Whether one sounds in the last second of these. The slowest rhythm takes seven seconds to show."""
    if len(samples) < RATE:
        return False
    power = np.abs(np.fft.rfft(sliding_window_view(samples, SIZE)[::STEP] * np.hanning(SIZE))) ** 2
    hertz = np.fft.rfftfreq(SIZE, 1 / RATE)
    power, hertz = power[:, hertz >= PITCHES[0]], hertz[hertz >= PITCHES[0]]
    power = np.maximum(power - 2 * np.quantile(power.mean(0), 0.5), 0)  # Less the room's steady noise.
    newest = power[-RATE // STEP :]
    if _is_three_pulse(_pulses(_likeness(power, newest) > ALIKE, power.sum(1))):
        return True
    pitch = hertz[newest[:, hertz <= PITCHES[1]].sum(0).argmax()]
    if not SOUNDER[0] <= pitch <= SOUNDER[1]:
        return False
    tone = 3 * uniform_filter1d(power, 3)[:, np.abs(hertz - pitch) <= 200].max(1)
    pulses = _pulses(tone > PURE * power.sum(1), tone)
    return bool(pulses) and (_is_four_pulse(pulses) or _is_insistent(pulses, 3 if pitch >= APPLIANCES else 6))


def _likeness(power: NDArray[np.float64], newest: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each frame to the newest sound. A horn has many pitches, but the same ones in every pulse."""
    return np.asarray(np.sqrt(power) @ np.sqrt(newest.sum(0)) / np.sqrt(power.sum(1) * newest.sum() + 1e-20))


def _pulses(is_heard: NDArray[np.bool_], power: NDArray[np.float64]) -> list[Pulse]:
    """Empty, unless there is one in the last second."""
    is_on = is_heard & (power > FADED * maximum_filter1d(power, 4 * RATE // STEP))
    pulses, start = [], 0.0
    for on, frames in groupby(binary_closing(is_on, np.ones(3))):
        length = len(list(frames)) * STEP / RATE
        pulses += [Pulse(start, length)] * bool(on and length >= 0.04)
        start += length
    return pulses if is_on[-RATE // STEP :].any() else []


def _has_rhythm(pulses: list[Pulse], steps: list[float], lengths: tuple[float, float], slack: float) -> bool:
    """Whether some run of the pulses has these steps from start to start, and these lengths but for its last."""
    runs = (pulses[first : first + len(steps) + 1] for first in range(len(pulses) - len(steps)))
    return any(
        np.allclose(np.diff([pulse.start for pulse in run]), steps, rtol=slack, atol=0.02)
        and all(lengths[0] <= pulse.length <= lengths[1] for pulse in run[:-1])
        for run in runs
    )


def _is_three_pulse(pulses: list[Pulse]) -> bool:
    """The signal to evacuate: three half seconds of any steady sound, a pause, and again."""
    return _has_rhythm(pulses, [1, 1, 2, 1], (0.35, 0.85), 0.15)


def _is_four_pulse(pulses: list[Pulse]) -> bool:
    """Carbon monoxide: four tenths of a second, five seconds' pause, and again."""
    return _has_rhythm(pulses, [0.2, 0.2, 0.2, 5.1, 0.2, 0.2], (0.05, 0.18), 0.15)


def _is_insistent(pulses: list[Pulse], seconds: float) -> bool:
    """Many smoke alarms keep to no standard, but all sound for much of the time. A chirp for a battery does not."""
    ends = [pulse.start + pulse.length for pulse in pulses]
    recent = [pulse.length for pulse, end in zip(pulses, ends, strict=True) if end > ends[-1] - seconds]
    return sum(recent) >= seconds * (0.45 if len(recent) >= 3 else 1)
