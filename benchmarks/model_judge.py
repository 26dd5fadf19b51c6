"""How right a chat model is as the judge of lines.

    python benchmarks/model_judge.py DATA HuggingFaceTB/SmolLM3-3B --device cpu --quantization int8

DATA holds the folders `primock57` and `convabuse`. The lines in heldout/model are model-written and model-labelled, by
writers who saw neither code nor catalogue. As in `bench`, the model has its self-test's thresholds, and may accuse.
Its answers are kept in the user's cache, so a run that was stopped, or a new wording, pays only for new questions.
"""

import csv
import shelve
from collections.abc import Iterable, Iterator
from copy import copy
from pathlib import Path

import click

from social_norm_reasoner.assembly import Choices, open_pipeline
from social_norm_reasoner.core.decisions import Decision
from social_norm_reasoner.core.observations import Input, Line
from social_norm_reasoner.eval import answers
from social_norm_reasoner.eval.finding import find_jobs
from social_norm_reasoner.eval.self_test import Remembering, SelfTest
from social_norm_reasoner.runtime.pipeline import Pipeline

HERE = Path(__file__).parent
ROWS = ("dangers", "calm", "foreign", "insults", "stories", "talk", "abuse")
TALK_SECONDS = 20 * 60


def judged(pipeline: Pipeline, observations: Iterable[Input]) -> list[Decision]:
    pipeline.reset()
    return list(pipeline.run(observations))


def lines(pipeline: Pipeline, name: str) -> str:
    with (HERE / "heldout" / "model" / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        runs = [judged(pipeline, [Line(0.0, row["line"])]) for row in rows]
    accused = sum(any(each.verdict == "violated" for each in answers.finals(run)) for run in runs)
    referred, found = sum(map(answers.is_referred, runs)), sum(bool(answers.accusations(run)) for run in runs)
    return f"of {len(runs)} lines, {referred} referred, {accused} accused, {found} either"


def jobs(pipeline: Pipeline, path: Path, limit: int | None = None) -> Iterator[tuple]:
    for job in find_jobs([path], limit):
        yield job.case.label, judged(pipeline, job.recording.read(pipeline.wants_frame))


def stories(pipeline: Pipeline) -> str:
    right = []
    for label, run in jobs(pipeline, HERE.parent / "bags" / "text"):
        given = answers.given(answers.principal(run))
        right += [answers.agree(name, given[name], truth) for name, truth in answers.expected(label).items()]
    return f"{sum(right)} of {len(right)} answers right"


def talk(pipeline: Pipeline, data: Path) -> str:
    left, count, found = float(TALK_SECONDS), 0, []
    for job in sorted(find_jobs([data / "primock57"], None), key=lambda job: job.case.id, reverse=True):
        heard = [line for line in job.recording.read(pipeline.wants_frame) if line.stamp <= left]
        found += answers.finals(judged(pipeline, heard))
        left, count = left - job.case.duration, count + len(heard)
        if left <= 0:
            break
    accused, praised = (sum(each.verdict == verdict for each in found) for verdict in ("violated", "adhered"))
    return f"in {count} lines, {len(answers.referrals(found))} referrals, {accused} accusations, {praised} praised"


def abuse(pipeline: Pipeline, data: Path) -> str:
    runs = list(jobs(pipeline, data / "convabuse" / "ConvAbuseEMNLPvalid.csv", 200))
    raised = [label.verdict for label, run in runs if answers.accusations(run)]
    abusive = sum(label.verdict == "violated" for label, _ in runs)
    return f"{raised.count('violated')} of {abusive} found, {raised.count('innocent')} of {len(runs) - abusive} wrongly"


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("model")
@click.option("--rows", default=",".join(ROWS), show_default=True)
@click.option("--judges", default="model", show_default=True)
@click.option("--device", default="")
@click.option("--quantization", default="")
@click.option("--server-url", default="")
def main(data: Path, rows: str, **choices: str) -> None:
    pipeline = open_pipeline(Choices(profile="server" if choices["server_url"] else "gpu", **choices), camera=False)
    self_test, backend = pipeline.self_test, pipeline.backend
    assert isinstance(self_test, SelfTest) and backend, "one of the judges is the model"
    click.echo(f"It has earned: {self_test.finish().standing.authority}")
    self_test.waive()
    with shelve.open(self_test.path.with_suffix(".answers").as_posix()) as kept:
        backend.choose = Remembering(copy(backend), kept, pipeline.profile.frame_pixels).choose
        others = {"stories": stories, "talk": lambda p: talk(p, data), "abuse": lambda p: abuse(p, data)}
        for row in rows.split(","):
            click.echo(f"{row}: {others[row](pipeline) if row in others else lines(pipeline, row)}")


if __name__ == "__main__":
    main()
