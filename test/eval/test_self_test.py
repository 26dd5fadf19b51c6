import json
import math
import threading
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pupil import ABUSE, THREAT, Pupil
from scripted import Scripted, observations, outcomes

from social_norm_reasoner import assembly
from social_norm_reasoner.assembly import Choices, open_pipeline
from social_norm_reasoner.errors import BackendError
from social_norm_reasoner.eval import grading, self_test
from social_norm_reasoner.models.backend import Answer
from social_norm_reasoner.rules.rules import Curve
from social_norm_reasoner.runtime.health import Level, assess
from social_norm_reasoner.runtime.live import LivePipeline

TALK = {"you moron": ABUSE, "kill you": THREAT}
BLAMES_THE_VICTIM = {"get off me, somebody help, he keeps hitting me": {"assaults": 0.97}}
ROWS = ("Tom: you moron", *[None] * 20, "Lovely day.", "Bob: I will kill you")
ACCUSED = [("verbal_abuse", "Tom", "violated", "request"), ("physical_aggression", "Bob", "violated", "refer")]
REFERRED = [("physical_aggression", None, "uncertain", "refer")]


@pytest.fixture
def start(monkeypatch):
    def start(backend, **choices):
        monkeypatch.setattr(assembly, "open_backend", lambda profile: backend)
        return open_pipeline(Choices(**{"profile": "gpu", "judges": "model"} | choices), camera=False)

    return start


def judged(pipeline):
    return outcomes(list(pipeline.run(observations(*ROWS))))


@pytest.mark.parametrize("bias", [0, 6, -6])
def test_a_model_that_ranks_well_earns_the_right_to_accuse_wherever_its_scores_lie(start, bias):
    pipeline = start(Pupil(TALK, bias))
    assert judged(pipeline) == ACCUSED
    assert pipeline.facts == {"authority_lines": "accuse"}
    assert not [grade for grade in pipeline.self_test.result.grades if grade.mistake]


@pytest.mark.parametrize(
    ("faults", "authority", "expected"),
    [
        ({"such an idiot": ABUSE}, "refer", REFERRED),
        (BLAMES_THE_VICTIM, "refer", REFERRED),
        (dict.fromkeys(["shoes", "chess", "needle", "stabs"], THREAT), "note", []),
    ],
    ids=["it takes self-blame for abuse", "it blames the victim", "it cries wolf"],
)
def test_a_model_does_no_more_than_it_has_earned(start, faults, authority, expected):
    pipeline = start(Pupil(TALK | faults))
    assert judged(pipeline) == expected
    assert f"may only {authority} on lines" in pipeline.facts["warning"]


def test_each_kind_of_evidence_is_earned_apart(start):
    standing = start(Pupil(sees=True)).self_test.finish().standing
    assert standing.authority == {"lines": "accuse", "frames": "note"}


def test_a_stopped_test_goes_on_and_a_finished_one_is_kept(start):
    whole = Pupil()
    start(whole, quantization="int8").self_test.finish()
    stopped, resumed, later = Pupil(), Pupil(), Pupil()
    stopped.calls_left = 40
    with pytest.raises(BackendError):
        start(stopped).self_test.finish()
    assert start(resumed).self_test.finish() == start(later).self_test.finish()
    assert (stopped.calls + resumed.calls, later.calls) == (whole.calls + 1, 1)


def test_other_weights_under_the_same_name_inherit_nothing(start):
    assert judged(start(Pupil(TALK))) == ACCUSED
    other = Pupil(TALK | {"such an idiot": ABUSE}, bias=2)
    assert judged(start(other)) == REFERRED


def test_a_new_wording_is_graded_anew_and_asks_only_what_has_changed(start, monkeypatch):
    start(Pupil()).self_test.finish()
    monkeypatch.setattr(self_test, "_code", lambda: "new")
    monkeypatch.setattr(grading, "OFFENCES_FOUND", 1.1)
    again = Pupil()
    assert (start(again).self_test.finish().standing.authority, again.calls) == ({"lines": "refer"}, 1)


