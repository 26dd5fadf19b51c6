"""Whisper: its decoder turns speech into words, and its encoder alone describes any sound.

Both read less than the 30 seconds that Whisper pads every sound to, since most of the time would go on the padding.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController
from torch.nn.functional import gelu
from transformers import AutoConfig, WhisperFeatureExtractor, WhisperForConditionalGeneration, WhisperTokenizer
from transformers.modeling_outputs import BaseModelOutput

from ..core.observations import RATE, Samples
from ..errors import BackendError, InputError
from .int8 import quantize
from .loading import local_first

LEAST_SECONDS, SPARE_SECONDS, MOST_SECONDS = 15, 5, 30
"""Speech is padded to the first, and by the second. With much less, the decoder misses the end and repeats itself."""
DEEP_LAYERS, DEEP_LEAST_SECONDS = 12, 10
"""From `small` on, it does as well with less."""
TOKENS_A_SECOND = 12
"""Twice the pace of fast talk. It ends a loop early."""
NO_SPEECH_ABOVE = 0.7
"""On Whisper's own probability that nobody speaks. A chime that passes for a voice gets 0.9, a cry in noise 0.5."""
LANGUAGE_ODDS = {"en": 1.0} | dict.fromkeys(("es", "de", "fr", "zh"), 0.7)
OTHER_ODDS = 0.02
"""They weigh Whisper's guess at the language, which for a word or two in noise is often wild."""
SOUND_STAGES = 4
"""The convolutions and three layers. They tell more of a sound than the last layer, which is given to words."""


class WhisperEncoder:
    """It runs on the CPU in every profile, and keeps to one thread, so that listening takes one core at most."""

    def __init__(self, name: str) -> None:
        self.name = name
        local_first(name, self._load)
        self._pools = ThreadpoolController().select(user_api="openmp")

    def _load(self, path: str, offline: bool) -> Any:
        if (kind := AutoConfig.from_pretrained(path, local_files_only=offline).model_type) != "whisper":
            raise InputError(f"{self.name} is a {kind} model, and not Whisper")
        model = WhisperForConditionalGeneration.from_pretrained(path, local_files_only=offline, dtype=torch.float32)
        self._spectrum = WhisperFeatureExtractor.from_pretrained(path, local_files_only=offline)
        self._encoder = model.eval().get_encoder()
        return model

    def encode(self, samples: Samples) -> NDArray[np.float32]:
        """Over time, the mean and the spread of the upper two stages. Then each stage's peak, and its mean by loudness.

        These two keep a short sound from being lost in the quiet around it. The sound's volume makes no difference.
        """
        samples = samples / max(np.abs(samples).max(), 1e-6)
        with self._running():
            stages = torch.cat(list(islice(self._layers(samples, len(samples)), SOUND_STAGES)))
            loudness = np.array([part.std() + 1e-9 for part in np.array_split(samples, stages.shape[1])], np.float32)
            steady = torch.cat([stages[-2:].mean(1), stages[-2:].std(1)], 1)
            sudden = torch.cat([stages.amax(1), torch.from_numpy(loudness / loudness.sum()) @ stages], 1)
            return torch.cat([steady, sudden]).flatten().numpy()

    def _layers(self, samples: Samples, length: int) -> Iterator[torch.Tensor]:
        encoder = self._encoder
        spectrum = self._spectrum(samples, sampling_rate=RATE, max_length=length, return_tensors="pt").input_features
        yield (states := gelu(encoder.conv2(gelu(encoder.conv1(spectrum)))).transpose(1, 2))
        states = states + encoder.embed_positions.weight[: states.shape[1]]
        for layer in encoder.layers:
            yield (states := layer(states, None))

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with torch.inference_mode(), self._pools.limit(limits=1):
                yield
        except RuntimeError as error:
            raise BackendError(f"{self.name} failed: {error}") from error


class Whisper(WhisperEncoder):
    def _load(self, path: str, offline: bool) -> None:
        """transformers makes up a tokenizer, or settings, for a missing file. Every line would then be empty."""
        self._model = super()._load(path, offline)
        self._model.proj_out.weight = torch.nn.Parameter(self._model.proj_out.weight.data)  # It was the tokens' table.
        self._tokenizer = WhisperTokenizer.from_pretrained(path, local_files_only=offline)
        self._settings = self._model.generation_config
        if not hasattr(self._settings, "no_timestamps_token_id"):
            raise OSError(f"it lacks its generation_config.json{_remedy(path)}")
        if self._tokenizer.convert_tokens_to_ids("<|notimestamps|>") != self._settings.no_timestamps_token_id:
            raise OSError(f"it lacks its tokenizer{_remedy(path)}")
        quantize(self._model, rotate=True)

    def words(self, speech: Samples) -> str:
        """In the language that is spoken. Nothing, where Whisper itself doubts that this is speech."""
        seconds = len(speech) / RATE
        least = DEEP_LEAST_SECONDS if len(self._encoder.layers) >= DEEP_LAYERS else LEAST_SECONDS
        padded = min(max(least, math.ceil(seconds) + SPARE_SECONDS), MOST_SECONDS)
        with self._running():
            *_, states = self._layers(speech, padded * RATE)
            heard = BaseModelOutput(self._encoder.layer_norm(states))
            start = torch.tensor([[self._settings.decoder_start_token_id]])
            first = self._model(encoder_outputs=heard, decoder_input_ids=start, use_cache=False).logits[0, 0].softmax(0)
            if first[self._settings.no_timestamps_token_id - 1] > NO_SPEECH_ABOVE:  # So in every vocabulary.
                return ""
            most = round(TOKENS_A_SECOND * (1 + seconds))
            tokens = self._model.generate(encoder_outputs=heard, max_length=most, **self._language(first))
        text = self._tokenizer.decode(tokens[0], skip_special_tokens=True, clean_up_tokenization_spaces=False)
        return " ".join(str(text).split())

    def _language(self, first: torch.Tensor) -> dict[str, str]:
        if not getattr(self._settings, "is_multilingual", False):
            return {}
        chances = first.numpy()
        odds = {
            name: chances[token] * LANGUAGE_ODDS.get(name.strip("<|>"), OTHER_ODDS)
            for name, token in self._settings.lang_to_id.items()
        }
        return {"language": max(odds, key=odds.__getitem__), "task": "transcribe"}


def _remedy(path: str) -> str:
    return "; copy the whole model" if Path(path).is_dir() else f"; run `social-norms download --whisper {path}`"
