"""Checks that run side by side, so that the questions which they have next go to the model in one call."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ...core.judge import Kind, kind_of
from ...core.observations import Line
from ...core.scene import Scene
from ...models.backend import MAX_OPTIONS, Question
from ..scoring import TracedBackend
from .standing import Standing

T = TypeVar("T")
Steps = Generator[Sequence[Question], None, T]
"""A check. It yields questions, finds their answers in the batch when it goes on, and returns its result."""


def together(checks: Iterable[Steps[T]]) -> Steps[list[T]]:
    running = dict(enumerate(checks))
    results: dict[int, T] = {}
    while True:
        asked: list[Question] = []
        for place, check in running.items():
            try:
                asked += [] if place in results else next(check)
            except StopIteration as end:
                results[place] = end.value
        if len(results) == len(running):
            return [results[place] for place in running]
        yield asked


def asking(*questions: Question) -> Steps[None]:
    yield questions


@dataclass(frozen=True)
class QuestionBatch:
    """The answers about a scene's new line or frames. None is asked for twice, and one that was not asked is no."""

    model: TracedBackend
    scene: Scene
    standing: Standing
    _answers: dict[Question, list[float]] = field(default_factory=dict)

    @property
    def line(self) -> Line | None:
        return next(iter(self.scene.new_lines), None)

    @property
    def kind(self) -> Kind:
        return kind_of(self.line or self.scene.new[0])

    @property
    def is_speech(self) -> bool:
        return self.line is not None and self.line.kind == "speech"

    def run(self, check: Steps[T]) -> T:
        while True:
            try:
                questions = next(check)
            except StopIteration as end:
                result: T = end.value
                return result
            unasked = [each for each in dict.fromkeys(map(self.placed, questions)) if each not in self._answers]
            scores = iter(self.model.ask(self.scene, unasked))
            self._answers.update({each: [next(scores) for _ in each.options or [each]] for each in unasked})

    def placed(self, question: Question) -> Question:
        return question if question.about else replace(question, about=self.scene.new)

    def shares(self, question: Question) -> list[float]:
        """The model's own probability of each option, or of the statement."""
        return self._answers.get(self.placed(question), [0.0] * max(1, len(question.options)))

    def score(self, question: Question, topic: str) -> float:
        """As the model's self-test has shifted it."""
        return self.standing.by_topic(self.placed(question), self.shares(question)).get(topic, 0.0)

    def __getitem__(self, statement: Question) -> float:
        topic = next(iter(statement.topics), "")
        return self.score(statement, topic) if topic else self.shares(statement)[0]

    def choose(self, options: Sequence[T], question: Callable[[Sequence[T]], Question]) -> Steps[list[float]]:
        """The probability of each option, of which there may be more than letters."""
        choices = [question(options[start : start + MAX_OPTIONS]) for start in range(0, len(options), MAX_OPTIONS)]
        yield choices
        return [share for choice in choices for share in self.shares(choice)]
