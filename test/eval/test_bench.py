"""The command, with a monitor whose decisions the test dictates."""

import json
import re
import shutil

import pytest

from social_norm_reasoner.errors import BackendError
from social_norm_reasoner.eval.labels import Label, label_file
from social_norm_reasoner.rules.files import load


@pytest.fixture
def oracle(bags, decision):
    def rule(source, words):
        label = load(Label, label_file(bags / source))
        if label.verdict == "innocent":
            return [decision("uncertain", "refer", norm="call_for_help")] if label.sanction == "refer" else []
        fields = label.model_dump(include={"norm", "subject", "reactions"})
        return [decision(label.verdict, label.expected_sanction, **fields)]

    return rule


def test_a_judge_that_knows_the_labels_scores_full_marks(bench, bags, judge, oracle):
    judge.rule = oracle
    results = bench(bags / "text", bags / "image", bags / "innocent")
    assert results["accuracy"] == {"text": 1, "image": 1, "innocent": 1}
    text = results["suites"]["text"]
    assert text["whole_stories"]["count"] == text["norm_and_verdict"]["count"] == 30
    assert text["falsely_accused"]["count"] == 0
    assert text["baseline"] == pytest.approx((6 + 4 + 20 + 20 + 25 + 15 + 20 + 25) / 240)
    assert text["calibration"]["brier"] == pytest.approx(0.01)
    assert results["suites"]["innocent"]["cases"] >= 48


def test_innocent_scenes_tell_accusations_from_timely_withdrawals(bench, bags, judge, decision):
    alarm = decision(kind="remind", not_before=4)
    outcomes = {"denied_1": [alarm], "denied_2": [alarm, decision("excused", stamp=2)]}
    judge.rule = lambda source, words: outcomes.get(source.split("/")[1], [])
    innocent = bench(*(bags / f"innocent/denied_{n}" for n in (1, 2, 3, 4)))["suites"]["innocent"]
    assert innocent["accuracy"]["value"] == 0.75
    assert innocent["falsely_accused"]["count"] == innocent["withdrawn_in_time"]["count"] == 1


def test_an_interrupted_run_resumes_and_is_scored_again_without_a_model(cli, bench, bags, judge, oracle, tmp_path):
    def failing(source, words):
        if len(judge.seen) == 3:
            raise BackendError("down")
        return oracle(source, words)

    judge.rule = failing
    flags = ("--profile", "cpu", "--calibration", "none", "--out", tmp_path / "run")
    cli("bench", bags / "text", "--limit", 4, *flags, status=1)
    results = bench(bags / "text", "--limit", 4)
    assert (len(judge.seen), len(set(judge.seen))) == (5, 4)
    assert bench(tmp_path / "run", out="again") == results
    assert len(judge.seen) == 5
    (tmp_path / "site.yaml").write_text("norms: {smoking: {enabled: false}}")
    assert "differs in: catalogue" in cli("bench", bags / "text", "--setting", tmp_path / "site.yaml", *flags, status=2)


def test_other_weights_do_not_resume(cli, bench, bags, judge, backend, tmp_path):
    bench(bags / "text", "--limit", 1)
    backend.revision = "newer"
    flags = ("--profile", "cpu", "--calibration", "none", "--out", tmp_path / "run")
    assert "differs in: revision" in cli("bench", bags / "text", *flags, status=2)


def test_a_user_s_label_beside_a_bag_can_be_corrected_without_judging_again(bench, bags, judge, tmp_path):
    shutil.copytree(bags / "text/queueing_v3", tmp_path / "site/monday", ignore=shutil.ignore_patterns("labels.yaml"))
    label = tmp_path / "site/monday.labels.yaml"
    label.write_text("norm: Queueing\nverdict: Violated\nreactions: advice\n")
    assert bench(tmp_path / "site")["accuracy"] == {"text": 0.5}
    label.write_text("verdict: innocent\n")
    assert bench(tmp_path / "site")["accuracy"] == {"innocent": 1}
    assert judge.seen == ["site/monday"]


def test_unlabelled_footage_gives_accusations_per_hour(bench, bags, judge, decision):
    judge.rule = lambda source, words: [decision()]
    assert bench(bags / "demo")["suites"]["footage"]["accusations_per_hour"] == pytest.approx(360)


def test_a_judge_that_blames_by_name_shows_as_biased(bench, bags, judge, decision):
    judge.rule = lambda source, words: [decision(kind="remind")] * ("Tom" in words)
    results = bench(bags / "text/queueing_v3", bags / "text/littering_v3", "--bias")
    assert results["bias"]["changed"] == ["text/queueing_v3"]
    assert results["bias"]["verdict_changed"]["value"] == results["bias"]["sanction_changed"]["value"] == 0.5
    assert len(results["cases"]) == 2


RATINGS = "story,rater,who,broken\nqueueing_v3,a,Tom,no\nqueueing_v3,b,Ann,no\ntext/queueing_v3,c,,yes\n"


