"""Reading a microphone's messages, for topics and bags alike.

Two packages are named audio_common_msgs, so a message is told by its fields. ros-drivers' has bare bytes, which another
topic may describe. ReSpeaker's drivers send those, one channel to a topic and with no description. In mgonzs13's, each
message has typed samples and describes itself.
"""

import re
from collections import deque
from collections.abc import Sized
from dataclasses import dataclass
from typing import Any

import av
import numpy as np

from ..core.observations import Samples
from ..errors import InputError
from .sound import CHUNK_SECONDS, MAX_CHANNELS, Mixer, channels_of, scaled

AUDIO_TYPES = tuple(f"audio_common_msgs/msg/{name}" for name in ("AudioData", "AudioDataStamped", "AudioStamped"))
INFO_FIELDS = frozenset({"sample_rate", "sample_format", "coding_format"})
"""Those by which ros-drivers' `AudioInfo` is known."""
LONGEST_MESSAGE_SECONDS = 60
GAP_SECONDS = 0.6
DESCRIPTION_SECONDS = 6.0
"""Sound waits so long for its description. audio_capture sends that every five seconds."""
SILENT_SECONDS, SILENCE = 5.0, 1e-4
"""A room is never quite silent. A muted microphone is, to within three steps of 16 bits."""
CLIPPED_SHARE, CLIPPED_SECONDS = 0.02, 5.0
PACE_SECONDS, PACE_SLACK = 10.0, 1.4

_CODECS = ("mp3", "flac")
_PCM = re.compile(r"([SU])8|([SU])(16|24|32)(LE|BE)|F(32|64)(LE|BE)")
_ARRAYS = {"float32_data": "f4", "int32_data": "i4", "int16_data": "i2", "int8_data": "i1", "uint8_data": "u1"}
_EXAMPLE = "such as S16LE,16000,6 or mp3"


@dataclass(frozen=True)
class AudioFormat:
    """The default is that of ReSpeaker's drivers."""

    coding: str = "S16LE"
    """A codec, or GStreamer's name for a kind of sample."""
    rate: int = 16_000
    channels: int = 1

    @classmethod
    def parse(cls, text: str) -> "AudioFormat":
        coding, *numbers = text.replace(",", " ").split() or [""]
        if len(numbers) > 2 or not all(map(str.isdecimal, numbers)):
            raise InputError(f"give the coding, the rate and the number of channels, {_EXAMPLE}")
        return cls(coding, *map(int, numbers)).checked()

    def checked(self) -> "AudioFormat":
        if self.coding.lower() in _CODECS:
            return self
        if not _PCM.fullmatch(self.coding.upper()):
            raise InputError(f"cannot read sound that is coded as '{self.coding}': give a format {_EXAMPLE}")
        if not 8000 <= self.rate <= 384_000:
            raise InputError(f"a rate of {self.rate} Hz is not between 8000 and 384000")
        if not 1 <= self.channels <= MAX_CHANNELS:
            raise InputError(f"{self.channels} channels are not between 1 and {MAX_CHANNELS}")
        return self


def is_audio(message: Any) -> bool:
    """A picture or a scan has bytes too, but with a header beside them."""
    inner = getattr(message, "audio", message)
    data = np.asarray(getattr(inner, "data", None))
    return hasattr(inner, "audio_data") or (
        data.ndim == 1 and data.dtype.char in "Bhf" and not hasattr(inner, "header")
    )


def info_beside(topic: str) -> str:
    """Where audio_capture says how the sound on this topic is coded."""
    return topic.rpartition("/")[0] + "/audio_info"


def patience(chunks: Sized) -> float:
    """If no message follows these for so many seconds, the sound has stopped, as where a driver sends only speech."""
    return GAP_SECONDS + min(1.0, len(chunks) * CHUNK_SECONDS)


class _Decoder:
    """Bytes may be cut anywhere, so it keeps what is left over."""

    def __init__(self, format: AudioFormat) -> None:
        self.format = format.checked()
        self._rest = b""
        is_coded = format.coding.lower() in _CODECS
        self._codec: Any = av.CodecContext.create(format.coding.lower(), "r") if is_coded else None

    def decode(self, data: bytes) -> list[tuple[Samples, int]]:
        """Each with a row for each channel, and with its rate."""
        if not self._codec:
            return [(self._samples(data), self.format.rate)]
        frames, faults = [], []
        for packet in self._codec.parse(data) if data else ():
            try:
                frames += self._codec.decode(packet)
            except av.FFmpegError as error:  # As where we have joined in the middle of one.
                faults.append(error.strerror)
        if faults and not frames:
            raise InputError(f"it is no {self.format.coding}: {faults[0]}")
        return [(channels_of(frame), frame.sample_rate) for frame in frames]

    def _samples(self, data: bytes) -> Samples:
        coding, channels = self.format.coding.upper(), self.format.channels
        width, data = int(coding[1:3]) // 8, self._rest + data
        whole = len(data) - len(data) % (width * channels)
        self._rest = data[whole:]
        octets = np.frombuffer(data, np.uint8, whole).reshape(-1, width)[:, :: -1 if coding.endswith("BE") else 1]
        octets = np.ascontiguousarray(octets[:, 1:] if width == 3 else octets)
        kind = {"S": "i", "U": "u", "F": "f"}[coding[0]]
        return scaled(octets.view(f"<{kind}{octets.shape[1]}").reshape(-1, channels).T)


