"""`learn`: from a site's marks to a correction for each topic of a quick judge, if it does no harm on marks left out.

It needs no model, since a trace holds each judge's own odds beside the sketch of what it read.
"""

import base64
import binascii
import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import ArrayLike

from ..errors import InputError
from ..judges import correction
from ..judges.correction import ANCHOR_WEIGHT, DEAD_ZONE, SUREST, Array, anchors_of, shifts, waves
from ..judges.scoring import CLEARLY
from ..judges.speech.taught import topic_of
from ..records.files import drafting
from ..records.history import LEAD_UP_SECONDS, MEASURED, History, Moment
from ..records.marks import ANY_NORM
from ..records.reading import Sketch
from ..rules.catalogue import OTHER, Catalogue
from ..rules.files import CONFIG
from ..rules.rules import SKETCH_SIZE, Fitted, Site, logit
from ..rules.settings import load_catalogue
from .measures import Figures
from .site import Mark, Review, own_moments, take_review

log = logging.getLogger(__name__)

FOLDS = 5
LOWERED, RAISED = 3.0, 1.5
"""How far on its right side a false alarm and a miss are to end, in log-odds."""
NARROWLY = 1.0
"""Every anchor is taken to be on its right side by no more than this, which few are."""
DANGERS_LOST, OTHERS_MOVED = 0.02, 0.05
"""The shares of anchors that a correction may carry to the wrong side. It is scaled down until it keeps to them."""
CALM_RAISED, UNMARKED_RAISED = 0.01, 0.003
UNMARKED = 1500
"""So many of the site's moments that nobody has marked serve as its own anchors."""
SHOWN_FOR = 2.5
"""A missed picture or sound stands for so many seconds from it on, since not each has a sketch."""
GUESSED = logit(0.02)
"""A missed line that names no norm is taken for the judge's nearest, from these odds on."""
EXAMPLES = 5
"""For each side of a norm. The chat model reads them all before every line."""

_JUDGES = {"speech": "speech", "frame": "sight", "sound": "sound"}
_COSTS = {
    "missed_dangers": 10,
    "false_accusations": 10,
    "needless_referrals": 1,
    "false_suspicions": 1,
    "missed_offences": 2,
    "doubted_offences": 1,
}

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


def learn(paths: Sequence[Path], out: Path, examples: Path | None, norms: str, setting: str) -> Figures:
    review, others = take_review(paths)
    if not review or others:
        raise InputError(f"{others[0]} is neither a file of marks nor a trace")
    _check_places(out, examples, setting)
    catalogue, lessons = load_catalogue(norms, setting), defaultdict[Topic, list[Lesson]](list)
    unused = dict.fromkeys(review.strays, "it is about nothing in these traces")
    for mark in sorted(review.marks, key=lambda mark: [(each.source, each.stamp) for each in mark.moments[:1]]):
        try:
            for topic, lesson in list(_lessons(mark, review.history)):
                lessons[topic].append(lesson)
        except Unusable as cause:
            unused[_told(mark)] = str(cause)
    models, fitted, topics = _models(review), defaultdict[str, dict[str, tuple[float, ...]]](dict), {}
    is_refused = False
    for (judge, name), own in sorted(lessons.items()):
        weights, topics[f"{judge}: {name}"], aside = _learn((judge, name), own, review)
        unused, is_refused = unused | aside, is_refused or bool(aside)
        if weights is not None:
            fitted[judge][name] = tuple(round(float(each), 3) for each in weights)
    for named in unused.items():
        log.warning("Not used: %s: %s.", *named)
    if examples:
        _write(examples, _examples(review, catalogue, setting))
    if not lessons or (not fitted and is_refused):
        raise InputError(f"nothing could be learnt from these marks, so {out} is not written")
    site = Site(format=1, judges={judge: Fitted(model=models[judge], corrections=own) for judge, own in fitted.items()})
    _write(out, site.model_dump_json())
    taken = topics.values()
    totals = {
        part: {when: {key: sum(each[part][when].get(key, 0) for each in taken) for key in _COSTS} for when in _WHEN}
        for part in ("held_out", "fitted")
    }
    count = len(review.marks) + len(review.strays)
    return {"marks": count, "used": count - len(unused), **totals, "topics": topics, "unused": unused}


