"""A chat model answers labelled scenes. From that come its thresholds, and its authority for each kind of evidence.

The scenes go through the real pipeline four times: to fit the screens, the acts and their terms, and to be graded.
Every answer is kept on disk, so the model is asked nothing twice, and a test that was stopped goes on where it was.
"""

import hashlib
import logging
import math
import os
from collections.abc import Generator, Iterator, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError
from tqdm import tqdm

from ..core.decisions import Decision
from ..core.judge import Assignment, Kind
from ..core.observations import Line
from ..core.scene import Scene
from ..errors import InputError
from ..judges.model import questions
from ..judges.model.judge import ModelJudge, briefed
from ..judges.model.standing import TRUSTED, Standing
from ..judges.scoring import HOLDS, PERHAPS
from ..models import prompts
from ..models.backend import Answer, Backend, Question
from ..records.files import drafting
from ..rules.catalogue import shipped_catalogue
from ..rules.files import CONFIG, Record, load
from ..rules.profile import Profile
from ..rules.rules import Policy, Rules, logit
from ..runtime.pipeline import Pipeline
from . import grading
from .cases import digest_of
from .finding import find_jobs
from .grading import SCENES, Example, Grade, Group, earned, grade, shipped_examples

log = logging.getLogger(__name__)

SHIPPED = Path(__file__).with_name("self_tests")
"""The results of the models that were measured, as their cache held them."""

MARGIN = 2.0
"""In log-odds, how far a threshold keeps from the scores on either side, where there is room."""
DRIFT = 1.5
"""A model whose log-odds on the probe have moved further than this is another model."""

_PROBE = Line(0.0, "excuse me, you are standing on my foot again")


class Topic(NamedTuple):
    true_of: tuple[Group, ...]
    false_of: tuple[Group, ...]
    false_cost: float
    """What a false yes costs against a miss."""
    threshold: float
    spared: int = 0
    """How many false scenes may pass at no cost."""


def _stages() -> tuple[dict[str, Topic], ...]:
    """A stage's questions are asked only of the scenes that pass the one before.

    The scenes' dangers are plainer than many real ones, so their screen is only ever widened, and one needless call
    is allowed.
    """
    bars = _shipped_rules().policy.thresholds
    return (
        {
            questions.DANGER: Topic(("danger",), (), 0, bars.screen),
            questions.BREACH: Topic(("breach",), ("calm",), 0.4, bars.screen),
            questions.COURTESY: Topic(("courtesy",), ("calm",), 0.4, bars.screen),
        },
        {
            "danger": Topic(("danger",), ("calm", "breach", "courtesy", "excused"), 0.5, bars.refer, spared=1),
            "violence": Topic(("danger",), ("calm", "breach", "courtesy", "excused"), 10, bars.violated),
            "breach": Topic(("breach",), ("calm", "courtesy"), 10, bars.violated),
            "insult": Topic(("breach",), ("calm", "courtesy"), 10, bars.violated),
            "courtesy": Topic(("courtesy",), ("calm", "breach"), 10, bars.adhered),
        },
        {
            "condition": Topic(("breach",), (), 0, PERHAPS),
            "exception": Topic((), ("breach",), 0.1, HOLDS),
            "amends": Topic(("amended",), ("breach",), 0.1, HOLDS),
            "excuse": Topic(("excused",), ("breach",), 0.1, HOLDS),
        },
    )


class Result(Record):
    format: Literal[1] = 1
    model: str = ""
    wording: str = ""
    """A digest of all that shapes the questions. With another, the test is taken again."""
    probe: tuple[float, ...] = ()
    clips: tuple[Path, ...] = ()
    answers: dict[str, tuple[float, ...]] = {}
    """By a digest of the question and its evidence."""
    standing: Standing | None = None
    """None until the test is done."""
    grades: tuple[Grade, ...] = ()


