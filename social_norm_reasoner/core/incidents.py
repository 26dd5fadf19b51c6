"""An incident: all that is known about one act, however often it is seen."""

from collections import deque
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from .decisions import Decision, Reaction
from .judge import Act, Assignment, IncidentId, Response
from .observations import Frame, Line, Percept, Person, TrackEvent, same_name, same_person

MAX_EVIDENCE_LINES = 12
MAX_FINDINGS = 200
MAX_NOTED_SOUNDS = 1000
UNPROMPTED = "put right unprompted"


class NotedSound(NamedTuple):
    """One that opens no incident. Its samples are not kept."""

    stamp: float
    norm_id: str
    statement: str


@dataclass(eq=False)
class Incident:
    id: IncidentId
    act: Act
    counted: float
    """When the latest act that counts happened."""
    heard: Line | None
    """The line of its latest sighting."""
    frames: tuple[Frame, ...] = ()
    lines: list[Line] = field(default_factory=list)
    sounds: tuple[NotedSound, ...] = ()
    findings: deque[tuple[Percept | TrackEvent, str]] = field(default_factory=lambda: deque(maxlen=MAX_FINDINGS))
    """The lines and events in which it was found, each with the judge that did so."""
    reactions: list[Reaction] = field(default_factory=list)
    repeats: int = 0
    alarms: int = 0
    """How often a danger was reported anew."""
    excuse: str | None = None
    put_right: float = float("-inf")
    """When that was done, if it is the excuse."""
    denied: bool = False
    disputed: bool = False
    """Another judge clearly disagrees."""
    misheard: bool = False
    lost: bool = False
    zone: str | None = None
    is_private: bool = False
    """Any of its sightings was, so it names nobody."""
    referred: bool = False
    """A human has been called."""
    # The next four are about the latest act that counts.
    answered: bool = False
    amended: bool = False
    beside_danger: bool = False
    unheard: bool = False
    """Something private was said in people's time to react. It may have been an excuse or a denial."""
    rule_in_words: str = ""
    published: object = None
    finder: Assignment | None = None
    """The worker that saw it last, by whose clock its waits run."""

    @property
    def sources(self) -> list[Percept | TrackEvent]:
        return [source for source, _ in self.findings]

    @property
    def awaits_denial(self) -> bool:
        return self.act.basis == "witnessed" and not self.denied

    @property
    def last_seen(self) -> Act:
        return replace(self.act, frames=self.frames) if self.act.frames else self.act

    def confirm(self) -> None:
        self.act = replace(self.act, basis="seen")

    def take(self, response: Response, line: Line | None, stamp: float) -> None:
        if response:
            self.quote(line)
        speaker = Person.named(line.speaker) if line else None
        if self._is_somebody_else(speaker):
            response = replace(response, apology=False, repair=False)
        if response.repair and not (response.prompted or self.reactions or self.repeats or self.excuse):
            self.excuse, self.put_right = UNPROMPTED, stamp
        if response.reactions and self.excuse == UNPROMPTED and stamp <= self.put_right:  # Words are read later.
            self.excuse = None
        self.reactions += [reaction for reaction in response.reactions if reaction not in self.reactions]
        self.answered |= bool(response.reactions)
        self.amended |= response.apology or response.repair
        self.act = replace(self.act, actor=self.act.actor or response.actor)
        if response.apology and self.awaits_denial and self._may_confess(line):
            self.act = replace(self.act, basis="seen", actor=self.act.actor or speaker)
        self.excuse = self.excuse or response.excuse
        self.denied |= response.denial
        self.lost |= response.lost

    def corroborate(self, act: Act, is_stronger: bool) -> None:
        """The same evidence, found once more. It counts once."""
        self.note(act)
        if act.source == self.act.source:
            self.act = replace(act if is_stronger else self.act, actor=self.act.actor or act.actor)
        self.take(act.response, act.line, act.stamp)

    def see_again(self, act: Act, wait: float) -> None:
        before = self.act
        self.note(act)
        if act.kept and not before.kept:
            self.take(Response(repair=True), act.line, act.stamp)
            return
        if self.is_revised_by(act.line):
            self._revise(act)
            return
        if act.sound and before.line:  # The words say more.
            return
        if act.line and before.sound:
            self.act = before = act
        self.heard, self.misheard = act.line, False
        began = (act.frames or act.passage or (act,))[0].stamp
        is_later = began >= self.counted + wait
        if before.kept and not act.kept:
            self.reactions = []
            self._count(act)
        elif act.clarifies:
            self.act, self.counted, self.repeats = replace(act, clarifies=False), act.stamp, 0
        elif act.basis == "seen" and before.basis != "seen":
            self.act, self.counted, self.denied = act, act.stamp, False
        elif act.basis == before.basis:
            if is_later and self._is_repeat(act):
                self.repeats += 1
                self._count(act)
            self.act = max(before, act, key=lambda sighting: (sighting.authority == "accuse", sighting.score))
        if act.is_danger and (act.line or is_later):
            self.alarms += 1
            self.counted = max(self.counted, act.stamp)
        self.act = replace(self.act, actor=before.actor or act.actor)
        self.frames = act.frames or self.frames
        self.quote(act.line)
        self.take(act.response, act.line, act.stamp)

    def note(self, act: Act) -> None:
        self.is_private |= act.is_private
        if act.stamp >= self.counted:
            self.zone = next(iter(act.source.where.zones), self.zone)
        if not (act.frames or act.sound):
            self.findings.append((act.source, act.judge))

    def publish(self, decision: Decision) -> bool:
        """Whether this decision is worth a new message. A changed confidence alone is not."""
        facts = decision.norm, decision.verdict, decision.subject, decision.reactions, self.rule_in_words, self.alarms
        self.referred |= decision.sanction.kind == "refer"
        before, self.published = self.published, (*facts, decision.sanction.kind, decision.sanction.not_before)
        return self.published != before

    def rests_on(self, line: Line) -> bool:
        """On this line, or on another version of it."""
        return line in self.sources or self.is_revised_by(line) or bool(self.heard and self.heard.supersedes(line))

    def is_revised_by(self, line: Line | None) -> bool:
        return line is not None and line.supersedes(self.heard)

    def quote(self, line: Line | None) -> None:
        if line and line not in self.lines and len(self.lines) < MAX_EVIDENCE_LINES:
            self.lines.append(line)

    def _revise(self, act: Act) -> None:
        """The same utterance, heard better. It counts once, and a danger in it is not taken back."""
        self.lines = [line for line in self.lines if line != self.heard]
        self.act = replace(act, score=max(act.score, self.act.score)) if act.is_danger else act
        self.heard, self.misheard = act.line, False
        self.quote(act.line)
        self.take(act.response, act.line, act.stamp)

    def _is_repeat(self, act: Act) -> bool:
        is_the_same_person = same_person(self.act.actor, act.actor) and not self.lost
        return act.basis == "seen" and not act.kept and not self.excuse and is_the_same_person

    def _may_confess(self, line: Line | None) -> bool:
        """Whoever protested or cried out may well say sorry too."""
        told = self.act.line
        return line != told and not (line and told and same_name(line.speaker, told.speaker))

    def _is_somebody_else(self, speaker: Person | None) -> bool:
        """Only two names can show that. A voice may well belong to a person who was only seen."""
        name = self.act.actor.name if self.act.actor else None
        return bool(speaker and name and not same_name(speaker.name, name))

    def _count(self, act: Act) -> None:
        self.act, self.counted = act, act.stamp
        self.answered = self.amended = self.beside_danger = self.unheard = self.denied = False


