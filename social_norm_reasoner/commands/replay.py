"""`social-norms replay`"""

from contextlib import closing

import click

from ..assembly import Choices, open_monitor
from ._choices import with_choices


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if it is not /dialogue.")
@click.option("--scene", default="", metavar="TOPIC", help="A bag's topic of scene notes, if it is not /scene.")
@click.option("--sound", is_flag=True, help="Also transcribe the sound of videos. The first use downloads Whisper.")
@click.option("--whisper", default="", metavar="MODEL", help="Whisper's size, hub name or folder, if it is not base.")
@with_choices
def command(
    inputs: tuple[str, ...], camera: str, dialogue: str, scene: str, sound: bool, whisper: str, choices: Choices
) -> None:
    """Judge bags, videos, pictures, sound or transcripts, and print a decision a line as JSON."""
    from tqdm import tqdm
    from tqdm.contrib.logging import logging_redirect_tqdm

    from ..recordings import Topics, open_recording

    topics = Topics(camera, dialogue, scene)
    recordings = [open_recording(path, topics, progress=True, sound=sound, whisper=whisper) for path in inputs]
    monitor = open_monitor(choices, camera=any(recording.has_camera for recording in recordings))
    with closing(monitor), logging_redirect_tqdm():
        for source, recording in zip(inputs, recordings, strict=True):
            for decision in monitor.run(recording, source):
                with tqdm.external_write_mode():
                    click.echo(decision.model_dump_json())
