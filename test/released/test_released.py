"""What people stored with each release still opens whole. The folders beside this file must never change."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from scripted import observations, outcomes, scripted_monitor

from social_norm_reasoner.assembly import Choices, load_profile, load_rules
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.decisions import Decision
from social_norm_reasoner.eval.labels import Label
from social_norm_reasoner.eval.stories import StoryFile
from social_norm_reasoner.records.marks import read_marks
from social_norm_reasoner.records.people_log import open_log
from social_norm_reasoner.records.reading import entry_of
from social_norm_reasoner.rules.files import load

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def each(name):
    return pytest.mark.parametrize("file", [file for release in RELEASES for file in release.glob(name)])


def holds(loaded, stored):
    """Whether every stored value is there. One sentence stands for a list of one."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], value) for key, value in stored.items())
    return loaded in (stored, [stored])


def stored(file):
    return yaml.safe_load(file.read_bytes())


@pytest.mark.parametrize("name", ["cpu", "gpu", "server"])
def test_the_files_that_people_type(release, name):
    files = {"profile": f"profiles/{name}.yaml", "norms": "norms.yaml", "sanctions": "sanctions.yaml"}
    choices = Choices(**{key: str(release / file) for key, file in files.items()})
    profile = load_profile(choices)
    rules = load_rules(choices, profile)
    assert holds(profile.model_dump() | {"calibration": "../calibrations/cpu.yaml"}, stored(release / files["profile"]))
    assert holds(rules.catalogue.model_dump(mode="json"), stored(release / "norms.yaml"))
    assert holds(rules.policy.model_dump(mode="json"), stored(release / "sanctions.yaml"))
    assert name != "cpu" or holds(rules.calibration.model_dump(), stored(release / "calibrations/cpu.yaml"))


def test_a_setting(release):
    setting = release / "settings/library.yaml"
    assert holds(scripted_monitor(setting=str(setting)).rules.catalogue.model_dump(mode="json"), stored(setting))


def test_its_catalogue_and_calibration_hide_no_danger(release):
    files = {"norms": str(release / "norms.yaml"), "calibration": str(release / "calibrations/cpu.yaml")}
    monitor = scripted_monitor({"collapsed": {"needs emergency help": 0.6}}, **files)
    assert outcomes(monitor.run(observations("He has collapsed!"))) == [("call_for_help", None, "uncertain", "refer")]


def test_stories_and_labels(release):
    assert holds(load(Label, release / "labels.yaml").model_dump(mode="json"), stored(release / "labels.yaml"))
    [story] = load(StoryFile, release / "stories.yaml").stories.values()
    assert (story.label.subject, len(story.rows)) == ("Amara", 3)


def test_a_decision_log(release):
    rows = (release / "decisions.jsonl").read_text("utf-8").splitlines()
    opened = [Decision.model_validate_json(row).model_dump(mode="json", exclude_unset=True) for row in rows]
    assert opened == [*map(json.loads, rows)]


def test_a_saved_run_is_scored_again(release, tmp_path, monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    result = CliRunner().invoke(main, ["bench", str(release / "run"), "--out", str(tmp_path)])
    figures = json.loads(result.stdout)
    assert (figures["accuracy"], figures["suites"]["text"]["cases"]) == ({"text": 1.0}, 2)


@each("trace.jsonl")
def test_a_trace(file):
    for line in file.read_bytes().splitlines():
        row, written = entry_of(line), json.loads(line)
        assert [given.text for given in row.input] == [given["text"] for given in written["input"]]
        assert [asked["yes"] for asked in row.questions] == [asked["yes"] for asked in written["questions"]]
        assert [act.score for act in row.acts] == [act["score"] for act in written["acts"]]
        assert [each.rule for each in row.rulings] == [each["rule"] for each in written["rulings"]]


@each("marks.json")
def test_marks(file):
    pairs = zip(read_marks(file), json.loads(file.read_bytes())["marks"], strict=True)
    assert all(holds(mark.model_dump(), written) for mark, written in pairs)


@each("people.jsonl")
def test_a_people_log_is_known_for_one(file, tmp_path):
    copy = Path(shutil.copy(file, tmp_path))
    open_log(copy).close()
    assert file.read_bytes() and not copy.read_bytes()