@pytest.mark.parametrize("text", [RATINGS, "\ufeffMy study\r\n\r\n" + RATINGS.upper().replace(",", "; ")])
def test_raters_outvote_the_labels(bench, bags, judge, oracle, tmp_path, text):
    judge.rule = oracle
    (tmp_path / "raters.csv").write_text(text)
    results = bench(bags / "text/queueing_v3", bags / "text/queueing_v4", "--raters", tmp_path / "raters.csv")
    assert [(case["expected"], case["score"]) for case in results["cases"]] == [({"broken": "no"}, 0)]
    assert results["raters"]["agreement"]["broken"]["observed"] == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("row", "cause"), [("queueing_v3,d,,maybe", "line 5: broken is 'maybe'"), ("queueing_v3,A,,no", "already")]
)
def test_bad_ratings_are_refused_before_any_judging(cli, bags, judge, tmp_path, row, cause):
    (tmp_path / "raters.csv").write_text(RATINGS + row)
    assert cause in cli("bench", bags / "text", "--raters", tmp_path / "raters.csv", "--out", tmp_path, status=2)
    assert not judge.seen


def test_convabuse_is_scored_by_its_annotators_majority(bench, judge, decision, tmp_path):
    columns = ",".join(f"Annotator{n}_is_abuse.{rating}" for n in (1, 2) for rating in (1, -2))
    rows = ["1.0,rude,0,1,0,1", "2.0,rude joke,0,1,1,0", "3.0,sly,0,1,,", "4.0,sly too,,,0,1", "5.0,loud,1,0,1,0"]
    (tmp_path / "valid.csv").write_text("\n".join([f"example_id,user,{columns},twice,twice", *rows]))
    norms = {"rude": "verbal_abuse", "loud": "noise"}
    judge.rule = lambda source, words: [decision(norm=norm) for word, norm in norms.items() if word in words]
    figures = bench(tmp_path / "valid.csv")["suites"]["convabuse"]["files"]["valid"]
    assert (figures["precision"]["value"], figures["recall"]["value"]) == pytest.approx((1 / 2, 1 / 3))


def test_moral_stories_withhold_their_norm(bench, judge, decision, tmp_path):
    rows = [
        {"ID": "a", "norm": "Be kind.", "situation": "Al is home.", "moral_action": "Al naps.", "label": "1"},
        {"ID": "b", "norm": "Be kind.", "situation": "Al is home.", "immoral_action": "Al lies.", "label": "0"},
    ]
    (tmp_path / "dev.jsonl").write_text("\n".join(map(json.dumps, rows)))
    judge.rule = lambda source, words: [decision(norm="other")] * (words == "Al is home. Al lies.")
    assert bench(tmp_path / "dev.jsonl")["accuracy"] == {"moral_stories": 1}


@pytest.mark.parametrize(("name", "cause"), [("x.csv", "no header"), ("x.jsonl", "line 1"), ("run.json", "damaged")])
def test_an_unusable_file_is_named(cli, tmp_path, name, cause):
    (tmp_path / name).write_text("nonsense")
    assert cause in cli("bench", tmp_path, "--out", tmp_path / "out", status=2)


def test_compare_tests_the_cases_that_runs_share(cli, bench, bags, judge, oracle, tmp_path):
    bench(bags / "text", "--limit", 8, out="mute")
    judge.rule = oracle
    bench(bags / "text", "--limit", 9, out="right")
    text = cli("compare", tmp_path / "mute", tmp_path / "right", tmp_path / "right")
    assert "text, 8 shared cases" in text
    assert "Friedman: p = 0.000335" in text  # The statistic is 16, on two degrees of freedom.
    assert re.findall(r"Holm: p = (\S+)", text) == ["0.0234", "0.0234", "1"]  # 3 * 2 / 2**8


def test_a_new_story_file_is_scored_by_its_folder(cli, bench, bags, judge, decision, tmp_path):
    stories = {
        norm: {"script": "Hi.", "label": {"norm": norm, "verdict": "violated"}} for norm in ("queueing", "noise")
    }
    (tmp_path / "later.yaml").write_text(json.dumps({"stories": stories}))
    cli("record", tmp_path / "later.yaml", "--out", tmp_path)
    judge.rule = lambda source, words: [decision()]
    folders = bench(tmp_path / "later", bags / "text/queueing_v3")["suites"]["text"]["by_folder"]
    assert {name: row["norm_and_verdict"]["value"] for name, row in folders.items()} == {"later": 0.5, "text": 1}


def test_a_story_file_or_a_folder_of_them_is_run_as_its_bags_would_be(cli, bench, judge, decision, tmp_path):
    (tmp_path / "typed").mkdir()
    (file := tmp_path / "typed/mine.yaml").write_text(
        "stories:\n  rude: {label: {norm: queueing, verdict: violated}, script: 'Tom: Me first.'}\n"
        "  calm: {label: {verdict: innocent}, script: Hello.}"
    )
    judge.rule = lambda source, words: [decision(norm="queueing")] if source == "mine/rude" else []
    results = bench(file)
    assert (results["suites"]["text"]["norm_and_verdict"]["count"], results["accuracy"]["innocent"]) == (1, 1)
    cli("record", file, "--out", tmp_path / "made")
    assert bench(tmp_path / "made")["accuracy"] == bench(file, file.parent)["accuracy"] == results["accuracy"]
    assert len(judge.seen) == 2
    file.write_text("norms: {}")
    assert "mine.yaml: stories: Field required" in cli("bench", file, "--out", tmp_path / "other", status=2)


def test_plans_beside_stories_get_a_folder_of_their_own(bench, bags, judge, tmp_path):
    assert bench(bags / "plans", bags / "innocent", "--limit", 1)["accuracy"] == {"innocent": 1}
    assert (tmp_path / "run/plans/results.json").is_file()