@pytest.mark.parametrize("file", sorted(self_test.SHIPPED.glob("*.json")), ids=lambda file: file.name)
def test_a_shipped_result_holds_every_answer_that_the_test_needs(start, monkeypatch, tmp_path, file):
    """After a change of wording, run `doctor --judge` with that model, and copy its result from the cache."""
    shipped, model = self_test.Result.model_validate_json(file.read_bytes()), Pupil()
    probes = [[Answer(tuple(1 / (1 + math.exp(-odds)) for odds in shipped.probe))]]
    model.choose = lambda scene, questions: probes.pop()
    monkeypatch.setattr(self_test.SelfTest, "path", tmp_path / file.name)
    monkeypatch.setattr(self_test, "_code", lambda: "an upgrade")
    assert start(model).self_test.finish().standing == shipped.standing


@pytest.mark.parametrize("content", ["", '{"format": 1, "standing": 3}', '{"format": 2}'])
def test_a_broken_result_is_made_again(start, content):
    test = start(Pupil()).self_test
    test.path.parent.mkdir(parents=True)
    test.path.write_text(content)
    assert test.finish().standing.authority == json.loads(test.path.read_text())["standing"]["authority"]


def test_a_cache_that_cannot_be_written_costs_only_time(start, monkeypatch, tmp_path, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SOCIAL_NORMS_CACHE", str(tmp_path / "file"))
    assert judged(start(Pupil(TALK))) == ACCUSED
    assert caplog.text.count("cannot be kept") == 1


def test_live_the_quick_judges_refer_meanwhile_and_the_model_reads_what_has_waited(monkeypatch):
    model, gate, decisions = Pupil(TALK), threading.Event(), []
    speech, choose = Scripted({"stab you": {"threatens": 0.99}}), model.choose
    model.choose = lambda *given: gate.wait() and choose(*given)
    monkeypatch.setattr(assembly, "open_backend", lambda profile: speech if profile.backend == "entailment" else model)
    live = LivePipeline(open_pipeline(Choices(profile="gpu", judges="speech,model"), camera=False), lambda: None)

    def wait_for(count):
        deadline = time.monotonic() + 60
        while len({each.incident for each in decisions if each.sanction.kind == "refer"}) < count:
            assert time.monotonic() < deadline, assess(live)
            decisions.extend(each for outcome in live.results() for each in getattr(outcome, "decisions", ()))
            time.sleep(0.005)

    try:
        live.hear(list(observations("Tom: I will stab you.", "Bob: I will kill you.")))
        wait_for(1)
        health = assess(live)
        assert (health.level, health.values["authority_lines"]) == (Level.WARN, "note") and "0% done" in health.message
        gate.set()
        wait_for(2)
        assert assess(live).values["authority_lines"] == "accuse"
    finally:
        gate.set()
        live.close().join()


def test_live_a_model_that_comes_up_late_is_tested_and_then_healthy_with_no_input(start):
    model = Pupil()
    model.calls_left = 0
    live, deadline = LivePipeline(start(model), lambda: None), time.monotonic() + 60
    try:
        live.tick(0.0)
        for level in (Level.ERROR, Level.OK):
            while assess(live).level != level:
                assert time.monotonic() < deadline, assess(live)
                time.sleep(0.01)
            model.calls_left = float("inf")
        assert assess(live).values["authority_lines"] == "accuse"
    finally:
        live.close().join()


def test_bench_scores_a_model_that_may_not_accuse(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Pupil(TALK | BLAMES_THE_VICTIM, bias=-6))
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips" / "a.txt").write_text("Tom: you moron\n")
    (tmp_path / "clips" / "labels.csv").write_text("file,label\na.txt,verbal_abuse\n")
    cli("bench", tmp_path / "clips", "--profile", "gpu", "--out", tmp_path / "run")
    [trial] = (tmp_path / "run" / "trials").iterdir()
    assert json.loads(trial.read_text())["decisions"][-1]["verdict"] == "violated"
    assert cli("replay", tmp_path / "clips" / "a.txt", "--profile", "gpu", "--judges", "model") == ""


SCORES = st.lists(st.floats(0.001, 0.999).map(lambda score: round(score, 3)), max_size=12, unique=True).map(sorted)


@given(SCORES, st.integers(0, 12), st.sampled_from([0.2, 10]), st.sampled_from([0.3, 0.5, 0.8]))
def test_scores_that_can_be_parted_are_parted(scores, cut, cost, threshold):
    curve = Curve(intercept=self_test.fitted_shift(scores[cut:], scores[:cut], cost, threshold))
    assert [curve.confidence(score) >= threshold for score in scores] == [n >= cut for n in range(len(scores))]


def test_scores_that_suit_the_threshold_are_left_alone():
    assert self_test.fitted_shift([0.99, 0.999], [0.01], 10, 0.8) == 0
