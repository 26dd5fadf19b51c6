"""Reading dialogue messages and scene notes."""

import re
import unicodedata

from ..core.observations import Line
from ..errors import InputError
from ..limits import MAX_LINE_CHARACTERS
from .english import as_name, could_be_name

_SPEAKER = re.compile(r"([^:：]{1,40}?)\s*[:：](?!//|\d\d\b)\s*(.*)")


def utterances(stamp: float, message: str, speaker: str | None = None) -> list[Line]:
    """Read a dialogue message: `Name: words` or the words alone, one utterance a row."""
    lines = []
    for row in _rows(message):
        match = None if speaker else _SPEAKER.fullmatch(row)
        if match and could_be_name(match[1]):
            lines.append(Line(stamp, match[2], "speech", as_name(match[1])))
        else:
            lines.append(Line(stamp, row, "speech", speaker))
    return [line for line in lines if line.text]


def scene_notes(stamp: float, message: str) -> list[Line]:
    """Read a scene message, one note a row."""
    return [Line(stamp, row, "scene") for row in _rows(message)]


def _rows(message: str) -> list[str]:
    if len(message) > MAX_LINE_CHARACTERS:
        raise InputError(f"a message of {len(message)} characters is over the limit of {MAX_LINE_CHARACTERS}")
    rows = unicodedata.normalize("NFC", message).replace("\ufeff", "").splitlines()
    return [" ".join(row.split()) for row in rows if row.strip()]
