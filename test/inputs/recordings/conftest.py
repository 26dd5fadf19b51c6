from fractions import Fraction

import av
import numpy as np
import pytest
from sounds import RATE, speech


@pytest.fixture(scope="session")
def spoken():
    return speech()


@pytest.fixture
def write_media(tmp_path):
    def write(name, samples=None, codec="flac", *, rate=RATE, layout="mono", frames=(), delay=0, options=None):
        """`samples` are at 16 kHz and start after `delay`. `frames` are the times of the pictures, in seconds."""
        with av.open(str(tmp_path / name), "w", options=options) as media:
            picture = media.add_stream("libvpx" if name.endswith("webm") else "mpeg4", 10) if len(frames) else None
            sound = None if samples is None else media.add_stream(codec, rate, layout=layout)
            packets = []
            if picture:
                picture.width, picture.height = 64, 48
                for seconds in frames:
                    frame = av.VideoFrame.from_ndarray(np.full((48, 64, 3), 200, np.uint8), format="rgb24")
                    frame.pts, frame.time_base = round(seconds * 10), Fraction(1, 10)
                    packets += picture.encode(frame)
                packets += picture.encode()
            if sound:
                for start in range(0, len(samples), 1600):
                    frame = av.AudioFrame.from_ndarray(samples[None, start : start + 1600].astype("f4"), "flt", "mono")
                    frame.sample_rate, frame.pts, frame.time_base = RATE, start + delay * RATE, Fraction(1, RATE)
                    packets += sound.encode(frame)
                packets += sound.encode()
            media.mux(sorted(packets, key=lambda packet: (packet.dts or 0) * packet.time_base))
        return tmp_path / name

    return write
