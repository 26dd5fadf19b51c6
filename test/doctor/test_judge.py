import pytest
from click.testing import CliRunner
from models.samples import save_tiny
from pupil import ABUSE, Pupil
from scripted import FRAMES

from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.doctor import judge
from social_norm_reasoner.eval import self_test
from social_norm_reasoner.eval.speed.random_model import shape

READS = {"apple": {"fruit": 0.9, "garden": 0.9}}


def doctor(*arguments):
    result = CliRunner().invoke(main, ["doctor", "--judge", *map(str, arguments)], catch_exceptions=False)
    rows = [row.split(None, 2) for row in result.stdout.splitlines() if not row.startswith(" ")]
    return result.exit_code, {subject: level for level, subject, _ in rows}, result.output


class Seeing(Pupil):
    def choose(self, scene, questions):
        is_red = bool(scene.frames) and scene.frames[0].image[168, 224, 0] > 128
        self.script[FRAMES] = {"red circle" if is_red else "blue circle": 0.9}
        return super().choose(scene, questions)


def test_random_weights_fail(tmp_path):
    folder = save_tiny(tmp_path, shape("tiny"))
    status, levels, text = doctor("--profile", "gpu", "--model", folder, "--device", "cpu", "--quantization", "none")
    assert (status, levels) == (1, {"labels": "fail"})
    assert "does not answer with Yes and No" in text


@pytest.mark.parametrize(("kind", "sight"), [(Pupil, "fail"), (Seeing, "ok")])
def test_a_model_that_finds_nothing_in_pictures_fails_and_is_told_what_it_missed(monkeypatch, kind, sight):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: kind(READS, sees=True))
    status, levels, text = doctor("--profile", "gpu")
    assert (status, levels) == (1, {"labels": "ok", "sight": sight, "lines": "ok", "frames": "fail", "self-test": "ok"})
    assert "picture_of_a_blow: no human was called" in text


def test_clips_extend_the_self_test_and_stay_in_it(monkeypatch, tmp_path):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Pupil(READS | {"old rascal": ABUSE}))
    (tmp_path / "banter.txt").write_text("Hello, you old rascal!\n")
    (tmp_path / "labels.csv").write_text("file,label\nbanter.txt,calm\n")
    assert doctor("--profile", "gpu")[1]["lines"] == "ok"
    _, levels, text = doctor("--profile", "gpu", "--clips", tmp_path)
    assert levels["lines"] == "warn" and "of 22 calm scenes" in text and str(tmp_path) in text
    monkeypatch.setattr(self_test, "_code", lambda: "an upgrade")
    assert doctor("--profile", "gpu")[1]["lines"] == "warn"


@pytest.mark.parametrize(("profile", "cause"), [("gpu", "there is no file 'gone.mp4'"), ("cpu", "is not running")])
def test_bad_clips_are_refused_before_the_model_loads(monkeypatch, tmp_path, profile, cause):
    monkeypatch.setattr(assembly, "open_backend", None)
    (tmp_path / "labels.csv").write_text("file,label\ngone.mp4,calm\n")
    status, _, text = doctor("--profile", profile, "--clips", tmp_path)
    assert status == 2 and cause in text


def test_the_cpu_profile_passes_and_is_said_to_be_blind(monkeypatch, cpu_monitor):
    monkeypatch.setattr(judge, "open_pipeline", lambda choices, camera: cpu_monitor)
    status, levels, text = doctor("--profile", "cpu")
    assert (status, levels["sight"], levels["lines"]) == (0, "warn", "ok"), text
