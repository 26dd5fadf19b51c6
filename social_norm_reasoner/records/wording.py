"""The plain words for scores, findings and decisions, which the terminal and the pages share."""

import re
from datetime import datetime, timedelta

from ..core.decisions import Decision
from ..rules.catalogue import BLAMELESS, OTHER, OUT_OF_BOUNDS
from ..rules.rules import Thresholds
from ..rules.zones import is_dated
from .reading import Finding, Question, Response

VERDICTS = {"violated": "Broken", "uncertain": "Uncertain", "excused": "Excused", "adhered": "Kept"}
PROPOSALS = {
    "none": "Do nothing",
    "praise": "Say thanks",
    "remind": "Give a reminder",
    "request": "Make a request",
    "rebuke": "Give a rebuke",
    "disengage": "Stop serving the person",
    "refer": "Call a person",
}
REFUSED = "The model refused this input, so it was not judged. It may show a danger."
NOTHING_ASKED = "Nothing in it came near a norm."

_REACTIONS = {
    "praise": "somebody gives praise",
    "advice": "somebody objects politely",
    "scolding": "somebody scolds",
    "meta_sanction": "somebody blames a bystander",
}
_BASES = {
    "witnessed": "It is known from a protest or a cry.",
    "alleged": "It is known only from somebody's word.",
    "glimpsed": "Only a weak vision model saw it.",  # Traces of earlier releases have this one.
}


def clock(stamp: float) -> str:
    if is_dated(stamp):
        return datetime.fromtimestamp(stamp).strftime("%Y-%m-%d %H:%M:%S")
    return str(timedelta(seconds=int(stamp))) if 0 <= stamp < 1e9 else f"{stamp:g} s"


def percent(chance: float) -> str:
    """Rounded down, so that a score under a threshold never reads as equal to it."""
    return f"{int(round(chance * 100, 6))}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else re.sub('y$', 'ie', noun) + 's'}"


def norm_name(norm: str) -> str:
    return "Outside the catalogue" if norm == OTHER else norm.replace("_", " ").capitalize()


def judge_name(judge: str) -> str:
    return f"The {judge} judge"


def found(act: Finding, thresholds: Thresholds, *, is_danger: bool, is_measured: bool) -> str:
    """What the judge found, and its score beside the thresholds."""
    what = f"{norm_name(act.norm)}{' (kept)' if act.kept else ''}: {act.statement}"
    if act.norm == OUT_OF_BOUNDS and is_measured:
        return f"{what} It was measured from people's positions."
    who = f"It is put down to {act.subject}." if act.subject else ""
    basis = "It was measured from people's positions." if is_measured else _BASES.get(act.basis, "")
    raw, calibrated = percent(act.score), percent(act.confidence)
    score = f"The score is {raw}." if raw == calibrated else f"The score is {raw}, or {calibrated} once calibrated."
    needs = f"A decision needs {percent(act.reported_from)}"
    needs += "." if act.kept else f", and the verdict “broken” {percent(act.certain_from)}."
    needs = "" if act.norm in BLAMELESS else needs
    referral = f"A person is called from {percent(thresholds.refer)}." if is_danger else ""
    needs = needs if act.holds else "The norm does not hold there, or at that hour."
    return " ".join(filter(None, (what, who, basis, score, needs, referral)))


def nearest_miss(question: Question, thresholds: Thresholds) -> str:
    what = f"The nearest miss is “{question['text']}” at {percent(question['yes'])}."
    if question["yes"] < min(0.01, thresholds.screen):
        what = "No statement that could open an incident reached 1%."
    if question["yes"] < thresholds.screen:
        return f"{what} A closer look needs {percent(thresholds.screen)}."
    return (
        f"{what} That is enough for a closer look ({percent(thresholds.screen)}), "
        f"but no act then reached {percent(thresholds.uncertain)} and met its norm's conditions."
    )


def answered(response: Response) -> str:
    """What a line adds to an incident, as the rest of a sentence."""
    parts = [_REACTIONS[reaction] for reaction in response.reactions]
    parts += [f"there is an excuse ({response.excuse.replace('_', ' ')})"] if response.excuse else []
    facts = {
        "there is an apology": response.apology,
        "it is denied": response.denial,
        "it is put right": response.repair,
        "the person can no longer be told from the others": response.lost,
    }
    return ", ".join(parts + [words for words, holds in facts.items() if holds]) or "it shows who did it"


def reacted(decision: Decision) -> str:
    return f"{answered(Response(reactions=decision.reactions)).capitalize()}." if decision.reactions else ""


def is_alarm(decision: Decision) -> bool:
    """A referral that holds nothing against anybody. Its verdict, `uncertain`, would read as doubt of the danger."""
    return decision.sanction.kind == "refer" and decision.severity == "danger" and decision.verdict == "uncertain"


def who(decision: Decision) -> str:
    """The one who spoke may be the one in need."""
    if decision.subject and decision.subject == decision.speaker:
        return f"It is put down to {decision.subject}, who spoke."
    subject = f"It is put down to {decision.subject}." if decision.subject else ""
    return f"{subject} {f'{decision.speaker} spoke.' if decision.speaker else ''}".strip()


def where(decision: Decision) -> str:
    return f"Zone: {decision.zone}." if decision.zone else ""


def proposal(decision: Decision) -> str:
    sanction = decision.sanction
    return (
        f"{PROPOSALS[sanction.kind]}: “{sanction.utterance}”" if sanction.utterance else f"{PROPOSALS[sanction.kind]}."
    )
