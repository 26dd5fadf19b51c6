"""Heads: small trained networks on an `Encoder`'s features. `training/heads.py` fits them.

Long speech is encoded in pieces, since a few alarming words would be lost among many calm ones.
"""

import json
import logging
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file
from scipy.special import expit, softmax

from ..inputs.english import fold, sentences_of
from .backend import Backend, Encoder

log = logging.getLogger(__name__)

WHOLE_WORDS = 24
"""Speech of up to this many words is read whole, however it is punctuated."""
JOINED_WORDS = 16
"""The sentences of longer speech are read together up to this many words."""
WINDOW_WORDS, OVERLAP = 40, 12
"""For a sentence that goes on and on."""


Array = NDArray[np.float32]
Layer = tuple[Array, Array]
"""A weight and a bias."""
H = TypeVar("H", bound="TrainedHead")


class TrainedHead:
    """Named linear layers. An output layer's labels are listed under the last part of its name."""

    file: ClassVar[Path]
    probe: ClassVar[str]
    """The file holds this text's features. A model that gives the same is the one that the head was fitted on."""
    warning: ClassVar[str]
    """For any other model, whose name it takes."""

    def __init__(self, encoder: Encoder, weights: Mapping[str, Array], labels: Mapping[str, Sequence[str]]) -> None:
        self._encoder = encoder
        self._weights = weights
        self._labels = labels

    @classmethod
    def load(cls: type[H], backend: Backend | Encoder) -> H | None:
        if not isinstance(backend, Encoder):
            return None
        with safe_open(cls.file, "numpy") as file:
            weights = {key: file.get_tensor(key) for key in file.offset_keys()}
            labels = {name: json.loads(text) for name, text in file.metadata().items()}
        ours = weights["probe"]
        theirs = backend.encode(cls.probe)[0] if backend.can_encode else ours[:0]
        if theirs.shape == ours.shape and np.linalg.norm(theirs - ours) < 0.1 * np.linalg.norm(ours):
            return cls(backend, weights, labels)
        log.warning(cls.warning, backend.model)
        return None

    @classmethod
    def save(cls, encoder: Encoder, layers: Mapping[str, Layer], labels: Mapping[str, Sequence[str]]) -> None:
        tensors = {"probe": encoder.encode(cls.probe)[0]}
        for name, (weight, bias) in layers.items():
            tensors |= {f"{name}.weight": weight, f"{name}.bias": bias}
        tensors = {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in tensors.items()}
        save_file(tensors, cls.file, {name: json.dumps(list(each)) for name, each in labels.items()})
        cls.file.chmod(0o644)

    def _chances(self, features: Array, *layers: str, exclusive: bool = True) -> dict[str, Array]:
        """By label, a chance for each row of features. Those of `exclusive` labels sum to 1."""
        values = features
        for depth, name in enumerate(layers):
            values = self._through(name, np.maximum(0, values) if depth else values)
        chances = softmax(values, 1) if exclusive else expit(values)
        return dict(zip(self._labels[layers[-1].rpartition(".")[2]], chances.T, strict=True))

    def _through(self, layer: str, inputs: Array) -> Array:
        return inputs @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]


def pieces_of(speech: str) -> list[str]:
    """At least one piece, in lower case and without punctuation."""
    words = fold(speech).split()
    if len(words) <= WHOLE_WORDS:
        return [" ".join(words)]
    passages: list[list[str]] = []
    for sentence in filter(None, (fold(text).split() for text in sentences_of(speech))):
        if passages and len(passages[-1]) + len(sentence) <= JOINED_WORDS:
            passages[-1] += sentence
        else:
            passages.append(sentence)
    return [window for passage in passages for window in windows(passage, WINDOW_WORDS, OVERLAP)]


def windows(words: list[str], size: int, overlap: int) -> list[str]:
    """Evenly spaced stretches of `size` words, each of which shares at least `overlap` of them with the next."""
    spare = max(0, len(words) - size)
    steps = math.ceil(spare / (size - overlap))
    starts = [spare * step // steps for step in range(steps)] + [spare]
    return [" ".join(words[start : start + size]) for start in starts]
