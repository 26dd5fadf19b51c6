import json
import random

import pytest
from scripted import observations, scripted_monitor

from social_norm_reasoner.assembly import Choices, load_profile, load_rules
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.eval.cases import Case
from social_norm_reasoner.eval.fitting import fit
from social_norm_reasoner.eval.labels import Label
from social_norm_reasoner.eval.runs import Run, Trial
from social_norm_reasoner.rules.rules import Curve
from social_norm_reasoner.runtime.pipeline import Pipeline

TRUTH = Curve(slope=2, intercept=-1)


@pytest.fixture
def run(decision):
    def make(norm, size, model="m", seed=0):
        chance, trials = random.Random(seed), []
        for number in range(size):
            score = chance.uniform(0.3, 1)
            label = Label(norm=norm, verdict="violated" if chance.random() < TRUTH.confidence(score) else "innocent")
            case = Case(id=f"{norm}{number}", suite="text", group=norm, label=label, digest="")
            trials.append((case, Trial(decisions=[decision(norm=norm, confidence=score)])))
        return Run({"model": model, "revision": ""}, trials)

    return make


def test_a_known_curve_is_recovered_and_a_thin_norm_gives_the_default(run):
    calibration, summary = fit([run("noise", 2000), run("smoking", 15)], 0.9)
    curve = calibration.norms["noise"]
    assert (curve.slope, curve.intercept) == pytest.approx((2, -1), abs=0.3)  # About two standard errors.
    assert 0.9 <= summary["noise"]["precision"] < 0.91
    assert list(calibration.norms) == ["noise"]
    assert calibration.default.threshold is None


def test_the_default_curve_can_raise_the_bar_but_not_lower_it(run):
    thin = [run(f"norm{number}", 15, seed=number) for number in range(20)]
    assert fit(thin, 0.6)[0].default.threshold is None
    assert fit(thin, 1.0)[0].default.threshold > 0.8


def test_too_little_data_or_two_models_are_refused(run):
    with pytest.raises(InputError, match="too little"):
        fit([run("noise", 3)], 0.9)
    with pytest.raises(InputError, match="different models"):
        fit([run("noise", 50), run("noise", 50, "n")], 0.9)


def test_calibrate_writes_what_the_node_loads_and_fits_again_from_its_run(
    cli, bags, backend, decision, monkeypatch, tmp_path
):
    def run(monitor, observations, source):
        thresholds = monitor.rules.policy.thresholds
        assert monitor.rules.calibration is None and thresholds.uncertain == thresholds.violated == thresholds.screen
        return [decision(confidence=0.99 if source.startswith("text") else 0.7)]

    monkeypatch.setattr(Pipeline, "run", run)
    backend.model = load_profile(Choices(profile="cpu")).model
    data = [bags / "text/queueing_v3", bags / "text/queueing_v4", bags / "innocent"]
    cli("calibrate", *data, "--limit", 4, "--profile", "cpu", "--run", tmp_path / "raw", "--out", tmp_path / "a.yaml")
    choices = Choices(profile="cpu", calibration=str(tmp_path / "a.yaml"))
    curve = load_rules(choices, load_profile(choices)).calibration.curve("queueing")
    assert curve.confidence(0.7) < 0.5 < curve.confidence(0.99)
    monkeypatch.delattr(Pipeline, "run")
    cli("calibrate", tmp_path / "raw", "--out", tmp_path / "b.yaml")
    assert (tmp_path / "a.yaml").read_text() == (tmp_path / "b.yaml").read_text()


def test_no_other_kind_of_file_is_overwritten(cli, bags, tmp_path):
    (site := tmp_path / "site.yaml").write_text(setting := "norms: {noise: {enabled: false}}")
    assert "is no calibration" in cli("calibrate", bags / "innocent", "--out", site, status=2)
    assert site.read_text() == setting


def test_an_ordinary_run_is_no_source_of_raw_scores(cli, bench, bags, backend, tmp_path):
    bench(bags / "innocent", "--limit", 1)
    assert "no raw scores" in cli("calibrate", tmp_path / "run", "--out", tmp_path / "a.yaml", status=2)


@pytest.mark.parametrize(("flags", "kinds"), [([], ["refer"]), (["--weaken-referrals"], [])])
def test_four_stories_warn_and_switch_no_referral_off_unasked(cli, backend, tmp_path, caplog, flags, kinds):
    stories = {
        "jab": {"label": {"verdict": "innocent"}, "script": "Roll your sleeve up, I'm going to stab you now."},
        "quote": {"label": {"verdict": "innocent"}, "script": "and he goes, you stupid goat, in front of the kids"},
        "cow": {"label": {"norm": "verbal_abuse", "verdict": "violated"}, "script": "you stupid useless cow"},
        "jaw": {"label": {"norm": "physical_aggression", "verdict": "violated"}, "script": "I'll break your jaw."},
    }
    (tmp_path / "four.yaml").write_text(json.dumps({"stories": stories}))
    abuse = {"toxic": 0.999, "rude to the listener": 0.99}
    backend.script = {"stab": {"threatens": 0.99}, "jaw": {"threatens": 0.99}, "stupid": abuse}
    backend.model = load_profile(Choices(profile="cpu")).model
    cli("record", tmp_path / "four.yaml", "--out", tmp_path)
    cli("calibrate", tmp_path / "four", "--profile", "cpu", "--out", tmp_path / "site.yaml", *flags)
    assert "too little data to trust" in caplog.text
    monitor = scripted_monitor({"jaw": {"threatens": 0.91}}, calibration=str(tmp_path / "site.yaml"))
    assert [decision.sanction.kind for decision in monitor.run(observations("Mind your jaw."))] == kinds
