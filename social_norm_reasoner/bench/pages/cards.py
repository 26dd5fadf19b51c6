"""A story as a page shows it: the answers beside the truth, why they differ, and the reasons from the trace."""

from collections.abc import Sequence

from ...report import wording
from ...report.moments import Moment
from ...report.telling import Teller, Told
from .. import answers
from ..answers import Answers
from ..runs import Trial
from .terms import ASKED

MOST_STORIES = 1000
"""Of each suite, a page shows this many, wrong ones first."""
MOST_MOMENTS = 40
"""Of a longer input, a story shows what bore on its incidents."""


def card(suite: str, expected: Answers, given: Answers, trial: Trial | None, teller: Teller) -> Told:
    rows = [
        {"question": teller.sentence(ASKED.get(key, key)), "expected": truth, "given": given[key]}
        | {"isRight": answers.agree(key, truth, given[key])}
        for key, truth in expected.items()
    ]
    told = {"answers": rows, "why": "" if all(row["isRight"] for row in rows) else _why_wrong(expected, given, trial)}
    if not trial:
        return told | {
            "events": [],
            "pictures": [],
            "note": "Only the answers of this run were given, without its folder.",
        }
    moments, note = _shown(trial.moments), ""
    if len(moments) < len(trial.moments):
        note = f"Of the {len(trial.moments):,} lines and pictures, {len(moments):,} are shown."
    events = teller.story(moments, trial.decisions)
    if not moments and (trial.lines or trial.frames):
        note = "This run holds no trace of this story, so its lines have no scores."
        events = [*map(teller.quote, trial.lines[:MOST_MOMENTS]), *(e for e in events if e["kind"] == "decision")]
    if not suite.startswith("site_"):  # Only a site's own times of day mean anything to a reader.
        start = min((event["stamp"] for event in events if "stamp" in event), default=0.0)
        events = [event | {"stamp": event["stamp"] - start} if "stamp" in event else event for event in events]
    return told | {"events": events, "pictures": teller.pictures(trial.frames), "note": note}


def _shown(moments: Sequence[Moment]) -> Sequence[Moment]:
    if len(moments) <= MOST_MOMENTS:
        return moments
    busy = {place - back for place, each in enumerate(moments) if each.incidents for back in (0, 1)}
    return [moment for place, moment in enumerate(moments) if place in busy][: 5 * MOST_MOMENTS]


def _why_wrong(expected: Answers, given: Answers, trial: Trial | None) -> str:
    slips = [
        f"{ASKED.get(key, key)} The robot's answer is “{given[key]}”, and the right one “{truth}”."
        for key, truth in expected.items()
        if not answers.agree(key, truth, given[key])
    ]
    if not trial:
        return slips[0]
    if final := answers.principal(trial.decisions):
        verdict = f"{wording.norm_name(final.norm)}, {wording.VERDICTS[final.verdict].lower()}"
        return f"{slips[0]} Its firmest decision: {verdict}. {final.explanation}"
    nearest = max(trial.moments, key=lambda moment: moment.nearness, default=None)
    return " ".join([slips[0], "It made no decision.", *(nearest.reasons[:1] if nearest else ())])
