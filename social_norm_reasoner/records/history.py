"""What logs and traces tell when they are taken together: the moments that were judged, and the incidents."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ..core.decisions import Decision
from ..rules.zones import is_dated
from . import wording
from .reading import Finding, Input, Question, Row

MEASURED = "measured"
"""The kind of a moment that has no line and no frame, only people's positions."""
MOST_ASKED, FEWEST_ASKED, WORTH_SHOWING = 8, 3, 0.05


Claim = Literal["referred", "accused", "suspected", "kept", "excused"]
"""What the robot holds of an incident, and so what a reader marks as right or wrong."""
_CLAIMS: dict[str, Claim] = {"violated": "accused", "uncertain": "suspected", "adhered": "kept", "excused": "excused"}
LEAD_UP_SECONDS = 30.0
REPEAT_SECONDS = 60.0
HIGHER_SCORE = 0.1
"""Frames of the sight judge that tell the same are shown once in this time, unless the score rises by this much."""


@dataclass(eq=False, slots=True)
class Moment:
    """One thing that was judged, such as a line or a few frames, with the reasons for what came of it."""

    source: str
    stamp: float
    kind: str
    inputs: list[Input]
    asked: Sequence[tuple[str, float]] = ()
    """The likeliest statements, with their probabilities."""
    statements: int = 0
    """How many were asked in all."""
    acts: Sequence[Finding] = ()
    reasons: Sequence[str] = ()
    incidents: Sequence[str] = ()
    """Those that it opened, joined or answered."""
    nearness: float = 0.0
    """The highest score for anything that could have opened an incident. A mere answer to one has none."""
    judges: Sequence[str] = ()

    @property
    def key(self) -> str:
        return key_of(*self.identity)

    @property
    def identity(self) -> tuple[str, float, str, str | None]:
        """It is the same for every judge that reads this line or frame."""
        return self.source, self.stamp, self.kind, self.quote

    @property
    def led_to_nothing(self) -> bool:
        """An answer to an incident counts too, since it may hold an act of its own that was missed."""
        return self.kind != MEASURED and not any(act.incident for act in self.acts)

    @property
    def text(self) -> str | None:
        return self.inputs[0].text if self.inputs else None

    @property
    def speaker(self) -> str | None:
        return self.inputs[0].speaker if self.inputs else None

    @property
    def quote(self) -> str | None:
        """As a decision's evidence gives it."""
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


Readings = dict[tuple[str, bool], Moment]
"""What the rows say of one line or frame, by their judge and by whether they looked for danger alone."""


class Repeats:
    """Sight and sound are read twice a second, which would bury all else. Ask about each moment in order of time."""

    def __init__(self) -> None:
        self._shown: dict[object, float] = {}

    def is_new(self, moment: Moment) -> bool:
        if list(moment.judges) not in (["sight"], ["sound"]):
            return True
        stretch = moment.source, moment.kind, moment.stamp // REPEAT_SECONDS, *moment.incidents
        if is_new := moment.nearness >= self._shown.get(stretch, -1.0) + HIGHER_SCORE:
            self._shown[stretch] = moment.nearness
        return is_new


def without_repeats(moments: Iterable[Moment]) -> list[Moment]:
    return list(filter(Repeats().is_new, moments))


