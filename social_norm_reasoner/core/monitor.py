"""From observations to decisions. It reads no clock, and no judge waits for another."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import Lock

import numpy as np

from ..errors import BackendError, Unjudgeable
from ..rules.profile import Profile
from ..rules.rules import Rules
from . import fusion
from .episode import Episode, Outcome
from .judge import Act, Assignment, Findings, IncidentId, Judge, Ranker
from .observations import RATE, Crowd, Frame, Line, Observation, Sound, Tick, TrackEvent, same_name
from .scene import Scene, Window

ATTEMPTS = 3
"""How often a judge that works must fail on one input before that is given up."""


class Monitor:
    """Any thread may call it, but only one may advance each assignment.

    `sink` gets the outcomes in order. All else waits meanwhile, so it must be quick.
    """

    def __init__(
        self, assignments: Sequence[Assignment], rules: Rules, profile: Profile, sink: Callable[[Outcome], None]
    ) -> None:
        self.assignments = assignments
        self.rules = rules
        self.sink = sink
        self._profile = profile
        self._lock = Lock()
        self.reset()

    @property
    def epoch(self) -> int:
        return self._present.epoch

    @property
    def now(self) -> float:
        return self._present.now

    @property
    def behind_seconds(self) -> float:
        """How long the oldest line that waits has done so."""
        with self._lock:
            waits = [
                e.now - e.backlogs[each].oldest_line for each, episodes in self._episodes.items() for e in episodes
            ]
        return max([0.0, *waits])

    def reset(self, source: str = "", epoch: int = 0) -> None:
        """Forget everything, also what is not yet judged."""
        self._source = source
        self._present = Episode(self, self.assignments, Window(self._profile), source, epoch)
        self._episodes = {assignment: deque([self._present]) for assignment in self.assignments}

    def restart(self) -> None:
        """Begin a new episode. The lines that wait from the last one are still judged, in turns with what is new."""
        with self._lock:
            self._present = Episode(self, self.assignments, Window(self._profile), self._source, self.epoch + 1)
            for assignment, episodes in self._episodes.items():
                for episode in [each for each in episodes if not each.backlogs[assignment].has_lasting_entries]:
                    episodes.remove(episode)
                episodes.append(self._present)

    def receive(self, observation: Observation, epoch: int, reader: Assignment | None = None) -> None:
        """It goes to all that read its kind. A frame that was sampled for one `reader` goes to that one alone."""
        is_own = isinstance(observation, Line) and same_name(observation.speaker, self.rules.robot_name)
        readers = [reader] if reader else [each for each in self.assignments if each.takes(observation)]
        with self._lock:
            if epoch != self.epoch:
                return
            self._present.receive(observation, readers, is_own)
            window = self._present.present
            if isinstance(observation, Crowd):
                window.crowd = observation
            elif not (reader or isinstance(observation, Tick)):
                window.add(observation)
            window.forget_before(self._present.now - self.rules.policy.expiry)
            window.forget_stale_crowd(self._present.now)

    def refer_out_of_bounds(self, event: TrackEvent, epoch: int) -> None:
        with self._lock:
            if epoch == self.epoch:
                self._present.refer_out_of_bounds(event)

    def advance(self, assignment: Assignment) -> bool:
        """Take one turn, if anything waits. If the judge is down, nothing is lost and the turn can be taken again."""
        with self._lock:
            episodes = self._episodes[assignment]
            for episode in [each for each in episodes if each is not self._present and not each.has_work(assignment)]:
                episodes.remove(episode)
            if not (busy := [each for each in episodes if each.has_work(assignment)]):
                return False
            episodes.remove(episode := busy[0])
            episodes.append(episode)
            try:
                episode.advance(assignment)
            except BackendError:
                if episode is not self._present:
                    waiting = list(episode.backlogs[assignment].entries)
                    episode.drop(assignment, waiting, "it was still down when the watching restarted")
                raise
            return True

    def scene(self) -> Scene:
        """The present, for questions from outside."""
        with self._lock:
            return self._present.present.scene()

    def ask(self, judge: Judge, scene: Scene, open: Mapping[IncidentId, Act], triage: bool = False) -> Findings:
        """A judge that fails on this input, and not on a blank one, raises `Unjudgeable`. One that is down does not."""
        rules = self.rules.for_judge(judge.name)
        first = next(each.judges[0] for each in self.assignments if judge in each.judges)
        call = getattr(judge, "triage" if triage else "assess")
        with self._unlocked():
            for _ in range(ATTEMPTS):
                try:
                    return fusion.authorized(call(scene, open, rules), judge, scene)
                except Unjudgeable:
                    raise
                except BackendError as error:
                    cause = str(error)
                first.assess(_blank(scene), {}, rules)
        raise Unjudgeable(f"it fails on this input every time: {cause}")

    def rank(self, ranker: Ranker, lines: Sequence[Line]) -> Sequence[float]:
        with self._unlocked():
            return ranker.urgency(lines, self.rules)

    def next_piece(self, pieces: Iterator[str]) -> str | None:
        with self._unlocked():
            return next(pieces, None)

    @contextmanager
    def _unlocked(self) -> Iterator[None]:
        self._lock.release()
        try:
            yield
        finally:
            self._lock.acquire()


def _blank(like: Scene) -> Scene:
    if any(isinstance(each, Sound) for each in like.new):
        return Scene(new=(Sound(0.0, np.sin(np.arange(RATE, dtype=np.float32))),))
    if like.new_frames and not like.new_lines:
        frames = (Frame(0.0, np.full((224, 224, 3), 128, np.uint8)),)
        return Scene(frames=frames, new=frames)
    lines = (Line(0.0, "1 2 3"),)
    return Scene(lines=lines, new=lines)
