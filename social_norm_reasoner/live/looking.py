"""The frame lane: it decodes and looks at the newest frame, and never at an older one."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from ..core.observations import Frame, Image
from ..errors import InputError
from ..reasoner import Reasoner
from .lane import Lane
from .trouble import Trouble

Decode = Callable[[], Image]


class Looking:
    def __init__(self, monitor: Reasoner, deliver: Callable[[Frame, int], None]) -> None:
        self.received = 0
        self.broken = Trouble("a frame is unusable")
        self.lane = Lane("looking", self._turn)
        self._monitor = monitor
        self._deliver = deliver
        self._epoch = 0
        self._newest: deque[tuple[float, Decode, int]] = deque(maxlen=1)
        self._gives_way = monitor.vision is None or sys.platform != "linux"

    def offer(self, stamp: float, decode: Decode, epoch: int) -> None:
        self.received += 1
        self._newest.append((stamp, decode, epoch))
        self.lane.wake()

    def _turn(self) -> bool:
        if not self._gives_way:
            # Linux sets priorities by thread, and the model's own threads inherit this one's.
            with suppress(OSError):  # A sandbox may forbid it, which must not end the lane.
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
            self._gives_way = True
        if self._newest:
            with self.lane.calling():
                self._look(*self._newest.pop())
        return False

    def _look(self, stamp: float, decode: Decode, epoch: int) -> None:
        if epoch != self._epoch:  # The last frame may have been picked for a scene that is now forgotten.
            self._monitor.keyframes.forget()
            self._epoch = epoch
        if not self._monitor.keyframes.wants(stamp):
            return
        try:
            image = decode()
        except InputError as error:
            self.broken.note(error)
            return
        self.broken.mend()
        frame = self._monitor.look(Frame(stamp, image))
        self.lane.failure.mend()
        if frame:
            self._deliver(frame, epoch)
