"""The cpu profile's judge of text: an entailment model, with sentence embeddings to skip what is off the topic."""

import copy
import ctypes
import mmap
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from ..core.observations import Line
from ..core.scene import Scene
from ..errors import BackendError, InputError
from ..inputs.english import fold
from ..rules.profile import Profile
from .backend import Answer, Question
from .head import OVERLAP, pieces_of, windows
from .loading import fastest_dtype, local_first, revision_of, usable_device, with_words

SHORTLIST = 8
"""How many of a call's skippable statements are read for each premise."""
MIN_SIMILARITY = 0.15
MIN_SHARE_OF_BEST = 0.5
PREMISE_WORDS = 200
BATCH_TOKENS = 512
"""A batch fetches the weights once for all its pairs. A larger one would only take more memory."""
REMEMBERED_PAIRS = 4096
PIECE_TOKENS = 32
"""Of speech in any language. Chinese has no spaces to count words by."""

Pair = tuple[str, str]
Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_AS_PLAIN_TEXT: dict[str, Any] = {"max_length": 512, "split_special_tokens": True}


def _computed_once(compute: Callable[[Key], Value], size: int) -> Callable[[Key], Value]:
    """Two workers read each line at the same moment. With a plain cache both would compute it, and slow each other."""
    cached, locks = lru_cache(size)(compute), WeakValueDictionary[Key, Any]()

    def once(key: Key) -> Value:
        with locks.setdefault(key, Lock()):
            return cached(key)

    return once


