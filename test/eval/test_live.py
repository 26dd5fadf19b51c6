import json
import subprocess
import sys

from robot import Robot

from social_norm_reasoner.eval.answers import finals
from social_norm_reasoner.eval.runs import RunFolder
from social_norm_reasoner.inputs.recordings import open_recording

COMMAND = [sys.executable, "-m", "social_norm_reasoner"]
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


def outcome(decisions):
    return [(d.norm, d.verdict, d.subject, d.reactions, d.sanction.kind) for d in finals(decisions)]


def test_a_running_node_ends_on_the_verdicts_of_the_offline_run_and_stops_in_mid_inference(cpu_monitor, cli, tmp_path):
    (tmp_path / "talk.yaml").write_text(STORIES)
    cli("record", tmp_path / "talk.yaml", "--out", tmp_path / "bags")
    stories, run = sorted((tmp_path / "bags" / "talk").iterdir()), tmp_path / "run"
    with Robot(tmp_path, command=[*COMMAND, "node"], namespace="/", profile="cpu", camera_topic="none") as robot:
        subprocess.run([*COMMAND, "bench", *stories, "--live", "--out", run], check=True, timeout=600)
        tell = robot.teller("dialogue")
        for number in range(100):
            tell(f"Ann: Could I have {number} of those, please?")
        robot.report(lambda report: report.get("lines_waiting", 0) > 10)
        assert robot.interrupt() == 0 and "Traceback" not in robot.output
    offline = [outcome(list(cpu_monitor.run(open_recording(story)))) for story in stories]
    assert [story[-1][-1] for story in offline] == ["refer", "request"]
    assert [outcome(trial.decisions) for _, trial in RunFolder(run).read().trials] == offline
    for story, (_, trial) in zip(stories, RunFolder(run).read().trials, strict=True):
        assert 0 <= trial.decisions[0].stamp - open_recording(story).start < 600
    assert json.loads((run / "results.json").read_text())["setup"]["model"] == cpu_monitor.backend.model
