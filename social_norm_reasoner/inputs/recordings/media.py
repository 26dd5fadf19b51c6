"""Video files, their sound tracks and single pictures. A stamp is the position in the file."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import av
import av.logging
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from ...core.observations import RATE, Frame, Input, Sound, Tick
from ...errors import InputError
from ...limits import MAX_PIXELS
from ..camera import decode
from ..sound import CHUNK_SAMPLES, CHUNK_SECONDS, MAX_CHANNELS, Mixer, channels_of
from ..video_stream import H264, SEQUENCE_SET, Continuity
from .recording import Recording

log = logging.getLogger(__name__)

SLACK_SECONDS = 1.0
_GUESSED_LENGTH = ("mp3", "aac")
"""Formats that need not state their length. FFmpeg then guesses it from the first frames' bit rate."""

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
_TEXT_CODEC = "ansi"  # FFmpeg would play a text file as a video of its characters.
_MOST_FAILURES = 100
"""In a row, after which the rest of a file is given up."""
_LONGEST_GAP_SECONDS = 10.0
_INDEX_BYTES = 32
"""The most that an AVI's indexes take for each packet."""
_SYNC, _TS_PACKETS = 0x47, {188: 0, 192: 4, 204: 0}
"""The byte that marks each packet of MPEG-TS, and its place in packets of each size."""

Entry = tuple[int, str, str]
"""Of FFmpeg's log: the level, who speaks, and the text."""


class Tracks(NamedTuple):
    picture: bool = False
    """A sound file's cover is none."""
    sound: bool = False


class Extent(NamedTuple):
    """In seconds."""

    stated: float
    """The length that the file claims, or 0."""
    reached: float
    """Where its longest track ends."""
    last_picture: float
    """From its first picture to its last."""
    has_holes: bool
    """FFmpeg passed over a part that it could not read."""

    def warn_of_damage(self, path: Path) -> bool:
        if is_cut_off := self.reached < self.stated - SLACK_SECONDS:
            log.warning("%s is cut off: it ends at %.1f s of %.1f s", path, self.reached, self.stated)
        elif self.has_holes:
            log.warning("%s is damaged: a part of it cannot be read", path)
        return is_cut_off or self.has_holes


def open_media(path: Path) -> InputContainer:
    """After damage, FFmpeg miscounts an AVI's time unless it goes by the index. But it then ends with the index."""
    opened = partial(av.open, str(path.resolve()), "r", metadata_errors="ignore")  # A relative `a:b` would be a URL.
    media = opened()
    if media.format.name == "avi" and _is_all_indexed(media):
        media.close()
        return opened(options={"fflags": "+sortdts"})
    return media


def _is_all_indexed(media: InputContainer) -> bool:
    """Whether no more follows the last packet in the index than the index itself."""
    indexes = [entries for stream in media.streams if len(entries := stream.index_entries)]
    end = max((entries[-1].pos + entries[-1].size for entries in indexes), default=0)
    return (media.size or 0) - end <= _INDEX_BYTES * sum(map(len, indexes))


def tracks_of(path: Path) -> Tracks:
    with suppress(av.FFmpegError), open_media(path) as media:
        return Tracks(bool(_picture_track(media)), bool(media.streams.audio))
    return Tracks()


def extent_of(path: Path) -> Extent:
    """Read from every track's packets, without decoding. A file is as long as its longest track."""
    stated = reached = last_picture = 0.0
    form, has_holes = "", False
    with _log_of_ffmpeg(av.logging.DEBUG) as entries, suppress(av.FFmpegError), open_media(path) as media:
        stated, form, picture = _stated_length(media, path), media.format.name, _picture_track(media)
        lacks_frames = _frame_counter() if form == "h264" else lambda _: False
        for packet in media.demux():
            has_holes |= lacks_frames(packet) or _tells_of_damage(entries, form)
            ticks = packet.dts if packet.pts is None else packet.pts
            if ticks is None or not packet.time_base:
                continue
            reached = max(reached, float((ticks + (packet.duration or 0)) * packet.time_base))
            if picture and packet.stream_index == picture.index and not packet.is_discard:
                last_picture = max(last_picture, float((ticks - (picture.start_time or 0)) * packet.time_base))
    has_holes |= _tells_of_damage(entries, form) or (form == "mpegts" and not _is_in_step(path))
    return Extent(stated, reached, last_picture, has_holes)


@contextmanager
def _log_of_ffmpeg(level: int) -> Iterator[list[Entry]]:
    """Only its log tells that FFmpeg has skipped to the next readable part of a file, or has patched up a frame."""
    usual, skips = av.logging.get_level(), av.logging.get_skip_repeated()
    av.logging.set_level(level)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as entries:
            yield entries
    finally:
        av.logging.set_level(usual)
        av.logging.set_skip_repeated(skips)


