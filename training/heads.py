"""Fitting the layers of a head. They are fitted on standardised features, and are returned ready for raw ones."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from social_norm_reasoner.assembly import Choices, load_profile
from social_norm_reasoner.models.entailment import Entailment
from social_norm_reasoner.models.head import Array, Layer

HIDDEN = 128

Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
"""From a batch's logits and the indices of its rows."""


def open_encoder() -> Entailment:
    return Entailment(load_profile(Choices(profile="cpu")))


def fit_linear(features: Array, labels: Sequence[str]) -> tuple[Layer, list[str]]:
    """A logistic regression, and the label of each of its outputs."""
    scale, for_raw = standardised(features)
    model = LogisticRegression(C=0.01, max_iter=300).fit(scale(features), labels)
    return for_raw(model.coef_, model.intercept_), model.classes_.tolist()


def fit_network(
    features: Array, loss: Loss, margins: Sequence[float], *, epochs: int, batch_size: int, dropout: float
) -> tuple[Layer, Layer]:
    """A hidden layer and an output layer. There is an output for each margin, which is taken off its log-odds."""
    torch.manual_seed(0)
    scale, for_raw = standardised(features)
    inputs = torch.from_numpy(scale(features))
    first, last = torch.nn.Linear(inputs.shape[1], HIDDEN), torch.nn.Linear(HIDDEN, len(margins))
    network = torch.nn.Sequential(torch.nn.Dropout(0.5), first, torch.nn.ReLU(), torch.nn.Dropout(dropout), last)
    batches = (batch for _ in range(epochs) for batch in torch.randperm(len(inputs)).split(batch_size))
    losses = (loss(network(inputs[batch]), batch) for batch in batches)
    hidden, (weight, bias) = optimised(network, losses, epochs * math.ceil(len(inputs) / batch_size), 1e-3)
    return for_raw(*hidden), (weight, bias - np.array(margins))


def optimised(network: torch.nn.Module, losses: Iterator[torch.Tensor], steps: int, rate: float) -> list[Layer]:
    """Its linear layers, after a step for each loss."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps)
    for loss in losses:
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    layers = [layer for layer in network.children() if isinstance(layer, torch.nn.Linear)]
    return [(layer.weight.detach().numpy(), layer.bias.detach().numpy()) for layer in layers]


def standardised(features: Array) -> tuple[Callable[[Array], Array], Callable[[Array, Array], Layer]]:
    """What standardises features like these, and what turns a layer that was fitted on them into one for raw ones."""
    mean, spread = features.mean(0), features.std(0) + 1e-3
    return lambda raw: (raw - mean) / spread, lambda weight, bias: (weight / spread, bias - (weight / spread) @ mean)
