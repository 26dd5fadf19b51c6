"""The format of a question set, and reading ToMBench, EmoBench and SMMU into it."""

import logging
import math
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from ...assist.asking import checked_question
from ...errors import InputError
from ...inputs.english import tokens_of
from ...inputs.messages import scene_notes
from ...rules.files import Record, load, parse_json, validate
from ..files import has_key

log = logging.getLogger(__name__)

_Answer = Annotated[str, Field(min_length=1), AfterValidator(lambda text: " ".join(text.split()))]
Row = dict[str, Any]
Placed = tuple[str, Row]
"""Where a question stands in its file, and the question in our format."""

_MARKS = {".jsonl": (b'"STORY"', b'"scenario"'), ".json": (b'"notes"',)}
_SMMU_SKILLS = ("reasoning", "comprehension", "prediction")
"""The order in which SMMU's own evaluation chains a moment's questions."""


class Item(Record):
    media: str = ""
    """A picture, a video or a bag, relative to this file."""
    cut: float | None = Field(default=None, ge=0)
    """Seconds from its start. Nothing later is shown."""
    scene: str = ""
    """The scene in words, beside the media or in its place."""
    question: str
    """What is asked."""
    options: tuple[_Answer, ...] = ()
    """Leave them out for an open answer."""
    answer: _Answer
    """The right option, or the reference text."""
    dimension: str = "general"
    """What it tests."""
    skill: str = ""
    """A second way to group results."""
    chain: str = ""
    """Questions that share this name form a chain, in the file's order."""

    @model_validator(mode="after")
    def _can_be_asked(self) -> "Item":
        checked_question(self.question, self.options)
        if not scene_notes(0.0, self.scene) and not self.media:
            raise ValueError("give `media`, `scene` or both")
        if self.cut is not None and not self.media:
            raise ValueError("`cut` needs `media`")
        if self.options and self.answer not in self.options:
            raise ValueError(f"the answer '{self.answer}' is not one of the options; write it out in full")
        return self


class QuestionSet(Record):
    format: Literal[1] = 1
    questions: tuple[Item, ...] = Field(min_length=1)


def sample(items: Sequence[Item], limit: int | None) -> list[Item]:
    """At most `limit` questions, the same on every run: random chains, each from the dimension that has fewest yet."""
    if limit is None or limit >= len(items):
        return list(items)
    chains = defaultdict(list)
    for item in items:
        chains[item.chain].append(item)
    waiting = defaultdict(list)
    for chain in random.Random(0).sample(list(chains.values()), len(chains)):
        waiting[chain[0].dimension].append(chain)
    taken: dict[str, list[Item]] = {dimension: [] for dimension in waiting}
    while (room := limit - sum(map(len, taken.values()))) > 0:
        dimension = min((name for name in waiting if waiting[name]), key=lambda name: len(taken[name]))
        taken[dimension] += waiting[dimension].pop()[:room]
    return [item for group in taken.values() for item in group]


@dataclass(frozen=True)
class Questions:
    items: list[Item]
    skipped: int = 0
    """Questions of somebody else's set that cannot be asked as they stand."""


def is_set(file: Path) -> bool:
    marks = _MARKS.get(file.suffix.lower())
    return any(mark in file.read_bytes() for mark in marks) if marks else has_key(file, "questions")


def read_set(path: Path) -> Questions:
    """A file's questions, with usable paths, and each in a chain whose name no other file has."""
    if path.suffix.lower() == ".jsonl":
        read = _converted(path, _text_rows)
    elif path.suffix.lower() == ".json":
        read = _converted(path, _smmu)
    else:
        read = Questions(list(load(QuestionSet, path).questions))
    items = [
        item.model_copy(
            update={
                "media": str(path.parent / Path(item.media).expanduser()) if item.media else "",
                "chain": f"{path}:{item.chain}" if item.chain else f"{path}#{number}",
            }
        )
        for number, item in enumerate(read.items, 1)
    ]
    return Questions(items, read.skipped)


