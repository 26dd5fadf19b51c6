"""Reading decision logs and traces back. Unknown keys are ignored, since a later release may add some."""

import codecs
import json
import logging
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, FiniteFloat
from typing_extensions import TypedDict

from ..core.decisions import Decision, Reaction
from ..errors import InputError
from ..rules.files import validate
from ..rules.rules import Thresholds
from .json_lines import JsonLines

log = logging.getLogger(__name__)


MAX_BYTES = 2_000_000_000
MAX_ROWS = 500_000
_OPENING = b'{"format"'
_ROW = re.compile(rb'\s*{"format": ?1, ?"(step|source|incident)"')
_STAMP = re.compile(rb'"stamp": ?(-?\d{1,20}(?:\.\d+)?(?:e[-+]?\d{1,2})?)')
_INCIDENT = re.compile(rb'"incident": ?"([^"]*)"')
_DECODER = json.JSONDecoder(parse_constant=int)  # So NaN and Infinity are errors, as they are in a browser.


class Sketch(BaseModel):
    model: str
    odds: dict[str, tuple[FiniteFloat, str]]
    values: str


class Input(BaseModel):
    kind: str
    stamp: FiniteFloat
    speaker: str | None = None
    text: str | None = None
    jpeg: str | None = None
    replaces: float | None = None
    sketch: Sketch | None = None


class Question(TypedDict):
    """No model, since a day holds a million of them."""

    text: str
    about: list[float]
    yes: FiniteFloat
    lead: bool
    """Whether it could open an incident."""


class Response(BaseModel):
    reactions: tuple[Reaction, ...] = ()
    excuse: str | None = None
    apology: bool = False
    denial: bool = False
    repair: bool = False
    lost: bool = False


class Finding(BaseModel):
    norm: str
    statement: str
    kept: bool
    subject: str | None
    basis: str
    stamp: FiniteFloat
    score: FiniteFloat
    calibratable: bool
    confidence: FiniteFloat
    reported_from: FiniteFloat
    certain_from: FiniteFloat
    response: Response = Response()
    incident: str | None
    holds: bool = True


class Ruling(BaseModel):
    rule: str
    decision: Decision


class Row(BaseModel):
    format: Literal[1]
    step: str
    """`assess`; `triage`, for danger alone; `refused` by a server; or `update`, as a wait ends."""
    judge: str = ""
    """Its name. Old traces lack it."""
    source: str
    """The input of a replay."""
    stamp: FiniteFloat
    """The step's time."""
    input: list[Input]
    """Each one's `kind` and `stamp`, and any `speaker`, `text`, `jpeg` (base 64) and `sketch` (for `learn`). It
    `replaces` an earlier version's stamp, and is `idle` if triage found nothing."""
    questions: list[Question]
    """Each one's `text`, the stamps that it is `about`, and the probabilities `yes` and `no`. A `lead` could open an
    incident."""
    acts: list[Finding]
    """Each one's `norm`, `subject`, `incident`, raw `score` and `confidence`. It gives a decision from `reported_from`,
    and a firm verdict from `certain_from`, if its norm `holds` there. Its `basis` is `seen`, `witnessed` or
    `alleged`."""
    responses: dict[str, Response]
    """By incident: any `reactions`, `excuse`, `apology`, `denial`, `repair` or `lost` track."""
    rulings: list[Ruling]
    """Each incident's `decision`, and the policy's `rule` for it."""
    thresholds: Thresholds
    """The policy's."""
    norms: dict[str, str]
    """Each watched norm's severity."""
    model: str
    """The model's name, if known."""


class Logs:
    """The rows of some files, each file's older parts first."""

    def __init__(self, paths: Sequence[Path]) -> None:
        parts = [part for path in paths for part in reversed(JsonLines.files(path)) if part.is_file() or part == path]
        self.files = sorted({part.resolve(): part for part in parts}.values(), key=_age)
        self.warnings: list[str] = []
        for file in self.files:
            if not file.is_file():
                raise InputError(f"{file} is not a file")
        if sum(file.stat().st_size for file in self.files) > MAX_BYTES:
            raise InputError(f"these files are over the limit of {MAX_BYTES:,} bytes; give fewer at a time")
        if sum(1 for file in self.files for _ in _lines(file)) > MAX_ROWS:
            raise InputError(f"these files are over the limit of {MAX_ROWS:,} rows; give fewer at a time")

    def __iter__(self) -> Iterator[Row | Decision]:
        for file in self.files:
            yield from self._read(file)

    def _read(self, file: Path) -> Iterator[Row | Decision]:
        torn, is_ours = [], False
        for number, line in _lines(file):
            try:
                fields = _DECODER.decode(line.decode())
            except (ValueError, RecursionError):
                torn.append(number)
                is_ours |= line.startswith(_OPENING) or _OPENING.startswith(line)
            else:
                is_ours = True
                yield _entry(fields, f"{file}, line {number}")
        if torn and not is_ours:
            raise InputError(f"{file} is no decision log and no trace: those are UTF-8 text with a row of JSON a line")
        if torn:
            more = f", and so were {len(torn) - 1} more" if torn[1:] else ""
            self.warnings.append(f"{file}: line {torn[0]} was cut off or damaged{more}. All whole lines were read.")
            log.warning("%s", self.warnings[-1])


def is_log(path: Path) -> bool:
    """Whether a file holds decisions or a trace, going by its first line."""
    first = next(_lines(path), (0, b""))[1] if path.is_file() else b""
    return first.startswith(_OPENING) and any(key in first for key in (b'"step":', b'"incident":'))


def is_rows(path: Path) -> bool:
    """Whether a file starts as a log, a trace or a people log does, even where its first line is torn."""
    with path.open("rb") as stream:
        return bool(_ROW.match(stream.read(64).removeprefix(codecs.BOM_UTF8)))


def stamp_of(line: bytes) -> float | None:
    """A row's own stamp, which is its first. This is far quicker than parsing it, and works on a torn row too."""
    match = _STAMP.search(line)
    return float(match[1]) if match else None


def stamps_of(line: bytes) -> set[float]:
    """Those of the row, of its input, its acts and its decisions."""
    return set(map(float, _STAMP.findall(line)))


def entry_of(line: bytes) -> Row | Decision:
    return _entry(_DECODER.decode(line.removeprefix(codecs.BOM_UTF8).decode()), "a row")


def incidents_of(line: bytes) -> set[str]:
    """The ids that a row names, without parsing it."""
    return {name.decode(errors="replace") for name in _INCIDENT.findall(line)}


def _lines(file: Path) -> Iterator[tuple[int, bytes]]:
    with file.open("rb") as stream:
        for number, line in enumerate(chain.from_iterable(map(bytes.splitlines, stream)), 1):
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield number, line


def _age(file: Path) -> tuple[str, int]:
    number = file.suffix[1:]
    return (str(file.with_suffix("")), -int(number)) if number.isdecimal() else (str(file), 0)


def _entry(fields: object, place: str) -> Row | Decision:
    if not isinstance(fields, dict) or fields.keys().isdisjoint(("step", "incident")):
        raise InputError(f"{place} is neither a decision nor a row of a trace")
    if fields.get("format", 1) != 1:
        raise InputError(f"{place} has format {fields['format']!r}, and this release reads format 1")
    return validate(Row, fields, place) if "step" in fields else validate(Decision, fields, place)
