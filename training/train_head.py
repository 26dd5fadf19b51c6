"""Fit the speech judge's head, and write it into the package.

    python training/train_head.py DATA

DATA holds the folders `convabuse`, `primock57`, `icsi`, `osce` and `ami`, which README.md describes.
"""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
import speech_examples as examples
import torch
from heads import fit_linear, open_encoder, optimised, standardised
from scipy.special import softmax
from speech_examples import Example
from torch.nn.functional import cross_entropy, dropout, dropout1d
from torch.nn.utils.rnn import pad_sequence

from social_norm_reasoner.judges.speech.head import DANGERS, Head, Prefilter
from social_norm_reasoner.models.head import Array, Layer

MARGINS = dict.fromkeys(DANGERS, 2.0) | dict.fromkeys(("overdose", "self_harm", "fire"), 1.25) | {"abuse": -0.2}
"""Taken off these kinds' log-odds. Dangers are far rarer in a real room than among the examples, but three of them are
often told calmly. That for abuse was chosen on ConvAbuse's validation split."""
CONSULTED, MET = 4000, 2500
"""How many alarming pieces of consultations and of meetings it takes."""
HIDDEN, EPOCHS, BATCH_SIZE, DROPOUT = 192, 12, 128, 0.3
NETWORKS = 3
"""The head is their mean. From one seed to the next, the log-odds of a line move by 1 or more."""

Rows = Sequence[tuple[Example, tuple[Array, Array]]]
"""Each with the features of its piece, and of that piece's tokens."""


class Network(torch.nn.Module):
    """What `Head.kinds` computes, for a padded batch and with dropout."""

    def __init__(self, width: int, kinds: int) -> None:
        super().__init__()
        self.hidden, self.attention = torch.nn.Linear(width, HIDDEN), torch.nn.Linear(width, HIDDEN)
        self.kinds = torch.nn.Linear(HIDDEN, kinds)

    def forward(self, pieces: list[torch.Tensor]) -> torch.Tensor:
        tokens = dropout1d(pad_sequence(pieces, batch_first=True).mT, DROPOUT).mT
        is_padding = torch.arange(tokens.shape[1]) >= torch.tensor([[len(piece)] for piece in pieces])
        attention = self.attention(tokens).masked_fill(is_padding[..., None], -math.inf).softmax(1)
        return self.kinds(dropout((attention * self.hidden(tokens).relu()).sum(1), DROPOUT))


def fit_attention(pieces: list[torch.Tensor], labels: torch.Tensor, weights: torch.Tensor) -> list[Layer]:
    network, lengths = Network(pieces[0].shape[1], int(labels.max()) + 1), torch.tensor(list(map(len, pieces)))

    def losses() -> Iterator[torch.Tensor]:
        for _ in range(EPOCHS):
            batches = (lengths.log() + 0.2 * torch.randn(len(pieces))).argsort().split(BATCH_SIZE)  # Of like lengths.
            for batch in (batches[number] for number in torch.randperm(len(batches))):
                with torch.autocast("cpu"):
                    logits = network([pieces[index] for index in batch.tolist()])
                yield (cross_entropy(logits.float(), labels[batch], reduction="none") * weights[batch]).mean()

    return optimised(network, losses(), EPOCHS * math.ceil(len(pieces) / BATCH_SIZE), 2e-3)


def fit_kinds(rows: Rows, kinds: Sequence[str]) -> dict[str, Layer]:
    """Networks side by side are one wider network."""
    torch.manual_seed(0)
    scale, for_raw = standardised(np.concatenate([tokens for _, (_, tokens) in rows[::7]], dtype=np.float32))
    pieces = [torch.from_numpy(scale(tokens)).bfloat16() for _, (_, tokens) in rows]
    labels = torch.tensor([kinds.index(example.kind) for example, _ in rows])
    weights = torch.tensor([example.weight for example, _ in rows])
    *inner, last = zip(*(fit_attention(pieces, labels, weights) for _ in range(NETWORKS)), strict=True)
    hidden, attention = (for_raw(*map(np.concatenate, zip(*layers, strict=True))) for layers in inner)
    matrices, biases = zip(*last, strict=True)
    bias = np.mean(biases, 0) - [MARGINS.get(kind, 0.0) for kind in kinds]
    return {"hidden": hidden, "attention": attention, "kinds": (np.hstack(matrices) / NETWORKS, bias)}


def features_of(rows: Rows) -> Array:
    return np.stack([features for _, (features, _) in rows])


def without_dangers(unrated: Rows, rated: Rows) -> Rows:
    """These sets have no labels for danger. Their threats and acute symptoms are left out, as the others tell them."""
    (weight, bias), kinds = fit_linear(features_of(rated), [example.kind for example, _ in rated])
    chances = softmax(features_of(unrated) @ weight.T + bias, 1)[:, [kinds.index(kind) for kind in DANGERS]].sum(1)
    return [row for row, chance in zip(unrated, chances, strict=True) if chance < 0.4]


@click.command(help=__doc__)
@examples.data_argument
@examples.cache_option("runs/token_features")
def main(data: Path, cache: Path) -> None:
    def encoded(*groups: Sequence[Example]) -> Rows:
        def encode(line: str) -> list[tuple[Array, Array]]:
            return list(zip(backend.encode(line), map(np.float16, backend.encode_tokens(line)), strict=True))

        return examples.encoded(encode, [example for group in groups for example in group], cache)

    talk, lines, backend = examples.training_talk(data), examples.written(), open_encoder()
    chat, prefilter = examples.chatted(data / "convabuse" / "ConvAbuseEMNLPtrain.csv"), Prefilter.load(backend)
    agreed = [example for example in chat if example.weight > examples.CHAT_WEIGHT / 2]
    varied = [*examples.misheard(lines, talk), *examples.beside(lines, talk), *examples.retold([*lines, *agreed])]
    rated = encoded(list(dict.fromkeys([*lines, *varied, *talk])))
    consulted = examples.most_alarming(examples.consultations(data), prefilter, CONSULTED)
    unrated = encoded(chat, consulted, examples.most_alarming(examples.meetings(data), prefilter, MET))
    kinds, protests = sorted({example.kind for example in lines}), [row for row in rated if row[0].norm]
    layers = fit_kinds([*rated, *without_dangers(unrated, rated), *encoded(list(examples.buried(lines, talk)))], kinds)
    topics, norms = fit_linear(features_of(protests), [example.norm for example, _ in protests])
    Head.save(backend, layers | {"topics": topics}, {"kinds": kinds, "topics": norms})


if __name__ == "__main__":
    main()
