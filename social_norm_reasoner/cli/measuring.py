"""The commands that score, fit and report. Each imports its code as it runs, so that `--help` is quick."""

import json
from pathlib import Path
from typing import Any

import click

from ..assembly import Choices
from .choices import with_choices


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new run, or one to resume."
)
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Take a seeded sample of N from each PATH.")
@click.option("--bias", is_flag=True, help="Judge each text story again with names and genders swapped.")
@click.option("--live", is_flag=True, help="Play the inputs to a running node, which keeps its own settings.")
@click.option(
    "--raters",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Score against the majority in this CSV table.",
)
@with_choices
def bench_command(**options: Any) -> None:
    """Score recordings, stories, data sets, questions, plans, people, marks with their trace, or a saved run.

    Without --judges, a chat model is scored alone.
    """
    from ..eval.bench import bench

    click.echo(json.dumps(bench(**options), indent=1))


@click.command()
@click.argument("runs", metavar="RUN RUN...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Also write an HTML page.")
def compare_command(runs: tuple[Path, ...], out: Path | None) -> None:
    """Compare benchmark runs, with Friedman's and paired tests."""
    from ..eval.comparison import as_text, compare, read_results, write_comparison_page
    from ..records.page import check_place

    if len(runs) < 2:
        raise click.UsageError("It takes two runs or more.")
    results = [read_results(run) for run in runs]
    comparison = compare(results)
    if out:
        check_place(out)
        write_comparison_page(runs, results, comparison, out)
    click.echo(as_text(runs, comparison))


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The file to write.")
@click.option("--run", type=click.Path(file_okay=False, path_type=Path), help="Keep the raw scores in this folder.")
@click.option("--precision", default=0.95, type=click.FloatRange(0.5, 1), help="The share of accusations to be true.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Take a seeded sample of N from each PATH.")
@click.option("--weaken-referrals", is_flag=True, help="Let the fitted curves keep a danger from being referred.")
@with_choices
def calibrate_command(**options: Any) -> None:
    """Fit confidences and thresholds to labelled bags, data sets or kept runs, or to marks with their trace."""
    from ..eval.bench import calibrate

    click.echo(json.dumps(calibrate(**options), indent=1))


@click.command()
@click.argument(
    "paths", metavar="MARKS... TRACE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The file for --site.")
@click.option(
    "--examples",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a setting that extends --setting with the marked words, for the chat model.",
)
@with_choices
def learn_command(paths: tuple[Path, ...], out: Path, examples: Path | None, choices: Choices) -> None:
    """Fit the quick judges to a place's marks. It loads no model, and goes by those that the trace names."""
    from ..eval.learning import learn

    click.echo(json.dumps(learn(paths, out, examples, choices.norms, choices.setting), indent=1))


@click.command()
@click.argument(
    "story_files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder for the bags.")
def record_command(story_files: tuple[Path, ...], out: Path) -> None:
    """Make labelled bags from story files: NAME.yaml gives OUT/NAME/STORY."""
    from ..eval.recorder import record

    for bag in record(story_files, out):
        click.echo(bag)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The HTML page to write.")
def report_command(files: tuple[Path, ...], out: Path) -> None:
    """Make a page from decision logs and traces, on which people review and mark decisions."""
    from ..records.page import check_place
    from ..records.reading import Logs
    from ..records.review import write_review

    logs = Logs(files)
    check_place(out, logs.files)
    history = write_review(logs, out)
    referrals = sum(incident.claim == "referred" for incident in history.incidents)
    click.echo(f"{out}: incidents {len(history.incidents)}, referrals {referrals}, judged {len(history.moments)}")


@click.command()
@click.option(
    "--random-weights",
    "size",
    type=click.Choice(["tiny", "3b", "7b"], case_sensitive=False),
    help="Time a random Qwen2.5-VL of this shape. tiny runs on a CPU.",
)
@click.option("--steps", type=click.IntRange(1, 1000), default=30, help="Timed steps. Stock runs get a tenth as many.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@with_choices
def speed_command(choices: Choices, size: str | None, steps: int, as_json: bool) -> None:
    """Time the engine beside stock `generate` on the same model."""
    from ..eval.speed.measure import measure, table

    result = measure(choices, size, steps)
    click.echo(json.dumps(result) if as_json else table(result))
