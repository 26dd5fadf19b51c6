"""Joining what several judges find.

- One judge that may refer, and is sure, refers. No other can veto or delay that.
- A weaker sighting of a danger is a hint, which a judge that may accuse reads next.
- An accusation needs a judge that may accuse, and no other such judge that clearly disagrees.
- Two judges that find one act make one incident, and one cry makes one referral.
- What one judge takes for a call for help, no other holds against the caller.
- A sound that is no danger, such as shouting, is evidence for what others find, and changes no verdict.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..rules.catalogue import BLAMELESS
from ..rules.rules import Rules
from .incidents import Incident, Incidents, NotedSound
from .judge import Act, Findings, Judge, kind_of
from .observations import Line, Person, same_name, same_person
from .policy import confidence, holds, is_referred, is_reported
from .scene import Scene

ONE_UPROAR = 5.0
"""Seconds within which the tag of an alarming sound belongs to the danger before it, or a sound to words of one."""
SOUND_BEFORE, SOUND_SURE = 15.0, 0.5
"""A sound with this score is evidence for an act of its norm so many seconds later, since a protest comes after it."""


def authorized(findings: Findings, judge: Judge, scene: Scene) -> Findings:
    """Each act with its judge's name and authority. Only a judge that may accuse may say who did it.

    Of what is found in a private scene, only the dangers count.
    """
    if scene.is_private:
        dangers = tuple(replace(act, is_private=True) for act in findings.acts if act.is_danger)
        findings = replace(findings, acts=dangers, responses={})
    acts = [replace(act, judge=judge.name, authority=judge.authority[kind_of(act.source)]) for act in findings.acts]
    return replace(findings, acts=tuple(a if a.authority == "accuse" else replace(a, actor=None) for a in acts))


def is_hint(act: Act, rules: Rules) -> bool:
    is_doubtful = act.score >= rules.policy.thresholds.screen and not is_referred(act, rules)
    return is_doubtful and act.is_danger and bool(act.frames) and act.authority != "accuse"


def is_disputed(act: Act, opinions: Iterable[tuple[str, Findings]]) -> bool:
    """Whether another judge has read the act's line, and is sure that it did not happen or that another did it.

    A judge that merely finds nothing does not disagree: it may not know the language.
    """
    for judge, findings in opinions:
        actors = [a.actor for a in findings.acts if (a.source, a.norm_id, a.kept) == (act.source, act.norm_id, False)]
        blames_another = actors and all(_are_two(actor, act.actor) for actor in actors)
        if judge != act.judge and not act.kept and (blames_another or (act.source, act.norm_id) in findings.ruled_out):
            return True
    return False


def is_part_of_a_cry(act: Act, dangers: Iterable[Incident]) -> bool:
    """Whether the act is laid on somebody for the very words with which they called for help."""
    line = act.line
    if not line or line.kind != "speech" or act.kept or act.subject != line.speaker:
        return False
    return any(each.act.is_blameless and each.rests_on(line) for each in dangers)


def report(act: Act, incidents: Incidents, now: float, rules: Rules) -> Incident | None:
    """The incident that an act opens or joins, if it is likely enough to give a decision."""
    if act.sound and not act.is_danger and act.score >= SOUND_SURE:
        incidents.sounds.append(NotedSound(act.stamp, act.norm_id, act.statement))
    if not (is_reported(act, rules) and holds(act, rules)):
        return None
    open = incidents.open_at(now - rules.policy.expiry)[::-1]
    if act.line and act.line.kind == "tag":
        return _report_tag(replace(act, actor=None, is_emergency=True), open, incidents, rules)
    if known := [each for each in open if _is_known(act, each)]:
        incident = max(known, key=lambda each: act.source in each.sources)
        before = incident.act
        incident.corroborate(act, is_stronger=_strength(act, rules) > _strength(before, rules))
    elif going_on := [each for each in open if _goes_on(act, each)]:
        incident = going_on[0]
        before = incident.act
        incident.see_again(act, rules.policy.wait)
    else:
        return incidents.open(act)
    if is_referred(before, rules) and not is_referred(incident.act, rules):
        incident.act = before
    elif is_referred(act, rules) and not is_referred(incident.act, rules):
        incident.act = act
    return incident


def heard_with(incident: Incident, incidents: Incidents) -> tuple[NotedSound, ...]:
    """The sounds of its own norm from about its time. Nothing says who made them."""
    act, since, until = incident.act, incident.counted - SOUND_BEFORE, incident.counted + ONE_UPROAR
    near = (each for each in incidents.sounds if each.norm_id == act.norm_id and since <= each.stamp <= until)
    return () if act.kept else tuple(near)


def _report_tag(act: Act, open: Iterable[Incident], incidents: Incidents, rules: Rules) -> Incident:
    """A scream beside a danger that is referred is evidence for that, and says less than the words did."""
    for incident in open:
        is_near = abs(act.stamp - incident.counted) <= ONE_UPROAR or incident.act.line == act.line
        if is_near and is_referred(incident.act, rules):
            incident.counted = max(incident.counted, act.stamp)
            incident.note(act)
            incident.quote(act.line)
            return incident
    return incidents.open(act)


def _is_known(act: Act, incident: Incident) -> bool:
    """Whether the incident rests on this very evidence already, or on a later version of these words."""
    source, known = act.source, incident.act
    is_outdated = isinstance(source, Line) and incident.heard is not None and incident.heard.supersedes(source)
    if act.frames or not (is_outdated or source in incident.sources):
        return False
    if act.is_danger or known.is_danger:
        return act.is_danger and known.is_danger
    is_second_act = (source, act.judge) in incident.findings and not same_person(act.actor, known.actor)
    is_same_act = (act.norm_id, act.kept) == (known.norm_id, known.kept) and not _are_two(act.actor, known.actor)
    return is_same_act and (act.event is not None or not is_second_act)


def _goes_on(act: Act, incident: Incident) -> bool:
    known = incident.act
    if act.is_danger and not known.is_danger:
        return False
    if act.sound and known.sound:
        return act.statement == known.statement
    if act.sound or known.sound:
        is_one_cry = bool(act.line or known.line) and abs(act.stamp - incident.counted) <= ONE_UPROAR
        return is_one_cry and act.is_danger and known.is_danger
    is_revised = incident.is_revised_by(act.line) and act.kept == known.kept
    if act.is_danger and is_revised:  # "Help" may grow into "Help, he is hitting me".
        return True
    is_same_norm = act.norm_id == known.norm_id
    if act.is_danger and act.frames and known.frames:
        is_same_place = act.subject == known.subject or None in (act.subject, known.subject)
        if is_same_place and (is_same_norm or (act.norm_id in BLAMELESS and known.norm_id in BLAMELESS)):
            return True
    return is_same_norm and (is_revised or act.continues == incident.id or same_person(act.actor, known.actor))


def _strength(act: Act, rules: Rules) -> tuple[bool, bool, bool, float]:
    return is_referred(act, rules), not act.is_blameless, act.basis == "seen", confidence(act, rules)


def _are_two(one: Person | None, other: Person | None) -> bool:
    """Only two names can show that."""
    return bool(one and other and one.name and other.name and not same_name(one.name, other.name))