class Entailment:
    """Calls from several threads run side by side, so that a check for danger never waits for a long call.

    A forward pass changes nothing in a model. The lock is for the remembered pairs, and for the tokenizers, which keep
    each call's padding and truncation as their state. It is never held during a pass.
    """

    generative = sees = False

    def __init__(self, profile: Profile) -> None:
        if not profile.embedding_model:
            raise InputError("the entailment backend needs an `embedding_model` in its profile")
        self.model = profile.model
        device = usable_device(profile.device)
        keeps_halves = can_keep_halves(device)
        dtype = torch.float16 if keeps_halves else fastest_dtype(device)
        self._tokenizer, self._judge = _load(profile.model, AutoModelForSequenceClassification, dtype, device)
        self._embedding_tokenizer, self._embedder = _load(profile.embedding_model, AutoModel, torch.float32, "cpu")
        labels = {name.lower(): index for index, name in self._judge.config.id2label.items()}
        if "entailment" not in labels:
            raise InputError(f"{profile.model} is no entailment model: its labels are {', '.join(labels)}")
        self._entailment = labels["entailment"]
        self.can_encode = self._judge.config.model_type == "deberta-v2"
        self.revision = revision_of(profile.model)
        if keeps_halves:
            compute_in_float32(self._judge)
        cache_position_projections(self._judge)
        self._lower = lower_layers(self._judge) if self.can_encode else None
        self._deeper = lower_layers(self._judge, 3 / 4) if self.can_encode else None
        self._embedding = lru_cache(REMEMBERED_PAIRS)(lambda text: self._embed([text])[0])
        self._features = _computed_once(self._encode, REMEMBERED_PAIRS // 4)
        self.encode_beside = lru_cache(REMEMBERED_PAIRS // 4)(self._encode_beside)
        self._batch_scores = _computed_once(self._read, 8)
        self._remembered: OrderedDict[Pair, float] = OrderedDict()
        self._lock = Lock()
        name = profile.multilingual_model
        self.multilingual = cache(lambda: Multilingual(name) if name else None)

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        with torch.inference_mode():
            premises = [_premises(scene, question) for question in questions]
            skipped = self._off_topic(questions, premises)
            wanted = [
                [[(p, claim) for p in texts if not (q.skippable and (p, claim) in skipped)] for claim in _claims(q)]
                for q, texts in zip(questions, premises, strict=True)
            ]
            scores = self._scores([pair for claims in wanted for pairs in claims for pair in pairs])
        return [_answer([max((scores[pair] for pair in pairs), default=0.0) for pairs in claims]) for claims in wanted]

    def encode(self, speech: str) -> NDArray[np.float32]:
        with torch.inference_mode():
            return np.stack([self._features(piece)[0] for piece in pieces_of(speech)])

    def encode_tokens(self, speech: str) -> list[NDArray[np.float32]]:
        with torch.inference_mode():
            return [self._features(piece)[1].astype(np.float32) for piece in pieces_of(speech)]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors: dict[str, torch.Tensor] = {}
        with torch.inference_mode():
            for batch in _batches([(text, "") for text in dict.fromkeys(texts)]):
                vectors.update(zip(alike := [text for text, _ in batch], self._embed(alike), strict=True))
        return np.stack([vectors[text] for text in texts])

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        raise InputError(f"{self.model} cannot write; give options, or use the gpu or server profile")

    def health(self) -> Mapping[str, str]:
        return {}

    def close(self) -> None:
        self._judge = self._lower = self._deeper = self._embedder = None
        self.multilingual.cache_clear()

    def _forward(self, model: Any, tokenizer: Any, *texts: Any, states: bool = False, **settings: Any) -> Any:
        """The model's output, and which of the tokens are no padding."""
        if model is None:
            raise BackendError(f"{self.model} is closed")
        with self._lock:
            tokens = tokenizer(*texts, truncation=True, return_tensors="pt", **settings)
        return model(**tokens.to(model.device), output_hidden_states=states), tokens["attention_mask"]

    def _off_topic(self, questions: Sequence[Question], premises: Sequence[list[str]]) -> set[Pair]:
        candidates: dict[str, dict[str, float]] = {}
        for question, texts in zip(questions, premises, strict=True):
            for text in texts if question.skippable and not question.options else ():
                similarity = float(self._embedding(text) @ self._embedding(question.text))
                candidates.setdefault(text, {})[question.text] = similarity
        return {
            (text, claim)
            for text, claims in candidates.items()
            for rank, claim in enumerate(sorted(claims, key=claims.__getitem__, reverse=True))
            if rank >= SHORTLIST or claims[claim] < max(MIN_SIMILARITY, MIN_SHARE_OF_BEST * max(claims.values()))
        }

    def _embed(self, texts: list[str]) -> torch.Tensor:
        return _pooled(*self._forward(self._embedder, self._embedding_tokenizer, texts, padding=True))

    def _encode(self, words: str) -> tuple[NDArray[np.float32], NDArray[np.float16]]:
        """The features of the whole, and of each token. Both end with the sentence embedding.

        The middle layers know what is said. The last ones know only whether it entails something.
        """
        text = _sentence(Line(0.0, words))
        states = self._forward(self._lower, self._tokenizer, text, states=True, **_AS_PLAIN_TEXT)[0].hidden_states
        lower, upper, embedding = states[-3][0].float().cpu(), states[-1][0].float().cpu(), self._embedding(text)
        features = torch.cat([lower.mean(0), upper.mean(0), upper.amax(0), embedding])
        if not features.isfinite().all():
            raise BackendError(f"{self.model} gave a feature that is not a number")
        return features.numpy(), torch.cat([upper, embedding.expand(len(upper), -1)], 1).half().numpy()

    @torch.inference_mode()
    def _encode_beside(self, words: str, statement: str) -> NDArray[np.float32]:
        pair = _sentence(Line(0.0, words)), statement
        output, _ = self._forward(self._deeper, self._tokenizer, *pair, **_AS_PLAIN_TEXT)
        return np.asarray(output.last_hidden_state[0].float().mean(0).cpu())

    def _scores(self, pairs: Sequence[Pair]) -> dict[Pair, float]:
        """Another thread may forget a pair meanwhile, so the call keeps its own copy of the scores."""
        with self._lock:
            scores = {pair: self._remembered[pair] for pair in pairs if pair in self._remembered}
        for batch in _batches([pair for pair in dict.fromkeys(pairs) if pair not in scores]):
            scores.update(zip(batch, self._batch_scores(tuple(batch)), strict=True))
        with self._lock:
            self._remembered.update(scores)
            while len(self._remembered) > REMEMBERED_PAIRS:
                self._remembered.popitem(last=False)
        return scores

    def _read(self, pairs: Sequence[Pair]) -> list[float]:
        premises, claims = map(list, zip(*pairs, strict=True))
        output, _ = self._forward(self._judge, self._tokenizer, premises, claims, padding=True, **_AS_PLAIN_TEXT)
        probabilities = output.logits.float().softmax(-1)[:, self._entailment]
        if not probabilities.isfinite().all():
            raise BackendError(f"{self.model} gave a probability that is not a number")
        return list(probabilities.tolist())


class Multilingual:
    """Sentence embeddings that many languages share."""

    can_encode = True

    def __init__(self, name: str) -> None:
        self.model = name
        self._tokenizer, self._embedder = _load(name, AutoModel, torch.float32, "cpu")
        self._features = _computed_once(self._encode, REMEMBERED_PAIRS // 4)
        self._lock = Lock()

    def encode(self, speech: str) -> NDArray[np.float32]:
        return self._features(fold(speech))

    @torch.inference_mode()
    def _encode(self, words: str) -> NDArray[np.float32]:
        settings = {"max_length": PIECE_TOKENS, "stride": PIECE_TOKENS // 2, "return_overflowing_tokens": True}
        with self._lock:
            tokens = self._tokenizer(words, truncation=True, padding=True, return_tensors="pt", **settings)
        mask = tokens["attention_mask"]
        return _pooled(self._embedder(tokens["input_ids"], attention_mask=mask), mask).numpy()


def _pooled(output: Any, mask: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.normalize((output.last_hidden_state * mask[..., None]).sum(1), dim=1)


def _load(name: str, kind: Any, dtype: torch.dtype, device: torch.device | str) -> tuple[Any, Any]:
    def parts(path: str, offline: bool) -> tuple[Any, Any]:
        model = kind.from_pretrained(path, dtype=dtype, local_files_only=offline).to(device)
        return with_words(AutoTokenizer.from_pretrained(path, local_files_only=offline)), model

    return local_first(name, parts)


def _claims(question: Question) -> list[str]:
    """An option that is a sentence stands alone; a shorter one needs its question."""
    return [o if o.endswith(".") else f"{question.text} {o}" for o in question.options] or [question.text]


def _premises(scene: Scene, question: Question) -> list[str]:
    """Each line that the question is about, or else the whole scene, in pieces that the model can take."""
    if question.about:
        texts = [_sentence(line) for line in question.about if isinstance(line, Line)]
    else:
        texts = [" ".join(f"{x.speaker} says: " * bool(x.speaker) + _sentence(x) for x in scene.lines)]
    pieces = []
    for words in map(str.split, texts):
        pieces += windows(words, PREMISE_WORDS, OVERLAP) if words else []
    return pieces


def _sentence(line: Line) -> str:
    """The case and punctuation of speech are only a transcriber's guess, so they do not count."""
    text = fold(line.text) if line.kind == "speech" else line.text.rstrip(".!")
    return f"{text.capitalize() if text.isupper() or text.islower() else text}." if text else ""


def _batches(pairs: list[Pair]) -> Iterator[list[Pair]]:
    """Pairs of like length together, since padding costs as much as text."""
    batch: list[Pair] = []
    for pair in sorted(pairs, key=_tokens):
        if batch and ((len(batch) + 1) * _tokens(pair) > BATCH_TOKENS or _tokens(pair) > 1.4 * _tokens(batch[0])):
            yield batch
            batch = []
        batch.append(pair)
    if batch:
        yield batch


def _tokens(pair: Pair) -> int:
    return sum(map(len, pair)) // 4 + 3


def _answer(scores: list[float]) -> Answer:
    if len(scores) == 1:
        return Answer((scores[0], 1 - scores[0]))
    odds = [score / max(1 - score, 1e-6) for score in scores]
    return Answer(tuple(value / (sum(odds) or 1.0) for value in odds))


def load(profile: Profile) -> Entailment:
    return Entailment(profile)


# What follows saves time. On short texts, most of the model's stock cost is work that every call repeats.


def can_keep_halves(device: torch.device) -> bool:
    is_supported = "fbgemm" in torch.backends.quantized.supported_engines
    return device.type == "cpu" and is_supported and bool(torch.cpu.get_capabilities().get("avx2"))


@torch.no_grad()
def compute_in_float32(model: Any) -> None:
    """Have a float16 model compute in float32, while its matrices and word vectors stay as small as they are.

    A short text spends its time fetching weights, so this is also faster than float32 throughout.
    """
    vocabulary = model.get_input_embeddings()
    vocabulary.register_forward_hook(lambda _module, _ids, vectors: vectors.float())
    for layer in model.modules():
        if isinstance(layer, torch.nn.Linear):
            bias = None if layer.bias is None else layer.bias.float()
            packed = torch.ops.quantized.linear_prepack_fp16(layer.weight.float(), bias)
            layer.forward = partial(_packed_linear, packed)
            _release(layer.weight)
        elif layer is not vocabulary:
            for parameter in layer.parameters(recurse=False):
                parameter.data = parameter.data.float()


def _release(weight: torch.Tensor) -> None:
    """The checkpoint stays mapped for the word vectors' sake, so the system must be told that these pages are done."""
    first, end = -(-weight.data_ptr() // mmap.PAGESIZE), (weight.data_ptr() + weight.nbytes) // mmap.PAGESIZE
    if sys.platform == "linux" and end > first:
        pages = ctypes.c_void_p(first * mmap.PAGESIZE), ctypes.c_size_t((end - first) * mmap.PAGESIZE)
        ctypes.CDLL(None).madvise(*pages, mmap.MADV_DONTNEED)
    weight.data = torch.empty(0)


def _packed_linear(packed: Any, values: torch.Tensor) -> torch.Tensor:
    return torch.ops.quantized.linear_dynamic_fp16(values, packed)


def lower_layers(model: Any, share: float = 2 / 3) -> Any:
    """A second model, of the lower share of this one's layers. It shares their weights, and changes nothing."""
    base = model.base_model
    shared = (base.config, base.embeddings, *base.encoder.children())
    lower = copy.deepcopy(base, {id(part): part for part in shared})
    lower.encoder.layer = base.encoder.layer[: max(2, int(share * len(base.encoder.layer)))]
    return lower


@torch.inference_mode()
def cache_position_projections(model: Any) -> None:
    """DeBERTa projects all 512 relative positions in every layer. They are constants, and few are in range."""
    config = model.config
    if not (
        config.model_type == "deberta-v2"
        and getattr(config, "share_att_key", False)
        and set(config.pos_att_type or ()) == {"c2p", "p2c"}
    ):
        return
    encoder = model.base_model.encoder
    positions = encoder.get_rel_embedding()
    for layer in encoder.layer:
        attention = layer.attention.self
        keys, queries = (
            projection(positions).view(len(positions), config.num_attention_heads, -1).permute(1, 2, 0).contiguous()
            for projection in (attention.key_proj, attention.query_proj)
        )
        attention.disentangled_attention_bias = partial(_bias, keys, queries)


def _bias(
    position_keys: torch.Tensor,
    position_queries: torch.Tensor,
    query: torch.Tensor,
    key: torch.Tensor,
    distance: torch.Tensor,
    _embeddings: torch.Tensor,
    scale_factor: int,
) -> torch.Tensor:
    heads, width, rows = position_keys.shape
    length = query.shape[1]
    first, last = max(rows // 2 - length, 0), min(rows // 2 + length, rows)

    def scores(content: torch.Tensor, positions: torch.Tensor, offset: torch.Tensor) -> torch.Tensor:
        every = content.view(-1, heads, length, width) @ positions[..., first:last]
        index = (offset.view(length, length) + rows // 2).clamp(0, rows - 1) - first
        return every.flatten(0, 1).gather(-1, index.expand(len(content), -1, -1))

    total = scores(query, position_keys, distance) + scores(key, position_queries, -distance).transpose(1, 2)
    return total / (width * scale_factor) ** 0.5
