"""What the judges share: putting statements to a backend, and choosing among rival readings."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from ..core.judge import Act, Asked, Response
from ..core.policy import is_referred, is_reported
from ..core.scene import Scene
from ..models.backend import Answerer, Question
from ..rules.catalogue import AGGRESSION, BLAMELESS, CALL_FOR_HELP, FALL, shipped_catalogue
from ..rules.rules import Rules

T = TypeVar("T")

PERHAPS, HOLDS, CLEARLY, STRONGLY, SURELY = 0.35, 0.5, 0.8, 0.9, 0.95
"""The raw scores that a judge's own questions need. Only an act's score is calibrated, for its verdict."""

POSITIONS = ("left", "centre", "right")

CRIES, COLLAPSED, TAKEN_ILL, OVERDOSE, SELF_HARM, FIRE = shipped_catalogue().norms[CALL_FOR_HELP].broken[:6]
[FALLEN] = shipped_catalogue().norms[FALL].broken


def clear_winner(chances: Mapping[T, float]) -> T | None:
    """Naming the wrong person is worse than naming nobody."""
    best, second = (*sorted(chances.values(), reverse=True), 0.0, 0.0)[:2]
    return max(chances, key=chances.__getitem__) if best >= HOLDS and best - second >= 0.1 else None


def gravest(dangers: Iterable[Act], rules: Rules) -> Act | None:
    """A line or a frame calls a human once: for an offence before a mere call for help, and by the site's own norm."""

    def gravity(act: Act) -> tuple[bool, bool, bool, bool, float]:
        is_listed = act.norm_id in rules.catalogue.norms
        return is_referred(act, rules), not act.is_blameless, act.norm_id not in BLAMELESS, is_listed, act.score

    def has_offender(act: Act) -> bool:
        """A site's own danger may be an overdose as well as a brawl. Only violence, or the site's word, tells."""
        is_violent = any(each.norm_id == AGGRESSION and each.actor == act.actor for each in found)
        return is_violent or act.norm.offender or act.norm_id in shipped_catalogue().watched

    found = [act for act in dangers if is_reported(act, rules)]
    acts = (act if has_offender(act) else replace(act, actor=None, is_emergency=True) for act in found)
    return max(acts, key=gravity, default=None)


def as_call_for_help(act: Act, rules: Rules) -> Act:
    """For violence to oneself. Its norm stays where a change would lose the referral."""
    act = replace(act, actor=None, is_emergency=True, response=Response())
    norm = rules.catalogue.dangers.get(CALL_FOR_HELP)
    moved = replace(act, norm_id=CALL_FOR_HELP, norm=norm, statement=SELF_HARM) if norm else act
    return moved if is_referred(moved, rules) >= is_referred(act, rules) else act


def told_apart(act: Act, score: Callable[[str], float]) -> Act:
    """A call for help says so if it tells of a fall, and of nothing worse."""
    if act.norm_id != CALL_FOR_HELP or act.statement not in (CRIES, COLLAPSED) or score(FALLEN) < HOLDS:
        return act
    return replace(act, statement=COLLAPSED if score(COLLAPSED) >= CLEARLY else FALLEN)


_OPEN, _CLOSE = "\ue000", "\ue001"
_UNMARKED = str.maketrans("", "", _OPEN + _CLOSE)
_CITED = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}")


def cited(words: str) -> str:
    """Mark people's words in a statement. The model sees them unmarked, and a trace can leave them out."""
    return _OPEN + words.translate(_UNMARKED) + _CLOSE


def uncited(question: Question) -> Question:
    text, preamble, *options = (x.translate(_UNMARKED) for x in (question.text, question.preamble, *question.options))
    return replace(question, text=text, preamble=preamble, options=tuple(options))


class TracedBackend:
    """A backend that keeps each statement with its answer, for the trace. It lasts for one call of a judge."""

    def __init__(
        self, backend: Answerer, by_topic: Callable[[Question, Sequence[float]], dict[str, float]] = Question.by_topic
    ) -> None:
        self.backend = backend
        self._by_topic = by_topic
        self.asked: list[Asked] = []

    @property
    def gives_probabilities(self) -> bool:
        return "uncalibrated" not in self.backend.health()

    def ask(self, scene: Scene, questions: Iterable[Question]) -> list[float]:
        """The probability of each statement and of each option, from one call to the backend or, if empty, none."""
        marked = list(questions)
        answers = self.backend.choose(scene, [uncited(question) for question in marked]) if marked else []
        scores: list[float] = []
        for question, answer in zip(marked, answers, strict=True):
            scores += answer.probabilities[: len(question.options) or 1]
            for ending, yes, no in self._rows(question, answer.probabilities):
                text, can_open = question.prompt + ending, question.role in ("screen", "kind", "act")
                plain, discreet = text.translate(_UNMARKED), _CITED.sub("…", text)
                self.asked.append(Asked(plain, discreet, question.about, yes, no, can_open))
        return scores

    def _rows(self, question: Question, chances: Sequence[float]) -> list[tuple[str, float, float]]:
        """Where a topic's score is what a threshold is held against, the trace has that."""
        topics = self._by_topic(question, chances)
        if not question.options:
            yes = next(iter(topics.values()), chances[0])
            return [("", yes, chances[1] if yes == chances[0] else 1 - yes)]
        if question.words:
            pairs = list(zip(question.words, question.topics, strict=True))
            return [(" " + " or ".join(w for w, t in pairs if t == topic), x, 1 - x) for topic, x in topics.items()]
        return [(f" {option}", x, sum(chances) - x) for option, x in zip(question.options, chances, strict=True)]
