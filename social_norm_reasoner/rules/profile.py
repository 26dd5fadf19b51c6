"""A profile: which backend runs which model, and how much of the past it is shown."""

from typing import Literal

from pydantic import Field

from .files import Record


class Profile(Record):
    format: Literal[1] = 1
    backend: Literal["vlm", "entailment", "server"]
    model: str = ""
    vision_model: str = ""
    """A separate, small model for frames, where `model` reads text only. It never accuses anybody."""
    embedding_model: str = ""
    device: str = "cpu"
    quantization: Literal["nf4", "int8", "none"] = "none"
    server_url: str = ""
    frames: Literal["direct", "describe"] = "direct"
    frame_period: float = Field(default=0.5, gt=0)
    frame_pixels: int = Field(default=448 * 336, ge=56 * 56)
    window_frames: int = Field(default=4, ge=1, le=32)
    window_lines: int = Field(default=6, ge=2, le=64)
    earlier_frames: int = Field(default=0, ge=0, le=64)
    earlier_lines: int = Field(default=0, ge=0, le=64)
    """A generative model is still shown this many that have left the window, so that its cache stays valid."""
    calibration: str = ""
    """A calibration file, relative to the profile's own."""
