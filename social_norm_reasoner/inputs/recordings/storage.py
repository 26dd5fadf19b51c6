"""The storage files of a rosbag2 bag, MCAP or SQLite, whole, cut off or damaged.

The files are believed before `metadata.yaml`, which is missing after a power loss and may disagree with them.
"""

import logging
import math
import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, NamedTuple, cast

import apsw
import lz4.frame
import zstandard
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, Message, Schema
from mcap.stream_reader import breakup_chunk
from mcap.summary import Summary

from ...errors import InputError
from ...rules.files import read_yaml

log = logging.getLogger(__name__)

_MAGIC = b"\x89MCAP0\r\n"
_RECORD = struct.Struct("<BQ")
_LONGEST_RECORD = 2**31
_MOST_ROWS = 2**40
_BAD_LENGTH = (struct.error, OverflowError, MemoryError, OSError)
_MCAP_DAMAGE = (McapError, zstandard.ZstdError, RuntimeError, ValueError, LookupError, *_BAD_LENGTH)

_SQLITE_DAMAGE = (apsw.Error, UnicodeDecodeError, KeyError, TypeError)
_DEFINITIONS = "SELECT topic_type, encoding, encoded_message_definition FROM message_definitions"

_SUFFIXES = (".mcap", ".db3")


class Stored(NamedTuple):
    """A serialized message."""

    topic: str
    nanoseconds: int
    data: bytes


class Definition(NamedTuple):
    """A message type with those that it uses, as `ros2msg` or `ros2idl`."""

    encoding: str
    text: str


@dataclass
class Contents:
    types: dict[str, str] = field(default_factory=dict)
    definitions: dict[str, Definition] = field(default_factory=dict)
    """By the name of the type."""
    counts: Counter[str] = field(default_factory=Counter)
    first: int = 2**63
    last: int = 0
    damaged: bool = False

    def define(self, kind: str, encoding: str, text: str) -> None:
        """A recorder that does not find a type's definition writes an empty one."""
        if text:
            self.definitions[kind] = Definition(encoding, text)

    def add(self, topic: str, nanoseconds: int, count: int = 1) -> None:
        self.counts[topic] += count
        self.first = min(self.first, nanoseconds)
        self.last = max(self.last, nanoseconds)


def is_storage(path: Path) -> bool:
    return _plain(path).suffix in _SUFFIXES


class Storage:
    """A bag's folder, or one storage file by itself."""

    def __init__(self, path: Path) -> None:
        files, listed = _files_of(path) if path.is_dir() else ([path], 0)
        surveys = {file: _survey(file) for file in files}
        self._files = dict(sorted(surveys.items(), key=lambda item: item[1].first))
        self.contents = Contents()
        for contents in surveys.values():
            self.contents.definitions |= contents.definitions
            for topic, count in (+contents.counts).items():
                self.contents.types[topic] = contents.types[topic]
                self.contents.add(topic, contents.first, count)
                self.contents.last = max(self.contents.last, contents.last)
        found = self.contents.counts.total()
        damaged = [file for file, contents in surveys.items() if contents.damaged]
        if not found:
            raise InputError(f"{path} holds no message" + (": it is cut off, damaged or not a bag" if damaged else ""))
        for file in damaged:
            log.warning("%s is cut off or damaged; using %d of its messages", file, surveys[file].counts.total())
        if found < listed:
            log.warning("%s: its metadata lists %d messages, but only %d are there", path, listed, found)

    def messages(self, topics: Collection[str]) -> Iterator[Stored]:
        for file, contents in self._files.items():
            expected, found = sum(contents.counts[topic] for topic in topics), 0
            if expected:
                with _uncompressed(file) as plain:
                    read = _read_mcap if plain.suffix == ".mcap" else _read_sqlite
                    for message in read(plain, topics):
                        found += 1
                        yield message
            if found < expected:
                log.warning("%s is damaged: only %d of %d messages could be read", file, found, expected)


def _files_of(folder: Path) -> tuple[list[Path], int]:
    """A folder's storage files, and the number of messages that its metadata lists."""
    files = sorted(file for file in folder.iterdir() if is_storage(file) and not file.name.startswith("."))
    # `ros2 bag play` leaves a plain copy beside a compressed file.
    files = [file for file in files if file == _plain(file) or _plain(file) not in files]
    if not files:
        raise InputError(f"{folder} is not a bag: it holds no .mcap or .db3 file")
    try:
        metadata = read_yaml(folder / "metadata.yaml")["rosbag2_bagfile_information"]
        names = {_plain(Path(name)).name for name in metadata["relative_file_paths"]}
        listed = int(metadata["message_count"])
    except (ValueError, KeyError, TypeError):
        log.warning("%s has no usable metadata.yaml, so its recording may be cut off; using what is there", folder)
        return files, 0
    own = [file for file in files if _plain(file).name in names] or files
    if others := [file.name for file in files if file not in own]:
        log.warning("%s: not reading %s, which its metadata does not list", folder, ", ".join(others))
    return own, listed


