"""The engine: what is new in the evidence, and every question of a call, in one forward pass.

Each stream of scenes has a memory of its own, which ends with the stream. It begins as a copy of the prompt's fixed
start, which is read in a pass of its own, so that not even rounding carries over from one stream to the next.
"""

import inspect
import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice, product, takewhile
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import pad

from ..core.observations import Frame
from ..core.scene import Scene, Stream, Streamed
from . import prompts
from .checkpoint import Checkpoint, continued

ROWS = (1, 160, 192, 256, 336, 448, 640, 1152)
"""The tokens of a pass are padded to one of these numbers, since cuDNN plans attention anew for each shape."""
COLUMNS = (512, 2048, 3584, 5632, 7680)
"""So are the tokens that it attends to."""
SHAPES = [(rows, columns) for rows, columns in product(ROWS, COLUMNS) if rows <= columns]
UNPADDED = ("cpu",)
"""These devices plan nothing, and would pay for each token of the padding in full."""
PASS_TOKENS = ROWS[-1]
"""What does not fit goes into a further pass, which bounds memory."""
MAX_STREAMS = 2
"""The scenes that are judged in turn, and those that are checked for danger ahead of their turn."""

_TOKENS_A_PIECE = 4


def _padded(count: int, sizes: Sequence[int]) -> int:
    return next((size for size in sizes if size >= count), math.ceil(count / 1024) * 1024)


def layer_kinds(config: Any) -> set[str]:
    """By transformers' names. A language model that lists none has layers that are all alike."""
    alike = "sliding_attention" if getattr(config, "sliding_window", None) else "full_attention"
    return set(getattr(config, "layer_types", None) or [alike])


class Memory:
    """The attention's keys and values for the tokens that were read. transformers takes it for a cache."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        """What was read, as the keys of a span. Whatever the layers hold beyond it is masked, and written over."""
        self._layers: dict[int, list[torch.Tensor]] = {}
        self._offset = self._columns = 0

    def copy(self) -> "Memory":
        copy, length = Memory(), len(self.tokens)
        copy.tokens = list(self.tokens)
        copy._layers = {layer: [each[:, :, :length].clone() for each in pair] for layer, pair in self._layers.items()}
        return copy

    def keep_start_of(self, tokens: Sequence[int]) -> None:
        """Forget everything from the first token that differs."""
        pairs = zip(self.tokens, tokens, strict=False)
        del self.tokens[next((index for index, (old, new) in enumerate(pairs) if old != new), len(tokens)) :]

    def prepare(self, columns: int) -> None:
        self._offset, self._columns = len(self.tokens), columns

    def update(self, keys: torch.Tensor, values: torch.Tensor, layer: int, *_: Any, **__: Any) -> list[torch.Tensor]:
        """Each attention layer calls this with its new keys and values, and gets all that it attends to."""
        pair = self._layers.setdefault(layer, [keys[:, :, :0], values[:, :, :0]])
        for index, new in enumerate((keys, values)):
            if missing := self._columns - pair[index].shape[2]:  # A negative padding cuts.
                pair[index] = pad(pair[index], (0, 0, 0, missing)).contiguous()
            pair[index][:, :, self._offset : self._offset + new.shape[2]] = new
        return pair


class Decoder:
    """Passes of a language model over tokens that follow what it has already read, in a few fixed shapes."""

    def __init__(self, model: Any) -> None:
        self.axes = 3 if hasattr(model.base_model, "get_rope_index") else 1
        """Qwen gives a token three positions: time, row and column."""
        self._pads = model.device.type not in UNPADDED
        self._model = model
        self._config = model.config.get_text_config()
        self._deep_layers = len(getattr(getattr(model.config, "vision_config", None), "deepstack_visual_indexes", ()))
        # transformers renamed it after its last release for Python 3.10, and ignores a name that it does not know.
        renamed = "cache" in inspect.signature(model.forward).parameters
        self._cache_keyword = "cache" if renamed else "past_key_values"

    def embed(self, tokens: list[int]) -> torch.Tensor:
        """Tokens x depths x features. Depth 0 is the input. Qwen3-VL adds depth n of a picture after its nth layer."""
        ids = torch.tensor(tokens, dtype=torch.long, device=self._model.device)
        return pad(self._model.get_input_embeddings()(ids)[:, None], (0, 0, 0, self._deep_layers))

    def read(
        self, memory: Memory, embeddings: torch.Tensor, positions: torch.Tensor, tree: "Tree | None" = None
    ) -> torch.Tensor:
        """The logits after the last token. Each token sees the memory and the tokens before it.

        If the last tokens are a `tree`, it gives the logits at each of its ends. The caller adds to `memory.tokens`.
        """
        known, count, device = len(memory.tokens), len(embeddings), self._model.device
        rows = _padded(count, ROWS) if self._pads else count
        columns = _padded(known + rows, COLUMNS) if self._pads else known + rows
        visible = torch.ones(rows, columns, dtype=torch.bool, device=device).tril(known)
        places, ends = torch.arange(columns), [count - 1]
        if tree:
            first = count - len(tree.tokens)
            visible[first:count, known + first : known + count] = torch.from_numpy(tree.visible).to(device)
            places[known + first : known + count] = known + first + torch.tensor(tree.depths)
            ends = [first + end for end in tree.ends]
        filled = torch.arange(rows, device=device).clamp(max=count - 1)  # The last token again, seen by no real one.
        positions = positions.to(device)[:, filled]
        inputs, *deep = embeddings[filled].transpose(0, 1).contiguous()
        memory.prepare(columns)
        with self._adding(deep):  # The whole model is called, since some scale or cap their logits.
            logits: torch.Tensor = self._model(
                inputs_embeds=inputs[None],
                position_ids=positions[:, None] if self.axes > 1 else positions,
                attention_mask=self._masks(visible, places, known),
                use_cache=True,
                logits_to_keep=torch.tensor(ends, device=device),
                **{self._cache_keyword: memory},
            ).logits[0]
        return logits

    def warm_up(self) -> None:
        """One pass of every shape."""
        memory = Memory()
        for rows, columns in SHAPES:
            memory.tokens = [0] * (columns - rows)
            self.read(memory, self.embed([0] * rows), torch.arange(rows).expand(self.axes, -1))

    def _masks(self, visible: torch.Tensor, places: torch.Tensor, known: int) -> torch.Tensor | dict[str, torch.Tensor]:
        """A mask, or one for each kind of layer. `places` says where each column would stand in a prompt of its own."""

        def mask(kind: str) -> torch.Tensor:
            hidden = ~visible
            if kind == "sliding_attention":
                at = places.to(visible.device)
                hidden |= at <= at[known : known + len(visible), None] - self._config.sliding_window
            return torch.zeros_like(visible, dtype=self._model.dtype).masked_fill(hidden, -torch.inf)[None, None]

        masks = {kind: mask(kind) for kind in layer_kinds(self._config)}
        return masks if len(masks) > 1 else masks.popitem()[1]

    def _adding(self, deep: list[torch.Tensor]) -> AbstractContextManager[object]:
        """Only the model's inner decoder takes the deeper features. Those of text are zero."""
        if not deep:
            return nullcontext()
        everywhere = torch.ones(1, len(deep[0]), dtype=torch.bool, device=deep[0].device)
        added = {"visual_pos_masks": everywhere, "deepstack_visual_embeds": deep}
        hook: AbstractContextManager[object] = self._model.get_decoder().register_forward_pre_hook(
            lambda _, arguments, keywords: (arguments, keywords | added), with_kwargs=True
        )
        return hook


