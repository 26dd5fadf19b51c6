"""The zones of a site, and the hours of its day."""

import re
from collections.abc import Sequence
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, TypeAdapter, model_validator
from shapely import MultiPoint, Polygon

from ..limits import MAX_ZONES
from .files import Record


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("write each point as two numbers in square brackets, such as [0, 1.5]")
    return value


_Metres = Annotated[float, Field(ge=-1e7, le=1e7)]
Point = Annotated[tuple[_Metres, _Metres], BeforeValidator(_pair)]
FrameName = Annotated[str, StringConstraints(pattern=r"^/?\w\S*$"), AfterValidator(lambda name: name.lstrip("/"))]

_SPAN = re.compile(r"(\d\d?)[:.]([0-5]\d)\s*(?:[-\u2010-\u2015\u2212]|to)\s*(\d\d?)[:.]([0-5]\d)", re.ASCII)
_ALL_DAY = "00:00-24:00"


def _span(text: str) -> str:
    """In the one spelling whose times compare as text."""
    if not (match := _SPAN.fullmatch(" ".join(text.split()))):
        raise ValueError(f"'{text}' is not of the form 22:00-07:00, on a 24-hour clock; give several in [a, list]")
    start, end = f"{match[1]:0>2}:{match[2]}", f"{match[3]:0>2}:{match[4]}"
    if max(start, end) > "24:00":
        raise ValueError(f"'{text}' has a time after 24:00")
    start = "00:00" if start == "24:00" else start
    if start == end:
        raise ValueError(f"'{text}' ends as it begins; the whole day is {_ALL_DAY}")
    if end < start < "13:00" and len(match[3]) == 1:
        raise ValueError(f"'{text}' may be on a 12-hour clock; write each hour with two digits, from 00 to 24")
    return f"{start}-{end}"


def _listed(value: Any) -> Any:
    """A room's name may well be a number."""
    return value if isinstance(value, list | tuple) else () if value is None else [value]


def _always_or_hours(value: Any) -> Any:
    try:
        return _ALL_DAY if TypeAdapter(bool).validate_python(value) else ()
    except ValueError:
        return value


Hours = Annotated[tuple[Annotated[str, AfterValidator(_span)], ...], Field(max_length=16), BeforeValidator(_listed)]


def is_within(hours: Sequence[str], time: str) -> bool:
    """`time` is such as 06:59. A span holds its start and not its end, and may pass midnight."""
    spans = (span.split("-") for span in hours)
    return any(start <= time < end if start < end else not end <= time < start for start, end in spans)


def is_dated(stamp: float) -> bool:
    """A robot's stamps are dates. Those of a simulation, a transcript or a video count seconds from its start."""
    return 1e9 <= stamp < 1e11


def _time_zone(name: str) -> str:
    try:
        return name and ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ValueError(f"'{name}' is no time zone; give its IANA name, such as Europe/Berlin") from error


TimeZone = Annotated[str, AfterValidator(_time_zone)]


class Zone(Record):
    frame: FrameName = "map"
    """Its tf frame."""
    polygon: Annotated[tuple[Point, ...], Field(max_length=256)]
    """The corners, in their order around it."""
    private: bool = False
    """Only danger is judged there, and nothing is quoted or shown."""
    out_of_bounds: Annotated[Hours, BeforeValidator(_always_or_hours)] = ()
    """`true`, or hours. A tracked person who stays there is referred."""

    @model_validator(mode="after")
    def _is_an_area(self) -> "Zone":
        if not MultiPoint(self.polygon).convex_hull.area:
            raise ValueError("its polygon needs three or more corners that are not on one line")
        if not Polygon(self.polygon).is_valid:
            raise ValueError("its polygon crosses or touches itself; give the corners in their order around it")
        return self

    @property
    def has_hours(self) -> bool:
        return self.out_of_bounds not in ((), (_ALL_DAY,))


def _one_line(name: str) -> str:
    if not name.isprintable():
        raise ValueError("a zone's name must be one line of visible characters")
    return name


_ZoneName = Annotated[str, StringConstraints(min_length=1, max_length=64), AfterValidator(_one_line)]
Zones = Annotated[dict[_ZoneName, Zone], Field(max_length=MAX_ZONES)]
ZoneNames = Annotated[tuple[str, ...], BeforeValidator(_listed)]
