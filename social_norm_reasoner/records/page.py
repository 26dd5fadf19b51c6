"""The one way to build a page. It holds its style, its script and its data, and only the console's may fetch more."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..core.decisions import Decision
from ..errors import InputError
from . import wording
from .files import write_private
from .history import Moment
from .reading import Input

MAX_PICTURE_BYTES = 30_000_000
"""A page takes pictures in the order in which they are told, up to this much."""

_WEB = Path(__file__).parent / "web"
_SCRIPTS = {
    "review": ("marks", "overview", "review", "report"),
    "console": ("marks", "overview", "review", "calls", "console"),
    "run": ("stories",),
    "comparison": ("stories",),
}
"""For each template, the scripts that follow `parts.js`."""
_TEMPLATES = Environment(loader=FileSystemLoader(_WEB), autoescape=True, undefined=StrictUndefined)
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
_OPENING = b"<!doctype html"

Json = dict[str, Any]


class Page:
    """Turns moments and decisions into the data from which the page's script tells their stories.

    A day repeats a few hundred sentences, so the data holds each once, and refers to it by its number.
    """

    def __init__(self) -> None:
        self.pictures_left_out = 0
        self._sentences: dict[str, int] = {}
        self._pictures: dict[str, int] = {}
        self._picture_bytes = 0
        self._selections: list[Json] = []

    def write(self, out: Path, template: str, data: Json, **values: Any) -> None:
        text = self.render(template, data, **values)
        out.parent.mkdir(parents=True, exist_ok=True)
        write_private(out, text)

    def render(self, template: str, data: Json, **values: Any) -> str:
        """The template gets `values`, and the script `data`. That stands last, so the template may still select."""
        script = "\n".join((_WEB / f"{name}.js").read_text("utf-8") for name in ("parts", *_SCRIPTS.get(template, ())))
        shared = {"sentences": self.sentences, "pictures": list(self._pictures), "selections": self._selections}
        return _TEMPLATES.get_template(f"{template}.jinja").render(
            values,
            data=data | shared | {"verdicts": wording.VERDICTS},
            counted=wording.counted,
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            style=(_WEB / "page.css").read_text("utf-8"),
        )

    @property
    def sentences(self) -> list[str]:
        return list(self._sentences)

    def select(self, title: str, places: Iterable[int]) -> int:
        """The number by which a link leads to the stories at these places."""
        self._selections.append({"title": title, "stories": sorted(places)})
        return len(self._selections) - 1

    def story(self, moments: Sequence[Moment], decisions: Sequence[Decision]) -> list[Json]:
        """What was judged and what was decided, in order. Without a trace, the decisions' evidence stands in."""
        if moments:
            events = [*map(self.moment, moments), *map(_change, _without_repeated_referrals(decisions))]
            return sorted(events, key=lambda event: event["stamp"])
        events = []
        quoted: set[str] = set()
        for decision in decisions:
            events += [self.quote(line) for line in decision.evidence.lines if line not in quoted]
            quoted.update(decision.evidence.lines)
            events.append(_change(decision))
        return events

    def moment(self, moment: Moment) -> Json:
        frames = [each for each in moment.inputs if each.jpeg]
        return {
            "kind": moment.kind,
            "stamp": moment.stamp,
            "words": moment.quote,
            "reasons": [self.sentence(reason) for reason in moment.reasons],
            "asked": [(self.sentence(text), wording.percent(chance)) for text, chance in moment.asked],
            "statements": moment.statements,
        } | ({"pictures": self.frames(frames)} if frames else {})

    def frames(self, frames: Sequence[Input]) -> Sequence[int | str]:
        """The numbers of their pictures, or else their addresses."""
        return self.pictures(each.jpeg or "" for each in frames)

    def quote(self, words: str) -> Json:
        return {"kind": "speech", "words": words}

    def aside(self, moment: Moment) -> Json:
        """A line that is only there for the reader to follow."""
        return {"kind": moment.kind, "stamp": moment.stamp, "words": moment.quote, "isAside": True}

    def sentence(self, text: str) -> int:
        return self._sentences.setdefault(text, len(self._sentences))

    def pictures(self, jpegs: Iterable[str]) -> list[int]:
        numbers = []
        for jpeg in jpegs:
            if jpeg not in self._pictures and self._picture_bytes + len(jpeg) <= MAX_PICTURE_BYTES:
                self._pictures[jpeg] = len(self._pictures)
                self._picture_bytes += len(jpeg)
            if jpeg in self._pictures:
                numbers.append(self._pictures[jpeg])
            else:
                self.pictures_left_out += 1
        return numbers


def _without_repeated_referrals(decisions: Sequence[Decision]) -> Iterator[Decision]:
    """A danger that stays in view is referred again every few seconds."""
    latest: dict[str, object] = {}
    for decision in decisions:
        gist = decision.norm, decision.verdict, decision.subject, decision.explanation, decision.sanction.kind
        if decision.sanction.kind != "refer" or latest.get(decision.incident) != gist:
            yield decision
        latest[decision.incident] = gist


def _change(decision: Decision) -> Json:
    why = (
        decision.explanation or decision.danger,
        wording.where(decision),
        wording.who(decision),
        wording.reacted(decision),
        f"The confidence is {wording.percent(decision.confidence)}.",
    )
    return {
        "kind": "decision",
        "stamp": decision.stamp,
        "incident": decision.incident,
        "norm": wording.norm_name(decision.norm),
        "verdict": "referred" if wording.is_alarm(decision) else decision.verdict,
        "proposal": wording.proposal(decision),
        "reason": decision.sanction.reason,
        "why": " ".join(filter(None, why)),
    }


def check_place(out: Path, inputs: Sequence[Path] = ()) -> None:
    """A page replaces an earlier page, but never a log or another kind of file."""
    if out.is_file() and ((out.stat().st_size and not is_page(out)) or any(map(out.samefile, inputs))):
        raise InputError(f"{out} exists and is no page; choose another --out")


def is_page(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(_OPENING)).lower() == _OPENING
