"""The judge that trusts a generative model to read. A quiet step takes one call, and the rest only follow a hit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...core.judge import Act, Authority, Findings, IncidentId, Kind, Response
from ...core.observations import Line, Percept
from ...core.policy import is_reported
from ...core.scene import Scene, without_earlier
from ...models.backend import Answerer, Question
from ...rules.catalogue import OTHER, Catalogue
from ...rules.rules import Rules
from ..captions import Captioner
from ..scoring import TracedBackend, gravest
from . import checks, frames, lines, questions
from .batch import QuestionBatch, Steps, asking, together
from .checks import Open, danger_bar
from .questions import BREACH, COURTESY, DANGER
from .standing import TRUSTED, Standing

MAX_OPEN = 8
"""The model is asked about this many open incidents, the latest."""
RULE_TOKENS = 40
RULED_OUT = 0.1
"""Under this score, the model clearly disagrees with another judge that finds the act."""


class ModelJudge:
    name = "model"

    def __init__(
        self, backend: Answerer, sees: bool, captioner: Captioner | None = None, standing: Standing = TRUSTED
    ) -> None:
        """With a `captioner`, it judges each frame's caption in place of the frame."""
        self.standing = standing
        self._sees = sees
        self._backend = backend
        self._captioner = captioner

    @property
    def authority(self) -> dict[Kind, Authority]:
        kinds: tuple[Kind, ...] = ("lines", "frames") if self._sees else ("lines",)
        return {kind: self.standing.authority.get(kind, "note") for kind in kinds}

    def on(self, backend: Answerer, standing: Standing) -> "ModelJudge":
        """Another judge that is shown the same."""
        return ModelJudge(backend, self._sees, self._captioner, standing)

    def assess(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        batch = self._batch(scene, rules.catalogue)
        if not scene.new:
            return Findings()
        if scene.hint:
            return Findings(tuple(batch.run(_danger(batch, open, rules))), asked=tuple(batch.model.asked))
        answerable = _answerable(open)
        batch.run(asking(*_first_call(batch, answerable if batch.kind == "frames" else {}, rules.catalogue)))
        dangers, responses, found, again = batch.run(_after_a_hit(batch, open, answerable, rules))
        standing = [act for act in found if is_reported(act, rules)]
        acts = [act for act in found if not _is_explained(act, next(iter(dangers), None), standing, responses, open)]
        acts = [replace(a, rule_in_words=self._rule_in_words(batch.scene)) if a.norm_id == OTHER else a for a in acts]
        asked, ruled_out = tuple(batch.model.asked), _ruled_out(batch, rules.catalogue)
        return Findings((*dangers, *again, *acts), responses, asked, ruled_out=ruled_out, read=batch.scene.new)

    def triage(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        """One call screens each line and the frames, and asks whether they bear on an open incident."""
        # No cache need hold the earlier frames of these scenes, and a danger must not wait while they are read.
        whole = self._batch(without_earlier(scene), rules.catalogue)
        catalogue, answerable = rules.catalogue, _answerable(open)
        scene, bar = whole.scene, rules.policy.thresholds.screen
        parts: list[tuple[Percept, ...]] = [*((line,) for line in scene.new_lines), scene.new_frames]
        batches = [replace(whole, scene=replace(scene, new=part)) for part in parts if part]
        whole.run(asking(*(b.placed(each) for b in batches for each in _first_call(b, answerable, catalogue))))
        acts: list[Act] = []
        idle: list[Percept] = []
        for batch in batches:
            hints = [_screened(batch, topic, catalogue) for topic in (DANGER, BREACH, COURTESY)]
            hints += [batch[questions.bears_on(act)] for act in answerable.values()]
            if hints[0] >= danger_bar(rules):
                acts += batch.run(_danger(batch, open, rules))
            elif max(hints) < bar:
                idle += batch.scene.new
        ruled_out = frozenset(each for batch in batches for each in _ruled_out(batch, catalogue))
        return Findings(
            tuple(acts), asked=tuple(whole.model.asked), idle=tuple(idle), ruled_out=ruled_out, read=scene.new
        )

    def _batch(self, scene: Scene, catalogue: Catalogue) -> QuestionBatch:
        if self._captioner and not scene.hint:
            scene = self._captioner.in_words(scene, scene.new_frames[-1:])
        marks = (questions.MARKS,) if any(frame.marked for frame in scene.frames) else ()
        scene = replace(briefed(scene, catalogue), facts=(*marks, *scene.facts))
        return QuestionBatch(TracedBackend(self._backend, self.standing.by_topic), scene, self.standing)

    def _rule_in_words(self, scene: Scene) -> Iterator[str]:
        yield from self._backend.write(without_earlier(scene), questions.NAME_THE_NORM, RULE_TOKENS)


def briefed(scene: Scene, catalogue: Catalogue) -> Scene:
    return replace(scene, briefing=questions.briefing(catalogue), examples=questions.examples(catalogue))


def _answerable(open: Open) -> Open:
    acts = [(name, act) for name, act in open.items() if act.is_answerable]
    return dict(acts[-MAX_OPEN:])


def _screens(batch: QuestionBatch, catalogue: Catalogue) -> list[Question]:
    return [questions.KIND] if batch.kind == "lines" else frames.screens(catalogue)


def _first_call(batch: QuestionBatch, answerable: Open, catalogue: Catalogue) -> list[Question]:
    return [*_screens(batch, catalogue), *map(questions.bears_on, answerable.values())]


def _screened(batch: QuestionBatch, topic: str, catalogue: Catalogue) -> float:
    return max(batch.score(question, topic) for question in _screens(batch, catalogue))


def _danger(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[list[Act]]:
    is_hinted = batch.scene.hint or _screened(batch, DANGER, rules.catalogue) >= danger_bar(rules)
    if not (is_hinted and rules.catalogue.dangers):
        return []
    found = yield from (lines.dangers if batch.kind == "lines" else frames.dangers)(batch, open, rules)
    danger = gravest((checks.unless_self_harm(batch, act, rules) for act in found), rules)
    return [danger] if danger else []


def _after_a_hit(
    batch: QuestionBatch, open: Open, answerable: Open, rules: Rules
) -> Steps[tuple[list[Act], dict[IncidentId, Response], list[Act], list[Act]]]:
    """The danger, the responses, the new acts, and the open ones that are seen again."""
    bar = rules.policy.thresholds.screen
    addressed = {
        n: act for n, act in answerable.items() if batch.kind == "lines" or batch[questions.bears_on(act)] >= bar
    }
    first: list[Steps[Any]] = [_danger(batch, open, rules), checks.responses(batch, addressed, rules)]
    if batch.kind == "frames":
        first += [frames.acts(batch, answerable, rules), frames.seen_again(batch, answerable, rules)]
        dangers, responses, acts, again = yield from together(first)
        return dangers, responses, acts, again
    dangers, responses = yield from together(first)
    if dangers and batch.is_speech:  # A cry or a threat is no scolding, and no lesser offence.
        return dangers, {name: replace(each, reactions=()) for name, each in responses.items()}, [], []
    return dangers, responses, (yield from lines.acts(batch, answerable, responses, rules)), []


def _ruled_out(batch: QuestionBatch, catalogue: Catalogue) -> frozenset[tuple[Line, str]]:
    groups = {BREACH: catalogue.everyday, DANGER: catalogue.dangers}
    names = [
        name for topic, norms in groups.items() if _screened(batch, topic, catalogue) < RULED_OUT for name in norms
    ]
    return frozenset((line, name) for line in batch.scene.new_lines for name in names)


def _is_explained(
    act: Act,
    danger: Act | None,
    standing: Sequence[Act],
    responses: Mapping[IncidentId, Response],
    open: Open,
) -> bool:
    """Whether the act is only another reading of a graver one, or of the answer to an open incident."""
    answered = [open[name] for name, response in responses.items() if response]
    broken = [other for other in (*standing, *open.values()) if not other.kept]
    if danger and act.actor in (danger.actor, None):
        return True
    if act.kept:
        is_beside_a_breach = not act.line and any(other.norm_id == act.norm_id for other in broken)
        return is_beside_a_breach or any(other.norm_id == act.norm_id for other in answered)
    if act.norm_id == OTHER:
        return bool(answered) or any(other.norm_id != OTHER and not other.kept for other in standing)
    return act.basis == "witnessed" and any(other.norm_id == act.norm_id and not other.kept for other in answered)
