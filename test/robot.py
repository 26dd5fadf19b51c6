"""The rest of a robot: it starts the node in another process, and talks to it over DDS."""

import array
import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image
from std_msgs.msg import String
from std_srvs.srv import SetBool

OK, WARN, ERROR, STALE = range(4)
NODE = "social_norm_reasoner"
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
SCRIPTED = [sys.executable, str(Path(__file__).with_name("scripted_cli.py"))]
NORMS = str(Path(__file__).with_name("node_norms.yaml"))
SCRIPTED_FLAGS = ["--profile", "gpu", "--judges", "model,geometry", "--calibration", "none", "--norms", NORMS]
SCRIPT = {
    "cuts in": {"cuts in line": 0.95, "wait your turn": 0.9},
    "idiot": {"insult": 0.95},
    "punches": {"hit": 0.95},
    "sorry": {"apolog": 0.95},
    "door is closed": {"door is closed": 0.95},
    "enter": {"enters a room": 0.95},
    "knock": {"robot knocks": 0.95},
    "smiles": {"happy": 0.8, "angry": 0.1},
}


def picture(seed, width=320, height=240):
    """Coarse blocks, so that two pictures differ however far they are shrunk."""
    blocks = np.random.default_rng(seed).integers(0, 256, (8, 8, 3), np.uint8)
    pixels = blocks.repeat(height // 8, axis=0).repeat(width // 8, axis=1)
    return Image(height=height, width=width, step=3 * width, encoding="rgb8", data=array.array("B", pixels.tobytes()))


class Robot:
    """Its topics and the node live in a namespace named after `folder`. A name without a slash is relative to it."""

    def __init__(self, folder, *, command=None, stage=None, env=None, heard=True, **parameters):
        """Unless `heard` is false, it subscribes to the open referrals, so that the node has a receiver."""
        self.namespace = f"/{folder.name}".replace("-", "_")
        self.context = rclpy.Context()
        self.context.init()
        self.node = rclpy.create_node("robot", namespace=self.namespace, context=self.context)
        self.executor = SingleThreadedExecutor(context=self.context)
        self.executor.add_node(self.node)
        self.reports = []
        self._clients, self._heard = {}, {}
        self.node.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 100)
        self.lists = {}
        for topic in ("open_referrals_json", "acknowledged_json") if heard else ():
            self.node.create_subscription(String, f"{NODE}/{topic}", partial(self._on_list, topic), LATCHED)
        self._stage, self._output = folder / "stage.json", folder / "output.txt"
        self.stage(**stage or {})
        topics = {"camera_topic": "camera", "dialogue_topic": "dialogue", "scene_topic": "scene"}
        arguments = ["--ros-args", "-r", f"__ns:={self.namespace}"]
        for name, value in (topics | parameters).items():
            arguments += ["-p", f"{name}:={value}"]
        env = env or {}
        if paths := [each["PYTHONPATH"] for each in (env, os.environ) if each.get("PYTHONPATH")]:
            env = env | {"PYTHONPATH": os.pathsep.join(paths)}  # The inherited one may name the code under test.
        self._command = [*(command or [*SCRIPTED, "node", *SCRIPTED_FLAGS]), *arguments]
        self._env = os.environ | {"STAGE": str(self._stage), "ROS_HOME": str(folder / "ros")} | env
        self._start()

    def _start(self):
        with self._output.open("a") as output:
            self.process = subprocess.Popen(self._command, env=self._env, stdout=output, stderr=output)

    def restart(self, stop=signal.SIGKILL):
        self.process.send_signal(stop)
        self.process.wait(60)
        end = time.monotonic() + 0.2
        while time.monotonic() < end:  # What the old process had sent.
            self.executor.spin_once(0.02)
        self.lists.clear()
        self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.interrupt()
        finally:
            self.process.kill()
            self.node.destroy_node()
            self.context.shutdown()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def stage(self, **stage):
        draft = self._stage.with_suffix(".new")
        draft.write_text(json.dumps({"script": SCRIPT} | stage))
        draft.replace(self._stage)

    @property
    def output(self):
        return self._output.read_text()

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert self.process.poll() is None, f"the node has ended:\n{self.output}"
            assert time.monotonic() < deadline, f"waited in vain: {self.reports[-1:]}\n{self.output}"
            self.executor.spin_once(0.05)
        return result

    def report(self, condition=lambda report: True, seconds=60):
        """The next diagnostics that meet the condition."""
        seen = len(self.reports)
        return self.until(lambda: next(filter(condition, self.reports[seen:]), None), seconds)

    def ready(self, seconds=60):
        return self.report(lambda report: report["level"] != STALE, seconds)

    def publisher(self, kind, topic, qos=100):
        publisher = self.node.create_publisher(kind, topic, qos)
        self.until(publisher.get_subscription_count)
        self.meet()
        return publisher

    def repeat(self, publisher, message, until):
        """Publish five times a second, as a sensor does, since a best-effort message may be lost."""
        timer = self.node.create_timer(0.2, lambda: publisher.publish(message))
        self.until(until)
        self.node.destroy_timer(timer)

    def teller(self, topic):
        publisher = self.publisher(String, topic)
        return lambda text: publisher.publish(String(data=text))

    def listen(self, kind, topic, read=lambda message: message):
        """A list that fills with the topic's messages from now on."""
        if topic not in self._heard:
            subscription = self.node.create_subscription(kind, topic, lambda m: self._heard[topic].append(read(m)), 100)
            self._heard[topic] = []
            self.until(subscription.get_publisher_count)
            self.meet()
        self._heard[topic] = []
        return self._heard[topic]

    def meet(self):
        """Wait until the node knows our endpoints. They are announced in order, so a new client's reply shows it."""
        client = self.node.create_client(GetState, f"{NODE}/get_state")
        self.until(client.service_is_ready)
        self.result(client.call_async(GetState.Request()))
        self.node.destroy_client(client)

    def decisions(self, topic="decisions_json"):
        return self.listen(String, f"{NODE}/{topic}", read=lambda message: json.loads(message.data))

    def result(self, future, seconds=60):
        self.until(future.done, seconds)
        return future.result()

    def call(self, kind, service, **fields):
        if service not in self._clients:
            self._clients[service] = self.node.create_client(kind, f"{NODE}/{service}")
        self.until(self._clients[service].service_is_ready)
        return self.result(self._clients[service].call_async(kind.Request(**fields)))

    def set(self, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(SetParameters, "set_parameters", parameters=parameters).results[0]

    def pause(self, paused):
        assert self.call(SetBool, "pause", data=paused).success

    def forget(self):
        self.pause(True)
        self.pause(False)

    def change(self, **transition):
        return self.call(ChangeState, "change_state", transition=Transition(**transition)).success

    def state(self):
        return self.call(GetState, "get_state").current_state.label

    def _on_list(self, topic, message):
        self.lists[topic] = json.loads(message.data)

    def _on_diagnostics(self, message):
        for status in message.status:
            if status.name == f"{self.namespace}/{NODE}".lstrip("/"):
                values = {v.key: int(v.value) if v.value.isdigit() else v.value for v in status.values}
                self.reports.append(
                    values
                    | {
                        "level": status.level[0],
                        "message": status.message,
                        "at": time.monotonic(),
                        "now": message.header.stamp.sec,
                    }
                )
