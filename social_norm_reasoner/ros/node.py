"""The node: its parameters, and what each lifecycle state holds."""

import gc
import logging
import math
import secrets
import threading
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn
from rclpy.parameter import Parameter
from std_srvs.srv import SetBool

from .. import assembly
from ..errors import BackendError, InputError, Trouble
from ..inputs.recogniser import open_whisper
from ..runtime.health import Health, Level
from ..runtime.live import LivePipeline
from . import messages
from .actions import serve_actions
from .lifecycle import ManagedNode
from .outputs import Outputs
from .parameters import FIXED, LIVE, Parameters, defaults, meanings, shown
from .referrals import ReferralTopics
from .results import Results
from .session import Session

log = logging.getLogger(__name__)

TICK_SECONDS = 0.2
CLOSING_SECONDS = 30.0


class ReasonerNode(ManagedNode):
    """Configured, it holds a model. Active, it holds a session too."""

    def __init__(self, choices: assembly.Choices) -> None:
        """`choices` gives the defaults of the parameters of the same names."""
        super().__init__("social_norm_reasoner")
        given = {name: each.value for name, each in self._parameter_overrides.items()}
        self._values = {name: given.get(name, default) for name, default in defaults(choices).items()}
        texts = meanings()
        for name, value in self._values.items():
            descriptor = ParameterDescriptor(description=texts.get(name, ""), dynamic_typing=True)
            self.declare_parameter(name, shown(name, value), descriptor, ignore_override=True)
        self.parameters = Parameters.read(self._values)
        for name in sorted(given.keys() - self._values.keys() - {"use_sim_time"}):
            log.warning("There is no parameter named %s.", name)
        self.add_on_set_parameters_callback(self._on_parameters)

        self.trouble = Trouble("a callback failed")
        self._results: Results | None = None
        self._session: Session | None = None
        self._closing: threading.Thread | None = None
        self._paused = False
        self._outputs = Outputs(self)
        self._referrals = ReferralTopics(self, self.parameters.options)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._has_results = self.create_guard_condition(self._deliver)
        self.create_service(SetBool, "~/pause", self._on_pause)
        if messages.action:
            serve_actions(self, self._watching)
        steady = Clock(clock_type=ClockType.STEADY_TIME)  # A simulated clock may stand still.
        self.create_timer(TICK_SECONDS, self._tick, clock=steady)
        self.create_timer(1.0, self._report, clock=steady)

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.attempt(self._load)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.attempt(self._begin)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.attempt(self._end)

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.attempt(self._unload)

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.attempt(self._release)

    def stop_watching(self) -> bool:
        """Before the process ends. Says whether that aborted any goal, whose result has yet to be sent."""
        has_goals = self._results is not None and bool(self._results.live.requests.open)
        self._end("the node is shutting down")
        if results := self._results:
            results.finish()
        self._referrals.close()
        return has_goals

    def _load(self) -> None:
        if not self._freed():
            raise BackendError("the last model still hangs in a call, and holds its memory")
        choices, options = self.parameters.choices, self.parameters.options
        if self.parameters.thresholds:  # Refuse a bad one before the model loads.
            self.parameters.rules(assembly.load_profile(choices))
        transcribe = open_whisper(options.whisper) if options.audio_topic and options.whisper else None
        pipeline = assembly.open_pipeline(choices, camera=bool(options.camera_topic), sound=bool(options.audio_topic))
        pipeline.rules = self.parameters.rules(pipeline.profile)
        pipeline.reset(epoch=secrets.randbits(48))  # Ids follow from it, and a simulated clock repeats its stamps.
        live = LivePipeline(pipeline, self._has_results.trigger, transcribe if pipeline.reads("lines") else None)
        self._results = Results(live, options, self._outputs, self._referrals)

    def _begin(self) -> None:
        assert self._results
        live = self._results.live
        self._results.records.open(self.parameters.options, live.pipeline.model)
        self._session = Session(self, self.parameters, live, self._outputs, self._paused)
        self._results.first_epoch = live.epoch
        log.info("Watching, with %s.", live.pipeline.model)

    def _end(self, reason: str = "the node was deactivated") -> None:
        session, self._session = self._session, None
        if session:
            session.close(reason)
        if results := self._results:
            results.first_epoch = math.inf

    def _release(self) -> None:
        self._end()
        if results := self._results:
            results.finish()
            self._closing, self._results = results.live.close(), None

    def _unload(self) -> None:
        self._release()
        if not self._freed():
            log.warning("The model hangs in a call. It is freed when that returns.")

    def _freed(self) -> bool:
        if self._closing:
            self._closing.join(CLOSING_SECONDS)
            if self._closing.is_alive():
                return False
            self._closing = None
            gc.collect()
        return True

    def _tick(self) -> None:
        self._referrals.refresh()
        if self._session:
            self._session.tick()

    def _deliver(self) -> None:
        if results := self._results:
            outcomes = results.deliver()
            if self._session:
                self._session.speak(outcomes)

    def _report(self) -> None:
        referrals, results = self._referrals, self._results
        warnings = [*referrals.warnings, *(results.records.check() if results else ())]
        if self._session and results:
            values = {"decisions": results.decisions} | referrals.values
            health = self._session.health([self.trouble.message, *warnings, referrals.unheard], values)
        else:
            state = f"{self.state}: {self.failure}" if self.failure else self.state
            health = Health(Level.STALE, "; ".join(filter(None, [state, *warnings])), referrals.values)
        self._diagnostics.publish(messages.diagnostics_message(self, health))

    def _watching(self) -> LivePipeline:
        if not self._session or self._paused:
            raise InputError(f"the node is {'paused' if self._session else self.state}")
        return self._session.live

    def _on_pause(self, request: SetBool.Request, response: SetBool.Response) -> SetBool.Response:
        self._paused = request.data
        if self._session:
            self._session.pause(request.data)
        response.success, response.message = True, "paused" if request.data else "resumed"
        return response

    def _on_parameters(self, changes: list[Parameter]) -> SetParametersResult:
        changed = {each.name: each.value for each in changes if each.name in self._values}
        try:
            self._apply({name: value for name, value in changed.items() if value != shown(name, self._values[name])})
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _apply(self, changed: dict[str, Any]) -> None:
        if not changed:
            return
        if self.changing:
            raise InputError(f"the node is {self.state}; try again when that is over")
        for name, value in changed.items():
            if value is None:
                raise InputError(f"{name} needs a value")
            if name in FIXED:
                raise InputError(f"{name} can be set only when the node starts")
            if self._results and name not in LIVE:
                raise InputError(f"{name} can change only while the node is unconfigured")
        parameters = Parameters.read(self._values | changed)
        if self._results:
            pipeline = self._results.live.pipeline
            pipeline.rules = parameters.rules(pipeline.profile)
        self.parameters, self._referrals.options = parameters, parameters.options
        self._referrals.keeper.files = parameters.options.files
        self._values |= changed
