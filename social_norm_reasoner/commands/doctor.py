"""`social-norms doctor`"""

from collections.abc import Iterator
from contextlib import suppress

import click

from ..assembly import Choices, load_profile
from ..doctor.check import Check
from ..errors import InputError
from ._choices import with_choices


@click.command()
@click.option("--camera", default="/camera/image_raw", metavar="TOPIC", help="The node's camera_topic.")
@click.option("--dialogue", default="/dialogue", metavar="TOPIC", help="The node's dialogue_topic.")
@click.option("--scene", default="/scene", metavar="TOPIC", help="The node's scene_topic.")
@click.option("--people", default="", metavar="TOPIC", help="The node's people_topic.")
@click.option("--judge", is_flag=True, help="Instead, load the model and try it on about twenty shipped scenes.")
@with_choices
def command(camera: str, dialogue: str, scene: str, people: str, judge: bool, choices: Choices) -> None:
    """Check this machine and the robot's topics, and say how to mend what is wrong."""
    failed = False
    for check in _judge(choices) if judge else _checks(choices, camera, dialogue, scene, people):
        click.echo(check)
        failed |= check.level == "fail"
    raise SystemExit(int(failed))


def _judge(choices: Choices) -> Iterator[Check]:
    from ..doctor.judge import check_judge

    return check_judge(choices)


def _checks(choices: Choices, camera: str, dialogue: str, scene: str, people: str) -> Iterator[Check]:
    from ..doctor.machine import check_machine
    from ..recordings import Topics

    profile = load_profile(choices)
    yield from check_machine(choices, profile)
    try:
        from ..doctor.topics import check_topics
    except ImportError as error:
        yield Check("warn", "ros", f"the node cannot run, though replay can: {error}", "source ROS 2's setup.bash")
    else:
        topics = Topics(camera, dialogue, scene, people)
        yield from check_topics(topics, profile.frame_period, _fixed_frame(choices), bool(choices.detector_model))


def _fixed_frame(choices: Choices) -> str:
    from ..rules.catalogue import load_catalogue

    with suppress(InputError):  # The check of the norms has said why.
        return load_catalogue(choices.norms, choices.setting).frame
    return ""
