"""Fit the speech judge's prefilter for danger, and write it into the package.

    python training/train_prefilter.py DATA

DATA holds the folders `primock57` and `icsi`. As for the head, only the first, third, fifth ... recording is read.
"""

import random
from pathlib import Path

import click
import torch
from heads import fit_network, open_encoder
from speech_examples import data_argument, training_talk, written

from social_norm_reasoner.inputs.english import fold
from social_norm_reasoner.judges.speech.head import DANGERS, Prefilter

STRETCHES, COPIES = 10_000, 3


@click.command(help=__doc__)
@data_argument
def main(data: Path) -> None:
    chance = random.Random(0)
    words = fold(" ".join(each.line for each in training_talk(data))).split()

    def stretch(fewest: int, most: int) -> str:
        start = chance.randrange(len(words) - most)
        return " ".join(words[start : start + chance.randint(fewest, most)])

    lines = [(each.line, each.kind in DANGERS) for each in written()]
    # A stretch of a long line seldom begins and ends where a sentence does.
    rows = lines + [
        (f"{stretch(0, 4)} {line} {stretch(0, 4)}".strip(), is_danger)
        for line, is_danger in lines
        for _ in range(COPIES if is_danger else 1)
    ]
    rows += [(stretch(2, 16), False) for _ in range(STRETCHES)]
    labels = torch.tensor([int(is_danger) for _, is_danger in rows])

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(logits, labels[batch])

    backend = open_encoder()
    features = backend.embed([text for text, _ in rows])
    hidden, output = fit_network(features, loss, [0.0, 0.0], epochs=15, batch_size=128, dropout=0.3)
    Prefilter.save(backend, {"hidden": hidden, "kinds": output}, {"kinds": ["calm", "danger"]})


if __name__ == "__main__":
    main()