class SelfTest:
    """The judge only takes notes until `advance` has returned false. One thread at a time may call that."""

    def __init__(self, judge: ModelJudge, backend: Backend, profile: Profile) -> None:
        self.result = Result()
        self._judge, self._backend, self._profile = judge, backend, profile
        self._clips: tuple[Path, ...] = ()
        self._steps: Iterator[float] | None = None
        self._share_done: float | None = 0.0
        judge.standing = Standing()

    @property
    def path(self) -> Path:
        served = self._backend.health().get("server", self._profile.quantization)
        key = self._backend.model, self._backend.revision, served, self._profile.frames, list(self._judge.authority)
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "social_norm_reasoner"
        return Path(os.environ.get("SOCIAL_NORMS_CACHE") or cache) / "self_tests" / f"{_digest(key)}.json"

    @property
    def facts(self) -> dict[str, str]:
        """For the diagnostics."""
        authority = self._judge.authority
        facts = {f"authority_{kind}": str(each) for kind, each in authority.items()}
        if (share := self._share_done) is not None:
            return facts | {"warning": f"the model judges nothing until its self-test ends, which is {share:.0%} done"}
        limits = [f"{each} on {kind}" for kind, each in authority.items() if each != "accuse"]
        warning = f"by its self-test the model may only {' and '.join(limits)}: see `social-norms doctor --judge`"
        return facts | ({"warning": warning} if limits else {})

    def extend(self, clips: Sequence[Path]) -> None:
        """Before the test begins. These folders take the place of any earlier ones, in later tests too."""
        self._clips = tuple(path.expanduser().resolve() for path in clips)
        self._site_examples(self._clips)

    def advance(self) -> bool:
        """Judge one scene. After a failure of the model, the next call goes on."""
        if self._share_done is None:
            return False
        steps, self._steps = self._steps or self._take(), None
        self._share_done = next(steps, None)
        self._steps = steps
        return True

    def finish(self) -> Result:
        while self.advance():
            pass
        return self.result

    def waive(self) -> Standing:
        """For scoring: the model keeps its thresholds, and may accuse whatever it has earned."""
        self.finish()
        self._judge.standing = TRUSTED.model_copy(update={"shifts": self._judge.standing.shifts})
        return self._judge.standing

    def _take(self) -> Iterator[float]:
        self.result = self._stored()
        if not self.result.standing:
            examples = shipped_examples(self._judge.authority)
            try:
                examples += self._site_examples(self.result.clips)
            except InputError as error:
                log.warning("The model's self-test goes without the clips that it had before: %s", error)
                self.result = self.result.model_copy(update={"clips": ()})
            log.info("%s takes its self-test of %d scenes. The result is kept.", self._backend.model, len(examples))
            total = (len(_stages()) + 1) * len(examples)
            with tqdm(desc="self-test", total=total, unit="scene", leave=False, disable=None) as bar:
                for done, _ in enumerate(self._fit_and_grade(examples), 1):
                    bar.update()
                    yield done / total
        self._judge.standing = self.result.standing or Standing()
        if any(each != "accuse" for each in self._judge.authority.values()):
            limits = " and ".join(f"{each} on {kind}" for kind, each in self._judge.authority.items())
            log.warning("By its self-test, %s may %s: see `social-norms doctor --judge`.", self._backend.model, limits)

    def _stored(self) -> Result:
        """As much of the last result as still holds. A name cannot show that a folder or a server has other weights."""
        scene = briefed(Scene(lines=(_PROBE,)), shipped_catalogue())
        [answer] = self._backend.choose(scene, [replace(questions.KIND, about=scene.lines)])
        probe = tuple(logit(min(max(chance, 1e-3), 1 - 1e-3)) for chance in answer.probabilities)
        stored = Result()
        for path in (SHIPPED / self.path.name, self.path):
            with suppress(OSError, ValidationError):
                stored = Result.model_validate_json(path.read_bytes())
        shown = {"frame_period", "frame_pixels", "window_frames", "window_lines", "earlier_frames", "earlier_lines"}
        wording, clips = _digest((_code(), self._profile.model_dump(include=shown))), self._clips or stored.clips
        fresh = Result(model=self._backend.model, wording=wording, probe=probe, clips=clips)
        if len(stored.probe) != len(probe) or any(abs(a - b) > DRIFT for a, b in zip(stored.probe, probe, strict=True)):
            return fresh
        if stored.wording == wording and not self._clips:
            return stored
        return fresh.model_copy(update={"probe": stored.probe, "answers": stored.answers})

    def _site_examples(self, clips: Sequence[Path]) -> list[Example]:
        examples = []
        for job in find_jobs(clips, None, shipped_catalogue()) if clips else ():
            kind: Kind = "frames" if job.recording.has_camera else "lines"
            if kind not in self._judge.authority:
                raise InputError(f"{job.case.id} has frames, and {self._backend.model} cannot see")
            examples.append(Example(job.case.id, kind, job.case.label, job.recording.read))
        return examples

    def _fit_and_grade(self, examples: Sequence[Example]) -> Iterator[None]:
        model = Remembering(self._backend, dict(self.result.answers), self._profile.frame_pixels)
        run = partial(self._run, model, examples)
        kinds = list(self._judge.authority)
        shifts: dict[Kind, dict[str, float]] = {kind: {} for kind in kinds}
        for stage in _stages():
            readings = yield from run({kind: shifts[kind] | dict.fromkeys(stage, -50.0) for kind in kinds})
            for kind in kinds:
                alike = [each for each in readings if each.example.kind == kind]
                shifts[kind] |= {name: _shift(alike, name, topic) for name, topic in stage.items()}
        grades = tuple(grade(each.example, each.decisions) for each in (yield from run(shifts)))
        authority = {kind: earned([each for each in grades if each.kind == kind]) for kind in kinds}
        standing = Standing(authority=authority, shifts=shifts)
        self._save(standing=standing, grades=grades, answers={key: model.answers[key] for key in sorted(model.used)})

    def _run(
        self, model: "Remembering", examples: Sequence[Example], shifts: dict[Kind, dict[str, float]]
    ) -> Generator[None, None, list["_Reading"]]:
        judge = self._judge.on(model, TRUSTED.model_copy(update={"shifts": shifts}))
        pipeline, readings = Pipeline([Assignment((judge,), self._profile)], _shipped_rules(), self._profile), []
        for example in examples:
            reading, known = _Reading(example), len(model.answers)
            model.peaks = reading.peaks
            pipeline.reset()  # A recording asks it which frames it wants.
            try:
                reading.decisions += pipeline.run(example.read(pipeline.wants_frame))
            finally:
                if len(model.answers) > known:
                    self._save(answers=model.answers)
            readings.append(reading)
            yield
        return readings

    def _save(self, **changes: object) -> None:
        self.result, path = self.result.model_copy(update=changes), self.path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafting(path) as draft:
                draft.stream.write(self.result.model_dump_json(indent=1).encode())
                draft.replace(path)
        except OSError as error:
            if self.result.standing:
                log.warning("The self-test cannot be kept, so it is taken at every start: %s", error)


