"""Frames put into words, for a model that is to read text alone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

from ..core.observations import Frame, Line, Percept
from ..core.scene import Scene, Streamed
from ..models.backend import Backend

DESCRIBE = "Describe the image in one sentence."
CAPTION_TOKENS = 40


class Captioner:
    def __init__(self, model: Callable[[], Backend]) -> None:
        """`model` is called only when a frame is to be described, so it can load the model then."""
        self._model = model
        self._captions: WeakKeyDictionary[Frame, Line] = WeakKeyDictionary()

    def in_words(self, scene: Scene, describe: Iterable[Frame] = ()) -> Scene:
        """The scene with captions in place of its frames. A frame that has never been described is left out."""
        for frame in [each for each in describe if each not in self._captions]:
            if words := "".join(self._model().write(Scene(frames=(frame,)), DESCRIBE, CAPTION_TOKENS)).split():
                self._captions[frame] = Line(frame.stamp, " ".join(words), "caption", where=frame.where)
        new = self._lines(scene.new)
        before = sorted((x for x in self._lines((*scene.lines, *scene.frames)) if x not in new), key=lambda x: x.stamp)
        scene = replace(scene, frames=(), lines=(*before, *new), new=new)
        return replace(scene, earlier=self._lines(scene.earlier)) if isinstance(scene, Streamed) else scene

    def _lines(self, percepts: Iterable[Percept]) -> tuple[Line, ...]:
        read = (self._captions.get(x) if isinstance(x, Frame) else x for x in percepts)
        return tuple(each for each in read if isinstance(each, Line))