class Incidents:
    """Those that are open for any judge. Nothing about a person outlives theirs."""

    def __init__(self, origin: str) -> None:
        """Ids follow from `origin` and from each act, and not from the order in which acts were found."""
        self.by_id: dict[IncidentId, Incident] = {}
        self.sounds: deque[NotedSound] = deque(maxlen=MAX_NOTED_SOUNDS)
        self._origin = origin

    def open(self, act: Act) -> Incident:
        seeds = (f"{self._origin} {act.stamp} {act.norm_id} {number}" for number in count())
        names = (sha256(seed.encode(errors="replace")).hexdigest()[:8] for seed in seeds)
        name = next(name for name in names if name not in self.by_id)
        incident = self.by_id[name] = Incident(name, act, act.stamp, act.line, act.frames)
        incident.note(act)
        incident.quote(act.line)
        incident.take(act.response, act.line, act.stamp)
        return incident

    def open_at(self, oldest: float) -> list[Incident]:
        return [incident for incident in self.by_id.values() if incident.counted >= oldest]

    def acts_between(self, oldest: float, now: float) -> dict[IncidentId, Act]:
        """Oldest first. What another worker has found ahead of `now` is left out until that comes."""
        incidents = sorted(self.open_at(oldest), key=lambda incident: incident.counted)
        return {incident.id: incident.last_seen for incident in incidents if incident.act.stamp <= now}

    def take_back(self, line: Line | None, judge: str) -> None:
        """The judge has read the whole of an utterance, and that lacks what it found in the first part."""
        for incident in [each for each in self.by_id.values() if each.is_revised_by(line) and each.act.judge == judge]:
            incident.misheard = True
            if incident.published is None:
                del self.by_id[incident.id]

    def expire(self, before: float) -> None:
        for name in [name for name, incident in self.by_id.items() if incident.counted < before]:
            del self.by_id[name]