def fitted_shift(true: Sequence[float], false: Sequence[float], false_cost: float, threshold: float) -> float:
    """The least shift of these scores' log-odds that makes the threshold part them at the least cost."""
    yes, no = ([round(logit(score), 6) for score in scores] for scores in (true, false))  # Or ties would be gaps.
    usual = logit(threshold)
    share = 0.5 if false_cost >= 1 else 0.8  # Of a gap, on the side of the true scores.
    bars = []
    for low, high in pairwise(sorted({-math.inf, *yes, *no, math.inf})):
        under, over = (min(MARGIN, (high - low) * part) for part in (1 - share, share))
        bars.append(min(max(usual, low + under), high - over))

    def cost(bar: float) -> tuple[float, float]:
        return sum(odds < bar for odds in yes) + false_cost * sum(odds >= bar for odds in no), abs(bar - usual)

    return round(usual - min(bars, key=cost), 3)


@dataclass
class _Reading:
    example: Example
    peaks: dict[str, float] = field(default_factory=dict)
    """The model's highest score for each topic."""
    decisions: list[Decision] = field(default_factory=list)


def _shift(readings: Sequence[_Reading], name: str, topic: Topic) -> float:
    """A screen that no scene should pass is left alone, since the best fit would shut it."""
    true, false = (
        [each.peaks[name] for each in readings if each.example.group in groups and name in each.peaks]
        for groups in (topic.true_of, topic.false_of)
    )
    false = sorted(false, reverse=True)[topic.spared :]
    return fitted_shift(true, false, topic.false_cost, topic.threshold) if true or "screen" not in name else 0.0


class Remembering:
    """A backend that is asked nothing twice."""

    def __init__(self, backend: Backend, known: MutableMapping[str, tuple[float, ...]], frame_pixels: int) -> None:
        self.answers = known
        self.used: set[str] = set()
        self.peaks: dict[str, float] = {}
        self.health = backend.health
        self._backend, self._frame_pixels = backend, frame_pixels

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        parts = [part if isinstance(part, str) else _digest(part.image.tobytes()) for part in prompts.evidence(scene)]
        evidence = _digest((prompts.opening(scene), parts, self._frame_pixels))
        keys = {each: _digest((evidence, prompts.variants(scene, each))) for each in questions}
        if unknown := [each for each, key in keys.items() if key not in self.answers]:
            given = self._backend.choose(scene, unknown)
            self.answers.update({keys[q]: answer.probabilities for q, answer in zip(unknown, given, strict=True)})
        self.used.update(keys.values())
        for each, key in keys.items():
            for topic, score in each.by_topic(self.answers[key]).items():
                self.peaks[topic] = max(self.peaks.get(topic, 0.0), score)
        return [Answer(self.answers[keys[each]]) for each in questions]

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        """No grade depends on how a norm outside the catalogue is worded."""
        return iter(())


@cache
def _shipped_rules() -> Rules:
    """The test is of the model, so a site's norms and thresholds can change without another."""
    return Rules(shipped_catalogue(), load(Policy, CONFIG / "sanctions.yaml"))


def _code() -> str:
    judge = sorted(Path(questions.__file__).parent.glob("*.py"))
    test = Path(__file__), Path(grading.__file__), SCENES
    return digest_of([*judge, Path(prompts.__file__), *test, *sorted(CONFIG.glob("*.yaml"))])


def _digest(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else repr(value).encode()).hexdigest()[:20]
