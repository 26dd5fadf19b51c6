"""The recent past: the last lines, and a few keyframes that differ."""

from collections import deque
from dataclasses import dataclass

from ..rules.profile import Profile
from .observations import Frame, Line


@dataclass(frozen=True)
class Scene:
    """The recent past, oldest first. Either part may be empty."""

    frames: tuple[Frame, ...] = ()
    lines: tuple[Line, ...] = ()


class Window:
    def __init__(self, profile: Profile) -> None:
        self.frames: deque[Frame] = deque(maxlen=profile.window_frames)
        self.lines: deque[Line] = deque(maxlen=profile.window_lines)

    def forget_before(self, stamp: float) -> None:
        """The newest frame stays, since an unchanged picture is still the present."""
        while self.lines and self.lines[0].stamp < stamp:
            self.lines.popleft()
        while len(self.frames) > 1 and self.frames[0].stamp < stamp:
            self.frames.popleft()

    def scene(self, *fresh: Line) -> Scene:
        """The window, and then the `fresh` lines. Frames that were described are given as their descriptions."""
        captions = [caption(frame) for frame in self.frames if frame.description]
        lines = sorted((*self.lines, *captions), key=lambda line: line.stamp)
        return Scene(tuple(frame for frame in self.frames if not frame.description), (*lines, *fresh))


def caption(frame: Frame) -> Line:
    return Line(frame.stamp, frame.description, "caption")
