"""Any classifier of sounds that transformers can load, such as AST."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.signal import resample_poly
from transformers import AutoConfig, AutoFeatureExtractor, AutoModelForAudioClassification

from ..core.observations import RATE, Samples
from ..errors import BackendError, InputError
from .loading import local_first


def is_classifier(name: str) -> bool:
    config = local_first(name, lambda path, offline: AutoConfig.from_pretrained(path, local_files_only=offline))
    return any(each.endswith("Classification") for each in config.architectures or ())


class AudioClassifier:
    def __init__(self, name: str) -> None:
        self.name = name
        self._features, self._model = local_first(name, self._load)
        config = self._model.config
        self.labels = [str(config.id2label[number]) for number in range(config.num_labels)]
        self._is_exclusive = config.problem_type == "single_label_classification"

    def _load(self, path: str, offline: bool) -> tuple[Any, Any]:
        model = AutoModelForAudioClassification.from_pretrained(path, local_files_only=offline, dtype=torch.float32)
        features = AutoFeatureExtractor.from_pretrained(path, local_files_only=offline)
        if not hasattr(features, "sampling_rate"):
            raise InputError(f"{self.name} is no classifier of sounds")
        return features, model.eval()

    @torch.inference_mode()
    def chances(self, samples: Samples) -> NDArray[np.float32]:
        """One for each label. Unless the model says otherwise, several sounds can be heard at once, as in AudioSet."""
        rate = self._features.sampling_rate
        try:
            given = self._features(resample_poly(samples, rate, RATE), sampling_rate=rate, return_tensors="pt")
            logits = self._model(**given).logits[0]
        except RuntimeError as error:
            raise BackendError(f"{self.name} failed: {error}") from error
        return np.asarray(logits.softmax(0) if self._is_exclusive else logits.sigmoid(), np.float32)
