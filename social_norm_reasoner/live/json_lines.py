"""A JSON Lines file that rotates, for decisions and for traces."""

import logging
import os
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from .trouble import Trouble

MAX_BYTES = 10_000_000
BACKUPS = 5


class JsonLines(RotatingFileHandler):
    """Each line is handed to the system as it is written, so killing the process loses none."""

    def __init__(self, path: Path, max_bytes: int = MAX_BYTES) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab+") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                if file.read() != b"\n":  # A line that a power cut tore must not spoil the next one.
                    file.write(b"\n")
        super().__init__(path, maxBytes=max_bytes, backupCount=BACKUPS, encoding="utf-8")
        self.failure = Trouble(f"cannot write to {path}")

    @staticmethod
    def files(path: Path) -> list[Path]:
        """The file and its older parts, whether or not they exist."""
        return [path, *(path.with_name(f"{path.name}.{number}") for number in range(1, BACKUPS + 1))]

    def write(self, line: str) -> None:
        self.handle(logging.makeLogRecord({"msg": line}))

    def close(self) -> None:
        try:
            super().close()
        except OSError as error:  # What a full disk refused is tried once more here.
            self.failure.note(error)

    def handleError(self, record: logging.LogRecord) -> None:
        self.failure.note(str(sys.exc_info()[1]))