def _survey(file: Path) -> Contents:
    with _uncompressed(file) as plain:
        return _survey_mcap(plain) if plain.suffix == ".mcap" else _survey_sqlite(plain)


def _plain(file: Path) -> Path:
    return file.with_suffix("") if file.suffix == ".zstd" else file


@contextmanager
def _uncompressed(file: Path) -> Iterator[Path]:
    if file == _plain(file):
        yield file
        return
    with TemporaryDirectory() as folder:
        plain = Path(folder, file.stem)
        with file.open("rb") as source, plain.open("wb") as target, suppress(zstandard.ZstdError):
            zstandard.ZstdDecompressor().copy_stream(source, target)  # The survey notices where it ends early.
        yield plain


def _survey_mcap(path: Path) -> Contents:
    contents = Contents()
    with path.open("rb") as file:
        if (index := _index(file)) and (totals := index.statistics):
            for number, count in totals.channel_message_counts.items():
                channel = index.channels[number]
                _note_type(contents, channel.topic, index.schemas.get(channel.schema_id))
                contents.add(channel.topic, totals.message_start_time, count)
            contents.last = totals.message_end_time
            return contents
        for schema, message in _scan(file):
            if not message:
                contents.damaged = True
                continue
            if message.topic not in contents.types:
                _note_type(contents, message.topic, schema)
            contents.add(message.topic, message.nanoseconds)
        file.seek(max(0, path.stat().st_size - len(_MAGIC)))
        contents.damaged |= file.read() != _MAGIC
    return contents


def _read_mcap(path: Path, topics: Collection[str]) -> Iterator[Stored]:
    """The messages of every sound chunk: in order of time with an index, and as they were written without."""
    with path.open("rb") as file, suppress(*_MCAP_DAMAGE):
        if not _index(file):
            yield from (message for _, message in _scan(file) if message and message.topic in topics)
            return
        file.seek(0)
        reader, given = SeekingReader(file, validate_crcs=True), 0

        def messages() -> Iterator[Stored]:
            return (Stored(channel.topic, x.log_time, x.data) for _, channel, x in reader.iter_messages(topics))

        try:
            for message in messages():
                given += 1
                yield message
        except _MCAP_DAMAGE:
            index = cast(Summary, reader.get_summary())
            index.chunk_indexes = [each for each in index.chunk_indexes if _is_sound(file, each.chunk_start_offset)]
            yield from islice(messages(), given, None)


def _is_sound(file: BinaryIO, chunk_offset: int) -> bool:
    with suppress(*_MCAP_DAMAGE):
        file.seek(chunk_offset + _RECORD.size)
        return bool(breakup_chunk(Chunk.read(ReadDataStream(file)), validate_crc=True))
    return False


def _index(file: BinaryIO) -> Summary | None:
    file.seek(0)
    with suppress(*_MCAP_DAMAGE):
        summary = SeekingReader(file).get_summary()
        if summary and summary.chunk_indexes and summary.statistics:
            counted = summary.statistics.channel_message_counts
            return summary if counted and summary.schemas and counted.keys() <= summary.channels.keys() else None
    return None


def _scan(file: BinaryIO) -> Iterator[tuple[Schema | None, Stored | None]]:
    """Each message with its type, and None for damage. The library would drop the whole chunk in which a file ends."""
    schemas: dict[int, Schema] = {}
    channels: dict[int, Channel] = {}
    file.seek(0)
    if file.read(len(_MAGIC)) != _MAGIC:
        return
    for record in _records(file):
        if isinstance(record, Schema):
            schemas[record.id] = record
        elif isinstance(record, Channel):
            channels[record.id] = record
        elif record and (channel := channels.get(record.channel_id)):
            yield schemas.get(channel.schema_id), Stored(channel.topic, record.log_time, record.data)
        else:
            yield None, None


