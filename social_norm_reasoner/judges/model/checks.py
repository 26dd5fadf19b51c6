"""The checks of an act that a line or the frames may show: its terms, who does it, and what follows it."""

from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from ...core.decisions import Reaction
from ...core.judge import Act, IncidentId, Response
from ...core.observations import Person
from ...models.backend import MAX_OPTIONS
from ...rules.catalogue import AGGRESSION, OTHER, Catalogue, Norm
from ...rules.rules import Rules
from ..scoring import HOLDS, PERHAPS, STRONGLY, as_call_for_help
from . import questions
from .batch import QuestionBatch, Steps, asking, together
from .people import actors

Open = Mapping[IncidentId, Act]

MAX_CHECKS = 3
"""How many norms are looked into for one line or frame, besides the dangers."""
MAX_KNOWN = 3
"""How many open incidents of a norm a question tells the model to leave aside."""

_TONES: tuple[Reaction, ...] = ("advice", "scolding")


def of_kind(batch: QuestionBatch, *kinds: str) -> float:
    """The probability that the line is of one of these."""
    chances = dict(zip(questions.KINDS, batch.shares(questions.KIND), strict=True))
    return sum(chances[kind] for kind in kinds)


def danger_bar(rules: Rules) -> float:
    return min(rules.policy.thresholds.screen, rules.policy.thresholds.refer)


def open_norms(catalogue: Catalogue, kept: bool) -> dict[str, Norm]:
    """Those that can be kept, or those that can be broken without danger."""
    if kept:
        return {name: norm for name, norm in catalogue.watched.items() if norm.kept}
    # A norm that the site has switched off must not come back as `other`.
    off = tuple(text for norm in catalogue.norms.values() if not norm.enabled for text in norm.broken)
    return {**catalogue.everyday, OTHER: questions.UNLISTED.model_copy(update={"unless": off})}


def known(open: Open, norm_id: str, kept: bool) -> list[Act]:
    return [act for act in open.values() if (act.norm_id, act.kept) == (norm_id, kept)][-MAX_KNOWN:]


def suspected(batch: QuestionBatch, norm_id: str, norm: Norm, kept: bool, score: float = 0.0) -> Act:
    """With its norm's first statement, and by nobody yet."""
    statement, frames = (norm.kept if kept else norm.broken)[0], () if batch.line else batch.scene.frames
    calibratable = batch.model.gives_probabilities
    return Act(norm_id, norm, statement, kept, score, line=batch.line, frames=frames, calibratable=calibratable)


def look_into(batch: QuestionBatch, act: Act, open: Open, rules: Rules, by_speaker: bool = False) -> Steps[list[Act]]:
    """It gives an act for each person who does it, and none where the norm's terms are not met."""
    if act.is_blameless:
        return [act]
    norm, line = act.norm, act.line
    preamble = questions.about_new(norm, act.kept, [] if act.is_danger else known(open, act.norm_id, act.kept))
    has_terms = not (act.kept or act.is_danger)  # No condition may hide a danger.
    required = [questions.required(norm.only_if)] if has_terms and norm.only_if else []
    statements = norm.kept if act.kept else norm.broken
    rivals = (norm.unless, norm.kept[:1] if line else ()) if has_terms else ()
    fitting = questions.which_statement(statements, *rivals)
    choices = (
        [fitting] if any(fitting.topics) or (batch.kind == "lines" and statements[1:] and not act.is_danger) else []
    )
    is_in_the_words = batch.is_speech and (act.is_danger or (by_speaker and norm.spoken))
    has_reactions = not is_in_the_words and (act.kept or not by_speaker)
    apology = [] if is_in_the_words or act.kept or not by_speaker else [questions.amends(preamble, norm)["apology"]]
    harmed = [questions.WHO_IS_HARMED] * (act.is_danger and act.norm_id == AGGRESSION)
    checks: list[Steps[Any]] = [
        asking(*required, *choices, *harmed, *apology),
        _excuse(batch, preamble, act, rules),
        _reactions(batch, {"": preamble}, {"": act} if has_reactions else {}),
        *([] if by_speaker and not act.kept else [actors(batch, preamble, act.is_danger)]),
    ]
    _, excuse, reactions, *people = yield from together(checks)
    if any(batch[each] < PERHAPS for each in required) or batch.score(fitting, "exception") >= HOLDS:
        return []
    if choices:
        act = replace(act, statement=max(zip(statements, batch.shares(fitting), strict=False), key=itemgetter(1))[0])
    is_sorry = any(batch[each] >= HOLDS for each in apology)
    act = replace(act, response=Response(reactions.get("", ()), excuse, is_sorry))
    if line and batch.is_speech:
        if by_speaker and not act.kept:
            return [replace(act, actor=Person.named(line.speaker), response=replace(act.response, reactions=()))]
        if not (act.is_danger or act.response.reactions):
            return []  # Gossip, an order to report somebody, or polite words that thank nobody.
        act = replace(act, basis="seen" if act.kept else "witnessed")
    acts = [replace(act, actor=actor) for actor in people[0]]
    is_by_nobody_in_particular = act.kept and not line
    return acts if acts or is_by_nobody_in_particular else [act]


