"""A stretch of unbroken watching: a backlog for each worker, and the incidents that they share."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from ..errors import BackendError, Unjudgeable
from ..limits import MAX_WAITING_LINES
from ..rules.catalogue import OUT_OF_BOUNDS_NORM
from ..rules.rules import Rules
from . import fusion, policy
from .backlog import Backlog, Entry, percepts_of
from .decisions import Decision
from .incidents import Incident, Incidents
from .judge import Act, Assignment, Findings, IncidentId, Judge, Ranker, kind_of
from .observations import Crowd, Frame, Line, Observation, Percept, Sound, TrackEvent
from .scene import Scene, Window, public, without_private

StepKind = Literal["assess", "triage", "refused", "update"]

LONGEST_LAG = 3600.0
"""An incident is kept for a judge that has yet to read its evidence, but for no more seconds than this."""


@dataclass(frozen=True)
class Step:
    """One use of a judge, or else a wait that ran out or a text that was finished, for a trace."""

    kind: StepKind
    judge: str
    source: str
    stamp: float
    scene: Scene
    findings: Findings
    incidents: Sequence[IncidentId | None]
    """For each act of the findings, the incident that it opened or joined."""
    rulings: Sequence[tuple[Decision, policy.Ruling]]
    """For each incident that the step bore on, or changed."""
    rules: Rules


@dataclass(frozen=True)
class Outcome:
    """What a worker has just done."""

    epoch: int
    assignment: Assignment
    decisions: Sequence[Decision] = ()
    frames: Mapping[IncidentId, tuple[Frame, ...]] = field(default_factory=dict)
    """The evidence for the decisions."""
    step: Step | None = None
    judged: Sequence[Observation] = ()
    judged_until: float | None = None
    """Every judge has read every line that was received up to this stamp."""
    dropped: Sequence[Observation] = ()
    cause: str = ""
    """Why those will never be judged by this worker."""


class Host(Protocol):
    """What all of a monitor's episodes share."""

    rules: Rules
    sink: Callable[[Outcome], None]

    def ask(self, judge: Judge, scene: Scene, open: Mapping[IncidentId, Act], triage: bool = False) -> Findings: ...

    def rank(self, ranker: Ranker, lines: Sequence[Line]) -> Sequence[float]: ...

    def next_piece(self, pieces: Iterator[str]) -> str | None: ...


def _shown(scene: Scene) -> Scene:
    """What is private is background only to what is private too."""
    return scene if any(each.where.is_private for each in scene.new) else without_private(scene)


