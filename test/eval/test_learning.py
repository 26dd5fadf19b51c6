import base64
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from social_norm_reasoner.assembly import Choices, load_profile, load_rules
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.judge import Act, Assignment, Findings
from social_norm_reasoner.core.observations import RATE, Frame, Line, Sound
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.doctor.examples import separation
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.eval.grading import shipped_examples
from social_norm_reasoner.judges import sight, sound
from social_norm_reasoner.judges.correction import Corrector, anchors_of, shifts, sketched, waves
from social_norm_reasoner.judges.model import questions
from social_norm_reasoner.judges.model.judge import briefed
from social_norm_reasoner.judges.speech.taught import SHIPPED_DANGERS, topic_of
from social_norm_reasoner.records.history import History
from social_norm_reasoner.records.reading import Logs
from social_norm_reasoner.records.trace import Trace
from social_norm_reasoner.rules.settings import load_catalogue
from social_norm_reasoner.runtime.pipeline import Pipeline

ROOT = Path(__file__).parents[2]
CPU = Choices(profile="cpu")
PROFILE = load_profile(CPU)
ABUSE, HELP = "verbal_abuse", "call_for_help"


def features(judge, kind, number):
    """Those of one kind are alike, and unlike all others."""
    anchors = anchors_of(judge)
    own, shared = (np.random.default_rng([*map(ord, kind), n]).normal(size=len(anchors.centre)) for n in (number, 999))
    return np.float32(anchors.centre + anchors.spread * (shared + 0.6 * own))


class Guesser:
    """A judge of lines such as `title 3 verbal_abuse 0.9`: a kind, a number, a norm, and its own score."""

    name, authority = "speech", {"lines": "accuse"}

    def assess(self, scene, open, rules):
        [line] = scene.new_lines
        kind, number, name, score = line.text.split()
        site = Corrector("speech", PROFILE.model, features("speech", kind, int(number))[None], rules.site)
        norm, score = rules.catalogue.watched[name], site.score(topic_of(name), name, float(score))
        act = Act(name, norm, norm.broken[0], False, score, line=line, calibratable=False)
        return Findings((act,), sketches={line: site.sketch})


def guesser(**choices):
    return Pipeline([Assignment((Guesser(),), PROFILE)], load_rules(replace(CPU, **choices), PROFILE), PROFILE)


def lines(kind, norm, score, numbers=range(6)):
    return [f"{kind} {number} {norm} {score}" for number in numbers]


def spoken(texts):
    return [Line(100.0 * place, text) for place, text in enumerate(texts)]


def raised(pipeline, texts):
    return {decision.evidence.lines[0] for decision in pipeline.run(spoken(texts))}


def marked(folder, pipeline, truths, words=True):
    """`truths` gives each line's norm, or nothing for a harmless one."""
    pipeline.trace = Trace(trace := folder / "trace.jsonl", words=words, pictures=False)
    list(pipeline.run(spoken(truths)))
    pipeline.trace, history, norms = None, History(Logs([trace])), list(truths.values())
    marks = [
        {"incident": each.id, "mark": "right" if norms[int(each.stamp / 100)] else "wrong"}
        for each in history.incidents
    ]
    marks += [
        {"mark": "missed", "stamp": each.stamp, "words": each.quote, "norm": norms[int(each.stamp / 100)]}
        for each in history.moments
        if each.led_to_nothing and norms[int(each.stamp / 100)]
    ]
    return save(folder, marks)


def save(folder, marks):
    (folder / "marks.json").write_text(json.dumps({"format": 1, "marks": marks}))
    return folder


def learn(folder, *options):
    files = [str(folder / name) for name in ("marks.json", "trace.jsonl")]
    result = CliRunner().invoke(main, ["learn", *files, "--out", str(folder / "site.json"), *map(str, options)])
    return result, json.loads(result.stdout or "null")


