"""The trace: a row of JSON for each step, with its input, its questions, its findings and the rules that decided."""

import base64
import json
from pathlib import Path
from typing import Any

import cv2

from ..core import policy
from ..core.episode import Step
from ..core.judge import Act, IncidentId, Response
from ..core.observations import Frame, Percept
from ..errors import InputError
from .json_lines import JsonLines

FORMAT = 1
MAX_BYTES = 50_000_000
_OPENING = f'{{"format": {FORMAT}, "step": '


class Trace:
    """People's words are written only with `words`, and their pictures only with `pictures`."""

    def __init__(self, path: Path, *, words: bool, pictures: bool) -> None:
        self.file = JsonLines(path, MAX_BYTES)
        self._words = words
        self._pictures = pictures

    def __call__(self, step: Step) -> None:
        findings, new = step.findings, step.scene.new
        # A judge may have reworded a line, so a question names its subjects by their stamps.
        row = {
            "format": FORMAT,
            "step": step.kind,
            "source": step.source,
            "stamp": step.stamp,
            "input": [self._percept(percept) | {"idle": percept in findings.idle} for percept in new],
            "questions": [
                {
                    "text": asked.text if self._words else asked.discreet,
                    "about": [percept.stamp for percept in asked.about],
                    "yes": round(asked.yes, 4),
                    "no": round(asked.no, 4),
                }
                for asked in findings.asked
            ],
            "acts": [_act(act, name, step) for act, name in zip(findings.acts, step.incidents, strict=True)],
            "responses": {name: _response(response) for name, response in findings.responses.items()},
            "rulings": [
                {"incident": made.incident, "verdict": made.verdict, "sanction": ruling.kind, "rule": ruling.rule}
                | {"reason": ruling.reason}
                for made, ruling in step.rulings
            ],
            "thresholds": step.rules.policy.thresholds.model_dump(),
        }
        self.file.write(json.dumps(row))

    def _percept(self, percept: Percept) -> dict[str, Any]:
        if isinstance(percept, Frame):
            return {"kind": "frame", "stamp": percept.stamp, "jpeg": _jpeg(percept) if self._pictures else None}
        return {
            "kind": percept.kind,
            "stamp": percept.stamp,
            "speaker": percept.speaker if self._words else None,
            "text": percept.text if self._words else None,
            "replaces": percept.replaces.stamp if percept.replaces else None,
        }


def remove_trace(path: Path) -> None:
    """Make room for a new trace, but never at the cost of another kind of file."""
    files = [file for file in JsonLines.files(path) if file.is_file()]
    for file in files:
        with file.open("rb") as stream:
            if stream.read(len(_OPENING)) not in (b"", _OPENING.encode()):
                raise InputError(f"{file} exists and is no trace; choose another name for the trace")
    for file in files:
        file.unlink()


def _act(act: Act, incident: IncidentId | None, step: Step) -> dict[str, Any]:
    return {
        "norm": act.norm_id,
        "statement": act.statement,
        "kept": act.kept,
        "subject": act.subject,
        "basis": act.basis,
        "score": round(act.score, 4),
        "confidence": round(policy.confidence(act, step.rules), 4),
        "reported_from": policy.least(act, step.rules),
        "certain_from": policy.needed(act, step.rules),
        "response": _response(act.response),
        "incident": incident,
    }


def _response(response: Response) -> dict[str, Any]:
    return {name: getattr(response, name) for name in ("reactions", "excuse", "apology", "denial", "repair")}


def _jpeg(frame: Frame) -> str:
    _, data = cv2.imencode(".jpg", frame.image[:, :, ::-1], [cv2.IMWRITE_JPEG_QUALITY, 70])
    return base64.b64encode(data.tobytes()).decode()
