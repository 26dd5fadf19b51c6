"""How a live pipeline is doing, in the terms of ROS diagnostics."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from .live import HUNG_SECONDS, LivePipeline, Progress

SLOW_SECONDS = 3.5
"""With one report a second, a fault shows within five seconds."""
BEHIND_SECONDS = 10.0


class Level(IntEnum):
    OK = 0
    WARN = 1
    ERROR = 2
    STALE = 3


@dataclass(frozen=True)
class Health:
    level: Level
    message: str
    values: Mapping[str, object] = field(default_factory=dict)


def assess(live: LivePipeline, warnings: Iterable[str] = (), values: Mapping[str, object] | None = None) -> Health:
    """Its health, with the warnings and values of whatever feeds it."""
    pipeline, crowd, facts = live.pipeline, live.crowd, live.pipeline.facts
    errors = [worker.failure.standing for worker in live.workers]
    warnings = [*warnings, facts.pop("warning", ""), live.lost.message, live.broken.standing, live.listener.warning]
    warnings.append(pipeline.unread.message)
    warnings += pipeline.zoning.warnings(pipeline.now) if pipeline.now >= 0 else []
    for assignment, progress in live.progress.items():
        warnings.append(progress.warning)
        if (busy := progress.worker.busy_seconds) > SLOW_SECONDS:
            who = "model" if assignment.name == "model" else f"{assignment.name} judge"
            slow = f"the {who} is slow or hangs: one step has taken {busy:.0f} s"
            (errors if busy > HUNG_SECONDS else warnings).append(slow)
    if (busy := live.assistant.busy_seconds) > HUNG_SECONDS:
        errors.append(f"the model is slow or hangs: one step has taken {busy:.0f} s")
    if live.received["frames"] and not pipeline.reads("frames"):
        warnings.append("no judge here can see, so frames are not judged")
    if live.received["lines"] and not pipeline.reads("lines"):
        warnings.append("no judge here can read, so lines are not judged")
    if (busy := live.detector.busy_seconds) > SLOW_SECONDS:
        warnings.append(f"the detector is too slow to follow people: one frame has taken {busy:.0f} s")
    if crowd:
        warnings.append(pipeline.people.warning)
    if (behind := pipeline.monitor.behind_seconds) > BEHIND_SECONDS:
        warnings.append(f"judging is behind: a line has waited {behind:.0f} s")
    judges = list(live.progress.values())
    return Health(
        Level.ERROR if any(errors) else Level.WARN if any(warnings) else Level.OK,
        "; ".join(dict.fromkeys(filter(None, errors + warnings))) or "watching",
        {
            "model": pipeline.model,
            "judges": ", ".join(pipeline.profile.judges),
            **line_counts(live),
            "lines_unread": pipeline.unread.count,
            **({"speech_waiting": live.listener.waiting} if live.listener.workers else {}),
            "frames_received": live.received["frames"],
            "frames_judged": max((each.judged["frames"] for each in judges), default=0),
            "frames_broken": live.broken.count,
            "frame_age_seconds": _longest(each.ages.get("frames", 0.0) for each in judges),
            "look_seconds": f"{live.camera.seconds + live.detector.seconds:.2f}",
            "people_updates": live.received["people"],
            "people_tracked": len(crowd.people) if crowd else 0,
            "people_age_seconds": _longest(each.ages.get("people", 0.0) for each in judges),
            "step_seconds": _longest(each.step_seconds for each in judges),
            "model_failures": sum(failure.count for failure in {worker.failure for worker in live.workers}),
            **_whereabouts(live),
            **(values or {}),
            **facts,
        },
    )


def line_counts(live: LivePipeline) -> dict[str, int]:
    """The counts of the judge that has read the fewest."""
    readers: list[Progress] = [progress for each, progress in live.progress.items() if "lines" in each.reads]
    received = live.received["lines"]
    counts = [(each.judged["lines"], each.lines_dropped) for each in readers]
    judged, dropped = min(counts, default=(0, received))
    waiting = received - judged - dropped
    return {"lines_received": received, "lines_judged": judged, "lines_waiting": waiting, "lines_dropped": dropped}


def _whereabouts(live: LivePipeline) -> dict[str, str]:
    where = live.pipeline.zoning.robot
    values = {"zone": ", ".join(where.zones), "private": "yes" if where.is_private else "no"}
    return values if live.pipeline.rules.catalogue.zones else {}


def _longest(seconds: Iterable[float]) -> str:
    return f"{max(seconds, default=0.0):.2f}"
