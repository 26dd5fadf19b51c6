"""Every word that the model judge puts to a model. benchmarks/wording.py compares other ways to ask."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.decisions import Reaction
from ...core.judge import Act, Kind
from ...models.backend import Question
from ...rules.catalogue import BLAMELESS, CALL_FOR_HELP, FALL, Catalogue, Norm, shipped_catalogue
from ..scoring import POSITIONS, cited

UNLISTED = Norm(
    rule="It is not in the catalogue.",
    broken=("Someone does something that is clearly rude, dishonest or antisocial.",),
    severity="minor",
)
MAX_QUOTED_DANGERS = 14
"""Every step pays for the dangers that its question quotes. A site's own also stand in the briefing."""
MARKS = "In the frames, a numbered box is drawn around each tracked person: the one with the number 7 is person 7."
NAME_THE_NORM = "In at most twelve words, state the social norm that was just broken. Name and quote nobody."


def briefing(catalogue: Catalogue) -> str:
    rules = [norm.rule for name, norm in catalogue.watched.items() if name not in BLAMELESS]
    further = [statement for statement in _danger_statements(catalogue) if statement not in _shipped_dangers()]
    kinds = (
        "danger: a real attack, a threat to hurt a person, a cry for help or a medical emergency, here and now"
        + ", or one of the further dangers" * bool(further),
        "offence: someone here insults a person, breaks a rule, admits to it or is told off for it",
        "courtesy: someone here makes a point of keeping a rule, or is thanked for it",
        "ordinary: anything else, such as small talk, a joke, a figure of speech or a story about the past",
    )
    lists = {"The rules of this place": rules, "Further dangers": further, "Each line is of one kind": kinds}
    return "".join(_listed(heading, rows) for heading, rows in lists.items() if rows)


# The first call: is anything going on?

BREACH = Question(
    "Someone breaks one of the rules, is told off for breaking one, or is clearly rude, dishonest or antisocial.",
    rough=True,
    role="screen",
    topic="breach screen",
)
COURTESY = Question(
    "Someone makes a point of keeping one of the rules, or is thanked for doing so.",
    rough=True,
    role="screen",
    topic="courtesy screen",
)


class Screens(NamedTuple):
    danger: Question
    breach: Question
    courtesy: Question


def _is_of_kind(kind: str, role: str, topic: str) -> Question:
    return Question(f'Is this line of the kind "{kind}"?', direct=True, role=role, topic=topic)


LINE_SCREENS = Screens(
    _is_of_kind("danger", "act", "danger screen"),
    _is_of_kind("offence", "screen", "breach screen"),
    _is_of_kind("courtesy", "screen", "courtesy screen"),
)


def screens(catalogue: Catalogue, kind: Kind) -> Screens:
    return LINE_SCREENS if kind == "lines" else Screens(any_danger(catalogue), BREACH, COURTESY)


def any_danger(catalogue: Catalogue) -> Question:
    """Whether it is meant in earnest is left to the second call."""
    statements = _danger_statements(catalogue)
    further = ["One of the further dangers occurs."] if statements[MAX_QUOTED_DANGERS:] else []
    return Question(_any_of(statements[:MAX_QUOTED_DANGERS] + further), rough=True, role="act", topic="danger screen")


def bears_on(act: Act) -> Question:
    text = "someone reacts to it, or it is repeated, excused, denied or made up for."
    return Question(text, rough=True, preamble=about_earlier(act), role="relevance")


# The second call: which norm?


def which_rule(norms: Iterable[Norm]) -> Question:
    """Asked about each rule in turn, a model says yes to most."""
    rules = tuple(norm.rule for norm in norms)
    return Question("Which rule does someone break, or get told off for?", rules, rough=True, role="act")


def breaks(norm: Norm, known: Sequence[Act]) -> Question:
    text = f"Someone breaks this rule or is told off for it: {norm.rule}"
    if norm.rule == UNLISTED.rule:
        text = f"{UNLISTED.broken[0]} None of the rules covers it."
    return Question(text, rough=True, preamble=_apart_from(known), role="act")


def keeps(norm: Norm, known: Sequence[Act]) -> Question:
    text = f"Someone makes a point of keeping this rule or is thanked for it: {norm.rule}"
    return Question(text, rough=True, preamble=_apart_from(known), role="act")


# About one act: does it happen, and who does it?


def in_earnest(statement: str) -> Question:
    return Question(
        f"Here and now, in earnest, and not as a joke, a game or a story: {statement}", role="act", topic="danger"
    )


def happens(statement: str) -> Question:
    text = f"This happens here or just has, and is not merely retold, supposed or asked about: {statement}"
    return Question(text, role="act", topic="breach")


