"""Story files, from which `social-norms record` makes bags."""

from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, model_validator

from ..core.observations import Frame, Line, Sighting, Sightings
from ..inputs.messages import scene_notes, utterances
from ..limits import MAX_MESSAGE_CHARACTERS, MAX_PEOPLE
from ..rules.files import Record
from .drawing import Strip, draw_panels
from .labels import Label, Names

_BagName = Annotated[str, Field(pattern=r"^\w[\w-]{0,99}$")]
_Route = Annotated[tuple[tuple[Annotated[float, Field(ge=0, le=3600)], float, float], ...], Field(min_length=2)]

UPDATES_A_SECOND = 5
TREMBLING = 0.02
"""Metres. Places that never tremble are those of a frozen tracker."""


class Story(Record):
    label: Label | None = None
    """Its labels."""
    script: str = ""
    """On each row `[a scene note]`, `Name: words`, or the words alone."""
    strip: Strip | None = None
    """A comic strip to draw, in place of photos."""
    photos: Names = ()
    """Image files, relative to this file."""
    people: Annotated[dict[str, _Route], Field(max_length=MAX_PEOPLE)] = {}
    """By name, each one's route, as rows of seconds, x and y."""
    pace: float = Field(default=2.5, ge=0.1, le=60)
    """Seconds between lines, and between pictures."""

    @property
    def rows(self) -> list[str]:
        return [row.strip() for row in self.script.splitlines() if row.strip()]

    def observations(self) -> list[Frame | Line]:
        """The script and the strip, as a replay of its bag gives them."""
        panels = draw_panels(self.strip) if self.strip else []
        seen: list[Frame | Line] = [
            Frame(n * self.pace, np.asarray(panel.convert("RGB"))) for n, panel in enumerate(panels)
        ]
        for number, row in enumerate(self.rows):
            stamp = number * self.pace
            seen += scene_notes(stamp, row[1:-1]) if row.startswith("[") else utterances(stamp, row)
        return sorted(seen, key=lambda observation: observation.stamp)

    def sightings(self) -> list[Sightings]:
        routes, random = [np.array(route).T for route in self.people.values()], np.random.default_rng(0)
        updates = []
        for stamp in np.arange(0, max((times[-1] for times, _, _ in routes), default=0), 1 / UPDATES_A_SECOND):
            present = [(np.interp(stamp, t, x), np.interp(stamp, t, y)) for t, x, y in routes if t[0] <= stamp <= t[-1]]
            places = random.normal(present, TREMBLING).round(3).tolist()
            updates.append(Sightings(float(stamp), tuple(Sighting(place=(x, y)) for x, y in places), "map"))
        return updates

    @model_validator(mode="after")
    def _is_playable(self) -> "Story":
        if not (self.rows or self.strip or self.photos or self.people):
            raise ValueError("a story needs a script, a strip or photos, or people")
        for name, route in self.people.items():
            if any(earlier[0] >= later[0] for earlier, later in pairwise(route)):
                raise ValueError(f"people.{name}: the seconds must rise from each row to the next")
        if self.strip and self.photos:
            raise ValueError("a story has a strip or photos, not both")
        for row in self.rows:
            if len(row) > MAX_MESSAGE_CHARACTERS:
                raise ValueError(f"a line is over the limit of {MAX_MESSAGE_CHARACTERS} characters")
            if row.startswith("[") and (not row.endswith("]") or row.count("[") > 1):
                raise ValueError(f"a scene note needs a row of its own, from [ to ] (use `script: |`): {row}")
        return self


class StoryFile(Record):
    format: Literal[1] = 1
    folder: Annotated[str, Field(pattern=r"^(\.|[\w-]+)$")] | None = None
    """The folder for its bags, if not the file's name."""
    stories: dict[_BagName, Story] = Field(min_length=1)
    """Stories by name."""
