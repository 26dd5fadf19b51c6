"""The trace: a row of JSON for each step, with what was asked, found and decided."""

import base64
import json
from pathlib import Path
from typing import Any

import cv2

from ..core import policy
from ..core.decisions import Decision
from ..core.episode import Step
from ..core.judge import Act, Asked, IncidentId, Response
from ..core.observations import Frame, Percept, Sound
from ..errors import InputError
from .json_lines import JsonLines

FORMAT = 1
MAX_BYTES = 50_000_000
CALM_SECONDS = 2.0
"""Sight and sound never rest, so of their steps that find nothing, only one in this many seconds gets a row.

Most steps only wait for the next view, so one with a sketch is preferred.
"""
_OPENING = f'{{"format": {FORMAT}, "step": '


class Trace:
    """People's words are written only with `words`, and their pictures only with `pictures`. Private ones never are."""

    def __init__(self, path: Path, *, words: bool, pictures: bool, rotates: bool = True) -> None:
        self.file = JsonLines(path, MAX_BYTES, rotates)
        self.model = ""
        """The name of the model, once it is loaded."""
        self._words = words
        self._pictures = pictures
        self._calm_cells: dict[tuple[str, str], tuple[float | None, bool]] = {}

    def __call__(self, step: Step) -> None:
        if step.judge in ("sight", "sound") and not step.findings.acts:
            cell, is_sketched = step.stamp // CALM_SECONDS, any(step.findings.sketches.values())
            last, was_sketched = self._calm_cells.get((step.judge, step.source), (None, False))
            if (last == cell and was_sketched >= is_sketched) or (last == cell - 1 and was_sketched > is_sketched):
                return
            self._calm_cells[step.judge, step.source] = cell, is_sketched
        self.file.write(json.dumps(row_of(step, self.model, words=self._words, pictures=self._pictures)))


def row_of(step: Step, model: str, *, words: bool, pictures: bool) -> dict[str, Any]:
    findings, rules = step.findings, step.rules
    read = findings.read or step.scene.new
    return {
        "format": FORMAT,
        "step": step.kind,
        "judge": step.judge,
        "source": step.source,
        "stamp": step.stamp,
        "input": [
            _percept(each, words, pictures) | {"idle": each in findings.idle} | _sketch(each, step, words, pictures)
            for each in read
        ],
        "questions": [] if step.scene.is_private else [_question(asked, words) for asked in findings.asked],
        "acts": [_act(act, name, step) for act, name in zip(findings.acts, step.incidents, strict=True)],
        "responses": {name: _response(response) for name, response in findings.responses.items()},
        "rulings": [_ruling(decision, ruling, words) for decision, ruling in step.rulings],
        "thresholds": rules.policy.thresholds.model_dump(),
        "norms": {name: norm.severity for name, norm in rules.catalogue.watched.items()},
        "model": model or (rules.calibration.model if rules.calibration else ""),
    }


def earlier_trace(path: Path) -> list[Path]:
    """The files that a replay's trace takes the place of. What a node has seen cannot be replayed, so that stays."""
    files = [file for file in JsonLines.files(path) if file.is_file()]
    for file in files:
        with file.open("rb") as stream:
            opening = stream.read(200)
        if opening and not opening.startswith(_OPENING.encode()):
            raise InputError(f"{file} exists and is no trace; choose another name for the trace")
        if b'"source": "",' in opening:
            raise InputError(f"{file} is a node's trace; choose another name for the replay's")
    return files


def _percept(percept: Percept, words: bool, pictures: bool) -> dict[str, Any]:
    words, pictures = (False, False) if percept.where.is_private else (words, pictures)
    if isinstance(percept, Frame):
        return {"kind": "frame", "stamp": percept.stamp, "jpeg": _jpeg(percept) if pictures else None}
    if isinstance(percept, Sound):
        return {"kind": "sound", "stamp": percept.stamp}
    return {
        "kind": percept.kind,
        "stamp": percept.stamp,
        "speaker": percept.speaker if words else None,
        "text": percept.text if words else None,
        "replaces": percept.replaces.stamp if percept.replaces else None,
    }


def _sketch(percept: Percept, step: Step, words: bool, pictures: bool) -> dict[str, Any]:
    """It tells something of the words, the picture or the sound, so it is kept only where words or pictures are."""
    sketch = step.findings.sketches.get(percept)
    is_private = step.scene.is_private or percept.where.is_private
    if not sketch or is_private or not (pictures if isinstance(percept, Frame) else words):
        return {}
    return {"sketch": {"model": sketch.model, "odds": sketch.odds, "values": base64.b64encode(sketch.values).decode()}}


def _question(asked: Asked, words: bool) -> dict[str, Any]:
    """A judge may have reworded a line, so a question names its subjects by their stamps."""
    return {
        "text": asked.text if words else asked.discreet,
        "about": [percept.stamp for percept in asked.about],
        "yes": round(asked.yes, 4),
        "no": round(asked.no, 4),
        "lead": asked.can_open,
    }


def _ruling(decision: Decision, ruling: policy.Ruling, words: bool) -> dict[str, Any]:
    return {
        "incident": decision.incident,
        "verdict": decision.verdict,
        "sanction": ruling.kind,
        "rule": ruling.rule,
        "reason": ruling.reason,
        "decision": decision.model_dump(
            mode="json", exclude=None if words else {"speaker": True, "evidence": {"lines"}}
        ),
    }


def _act(act: Act, incident: IncidentId | None, step: Step) -> dict[str, Any]:
    return {
        "norm": act.norm_id,
        "statement": act.statement,
        "kept": act.kept,
        "subject": None if act.is_private else act.subject,
        "basis": act.basis,
        "stamp": act.stamp,
        "score": round(act.score, 6),
        "calibratable": act.calibratable and act.judge not in step.rules.other_calibrations,
        "confidence": round(policy.confidence(act, step.rules), 4),
        "reported_from": policy.least(act, step.rules),
        "certain_from": policy.needed(act, step.rules),
        "response": _response(act.response),
        "incident": incident,
        "holds": policy.holds(act, step.rules),
    }


def _response(response: Response) -> dict[str, Any]:
    return {name: getattr(response, name) for name in ("reactions", "excuse", "apology", "denial", "repair", "lost")}


def _jpeg(frame: Frame) -> str:
    _, data = cv2.imencode(".jpg", frame.image[:, :, ::-1], [cv2.IMWRITE_JPEG_QUALITY, 70])
    return base64.b64encode(data.tobytes()).decode()
