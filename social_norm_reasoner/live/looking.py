"""The lanes for frames. Each takes the newest frame, and never an older one."""

import os
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from ..core.giving_way import at_pause_points
from ..core.observations import Camera, Crowd, Frame, Image
from ..errors import InputError
from ..reasoner import Reasoner
from .lane import Lane
from .trouble import Trouble

Decode = Callable[[], Image]

PAUSE_SECONDS = 2.0
"""The longest wait of a separate vision model before each of its layers."""


class FrameLane(ABC):
    def __init__(self, name: str, broken: Trouble, gives_way: bool) -> None:
        """With `gives_way`, it gets only the processor time that speech leaves."""
        self.broken = broken
        self.seconds = 0.0
        """How long the last frame took, without the pauses."""
        self._paused = 0.0
        self.lane = Lane(name, self._turn)
        self._newest: deque[tuple[float, Decode, int, Camera | None]] = deque(maxlen=1)
        self._must_give_way = gives_way and sys.platform == "linux"

    def offer(self, stamp: float, decode: Decode, epoch: int, camera: Camera | None = None) -> None:
        self._newest.append((stamp, decode, epoch, camera))
        self.lane.wake()

    @abstractmethod
    def _wants(self, stamp: float, epoch: int) -> bool: ...

    @abstractmethod
    def _use(self, frame: Frame, epoch: int) -> None: ...

    def _turn(self) -> bool:
        if self._must_give_way:
            # Linux sets priorities by thread, and the model's own threads inherit this one's.
            with suppress(OSError):  # A sandbox may forbid it, which must not end the lane.
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
            self._must_give_way = False
        if self._newest:
            with self.lane.calling():
                self._take(*self._newest.pop())
        return False

    def _take(self, stamp: float, decode: Decode, epoch: int, camera: Camera | None) -> None:
        if not self._wants(stamp, epoch):
            return
        started, self._paused = time.monotonic(), 0.0
        try:
            image = decode()
        except InputError as error:
            self.broken.note(error)
            return
        self.broken.mend()
        self._use(Frame(stamp, image, camera=camera), epoch)
        self.lane.failure.mend()
        self.seconds = time.monotonic() - started - self._paused


class Looking(FrameLane):
    """Makes frames ready for the judge. A separate vision model pauses while the judge works."""

    def __init__(self, monitor: Reasoner, deliver: Callable[[Frame, int], None], judging: Lane) -> None:
        super().__init__("looking", Trouble("a frame is unusable"), gives_way=monitor.vision is not None)
        self._monitor = monitor
        self._deliver = deliver
        self._judging = judging
        self._epoch = 0

    def _wants(self, stamp: float, epoch: int) -> bool:
        if epoch != self._epoch:  # The last frame may have been picked for a scene that is now forgotten.
            self._monitor.keyframes.forget()
            self._epoch = epoch
        return self._monitor.keyframes.wants(stamp)

    def _use(self, frame: Frame, epoch: int) -> None:
        with at_pause_points(self._pause):
            seen = self._monitor.look(frame)
        if seen:
            self._deliver(seen, epoch)

    def _pause(self) -> None:
        """A low priority is not enough: two models that each use all cores slow each other down."""
        started = time.monotonic()
        self._judging.wait_for_rest(PAUSE_SECONDS)
        self._paused += time.monotonic() - started


class Detecting(FrameLane):
    """Finds the people in a frame, and then hands that same frame on, so that their marks fit it."""

    def __init__(self, monitor: Reasoner, looking: Looking, deliver: Callable[[Crowd, int], None]) -> None:
        super().__init__("detecting", looking.broken, gives_way=True)
        self._monitor = monitor
        self._looking = looking
        self._deliver = deliver

    def _wants(self, stamp: float, epoch: int) -> bool:
        return self._monitor.lookout.wants(stamp)

    def _use(self, frame: Frame, epoch: int) -> None:
        try:
            self._deliver(self._monitor.lookout.from_frame(frame, self._monitor.rules.catalogue), epoch)
        finally:
            self._looking.offer(frame.stamp, lambda: frame.image, epoch, frame.camera)