def _tells_of_damage(entries: list[Entry], form: str) -> bool:
    """It takes the entries. Parsers fault whole files, and so does the reader of a WAV that was written as a stream."""
    own = [(rank, text) for rank, name, text in entries if name == form != "wav"]
    entries.clear()
    return any(rank <= av.logging.ERROR or "corrupt" in text or "Continuity check" in text for rank, text in own)


def _is_in_step(path: Path) -> bool:
    """Whether MPEG-TS is whole packets of one size. FFmpeg finds its way back into them without a word."""
    data = np.memmap(path, np.uint8, "r")
    return any(len(data) % size == 0 and (data[start::size] == _SYNC).all() for size, start in _TS_PACKETS.items())


def _frame_counter() -> Callable[[av.Packet], bool]:
    """Bare H.264 has no times, so only its frames' numbers tell that some are missing before a packet."""
    continuity, latest = Continuity(), dict[int, bytes]()

    def lacks_frames(packet: av.Packet) -> bool:
        units = dict(reversed([*H264.units(bytes(packet))]))
        latest.update(units)
        first_slice = next((units[kind] for kind in H264.slices if kind in units), None)
        try:
            if H264.keyframes[0] not in units:
                return bool(first_slice and not continuity.follows(first_slice, 0.0))
            continuity.restart(latest.get(SEQUENCE_SET, b""), 0.0)
        except InputError:
            return True
        return False

    return lacks_frames


def _picture_track(media: InputContainer) -> av.VideoStream | None:
    return next((each for each in media.streams.video if Disposition.attached_pic not in each.disposition), None)


def _stated_length(media: InputContainer, path: Path) -> float:
    seconds = (media.duration or 0) / av.time_base
    if media.format.name == "avi":  # FFmpeg shortens the length of a cut AVI to fit, but not its count of frames.
        return max([seconds, *(float(stream.frames * (stream.time_base or 0)) for stream in media.streams.video)])
    if media.format.name == "wav":  # And that of a cut WAV. One that was written as a stream claims 2 GiB or more.
        with path.open("rb") as file:
            promised = int.from_bytes(file.read(8)[4:], "little")
        return seconds * promised / path.stat().st_size if path.stat().st_size < promised < 0x7FFF0000 else seconds
    if media.format.name in _GUESSED_LENGTH:
        promised_bytes = (seconds - SLACK_SECONDS) * (media.streams.audio[0].bit_rate or 0) / 8
        return seconds if promised_bytes > (media.size or 0) else 0.0
    return seconds


class Picture(Recording):
    def __init__(self, path: Path, progress: bool) -> None:
        super().__init__(path, progress)
        self._frame()

    def _read(self) -> Iterator[Input]:
        yield self._frame() if self._wants(0.0) else Tick(0.0)

    def _frame(self) -> Frame:
        try:
            image = decode(SimpleNamespace(format=self.path.suffix, data=self.path.read_bytes()))
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from error
        return Frame(0.0, image)


class Video(Recording):
    def __init__(self, path: Path, progress: bool) -> None:
        super().__init__(path, progress)
        refusal = f"{path} is not a bag, picture, video, sound or transcript that can be read"
        try:
            with open_media(path) as media:
                track = _picture_track(media)
                if not track or not track.codec_context or track.codec_context.name == _TEXT_CODEC:
                    raise InputError(refusal)
                self._period = 1 / float(track.guessed_rate or 25)
                own_length = float((track.duration or 0) * (track.time_base or 0))
                self.duration = max(0.0, own_length or (media.duration or 0) / av.time_base)
                if track.width * track.height > MAX_PIXELS:
                    raise InputError(f"{path}: {track.width}x{track.height} is over the limit of {MAX_PIXELS} pixels")
            if not any(self._pictures()):
                raise InputError(f"{path} holds no frame that can be decoded")
        except av.FFmpegError as error:
            cause = "it is empty" if not path.stat().st_size else "it may be damaged, or was never closed"
            raise InputError(f"{refusal}: {cause}") from error

    def _read(self) -> Iterator[Input]:
        stamp, last, reformatter = -self._period, math.nan, VideoReformatter()
        for found in self._pictures():
            if not found:
                if not self.broken_frames:
                    log.warning("%s is damaged near %.1f s; frames there may be smeared", self.path, max(stamp, 0))
                self.broken_frames += 1
                continue
            position, picture = found
            stamp, last = self._stamp(position, last, stamp), position
            if self._wants(stamp):
                pixels = reformatter.reformat(picture, format="rgb24").to_ndarray()
                upright = np.rot90(pixels, round(picture.rotation / 90))
                yield Frame(stamp, np.require(upright, np.uint8, ("C", "W")))
            else:
                yield Tick(stamp)
        self._check_extent(stamp)

    def _stamp(self, position: float, last_position: float, last_stamp: float) -> float:
        """It never goes back. Where a position is missing, repeated or wild, as in joined files, frames are counted."""
        latest = max(self.duration or math.inf, last_stamp + _LONGEST_GAP_SECONDS)
        if position != last_position and last_stamp - SLACK_SECONDS < position <= latest:
            return round(max(position, last_stamp, 0.0), 6)
        return round(last_stamp + self._period, 6)

    def _check_extent(self, stamp: float) -> None:
        """The picture of a whole file ends early too, if its sound is longer or its last frame is held."""
        extent = extent_of(self.path)
        if not extent.warn_of_damage(self.path) and stamp < extent.last_picture - SLACK_SECONDS:
            log.warning("%s is damaged: its picture ends at %.1f s of %.1f s", self.path, stamp, extent.last_picture)

    def _pictures(self) -> Iterator[tuple[float, av.VideoFrame] | None]:
        """Each with its position, which is -inf in a bare stream. None stands for a broken one."""
        with open_media(self.path) as media:
            track = _picture_track(media)
            assert track
            track.codec_context.options = {"max_pixels": str(MAX_PIXELS)}
            # AVI has times only in the order of decoding, and reordered frames come out late by a constant delay.
            is_avi = media.format.name == "avi"
            origin = None if is_avi and track.codec_context.has_b_frames else track.start_time or 0
            for picture in _decoded(media, track):
                if not picture or picture.is_corrupt:
                    yield None
                    continue
                ticks = picture.dts if is_avi else picture.pts
                origin = ticks if origin is None else origin
                yield -math.inf if ticks is None else float((ticks - origin) * (track.time_base or 0)), picture


