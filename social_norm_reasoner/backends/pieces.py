"""Cutting long speech up. Its features are averages, in which a few alarming words would otherwise be lost."""

import math
import re

from ..hearing.english import fold

WHOLE_WORDS = 24
"""Speech of up to this many words is read whole, however it is punctuated."""
JOINED_WORDS = 16
"""The sentences of longer speech are read together up to this many words."""
WINDOW_WORDS, OVERLAP = 40, 12
"""For a sentence that goes on and on."""

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def pieces_of(speech: str) -> list[str]:
    """At least one piece, in lower case and without punctuation."""
    words = fold(speech).split()
    if len(words) <= WHOLE_WORDS:
        return [" ".join(words)]
    passages: list[list[str]] = []
    for sentence in filter(None, (fold(text).split() for text in _SENTENCE_END.split(speech))):
        if passages and len(passages[-1]) + len(sentence) <= JOINED_WORDS:
            passages[-1] += sentence
        else:
            passages.append(sentence)
    return [" ".join(window) for passage in passages for window in _windows(passage)]


def _windows(words: list[str]) -> list[list[str]]:
    spare = max(0, len(words) - WINDOW_WORDS)
    steps = math.ceil(spare / (WINDOW_WORDS - OVERLAP))
    starts = [spare * step // steps for step in range(steps)] + [spare]
    return [words[start : start + WINDOW_WORDS] for start in starts]
