"""The plain way to run a model: its own processor and one whole forward pass a prompt.

It runs the models that the one-pass engine cannot, and is the reference for those that it can.
"""

import inspect
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from ..core.observations import Frame
from ..core.scene import Scene
from . import prompts
from .checkpoint import Checkpoint, continued

_TOKENS_A_PIECE = 16


class Stock:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self.model = checkpoint.model

    def read(self, scene: Scene, batch: Sequence[prompts.Prompt], budget: int = 0) -> torch.Tensor:
        """Prompts x labels: the probability that each is the reply. Every prompt has its own pass."""
        logits = torch.stack([self.logits(scene, prompt) for prompt in batch])
        return self._checkpoint.label_probabilities(logits, prompts.labels_of(batch))

    @torch.inference_mode()
    def logits(self, scene: Scene, prompt: prompts.Prompt) -> torch.Tensor:
        inputs = self._inputs(scene, prompt.text, prompt.prefill)
        if "logits_to_keep" in inspect.signature(self.model.forward).parameters:
            inputs["logits_to_keep"] = 1
        logits: torch.Tensor = self.model(**inputs, use_cache=False).logits[0, -1]
        return logits

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[list[int]]:
        """The likeliest reply, some tokens at a time. Each piece reads the whole prompt again."""
        stops = np.ravel(self.model.generation_config.eos_token_id).tolist()
        tokens: list[int] = []
        while len(tokens) < max_tokens:
            begun = self._checkpoint.processor.tokenizer.decode(tokens, skip_special_tokens=True)
            size = min(_TOKENS_A_PIECE, max_tokens - len(tokens))
            piece = self.generate(scene, request, begun, max_new_tokens=size)
            tokens += piece
            yield [token for token in piece if token not in stops]
            if piece[-1] in stops:
                return

    @torch.inference_mode()
    def generate(self, scene: Scene, request: str, begun: str = "", **lengths: int) -> list[int]:
        """One greedy call of transformers' `generate`, which continues a reply that has `begun`."""
        inputs = self._inputs(scene, request, begun)
        output = self.model.generate(**inputs, do_sample=False, **lengths)
        return list(output[0, inputs["input_ids"].shape[1] :].tolist())

    def warm_up(self, frames: Sequence[Frame]) -> None:
        self.read(Scene(tuple(frames)), [prompts.Prompt("", (), prompts.UNKNOWN)])

    def forget(self) -> None:
        """Nothing is kept between calls."""

    def _inputs(self, scene: Scene, ending: str, begun: str = "") -> Any:
        evidence = prompts.evidence(scene)
        chat = self._checkpoint.chat([*evidence[:-1], f"{evidence[-1]}{ending}"], prompts.opening(scene))
        text = continued(chat, begun.lstrip())
        images = [self._checkpoint.picture(part) for part in evidence if isinstance(part, Frame)]
        inputs = self._checkpoint.processor(
            text=text, images=images or None, add_special_tokens=False, return_tensors="pt"
        )
        return inputs.to(self.model.device, self.model.dtype)
