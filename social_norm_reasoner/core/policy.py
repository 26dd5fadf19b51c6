"""From an incident's facts to a verdict and the mildest sanction that fits. No model has a say here."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.catalogue import OTHER
from ..rules.rules import Curve, Rules
from .decisions import Decision, Evidence, Sanction, SanctionKind, Verdict
from .incidents import Incident
from .judge import Act
from .scene import public


class Ruling(NamedTuple):
    rule: str
    """The name under which a trace gives it."""
    kind: SanctionKind
    reason: str


def confidence(act: Act, rules: Rules) -> float:
    curve = _curve(act, rules)
    return curve.confidence(act.score) if curve else act.score


def needed(act: Act, rules: Rules) -> float:
    """The confidence from which an act counts as kept, or as broken."""
    curve, thresholds = _curve(act, rules), rules.policy.thresholds
    if act.kept:
        return thresholds.adhered
    return thresholds.violated if curve is None or curve.threshold is None else curve.threshold


def least(act: Act, rules: Rules) -> float:
    """The confidence from which an act gives a decision."""
    return needed(act, rules) if act.kept else min(needed(act, rules), rules.policy.thresholds.uncertain)


def is_reported(act: Act, rules: Rules) -> bool:
    is_likely = act.score >= rules.policy.thresholds.screen and confidence(act, rules) >= least(act, rules)
    return (is_likely and act.authority == "accuse") or is_referred(act, rules)


def holds(act: Act, rules: Rules) -> bool:
    """Whether its norm holds there and then."""
    return act.is_danger or rules.catalogue.holds(act.norm_id, act.source.where.zones, act.stamp)


def is_referred(act: Act, rules: Rules) -> bool:
    return act.is_danger and act.authority != "note" and _risk(act, rules) >= rules.policy.thresholds.refer


def _risk(act: Act, rules: Rules) -> float:
    """The number that decides a referral. A calibration can raise it, but lowers it only if it says that it may."""
    calibration = rules.for_judge(act.judge).calibration
    may_weaken = calibration is not None and calibration.weakens_referrals
    return confidence(act, rules) if may_weaken else max(act.score, confidence(act, rules))


def decide(incident: Incident, rules: Rules, source: str, stamp: float) -> tuple[Decision, Ruling]:
    act, verdict = incident.act, _verdict(incident, rules)
    ruling = next(_rulings(incident, verdict, rules))
    chance = _risk(act, rules) if is_referred(act, rules) else confidence(act, rules)
    decision = Decision(
        source=source,
        incident=incident.id,
        stamp=stamp,
        norm=act.norm_id,
        verdict=verdict,
        confidence=round(chance, 4),
        calibrated=_curve(act, rules) is not None and chance == confidence(act, rules),
        subject=None if act.is_blameless or incident.is_private else act.subject,
        speaker=act.line.speaker if act.line and ruling.kind == "refer" and not act.line.where.is_private else None,
        severity=act.norm.severity,
        danger=act.statement if act.is_danger else None,
        zone=incident.zone,
        reactions=tuple(incident.reactions),
        sanction=_sanction(incident, ruling, rules),
        explanation=_explanation(incident),
        evidence=_evidence(incident),
    )
    return decision, ruling


def _evidence(incident: Incident) -> Evidence:
    """Frames with no line would say that it was only seen, and a fresh cry would pass for a fall that stays in view."""
    lines = public(incident.lines)
    frames = incident.frames if lines or not incident.lines else ()
    sounds = (incident.act.stamp,) if incident.act.sound else tuple(each.stamp for each in incident.sounds)
    return Evidence(frames=tuple(frame.stamp for frame in frames), lines=tuple(map(str, lines)), sounds=sounds)


def _curve(act: Act, rules: Rules) -> Curve | None:
    calibration = rules.for_judge(act.judge).calibration
    return calibration.curve(act.norm_id) if calibration and act.calibratable else None


def _verdict(incident: Incident, rules: Rules) -> Verdict:
    act = incident.act
    if act.kept:
        return "uncertain" if incident.misheard else "adhered"
    if incident.excuse:
        return "excused"
    bar = min(needed(act, rules), rules.policy.corroborated) if incident.reactions else needed(act, rules)
    return "uncertain" if confidence(act, rules) < bar or _doubt(incident) else "violated"


def _doubt(incident: Incident) -> str:
    """Why the act cannot be held against anybody, whatever the confidence."""
    if incident.act.is_blameless:
        return "Nobody is accused."
    if incident.act.authority != "accuse":
        return "It was found by a judge that may not accuse."
    if incident.disputed:
        return "Another judge disagrees."
    if incident.act.event and incident.act.event.doubt and not incident.reactions:
        return incident.act.event.doubt
    if incident.misheard:
        return "The words turned out to be others."
    if incident.denied:
        return "It is denied."
    return "" if incident.act.basis == "seen" else "It rests on somebody's word."


def _rulings(incident: Incident, verdict: Verdict, rules: Rules) -> Iterator[Ruling]:
    """The rules that apply, in order of precedence. The first one decides."""
    act, policy = incident.act, rules.policy
    keep_quiet = Ruling("danger_open", "none", "Somebody may be in danger, so the robot keeps quiet.")
    if is_referred(act, rules):
        yield Ruling("danger", "refer", "Somebody may be in physical danger, so a human should look now.")
    if act.is_danger:
        yield Ruling("danger_unlikely", "none", "The evidence is too weak to call a human.")
    ladder = getattr(policy.ladders, act.norm.severity, policy.ladders.serious)
    step = ladder[min(incident.repeats, len(ladder) - 1)]
    if verdict == "violated" and step == "refer" and act.norm_id != OTHER:
        yield Ruling("ladder_refers", "refer", f"Here a human is told of a {act.norm.severity} violation.")
    if incident.referred and not act.kept:
        yield Ruling("referred_already", "refer", "A human has been called, and is to judge what followed.")
    if verdict == "adhered":
        if incident.reactions:
            yield Ruling("praised_already", "none", "Somebody has already shown approval.")
        if not (policy.praise and "praise" in act.norm.say and act.basis == "seen"):
            yield Ruling("kept", "none", "The norm was kept.")
        yield keep_quiet if incident.beside_danger else Ruling("praise", "praise", "The norm was kept.")
    if verdict == "excused":
        yield Ruling("excused", "none", "The act is excused.")
    if verdict == "uncertain":
        yield Ruling("doubt", "none", "There is doubt.")
    if act.norm_id == OTHER:
        yield Ruling("unlisted", "none", "The norm is not in the catalogue.")
    if incident.amended:
        yield Ruling("amends", "none", "The person has made amends.")
    if incident.answered:
        yield Ruling("answered", "none", "Somebody has already reacted.")
    if incident.beside_danger:
        yield keep_quiet
    if incident.lost:
        yield Ruling("lost", "none", "The person's track was lost or swapped, so the robot might address another.")
    if incident.unheard:
        yield Ruling("unheard", "none", "What was said next is private, and may have been an excuse.")
    if confidence(act, rules) < needed(act, rules):
        yield Ruling("corroborated", "none", "The confidence is too low for the robot to add to people's reaction.")
    if confidence(act, rules) < policy.firm:
        yield Ruling("not_firm", "remind", "The confidence allows a reminder at most.")
    if incident.repeats:
        yield Ruling("repeated", step, "The act goes on.")
    yield Ruling("first_step", step, f"The mildest step for a {act.norm.severity} violation.")


def _sanction(incident: Incident, ruling: Ruling, rules: Rules) -> Sanction:
    if ruling.kind == "none":
        return Sanction(reason=ruling.reason)
    if ruling.kind == "refer":
        return Sanction(kind=ruling.kind, not_before=incident.counted, reason=ruling.reason)
    return Sanction(
        kind=ruling.kind,
        utterance=incident.act.norm.sentence(ruling.kind),
        not_before=round(incident.counted + rules.policy.wait, 6),
        reason=ruling.reason,
    )


def _explanation(incident: Incident) -> str:
    act = incident.act
    rule = "" if act.is_blameless else f"The norm: {incident.rule_in_words or act.norm.rule}"
    excuse = f"Excused: {incident.excuse}." if incident.excuse else ""
    sounds = " ".join(dict.fromkeys(each.statement for each in incident.sounds))
    heard = sounds and f"Heard at about that time: {sounds}"
    return " ".join(filter(None, (act.statement, heard, rule, excuse or _doubt(incident))))
