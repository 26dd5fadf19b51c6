"""Who did it: a name from the lines, a position in the frames, or nobody known."""

from dataclasses import replace

from ...backends.backend import Question
from ...core.findings import CLEARLY, HOLDS, POSITIONS, STRONGLY, SURELY, Act
from ...core.observations import Line, same_person
from . import language
from .inquiry import PRAISES, SPEAKER, Inquiry, about, clear_winner

MAX_CANDIDATES = 3
PLAUSIBLE = 0.07
"""The score that is enough for the grammatical subject of a plain note. Anybody else must win clearly."""


def in_view(inquiry: Inquiry, act: Act) -> Act | None:
    """An act that was seen, with its subject. None where a note's people do not do it, and it only sets the scene."""
    line = inquiry.line
    if line is None:
        options = tuple(f"The one at the {place}" for place in POSITIONS)
        question = Question(f"{act.statement} Who does this in the frames?", options)
        chances = inquiry.backend.choose(inquiry.scene, [question])[0].probabilities
        return replace(act, subject=clear_winner(dict(zip(POSITIONS, chances, strict=True))))
    names = language.names_in(line.text, people(inquiry.earlier))[:MAX_CANDIDATES]
    figures = [f for f in language.figures_in(line.text) if not any(same_person(f, name) for name in names)]
    if language.opens_with_pronoun(line.text) or not (names or figures) and language.has_pronoun(line.text):
        passage = (*inquiry.earlier[-MAX_CANDIDATES:], line)
        names = people(list(passage))[-MAX_CANDIDATES:]
        statements = act.norm.kept if act.kept else act.norm.broken
        name = clear_winner({n: max(inquiry.together(passage, [about(s, n) for s in statements])) for n in names})
        return replace(act, subject=name, figure=None if name else "someone")
    if line.kind == "caption":
        names += [place for place in POSITIONS if language.mentions(line.text, place)]
    candidates = {name: name for name in names} | {f: language.the(f) for f in figures[-MAX_CANDIDATES:]}
    if actor := _actor(inquiry, line, act, candidates):
        return replace(act, subject=actor) if actor in names else replace(act, figure=actor)
    unattributable = not candidates or language.is_passive(line.text)
    evident = not act.kept and not act.passage and act.score >= SURELY and unattributable
    return act if evident or act.norm.severity == "danger" else None


def _actor(inquiry: Inquiry, line: Line, act: Act, candidates: dict[str, str]) -> str | None:
    statements = [about(act.statement, person) for person in candidates.values()]
    scores = inquiry.together(act.passage, statements) if act.passage else inquiry.scores(*statements)
    chances = {
        person: score
        for (person, told), score in zip(candidates.items(), scores, strict=True)
        if person == told or score >= CLEARLY  # "The bus" opens a note just as "The boy" does.
    }
    openers = [person for person in chances if language.opens_with(line.text, person)]
    opener = max(openers, key=chances.__getitem__, default=None)
    enough = PLAUSIBLE if act.score >= STRONGLY and not act.passage else HOLDS
    if opener and not language.is_passive(line.text) and chances[opener] >= max(enough, max(scores) - 0.3):
        return opener
    return None if act.passage else clear_winner(chances)


def is_speakers_own(inquiry: Inquiry, line: Line, act: Act) -> bool:
    """Whether the speaker tells of their own act, and neither quotes nor thanks somebody else."""
    first_person = language.is_first_person if act.kept else language.is_own_account
    if not first_person(line.text) or language.is_quotation(line.text):
        return False
    if not act.kept:
        return inquiry.scores(act.statement)[0] >= CLEARLY
    praises, *keeps = inquiry.scores(PRAISES, *act.norm.kept)
    return praises < CLEARLY <= max(keeps)


def addressee(inquiry: Inquiry, act: Act) -> str | None:
    """To whom a reaction is spoken: the one person whom it names, or else whoever spoke or acted just before."""
    line = inquiry.line
    if line is None:
        return None
    others = [name for name in people(inquiry.earlier) if not same_person(name, line.speaker)]
    named = [name for name in others if language.mentions(line.text, name)]
    if named:
        return named[0] if len(named) == 1 else None
    last = people(inquiry.earlier[-1:])
    if not (len(last) == 1 and others == last):
        return None
    # With unnamed people about, the only one who has a name may well be a bystander.
    unnamed = any(earlier.kind == "scene" and language.figures_in(earlier.text) for earlier in inquiry.earlier)
    passage = (*inquiry.earlier[-MAX_CANDIDATES:], line)
    return None if unnamed and inquiry.together(passage, [about(act.statement, last[0])])[0] < CLEARLY else last[0]


def of_actor(statement: str, line: Line | None, act: Act) -> str:
    """The statement, said of whoever did the act, in words that fit the line."""
    if line and line.kind == "speech" and not (act.subject and line.speaker and not is_by_actor(line, act)):
        return about(statement, SPEAKER)
    person = act.subject or (language.the(act.figure) if act.figure else None)
    return about(statement, person) if person else statement


def is_by_actor(line: Line, act: Act) -> bool:
    if line.kind == "speech":
        return same_person(line.speaker, act.subject or act.figure)
    return language.opens_with(line.text, act.subject or act.figure)


def involves(line: Line, act: Act) -> bool:
    if not act.subject or line == act.line or is_by_actor(line, act) or language.mentions(line.text, act.subject):
        return True
    return not line.speaker if line.kind == "speech" else language.opens_with_pronoun(line.text)


def people(lines: list[Line]) -> list[str]:
    names: list[str] = [line.speaker for line in lines if line.speaker]
    for line in lines:
        if line.kind == "scene":
            names += language.names_in(line.text, names)
    return list(dict.fromkeys(names))