_WHEN = "before", "after"
_SITE_OPENING, _EXAMPLES_OPENING = '{"format":1,"judges":', "# Examples from marks. They are people's words.\n"


def _check_places(out: Path, examples: Path | None, setting: str) -> None:
    for file, opening in ((out, _SITE_OPENING), (examples, _EXAMPLES_OPENING)):
        if file and file.exists():
            with file.open("rb") as stream:
                if stream.read(len(opening)) not in (b"", opening.encode()):
                    raise InputError(f"{file} exists, and is no such file of `learn`; choose another name")
    if examples and examples.resolve() in (out.resolve(), Path(setting).expanduser().resolve()):
        raise InputError(f"{examples} is also the --out or the --setting; choose another name")


def _write(file: Path, text: str) -> None:
    """A node that loads it meanwhile finds the old one or the new."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with drafting(file := file.resolve()) as draft:
        draft.stream.write(text.encode())
        draft.replace(file)


def _told(mark: Mark) -> str:
    at = f" at {mark.moments[0].stamp:.1f}" if mark.moments else ""
    return f"{mark.id}{at} ({mark.word}, {mark.norm})"


def _sketch(moment: Moment) -> Sketch | None:
    return next((each.sketch for each in reversed(moment.inputs) if each.sketch and each.kind in _JUDGES), None)


def _rows(sketch: Sketch) -> Array:
    try:
        return waves(np.frombuffer(base64.b64decode(sketch.values), np.int8).reshape(-1, SKETCH_SIZE))
    except (ValueError, binascii.Error) as error:
        raise InputError("the trace holds a sketch that is damaged") from error


def _models(review: Review) -> dict[str, str]:
    models: dict[str, str] = {}
    for moment in review.history.moments:
        if (sketch := _sketch(moment)) and models.setdefault(_JUDGES[moment.kind], sketch.model) != sketch.model:
            raise InputError(f"the traces are of both {models[_JUDGES[moment.kind]]} and {sketch.model}; give one's")
    return models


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


def _learn(topic: Topic, lessons: Sequence[Lesson], review: Review) -> tuple[Array | None, Figures, dict[str, str]]:
    """The weights, their effect, and the marks that were set aside. If all marks do harm, the safe ones may not."""
    fit, aside = _Fitting(topic, lessons[0].is_danger, _unmarked(topic, review)), dict[str, str]()
    before, folds = Counter(each.error(None) for each in lessons), dict(zip(lessons, _folds(lessons), strict=True))
    safe = [each for each in lessons if not each.error(None) or each.mark.holds == each.is_danger]
    for used in (lessons, safe):
        fits = {fold: fit([each for each in used if folds[each] != fold]) for fold in set(folds.values())}
        held_out = Counter(each.error(fits[folds[each]]) for each in lessons)
        if not (harm := _harm(before, held_out)):
            weights = fit(used)
            break
        aside |= {_told(each.mark): harm for each in used if used is safe or each not in safe}
    else:
        weights, held_out = None, before

    def effect(errors: Counter[str]) -> Figures:
        keys = [key for key in _COSTS if before[key] or errors[key]]
        return {when: {key: each[key] for key in keys} for when, each in zip(_WHEN, (before, errors), strict=True)}

    figures: Figures = {
        "marks": len(lessons),
        "held_out": effect(held_out),
        "fitted": effect(Counter(each.error(weights) for each in lessons)),
        "still_wrong": [_told(each.mark) for each in lessons if each.error(weights)],
    }
    return weights, figures | (fit.side_effects(weights) if weights is not None else {}), aside


def _harm(before: Counter[str], after: Counter[str]) -> str:
    is_graver = any(after[key] > before[key] for key in ("missed_dangers", "false_accusations"))
    if not is_graver and sum(cost * (after[key] - before[key]) for key, cost in _COSTS.items()) <= 0:
        return ""
    risen = [
        f"{key.replace('_', ' ')} go from {before[key]} to {after[key]}" for key in _COSTS if after[key] > before[key]
    ]
    return f"a correction with it was refused, since on marks that were left out, {' and '.join(risen)}"


def _folds(lessons: Sequence[Lesson]) -> list[int]:
    """An incident is one lesson. Views and sounds that follow each other closely may be of one event too."""
    events = [0]
    for last, lesson in zip(lessons, lessons[1:], strict=False):
        end, start = last.mark.moments[-1], lesson.mark.moments[0]
        is_same = start.kind != "speech" and start.source == end.source and start.stamp - end.stamp < LEAD_UP_SECONDS
        events.append(events[-1] + (not is_same))
    return [event % FOLDS for event in events]


def _unmarked(topic: Topic, review: Review) -> list[tuple[Array, float]]:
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


class _Fitting:
    """A third of the anchors, and the last third of the unmarked, are kept out: they tell how far a fit reaches."""

    def __init__(self, topic: Topic, is_danger: bool, unmarked: Sequence[tuple[Array, float]]) -> None:
        anchors = anchors_of(topic[0])
        self._anchors, self._own, self._calm = waves(anchors.sketches), anchors.topics == topic[1], anchors.topics == ""
        self._is_seen = np.arange(len(self._own)) % 3 > 0
        self._is_danger, self._is_speech = is_danger, topic[0] == "speech"
        self._unmarked = np.array([row for row, _ in unmarked], np.float32).reshape(-1, self._anchors.shape[1])
        self._odds = np.array([odds for _, odds in unmarked])

    def __call__(self, lessons: Sequence[Lesson]) -> Array | None:
        if not any(each.error(None) for each in lessons):
            return None
        # What was raised and left unmarked is as likely wrong as right.
        is_calm = (self._odds < 0) & (np.arange(len(self._odds)) < 2 * len(self._odds) / 3)
        seen = self._is_seen & (self._own | self._calm)
        parts: list[tuple[Array, ArrayLike, ArrayLike, ArrayLike]] = [
            (self._anchors[seen], np.where(self._own[seen], 1, -1), 0.0, ANCHOR_WEIGHT),
            (self._unmarked[is_calm], -1, np.minimum(0, self._odds[is_calm] + NARROWLY), ANCHOR_WEIGHT),
        ]
        for each in lessons:
            sign = 1 if each.mark.holds else -1
            margins = DEAD_ZONE + (RAISED if sign > 0 else LOWERED) - sign * each.odds if each.error(None) else 0.0
            parts.append((each.rows, sign, margins, 1 / len(each.rows)))
        columns = np.hstack([[np.broadcast_to(each, len(rows)) for each in rest] for rows, *rest in parts])
        weights = correction.fit(np.vstack([part[0] for part in parts]), *columns)
        most = DANGERS_LOST if self._is_danger else OTHERS_MOVED
        repeats = self._is_speech * sum(
            each.mark.holds and bool(each.error(None)) for each in lessons
        )  # A missed line may be said again.
        allowed = max(repeats, UNMARKED_RAISED * len(self._odds))
        while (
            (moved := self._anchors_moved(weights))[0] > most
            or moved[1] > CALM_RAISED
            or self._unmarked_moved(weights)["raised"] > allowed
        ):
            weights = weights * np.float32(0.95)
        return weights

    def _anchors_moved(self, weights: Array) -> tuple[float, float]:
        """The shares of the topic's own that are lost and of the calm that are raised: of all, or of those kept out."""
        moved = shifts(self._anchors, weights)

        def share(is_moved: np.ndarray, among: np.ndarray) -> float:
            return max(float(is_moved[each].sum() / max(1, each.sum())) for each in (among, among & ~self._is_seen))

        return share(moved < -NARROWLY, self._own), share(moved > 2 * NARROWLY, self._calm)

    def side_effects(self, weights: Array) -> Figures:
        return {"unmarked": self._unmarked_moved(weights), "anchors_lost": round(self._anchors_moved(weights)[0], 4)}

    def _unmarked_moved(self, weights: Array) -> dict[str, int]:
        before, after = self._odds >= 0, self._odds + shifts(self._unmarked, weights) >= 0
        return {"of": len(before), "raised": int((after & ~before).sum()), "dropped": int((before & ~after).sum())}


def _examples(review: Review, catalogue: Catalogue, setting: str) -> str:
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
    return _EXAMPLES_OPENING + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True)
