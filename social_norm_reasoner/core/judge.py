"""The seam between the core and whatever understands a scene. A judge gives scores, and never verdicts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from ..rules.catalogue import BLAMELESS, Norm
from ..rules.profile import Profile
from ..rules.rules import Rules
from .decisions import Reaction
from .observations import Crowd, Frame, Line, Observation, Percept, Person, Sound, TrackEvent
from .scene import Scene

IncidentId = str

Kind = Literal["lines", "frames", "people", "sound"]
Authority = Literal["note", "refer", "accuse"]
"""What a judge may do about a kind of evidence: show in the trace, also call a human, or also accuse."""

Basis = Literal["seen", "witnessed", "alleged"]
"""How an act is known.

seen: seen or heard directly. witnessed: from a protest or a cry on the spot, which counts once it stands undenied.
alleged: from somebody's word, and no more.
"""


@dataclass(frozen=True)
class Response:
    """What a line, or the frames, add to an act."""

    reactions: tuple[Reaction, ...] = ()
    excuse: str | None = None
    apology: bool = False
    denial: bool = False
    repair: bool = False
    prompted: bool = False
    """The repair came after the robot's turn to speak."""
    lost: bool = False
    """Whoever did it can no longer be told from the others."""
    actor: Person | None = None
    """Who did it, where that only now comes out."""

    def __bool__(self) -> bool:
        return self != Response()


@dataclass(frozen=True)
class Act:
    norm_id: str
    norm: Norm
    statement: str
    """The catalogue's sentence that fits it best."""
    kept: bool
    score: float
    """The model's own probability, before calibration."""
    actor: Person | None = None
    basis: Basis = "seen"
    line: Line | None = None
    passage: tuple[Line, ...] = ()
    """The lines that show it together, where its own line was not enough."""
    frames: tuple[Frame, ...] = ()
    """Where it has no line, the frames that show it."""
    event: TrackEvent | None = None
    """Where it has neither, what geometry measured."""
    sound: Sound | None = None
    """Or else the sound that it was heard in."""
    response: Response = Response()
    """What came with the act itself, such as an excuse given beforehand."""
    continues: IncidentId | None = None
    """The open incident of which this is a further sighting. Acts of one known person are joined without it."""
    clarifies: bool = False
    """This sighting settles an incident that was in doubt, which therefore counts only from now."""
    is_emergency: bool = False
    """Whoever does it may be the one in need, so it is held against nobody."""
    calibratable: bool = True
    """False where the score is no probability of the model that a calibration was fitted for."""
    rule_in_words: Iterator[str] | None = field(default=None, compare=False)
    """For a norm outside the catalogue, its rule, written a piece at a time."""
    judge: str = ""
    authority: Authority = "accuse"
    """Fusion fills in this and the judge's name."""
    is_private: bool = False
    """It was found in a scene that holds something private, so its actor's name may be private too."""

    @property
    def source(self) -> Percept | TrackEvent:
        return self.line or self.event or self.sound or self.frames[-1]

    @property
    def stamp(self) -> float:
        return self.source.stamp

    @property
    def subject(self) -> str | None:
        return self.actor.label if self.actor else None

    @property
    def is_danger(self) -> bool:
        return self.norm.severity == "danger" and not self.kept

    @property
    def is_answerable(self) -> bool:
        """Whether anybody can react to it, deny it or be excused for it."""
        return self.authority == "accuse" and not self.is_blameless

    @property
    def is_blameless(self) -> bool:
        return self.is_emergency or self.norm_id in BLAMELESS


@dataclass(frozen=True)
class Asked:
    """A statement that was put to a model, and its answer."""

    text: str
    discreet: str
    """The same text without the words that it takes from people."""
    about: tuple[Percept, ...]
    yes: float
    no: float
    can_open: bool = True
    """Whether it could open an incident. The others are about excuses, reactions, conditions and names."""


