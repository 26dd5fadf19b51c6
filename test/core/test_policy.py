"""What a referral tells the human who gets it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import StandIn, finals, observations, outcomes, scripted_monitor

from social_norm_reasoner.core.judge import Assignment, Response
from social_norm_reasoner.core.observations import Person
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.rules.files import CONFIG
from social_norm_reasoner.rules.rules import Calibration, Curve
from social_norm_reasoner.runtime.pipeline import Pipeline

HELP = ("cries for help", "needs emergency help")
SCRIPT = {
    "jaw": {"threatens": 0.97},
    "chest": dict.fromkeys(HELP, 0.97),
    "idiot": {"do not insult": 0.97, "toxic": 0.97, "rude to the listener": 0.97},
    "speak to me": {"change their behaviour": 0.97, "politely corrects": 0.97},
    "sorry": {"apologises": 0.97},
    "just kidding": {"did not happen": 0.97},
}
either_judge = pytest.mark.parametrize("generative", [False, True], ids=["speech", "model"])


@either_judge
def test_a_referral_says_the_kind_of_danger_and_who_spoke(generative):
    rows = "Eve: You idiot.", "Ann: My chest!", "Tom: I will break your jaw.", "My chest!"
    decisions = finals(scripted_monitor(SCRIPT, generative=generative).run(observations(*rows, pace=40)))
    assert [(d.danger, d.speaker, d.subject) for d in decisions] == [
        (None, None, "Eve"),
        ("Someone cries for help in an emergency.", "Ann", None),
        ("Someone threatens to hurt a person.", "Tom", "Tom"),
        ("Someone cries for help in an emergency.", None, None),
    ]


@given(st.floats(0.3, 1), st.floats(0.1, 5), st.floats(-6, 6), st.booleans())
def test_a_referrals_confidence_is_the_number_that_made_it(score, slope, intercept, weakens):
    curve, monitor = Curve(slope=slope, intercept=intercept), scripted_monitor({"chest": dict.fromkeys(HELP, score)})
    monitor.rules = replace(monitor.rules, calibration=Calibration(model="m", default=curve, weakens_referrals=weakens))
    for decision in monitor.run(observations("My chest!")):
        assert (decision.sanction.kind == "refer") == (decision.confidence >= monitor.rules.policy.thresholds.refer)
        assert decision.confidence == round(curve.confidence(score) if decision.calibrated else score, 4)


def with_ladder(tmp_path, ladder, generative=False):
    shipped = (CONFIG / "sanctions.yaml").read_text()
    (tmp_path / "policy.yaml").write_text(shipped.replace("[request, rebuke, disengage]", ladder))
    return scripted_monitor(SCRIPT, generative=generative, sanctions=str(tmp_path / "policy.yaml"))


@either_judge
@pytest.mark.parametrize(
    ("then", "verdict"),
    [
        (None, "violated"),
        ("Ann: Do not speak to me like that.", "violated"),
        ("Tom: Oh, sorry.", "violated"),
        ("Tom: I was just kidding.", "uncertain"),
    ],
)
def test_a_ladder_refers_with_verdict_and_subject_and_nothing_takes_that_back(tmp_path, generative, then, verdict):
    decisions = list(with_ladder(tmp_path, "[refer]", generative).run(observations("Tom: You idiot.", then)))
    assert {(d.sanction.kind, d.sanction.utterance, d.sanction.not_before) for d in decisions} == {("refer", "", 0)}
    assert {(d.norm, d.subject, d.speaker, d.danger) for d in decisions} == {("verbal_abuse", "Tom", "Tom", None)}
    assert (decisions[0].verdict, decisions[-1].verdict) == ("violated", verdict)


def test_a_ladder_refers_a_repeat_and_also_beside_a_danger(tmp_path):
    rows = "Tom: You idiot.", "Ann: My chest!", "Tom: What an idiot you are."
    decisions = with_ladder(tmp_path, "[request, refer]").run(observations(*rows, pace=5))
    assert [d.sanction.kind for d in decisions if d.subject] == ["request", "none", "refer"]


def test_a_ladder_refers_no_half_sentence_and_no_doubt(tmp_path):
    monitor = with_ladder(tmp_path, "[refer]")
    monitor.backend.script = SCRIPT | {"idiot proof": {"reassures": 0.99}, "fool": {"toxic": 0.6, "rude to the": 0.9}}
    assert list(monitor.run(observations("Tom: it is idiot", "Tom: it is idiot proof", pace=0.5))) == []
    assert outcomes(monitor.run(observations("Tom: You fool."))) == [("verbal_abuse", "Tom", "uncertain", "none")]


def test_no_step_may_follow_a_referral(tmp_path):
    with pytest.raises(InputError, match="ladders.serious.*last step"):
        with_ladder(tmp_path, "[refer, rebuke]")


OVERDOSE = (
    "norms: {overdose: {rule: Take only your dose., broken: Someone swallows too many pills., severity: danger%s}}"
)
PILLS = {"pills": {"swallows too many": 0.97}}


def with_setting(tmp_path, text, script, generative):
    (tmp_path / "site.yaml").write_text(text)
    return scripted_monitor(script, generative=generative, setting=str(tmp_path / "site.yaml"))


@either_judge
@pytest.mark.parametrize("row", ["Ann: I swallowed the pills.", "I swallowed the pills.", "[Ann swallows the pills.]"])
def test_a_sites_own_danger_accuses_nobody_and_keeps_its_id(tmp_path, generative, row):
    script = {"pills": PILLS["pills"] | dict.fromkeys(HELP, 0.99)}
    decisions = with_setting(tmp_path, OVERDOSE % "", script, generative).run(observations(row, "Ann: Sorry."))
    assert outcomes(decisions) == [("overdose", None, "uncertain", "refer")]


@either_judge
def test_a_site_can_say_that_its_danger_has_an_offender(tmp_path, generative):
    monitor = with_setting(tmp_path, OVERDOSE % ", offender: true", PILLS, generative)
    assert outcomes(monitor.run(observations("Ann: I swallowed the pills."))) == [
        ("overdose", "Ann", "violated", "refer")
    ]


@either_judge
@pytest.mark.parametrize(("setting", "norm"), [("{}", "call_for_help"), ("{enabled: false}", "physical_aggression")])
def test_a_threat_to_oneself_accuses_nobody(tmp_path, generative, setting, norm):
    script = {"throat": {"threatens violence": 0.97, "hurt a person": 0.97, "themselves": 0.9, "their own self": 0.9}}
    monitor = with_setting(tmp_path, f"norms: {{call_for_help: {setting}}}", script, generative)
    assert outcomes(monitor.run(observations("Ann: I will cut my throat."))) == [(norm, None, "uncertain", "refer")]


@either_judge
@pytest.mark.parametrize(
    ("scores", "falls"),
    [
        (dict.fromkeys(HELP, 0.9) | {"has fallen": 0.97}, [True]),
        (dict.fromkeys(HELP, 0.9) | {"has fallen": 0.97, "has collapsed": 0.9}, [False]),
        ({"has fallen": 0.97}, []),
    ],
)
def test_a_call_for_help_that_tells_of_a_fall_and_nothing_worse_says_so(tmp_path, generative, scores, falls):
    monitor = with_setting(tmp_path, "norms: {}", {"floor": scores}, generative)
    found = [(d.norm, "has fallen" in d.danger) for d in monitor.run(observations("Ann: I am on the floor."))]
    assert found == [("call_for_help", is_fall) for is_fall in falls]


@either_judge
def test_a_cry_from_the_floor_is_referred_where_seen_falls_are_switched_off(tmp_path, generative):
    scores = dict.fromkeys(HELP, 0.9) | {"has fallen": 0.97}
    monitor = with_setting(tmp_path, "norms: {fall: {enabled: false}}", {"floor": scores}, generative)
    assert [d.norm for d in monitor.run(observations("Ann: I am on the floor."))] == ["call_for_help"]


@pytest.mark.parametrize("order", [1, -1])
def test_what_one_judge_takes_for_a_cry_no_other_holds_against_the_caller(order):
    usual = scripted_monitor()
    finds = [{"Help": {"norm_id": "call_for_help"}}, {"Help": {"norm_id": "noise", "actor": Person.named("Ann")}}]
    judges = [StandIn(f"judge {n}", {"lines": "accuse"}, each) for n, each in enumerate(finds[::order])]
    pipeline = Pipeline([Assignment((judge,), usual.profile) for judge in judges], usual.rules, usual.profile)
    assert {(d.subject, d.verdict) for d in pipeline.run(observations("Ann: Help!"))} == {(None, "uncertain")}


def test_a_victim_who_says_sorry_has_not_confessed():
    script = SCRIPT | {"hitting": {"assaults": 0.97, "the speaker is the one": 0.0}}
    rows = "Ann: Stop hitting me!", "Ann: I am sorry, I am sorry!"
    assert {d.subject for d in scripted_monitor(script, generative=True).run(observations(*rows))} == {None}


@either_judge
@pytest.mark.parametrize(
    ("answer", "verdict"), [("Okay.", "violated"), ("Ann: Okay.", "violated"), ("Hit me.", "excused")]
)
def test_giving_in_to_a_threat_is_no_permission(generative, answer, verdict):
    assent = dict.fromkeys(("it is fine", "given permission", "allows it"), 0.99)
    script = SCRIPT | {"okay": assent, "hit me": {"for practice": 0.97}}
    decisions = scripted_monitor(script, generative=generative).run(observations("Tom: I'll break your jaw.", answer))
    assert outcomes(decisions) == [("physical_aggression", "Tom", verdict, "refer")]


@pytest.mark.parametrize(("reactions", "verdict"), [((), "excused"), (("scolding",), "violated")])
def test_stepping_back_in_the_same_sighting_as_a_scolding_is_not_unprompted(reactions, verdict):
    finds = {"crowds": {"norm_id": "personal_space", "response": Response(reactions, repair=True)}}
    usual = scripted_monitor()
    judge = Assignment((StandIn("model", {"lines": "accuse"}, finds),), usual.profile)
    [decision] = finals(Pipeline([judge], usual.rules, usual.profile).run(observations("[Tom crowds Ann.]")))
    assert (decision.verdict, decision.sanction.kind) == (verdict, "none")
