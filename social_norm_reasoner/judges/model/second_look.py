"""An act unfolds over several frames, so its first sighting is often doubtful. The next frames may settle it."""

from collections.abc import Mapping
from dataclasses import replace

from ...core.judge import Act, IncidentId
from ...core.policy import confidence, needed
from ...rules.rules import Rules
from ..choosing import STRONGLY
from . import questions
from .responses import further_sighting
from .sheet import Sheet


class SecondLook:
    """At the doubtful acts that are still in the window. Dangers need none: each step looks into them afresh."""

    def __init__(self, sheet: Sheet, open: Mapping[IncidentId, Act], rules: Rules) -> None:
        self._sheet = sheet
        in_view = set() if sheet.line else set(sheet.scene.frames)
        self._doubtful = {
            name: act
            for name, act in open.items()
            if not (act.kept or act.is_danger or in_view.isdisjoint(act.frames))
            and confidence(act, rules) < needed(act, rules)
        }
        sheet.put(map(questions.is_now_plain, self._doubtful.values()))

    def acts(self) -> dict[IncidentId, Act]:
        """Every frame is another chance of a stray answer, so only a strong one counts."""
        return {
            name: replace(further_sighting(name, act, self._sheet, score), clarifies=True)
            for name, act in self._doubtful.items()
            if (score := self._sheet[questions.is_now_plain(act)]) >= STRONGLY and score > act.score
        }
