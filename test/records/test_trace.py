import base64
import json

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from scripted import Scripted, observations, scripted_monitor

from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Frame
from social_norm_reasoner.records import trace as module
from social_norm_reasoner.records.trace import Trace

SCRIPT = {
    "cuts": {"wait your turn": 0.9, "cuts in line": 0.97, "in front of others": 0.9},
    "edges": {"wait your turn": 0.9, "cuts in line": 0.4, "in front of others": 0.9},
    "shame": {"scolds": 0.97, "harsh": 0.9, "the speaker is": 0.0},
}


def rows_of(path):
    return [json.loads(row) for row in path.read_text("utf-8").splitlines()]


def traced(path, seen, generative=True, **allowed):
    monitor = scripted_monitor(SCRIPT, generative=generative)
    monitor.trace = Trace(path, **{"words": True, "pictures": True} | allowed)
    return list(monitor.run(seen)), rows_of(path)


def test_every_line_has_its_questions_its_findings_and_its_rule(tmp_path):
    rows = observations("Good morning.", "[Bob edges on.]", "[Tom cuts in.]", "Ann: Shame!")
    decisions, (quiet, weak, act, reaction) = traced(tmp_path / "trace", rows)
    assert (quiet["format"], quiet["input"][0]["text"], quiet["acts"], quiet["rulings"]) == (1, "Good morning.", [], [])
    assert [(asked["yes"], asked["no"]) for asked in quiet["questions"]] == [(0, 1)] * 3
    assert [(a["score"], a["reported_from"], a["incident"]) for a in weak["acts"][:1]] == [(0.4, 0.5, None)]
    incident = decisions[0].incident
    assert [(a["norm"], a["subject"], a["incident"]) for a in act["acts"][:1]] == [("queueing", "Tom", incident)]
    assert [(each["rule"], each["sanction"]) for each in act["rulings"] + reaction["rulings"]] == [
        ("first_step", "remind"),
        ("answered", "none"),
    ]
    assert reaction["responses"][incident]["reactions"] == ["scolding"]


@pytest.mark.parametrize("generative", [False, True])
@pytest.mark.parametrize("allowed", [False, True])
def test_peoples_words_are_written_only_where_that_is_allowed(tmp_path, generative, allowed):
    rows = observations("[A ginger giant cuts in as Quentin waits.]", "Zelda: Shame, Quentin saw your xylophone!")
    decisions, _ = traced(tmp_path / "trace", rows, generative, words=allowed)
    text = (tmp_path / "trace").read_text("utf-8").lower()
    assert decisions and {word in text for word in ("ginger", "quentin", "zelda", "xylophone")} == {allowed}


@pytest.mark.parametrize("allowed", [False, True])
def test_pictures_are_written_only_where_that_is_allowed(tmp_path, allowed):
    red = np.full((48, 64, 3), (250, 0, 0), np.uint8)
    _, [row] = traced(tmp_path / "trace", [Frame(3, red)], pictures=allowed)
    [frame] = row["input"]
    assert (frame["kind"], frame["stamp"], frame["jpeg"] is not None) == ("frame", 3, allowed)
    if allowed:
        picture = cv2.imdecode(np.frombuffer(base64.b64decode(frame["jpeg"]), np.uint8), cv2.IMREAD_COLOR)
        assert picture[0, 0, ::-1] == pytest.approx(red[0, 0], abs=4)


def test_lines_that_were_screened_together_are_all_there(tmp_path):
    monitor = scripted_monitor(generative=True)
    monitor.trace = Trace(tmp_path / "trace", words=True, pictures=False)
    monitor.step(observations("One.", "Two.", "Three."))
    [row] = rows_of(tmp_path / "trace")
    assert (row["step"], [line["idle"] for line in row["input"]]) == ("triage", [True] * 3)


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted(generative=True))
    (tmp_path / "talk.txt").write_text("Hello.\nGood morning.\nA fine day.\n")
    return lambda trace: CliRunner().invoke(
        main, ["replay", str(tmp_path / "talk.txt"), "--profile", "gpu", "--judges", "model", "--trace", str(trace)]
    )


def test_a_replay_keeps_its_whole_trace_and_replaces_the_last_one(replay, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MAX_BYTES", 1500)
    replay(tmp_path / "trace")
    (tmp_path / "trace.1").write_bytes((tmp_path / "trace").read_bytes())
    replay(tmp_path / "trace")
    assert [len(rows_of(file)) for file in tmp_path.glob("trace*")] == [3]


def test_a_replay_does_not_replace_what_a_node_has_seen(replay, tmp_path):
    monitor = scripted_monitor()
    monitor.trace = Trace(tmp_path / "trace", words=True, pictures=False)
    list(monitor.run(observations("Hello.")))
    seen, result = (tmp_path / "trace").read_bytes(), replay(tmp_path / "trace")
    assert result.exit_code == 2 and "is a node's trace" in result.stderr
    assert (tmp_path / "trace").read_bytes() == seen


def test_a_replay_overwrites_no_other_file_and_reports_a_full_disk(replay, tmp_path):
    (tmp_path / "notes.txt").write_text("Hello.")
    for name, cause in (("notes.txt", "is no trace"), ("talk.txt", "is also an input")):
        result = replay(tmp_path / name)
        assert result.exit_code == 2 and cause in result.stderr
        assert (tmp_path / name).read_text().startswith("Hello.")
    result = replay("/dev/full")
    assert result.exit_code == 2 and "incomplete" in result.stderr
