"""The commands that set up and run the node."""

import logging
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..assembly import Choices, load_profile, open_detector
from ..doctor import Check
from ..errors import InputError
from .choices import with_choices

if TYPE_CHECKING:
    from ..inputs.recordings import Topics

log = logging.getLogger(__name__)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("ros_arguments", nargs=-1, type=click.UNPROCESSED, metavar="[--ros-args ...]")
@with_choices
def node_command(choices: Choices, ros_arguments: tuple[str, ...]) -> None:
    """Run the ROS 2 node. Each option is the default of the parameter of the same name."""
    if ros_arguments and ros_arguments[0] != "--ros-args":
        raise click.UsageError(
            f"{ros_arguments[0].partition('://')[0]} is no option; set parameters with --ros-args -p NAME:=VALUE"
        )
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    try:
        from ..ros.process import run
    except ImportError as error:
        raise InputError(f"the node needs ROS 2 ({error}); source its setup.bash, or run `make setup`") from error
    # A model that is loading or judging cannot be interrupted, and Python's own exit aborts with one in a thread.
    os._exit(run(choices, list(ros_arguments), stop))


@click.command()
@click.argument("bag")
@click.option("--people", default="", metavar="TOPIC", help="The bag's topic of tracked people.")
@with_choices
def demo_command(bag: str, people: str, choices: Choices) -> None:
    """Start the node, play a bag or a video to it, and print its decisions."""
    from ..inputs.recordings import Topics, open_recording
    from ..rules.settings import load_catalogue

    frame = load_catalogue(choices.norms, choices.setting).frame if people else ""
    recording = open_recording(bag, Topics(people=people), frame=frame)
    try:
        from ..ros.demo import run_demo
    except ImportError as error:
        raise InputError(f"the demo needs ROS 2 ({error}); source its setup.bash, or run `make demo`") from error
    log.info("Starting the node. Its first start downloads the models.")
    decisions = run_demo(choices, recording, click.echo)
    if not any(decision.verdict == "violated" or decision.sanction.kind == "refer" for decision in decisions):
        raise click.ClickException("the node reported no violation and no danger")


@click.command()
@click.argument("incident", metavar="ID")
@click.option("--by", default="", metavar="NAME", help="Who has taken it.")
def acknowledge_command(incident: str, by: str) -> None:
    """Tell the running node that a human has taken a referral.

    It waits up to 10 s. The status is 2 if no node knows the ID, and 1 if no node answers.
    """
    try:
        from ..ros.acknowledge import acknowledge
    except ImportError as error:
        raise InputError(f"this needs ROS 2 ({error}); source its setup.bash") from error
    node, entry = acknowledge(incident.strip(), by.strip())
    who = f" by {entry['acknowledged_by']}" if entry["acknowledged_by"] else ""
    click.echo(
        f"Referral {entry['incident']} of {node} was acknowledged{who} on {time.ctime(entry['acknowledged_time'])}."
    )


@click.command()
@click.option("--camera", default="/camera/image_raw", metavar="TOPIC", help="The node's camera_topic.")
@click.option("--dialogue", default="/dialogue", metavar="TOPIC", help="The node's dialogue_topic.")
@click.option("--scene", default="/scene", metavar="TOPIC", help="The node's scene_topic.")
@click.option("--people", default="", metavar="TOPIC", help="The node's people_topic.")
@click.option("--person-class", default="", metavar="CLASS", help="The node's person_class.")
@click.option("--audio", default="", metavar="TOPIC", help="The node's audio_topic.")
@click.option("--audio-format", default="", metavar="FORMAT", help="The node's audio_format.")
@click.option("--judge", is_flag=True, help="Instead, load the model and show its self-test.")
@click.option("--clips", multiple=True, type=Path, metavar="FOLDER", help="Add labelled clips to the self-test.")
@click.option("--notify", multiple=True, metavar="URL", help="Instead, send a test notice to this receiver.")
@with_choices
def doctor_command(
    camera: str,
    dialogue: str,
    scene: str,
    people: str,
    person_class: str,
    audio: str,
    audio_format: str,
    judge: bool,
    clips: tuple[Path, ...],
    notify: tuple[str, ...],
    choices: Choices,
) -> None:
    """Check this machine and the robot's topics, and say how to mend what is wrong. A failure gives status 1."""
    from ..inputs.recordings import Topics

    failed, judge = False, judge or bool(clips)
    asked = chain(_notices(notify) if notify else (), _judge(choices, clips) if judge else ())
    usual = _checks(choices, Topics(camera, dialogue, scene, people, person_class=person_class), audio, audio_format)
    for check in asked if notify or judge else usual:
        click.echo(check)
        failed |= check.level == "fail"
    raise SystemExit(int(failed))


def _notices(urls: tuple[str, ...]) -> Iterator[Check]:
    from ..runtime.notices import Notice, open_receivers

    notice = Notice("A test of the robot's notices", "Its calls for a human will arrive here. Nobody needs help now.")
    for receiver in open_receivers("notify", urls):
        if receiver.send(notice):
            yield Check("ok", "notices", f"{receiver.name} took a test notice; see that it has arrived")
        else:
            remedy = "`apprise -vv --body test URL` says why"
            yield Check("fail", "notices", f"{receiver.name} refused a test notice, or cannot be reached", remedy)


def _judge(choices: Choices, clips: tuple[Path, ...]) -> Iterator[Check]:
    from ..doctor.judge import check_judge

    return check_judge(choices, clips)


def _checks(choices: Choices, topics: "Topics", audio: str, audio_format: str) -> Iterator[Check]:
    from ..doctor.examples import check_examples
    from ..doctor.machine import check_machine
    from ..rules.catalogue import shipped_catalogue

    profile = load_profile(choices)
    yield from check_machine(choices, profile)
    yield from check_examples(choices)
    try:
        from ..doctor.topics import check_microphone, check_topics
    except ImportError as error:
        yield Check("warn", "ros", f"the node cannot run, though replay can: {error}", "source ROS 2's setup.bash")
    else:
        catalogue = shipped_catalogue()
        with suppress(InputError):  # The check of the norms has said why.
            catalogue = choices.catalogue()
        yield from check_topics(topics, profile.frame_period, catalogue, bool(choices.detector_model))
        if audio:
            yield check_microphone(audio, audio_format)


@click.command()
@click.option("--whisper", default="", metavar="MODEL", help="Also fetch Whisper, such as auto, for speech in sound.")
@with_choices
def download_command(whisper: str, choices: Choices) -> None:
    """Fetch a profile's models and any detector, so that the node starts with no network."""
    from ..inputs.recogniser import whisper_model
    from ..models.files import download

    names = load_profile(choices).local_models()
    if not names:
        log.info("This profile runs no model on this machine.")
    if whisper:
        names.append(whisper_model(whisper))
    for name in names:
        click.echo(f"{name}\t{download(name)}")
    if name := choices.detector_model:
        click.echo(f"{name}\t{_download_detector(name)}")


def _download_detector(name: str) -> Path:
    """By loading it, which also shows that it can find people."""
    from transformers.utils import cached_file

    open_detector(name, "cpu")
    return Path(cached_file(str(Path(name).expanduser()), "config.json", local_files_only=True)).parent
