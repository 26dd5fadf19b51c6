"""The one path from observations to decisions, live and offline."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, takewhile

from ..backends.backend import Backend, Question
from ..judges.entailment.reasoner import Reasoner
from ..rules.catalogue import OTHER
from ..rules.profile import Profile
from ..rules.rules import Rules
from ..sight import Keyframes
from .decisions import Decision, Evidence
from .incidents import Incident, Incidents
from .observations import Frame, Line, Observation, Tick, same_person
from .sanctions import sanction_of, verdict_of
from .window import Scene, Window, caption

CLOCK_JUMP = 1.0
"""A tick this many seconds before the last one starts afresh."""
JUDGED_TOGETHER = 16
DESCRIBE = "Describe the image in one sentence."
NAME_THE_NORM = "In at most twelve words, state the social norm that was just broken. Name and quote nobody."
WRITTEN_TOKENS = 40


class Monitor:
    """`wants_frame` and `look` may run on one thread while everything else runs on another."""

    _last_tick: float

    def __init__(self, backend: Backend, rules: Rules, profile: Profile, vision: Backend | None = None) -> None:
        self.backend = backend
        self.vision = vision
        self.rules = rules
        self.profile = profile
        self._keyframes = Keyframes(profile)
        self.reset()

    def reset(self, source: str = "") -> None:
        self._source = source
        self._incidents = Incidents(source)
        self._waiting: deque[Observation] = deque()
        self._ready: list[Decision] = []
        self._forget()

    def run(self, observations: Iterable[Observation], source: str = "") -> Iterator[Decision]:
        """Judge a whole input from an empty state, waiting for the model."""
        self.reset(source)
        for observation in observations:
            seen = self.look(observation) if isinstance(observation, Frame) else observation
            yield from self.step([seen or Tick(observation.stamp)])
            while self.writing:
                yield from self.write()
        yield from self.flush()

    def wants_frame(self, stamp: float) -> bool:
        return self._keyframes.wants(stamp)

    def look(self, frame: Frame) -> Frame | None:
        """The frame made ready for `step`, or None if it adds nothing. Slow where it has to be described."""
        eyes = self.vision or (self.backend if self.backend.generative else None)
        keyframe = self._keyframes.pick(frame) if eyes else None
        if not eyes or not keyframe:
            return None
        scene = Scene(frames=(keyframe,))
        try:
            if self.profile.frames == "describe":
                description = " ".join("".join(eyes.write(scene, DESCRIBE, WRITTEN_TOKENS)).split())
                return replace(keyframe, description=description) if description else None
            if self.vision:
                statements = [norm.broken[0] for norm in self.rules.catalogue.watched.values() if not norm.spoken]
                answers = eyes.choose(scene, [Question(statement) for statement in statements])
                return replace(keyframe, scores={s: a.yes for s, a in zip(statements, answers, strict=True)})
        except Exception:
            self._keyframes.forget()  # Or a still scene would never be looked at again.
            raise
        return keyframe

    def step(self, observations: Iterable[Observation]) -> list[Decision]:
        """Judge what has arrived. If the backend raises, the rest waits for the next step."""
        self._waiting.extend(observations)
        while self._waiting:
            if isinstance(first := self._waiting[0], Tick):
                if first.stamp < self._last_tick - CLOCK_JUMP:
                    self._forget()
                self._last_tick = first.stamp
                self._advance(self._waiting.popleft().stamp)
            else:
                self._judge(list(takewhile(lambda o: not isinstance(o, Tick), islice(self._waiting, JUDGED_TOGETHER))))
        decisions, self._ready = self._ready, []
        return decisions

    @property
    def backlog(self) -> int:
        return sum(isinstance(observation, Line) for observation in tuple(self._waiting))

    @property
    def writing(self) -> bool:
        return bool(self._drafts)

    def write(self) -> list[Decision]:
        """Write one more piece of an explanation. A draft that fails is dropped; its decision is already out."""
        if self._drafts:
            incident, pieces, text = self._drafts.popleft()
            piece = next(pieces, None)
            if piece is None:
                incident.named_norm = " ".join(text.split())
                self._publish(self._now)
            else:
                self._drafts.appendleft((incident, pieces, text + piece))
        return self.step([])

    def flush(self) -> list[Decision]:
        """The input has ended: let every wait run out."""
        decisions = self.step([])
        self._advance(self._now + self.rules.policy.testimony_wait)
        return decisions + self.step([])

    def scene(self) -> Scene:
        """The present, for questions from outside."""
        return self._window.scene()

    def frames_of(self, incident: str) -> tuple[Frame, ...]:
        return next((known.frames for known in self._incidents.open if known.id == incident), ())

    def close(self) -> None:
        self._forget()
        for backend in (self.backend, self.vision):
            if backend:
                backend.close()

    def _forget(self) -> None:
        self._keyframes.forget()
        self._window = Window(self.profile)
        self._incidents.open.clear()
        self._published: dict[str, Decision] = {}
        self._drafts: deque[tuple[Incident, Iterator[str], str]] = deque()
        self._now = self._last_tick = float("-inf")

    def _judge(self, batch: list[Observation]) -> None:
        """Screen the batch at once, then look into each part in order."""
        reasoner = Reasoner(self.backend, self.rules, trusts_frames=self.vision is None)
        self._advance(batch[0].stamp)
        fresh = [o for o in batch if isinstance(o, Frame)]
        self._window.frames.extend(frame for frame in fresh if frame not in self._window.frames)
        lines = {o: caption(o) for o in fresh if o.description} | {
            o: o for o in batch if isinstance(o, Line) and not same_person(o.speaker, self.rules.robot_name)
        }
        newest = next((frame for frame in reversed(fresh) if not frame.description), None)
        scene = self._window.scene(*(o for o in batch if isinstance(o, Line)))
        norms = reasoner.screen(scene, tuple(lines.values()), frames=newest is not None) if lines or newest else {}
        for observation in batch:
            self._advance(observation.stamp)
            if observation in lines or observation is newest:
                line = lines.get(observation)
                scene = self._window.scene(observation) if isinstance(observation, Line) else self.scene()
                incident = self._incidents.addressed(line)
                response, act = reasoner.assess(scene, line, norms, incident.act if incident else None)
                if incident:
                    incident.take(response, line)
                if act:
                    self._incidents.add(act, self.rules.policy.wait, tuple(self._window.frames))
                self._publish(observation.stamp)
            if isinstance(observation, Line):
                self._window.lines.append(observation)
            self._waiting.popleft()

    def _advance(self, stamp: float) -> None:
        policy = self.rules.policy
        self._now = max(self._now, stamp)
        for incident in self._incidents.open:
            if incident.awaits_denial and (due := incident.counted + policy.testimony_wait) <= self._now:
                incident.confirm()
                self._publish(due)
        self._incidents.expire(self._now - policy.expiry)
        self._window.forget_before(self._now - policy.expiry)

    def _publish(self, stamp: float) -> None:
        """Queue a decision for each incident whose outcome has changed."""
        published = {}
        for incident in self._incidents.open:
            decision, last = self._decision(incident, stamp), self._published.get(incident.id)
            if last is None and incident.act.norm_id == OTHER:
                self._drafts.append((incident, self.backend.write(self.scene(), NAME_THE_NORM, WRITTEN_TOKENS), ""))
            if last is None or _outcome(last) != _outcome(decision):
                self._ready.append(decision)
            published[incident.id] = decision
        self._published = published

    def _decision(self, incident: Incident, stamp: float) -> Decision:
        act, policy = incident.act, self.rules.policy
        return Decision(
            source=self._source,
            incident=incident.id,
            stamp=stamp,
            norm=act.norm_id,
            verdict=verdict_of(policy, incident),
            confidence=round(act.confidence, 4),
            calibrated=act.calibrated,
            subject=act.subject,
            severity=act.norm.severity,
            reactions=tuple(incident.reactions),
            sanction=sanction_of(policy, incident),
            explanation=_explanation(incident),
            evidence=Evidence(frames=tuple(f.stamp for f in incident.frames), lines=tuple(map(str, incident.lines))),
        )


def _explanation(incident: Incident) -> str:
    act = incident.act
    excuse = f"Excused: {incident.excuse}." if incident.excuse else ""
    parts = (act.statement, f"The norm: {incident.named_norm or act.norm.rule}", excuse or incident.doubt)
    return " ".join(filter(None, parts))


def _outcome(decision: Decision) -> object:
    """What is worth a new message. A changed confidence alone is not."""
    named = decision.explanation if decision.norm == OTHER else ""
    sanction = decision.sanction
    return decision.verdict, decision.subject, decision.reactions, sanction.kind, sanction.not_before, named
