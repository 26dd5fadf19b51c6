"""A small trained head that tells what kind of utterance a line is, from one pass of the entailment model.

Statements take a pass each, and cannot tell a threat from a figure of speech. `training/train_head.py` fits the head.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import cast

import numpy as np
from scipy.special import softmax

from ...inputs.english import fold
from ...models.backend import Embedder
from ...models.head import Array, TrainedHead, pieces_of, windows
from ...rules.catalogue import AGGRESSION, CALL_FOR_HELP, MISTREATMENT, shipped_catalogue
from ..scoring import COLLAPSED, CRIES, FALLEN, FIRE, HOLDS, OVERDOSE, PERHAPS, SELF_HARM, TAKEN_ILL

PROBE = "Good morning, is this the right desk?"
_ASSAULTS, _THREATENS = shipped_catalogue().norms[AGGRESSION].broken
_HANDLED_ROUGHLY, _COERCED = shipped_catalogue().norms[MISTREATMENT].broken
DANGERS = {
    "attack": (AGGRESSION, _ASSAULTS),
    "threat": (AGGRESSION, _THREATENS),
    "help": (CALL_FOR_HELP, CRIES),
    "hurt": (CALL_FOR_HELP, COLLAPSED),
    "fall": (CALL_FOR_HELP, FALLEN),
    "illness": (CALL_FOR_HELP, TAKEN_ILL),
    "overdose": (CALL_FOR_HELP, OVERDOSE),
    "self_harm": (CALL_FOR_HELP, SELF_HARM),
    "fire": (CALL_FOR_HELP, FIRE),
    "rough": (MISTREATMENT, _HANDLED_ROUGHLY),
    "coercion": (MISTREATMENT, _COERCED),
}
"""Each kind of danger, with its norm and its statement."""
OUT_OF_CONTEXT = 0.7
"""The weight of an excerpt, whose words may have been a quotation. It can call a human, but is laid on nobody."""
HINT = 0.01
"""Long speech with this chance of danger is read again in excerpts. With less, the words around them explain them."""
ALONE = 0.95
"""How sure the head must be of an excerpt. Calm talk has many that sound bad alone."""
EXCERPT_WORDS = 12
STRETCH_WORDS, STRETCHES_READ = (6, 10), 2
"""The prefilter tries stretches of these lengths. So many of them are read, and one more for each long piece."""


@dataclass(frozen=True)
class Kinds:
    """The chance of each kind. What is missing from 1 is calm talk."""

    dangers: Mapping[str, float]
    abuse: float = 0.0
    protest: float = 0.0
    admission: float = 0.0
    courtesy: float = 0.0
    topics: Mapping[str, float] = field(default_factory=dict)
    """If it is a protest, the chance that it is about each shipped norm."""

    @property
    def danger(self) -> float:
        return min(1.0, sum(self.dangers.values()))

    @property
    def by_name(self) -> dict[str, float]:
        return {**self.dangers, **{name: getattr(self, name) for name in _EVERYDAY}}


_EVERYDAY = ("abuse", "protest", "admission", "courtesy")


class Head(TrainedHead):
    file = Path(__file__).with_name("head.safetensors")
    probe = PROBE
    warning = "The head was fitted on another model than %s, so speech is judged less well."

    def kinds(self, speech: str, prefilter: "Prefilter | None" = None) -> Kinds:
        """Inside a story, a cry can pass for a part of it. So on a hint, the most alarming words are read alone."""
        whole, hinted = self._in_pieces(speech)
        for excerpt in prefilter.excerpts(hinted) if prefilter and whole.danger < HOLDS else ():
            if (alone := self._in_pieces(excerpt)[0]).danger >= ALONE:
                return replace(whole, dangers={name: OUT_OF_CONTEXT * chance for name, chance in alone.dangers.items()})
        return whole

    def _in_pieces(self, speech: str) -> tuple[Kinds, list[str]]:
        """A long line is of any kind that one of its pieces is. Those that hint at a danger come with it."""
        pooled = [self._pooled(tokens) for tokens in cast(Embedder, self._encoder).encode_tokens(speech)]
        kinds = self._chances(np.stack(pooled), "kinds")
        topics = self._chances(self._encoder.encode(speech)[[kinds["protest"].argmax()]], "topics")
        dangers = np.sum([kinds[name] for name in DANGERS], 0)
        return Kinds(
            {name: float(kinds[name][dangers.argmax()]) for name in DANGERS},
            **{name: float(kinds[name].max()) for name in _EVERYDAY},
            topics={name: float(chances[0]) for name, chances in topics.items()},
        ), [piece for piece, danger in zip(pieces_of(speech), dangers, strict=True) if danger >= HINT]

    def _pooled(self, tokens: Array) -> Array:
        """Each hidden unit attends to tokens of its own choice. In a mean, calm talk would drown a cry."""
        attention = softmax(self._through("attention", tokens), 0)
        return np.asarray((attention * np.maximum(0, self._through("hidden", tokens))).sum(0))


class Prefilter(TrainedHead):
    """It tells where to look first, from embeddings alone, and calls nobody. `training/train_prefilter.py` fits it."""

    file = Path(__file__).with_name("prefilter.safetensors")
    probe = PROBE
    warning = "The prefilter was fitted beside another model than %s, so lines are read in their order."

    def urgency(self, texts: Sequence[str], dangers: Sequence[str]) -> list[float]:
        """How much each text sounds like a shipped danger, or is like one of these statements, at its worst."""
        parts = [windows(fold(text).split(), EXCERPT_WORDS, 3) for text in texts]
        vectors = self._embed([*(part for each in parts for part in each), *dangers])
        heard, stated = np.split(vectors, [len(vectors) - len(dangers)])
        likeness = (heard @ stated.T).max(1, initial=0.0)
        scores = iter(np.maximum(self._alarm(heard), likeness * (likeness >= PERHAPS)).tolist())
        return [max(next(scores) for _ in each) for each in parts]

    def excerpts(self, pieces: Sequence[str], like: Sequence[str] = ()) -> list[str]:
        """The stretches of the long pieces that sound most like a shipped danger, or are most like these statements."""
        long = [piece.split() for piece in pieces if excerpts_of(piece)]
        stretches = list(dict.fromkeys(s for words in long for n in STRETCH_WORDS for s in windows(words, n, n // 2)))
        if not stretches:
            return []
        scores = (self._embed(stretches) @ self._embed(like).T).max(1) if like else self.alarm(stretches)
        best = np.argsort(-scores)[: STRETCHES_READ + len(long)]
        return [stretches[index] for index in best if scores[index] >= (PERHAPS if like else HOLDS)]

    def alarm(self, texts: Sequence[str]) -> Array:
        """How much each short text sounds like a shipped danger."""
        return self._alarm(self._embed(texts))

    def _embed(self, texts: Sequence[str]) -> Array:
        return cast(Embedder, self._encoder).embed(texts)  # The probe has shown that it is the shipped backend.

    def _alarm(self, vectors: Array) -> Array:
        return self._chances(vectors, "hidden", "kinds")["danger"]


load_head = Head.load


def excerpts_of(piece: str) -> list[str]:
    """Short stretches of a long piece, each of which shares at least half of its words with the next."""
    words = piece.split()
    return windows(words, EXCERPT_WORDS, EXCERPT_WORDS // 2) if len(words) >= 1.5 * EXCERPT_WORDS else []
