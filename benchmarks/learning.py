"""What `learn` and a norm's examples achieve, on input that they were not given.

    OMP_NUM_THREADS=1 python benchmarks/learning.py [--clips FOLDER]

FOLDER holds clips of one place, and a labels.csv as for `bench`. Thirty are marked, and the rest are the test.
"""

import csv
import json
import random
import time
from collections import Counter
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

DATA = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
SPEECH, SIGHT = Choices(profile="cpu", judges="speech"), Choices(profile="cpu", judges="sight")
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
    report = learn(files, site := files[0].with_name("site.json"), None, "", "")
    click.echo(f"{report['used']} of {report['marks']} marks used; held out: {report['held_out']}")
    for when, each in (("before", choices), ("after", replace(choices, site=str(site)))):
        pipeline.rules = load_rules(each, pipeline.profile)
        for name, sources in tests.items():
            click.echo(f"{when:6} {name:9} {dict(Counter(judged(pipeline, source) for source in sources))}")


def half(name: str, which: int) -> list[str]:
    if name == "asked for":
        requests, titles = half("requests", which), half("titles", which)
        return [requests[(n + 2 * k) % len(requests)].format(each) for k in range(3) for n, each in enumerate(titles)]
    return list(DATA[name][which * len(DATA[name]) // 2 :][: len(DATA[name]) // 2])


def titles(pipeline: Pipeline, folder: Path) -> list[Path]:
    norms = {"asked for": "", "insults": "verbal_abuse", "dangers": "call_for_help"}
    files = mark(pipeline, {line: norm for name, norm in norms.items() for line in half(name, 0)}, folder)
    before_and_after(pipeline, SPEECH, files, {name: half(name, 1) for name in norms})
    return files


def new_norms(pipeline: Pipeline, folder: Path) -> None:
    (setting := folder / "setting.yaml").write_text(yaml.safe_dump({"norms": DATA["norms"]}))
    pipeline.rules = load_rules(replace(SPEECH, setting=str(setting)), pipeline.profile)
    for side in ("broken", "fine"):
        found = Counter(judged(pipeline, line, name) for name, tests in DATA["tests"].items() for line in tests[side])
        click.echo(f"new norms, {side:6} {dict(found)}")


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
            files = titles(pipeline, Path(scratch))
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
