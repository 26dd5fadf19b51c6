"""`social-norms speed`."""

import json
from typing import Any

import click

from ..assembly import Choices
from ._choices import with_choices

_ROWS = {
    "screening_ms": "Screening step",
    "violation_ms": "Violation, frame to decision",
    "stock_generate_ms": "Stock generate, 100 tokens",
    "stock_passes_ms": "Stock pass for each question",
}
_COLUMNS = ("median", "p95", "mean")


@click.command("speed")
@click.option(
    "--random-weights",
    "size",
    type=click.Choice(["tiny", "3b", "7b"], case_sensitive=False),
    help="Time a random Qwen2.5-VL of this shape, with no download. tiny runs on a CPU.",
)
@click.option("--steps", type=click.IntRange(1, 1000), default=30, help="Timed steps. Stock runs get a tenth as many.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@with_choices
def command(choices: Choices, size: str | None, steps: int, as_json: bool) -> None:
    """Time the engine beside stock `generate` on the same model."""
    from ..speed.measure import measure

    result = measure(choices, size, steps)
    click.echo(json.dumps(result) if as_json else table(result))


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
