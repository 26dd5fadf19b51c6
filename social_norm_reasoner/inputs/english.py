"""The spelling of English words and names."""

import re
import unicodedata


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRONOUNS = word_set("he she they his her their")
DETERMINERS = word_set(
    """a an the another some several many few all both each every no other one two three four five six seven eight nine
    ten twelve twenty thirty forty fifty"""
)
ADVERBS = word_set("then now later still just again also meanwhile instead soon finally suddenly")
OPENERS = ADVERBS | word_set("and but so")
FUNCTION_WORDS = (
    PRONOUNS
    | OPENERS
    | DETERMINERS
    | word_set(
        """i you it we me my your our him them this that these those there here is are was were be to of or
        what why how when who where while as at in on after before with without by from for near behind inside outside
        during despite please not if
        someone somebody everyone everybody nobody anyone people others nothing something everything"""
    )
)
_HEADINGS = word_set(
    """note warning listen look question answer remember attention hey ok okay well seriously honestly reminder update
    ps thing sorry yes wait stop rule tip fact problem example announcement notice important news advice"""
)
_NEVER_LAST = word_set("a an the your my our their and or but because of to gonna i'm i'll i've if")
_CONTRACTION = re.compile(
    r"\b(?:(do|does|did|is|are|was|were|has|have|had|ca|wo|could|should|would|ai)nt|(i)m|(you|they)re"
    r"|(that|what|there|he|she)s|(i|you|we)ve)\b"
)
_DESCRIBED_PERSON = re.compile(r"(\w+ )?(man|woman|boy|girl|lady|person|customer|passenger) (in|with|at|on) ")
_DIRECTORY_NAME = re.compile(r"(?=.*[,(])([^,(]+?)(?:, ([^,(]+?))?(?: \([^()]+\))?")
"""As meeting programs show one: `Berg, Ann` or `Ann Berg (Front Desk)`."""
TOKEN = re.compile(r"[^\W_]+(?:['*][^\W_]+|\*+[^\W_]*)*")


def tokens_of(text: str, token: re.Pattern[str] = TOKEN) -> list[str]:
    return token.findall(unicodedata.normalize("NFKC", text).replace("’", "'"))


def fold(text: str) -> str:
    """The words alone, in lower case, so that typed and transcribed text read the same."""
    words = " ".join(tokens_of(text)).lower()
    return _CONTRACTION.sub(_with_apostrophe, words)


def _with_apostrophe(match: re.Match[str]) -> str:
    split = len(match[1]) + 1 if match[1] else len(match[match.lastindex or 0])
    return f"{match[0][:split]}'{match[0][split:]}"


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does, in any script."""
    text = text.rstrip("\"'”’)» ")
    return text.endswith(tuple(".!?。！？؟।")) and not text.endswith("...")


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text)


def breaks_off(text: str, following: str) -> bool:
    """Whether `following` finishes the text's sentence: by their capitals or, without any, by the text's last word."""
    if is_finished(text):
        return False
    is_written_on = not text.islower() and text[:1].isupper() and following[:1].islower()
    return is_written_on or not _NEVER_LAST.isdisjoint(fold(text).split()[-1:])


def could_be_name(text: str) -> bool:
    """Whether the text before a colon reads as a speaker and not as the start of a sentence."""
    if listed := _DIRECTORY_NAME.fullmatch(text):
        parts = [part for part in listed.groups() if part]
        return all(map(could_be_name, parts)) and (len(parts) == 1 or all(part[0].isupper() for part in parts))
    words = text.lower().removeprefix("the ").split()
    if not words or not text[0].isalpha() or re.search(r"[,!?<>]|'s\b", text):
        return False
    if _DESCRIBED_PERSON.match(" ".join(words)):
        return True
    grammatical = any(len(word) > 1 and word in FUNCTION_WORDS or word in _HEADINGS for word in words)
    return len(words) <= 3 and words[0] != "i" and not grammatical


def as_name(text: str) -> str:
    """One spelling for a name that was typed in one case throughout. An id such as `voice_3f` stays as it is."""
    return text.title() if (text.isupper() or text.islower()) and not re.search(r"[\d_]", text) else text
