"""A monitor with its models: the judge that suits the backend, the eyes and the ears."""

import logging
import math
from collections.abc import Iterable, Iterator

from .backends.backend import Backend
from .core.decisions import Decision
from .core.episode import Outcome
from .core.monitor import Monitor
from .core.observations import Frame, Line, Observation, Tick
from .core.window import Scene, Window
from .hearing.utterances import Utterances
from .judges.entailment.judge import EntailmentJudge
from .judges.model.judge import ModelJudge
from .rules.profile import Profile
from .rules.rules import Rules
from .sight import Keyframes, described, scored

log = logging.getLogger(__name__)

REFUSED = "%s refused the input at %.1f s, so it is not judged, although it may show a danger: %s"


class Reasoner(Monitor):
    """`keyframes` and `look` may be used on one thread while everything else runs on another."""

    def __init__(self, backend: Backend, rules: Rules, profile: Profile, vision: Backend | None = None) -> None:
        self.backend = backend
        self.vision = vision
        self.keyframes = Keyframes(profile)
        judge = ModelJudge(backend, trusts_frames=vision is None) if backend.generative else EntailmentJudge(backend)
        super().__init__(judge, rules, profile)

    def restart(self, epoch: int) -> None:
        super().restart(epoch)
        self.keyframes.forget()
        self._utterances = Utterances()

    def receive(self, observations: Iterable[Observation]) -> None:
        name = self.rules.robot_name
        super().receive(self._utterances.hear(each, name) if isinstance(each, Line) else each for each in observations)

    def advance(self) -> Outcome | None:
        outcome = super().advance()
        for decision in outcome.decisions if outcome else ():
            if decision.sanction.utterance:
                self._utterances.expect_echo(decision.sanction.not_before, decision.sanction.utterance)
        if outcome and outcome.refused:
            log.warning(REFUSED, self.backend.model, outcome.refused[-1].stamp, self.backend.health().get("warning"))
        return outcome

    def run(self, observations: Iterable[Observation], source: str = "") -> Iterator[Decision]:
        """Judge a whole input from an empty state, waiting for the model."""
        self.reset(source)
        now = -math.inf
        for observation in observations:
            if observation.stamp > now:  # What is due by now must not wait for the model.
                yield from self.step([Tick(now := observation.stamp)])
            seen = self.look(observation) if isinstance(observation, Frame) else observation
            yield from self.step([seen or Tick(observation.stamp)])
            while self.writing:
                yield from self.write().decisions
        yield from self.flush()

    def look(self, frame: Frame) -> Frame | None:
        """The frame made ready for `step`, or None if it adds nothing. Slow where it has to be described."""
        eyes = self.vision or (self.backend if self.backend.sees else None)
        keyframe = self.keyframes.pick(frame) if eyes else None
        if not eyes or not keyframe:
            return None
        try:
            if self.profile.frames == "describe":
                return described(keyframe, eyes)
            return scored(keyframe, eyes, self.rules.catalogue) if self.vision else keyframe
        except Exception:
            self.keyframes.forget()  # Or a still scene would never be looked at again.
            raise

    def scene_until(self, observations: Iterable[Observation], start: float, cut: float | None) -> Scene:
        """The scene `cut` seconds after `start`, or at the end.

        No norm is judged, and no frame that has left the window is described.
        """
        until = math.inf if cut is None else start + cut
        keyframes, window = Keyframes(self.profile), Window(self.profile)
        for observation in observations:
            window.forget_before(min(observation.stamp, until) - self.rules.policy.expiry)
            if observation.stamp > until:
                break
            if isinstance(observation, Line):
                window.lines.append(observation)
            elif isinstance(observation, Frame) and (keyframe := keyframes.pick(observation)):
                window.frames.append(keyframe)
        self.reset()
        seen = [frame for frame in map(self.look, window.frames) if frame]
        window.frames.clear()
        window.frames.extend(seen)
        return window.scene()

    def close(self) -> None:
        self.reset()
        for backend in (self.backend, self.vision):
            if backend:
                backend.close()
