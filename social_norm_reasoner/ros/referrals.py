"""The referrals whose incidents are still open, for a subscriber that was not there when they were made."""

from collections.abc import Sequence

from ..core.decisions import Decision
from ..core.episode import Outcome


class OpenReferrals:
    def __init__(self) -> None:
        self._epoch = -1
        self._latest: dict[str, Decision] = {}

    def note(self, outcome: Outcome, expiry: float) -> None:
        """Time passes as it does for the incidents: only as far as the input has been judged."""
        if outcome.epoch < self._epoch:
            return
        if outcome.epoch > self._epoch:
            self._epoch, self._latest = outcome.epoch, {}
        self._latest |= {decision.incident: decision for decision in outcome.decisions}
        # A referral's `not_before` is the time of its last act.
        oldest = float("-inf") if outcome.judged_until is None else outcome.judged_until - expiry
        self._latest = {
            incident: decision
            for incident, decision in self._latest.items()
            if decision.sanction.kind == "refer" and decision.sanction.not_before >= oldest
        }

    def of(self, epoch: int) -> Sequence[Decision]:
        """Oldest first. Those of an earlier epoch are forgotten with their scene."""
        return list(self._latest.values()) if epoch == self._epoch else []
