"""An active node at work: inputs go to the pipeline, and sentences to the speaker."""

import time
from collections.abc import Iterable, Mapping

from rclpy.node import Node

from ..core.episode import Outcome
from ..runtime.health import SLOW_SECONDS, Health, assess
from ..runtime.live import LivePipeline
from ..runtime.speech import Speech
from .inputs import Inputs
from .messages import now
from .outputs import Outputs
from .parameters import Parameters
from .speaker import Speaker


class Session:
    """Lasts from an activation to the next deactivation. Everything here runs on the executor's thread."""

    def __init__(self, node: Node, parameters: Parameters, live: LivePipeline, outputs: Outputs, paused: bool) -> None:
        options = parameters.options
        self.live = live
        self._node = node
        self._outputs = outputs
        self._stamp, self._stamp_since = now(node), time.monotonic()
        self._speech = Speech(options.say_interval)
        self._speaker = Speaker(node, options)
        self._inputs = Inputs(node, options, live, has_detector=bool(parameters.choices.detector_model))
        self._inputs.paused = paused

    def pause(self, paused: bool) -> None:
        self._inputs.drain()
        if paused and not self._inputs.paused:
            self.live.interrupt("the node was paused")
        self._inputs.paused = paused

    def tick(self) -> None:
        self._inputs.refresh()
        self._speaker.refresh()
        self.live.cues.wanted = self._outputs.cues_wanted
        if not self.live.cues.wanted:
            self._outputs.unlatch_cues()
        if (stamp := now(self._node)) != self._stamp:
            self._stamp, self._stamp_since = stamp, time.monotonic()
        self.live.tick(stamp)
        crowd, pipeline = None if self._inputs.paused else self.live.crowd, self.live.pipeline
        self._outputs.crowd.show(crowd, pipeline.zoning.public, pipeline.rules.catalogue, self._inputs.world)

    def speak(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self._speech.note(outcome)
        # A pause begins a new epoch, in which nothing is heard and so nothing is due.
        if self._speaker.ready and (text := self._speech.due(now(self._node), self.live.epoch)):
            self.live.pipeline.expect_echo(now(self._node), text)
            self._speaker.say(text)

    def health(self, warnings: Iterable[str], values: Mapping[str, object]) -> Health:
        warnings = [*warnings, *self._inputs.warnings, *self._speaker.warnings]
        if now(self._node) == self._stamp and time.monotonic() - self._stamp_since > SLOW_SECONDS:
            warnings.append("the clock stands still, so no new frame is judged and no wait ends: check /clock")
        own = {"messages_refused": self._inputs.refused.count, **self._inputs.senses}
        return assess(self.live, warnings, {**own, **values})

    def close(self, reason: str) -> None:
        self._inputs.drain()
        self._inputs.close()
        self._speaker.close()
        self._outputs.unlatch_cues()
        self._outputs.crowd.clear()
        self.live.cues.wanted = False
        self.live.interrupt(reason)
