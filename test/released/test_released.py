"""What people stored with each release still opens whole. The files in these folders must never change."""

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
from social_norm_reasoner.eval.runs import Trial, read_stored
from social_norm_reasoner.eval.stories import StoryFile
from social_norm_reasoner.records.marks import read_marks
from social_norm_reasoner.records.people_log import check_log_place
from social_norm_reasoner.records.reading import entry_of
from social_norm_reasoner.rules.files import load
from social_norm_reasoner.rules.settings import load_catalogue

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def each(*names):
    files = [file for release in RELEASES for name in names for file in sorted(release.glob(name))]
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: str(file.relative_to(RELEASES[0].parent)))


def holds(loaded, stored):
    """Whether every stored value is there. One sentence stands for a list of one."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded in (stored, [stored]) or (isinstance(stored, str) and loaded == stored.strip())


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


@each("settings/*.yaml")
def test_a_setting(file):
    assert holds(load_catalogue(setting=str(file)).model_dump(mode="json"), stored(file))


def test_its_catalogue_and_calibration_hide_no_danger(release):
    files = {"norms": str(release / "norms.yaml"), "calibration": str(release / "calibrations/cpu.yaml")}
    monitor = scripted_monitor({"collapsed": {"needs emergency help": 0.6}}, **files)
    assert outcomes(monitor.run(observations("He has collapsed!"))) == [("call_for_help", None, "uncertain", "refer")]


def test_labels(release):
    assert holds(load(Label, release / "labels.yaml").model_dump(mode="json"), stored(release / "labels.yaml"))


@each("stories.yaml", "stories/*")
def test_stories(file):
    assert holds(load(StoryFile, file).model_dump(mode="json"), stored(file))


def test_a_decision_log(release):
    rows = (release / "decisions.jsonl").read_text("utf-8").splitlines()
    opened = [Decision.model_validate_json(row).model_dump(mode="json", exclude_unset=True) for row in rows]
    assert opened == [*map(json.loads, rows)]


def test_a_saved_run_is_scored_again(release, tmp_path, monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    result = CliRunner().invoke(main, ["bench", str(release / "run"), "--out", str(tmp_path)])
    figures = json.loads(result.stdout)
    assert (figures["accuracy"], figures["suites"]["text"]["cases"]) == ({"text": 1.0}, 2)


@each("run/trials/*")
def test_a_trial(file):
    assert holds(read_stored(Trial, file).model_dump(mode="json"), json.loads(file.read_bytes()))


@each("trace.jsonl")
def test_a_trace(file):
    """A reader has no use for `idle` and `no`, nor for a ruling's copy of parts of its decision."""
    for line in file.read_bytes().splitlines():
        written = json.loads(line)
        written["input"] = [{key: each[key] for key in each.keys() - {"idle"}} for each in written["input"]]
        written["questions"] = [{key: each[key] for key in each.keys() - {"no"}} for each in written["questions"]]
        written["rulings"] = [{key: each[key] for key in ("rule", "decision")} for each in written["rulings"]]
        assert holds(entry_of(line).model_dump(mode="json"), written)


@each("marks.json")
def test_marks(file):
    pairs = zip(read_marks(file), json.loads(file.read_bytes())["marks"], strict=True)
    assert all(holds(mark.model_dump(), written) for mark, written in pairs)


@each("people.jsonl")
def test_a_people_log_is_known_for_one_and_a_person_is_erased_from_it(file, tmp_path):
    check_log_place(copy := Path(shutil.copy(file, tmp_path)))
    assert CliRunner().invoke(main, ["erase", "--person", "person 7", str(copy)]).exit_code == 0
    rows = [json.loads(row) for row in file.read_bytes().splitlines()]
    for row in rows:
        row["people"] = [person for person in row["people"] if person["id"] != "7"]
        row["queues"]["reception"].remove("7")
    assert [json.loads(row) for row in copy.read_bytes().splitlines()] == rows
