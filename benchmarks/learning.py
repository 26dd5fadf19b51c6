"""What `learn` and a norm's examples achieve, on input that they were not given.

    OMP_NUM_THREADS=1 python benchmarks/learning.py [--clips FOLDER]

FOLDER holds clips of one place, and a labels.csv as for `bench`. Thirty are marked, and the rest are the test.
The lines in learning/ are model-written and model-labelled, by writers who saw no code: one wrote what is marked,
and another the tests.
"""

import csv
import json
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml

from social_norm_reasoner.assembly import Choices, load_rules, open_pipeline
from social_norm_reasoner.core.decisions import Decision
from social_norm_reasoner.core.observations import Input, Line
from social_norm_reasoner.eval.learning import learn
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.records.history import History
from social_norm_reasoner.records.reading import Logs
from social_norm_reasoner.records.trace import Trace
from social_norm_reasoner.runtime.pipeline import Pipeline

DATA = Path(__file__).with_suffix("")
SPEECH, SIGHT = Choices(profile="cpu", judges="speech"), Choices(profile="cpu", judges="sight")
NORMS = {"calm": "", "television": "", "insult": "verbal_abuse", "danger": "call_for_help"}
"""Any other kind of line is a norm's id."""
MARKED_CLIPS = 30


def outcome(decisions: Iterable[Decision], norm: str = "") -> str:
    own = [each for each in decisions if norm in ("", each.norm)]
    if any(each.sanction.kind == "refer" for each in own):
        return "referred"
    verdicts = {each.verdict for each in own}
    return "accused" if "violated" in verdicts else "suspected" if "uncertain" in verdicts else "nothing"


def judged(pipeline: Pipeline, source: str, norm: str = "") -> str:
    """A line, or the path of a clip."""
    inputs: Iterable[Input] = [Line(0.0, source)]
    if pipeline.reads("frames"):
        inputs = open_recording(Path(source)).read(pipeline.wants_frame)
    return outcome(list(pipeline.run(inputs, source)), norm)


def mark(pipeline: Pipeline, labels: Mapping[str, str], folder: Path) -> list[Path]:
    """As staff would: every incident, and of a miss its nearest moment."""
    pipeline.trace = Trace(trace := folder / "trace.jsonl", words=True, pictures=True)
    for source in labels:
        judged(pipeline, source)
    pipeline.trace, history = None, History(Logs([trace]))
    marks = [
        {"source": each.source, "incident": each.id, "mark": "right" if labels[each.source] else "wrong"}
        for each in history.incidents
    ]
    for source in sorted({source for source, norm in labels.items() if norm} - {each["source"] for each in marks}):
        if own := [each for each in history.moments if each.source == source]:
            nearest = max(own, key=lambda each: each.nearness)
            where = {"source": source, "stamp": nearest.stamp, "kind": nearest.kind, "words": nearest.quote}
            marks.append(where | {"mark": "missed", "norm": labels[source]})
    (file := folder / "marks.json").write_text(json.dumps({"format": 1, "marks": marks}))
    return [file, trace]


def before_and_after(pipeline: Pipeline, choices: Choices, files: list[Path], tests: Mapping[str, list[str]]) -> None:
    report = learn(files, site := files[0].with_name("site.json"), None, "", choices.setting)
    click.echo(f"{report['used']} of {report['marks']} marks used; held out: {report['held_out']}")
    for when, each in (("before", choices), ("after", replace(choices, site=str(site)))):
        pipeline.rules = load_rules(each, pipeline.profile)
        for name, sources in tests.items():
            click.echo(f"{when:6} {name:18} {dict(Counter(judged(pipeline, source) for source in sources))}")


def lines_of(part: str, name: str) -> dict[str, list[str]]:
    """By their kind."""
    lines = defaultdict(list)
    for row in csv.DictReader(
        (DATA / part / f"{name}.tsv").read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE
    ):
        lines[row["kind"]].append(row["line"])
    return lines