def _converted(path: Path, convert: Callable[[Path], Iterator[Placed]]) -> Questions:
    """A user cannot mend a published set, so one faulty question does not cost the rest."""
    try:
        rows = list(convert(path))
    except KeyError as error:
        raise InputError(f"{path}: an entry lacks {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} cannot be read as a question set: {error}") from error
    items = []
    for place, row in rows:
        try:
            items.append(validate(Item, row, f"{path}, {place}"))
        except InputError as error:
            log.warning("A question is skipped. %s", error)
    if not items:
        raise InputError(f"{path} holds no complete question in English")
    return Questions(items, len(rows) - len(items))


def _text_rows(path: Path) -> Iterator[Placed]:
    stories: dict[str, int] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        row = parse_json(line, f"line {number}")
        if "STORY" in row:
            yield f"line {number}", _tombench(row) | {"chain": f"story {stories.setdefault(row['STORY'], number)}"}
        elif row["language"] == "en":
            yield from ((f"line {number}", question) for question in _emobench(row))


def _tombench(row: Row) -> Row:
    options = {letter: text for letter in "ABCD" if (text := _cell(row.get(f"OPTION-{letter}")))}
    bare = {letter: re.sub(rf"^\(?{letter}[.):]\s*", "", text) for letter, text in options.items()}
    if all(bare[letter] != text for letter, text in options.items()):
        options = bare  # A backend letters the options itself, and in more than one order.
    answer = _cell(row["答案\nANSWER"])
    return {
        "scene": row["STORY"],
        "question": row["QUESTION"],
        "options": list(options.values()),
        "answer": options.get("".join(tokens_of(answer)).upper(), answer),
        "dimension": row["能力\nABILITY"],
    }


def _cell(cell: Any) -> str:
    """The rows come from a spreadsheet, so a cell may be a number, and an empty one is NaN."""
    is_empty = cell is None or (isinstance(cell, float) and math.isnan(cell))
    return "" if is_empty else str(cell).strip()


def _emobench(row: Row) -> Iterator[Row]:
    who = row["subject"]
    if "choices" in row:
        verb = "say" if row["question type"] == "Response" else "do"
        parts = {"": ("Emotional application", f"What is the most effective thing for {who} to {verb}?")}
    else:
        parts = {
            "emotion_": ("Emotional understanding: emotion", f"What does {who} feel in the end?"),
            "cause_": ("Emotional understanding: cause", f"Why does {who} feel that way?"),
        }
    for prefix, (dimension, question) in parts.items():
        yield {
            "scene": row["scenario"],
            "question": question,
            "options": row[f"{prefix}choices"],
            "answer": row[f"{prefix}label"],
            "dimension": dimension,
            "chain": f"scenario {row['qid']}",
        }


def _smmu(path: Path) -> Iterator[Placed]:
    """The annotation tool's export of one video, or the file of many videos that SMMU's evaluation reads."""
    data = parse_json(path.read_bytes(), "it")
    for number, video in enumerate(data.get("videos") or [data], 1):
        name = video["videoPath"] if "videoPath" in video else video["video"].get("filePath") or video["video"]["title"]
        media = name if (path.parent / name).exists() else PureWindowsPath(name).name  # It splits at either slash.
        for place, note in enumerate(video["notes"], 1):
            for skill in _SMMU_SKILLS:
                question, answer, distractors = _smmu_task(note, skill)
                if not question or not answer:
                    continue
                options = list(dict.fromkeys(text.strip() for text in (answer, *distractors) if text.strip()))
                random.Random(question + answer).shuffle(options)
                moment = f"video {number}, note {place}"
                row = {
                    "media": media,
                    "cut": note["timeSec" if "timeSec" in note else "timestamp"],
                    "question": question,
                    "options": options if len(options) > 1 else [],
                    "answer": answer,
                    "dimension": (note.get("category") or "general").removeprefix("understanding_"),
                    "skill": skill,
                    "chain": moment,
                }
                yield moment, row


def _smmu_task(note: Row, skill: str) -> tuple[str, str, list[str]]:
    if "tasks" in note:
        task = note["tasks"].get(skill) or {}
        return task.get("question", ""), task.get("correctAnswer", ""), task.get("distractors") or []
    return note.get(f"{skill}Question", ""), note.get(skill, ""), note.get(f"{skill}Distractors") or []
