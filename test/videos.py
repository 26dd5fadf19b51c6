"""Real H.264 and H.265, of a picture that pans, so that a lost frame smears those after it."""

from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np

FRAMES = 60
_WIDE = cv2.resize(np.random.default_rng(0).integers(0, 256, (8, 50, 3), np.uint8), (500, 64))


@cache
def packets(encoder, keyframes=20, settings="bframes=0"):
    """Each packet's time in frames, and its bytes."""
    context = av.CodecContext.create(encoder, "w")
    context.width, context.height, context.pix_fmt, context.time_base = 96, 64, "yuv420p", Fraction(1, 30)
    quiet = ":log-level=none:pools=none" * (encoder == "libx265")
    context.options = {f"{encoder[3:]}-params": f"keyint={keyframes}:scenecut=0:{settings}{quiet}"}
    context.thread_count = 1
    encoded = []
    for number in range(FRAMES):
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(_WIDE[:, 6 * number :][:, :96]), format="rgb24")
        frame.pts = number
        encoded += context.encode(frame)
    return [(packet.pts, bytes(packet)) for packet in encoded + context.encode(None)]


@cache
def true_frames(encoder, *how):
    """The number of each frame of the whole stream, by its pixels."""
    decoder = av.CodecContext.create("h264" if encoder == "libx264" else "hevc", "r")
    frames = [frame for _, data in packets(encoder, *how) for frame in decoder.decode(av.Packet(data))]
    return {frame.to_ndarray(format="rgb24").tobytes(): n for n, frame in enumerate(frames + decoder.decode(None))}
