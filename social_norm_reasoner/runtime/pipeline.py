"""The one path from inputs to decisions. The node, `replay`, `ask` and `bench` all drive it."""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from threading import Lock
from typing import Protocol

import numpy as np

from ..core.decisions import Decision
from ..core.episode import Outcome, Step
from ..core.judge import Assignment, Kind
from ..core.monitor import Monitor
from ..core.observations import (
    CLOCK_JUMP,
    Crowd,
    Frame,
    Input,
    Line,
    Observation,
    Position,
    Sightings,
    Sound,
    Tick,
    same_name,
)
from ..core.scene import Scene, without_private
from ..errors import InputError, Trouble
from ..judges.captions import Captioner
from ..models.backend import Backend
from ..people.floor import marked
from ..people.survey import CrowdTracker
from ..rules.profile import Profile
from ..rules.rules import Rules
from .stages import FrameSampler, TimeGrid, VoiceLinks
from .utterances import Utterances
from .zoning import Zoning

log = logging.getLogger(__name__)

Detect = Callable[[Frame], Sightings]

LONGEST_DETECTION_PERIOD = 1.0
"""With more seconds than this between frames, people who walk cannot be followed."""


class Probation(Protocol):
    """What the model judge goes through before it reads anything. The other judges do not wait for it."""

    @property
    def facts(self) -> dict[str, str]: ...

    def advance(self) -> bool:
        """Take one step, if any is left."""


class _Stages:
    """Those of one episode. A worker that is still busy with the last one's cannot disturb them."""

    def __init__(self, profile: Profile, assignments: Sequence[Assignment], epoch: int) -> None:
        self.epoch = epoch
        self.utterances = Utterances()
        self.voices = VoiceLinks()
        self.people = CrowdTracker()
        self.has_tracker = False
        self.detections = TimeGrid(min(profile.frame_period, LONGEST_DETECTION_PERIOD))
        self.keyframes = FrameSampler(profile.frame_period, profile.frame_pixels)
        self.samplers = {
            each: FrameSampler(each.profile.frame_period, each.profile.frame_pixels, every_frame=True)
            for each in assignments
            if each.every_frame
        }


