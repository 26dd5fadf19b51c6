"""`social-norms calibrate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click
import yaml

from ..assembly import Choices
from ..errors import InputError
from ._choices import with_choices

if TYPE_CHECKING:
    from ..bench.runs import Run, RunFolder


@click.command("calibrate")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The file to write.")
@click.option("--run", type=click.Path(file_okay=False, path_type=Path), help="Keep the raw scores in this folder.")
@click.option("--precision", default=0.95, type=click.FloatRange(0.5, 1), help="The share of accusations to be true.")
@click.option("--limit", type=click.IntRange(min=1), help="Take a seeded sample of this size from each PATH.")
@click.option("--weaken-referrals", is_flag=True, help="Let the fitted curves keep a danger from being referred.")
@with_choices
def command(
    paths: tuple[Path, ...],
    out: Path,
    run: Path | None,
    precision: float,
    limit: int | None,
    weaken_referrals: bool,
    choices: Choices,
) -> None:
    """Fit confidences and thresholds to labelled bags, data sets or kept runs, or to marks with their trace."""
    from tempfile import TemporaryDirectory

    from ..bench.fitting import fit
    from ..bench.marks import take_review
    from ..bench.runs import RunFolder
    from ..bench.site_calibration import calibrate_site

    if out.exists() and any(map(out.samefile, paths)):
        raise InputError(f"{out} is one of the inputs; choose another --out")
    review, others = take_review(paths)
    if review and (others or limit):
        raise InputError(
            "marks go without --limit and without other data; fit that first, and give it as --calibration"
        )
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder = RunFolder(run or Path(scratch))
        if review:
            calibration, summary = calibrate_site(review, choices, folder, precision, weaken_referrals)
        else:
            calibration, summary = fit(_raw_runs(others, limit, choices, folder), precision, weaken_referrals)
    out.write_text(yaml.safe_dump(calibration.model_dump(exclude_none=True), sort_keys=False), "utf-8")
    click.echo(json.dumps(summary, indent=1))


def _raw_runs(paths: list[Path], limit: int | None, choices: Choices, folder: "RunFolder") -> list["Run"]:
    from ..bench.finding import find_jobs
    from ..bench.offline import run_offline
    from ..bench.runs import RunFolder

    saved = {path: RunFolder(path).read() for path in paths if RunFolder(path).exists()}
    for path, each in saved.items():
        if not each.setup.get("raw"):
            raise InputError(f"{path} holds no raw scores; make such a run with `social-norms calibrate --run`")
    runs = list(saved.values())
    if jobs := find_jobs([path for path in paths if path not in saved], limit):
        run_offline(jobs, choices, folder, raw=True)
        runs.append(folder.read())
    return runs
