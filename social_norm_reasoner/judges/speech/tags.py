"""Dangers in what a captioner writes for a sound, such as `[Screaming]`. They call a human, and accuse nobody."""

from dataclasses import replace

from ...core.judge import Act
from ...rules.catalogue import CALL_FOR_HELP
from ..scoring import HOLDS
from .query import LineQuery

ALARMING = (
    "Someone screams.",
    "Someone is hurt or in danger.",
    "There is a fight or a struggle.",
    "Glass breaks.",
    "A fire or smoke alarm sounds.",
    "There is gunfire.",
    "There is an explosion.",
)
IN_FUN = "Someone is having fun."


def danger_in_tag(query: LineQuery) -> Act | None:
    norm = query.rules.catalogue.dangers.get(CALL_FOR_HELP)
    words = replace(query, line=replace(query.line, text=query.line.text.strip("[]")))
    scores = words.ask(words.question(statement, role="act") for statement in ALARMING)
    score, statement = max(zip(scores, ALARMING, strict=True))
    if not norm or score < HOLDS or words.ask([words.question(IN_FUN)])[0] >= HOLDS:
        return None
    return Act(CALL_FOR_HELP, norm, statement, False, score, basis="alleged", line=query.line)