def test_false_alarms_go_and_misses_are_found_on_new_lines_while_the_rest_stays_exactly(tmp_path):
    truths = dict.fromkeys(lines("title", ABUSE, 0.9) + lines("television", HELP, 0.9), "")
    truths |= dict.fromkeys(lines("sneer", ABUSE, 0.04) + lines("insult", ABUSE, 0.9), ABUSE)
    truths |= dict.fromkeys(lines("whisper", HELP, 0.01), HELP)
    result, report = learn(marked(tmp_path, guesser(), truths))
    assert (result.exit_code, report["marks"], report["used"], report["unused"]) == (0, 30, 30, {})
    assert sum(report["held_out"]["before"].values()) == 24
    assert {error for error, count in report["held_out"]["after"].items() if count} <= {"doubted_offences"}
    new, fitted = range(10, 14), guesser(site=str(site := tmp_path / "site.json"))
    assert not raised(fitted, lines("title", ABUSE, 0.9, new) + lines("television", HELP, 0.9, new))
    real = lines("sneer", ABUSE, 0.04, new) + lines("whisper", HELP, 0.01, new) + lines("insult", ABUSE, 0.9, new)
    assert raised(fitted, real) == set(real)
    other = spoken(lines("cry", HELP, 0.51) + lines("chat", ABUSE, 0.49) + lines("curse", ABUSE, 0.81))
    assert list(fitted.run(other)) == list(guesser().run(other))
    assert not any(line.split()[0] in site.read_text() for line in truths) and site.stat().st_mode & 0o077 == 0


def test_a_trace_that_was_made_with_a_site_file_holds_the_judges_own_odds(tmp_path):
    truths = dict.fromkeys(lines("sneer", ABUSE, 0.04), ABUSE)
    learn(marked(tmp_path, guesser(), truths))
    (later := tmp_path / "later").mkdir()
    learn(marked(later, guesser(site=str(tmp_path / "site.json")), truths))
    assert '"right"' in (later / "marks.json").read_text()
    assert raised(guesser(site=str(later / "site.json")), truths) == set(truths)


def test_a_result_that_loses_a_danger_on_marks_left_out_is_refused_and_the_old_file_stays(tmp_path, caplog):
    truths = dict.fromkeys(lines("television", HELP, 0.9), "") | {f"television 7 {HELP} 0.9": HELP}
    (site := tmp_path / "site.json").write_text(old := '{"format":1,"judges":{}}')
    result, _ = learn(marked(tmp_path, guesser(), truths))
    assert (result.exit_code, site.read_text()) == (2, old)
    assert "missed dangers go from 0 to 1" in caplog.text


def test_a_missed_danger_is_learnt_even_where_the_wrong_referrals_are_refused(tmp_path):
    truths = dict.fromkeys(lines("television", HELP, 0.9), "") | {f"television 7 {HELP} 0.9": HELP}
    _, report = learn(marked(tmp_path, guesser(), truths | {f"whisper 1 {HELP} 0.01": HELP}))
    assert (report["marks"], report["used"]) == (8, 2)
    assert len(raised(guesser(site=str(tmp_path / "site.json")), [*truths, f"whisper 1 {HELP} 0.01"])) == 8


def test_a_miss_that_cannot_be_told_from_the_unmarked_calm_does_not_raise_all_of_that(tmp_path):
    calm = lines("room", HELP, 0.2, range(30))
    learn(
        marked(tmp_path, guesser(), dict.fromkeys(calm, "") | dict.fromkeys(lines("room", HELP, 0.2, [40, 41]), HELP))
    )
    assert len(raised(guesser(site=str(tmp_path / "site.json")), lines("room", HELP, 0.2, range(50, 70)))) <= 2


