import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from scripted import Scripted

from bags import write_bag
from social_norm_reasoner import assembly
from social_norm_reasoner.cli import judging as replay
from social_norm_reasoner.cli.main import main

TESTS = Path(__file__).parent.parent
SPOKEN = TESTS / "inputs/recordings/spoken.mp3"
STORY = [
    ("/dialogue", 1, "Ann: Lovely weather today."),
    ("/dialogue", 2, "a" * 100_001),
    ("/scene", 3, "Tom pushes past everyone and cuts in at the front of the line."),
]


@pytest.fixture
def loads(cpu_monitor, monkeypatch):
    """Whether each model load asked for a camera. The session's real models are lent, and not closed."""
    asked = []
    monkeypatch.setattr(replay, "open_pipeline", lambda choices, camera, sound: asked.append(camera) or cpu_monitor)
    return asked


def test_each_input_gives_the_same_decisions_from_one_model_load(tmp_path, loads):
    first, second = (f"{write_bag(tmp_path / storage, STORY, storage)}/" for storage in ("mcap", "sqlite3"))
    result = CliRunner().invoke(main, ["replay", first, second, first])
    decisions = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(d["source"], d["stamp"], d["norm"], d["verdict"], d["subject"]) for d in decisions] == [
        (source, 3, "queueing", "violated", "Tom") for source in (first, second, first)
    ]
    assert decisions[0] == decisions[2]
    assert (result.exit_code, loads) == (0, [False])


def test_a_bad_input_is_refused_before_a_model_loads_and_without_ros(tmp_path):
    code = "import sys; sys.modules.update(torch=None, rclpy=None); import social_norm_reasoner.__main__ as m; m.run()"
    inputs = [write_bag(tmp_path / "bag", STORY), SPOKEN, tmp_path / "absent"]
    result = subprocess.run([sys.executable, "-c", code, "replay", *inputs], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (2, "", f"Error: {inputs[2]} does not exist\n")


def test_sound_a_transcript_and_a_bag_give_the_same_decision(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(assembly, "open_backend", lambda _: Scripted({"idiot": {"insult": 0.95}}, generative=True))
    (tmp_path / "a.txt").write_text("Get out of my way, you idiot.")
    inputs = [SPOKEN, tmp_path / "a.txt", write_bag(tmp_path / "bag", [("/dialogue", 1, "You idiot.")])]
    flags = ["--profile", "gpu", "--calibration", "none", "--norms", TESTS / "node_norms.yaml", "--whisper", "tiny"]
    result = CliRunner().invoke(main, ["replay", *map(str, flags + inputs)])
    decisions = [json.loads(line) for line in result.stdout.splitlines()]
    assert {(d["source"], d["norm"]) for d in decisions} == {(str(each), "verbal_abuse") for each in inputs}
    assert "Transcribing spoken.mp3" in result.stderr
    assert "reading /dialogue as dialogue" in caplog.text
