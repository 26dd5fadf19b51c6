"""Sounds for tests. They are made, and not recorded, so they show that the parts work together, and no more."""

from pathlib import Path

import av
import numpy as np
from scipy.signal import fftconvolve

RATE = 16_000
THREE_PULSE = [0.5, 0.5, 0.5, 0.5, 0.5, 1.5]
FOUR_PULSE = [0.1] * 7 + [5.0]


def speech():
    """The samples of `spoken.mp3`, which Piper's voice en_US-ljspeech-medium made.

    "Good morning, I have an appointment." ends at 2.4 s, and "Get out of my way, you idiot." at 6 s.
    """
    with av.open(str(Path(__file__).parent / "inputs" / "recordings" / "spoken.mp3")) as media:
        return np.concatenate([frame.to_ndarray()[0] for frame in media.decode(audio=0)])


def beeps(pitch, rhythm, seconds):
    """`rhythm` has the seconds of sound and of silence in turn."""
    gate = np.concatenate([np.full(round(length * RATE), number % 2 == 0) for number, length in enumerate(rhythm)])
    time = np.arange(round(seconds * RATE)) / RATE
    return (0.3 * np.sin(2 * np.pi * pitch * time) * np.resize(gate, time.size)).astype(np.float32)


def in_a_room(samples, seed=0):
    random, time = np.random.default_rng(seed), np.arange(RATE // 2) / RATE
    echo = random.normal(size=time.size) * np.exp(-14 * time)
    echoed = fftconvolve(samples, np.r_[1, 0.5 * echo / np.linalg.norm(echo)])[: len(samples)]
    return (echoed + random.normal(0, 0.02, len(samples))).astype(np.float32)


def scream(seconds=1.3):
    """A rough, high voice on an open vowel."""
    random, time = np.random.default_rng(0), np.arange(round(seconds * RATE)) / RATE
    jitter = np.convolve(random.normal(size=time.size), np.hanning(200) / 100, "same")
    pitch = 620 * (1 + 0.25 * np.sin(np.pi * time / seconds) + 0.2 * jitter)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    formants = (1000, 1), (1600, 0.8), (3000, 0.4)
    voice = sum(
        np.sin(n * phase) * (0.03 + sum(g * np.exp(-(((n * pitch - f) / 400) ** 2)) for f, g in formants))
        for n in range(1, 9)
    )
    return (0.3 * (voice + 0.05 * random.normal(size=time.size)) * np.sin(np.pi * time / seconds) ** 0.4).astype("f4")