def key_of(*facts: object) -> str:
    """The name under which a mark is kept. It holds no words, and is the same on a later page of the same log."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def moments_of(row: Row) -> Iterator[Moment]:
    """One for each line, and one for the frames together. A wait that ran out has none."""
    frames = [each for each in row.input if each.kind == "frame"]
    parts = [[each] for each in row.input if each.kind != "frame"] + ([frames] if frames else [])
    if len(parts) > 1:
        for inputs in parts:
            stamps = {each.stamp for each in inputs}
            questions = [question for question in row.questions if stamps.intersection(question["about"])]
            yield _moment(row, inputs, questions, [act for act in row.acts if act.stamp in stamps])
    elif parts or row.acts or row.responses:
        yield _moment(row, parts[0] if parts else [], row.questions, row.acts)


def _moment(row: Row, inputs: list[Input], questions: list[Question], acts: list[Finding]) -> Moment:
    ranked = sorted(questions, key=lambda question: -question["yes"])
    chances = list({question["text"]: question["yes"] for question in reversed(ranked)}.items())
    chances.sort(key=lambda pair: -pair[1])
    shown = max(FEWEST_ASKED, sum(chance >= WORTH_SHOWING for _, chance in chances[:MOST_ASKED]))
    nearest = next((question for question in ranked if question["lead"]), None)
    reasons = [_found(row, act, is_measured=not inputs) for act in acts]
    reasons += [f"It bears on an open incident: {wording.answered(each)}." for each in row.responses.values()]
    if row.step == "refused":
        reasons = [wording.REFUSED]
    elif not reasons:
        reasons = [wording.nearest_miss(nearest, row.thresholds) if nearest else wording.NOTHING_ASKED]
    return Moment(
        source=row.source,
        stamp=inputs[-1].stamp if inputs else row.stamp,
        kind=inputs[0].kind if inputs else MEASURED,
        inputs=inputs,
        judges=[row.judge],
        asked=chances[:shown],
        statements=len(chances),
        acts=acts,
        reasons=reasons,
        incidents=list(dict.fromkeys([*(act.incident for act in acts if act.incident), *row.responses])),
        nearness=max((act.score for act in acts), default=nearest["yes"] if nearest and not row.responses else 0.0),
    )


def _found(row: Row, act: Finding, is_measured: bool) -> str:
    is_danger = row.norms.get(act.norm) == "danger" and not act.kept
    finding = wording.found(act, row.thresholds, is_danger=is_danger, is_measured=is_measured)
    return (
        f"The nearest miss is this. {finding}" if not act.incident and act.confidence < act.reported_from else finding
    )


@dataclass(eq=False)
class Incident:
    source: str
    id: str
    decisions: list[Decision] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    """Those that opened, joined or answered it. A decision log has none."""
    is_published: bool = False
    """False where that is not known: the trace also holds rulings on words that may yet be corrected."""

    @property
    def final(self) -> Decision:
        return self.decisions[-1]

    @property
    def stamp(self) -> float:
        return self.decisions[0].stamp

    @property
    def claim(self) -> Claim:
        is_referred = any(decision.sanction.kind == "refer" for decision in self.decisions)
        return "referred" if is_referred else _CLAIMS[self.final.verdict]

    @property
    def acts(self) -> list[Finding]:
        return [act for moment in self.moments for act in moment.acts if act.incident == self.id]


class History:
    def __init__(self, entries: Iterable[Row | Decision]) -> None:
        self.norms: dict[str, str] = {}
        """Each norm's severity."""
        self.models: set[str] = set()
        self._incidents: dict[tuple[str, str], Incident] = {}
        self._readings: dict[object, list[Readings]] = {}
        """Lines can share an identity, as where a message holds two and their words were not recorded."""
        self._latest: dict[tuple[str, float, str], Readings] = {}
        for entry in entries:
            if isinstance(entry, Row):
                self._add_row(entry)
            else:
                self._add_decision(entry, is_published=True)
        self.moments = sorted((_joined(each) for same in self._readings.values() for each in same if each), key=_order)
        self._places = {moment: place for place, moment in enumerate(self.moments)}
        for incident in self._incidents.values():
            incident.decisions = _changes(incident.decisions)
        for moment in self.moments:
            for name in moment.incidents:
                self._incident(moment.source, name).moments.append(moment)
        self.incidents = sorted((each for each in self._incidents.values() if each.decisions), key=_order)

    def before(self, moment: Moment, most: int) -> list[Moment]:
        """What led up to a moment: at most so many frames, and so many others."""
        frames: list[Moment] = []
        others: list[Moment] = []
        for place in reversed(range(self._places[moment])):
            earlier = self.moments[place]
            if not 0 <= moment.stamp - earlier.stamp <= LEAD_UP_SECONDS:
                break
            if earlier.source == moment.source:
                (frames if earlier.kind == "frame" else others).append(earlier)
        return sorted(frames[:most] + others[:most], key=self._places.__getitem__)

    def onward(self, moment: Moment, until: float) -> list[Moment]:
        """A moment, and those of its source that follow it up to a stamp."""
        found = [moment]
        for place in range(self._places[moment] + 1, len(self.moments)):
            if not moment.stamp <= self.moments[place].stamp <= until:
                break
            found.append(self.moments[place])
        return [each for each in found if each.source == moment.source]

    def _add_row(self, row: Row) -> None:
        self.norms |= row.norms
        self.models |= {row.model} - {""}
        for moment in moments_of(row):
            if moment.inputs and (stamp := moment.inputs[0].replaces) is not None:
                self._supersede(self._latest.get((moment.source, stamp, moment.kind), {}), row)
            reader, same = (row.judge, row.step == "triage"), self._readings.setdefault(moment.identity, [])
            if all(reader in each for each in same):
                same.append({})
            readings = next(each for each in same if reader not in each)
            readings[reader] = moment
            self._latest[moment.source, moment.stamp, moment.kind] = readings
        for ruling in row.rulings:
            self._add_decision(ruling.decision, row.step == "update" or ruling.decision.sanction.kind == "refer")

    def _supersede(self, readings: Readings, row: Row) -> None:
        """Words that were corrected in time gave no decision. They stay only where somebody may have acted on them."""
        own = {reader: moment for reader, moment in readings.items() if reader[0] == row.judge}
        if not own:
            return
        earlier, ruled = _joined(own), {ruling.decision.incident for ruling in row.rulings}
        opened = [self._incident(earlier.source, act.incident) for act in earlier.acts if act.incident]
        unpublished = [each for each in opened if not each.is_published and each.id not in ruled]
        if row.step == "assess":
            for incident in unpublished:
                incident.decisions = [decision for decision in incident.decisions if decision.stamp < earlier.stamp]
        if not any(incident.decisions for incident in opened):
            for reader in own:
                del readings[reader]

    def _add_decision(self, decision: Decision, is_published: bool) -> None:
        incident = self._incident(decision.source, decision.incident)
        incident.decisions.append(decision)
        incident.is_published |= is_published
        self.norms.setdefault(decision.norm, decision.severity)

    def _incident(self, source: str, name: str) -> Incident:
        return self._incidents.setdefault((source, name), Incident(source, name))


