"""A replay as a video: the people and the decisions, drawn on the camera's frames or on a floor plan."""

import logging
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from ...core.decisions import Decision
from ...core.observations import CLOCK_JUMP, Crowd, Frame, Image, Line
from ...errors import InputError
from ...rules.catalogue import Catalogue
from ..files import write_private
from .paint import NIGHT
from .state import State
from .views import FloorPlan, draw_camera, draw_decisions, draw_lines

log = logging.getLogger(__name__)

WIDTH, HEIGHT = 1280, 720
LONGEST_SILENCE = 4
"""Seconds. A picture after which nothing happens stays no longer than this."""
LAST_PICTURE = 2

_STAGE_WIDTH, _STAGE_HEIGHT = 896, 640
_INSET_HEIGHT = 250
RATE = 30
"""Times are counted in these parts of a second."""
_BT601 = 6
"""FFmpeg's number for the colours that OpenCV gives."""


class _Encoder:
    """An H.264 file that browsers play. Each picture has its own time, so one that stays costs nothing.

    An earlier file of the same name stays until the new one is whole.
    """

    def __init__(self, path: Path, width: int, height: int) -> None:
        if path.suffix.lower() != ".mp4":
            raise InputError(f"the name of the video {path} must end in .mp4")
        self._path = path.resolve()
        self._part = self._path.with_name(self._path.name + ".part")
        try:
            if self._path.exists() and not self._path.is_file():
                raise InputError(f"the video {path} cannot be written: it is a folder or a device")
            write_private(self._part, "")
        except OSError as error:
            raise InputError(f"the video {path} cannot be written: {error.strerror}") from error
        self._file = av.open(str(self._part), "w", "mp4", options={"movflags": "+faststart"})
        # With B-frames, the length of a file whose pictures come unevenly is stated wrongly.
        self._stream = self._file.add_stream("libx264", RATE, {"preset": "veryfast", "crf": "21", "bf": "0"})
        self._stream.width, self._stream.height, self._stream.pix_fmt = width, height, "yuv420p"
        self._stream.codec_context.colorspace = _BT601
        self.picture: Image = np.zeros((height, width, 3), np.uint8)
        """To be drawn on. New buffers for each picture would fragment the heap by half a megabyte a picture."""
        self._planes = np.zeros((height * 3 // 2, width), np.uint8)
        self.is_empty = True

    def encode(self, time: int) -> None:
        cv2.cvtColor(self.picture, cv2.COLOR_RGB2YUV_I420, self._planes)
        frame = av.VideoFrame.from_numpy_buffer(self._planes, "yuv420p")
        frame.pts, frame.time_base = time, Fraction(1, RATE)
        self._file.mux(self._stream.encode(frame))
        self.is_empty = False

    def close(self) -> None:
        try:
            with self._file:
                self._file.mux([] if self.is_empty else self._stream.encode())
            if not self.is_empty:
                self._part.replace(self._path)
        finally:
            self._part.unlink(missing_ok=True)


class VideoWriter:
    """Decides when a picture is drawn, and how its parts lie."""

    def __init__(self, path: Path, catalogue: Catalogue, has_camera: bool) -> None:
        self._encoder = _Encoder(path, WIDTH, HEIGHT)
        self._path, self._catalogue, self._has_camera = path, catalogue, has_camera
        self._plan = FloorPlan()
        self._state: State | None = None
        self._time = 0
        """When in the video the state is to be shown."""

    def add(self, item: Frame | Crowd | Line | Decision) -> None:
        """In order of time. Where the clock jumps back, as between two recordings, the video goes on afresh."""
        state = self._state
        if state and not isinstance(item, Decision) and item.stamp < state.observed - CLOCK_JUMP:
            self._show(state, LAST_PICTURE * RATE)
            state, self._plan = None, FloorPlan()
        if state and not state.is_changed_by(item):
            return
        self._state = state = state or State(self._catalogue, item.stamp)
        elapsed = round((item.stamp - state.start) * RATE) - round((state.now - state.start) * RATE)
        if elapsed > 0:
            self._show(state, min(elapsed, LONGEST_SILENCE * RATE))
        state.add(item)

    def close(self) -> None:
        state, self._state = self._state, None
        try:
            if state:
                self._show(state, LAST_PICTURE * RATE - 1)
                self._show(state, 1)
            elif self._encoder.is_empty:
                log.warning("There is nothing to show, so %s is not written.", self._path)
        finally:
            self._encoder.close()

    def _show(self, state: State, duration: int) -> None:
        self._draw(self._encoder.picture, state)
        self._encoder.encode(self._time)
        self._time += duration

    def _draw(self, picture: Image, state: State) -> None:
        picture[:] = np.full((WIDTH, 3), NIGHT, np.uint8)
        stage, panel = picture[:_STAGE_HEIGHT, :_STAGE_WIDTH], picture[:, _STAGE_WIDTH:]
        if self._has_camera:
            draw_camera(stage, state)
            if state.has_had_places:
                self._plan.draw(panel[-_INSET_HEIGHT:-16, 16:-16], state)
                panel = panel[:-_INSET_HEIGHT]
        else:
            self._plan.draw(stage, state)
        draw_decisions(panel, state)
        draw_lines(picture[_STAGE_HEIGHT:, :_STAGE_WIDTH], state)
