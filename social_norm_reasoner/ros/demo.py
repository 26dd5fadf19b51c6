"""Playing a recording to a running node, and the demo, which starts a node for that in another process."""

import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import chain
from tempfile import TemporaryDirectory

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from geometry_msgs.msg import PoseArray
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import Image
from std_msgs.msg import String

from ..assembly import Choices
from ..core.decisions import Decision
from ..core.observations import Frame, Line, Sightings
from ..errors import BackendError, InputError
from ..inputs.recordings import Recording, Topics
from ..inputs.recordings.topics import USUAL
from .messages import image_message, now, poses_message

PEOPLE_TOPIC = "/people"
_DISCOVERY_SECONDS = 30.0
_SETTLING_SECONDS = 1.0


def play(
    recording: Recording, node: Node, topics: Topics, speed: float = 1.0, on_line: Callable[[Line], None] | None = None
) -> float:
    """Wait for a listener, then publish at the recorded pace times `speed`. An empty topic name is the usual one.

    It gives the time at which it began, on the node's clock.
    """
    camera = node.create_publisher(Image, topics.camera or USUAL.camera, 5)
    dialogue = node.create_publisher(String, topics.dialogue or USUAL.dialogue, 100)
    scene = node.create_publisher(String, topics.scene or USUAL.scene, 100)
    people = node.create_publisher(PoseArray, topics.people or PEOPLE_TOPIC, 10) if recording.has_people else None
    publishers = [camera, dialogue, scene, *filter(None, [people])]
    try:
        _await_listener(publishers)
        observations = iter(recording)
        first = next(observations)  # Sound is transcribed here, before the clock starts.
        began, start = time.monotonic(), now(node)
        for observation in chain([first], observations):
            time.sleep(max(0.0, began + (observation.stamp - recording.start) / speed - time.monotonic()))
            if isinstance(observation, Frame):
                camera.publish(image_message(observation.image, now(node)))
            elif isinstance(observation, Sightings) and people:
                people.publish(poses_message(observation, now(node)))
            elif isinstance(observation, Line):
                (scene if observation.kind == "scene" else dialogue).publish(String(data=str(observation)))
                if on_line:
                    on_line(observation)
        for publisher in publishers:
            publisher.wait_for_all_acked(Duration(seconds=5))
        return start
    finally:
        for publisher in publishers:
            node.destroy_publisher(publisher)


def _await_listener(publishers: Iterable[Publisher]) -> None:
    deadline = time.monotonic() + _DISCOVERY_SECONDS
    while not any(publisher.get_subscription_count() for publisher in publishers):
        if time.monotonic() > deadline:
            raise InputError(f"nothing listens on {', '.join(publisher.topic_name for publisher in publishers)}")
        time.sleep(0.05)
    time.sleep(_SETTLING_SECONDS)  # The listener's other subscriptions are matched a moment after its first.


_QUIET_REPORTS = 3
"""Diagnostics in a row with no line waiting, after which the last decisions have been delivered."""


def run_demo(choices: Choices, recording: Recording, show: Callable[[str], None]) -> list[Decision]:
    """Show each line and each decision as it comes, and return the decisions."""
    _keep_to_this_machine()
    with _reasoner(choices, recording) as process, _spinning() as node:
        audience = _Audience(node, process, show)
        audience.wait(lambda: audience.ready)
        show(f"Playing {recording.path} to the node.\n")
        play(recording, node, Topics(), on_line=lambda line: show(_line_text(line)))
        audience.quiet_reports = 0
        audience.wait(lambda: audience.quiet_reports >= _QUIET_REPORTS)
    return audience.decisions


class _Audience:
    """Follows the node's diagnostics and decisions."""

    def __init__(self, node: Node, process: subprocess.Popen[bytes], show: Callable[[str], None]) -> None:
        self.decisions: list[Decision] = []
        self.ready = False
        self.quiet_reports = 0
        self._error = ""
        self._process = process
        self._show = show
        node.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)
        node.create_subscription(String, "/social_norm_reasoner/decisions_json", self._on_decision, 100)

    def wait(self, done: Callable[[], bool]) -> None:
        while not done():
            if self._error or self._process.poll() is not None:
                raise BackendError(f"the node failed: {self._error or 'its log is above'}")
            time.sleep(0.1)

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status:
            waiting = {pair.key: pair.value for pair in status.values}.get("lines_waiting")
            self.ready = status.level != DiagnosticStatus.STALE
            self.quiet_reports = self.quiet_reports + 1 if waiting == "0" else 0
            self._error = status.message if status.level == DiagnosticStatus.ERROR else ""

    def _on_decision(self, message: String) -> None:
        self.decisions.append(Decision.model_validate_json(message.data))
        self._show(_decision_text(self.decisions[-1]))


def _keep_to_this_machine() -> None:
    """The demo's frames and lines must not reach a real robot, so it takes a domain other than the shell's."""
    domains = {str(number) for number in range(1, 101)} - {os.environ.get("ROS_DOMAIN_ID")}
    os.environ["ROS_DOMAIN_ID"] = random.choice(sorted(domains))
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)


@contextmanager
def _reasoner(choices: Choices, recording: Recording) -> Iterator[subprocess.Popen[bytes]]:
    options = [f"--{name.replace('_', '-')}={value}" for name, value in asdict(choices).items()]
    parameters = ["--ros-args"]
    if not recording.has_camera:
        parameters += ["-p", "camera_topic:=none"]
    if recording.has_people:
        parameters += ["-p", f"people_topic:={PEOPLE_TOPIC}"]
    command = [sys.executable, "-m", "social_norm_reasoner", "node", *options, *parameters]
    with TemporaryDirectory() as state, subprocess.Popen([*command, "-p", f"state_dir:={state}"]) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _spinning() -> Iterator[Node]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node("social_norms_demo")
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    thread = threading.Thread(target=executor.spin)
    thread.start()
    try:
        yield node
    finally:
        executor.shutdown()
        thread.join()
        node.destroy_node()
        rclpy.shutdown()


def _line_text(line: Line) -> str:
    return f"  {'seen' if line.kind == 'scene' else 'heard':5}  {line}"


def _decision_text(decision: Decision) -> str:
    sanction = decision.sanction
    rows = [
        f"{decision.norm}: {decision.verdict}{f' by {decision.subject}' if decision.subject else ''}"
        f" (confidence {decision.confidence:.2f}, incident {decision.incident})",
        f"why:       {decision.explanation}",
        f"reactions: {', '.join(decision.reactions) or 'none'}",
        f"sanction:  {sanction.kind}. {sanction.reason}",
    ]
    if sanction.utterance:
        wait = max(0.0, sanction.not_before - decision.stamp)
        rows.append(f'would say: "{sanction.utterance}" after {wait:.0f} s, unless somebody reacts first')
    return "\n" + "\n    ".join(rows) + "\n"
