"""Transcript files as lines. A stamp is the time at which the words end, when a live recogniser would send them."""

import html
import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, ConfigDict, Field

from ...core.observations import Line
from ...errors import InputError
from ...rules.files import parse_json, validate
from ..messages import split_speaker, utterances
from .cues import Cue, whole_utterances
from .recording import Recording

log = logging.getLogger(__name__)

_TIME = r"(\d{1,4}(?::\d\d?){1,2}(?:[.,]\d{1,9})?)"
_TIMES = re.compile(rf"{_TIME}(?:\s{{0,9}}[-–—]{{1,9}} ?>\s*|(?<=[.,]\d{{3}})\W{{1,9}}){_TIME}(?![\d:.,])")
_MEANT_AS_TIMES = re.compile(r"\d ?-->|--> ?\d")
_NO_CUE = re.compile(r"\n\n(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>|</v>")
_MARKUP = re.compile(r"</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}")
_DASH = re.compile(r"(?:[-‐–—]+(?!\d)|>>+)\s*")
_DASH_AFTER_SENTENCE = re.compile(r"(?<=[.?!…]) +(?=[-‐–—] )")
_NAME_ROW = re.compile(r"\([A-Z][^()]*\)")

_LISTS = ("segments", "transcription", "speakers", "chunks", "words")
"""Where each program keeps its segments. `speakers` is a diarised copy of `chunks`."""
_NOBODY = ("", "?")

MAX_TRANSCRIPT_BYTES = 20_000_000
ROW_SECONDS = 5.0
_CUE_TIMES = re.compile(r"\d:\d\d[.,]\d+ *--> *\d")
_BROKEN = "\ufffd"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
"""In a recogniser's output, saved from a terminal."""


def _read_vtt(text: str) -> Iterator[Cue]:
    if not text.lstrip().startswith("WEBVTT"):
        raise InputError("it is not a WebVTT file, which begins with WEBVTT")
    return _read_cues(text)


def _read_cues(text: str) -> Iterator[Cue]:
    """A cue runs from its times to the next ones. Programs put blank rows where the formats allow none."""
    rows = [row.rstrip() for row in text.split("\n")]
    timed = [index for index, row in enumerate(rows) if _TIMES.match(row.lstrip()) or _MEANT_AS_TIMES.search(row)]
    if not timed and text.split()[0] != "WEBVTT":
        raise InputError("it holds no cue with a start and an end")
    for index, following in pairwise([*timed, len(rows)]):
        if not (times := _TIMES.search(rows[index])):
            raise InputError(f"row {index + 1}: cannot read the times '{rows[index].strip()[:60]}'")
        start, end = map(_seconds, times.groups())
        body = rows[index + 1 : following]
        marked_up = _NO_CUE.split("\n".join(["", *(body if following == len(rows) else _without_id(body))]))[0]
        for speaker, words in _voices(marked_up):
            for turn, is_marked in _turns(words):
                yield Cue(start, end, turn, speaker, f"the cue that ends at {end:g} s", is_marked)


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return round(sum(float(part) * 60.0**power for power, part in enumerate(parts)), 3)


def _without_id(rows: list[str]) -> list[str]:
    """The next cue's id stands on its times, after a blank row. A number is known without those."""
    filled = [index for index, row in enumerate(rows) if row]
    if len(filled) > 1 and rows[filled[-1]].strip().isdecimal() and (rows[-1] or not rows[filled[-1] - 1]):
        return rows[: filled[-1]]
    return rows[:-1] if len(rows) > 1 and not rows[-2] else rows


def _voices(marked_up: str) -> Iterator[tuple[str | None, str]]:
    """The plain words under each voice tag. Some programs repeat the tag on every row."""
    parts = [None, *_VOICE.split(marked_up)]
    spans = [
        (html.unescape(name or "").strip() or None, html.unescape(_MARKUP.sub("", words or "")).strip("\n"))
        for name, words in zip(parts[::2], parts[1::2], strict=True)
    ]
    for speaker, same in groupby((span for span in spans if span[1].strip()), key=lambda span: span[0]):
        yield speaker, "\n".join(words for _, words in same)


def _turns(words: str) -> list[tuple[str, bool]]:
    """Each with whether a dash opens it. A name in brackets opens one too, and `Name:` after a turn with a name."""
    if _DASH.match(words.lstrip()):
        words = _DASH_AFTER_SENTENCE.sub("\n", words)
    turns: list[tuple[list[str], bool]] = []
    for row in filter(str.strip, words.split("\n")):
        if dash := _DASH.match(row.lstrip()):
            turns.append(([row.lstrip()[dash.end() :]], True))
        elif turns and not _NAME_ROW.fullmatch(row) and not (_is_named(turns[-1][0][0]) and _is_named(row)):
            turns[-1][0].append(row)
        else:
            turns.append(([row], False))
    return [(" ".join(rows), is_marked) for rows, is_marked in turns]


