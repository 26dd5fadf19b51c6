"""What each mark says of a quick judge's topics, or why it says nothing."""

import base64
import binascii
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...judges.correction import SUREST, Array, shifts, waves
from ...judges.scoring import CLEARLY
from ...judges.speech.taught import topic_of
from ...records.history import LEAD_UP_SECONDS, MEASURED, History, Moment
from ...records.marks import ANY_NORM
from ...records.reading import Sketch
from ...rules.catalogue import OTHER
from ...rules.rules import SKETCH_SIZE, logit
from ..site import Mark, Review, own_moments

UNMARKED = 1500
"""So many of the site's moments that nobody has marked serve as its own anchors."""
SHOWN_FOR = 2.5
"""A missed picture or sound stands for so many seconds from it on, since not each has a sketch."""
GUESSED = logit(0.02)
"""A missed line that names no norm is taken for the judge's nearest, from these odds on."""

_JUDGES = {"speech": "speech", "frame": "sight", "sound": "sound"}

Topic = tuple[str, str]
"""A judge, and one of the things that it scores."""


class Unusable(Exception):
    """Why a mark teaches nothing."""


@dataclass(frozen=True, eq=False)
class Lesson:
    """What one mark says of one topic: a row, with the judge's own odds, for each piece, view or sound."""

    mark: Mark
    is_danger: bool
    rows: Array
    odds: Array

    def error(self, weights: Array | None) -> str:
        """As the shipped policy would decide. Empty where it is right."""
        odds = (self.odds + (0 if weights is None else shifts(self.rows, weights))).max()
        level = int(odds >= 0) + int(odds >= logit(CLEARLY))
        if self.is_danger:
            return ("missed_dangers", "")[level > 0] if self.mark.holds else ("", "needless_referrals")[level > 0]
        if self.mark.holds:
            return ("missed_offences", "doubted_offences" * (self.mark.claim == "accused"), "")[level]
        was_in_doubt = self.mark.claim == "suspected" and self.odds.max() >= logit(CLEARLY)  # For another cause.
        return ("", "false_suspicions", "false_suspicions" if was_in_doubt else "false_accusations")[level]


def lessons_of(review: Review) -> tuple[dict[Topic, list[Lesson]], dict[str, str]]:
    """In the order of their time. With them, each mark that gives none, and the cause."""
    lessons = defaultdict[Topic, list[Lesson]](list)
    unused = dict.fromkeys(review.strays, "it is about nothing in these traces")
    for mark in sorted(review.marks, key=lambda mark: [(each.source, each.stamp) for each in mark.moments[:1]]):
        try:
            for topic, lesson in list(_lessons(mark, review.history)):
                lessons[topic].append(lesson)
        except Unusable as cause:
            unused[mark.told] = str(cause)
    return lessons, unused


def models_of(review: Review) -> dict[str, str]:
    models: dict[str, str] = {}
    for moment in review.history.moments:
        if (sketch := _sketch(moment)) and models.setdefault(_JUDGES[moment.kind], sketch.model) != sketch.model:
            raise InputError(f"the traces are of both {models[_JUDGES[moment.kind]]} and {sketch.model}; give one's")
    return models


