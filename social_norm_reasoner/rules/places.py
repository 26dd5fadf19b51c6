"""What a setting says of its room: where people queue, and how a fixed camera's picture lies on the floor."""

from itertools import combinations
from typing import Annotated, Any

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator
from shapely import LineString, Polygon

from .files import Record


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("write each point as two numbers in square brackets, such as [0, 1.5]")
    return value


_Metres = Annotated[float, Field(ge=-1e7, le=1e7)]
_Point = Annotated[tuple[_Metres, _Metres], BeforeValidator(_pair)]
_FrameName = Annotated[str, StringConstraints(pattern=r"^/?\w\S*$"), AfterValidator(lambda name: name.lstrip("/"))]


class Queue(Record):
    frame: _FrameName = "map"
    path: Annotated[tuple[_Point, ...], Field(min_length=2, max_length=64)]
    """From the place of service to the tail."""
    width: float = Field(default=1.2, ge=0.3, le=10)

    @model_validator(mode="after")
    def _is_a_line(self) -> "Queue":
        line = LineString(self.path)
        if not 1 <= line.length <= 200:
            raise ValueError(f"its path is {line.length:g} m long, and must be 1 to 200; give the points in metres")
        if not line.is_simple or line.is_closed:
            raise ValueError("its path crosses itself")
        return self


class Floor(Record):
    """The same spots of the floor, in the picture and in the room."""

    frame: _FrameName = "map"
    pixels: Annotated[tuple[_Point, ...], Field(min_length=4, max_length=16)]
    metres: tuple[_Point, ...]

    @property
    def homography(self) -> NDArray[np.float64]:
        """From pixels to metres. Its scale is positive on the floor's side of the horizon."""
        matrix, _ = cv2.findHomography(np.array(self.pixels), np.array(self.metres))
        return (
            np.zeros((3, 3))
            if matrix is None
            else np.asarray(matrix * np.sign(matrix[2] @ (*self.pixels[0], 1)), float)
        )

    @model_validator(mode="after")
    def _spans_a_plane(self) -> "Floor":
        if len(self.pixels) != len(self.metres):
            raise ValueError(f"it has {len(self.pixels)} pixels and {len(self.metres)} metres; give them in pairs")
        for name, points in (("pixels", self.pixels), ("metres", self.metres)):
            if not any(all(Polygon(three).area for three in combinations(four, 3)) for four in combinations(points, 4)):
                raise ValueError(f"its {name} need four points of which no three lie on a line")
        *_, scales = self.homography @ np.column_stack([self.pixels, np.ones(len(self.pixels))]).T
        if min(scales) <= 0:
            raise ValueError("no camera sees a floor like that; give the pixels and the metres in the same order")
        return self


Queues = Annotated[dict[Annotated[str, StringConstraints(min_length=1, max_length=64)], Queue], Field(max_length=16)]
