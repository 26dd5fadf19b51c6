"""Marked words as examples for the chat model."""

from pathlib import Path

import yaml

from ...rules.catalogue import Catalogue
from ...rules.files import CONFIG
from ..site import Review, own_moments

EXAMPLES = 5
"""For each side of a norm. The chat model reads them all before every line."""
OPENING = "# Examples from marks. They are people's words.\n"


def examples_of(review: Review, catalogue: Catalogue, setting: str) -> str:
    """A setting that extends the robot's own with the marked words: mistakes first, and of those the newest."""
    norms: dict[str, dict[str, list[str]]] = {}
    marks = [mark for mark in review.marks if mark.moments and mark.claim not in ("kept", "excused")]
    for mark in sorted(marks, key=lambda mark: (mark.word == "right", -mark.moments[0].stamp)):
        moment, norm = own_moments(mark)[0], catalogue.watched.get(mark.norm)
        words = (moment.text or "").strip()
        if norm and mark.norm in catalogue.norms and moment.kind == "speech" and 0 < len(words) <= 300:
            sides = norms.setdefault(mark.norm, norm.examples.model_dump(mode="json"))
            side = sides["broken" if mark.holds else "fine"]
            if len(side) < EXAMPLES and words not in sides["broken"] + sides["fine"]:
                side.append(words)
    is_shipped = (CONFIG / "settings" / f"{setting}.yaml").is_file()
    base = {"extends": setting if is_shipped else str(Path(setting).expanduser().resolve())} if setting else {}
    fields = {"format": 1, **base, "norms": {name: {"examples": sides} for name, sides in norms.items()}}
    return OPENING + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True)
