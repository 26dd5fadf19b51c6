"""From the pipeline's results to the topics, the referrals, the log and the trace."""

import logging
import math
import threading
import time
from collections import deque
from pathlib import Path
from typing import Any

from ..core.episode import Outcome, Step
from ..errors import Trouble
from ..records.json_lines import JsonLines
from ..records.trace import Trace
from ..runtime.disk import PATIENCE_SECONDS, DiskWriter
from ..runtime.health import line_counts
from ..runtime.live import LivePipeline
from ..runtime.referrals import without_words
from .outputs import Outputs
from .parameters import Options
from .referrals import ReferralTopics

log = logging.getLogger(__name__)

FINISHING_SECONDS = 3.0
"""Less than the 5 s that `ros2 launch` gives a node to stop."""
_MAX_ROWS, _MAX_STEPS = 10_000, 1000


class Records:
    """The decision log and the trace. What is added waits in memory for the writer's thread."""

    def __init__(self) -> None:
        self._log: JsonLines | None = None
        self._trace: Trace | None = None
        self._files: list[JsonLines] = []
        self._rows: deque[str] = deque(maxlen=_MAX_ROWS)
        self._steps: deque[Step] = deque(maxlen=_MAX_STEPS)
        self._behind = Trouble("the disk is too slow for the log and the trace")
        self._is_check_due = self._is_closing = False
        self.writer = DiskWriter("the log and the trace", self._write)

    def open(self, options: Options, model: str) -> None:
        """At an activation. What an earlier one could not write still waits."""
        if options.decision_log and not self._log:
            self._log = JsonLines(Path(options.decision_log).expanduser())
        if options.trace and not self._trace:
            allowed = {"words": options.evidence_lines, "pictures": options.evidence_frames}
            self._trace = Trace(Path(options.trace).expanduser(), **allowed)
            self._trace.model = model
        self._files = [file for file in (self._log, self._trace.file if self._trace else None) if file]

    def add_row(self, row: str) -> None:
        if self._log:
            self._add(self._rows, row)

    def add_step(self, step: Step) -> None:
        if self._trace:
            self._add(self._steps, step)
            self.writer.wake()

    def check(self) -> list[str]:
        """Have the files looked at again, and give the warnings so far."""
        self._is_check_due = True
        self.writer.wake()
        return [self.writer.warning, self._behind.message, *(file.failure.standing for file in self._files)]

    def close(self) -> None:
        self._is_closing = True
        self.writer.close()

    def _add(self, queue: deque[Any], item: object) -> None:
        if len(queue) == queue.maxlen:
            self._behind.note("their oldest waiting lines are lost")
        queue.append(item)

    def _write(self) -> None:
        while self._rows or self._steps:
            if self._log and self._rows:
                self._log.write(self._rows.popleft())
            elif self._trace:
                self._trace(self._steps.popleft())
        if self._is_check_due:
            self._is_check_due = False
            for file in self._files:
                file.flush()
        for file in self._files if self._is_closing else ():
            file.close()


class Results:
    """Lasts as long as the model does, so that a danger which was heard before a deactivation is still referred."""

    def __init__(self, live: LivePipeline, options: Options, outputs: Outputs, referrals: ReferralTopics) -> None:
        self.live = live
        self.records = Records()
        self.decisions = 0
        self.first_epoch = math.inf
        """Of the present activation. Of what was heard before it, only referrals are published."""
        self._options = options
        self._outputs = outputs
        self._referrals = referrals
        self._lock = threading.Lock()

    def deliver(self) -> list[Outcome]:
        """Gives the outcomes of the present activation. Any thread may call it."""
        with self._lock:
            outcomes = []
            for result in self.live.results():
                if isinstance(result, Outcome):
                    outcomes.append(result)
                elif self.first_epoch < math.inf:
                    self._outputs.publish_cues(result)
            self._publish(outcomes)
            for outcome in outcomes:
                if outcome.step:
                    self.records.add_step(outcome.step)
            return [each for each in outcomes if each.epoch >= self.first_epoch]

    def finish(self) -> None:
        """Before the model goes, give the lines that wait a last chance."""
        end = time.monotonic() + FINISHING_SECONDS
        while (waiting := self._lines_waiting()) > 0 and time.monotonic() < end:
            self.deliver()
            time.sleep(0.02)
        self.deliver()
        if waiting > 0:
            log.warning("%d lines are left unjudged, and may tell of a danger.", waiting)
        self.records.close()

    def _lines_waiting(self) -> int:
        """Speech that is yet to be written down counts too."""
        return self.live.listener.waiting + line_counts(self.live)["lines_waiting"]

    def _publish(self, outcomes: list[Outcome]) -> None:
        given = [
            (decision, outcome.frames[decision.incident])
            for outcome in outcomes
            for decision in outcome.decisions
            if decision.sanction.kind == "refer" or outcome.epoch >= self.first_epoch
        ]
        if not given:
            return
        shown = [decision if self._options.evidence_lines else without_words(decision) for decision, _ in given]
        for decision in shown:
            self.records.add_row(decision.model_dump_json())
        end = time.monotonic() + PATIENCE_SECONDS
        self.records.writer.wake()
        if referred := [each for each in given if each[0].sanction.kind == "refer"]:
            self._referrals.take(referred)
        self.records.writer.flush(end - time.monotonic())
        for decision, (_, frames) in zip(shown, given, strict=True):
            self._outputs.publish(decision, frames if self._options.evidence_frames else ())
        self.decisions += len(shown)
        if referred:
            self._referrals.refresh()