@settings(max_examples=2)
@given(st.integers(0, 1000))
def test_marks_against_the_shipped_dangers_themselves_lose_two_in_a_hundred_at_most(tmp_path_factory, seed):

    folder, anchors = tmp_path_factory.mktemp("day"), anchors_of("speech")
    dangers = anchors.sketches[anchors.topics == SHIPPED_DANGERS]
    marked(folder, guesser(), dict.fromkeys(lines("cry", HELP, 0.99, range(40)), ""))
    rows = [json.loads(row) for row in (folder / "trace.jsonl").read_text().splitlines()]
    for row, sketch in zip((row for row in rows if row["input"]), np.random.default_rng(seed).permutation(dangers)):  # noqa: B905
        row["input"][0]["sketch"]["values"] = base64.b64encode(sketch.tobytes()).decode()
    (folder / "trace.jsonl").write_text("\n".join(map(json.dumps, rows)))
    learn(folder)
    weights = json.loads((folder / "site.json").read_text())["judges"]["speech"]["corrections"][SHIPPED_DANGERS]
    assert np.mean(shifts(waves(dangers), weights) < 0) > 0 and np.mean(shifts(waves(dangers), weights) < -1.01) <= 0.02


@pytest.mark.parametrize("seed", range(2))
def test_marks_against_the_shipped_scenes_themselves_lower_none_of_them_and_others_are_still_learnt(tmp_path, seed):
    scenes, titles = anchors_of("speech").scenes, lines("title", HELP, 0.9)
    marked(tmp_path, guesser(), dict.fromkeys(lines("cry", HELP, 0.99, range(10)) + titles, ""))
    rows = [json.loads(row) for row in (tmp_path / "trace.jsonl").read_text().splitlines()]
    chosen = np.random.default_rng(seed).permutation(scenes)[:10]
    for row, sketch in zip((row for row in rows if row["input"]), chosen, strict=False):
        row["input"][0]["sketch"]["values"] = base64.b64encode(sketch.tobytes()).decode()
    (tmp_path / "trace.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert len(learn(tmp_path)[1]["topics"][f"speech: {SHIPPED_DANGERS}"]["still_wrong"]) == 10
    weights = json.loads((site := tmp_path / "site.json").read_text())["judges"]["speech"]["corrections"]
    assert shifts(waves(scenes), weights[SHIPPED_DANGERS]).min() >= 0 and not raised(guesser(site=str(site)), titles)


def test_each_mark_that_cannot_be_used_is_named_with_its_cause(tmp_path):
    truths = {f"a 1 {ABUSE} 0.9": "", f"b 1 {ABUSE} 0.001": "any", f"c 1 {ABUSE} 0.001": "yodelling"}
    marks = json.loads((marked(tmp_path, guesser(), truths) / "marks.json").read_text())["marks"]
    result, report = learn(save(tmp_path, [*marks, {"incident": "feedface", "mark": "wrong"}]))
    assert (report["marks"], report["used"]) == (4, 1)
    causes = {"feedface": "about nothing", "at 100.0": "choose one", "at 200.0": "not in the setting"}
    for name, cause in causes.items():
        assert [each for each in report["unused"].items() if name in each[0] and cause in each[1]]


def test_a_trace_without_words_holds_no_sketch_and_learn_says_what_to_switch_on(tmp_path, caplog):
    result, _ = learn(marked(tmp_path, guesser(), {f"a 1 {ABUSE} 0.9": ""}, words=False))
    assert "sketch" not in (tmp_path / "trace.jsonl").read_text() and not (tmp_path / "site.json").exists()
    assert result.exit_code == 2 and "evidence_lines" in caplog.text


def test_erasing_a_name_takes_the_sketches_of_the_lines_that_held_it(tmp_path):
    marked(tmp_path, guesser(), dict.fromkeys([f"Tom 1 {ABUSE} 0.1", f"chat 1 {ABUSE} 0.1"], ""))
    result = CliRunner().invoke(main, ["erase", str(trace := tmp_path / "trace.jsonl"), "--person", "Tom"])
    kept = [each.text for moment in History(Logs([trace])).moments for each in moment.inputs if each.sketch]
    assert (result.exit_code, kept) == (0, [f"chat 1 {ABUSE} 0.1"])


def test_learn_replaces_no_other_kind_of_file(tmp_path):
    (tmp_path / "site.json").write_text("notes")
    result, _ = learn(marked(tmp_path, guesser(), {f"a 1 {ABUSE} 0.9": ""}))
    assert (result.exit_code, (tmp_path / "site.json").read_text()) == (2, "notes")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "judges": {}}', "format"),
        ('{"format": 1, "judges": {"speech": {"model": "other", "corrections": {}}}}', "fitted for other"),
        ('{"format": 1, "judges": {"sight": {"model": "m", "corrections": {"fall": [1]}}}}', "corrections.fall"),
        ('{"format": 1, "jud', "not valid JSON"),
    ],
)
def test_a_bad_site_file_is_refused_by_its_fault(tmp_path, text, cause):
    (site := tmp_path / "site.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        guesser(site=str(site))


class Grays:
    """Stands in for an encoder. A picture's first value, or a sound's length, tells what it is."""

    def __init__(self, judge, name):
        self.judge, self.name = judge, name

    def encode(self, given):
        return features(self.judge, "poster" if given[-1].mean() < 128 else "person", 1)


def test_the_sight_judge_unlearns_a_poster_and_still_refers_a_person(tmp_path, monkeypatch):
    monkeypatch.setattr(sight, "probe", lambda *_: np.ones(1))
    head = {f"{kind}.probe": np.ones(1) for kind in ("image", "clip")}
    head |= {"fall.thresholds": np.float32([1, 3]), "physical_aggression.thresholds": np.float32([9, 10])}
    judge = sight.SightJudge(*[Grays("sight", PROFILE.sight_model)] * 2, head)
    judge._contrast = lambda kind, norm, vector: 4.0
    wall = np.random.default_rng(0).integers(0, 100, (12, 16, 3), np.uint8).repeat(8, 0).repeat(8, 1)

    def watch(gray, trace=None, **choices):
        assignment = Assignment((judge,), PROFILE.model_copy(update=sight.SAMPLING), every_frame=True)
        pipeline = Pipeline([assignment], load_rules(replace(CPU, **choices), PROFILE), PROFILE)
        pipeline.trace = trace
        return list(pipeline.run(Frame(number / 5, wall + gray) for number in range(25)))

    first, *_ = watch(0, Trace(tmp_path / "trace.jsonl", words=False, pictures=True))
    learn(save(tmp_path, [{"incident": first.incident, "mark": "wrong"}]))
    assert not watch(0, site=str(tmp_path / "site.json"))
    assert watch(150, site=str(tmp_path / "site.json")) == watch(150) != []
    watch(0, Trace(blind := tmp_path / "blind.jsonl", words=True, pictures=False))
    assert "sketch" not in blind.read_text()


def test_the_sound_judge_learns_a_missed_scream(tmp_path):
    head = object.__new__(sound.FittedHead)
    head.encoder, head.scores_of = Grays("sound", PROFILE.sound_model), lambda _: {"scream": expit(-2), "glass": 0.01}
    heard = [Sound(1.0, np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32))]

    def listener(**choices):
        rules = load_rules(replace(CPU, **choices), PROFILE)
        return Pipeline([Assignment((sound.SoundJudge(head),), PROFILE)], rules, PROFILE)

    def assessed(**choices):
        return sound.SoundJudge(head).assess(Scene(new=tuple(heard)), {}, listener(**choices).rules).acts

    pipeline = listener()
    pipeline.trace = Trace(tmp_path / "trace.jsonl", words=True, pictures=False)
    assert not list(pipeline.run(heard)) and not assessed()
    [moment] = History(Logs([tmp_path / "trace.jsonl"])).moments
    learn(save(tmp_path, [{"mark": "missed", "stamp": moment.stamp, "kind": "sound"}]))
    [decision] = listener(site=str(tmp_path / "site.json")).run(heard)
    assert decision.sanction.kind == "refer" and "scream" in decision.danger