class Pipeline:
    """`run` and `step` do the workers' jobs in turn, and so are repeatable. `LivePipeline` gives each a thread."""

    def __init__(
        self,
        assignments: Sequence[Assignment],
        rules: Rules,
        profile: Profile,
        backend: Backend | None = None,
        captioner: Captioner | None = None,
        detect: Detect | None = None,
        close: Callable[[], None] = lambda: None,
    ) -> None:
        """`backend` answers questions and reviews plans, with a `captioner` if it is to read frames as text."""
        self.profile = profile
        self.trace: Callable[[Step], None] | None = None
        self.self_test: Probation | None = None
        self.outcomes: deque[Outcome] = deque()
        """Whoever drives it takes them out."""
        self.monitor = Monitor(assignments, rules, profile, self.outcomes.append)
        self.unread = Trouble("no judge here can read a line, which may tell of a danger")
        self._backend = backend
        self._captioner = captioner
        self._detect = detect
        self._close = close
        self._hearing = Lock()
        """Lines also come from the recogniser's thread."""
        self.now = -math.inf
        self.reset()

    @property
    def rules(self) -> Rules:
        return self.monitor.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.monitor.rules = rules

    @property
    def backend(self) -> Backend:
        if not self._backend:
            raise InputError("no model that reads text is running: add speech or model to the judges")
        return self._backend

    @property
    def model(self) -> str:
        """The name of the profile's own model or, where no judge runs that, the judges' names."""
        return self._backend.model if self._backend else ", ".join(self.profile.judges)

    @property
    def facts(self) -> dict[str, str]:
        facts = dict(self._backend.health()) if self._backend else {}
        tested = self.self_test.facts if self.self_test else {}
        warning = "; ".join(each["warning"] for each in (facts, tested) if "warning" in each)
        return facts | tested | ({"warning": warning} if warning else {})

    @property
    def people(self) -> CrowdTracker:
        return self._stages.people

    def reads(self, kind: Kind) -> bool:
        return any(kind in each.reads for each in self.monitor.assignments)

    def note_unread(self, outcome: Outcome) -> None:
        """The last reader of lines is the ablest, so what is beyond it is beyond all."""
        if outcome.step and (cause := outcome.step.findings.unread):
            readers = [each for each in self.monitor.assignments if "lines" in each.reads]
            if outcome.assignment is readers[-1]:
                self.unread.note(cause)

    def reset(self, source: str = "", epoch: int = 0) -> None:
        """Forget everything, also what is not yet judged."""
        self.monitor.reset(source, epoch)
        self.outcomes.clear()
        self._warned: set[str] = set()
        self.zoning = Zoning(lambda: self.rules.catalogue)
        self._begin()

    def restart(self) -> None:
        """Forget the scene. The lines that wait are still judged."""
        self.monitor.restart()
        self._begin()

    def close(self) -> None:
        self.reset()
        self._close()

    def note_time(self, stamp: float) -> None:
        if stamp < self.now - CLOCK_JUMP:
            self.restart()
        self.now = stamp

    def expect_echo(self, stamp: float, sentence: str) -> None:
        """The robot says this now, and may be heard to."""
        with self._hearing:
            self._stages.utterances.expect_echo(stamp, sentence)

    def push(self, given: Input) -> list[Observation]:
        """Take one input through the stages to the judges' backlogs. It gives what an onlooker may see of it."""
        stages, name = self._stages, self.rules.robot_name
        if isinstance(given, Position):
            self.zoning.locate(given)
            return []
        if isinstance(given, Frame):
            crowd = self.detect(given, stages.epoch) if self.see(given, stages.epoch) else None
            if self.zoning.of_sight(given.stamp).is_private:
                given = Frame(given.stamp, np.zeros_like(given.image))
            return [crowd, given] if crowd else [given]
        if isinstance(given, Sightings):
            stages.has_tracker = True
            given = stages.people.survey(given, self.rules.catalogue)
        if isinstance(given, Tick):
            self.note_time(given.stamp)
        if isinstance(given, Line):
            line = given if same_name(given.speaker, name) else stages.voices.attribute(given)
            with self._hearing:
                line = stages.utterances.hear(line, name, self.zoning.of_line)
                self.monitor.receive(line, self.monitor.epoch)
            return [] if line.where.is_private else [given]
        if isinstance(given, Crowd):
            return [self._follow(given, self._stages)]
        if isinstance(given, Sound):
            self.monitor.receive(replace(given, where=self.zoning.robot), stages.epoch)
            return []
        self.monitor.receive(given, self._stages.epoch)
        return [given]

    def wants_frame(self, stamp: float) -> bool:
        stages = self._stages
        grids = stages.detections if self._detects(stages) else stages.keyframes, *stages.samplers.values()
        return any(grid.wants(stamp) for grid in grids)

    def see(self, frame: Frame, epoch: int) -> bool:
        """The quick part of a frame's way. True if it is to go on to `detect`."""
        if (stages := self._stages).epoch != epoch:
            return False
        for assignment, sampler in stages.samplers.items():
            if sampled := sampler.sample(self.zoning.placed(frame)):
                self.monitor.receive(sampled, epoch, assignment)
        if self._detects(stages):
            return stages.detections.take(frame.stamp)
        self._take_keyframe(frame, stages)
        return False

    def detect(self, frame: Frame, epoch: int) -> Crowd | None:
        """Find the people in a frame, and then hand that same frame on, so that their marks fit it."""
        if (stages := self._stages).epoch != epoch or not self._detect:
            return None
        try:
            return self._follow(stages.people.survey(self._detect(frame), self.rules.catalogue), stages)
        finally:
            self._take_keyframe(frame, stages)

    def scene(self, describe: bool = True) -> Scene:
        """The present, for the backend. If that reads frames as text, the newest one is described now."""
        scene = self.monitor.scene()
        return self._captioner.in_words(scene, scene.frames[-1:] if describe else ()) if self._captioner else scene

    def public_scene(self) -> Scene:
        """For a question, whose answer could give away any part of it."""
        if self.zoning.robot.is_private:
            raise InputError("no question is answered in a private zone, or while the robot's place is unknown")
        return without_private(self.scene())

    def scene_until(self, inputs: Iterable[Input], start: float, cut: float | None) -> Scene:
        """The scene `cut` seconds after `start`, or at the end. No judge is asked."""
        until = math.inf if cut is None else start + cut
        self.reset()
        for given in inputs:
            self.push(Tick(max(self.now, min(given.stamp, until))))
            if given.stamp > until:
                break
            self.push(given)
        return self.public_scene()

    def prepare(self, assignment: Assignment) -> bool:
        """Take a step of what must come before this worker's first turn, if any is left."""
        return assignment.name == "model" and self.self_test is not None and self.self_test.advance()

    def step(self, inputs: Iterable[Input]) -> list[Decision]:
        """Push these, and judge all that waits. If a judge is down, that raises, and the next call goes on."""
        for given in inputs:
            self.push(given)
        for assignment in self.monitor.assignments:
            self._drain(assignment)
        return list(self._decisions())

    def run(
        self, inputs: Iterable[Input], source: str = "", onlooker: Callable[[Observation], None] = lambda _: None
    ) -> Iterator[Decision]:
        """Judge a whole input from an empty state, waiting for each judge. `onlooker` is shown all that comes in."""
        self.reset(source)
        for given in inputs:
            if given.stamp > self.now:  # What is due by now must not wait for the model.
                self.push(Tick(given.stamp))
                yield from self._judge()
            for observation in self.push(given):
                onlooker(observation)
            yield from self._judge()
        yield from self.flush()

    def flush(self) -> list[Decision]:
        """The input has ended: let every wait run out."""
        times = self.rules.policy
        return self.step([]) + self.step([Tick(self.monitor.now + times.testimony_wait + times.expiry)])

    def _judge(self) -> Iterator[Decision]:
        """The quickest judges come first, so what they have found is out before the model can fail."""
        for assignment in self.monitor.assignments:
            self._drain(assignment)
            yield from self._decisions()

    def _drain(self, assignment: Assignment) -> None:
        while self.prepare(assignment) or self.monitor.advance(assignment):
            pass

    def _decisions(self) -> Iterator[Decision]:
        while self.outcomes:
            outcome = self.outcomes.popleft()
            if outcome.step and self.trace:
                self.trace(outcome.step)
            self._warn(outcome)
            self.note_unread(outcome)
            yield from outcome.decisions

    def _warn(self, outcome: Outcome) -> None:
        if outcome.dropped:
            text = "The %s judge could not take the input at %.1f s, although it may show a danger: %s"
            log.warning(text, outcome.assignment.name, outcome.dropped[-1].stamp, outcome.cause)
        if outcome.step and (warning := outcome.step.findings.warning) and warning not in self._warned:
            self._warned.add(warning)
            log.warning("At %.1f s, %s.", outcome.step.stamp, warning)

    def _begin(self) -> None:
        self._stages = _Stages(self.profile, self.monitor.assignments, self.monitor.epoch)
        self.now = -math.inf

    def _detects(self, stages: _Stages) -> bool:
        """A tracker that speaks takes the detector's place."""
        return self._detect is not None and not stages.has_tracker

    def _follow(self, crowd: Crowd, stages: _Stages) -> Crowd:
        """It gives the part that is not private."""
        stages.voices.note(crowd)
        for event in self.zoning.note(crowd):
            self.monitor.refer_out_of_bounds(event, stages.epoch)
        self.monitor.receive(crowd := self.zoning.public(crowd), stages.epoch)
        return crowd

    def _take_keyframe(self, frame: Frame, stages: _Stages) -> None:
        if keyframe := stages.keyframes.sample(self.zoning.placed(frame)):
            if not self._captioner and (crowd := stages.people.crowd_at(frame.stamp)):
                keyframe = marked(keyframe, frame, crowd, self.rules.catalogue.floor)
            self.monitor.receive(keyframe, stages.epoch)
