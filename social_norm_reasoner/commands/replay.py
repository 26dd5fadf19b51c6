"""`social-norms replay`"""

from contextlib import ExitStack, closing
from pathlib import Path

import click

from ..assembly import Choices, open_monitor
from ..errors import InputError
from ._choices import with_choices


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if it is not /dialogue.")
@click.option("--scene", default="", metavar="TOPIC", help="A bag's topic of scene notes, if it is not /scene.")
@click.option("--sound", is_flag=True, help="Also transcribe the sound of videos. The first use downloads Whisper.")
@click.option("--whisper", default="", metavar="MODEL", help="Whisper's size, hub name or folder, if it is not base.")
@click.option("--trace", type=click.Path(dir_okay=False, path_type=Path), help="Write every question and answer here.")
@click.option("--explain", is_flag=True, help="Print an account for people of each line, in place of the JSON.")
@with_choices
def command(
    inputs: tuple[str, ...],
    camera: str,
    dialogue: str,
    scene: str,
    sound: bool,
    whisper: str,
    trace: Path | None,
    explain: bool,
    choices: Choices,
) -> None:
    """Judge bags, videos, pictures, sound or transcripts, and print a decision a line as JSON."""
    from tqdm.contrib.logging import logging_redirect_tqdm

    from ..live.trace import Trace, remove_trace
    from ..recordings import Topics, open_recording
    from ..report.account import Account

    topics = Topics(camera, dialogue, scene)
    recordings = [open_recording(path, topics, progress=True, sound=sound, whisper=whisper) for path in inputs]
    with ExitStack() as stack:
        tracer = None
        if trace:
            remove_trace(trace)
            tracer = Trace(trace, words=True, pictures=True)
            stack.callback(tracer.file.close)
        monitor = stack.enter_context(closing(open_monitor(choices, camera=any(r.has_camera for r in recordings))))
        if tracer:
            tracer.model = monitor.backend.model
        monitor.trace = Account(_say, tracer) if explain else tracer
        stack.enter_context(logging_redirect_tqdm())
        for source, recording in zip(inputs, recordings, strict=True):
            for decision in monitor.run(recording, source):
                if not explain:
                    _say(decision.model_dump_json())
    if tracer and tracer.file.failure.count:
        raise InputError(f"the trace {trace} is incomplete, since it could not be written")


def _say(text: str) -> None:
    from tqdm import tqdm

    with tqdm.external_write_mode():
        click.echo(text)