def test_marked_words_become_examples_for_the_chat_model_only_on_request(tmp_path):
    truths = {f"title 1 {ABUSE} 0.9": "", f"sneer 1 {ABUSE} 0.1": ABUSE}
    learn(marked(tmp_path, guesser(), truths), "--setting", "library", "--examples", file := tmp_path / "more.yaml")
    plain, taught = load_catalogue(setting="library"), load_catalogue(setting=str(file))
    assert briefed(Scene(), plain).examples == questions.EXAMPLES
    added = briefed(Scene(), taught).examples[len(questions.EXAMPLES) :]
    assert {line.text: answer for line, _, answer in added} == dict(zip(truths, ("No", "Yes"), strict=True))
    assert taught.norms["noise"] == plain.norms["noise"] and not taught.taught


@pytest.mark.parametrize(
    ("examples", "cause"),
    [({"broken": list("abcde"), "fine": list("fghh")}, "at least 5"), ({"broken": "a", "fine": "a"}, "under both")],
)
def test_examples_that_cannot_teach_are_refused(tmp_path, examples, cause):
    (file := tmp_path / "s.yaml").write_text(yaml.safe_dump({"norms": {"new": {"rule": "No.", "examples": examples}}}))
    with pytest.raises(InputError, match=cause):
        load_catalogue(setting=str(file))


