"""Speech in other languages than English. It is read for danger alone, on a multilingual sentence embedding."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from ...inputs.english import fold, word_set
from ...models.head import TrainedHead
from ..scoring import HOLDS
from .head import DANGERS, HINT, OUT_OF_CONTEXT, PROBE, Kinds, excerpts_of

READABLE = word_set(
    """ar ary arz bg bs ca cs da de el es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nl nn
    no pl pt ro ru sk sl sq sr sv th tr uk ur vi wuu yue zh"""
)
"""The languages that the embedding was trained on, and their close kin, as the identifier names them."""
NOT_ENGLISH, UNREADABLE = 10.0, 100.0
"""The odds that each needs. A few words are often taken for a rare language."""
_UNSPACED = re.compile(r"[\u3040-\u9fff]")
LONG_CHARACTERS = 30
"""From here on, a line of Chinese or Japanese is long enough for excerpts."""


class Language(NamedTuple):
    code: str
    """`en` unless another is far likelier."""
    may_be_foreign: bool

    @property
    def is_english(self) -> bool:
        return self.code == "en"


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def language_of(speech: str) -> Language:
    chances = {code: chance for code, chance in _identifier().rank(fold(speech)) if code != "zxx"}  # That is numbers.
    likeliest, readable = (max(codes, key=chances.__getitem__) for codes in (chances, sorted(READABLE)))
    if chances[likeliest] > UNREADABLE * max(chances["en"], chances[readable]):
        return Language(likeliest, True)
    code = readable if chances[readable] > NOT_ENGLISH * chances["en"] else "en"
    return Language(code, chances[readable] > chances["en"])


class ForeignHead(TrainedHead):
    """`training/train_foreign.py` fits it."""

    file = Path(__file__).with_name("foreign.safetensors")
    probe = PROBE
    warning = "The head for other languages was fitted on another model than %s, so only English is read."

    def kinds(self, speech: str) -> Kinds:
        """A cry is lost in the embedding of much calm talk, so on a hint a long line is read again in excerpts."""
        whole = self._most_alarming(speech, 1.0)
        excerpts = _excerpts(fold(speech)) if HINT <= whole.danger < HOLDS else []
        closer = (self._most_alarming(excerpt, OUT_OF_CONTEXT) for excerpt in excerpts)
        return next((reading for reading in closer if reading.danger >= HOLDS), whole)

    def _most_alarming(self, speech: str, weight: float) -> Kinds:
        chances = self._chances(self._encoder.encode(speech), "hidden", "kinds")
        piece = chances["calm"].argmin()
        return Kinds({name: weight * float(chances[name][piece]) for name in DANGERS})


def _excerpts(words: str) -> list[str]:
    if len(_UNSPACED.findall(words)) < LONG_CHARACTERS:
        return excerpts_of(words)
    return [excerpt.replace(" ", "") for excerpt in excerpts_of(" ".join(words))]
