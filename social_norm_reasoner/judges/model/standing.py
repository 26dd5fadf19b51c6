"""What a model has earned in its self-test: its authority, and where its scores are read as a yes."""

from collections.abc import Sequence

from ...core.judge import Authority, Kind, kind_of
from ...models.backend import Question
from ...rules.files import Record
from ...rules.rules import Curve


class Standing(Record):
    authority: dict[Kind, Authority] = {}
    """A kind of evidence that is left out is only noted."""
    shifts: dict[Kind, dict[str, float]] = {}
    """What is added to the log-odds of each topic's statements, so that the policy's thresholds suit this model."""

    def by_topic(self, question: Question, probabilities: Sequence[float]) -> dict[str, float]:
        shifts = self.shifts.get(kind_of(question.about[0]), {})
        return {
            topic: Curve(intercept=shifts[topic]).confidence(score) if score and shifts.get(topic) else score
            for topic, score in question.by_topic(probabilities).items()
        }


TRUSTED = Standing(authority={"lines": "accuse", "frames": "accuse"})