def _joined(readings: Readings) -> Moment:
    """One moment for all judges, with the reasons of the one that found most first."""
    if len(readings) == 1:
        return next(iter(readings.values()))
    # Of a check for danger, only the incidents that it opened remain once its judge has read the line in full.
    checks = [moment for (judge, is_triage), moment in readings.items() if is_triage and (judge, False) in readings]
    told = [moment for moment in readings.values() if moment not in checks]
    told.sort(key=lambda moment: (not moment.incidents, -moment.nearness))
    return replace(
        told[0],
        inputs=max((moment.inputs for moment in told), key=lambda read: (len(read), any(x.sketch for x in read))),
        asked=sorted((pair for moment in told for pair in moment.asked), key=lambda pair: -pair[1])[:MOST_ASKED],
        statements=sum(moment.statements for moment in told),
        acts=[act for moment in checks + told for act in moment.acts if act.incident or moment in told],
        reasons=[
            f"{wording.judge_name(moment.judges[0])}: {reason}" if told[1:] else reason
            for moment in told
            for reason in moment.reasons
        ],
        incidents=list(dict.fromkeys(name for moment in checks + told for name in moment.incidents)),
        judges=[moment.judges[0] for moment in told],
    )


def _order(each: Moment | Incident) -> tuple[str, float]:
    """Inputs that count from their own start do not interleave."""
    return "" if is_dated(each.stamp) else f" {each.source}", each.stamp


def _changes(decisions: list[Decision]) -> list[Decision]:
    """A log and a trace hold the same decision, and a trace repeats one that a line bore on and did not change."""
    distinct: dict[object, Decision] = {}
    for decision in sorted(decisions, key=lambda decision: decision.stamp):
        distinct.setdefault((decision.stamp, _gist(decision)), decision)
    changes: list[Decision] = []
    for decision in distinct.values():
        if not changes or _gist(decision) != _gist(changes[-1]):
            changes.append(decision)
    return changes


def _gist(decision: Decision) -> object:
    sanction = decision.sanction
    return (
        decision.verdict,
        decision.subject,
        decision.reactions,
        decision.explanation,
        sanction.kind,
        sanction.not_before,
    )