def is_deliberate(statement: str) -> Question:
    text = f"One person does this here by a deliberate act, and not by standing by or staying as they were: {statement}"
    return Question(text, role="act", topic="courtesy")


def required(statements: Sequence[str]) -> Question:
    return Question(f"In this scene: {_any_of(statements)}", rough=True, role="condition")


def is_no_more_than(statements: Sequence[str]) -> Question:
    text = f"All that goes on is this, and nothing worse: {_any_of(statements)}"
    return Question(text, rough=True, role="exception")


def about_new(norm: Norm, kept: bool, known: Sequence[Act]) -> str:
    """The preamble of the statements about an act that is being looked into."""
    if norm.rule == UNLISTED.rule:
        return f"{_apart_from(known)}About the rude, dishonest or antisocial act: "
    return f'{_apart_from(known)}About the {"keeping" if kept else "breaking"} of the rule "{norm.rule}": '


def about_earlier(act: Act) -> str:
    """The preamble of the statements about an open incident."""
    return f"About {_earlier(act)}: "


def is_now_plain(act: Act) -> Question:
    return Question(
        "the frames now show plainly that it happened.", preamble=about_earlier(act), role="recheck", topic="breach"
    )


def by_speaker(preamble: str) -> Question:
    text = "the speaker is the one who does it, by these words or by their own account."
    return Question(text, preamble=preamble, role="speaker")


def harms_only_themselves(preamble: str) -> Question:
    text = "the only person whom they harm or threaten is their own self."
    return Question(text, rough=True, preamble=preamble, role="exception")


def by_name(preamble: str, name: str) -> Question:
    return Question(f"{cited(name)} is the one who does it.", preamble=preamble, role="actor", person=name)


def by_position(preamble: str, position: str) -> Question:
    text = f"the one who does it is in the {position} third of the last frame."
    return Question(text, preamble=preamble, role="position")


def is_name(words: str) -> Question:
    text = f"This is the name or the label of a person: {_quoted(words)}"
    return Question(text, rough=True, role="name", person=words)


# About any act: what follows it?

REACTIONS: dict[Reaction, str] = {
    "praise": "another person thanks or praises the one who does it.",
    "advice": "another person calmly or politely corrects the one who does it.",
    "scolding": "another person angrily scolds the one who does it.",
    "meta_sanction": "someone blames a bystander for not stepping in.",
}
APOLOGY = "the one who does it apologises."
DENIAL = "someone says that it did not happen, or was not so."
GOES_ON = "the same person is still doing it, or does it again."


def response(preamble: str, ending: str) -> Question:
    """These only ever make the robot stand down, so a rough answer will do."""
    return Question(ending, rough=True, preamble=preamble, role="response")


def repair(norm: Norm) -> str:
    return f"the one who does it puts it right: {_any_of(norm.repaired)}"


def excuses(norm: Norm, catalogue: Catalogue) -> dict[str, str]:
    grounds = catalogue.excuses_for(norm)
    if "permission" in grounds or norm.permitted:
        assent = () if norm.severity == "danger" else ("Another person allows it.",)
        grounds["permission"] = (*assent, *grounds.get("permission", ()), *norm.permitted)
    return {name: f"the one who does it has this excuse: {_any_of(texts)}" for name, texts in grounds.items() if texts}


def _danger_statements(catalogue: Catalogue) -> list[str]:
    """The shipped ones first. That of a fall is left out, since somebody who has collapsed is among the others."""
    shipped = _shipped_dangers()
    statements = dict.fromkeys(statement for norm in catalogue.dangers.values() for statement in norm.broken)
    if CALL_FOR_HELP in catalogue.dangers:
        statements.pop(shipped_catalogue().norms[FALL].broken[0], None)
    return sorted(statements, key=lambda statement: statement not in shipped)


def _shipped_dangers() -> set[str]:
    return {statement for norm in shipped_catalogue().dangers.values() for statement in norm.broken}


def _listed(heading: str, rows: Iterable[str]) -> str:
    return f"{heading}:\n" + "".join(f"- {row}\n" for row in rows)


def _any_of(statements: Iterable[str]) -> str:
    return " Or: ".join(statements)


def _apart_from(known: Sequence[Act]) -> str:
    return f"Leave aside {' and '.join(map(_earlier, known))}. " if known else ""


def _earlier(act: Act) -> str:
    if act.line:
        return f'the earlier act "{act.statement}" (from the line {_quoted(str(act.line))})'
    doer = f"the person then at the {act.subject}" if act.subject in POSITIONS else cited(act.subject or "")
    source = "measured from people's positions" if act.event else "in the frames"
    return f'the earlier act "{act.statement}" ({source}{f", by {doer}" if act.subject else ""})'


def _quoted(words: str) -> str:
    return cited(json.dumps(words, ensure_ascii=False))
