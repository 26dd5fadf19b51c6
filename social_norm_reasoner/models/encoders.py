"""Networks that turn a picture or a clip into a unit vector, near to those of the texts that describe it."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
import PIL.Image
import torch
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController
from transformers import AutoConfig, SiglipVisionModel, XCLIPModel
from transformers.utils import logging

from ..core.observations import Image
from ..errors import BackendError, InputError
from .int8 import quantize
from .loading import local_first

SIZE = 224, 224


class _Encoder:
    """It runs on the CPU in every profile, so that it takes nothing from a chat model's card.

    It keeps to one thread. On a busy robot, several would spend their time waiting for each other.
    """

    family: ClassVar[str]
    network: ClassVar[Any]
    mean: ClassVar[tuple[float, float, float]]
    spread: ClassVar[tuple[float, float, float]]

    def __init__(self, name: str) -> None:
        self.name = name
        self._model = local_first(name, self._load)
        self._pools = ThreadpoolController().select(user_api="openmp")  # Its limits hold for the calling thread alone.

    def _load(self, path: str, offline: bool) -> Any:
        verbosity = logging.get_verbosity()
        logging.set_verbosity_error()  # It would list every weight of the text tower as unexpected.
        try:
            if AutoConfig.from_pretrained(path, local_files_only=offline).model_type != self.family:
                raise InputError(f"{self.name} is no model of the type {self.family}")
            return self.network.from_pretrained(path, local_files_only=offline, dtype=torch.float32).eval()
        finally:
            logging.set_verbosity(verbosity)

    def _vector(self, pixels: torch.Tensor) -> torch.Tensor:
        raise NotImplementedError

    @torch.inference_mode()
    def encode(self, images: Sequence[Image]) -> NDArray[np.float32]:
        squares = np.array([PIL.Image.fromarray(each).resize(SIZE, PIL.Image.Resampling.BILINEAR) for each in images])
        try:
            with self._pools.limit(limits=1):
                pixels = (torch.from_numpy(squares) / 255 - torch.tensor(self.mean)) / torch.tensor(self.spread)
                vector = torch.nn.functional.normalize(self._vector(pixels.permute(0, 3, 1, 2)))[0].numpy()
        except RuntimeError as error:
            raise BackendError(f"{self.name} failed: {error}") from error
        if not np.isfinite(vector).all():
            raise BackendError(f"{self.name} gave numbers that are not finite")
        return vector


class ImageEncoder(_Encoder):
    """SigLIP. It takes one picture."""

    family, network = "siglip", SiglipVisionModel
    mean = spread = (0.5, 0.5, 0.5)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        quantize(self._model.encoder)

    def _vector(self, pixels: torch.Tensor) -> torch.Tensor:
        return self._model(pixels).pooler_output


class ClipEncoder(_Encoder):
    """X-CLIP. It takes eight frames, and was trained on what people do in them. In int8 its vectors would drift."""

    family, network = "xclip", XCLIPModel
    mean, spread = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        del self._model.text_model, self._model.prompts_generator

    def _vector(self, pixels: torch.Tensor) -> torch.Tensor:
        frames = self._model.visual_projection(self._model.vision_model(pixels).pooler_output)
        return self._model.mit(frames[None]).pooler_output
