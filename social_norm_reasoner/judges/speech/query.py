"""Putting statements about one line to the entailment model, and finding the catalogue's that fits best."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...core.judge import Act
from ...core.observations import Line
from ...core.policy import is_referred, is_reported
from ...core.scene import Scene
from ...models.backend import Question
from ...rules.catalogue import RESTATED, Norm
from ...rules.rules import Rules
from ..scoring import CLEARLY, HOLDS, PERHAPS, SURELY, TracedBackend, cited
from . import language

SPEAKER = "The speaker"
PRAISES = "Someone praises another person."
RECENT_LINES = 3
HINT = 0.01
"""A line that gives a statement this score alone may bear it out together with other lines."""


@dataclass(frozen=True)
class LineQuery:
    model: TracedBackend
    rules: Rules
    earlier: tuple[Line, ...]
    line: Line
    skims: bool = False
    """Statements off the line's topic go unread, and the recent lines are read again only on a hint in this one."""

    @property
    def is_speech(self) -> bool:
        return self.line.kind == "speech"

    @property
    def is_narrated(self) -> bool:
        return any(line.kind == "scene" for line in (*self.earlier, self.line))

    @property
    def recent(self) -> tuple[Line, ...]:
        """An entailment model reads too much into more than the last few lines."""
        return (*self.earlier[-RECENT_LINES:], self.line)

    def may_skim(self, act: Act) -> bool:
        """In a danger the judge must keep up. With nobody named, a missed excuse or answer wrongs nobody."""
        return is_referred(act, self.rules) and not act.subject and not self.is_narrated

    def question(self, statement: str, skippable: bool = False, role: str = "") -> Question:
        return Question(statement, about=(self.line,), skippable=skippable, role=role)

    def ask(self, questions: Iterable[Question]) -> list[float]:
        """A question that is about no line is about the recent ones together."""
        scene, asked = Scene(lines=self.recent), list(questions)
        if not self.skims:
            return self.model.ask(scene, asked)
        hints = self.model.ask(scene, (replace(q, about=q.about or (self.line,), skippable=True) for q in asked))
        hinted = [q for q, hint in zip(asked, hints, strict=True) if not q.about and hint >= HINT]
        scores = dict(zip(hinted, self.model.ask(scene, hinted), strict=True))
        return [scores.get(question, hint) for question, hint in zip(asked, hints, strict=True)]

    def scores(self, *statements: str) -> list[float]:
        """On speech, a statement's "Someone" is the speaker."""
        return self.ask(self.question(about(s, SPEAKER) if self.is_speech else s) for s in statements)

    def together(self, lines: Iterable[Line], statements: Iterable[str], skippable: bool = False) -> list[float]:
        """Statements about several lines read as one passage."""
        return self.model.ask(Scene(lines=tuple(lines)), (Question(s, skippable=skippable) for s in statements))


def about(statement: str, person: str) -> str:
    """The statement, said of one person."""
    who = person if person == SPEAKER else cited(person)
    if statement.startswith("Someone "):
        return who + statement.removeprefix("Someone")
    return f"{who} is the one of whom this is true: {statement}"


BEARS_ON = 0.03
"""A note that scores under this for all of a norm's statements has no bearing on the norm."""


def shows_something(line: Line) -> bool:
    """Whether the line is about what happens here and now."""
    told = language.is_hearsay_or_question if line.kind == "speech" else language.is_only_told
    return not (told(line.text) or language.is_about_another_time(line.text))


def meets_conditions(query: LineQuery, act: Act) -> bool:
    """`unless` is about the line. So is `only_if`, where it starts with "Someone" and the line shows the act itself."""
    norm = act.norm
    is_reaction = bool(act.passage) and query.is_speech
    own = [text for text in norm.only_if if text.startswith("Someone ") and not is_reaction]
    statements = (*own, *norm.unless)
    scores = query.scores(*statements) if norm.spoken else query.ask(map(query.question, statements))
    wider = query.together(query.recent, (text for text in norm.only_if if text not in own))
    required = max((*scores[: len(own)], *wider), default=1.0)
    return required >= PERHAPS and max(scores[len(own) :], default=0.0) < min(max(HOLDS, required), CLEARLY)


def rests_on_note(query: LineQuery, act: Act) -> bool:
    """A model reads too much into a passage, so the note that ends it must itself touch on the norm."""
    return act.score >= SURELY and max(query.scores(*act.norm.broken, *act.norm.kept)) >= BEARS_ON


def bears_out_protest(query: LineQuery, act: Act) -> bool:
    """Any request sounds like a protest, so the lines before it must hint at the act, and together leave no doubt."""
    return act.score >= SURELY and query.together(act.passage[:-1], [act.statement])[0] >= PERHAPS


PASSAGE_LINES = 2
"""How many earlier lines are read together with one that is not clear alone."""


class Claim(NamedTuple):
    norm_id: str
    norm: Norm
    statement: str
    kept: bool


def claims_of(norms: Mapping[str, Norm]) -> list[Claim]:
    return [
        Claim(name, norm, text, kept)
        for name, norm in norms.items()
        for kept, texts in ((False, norm.broken), (True, norm.kept))
        for text in texts
        if not text.startswith(RESTATED)
    ]


def alone(query: LineQuery, claims: Sequence[Claim]) -> Act | None:
    """The backend may skip the one statement that fits, so a hint at a norm has all of them read."""
    scores = query.ask(query.question(claim.statement, skippable=True, role="act") for claim in claims)
    screen = query.rules.policy.thresholds.screen
    hinted = {claim.norm_id for claim, score in zip(claims, scores, strict=True) if score >= screen}
    return read_all(query, [claim for claim in claims if claim.norm_id in hinted])


def read_all(query: LineQuery, claims: Sequence[Claim]) -> Act | None:
    return _best(query, claims, query.ask(query.question(claim.statement, role="act") for claim in claims))


def in_passage(query: LineQuery, earlier: Sequence[Line], claims: Sequence[Claim]) -> Act | None:
    """Read the line after those before it, as in "An old man stands. Tom stays in his seat."."""
    earlier = [line for line in earlier[-PASSAGE_LINES:] if shows_something(line)]
    if not earlier:
        return None
    passage = (*earlier, query.line)
    claims = [claim for claim in claims if not claim.norm.spoken]
    scores = query.together(passage, [claim.statement for claim in claims], skippable=True)
    act = _best(query, claims, scores, passage)
    return act if act and act.score >= CLEARLY else None


def _best(
    query: LineQuery, claims: Sequence[Claim], scores: Sequence[float], passage: tuple[Line, ...] = ()
) -> Act | None:
    acts = [Act(*claim, score, line=query.line, passage=passage) for claim, score in zip(claims, scores, strict=True)]
    ranked = sorted((act for act in acts if is_reported(act, query.rules)), key=lambda act: -act.score)
    return next((act for act in ranked if act.kept or meets_conditions(query, act)), None)
