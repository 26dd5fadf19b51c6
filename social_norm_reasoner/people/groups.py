"""Who is with whom, decided as the positions come."""

from collections.abc import Sequence

import numpy as np

from ..core.observations import Person
from ..limits import MAX_PEOPLE
from .tracking import KEPT_STANDING
from .tracks import STANDING


class Groups:
    def __init__(self) -> None:
        self._slots: dict[str, tuple[int, float]] = {}
        self._pairs = np.zeros((2 * MAX_PEOPLE, 2 * MAX_PEOPLE, 3), np.float32)
        self._last = float("-inf")

    def update(self, stamp: float, people: Sequence[Person]) -> tuple[tuple[str, ...], ...]:
        """The groups of two or more, by `Person.id`."""
        elapsed, self._last = min(max(stamp - self._last, 0.0), 1.0), stamp
        slots = self._admit(stamp, [person.id for person in people])
        if len(people) < 2:
            return ()
        places = np.array([complex(*(person.place or (0, 0))) for person in people])
        velocities = np.array([complex(*person.velocity) for person in people])
        facings = np.array([0 if person.heading is None else np.exp(1j * person.heading) for person in people])
        offsets = places - places[:, None]
        distances, speeds = abs(offsets), np.minimum.outer(abs(velocities), abs(velocities))
        walking = 1 - distances / 1.5 - abs(velocities - velocities[:, None]) / 1.5
        centres = places + 0.6 * facings
        standing = np.where((facings * facings[:, None].conj()).real > 0.9, -1, 1 - abs(centres - centres[:, None]))
        bond, stretch, walked = np.moveaxis(self._pairs[np.ix_(slots, slots)], 2, 0)
        bond += (np.clip(np.where(speeds > STANDING, walking, standing), -1, 1) - bond) * (1 - np.exp(-elapsed / 2))
        stretch = np.where((speeds > STANDING) & (walking > -0.2), stretch + speeds * elapsed, 0)
        self._pairs[np.ix_(slots, slots)] = np.dstack([bond, stretch, np.maximum(walked, stretch)])
        groups = [{index} for index in range(len(people))]
        for one, other in zip(*np.nonzero(np.triu(bond > 0.05, 1)), strict=True):
            for index in (joined := groups[one] | groups[other]):
                groups[index] = joined
        return tuple(dict.fromkeys(tuple(people[i].id for i in sorted(each)) for each in groups if len(each) > 1))

    def may_be_companions(self, one: str, other: str) -> bool:
        """Lenient: whether they have ever moved along together. Standing near each other does not count."""
        known = one != other and one in self._slots and other in self._slots
        return known and bool(self._pairs[self._slots[one][0], self._slots[other][0], 2] >= 1.5)

    def forget(self, name: str) -> None:
        """For a track that may be somebody else by now."""
        self._slots.pop(name, None)

    def _admit(self, stamp: float, names: Sequence[str]) -> list[int]:
        recent = [(name, entry) for name, entry in self._slots.items() if 0 <= stamp - entry[1] <= KEPT_STANDING]
        known = dict(recent)
        self._slots = dict([each for each in recent if each[0] not in names][-MAX_PEOPLE:])
        taken = {slot for slot, _ in self._slots.values()} | {known[name][0] for name in names if name in known}
        free = (slot for slot in range(len(self._pairs)) if slot not in taken)
        for name in names:
            slot = known[name][0] if name in known else next(free)
            if name not in known:
                self._pairs[slot] = self._pairs[:, slot] = 0
            self._slots[name] = slot, stamp
        return [self._slots[name][0] for name in names]
