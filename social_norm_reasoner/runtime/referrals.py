"""The referrals that wait for a human, and the last ones that were taken."""

import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..core.decisions import Decision
from ..errors import InputError

MAX_OPEN = 200
"""From this many on, a new one joins the latest of its norm, whoever and wherever it is."""
MAX_ACKNOWLEDGED = 200
MAX_INCIDENTS = 100
TAKEN_SECONDS = 120.0
"""Whoever takes a referral needs time to get there, and a fallen person stays in view. So long, that is no news."""


@dataclass(frozen=True)
class Referral:
    id: str
    decision: Decision
    """The latest."""
    incidents: Mapping[str, float]
    """For each of the latest, the stamp of its last act."""
    place: str
    first_time: float
    last_time: float
    count: int = 1
    news: int = 1
    """How many of the reports were worth a notice of their own."""
    told: Mapping[str, int] = field(default_factory=dict)
    """For each receiver, the `news` that it has been given."""
    acknowledged_time: float | None = None
    acknowledged_by: str | None = None
    lost_name: bool = False
    """It named somebody before a restart, so nobody can be taken for that person."""
    picture: bytes = b""
    since: float = field(default_factory=time.monotonic)
    """`first_time` on a clock that cannot jump."""

    @property
    def waited(self) -> float:
        return time.monotonic() - self.since

    def entry(self, words: bool) -> dict[str, Any]:
        """As the topics list it."""
        decision = self.decision if words else without_words(self.decision)
        own = ("count", "place", "first_time", "last_time", "acknowledged_time", "acknowledged_by")
        ids = {"incident": self.id, "incidents": list(self.incidents)}
        return decision.model_dump(mode="json") | ids | {name: getattr(self, name) for name in own}


def without_words(decision: Decision) -> Decision:
    return decision.model_copy(update={"evidence": decision.evidence.model_copy(update={"lines": ()})})


def people_in(decision: Decision) -> tuple[str | None, ...]:
    return decision.subject, decision.speaker


def _danger(decision: Decision) -> tuple[object, ...]:
    return decision.norm, decision.danger, *people_in(decision)


class Referrals:
    """Any thread may call it. Nothing but an acknowledgement takes a referral off the open list."""

    def __init__(self) -> None:
        self._all: dict[str, Referral] = {}
        self._lock = threading.RLock()

    @property
    def all(self) -> list[Referral]:
        with self._lock:
            return list(self._all.values())

    @property
    def open(self) -> list[Referral]:
        """Oldest first."""
        return [each for each in self.all if each.acknowledged_time is None]

    @property
    def acknowledged(self) -> list[Referral]:
        """In the order in which they were."""
        return [each for each in self.all if each.acknowledged_time is not None]

    def restore(self, stored: Iterable[Referral]) -> None:
        with self._lock:
            self._all = {each.id: each for each in stored} | self._all

    def note(self, decision: Decision, place: str = "", picture: bytes = b"") -> None:
        """A decision that refers. It may tell of a new act, or only say more about one that is known."""
        name, act, now = decision.incident, decision.sanction.not_before, time.time()
        with self._lock:
            known = self._find(name)
            # On a clock that stands still, a new act shows only in that the same decision is given again.
            is_same = known is not None and without_words(known.decision) == without_words(decision)
            is_report = not known or known.incidents.get(name) != act or is_same
            is_other = not known or _danger(decision) != _danger(known.decision)
            if not known or known.acknowledged_time is not None:
                is_in_hand = bool(known and now - (known.acknowledged_time or 0) < TAKEN_SECONDS)
                evidence = decision.evidence
                is_still_seen = is_in_hand and bool(evidence.frames or evidence.sounds) and not evidence.lines
                if not is_other and (is_still_seen or not is_report):
                    return
                known, is_report = self._repeated_by(decision, place), True
            if not known:
                self._all.pop(name, None)
                self._all[name] = Referral(name, decision, {name: act}, place, now, now, picture=picture)
                return
            is_news = name not in known.incidents or is_other
            self._all[known.id] = replace(
                known,
                decision=decision,
                incidents=dict(list({**known.incidents, name: act}.items())[-MAX_INCIDENTS:]),
                place=place if is_report else known.place,
                last_time=now if is_report else known.last_time,
                count=known.count + is_report,
                news=known.news + is_news,
                picture=picture or known.picture,
            )

    def acknowledge(self, incident: str, by: str | None = None) -> None:
        """The first acknowledgement counts."""
        with self._lock:
            if not (known := self._find(incident)):
                raise InputError("no referral has that id")
            if known.acknowledged_time is None:
                del self._all[known.id]
                self._all[known.id] = replace(known, acknowledged_time=time.time(), acknowledged_by=by, picture=b"")
            for old in self.acknowledged[:-MAX_ACKNOWLEDGED]:
                del self._all[old.id]

    def mark_told(self, sent: Referral, receiver: str) -> None:
        with self._lock:
            known = self._all.get(sent.id)
            if known and known.acknowledged_time is None and known.first_time == sent.first_time:
                self._all[known.id] = replace(known, told={**known.told, receiver: sent.news})

    def _find(self, incident: str) -> Referral | None:
        candidates = *self.open, *reversed(self.acknowledged)
        return next((each for each in candidates if incident == each.id or incident in each.incidents), None)

    def _repeated_by(self, decision: Decision, place: str) -> Referral | None:
        open = self.open
        alike = [each for each in reversed(open) if each.decision.norm == decision.norm]
        for each in alike:
            is_there = (each.place, each.decision.zone) == (place, decision.zone)
            if is_there and _danger(each.decision) == _danger(decision) and not each.lost_name:
                return each
        return alike[0] if alike and len(open) >= MAX_OPEN else None
