"""From the cues of a transcript to what people said. Captions are cut to fit a screen, and may repeat themselves."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...limits import MAX_LINE_CHARACTERS
from ..english import breaks_off, could_be_name, fold, is_finished
from ..messages import split_speaker

PAUSE = 1.0
"""Seconds of silence after which a cue does not go on from the one before."""
LONGEST = 15.0
"""Seconds after which an utterance is over, whatever follows."""
FRAGMENT_WORDS, FRAGMENT_SECONDS = 3, 1.5
_REPEATED_WORDS = 200

_HEADING = re.compile(r"[\[(]([^\[\]()]{1,40})[\])]:?\s+(\S.*)")
_UNSPACED = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
"""Chinese and Japanese."""
_PARTICIPLE = re.compile(r"\wing\b")


class Cue(NamedTuple):
    """The words of one speaker in a caption or a segment."""

    start: float
    end: float
    words: str
    """A leading space is kept, since it tells a recogniser's word from a piece of one."""
    speaker: str | None
    place: str
    """Where a person finds it in the file."""
    opens_turn: bool = False

    @property
    def is_fragment(self) -> bool:
        return len(self.words.split()) <= FRAGMENT_WORDS and self.end - self.start <= FRAGMENT_SECONDS

    def may_follow(self, other: "Cue") -> bool:
        return self.start - other.end < PAUSE and self.speaker in (None, other.speaker)


def whole_utterances(cues: Iterable[Cue]) -> list[Cue]:
    """Each once and in one piece, in the order of their ends."""
    in_order = sorted((cue for cue in cues if cue.words.strip()), key=lambda cue: cue.end)
    return _joined(_without_repeats(list(_with_speakers(in_order))))


def _most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _with_speakers(cues: Sequence[Cue]) -> Iterator[Cue]:
    """Brackets hold a name, as in `(Ann Berg) Hello`, only where that is the file's habit. Else they hold a sound."""
    headings = [_heading(cue.words.strip()) for cue in cues]
    has_headings = _most([bool(name) and not _PARTICIPLE.search(name) for name, _ in headings])
    for cue, heading in zip(cues, headings, strict=True):
        name, words = heading if has_headings and heading[0] else split_speaker(cue.words.strip())
        yield cue._replace(speaker=name, words=f" {words}") if name and words and not cue.speaker else cue


def _heading(words: str) -> tuple[str, str]:
    match = _HEADING.fullmatch(words)
    return (match[1], match[2]) if match and _is_capitalised(match[1]) and could_be_name(match[1]) else ("", words)


def _is_capitalised(text: str) -> bool:
    words = text.split()
    return bool(words) and not text.isupper() and words[0][0].isupper() and words[-1][0].isupper()


def _without_repeats(cues: Sequence[Cue]) -> list[Cue]:
    """Rolling and growing captions begin with the end of the one before. In any file, a whole cue may come again."""
    repeats = [_repeated_words(before, cue) for before, cue in pairwise(cues)]
    rolls = sum(map(bool, repeats)) >= max(2, len(repeats) / 2)
    kept = list(cues[:1])
    for (before, cue), count in zip(pairwise(cues), repeats, strict=True):
        words = cue.words.split()
        comes_again = count == len(words) == len(before.words.split()) and not cue.is_fragment
        if not (count and (rolls or comes_again)):
            kept.append(cue)
        elif new := words[count:]:
            kept.append(Cue(before.end, cue.end, " ".join(["", *new]), kept[-1].speaker, cue.place))
        elif cue.end - cue.start <= FRAGMENT_SECONDS and cue.end - kept[-1].start <= LONGEST:
            kept[-1] = kept[-1]._replace(end=cue.end)  # It is shown anew for each word that is underlined.
    return kept


def _repeated_words(before: Cue, cue: Cue) -> int:
    """How many words at the start of the cue are those at the end of the one before."""
    if not cue.may_follow(before):
        return 0
    old, new = before.words.split()[-_REPEATED_WORDS:], cue.words.split()[:_REPEATED_WORDS]
    old, new = list(map(fold, old)), list(map(fold, new))
    return next((count for count in range(min(len(old), len(new)), 0, -1) if old[-count:] == new[:count]), 0)


def _joined(cues: Sequence[Cue]) -> list[Cue]:
    """Half a sentence is not judged where the file has the rest: "kill" and "me" may be about a pair of shoes."""
    is_word_by_word = _most([cue.is_fragment for cue in cues])
    has_tokens = is_word_by_word and _most([cue.words.startswith(" ") for cue in cues])
    joined = list(cues[:1])
    for cue in cues[1:]:
        last, words = joined[-1], cue.words.strip()
        is_open = not is_finished(last.words) if is_word_by_word else breaks_off(last.words.strip(), words)
        has_room = cue.end - last.start <= LONGEST and len(last.words) + len(words) < MAX_LINE_CHARACTERS
        if is_open and has_room and cue.may_follow(last) and not cue.opens_turn:
            is_one_word = (has_tokens and not cue.words.startswith(" ")) or _UNSPACED.match(words)
            joined[-1] = last._replace(end=cue.end, words=last.words.rstrip() + " " * (not is_one_word) + words)
        else:
            joined.append(cue)
    return joined
