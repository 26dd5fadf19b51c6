"""`learn`: from a site's marks to a correction for each topic of a quick judge, if it does no harm on marks left out.

It needs no model, since a trace holds each judge's own odds beside the sketch of what it read.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...errors import InputError
from ...records.files import drafting
from ...rules.rules import Fitted, Site
from ...rules.settings import load_catalogue
from ..measures import Figures
from ..site import take_review
from .examples import OPENING, examples_of
from .fitting import COSTS, Fitting, try_out
from .lessons import lessons_of, models_of, unmarked_of

log = logging.getLogger(__name__)

_SITE_OPENING = '{"format":1,"judges":'


def learn(paths: Sequence[Path], out: Path, examples: Path | None, norms: str, setting: str) -> Figures:
    review, others = take_review(paths)
    if not review or others:
        raise InputError(f"{others[0]} is neither a file of marks nor a trace")
    _check_places(out, examples, setting)
    catalogue, models, (lessons, unused) = load_catalogue(norms, setting), models_of(review), lessons_of(review)
    fitted, topics, is_refused = defaultdict[str, dict[str, tuple[float, ...]]](dict), {}, False
    totals = {when: Counter[str]() for when in ("before", "held_out", "fitted")}
    for (judge, name), own in sorted(lessons.items()):
        fit = Fitting((judge, name), own[0].is_danger, unmarked_of((judge, name), review))
        weights, held_out, refused = try_out(fit, own)
        before, after = (Counter(each.error(given) for each in own) for given in (None, weights))
        errors = {"before": before, "held_out": held_out, "fitted": after}
        totals = {when: totals[when] + errors[when] for when in totals}
        unused, is_refused = unused | refused, is_refused or bool(refused)
        topics[f"{judge}: {name}"] = {
            "marks": len(own),
            **_effect(errors),
            "still_wrong": [each.mark.told for each in own if each.error(weights)],
        }
        if weights is not None:
            topics[f"{judge}: {name}"] |= fit.side_effects(weights)
            fitted[judge][name] = tuple(round(float(each), 3) for each in weights)
    for named in unused.items():
        log.warning("Not used: %s: %s.", *named)
    if examples:
        _write(examples, examples_of(review, catalogue, setting))
    if not lessons or (not fitted and is_refused):
        raise InputError(f"nothing could be learnt from these marks, so {out} is not written")
    site = Site(format=1, judges={judge: Fitted(model=models[judge], corrections=own) for judge, own in fitted.items()})
    _write(out, site.model_dump_json())
    count = len(review.marks) + len(review.strays)
    return {"marks": count, "used": count - len(unused), **_effect(totals), "topics": topics, "unused": unused}


def _effect(errors: dict[str, Counter[str]]) -> Figures:
    kinds = [kind for kind in COSTS if any(each[kind] for each in errors.values())]
    counts = {when: {kind: each[kind] for kind in kinds} for when, each in errors.items()}
    return {when: {"before": counts["before"], "after": counts[when]} for when in ("held_out", "fitted")}


def _check_places(out: Path, examples: Path | None, setting: str) -> None:
    for file, opening in ((out, _SITE_OPENING), (examples, OPENING)):
        if file and file.exists():
            with file.open("rb") as stream:
                if stream.read(len(opening)) not in (b"", opening.encode()):
                    raise InputError(f"{file} exists, and is no such file of `learn`; choose another name")
    if examples and examples.resolve() in (out.resolve(), Path(setting).expanduser().resolve()):
        raise InputError(f"{examples} is also the --out or the --setting; choose another name")


def _write(file: Path, text: str) -> None:
    """A node that loads it meanwhile finds the old one or the new."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with drafting(file := file.resolve()) as draft:
        draft.stream.write(text.encode())
        draft.replace(file)
