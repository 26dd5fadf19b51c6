"""The commands that judge a recording or a scene in words."""

import json
import logging
import math
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TextIO

import click

from ..assembly import Choices, load_profile, load_rules, open_backend, open_pipeline
from ..assist.asking import ask, checked_question, finish, tidy, with_lines
from ..assist.review import checked_steps, cues, rank, review_plan
from ..core.decisions import Decision
from ..core.observations import Crowd, Observation, Sound, Tick
from ..core.scene import Scene
from ..errors import InputError
from ..inputs.messages import scene_notes
from ..records.people_log import check_log_place, open_log, row_of
from ..rules.catalogue import Catalogue
from .choices import with_choices

log = logging.getLogger(__name__)


_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if not /dialogue.")
@click.option("--dialogue-field", default="", metavar="FIELD", help="Its text field; a.b for a nested one.")
@click.option("--scene", default="", metavar="TOPIC", help="A bag's topic of scene notes, if not /scene.")
@click.option("--people", default="", metavar="TOPIC", help="A bag's topic of tracked people.")
@click.option("--person-class", default="", metavar="CLASS", help="A person's class in its detections, if not 0.")
@click.option("--audio", default="", metavar="TOPIC", help="A bag's microphone topic, where it has several.")
@click.option("--audio-format", default="", metavar="FORMAT", help="Its format, like the node's audio_format.")
@click.option("--sound", is_flag=True, help="Transcribe a bag's microphone even if it has dialogue.")
@click.option("--whisper", default="", metavar="MODEL", help="Whisper's size, hub name or folder, if not auto.")
@click.option("--trace", type=_FILE, help="Write a trace here, replacing an earlier one.")
@click.option("--explain", is_flag=True, help="Explain each line in words, in place of the JSON.")
@click.option("--people-log", type=_FILE, help="Write the tracked people here.")
@click.option("--video", type=_FILE, metavar="OUT.mp4", help="Draw the people, queues and decisions into this video.")
@with_choices
def replay_command(
    inputs: tuple[str, ...],
    camera: str,
    dialogue: str,
    dialogue_field: str,
    scene: str,
    people: str,
    person_class: str,
    audio: str,
    audio_format: str,
    sound: bool,
    whisper: str,
    trace: Path | None,
    explain: bool,
    people_log: Path | None,
    video: Path | None,
    choices: Choices,
) -> None:
    """Judge bags, videos, pictures, sound or transcripts, and print a decision a line as JSON.

    Each INPUT starts from an empty state.
    """
    from tqdm.contrib.logging import logging_redirect_tqdm

    from ..inputs.recordings import Topics, open_recording
    from ..records.account import Account
    from ..records.trace import Trace, earlier_trace

    topics = Topics(camera, dialogue, scene, people, dialogue_field, person_class, audio, audio_format)
    catalogue = choices.catalogue()
    opened = partial(open_recording, frame=catalogue.frame, robot_frame=catalogue.frame_to_locate)
    recordings = [opened(path, topics, progress=True, sound=sound, whisper=whisper) for path in inputs]
    has_camera = any(recording.has_camera for recording in recordings)
    has_sound = any(recording.has_sound for recording in recordings)
    _refuse_clashes(inputs, [path for path in (trace, people_log, video) if path])
    is_tracked = people or (choices.detector_model and has_camera)
    if not is_tracked and (people_log or catalogue.queues or catalogue.has_zone_out_of_bounds):
        lost = (
            "nobody is found out of bounds or in a queue" if catalogue.has_zone_out_of_bounds else "no queue is judged"
        )
        log.warning("Nobody is tracked, so %s: give --people TOPIC, or --detector detr with a camera.", lost)
    replaced = earlier_trace(trace) if trace else []
    with ExitStack() as stack:
        onlookers = stack.enter_context(closing(Onlookers(people_log, video, catalogue, has_camera)))
        pipeline = stack.enter_context(closing(open_pipeline(choices, camera=has_camera, sound=has_sound)))
        onlookers.begin()  # Only now that nothing more can be refused is an earlier file replaced.
        tracer = None
        if trace:
            for file in replaced:
                file.unlink()
            tracer = Trace(trace, words=True, pictures=True, rotates=False)
            tracer.model = pipeline.model
            stack.callback(tracer.file.close)
        pipeline.trace = Account(_say, tracer) if explain else tracer
        stack.enter_context(logging_redirect_tqdm())
        for source, recording in zip(inputs, recordings, strict=True):
            given = recording.read((lambda _: True) if video else pipeline.wants_frame, pipeline.reads)
            for decision in pipeline.run(given, source, partial(onlookers.show, source)):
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