def _records(file: BinaryIO) -> Iterator[Schema | Channel | Message | None]:
    while len(head := file.read(_RECORD.size)) == _RECORD.size:
        opcode, length = _RECORD.unpack(head)
        if not opcode or length > _LONGEST_RECORD:  # After a power loss, a file may end in zeros or in rubbish.
            yield None
            return
        try:
            body = file.read(length)
            stream = ReadDataStream(BytesIO(body))
            if opcode == Opcode.CHUNK:
                yield from _records(BytesIO(_inflated(Chunk.read(stream))))
            elif len(body) < length:
                yield None
            elif opcode == Opcode.SCHEMA:
                yield Schema.read(stream)
            elif opcode == Opcode.CHANNEL:
                yield Channel.read(stream)
            elif opcode == Opcode.MESSAGE:
                yield Message.read(stream, length)
        except _MCAP_DAMAGE:
            yield None


def _inflated(chunk: Chunk) -> bytes:
    """As much of a chunk as is there."""
    if chunk.compression == "zstd":
        return zstandard.ZstdDecompressor().decompressobj().decompress(chunk.data)
    if chunk.compression == "lz4":
        return lz4.frame.LZ4FrameDecompressor().decompress(chunk.data)
    return chunk.data


def _note_type(contents: Contents, topic: str, schema: Schema | None) -> None:
    contents.types[topic] = schema.name if schema else "no type"
    if schema:
        contents.define(schema.name, schema.encoding, schema.data.decode(errors="replace"))


def _survey_sqlite(path: Path) -> Contents:
    contents = Contents()
    try:
        with _database(path) as (database, contents.damaged):
            topics = {row[0]: row[1:] for row in database.execute("SELECT id, name, type FROM topics")}
            contents.types = dict(topics.values())
            with suppress(*_SQLITE_DAMAGE):  # Before Iron there is no such table.
                for row in database.execute(_DEFINITIONS):
                    contents.define(*row)
            for row in _rows(database, "SELECT id, timestamp, topic_id FROM messages WHERE true"):
                if row and isinstance(row[1], int) and row[2] in topics:
                    contents.add(topics[row[2]][0], row[1])
                else:
                    contents.damaged = True
    except _SQLITE_DAMAGE:
        contents.damaged = True
    return contents


def _read_sqlite(path: Path, topics: Collection[str]) -> Iterator[Stored]:
    """In order of time up to any damage, and from there as they were written, since the index may be lost."""
    with suppress(*_SQLITE_DAMAGE), _database(path) as (database, cut):
        names = {number: name for number, name in database.execute("SELECT id, name FROM topics") if name in topics}
        query = (
            f"SELECT id, timestamp, topic_id, data FROM messages WHERE topic_id IN ({', '.join('?' * len(names))}) "
            "AND typeof(timestamp) = 'integer' AND typeof(data) = 'blob'"
        )
        reached = (-math.inf, 0)
        if not cut:
            with suppress(*_SQLITE_DAMAGE):
                for number, nanoseconds, topic, data in database.execute(f"{query} ORDER BY timestamp, id", [*names]):
                    reached = nanoseconds, number
                    yield Stored(names[topic], nanoseconds, data)
                return
        for number, nanoseconds, topic, data in filter(None, _rows(database, query, *names)):
            if (nanoseconds, number) > reached:
                yield Stored(names[topic], nanoseconds, data)


def _rows(database: apsw.Connection, query: str, *values: Any) -> Iterator[Any]:
    """By their first column, the id, with None for damage. It gropes past that in steps that slowly grow."""
    start = skipped = 0
    while start < _MOST_ROWS:
        try:
            for row in database.execute(f"{query} AND id >= ? ORDER BY id", (*values, start)):
                if row[0] >= start:  # A damaged one may be anything.
                    start, skipped = min(row[0] + 1, _MOST_ROWS), 0
                    yield row
            return
        except _SQLITE_DAMAGE:
            yield None
            step = 1 + skipped // 16
            start, skipped = start + step, skipped + step


@contextmanager
def _database(path: Path) -> Iterator[tuple[apsw.Connection, bool]]:
    """The database, read-only, and whether it is cut off."""
    # A recorder that was killed leaves its last messages in a write-ahead log, which `immutable` would ignore.
    options = "" if Path(f"{path}-wal").exists() else "?immutable=1"
    flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
    with closing(apsw.Connection(path.resolve().as_uri() + options, flags)) as database:
        try:
            database.execute("SELECT count(*) FROM sqlite_master").fetchall()
            cut = False
        except apsw.CorruptError:
            database.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file shorter than its header says.
            cut = True
        yield database, cut
