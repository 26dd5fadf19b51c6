"""One run of the speed benchmark. Every timed call ends by reading its result, so none outruns the device."""

import platform
import resource
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
import torch
from tqdm import trange

from ...assembly import Choices, load_profile, load_rules
from ...core.scene import without_earlier
from ...errors import BackendError, InputError
from ...models import prompts
from ...models.backend import Backend
from ...models.checkpoint import Checkpoint, load_checkpoint
from ...models.engine_choice import engine_for
from ...models.loading import usable_device
from ...models.stock import Stock
from ...models.vlm import VisionLanguageModel
from ...rules.profile import Profile
from .random_model import save_random_model, shape
from .work import LINE_SECONDS, Work

GENERATED_TOKENS = 100
_ROWS = {
    "screening_ms": "Screening step",
    "violation_ms": "Violation, frame to decision",
    "stock_generate_ms": "Stock generate, 100 tokens",
    "stock_passes_ms": "Stock pass for each question",
}
_COLUMNS = ("median", "p95", "mean")


def measure(choices: Choices, size: str | None, steps: int) -> dict[str, Any]:
    """Time the chosen model or, with a `size`, a random one."""
    profile = _profile(choices, size)
    work = Work(load_rules(choices, profile), profile)
    with TemporaryDirectory() as folder:
        if size:
            save_random_model(Path(folder), shape(size), work.texts())
            profile = profile.model_copy(update={"model": folder})
        checkpoint = load_checkpoint(profile, torch.float32 if size == "tiny" else None)
        model = checkpoint.model
        return {
            "format": 1,
            "model": f"random {size}" if size else profile.model,
            "device": torch.cuda.get_device_name(model.device) if model.device.type == "cuda" else _cpu(),
            "dtype": str(model.dtype).removeprefix("torch."),
            "quantization": "as stored"
            if getattr(getattr(model, "hf_quantizer", None), "pre_quantized", False)
            else profile.quantization,
        } | _compare(checkpoint, work, steps)


def _profile(choices: Choices, size: str | None) -> Profile:
    if size and choices.model:
        raise InputError("give either --model or --random-weights")
    if size == "tiny":
        choices = replace(choices, device=choices.device or "cpu", quantization=choices.quantization or "none")
    profile = load_profile(replace(choices, profile="gpu") if choices.profile in ("", "auto") else choices)
    if profile.backend != "vlm" and not size:
        raise InputError(f"this times the gpu profile's engine, which the profile {choices.profile} does not use")
    usable_device(profile.device)
    return profile


