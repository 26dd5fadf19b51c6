"""What `replay` writes of the people, besides its decisions."""

from pathlib import Path

from ..core.decisions import Decision
from ..core.observations import Crowd, Observation, Tick
from ..people.log import open_log, row_of
from ..rules.catalogue import Catalogue


class Onlookers:
    def __init__(self, people_log: Path | None, video: Path | None, catalogue: Catalogue, has_camera: bool) -> None:
        self._log = open_log(people_log) if people_log else None
        self._film = None
        if video:
            from ..film import Film

            self._film = Film(video, catalogue, has_camera)

    def show(self, source: str, item: Observation | Decision) -> None:
        if self._log and isinstance(item, Crowd):
            print(row_of(item, source), file=self._log)
        if self._film and not isinstance(item, Tick):
            self._film.add(item)

    def close(self) -> None:
        if self._log:
            self._log.close()
        if self._film:
            self._film.close()
