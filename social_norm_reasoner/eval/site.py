"""A site's marks, as the review page saves them, joined to the incidents and lines that they are about.

Each is a case twice: as the robot decided then, and for the present model to judge again.
"""

import base64
import hashlib
import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from ..core.observations import Frame, Line
from ..errors import InputError
from ..inputs.recordings import Recording
from ..records.history import MEASURED, Claim, History, Incident, Moment
from ..records.marks import StoredMark, is_marks, marks_beside, read_marks
from ..records.reading import Logs, is_log
from .cases import Case, Focus, Job, Suite
from .labels import Label
from .runs import Trial

log = logging.getLogger(__name__)

LEAD_UP = 8
"""How many earlier lines, and how many frames, are judged before the marked one."""
_KINDS: dict[str, Literal["speech", "scene", "caption", "tag"]] = {"scene": "scene", "caption": "caption", "tag": "tag"}


@dataclass(frozen=True)
class Mark:
    id: str
    word: str
    norm: str
    claim: Claim
    moments: Sequence[Moment]
    """The missed line, or those of the incident."""
    incident: Incident | None = None

    @property
    def holds(self) -> bool:
        return self.word != "wrong"

    @property
    def told(self) -> str:
        """So that people can find it."""
        at = f" at {self.moments[0].stamp:.1f}" if self.moments else ""
        return f"{self.id}{at} ({self.word}, {self.norm})"


@dataclass(frozen=True)
class Review:
    path: Path
    marks: Sequence[Mark]
    history: History
    strays: Sequence[str] = ()
    """The marks that are about nothing in it."""


def take_review(paths: Sequence[Path]) -> tuple[Review | None, list[Path]]:
    """The marks among these paths with their logs and traces, and the other paths. A later mark replaces an earlier.

    Where no file of marks is given, they are those that the console has stored.
    """
    files = [path for path in paths if is_marks(path)]
    logs = [path for path in paths if path not in files and is_log(path)]
    others = [path for path in paths if path not in (*files, *logs)]
    if not (files or logs):
        return None, others
    if not files:
        stored = [file for file in dict.fromkeys(map(marks_beside, logs)) if file.is_file()]
        files = stored or [path for path in others if path.suffix.lower() == ".json"]  # Reading it names its fault.
    if not files:
        raise InputError(
            f"{logs[0]} needs marks: make them in `social-norms console`, "
            "or on the page of `social-norms report` and give their file too"
        )
    if not logs:
        raise InputError(f"{files[0]} holds marks; give the trace that they were made on too")
    entries = [entry for file in files for entry in read_marks(file)]
    if not entries:
        raise InputError(f"{files[0]} holds no mark; make some in `social-norms console` or on the page of `report`")
    history = History(Logs(logs))
    found, strays = _find(entries, history)
    if not found:
        raise InputError(f"none of the {len(entries)} marks is about anything in {', '.join(map(str, logs))}")
    if strays:
        log.warning("%d of %d marks are about nothing in these files, and are left out.", len(strays), len(entries))
    return Review(files[0], list({mark.id: mark for mark in found}.values()), history, strays), others


def _find(entries: Sequence[StoredMark], history: History) -> tuple[list[Mark], list[str]]:
    incidents = {(each.source, each.id): each for each in history.incidents}
    lines = {each.identity: each for each in history.moments}
    marks, strays = [], []
    for entry in entries:
        opening = f"{entry.source}, " if entry.source else ""
        if entry.mark != "missed":
            if incident := incidents.get((entry.source, entry.incident or "")):
                name = f"{opening}incident {incident.id}"
                marks.append(Mark(name, entry.mark, incident.final.norm, incident.claim, incident.moments, incident))
            else:
                strays.append(f"{opening}incident {entry.incident} ({entry.mark})")
        elif line := lines.get((entry.source, entry.stamp or 0.0, entry.kind, entry.words)):
            claim: Claim = "referred" if history.norms.get(entry.norm) == "danger" else "accused"
            name = f"{opening}line {line.key[:8]}"
            marks.append(Mark(name, entry.mark, entry.norm, claim, [line]))
        else:
            strays.append(f"{opening}line at {entry.stamp:.1f} (missed, {entry.norm})")
    return marks, strays


