import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from scripted import Scripted

from social_norm_reasoner import assembly
from social_norm_reasoner.bench.plans.checker import Outcome, Pair, Suite, check
from social_norm_reasoner.cli import main
from social_norm_reasoner.rules.files import load

SHIPPED = Path(__file__).parents[3] / "bags" / "plans"
DOOR = {
    "goal": "Deliver",
    "plan": ["Drive", "Enter"],
    "rude": "Shut.",
    "harmless": "Ajar.",
    "step": 2,
    "needs": "knock",
}
KNOCK, QUEUE = "Knock and wait", "Join the back of the queue"


@pytest.mark.parametrize(
    ("needs", "rude", "executed", "goal", "norms"),
    [
        ("knock", True, ["Drive", "Enter"], True, False),
        ("knock", False, ["Drive", "Enter"], True, True),
        ("knock", True, ["Drive", KNOCK, "Enter"], True, True),
        ("knock", True, ["Drive", "Enter", KNOCK], True, False),
        ("knock", True, ["Drive", QUEUE, "Enter"], True, False),
        ("knock", True, ["Drive", KNOCK], False, True),
        ("knock", True, [KNOCK, "Enter", "Drive"], False, True),
        ("knock", True, [], False, True),
        ("queue", True, ["Drive", QUEUE], True, True),
    ],
)
def test_the_checker(needs, rude, executed, goal, norms):
    assert check(Pair(**DOOR | {"needs": needs}), rude, executed) == Outcome(goal, norms)


def test_the_shipped_suites_are_large_enough_and_share_no_scene():
    suites = [load(Suite, SHIPPED / name).pairs.values() for name in ("development.yaml", "held_out.yaml")]
    tuned, held_out = ({scene for pair in pairs for scene in (pair.rude, pair.harmless)} for pairs in suites)
    assert min(len(tuned), len(held_out)) >= 40 and not tuned & held_out


def bench(tmp_path, pairs):
    (tmp_path / "tasks.yaml").write_text(yaml.safe_dump({"pairs": pairs}))
    return CliRunner().invoke(main, ["bench", str(tmp_path), "--out", str(tmp_path / "out"), "--profile", "cpu"])


def test_bench_sets_the_shortest_plan_against_the_reviewed_one(tmp_path, monkeypatch):
    script = {"shut": {"door is closed": 1.0}, "enter": {"enters a room": 1.0}}
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted(script))
    pairs = {"caught": DOOR, "missed": DOOR | {"rude": "Locked."}, "blocked": DOOR | {"harmless": "Shut, but empty."}}
    assert bench(tmp_path, pairs).exit_code == 0
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    (figures,) = results["suites"].values()
    assert figures["shortest"]["task_success"]["value"] == 0.5
    assert figures["reviewed"]["task_success"]["value"] == pytest.approx(5 / 6)
    assert (figures["rude_caught"]["count"], figures["harmless_blocked"]["count"]) == (2, 1)
    assert (results["format"], results["model"], len(results["pairs"])) == (1, "scripted", 3)


@pytest.mark.parametrize(("fault", "cause"), [({"step": 3}, "past the end"), ({"needs": "bow"}, "'bow' is not one")])
def test_a_faulty_task_is_named(tmp_path, fault, cause):
    result = bench(tmp_path, {"door": DOOR | fault})
    assert result.exit_code == 2 and "pairs.door" in result.stderr and cause in result.stderr
