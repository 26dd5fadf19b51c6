"""Referrals on disk, in SQLite. Nothing that names or quotes a person in a referral is ever written."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import apsw
from pydantic import BaseModel

from ..core.decisions import Decision
from ..records.keeping import STORE, state_root
from .referrals import Referral, Referrals, people_in

FORMAT = 1

_SETUP = "PRAGMA busy_timeout = 2000; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON"
_SCHEMA = f"""
    CREATE TABLE IF NOT EXISTS referrals (
        incident TEXT PRIMARY KEY, first_time REAL NOT NULL, last_time REAL NOT NULL,
        acknowledged_time REAL, acknowledged_by TEXT, facts TEXT NOT NULL
    );
    PRAGMA user_version = {FORMAT}
"""
_COLUMNS = "incident, first_time, last_time, acknowledged_time, acknowledged_by, facts"
_IMPERSONAL: dict[str, Any] = {
    **dict.fromkeys(("incident", "stamp", "norm", "verdict", "confidence", "calibrated", "severity", "danger"), True),
    "zone": True,
    "sanction": {"kind", "not_before", "reason"},
}
"""A field that is added to decisions stays off the disk until it is listed here."""
_DAMAGE = (apsw.CorruptError, apsw.NotADBError, apsw.SQLError, UnicodeDecodeError)


class _Facts(BaseModel):
    decision: Decision
    incidents: dict[str, float]
    place: str
    count: int
    news: int
    told: dict[str, int]
    lost_name: bool


def default_state_dir(node: str) -> Path:
    """`node` is a full name."""
    return state_root() / node.strip("/")


class Store:
    """Keeps a file equal to the referrals in memory. Only one thread at a time may call it."""

    def __init__(self, folder: Path, referrals: Referrals) -> None:
        self.path = folder / STORE
        self.damaged: list[Path] = []
        """Earlier files that could not be read whole, until somebody removes them."""
        self._referrals = referrals
        self._is_loaded = False
        self._saved: dict[str, Referral] | None = None
        """What the file holds. None until it has been written once."""
        self._loaded: dict[str, Referral] = {}

    def load(self) -> None:
        """Add the file's referrals to those in memory. It raises OSError, and can then be tried again."""
        if not self._is_loaded and self.path.exists():
            rows: list[Any] = []
            try:
                with self._open() as database:
                    if database.execute("SELECT 1 FROM sqlite_master").fetchall():
                        rows.extend(database.execute(f"SELECT {_COLUMNS} FROM referrals ORDER BY rowid"))
            except _DAMAGE:
                is_whole = False
            else:
                is_whole = True
            whole = list(filter(None, map(_read, rows)))
            whole.sort(key=lambda each: each.acknowledged_time or each.first_time)
            self._referrals.restore(whole)
            self._loaded = {each.id: each for each in whole}
            if not is_whole or len(whole) < len(rows):
                self._set_aside()
        self._is_loaded = True

    def save(self, names: bool = False) -> None:
        """Write what has changed, and with `names` who acknowledged. It raises OSError, and can be tried again."""
        self.load()
        try:
            self._write(names)
        except _DAMAGE:
            self._set_aside()
            self._write(names)
        self.damaged = sorted(self.path.parent.glob(f"{STORE}.damaged-*"))

    def _write(self, names: bool) -> None:
        present = {each.id: each for each in self._referrals.all}
        saved = self._loaded if self._saved is None else self._saved
        if not self.path.exists():
            self._saved = None
            self._loaded = saved = {name: each for name, each in saved.items() if each.acknowledged_time is not None}
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
        if present == self._saved:
            return
        changed = [_row(each, names) for name, each in present.items() if saved.get(name) is not each]
        with self._open() as database, database:
            database.execute(_SCHEMA)
            database.executemany("DELETE FROM referrals WHERE incident = ?", [(x,) for x in saved.keys() - present])
            database.executemany(f"REPLACE INTO referrals ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", changed)
        self._saved, self._loaded = present, {}

    @contextmanager
    def _open(self) -> Iterator[apsw.Connection]:
        """For each use, so that nothing is written to a file that was deleted."""
        try:
            with closing(apsw.Connection(str(self.path), apsw.SQLITE_OPEN_READWRITE)) as database:
                database.execute(_SETUP).fetchall()
                if database.pragma("user_version") > FORMAT:
                    raise OSError("it was written by a later release")
                yield database
        except _DAMAGE:
            raise
        except apsw.Error as error:
            raise OSError(str(error)) from error

    def _set_aside(self) -> None:
        self.path.rename(self.path.with_name(f"{STORE}.damaged-{time.time_ns()}"))


def _row(referral: Referral, names: bool) -> tuple[Any, ...]:
    facts = _Facts.model_validate(
        vars(referral) | {"lost_name": referral.lost_name or any(people_in(referral.decision))}
    )
    kept = facts.model_dump_json(include=dict.fromkeys(_Facts.model_fields, True) | {"decision": _IMPERSONAL})
    by = referral.acknowledged_by if names else None
    return referral.id, referral.first_time, referral.last_time, referral.acknowledged_time, by, kept


def _read(row: tuple[Any, ...]) -> Referral | None:
    name, first, last, acknowledged, by, facts = row
    try:
        return Referral(
            id=str(name),
            first_time=float(first),
            last_time=float(last),
            acknowledged_time=None if acknowledged is None else float(acknowledged),
            acknowledged_by=None if by is None else str(by),
            since=time.monotonic() - max(0.0, time.time() - first),
            **vars(_Facts.model_validate_json(facts)),
        )
    except (ValueError, TypeError):
        return None