def _compare(checkpoint: Checkpoint, work: Work, steps: int) -> dict[str, Any]:
    model, device = checkpoint.model, checkpoint.model.device
    backend = VisionLanguageModel("the model", checkpoint, engine_for("the model", checkpoint))
    stock = Stock(checkpoint)
    if device.type == "cuda":
        backend.warm_up()
        torch.cuda.empty_cache()  # What quantizing needed is not what judging needs.
        torch.cuda.reset_peak_memory_stats(device)

    def violate() -> float:
        work.begin(backend)
        return work.see(violation=True)

    def screen() -> float:
        work.talk()
        return work.see()

    violation = _timings("Violation", violate, steps)
    work.begin(backend)
    screening = _timings("Screening", screen, steps)
    counts = _count_steps(model, backend, work)
    memory = _peak_gib(device)
    if warning := backend.health().get("warning"):
        raise BackendError(f"the engine did less than the stated work: {warning}")

    work.begin(backend)
    work.see()
    scene, questions = work.calls[0]
    groups = [prompts.variants(scene, question) for question in questions]
    one_each = [group[index % len(group)] for index, group in enumerate(groups)]
    found = backend.label_probabilities(scene, [prompt for group in groups for prompt in group])
    ours = torch.tensor([[found[prompt][label] for label in prompts.labels_of(one_each)] for prompt in one_each])
    theirs = stock.read(scene, one_each)

    window = without_earlier(scene)  # The stock ways keep no cache, and so would be shown no more.
    lengths = {"min_new_tokens": GENERATED_TOKENS, "max_new_tokens": GENERATED_TOKENS}
    runs = max(1, steps // 10)
    generate = _timings(
        "Stock generate", _timed(lambda: stock.generate(window, work.json_request, "", **lengths)), runs
    )
    passes = _timings("Stock passes", _timed(lambda: stock.read(window, one_each)), runs, warm_up=False)

    rate = _matrix_rate(device, model.dtype)
    floor = 1e15 * counts["step_tflop"] / rate  # The least that a step could take.
    return {
        "questions": len(questions),
        "screening_ms": screening,
        "violation_ms": violation,
        "stock_generate_ms": generate,
        "stock_passes_ms": passes,
        "speedup": generate["median"] / screening["median"],
        "speedup_over_passes": passes["median"] / screening["median"],
        "max_probability_error": _error(ours, theirs),
        "peak_memory_gib": memory,
        **counts,
        "matrix_tflops": rate / 1e12,
        "floor_ms": floor,
        "over_floor": screening["mean"] / floor,
    }


def _error(ours: torch.Tensor, theirs: torch.Tensor) -> float:
    """The largest difference, also as shares of Yes and No alone: a random model gives both next to nothing."""
    shares = [both[:, 0] / both[:, :2].sum(1) for both in (ours, theirs)]
    return float(max((ours - theirs).abs().max(), (shares[0] - shares[1]).abs().max()))


def _timed(run: Callable[[], object]) -> Callable[[], float]:
    def seconds() -> float:
        start = perf_counter()
        run()
        return perf_counter() - start

    return seconds


def _timings(name: str, seconds: Callable[[], float], runs: int, warm_up: bool = True) -> dict[str, float]:
    times = [1000 * seconds() for _ in trange(runs + warm_up, desc=name, disable=None, leave=False)][-runs:]
    return {
        "median": float(np.median(times)),
        "mean": float(np.mean(times)),
        "p95": float(np.percentile(times, 95)),
        "runs": runs,
    }


def _peak_gib(device: torch.device) -> float:
    if device.type == "cuda":
        return torch.cuda.max_memory_reserved(device) / 2**30
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _cpu() -> str:
    return f"{platform.machine()} CPU, {torch.get_num_threads()} threads"


def count_flops(model: torch.nn.Module, run: Callable[[], object]) -> int:
    """The operations of the model's linear layers, quantized or not, during `run`. Attention is left out."""
    counts = []

    def note(layer: Any, inputs: Any, output: torch.Tensor) -> None:
        counts.append(2 * layer.in_features * output.numel())

    hooks = [layer.register_forward_hook(note) for layer in model.modules() if isinstance(layer, torch.nn.Linear)]
    try:
        run()
    finally:
        for hook in hooks:
            hook.remove()
    return sum(counts)


def _matrix_rate(device: torch.device, dtype: torch.dtype) -> float:
    """Operations a second, at best, in multiplying large square matrices."""
    side, products = (8192, 8) if device.type == "cuda" else (1024, 2)
    matrix = torch.randn(side, side, device=device, dtype=dtype)
    times = []
    for _ in range(5):
        start = perf_counter()
        for _ in range(products):
            product = torch.nn.functional.linear(matrix, matrix)
        product[0, 0].item()  # Waits for the device.
        times.append(perf_counter() - start)
    return 2 * side**3 * products / min(times)


def _count_steps(model: Any, backend: Backend, work: Work) -> dict[str, float]:
    """What a quiet step puts through the model, as means over enough steps to hold a cut of the window."""
    work.begin(backend)
    frames = []
    for _ in range(work.profile.earlier_frames + 1):
        work.talk()
        frames.append(_cost(model, work.see))
    work.begin_still(backend)
    lines = [_cost(model, partial(work.hear, LINE_SECONDS)) for _ in range(work.profile.earlier_lines + 1)]
    return {
        "step_tokens": fmean(tokens for tokens, _ in frames),
        "step_tflop": fmean(flops for _, flops in frames) / 1e12,
        "line_tokens": fmean(tokens for tokens, _ in lines),
    }


def _cost(model: Any, step: Callable[[], object]) -> tuple[int, int]:
    """The tokens through the language model, padding included, and the operations."""
    tokens = []
    hook = model.get_decoder().register_forward_hook(lambda *call: tokens.append(call[2].last_hidden_state.shape[1]))
    try:
        flops = count_flops(model, step)
    finally:
        hook.remove()
    return sum(tokens), flops


def table(result: dict[str, Any]) -> str:
    heading = "{model} ({dtype}, quantization {quantization}) on {device}; {questions} questions a step"
    rows = [f"{name:30}" + "".join(f"{result[key][of]:12.1f}" for of in _COLUMNS) for key, name in _ROWS.items()]
    columns = f"{'':30}" + "".join(f"{of + ' ms':>12}" for of in _COLUMNS)
    summary = (
        "Speedup: {speedup:.1f} times over generate, {speedup_over_passes:.1f} over a pass for each question\n"
        "Tokens: {step_tokens:.0f} for a quiet frame, {line_tokens:.0f} for a quiet line\n"
        "Floor: {floor_ms:.1f} ms ({step_tflop:.3g} TFLOP at {matrix_tflops:.3g} TFLOP/s); "
        "a step takes {over_floor:.1f} times that\n"
        "Peak memory: {peak_memory_gib:.2f} GiB\n"
        "Largest difference from stock probabilities: {max_probability_error:.1e}"
    )
    return "\n".join([heading.format(**result), columns, *rows, summary.format(**result)])
