"""What goes from a log, a trace, a people log and marks when a stretch of time or a person is erased.

Rows are edited as plain JSON, so that the keys of other releases stay.
"""

import codecs
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from ..core.observations import same_name
from ..errors import InputError
from ..inputs.english import could_be_name
from ..rules.zones import is_dated
from .history import LEAD_UP_SECONDS
from .marks import StoredMark
from .reading import incidents_of, stamp_of

Json = dict[str, Any]
Key = tuple[str, str]
"""An incident's source and id."""

BLANK = "…"
_QUOTED = re.compile(r'(?=("(?:[^"\\]|\\.)*"))')
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_REACH_SECONDS = 3600.0
"""A row holds no input that is further than this from its own stamp. So most rows need not be parsed."""


class Erasure:
    """Of all from `since` to before `until`, or of the `people` in that time. Show it every row before it edits any.

    An incident goes whole if it began in the stretch, or if it is the person's own. Others' incidents lose only
    the erased lines, and others' words only the name.
    """

    def __init__(self, since: float = -math.inf, until: float = math.inf, people: Sequence[str] = ()) -> None:
        if not all(any(map(str.isalnum, name)) for name in people):
            raise InputError("a person's name needs a letter or a digit")
        self.since, self.until, self.people = since, until, people
        self.incidents: set[Key] = set()
        self.has_undated = False
        """Whether rows were passed over since they have no date."""
        self._sources: set[str] = set()
        self._names: dict[str, bool] = {}
        """Whether each name that the rows hold is one of the people's."""
        self._mention = _mentions(people)
        self._earlier: dict[Key, set[str]] = defaultdict(set)
        self._quotes: dict[Key, set[str]] = defaultdict(set)
        """The lines that an incident had before the stretch, and those that go from it."""
        self._cited: set[str] = set()
        """The erased lines, as a later question about their incident quotes them."""
        self._stamps: set[tuple[str, float]] = set()
        self._seconds: set[tuple[str, int]] = set()
        """When the erased inputs came, and when the people were about."""
        self._frames: dict[tuple[str, float], set[Key]] = defaultdict(set)
        """The incidents for which a frame is evidence."""

    def covers(self, stamp: float, written: float) -> bool:
        """Of a stamp that is no date, all that is known is that it lies before the last writing to its file."""
        return self.since <= stamp < self.until if is_dated(stamp) else self.since == -math.inf and written < self.until

    def is_person(self, name: str | None) -> bool:
        if name and name not in self._names:
            self._names[name] = any(same_name(name, each) for each in self.people)
            if self._names[name]:
                self._mention = _mentions([*self.people, *filter(self._names.get, self._names)])
        return self._names.get(name or "", False)

    def check_names(self) -> None:
        """`Ann` must not erase both Ann Berg and Ann Smith, unless both are named."""
        found = sorted(filter(self._names.get, self._names))
        for given in self.people:
            longer = [name for name in found if same_name(name, given) and len(name) > len(given)]
            unnamed = {name.casefold() for name in longer} - {name.casefold() for name in self.people}
            if unnamed and not all(same_name(one, other) for one in longer for other in longer):
                raise InputError(f"{given} could be {' or '.join(longer)}; give the whole name. Nothing was erased")

    def survey(self, line: bytes, written: float) -> None:
        if self._may_touch(line, written):
            with suppress(*_DAMAGE):
                self._note(_parsed(line), written)

    def edit(self, line: bytes, written: float) -> bytes:
        if not self._may_touch(line, written):
            return line
        try:
            self._note(row := _parsed(line), written)  # The node may have added it since the survey.
            kind = self._step if "step" in row else self._crowd if "people" in row else self._decision
            edited = kind(row, written)
        except _DAMAGE:
            return b"" if self._takes_torn(line, written) else line
        return line if edited == row else f"{json.dumps(edited)}\n".encode() if edited else b""

    def marks(self, marks: Iterable[StoredMark], written: float) -> Iterator[StoredMark]:
        for mark in marks:
            if (mark.source, mark.incident) in self.incidents:
                continue
            if mark.stamp is None or not self.covers(mark.stamp, written):
                yield mark
            elif self.people and not self._is_theirs(mark.kind, _speaker(mark.words or ""), mark.words):
                yield mark.model_copy(update={"words": self._masked_quote(mark.words)}) if mark.words else mark

    def _may_touch(self, line: bytes, written: float) -> bool:
        if (stamp := stamp_of(line)) is None:
            return False
        if not is_dated(stamp):
            self.has_undated |= self.since > -math.inf
            return self.covers(stamp, written)
        if self.since - _REACH_SECONDS <= stamp < self.until + _REACH_SECONDS:
            return True
        named = incidents_of(line) if stamp >= self.until and (self.incidents or self._quotes) else ()
        return any(key in self.incidents or key in self._quotes for key in product(self._sources, named))

    def _takes_torn(self, line: bytes, written: float) -> bool:
        """A row that is damaged, as by a power cut, is of no use to anybody, but may hold words."""
        text = line.decode(errors="replace")
        text = re.sub(r"\\u([0-9a-f]{4})", lambda match: chr(int(match[1], 16)), text)
        return self.covers(stamp_of(line) or 0.0, written) and (not self.people or self._masked(text) != text)

    def _note(self, row: Json, written: float) -> None:
        source, acts = row.get("source", ""), row.get("acts", ())
        self._sources.add(source)
        for act in acts:
            if act["incident"]:
                self._frames[source, act["stamp"]].add((source, act["incident"]))
        for each in row.get("input", ()):
            if self._takes_input(each, acts, written):
                self._stamps.add((source, each["stamp"]))
                self._note_presence(source, each["stamp"])
                quote = ": ".join(filter(None, (each.get("speaker"), each.get("text"))))
                own = [act["incident"] for act in acts if act["stamp"] == each["stamp"] and act["incident"]]
                self._cited.add(json.dumps(quote, ensure_ascii=False))
                for name in (*own, *row["responses"]):
                    if self._is_theirs(each["kind"], each.get("speaker"), each.get("text")) or not self.people:
                        self._quotes[source, name].add(quote)
                    if name in own and not self.people and (source, name) not in self._earlier:
                        self.incidents.add((source, name))
        for decision in [row] if "incident" in row else [each["decision"] for each in row.get("rulings", ())]:
            self._note_decision(decision, written)

    def _note_decision(self, decision: Json, written: float) -> None:
        source, evidence = decision.get("source", ""), decision.get("evidence", {})
        key, lines = (source, decision["incident"]), evidence.get("lines", [])
        for stamp in evidence.get("frames", ()):
            self._frames[source, stamp].add(key)
        if not self.covers(decision["stamp"], written):
            if decision["stamp"] < self.since:
                self._earlier[key].update(lines)
        elif self.people:
            if self.is_person(decision.get("subject") or decision.get("speaker") or _speaker("".join(lines[:1]))):
                self.incidents.add(key)
                self._note_presence(source, decision["stamp"])
        elif key in self._earlier:
            self._quotes[key].update(set(lines) - self._earlier[key])
        else:
            self.incidents.add(key)

    def _note_presence(self, source: str, stamp: float) -> None:
        if self.people:
            reach = round(LEAD_UP_SECONDS)
            self._seconds.update((source, int(stamp) + offset) for offset in range(-reach, reach + 1))

    def _takes_input(self, each: Json, acts: Iterable[Json], written: float) -> bool:
        if not self.covers(each["stamp"], written):
            return False
        if not self.people or self._is_theirs(each["kind"], each.get("speaker"), each.get("text")):
            return True
        is_nameless = each["kind"] != "speech" or not each.get("text")
        return is_nameless and any(act["stamp"] == each["stamp"] and self.is_person(act["subject"]) for act in acts)

    def _is_theirs(self, kind: str, speaker: str | None, text: str | None) -> bool:
        """What they said, and what another node saw them do."""
        return self.is_person(speaker) or (kind != "speech" and bool(text) and self._masked(text or "") != text)

    def _step(self, row: Json, written: float) -> Json | None:
        source, is_covered = row["source"], self.covers(row["stamp"], written)
        hide = self._masked if is_covered else str
        is_open = is_covered and not self.people

        def stays(act: Json) -> bool:
            if self.covers(act["stamp"], written) and (not self.people or self.is_person(act["subject"])):
                return False
            if act["incident"]:
                return (source, act["incident"]) not in self.incidents
            return (source, act["stamp"]) not in self._stamps

        acts = [act | {"statement": hide(act["statement"])} for act in row["acts"] if stays(act)]
        responses = {} if is_open else {k: v for k, v in row["responses"].items() if (source, k) not in self.incidents}
        decisions = [self._decision(ruling["decision"], written) for ruling in row["rulings"]]
        rulings = [each | {"decision": made} for each, made in zip(row["rulings"], decisions, strict=True) if made]
        inputs = []
        for each in row["input"]:
            if not self._takes_input(each, row["acts"], written):
                inputs.append(self._input(source, each) if self.covers(each["stamp"], written) else each)
            elif responses or any(act["stamp"] == each["stamp"] for act in acts):
                inputs.append(each | {key: None for key in ("speaker", "text", "jpeg", "sketch") if key in each})
        questions = [
            question | {"text": hide(self._uncited(question["text"]))}
            for question in row["questions"]
            if not any((source, stamp) in self._stamps for stamp in question["about"])
        ]
        if not (inputs or acts or responses or rulings) and (is_open or row["input"] or row["acts"] or row["rulings"]):
            return None
        return row | {"input": inputs, "questions": questions, "acts": acts, "responses": responses, "rulings": rulings}

    def _input(self, source: str, each: Json) -> Json:
        """No face is recognised, so a picture goes if it is from about their time and shows nobody else's incident."""
        bare = {key: value for key, value in each.items() if key != "sketch"}
        if not each.get("text") and (source, int(each["stamp"])) in self._seconds:
            if not each.get("jpeg"):
                return bare
            return each if self._frames.get((source, each["stamp"]), set()) - self.incidents else bare | {"jpeg": None}
        text = each.get("text") and self._masked(each["text"])
        return each if text == each.get("text") else bare | {"text": text}

    def _decision(self, decision: Json, written: float) -> Json | None:
        key, is_covered = (decision.get("source", ""), decision["incident"]), self.covers(decision["stamp"], written)
        if key in self.incidents or (is_covered and not self.people):
            return None
        edited, evidence = dict(decision), decision.get("evidence", {})
        lines = [line for line in evidence.get("lines", ()) if line not in self._quotes.get(key, ())]
        if is_covered:
            lines = [self._masked_quote(line) for line in lines if not self.is_person(_speaker(line))]
            edited |= {"speaker": None} if self.is_person(decision.get("speaker")) else {}
            edited |= {"explanation": self._masked(decision["explanation"])} if "explanation" in decision else {}
        return edited | {"evidence": evidence | {"lines": lines}} if "lines" in evidence else edited

    def _crowd(self, row: Json, written: float) -> Json | None:
        if not self.covers(row["stamp"], written):
            return row
        if not self.people:
            return None
        named = {name.casefold().removeprefix("person ") for name in self.people}

        def others(ids: list[str]) -> list[str]:
            return [each for each in ids if each.casefold() not in named]

        return row | {
            "people": [person for person in row["people"] if others([person["id"]])],
            "groups": [others(group) for group in row["groups"] if others(group)[1:] or others(group) == group],
            "queues": {name: others(queue) for name, queue in row["queues"].items()},
        }

    def _uncited(self, question: str) -> str:
        for quote in self._cited.intersection(_QUOTED.findall(question)):
            question = question.replace(quote, BLANK)
        return question

    def _masked(self, text: str) -> str:
        return self._mention.sub(BLANK, text) if self.people else text

    def _masked_quote(self, quote: str) -> str:
        speaker = _speaker(quote) or ""
        return speaker + self._masked(quote[len(speaker) :])


def _mentions(names: Sequence[str]) -> re.Pattern[str]:
    """A whole name in any case, and a part of one where it has its capital. `person 5` has no such parts."""
    whole = [r"\s+".join(map(re.escape, name.split())) for name in sorted(names, key=len, reverse=True)]
    parts = [re.escape(part) for name in names if name.istitle() for part in name.split() if part[1:].isalpha()]
    spaced = "0-9_A-Za-zÀ-ÖØ-öø-ԯ"  # In other scripts, no space need stand around a name.
    return re.compile(f"(?<![{spaced}])(?:{'|'.join([f'(?i:{name})' for name in whole] + parts)})(?![{spaced}])")


def _speaker(quote: str) -> str | None:
    """A decision and a mark quote a line as `Name: words`."""
    name, colon, _ = quote.partition(": ")
    return name if colon and could_be_name(name) else None


def _parsed(line: bytes) -> Json:
    return dict(json.loads(line.removeprefix(codecs.BOM_UTF8)))
