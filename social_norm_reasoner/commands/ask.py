"""`social-norms ask`."""

import json
import math
from contextlib import closing

import click

from ..assembly import Choices, load_profile, open_monitor
from ..assist.asking import ask, checked_question, finish, with_lines
from ..core.window import Scene
from ..errors import InputError
from ..hearing.messages import scene_notes
from ._choices import with_choices


@click.command()
@click.argument("media", required=False)
@click.option("--question", required=True, metavar="TEXT")
@click.option(
    "--option", "options", multiple=True, metavar="TEXT", help="A possible answer. Give two or more, or none."
)
@click.option("--until", type=click.FloatRange(min=0), metavar="SECONDS", help="Cut MEDIA this long after its start.")
@click.option("--scene", default="", metavar="TEXT", help="The scene in words, in place of MEDIA or beside it.")
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if it is not /dialogue.")
@click.option("--people", default="", metavar="TOPIC", help="A bag's topic of tracked people.")
@with_choices
def command(
    media: str | None,
    question: str,
    options: tuple[str, ...],
    until: float | None,
    scene: str,
    camera: str,
    dialogue: str,
    people: str,
    choices: Choices,
) -> None:
    """Answer a question about a picture, a recording or a scene in words. Prints one JSON object."""
    from ..recordings import Topics, open_recording

    asked = checked_question(question, options)
    notes = scene_notes(0.0, scene)
    if not media and not notes:
        raise click.UsageError("give a picture, a video or a bag, or describe the scene with --scene")
    if until is not None and (not media or math.isnan(until)):
        raise click.UsageError("--until needs a number of seconds, and a video or a bag to cut")
    topics = Topics(camera, dialogue, people=people)
    recording = open_recording(media, topics, frame=choices.catalogue().frame) if media else None
    if not options and load_profile(choices).backend == "entailment":
        raise InputError("this profile's model cannot write an answer: give options, or use the gpu or server profile")
    with closing(open_monitor(choices, camera=bool(recording and recording.has_camera))) as monitor:
        seen = monitor.scene_until(recording, recording.start, until) if recording else Scene()
        reply = finish(ask(monitor.backend, with_lines(seen, notes), question, options))
    probabilities = dict(zip(asked.options, reply.probabilities, strict=True))
    click.echo(json.dumps({"format": 1, "answer": reply.answer, "probabilities": probabilities}, ensure_ascii=False))
