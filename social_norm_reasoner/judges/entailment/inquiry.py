"""Putting statements about one line, or about the frames, to the backend."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...backends.backend import Backend, Question
from ...core.findings import HOLDS, POSITIONS
from ...core.observations import Line
from ...core.window import Scene

SPEAKER = "The speaker"
PRAISES = "Someone praises another person."
RECENT_LINES = 3


@dataclass(frozen=True)
class Inquiry:
    backend: Backend
    scene: Scene
    line: Line | None
    """None stands for the frames."""

    @property
    def is_speech(self) -> bool:
        return self.line is not None and self.line.kind == "speech"

    @property
    def earlier(self) -> list[Line]:
        return [line for line in self.scene.lines if line != self.line and line.kind != "caption"]

    def question(self, statement: str, skippable: bool = False) -> Question:
        if self.line:
            return Question(statement, about=(self.line,), skippable=skippable)
        return Question(f"The frames show this: {statement}")

    def ask(self, questions: Iterable[Question]) -> list[float]:
        asked = list(questions)
        return [answer.yes for answer in self.backend.choose(self.scene, asked)] if asked else []

    def scores(self, *statements: str) -> list[float]:
        """On speech, a statement's "Someone" is the speaker."""
        return self.ask(self.question(about(s, SPEAKER) if self.is_speech else s) for s in statements)

    def lately(self, statements: Iterable[str]) -> list[float]:
        """Statements about the situation. An entailment model reads too much into more than the last few lines."""
        if self.line and not self.backend.generative:
            return self.together((*self.earlier[-RECENT_LINES:], self.line), statements)
        return self.ask(map(Question, statements))

    def together(self, lines: Iterable[Line], statements: Iterable[str], skippable: bool = False) -> list[float]:
        """Statements about several lines read as one passage."""
        questions = [Question(statement, skippable=skippable) for statement in statements]
        answers = self.backend.choose(Scene(lines=tuple(lines)), questions) if questions else []
        return [answer.yes for answer in answers]


def about(statement: str, person: str) -> str:
    """The statement, said of one person."""
    who = f"The person at the {person}" if person in POSITIONS else person
    if statement.startswith("Someone "):
        return who + statement.removeprefix("Someone")
    return f"{who} is the one of whom this is true: {statement}"


def clear_winner(chances: Mapping[str, float]) -> str | None:
    """Naming the wrong person is worse than naming nobody."""
    best, second = (*sorted(chances.values(), reverse=True), 0.0, 0.0)[:2]
    return max(chances, key=chances.__getitem__) if best >= HOLDS and best - second >= 0.1 else None
