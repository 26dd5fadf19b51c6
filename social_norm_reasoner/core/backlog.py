"""What one worker's judges have yet to read, and the recent past that they have read."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from ..limits import MAX_WAITING_SOUNDS
from .judge import Act, Assignment, IncidentId
from .observations import Crowd, Frame, Line, Observation, Percept, Sound, Tick
from .scene import Window

TRIAGED_TOGETHER = 16
RANKED_CHARACTERS = 20_000
"""So much of what waits is ranked in one turn."""
URGENT = 0.02
"""A line that is less urgent than this waits for its turn."""
HINT_SECONDS = 1.0
"""The least time from one hint to the next. A scene that stays doubtful must leave the model time for all else."""


@dataclass(eq=False)
class Entry:
    observation: Observation
    is_background: bool
    """Time passing, people who merely move, or the robot's own words. No judge is asked about it."""
    idle_beside: frozenset[IncidentId] | None = None
    """If triage found nothing in it, the incidents that were open then."""
    urgency: float | None = None
    """Once it is ranked. It is 0 again once it was read for danger."""

    def needs_no_judge(self, open: Iterable[IncidentId]) -> bool:
        is_revision = isinstance(self.observation, Line) and self.observation.replaces is not None
        is_idle = self.idle_beside is not None and self.idle_beside.issuperset(open) and not is_revision
        return self.is_background or is_idle

    @property
    def is_fleeting(self) -> bool:
        """Of a run of such entries, only the last of each type matters."""
        return self.is_background and isinstance(self.observation, Tick | Crowd)


def percepts_of(entries: Iterable[Entry]) -> list[Percept]:
    return [entry.observation for entry in entries if isinstance(entry.observation, Percept)]


class Backlog:
    """Every line is kept, but only the last few frames, and the last minute of sound."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.entries: deque[Entry] = deque()
        self.lines = 0
        self.window = Window(assignment.profile)
        self.checked = Window(assignment.profile)
        """It ends where triage has got to."""
        self.now = float("-inf")
        """The stamp of what is being read."""
        self.read_until = float("-inf")
        """The stamp of the last tick that was passed."""
        self.hint: Act | None = None
        """Another judge's doubtful sighting, which is to be read next."""
        self.owes_a_turn = False
        """The last turn went to something urgent, so the oldest entry is next."""
        self._hinted = float("-inf")
        self._unchecked: deque[Entry] = deque()
        self._frames: deque[Entry] = deque()

    def add(self, observation: Observation, is_own: bool) -> None:
        if isinstance(observation, Crowd) and "people" not in self.assignment.reads:
            observation = replace(observation, events=())
        is_uneventful = isinstance(observation, Tick) or (isinstance(observation, Crowd) and not observation.events)
        self.entries.append(entry := Entry(observation, is_own or is_uneventful))
        self.lines += isinstance(observation, Line)
        if entry.is_fleeting:
            self._thin_out(len(self.entries))
        elif isinstance(observation, Frame | Line) and self.assignment.triage == "backlog":
            self._unchecked.append(entry)
        if isinstance(observation, Frame):
            self._frames.append(entry)
            if len(self._frames) > self.assignment.profile.window_frames:
                self.discard(self._frames[0])

    def discard(self, entry: Entry) -> None:
        """Without a turn. The ticks on both sides of it are then one run."""
        place = self.entries.index(entry)
        self.remove(entry)
        self._thin_out(place)

    def excess_sounds(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry.observation, Sound)][:-MAX_WAITING_SOUNDS]

    def add_hint(self, act: Act) -> None:
        if act.stamp >= self._hinted + HINT_SECONDS:
            self.hint, self._hinted = act, act.stamp

    def has_read(self, stamp: float) -> bool:
        oldest = next((entry for entry in self.entries if not entry.is_background), None)
        return oldest is None or oldest.observation.stamp > stamp

    @property
    def oldest_line(self) -> float:
        return next((e.observation.stamp for e in self.entries if isinstance(e.observation, Line)), float("inf"))

    @property
    def has_lasting_entries(self) -> bool:
        """Lines and track events, which are worth judging even after a pause."""
        return any(not entry.is_fleeting and entry not in self._frames for entry in self.entries)

    @property
    def needs_triage(self) -> bool:
        """Whether something that may hold a danger would have to wait for its turn."""
        is_unchecked = any(not entry.is_background for entry in self._unchecked)
        return is_unchecked and len(list(islice(self._turns(), 2))) > 1

    def next_unranked(self) -> list[Entry]:
        """A line that waits alone is simply read."""
        lines = self._waiting_lines() if self.lines > 1 else ()
        unranked = [entry for entry in lines if entry.urgency is None]
        sizes = accumulate((len(str(entry.observation)) for entry in unranked), initial=0)
        return [entry for entry, before in zip(unranked, sizes, strict=False) if before < RANKED_CHARACTERS]

    def most_urgent(self) -> Entry | None:
        urgent = [entry for entry in self._waiting_lines() if (entry.urgency or 0.0) >= URGENT]
        return max(urgent, key=lambda entry: entry.urgency or 0.0, default=None)

    def oldest_calm(self) -> Entry | None:
        """Of the lines that are ranked. The very oldest is left out, since a judge may be reading it."""
        ranked = (entry for entry in islice(self._waiting_lines(), 1, None) if entry.urgency is not None)
        return next((entry for entry in ranked if (entry.urgency or 0.0) < URGENT), None)

    def _waiting_lines(self) -> Iterator[Entry]:
        entries = self.entries if self.assignment.ranker else ()
        return (entry for entry in entries if isinstance(entry.observation, Line) and not entry.is_background)

    def next_unchecked(self) -> list[Entry]:
        return list(islice(self._unchecked, TRIAGED_TOGETHER))

    def mark_checked(self, entry: Entry) -> None:
        if entry in self._unchecked:
            self._unchecked.remove(entry)
            self.checked.add(*percepts_of([entry]))

    def next_turn(self) -> list[Entry]:
        """The oldest entry. Frames take their turn together, in the place of the newest.

        Those that are checked do not wait for newer ones, or a camera that never rests would never have its turn.
        """
        frames = [entry for entry in self._frames if entry not in self._unchecked] or list(self._frames)
        first = next(entry for entry in self.entries if entry not in frames[:-1])
        return frames if first in frames else [first]

    def finish(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(read := entry.observation, Tick):
                self.read_until = read.stamp
            elif isinstance(read, Crowd):
                self.window.crowd = read
            else:
                self.window.add(read)
            self.remove(entry)

    def remove(self, entry: Entry) -> None:
        """A frame may have made room for a newer one while it was being judged."""
        if entry in self.entries:
            self.mark_checked(entry)
            self.entries.remove(entry)
            self.lines -= isinstance(entry.observation, Line)
            if entry in self._frames:
                self._frames.remove(entry)

    def _thin_out(self, place: int) -> None:
        """The run of fleeting entries around this place."""
        while place < len(self.entries) and self.entries[place].is_fleeting:
            place += 1
        later = set()
        while (place := place - 1) >= 0 and self.entries[place].is_fleeting:
            if (kind := type(self.entries[place].observation)) in later:
                del self.entries[place]
            later.add(kind)

    def _turns(self) -> Iterator[Entry]:
        yield from islice(self._frames, 1)
        yield from (entry for entry in self.entries if not entry.is_background and entry not in self._frames)
