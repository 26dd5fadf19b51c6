"""The process around the node."""

import logging
import os
import re
import threading
import time

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import get_logger
from rclpy.signals import SignalHandlerOptions

from ..assembly import Choices
from ..errors import InputError
from ..rules.files import CONFIG
from .node import ReasonerNode
from .parameters import HIDDEN
from .subscriptions import profile_variables

_PARTING_SECONDS = 1.0
"""For the results of the goals that a shutdown aborts to reach their clients."""


class _ToRos(logging.Handler):
    """Sends the package's log through the node's logger, and so to /rosout."""

    def __init__(self) -> None:
        super().__init__()
        self.logger = get_logger("social_norm_reasoner")

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:  # rclpy allows one severity for each place that calls it.
            self.logger.error(self.format(record))
        elif record.levelno >= logging.WARNING:
            self.logger.warning(self.format(record))
        else:
            self.logger.info(self.format(record))


def _reuse_frame_buffers() -> None:
    """Halve the cost of a camera. glibc gives each frame's memory back to the system, and faults it in again for the
    next, until it has seen a larger block freed (the dynamic threshold in mallopt(3), which stops at 32 MiB)."""
    bytes(31 * 2**20)


def run(choices: Choices, ros_arguments: list[str], stop: threading.Event) -> int:
    """Spin until `stop` is set or the node fails to start itself, and return the exit status."""
    if not any(name in os.environ for name in profile_variables()):
        os.environ[profile_variables()[0]] = str(CONFIG / "fastdds.xml")
    try:
        rclpy.init(args=["social-norms", *ros_arguments], signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        cause = re.sub(r"://\S+", f"://{HIDDEN}", str(error))
        raise InputError(f"the ROS arguments are invalid: {cause}") from error
    _reuse_frame_buffers()
    handler = _ToRos()
    package = logging.getLogger(__name__.partition(".")[0])
    package.handlers, package.propagate = [handler], False
    node = ReasonerNode(choices)
    handler.logger = node.get_logger()
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    status = 0

    async def start() -> None:
        nonlocal status
        if not (await node.change("configure") and await node.change("activate")):
            status = 2 if isinstance(node.failure, InputError | OSError) else 1
            stop.set()

    def spin_once() -> None:
        try:
            executor.spin_once()
        except Exception as error:  # One undecodable message must not end a day's watch.
            node.trouble.note(error)

    if node.parameters.options.autostart and not stop.is_set():
        executor.create_task(start)
    while not stop.is_set():
        spin_once()
    if node.stop_watching():
        until = time.monotonic() + _PARTING_SECONDS
        while time.monotonic() < until:
            spin_once()
    logging.disable()  # A thread that is still in the model may yet report that the node is gone.
    node.destroy_node()
    rclpy.shutdown()
    return status
