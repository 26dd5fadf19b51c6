"""Synthetic screams, breaking glass and sounds like them, since few real ones have an open licence."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline
from scipy.signal import butter, sosfilt

from social_norm_reasoner.core.observations import RATE

Random = np.random.Generator
Wave = NDArray[np.float64]


def between(random: Random, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def wander(random: Random, time: Wave, hertz: float) -> Wave:
    knots = np.linspace(0, time[-1], 2 + int(time[-1] * hertz))
    return np.asarray(CubicSpline(knots, random.normal(size=knots.size))(time))


def voice(random: Random, seconds: float, pitch: float, effort: float) -> Wave:
    """A vowel. With effort, from 0 to 1, it is brighter, rougher and more open."""
    time = np.arange(int(seconds * RATE)) / RATE
    rise, fall = random.uniform(0, 0.5) * np.exp(-time / 0.08), random.uniform(0, 0.6) * (time / seconds) ** 5
    roughness = effort * between(random, 0.1, 1) * (1 + 0.5 * wander(random, time, 4))
    jitter = (0.004 + 0.07 * roughness) * wander(random, time, between(random, 60, 400))
    pitches = pitch * np.exp(between(random, 0.02, 0.1) * wander(random, time, 4) + jitter - rise - fall)
    phase, wave = 2 * np.pi * np.cumsum(pitches) / RATE, np.zeros_like(time)
    formants = random.uniform((300 + 450 * effort, 1100, 2400, 3500), (800 + 450 * effort, 2000, 3300, 4600))
    gains = np.array([1, 1, 0.5, 0.25]) * (0.15 + 0.85 * effort) ** np.arange(4) * random.lognormal(0, 0.6, 4)
    hertz = np.arange(RATE // 2 + 1.0)
    tract = sum(
        gain / (1 + ((hertz - formant) / (60 + formant / 10)) ** 2)
        for formant, gain in zip(formants, gains, strict=True)
    )
    halves = effort * (wander(random, time, 3) - 0.5).clip(0, 0.5)
    for number in np.arange(1, 7000 / pitch, 0.5):
        wave += (
            np.interp(number * pitches, hertz, tract, right=0) * np.sin(number * phase) * (halves if number % 1 else 1)
        )
    breath = np.fft.irfft(np.fft.rfft(random.normal(size=RATE)) * tract)
    wave = wave / wave.std() + np.resize(breath / breath.std(), time.size) * between(random, 0.03, 0.1 + 0.6 * effort)
    wave *= 1 + 0.5 * roughness * wander(random, time, 150) + 0.15 * wander(random, time, 5)
    wave *= np.minimum(1, np.minimum(time / between(random, 0.02, 0.12), (seconds - time) / (0.25 * seconds)))
    return np.tanh(wave * between(random, 0.1, 0.2 + effort))


def scream(random: Random) -> Wave:
    return voice(random, between(random, 0.6, 2), between(random, 380, 1700), random.uniform(0.7, 1))


def calm_voice(random: Random) -> Wave:
    return voice(random, between(random, 0.2, 1.6), between(random, 120, 380), random.uniform(0, 0.5))


def laughter(random: Random) -> Wave:
    pitch, period = between(random, 200, 800), between(random, 0.14, 0.3)
    bursts = [
        voice(random, period * random.uniform(0.4, 0.8), pitch * 0.96**n, 0.6) for n in range(random.integers(3, 8))
    ]
    return np.concatenate([np.pad(burst, (0, int(period * RATE) - burst.size)) for burst in bursts])


def cheering(random: Random) -> Wave:
    """Several raised voices at once, of adults or of children, often with clapping."""
    wave, pitch = np.zeros(5 * RATE // 2), between(random, 250, 650)
    for _ in range(random.integers(4, 12)):
        call = voice(random, between(random, 0.3, 1.5), pitch * between(random, 0.65, 1.5), random.uniform(0.4, 0.9))
        start = random.integers(len(wave) - len(call))
        wave[start : start + len(call)] += call / call.std() * random.lognormal(0, 0.4)
    claps = random.lognormal(0, 0.7, wave.size) * (random.random(wave.size) < between(random, 10, 200) / RATE)
    claps = np.convolve(claps, random.normal(size=200) * np.exp(-np.arange(200) / 40), "same")
    return np.asarray(wave / wave.std() + claps / claps.std() * random.uniform(0, 1))


def birdsong(random: Random) -> Wave:
    """Quick sweeps, as high as the ringing of glass."""
    notes, pitch = [], between(random, 2000, 6000)
    for _ in range(random.integers(4, 20)):
        time = np.arange(int(between(random, 0.03, 0.2) * RATE)) / RATE
        pitches = (pitch * np.exp(0.2 * wander(random, time, 30))).clip(0, 7800)
        note = np.sin(2 * np.pi * np.cumsum(pitches) / RATE) * np.hanning(time.size) * random.lognormal(0, 0.5)
        notes.append(np.pad(note, (0, int(between(random, 0.01, 0.15) * RATE))))
    return np.concatenate(notes)


def tone(random: Random) -> Wave:
    """A siren, a whistle, a horn or a motor."""
    time = np.arange(int(between(random, 0.5, 2) * RATE)) / RATE
    swing = random.choice([0, 0.01, 0.1, 0.3]) * np.sin(
        2 * np.pi * between(random, 0.2, 7) * time + random.uniform(0, 6)
    )
    pitch, slope = between(random, 300, 2500), random.uniform(0.3, 3)
    phase = 2 * np.pi * np.cumsum(pitch * np.exp(swing)) / RATE
    partials = (np.sin(n * phase) * random.lognormal(0, 0.7) / n**slope for n in range(1, int(5900 / pitch) + 1))
    return np.asarray(sum(partials) + between(random, 0.003, 0.7) * random.normal(size=time.size))


def strikes(random: Random, times: Wave, gains: Wave, modes: Callable[[], Wave], ring: float) -> Wave:
    wave, time = np.zeros(int((times.max() + 0.4) * RATE) + 1), np.arange(int(0.4 * RATE)) / RATE
    for start, gain in zip((times * RATE).astype(int), gains, strict=True):
        rings = (np.sin(2 * np.pi * mode * time) * np.exp(-time / (ring * between(random, 0.4, 2))) for mode in modes())
        click = random.normal(size=time.size) * np.exp(-time / between(random, 0.001, 0.005))
        wave[start : start + time.size] += gain * (sum(each * random.uniform(0.2, 1) for each in rings) + click)
    return wave


def glass(random: Random) -> Wave:
    """A crash, and a shower of shards of which each has its own pitches."""
    spread, count = between(random, 0.12, 0.45), int(between(random, 15, 90))
    times = random.exponential(spread, count).clip(0, 1.5)
    gains = random.lognormal(0, 0.7, count) * np.exp(-times / (1.5 * spread))
    wave = strikes(
        random, times, gains, lambda: random.uniform(random.uniform(1200, 4000), 7900, 3), between(random, 0.008, 0.05)
    )
    crash = random.normal(size=wave.size) * np.exp(-np.arange(wave.size) / RATE / between(random, 0.02, 0.15))
    crash = sosfilt(butter(1, between(random, 100, 3000), "high", fs=RATE, output="sos"), crash)
    return np.asarray(wave / np.abs(wave).max() + crash * between(random, 0.1, 0.7))


def dishes(random: Random) -> Wave:
    """A few things are struck, each with the same pitches every time."""
    things = [random.uniform(600, 7500, random.integers(2, 7)) for _ in range(random.integers(1, 4))]
    times = random.uniform(0, between(random, 0.2, 1.5), random.integers(1, 10))
    gains = random.lognormal(0, 0.6, times.size)
    return strikes(random, times, gains, lambda: things[random.integers(len(things))], between(random, 0.01, 0.15))