@dataclass(frozen=True)
class Span:
    """A stretch of the prompt."""

    keys: list[int]
    """Token ids, or a negative serial number throughout a frame: equal keys mean equal input."""
    embeddings: torch.Tensor
    positions: torch.Tensor
    """Axes x tokens, counted from the span's start."""

    @property
    def next_position(self) -> int:
        return int(self.positions.max()) + 1


class Spans:
    """Turns text and frames into the decoder's input. A frame is encoded once, and kept for as long as it lives."""

    def __init__(self, checkpoint: Checkpoint, decoder: Decoder) -> None:
        self._checkpoint = checkpoint
        self._decoder = decoder
        blank = Frame(0.0, np.zeros((1, 1, 3), np.uint8))
        _, self._image_markup, self.tail = checkpoint.chat(["\0", blank, "\0"]).split("\0")
        self._heads = lru_cache(maxsize=2)(self._head)
        self._serials = count(-1, -1)
        self._frames: WeakKeyDictionary[Frame, Span] = WeakKeyDictionary()

    def join(self, scene: Scene, trunk: Sequence[int] = ()) -> Span:
        """The chat's opening, the evidence, and then these tokens."""
        heading, line_break, first = str((evidence := prompts.evidence(scene))[0]).partition("\n")
        spans = [self._heads(prompts.opening(scene), heading + line_break), self._tokens(self.encode([first])[0])]
        spans += [self._text(part) if isinstance(part, str) else self._frame(part) for part in evidence[1:]]
        spans = [span for span in (*spans, self._tokens(list(trunk))) if span.keys]
        positions, start = [], 0
        for span in spans:
            positions.append(span.positions + start)
            start += span.next_position
        keys = [key for span in spans for key in span.keys]
        return Span(keys, torch.cat([span.embeddings for span in spans]), torch.cat(positions, dim=1))

    def forget(self) -> None:
        self._frames.clear()
        self._heads.cache_clear()

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        """Each is read after a line break, as in the whole prompt: some tokenizers put a space before a text."""
        rows = [f"\n{text}" for text in ("", *texts)]
        line_break, *tokens = self._checkpoint.processor.tokenizer(rows, add_special_tokens=False)["input_ids"]
        return [each[len(line_break) :] for each in tokens]

    def _head(self, opening: prompts.Opening, heading: str) -> Span:
        return self._text(self._checkpoint.chat([f"{heading}\0"], opening).rpartition("\0")[0])

    def _text(self, text: str) -> Span:
        return self._tokens(self._checkpoint.processor.tokenizer.encode(text, add_special_tokens=False))

    def _tokens(self, tokens: list[int]) -> Span:
        return Span(tokens, self._decoder.embed(tokens), torch.arange(len(tokens)).expand(self._decoder.axes, -1))

    def _frame(self, frame: Frame) -> Span:
        if frame not in self._frames:
            self._frames[frame] = self._encode(frame)
        return self._frames[frame]

    def _encode(self, frame: Frame) -> Span:
        model = self._checkpoint.model
        inputs = self._checkpoint.processor(
            text=self._image_markup,
            images=[self._checkpoint.picture(frame)],
            add_special_tokens=False,
            return_tensors="pt",
        )
        if "token_type_ids" in inputs and inputs["token_type_ids"].any():  # Gemma marks its pictures so.
            raise NotImplementedError("the tokens of a picture attend to later ones")
        tokens = inputs["input_ids"][0]
        is_grid = self._decoder.axes > 1
        positions = model.model.get_rope_index(**inputs)[0][:, 0] if is_grid else torch.arange(len(tokens))[None]
        pixels = {key: inputs[key].to(model.device) for key in inputs if key.startswith(("pixel_", "image_"))}
        seen = model.get_image_features(**pixels, return_dict=True)
        embeddings = self._decoder.embed(tokens.tolist())
        depths = (seen.pooler_output, *(seen.get("deepstack_features") or ()))
        features = torch.stack([torch.cat(list(each)).view(-1, embeddings.shape[-1]) for each in depths], dim=1)
        embeddings[(tokens == model.config.image_token_id).to(embeddings.device)] = features.to(embeddings.dtype)
        return Span([next(self._serials)] * len(tokens), embeddings, positions)


