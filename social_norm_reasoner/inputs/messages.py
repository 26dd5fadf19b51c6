"""Reading dialogue messages and scene notes, for topics and bags alike."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from operator import attrgetter
from typing import Any

from ..core.observations import Line
from ..errors import InputError
from ..limits import MAX_LINE_CHARACTERS, MAX_MESSAGE_CHARACTERS
from .english import as_name, could_be_name

Read = Callable[[Any, float], None]
"""Takes a message, of rclpy or of rosbags, and the time at which it was received."""

STRING_TYPE = "std_msgs/msg/String"
TEXT_FIELDS = ("data", "final", "text")
"""Those of std_msgs/String, hri_msgs/LiveSpeech and whisper_msgs/Transcription."""

_VOICE = re.compile(r"(?:^|/)voices/([^/]+)/speech$")
_SPEAKER = re.compile(r"([^:：]{1,40}?)\s*[:：](?!//|\d\d\b)\s*(.*)")
_LABEL = re.compile(r"[\[(] ?(speaker[ _]?(?:\d+|[a-z]|\?))(?<!speakers) ?[\])]:?", re.IGNORECASE)
_TAG = re.compile(r"\[[\w -]{1,30}\]|^\([\w -]{1,30}\)[ .]*$|^\*[\w -]{1,30}\*$|[♪♫]")
"""What a recogniser writes for a sound or a silence: `[Music]`, `[BLANK_AUDIO]`, `(applause)`."""
_SOUND = re.compile(r"\[([^\[\]]{1,80})\]|^\(([^()]{1,80})\)|^\*([^*]{1,80})\*")
"""The same, and a longer one that may as well be speech, so that it is read both ways."""
_CUTS = re.compile(r".*(?:[.!?] |[。！？])"), re.compile(r".* ")
_NOBODY = frozenset({"anonymous_speaker", "unknown_speaker", "unknown", "speaker ?"})
"""What recognisers call a voice that they cannot tell from the others."""


def text_reader(field: str, deliver: Callable[[list[Line]], None], *, is_scene: bool, speaker: str | None) -> Read:
    """For messages that hold their text in `field`. It raises `InputError` for a text that is too long."""

    def read(message: Any, received: float) -> None:
        text = attrgetter(field)(message)
        deliver(scene_notes(received, text) if is_scene else utterances(received, text, speaker))

    return read


def choose_field(kind: str, texts: Collection[str], chosen: str, usual: Sequence[str], option: str) -> str:
    """Of a type's text fields, the chosen one, which may be nested (`a.b`), or else a usual one."""
    wanted = [chosen] if chosen else usual
    if name := next((name for name in wanted if name in texts), ""):
        return name
    remedy = f"; set {option} to one of: {', '.join(texts)}" if texts and option else ""
    raise InputError(f"{kind} has no text field {' or '.join(wanted)}{remedy}")


def voice_of(topic: str) -> str | None:
    """The id in the name of a ROS4HRI voice's speech topic."""
    match = _VOICE.search(topic)
    return match[1] if match else None


def utterances(stamp: float, message: str, speaker: str | None = None) -> list[Line]:
    """Read a dialogue message: `Name: words`, `[SPEAKER_01] words` or the words alone, one utterance a row."""
    lines = []
    for row in _rows(message):
        unlabelled, *labelled = _LABEL.split(row)
        turns = [_named(unlabelled, speaker), *zip(map(as_name, labelled[::2]), labelled[1::2], strict=True)]
        for name, words in turns:
            text = " ".join(_TAG.sub(" ", words.strip()).split())
            is_speech = any(map(str.isalnum, text)) if text != words else bool(text)
            who = None if (name or "").lower() in _NOBODY else name
            if is_speech:
                lines += [Line(stamp, piece, "speech", who) for piece in _pieces(text)]
            sounds = dict.fromkeys("".join(groups).strip() for groups in _SOUND.findall(words.strip()))
            lines += [Line(stamp, f"[{sound}]", "tag", who) for sound in sounds if any(map(str.isalpha, sound))]
    return lines


def split_speaker(row: str) -> tuple[str | None, str]:
    """The name or the label that a row opens with, and the rest."""
    label = _LABEL.match(row)
    return (as_name(label[1]), row[label.end() :].strip()) if label else _named(row, None)


def _named(row: str, speaker: str | None) -> tuple[str | None, str]:
    match = None if speaker else _SPEAKER.fullmatch(row)
    return (as_name(match[1]), match[2]) if match and could_be_name(match[1]) else (speaker, row)


def scene_notes(stamp: float, message: str) -> list[Line]:
    """Read a scene message, one note a row."""
    return [Line(stamp, piece, "scene") for row in _rows(message) for piece in _pieces(row)]


def _pieces(text: str) -> list[str]:
    """A text that is too long for one line is cut after a sentence if it can be, and else after a word."""
    pieces = []
    while len(text) > MAX_LINE_CHARACTERS:
        ends = (pattern.match(text, MAX_LINE_CHARACTERS // 2, MAX_LINE_CHARACTERS) for pattern in _CUTS)
        cut = next((end.end() for end in ends if end), MAX_LINE_CHARACTERS)
        pieces.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [*pieces, text]


def _rows(message: str) -> list[str]:
    if len(message) > MAX_MESSAGE_CHARACTERS:
        raise InputError(f"a message of {len(message)} characters is over the limit of {MAX_MESSAGE_CHARACTERS}")
    rows = unicodedata.normalize("NFC", message).replace("\ufeff", "").splitlines()
    return [" ".join(row.split()) for row in rows if row.strip()]