class Episode:
    """Only one thread at a time is in here. It lets the others in while it waits for its host."""

    def __init__(self, host: Host, assignments: Sequence[Assignment], present: Window, source: str, epoch: int) -> None:
        self.epoch = epoch
        self.present = present
        """What has come in last, whether or not it is judged."""
        self.backlogs = {assignment: Backlog(assignment) for assignment in assignments}
        self.now = float("-inf")
        self._host = host
        self._source = source
        self._incidents = Incidents(f"{source} {epoch}")
        self._opinions: dict[Percept | TrackEvent, list[tuple[str, Findings]]] = {}
        self._held: list[Incident] = []
        self._private_lines: deque[float] = deque()
        """Their stamps."""
        self._drafts: dict[Backlog, deque[tuple[Incident, Iterator[str], str]]] = {
            backlog: deque() for backlog in self.backlogs.values()
        }

    def receive(self, observation: Observation, readers: Sequence[Assignment], is_own: bool) -> None:
        self.now = max(self.now, observation.stamp)
        for backlog in map(self.backlogs.__getitem__, readers):
            if isinstance(observation, Line) and backlog.lines >= MAX_WAITING_LINES:
                cause = f"{MAX_WAITING_LINES} lines are waiting already"
                if not (calm := backlog.oldest_calm()):
                    self._emit(backlog, dropped=[observation], cause=cause)
                    continue
                self.drop(backlog.assignment, [calm], cause)
            backlog.add(observation, is_own)
            for entry in backlog.excess_sounds() if isinstance(observation, Sound) else ():
                backlog.discard(entry)
                self._emit(backlog, dropped=[entry.observation], cause="it is a minute behind the sound")
        if isinstance(observation, Line) and observation.where.is_private and readers and not is_own:
            self._private_lines.append(observation.stamp)
            self._conclude(self.backlogs[readers[0]], "update", observation.stamp)

    def refer_out_of_bounds(self, event: TrackEvent) -> None:
        """It needs no judge, and so waits for none."""
        act = Act(event.norm_id, OUT_OF_BOUNDS_NORM, event.statement, False, 1.0, event=event)
        act = replace(act, is_emergency=True, calibratable=False, is_private=event.where.is_private)
        if backlog := next(iter(self.backlogs.values()), None):
            incidents = [self._report(backlog, act)]
            self._conclude(backlog, "update", event.stamp, findings=Findings((act,)), incidents=incidents)

    def has_work(self, assignment: Assignment) -> bool:
        backlog = self.backlogs[assignment]
        return bool(backlog.entries or backlog.hint or self._drafts[backlog])

    def advance(self, assignment: Assignment) -> None:
        """Use a judge once. Danger goes first, but never takes two turns for one of the rest."""
        backlog = self.backlogs[assignment]
        if backlog.hint and not backlog.owes_a_turn:
            hint, backlog.hint = backlog.hint, None
            self._check_hint(backlog, hint)
            backlog.owes_a_turn = bool(backlog.entries) and not backlog.needs_triage
        elif backlog.needs_triage and not backlog.owes_a_turn:
            self._triage(backlog, backlog.next_unchecked())
            self._pass_over_idle(backlog)
            backlog.owes_a_turn = bool(backlog.entries) and not backlog.needs_triage
        elif backlog.owes_a_turn or not self._look_ahead(backlog):
            backlog.owes_a_turn = False
            self._pass_over_idle(backlog)
            if backlog.entries:
                self._assess(backlog, backlog.next_turn())
                self._pass_over_idle(backlog)
        if self._drafts[backlog]:
            self._write(backlog)

    def drop(self, assignment: Assignment, entries: Sequence[Entry], cause: str) -> None:
        backlog = self.backlogs[assignment]
        for entry in entries:
            backlog.remove(entry)
        self._emit(backlog, dropped=percepts_of(entries), cause=cause)

    def _check_hint(self, backlog: Backlog, hint: Act) -> None:
        last, count = len(hint.frames) - 1, min(len(hint.frames), backlog.assignment.profile.window_frames)
        clip = tuple(hint.frames[last - number * last // max(1, count - 1)] for number in reversed(range(count)))
        scene, judge = Scene(frames=clip, new=clip, hint=hint.norm_id), backlog.assignment.reads["frames"]
        try:
            findings = self._host.ask(judge, scene, {})
        except Unjudgeable as error:
            return self._emit(backlog, dropped=clip, cause=str(error))
        incidents = [self._report(backlog, act) for act in findings.acts]
        return self._conclude(backlog, "triage", hint.stamp, judge, scene, findings, incidents)

    def _look_ahead(self, backlog: Backlog) -> bool:
        """Rank the lines that have piled up, and read the most alarming one for danger. It still has its own turn."""
        ranker, judge = backlog.assignment.ranker, backlog.assignment.judges[0]
        if ranker and (entries := backlog.next_unranked()):
            lines = [entry.observation for entry in entries if isinstance(entry.observation, Line)]
            for entry in entries:  # Should the ranking fail, they are read in their order.
                entry.urgency = 0.0
            for entry, urgency in zip(entries, self._host.rank(ranker, lines), strict=True):
                entry.urgency = urgency
        if not (urgent := backlog.most_urgent()):
            return bool(backlog.next_unranked())
        scene, backlog.owes_a_turn = _shown(backlog.checked.scene(percepts_of([urgent]))), True
        try:
            findings = self._host.ask(judge, scene, {}, triage=True)
        except Unjudgeable:  # It is dropped when its turn comes.
            return True
        finally:
            urgent.urgency = 0.0
        if incidents := [self._report(backlog, act) for act in findings.acts]:
            self._conclude(backlog, "triage", urgent.observation.stamp, judge, scene, findings, incidents)
        return True

    def _triage(self, backlog: Backlog, entries: Sequence[Entry]) -> None:
        window, rules, judge = backlog.checked, self._host.rules, backlog.assignment.judges[0]
        window.forget_before(entries[0].observation.stamp - rules.policy.expiry)
        scene = window.scene(percepts_of(entries))
        background = percepts_of(entry for entry in entries if entry.is_background)
        scene = _shown(replace(scene, new=tuple(percept for percept in scene.new if percept not in background)))
        stamp = max(entry.observation.stamp for entry in entries)
        known = self._incidents.acts_between(backlog.now - rules.policy.expiry, stamp)
        try:
            findings = self._host.ask(judge, scene, self._told(known, scene), triage=True) if scene.new else Findings()
        except Unjudgeable:  # The others must not wait for the one at fault, which is dropped when its turn comes.
            if len(entries) == 1:
                return backlog.mark_checked(entries[0])
            self._triage(backlog, entries[: len(entries) // 2])
            return self._triage(backlog, entries[len(entries) // 2 :])
        except BackendError:
            raise
        except Exception:  # A fault of the program would come again.
            for entry in entries:
                backlog.mark_checked(entry)
            raise
        for entry in entries:
            entry.idle_beside = frozenset(known) if entry.observation in findings.idle else None
            backlog.mark_checked(entry)
        self._note_opinion(judge, scene, findings)
        incidents = [self._report(backlog, act) if policy.is_referred(act, rules) else None for act in findings.acts]
        return self._conclude(backlog, "triage", stamp, judge, scene, findings, incidents)

    def _pass_over_idle(self, backlog: Backlog) -> None:
        while backlog.entries:
            entries = backlog.next_turn()
            self._pass_time(backlog, entries[-1].observation.stamp)
            if not all(entry.needs_no_judge(self._known(backlog)) for entry in entries):
                return
            backlog.finish(entries)
            self._release(backlog)
            self._emit_progress(backlog, entries)

    def _assess(self, backlog: Backlog, entries: Sequence[Entry]) -> None:
        last, assignment = entries[-1].observation, backlog.assignment
        scene, judge = backlog.window.scene(percepts_of(entries)), assignment.reads[kind_of(last)]
        if isinstance(last, Crowd):
            scene = replace(scene, events=last.events)
        if not assignment.every_frame:  # A fall must not be cut in two at a door.
            scene = _shown(scene)
        line, open = next(iter(scene.new_lines), None), self._incidents.by_id
        # A line is no answer to an incident that it, or another version of it, has opened.
        own = [name for name, each in open.items() if line and each.rests_on(line)]
        known = {name: act for name, act in self._known(backlog).items() if name not in own}
        is_triage = assignment.triage == "only" or bool(line and (line.may_be_echo or line.kind == "tag"))
        is_triage |= scene.is_private and (line is not None or assignment.triage == "backlog")
        try:
            findings = self._host.ask(
                judge, scene, known if assignment.every_frame else self._told(known, scene), is_triage
            )
        except Exception as error:
            if isinstance(error, Unjudgeable) or not isinstance(error, BackendError):
                self.drop(assignment, entries, str(error))
                self._conclude(backlog, "refused", last.stamp, judge, scene)
            if isinstance(error, Unjudgeable):
                return
            raise
        for name in findings.responses.keys() & open.keys():
            open[name].take(findings.responses[name], line, last.stamp)
        incidents = [self._report(backlog, act) for act in findings.acts]
        if not is_triage:
            self._note_opinion(judge, scene, findings)
        if assignment.triage != "only":
            self._incidents.take_back(line, judge.name)
        backlog.finish(entries)
        if findings.acts or not is_triage:
            self._conclude(backlog, "triage" if is_triage else "assess", last.stamp, judge, scene, findings, incidents)
        self._emit_progress(backlog, entries)

    def _write(self, backlog: Backlog) -> None:
        """Write one more piece of an explanation. A draft that fails is dropped; its decision is already out."""
        incident, pieces, text = self._drafts[backlog].popleft()
        if (piece := self._host.next_piece(pieces)) is None:
            incident.rule_in_words = " ".join(text.split())
            self._conclude(backlog, "update", backlog.now)
        else:
            self._drafts[backlog].appendleft((incident, pieces, text + piece))

    def _known(self, backlog: Backlog) -> dict[IncidentId, Act]:
        return self._incidents.acts_between(backlog.now - self._host.rules.policy.expiry, backlog.now)

    def _told(self, known: Mapping[IncidentId, Act], scene: Scene) -> Mapping[IncidentId, Act]:
        """A judge quotes an open incident in its questions, so a private one goes only with a private scene."""
        open = self._incidents.by_id
        return known if scene.is_private else {name: act for name, act in known.items() if not open[name].is_private}

    def _note_opinion(self, judge: Judge, scene: Scene, findings: Findings) -> None:
        for line in scene.new_lines if judge.authority.get("lines") == "accuse" else ():
            self._opinions.setdefault(line, []).append((judge.name, replace(findings, asked=(), read=())))

    def _report(self, backlog: Backlog, act: Act) -> IncidentId | None:
        rules = self._host.rules
        if fusion.is_hint(act, rules):
            for other in self.backlogs.values():
                if (judge := other.assignment.reads.get("frames")) and judge.authority["frames"] == "accuse":
                    other.add_hint(act)
        found_before = [each for each in self._incidents.by_id.values() if (act.source, act.judge) in each.findings]
        if not (incident := fusion.report(act, self._incidents, backlog.now, rules)):
            return None
        incident.finder = backlog.assignment
        shown = backlog.window.frames or [frame for frame in self.present.frames if frame.stamp <= act.stamp]
        incident.frames = incident.frames or tuple(shown)
        if act.rule_in_words and incident.published is None:
            self._drafts[backlog].append((incident, act.rule_in_words, ""))
        return None if act.is_danger and incident in found_before else incident.id

    def _pass_time(self, backlog: Backlog, stamp: float) -> None:
        times = self._host.rules.policy
        backlog.now = max(backlog.now, stamp)
        self._release(backlog)
        for incident in [each for each in self._incidents.by_id.values() if each.awaits_denial and not each.unheard]:
            due = incident.counted + times.testimony_wait
            if incident.finder is backlog.assignment and due <= backlog.now:
                incident.confirm()
                self._conclude(backlog, "update", due, since=incident.counted)
        backlog.window.forget_before(backlog.now - times.expiry)
        backlog.window.forget_stale_crowd(backlog.now)
        oldest = max(min(each.now for each in self.backlogs.values()), backlog.now - LONGEST_LAG) - times.expiry
        self._incidents.expire(oldest)
        while self._opinions and (line := next(iter(self._opinions))).stamp < oldest:
            del self._opinions[line]
        while self._private_lines and self._private_lines[0] < oldest:
            self._private_lines.popleft()

    def _release(self, backlog: Backlog) -> None:
        if released := [each.counted for each in self._held if not self._must_wait(each)]:
            self._conclude(backlog, "update", min(released), since=min(released))

    def _must_wait(self, incident: Incident) -> bool:
        """For the rest of its sentence, and for other judges that may accuse, but for those only while people may."""
        assert incident.finder
        finder, heard, act = self.backlogs[incident.finder], incident.heard, incident.act
        if heard and finder.now < heard.stamp + heard.settles:
            return True
        others = [each for each in self.backlogs.values() if each.assignment.may_accuse(kind_of(act.source))]
        is_unread = not all(each.has_read(act.stamp) for each in others if each is not finder)
        return is_unread and finder.now < act.stamp + self._host.rules.policy.wait

    def _conclude(
        self,
        backlog: Backlog,
        kind: StepKind,
        stamp: float,
        judge: Judge | None = None,
        scene: Scene | None = None,
        findings: Findings | None = None,
        incidents: Sequence[IncidentId | None] = (),
        since: float = float("inf"),
    ) -> None:
        """Give out a decision for each incident whose outcome has changed, referrals first."""
        rules, findings = self._host.rules, findings or Findings()
        open = self._incidents.open_at(min(since, backlog.now - rules.policy.expiry))
        dangers = [each for each in open if policy.is_referred(each.act, rules)]
        others = [each for each in open if each not in dangers]
        for incident in open:
            incident.disputed = fusion.is_disputed(incident.act, self._opinions.get(incident.act.source, ()))
            incident.sounds = fusion.heard_with(incident, self._incidents)
            if incident in others and fusion.is_part_of_a_cry(incident.act, dangers):
                incident.act = replace(incident.act, actor=None, is_emergency=True)
            incident.beside_danger |= any(each.counted >= incident.counted - rules.policy.expiry for each in dangers)
            turn = rules.policy.testimony_wait if incident.awaits_denial else rules.policy.wait
            incident.unheard |= any(0 <= said - incident.counted <= turn for said in self._private_lines)
        self._held = [each for each in others if self._must_wait(each) and not dangers]
        decisions, frames, rulings = [], {}, []
        for incident in (*dangers, *others):
            decision, ruling = policy.decide(incident, rules, self._source, max(stamp, incident.counted))
            is_news = incident not in self._held and incident.publish(decision)
            if is_news:
                decisions.append(decision)
                frames[incident.id] = () if incident.is_private else public(incident.frames)
            if is_news or incident.id in incidents or findings.responses.get(incident.id):
                rulings.append((decision, ruling))
        if scene or rulings:
            name = judge.name if judge else ""
            step = Step(kind, name, self._source, stamp, scene or Scene(), findings, incidents, rulings, rules)
            self._host.sink(Outcome(self.epoch, backlog.assignment, decisions, frames, step))

    def _emit_progress(self, backlog: Backlog, entries: Sequence[Entry]) -> None:
        readers = [each for each in self.backlogs.values() if "lines" in each.assignment.reads] or [backlog]
        until = min(each.read_until for each in readers)
        self._emit(backlog, [entry.observation for entry in entries], None if until == float("-inf") else until)

    def _emit(
        self,
        backlog: Backlog,
        judged: Sequence[Observation] = (),
        until: float | None = None,
        dropped: Sequence[Observation] = (),
        cause: str = "",
    ) -> None:
        self._host.sink(Outcome(self.epoch, backlog.assignment, (), {}, None, judged, until, dropped, cause))