@dataclass(frozen=True)
class Tree:
    """Many endings of one prompt as a prefix tree: each sees only itself, and a shared start is computed once."""

    tokens: list[int]
    depths: list[int]
    """Each token's place in its own ending."""
    visible: NDArray[np.bool_]
    """Whether the token of a row attends to the token of a column: itself and its ancestors."""
    ends: list[int]
    """For each ending, the index of its last token."""


def pack(endings: Sequence[Sequence[int]], budget: int) -> Iterator[Tree]:
    """Trees that hold the endings in order. One has over `budget` tokens only where a single ending has."""
    nodes: dict[tuple[int, int], int] = {}
    ends: list[int] = []
    for ending in endings:
        size = len(nodes)
        end = _grow(nodes, ending)
        if ends and len(nodes) > budget:
            yield _tree(dict(islice(nodes.items(), size)), ends)
            nodes, ends = {}, []
            end = _grow(nodes, ending)
        ends.append(end)
    if ends:
        yield _tree(nodes, ends)


def _grow(nodes: dict[tuple[int, int], int], ending: Sequence[int]) -> int:
    node = -1
    for token in ending:
        node = nodes.setdefault((node, token), len(nodes))
    return node


def _tree(nodes: dict[tuple[int, int], int], ends: list[int]) -> Tree:
    visible = np.eye(len(nodes), dtype=bool)
    depths = [0] * len(nodes)
    for (parent, _), node in nodes.items():
        if parent >= 0:
            visible[node] |= visible[parent]
            depths[node] = depths[parent] + 1
    return Tree([token for _, token in nodes], depths, visible, ends)


