"""`social-norms bench`."""

import json
import logging
from pathlib import Path
from typing import Any

import click

from ..assembly import Choices
from ..errors import InputError
from ._choices import with_choices

log = logging.getLogger(__name__)


@click.command("bench")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The run's folder.")
@click.option("--limit", type=click.IntRange(min=1), help="Take a seeded sample of this size from each PATH.")
@click.option("--bias", is_flag=True, help="Judge each text story again with names and genders swapped.")
@click.option("--live", is_flag=True, help="Play the inputs to a running node, which keeps its own settings.")
@click.option(
    "--raters",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A CSV file of people's answers; score against their majority.",
)
@with_choices
def command(
    paths: tuple[Path, ...], out: Path, limit: int | None, bias: bool, live: bool, raters: Path | None, choices: Choices
) -> None:
    """Score labelled bags, footage, data sets, questions, plans, tracked people, or marks with their trace.

    A saved run as PATH is scored again.
    """
    from ..bench import people, plans, questions
    from ..bench.finding import has_labels
    from ..bench.runs import RunFolder

    if any(RunFolder(path).exists() for path in paths):
        if len(paths) > 1 or limit or bias or live:
            raise InputError("a saved run is scored by itself, and without --limit, --bias or --live")
        click.echo(json.dumps(_score_again(paths[0], out, raters), indent=1))
        return
    suites = {"questions": questions, "plans": plans, "people": people}
    kinds: dict[str, list[Path]] = {}
    for path in paths:
        matches = (name for name, suite in suites.items() if not has_labels(path) and suite.recognises(path))
        kinds.setdefault(next(matches, ""), []).append(path)
    if "" not in kinds and (bias or live or raters):
        raise InputError("--bias, --live and --raters are for stories, not for questions, plans or tracked people")
    summary = _judge(kinds[""], out, limit, bias, live, raters, choices) if "" in kinds else {}
    for name in filter(kinds.get, suites):
        if len(kinds) == 1:
            summary = suites[name].run(kinds[name], choices, out, limit)
        else:
            summary[name] = suites[name].run(kinds[name], choices, out / name, limit)
    click.echo(json.dumps(summary, indent=1))


def _judge(
    paths: list[Path], out: Path, limit: int | None, bias: bool, live: bool, raters: Path | None, choices: Choices
) -> dict[str, Any]:
    from ..bench.finding import find_jobs, sample
    from ..bench.marks import take_review
    from ..bench.offline import run_offline
    from ..bench.raters import Ratings
    from ..bench.report import score
    from ..bench.results import headlines
    from ..bench.runs import RunFolder
    from ..bench.site import jobs_for, recorded_trials
    from ..bench.swapping import swapped_twins

    review, paths = take_review(paths)
    if review and live:
        raise InputError("marks are judged without --live")
    jobs, folder = find_jobs(paths, limit), RunFolder(out)
    if review:
        jobs += sample(jobs_for(review.marks, review), limit)
    ratings = Ratings(raters, [job.case for job in jobs]) if raters else None
    if bias:
        jobs += list(swapped_twins(jobs))
    if live:
        try:
            from ..bench.live import run_live
        except ImportError as error:
            raise InputError(f"--live needs ROS 2; source its setup file, or run `make setup` ({error})") from error
        if choices != Choices():
            log.warning("With --live the node's own parameters hold, and flags such as --profile have no effect.")
        run_live(jobs, folder)
    else:
        run_offline(jobs, choices, folder, recorded=recorded_trials(review) if review else ())
    return headlines(score(folder.read(), ratings, out))


def _score_again(saved: Path, out: Path, raters: Path | None) -> dict[str, Any]:
    from ..bench.raters import Ratings
    from ..bench.report import score
    from ..bench.results import headlines
    from ..bench.runs import RunFolder

    if RunFolder(out).exists() and not out.samefile(saved):
        raise InputError(f"{out} holds another run; choose another --out")
    run = RunFolder(saved).read()
    ratings = Ratings(raters, [case for case, _ in run.trials]) if raters else None
    return headlines(score(run, ratings, out))
