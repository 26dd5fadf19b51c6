"""How well the examples of a site's own norms tell its two sides apart."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import cast

from ..assembly import Choices, load_profile, open_backend
from ..errors import InputError
from ..judges.scoring import CLEARLY, HOLDS
from ..judges.speech.head import load_head
from ..judges.speech.taught import NormFromExamples
from ..models.backend import Embedder
from ..rules.catalogue import Examples
from . import Check

FOUND = 0.7
"""The least share of a norm's breaches that must be noticed. None of its look-alikes may be accused."""


def check_examples(choices: Choices) -> Iterator[Check]:
    try:
        if not (catalogue := choices.catalogue()).taught or "speech" not in load_profile(choices).judges:
            return
        backend = open_backend(load_profile(replace(choices, judges="speech")))
    except InputError:  # The checks of the norms and the models have said why.
        return
    with closing(backend):
        if not load_head(backend):
            yield Check("warn", "examples", f"{backend.model} cannot learn from examples", "use the shipped model")
            return
        for name, examples in catalogue.taught.items():
            yield separation(name, catalogue.norms[name].rule, examples, cast(Embedder, backend))


def separation(name: str, rule: str, examples: Examples, encoder: Embedder) -> Check:
    """Each example is judged by a fit to the others."""

    def scores(side: str) -> dict[str, float]:
        lines = getattr(examples, side)
        rests = {line: examples.model_copy(update={side: tuple(x for x in lines if x != line)}) for line in lines}
        return {line: NormFromExamples(encoder, rule, rest).score(line) for line, rest in rests.items()}

    broken, fine = scores("broken"), scores("fine")
    missed = [line for line, score in broken.items() if score < HOLDS]
    mistaken = [line for line, score in fine.items() if score >= HOLDS]
    accused = sum(score >= CLEARLY for score in fine.values())
    finding = (
        f"{name}: with each left out in turn, {len(broken) - len(missed)} of {len(broken)} breaches are noticed; "
        f"of {len(fine)} fine lines, {accused} are accused and {len(mistaken) - accused} suspected"
    )
    finding += "".join(f"\n{'':16}missed: {line}" for line in missed)
    finding += "".join(f"\n{'':16}taken for a breach: {line}" for line in mistaken)
    if accused or len(broken) - len(missed) < FOUND * len(broken):
        return Check("warn", "examples", finding, "add examples like these, or split the norm into narrower ones")
    return Check("ok", "examples", finding)
