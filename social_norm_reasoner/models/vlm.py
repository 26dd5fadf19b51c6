"""The `vlm` backend: a transformers chat model, which may also see, in this process."""

import gc
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from threading import Lock

import numpy as np

from ..core.observations import Frame
from ..core.scene import Scene, without_earlier
from ..errors import BackendError, InputError
from ..rules.profile import Profile
from . import prompts
from .backend import Answer, Question

try:
    import torch

    from .checkpoint import Checkpoint, load_checkpoint
    from .engine_choice import engine_for
    from .one_pass import PASS_TOKENS, UNPADDED, OnePass
    from .stock import Stock
except ImportError as error:
    raise InputError(f"{error}: run `pip install torch transformers accelerate bitsandbytes pillow`") from error

log = logging.getLogger(__name__)

MAX_HALVINGS = 4
CALLS_TO_RECOVER = 200

_USUAL_PICTURES = ((480, 640, 3), (720, 1280, 3))


class VisionLanguageModel:
    """Puts questions to an engine, one call at a time, and survives a shortage of memory."""

    generative = True

    def __init__(self, name: str, checkpoint: Checkpoint, engine: type[OnePass | Stock] = OnePass) -> None:
        self.model = name
        self.revision = checkpoint.revision
        self.sees = checkpoint.sees
        self._tokenizer = checkpoint.processor.tokenizer
        self._engine: OnePass | Stock | None = engine(checkpoint)
        self._facts = {
            "device": str(checkpoint.model.device),
            "dtype": str(checkpoint.model.dtype).removeprefix("torch."),
            "engine": "one pass" if engine is OnePass else "a pass for each question",
        }
        self._lock = Lock()
        self._is_cold = checkpoint.model.device.type not in UNPADDED
        self._halvings = 0
        self._good_calls = 0

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        return prompts.answers(self.model, scene, questions, partial(self.label_probabilities, scene))

    def label_probabilities(self, scene: Scene, batch: list[prompts.Prompt]) -> prompts.LabelProbabilities:
        if self._is_cold:  # cuDNN keeps its plans for each thread. The first call is the self-test's, on the worker.
            self.warm_up()
        labels = prompts.labels_of(batch)
        with self._lock:
            rows = [dict(zip(labels, row, strict=True)) for row in self._read(scene, batch).tolist()]
        return dict(zip(batch, rows, strict=True))

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        pieces = self._open_engine().write(self._shown(scene), prompts.plain(request), max_tokens)
        tokens: list[int] = []
        sent = 0
        while True:
            with self._lock:
                try:
                    piece = next(pieces, None)
                except RuntimeError as error:
                    self._shrink_or_raise(error)
                    raise BackendError(f"{self.model} ran out of memory while writing") from None
                if piece is None:
                    return
                tokens += piece
                # A character can span tokens. Its first bytes wait for the rest.
                text = self._tokenizer.decode(tokens, skip_special_tokens=True).rstrip("\ufffd").lstrip()
            yield text[sent:]
            sent = max(sent, len(text))

    def warm_up(self) -> None:
        """Have the device load its kernels and plan its shapes now, and not while somebody waits."""
        frames = [Frame(0.0, np.zeros(shape, np.uint8)) for shape in _USUAL_PICTURES if self.sees]
        with self._lock:
            self._is_cold = False
            try:
                self._open_engine().warm_up(frames)
            except RuntimeError as error:
                self._shrink_or_raise(error)
            torch.cuda.empty_cache()

    def health(self) -> Mapping[str, str]:
        if not self._halvings:
            return self._facts
        return self._facts | {"warning": f"out of memory: the window is cut to 1/{2**self._halvings} of its length"}

    def close(self) -> None:
        with self._lock:
            self._engine = None
            gc.collect()
            torch.cuda.empty_cache()

    def _read(self, scene: Scene, batch: list[prompts.Prompt]) -> torch.Tensor:
        engine = self._open_engine()
        while True:
            try:
                probabilities = engine.read(self._shown(scene), batch, PASS_TOKENS >> self._halvings)
                break
            except RuntimeError as error:
                self._shrink_or_raise(error)
            torch.cuda.empty_cache()  # Only now has the traceback let go of the failed pass's tensors.
        if not probabilities.isfinite().all():
            # Doubt would not do: no answer on an excuse would read as no excuse.
            engine.forget()
            raise BackendError(f"{self.model} computed NaN in {self._facts['dtype']}, so nothing was judged")
        self._good_calls += 1
        if self._halvings and self._good_calls % CALLS_TO_RECOVER == 0:
            self._halvings -= 1
        return probabilities

    def _shrink_or_raise(self, error: RuntimeError) -> None:
        self._open_engine().forget()
        short = isinstance(error, torch.OutOfMemoryError) or any(
            sign in str(error) for sign in ("out of memory", "ALLOC_FAILED", "can't allocate memory")
        )
        if not short or self._halvings == MAX_HALVINGS:
            raise BackendError(f"{self.model} failed: {error}") from error
        self._halvings += 1
        self._good_calls = 0
        log.warning("%s: %s", self.model, self.health()["warning"])

    def _shown(self, scene: Scene) -> Scene:
        if scene.frames and not self.sees:
            scene = replace(without_earlier(scene), frames=())
        if not self._halvings:
            return scene
        frames, lines = max(1, len(scene.frames) >> self._halvings), max(2, len(scene.lines) >> self._halvings)
        return replace(without_earlier(scene), frames=scene.frames[-frames:], lines=scene.lines[-lines:])

    def _open_engine(self) -> OnePass | Stock:
        if self._engine is None:
            raise BackendError(f"{self.model} is closed")
        return self._engine


def load(profile: Profile) -> VisionLanguageModel:
    checkpoint = load_checkpoint(profile)
    return VisionLanguageModel(profile.model, checkpoint, engine_for(profile.model, checkpoint))
