"""A run through a pipeline in this process."""

import hashlib
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import assembly
from ..core.decisions import Decision
from ..core.observations import Input
from ..inputs.recordings import Recording
from ..records.marks import ANY_NORM
from ..records.reading import Row
from ..records.trace import row_of
from ..rules.catalogue import OTHER
from ..rules.profile import Profile
from ..rules.rules import Rules
from ..runtime.pipeline import Pipeline
from .cases import Case, Job, digest_of
from .runs import RunFolder, Setup, Trial, try_all
from .self_test import SelfTest

log = logging.getLogger(__name__)

_PACKAGE = Path(assembly.__file__).parent


def run_offline(
    jobs: Sequence[Job],
    choices: assembly.Choices,
    folder: RunFolder,
    *,
    raw: bool = False,
    recorded: Sequence[tuple[Case, Trial]] = (),
) -> None:
    """Judge the cases that the folder lacks, and keep those that are `recorded` beside them.

    With `raw`, every act that passes the screen shows its bare score.
    """
    choices = replace(choices, calibration="none") if raw else choices
    choices = choices.for_scoring()
    profile = assembly.load_profile(choices)
    rules = assembly.load_rules(choices, profile)
    rules = _unguarded(rules) if raw else rules
    if unknown := {job.case.label.norm for job in jobs} - {*rules.catalogue.active, OTHER, ANY_NORM, ""}:
        log.warning("The labels name norms that the catalogue lacks: %s.", ", ".join(sorted(unknown)))
    setup, cases = _setup(profile, rules) | {"raw": raw}, [*(case for case, _ in recorded), *(job.case for job in jobs)]
    folder.check(setup)
    waiting = [job for job in jobs if not folder.has(job.case)]
    if len(waiting) < len(jobs):
        log.info("%d of %d cases were judged already.", len(jobs) - len(waiting), len(jobs))
    if not waiting:
        folder.begin(setup, cases, recorded)
        return
    folder.path.mkdir(parents=True, exist_ok=True)  # A bad path is refused before the model loads.
    camera, sound = any(job.recording.has_camera for job in waiting), any(job.recording.has_sound for job in waiting)
    with closing(assembly.open_pipeline(choices, camera=camera, sound=sound)) as pipeline:
        pipeline.rules = rules
        setup |= {"model": pipeline.model, "revision": pipeline.backend.revision if pipeline.reads("lines") else ""}
        if isinstance(pipeline.self_test, SelfTest):
            setup |= {"shifts": pipeline.self_test.waive().shifts}
        folder.begin(setup, cases, recorded)
        trace: list[Row] = []
        pipeline.trace = lambda step: trace.append(Row.model_validate(row_of(step, "", words=True, pictures=False)))
        try_all(waiting, partial(_judge, pipeline), folder, trace, discreet=rules.catalogue.has_private_zone)


def _judge(pipeline: Pipeline, recording: Recording, source: str) -> Iterator[tuple[Decision, float]]:
    arrival = time.perf_counter()

    def arriving() -> Iterator[Input]:
        nonlocal arrival
        for observation in recording.read(pipeline.wants_frame, pipeline.reads):
            arrival = time.perf_counter()
            yield observation

    for decision in pipeline.run(arriving(), source):
        yield decision, time.perf_counter() - arrival


def _unguarded(rules: Rules) -> Rules:
    """`violated` is lowered too, so that `uncertain` is left for the doubts that no threshold would overcome."""
    thresholds = rules.policy.thresholds
    lowered = thresholds.model_copy(update={"uncertain": thresholds.screen, "violated": thresholds.screen})
    return replace(rules, policy=rules.policy.model_copy(update={"thresholds": lowered}))


def _setup(profile: Profile, rules: Rules) -> Setup:
    """A server's address is left out, since it may hold a password."""
    sources = [
        file
        for part in ("core", "rules", "inputs", "judges", "models", "runtime")
        for file in sorted((_PACKAGE / part).rglob("*"))
        if file.suffix in (".py", ".safetensors")
    ]
    return {
        "live": False,
        "code": digest_of(sources)[:16],
        "profile": profile.model_dump(mode="json", exclude={"calibration", "server_url"}),
        "catalogue": rules.catalogue.model_dump(mode="json"),
        "policy": rules.policy.model_dump(mode="json"),
        "calibration": rules.calibration and rules.calibration.model_dump(mode="json"),
        "robot_name": rules.robot_name,
    } | ({"site": hashlib.sha256(rules.site.model_dump_json().encode()).hexdigest()[:16]} if rules.site else {})
