"""One line at a time: danger, then the answer to an open incident, then an act of its own."""

from collections.abc import Mapping
from dataclasses import fields, replace

from ...backends.backend import Backend
from ...core.judge import Act, Asked, Findings, IncidentId, Response
from ...core.observations import Line, same_name
from ...core.policy import confidence, is_referred, is_reported, needed
from ...core.window import Scene
from ...rules.rules import Rules
from ..choosing import CLEARLY
from ..examiner import Examiner
from ..glimpses import glimpse, is_from_camera
from . import acts, language, responses, subjects
from .clock_times import with_intervals
from .dangers import danger_in
from .excuses import excuse_for, excuse_in
from .head import Kinds, load_head
from .inquiry import Inquiry

SAME_BREATH = 3.0
"""Seconds within which a line may be the end of the one before."""

Open = Mapping[IncidentId, Act]
Reading = tuple[dict[IncidentId, Response], list[Act | None]]


class EntailmentJudge:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._head = load_head(backend)

    def assess(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        examiner = Examiner(self._backend)
        if is_from_camera(scene.new[-1]):
            return glimpse(examiner, scene, open, rules)
        [line] = scene.new_lines
        inquiry = _inquiry(examiner, rules, scene, line)
        kinds = self._kinds(inquiry)
        danger = self._danger(inquiry, kinds)
        if not inquiry.is_speech:
            answers, others = _in_note(inquiry, danger, open)
        elif danger and is_referred(danger, rules):
            answers, others = _in_danger(inquiry, danger, open)
        else:
            answers, others = _in_speech(inquiry, kinds, open)
        found = [danger, *others]
        return Findings(tuple(_finished(inquiry, a, line, open) for a in found if a), answers, tuple(examiner.asked))

    def triage(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        examiner, found = Examiner(self._backend), []
        for line in scene.new_lines:
            inquiry = _inquiry(examiner, rules, scene, line) if line.kind != "caption" else None
            if inquiry and (danger := self._danger(inquiry, self._kinds(inquiry))):
                found.append(_finished(inquiry, danger, line, open))
        return Findings(tuple(found), asked=tuple(examiner.asked))

    def _danger(self, inquiry: Inquiry, kinds: Kinds | None) -> Act | None:
        """Without punctuation it cannot be told where a sentence was cut, so two calm halves are also read as one."""
        line, danger = inquiry.line, danger_in(inquiry, kinds)
        if danger or not kinds or not inquiry.earlier:
            return danger
        half = replace(inquiry, line=(last := inquiry.earlier[-1]))
        may_go_on = last.settles and last.speaker == line.speaker and line.stamp - last.stamp <= SAME_BREATH
        if not may_go_on or danger_in(half, self._kinds(half)):
            return None
        whole = replace(inquiry, line=replace(line, text=f"{last.text} {line.text}"))
        danger = danger_in(whole, self._kinds(whole))
        return replace(danger, basis="alleged", actor=None) if danger and danger.score >= CLEARLY else None

    def _kinds(self, inquiry: Inquiry) -> Kinds | None:
        if not self._head or not inquiry.is_speech:
            return None
        kinds = self._head.kinds(subjects.without_names(inquiry))
        for kind in (field.name for field in fields(kinds) if field.name != "topics"):
            text, chance = f"The line is of this kind: {kind}.", getattr(kinds, kind)
            inquiry.examiner.asked.append(Asked(text, text, (inquiry.line,), chance, 1 - chance))
        return kinds


def _inquiry(examiner: Examiner, rules: Rules, scene: Scene, line: Line) -> Inquiry:
    before = [each for each in scene.lines[: scene.lines.index(line)] if each.kind != "caption"]
    *earlier, last = with_intervals([*before, line])
    return Inquiry(examiner, rules, tuple(earlier), last)


def _in_note(inquiry: Inquiry, danger: Act | None, open: Open) -> Reading:
    name = _addressed(inquiry, open)
    response = responses.response_to(inquiry, open[name]) if name else Response()
    answers = {name: response} if name and response else {}
    is_explained = response.reactions or (danger and not danger.is_blameless and danger.score >= CLEARLY)
    return answers, [] if is_explained else [acts.in_note(inquiry, open[name] if name else None)]


def _in_danger(inquiry: Inquiry, danger: Act, open: Open) -> Reading:
    """A threat or a cry is no scolding. But a call for help may be why somebody pushed in."""
    name = _addressed(inquiry, open) if danger.is_blameless else None
    excuse = excuse_in(inquiry, [inquiry.line], open[name]) if name and not open[name].kept else None
    return {name: Response(excuse=excuse)} if name and excuse else {}, []


def _in_speech(inquiry: Inquiry, kinds: Kinds | None, open: Open) -> Reading:
    """A scolding is no offence, but an insult inside one is."""
    spoken, protest = acts.in_the_words(inquiry, kinds), acts.protested(inquiry, kinds)
    is_offence = spoken is not None and confidence(spoken, inquiry.rules) >= needed(spoken, inquiry.rules)
    if protest:
        same = {name: act for name, act in open.items() if act.norm_id == protest.norm_id and not act.kept}
        open = same or (open if inquiry.is_narrated else {})
    if spoken and is_offence and not inquiry.line.speaker:  # Nameless, a second insult is no answer to the first.
        open = {name: act for name, act in open.items() if act.norm_id != spoken.norm_id}
    name = _addressed(inquiry, open)
    known = open[name] if name else None
    may_disapprove = not kinds or inquiry.is_narrated or kinds.protest + kinds.abuse >= acts.WORTH_READING
    response = responses.response_to(inquiry, known, may_disapprove) if known else Response()
    if protest and known and not known.kept and not response and not subjects.is_by_actor(inquiry.line, known):
        response = Response(("advice",))
    if name and response:
        # Statements take most scoldings for insults, and the head takes some, so it needs both to find one inside.
        is_insult = is_offence and kinds and ("scolding" not in response.reactions or responses.calls_names(inquiry))
        return {name: response}, [spoken if is_insult else None]
    deed = acts.in_speech(inquiry, kinds, known)
    # Where another node notes what happens, a deed that it has not noted needs more than the head's word.
    is_unexplained = not (deed or inquiry.is_narrated or (known and not known.kept))
    if protest and is_unexplained and not protest.norm.spoken:
        deed = acts.as_protest(inquiry, protest) if is_reported(protest, inquiry.rules) else None
    if kinds:
        return {}, [deed, spoken if is_offence or not deed else None]
    is_only_a_deed = deed and (deed.response.reactions or not is_offence)
    return {}, [deed if is_only_a_deed else spoken]


def _addressed(inquiry: Inquiry, open: Open) -> IncidentId | None:
    """The incident that a line most likely answers: a clear violation, one of its own people, its topic, the latest."""
    line = inquiry.line
    answerable = {name: act for name, act in open.items() if act.is_answerable}
    broken = list(dict.fromkeys(act.statement for act in answerable.values() if not act.kept))
    topics = dict(zip(broken, inquiry.ask(map(inquiry.question, broken)), strict=True)) if len(broken) > 1 else {}

    def closeness(name: IncidentId) -> tuple[bool, ...]:
        act, who = open[name], open[name].subject
        is_involved = bool(who and (same_name(who, line.speaker) or language.mentions(line.text, who)))
        is_on_topic = topics.get(act.statement, 0.0) >= responses.ON_TOPIC
        return not act.kept, act.score >= CLEARLY, is_involved, is_on_topic

    return max(reversed(answerable), key=closeness, default=None)


def _finished(inquiry: Inquiry, act: Act, line: Line, open: Open) -> Act:
    """With its excuse, with its line as that was given, and joined to the incident that it is a further sight of."""
    if not act.kept and not act.is_blameless and is_reported(act, inquiry.rules):
        act = replace(act, response=replace(act.response, excuse=excuse_for(inquiry, act)))
    same = [name for name, known in open.items() if known.norm_id == act.norm_id and subjects.carries_on(act, known)]
    return replace(act, line=line, continues=same[-1] if same else None)
