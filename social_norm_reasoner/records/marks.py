"""The file in which people's marks are kept, whether the review page saves it or the console."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, FiniteFloat, model_validator

from ..errors import InputError
from ..rules.files import parse_json, validate
from .files import drafting
from .json_lines import JsonLines

ANY_NORM = "any"
"""Where a reader or a data set says that an act is wrong, but not under which of the catalogue's norms."""
_OPENING_BYTES = 200


class StoredMark(BaseModel, extra="allow"):
    source: str = ""
    """As in the decision."""
    mark: Literal["right", "wrong", "missed"]
    """A miss is a line or a picture, and the others are incidents."""
    incident: str | None = None
    """The incident's id."""
    stamp: FiniteFloat | None = None
    """Its time. A miss needs it."""
    kind: str = "speech"
    """The missed input's, as in the trace."""
    words: str | None = None
    """The missed line, if it was recorded."""
    norm: str = ANY_NORM
    """The missed norm."""

    @model_validator(mode="after")
    def _names_what_it_marks(self) -> "StoredMark":
        if self.mark == "missed" and self.stamp is None:
            raise ValueError("the mark `missed` needs the line's `stamp`")
        if self.mark != "missed" and not self.incident:
            raise ValueError(f"the mark `{self.mark}` needs an `incident`")
        return self

    @property
    def about(self) -> object:
        return (
            (self.source, self.stamp, self.kind, self.words) if self.mark == "missed" else (self.source, self.incident)
        )


class _File(BaseModel):
    format: Literal[1]
    marks: list[StoredMark]


def marks_beside(log: Path) -> Path:
    """Where the console keeps the marks on a log or a trace."""
    log = JsonLines.newest(log)
    return log.with_name(f"{log.name}.marks.json")


def is_marks(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        opening = stream.read(_OPENING_BYTES).replace(b"\0", b"")  # UTF-16 counts too, so that it is refused by name.
    return b'"marks"' in opening and path.suffix.lower() == ".json"


def read_marks(file: Path) -> list[StoredMark]:
    try:
        text = file.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text (byte {error.start}); save it as UTF-8") from error
    if not text.strip():
        raise InputError(f"{file} is empty; save the marks again")
    return validate(_File, parse_json(text, file), file).marks


def change_marks(file: Path, change: Callable[[list[StoredMark]], list[StoredMark]]) -> None:
    """Consoles and erasers take turns, so none undoes another's work."""
    with drafting(file := file.resolve()) as draft:
        marks = read_marks(file) if file.exists() else []
        if (changed := change(marks)) != marks:
            entries = [mark.model_dump(exclude_unset=True) for mark in changed]
            draft.stream.write(f"{json.dumps({'format': 1, 'marks': entries})}\n".encode())
            draft.replace(file)
