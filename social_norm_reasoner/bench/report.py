"""Scoring a run into `results.json` and `report.html`."""

import json
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from . import answers, charts
from .marking import mark
from .measures import Figures
from .raters import Ratings
from .results import results_of
from .runs import Run

_DATA_SET_ROWS = 50
"""A data set is shown by its first wrong rows; a story always is."""


def score(run: Run, ratings: Ratings | None, out: Path) -> Figures:
    marked = mark(run, ratings)
    results = results_of(run, marked, ratings)
    pictures = {}
    for suite in ("text", "image"):
        if stories := [each for each in marked if each.case.suite == suite]:
            for chart, title in ((charts.box_plot, "scores by variant"), (charts.heat_map, "% right, by question")):
                caption = f"{suite.capitalize()} stories: {title}"
                pictures[caption] = chart(stories, caption)
    if results["calibration"]:
        pictures["Reliability diagram"] = charts.reliability_diagram(results["calibration"])
    rows = [each for each in marked if "files" in results["suites"][each.case.suite]]
    stories = [each for each in marked if "files" not in results["suites"][each.case.suite]]
    shown = stories + [each for each in rows if each.score < 1][:_DATA_SET_ROWS]
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    page = environment.get_template("report.jinja").render(
        results,
        pictures=pictures,
        shown=sorted(shown, key=lambda each: (each.score, not each.false_accusations)),
        questions=answers.QUESTIONS | {"accused": "Was somebody accused?", "referred": "Was a human called?"},
    )
    out.mkdir(parents=True, exist_ok=True)
    (out / "results.json").write_text(json.dumps(results, indent=1, allow_nan=False), "utf-8")
    (out / "report.html").write_text(page, "utf-8")
    return results
