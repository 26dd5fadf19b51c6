"""How the model reads the new frames, or their caption. They may show several acts, so each rule is a statement."""

from dataclasses import replace
from typing import Any

from ...core.judge import Act, IncidentId, Response
from ...core.policy import confidence, needed
from ...core.scene import earlier_in
from ...models.backend import Question
from ...rules.catalogue import Catalogue, Norm
from ...rules.rules import Rules
from ..scoring import HOLDS, STRONGLY
from . import questions
from .batch import QuestionBatch, Steps, asking, together
from .checks import MAX_CHECKS, Open, known, look_into, open_norms, suspected
from .people import ask_about_names
from .questions import SEEN_BREACH, SEEN_COURTESY


def screens(catalogue: Catalogue) -> list[Question]:
    return [*([questions.seen_danger(catalogue)] if catalogue.dangers else []), SEEN_BREACH, SEEN_COURTESY]


def dangers(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[list[Act]]:
    norms = {name: norm for name, norm in rules.catalogue.dangers.items() if batch.scene.hint in ("", name)}
    if names := ask_about_names(batch):
        yield names
    found = yield from together(_act(batch, name, norm, False, open, rules) for name, norm in norms.items())
    return [act for each in found for act in each]


def rule_screens(batch: QuestionBatch, open: Open, rules: Rules) -> dict[Question, tuple[str, Norm, bool]]:
    """For the norms that the first call leaves open, each with whether it would be kept."""
    return {
        (questions.keeps if kept else questions.breaks)(norm, known(open, name, kept)): (name, norm, kept)
        for kept, screen in ((False, SEEN_BREACH), (True, SEEN_COURTESY))
        if batch[screen] >= rules.policy.thresholds.screen
        for name, norm in open_norms(rules.catalogue, kept).items()
    }


def acts(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[list[Act]]:
    if not (claims := rule_screens(batch, open, rules)):
        return []
    yield [*claims, *ask_about_names(batch)]
    likely = sorted((each for each in claims if batch[each] >= rules.policy.thresholds.screen), key=lambda q: -batch[q])
    found = yield from together(_act(batch, *claims[each], open, rules) for each in likely[:MAX_CHECKS])
    return [act for each in found for act in each]


def seen_again(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[list[Act]]:
    """The open incidents that go on, and those that were in doubt and are now plain.

    An act unfolds over several frames, so its first sighting is often doubtful. But every frame is another chance of a
    stray answer, so only a strong one settles it. Dangers need none: each step looks into them afresh.
    """
    bar, in_view = rules.policy.thresholds.screen, set(batch.scene.frames)
    broken = {name: act for name, act in open.items() if act.frames and not (act.kept or batch.line)}
    going_on = {name: questions.goes_on(act) for name, act in broken.items() if batch[questions.bears_on(act)] >= bar}
    plain = {
        name: questions.is_now_plain(act)
        for name, act in broken.items()
        if batch[SEEN_BREACH] >= bar and not (act.is_danger or in_view.isdisjoint(act.frames))
        if confidence(act, rules) < needed(act, rules)
    }
    yield [*going_on.values(), *plain.values()]

    def sighting(name: IncidentId, score: float, clarifies: bool) -> Act:
        """Without what came with the first one."""
        act = replace(open[name], response=Response(), rule_in_words=None)
        return replace(act, score=score, frames=batch.scene.frames, continues=name, clarifies=clarifies)

    again = {n: sighting(n, min(batch[q], open[n].score), False) for n, q in going_on.items() if batch[q] >= HOLDS}
    again |= {n: sighting(n, batch[q], True) for n, q in plain.items() if STRONGLY <= batch[q] > open[n].score}
    return list(again.values())


def _act(batch: QuestionBatch, norm_id: str, norm: Norm, kept: bool, open: Open, rules: Rules) -> Steps[list[Act]]:
    act = suspected(batch, norm_id, norm, kept)
    wording = questions.is_deliberate if kept else questions.in_earnest if act.is_danger else questions.happens
    statements = {text: wording(text) for text in (norm.kept if kept else norm.broken)}
    checks: list[Steps[Any]] = [asking(*statements.values()), look_into(batch, act, open, rules)]
    _, found = yield from together(checks)
    statement = max(statements, key=lambda text: batch[statements[text]])
    scored = (replace(each, statement=statement, score=batch[statements[statement]]) for each in found)
    return [_joined(batch, each, open) for each in scored]


def _joined(batch: QuestionBatch, act: Act, open: Open) -> Act:
    """The same sight in frames that the model is still shown is one incident, even if it takes it for another."""
    shown = {*act.frames, *earlier_in(batch.scene)} if act.frames else set()
    for name, other in open.items():
        is_same_place = act.subject == other.subject or None in (act.subject, other.subject)
        if (
            (other.norm_id, other.kept) == (act.norm_id, act.kept)
            and is_same_place
            and not shown.isdisjoint(other.frames)
        ):
            return replace(act, continues=name)
    return act
