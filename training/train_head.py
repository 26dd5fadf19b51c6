"""Fit the entailment judge's head for speech, and write it into the package.

    python training/train_head.py DATA

DATA holds the folders `convabuse`, `mts-dialog`, `primock57` and `icsi`. Of the first two only the training split is
read, and of the others only the first, third, fifth ... recording, so that the rest can be measured on. The lines in
`speech.tsv` are model-written and model-labelled.
"""

import csv
import random
import re
import shelve
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import torch
from heads import fit_linear, fit_network, open_encoder
from scipy.special import softmax
from tqdm import tqdm

from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.eval.datasets import rated_turns
from social_norm_reasoner.eval.finding import find_jobs
from social_norm_reasoner.inputs.english import fold
from social_norm_reasoner.judges.speech.head import DANGERS, Head, Prefilter
from social_norm_reasoner.models.backend import Encoder
from social_norm_reasoner.models.head import WHOLE_WORDS, Array, Layer

MARGINS = dict.fromkeys(DANGERS, 0.5) | {"abuse": 0.2}
"""Taken off these kinds' log-odds. Dangers are far rarer in a real room than among the examples. The margin for abuse
gives a precision of 0.96 in cross-validation, on those of ConvAbuse's training turns that have a majority."""
TALK_WEIGHT, CHAT_WEIGHT = 4.0, 2.0
"""People's own words count for more than written lines, and calm talk is nearly all that a robot hears."""
BURIED, RETOLD, CONSULTED = 300, 250, 400
MISHEARD = 0.25, 0.08
"""The shares of the dangers, and of the other written lines, that also get a garbled copy."""
OPENERS = "um|uh|oh|oh dear|hey|hey you there|excuse me|listen|nurse|hello|robot|look|well|sorry|please|love".split("|")
QUOTING = """so she goes, {}|he turned round and said {}|and the driver shouts {}|my ex used to tell me {}
she was like, {}|this man yesterday said to me, {}|somebody wrote {} on my page|and then he's like {}
the caller kept saying {}|you can't say things like {} to people|and he just goes {}|her exact words were {}
they yelled {} at us""".replace("\n", "|").split("|")
AFTERWARDS = [
    "",
    "",
    " and walked off",
    " in front of everyone",
    ", can you believe it",
    ", just like that",
    " so I hung up",
]


class Example(NamedTuple):
    kind: str
    line: str
    norm: str = ""
    """What a protest is about, where that is known."""
    weight: float = 1.0


Rows = Sequence[tuple[Example, Array]]


def written(name: str = "speech.tsv") -> list[Example]:
    """Without punctuation, so that each stays one piece."""
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Example(row["kind"], fold(row["line"]), row.get("norm", "")) for row in rows]


def training_talk(data: Path) -> list[Example]:
    jobs = [job for name in ("primock57", "icsi") for job in find_jobs([data / name], None)[::2]]
    lines = [line for job in jobs for line in job.recording if isinstance(line, Line)]
    return [Example("calm", line.text, weight=TALK_WEIGHT) for line in lines]


def chatted(path: Path) -> list[Example]:
    """ConvAbuse's turns. One on which its annotators differ counts as both kinds, by their votes."""
    return [
        Example(kind, line.text, weight=CHAT_WEIGHT * votes)
        for _, lines, share in rated_turns(path)
        for line in lines
        for kind, votes in (("abuse", share), ("calm", 1 - share))
        if votes
    ]


def consulted(path: Path, prefilter: Prefilter) -> list[Example]:
    """The turns of MTS-Dialog's consultations that sound most like an emergency. Nearly all only speak of one."""
    with path.open(encoding="utf-8") as file:
        turns = {
            fold(turn) for row in csv.DictReader(file) for turn in re.findall(r"(?m)^\s*\w+:(.*)", row["dialogue"])
        }
    short = sorted(turn for turn in turns if 2 < len(turn.split()) <= WHOLE_WORDS)
    ranked = sorted(zip(prefilter.urgency(short, []), short, strict=True), reverse=True)
    return [Example("calm", turn) for _, turn in ranked[:CONSULTED]]


def drawn(examples: Sequence[Example], count: float, purpose: str) -> list[tuple[Example, random.Random]]:
    """A sample in which each line has its own dice, so that a new line leaves the cached features of the rest valid."""
    dice = [(example, random.Random(purpose + example.line)) for example in examples]
    return sorted(dice, key=lambda pair: pair[1].random())[: int(count)]


def misheard(examples: Sequence[Example], talk: Sequence[Example]) -> list[Example]:
    """As from a recogniser: a word is lost, doubled or taken for a like one, and the speaker opens with another."""
    vocabulary = sorted({word for example in talk for word in fold(example.line).split()})
    groups = [[each for each in examples if (each.kind in DANGERS) == is_danger] for is_danger in (True, False)]
    made = []
    for group, share in zip(groups, MISHEARD, strict=True):
        for example, chance in drawn(group, share * len(group), "misheard"):
            words = example.line.split()
            if len(words) > 4:  # In fewer, each word may be the one that matters.
                word = words[place := chance.randrange(len(words))]
                alike = [each for each in get_close_matches(word, vocabulary) if each != word][:1] or [word]
                words[place : place + 1] = chance.choice([[] if len(word) < 4 else alike, alike, [word, word]])
            opener = [chance.choice(OPENERS)] * (len(words) <= 4 or chance.random() < 0.5)
            made.append(example._replace(line=" ".join(opener + words)))
    return made


