"""A run on disk: `run.json` says what was judged and by what, and `trials/` holds a file for each finished case."""

import base64
import hashlib
import io
import json
import logging
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from PIL import Image
from pydantic import BaseModel, ValidationError
from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from ..core.decisions import Decision
from ..core.observations import Frame, Line
from ..errors import InputError
from ..inputs.recordings import Recording
from ..records.files import write_private
from ..records.history import History, Moment
from ..records.reading import Row
from .cases import Case, Job
from .measures import Figures

log = logging.getLogger(__name__)


Stored = TypeVar("Stored", bound=BaseModel)
Setup = dict[str, Any]
"""Everything that decisions depend on besides their input, as JSON."""
Judge = Callable[[Recording, str], Iterable[tuple[Decision, float]]]
"""From a recording and its name to decisions and their latencies. It never sees a label."""

_THUMBNAILS = 8
_THUMBNAIL_BOUNDS = (400, 300)


class Trial(BaseModel):
    """What came of one case."""

    format: Literal[1] = 1
    decisions: list[Decision]
    latencies: list[float] = []
    """For each decision, the seconds since the observation that led to it."""
    seconds: float = 0.0
    lines: list[str] = []
    frames: list[str] = []
    """Thumbnails, as JPEG in base 64."""
    moments: list[Moment] = []
    """What the trace says of each line and frame. A live run has none, and nor has one of release 0.1.0."""


class _Index(BaseModel):
    format: Literal[1] = 1
    setup: Setup = {}
    cases: list[Case] = []


@dataclass(frozen=True)
class Run:
    setup: Setup
    trials: list[tuple[Case, Trial]]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path / "run.json"

    def exists(self) -> bool:
        return self._file.is_file()

    def check(self, setup: Setup) -> None:
        """Refuse a folder whose run was made otherwise. A fact that only one side knows is not compared."""
        known = self._index().setup
        if changed := [key for key, value in setup.items() if known.get(key, value) != value]:
            raise InputError(
                f"{self.path} holds a run that differs in: {', '.join(changed)}. Choose another folder, or delete it."
            )

    def begin(self, setup: Setup, cases: Sequence[Case], finished: Sequence[tuple[Case, Trial]] = ()) -> None:
        self.check(setup)
        (self.path / "trials").mkdir(parents=True, exist_ok=True)
        _write(self._file, _Index(setup=self._index().setup | setup, cases=list(cases)))
        for case, trial in finished:
            self.save(case, trial)

    def has(self, case: Case) -> bool:
        return self.exists() and self._trial_file(case).is_file()

    def save(self, case: Case, trial: Trial) -> None:
        _write(self._trial_file(case), trial)

    def read(self) -> Run:
        index = self._index()
        trials = [(case, read_stored(Trial, self._trial_file(case))) for case in index.cases if self.has(case)]
        if not trials:
            raise InputError(f"{self.path} holds no finished case")
        if len(trials) < len(index.cases):
            log.warning("%s is unfinished: it has %d of %d cases.", self.path, len(trials), len(index.cases))
        return Run(index.setup, trials)

    def _index(self) -> _Index:
        return read_stored(_Index, self._file) if self.exists() else _Index()

    def _trial_file(self, case: Case) -> Path:
        return self.path / "trials" / f"{hashlib.sha256(f'{case.id} {case.digest}'.encode()).hexdigest()[:24]}.json"


def read_stored(schema: type[Stored], file: Path) -> Stored:
    try:
        return schema.model_validate_json(file.read_bytes())
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "the file"
        raise InputError(f"{file} is damaged, or not of this format ({place}: {fault['msg']})") from error


def _write(file: Path, record: BaseModel) -> None:
    """Whole or not at all, wherever the run is interrupted."""
    draft = file.with_suffix(".part")
    write_private(draft, record.model_dump_json())
    draft.replace(file)


def try_all(
    jobs: Sequence[Job], judge: Judge, folder: RunFolder, trace: list[Row] | None = None, discreet: bool = False
) -> None:
    """`trace` is where the judge puts its rows, if it has any. A `discreet` run keeps no more of a case than those."""
    trace = [] if trace is None else trace
    with logging_redirect_tqdm():
        for job in tqdm(jobs, unit="case", mininterval=0.2 if sys.stderr.isatty() else 10):
            started = time.perf_counter()
            outcome = list(judge(job.recording, job.case.id))
            seconds = time.perf_counter() - started
            lines, frames = ([], []) if discreet else _lines_and_frames(job.recording)
            moments = History(trace).moments
            trace.clear()
            if focus := job.case.focus:
                incidents = {act.incident for each in moments if each.stamp in focus.stamps for act in each.acts}
                outcome = [(decision, latency) for decision, latency in outcome if decision.incident in incidents]
            trial = Trial(
                decisions=[decision for decision, _ in outcome],
                latencies=[latency for _, latency in outcome],
                seconds=seconds,
                lines=lines,
                frames=frames,
                moments=moments,
            )
            folder.save(job.case, trial)


def _lines_and_frames(recording: Recording) -> tuple[list[str], list[str]]:
    """What the report shows of a case: its lines, and a few frames that are spread over its length."""
    lines: list[str] = []
    frames: dict[int, str] = {}

    def part(stamp: float) -> int:
        return int((stamp - recording.start) / max(recording.duration, 1) * (_THUMBNAILS - 1))

    def wants(stamp: float) -> bool:
        return part(stamp) not in frames and len(frames) < _THUMBNAILS

    has_lines = recording.reads("lines")  # Speech that no judge has read is not transcribed for the report.
    for observation in recording.read(wants, lambda kind: kind == "lines" and has_lines):
        if isinstance(observation, Line):
            lines.append(f"[{observation}]" if observation.kind == "scene" else str(observation))
        elif isinstance(observation, Frame) and wants(observation.stamp):
            frames[part(observation.stamp)] = _thumbnail(observation)
    return lines, list(frames.values())


def _thumbnail(frame: Frame) -> str:
    picture, encoded = Image.fromarray(frame.image), io.BytesIO()
    picture.thumbnail(_THUMBNAIL_BOUNDS)
    picture.save(encoded, "JPEG", quality=70)
    return base64.b64encode(encoded.getvalue()).decode()


def prepare_folder(out: Path) -> None:
    """For a suite that is no run on stories. A bad folder is refused before the model loads."""
    if (out / "run.json").exists():
        raise InputError(f"{out} holds a run on stories; choose another --out")
    out.mkdir(parents=True, exist_ok=True)


def save_results(out: Path, summary: Figures, **details: object) -> Figures:
    """Write `results.json`, and return it without the details."""
    headed = {"format": 1} | summary
    (out / "results.json").write_text(json.dumps(headed | details, indent=1, ensure_ascii=False) + "\n", "utf-8")
    return headed
