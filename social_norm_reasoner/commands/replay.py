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
@with_choices
def command(
    inputs: tuple[str, ...],
    camera: str,
    dialogue: str,
    scene: str,
    sound: bool,
    whisper: str,
    trace: Path | None,
    choices: Choices,
) -> None:
    """Judge bags, videos, pictures, sound or transcripts, and print a decision a line as JSON."""
    from tqdm import tqdm
    from tqdm.contrib.logging import logging_redirect_tqdm

    from ..live.trace import Trace, remove_trace
    from ..recordings import Topics, open_recording

    topics = Topics(camera, dialogue, scene)
    recordings = [open_recording(path, topics, progress=True, sound=sound, whisper=whisper) for path in inputs]
    with ExitStack() as stack:
        tracer = None
        if trace:
            remove_trace(trace)
            tracer = Trace(trace, words=True, pictures=True)
            stack.callback(tracer.file.close)
        monitor = stack.enter_context(closing(open_monitor(choices, camera=any(r.has_camera for r in recordings))))
        monitor.trace = tracer
        stack.enter_context(logging_redirect_tqdm())
        for source, recording in zip(inputs, recordings, strict=True):
            for decision in monitor.run(recording, source):
                with tqdm.external_write_mode():
                    click.echo(decision.model_dump_json())
    if tracer and tracer.file.failure.count:
        raise InputError(f"the trace {trace} is incomplete, since it could not be written")