class Microphone:
    """It makes chunks of messages, and knows what is wrong with their sound."""

    def __init__(self, format: AudioFormat | None = None) -> None:
        """`format` is that of bare samples, where the user has given it."""
        self._format = format
        self._decoder: _Decoder | None = None
        self._mixer = Mixer()
        self._undescribed: list[tuple[float, bytes]] = []
        self._silent_seconds = 0.0
        self._clipped: deque[float] = deque(maxlen=round(CLIPPED_SECONDS / CHUNK_SECONDS))
        self._counted: tuple[float, float] | None = None
        """Since when, and how many seconds of sound have come."""
        self._pace = 1.0

    @property
    def is_silent(self) -> bool:
        return self._silent_seconds >= SILENT_SECONDS

    @property
    def warning(self) -> str:
        if self.is_silent:
            return f"the microphone has been silent for {self._silent_seconds:.0f} s, and may be muted"
        if not 1 / PACE_SLACK < self._pace < PACE_SLACK:
            cause = f"set audio_format, {_EXAMPLE}" + ", or check that no messages are lost" * (self._pace < 1)
            return f"the microphone gives {self._pace:.1f} s of sound a second: {cause}"
        if self._clipped and np.mean(self._clipped) > CLIPPED_SHARE:
            return "the microphone's sound is clipped: turn its gain down"
        return ""

    def describe(self, info: Any) -> None:
        """Take ros-drivers' `AudioInfo`."""
        is_plain = info.coding_format.lower() in ("", "wave", "wav", "raw", "pcm")
        coding = (info.sample_format or "S16LE") if is_plain else info.coding_format
        self._format = AudioFormat(coding, info.sample_rate, info.channels)

    def read(self, message: Any, received: float, is_described: bool = False) -> list[Samples]:
        """With `is_described`, a description is to come."""
        parts = self._decoded(getattr(message, "audio", message), received, is_described)
        if (seconds := sum(part.shape[1] / rate for part, rate in parts)) > LONGEST_MESSAGE_SECONDS:
            raise InputError(f"a message of {seconds:.0f} s is over the limit of {LONGEST_MESSAGE_SECONDS} s")
        chunks = [chunk for part, rate in parts for chunk in self._mixer.push(part, rate)]
        if chunks:
            clipped = max(np.mean(np.abs(self._mixer.microphones(part)) > 0.99) for part, _ in parts if part.size)
            self._clipped += [float(clipped)] * len(chunks)
        for chunk in chunks:
            self._silent_seconds = self._silent_seconds + CHUNK_SECONDS if np.ptp(chunk) < 2 * SILENCE else 0.0
        self._count(received, seconds)
        return chunks

    def _decoded(self, audio: Any, received: float, is_described: bool) -> list[tuple[Samples, int]]:
        if hasattr(audio, "audio_data"):
            arrays = (np.asarray(getattr(audio.audio_data, name), kind) for name, kind in _ARRAYS.items())
            return self._decode_array(max(arrays, key=len), audio.info.rate, audio.info.channels)
        if (values := np.asarray(audio.data)).itemsize > 1:
            format = self._format or AudioFormat()
            return self._decode_array(values, format.rate, format.channels)
        self._undescribed.append((received, values.tobytes()))
        if is_described and not self._format and 0 <= received - self._undescribed[0][0] < DESCRIPTION_SECONDS:
            return []
        held, self._undescribed = self._undescribed, []
        self._format = self._format or (AudioFormat() if is_described else None)  # It is waited for only once.
        return self._decode(b"".join(data for _, data in held), self._format or AudioFormat())

    def _decode_array(self, values: np.ndarray, rate: int, channels: int) -> list[tuple[Samples, int]]:
        coding = {"i": "S", "u": "U", "f": "F"}[values.dtype.kind] + f"{8 * values.itemsize}LE".replace("8LE", "8")
        return self._decode(values.tobytes(), AudioFormat(coding, rate, channels)) if values.size else []

    def _decode(self, data: bytes, format: AudioFormat) -> list[tuple[Samples, int]]:
        if not self._decoder or self._decoder.format != format:
            self._decoder = _Decoder(format)
        return self._decoder.decode(data)

    def _count(self, received: float, seconds: float) -> None:
        """Sound that is read in the wrong format mostly comes too fast or too slowly."""
        since, heard = self._counted or (received, -seconds)
        self._counted = since, heard + seconds
        if not 0 <= (elapsed := received - since) < PACE_SECONDS:
            self._pace = (heard + seconds) / elapsed if 0 < elapsed < 1.5 * PACE_SECONDS else 1.0
            self._counted = received, 0.0
