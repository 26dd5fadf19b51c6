"""`social-norms demo`"""

import logging

import click

from ..assembly import Choices
from ..errors import InputError
from ._choices import with_choices

log = logging.getLogger(__name__)


@click.command()
@click.argument("bag")
@click.option("--people", default="", metavar="TOPIC", help="The bag's topic of tracked people.")
@with_choices
def command(bag: str, people: str, choices: Choices) -> None:
    """Start the node, play a bag such as bags/demo to it over DDS, and print its decisions."""
    from ..recordings import Topics, open_recording
    from ..rules.catalogue import load_catalogue

    frame = load_catalogue(choices.norms, choices.setting).frame if people else ""
    recording = open_recording(bag, Topics(people=people), frame=frame)
    try:
        from ..ros.demo import run_demo
    except ImportError as error:
        raise InputError(f"the demo needs ROS 2 ({error}); source its setup.bash, or run `make demo`") from error
    log.info("Starting the node. Its first start downloads the models.")
    decisions = run_demo(choices, recording, click.echo)
    if not any(decision.verdict == "violated" for decision in decisions):
        raise click.ClickException("the node reported no violation")