class Odds(NamedTuple):
    value: float
    norm: str


@dataclass(frozen=True)
class Sketch:
    """What a quick judge made of one percept, before any site's correction. It is as private as the percept."""

    model: str
    values: bytes
    odds: Mapping[str, Odds]
    """For each topic that the judge scores, its log-odds and the norm that it would break."""


@dataclass(frozen=True)
class Findings:
    acts: tuple[Act, ...] = ()
    responses: Mapping[IncidentId, Response] = field(default_factory=dict)
    asked: tuple[Asked, ...] = ()
    idle: tuple[Percept, ...] = ()
    """From `triage`: the new percepts that bear on no norm and on no open incident, and so need no `assess`."""
    ruled_out: frozenset[tuple[Percept, str]] = frozenset()
    """Each new line with each norm that the judge is sure it does not break."""
    read: tuple[Percept, ...] = ()
    """What the judge read in place of the new percepts, such as a frame's caption."""
    sketches: Mapping[Percept, Sketch | None] = field(default_factory=dict)
    warning: str = ""
    """Why the judge could not tell, as with a dark lens."""
    unread: str = ""
    """Why the new line is beyond this judge, as where it does not know the language."""


class Judge(Protocol):
    """It keeps nothing between calls, so a call that raises can be made again.

    A judge may also have `triage`, with the arguments of `assess`. That finds only the dangers, in any number of new
    lines and frames, as quickly as can be. A judge of lines must have it.
    """

    @property
    def name(self) -> str: ...

    @property
    def authority(self) -> Mapping[Kind, Authority]:
        """For each kind of evidence that it reads."""

    def assess(self, scene: Scene, open: Mapping[IncidentId, Act], rules: Rules) -> Findings:
        """The acts in one new line, the new frames or the new events, and what those add to the open incidents."""


@runtime_checkable
class Ranker(Protocol):
    """A judge that can guess, far sooner than it reads them, which lines may hold a danger."""

    def urgency(self, lines: Sequence[Line], rules: Rules) -> Sequence[float]:
        """From 0 to 1 for each line. It changes only the order in which they are read."""


@dataclass(frozen=True, eq=False)
class Assignment:
    """The work of one worker: judges that read different kinds of evidence, in the order in which it came."""

    judges: tuple[Judge, ...]
    profile: Profile
    """How often they are shown a frame, and how much of the past."""
    triage: Literal["never", "backlog", "only"] = "never"
    """When the first judge looks for danger alone: ahead of a backlog, or as this worker's whole job."""
    every_frame: bool = False
    """Whether it has frames sampled for itself, unmarked and even where the picture has not changed."""

    @property
    def name(self) -> str:
        return self.judges[0].name

    @cached_property
    def reads(self) -> Mapping[Kind, Judge]:
        return {kind: judge for judge in self.judges for kind in judge.authority}

    @cached_property
    def ranker(self) -> Ranker | None:
        """Only a worker that looks for danger alone may read lines out of their order."""
        return self.judges[0] if self.triage == "only" and isinstance(self.judges[0], Ranker) else None

    def may_accuse(self, kind: Kind) -> bool:
        return kind in self.reads and self.reads[kind].authority[kind] == "accuse" and self.triage != "only"

    def takes(self, observation: Observation) -> bool:
        if isinstance(observation, Frame):
            return "frames" in self.reads and not self.every_frame
        if isinstance(observation, Sound):
            return "sound" in self.reads
        if isinstance(observation, Crowd):  # A model is told where people stand.
            return not self.every_frame and self.triage != "only" and "sound" not in self.reads
        return "lines" in self.reads or not isinstance(observation, Line)


def kind_of(evidence: Observation | TrackEvent) -> Kind:
    if isinstance(evidence, Line):
        return "frames" if evidence.kind == "caption" else "lines"
    return "frames" if isinstance(evidence, Frame) else "sound" if isinstance(evidence, Sound) else "people"
