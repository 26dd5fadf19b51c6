"""Choosing among rival readings, as every judge must."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ..core.judge import Act
from ..core.policy import is_referred, is_reported
from ..rules.rules import Rules

T = TypeVar("T")

PERHAPS, HOLDS, CLEARLY, STRONGLY, SURELY = 0.35, 0.5, 0.8, 0.9, 0.95
"""The raw scores that a judge's own questions need. Only an act's score is calibrated, for its verdict."""

POSITIONS = ("left", "centre", "right")


def clear_winner(chances: Mapping[T, float]) -> T | None:
    """Naming the wrong person is worse than naming nobody."""
    best, second = (*sorted(chances.values(), reverse=True), 0.0, 0.0)[:2]
    return max(chances, key=chances.__getitem__) if best >= HOLDS and best - second >= 0.1 else None


def gravest(dangers: Iterable[Act], rules: Rules) -> Act | None:
    """A line or a frame calls a human once: for an offence before a mere call for help, and by the site's own norm."""

    def gravity(act: Act) -> tuple[bool, bool, bool, float]:
        return is_referred(act, rules), not act.is_blameless, act.norm_id in rules.catalogue.norms, act.score

    return max((act for act in dangers if is_reported(act, rules)), key=gravity, default=None)
