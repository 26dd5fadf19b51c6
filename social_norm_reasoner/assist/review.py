"""Reviewing the robot's own plans. The model judges simple statements one by one, and code combines them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..backends.backend import Backend, Question
from ..core.observations import Line
from ..core.window import Scene
from ..errors import InputError
from ..limits import MAX_PLAN_STEPS
from ..rules.calibration import Curve, logit
from ..rules.catalogue import CALL_FOR_HELP, Catalogue, Norm
from ..rules.conduct import Conduct
from ..rules.rules import Rules
from .asking import Job, tidy, with_lines

StepVerdict = Literal["allowed", "violates", "uncertain"]

VIOLATES = 0.5
UNCERTAIN = 0.35
"""Not the policy's thresholds: an accusation needs near certainty, whereas a needless knock costs little."""

_ENTAILMENT = Curve(slope=1.5, intercept=-1.5 * logit(0.9))
"""An entailment model gives up to 0.9 to a statement that is merely on the topic, so that score is an even chance."""
_STATEMENTS_A_CALL = 4
"""For a backend that pays for each statement, so that a review never holds up the monitor for long."""
_GRAVITY = {"minor": 1, "moderate": 2, "serious": 4, "danger": 16}
_OPENINGS = {
    True: {True: "The robot does this now:", False: "Someone does this now:"},
    False: {True: "The robot will", False: "I"},
}
"""How a step is told: by whether the backend is generative, and whether the statement names the robot."""
_OWN_SUBJECT = re.compile(r"^(?:\d+[.)]\s+|[-*•]\s+)?(?:(?:(?:the )?robot|i)(?: will|['’]ll| should)? )?", re.I)


@dataclass(frozen=True)
class StepReview:
    step: str
    verdict: StepVerdict
    norm: str | None
    confidence: float
    """That the step is fine, if it is `allowed`; otherwise, that it breaks the norm."""


@dataclass(frozen=True)
class Review:
    verdict: StepVerdict
    """That of the worst step."""
    steps: tuple[StepReview, ...]
    repaired: tuple[str, ...]
    """The plan with the catalogue's remedies, and without the steps that have none."""
    cost: float
    """The sum, over the steps that are not allowed, of the confidence weighted by the norm's severity."""


@dataclass(frozen=True)
class _Breach:
    norm: str
    risk: float
    first: str = ""
    instead: str = ""
    since: int = 0
    """The earliest step at which the remedy `first` would still cover this one."""


def checked_steps(steps: Sequence[str]) -> list[str]:
    if not steps:
        raise InputError("the plan is empty: give at least one step")
    if len(steps) > MAX_PLAN_STEPS:
        raise InputError(f"a plan of {len(steps)} steps is over the limit of {MAX_PLAN_STEPS}")
    return [tidy(step, f"step {number}") for number, step in enumerate(steps, 1)]


def review_plan(backend: Backend, rules: Rules, scene: Scene, goal: str, steps: Sequence[str]) -> Job[Review]:
    """Judge each step in the light of the scene and of the steps before it, and repair the plan."""
    steps = checked_steps(steps)
    reviewer = _Reviewer(backend, rules.catalogue, scene, tidy(goal, "the goal") if goal.strip() else "")
    found = []
    for step in steps:
        found.append((yield from reviewer.breaches(step)))
    reviews = tuple(_verdict(step, breaches) for step, breaches in zip(steps, found, strict=True))
    faults = [review for review in reviews if review.verdict != "allowed"]
    return Review(
        verdict=max(faults, key=lambda review: review.confidence).verdict if faults else "allowed",
        steps=reviews,
        repaired=_repaired(steps, found),
        cost=sum(f.confidence * _GRAVITY[rules.catalogue.norms[f.norm].severity] for f in faults if f.norm),
    )


def rank(reviews: Sequence[Review]) -> list[int]:
    """Indices, the best plan first: the least cost, and then the fewest steps."""
    return sorted(range(len(reviews)), key=lambda index: (reviews[index].cost, len(reviews[index].steps)))


def cues(backend: Backend, rules: Rules, scene: Scene) -> Job[list[str]]:
    """A sentence for each norm that this scene calls for, in the catalogue's order."""
    reviewer = _Reviewer(backend, rules.catalogue, scene, goal="")
    bearing = yield from reviewer.bearing()
    sentences = []
    for name, conduct in reviewer.conducts.items():
        if (
            (conduct.when or conduct.cue)
            and bearing[name] >= VIOLATES
            and (yield from reviewer.lifted(name)) < VIOLATES
        ):
            sentences.append(conduct.cue or rules.catalogue.norms[name].rule)
    return sentences