def _decoded(media: InputContainer, track: av.VideoStream | av.AudioStream) -> Iterator[Any]:
    """A track's frames, and None for each packet that cannot be read. It goes on past the damage where it can."""
    failures = 0
    while failures < _MOST_FAILURES:
        try:
            for packet in media.demux(track):
                failures = 0
                try:
                    with _log_of_ffmpeg(av.logging.INFO) as entries:
                        frames = packet.decode()
                except av.FFmpegError:
                    yield None
                else:
                    yield from [None] * any("concealing" in text for _, _, text in entries) + frames
            return
        except av.FFmpegError:
            failures += 1
            if failures == 1:
                yield None


class SoundTrack:
    """The first sound track of a file. In a video, its times count from the first picture, as the frames' do."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.broken_packets = 0
        self._has_warned = False
        try:
            with open_media(path) as media:
                if not media.streams.audio:
                    raise InputError(f"{path} has no sound track")
                if (channels := getattr(media.streams.audio[0].codec_context, "channels", 0)) > MAX_CHANNELS:
                    raise InputError(f"{path}: {channels} channels are over the limit of {MAX_CHANNELS}")
                self.duration = (media.duration or 0) / av.time_base
            if next(iter(self), None) is None:
                raise InputError(f"{path} holds no sound that can be decoded")
        except av.FFmpegError as error:
            raise InputError(f"{path} is not a sound file that can be read: {error.strerror}") from error

    def __iter__(self) -> Iterator[Sound]:
        """Short chunks. The file's own times are kept, so a gap does not shift what follows it."""
        self.broken_packets = 0
        with open_media(self.path) as media:
            origin, mixer, reached, end = _origin(media), Mixer(), None, -math.inf
            for frame in chain(self._frames(media), [None]):
                if frame:
                    start = frame.time - origin if frame.time is not None else reached or 0.0
                    if reached is None or start > reached + CHUNK_SECONDS:
                        end = reached = start
                    reached += frame.samples / frame.sample_rate
                    is_array = "channels" in frame.layout.name  # A film's are named, as 5.1.
                for chunk in mixer.push(channels_of(frame), frame.sample_rate, is_array) if frame else mixer.flush():
                    end += len(chunk) / RATE
                    yield Sound(end, np.pad(chunk, (0, CHUNK_SAMPLES - len(chunk))))

    def checked(self) -> Iterator[Sound]:
        """The same, and a warning of any damage after the first reading."""
        yield from self
        if self.broken_packets and not self._has_warned:
            self._has_warned = True
            log.warning("%s: skipped %d damaged packets of sound", self.path, self.broken_packets)

    def _frames(self, media: InputContainer) -> Iterator[av.AudioFrame]:
        for frame in _decoded(media, media.streams.audio[0]):
            if frame:
                yield frame
            else:
                self.broken_packets += 1


def _origin(media: InputContainer) -> float:
    for stream in (*media.streams.video, *media.streams.audio):
        if stream.start_time is not None and stream.time_base:
            return float(stream.start_time * stream.time_base)
    return 0.0
