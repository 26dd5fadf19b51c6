"""The policy: from an incident's facts to a verdict and the mildest sanction that fits. No model has a say here."""

from ..rules.catalogue import OTHER
from ..rules.sanctions import Policy
from .decisions import Sanction, SanctionKind, Verdict
from .findings import Act
from .incidents import Incident


def verdict_of(policy: Policy, incident: Incident) -> Verdict:
    act = incident.act
    if act.kept:
        return "adhered"
    if incident.excuse:
        return "excused"
    needed = min(needed_of(policy, act), policy.corroborated) if incident.reactions else needed_of(policy, act)
    return "uncertain" if act.confidence < needed or incident.doubt else "violated"


def needed_of(policy: Policy, act: Act) -> float:
    """The confidence from which an act counts as kept, or as broken."""
    if act.kept:
        return policy.thresholds.adhered
    return policy.thresholds.violated if act.threshold is None else act.threshold


def sanction_of(policy: Policy, incident: Incident) -> Sanction:
    kind, reason = _choose_of(policy, incident)
    if kind == "none":
        return Sanction(reason=reason)
    if kind == "refer":
        return Sanction(kind=kind, not_before=incident.counted, reason=reason)
    return Sanction(
        kind=kind,
        utterance=incident.act.norm.sentence(kind),
        not_before=round(incident.counted + policy.wait, 6),
        reason=reason,
    )


def _choose_of(policy: Policy, incident: Incident) -> tuple[SanctionKind, str]:
    act, verdict = incident.act, verdict_of(policy, incident)
    if verdict == "adhered":
        if incident.reactions:
            return "none", "Somebody has already shown approval."
        if policy.praise and "praise" in act.norm.say and act.basis == "seen":
            return "praise", "The norm was kept."
        return "none", "The norm was kept."
    if act.norm.severity == "danger":
        if act.confidence >= policy.thresholds.refer and act.basis != "glimpsed":
            return "refer", "Somebody may be in physical danger, so a human should look now."
        return "none", "The evidence is too weak to call a human."
    if verdict == "excused":
        return "none", "The act is excused."
    if verdict == "uncertain":
        return "none", "There is doubt."
    if act.norm_id == OTHER:
        return "none", "The norm is not in the catalogue."
    if incident.settled:
        return "none", incident.settled
    if act.confidence < needed_of(policy, act):
        return "none", "The confidence is too low for the robot to add to people's reaction."
    if act.confidence < policy.firm:
        return "remind", "The confidence allows a reminder at most."
    ladder = getattr(policy.ladders, act.norm.severity)
    reason = "The act goes on." if incident.repeats else f"The mildest step for a {act.norm.severity} violation."
    return ladder[min(incident.repeats, len(ladder) - 1)], reason