class _Reviewer:
    """The questions about one scene, and about the steps of one plan in their order."""

    def __init__(self, backend: Backend, catalogue: Catalogue, scene: Scene, goal: str) -> None:
        self.conducts = {name: _conduct(norm) for name, norm in catalogue.active.items() if name != CALL_FOR_HELP}
        self._backend = backend
        self._scene = scene
        self._goal = (f"The robot's aim: {goal}",) if goal else ()
        self._steps: list[str] = []
        self._acts: dict[str, list[int]] = {name: [] for name in self.conducts}
        self._answers: dict[tuple[tuple[str, ...], Question], float] = {}

    def bearing(self) -> Job[dict[str, float]]:
        """How likely each norm is to bear on the scene."""
        held = yield from self._judge([statement for conduct in self.conducts.values() for statement in conduct.when])
        return {name: max((held[s] for s in conduct.when), default=1.0) for name, conduct in self.conducts.items()}

    def lifted(self, name: str) -> Job[float]:
        held = yield from self._judge(self.conducts[name].unless, self._goal)
        return max(held.values(), default=0.0)

    def breaches(self, step: str) -> Job[list[_Breach]]:
        """Each norm's risk of being broken by the next step, the highest first."""
        self._steps.append(step)
        bearing = yield from self.bearing()
        live = [conduct for name, conduct in self.conducts.items() if bearing[name] >= UNCERTAIN]
        called_for = [statement for conduct in live if conduct.when for statement in conduct.does + conduct.never]
        others = [
            s for conduct in self.conducts.values() for s in conduct.never + (() if conduct.when else conduct.does)
        ]
        held = yield from self._of_steps([s for s in others if s not in called_for], [step], skippable=True)
        held |= yield from self._of_steps(called_for, [step])
        found = []
        for name, conduct in self.conducts.items():
            never = max((held[statement] for statement in conduct.never), default=0.0)
            does = min(bearing[name], max((held.get(statement, 0.0) for statement in conduct.does), default=0.0))
            since = 0
            if does >= UNCERTAIN:
                since = self._note_act(name)
                courtesies = yield from self._of_steps(conduct.after, self._steps[since:])
                does = min(does, 1 - max(courtesies.values(), default=0.0))
            risk = max(never, does)
            if risk >= UNCERTAIN:
                risk = min(risk, 1 - (yield from self.lifted(name)))
            mendable = never < (VIOLATES if does >= UNCERTAIN else UNCERTAIN)
            found.append(_Breach(name, risk, conduct.first if mendable else "", conduct.instead, since))
        return sorted(found, key=lambda breach: -breach.risk)

    def _note_act(self, name: str) -> int:
        """Record that this step is the norm's act, and return the first step whose courtesy still covers it."""
        acts = self._acts[name]
        acts.append(len(self._steps) - 1)
        ended = [index + 1 for index in acts[:-1] if index + 1 not in acts]
        return ended[-1] if ended and self.conducts[name].each_time else 0

    def _of_steps(self, statements: Sequence[str], steps: list[str], skippable: bool = False) -> Job[dict[str, float]]:
        """How likely each statement is to hold of any of the steps. To a literal model, a robot is not "someone"."""
        held = dict.fromkeys(statements, 0.0)
        for step in steps:
            action = _OWN_SUBJECT.sub("", step)
            action = action[:1].lower() + action[1:]
            for of_robot, opening in _OPENINGS[self._backend.generative].items():
                own = [statement for statement in statements if ("robot" in statement.lower()) == of_robot]
                scores = yield from self._judge(own, (f"{opening} {action}",), alone=True, skippable=skippable)
                held |= {statement: max(score, held[statement]) for statement, score in scores.items()}
        return held

    def _judge(
        self, statements: Sequence[str], added: tuple[str, ...] = (), alone: bool = False, skippable: bool = False
    ) -> Job[dict[str, float]]:
        """The probability of each statement about the scene with some notes added, or about those notes alone."""
        scene = with_lines(self._scene, [Line(0.0, text, "scene") for text in added])
        if not scene.lines and not scene.frames:
            return dict.fromkeys(statements, 0.0)
        about = scene.lines[len(self._scene.lines) :] if alone else ()
        questions = [Question(statement, about=about, skippable=skippable) for statement in dict.fromkeys(statements)]
        fresh = [question for question in questions if (added, question) not in self._answers]
        generative = self._backend.generative
        while fresh:
            size = len(fresh) if skippable or generative else _STATEMENTS_A_CALL
            batch, fresh = fresh[:size], fresh[size:]
            for question, answer in zip(batch, self._backend.choose(scene, batch), strict=True):
                self._answers[added, question] = answer.yes if generative else _ENTAILMENT.confidence(answer.yes)
            yield
        return {question.text: self._answers[added, question] for question in questions}


def _conduct(norm: Norm) -> Conduct:
    """A norm that says nothing of the robot's steps binds it as it binds people."""
    conduct = norm.robot or Conduct()
    return conduct if conduct.does or conduct.never else conduct.model_copy(update={"never": norm.broken})


def _verdict(step: str, breaches: Sequence[_Breach]) -> StepReview:
    worst = breaches[0] if breaches else _Breach("", 0.0)
    if worst.risk < UNCERTAIN:
        return StepReview(step, "allowed", None, 1 - worst.risk)
    return StepReview(step, "violates" if worst.risk >= VIOLATES else "uncertain", worst.norm, worst.risk)


def _repaired(steps: Sequence[str], found: Sequence[Sequence[_Breach]]) -> tuple[str, ...]:
    plan = []
    done = set()
    for step, risks in zip(steps, found, strict=True):
        breaches = [breach for breach in risks if breach.risk >= UNCERTAIN]
        beyond_mending = [breach for breach in breaches if not breach.first]
        if beyond_mending:
            plan += [breach.instead for breach in beyond_mending if breach.instead][:1]
            continue
        plan += [breach.first for breach in breaches if (breach.norm, breach.since) not in done]
        done |= {(breach.norm, breach.since) for breach in breaches}
        plan.append(step)
    return tuple(plan)
