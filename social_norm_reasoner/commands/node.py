"""`social-norms node`."""

import os
import signal
import threading

import click

try:
    from ..assembly import Choices
    from ..errors import InputError
    from ._choices import with_choices
except KeyboardInterrupt:  # These take most of a second, and Ctrl-C ends a node with status 0 at any time.
    raise SystemExit(0) from None


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("ros_arguments", nargs=-1, type=click.UNPROCESSED, metavar="[--ros-args ...]")
@with_choices
def command(choices: Choices, ros_arguments: tuple[str, ...]) -> None:
    """Run the ROS 2 node. Each option is the default of the parameter of the same name."""
    if ros_arguments and ros_arguments[0] != "--ros-args":
        raise click.UsageError(f"{ros_arguments[0]} is no option; set parameters with --ros-args -p NAME:=VALUE")
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    try:
        from ..ros.process import run
    except ImportError as error:
        raise InputError(f"the node needs ROS 2 ({error}); source its setup.bash, or run `make setup`") from error
    # A model that is loading or judging cannot be interrupted, and Python's own exit aborts with one in a thread.
    os._exit(run(choices, list(ros_arguments), stop))
