"""From what a recogniser delivers to what people said. No line is held back, so nothing here delays a danger.

A recogniser sends a sentence again as it grows, corrects it, cuts it in two, and hears the robot too.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from ..core.observations import ANYWHERE, Line, Whereabouts, same_name
from ..inputs.english import breaks_off, fold, is_finished, sentences_of
from ..limits import MAX_LINE_CHARACTERS

SETTLES = 1.0
"""Seconds for which a line that does not end like a sentence may still turn out to be half of one."""
GOES_ON = 6.0
"""Seconds within which a longer version of a line, or its second half, belongs to it."""
HEARD_AGAIN = 3.0
"""Seconds within which the same words, or nearly, are the same utterance. After that, they were said again."""
LONGEST = 15.0
"""Seconds after which an utterance is over, whatever follows."""
ALIKE = 0.75
ECHOES = 30.0
"""Seconds after its sentence for which the robot may yet be heard to say it."""
PROMPTLY, WORD_SECONDS = 4.0, 0.5
"""A recogniser mostly delivers within so many seconds of a sentence's end. A word takes so long to say."""
ECHO_WORDS = 3
MISSPELT = 0.6


@dataclass
class _Said:
    """Something that the robot has said. An answer often has most of its words: "Call an ambulance!"."""

    stamp: float
    seconds: float
    words: list[str]
    heard: float = math.inf
    """When it was heard to its end. The robot says it once, so what comes later is somebody else."""

    def taken_from(self, words: list[str], line: Line) -> list[str]:
        """The words without a sure echo: the sentence from its beginning, with no word added or changed."""
        is_prompt = line.stamp <= self.stamp + self.seconds + PROMPTLY
        if line.stamp > self.heard + HEARD_AGAIN or (line.speaker and not is_prompt):
            return words
        folded = [fold(word) for word in words]
        for start in range(len(words)):
            count, is_whole = self._follows(folded[start:])
            is_under_way = is_prompt and count == len(words) and not is_finished(line.text)
            if count >= ECHO_WORDS and (is_under_way or is_whole):
                self.heard = min(self.heard, line.stamp if is_whole else math.inf)
                return words[:start] + words[start + count :]
        return words

    def is_like(self, words: list[str]) -> bool:
        runs = SequenceMatcher(None, words, self.words, autojunk=False).get_matching_blocks()[:-1]
        spanned = runs[-1].a + runs[-1].size - runs[0].a if runs else 0
        return sum(run.size for run in runs) >= max(ECHO_WORDS, len(self.words) / 2, ALIKE * spanned)

    def _follows(self, words: list[str]) -> tuple[int, bool]:
        """How many of the words follow the sentence, and whether to its end. From the third on, some may be lost."""
        count = place = 0
        for word in words:
            next_words = self.words[place : place + 1 + (count >= 2)]
            alike = [SequenceMatcher(None, word, each).ratio() >= MISSPELT for each in next_words]
            if not any(alike):
                break
            count, place = count + 1, place + 1 + (next_words.index(word) if word in next_words else alike.index(True))
        return count, place == len(self.words)


@dataclass(frozen=True)
class _Utterance:
    line: Line
    began: float
    before: str
    """The part that earlier messages gave, and that the last one went on from."""
    last: str


class Utterances:
    def __init__(self) -> None:
        self._latest: dict[str | None, _Utterance] = {}
        self._robots: deque[_Said] = deque(maxlen=32)

    def expect_echo(self, stamp: float, sentence: str) -> None:
        """It may be heard whole, or a sentence at a time."""
        whole, *parts = (fold(text).split() for text in dict.fromkeys([sentence, *sentences_of(sentence)]))
        self._robots += (_Said(stamp, WORD_SECONDS * len(whole), words) for words in (whole, *parts))

    def hear(self, line: Line, robot_name: str, place: Callable[[Line], Whereabouts] = lambda _: ANYWHERE) -> Line:
        """The line as it is to be judged: whole, and marked with the one that it replaces, and with its `place`."""
        line = replace(line, where=place(line))
        if line.kind != "speech":
            return line
        if same_name(line.speaker, robot_name):
            self.expect_echo(line.stamp, line.text)
            return line
        text = self._without_echo(line)
        if not text:
            return replace(line, speaker=robot_name)
        self._latest = {who: each for who, each in self._latest.items() if 0 <= line.stamp - each.began <= LONGEST}
        previous = self._latest.get(line.speaker)
        before = _carried_over(previous, line.stamp, text) if previous else None
        if before is None or len(before) + len(text) >= MAX_LINE_CHARACTERS:
            previous, before = None, ""
        heard = replace(
            line,
            text=f"{before} {text}".strip(),
            replaces=previous.line if previous else None,
            settles=0.0 if is_finished(text) else SETTLES,
            may_be_echo=any(said.is_like(fold(text).split()) for said in self._recent(line)),
        )
        heard = replace(heard, where=place(heard)) if previous else heard
        self._latest[line.speaker] = _Utterance(heard, previous.began if previous else line.stamp, before, text)
        return heard

    def _without_echo(self, line: Line) -> str:
        """Words before and after the robot's own are somebody else's, and may be a cry."""
        words = whole = [word for word in line.text.split() if fold(word)]
        for said in self._recent(line):
            words = said.taken_from(words, line)
        return line.text if words == whole else " ".join(words)

    def _recent(self, line: Line) -> list[_Said]:
        return [said for said in self._robots if 0 <= line.stamp - said.stamp <= ECHOES + said.seconds]


def _carried_over(previous: _Utterance, stamp: float, text: str) -> str | None:
    """What stands before the text if it belongs to the previous utterance, and otherwise None."""
    gap, old, new = stamp - previous.line.stamp, fold(previous.last), fold(text)
    if gap > GOES_ON:
        return None
    if _has_grown(old, new) or (gap <= HEARD_AGAIN and _alike(old, new)):
        return previous.before
    if previous.before and _has_grown(fold(previous.line.text), new):
        return ""
    return previous.line.text if breaks_off(previous.last, text) else None


def _has_grown(old: str, new: str) -> bool:
    return len(new) > len(old) > 0 and (new.startswith(old) or _alike(old, " ".join(new.split()[: len(old.split())])))


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one.split(), other.split(), autojunk=False).ratio() >= ALIKE
