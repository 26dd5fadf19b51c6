"""The account that `replay --explain` prints: each step, with what was asked, found and decided."""

import textwrap
from collections.abc import Callable, Iterator
from itertools import chain

from ..core.episode import Step
from . import wording
from .history import MEASURED, Moment, Repeats, moments_of
from .reading import Row, Ruling
from .trace import row_of
from .wording import clock

_WIDTH = 100
_UNSPOKEN = {"frame": "(camera)", MEASURED: "(people's positions)"}


class Account:
    """Stands in the place of a trace, and passes each step on to one."""

    def __init__(self, say: Callable[[str], None], trace: Callable[[Step], None] | None) -> None:
        self._say = say
        self._trace = trace
        self._source: str | None = None
        self._repeats = Repeats()
        self._decided: dict[tuple[str, str], str] = {}
        """What was last said of each incident."""
        self._heading: object = None
        self._readers: set[tuple[str, str]] = set()
        self._said: set[tuple[str, ...]] = set()
        """The line or frame that was last named, with the judges and the entries that stand under it."""

    def __call__(self, step: Step) -> None:
        if self._trace:
            self._trace(step)
        lines = list(self._told(Row.model_validate(row_of(step, "", words=True, pictures=False))))
        if not lines:
            return
        if step.source != self._source:
            self._source = step.source
            lines = [f"== {step.source} ==", "", *lines]
        self._say("".join(f"{printable(line)}\n" for line in lines))

    def _told(self, row: Row) -> Iterator[str]:
        moments = list(moments_of(row))
        rulings = {(row.source, ruling.decision.incident): _decided(ruling) for ruling in row.rulings}
        news = [text for incident, text in rulings.items() if self._decided.get(incident) != text]
        if moments and not any(map(self._repeats.is_new, moments)) and not news:
            return
        self._decided |= rulings
        if rulings and not moments:
            self._heading = None
            yield f"{clock(row.stamp)}  (time passes)"
        for moment in moments:
            yield from self._moment(moment, row)
        for text in news if moments and len(self._readers) > 1 else rulings.values():
            yield from _entry("Decided", text)

    def _moment(self, moment: Moment, row: Row) -> Iterator[str]:
        """A further judge of the same line goes on under its heading, with whatever has not been said there."""
        if moment.identity != self._heading or (row.judge, row.step) in self._readers:
            self._heading, self._readers, self._said = moment.identity, set(), set()
            yield f"{clock(moment.stamp)}  {_heading(moment)}"
        is_found = moment.incidents or any(act.confidence >= act.reported_from for act in moment.acts)
        reasons = (tuple(_entry("Found" if is_found else "Nothing", reason)) for reason in moment.reasons)
        entries = [entry for entry in (tuple(_asked(moment)), *reasons) if entry and entry not in self._said]
        if entries and self._readers:
            how = "checked it for danger" if row.step == "triage" else "read it in full"
            yield from _entry("Then", f"{wording.judge_name(row.judge)} {how}.")
        yield from chain.from_iterable(entries)
        self._readers.add((row.judge, row.step))
        self._said.update(entries)


def printable(text: str) -> str:
    """People's words must not steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _asked(moment: Moment) -> Iterator[str]:
    for number, (statement, chance) in enumerate(moment.asked):
        yield from _entry("" if number else "Asked", statement, f"{wording.percent(chance):>4}  ")
    if more := moment.statements - len(moment.asked):
        yield from _entry("", f"and {more} more, none of them likelier", " " * 6)


def _heading(moment: Moment) -> str:
    if moment.quote is None:
        return _UNSPOKEN.get(moment.kind, f"({moment.kind})")
    return moment.quote if moment.kind in ("speech", "tag") else f"[{moment.quote}]"


def _decided(ruling: Ruling) -> str:
    made = ruling.decision
    outcome = "referred" if wording.is_alarm(made) else wording.VERDICTS[made.verdict].lower()
    verdict = f"{wording.norm_name(made.norm)}, incident {made.incident}: {outcome}."
    doubt = made.explanation if made.verdict in ("uncertain", "excused") else ""
    return (
        f"{verdict} {wording.where(made)} {doubt} {wording.proposal(made)} {made.sanction.reason} (rule: {ruling.rule})"
    )


def _entry(label: str, text: str, figure: str = "") -> list[str]:
    opening = f"    {label:9}{figure}"
    return textwrap.wrap(" ".join(text.split()), _WIDTH, initial_indent=opening, subsequent_indent=" " * len(opening))
