"""The recent past: the last lines, and the last frames."""

from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..rules.profile import Profile
from .observations import Crowd, Frame, Line, Percept, TrackEvent

P = TypeVar("P", bound=Percept)

CROWD_SECONDS = 6.0
"""Where people were is no longer where they are after this long."""


@dataclass(frozen=True)
class Scene:
    """The recent past, oldest first. Any part may be empty."""

    frames: tuple[Frame, ...] = ()
    lines: tuple[Line, ...] = ()
    new: tuple[Percept, ...] = ()
    """Those of the frames and the lines that are to be judged, or a sound. The rest is background."""
    briefing: str = ""
    """What holds in this place whatever happens, for a model to read first."""
    examples: tuple[tuple[Line, str, str], ...] = ()
    """Lines from elsewhere, each with a question and its answer, for a model to read next."""
    facts: tuple[str, ...] = ()
    """What is measured of the people now, for a model to read last."""
    events: tuple[TrackEvent, ...] = ()
    """What geometry has newly measured. A scene that has any has nothing else that is new."""
    hint: str = ""
    """The id of a danger that another judge has half seen in these frames. Only that is to be looked into."""

    @property
    def new_frames(self) -> tuple[Frame, ...]:
        return tuple(percept for percept in self.new if isinstance(percept, Frame))

    @property
    def new_lines(self) -> tuple[Line, ...]:
        return tuple(percept for percept in self.new if isinstance(percept, Line))

    @property
    def is_private(self) -> bool:
        """Whether any of it is. What a judge makes of it may then tell of that part."""
        return any(each.where.is_private for each in (*self.new, *self.frames, *self.lines, *earlier_in(self)))


class Stream:
    """Stands for all the scenes of one window. What a backend remembers of them, it forgets with this."""


@dataclass(frozen=True)
class Streamed(Scene):
    """A scene that mostly begins as the one before it did, so that a model with a cache reads only its end."""

    earlier: tuple[Frame | Line, ...] = ()
    """What has left the window since its last cut. A model is shown it, and no judge relies on it."""
    stream: Stream = field(default_factory=Stream, compare=False)


def earlier_in(scene: Scene) -> tuple[Frame | Line, ...]:
    return scene.earlier if isinstance(scene, Streamed) else ()


def without_earlier(scene: Scene) -> Scene:
    return replace(scene, earlier=()) if isinstance(scene, Streamed) else scene


def without_private(scene: Scene) -> Scene:
    if not scene.is_private:
        return scene
    scene = replace(scene, frames=public(scene.frames), lines=public(scene.lines))
    return replace(scene, earlier=public(scene.earlier)) if isinstance(scene, Streamed) else scene


def public(percepts: Iterable[P]) -> tuple[P, ...]:
    return tuple(each for each in percepts if not each.where.is_private)


class Window:
    """What leaves it stays on as `earlier`, until a cut drops all that at once and a model has to read anew."""

    def __init__(self, profile: Profile) -> None:
        self.frames: deque[Frame] = deque(maxlen=profile.window_frames)
        self.lines: deque[Line] = deque(maxlen=profile.window_lines)
        self.crowd: Crowd | None = None
        self._earlier: tuple[Frame | Line, ...] = ()
        self._most_earlier = {Frame: profile.earlier_frames, Line: profile.earlier_lines}
        self._stream = Stream()

    def add(self, percept: Percept) -> None:
        if isinstance(percept, Line):
            if percept.kind == "tag":
                return
            if percept.replaces and percept.replaces in self.lines:
                self.lines.remove(percept.replaces)
            self._earlier = tuple(each for each in self._earlier if each != percept.replaces)
            if len(self.lines) == self.lines.maxlen:
                self._retire(self.lines[0])
            self.lines.append(percept)
        elif isinstance(percept, Frame):  # A sound brings its own past.
            if len(self.frames) == self.frames.maxlen:
                self._retire(self.frames[0])
            self.frames.append(percept)

    def forget_before(self, stamp: float) -> None:
        """The newest frame stays, since an unchanged picture is still the present."""
        if any(each.stamp < stamp for each in (*self._earlier, *self.lines, *list(self.frames)[:-1])):
            self._earlier = ()
        while self.lines and self.lines[0].stamp < stamp:
            self.lines.popleft()
        while len(self.frames) > 1 and self.frames[0].stamp < stamp:
            self.frames.popleft()

    def forget_stale_crowd(self, now: float) -> None:
        if self.crowd and now - self.crowd.stamp > CROWD_SECONDS:
            self.crowd = None

    def scene(self, coming: Sequence[Percept] = ()) -> Scene:
        """The window, and then the percepts that are not in it yet, as the new ones."""
        after = copy(self)
        after.frames, after.lines = self.frames.copy(), self.lines.copy()
        for percept in coming:
            after.add(percept)
        new = tuple(percept for percept in coming if not isinstance(percept, Frame) or percept in after.frames)
        heard = [percept for percept in new if isinstance(percept, Line)]
        standing = [line for line in self.lines if all(line != each.replaces for each in heard)]
        lines = (*sorted(standing, key=lambda line: line.stamp), *heard)
        scene = Scene(tuple(after.frames), lines, new, facts=self.crowd.facts if self.crowd else ())
        earlier = tuple(percept for percept in after._earlier if percept not in lines)
        return Streamed(**vars(scene), earlier=earlier, stream=self._stream) if coming else scene

    def _retire(self, percept: Frame | Line) -> None:
        most = self._most_earlier[type(percept)]
        if sum(type(each) is type(percept) for each in self._earlier) < most:
            self._earlier += (percept,)
        else:  # A new line's scene still shows the line that it pushes out, so the next scene must begin with that.
            self._earlier = (percept,) if most and isinstance(percept, Line) else ()