def _is_named(row: str) -> bool:
    return bool(split_speaker(row.strip())[0])


def _whole_characters(text: object) -> object:
    """JSON can spell half of a character, as `\\ud83d`."""
    return text.encode(errors="ignore").decode().replace(_BROKEN, "") if isinstance(text, str) else text


Time = Annotated[float, Field(ge=0)]
Text = Annotated[str, BeforeValidator(_whole_characters)]


class _Segment(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    text: Text = Field(validation_alias=AliasChoices("text", "word"))
    speaker: Text | None = None
    start: Time | None = Field(None, validation_alias=AliasChoices("start", AliasPath("timestamp", 0)))
    end: Time | None = Field(None, validation_alias=AliasChoices("end", AliasPath("timestamp", 1)))
    start_milliseconds: Time = Field(0, validation_alias=AliasPath("offsets", "from"))
    end_milliseconds: Time | None = Field(None, validation_alias=AliasPath("offsets", "to"))

    @property
    def times(self) -> list[float]:
        """transformers gives no end to a segment that the end of the sound cuts short."""
        if self.end_milliseconds is not None:
            return [self.start_milliseconds / 1000, self.end_milliseconds / 1000]
        return [time for time in (self.start, self.end) if time is not None]


def _read_whisper_json(text: str) -> Iterator[Cue]:
    """That of openai-whisper, faster-whisper, WhisperX, whisper.cpp and transformers."""
    for number, entry in enumerate(_segments(text), 1):
        place = f"segment {number}"
        if not isinstance(entry, dict):
            raise InputError(f"{place} is not an object with `end` and `text`")
        segment = validate(_Segment, entry, place)
        if not (times := segment.times):
            raise InputError(f"{place} has no `end`")
        words, speaker = segment.text.replace("\n", " "), (segment.speaker or "").strip()
        yield Cue(times[0], times[-1], words, None if speaker in _NOBODY else speaker, place)


def _segments(text: str) -> list[object]:
    data = parse_json(text, "it")
    candidates = [data.get(key) for key in _LISTS] if isinstance(data, dict) else [data]
    lists = [candidate for candidate in candidates if isinstance(candidate, list)]
    if not lists:
        raise InputError("it is not a Whisper transcript with times: it has no list of `segments`")
    return next(filter(None, lists), [])


def _read_txt(text: str) -> Iterator[Cue]:
    rows = [(number, row) for number, row in enumerate(text.split("\n"), 1) if row.strip()]
    for count, (number, row) in enumerate(rows, 1):
        if _CUE_TIMES.search(row):
            raise InputError(f"row {number} holds times, and a .txt file has none; give a .srt, .vtt or .json file")
        yield Cue(count * ROW_SECONDS, count * ROW_SECONDS, row, None, f"row {number}")


READERS: dict[str, Callable[[str], Iterable[Cue]]] = {
    ".txt": _read_txt,
    ".srt": _read_cues,
    ".vtt": _read_vtt,
    ".json": _read_whisper_json,
}


class Transcript(Recording):
    has_camera = False

    def __init__(self, path: Path, progress: bool) -> None:
        super().__init__(path, progress)
        try:
            cues = list(READERS[path.suffix.lower()](_text_of(path)))
            self._lines = [line for utterance in whole_utterances(cues) for line in _lines_of(utterance)]
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        self.duration = max((cue.end for cue in cues), default=0.0)
        if not any(line.kind == "speech" for line in self._lines):
            log.warning("%s holds no spoken words", path)

    def _read(self) -> Iterator[Line]:
        return iter(self._lines)


def _text_of(path: Path) -> str:
    """A recogniser may cut a character in two. Where broken ones are the rule, the encoding is another."""
    if path.stat().st_size > MAX_TRANSCRIPT_BYTES:
        raise InputError(f"the file is over the limit of {MAX_TRANSCRIPT_BYTES} bytes")
    data = path.read_bytes()
    text = re.sub(r"(?<!\r)\r+\n|\r", "\n", data.decode(json.detect_encoding(data), errors="replace"))
    text = _COLOUR.sub("", text).rstrip("\0").replace("\0", _BROKEN)  # A power cut leaves zeros at the end.
    if broken := text.count(_BROKEN):
        row = text.count("\n", 0, text.index(_BROKEN)) + 1
        letters = "".join(filter(str.isalpha, text))
        if broken > max(2, len(letters) / 100, sum(not letter.isascii() for letter in letters)):
            raise InputError(f"it is not UTF-8 text ({broken} broken characters, from row {row}); save it as UTF-8")
        log.warning("%s: left out %d broken characters, the first in row %d", path, broken, row)
    if not (text := text.replace(_BROKEN, "").replace("\ufeff", "")).strip():
        raise InputError("the file is empty")
    return text


def _lines_of(utterance: Cue) -> list[Line]:
    try:
        return utterances(utterance.end, " ".join(utterance.words.split()), utterance.speaker)
    except InputError as error:
        raise InputError(f"{utterance.place}: {error}") from error
