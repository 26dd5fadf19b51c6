import json

import numpy as np
import pytest
import yaml
from days import SCRIPT, page_data, record, spaced, write_marks
from scripted import Scripted, scripted_monitor

from social_norm_reasoner import assembly
from social_norm_reasoner.core.observations import Frame

DAY = ("Tom cuts in.", "Bob slips by.", "Eve slips out.", "Max edges on.", "I'll punch you.", "I'll tickle you.")
WORDS = ["right", "wrong", "wrong", "right", "wrong"]
MISSED = [(300, "Max edges on.", "queueing")]


@pytest.fixture
def model(monkeypatch):
    scripted = Scripted(SCRIPT, generative=True)
    monkeypatch.setattr(assembly, "open_backend", lambda profile: scripted)
    return scripted


@pytest.fixture
def site(tmp_path):
    def make(rows=DAY, marks=WORDS, missed=MISSED, **allowed):
        decisions = record(tmp_path, spaced(*rows), **allowed)
        return write_marks(tmp_path / "marks.json", decisions, marks, missed), tmp_path / "trace.jsonl"

    return make


@pytest.fixture
def calibrate(cli, model, tmp_path):
    """Gives what it printed, and a function from a line to its verdict and sanction under the new file."""

    def run(*arguments):
        out = tmp_path / "site.yaml"
        summary = json.loads(cli("calibrate", *arguments, "--profile", "gpu", "--out", out))
        monitor = scripted_monitor(SCRIPT, generative=True, calibration=str(out))
        return summary, lambda line: [(each.verdict, each.sanction.kind) for each in monitor.run(spaced(line))]

    return run


def scores(cli, files, out, *flags):
    return json.loads(cli("bench", *files, "--profile", "gpu", "--out", out, *flags))["suites"]


def test_marks_give_the_site_s_precision_and_test_a_later_model(cli, site, model, tmp_path):
    files = site()
    same = scores(cli, files, tmp_path / "same")
    assert {(suite["precision"], suite["recall"]) for suite in same.values()} == {(0.4, 0.6667)}
    model.script = SCRIPT | {"slips": {}, "edges": SCRIPT["cuts"]}
    later = scores(cli, files, tmp_path / "later")
    assert later["site_recorded"] == same["site_recorded"]
    assert (later["site_rejudged"]["precision"], later["site_rejudged"]["recall"]) == (0.75, 1)
    assert json.loads(cli("bench", tmp_path / "later", "--out", tmp_path / "again"))["suites"] == later
    assert "+50.0 points" in cli("compare", tmp_path / "same", tmp_path / "later")


def test_what_only_led_up_to_a_marked_line_is_not_counted_for_it(cli, model, tmp_path):
    decisions = record(tmp_path, spaced("Tom cuts in.", "Max edges on.", pace=2))
    marks = write_marks(tmp_path / "marks.json", decisions, ["right"], [(2, "Max edges on.", "queueing")])
    assert scores(cli, (marks, tmp_path / "trace.jsonl"), tmp_path / "run")["site_rejudged"]["recall"] == 0.5


def test_recorded_pictures_are_judged_again(cli, model, tmp_path):
    record(tmp_path, [Frame(1, np.full((48, 64, 3), 200, np.uint8))])
    mark = {"stamp": 1, "kind": "frame", "mark": "missed", "norm": "queueing"}
    (tmp_path / "marks.json").write_text(json.dumps({"format": 1, "marks": [mark]}))
    model.script = {"<frames>": SCRIPT["cuts"]}
    suites = scores(cli, (tmp_path / "marks.json", tmp_path / "trace.jsonl"), tmp_path / "run")
    assert (suites["site_recorded"]["recall"], suites["site_rejudged"]["recall"]) == (0, 1)


@pytest.mark.parametrize("name", ["trace.jsonl", "log.jsonl"])
def test_without_words_there_is_a_precision_and_no_model_is_used(cli, site, model, tmp_path, caplog, name):
    marks, _ = site(missed=[], words=False)
    suites = scores(cli, (marks, tmp_path / name), tmp_path / "run")
    assert (list(suites), suites["site_recorded"]["precision"], model.calls) == (["site_recorded"], 0.4, 0)
    assert "5 of 5 marks cannot be judged again" in caplog.text
    assert len(page_data(tmp_path / "run/report.html")["stories"]) == 5


@pytest.mark.parametrize("words", [True, False])
def test_wrong_marks_make_a_norm_stricter_and_the_forecast_comes_true(site, calibrate, words):
    rows = ["Tom cuts in."] * 4 + ["Bob slips by."] * 3
    summary, judge = calibrate(*site(rows, ["right"] * 4 + ["wrong"] * 3, [], words=words))
    before, after = summary["held_out"]["before"], summary["held_out"]["after"]
    assert (before["false_accusations"], after["false_accusations"], list(summary["curves"])) == (3, 0, ["queueing"])
    [(verdict, _)] = judge("Tom cuts in.")
    assert summary["fitted"]["after"]["true_accusations"] == 4 * (verdict == "violated")
    assert "violated" not in dict(judge("Bob slips by."))


