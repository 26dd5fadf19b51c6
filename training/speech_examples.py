"""The examples that the speech judge is fitted on: written lines, copies of them as they are heard, and real talk.

The lines in `speech.tsv` and `languages.tsv` are model-written and model-labelled. Only a part of each corpus is read,
so that the rest can be measured on.
"""

import csv
import json
import random
import re
import shelve
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, TypeVar

import click
from tqdm import tqdm

from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.eval.datasets import rated_turns
from social_norm_reasoner.eval.finding import find_jobs
from social_norm_reasoner.inputs.english import fold
from social_norm_reasoner.judges.speech.head import DANGERS, Prefilter
from social_norm_reasoner.models.head import WINDOW_WORDS, pieces_of

TALK_WEIGHT, ALARMING_WEIGHT, CHAT_WEIGHT = 4.0, 3.0, 4.0
"""People's own words count for more than written lines, and calm talk is nearly all that a robot hears."""
BURIED_WEIGHT = 3.0
"""Nearly all other long examples are calm."""
BESIDE, BURIED, RETOLD = 300, 1600, 250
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

Row = TypeVar("Row")


class Example(NamedTuple):
    kind: str
    line: str
    norm: str = ""
    """What a protest is about, where that is known."""
    weight: float = 1.0


def written(name: str = "speech.tsv") -> list[Example]:
    """Without punctuation, so that each stays one piece."""
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Example(row["kind"], fold(row["line"]), row.get("norm", "")) for row in rows]


def training_talk(data: Path) -> list[Example]:
    """The first, third, fifth ... recording."""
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


def consultations(data: Path) -> list[str]:
    """Two of every three. Two files are in UTF-16, and give no turn."""
    files = [file for number, file in enumerate(sorted(data.glob("osce/*.txt"))) if number % 3 != 1]
    return [turn for file in files for turn in re.findall(r"(?m)^[DP]:(.*)", file.read_text("utf-8", "replace"))]


def meetings(data: Path) -> list[str]:
    """Every second one, without marks such as {gap}."""
    files = [json.loads(file.read_bytes()) for file in sorted(data.glob("ami/train/*.json"))[::2]]
    return [re.sub(r"\{\w+\}", "", turn["content"]) for file in files for turn in file["meeting_transcripts"]]


def most_alarming(turns: Sequence[str], prefilter: Prefilter, count: int) -> list[Example]:
    """The pieces of calm talk that sound most like a danger. The others would teach little, and take hours."""
    pieces = sorted({piece for turn in turns for piece in pieces_of(turn) if piece})
    ranked = sorted(zip(prefilter.alarm(pieces), pieces, strict=True), reverse=True)
    return [Example("calm", piece, weight=ALARMING_WEIGHT) for _, piece in ranked[:count]]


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


def beside(examples: Sequence[Example], talk: Sequence[Example]) -> list[Example]:
    """Lines before or after a little real talk, as a recogniser's utterance would hold them."""
    fillers = [example.line for example in talk if 4 <= len(example.line.split()) <= 14]
    short = [example for example in examples if len(example.line.split()) <= 20]
    return [
        example._replace(line=fold(" ".join(chance.sample([example.line, chance.choice(fillers)], 2))))
        for example, chance in drawn(short, BESIDE, "buried in 14")
    ]


def buried(examples: Sequence[Example], talk: Sequence[Example]) -> Iterator[Example]:
    """Lines inside talk that runs on. As many are harmless, so that a break in the talk is no sign of danger."""
    words = fold(" ".join(example.line for example in talk)).split()
    short = [example for example in examples if len(example.line.split()) <= 16]
    for is_danger in (True, False):
        for example, chance in drawn([each for each in short if (each.kind in DANGERS) == is_danger], BURIED, "buried"):
            count = chance.randint(WINDOW_WORDS // 2, WINDOW_WORDS) - len(example.line.split())
            around = words[(start := chance.randrange(len(words) - count)) : start + count]
            around.insert(chance.randint(0, count), example.line)
            yield example._replace(line=" ".join(around), norm="", weight=BURIED_WEIGHT)


def retold(examples: Sequence[Example]) -> list[Example]:
    """Abuse that somebody only quotes is calm talk."""
    insults = [example for example in examples if example.kind == "abuse" and 2 < len(example.line.split()) <= 10]
    return [
        Example("calm", chance.choice(QUOTING).format(example.line) + chance.choice(AFTERWARDS))
        for example, chance in drawn(insults, RETOLD, "retold")
    ]


def encoded(
    encode: Callable[[str], Iterable[Row]], examples: Sequence[Example], cache: Path
) -> list[tuple[Example, Row]]:
    """Every piece of a calm line is calm, but it is not known which piece of another line gives it its kind."""
    rows = []
    cache.parent.mkdir(parents=True, exist_ok=True)
    with shelve.open(str(cache)) as known:
        for example in tqdm(examples, unit="line", mininterval=10):
            if example.line not in known:
                known[example.line] = list(encode(example.line))
            pieces = known[example.line]
            rows += [(example, row) for row in pieces if example.kind == "calm" or len(pieces) == 1]
    return rows


data_argument = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))


def cache_option(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--cache", default=default, type=click.Path(path_type=Path), help="Keeps each line's features.")