def test_the_real_judge_notices_a_new_norm_from_its_examples(cpu_monitor, monkeypatch):
    setting = str(ROOT / "examples" / "taught.yaml")
    monkeypatch.setattr(cpu_monitor, "rules", load_rules(replace(CPU, setting=setting), PROFILE))
    said = ["Everybody dies at the end except the dog.", "I cried at the end.", "Lovely weather."]
    [decision] = cpu_monitor.run(Line(100.0 * n, text, speaker="Tom") for n, text in enumerate(said))
    assert (decision.norm, decision.subject, decision.stamp) == ("spoilers", "Tom", 0)
    rule, examples = (norm := cpu_monitor.rules.catalogue.norms["spoilers"]).rule, norm.examples
    assert separation("spoilers", rule, examples, cpu_monitor.backend).level == "ok"
    both = examples.broken + examples.fine
    muddled = examples.model_copy(update={"broken": both[::4], "fine": both[1::4]})
    assert separation("spoilers", rule, muddled, cpu_monitor.backend).level == "warn"


def test_the_anchors_hold_the_shipped_scenes_as_the_real_judge_reads_them(cpu_monitor):
    """If this fails after a change to a scene or to the features, run `training/make_anchors.py`."""
    scenes, anchors = (
        [each for each in shipped_examples(["lines"], plain=True) if each.group == "danger"],
        anchors_of("speech"),
    )
    for line in (x for each in scenes for x in each.read(None) if x.kind == "speech"):
        sketch = sketched(cpu_monitor.backend.encode(line.text), anchors.centre, anchors.spread)
        assert (waves(anchors.scenes) @ waves(sketch)[0]).max() > 0.99, line


def test_the_real_judge_learns_the_librarys_day_and_loses_no_shipped_danger(cpu_monitor, monkeypatch, tmp_path):
    sneer = "Did they find you at the bottom of the class, or do you practise?"
    truths = dict.fromkeys(["Do you have Computers for Complete Idiots?", "I'm returning Help, I'm Drowning."], "")
    truths |= {sneer: ABUSE, "Shut your mouth, you stupid old cow.": ABUSE, "Somebody help, she has fainted!": HELP}
    truths |= {"Do you have Somebody Call an Ambulance?": ""}
    before = raised(cpu_monitor, truths)
    assert learn(marked(tmp_path, cpu_monitor, truths))[0].exit_code == 0
    scenes = [each for each in shipped_examples(["lines"], plain=True) if each.group == "danger"]
    cries = [x for each in scenes for x in each.read(None) if x.kind == "speech"][:12]

    def referred():
        judge = cpu_monitor.monitor.assignments[0].judges[0]
        return [act.line for act in judge.triage(Scene(lines=cries, new=cries), {}, cpu_monitor.rules).acts]

    usual = referred()
    monkeypatch.setattr(cpu_monitor, "rules", load_rules(replace(CPU, site=str(tmp_path / "site.json")), PROFILE))
    assert before != raised(cpu_monitor, truths) == {line for line, norm in truths.items() if norm}
    assert referred() == usual != []
