import json
from pathlib import Path

import av
import pytest
from click.testing import CliRunner
from scripted import Scripted

from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main

ROOT = Path(__file__).parents[2]
BAG, SETTING = ROOT / "bags/demo_queue", ROOT / "examples/reception.yaml"


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted())


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "--profile", "cpu"])


def test_a_jump_from_a_bag_with_its_log_and_video(tmp_path):
    log, video = tmp_path / "people.jsonl", tmp_path / "out.mp4"
    result = run("replay", BAG, "--people", "/people", "--setting", SETTING, "--people-log", log, "--video", video)
    [decision] = map(json.loads, result.stdout.splitlines())
    assert (decision["norm"], decision["verdict"]) == ("queueing", "violated")
    rows = [json.loads(row) for row in log.read_text().splitlines()]
    last = rows[-1]
    assert len(rows) == 95 and (last["format"], last["source"]) == (1, str(BAG))
    [jumper] = [person for person in last["people"] if f"person {person['id']}" == decision["subject"]]
    assert (jumper["x"], jumper["y"]) == pytest.approx((1.4, 0), abs=0.1)
    assert last["queues"]["reception"].index(jumper["id"]) == 1 and [len(group) for group in last["groups"]] == [2, 2]
    with av.open(str(video)) as film:
        assert film.duration / av.time_base > 18


def test_without_a_people_topic_nobody_is_tracked(caplog):
    result = run("replay", ROOT / "bags/text/queueing_v1", "--setting", SETTING)
    assert result.exit_code == 0 and "Nobody is tracked" in caplog.text


def test_no_other_file_is_overwritten(tmp_path):
    (talk := tmp_path / "talk.txt").write_text("Hello.")
    (other := tmp_path / "decisions.jsonl").write_text('{"format":1,"source":""}')
    for flag, path, cause in (("--video", talk, "also an input"), ("--people-log", other, "no people log")):
        result = run("replay", talk, flag, path)
        assert result.exit_code == 2 and cause in result.output
    assert talk.read_text() == "Hello." and other.read_text() == '{"format":1,"source":""}'


def test_a_replay_that_is_refused_leaves_the_last_one_s_files(tmp_path):
    files = {flag: tmp_path / f"{flag}.mp4" for flag in ("trace", "people-log", "video")}
    (talk := tmp_path / "talk.txt").write_text("Hello.")
    command = ["replay", talk, *(f"--{flag}={file}" for flag, file in files.items())]
    assert run(*command).exit_code == 0
    files["people-log"].write_text('{"format": 1, "source": "monday"}\n')
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert run(*command, "--sanctions", tmp_path / "absent.yaml").exit_code == 2
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before and all(before.values())


def test_simulated_queues_give_the_same_verdicts_from_a_robot_that_drives(tmp_path):
    (tmp_path / "simulated_queues.yaml").write_text("{seed: 3, scenes: 2}")
    result = run("bench", tmp_path / "simulated_queues.yaml", "--out", tmp_path / "out")
    [figures] = json.loads(result.stdout)["suites"].values()
    assert (figures["jumps"], figures["innocent"]) == ({"found": 1}, {"nothing": 1})
    assert figures["same_from_a_moving_robot"] == 2