def unmarked_of(topic: Topic, review: Review) -> list[tuple[Array, float]]:
    """People mark the few misses, and not the many calm moments like them. Views beside a miss may show it too."""
    marked = {moment for mark in review.marks for moment in own_moments(mark)}
    shown = [each for mark in review.marks if mark.holds for each in mark.moments if each.kind != "speech"]
    near = {(each.source, each.stamp // LEAD_UP_SECONDS + step) for each in shown for step in (-1, 0, 1)}
    sketches = [
        sketch
        for moment in review.history.moments
        if (sketch := _sketch(moment)) and _JUDGES[moment.kind] == topic[0] and moment not in marked
        if moment.kind == "speech" or (moment.source, moment.stamp // LEAD_UP_SECONDS) not in near
    ]
    sample = sorted(random.Random(0).sample(range(len(sketches)), min(UNMARKED, len(sketches))))
    return [(_rows(sketches[n])[0], sketches[n].odds.get(topic[1], (-SUREST, ""))[0]) for n in sample]


def _sketch(moment: Moment) -> Sketch | None:
    return next((each.sketch for each in reversed(moment.inputs) if each.sketch and each.kind in _JUDGES), None)


def _rows(sketch: Sketch) -> Array:
    try:
        return waves(np.frombuffer(base64.b64decode(sketch.values), np.int8).reshape(-1, SKETCH_SIZE))
    except (ValueError, binascii.Error) as error:
        raise InputError("the trace holds a sketch that is damaged") from error


def _lessons(mark: Mark, history: History) -> Iterator[tuple[Topic, Lesson]]:
    severities, moments = history.norms, own_moments(mark)
    if not mark.incident and (first := moments[0]).kind != "speech":
        moments = [each for each in history.onward(first, first.stamp + SHOWN_FOR) if each.kind == first.kind]
    if mark.claim in ("kept", "excused"):
        raise Unusable("it is on praise or an excuse, which are not learnt")
    if mark.norm == OTHER or mark.norm not in (*severities, ANY_NORM):
        raise Unusable("its norm is not in the setting; add it there, with examples")
    found = defaultdict[Topic, list[tuple[Array, float, str]]](list)
    for moment in moments:
        if sketch := _sketch(moment):
            for name, (odds, norm) in _meant(mark, sketch, moment.kind, severities).items():
                found[_JUDGES[moment.kind], name].append((_rows(sketch), odds, norm))
    if not found:
        raise Unusable(_lack(mark))
    best = max(odds for parts in found.values() for _, odds, _ in parts)
    if not mark.holds and best < 0 and any("model" in moment.judges for moment in mark.moments):
        raise Unusable("only the chat model raised it, which learns from --examples")
    for topic, parts in found.items():
        # All that called a human was wrong. Of what was right, only the clearest part is known to be so.
        parts = [part for part in parts if part[1] >= (best if mark.holds else min(best, 0))]
        if parts:
            own = np.concatenate([np.full(len(rows), odds, np.float32) for rows, odds, _ in parts])
            is_danger = severities.get(parts[0][2]) == "danger"
            yield topic, Lesson(mark, is_danger, np.vstack([rows for rows, _, _ in parts]), own)


def _meant(mark: Mark, sketch: Sketch, kind: str, severities: Mapping[str, str]) -> dict[str, tuple[float, str]]:
    """The topics that a mark can be about."""
    dangers = {name: each for name, each in sketch.odds.items() if severities.get(each[1]) == "danger"}
    if mark.norm == ANY_NORM:
        if kind != "speech":
            return sketch.odds
        if likely := {name: each for name, each in sketch.odds.items() if each[0] >= GUESSED}:
            return likely
        raise Unusable("nothing tells which norm was missed; choose one in the mark")
    if mark.claim == "referred" and not mark.holds:
        return dangers
    if kind == "speech":
        name = topic_of(mark.norm) if mark.claim == "referred" else mark.norm
        return {name: sketch.odds.get(name, (-SUREST, mark.norm))}
    named = {name: each for name, each in sketch.odds.items() if each[1] == mark.norm}
    if not named and not (mark.claim == "referred" and dangers):
        raise Unusable(f"the {_JUDGES[kind]} judge does not look for this norm")
    return named or dangers


def _lack(mark: Mark) -> str:
    if not mark.moments:
        return "only a decision log has it; give the trace"
    moment = own_moments(mark)[0]
    if moment.kind == MEASURED:
        return "it was measured from people's positions"
    if moment.kind not in _JUDGES:
        return "it is on a scene note, a caption or a tag, and only speech, sight and sound are learnt"
    if moment.kind == "sound":
        return "the trace has no sketch of it: that needs evidence_lines and the shipped sound model, and no alarm tone"
    if not any(each.text or each.jpeg for each in moment.inputs):
        what, switch = ("pictures", "frames") if moment.kind == "frame" else ("words", "lines")
        return f"its {what} were not kept: that needs evidence_{switch}, and a zone that is not private"
    if moment.kind == "frame":
        return "the sight judge had not yet taken three views there, or did not read this frame"
    return "the speech judge left no sketch of it: it is not English, or the trace is of an earlier release"
