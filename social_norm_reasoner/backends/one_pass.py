"""The engine: every question of a step in one forward pass over the shared evidence.

Three things are kept between calls: each frame's encoding, for as long as the frame lives; the keys and values of the
last evidence, whose longest common start the next call reuses; and the packing of recent sets of questions.
"""

import inspect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import torch
from transformers import DynamicCache

from ..core.observations import Frame
from .checkpoint import Checkpoint, continued
from .packing import Tree, pack
from .prompts import Ballot, Evidence

MODEL_TYPES = ("qwen2_5_vl", "idefics3", "llama")
"""The architectures on which tests hold this engine equal to stock passes."""

_TOKENS_A_PIECE = 4


@dataclass(frozen=True)
class _Span:
    """A stretch of the prompt, ready for the decoder."""

    keys: list[int]
    """Token ids, or a negative serial number throughout a frame: equal keys mean equal input."""
    embeddings: torch.Tensor
    positions: torch.Tensor
    """Axes x tokens, counted from the span's start. Qwen has three axes: time, row and column."""


class OnePass:
    """Not thread-safe: the backend holds a lock around each call and each piece of writing."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._model = checkpoint.model
        # transformers renamed it after its last release for Python 3.10, and ignores a name that it does not know.
        renamed = "cache" in inspect.signature(self._model.get_decoder().forward).parameters
        self._cache_keyword = "cache" if renamed else "past_key_values"
        self._axes = 3 if hasattr(self._model.model, "get_rope_index") else 1
        blank = Frame(0.0, np.zeros((1, 1, 3), np.uint8))
        self._head, self._image_markup, self._tail = checkpoint.chat(["\0", blank, "\0"]).split("\0")
        self._serials = count(-1, -1)
        self._frames: WeakKeyDictionary[Frame, _Span] = WeakKeyDictionary()
        self._keys: list[int] = []
        self._states: list[tuple[torch.Tensor, torch.Tensor]] = []
        self._trees = lru_cache(maxsize=8)(self._pack)

    @torch.inference_mode()
    def read(self, evidence: Evidence, ballots: Sequence[Ballot], budget: int) -> torch.Tensor:
        """Ballots x labels: the probability that each is the reply. A pass takes about `budget` tokens."""
        shared = self._join(evidence)
        endings = tuple(continued(ballot.text + self._tail, ballot.lead) for ballot in ballots)
        logits = [self._pass(shared, tree)[0] for tree in self._trees(endings, budget)]
        return self._checkpoint.label_probabilities(torch.cat(logits))

    @torch.inference_mode()
    def write(self, evidence: Evidence, request: str, max_tokens: int) -> Iterator[list[int]]:
        """The likeliest reply, a few tokens at a time. It has a cache of its own, so `read` may come between."""
        shared = self._join(evidence)
        (tree,) = self._pack((request + self._tail,), 1)
        logits, cache = self._pass(shared, tree)
        start = int(shared.positions.max()) + 1 + len(tree.tokens)
        stops = np.ravel(self._model.generation_config.eos_token_id).tolist()
        piece: list[int] = []
        for written in range(max_tokens):
            if written:
                positions = torch.full((self._axes, 1), start + written - 1)
                logits = self._logits(self._embed(logits.argmax(-1).tolist()), positions, None, cache, [0])
            token = int(logits.argmax())
            if logits.isnan().any():
                raise RuntimeError("it computed NaN")
            if token in stops:
                break
            piece.append(token)
            if written % _TOKENS_A_PIECE == 0:
                yield piece
                piece = []
        yield piece

    def forget(self) -> None:
        """Drop everything that is kept on the device."""
        self._frames.clear()
        self._keys, self._states = [], []

    def _pass(self, shared: _Span, tree: Tree) -> tuple[torch.Tensor, Any]:
        """Run the uncached end of the evidence and the tree together. Returns the logits at the tree's ends."""
        length = len(shared.keys)
        pairs = zip(self._keys, shared.keys, strict=False)
        known = next((i for i, (old, new) in enumerate(pairs) if old != new), min(len(self._keys), length))
        fresh = length - known
        cache = DynamicCache([(keys[:, :, :known], values[:, :, :known]) for keys, values in self._states])

        size, device = fresh + len(tree.tokens), self._model.device
        visible = torch.ones(size, known + size, dtype=torch.bool, device=device).tril(known)
        visible[fresh:, length:] = torch.from_numpy(tree.visible).to(device)
        mask = torch.zeros_like(visible, dtype=self._model.dtype).masked_fill(~visible, -torch.inf)
        # Every ending continues from the evidence's last position, as if it were alone.
        depths = (torch.tensor(tree.depths) + shared.positions.max() + 1).expand(self._axes, -1)
        logits = self._logits(
            torch.cat([shared.embeddings[known:], self._embed(tree.tokens)]),
            torch.cat([shared.positions[:, known:], depths], dim=1),
            mask[None, None],
            cache,
            [fresh + end for end in tree.ends],
        )
        self._keys, self._states = shared.keys, [(layer.keys, layer.values) for layer in cache.layers]
        return logits, cache

    def _logits(
        self, embeddings: torch.Tensor, positions: torch.Tensor, mask: torch.Tensor | None, cache: Any, rows: list[int]
    ) -> torch.Tensor:
        hidden = self._model.get_decoder()(
            inputs_embeds=embeddings[None],
            position_ids=(positions[:, None] if self._axes > 1 else positions).to(self._model.device),
            attention_mask=mask,
            use_cache=True,
            **{self._cache_keyword: cache},
        ).last_hidden_state
        logits: torch.Tensor = self._model.get_output_embeddings()(hidden[0, rows])
        return logits

    def _join(self, evidence: Evidence) -> _Span:
        parts: Evidence = [f"{self._head}{evidence[0]}", *evidence[1:]]
        spans = [self._text(part) if isinstance(part, str) else self._frame(part) for part in parts]
        positions, start = [], 0
        for span in spans:
            positions.append(span.positions + start)
            start += int(span.positions.max()) + 1
        keys = [key for span in spans for key in span.keys]
        return _Span(keys, torch.cat([span.embeddings for span in spans]), torch.cat(positions, dim=1))

    def _text(self, text: str) -> _Span:
        tokens = self._checkpoint.processor.tokenizer.encode(text, add_special_tokens=False)
        return _Span(tokens, self._embed(tokens), torch.arange(len(tokens)).expand(self._axes, -1))

    def _frame(self, frame: Frame) -> _Span:
        if frame not in self._frames:
            self._frames[frame] = self._encode(frame)
        return self._frames[frame]

    def _encode(self, frame: Frame) -> _Span:
        inputs = self._checkpoint.processor(
            text=self._image_markup,
            images=[self._checkpoint.picture(frame)],
            add_special_tokens=False,
            return_tensors="pt",
        )
        tokens = inputs["input_ids"][0]
        positions = (
            self._model.model.get_rope_index(**inputs)[0][:, 0] if self._axes > 1 else torch.arange(len(tokens))[None]
        )
        pixels = {key: inputs[key].to(self._model.device) for key in inputs if key.startswith(("pixel_", "image_"))}
        (features,) = self._model.get_image_features(**pixels, return_dict=True).pooler_output
        embeddings = self._embed(tokens.tolist())
        embeddings[(tokens == self._model.config.image_token_id).to(embeddings.device)] = features.to(embeddings.dtype)
        return _Span([next(self._serials)] * len(tokens), embeddings, positions)

    def _embed(self, tokens: list[int]) -> torch.Tensor:
        embeddings: torch.Tensor = self._model.get_input_embeddings()(torch.tensor(tokens, device=self._model.device))
        return embeddings

    def _pack(self, endings: tuple[str, ...], budget: int) -> list[Tree]:
        tokens = self._checkpoint.processor.tokenizer(list(endings), add_special_tokens=False)["input_ids"]
        return list(pack(tokens, budget))
