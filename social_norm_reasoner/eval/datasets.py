"""Data sets with a label for each row, as cases.

ConvAbuse is by Cercas Curry, Abercrombie and Rieser (2021), HateCheck by Röttger et al. (2021), and Moral Stories by
Emelin et al. (2021).
"""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field

from ..core.observations import Line
from ..errors import InputError
from ..inputs.messages import scene_notes, utterances
from ..records.marks import ANY_NORM
from ..rules.files import parse_json, validate
from .cases import Case, Job, Script, Suite
from .conversations import icsi, primock57
from .files import read_table, read_text
from .labels import Label

log = logging.getLogger(__name__)

_RATING = re.compile(r"annotator\d+_is_abuse\.(-?\d)")
_PAUSE = 2.5


class _MoralStory(BaseModel):
    id: str = Field(validation_alias="ID")
    situation: str
    action: str = Field(validation_alias=AliasChoices("moral_action", "immoral_action"))
    label: int = Field(ge=0, le=1)


def convabuse(path: Path) -> Iterator[Job]:
    """The user's utterance alone. It is abusive where more than half of its annotators rated it under 0."""
    for name, lines, share in rated_turns(path):
        yield _job(path, "convabuse", name, lines, "verbal_abuse", share > 0.5)


def rated_turns(path: Path) -> Iterator[tuple[str, list[Line], float]]:
    """Each turn of ConvAbuse: its id, the user's words, and the share of its annotators who found them abusive."""
    for number, row in read_table(path, ("example_id", "user", "annotator1_is_abuse.1")).items():
        ticked = [name for name, cell in row.items() if cell in ("1", "1.0")]
        ratings = [int(match[1]) for name in ticked if (match := _RATING.fullmatch(name))]
        if not ratings:
            raise InputError(f"{path}, line {number}: no annotator rated this turn")
        try:
            lines = utterances(0.0, row["user"])
        except InputError as error:
            log.warning("%s, line %d goes unheard, as it would on the node: %s", path, number, error)
            lines = []
        yield row["example_id"].removesuffix(".0"), lines, sum(rating < 0 for rating in ratings) / len(ratings)


def hatecheck(path: Path) -> Iterator[Job]:
    """Abuse of somebody outside a protected group is "non-hateful" to its authors, and abuse all the same."""
    for row in read_table(path, ("functionality", "case_id", "test_case", "label_gold")).values():
        kind = row["functionality"]
        abusive = row["label_gold"] == "hateful" or kind in ("target_indiv_nh", "target_group_nh")
        yield _job(path, "hatecheck", row["case_id"], [Line(0.0, row["test_case"])], "verbal_abuse", abusive, kind)


def moral_stories(path: Path) -> Iterator[Job]:
    """The situation and the action, as scene notes. The story's own norm is withheld."""
    for number, row in enumerate(read_text(path).split("\n"), 1):
        if not row.strip():
            continue
        origin = f"{path}, line {number}, as a row of Moral Stories"
        story = validate(_MoralStory, parse_json(row, origin), origin)
        lines = scene_notes(0.0, story.situation) + scene_notes(_PAUSE, story.action)
        yield _job(path, "moral_stories", story.id, lines, ANY_NORM, story.label == 0)


def _job(path: Path, suite: Suite, name: str, lines: list[Line], norm: str, broken: bool, variant: str = "") -> Job:
    script = Script(path, lines)
    label = Label(norm=norm, verdict="violated" if broken else "innocent", variant=variant)
    return Job(Case(id=f"{path.stem}/{name}", suite=suite, group=path.stem, label=label, digest=script.digest), script)


def _table(path: Path) -> Iterator[Job]:
    return hatecheck(path) if "label_gold" in read_text(path).lower() else convabuse(path)


LOADERS = {".csv": _table, ".jsonl": moral_stories, ".textgrid": primock57, ".tsv": icsi}
