"""A real bag of a robot that drives from the lounge to the bedrooms, and there loses its odometry."""

import json

import av
import pytest
from click.testing import CliRunner
from scripted import Scripted
from site_plan import BEDROOM, KITCHEN, LOUNGE, NIGHT, SCRIPT, SETTING
from tracked import bag_of, poses, tf

from bags import noise
from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Position
from social_norm_reasoner.inputs.recordings import open_recording

SAID = {
    1: "Tom: You idiot.",
    12: "Max: Secret, you idiot.",
    14: "Eve: Secret, help me!",
    27: "Leo: Secret, you idiot.",
}


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted(SCRIPT, generative=True))
    monkeypatch.setattr(assembly, "open_self_test", lambda *_: None)


@pytest.fixture(scope="module")
def bag(tmp_path_factory):
    messages = [("/dialogue", NIGHT + second, words) for second, words in SAID.items()]
    messages += [("/camera/image_raw", NIGHT + second, noise(second)) for second in (2, 13)]
    for now in (NIGHT + half / 2 for half in range(48)):
        x, y = BEDROOM if NIGHT + 10 <= now < NIGHT + 20 else LOUNGE
        messages.append(("/tf", now, tf("map", "odom", now, 100)))
        messages.append(("/tf", now, tf("odom", "base_link", now, x - 100, y)))
        if NIGHT + 6 <= now < NIGHT + 9:
            messages.append(("/people", now, poses("map", now, (KITCHEN[0] + now % 1 / 9, KITCHEN[1]), BEDROOM)))
    return bag_of(tmp_path_factory.mktemp("zones"), messages)


def run(*arguments):
    flags = "--profile", "gpu", "--judges", "model,geometry", "--calibration", "none", "--setting", SETTING
    return CliRunner().invoke(main, [*map(str, arguments), *flags])


def test_the_robots_place_is_the_last_that_had_come_until_that_is_stale(bag):
    read = open_recording(bag, frame="map", robot_frame="base_link")
    places = {each.stamp - NIGHT: each.place for each in read if isinstance(each, Position)}
    assert [places[second] for second in (0, 9.5, 10, 20, 27)] == [LOUNGE, LOUNGE, BEDROOM, LOUNGE, None]
    assert not any(isinstance(each, Position) for each in open_recording(bag))


def test_no_output_of_a_replay_holds_anything_private(bag, tmp_path, caplog):
    trace, log, video = (tmp_path / name for name in ("trace.jsonl", "people.jsonl", "day.mp4"))
    result = run("replay", bag, "--people", "/people", "--trace", trace, "--people-log", log, "--video", video)
    decisions = {each["incident"]: each for each in map(json.loads, result.stdout.splitlines())}.values()
    assert [(each["norm"], each["zone"], each["evidence"]["lines"]) for each in decisions] == [
        ("verbal_abuse", "lounge", [SAID[1]]),
        ("out_of_bounds", "kitchen", []),
        ("call_for_help", "bedrooms", []),
    ]
    assert "behaves as in a private zone: the transform from odom to base_link is 3.5 s older" in caplog.text
    inputs = [each for row in map(json.loads, trace.read_text().splitlines()) for each in row["input"]]
    assert {each["stamp"] - NIGHT for each in inputs if each.get("jpeg")} == {2}
    assert {each["y"] for row in map(json.loads, log.read_text().splitlines()) for each in row["people"]} == {8}
    with av.open(video) as film:
        assert film.duration

    account, page = run("replay", bag, "--people", "/people", "--explain").stdout, tmp_path / "page.html"
    assert not CliRunner().invoke(main, ["report", str(trace), "--out", str(page)]).exit_code
    assert not run("bench", bag, "--out", tmp_path / "run").exit_code
    stored = "".join(file.read_text() for file in (tmp_path / "run").rglob("*") if file.is_file())
    for text in (result.stdout, trace.read_text(), account, page.read_text(), stored):
        assert "bedrooms" in text and "You idiot" in text
        assert not any(word in text for word in ("Secret", "Max:", '"Max', "Eve:", '"Eve', "Leo"))


def test_no_question_is_answered_in_a_private_zone(bag):
    asked = "ask", bag, "--question", "What was said?", "--until"
    assert not run(*asked, 5).exit_code
    assert (result := run(*asked, 15)).exit_code == 2 and "private zone" in result.stderr


def test_an_input_without_tf_is_private_and_says_so(tmp_path, caplog):
    (talk := tmp_path / "talk.txt").write_text("Tom: You idiot.\nAnn: Help me!\n")
    [decision] = map(json.loads, run("replay", talk).stdout.splitlines())
    assert (decision["norm"], decision["speaker"], decision["evidence"]["lines"]) == ("call_for_help", None, [])
    assert "there is no tf in this input" in caplog.text