class Excerpt(Recording):
    """The words and pictures that a trace holds of some moments."""

    def __init__(self, path: Path, moments: Sequence[Moment]) -> None:
        super().__init__(path, progress=False)
        self.inputs = [each for moment in moments for each in moment.inputs if each.text or each.jpeg]
        self.has_camera = any(each.jpeg for each in self.inputs)
        self.start, self.duration = self.inputs[0].stamp, self.inputs[-1].stamp - self.inputs[0].stamp

    def _read(self) -> Iterator[Frame | Line]:
        for each in self.inputs:
            if each.jpeg:
                yield Frame(each.stamp, self._decoded(each.jpeg))
            else:
                yield Line(each.stamp, each.text or "", _KINDS.get(each.kind, "speech"), each.speaker)

    def _decoded(self, jpeg: str) -> np.ndarray:
        try:
            return np.asarray(Image.open(io.BytesIO(base64.b64decode(jpeg)), formats=["JPEG"]).convert("RGB"))
        except (ValueError, OSError) as error:
            raise InputError(f"the trace for {self.path} holds a picture that is damaged") from error


def recorded_trials(review: Review) -> list[tuple[Case, Trial]]:
    trials = []
    for mark in review.marks:
        trial = Trial(decisions=mark.incident.decisions if mark.incident else [], moments=_passage(mark, review))
        trials.append((_case(mark, "site_recorded", review, trial.model_dump()), trial))
    return trials


def jobs_for(marks: Sequence[Mark], review: Review) -> list[Job]:
    """One for each mark whose words or pictures were recorded."""
    jobs = []
    for mark in filter(can_be_judged_again, marks):
        excerpt = Excerpt(review.path, _passage(mark, review))
        jobs.append(Job(_case(mark, "site_rejudged", review, excerpt.inputs), excerpt))
    if lacking := len(marks) - len(jobs):
        log.warning("%d of %d marks cannot be judged again: no trace has their words or pictures.", lacking, len(marks))
    return jobs


def can_be_judged_again(mark: Mark) -> bool:
    return bool(mark.moments) and all(map(_is_recorded, own_moments(mark)))


def _is_recorded(moment: Moment) -> bool:
    return moment.kind != MEASURED and all(each.text or each.jpeg for each in moment.inputs)


def own_moments(mark: Mark) -> Sequence[Moment]:
    """The moments that show the act, without those that answer it."""
    name = mark.incident.id if mark.incident else None
    showing = [moment for moment in mark.moments if any(act.incident == name for act in moment.acts)]
    return showing or mark.moments


def _passage(mark: Mark, review: Review) -> list[Moment]:
    if not mark.moments:
        return []
    first, last = mark.moments[0], mark.moments[-1]
    return [*review.history.before(first, LEAD_UP), *review.history.onward(first, last.stamp)]


def _case(mark: Mark, suite: Suite, review: Review, content: object) -> Case:
    stamps = tuple(moment.stamp for moment in own_moments(mark))
    return Case(
        id=mark.id,
        suite=suite,
        group=review.path.stem,
        label=_label(mark, suite),
        digest=hashlib.sha256(ascii((suite, stamps, content)).encode()).hexdigest(),
        focus=Focus(claim=mark.claim, holds=mark.holds, stamps=stamps),
    )


def _label(mark: Mark, suite: Suite) -> Label:
    if mark.claim == "kept":
        return Label(norm=mark.norm, verdict="adhered" if mark.holds else "innocent")
    is_broken = mark.holds != (mark.claim == "excused")
    is_danger = is_broken and mark.claim == "referred" and suite == "site_rejudged"
    return Label(
        norm=mark.norm, verdict="violated" if is_broken else "innocent", sanction="refer" if is_danger else None
    )