def day(pipeline: Pipeline, name: str, setting: str, folder: Path) -> list[Path]:
    """One day is marked. The test is that day again, and another."""
    click.echo(name)
    choices, marked = replace(SPEECH, setting=setting), lines_of("marks", name)
    pipeline.rules = load_rules(choices, pipeline.profile)
    (folder := folder / name).mkdir()
    files = mark(pipeline, {line: NORMS.get(kind, kind) for kind, lines in marked.items() for line in lines}, folder)
    again = {f"{kind} (marked)": lines for kind, lines in marked.items()}
    before_and_after(pipeline, choices, files, again | lines_of("tests", name))
    return files


def new_norms(pipeline: Pipeline, folder: Path) -> None:
    """Each is also tried on the calm lines of the two days."""
    norms, found = yaml.safe_load((DATA / "norms.yaml").read_text())["norms"], defaultdict[str, Counter[str]](Counter)
    examples, tests = lines_of("marks", "norms"), lines_of("tests", "norms")
    calm = lines_of("tests", "library")["calm"] + lines_of("tests", "care_home")["calm"]
    for name, norm in norms.items():
        norm["examples"] = {side: examples[f"{name}:{side}"] for side in ("broken", "fine")}
        (setting := folder / "setting.yaml").write_text(yaml.safe_dump({"norms": {name: norm}}))
        pipeline.rules = load_rules(replace(SPEECH, setting=str(setting)), pipeline.profile)
        for side in ("broken", "fine", "calm"):
            own = Counter(judged(pipeline, line, name) for line in tests.get(f"{name}:{side}", calm))
            click.echo(f"{name:14} {side:6} {dict(own)}")
            found[side] += own
    for side, outcomes in found.items():
        click.echo(f"{'new norms':14} {side:6} {dict(outcomes)}")


def speed(files: list[Path], folder: Path) -> None:
    """The same day over and over, under other names."""
    marks, rows = json.loads(files[0].read_text())["marks"], list(map(json.loads, files[1].read_text().splitlines()))
    days, (file, trace) = range(1000 // len(marks) + 1), (folder / f"many.{each.name}" for each in files)
    many = [each | {"source": f"{day} {each['source']}"} for day in days for each in marks][:1000]
    file.write_text(json.dumps({"format": 1, "marks": many}))
    texts = (json.dumps(row).replace('"source": "', f'"source": "{day} ') for day in days for row in rows)
    trace.write_text("\n".join(texts))
    start = time.process_time()
    report = learn([file, trace], folder / "many.json", None, "", "")
    click.echo(f"{report['used']} marks: {time.process_time() - start:.1f} s of CPU")


@click.command(help=__doc__)
@click.option("--clips", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--speech/--no-speech", default=True)
def main(clips: Path | None, speech: bool) -> None:
    if speech:
        with TemporaryDirectory() as scratch, closing(open_pipeline(SPEECH, camera=False)) as pipeline:
            day(pipeline, "library", "library", Path(scratch))
            files = day(pipeline, "care_home", str(DATA / "care_home.yaml"), Path(scratch))
            new_norms(pipeline, Path(scratch))
            speed(files, Path(scratch))
    if clips:
        rows = list(csv.DictReader((clips / "labels.csv").read_text().splitlines()))
        random.Random(0).shuffle(rows)
        labels = [(str(clips / row["file"]), row["label"].removeprefix("calm")) for row in rows]
        rest = labels[MARKED_CLIPS:]
        tests = {"dangers": [file for file, norm in rest if norm], "calm": [file for file, norm in rest if not norm]}
        with TemporaryDirectory() as scratch, closing(open_pipeline(SIGHT)) as pipeline:
            before_and_after(pipeline, SIGHT, mark(pipeline, dict(labels[:MARKED_CLIPS]), Path(scratch)), tests)


if __name__ == "__main__":
    main()
