"""The recent past: the last lines, and the last frames."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from ..rules.profile import Profile
from .observations import Crowd, Deed, Frame, Line, Percept

CROWD_SECONDS = 6.0
"""Where people were is no longer where they are after this long."""


@dataclass(frozen=True)
class Scene:
    """The recent past, oldest first. Any part may be empty."""

    frames: tuple[Frame, ...] = ()
    lines: tuple[Line, ...] = ()
    new: tuple[Percept, ...] = ()
    """Those of the frames and the lines that are to be judged. The rest is background."""
    briefing: str = ""
    """What holds in this place whatever happens, for a model to read first."""
    facts: tuple[str, ...] = ()
    """What is measured of the people now, for a model to read last."""
    deeds: tuple[Deed, ...] = ()
    """What geometry has newly measured. A scene that has any has nothing else that is new."""

    @property
    def new_frames(self) -> tuple[Frame, ...]:
        return tuple(percept for percept in self.new if isinstance(percept, Frame))

    @property
    def new_lines(self) -> tuple[Line, ...]:
        return tuple(percept for percept in self.new if isinstance(percept, Line))


def as_judged(percept: Percept) -> Percept:
    """A frame that was described is judged as its description."""
    return percept.caption or percept if isinstance(percept, Frame) else percept


class Window:
    def __init__(self, profile: Profile) -> None:
        self.frames: deque[Frame] = deque(maxlen=profile.window_frames)
        self.lines: deque[Line] = deque(maxlen=profile.window_lines)
        self.crowd: Crowd | None = None

    def add(self, percept: Percept) -> None:
        if isinstance(percept, Line):
            if percept.replaces and percept.replaces in self.lines:
                self.lines.remove(percept.replaces)
            self.lines.append(percept)
        else:
            self.frames.append(percept)

    def forget_before(self, stamp: float) -> None:
        """The newest frame stays, since an unchanged picture is still the present."""
        while self.lines and self.lines[0].stamp < stamp:
            self.lines.popleft()
        while len(self.frames) > 1 and self.frames[0].stamp < stamp:
            self.frames.popleft()

    def forget_stale_crowd(self, now: float) -> None:
        if self.crowd and now - self.crowd.stamp > CROWD_SECONDS:
            self.crowd = None

    def frames_with(self, coming: Sequence[Percept]) -> tuple[Frame, ...]:
        """The frames that the window will hold once these percepts are added."""
        frames = self.frames.copy()
        frames.extend(percept for percept in coming if isinstance(percept, Frame))
        return tuple(frames)

    def scene(self, coming: Sequence[Percept] = ()) -> Scene:
        """The window, and then the percepts that are not in it yet, as the new ones."""
        frames = self.frames_with(coming)
        new = tuple(as_judged(percept) for percept in coming if isinstance(percept, Line) or percept in frames)
        captions = [caption for frame in frames if (caption := frame.caption) and caption not in new]
        replaced = [percept.replaces for percept in new if isinstance(percept, Line)]
        standing = [line for line in self.lines if line not in replaced]
        lines = sorted((*standing, *captions), key=lambda line: line.stamp)
        lines += [percept for percept in new if isinstance(percept, Line)]
        pictures = tuple(frame for frame in frames if not frame.description)
        return Scene(pictures, tuple(lines), new, facts=self.crowd.facts if self.crowd else ())
