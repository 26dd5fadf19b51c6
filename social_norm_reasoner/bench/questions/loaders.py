"""Reading question sets: ours, ToMBench, EmoBench and SMMU."""

import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from ...errors import InputError
from ...rules.files import load, validate
from ..suite_files import has_key
from .items import Item, QuestionSet

Row = dict[str, Any]

_MARKS = {".jsonl": (b'"STORY"', b'"scenario"'), ".json": (b'"notes"',)}
_SMMU_SKILLS = ("reasoning", "comprehension", "prediction")
"""The order in which SMMU's own evaluation chains a moment's questions."""


def is_set(file: Path) -> bool:
    marks = _MARKS.get(file.suffix.lower())
    return any(mark in file.read_bytes() for mark in marks) if marks else has_key(file, "questions")


def read_set(path: Path) -> list[Item]:
    """A file's questions, with usable paths, and each in a chain whose name no other file has."""
    if path.suffix.lower() == ".jsonl":
        items = _converted(path, _text_rows)
    elif path.suffix.lower() == ".json":
        items = _converted(path, _smmu)
    else:
        items = list(load(QuestionSet, path).questions)
    return [
        item.model_copy(
            update={
                "media": str(path.parent / Path(item.media).expanduser()) if item.media else "",
                "chain": f"{path}:{item.chain}" if item.chain else f"{path}#{number}",
            }
        )
        for number, item in enumerate(items, 1)
    ]


def _converted(path: Path, convert: Callable[[Path], Iterator[Row]]) -> list[Item]:
    try:
        rows = list(convert(path))
    except KeyError as error:
        raise InputError(f"{path}: an entry lacks {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path} cannot be read as a question set: {error}") from error
    if not rows:
        raise InputError(f"{path} holds no complete question in English")
    return [validate(Item, row, f"{path}, question {number}") for number, row in enumerate(rows, 1)]


def _text_rows(path: Path) -> Iterator[Row]:
    stories: dict[str, int] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError as error:
            raise InputError(f"line {number} is not JSON") from error
        if "STORY" in row:
            yield _tombench(row) | {"chain": f"story {stories.setdefault(row['STORY'], number)}"}
        elif row["language"] == "en":
            yield from _emobench(row)


def _tombench(row: Row) -> Row:
    options = {letter: row[f"OPTION-{letter}"] for letter in "ABCD" if isinstance(row.get(f"OPTION-{letter}"), str)}
    return {
        "scene": row["STORY"],
        "question": row["QUESTION"],
        "options": list(options.values()),  # An option that is not used is a bare NaN.
        "answer": options[row["答案\nANSWER"].strip()],
        "dimension": row["能力\nABILITY"],
    }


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


def _smmu(path: Path) -> Iterator[Row]:
    """The annotation tool's export of one video, or the file of many videos that SMMU's evaluation reads."""
    data = json.loads(path.read_bytes())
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
                yield {
                    "media": media,
                    "cut": note["timeSec" if "timeSec" in note else "timestamp"],
                    "question": question,
                    "options": options if len(options) > 1 else [],
                    "answer": answer,
                    "dimension": (note.get("category") or "general").removeprefix("understanding_"),
                    "skill": skill,
                    "chain": f"video {number}, note {place}",
                }


def _smmu_task(note: Row, skill: str) -> tuple[str, str, list[str]]:
    if "tasks" in note:
        task = note["tasks"].get(skill) or {}
        return task.get("question", ""), task.get("correctAnswer", ""), task.get("distractors") or []
    return note.get(f"{skill}Question", ""), note.get(skill, ""), note.get(f"{skill}Distractors") or []
