"""How the model reads a line of speech or a scene note: its kind, then its norm, then whether that really happens."""

from dataclasses import replace
from functools import partial

from ...core.judge import Act, IncidentId, Response
from ...rules.catalogue import AGGRESSION, BLAMELESS, CALL_FOR_HELP, FALL, Norm
from ...rules.rules import Rules
from ..scoring import CLEARLY, CRIES, FALLEN, HOLDS, PERHAPS
from . import questions
from .batch import QuestionBatch, Steps, together
from .checks import MAX_CHECKS, Open, danger_bar, known, look_into, of_kind, open_norms, suspected
from .people import ask_about_names
from .questions import BREACH, COURTESY, KIND

_WEIGHTS = {CRIES: 1 / 3, FALLEN: 1 / 2}
"""A bare cry says the least, and a fall may hide something worse. So a fair rival is preferred to these."""


def dangers(batch: QuestionBatch, open: Open, rules: Rules) -> Steps[list[Act]]:
    """One question says whether there is one. Violence is claimed only where kind and statement agree on it."""
    kinds, norms = _kinds(batch, "threat", "attack", "emergency"), rules.catalogue.dangers
    if of_kind(batch, "consultation") > of_kind(batch, *kinds):
        return []  # Asked whether somebody needs help, a model says yes to any patient.
    yield [is_real := questions.in_danger(rules.catalogue, kinds["emergency"] > HOLDS)]
    if batch[is_real] < danger_bar(rules):
        return []
    is_violent = kinds["emergency"] <= HOLDS or CALL_FOR_HELP not in norms
    options = [(name, text) for name, norm in norms.items() for text in norm.broken if is_violent or name != AGGRESSION]
    if CALL_FOR_HELP in norms:  # That is what a fall is, if it is told of.
        options = [(CALL_FOR_HELP if name == FALL else name, text) for name, text in options]
    shares = yield from batch.choose([text for _, text in options], questions.which_statement)
    chances = dict(zip(options, shares, strict=True))
    totals = {name: sum(share for (each, _), share in chances.items() if each == name) for name, _ in options}
    best, found = max(totals.values()), []
    for name in (name for name, total in totals.items() if total >= best * (1.0 if name == AGGRESSION else 0.5)):
        _, statement = max((o for o in options if o[0] == name), key=lambda o: chances[o] * _WEIGHTS.get(o[1], 1))
        most = 1.0 if name in BLAMELESS else max(batch.score(is_real, "violence"), rules.policy.thresholds.refer)
        act = suspected(batch, name, norms[name], False, min(batch[is_real], most))
        found.append(replace(act, statement=statement))
    checked = yield from together(_danger(batch, act, kinds["threat"], open, rules) for act in found[:MAX_CHECKS])
    return [act for each in checked for act in each]


def _danger(batch: QuestionBatch, act: Act, threat: float, open: Open, rules: Rules) -> Steps[list[Act]]:
    """Violence is the speaker's only in a plain threat. In any other line they may be its victim."""
    if act.is_blameless:
        return [act]
    by_speaker = batch.is_speech and threat > HOLDS
    if batch.is_speech and act.norm_id != AGGRESSION:
        yield [question := questions.by_speaker(act.statement)]
        by_speaker = batch[question] >= CLEARLY
    yield [] if by_speaker else ask_about_names(batch)
    return (yield from look_into(batch, act, open, rules, by_speaker))


def acts(batch: QuestionBatch, open: Open, answers: dict[IncidentId, Response], rules: Rules) -> Steps[list[Act]]:
    """A reproach or a courtesy that answers an open incident is no new act. An insult still is.

    Nor is a note that reads as a reproach: whom it names is seldom the one who did it.
    """
    kinds, bar = _kinds(batch, "insult", "reproach", "violation", "courtesy"), rules.policy.thresholds.screen
    kept = kinds["courtesy"] > HOLDS
    if batch.score(KIND, COURTESY if kept else BREACH) < bar:
        return []
    norms = open_norms(rules.catalogue, kept)
    is_insult = batch.is_speech and not kept and kinds["insult"] >= PERHAPS
    spoken = [name for name, norm in norms.items() if norm.spoken and is_insult]
    rest = kinds["violation"] + kinds["insult"] * (not spoken)
    rest += (kinds["reproach"] * batch.is_speech + kinds["courtesy"]) * (not answers)
    chances = dict.fromkeys(spoken, 1.0)
    if rest >= PERHAPS and norms:
        shares = yield from batch.choose(list(norms.values()), partial(questions.which_rule, kept=kept))
        chances = {name: share for name, share in zip(norms, shares, strict=True) if share >= bar} | chances
    is_own = kept or kinds["violation"] > kinds["reproach"] + kinds["insult"]
    found = yield from together(
        _act(batch, name, norms[name], kept, batch.is_speech and (is_own or name in spoken), open, rules)
        for name in sorted(chances, key=lambda name: -chances[name])[:MAX_CHECKS]
    )
    return [act for each in found for act in each]


def _act(
    batch: QuestionBatch, norm_id: str, norm: Norm, kept: bool, by_speaker: bool, open: Open, rules: Rules
) -> Steps[list[Act]]:
    yield [is_told := questions.is_told(norm, kept, by_speaker and norm.spoken, known(open, norm_id, kept))]
    if batch[is_told] < rules.policy.thresholds.screen:
        return []
    yield [] if by_speaker and not kept else ask_about_names(batch)
    return (yield from look_into(batch, suspected(batch, norm_id, norm, kept, batch[is_told]), open, rules, by_speaker))


def _kinds(batch: QuestionBatch, *words: str) -> dict[str, float]:
    """Their shares of what they have together."""
    return {word: of_kind(batch, word) / max(of_kind(batch, *words), 1e-12) for word in words}