class Onlookers:
    def __init__(self, people_log: Path | None, video: Path | None, catalogue: Catalogue, has_camera: bool) -> None:
        if people_log:
            check_log_place(people_log)
        self._people_log = people_log
        self._log: TextIO | None = None
        self._video = None
        if video:
            from ..records.video import VideoWriter

            self._video = VideoWriter(video, catalogue, has_camera)

    def begin(self) -> None:
        self._log = open_log(self._people_log) if self._people_log else None

    def show(self, source: str, item: Observation | Decision) -> None:
        if self._log and isinstance(item, Crowd):
            print(row_of(item, source), file=self._log)
        if self._video and not isinstance(item, Tick | Sound):
            self._video.add(item)

    def close(self) -> None:
        if self._log:
            self._log.close()
        if self._video:
            self._video.close()


@click.command()
@click.argument("media", required=False)
@click.option("--question", required=True, metavar="TEXT", help="What to ask.")
@click.option(
    "--option", "options", multiple=True, metavar="TEXT", help="Give 2 to 16 answers to weigh, or none for a text."
)
@click.option("--until", type=click.FloatRange(min=0), metavar="SECONDS", help="Cut MEDIA this long after its start.")
@click.option("--scene", default="", metavar="TEXT", help="The scene in words, in place of MEDIA or beside it.")
@click.option("--camera", default="", metavar="TOPIC", help="A bag's image topic, where it has several.")
@click.option("--dialogue", default="", metavar="TOPIC", help="A bag's dialogue topic, if not /dialogue.")
@click.option("--dialogue-field", default="", metavar="FIELD", help="Its text field; a.b for a nested one.")
@click.option("--people", default="", metavar="TOPIC", help="A bag's topic of tracked people.")
@with_choices
def ask_command(
    media: str | None,
    question: str,
    options: tuple[str, ...],
    until: float | None,
    scene: str,
    camera: str,
    dialogue: str,
    dialogue_field: str,
    people: str,
    choices: Choices,
) -> None:
    """Answer a question about a picture, a recording or a scene in words, as JSON."""
    from ..inputs.recordings import Topics, open_recording

    asked = checked_question(question, options)
    notes = scene_notes(0.0, scene)
    if not media and not notes:
        raise click.UsageError("give a picture, a video or a bag, or describe the scene with --scene")
    if until is not None and (not media or math.isnan(until)):
        raise click.UsageError("--until needs a number of seconds, and a video or a bag to cut")
    topics = Topics(camera, dialogue, people=people, dialogue_field=dialogue_field)
    catalogue = choices.catalogue()
    opened = partial(open_recording, frame=catalogue.frame, robot_frame=catalogue.frame_to_locate)
    recording = opened(media, topics) if media else None
    if not options and load_profile(choices).backend == "entailment":
        raise InputError("this profile's model cannot write an answer: give options, or use the gpu or server profile")
    with closing(open_pipeline(choices, camera=bool(recording and recording.has_camera), judging=False)) as pipeline:
        seen = (
            pipeline.scene_until(recording.read(pipeline.wants_frame), recording.start, until) if recording else Scene()
        )
        reply = finish(ask(pipeline.backend, with_lines(seen, notes), question, options))
    probabilities = dict(zip(asked.options, reply.probabilities, strict=True))
    click.echo(json.dumps({"format": 1, "answer": reply.answer, "probabilities": probabilities}, ensure_ascii=False))


@click.command()
@click.option("--scene", "scenes", multiple=True, required=True, metavar="TEXT", help="What the robot sees and hears.")
@click.option("--goal", default="", metavar="TEXT", help="What the plan is for.")
@click.option("--step", "steps", multiple=True, metavar="TEXT", help="A step in plain words, in its order.")
@click.option("--plan", "plans", multiple=True, metavar="TEXT", help="A plan to rank, its steps separated by ';'.")
@with_choices
def review_command(
    choices: Choices, scenes: tuple[str, ...], goal: str, steps: tuple[str, ...], plans: tuple[str, ...]
) -> None:
    """Review a plan of the robot's own, or rank several, as JSON."""
    if steps and plans:
        raise click.UsageError("give one plan with --step, or several with --plan, but not both")
    given = [[step for step in plan.replace("\n", ";").split(";") if step.strip()] for plan in plans] or [list(steps)]
    checked = [checked_steps(plan) for plan in given]
    scene = Scene(lines=tuple(line for text in scenes for line in scene_notes(0.0, text)))
    goal = goal.strip() and tidy(goal, "the goal")
    profile = load_profile(choices)
    rules = load_rules(choices, profile)
    with closing(open_backend(profile)) as backend:
        reviews = [finish(review_plan(backend, rules, scene, goal, plan)) for plan in checked]
        result = {"format": 1, "cues": finish(cues(backend, rules, scene))}
    result |= (
        {"plans": [asdict(review) for review in reviews], "ranking": rank(reviews)} if plans else asdict(reviews[0])
    )
    click.echo(json.dumps(result, ensure_ascii=False))