class OnePass:
    """Not thread-safe: the backend holds a lock around each call and each piece of writing."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.model = checkpoint.model
        self._checkpoint = checkpoint
        self._decoder = Decoder(checkpoint.model)
        self._spans = Spans(checkpoint, self._decoder)
        self._starts = lru_cache(maxsize=2)(self._read_start)
        self._trees = lru_cache(maxsize=8)(self._pack)
        self._streams: WeakKeyDictionary[Stream, Memory] = WeakKeyDictionary()
        self._aside: Memory | None = None
        """For the scenes of no stream, such as a plan review's."""

    def read(self, scene: Scene, batch: Sequence[prompts.Prompt], budget: int = PASS_TOKENS) -> torch.Tensor:
        """Prompts x labels: the probability that each is the reply. A pass takes up to `budget` tokens."""
        return self._checkpoint.label_probabilities(self.logits(scene, batch, budget), prompts.labels_of(batch))

    @torch.inference_mode()
    def logits(self, scene: Scene, batch: Sequence[prompts.Prompt], budget: int = PASS_TOKENS) -> torch.Tensor:
        endings = tuple(continued(prompt.text + self._spans.tail, prompt.prefill) for prompt in batch)
        trunk, trees = self._trees(endings, budget)
        evidence, memory = self._spans.join(scene, trunk), self._memory_for(scene)
        return torch.cat([self._ask(memory, evidence, tree, budget) for tree in trees])

    @torch.inference_mode()
    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[list[int]]:
        """The likeliest reply, a few tokens at a time. It has a memory of its own, so `read` may come between."""
        trunk, (tree,) = self._pack((request + self._spans.tail,), PASS_TOKENS)
        evidence, memory = self._spans.join(scene, trunk), self._start_of(scene)
        logits = self._ask(memory, evidence, tree, PASS_TOKENS)
        memory.tokens += tree.tokens
        start = evidence.next_position + len(tree.tokens)
        stops = np.ravel(self.model.generation_config.eos_token_id).tolist()
        piece: list[int] = []
        for written in range(max_tokens):
            if written:
                last, positions = logits.argmax(-1).tolist(), torch.full((self._decoder.axes, 1), start + written - 1)
                logits = self._decoder.read(memory, self._decoder.embed(last), positions)
                memory.tokens += last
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

    @torch.inference_mode()
    def warm_up(self, frames: Sequence[Frame]) -> None:
        self._spans.join(Scene(tuple(frames)))
        self._decoder.warm_up()

    def forget(self) -> None:
        """Drop everything that is kept on the device."""
        self._spans.forget()
        self._starts.cache_clear()
        self._streams.clear()
        self._aside = None

    def _memory_for(self, scene: Scene) -> Memory:
        if not isinstance(scene, Streamed):
            self._aside = self._aside or self._start_of(scene)
            return self._aside
        memory = self._streams.pop(scene.stream, None) or self._start_of(scene)
        self._streams[scene.stream] = memory
        for stream in list(self._streams)[:-MAX_STREAMS]:
            del self._streams[stream]
        return memory

    def _start_of(self, scene: Scene) -> Memory:
        return self._starts(Scene(briefing=scene.briefing, examples=scene.examples)).copy()

    def _read_start(self, empty: Scene) -> Memory:
        start, memory = self._spans.join(empty), Memory()
        while len(memory.tokens) < len(start.keys):
            self._read_on(memory, start, PASS_TOKENS)
        return memory.copy()  # Without the padding.

    def _read_on(self, memory: Memory, evidence: Span, budget: int) -> None:
        part = slice(len(memory.tokens), len(memory.tokens) + budget)
        self._decoder.read(memory, evidence.embeddings[part], evidence.positions[:, part])
        memory.tokens += evidence.keys[part]

    def _ask(self, memory: Memory, evidence: Span, tree: Tree, budget: int) -> torch.Tensor:
        """Read the rest of the evidence and the tree together. Returns the logits at the tree's ends."""
        memory.keep_start_of(evidence.keys)
        while len(evidence.keys) - len(memory.tokens) > max(0, budget - len(tree.tokens)):
            self._read_on(memory, evidence, budget)
        known = len(memory.tokens)
        # Every ending continues from the evidence's last position, as if it were alone.
        depths = (torch.tensor(tree.depths) + evidence.next_position).expand(self._decoder.axes, -1)
        logits = self._decoder.read(
            memory,
            torch.cat([evidence.embeddings[known:], self._decoder.embed(tree.tokens)]),
            torch.cat([evidence.positions[:, known:], depths], dim=1),
            tree,
        )
        memory.tokens += evidence.keys[known:]
        return logits

    def _pack(self, endings: tuple[str, ...], budget: int) -> tuple[list[int], list[Tree]]:
        """The start that all share stays in the memory, so the next call on the same line does not read it again."""
        tokens = self._spans.encode(endings)
        shared = sum(1 for _ in takewhile(lambda column: len({*column}) == 1, zip(*tokens, strict=False)))
        shared = min(shared, min(map(len, tokens)) - 1)
        return tokens[0][:shared], list(pack([each[shared:] for each in tokens], budget))
