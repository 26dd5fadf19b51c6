"""A JSON Lines file that rotates, for decisions and for traces."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

from ..errors import Trouble
from .files import drafting, is_at, locked, make_private, private

MAX_BYTES = 10_000_000
BACKUPS = 5
_PATIENCE_SECONDS, _LAST_PATIENCE_SECONDS = 0.05, 5.0
"""How long a line, and the last lines before closing, wait for a program that is erasing from the file."""


class JsonLines:
    """Each line is handed to the system as it is written, so killing the process loses none.

    The file is opened for each line, so none goes to a deleted one. Lines that cannot be written wait, up to a file's
    worth of the newest. Any thread may call it.
    """

    def __init__(self, path: Path, max_bytes: int = MAX_BYTES, rotates: bool = True) -> None:
        self.failure = Trouble(f"cannot write to {path}")
        self._path = path
        self._max_bytes = max_bytes
        self._rotates = rotates
        self._waiting: deque[bytes] = deque()
        self._waiting_bytes = 0
        self._lock = threading.Lock()
        self._create()
        for part in self.files(path):
            make_private(part)

    @staticmethod
    def files(path: Path) -> list[Path]:
        """The file and its older parts, whether or not they exist."""
        return [path, *(path.with_name(f"{path.name}.{number}") for number in range(1, BACKUPS + 1))]

    @staticmethod
    def newest(part: Path) -> Path:
        """The file of which this is an older part, or else itself."""
        head = part.with_suffix("") if part.suffix else part
        return head if part in JsonLines.files(head) and head.is_file() else part

    @staticmethod
    @contextmanager
    def opened(path: Path) -> Iterator[Sequence[BinaryIO]]:
        """The parts, oldest first. They are opened together, so that a rotation can neither hide nor repeat one."""
        with ExitStack() as stack:
            with locked(path) if path.exists() else nullcontext():
                parts = [stack.enter_context(part.open("rb")) for part in JsonLines.files(path) if part.is_file()]
            yield parts[::-1]

    def write(self, line: str) -> None:
        with self._lock:
            self._waiting.append(f"{line}\n".encode(errors="backslashreplace"))
            self._waiting_bytes += len(self._waiting[-1])
            while self._waiting_bytes > self._max_bytes and len(self._waiting) > 1:
                self._waiting_bytes -= len(self._waiting.popleft())
        self.flush()

    def flush(self, patience: float = _PATIENCE_SECONDS) -> None:
        """Write what waits. With nothing to write, it still finds out whether the file is there and can be opened."""
        with self._lock:
            try:
                if not self._path.exists():
                    self.failure.note("it was deleted or moved, so it starts afresh")
                self._create()
                while self._waiting:
                    if self._append(self._waiting[0], patience):
                        self._waiting_bytes -= len(self._waiting.popleft())
            except OSError as error:
                self.failure.note(error)
            else:
                self.failure.mend()

    def close(self) -> None:
        if self._waiting:
            self.flush(_LAST_PATIENCE_SECONDS)

    def _create(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        open(self._path, "ab+", buffering=0, opener=private).close()

    def _append(self, line: bytes, patience: float) -> bool:
        """Says whether the line is written. If the file is full, it rotates instead."""
        with locked(self._path, patience) as file:
            size = os.fstat(file.fileno()).st_size
            if self._rotates and size and size + len(line) > self._max_bytes:
                self._rotate()
                return False
            if size and os.pread(file.fileno(), 1, size - 1) != b"\n":
                line = b"\n" + line  # A line that a power cut tore must not spoil this one.
            try:
                while line:
                    line = line[file.write(line) :]
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise
            return True

    def _rotate(self) -> None:
        for older, newer in pairwise(reversed(self.files(self._path))):
            if newer.exists():
                newer.replace(older)


def rewrite(path: Path, edit: Callable[[bytes, float], bytes]) -> int:
    """Put each line of a file and of its older parts through `edit`, and count those that change.

    `edit` also gets the time at which the part was last written. A node may be adding to the file, and is locked out
    only while its newest lines are copied.
    """
    with drafting(path), JsonLines.opened(path) as parts:  # Editors take turns, so only a rotation moves a part.
        return sum(_rewrite_part(path, part, edit) for part in parts)


def _rewrite_part(path: Path, part: BinaryIO, edit: Callable[[bytes, float], bytes]) -> int:
    changed, written = 0, os.fstat(part.fileno()).st_mtime
    if all(edit(line, written) == line for line in part):
        return 0

    def copy(line: bytes) -> None:
        nonlocal changed
        draft.stream.write(edited := edit(line, written))
        changed += edited != line

    part.seek(0)
    with drafting(Path(f"{path.resolve()}.part")) as draft:
        while (line := part.readline()).endswith(b"\n"):
            copy(line)
        part.seek(-len(line), os.SEEK_CUR)
        draft.sync()
        with locked(path):
            for line in part:
                copy(line)
            draft.stream.flush()
            was = os.fstat(part.fileno())
            os.utime(draft.stream.fileno(), ns=(was.st_atime_ns, was.st_mtime_ns))  # It dates rows that have no date.
            for name in JsonLines.files(path):
                if is_at(part, name):
                    draft.replace(name.resolve())
    return changed
