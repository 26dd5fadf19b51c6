"""`social-norms replay`"""

import logging
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import click

from ..assembly import Choices, open_monitor
from ..errors import InputError
from ._choices import with_choices

log = logging.getLogger(__name__)

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if it is not /dialogue.")
@click.option("--scene", default="", metavar="TOPIC", help="A bag's topic of scene notes, if it is not /scene.")
@click.option("--people", default="", metavar="TOPIC", help="A bag's topic of tracked people.")
@click.option("--sound", is_flag=True, help="Also transcribe the sound of videos. The first use downloads Whisper.")
@click.option("--whisper", default="", metavar="MODEL", help="Whisper's size, hub name or folder, if it is not base.")
@click.option("--trace", type=_FILE, help="Write every question and answer here.")
@click.option("--explain", is_flag=True, help="Print an account for people of each line, in place of the JSON.")
@click.option("--people-log", type=_FILE, help="Write the tracked people and their groups here, a row an update.")
@click.option("--video", type=_FILE, metavar="OUT.mp4", help="Draw the people, queues and decisions into this video.")
@with_choices
def command(
    inputs: tuple[str, ...],
    camera: str,
    dialogue: str,
    scene: str,
    people: str,
    sound: bool,
    whisper: str,
    trace: Path | None,
    explain: bool,
    people_log: Path | None,
    video: Path | None,
    choices: Choices,
) -> None:
    """Judge bags, videos, pictures, sound or transcripts, and print a decision a line as JSON."""
    from tqdm.contrib.logging import logging_redirect_tqdm

    from ..live.trace import Trace, remove_trace
    from ..recordings import Topics, open_recording
    from ..report.account import Account
    from ._onlookers import Onlookers

    topics, catalogue = Topics(camera, dialogue, scene, people), choices.catalogue()
    recordings = [
        open_recording(path, topics, progress=True, sound=sound, whisper=whisper, frame=catalogue.frame)
        for path in inputs
    ]
    has_camera = any(recording.has_camera for recording in recordings)
    _refuse_clashes(inputs, [path for path in (trace, people_log, video) if path])
    if not (people or (choices.detector_model and has_camera)) and (people_log or catalogue.queues):
        log.warning("Nobody is tracked, so no queue is judged: give --people TOPIC, or --detector detr with a camera.")
    with ExitStack() as stack:
        onlookers = stack.enter_context(closing(Onlookers(people_log, video, catalogue, has_camera)))
        tracer = None
        if trace:
            remove_trace(trace)
            tracer = Trace(trace, words=True, pictures=True)
            stack.callback(tracer.file.close)
        monitor = stack.enter_context(closing(open_monitor(choices, camera=has_camera)))
        if tracer:
            tracer.model = monitor.backend.model
        monitor.trace = Account(_say, tracer) if explain else tracer
        stack.enter_context(logging_redirect_tqdm())
        for source, recording in zip(inputs, recordings, strict=True):
            for decision in monitor.run(recording, source, partial(onlookers.show, source)):
                onlookers.show(source, decision)
                if not explain:
                    _say(decision.model_dump_json())
    if tracer and tracer.file.failure.count:
        raise InputError(f"the trace {trace} is incomplete, since it could not be written")


def _refuse_clashes(inputs: Sequence[str], outputs: Sequence[Path]) -> None:
    taken = {Path(path).expanduser().resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken:
            raise InputError(f"{path} is also an input or another output; choose another name")
        taken.add(path.resolve())


def _say(text: str) -> None:
    from tqdm import tqdm

    with tqdm.external_write_mode():
        click.echo(text)
