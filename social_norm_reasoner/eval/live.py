"""A run through a node that is already running, over DDS."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.srv import GetParameters
from rclpy.client import Client
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import String
from std_srvs.srv import SetBool

from ..core.decisions import Decision
from ..core.observations import Line
from ..errors import BackendError, InputError
from ..inputs.recordings import Recording, Topics
from ..ros.demo import play
from ..rules.files import CONFIG, load
from ..rules.rules import Policy
from .answers import finals
from .cases import Job
from .runs import RunFolder, try_all

NODE = "/social_norm_reasoner"
DISCOVERY_SECONDS = 30.0
PATIENCE_SECONDS = 600.0

_TOPICS = ("camera_topic", "dialogue_topic", "scene_topic")
_SETTINGS = ("profile", "frames", "norms", "setting", "sanctions", "calibration", "robot_name")


def run_live(jobs: Sequence[Job], folder: RunFolder) -> None:
    """Every case is played, since nothing shows whether the node's files have changed since an earlier run."""
    folder.check({"live": True})
    with _nodes() as (listener, player):
        judge = _RemoteJudge(listener, player)
        setup = {"live": True, "model": judge.status["model"], "parameters": judge.settings}
        folder.begin(setup, [job.case for job in jobs])
        # A node tells whether it is in a private zone if it has zones at all. Any line may then be private.
        try_all(jobs, judge, folder, discreet="private" in judge.status)


class _RemoteJudge:
    def __init__(self, listener: Node, player: Node) -> None:
        self.status: dict[str, str] = {}
        """The node's last diagnostic values; empty while it is not ready."""
        self._player = player
        self._listener = listener
        self._reports = 0
        self._heard: list[tuple[Decision, float]] = []
        self._testimony_wait = load(Policy, CONFIG / "sanctions.yaml").testimony_wait
        self._pause = listener.create_client(SetBool, f"{NODE}/pause")
        parameters = listener.create_client(GetParameters, f"{NODE}/get_parameters")
        listener.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)
        decisions = listener.create_subscription(String, f"{NODE}/decisions_json", self._on_decision, 1000)
        if not all(client.wait_for_service(DISCOVERY_SECONDS) for client in (self._pause, parameters)):
            raise InputError(f"no node {NODE} is running in this ROS domain; start one with `social-norms node`")
        _wait(lambda: self.status and listener.count_publishers(decisions.topic_name), "become ready")
        values = _call(parameters, GetParameters.Request(names=[*_TOPICS, *_SETTINGS])).values
        texts = [value.string_value for value in values]
        self._topics = Topics(*texts[: len(_TOPICS)])
        self.settings = dict(zip(_SETTINGS, texts[len(_TOPICS) :], strict=True))

    def __call__(self, recording: Recording, source: str) -> list[tuple[Decision, float]]:
        for paused in (True, False):  # A pause makes the node forget the last scene.
            _call(self._pause, SetBool.Request(data=paused))
        self._catch_up()
        self._heard = []
        expected = int(self.status["lines_received"]) + sum(isinstance(each, Line) for each in recording)
        offset = recording.start - play(recording, self._player, self._topics)
        self._catch_up()
        if recording.has_camera or any(final.verdict == "uncertain" for final in finals([d for d, _ in self._heard])):
            time.sleep(self._testimony_wait)  # A frame may still be looked at, or a protest may yet stand.
            self._catch_up()
        if surplus := int(self.status["lines_received"]) - expected:
            raise InputError(f"{source}: the node heard {surplus:+d} lines; check its topics, and who else publishes")
        return [(_shifted(decision, offset), latency) for decision, latency in self._heard]

    def _catch_up(self) -> None:
        """Until a report that was made after this call says that no line is waiting."""
        stale = self._reports + 1
        _wait(lambda: self._reports > stale and self.status.get("lines_waiting") == "0", "judge its lines")

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status:
            if status.name == NODE.lstrip("/"):
                ready = status.level != DiagnosticStatus.STALE
                self.status = {entry.key: entry.value for entry in status.values} if ready else {}
                self._reports += 1

    def _on_decision(self, message: String) -> None:
        decision = Decision.model_validate_json(message.data)
        self._heard.append((decision, self._listener.get_clock().now().nanoseconds / 1e9 - decision.stamp))


def _shifted(decision: Decision, seconds: float) -> Decision:
    """From the node's clock to the recording's."""
    sanction, evidence = decision.sanction, decision.evidence
    if sanction.kind != "none":
        sanction = sanction.model_copy(update={"not_before": sanction.not_before + seconds})
    evidence = evidence.model_copy(update={"frames": tuple(stamp + seconds for stamp in evidence.frames)})
    return decision.model_copy(update={"stamp": decision.stamp + seconds, "sanction": sanction, "evidence": evidence})


@contextmanager
def _nodes() -> Iterator[tuple[Node, Node]]:
    """A listener that spins on a thread, and a player that needs no spinning."""
    context = Context()
    rclpy.init(args=[], context=context)
    listener, player = (Node(f"social_norm_bench_{role}", context=context) for role in ("listener", "player"))
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(listener)
    done = threading.Event()

    def spin() -> None:
        while not done.is_set():
            executor.spin_once(0.1)

    spinning = threading.Thread(target=spin, daemon=True)
    spinning.start()
    try:
        yield listener, player
    finally:
        done.set()
        spinning.join()
        listener.destroy_node()
        player.destroy_node()
        context.try_shutdown()


def _call(client: Client, request: Any) -> Any:
    future = client.call_async(request)
    _wait(future.done, f"answer {client.srv_name}")
    return future.result()


def _wait(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise BackendError(f"{NODE} did not {what} within {PATIENCE_SECONDS:.0f} s")
        time.sleep(0.05)
