"""`bench --live` and a site's file, with the real node and the real models."""

import json
import sys

import pytest
from robot import NODE, Robot
from site_plan import SETTING

from social_norm_reasoner.eval import live
from social_norm_reasoner.eval.answers import finals
from social_norm_reasoner.eval.runs import RunFolder
from social_norm_reasoner.inputs.recordings import open_recording

COMMAND = [sys.executable, "-m", "social_norm_reasoner", "node", "--profile", "cpu"]
# The insult would get no sanction if the node still remembered the threat.
STORIES = """
format: 1
stories:
  a_threat:
    label: {norm: physical_aggression, verdict: violated}
    script: Give me that or I will break your arm.
  an_insult:
    label: {norm: verbal_abuse, verdict: violated, subject: Ray}
    script: |
      Ann: Good morning.
      Ray: You stupid useless cow.
"""


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    topics = {f"{name}_topic": f"/{folder.name}/{name}" for name in ("dialogue", "scene")}
    trace = folder / "trace.jsonl"
    with Robot(folder, command=COMMAND, camera_topic="none", trace=trace, evidence_lines=True, **topics) as robot:
        robot.ready(600)
        robot.trace = trace
        yield robot


@pytest.fixture
def stories(robot, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "NODE", f"{robot.namespace}/{NODE}")
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    (tmp_path / "talk.yaml").write_text(STORIES)
    cli("record", tmp_path / "talk.yaml", "--out", tmp_path / "bags")
    return sorted((tmp_path / "bags" / "talk").iterdir())


def outcome(decisions):
    return [(d.norm, d.verdict, d.subject, d.reactions, d.sanction.kind) for d in finals(decisions)]


def test_a_running_node_ends_on_the_verdicts_of_the_offline_run(cpu_monitor, cli, stories, tmp_path):
    cli("bench", *stories, "--live", "--out", run := tmp_path / "run")
    offline = [outcome(list(cpu_monitor.run(open_recording(story)))) for story in stories]
    assert [story[-1][-1] for story in offline] == ["refer", "request"]
    assert [outcome(trial.decisions) for _, trial in RunFolder(run).read().trials] == offline
    for story, (_, trial) in zip(stories, RunFolder(run).read().trials, strict=True):
        assert 0 <= trial.decisions[0].stamp - open_recording(story).start < 600 and trial.lines
    assert json.loads((run / "results.json").read_text())["setup"]["model"] == cpu_monitor.backend.model


def test_a_running_node_takes_what_was_learnt_from_its_own_trace(cpu_monitor, cli, robot, tmp_path):
    say, decisions, title = robot.teller("dialogue"), robot.decisions(), "Do you have Shut Up, You Moron?"
    robot.forget()
    say(title)
    [false_alarm] = robot.until(lambda: decisions)
    robot.forget()
    robot.until(lambda: false_alarm["incident"] in robot.trace.read_text())
    marks, site = tmp_path / "marks.json", tmp_path / "site.json"
    marks.write_text(json.dumps({"format": 1, "marks": [{"incident": false_alarm["incident"], "mark": "wrong"}]}))
    cli("learn", marks, robot.trace, "--out", site)
    assert robot.set("site", str(site)).successful
    assert "marks.json" in robot.set("site", str(marks)).reason
    decisions.clear()
    say(title)
    say(threat := "Give me that or I will break your arm.")
    assert [each["evidence"]["lines"] for each in robot.until(lambda: decisions)] == [[threat]]
    assert robot.set("site", "none").successful


def test_a_run_keeps_no_words_where_the_node_has_a_private_zone(cpu_monitor, cli, robot, stories, tmp_path):
    assert robot.set("setting", SETTING).successful
    robot.report(lambda report: report.get("private") == "yes")
    cli("bench", stories[0], "--live", "--out", run := tmp_path / "run")
    [(_, trial)] = RunFolder(run).read().trials
    assert trial.decisions[0].sanction.kind == "refer"
    assert not [file for file in run.rglob("*.*") if "break your arm" in file.read_text()]
    assert robot.set("setting", "").successful


def test_the_node_stops_in_mid_inference(cpu_monitor, robot):
    """It is the last here, since they share the node."""
    tell = robot.teller("dialogue")
    for number in range(100):
        tell(f"Ann: Could I have {number} of those, please?")
    robot.report(lambda report: report.get("lines_waiting", 0) > 10)
    assert robot.interrupt() == 0 and "Traceback" not in robot.output
