"""Multiplying in int8 on a CPU, which takes half to two thirds of the time. bitsandbytes is slow there."""

import warnings
from functools import partial, reduce
from typing import Any

import torch

IS_FAST = bool(torch.cpu.get_capabilities().get("avx2"))

_HADAMARD = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 6) / 8


def quantize(model: torch.nn.Module, rotate: bool = False) -> None:
    """A language model needs `rotate`: a few of its features are so large that they would round the others away."""
    for layer in model.modules():
        if isinstance(layer, torch.nn.Linear) and IS_FAST:
            is_rotated = rotate and layer.in_features % len(_HADAMARD) == 0
            weight = _rotated(layer.weight.data.float()) if is_rotated else layer.weight.data.float()
            scales, zeros = weight.abs().amax(1).double() / 127, torch.zeros(len(weight), dtype=torch.long)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Deprecated, for a package that this one does not need otherwise.
                quantized = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
            bias = torch.zeros(1) if layer.bias is None else layer.bias.data.float()
            layer.forward = partial(_linear, torch.ops.quantized.linear_prepack(quantized, None), bias, is_rotated)
            layer.weight.data = torch.empty(0)


def _rotated(values: torch.Tensor) -> torch.Tensor:
    """Spreads each feature over its neighbours. Done to both factors, it leaves a product as it was."""
    return (values.reshape(-1, len(_HADAMARD)) @ _HADAMARD).view(values.shape)


def _linear(packed: Any, bias: torch.Tensor, is_rotated: bool, values: torch.Tensor) -> torch.Tensor:
    """Each token gets its own scale. A few are huge, and one scale for all would round the others away."""
    values = _rotated(values) if is_rotated else values
    scales = values.abs().amax(-1, keepdim=True).clamp(min=1e-6)
    return torch.addcmul(bias, torch.ops.quantized.linear_dynamic(values / scales, packed, True), scales)
