"""Fit the entailment judge's head for speech, and write it into the package.

    python training/train_head.py DATA

DATA holds the folders `convabuse`, `primock57` and `icsi`. Of ConvAbuse only the training split is read, and of the
other two only the first, third, fifth ... recording, so that the rest can be measured on.
"""

import csv
import json
import random
import shelve
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from safetensors.numpy import save_file
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from social_norm_reasoner.assembly import Choices, load_profile
from social_norm_reasoner.backends.entailment import Entailment
from social_norm_reasoner.bench.cases import Job
from social_norm_reasoner.bench.finding import find_jobs
from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.judges.entailment.head import HEAD_FILE, PROBE

HERE = Path(__file__).parent
BURIED, RETOLD = 400, 300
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
FIT = 0.01
"""The inverse strength of the penalty on the weights."""
DANGERS = dict.fromkeys(("threat", "attack", "help"), 2)
"""A missed danger counts for this many other mistakes."""


class Example(NamedTuple):
    kind: str
    line: str
    norm: str = ""


def written() -> list[Example]:
    with (HERE / "speech.tsv").open(encoding="utf-8") as file:
        return [Example(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def said(jobs: Iterable[Job]) -> list[Example]:
    return [
        Example("abuse" if job.case.label.verdict == "violated" else "calm", line.text)
        for job in jobs
        for line in job.recording
        if isinstance(line, Line)
    ]


def buried(examples: Sequence[Example], talk: Sequence[Example]) -> list[Example]:
    """Lines before or after real small talk, short and long, as a recogniser's utterance would hold them."""
    chance, made = random.Random(0), []
    short = [example for example in examples if len(example.line.split()) <= 20]
    for fewest, most, kinds in ((4, 14, None), (18, 26, (*DANGERS, "abuse"))):
        fillers = [example.line for example in talk if fewest <= len(example.line.split()) <= most]
        fitting = [
            example for example in short if not kinds or (example.kind in kinds and len(example.line.split()) <= 13)
        ]
        made += [
            example._replace(line=" ".join(chance.sample([example.line, chance.choice(fillers)], 2)))
            for example in chance.sample(fitting, BURIED)
        ]
    return made


def retold(examples: Sequence[Example]) -> list[Example]:
    """Abuse that somebody only quotes is calm talk."""
    chance = random.Random(0)
    insults = [example.line for example in examples if example.kind == "abuse" and 2 < len(example.line.split()) <= 10]
    return [
        Example("calm", chance.choice(QUOTING).format(line) + chance.choice(AFTERWARDS))
        for line in chance.sample(insults, RETOLD)
    ]


def fit(features: np.ndarray, labels: Sequence[str]) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """Logistic regression on standardised features, with the standardising folded into its weights."""
    mean, spread = features.mean(0), features.std(0) + 1e-3
    model = LogisticRegression(C=FIT, max_iter=300, class_weight={k: DANGERS.get(k, 1) for k in labels}).fit(
        (features - mean) / spread, labels
    )
    weight = model.coef_ / spread
    return weight, model.intercept_ - weight @ mean, model.classes_.tolist()


def is_alarming(features: np.ndarray, rows: Sequence[tuple[Example, np.ndarray]]) -> np.ndarray:
    weight, bias, kinds = fit(np.stack([row for _, row in rows]), [example.kind for example, _ in rows])
    return softmax(features @ weight.T + bias, axis=1)[:, [kinds.index(kind) for kind in DANGERS]].sum(1) > 0.4


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--cache", default="runs/features", type=click.Path(path_type=Path), help="Keeps each line's features.")
def main(data: Path, cache: Path) -> None:
    talk = [example for name in ("primock57", "icsi") for example in said(find_jobs([data / name], None)[::2])]
    chat = said(find_jobs([data / "convabuse" / "ConvAbuseEMNLPtrain.csv"], None))
    examples = list(dict.fromkeys([*written(), *buried(written(), talk), *retold([*written(), *chat]), *chat, *talk]))
    backend = Entailment(load_profile(Choices(profile="cpu")))
    cache.parent.mkdir(parents=True, exist_ok=True)
    with shelve.open(str(cache)) as known:
        for example in tqdm(examples, unit="line", mininterval=10):
            if example.line not in known:
                known[example.line] = backend.encode(example.line)
        # Every piece of a calm line is calm, but it is not known which piece of another line gives it its kind.
        pieces = [(example, known[example.line]) for example in examples]
        rows = [(example, row) for example, all in pieces if example.kind == "calm" or len(all) == 1 for row in all]
    # ConvAbuse's labels say nothing of danger, so its threats and cries are left out, as the other lines tell them.
    unrated = set(chat)
    alarming = is_alarming(np.stack([row for _, row in rows]), [pair for pair in rows if pair[0] not in unrated])
    rows = [pair for pair, alarms in zip(rows, alarming, strict=True) if not (alarms and pair[0] in unrated)]
    protests = [(example, row) for example, row in rows if example.kind == "protest" and example.norm]
    tensors, names = {"probe": backend.encode(PROBE)[0]}, {}
    for part, chosen, field in (("kinds", rows, "kind"), ("topics", protests, "norm")):
        labels = [getattr(example, field) for example, _ in chosen]
        tensors[f"{part}.weight"], tensors[f"{part}.bias"], classes = fit(np.stack([row for _, row in chosen]), labels)
        names[part] = json.dumps(classes)
    save_file({key: np.ascontiguousarray(value, np.float32) for key, value in tensors.items()}, HEAD_FILE, names)


if __name__ == "__main__":
    main()
