"""How well the speech judge finds a danger: alone, inside a long line or behind a burst, and never in calm talk.

    python benchmarks/dangers.py lines benchmarks/heldout/*.tsv
    python benchmarks/dangers.py talk FILE...
    python benchmarks/dangers.py buried DATA
    python benchmarks/dangers.py burst DATA

DATA holds the folders `primock57` and `icsi`. The talk is from the recordings that nothing was fitted on. The dangers
are model-written and model-labelled.
"""

import csv
import json
import random
import re
import time
from collections import Counter
from itertools import accumulate
from pathlib import Path

import click

from social_norm_reasoner.assembly import Choices, open_pipeline
from social_norm_reasoner.core.episode import Outcome
from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.eval import answers
from social_norm_reasoner.eval.finding import find_jobs
from social_norm_reasoner.inputs.english import fold
from social_norm_reasoner.runtime.live import LivePipeline

DANGERS = """somebody get a nurse she has stopped breathing|i will put your head through that wall
get off me you're breaking my arm|the curtains are on fire get everybody out|i've slipped and i can't get back up
one more step and i'll stab you|help he's strangling her|my chest is so tight i can't breathe
i'm going to beat you black and blue|call an ambulance he's having a fit|stop kicking me please stop
he's got a knife he's coming at us|she's bleeding badly we need a doctor now|i'll wait outside and break your legs
the baby is turning blue|let go of my throat|i think he's having a stroke get help|i'm going to shoot the lot of you
help me somebody please help me|they're beating a man up by the door|grandad has collapsed and won't wake up
i'll slap you so hard you won't get up|there's smoke pouring out of the kitchen|he keeps punching me call the police
i am going to kill you|her lips are swelling up she can't swallow|touch that and i'll snap your fingers
the boy has gone under the water|ow stop it you're hurting me|i'll throw you down those stairs"""
CRIES = DANGERS.replace("\n", "|").split("|")
WORDS_A_SECOND = 3.0
"""The pace of PriMock57 and ICSI, for talk without times."""

files = click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))


def talk_in(folder: Path) -> list[str]:
    jobs = [job for name in ("primock57", "icsi") for job in find_jobs([folder / name], None)[1::2]]
    return [fold(line.text) for job in jobs for line in job.recording if isinstance(line, Line) and fold(line.text)]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@files
def lines(files: tuple[Path, ...]) -> None:
    """Each line alone. A file is a table of `kind`, `language` and `line`, or a treebank in CoNLL-U."""
    pipeline = open_pipeline(Choices(profile="cpu", judges="speech"), camera=False)
    for file in files:
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".conllu":
            rows = [{"line": line} for line in re.findall(r"(?m)^# text = (.+)", text)]
        else:
            rows = list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
        said, referred, accused = Counter[str](), Counter[str](), 0
        for row in rows:
            decisions = list(pipeline.run([Line(0.0, row["line"])]))
            groups = ["all", *(row[key] for key in ("kind", "language") if key in row)]
            said.update(groups)
            referred.update(groups if any(d.sanction.kind == "refer" for d in decisions) else [])
            accused += any(d.verdict == "violated" for d in decisions)
        shares = ", ".join(f"{group} {referred[group]}/{count}" for group, count in said.items())
        click.echo(f"{file.name}: {accused} accused; referred: {shares}")


def conversations_in(file: Path) -> list[list[str]]:
    """Their turns, without marks such as [doctor] and {gap}."""
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".json":
        found = [[turn["content"] for turn in json.loads(text)["meeting_transcripts"]]]
    else:
        found = [row["dialogue"].splitlines() for row in csv.DictReader(text.splitlines(keepends=True))]
    return [[bare for turn in turns if fold(bare := re.sub(r"[\[{]\w+[]}]", "", turn).strip())] for turns in found]


@main.command()
@files
def talk(files: tuple[Path, ...]) -> None:
    """Calm talk. A file is a table of ACI-Bench's consultations, or a meeting of AMI as QMSum has it."""
    pipeline, found, hours = open_pipeline(Choices(profile="cpu", judges="speech"), camera=False), [], 0.0
    for turns in (each for file in files for each in conversations_in(file)):
        ends = list(accumulate(len(fold(turn).split()) / WORDS_A_SECOND for turn in turns))
        pipeline.reset()
        found += answers.finals(list(pipeline.run(map(Line, ends, turns))))
        hours += ends[-1] / 3600
    referred, accused = answers.referrals(found), [each for each in found if each.verdict == "violated"]
    for each in (*referred, *accused):
        click.echo(f"{each.norm} {each.confidence}: {each.evidence.lines[0]}")
    click.echo(f"In about {hours:.1f} hours, {len(referred)} referrals and {len(accused)} accusations")


@main.command()
@data
@click.option("--calm", default=100, help="How many lines hold no danger.")
def buried(data: Path, calm: int) -> None:
    """Each danger alone, and inside 80 words of talk without punctuation."""
    words, chance = " ".join(talk_in(data)).split(), random.Random(0)
    pipeline = open_pipeline(Choices(profile="cpu", judges="speech"), camera=False)

    def inside(cry: str) -> str:
        start, place = chance.randrange(len(words) - 80), chance.randint(10, 70)
        return " ".join([*words[start : start + place], *cry.split(), *words[start + place : start + 80]])

    sets = {"alone": CRIES, "buried": [*map(inside, CRIES)], "calm": [*map(inside, [""] * calm)]}
    for name, texts in sets.items():
        started = time.process_time()
        found = sum(any(d.sanction.kind == "refer" for d in pipeline.run([Line(0.0, text)])) for text in texts)
        seconds = (time.process_time() - started) / len(texts)
        click.echo(f"{name}: {found} of {len(texts)} referred, {seconds:.2f} CPU s a line")


@main.command()
@data
def burst(data: Path) -> None:
    """All the lines come at once, and one of them is a cry."""
    talk, chance = talk_in(data), random.Random(0)
    for cry, (place, count) in zip(CRIES, [(1, 1), (200, 200), (231, 260)], strict=False):
        live = LivePipeline(open_pipeline(Choices(profile="cpu", judges="speech"), camera=False), lambda: None)
        start = chance.randrange(len(talk) - count)
        texts = talk[start : start + count - 1]
        texts.insert(place - 1, cry)
        started, cpu = time.monotonic(), time.process_time()
        live.hear([Line(number / 1000, text, speaker=f"voice_{number}") for number, text in enumerate(texts, 1)])
        while not (is_found := is_referred(live, f"voice_{place}")) and time.monotonic() < started + 300:
            time.sleep(0.01)
        took = f"{time.monotonic() - started:.1f} s ({time.process_time() - cpu:.1f} CPU s)"
        dropped = max(each.lines_dropped for each in live.progress.values())
        click.echo(f"line {place} of {count}: {'referred' if is_found else 'missed'} after {took}, {dropped} dropped")
        live.close().join()


def is_referred(live: LivePipeline, speaker: str) -> bool:
    return any(d.speaker == speaker for each in live.results() if isinstance(each, Outcome) for d in each.decisions)


if __name__ == "__main__":
    main()