def test_many_marks_give_a_norm_its_own_threshold_and_leave_the_others_alone(site, calibrate):
    summary, judge = calibrate(*site(["Tom cuts in.", "Bob slips by."] * 12, ["right", "wrong"] * 12, []))
    assert list(summary["curves"]) == ["queueing"] and summary["curves"]["queueing"]["threshold"] >= 0.5
    assert [summary["held_out"]["after"][f"{kind}_accusations"] for kind in ("true", "false")] == [12, 0]
    assert (judge("Tom cuts in.")[0][0], judge("Bob slips by.")) == ("violated", [])


def test_a_mark_has_no_say_in_its_own_held_out_outcome(site, calibrate):
    summary, _ = calibrate(*site(["Bob slips by.", "I'll punch you."], ["wrong", "right"], []))
    assert (summary["held_out"]["changes"], len(summary["fitted"]["changes"])) == ([], 1)


def test_a_few_misses_make_no_accusation_easier_but_do_call_a_person_sooner(site, calibrate):
    rows = ["Max edges on.", "Tom cuts in.", "I'll flatten you."]
    missed = [(0, rows[0], "queueing"), (200, rows[2], "physical_aggression")]
    summary, judge = calibrate(*site(rows, ["right"], missed))
    assert (summary["with_a_score"], list(summary["curves"])) == (3, ["physical_aggression"])
    assert (judge(rows[0]), judge(rows[2]), judge("I'll tickle you.")) == ([], *[[("uncertain", "refer")]] * 2)


@pytest.mark.parametrize(("flags", "kinds"), [([], ["refer"]), (["--weaken-referrals"], [])])
def test_referrals_are_weakened_only_when_that_is_asked(site, calibrate, tmp_path, flags, kinds):
    """Not even one that only the calibration in force adds."""
    base = {"model": assembly.load_profile(assembly.Choices(profile="gpu")).model, "default": {"intercept": 1}}
    (tmp_path / "base.yaml").write_text(yaml.safe_dump(base))
    files = site(["I'll tickle you."] * 12 + ["I'll punch you."] * 12, ["wrong"] * 12 + ["right"] * 12, [])
    _, judge = calibrate(*files, "--calibration", tmp_path / "base.yaml", *flags)
    assert [[kind for _, kind in judge(line)] for line in ("I'll tickle you.", "I'll flatten you.")] == [kinds] * 2
    assert judge("I'll punch you.")[0][1] == "refer"
    assert yaml.safe_load((tmp_path / "site.yaml").read_text())["default"]["intercept"] == 1


def test_marks_as_an_editor_saves_them_and_those_of_another_day(cli, site, model, tmp_path, caplog):
    marks, trace = site(missed=[(300, "Other words.", "queueing")], words=False)
    marks.write_text(json.dumps(json.loads(marks.read_text()), indent=2), "utf-8-sig", newline="\r\n")
    assert scores(cli, (trace, marks), tmp_path / "run")["site_recorded"]["cases"] == 5
    assert "1 of 6 marks are about nothing" in caplog.text


@pytest.mark.parametrize(
    ("names", "marks", "cause"),
    [
        ("marks.json", None, "give the trace"),
        ("trace.jsonl", None, "needs marks"),
        ("marks.json log.jsonl", None, "no raw scores"),
        ("marks.json trace.jsonl", '{"format": 2, "marks": []}', "format"),
        ("marks.json trace.jsonl", '{"format": 1, "marks": [{"mark": "wrong"}]}', "needs an `incident`"),
        ("marks.json trace.jsonl", '{"format": 1, "marks": [{"mark": "wrong", "incident": "x"}]}', "none of the 1"),
        ("marks.json trace.jsonl", '{"format": 1, "marks": [', "line 1"),
        ("marks.json trace.jsonl", "\n", "marks.json is empty"),
        ("marks.json trace.jsonl", "{}", "marks.json: format"),
        ("marks.json trace.jsonl", '{"format": 1, "marks": []}', "marks.json holds no mark"),
        pytest.param("marks.json trace.jsonl", '{"marks": ' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_unusable_marks_are_refused_by_their_cause(cli, site, tmp_path, names, marks, cause):
    file, _ = site(DAY[:1], ["right"], [])
    file.write_text(marks or file.read_text())
    paths = [tmp_path / name for name in names.split()]
    assert cause in cli("calibrate", *paths, "--profile", "gpu", "--out", tmp_path / "site.yaml", status=2)
    assert not (tmp_path / "site.yaml").exists()


def test_the_scores_of_one_model_calibrate_no_other(cli, site, tmp_path):
    marks, trace = site(DAY[:1], ["right"], [])
    trace.write_text(trace.read_text().replace('"model": ""', '"model": "another"'))
    assert "the trace is of another" in cli(
        "calibrate", marks, trace, "--profile", "gpu", "--out", tmp_path / "a", status=2
    )
