import json

import pytest
from click.testing import CliRunner
from scripted import Scripted, observations

from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.records.account import Account, printable
from social_norm_reasoner.records.wording import clock, percent

SCRIPT = {
    "cuts": {"wait your turn": 0.9, "cuts in line": 0.97, "in front of others": 0.9},
    "edges": {"wait your turn": 0.9, "cuts in line": 0.4, "in front of others": 0.9},
    "shame": {"scolds": 0.97, "the speaker is": 0.0},
}


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted(SCRIPT, generative=True))
    (tmp_path / "talk.txt").write_text("Good morning.\nBob: He edges on.\nTom: Tom cuts in.\nAnn: Shame!\n")
    command = ["replay", str(tmp_path / "talk.txt"), "--profile", "gpu", "--judges", "model"]
    return lambda *flags: CliRunner().invoke(main, [*command, *flags])


def test_each_line_has_its_scores_its_thresholds_and_its_rule_or_nearest_miss(replay):
    _, quiet, weak, act, reaction = (
        " ".join(part.split()) for part in replay("--explain").stdout.strip().split("\n\n")
    )
    assert quiet.startswith("0:00:05 Good morning. Asked 0%") and quiet.endswith("A closer look needs 30%.")
    assert "The nearest miss is this. Queueing" in weak and "The score is 40%. A decision needs 50%" in weak
    assert "The score is 97%. A decision needs 50%, and the verdict “broken” 80%." in act
    assert "“Excuse me, the line starts over there.”" in act and act.endswith("(rule: first_step)")
    assert "somebody scolds" in reaction and reaction.endswith("Somebody has already reacted. (rule: answered)")


def test_json_is_the_default_and_an_account_leaves_the_trace_as_it_is(replay, tmp_path):
    assert [json.loads(row)["norm"] for row in replay("--trace", tmp_path / "a").stdout.splitlines()] == [
        "queueing"
    ] * 2
    assert "{" not in replay("--explain", "--trace", tmp_path / "b").stdout
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert json.loads((tmp_path / "a").read_text().splitlines()[0])["model"] == "scripted"


def test_the_real_models_nearest_miss_is_a_statement_that_could_open_an_incident(cpu_monitor, monkeypatch):
    said = []
    monkeypatch.setattr(cpu_monitor, "trace", Account(said.append, None))
    assert not list(cpu_monitor.run(observations("You are being a bit silly, you know.")))
    assert "The nearest miss is “The line is of this kind: abuse.”" in " ".join(said[0].split())


def test_words_times_and_scores_are_shown_as_they_are():
    assert printable("Grüße\x1b[2J\r") == "Grüße\\x1b[2J\\r"
    assert (clock(3725.9), clock(1700000000)[:9], clock(1e30)) == ("1:02:05", "2023-11-1", "1e+30 s")
    assert [percent(chance) for chance in (0.7999, 0.8, 0.29, 1)] == ["79%", "80%", "29%", "100%"]
