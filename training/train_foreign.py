"""Fit the speech judge's head for other languages, and write it into the package.

    python training/train_foreign.py DATA

DATA holds the folders `primock57`, `icsi` and `ami`. A sentence and its translation have like features, so much of what
the head knows comes from English.
"""

from pathlib import Path

import click
import numpy as np
import torch
from heads import fit_network, open_encoder
from speech_examples import Example, cache_option, data_argument, drawn, encoded, meetings, training_talk, written

from social_norm_reasoner.inputs.english import fold
from social_norm_reasoner.judges.speech.foreign import ForeignHead
from social_norm_reasoner.judges.speech.head import DANGERS

HARMLESS, TALK = 2800, 500
"""How many of the English written lines that are no danger, and of real talk, it takes."""
SCRAP_WORDS = 3
"""It takes all real turns of up to so many words. Their language is often mistaken, and most cries are as short."""
FOREIGN_WEIGHT = TALK_WEIGHT = 2.0
MARGIN = 0.25
"""Taken off the dangers' log-odds."""


def examples_in(data: Path) -> list[Example]:
    lines, talk = written(), list(dict.fromkeys(training_talk(data)))
    harmless = drawn([each for each in lines if each.kind not in DANGERS], HARMLESS, "foreign")
    turns = sorted(set(map(fold, [*(each.line for each in talk), *meetings(data)])))
    return [
        *(Example("calm", turn) for turn in turns if 0 < len(turn.split()) <= SCRAP_WORDS),
        *(each for each in lines if each.kind in DANGERS),
        *(each._replace(kind="calm") for each, _ in harmless),
        *(each._replace(weight=TALK_WEIGHT) for each, _ in drawn(talk, TALK, "foreign")),
        *(each._replace(weight=FOREIGN_WEIGHT) for each in written("languages.tsv")),
    ]


@click.command(help=__doc__)
@data_argument
@cache_option("runs/multilingual_features")
def main(data: Path, cache: Path) -> None:
    encoder = open_encoder().multilingual()
    examples, features = zip(*encoded(encoder.encode, examples_in(data), cache), strict=True)
    kinds = sorted({example.kind for example in examples})
    labels = torch.tensor([kinds.index(example.kind) for example in examples])
    weights = torch.tensor([example.weight for example in examples])

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return (torch.nn.functional.cross_entropy(logits, labels[batch], reduction="none") * weights[batch]).mean()

    margins = [MARGIN * (kind in DANGERS) for kind in kinds]
    hidden, output = fit_network(np.stack(features), loss, margins, epochs=30, batch_size=128, dropout=0.3)
    ForeignHead.save(encoder, {"hidden": hidden, "kinds": output}, {"kinds": kinds})


if __name__ == "__main__":
    main()