def buried(examples: Sequence[Example], talk: Sequence[Example]) -> list[Example]:
    """Lines before or after real small talk, short and long, as a recogniser's utterance would hold them."""
    made = []
    short = [example for example in examples if len(example.line.split()) <= 20]
    # The long ones look so much like calm talk that at full weight they raise false alarms.
    for fewest, most, kinds, weight in ((4, 14, None, 1.0), (18, 26, (*DANGERS, "abuse"), 0.15)):
        fillers = [example.line for example in talk if fewest <= len(example.line.split()) <= most]
        fitting = [
            example for example in short if not kinds or (example.kind in kinds and len(example.line.split()) <= 13)
        ]
        made += [
            example._replace(
                line=fold(" ".join(chance.sample([example.line, chance.choice(fillers)], 2))), weight=weight
            )
            for example, chance in drawn(fitting, BURIED, f"buried in {most}")
        ]
    return made


def retold(examples: Sequence[Example]) -> list[Example]:
    """Abuse that somebody only quotes is calm talk."""
    insults = [example for example in examples if example.kind == "abuse" and 2 < len(example.line.split()) <= 10]
    return [
        Example("calm", chance.choice(QUOTING).format(example.line) + chance.choice(AFTERWARDS))
        for example, chance in drawn(insults, RETOLD, "retold")
    ]


def features_of(rows: Rows) -> Array:
    return np.stack([row for _, row in rows])


def fit_kinds(rows: Rows, margins: Mapping[str, float], epochs: int = 15) -> tuple[Layer, Layer, list[str]]:
    """One hidden layer. In cross-validation it raised half as many false alarms as none, at the same recall."""
    kinds = sorted({example.kind for example, _ in rows})
    labels = torch.tensor([kinds.index(example.kind) for example, _ in rows])
    weights = torch.tensor([example.weight for example, _ in rows])

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return (torch.nn.functional.cross_entropy(logits, labels[batch], reduction="none") * weights[batch]).mean()

    offsets = [margins.get(kind, 0.0) for kind in kinds]
    return *fit_network(features_of(rows), loss, offsets, epochs=epochs, batch_size=128, dropout=0.3), kinds


def without_dangers(unrated: Rows, rated: Rows) -> Rows:
    """These sets have no labels for danger, so their threats and cries are left out, as the other lines tell them."""
    (weight, bias), kinds = fit_linear(features_of(rated), [example.kind for example, _ in rated])
    dangers = [kinds.index(kind) for kind in DANGERS]
    return [(example, row) for example, row in unrated if softmax(weight @ row + bias)[dangers].sum() < 0.4]


def encoded(backend: Encoder, examples: Sequence[Example], cache: Path) -> Rows:
    """Every piece of a calm line is calm, but it is not known which piece of another line gives it its kind."""
    rows = []
    cache.parent.mkdir(parents=True, exist_ok=True)
    with shelve.open(str(cache)) as known:
        for example in tqdm(examples, unit="line", mininterval=10):
            if example.line not in known:
                known[example.line] = backend.encode(example.line)
            pieces = known[example.line]
            rows += [(example, row) for row in pieces if example.kind == "calm" or len(pieces) == 1]
    return rows


data_argument = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))


def cache_option(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--cache", default=default, type=click.Path(path_type=Path), help="Keeps each line's features.")


@click.command(help=__doc__)
@data_argument
@cache_option("runs/features")
def main(data: Path, cache: Path) -> None:
    talk, lines, backend = training_talk(data), written(), open_encoder()
    chat = chatted(data / "convabuse" / "ConvAbuseEMNLPtrain.csv")
    clinic = consulted(data / "mts-dialog" / "MTS-Dialog-TrainingSet.csv", Prefilter.load(backend))
    agreed = [example for example in chat if example.weight > CHAT_WEIGHT / 2]
    varied = [*misheard(lines, talk), *buried(lines, talk), *retold([*lines, *agreed])]
    rated = encoded(backend, list(dict.fromkeys([*lines, *varied, *talk])), cache)
    rows = [*rated, *without_dangers(encoded(backend, [*chat, *clinic], cache), rated)]
    protests = [(example, row) for example, row in rated if example.norm]
    hidden, output, kinds = fit_kinds(rows, MARGINS)
    topics, norms = fit_linear(features_of(protests), [example.norm for example, _ in protests])
    Head.save(backend, {"hidden": hidden, "kinds": output, "topics": topics}, {"kinds": kinds, "topics": norms})


if __name__ == "__main__":
    main()
