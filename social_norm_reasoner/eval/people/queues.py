"""Simulated queues, each judged twice: in the map's frame, and from a bag of a robot that drives and turns."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import Field
from tqdm import tqdm

from ...assembly import Choices, load_profile, load_rules
from ...core.judge import Assignment
from ...core.observations import Input, Sightings
from ...inputs.recordings import Topics, open_recording
from ...judges.geometry import GeometryJudge
from ...people.survey import CrowdTracker
from ...rules.files import Record, load
from ...runtime.pipeline import Pipeline
from ..measures import Figures
from ..recorder import TOPIC, from_a_driving_robot, write_bag
from ..simulated.scenes import Scene, scenes, scenes_of_friends

SAME_PLACE = 0.35

Result = Literal["found", "accused_wrongly", "uncertain", "nothing"]


class _Plan(Record):
    format: Literal[1] = 1
    seed: int
    scenes: int = Field(ge=2, le=10_000)
    friends: int = Field(0, ge=0, le=10_000)
    """So many more scenes, of friends, companions and returning customers."""


def is_data(file: Path) -> bool:
    return file.name == "simulated_queues.yaml"


def score(file: Path, choices: Choices, limit: int | None) -> Figures:
    plan, profile = load(_Plan, file), load_profile(replace(choices, profile="cpu"))
    pipeline = Pipeline([Assignment((GeometryJudge(),), profile)], load_rules(choices, profile), profile)
    queues, friends = (min(each, limit or each) for each in (plan.scenes, plan.friends))
    made, number, same = chain(scenes(plan.seed, queues), scenes_of_friends(plan.seed, friends)), queues + friends, 0
    results: dict[str, Counter[Result]] = defaultdict(Counter)
    for scene in tqdm(made, "queues", number, leave=False, mininterval=5):
        result = judge(scene, scene.messages, pipeline)
        for kind in (scene.group, scene.kind):
            results[kind][result] += 1
        with TemporaryDirectory() as folder:
            write_bag(bag := Path(folder, "bag"), list(from_a_driving_robot(scene.messages)))
            same += result == judge(scene, open_recording(bag, Topics(people=TOPIC), frame=scene.queue.frame), pipeline)
    totals = {kind: dict(results.pop(kind, {})) for kind in ("jumps", "innocent", "friends")}
    return {"simulated": True, "scenes": number, **totals, "same_from_a_moving_robot": same, "by_kind": dict(results)}


def judge(scene: Scene, inputs: Iterable[Input], pipeline: Pipeline) -> Result:
    """A verdict of `violated` is wrong unless its subject is the jumper, even if it is withdrawn later."""
    catalogue = pipeline.rules.catalogue.model_copy(update={"queues": {"queue": scene.queue}, "floor": None})
    pipeline.reset()
    tracker, verdicts = CrowdTracker(), {}
    subjects: dict[str, bool] = {}
    for original, sightings in zip(scene.messages, (x for x in inputs if isinstance(x, Sightings)), strict=True):
        crowd, jumper = tracker.survey(sightings, catalogue), scene.jumper.get(original.stamp)
        near = [each.label for each in crowd.people if jumper and math.dist(each.place or (), jumper) < SAME_PLACE]
        for decision in pipeline.step([crowd]):
            verdicts[decision.incident] = decision.verdict
            if decision.verdict == "violated":
                subjects.setdefault(decision.incident, decision.subject in near)
    if not all(subjects.values()):
        return "accused_wrongly"
    return "found" if "violated" in verdicts.values() else "uncertain" if verdicts else "nothing"
