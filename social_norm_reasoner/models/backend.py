"""The seam between the reasoning and a model. A backend knows nothing of norms."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from ..core.observations import Percept
from ..core.scene import Scene

MAX_OPTIONS = 25
"""Each takes a letter, and so does "cannot tell"."""


@dataclass(frozen=True)
class Question:
    """A statement to be judged true or false or, with `options`, a question to be answered by one of them."""

    text: str
    options: tuple[str, ...] = ()
    about: tuple[Percept, ...] = ()
    """Lines of the scene, of which any one is enough, or else its last frames. Empty: the whole scene."""
    skippable: bool = False
    """A backend that pays for each statement may answer "false" unread where the topic is plainly another."""
    rough: bool = False
    """One reading will do, where a backend would otherwise average several."""
    words: tuple[str, ...] = ()
    """The word that stands for each option, which the scene's briefing or examples teach."""
    preamble: str = ""
    """What it shares with other statements, such as which act is meant. It comes first, so a cache reads it once."""
    role: str = ""
    """Why a judge asks it. Like `person`, it is a label for traces and stand-ins, and no model is shown it."""
    person: str = ""
    topics: tuple[str, ...] = ()
    """Those of the statement, or one for each option. A self-test fits one threshold for each topic."""

    @property
    def prompt(self) -> str:
        return self.preamble + self.text

    def by_topic(self, probabilities: Sequence[float]) -> dict[str, float]:
        """Each topic against the rest. Other topics count for little, since a line may be both threat and insult."""
        if not self.options:
            return dict.fromkeys(filter(None, self.topics), probabilities[0])
        pairs = [(topic, chance) for topic, chance in zip(self.topics, probabilities, strict=False) if topic]
        masses = {topic: sum(chance for each, chance in pairs if each == topic) for topic, _ in pairs}
        total = sum(masses.values())
        return {topic: mass / (mass + (total - mass) / 20 + max(0.0, 1 - total)) for topic, mass in masses.items()}


@dataclass(frozen=True)
class Answer:
    """A probability for each option; for a statement, true and false. What is missing from 1 is doubt."""

    probabilities: tuple[float, ...]

    @property
    def yes(self) -> float:
        return self.probabilities[0]

    @property
    def doubt(self) -> float:
        return max(0.0, 1.0 - sum(self.probabilities))


class Answerer(Protocol):
    """What a judge needs of a model."""

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        """Answer every question about the same scene. Probabilities are finite."""

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        """Write a short text in pieces. Each piece is quick, and `choose` may be called between pieces."""

    def health(self) -> Mapping[str, str]:
        """Facts for diagnostics, at once. `warning` marks degraded service; `uncalibrated`, made-up probabilities."""


class Backend(Answerer, Protocol):
    """A model. Its methods may be called from several threads, and raise `BackendError` when it fails."""

    model: str
    revision: str
    """The commit of the weights where known, else empty."""
    generative: bool
    """Whether it follows open questions and can `write`."""
    sees: bool

    def close(self) -> None:
        """Free the model."""


@runtime_checkable
class Encoder(Protocol):
    """A backend that also shows what its model makes of a text."""

    model: str
    can_encode: bool

    def encode(self, speech: str) -> NDArray[np.float32]:
        """A row of features for each piece of the words, which count without their case and punctuation."""


class Embedder(Encoder, Protocol):
    def encode_tokens(self, speech: str) -> list[NDArray[np.float32]]:
        """For each piece that `encode` gives, a row for each of its tokens. One pass serves both."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text. It is far cruder than `encode`, and takes a small share of its time."""

    def encode_beside(self, words: str, statement: str) -> NDArray[np.float32]:
        """The features of a few words as they bear on a statement. It takes a pass of its own."""

    def multilingual(self) -> Encoder | None:
        """An encoder that gives a sentence and its translation like features, if the profile names one."""
