"""Joining findings, so that one act gives one incident however often it is seen."""

from dataclasses import dataclass, field, replace
from hashlib import sha256

from ..judges.entailment.language import mentions
from ..rules.catalogue import OTHER
from .decisions import Reaction
from .findings import POSITIONS, Act, Response
from .observations import Frame, Line, same_person

MAX_EVIDENCE_LINES = 12


@dataclass(eq=False)
class Incident:
    id: str
    act: Act
    counted: float
    """When the latest act that counts happened."""
    frames: tuple[Frame, ...] = ()
    lines: list[Line] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)
    repeats: int = 0
    excuse: str | None = None
    denied: bool = False
    settled: str = ""
    """Why the robot stands down, if it does."""
    named_norm: str = ""
    """A generative model's name for a norm outside the catalogue."""

    @property
    def doubt(self) -> str:
        """Why the act cannot be held against anybody, whatever the confidence."""
        if self.act.basis == "glimpsed":
            return "Only a weak vision model saw it."
        if self.denied:
            return "It is denied."
        return "It rests on somebody's word." if self.act.basis == "alleged" else ""

    @property
    def awaits_denial(self) -> bool:
        """A protest to somebody's face counts once they have had time to deny it."""
        return self.act.basis == "alleged" and bool(self.act.response.reactions) and not self.denied

    def confirm(self) -> None:
        self.act = replace(self.act, basis="seen")

    def take(self, response: Response, line: Line | None) -> None:
        if response or line == self.act.line:
            self._quote(line)
        protest = self.act.line if self.act.basis == "alleged" and not self.act.subject else None
        if protest and line and line.speaker and line != protest and mentions(protest.text, line.speaker):
            self.act = replace(self.act, subject=line.speaker)
        if response.repair and not self.reactions and not self.repeats:
            self.excuse = self.excuse or "put right unprompted"
        if response.reactions:
            self.reactions += [reaction for reaction in response.reactions if reaction not in self.reactions]
            self.settled = "Somebody has already reacted."
        if response.apology or response.repair:
            self.settled = "The person has made amends."
        if response.apology and self.awaits_denial and line:
            self.act = replace(self.act, basis="seen", subject=self.act.subject or line.speaker)
        self.excuse = self.excuse or response.excuse
        self.denied = self.denied or response.denial

    def see_again(self, act: Act, wait: float) -> None:
        before = self.act
        if act.kept and not before.kept:
            self.take(Response(repair=True), act.line)
            return
        if before.kept and not act.kept:
            self.act, self.counted, self.reactions, self.settled = act, act.stamp, [], ""
        elif act.basis == "seen" and before.basis != "seen":
            self.act, self.counted, self.denied = act, act.stamp, False
        elif act.basis == before.basis:
            began = (act.frames or act.passage or (act,))[0].stamp
            if act.basis == "seen" and not act.kept and began >= self.counted + wait and not self.excuse:
                self.repeats += 1
                self.counted, self.settled, self.denied = act.stamp, "", False
            self.act = max(before, act, key=lambda sighting: sighting.confidence)
        names = [name for name in (before.subject, act.subject) if name]
        self.act = replace(self.act, subject=min(names, key=POSITIONS.__contains__, default=None))
        self.frames = act.frames or self.frames
        self._quote(act.line)
        self.take(act.response, act.line)

    def is_same(self, act: Act) -> bool:
        mine = self.act
        shares_frames = not set(act.frames).isdisjoint(self.frames)
        if act.norm_id != mine.norm_id:
            return False
        if shares_frames and act.kept == mine.kept:
            return True  # A person who walks across the picture is still one person.
        one, other = mine.subject or mine.figure, act.subject or act.figure
        if one and other and (one in POSITIONS) == (other in POSITIONS):
            return same_person(one, other)
        return act.kept == mine.kept

    def is_rival(self, act: Act) -> bool:
        """Whether this is the same act, read under another norm."""
        if act.kept or self.act.kept or act.norm.severity == "danger":
            return False
        shares_frames = not set(act.frames).isdisjoint(self.act.frames)
        return act.subject == self.act.subject and (shares_frames or act.norm_id == OTHER)

    def _quote(self, line: Line | None) -> None:
        if line and line not in self.lines and len(self.lines) < MAX_EVIDENCE_LINES:
            self.lines.append(line)


class Incidents:
    """The open incidents. Nothing about a person outlives theirs."""

    def __init__(self, source: str) -> None:
        self.open: list[Incident] = []
        self._source = source
        self._count = 0

    def add(self, act: Act, wait: float, frames: tuple[Frame, ...]) -> None:
        for incident in reversed(self.open):
            if incident.is_same(act):
                incident.see_again(act, wait)
                return
        if any(incident.is_rival(act) for incident in self.open):
            return
        self._count += 1
        name = sha256(f"{self._source} {act.stamp} {self._count}".encode(errors="replace")).hexdigest()[:8]
        incident = Incident(name, act, act.stamp, act.frames or frames)
        incident.take(act.response, act.line)
        self.open.append(incident)

    def addressed(self, line: Line | None) -> Incident | None:
        """The incident that a line most likely answers: a clear violation, one of its own people, the latest."""

        def closeness(incident: Incident) -> tuple[bool, bool, bool, float]:
            subject = incident.act.subject
            involved = bool(line and subject and (same_person(subject, line.speaker) or mentions(line.text, subject)))
            return not incident.act.kept, incident.act.is_clear, involved, incident.counted

        return max((i for i in self.open if i.act.basis != "glimpsed"), key=closeness, default=None)

    def expire(self, before: float) -> None:
        self.open = [incident for incident in self.open if incident.counted >= before]
