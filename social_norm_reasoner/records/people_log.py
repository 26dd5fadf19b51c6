"""The people log: a row of JSON for each update of the tracked people."""

import json
from pathlib import Path
from typing import TextIO

from ..core.observations import Crowd, Person
from ..errors import InputError
from .files import private

FORMAT = 1
_OPENING = f'{{"format": {FORMAT}, "source": '.encode()


def check_log_place(path: Path) -> None:
    """It replaces an earlier people log, and no other kind of file."""
    if path.is_file():
        with path.open("rb") as stream:
            if stream.read(len(_OPENING)) not in (b"", _OPENING):
                raise InputError(f"{path} exists and is no people log; choose another name")


def open_log(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return open(path, "w", encoding="utf-8", opener=private)


def row_of(crowd: Crowd, source: str) -> str:
    people = [_person(person) for person in crowd.people]
    known = {"people": people, "groups": crowd.groups, "queues": crowd.queues, "frame": crowd.frame}
    return json.dumps({"format": FORMAT, "source": source, "stamp": crowd.stamp} | known)


def _person(person: Person) -> dict[str, object]:
    x, y = (round(metres, 3) for metres in person.place) if person.place else (None, None)
    return {"id": person.id, "x": x, "y": y} | ({"box": [round(side, 1) for side in person.box]} if person.box else {})
