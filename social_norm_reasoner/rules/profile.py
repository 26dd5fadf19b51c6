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
    judges: Annotated[tuple[JudgeName, ...], BeforeValidator(_listed)] = ()
    """Empty: the quick judges and, unless the backend is `entailment`, the model."""
    model: str = ""
    """The backend's: that of the model judge or, with `entailment`, that of the speech judge."""
    speech_model: str = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
    """That of the speech judge beside a model judge."""
    embedding_model: str = "sentence-transformers/all-MiniLM-L6-v2"
    multilingual_model: str = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
    """The speech judge finds dangers in other languages with it. Empty: it reads only English."""
    sight_model: str = "google/siglip2-base-patch16-224"
    clip_model: str = "microsoft/xclip-base-patch32"
    """The sight judge's two. Its head fits no others, so these serve to name a local copy."""
    sound_model: str = "openai/whisper-tiny"
    """The sound judge's: a local copy of this one, or any classifier of sounds."""
    vision_model: str = ""
    """A separate, small model that describes a frame for a question or a plan review, where `model` reads text only."""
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

    def local_models(self) -> list[str]:
        """The models that run on this machine."""
        speech = self.model if self.backend == "entailment" else self.speech_model
        names = [self.model] * (self.backend == "vlm")
        names += [speech, self.embedding_model, self.multilingual_model] * ("speech" in self.judges)
        names += [self.sight_model, self.clip_model] * ("sight" in self.judges)
        names += [self.sound_model] * ("sound" in self.judges)
        return [name for name in (*names, self.vision_model) if name]
