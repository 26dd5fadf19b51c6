"""The mean colours of a person's clothes. They help to follow a track, and are far too little to know anybody by."""

import cv2
import numpy as np

from ..core.observations import Box, Image

_BANDS = ((0.2, 0.5), (0.55, 0.85))
"""The trunk and the legs, as shares of the height. The head is left out."""
_WEIGHTS = (0.5, 1.0, 1.0)
"""Lightness changes with the light, so it counts for less."""


def colours_in(image: Image, box: Box) -> tuple[float, ...]:
    left, top, right, bottom = box
    middle = slice(max(0, int(left + 0.3 * (right - left))), max(0, int(right - 0.3 * (right - left)) + 1))
    rows = (slice(*(max(0, int(top + share * (bottom - top))) for share in band)) for band in _BANDS)
    patches = [image[each, middle] for each in rows]
    if not all(patch.size for patch in patches):
        return ()
    means = [cv2.cvtColor(patch, cv2.COLOR_RGB2Lab).mean(axis=(0, 1)) * _WEIGHTS for patch in patches]
    return tuple(np.concatenate(means).tolist())
