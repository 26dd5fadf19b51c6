"""Fit the speech judge's head for other languages, and write it into the package.

    python training/train_foreign.py DATA

DATA holds the folders `primock57` and `icsi`. A sentence and its translation have like features, so most of what
the head knows comes from English. The lines in `languages.tsv` are model-written and model-labelled.
"""

from pathlib import Path

import click
from heads import open_encoder
from train_head import Example, cache_option, data_argument, drawn, encoded, fit_kinds, training_talk, written

from social_norm_reasoner.judges.speech.foreign import ForeignHead
from social_norm_reasoner.judges.speech.head import DANGERS

HARMLESS, TALK = 1800, 500
"""How many of the English written lines that are no danger, and of real talk, it takes."""
FOREIGN_WEIGHT = TALK_WEIGHT = 2.0
MARGIN = 0.75
"""Taken off the dangers' log-odds."""


def examples_in(data: Path) -> list[Example]:
    lines, talk = written(), list(dict.fromkeys(training_talk(data)))
    harmless = drawn([each for each in lines if each.kind not in DANGERS], HARMLESS, "foreign")
    return [
        *(each for each in lines if each.kind in DANGERS),
        *(each._replace(kind="calm") for each, _ in harmless),
        *(each._replace(weight=TALK_WEIGHT) for each, _ in drawn(talk, TALK, "foreign")),
        *(each._replace(weight=FOREIGN_WEIGHT) for each in written("languages.tsv")),
    ]


@click.command(help=__doc__)
@data_argument
@cache_option("runs/multilingual_features")
def main(data: Path, cache: Path) -> None:
    examples = examples_in(data)
    encoder = open_encoder().multilingual()
    hidden, output, kinds = fit_kinds(encoded(encoder, examples, cache), dict.fromkeys(DANGERS, MARGIN), epochs=50)
    ForeignHead.save(encoder, {"hidden": hidden, "kinds": output}, {"kinds": kinds})


if __name__ == "__main__":
    main()