def unless_self_harm(batch: QuestionBatch, act: Act, rules: Rules) -> Act:
    is_self_harm = act.norm_id == AGGRESSION and batch.shares(questions.WHO_IS_HARMED)[1] >= PERHAPS
    return as_call_for_help(act, rules) if is_self_harm else act


def responses(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[dict[IncidentId, Response]]:
    """What the new line or frames add to these incidents."""
    preambles = {name: questions.about_earlier(act) for name, act in open.items()}
    checks: list[Steps[Any]] = [_amends(batch, preambles[name], act, rules) for name, act in open.items()]
    checks.append(_reactions(batch, preambles, open))
    *amends, reactions = yield from together(checks)
    found = {name: replace(each, reactions=reactions.get(name, ())) for name, each in zip(open, amends, strict=True)}
    return {name: response for name, response in found.items() if response}


def _reactions(
    batch: QuestionBatch, preambles: Mapping[IncidentId, str], open: Open
) -> Steps[dict[IncidentId, tuple[Reaction, ...]]]:
    """A reaction goes to the act that it fits best. In a line, it must also be of the kind that such a reaction is."""
    asked = {
        name: (questions.is_praised if act.kept else questions.which_reaction)(preambles[name])
        for name, act in open.items()
        if batch.kind == "frames"
        or of_kind(batch, "courtesy", *([] if act.kept else ["reproach", "insult"])) >= PERHAPS
    }
    yield list(asked.values())
    chances: dict[IncidentId, dict[Reaction, float]] = {}
    for name, question in asked.items():
        if open[name].kept:
            chances[name] = {"praise": batch[question]}
        else:
            chances[name] = each = dict(zip(questions.REACTIONS, batch.shares(question), strict=False))
            rarer, likelier = sorted(_TONES, key=each.__getitem__)
            each[likelier] += each.pop(rarer)
    totals = {name: total for name, each in chances.items() if (total := sum(each.values())) >= HOLDS}
    meant = [name for name, total in totals.items() if total >= min(STRONGLY, max(totals.values()))]
    return {name: tuple(each for each, chance in chances[name].items() if chance >= PERHAPS) for name in meant}


def _amends(batch: QuestionBatch, preamble: str, act: Act, rules: Rules) -> Steps[Response]:
    asked = {} if act.kept else questions.amends(preamble, act.norm)
    yield list(asked.values())
    held = [name for name, question in asked.items() if batch[question] >= HOLDS]
    excuse = (yield from _excuse(batch, preamble, act, rules)) if "excuse" in held else None
    return Response(excuse=excuse, apology="apology" in held, denial="denial" in held, repair="repair" in held)


def _excuse(batch: QuestionBatch, preamble: str, act: Act, rules: Rules) -> Steps[str | None]:
    grounds = [] if act.kept else list(questions.excuses(act.norm, rules.catalogue).items())[: MAX_OPTIONS - 1]
    if not grounds:
        return None
    yield [choice := questions.which_excuse(preamble, [text for _, text in grounds])]
    _, (name, _) = max(zip(batch.shares(choice)[1:], grounds, strict=True))
    return name if batch.score(choice, "excuse") >= HOLDS else None
