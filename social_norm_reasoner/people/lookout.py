"""What the reasoner knows of people: from a tracker's messages or else from its own detector."""

from collections.abc import Callable

from ..core.observations import Crowd, Frame, Sightings
from ..rules.catalogue import Catalogue
from .marks import marked
from .survey import Surveyor

Detect = Callable[[Frame], Sightings]
LONGEST_PERIOD = 1.0
"""With more seconds than this between frames, people who walk cannot be followed."""


class Lookout:
    def __init__(self, detect: Detect | None, frame_period: float) -> None:
        self.surveyor = Surveyor()
        self._detect = detect
        self._period = min(frame_period, LONGEST_PERIOD)
        self.forget()

    def forget(self) -> None:
        self.surveyor.forget()
        self._cell: float | None = None
        self._has_tracker = False

    @property
    def detects(self) -> bool:
        """A tracker that speaks takes the detector's place."""
        return self._detect is not None and not self._has_tracker

    def wants(self, stamp: float) -> bool:
        return self.detects and stamp // self._period != self._cell

    def from_tracker(self, sightings: Sightings, catalogue: Catalogue) -> Crowd:
        self._has_tracker = True
        return self.surveyor.survey(sightings, catalogue)

    def from_frame(self, frame: Frame, catalogue: Catalogue) -> Crowd:
        assert self._detect
        self._cell = frame.stamp // self._period
        return self.surveyor.survey(self._detect(frame), catalogue)

    def mark(self, keyframe: Frame, whole: Frame, catalogue: Catalogue) -> Frame:
        crowd = self.surveyor.crowd_at(whole.stamp)
        return marked(keyframe, whole, crowd, catalogue.floor) if crowd else keyframe
