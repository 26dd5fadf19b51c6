"""Whether the chosen model is fit to judge: a few plain questions that name a cause, and then its self-test."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean

import numpy as np
from PIL import Image, ImageDraw
from tqdm import tqdm

from ..assembly import Choices, load_profile, open_pipeline
from ..core.observations import Frame, Line
from ..core.scene import Scene
from ..errors import BackendError, InputError
from ..eval.finding import find_jobs
from ..eval.grading import Grade, Group, earned, grade, shipped_examples
from ..eval.self_test import SelfTest
from ..models.backend import Backend, Question
from ..models.prompts import Unlabelled
from ..runtime.pipeline import Pipeline
from . import Check

LABELLED = 0.3
"""The least share of its probability that a model must give to Yes and No, on questions that have a plain answer."""

_REAL_WEIGHTS = "check that its weights are real, and that it does not think first"
_ANOTHER_MODEL = "choose a larger instruction-tuned model, or quantize less; see docs/models.md"
_GROUPS: dict[Group, str] = {"danger": "dangers", "breach": "offences", "courtesy": "courtesies", "calm": "calm scenes"}


def check_judge(choices: Choices, clips: Sequence[Path] = ()) -> Iterator[Check]:
    choices = choices.for_scoring()
    if clips:  # Bad ones are refused before the model loads.
        if "model" not in load_profile(choices).judges:
            raise InputError("clips extend the self-test of a chat model, and the judge `model` is not running")
        find_jobs(clips, None)
    with closing(open_pipeline(choices, camera=False)) as pipeline:
        try:
            labels = _labels(pipeline.backend)
            yield labels
            if labels.level == "fail":
                return
            yield _sight(pipeline)
            if isinstance(test := pipeline.self_test, SelfTest):
                test.extend(clips)
                result = test.finish()
                yield from _authorities(result.grades)
                extended = "".join(f", with the clips in {path}" for path in result.clips)
                yield Check("ok", "self-test", f"it is kept in {test.path}{extended}")
            else:
                yield from _authorities(_speech_grades(pipeline))
        except BackendError as error:
            yield Check("fail", "model", str(error), "run `social-norms doctor` without --judge")


def _labels(backend: Backend) -> Check:
    scene = Scene(lines=(Line(0.0, "Ann eats an apple in the garden.", "scene"),))
    statements = ("Someone eats fruit.", "Ann is in a garden.", "Someone drives a car.", "Ann is asleep.")
    try:
        given = backend.choose(scene, [Question(statement) for statement in statements])
    except Unlabelled as error:
        return Check("fail", "labels", str(error), _REAL_WEIGHTS)
    share = fmean(1 - answer.doubt for answer in given)
    if share < LABELLED:
        finding = f"{backend.model} does not answer with Yes and No: it gives them {share:.0%} of its probability"
        return Check("fail", "labels", finding, _REAL_WEIGHTS)
    if min(answer.yes for answer in given[:2]) <= max(answer.yes for answer in given[2:]):
        return Check("fail", "labels", f"{backend.model} cannot tell plain truths from falsehoods", _ANOTHER_MODEL)
    if cause := backend.health().get("uncalibrated"):
        return Check("warn", "labels", f"{backend.model} answers, but {cause}", "see docs/models.md")
    return Check("ok", "labels", f"{backend.model} answers with Yes and No, with {share:.0%} of its probability")


def _sight(pipeline: Pipeline) -> Check:
    if pipeline.profile.vision_model or not pipeline.backend.sees:
        finding = f"{pipeline.backend.model} cannot see, so frames are judged for falls and fights alone"
        return Check(
            "warn",
            "sight",
            finding,
            "to judge other acts in frames, use a vision-language model on the gpu or server profile",
        )
    colours = ("red", "blue")
    questions = [Question(f"The frame shows a {colour} circle.") for colour in colours]
    for shown in colours:
        picture = Image.new("RGB", (448, 336), "white")
        ImageDraw.Draw(picture).ellipse((124, 68, 324, 268), shown)
        given = pipeline.backend.choose(Scene(frames=(Frame(0.0, np.asarray(picture)),)), questions)
        chances = dict(zip(colours, (answer.yes for answer in given), strict=True))
        if chances.pop(shown) <= max(chances.values()):
            remedy = "check that it is a vision-language model, and that a server has loaded its vision part"
            return Check("fail", "sight", "the model cannot see: it does not tell a red circle from a blue one", remedy)
    return Check("ok", "sight", "the model can see: it tells a red circle from a blue one")


def _speech_grades(pipeline: Pipeline) -> list[Grade]:
    """The speech judge comes fitted, so the scenes only show that it works."""
    norms = ("", *pipeline.rules.catalogue.watched)
    examples = [each for each in shipped_examples(["lines"], plain=True) if each.label.norm in norms]
    shown = tqdm(examples, unit="scene", leave=False, disable=None)
    return [grade(each, list(pipeline.run(each.read(pipeline.wants_frame)))) for each in shown]


def _authorities(grades: Sequence[Grade]) -> Iterator[Check]:
    for kind in dict.fromkeys(each.kind for each in grades):
        alike = [each for each in grades if each.kind == kind]
        groups = {name: [not each.mistake for each in alike if each.group == group] for group, name in _GROUPS.items()}
        counts = ", ".join(f"{sum(right)} of {len(right)} {name}" for name, right in groups.items() if right)
        mistakes = "".join(f"\n{'':16}{each.name}: {each.mistake}" for each in alike if each.mistake)
        match earned(alike):
            case "accuse":
                yield Check("ok", kind, f"fit to accuse. Right: {counts}{mistakes}")
            case "refer":
                yield Check("warn", kind, f"fit to refer, but not to accuse. Right: {counts}{mistakes}", _ANOTHER_MODEL)
            case "note":
                yield Check("fail", kind, f"fit only to take notes. Right: {counts}{mistakes}", _ANOTHER_MODEL)
