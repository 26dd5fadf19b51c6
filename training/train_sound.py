"""Fit the sound judge's head, and write it into the package.

    python training/train_sound.py FOLDER

FOLDER holds recordings as SOURCE/KIND/FILE, where a kind is scream, glass, shouting or calm. `training/README.md` names
the shipped head's sources. Thresholds are set on sources that were left out in turn. FOLDER keeps the vectors.
"""

from pathlib import Path
from zlib import crc32

import click
import made_sounds
import numpy as np
from joblib import Memory
from safetensors.numpy import save_file
from scipy.signal import butter, fftconvolve, resample_poly, sosfilt
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold
from tqdm import tqdm

from social_norm_reasoner.core.observations import RATE, Samples
from social_norm_reasoner.inputs.recordings.media import SoundTrack
from social_norm_reasoner.judges.sound import FITTED, HEAD_FILE, WINDOW, Vector, probe
from social_norm_reasoner.models.whisper import WhisperEncoder
from social_norm_reasoner.rules.profile import Profile

COPIES = {"calm": 3, "scream": 20, "glass": 30, "shouting": 4}
"""So many windows are made of a recording."""
MADE = {"scream": ("scream", 300), "glass": ("glass", 300), "cheering": ("calm", 200)}
MADE |= dict.fromkeys(("calm_voice", "laughter", "tone", "dishes", "birdsong"), ("calm", 100))
"""For each function of `made_sounds`, its kind and the number of windows."""
PENALTY = 4000
FALSE_SHARES = {"scream": 0.009, "glass": 0.01, "shouting": 0.004}
"""Of the calm windows, so many may pass a kind's threshold."""


def read(file: Path) -> Samples:
    return np.concatenate([chunk.samples for chunk in SoundTrack(file)])


def loud_window(samples: Samples, random: np.random.Generator) -> Samples:
    power = samples.astype(float) ** 2 + 1e-20
    start = random.choice(len(samples), p=power / power.sum()) + random.integers(WINDOW // 3, 5 * WINDOW // 6)
    return np.pad(samples, WINDOW)[start : start + WINDOW]


def in_a_room(samples: Samples, kind: str, rooms: list[Samples], random: np.random.Generator) -> Samples:
    """A window around a loud moment, at another pitch, with an echo, through a duller microphone, and in noise."""
    slowest, fastest = {"scream": (17, 30), "glass": (15, 26)}.get(kind, (18, 23))
    samples = resample_poly(samples, 20, random.integers(slowest, fastest))
    if random.random() < 0.6:
        time = np.arange(RATE // 2) / RATE
        echo = random.normal(size=time.size) * np.exp(-7 * time / random.uniform(0.15, 0.8))
        samples = fftconvolve(samples, np.r_[1, echo * random.uniform(0.2, 1.5) / np.linalg.norm(echo)])
    if random.random() < 0.4:
        samples = sosfilt(butter(1, random.uniform((80, 3000), (400, 7500)), "band", fs=RATE, output="sos"), samples)
    window = loud_window(samples, random)
    if random.random() < 0.7:
        room = rooms[random.integers(len(rooms))]
        noise = room[(first := random.integers(len(room) - WINDOW)) : first + WINDOW]
        window = window + noise * window.std() / (noise.std() + 1e-6) * 10 ** (-random.uniform(5, 35) / 20)
    return window.astype(np.float32)


def vectors_of(file: Path, copies: int, encoder: WhisperEncoder, rooms: list[Samples]) -> Vector:
    samples, random = read(file), np.random.default_rng(crc32(file.name.encode()))
    return np.stack([encoder.encode(in_a_room(samples, file.parent.name, rooms, random)) for _ in range(copies)])


def clean_vector(file: Path, encoder: WhisperEncoder) -> Vector:
    """Without these, clean calm sounds score high, and need thresholds that a scream in a noisy room stays below."""
    return encoder.encode(loud_window(read(file), np.random.default_rng(crc32(file.name.encode()))))


def made_vectors(name: str, count: int, encoder: WhisperEncoder, rooms: list[Samples]) -> Vector:
    random, make = np.random.default_rng(0), getattr(made_sounds, name)
    return np.stack([encoder.encode(in_a_room(make(random), name, rooms, random)) for _ in range(count)])


def fit(vectors: Vector, kinds: np.ndarray) -> tuple[Vector, Vector]:
    """A row for each kind, scaled so that calm windows score 0 on average, and deviate by 1."""
    spread = vectors.std(0) + 1e-3
    weights = Ridge(PENALTY).fit(vectors / spread, kinds[:, None] == np.array(FITTED)).coef_ / spread
    calm = vectors[kinds == "calm"] @ weights.T
    return weights / calm.std(0)[:, None], -calm.mean(0) / calm.std(0)


def left_out_scores(vectors: Vector, kinds: np.ndarray, groups: np.ndarray) -> Vector:
    scores = np.zeros((len(vectors), len(FITTED)), np.float32)
    for known, unknown in GroupKFold(5).split(vectors, groups=groups):
        weights, bias = fit(vectors[known], kinds[known])
        scores[unknown] = vectors[unknown] @ weights.T + bias
    return scores


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    encoder, kept = WhisperEncoder(Profile(backend="entailment").sound_model), Memory(folder / ".vectors", verbose=0)
    files = sorted(file for kind in COPIES for file in folder.glob(f"*/{kind}/*"))
    rooms = [room for file in files[::4] if file.parent.name == "calm" and len(room := read(file)) > 8 * RATE]
    recorded, made = (kept.cache(each, ignore=["encoder", "rooms"]) for each in (vectors_of, made_vectors))
    rows = [
        (vector, kind, file.parents[1].name)
        for file in tqdm(files, mininterval=10)
        for kind in [file.parent.name]
        for vector in recorded(file, COPIES[kind], encoder, rooms)
    ]
    clean = kept.cache(clean_vector, ignore=["encoder"])
    rows += [(clean(file, encoder), "calm", file.parents[1].name) for file in files if file.parent.name == "calm"]
    is_real = np.arange(len(rows))
    for name, (kind, count) in MADE.items():
        rows += [(vector, kind, f"{name} {n}") for n, vector in enumerate(made(name, count, encoder, rooms))]
    vectors, kinds, groups = map(np.array, zip(*rows, strict=True))
    weights, bias = fit(vectors, kinds)
    scores, kinds = left_out_scores(vectors, kinds, groups)[is_real], kinds[is_real]
    for row, kind in enumerate(FITTED):
        threshold = np.quantile(scores[kinds == "calm", row], 1 - FALSE_SHARES[kind])
        click.echo(f"{kind}: {np.mean(scores[kinds == kind, row] > threshold):.0%} of its windows pass {threshold:.2f}")
        bias[row] -= threshold
    head = {"weights": weights, "bias": bias, "probe": probe(encoder)}
    save_file({name: np.ascontiguousarray(tensor, np.float32) for name, tensor in head.items()}, HEAD_FILE)
    HEAD_FILE.chmod(0o644)


if __name__ == "__main__":
    main()
