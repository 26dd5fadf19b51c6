"""A profile: which judges run, on which models, and how much of the past they are shown."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from .files import Record

JudgeName = Literal["speech", "sight", "sound", "geometry", "model"]
QUICK_JUDGES: tuple[JudgeName, ...] = ("speech", "sight", "sound", "geometry")


def _listed(value: object) -> object:
    return value.replace(",", " ").lower().split() if isinstance(value, str) else value


class Profile(Record):
    format: Literal[1] = 1
    backend: Literal["vlm", "entailment", "server"]
    """In that order, `model` is a local chat model, the speech judge's, or a server's."""
    judges: Annotated[tuple[JudgeName, ...], BeforeValidator(_listed)] = ()
    """By default, all that the backend allows."""
    model: str = ""
    """The backend's model, by hub name or folder."""
    speech_model: str = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
    """The speech judge's, beside a chat model."""
    embedding_model: str = "sentence-transformers/all-MiniLM-L6-v2"
    """It shortlists statements for a line."""
    multilingual_model: str = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
    """It finds dangers in other languages. If empty, only English is read."""
    sight_model: str = "google/siglip2-base-patch16-224"
    """The sight judge's, or a local copy of it."""
    clip_model: str = "microsoft/xclip-base-patch32"
    """The same, for motion."""
    sound_model: str = "openai/whisper-tiny"
    """The sound judge's, a local copy, or any audio classifier."""
    vision_model: str = ""
    """It describes a frame for a question or a plan, where `model` reads only text."""
    device: str = "cpu"
    """Where `model` runs."""
    quantization: Literal["nf4", "int8", "none"] = "none"
    """For a local chat model."""
    server_url: str = ""
    """The server's address."""
    frames: Literal["direct", "describe"] = "direct"
    """The chat model judges frames, or its own descriptions of them."""
    frame_period: float = Field(default=0.5, gt=0)
    """The fewest seconds between two frames that it reads."""
    frame_pixels: int = Field(default=448 * 336, ge=56 * 56)
    """The cap on a frame's size."""
    window_frames: int = Field(default=4, ge=1, le=32)
    """The latest frames that it judges."""
    window_lines: int = Field(default=6, ge=2, le=64)
    """The same for lines."""
    earlier_frames: int = Field(default=0, ge=0, le=64)
    """Older frames that stay in its prompt, to keep its cache valid."""
    earlier_lines: int = Field(default=0, ge=0, le=64)
    """The same for lines."""
    calibration: str = ""
    """That of the profile's own model, relative to this file."""

    def local_models(self) -> list[str]:
        """The models that run on this machine."""
        speech = self.model if self.backend == "entailment" else self.speech_model
        names = [self.model] * (self.backend == "vlm")
        names += [speech, self.embedding_model, self.multilingual_model] * ("speech" in self.judges)
        names += [self.sight_model, self.clip_model] * ("sight" in self.judges)
        names += [self.sound_model] * ("sound" in self.judges)
        return [name for name in (*names, self.vision_model) if name]
