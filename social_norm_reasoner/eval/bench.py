"""What `bench` and `calibrate` do with their paths."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from ..assembly import Choices
from ..errors import InputError
from ..rules.files import load
from ..rules.rules import Calibration
from . import people, plans, questions
from .calibration import calibrate_site
from .finding import find_jobs, has_labels, swapped_twins
from .fitting import fit
from .measures import Figures, grouped, sample
from .offline import run_offline
from .raters import Ratings
from .report import write_run_page
from .results import headlines, results_of, score_cases
from .runs import Run, RunFolder
from .site import jobs_for, recorded_trials, take_review

log = logging.getLogger(__name__)

_SUITES = {"questions": questions, "plans": plans, "people": people}
"""Those that are not stories."""


def bench(
    paths: Sequence[Path], out: Path, limit: int | None, bias: bool, live: bool, raters: Path | None, choices: Choices
) -> Figures:
    if any(RunFolder(path).exists() for path in paths):
        if len(paths) > 1 or limit or bias or live:
            raise InputError("a saved run is scored by itself, and without --limit, --bias or --live")
        if RunFolder(out).exists() and not out.samefile(paths[0]):
            raise InputError(f"{out} holds another run; choose another --out")
        run = RunFolder(paths[0]).read()
        return _score(run, Ratings(raters, [case for case, _ in run.trials]) if raters else None, out)
    kinds = grouped(paths, _kind)
    if "stories" not in kinds and (bias or live or raters):
        raise InputError("--bias, --live and --raters are for stories, not for questions, plans or tracked people")
    summary = _judge(kinds["stories"], out, limit, bias, live, raters, choices) if "stories" in kinds else {}
    for name in filter(kinds.get, _SUITES):
        if len(kinds) == 1:
            return _SUITES[name].run(kinds[name], choices, out, limit)
        summary[name] = _SUITES[name].run(kinds[name], choices, out / name, limit)
    return summary


def _kind(path: Path) -> str:
    suites = {} if has_labels(path) else _SUITES
    return next((name for name, suite in suites.items() if suite.recognises(path)), "stories")


def _judge(
    paths: list[Path], out: Path, limit: int | None, bias: bool, live: bool, raters: Path | None, choices: Choices
) -> Figures:
    review, paths = take_review(paths)
    if review and live:
        raise InputError("marks are judged without --live")
    jobs, folder = find_jobs(paths, limit, choices.catalogue()), RunFolder(out)
    if review:
        jobs += sample(jobs_for(review.marks, review), limit)
    ratings = Ratings(raters, [job.case for job in jobs]) if raters else None
    if bias:
        jobs += list(swapped_twins(jobs))
    if live:
        try:
            from .live import run_live
        except ImportError as error:
            raise InputError(f"--live needs ROS 2; source its setup file, or run `make setup` ({error})") from error
        if choices != Choices():
            log.warning("With --live the node's own parameters hold, and flags such as --profile have no effect.")
        run_live(jobs, folder)
    else:
        run_offline(jobs, choices, folder, recorded=recorded_trials(review) if review else ())
    return _score(folder.read(), ratings, out)


def _score(run: Run, ratings: Ratings | None, out: Path) -> Figures:
    """Write `results.json` and `report.html`, and return the headlines."""
    scored = score_cases(run, ratings)
    results = results_of(run, scored, ratings)
    out.mkdir(parents=True, exist_ok=True)
    (out / "results.json").write_text(json.dumps(results, indent=1, allow_nan=False), "utf-8")
    write_run_page(results, scored, out / "report.html")
    return headlines(results)


def calibrate(
    paths: Sequence[Path],
    out: Path,
    run: Path | None,
    precision: float,
    limit: int | None,
    weaken_referrals: bool,
    choices: Choices,
) -> Figures:
    if out.is_file() and out.stat().st_size:
        try:
            load(Calibration, out)
        except InputError as error:
            raise InputError(f"{out} exists and is no calibration; choose another --out") from error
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
    return summary


def _raw_runs(paths: list[Path], limit: int | None, choices: Choices, folder: RunFolder) -> list[Run]:
    saved = {path: RunFolder(path).read() for path in paths if RunFolder(path).exists()}
    for path, each in saved.items():
        if not each.setup.get("raw"):
            raise InputError(f"{path} holds no raw scores; make such a run with `social-norms calibrate --run`")
    runs = list(saved.values())
    if jobs := find_jobs([path for path in paths if path not in saved], limit, choices.catalogue()):
        run_offline(jobs, choices, folder, raw=True)
        runs.append(folder.read())
    return runs
