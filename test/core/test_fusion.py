"""Several judges, which are told what to find, on one stream."""

import numpy as np
import pytest
from scripted import FRAMES, Scripted, StandIn, outcomes, scripted_monitor

from social_norm_reasoner.assembly import Choices, assign, load_profile, load_rules
from social_norm_reasoner.core.judge import Assignment
from social_norm_reasoner.core.observations import Frame, Line, Person
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.messages import utterances
from social_norm_reasoner.runtime.pipeline import Pipeline

USUAL = scripted_monitor(generative=True)
TOM, ANN = Person.named("Tom"), Person.named("Ann")
ABUSE, CRY, FIGHT, FALL = ({"norm_id": n} for n in ("verbal_abuse", "call_for_help", "physical_aggression", "fall"))
INSULT = Line(0, "You idiot.")


def reader(name, finds=None, authority="accuse", rules_out=()):
    return StandIn(name, {"lines": authority}, finds, rules_out)


def decided(judges, *lines):
    assignments = [Assignment((judge,), USUAL.profile) for judge in judges]
    return list(Pipeline(assignments, USUAL.rules, USUAL.profile).run(lines))


@pytest.fixture(params=[1, -1], ids=["first", "last"])
def order(request):
    return lambda *judges: judges[:: request.param]


def test_two_judges_that_find_one_nameless_insult_make_one_decision(order):
    judges = order(reader("a", {"idiot": ABUSE}), reader("b", {"idiot": ABUSE | {"score": 0.6}}))
    [decision] = decided(judges, INSULT)
    assert (decision.verdict, decision.confidence, decision.sanction.kind) == ("violated", 0.95, "request")


def test_an_insult_that_two_judges_find_is_no_repeat_but_a_second_one_is():
    judges = [reader(name, {"idiot": ABUSE | {"actor": TOM}}) for name in "ab"]
    assert [d.sanction.kind for d in decided(judges, INSULT, Line(9, "Such an idiot."))] == ["request", "rebuke"]


def test_a_judge_that_merely_finds_nothing_does_not_disagree(order):
    assert outcomes(decided(order(reader("a", {"idiot": ABUSE}), reader("b")), INSULT))[0][2] == "violated"


def test_nobody_is_accused_even_for_a_moment_where_a_judge_clearly_disagrees(order):
    [decision] = decided(order(reader("a", {"idiot": ABUSE}), reader("b", rules_out=["verbal_abuse"])), INSULT)
    assert (decision.verdict, decision.sanction.kind) == ("uncertain", "none")
    assert decision.explanation.endswith("Another judge disagrees.")


def test_two_judges_that_blame_two_people_accuse_neither():
    judges = reader("a", {"idiot": ABUSE | {"actor": TOM}}), reader("b", {"idiot": ABUSE | {"actor": ANN}})
    assert [(d.subject, d.verdict) for d in decided(judges, INSULT)] == [("Tom", "uncertain"), ("Ann", "uncertain")]


def test_a_judge_that_may_not_accuse_cannot_disagree():
    judges = reader("a", {"idiot": ABUSE}), reader("b", authority="refer", rules_out=["verbal_abuse"])
    assert outcomes(decided(judges, INSULT))[0][2] == "violated"


def test_no_judge_can_veto_a_referral(order):
    judges = order(reader("a", {"kill": FIGHT | {"actor": TOM}}), reader("b", rules_out=["physical_aggression"]))
    decisions = decided(judges, Line(0, "I will kill you."))
    assert {d.sanction.kind for d in decisions} == {"refer"} and decisions[-1].verdict == "uncertain"


@pytest.mark.parametrize(
    ("authority", "expected"),
    [
        ("note", []),
        ("refer", [("physical_aggression", None, "uncertain", "refer")]),
        ("accuse", [("verbal_abuse", "Tom", "violated", "none"), ("physical_aggression", "Tom", "violated", "refer")]),
    ],
)
def test_a_judge_does_no_more_than_its_authority_allows(authority, expected):
    judge = reader("a", {"idiot": ABUSE | {"actor": TOM}, "kill": FIGHT | {"actor": TOM}}, authority)
    assert outcomes(decided([judge], INSULT, Line(2, "I will kill you."))) == expected


def test_a_cry_that_two_judges_take_for_two_dangers_is_one_referral(order):
    decisions = decided(order(reader("a", {"Help": CRY}), reader("b", {"Help": FIGHT})), Line(0, "Help, get off!"))
    assert [outcome[::3] for outcome in outcomes(decisions)] == [("physical_aggression", "refer")]


@pytest.mark.parametrize("generative", [False, True])
def test_a_nameless_cry_that_grows_into_another_danger_is_one_referral(generative):
    script = {"help": {"cries for help": 0.9, "emergency help": 0.9}, "hitting": {"assaults": 0.97, "attacked": 0.97}}
    lines = [*utterances(0, "help me"), *utterances(1, "help me he is hitting me")]
    decisions = scripted_monitor(script, generative=generative).run(lines)
    assert [outcome[::3] for outcome in outcomes(decisions)] == [("physical_aggression", "refer")]


def watched(finds, script=None, seconds=8, **choices):
    """The decisions of a stand-in for the sight judge, and of the model judge beside it; and the model's hints."""
    usual, steps = scripted_monitor(generative=True, **choices), []
    view = usual.profile.model_copy(update={"window_frames": 7})
    sight = Assignment((StandIn("sight", {"frames": "refer"}, finds),), view, every_frame=True)
    model = Scripted(script, generative=True)
    pipeline = Pipeline(assign(usual.profile, model=model, others=[sight]), usual.rules, usual.profile)
    pipeline.trace = steps.append
    still = np.full((48, 64, 3), 100, np.uint8)
    decisions = list(pipeline.run(Frame(number / 2, still) for number in range(2 * seconds)))
    return decisions, [step for step in steps if step.scene.hint]


def test_a_person_who_stays_down_is_one_referral_and_nobody_is_accused():
    decisions, hints = watched({number / 2: FALL | {"actor": TOM} for number in range(4, 200)}, seconds=100)
    assert outcomes(decisions) == [("fall", None, "uncertain", "refer")] and not hints
    assert decisions[0].stamp == 2 and len(decisions) < 20


@pytest.mark.parametrize(("answer", "expected"), [(0.9, [("fall", None, "uncertain", "refer")]), (0.1, [])])
def test_a_weaker_hint_makes_the_model_read_that_clip_with_the_act_named(answer, expected):
    decisions, [step] = watched({4: FALL | {"score": 0.4}}, {"<frame 4>": {"has fallen": answer}})
    assert outcomes(decisions) == expected
    assert (step.judge, [frame.stamp for frame in step.scene.frames]) == ("model", [1, 2, 3, 4])
    assert {asked.text.rpartition(": ")[2] for asked in step.findings.asked} == {
        "Someone has fallen, or lies on the floor."
    }


def test_a_scene_that_stays_doubtful_gives_one_hint_a_second():
    _, hints = watched({number / 2: FIGHT | {"score": 0.35} for number in range(16)})
    assert [step.stamp for step in hints] == list(range(8))


def test_a_fall_that_the_model_takes_for_a_collapse_is_one_referral():
    decisions, _ = watched({0: FALL}, {FRAMES: {"has collapsed": 0.7}})
    assert [outcome[3] for outcome in outcomes(decisions)] == ["refer"]


def test_the_model_may_say_who_began_a_fight_that_the_sight_judge_referred():
    decisions, _ = watched({0: FIGHT, 1: FIGHT}, {FRAMES: {"assaults": 0.9, "in the left third": 0.9}})
    assert outcomes(decisions[:1]) == [("physical_aggression", None, "uncertain", "refer")]
    assert outcomes(decisions) == [("physical_aggression", "left", "violated", "refer")]


@pytest.mark.parametrize(
    ("flags", "judges", "backend"),
    [
        ({"profile": "cpu"}, "speech sight sound geometry", "entailment"),
        ({"profile": "gpu"}, "speech sight sound geometry model", "vlm"),
        ({"profile": "server", "judges": "Sight, speech,sight"}, "sight speech", "entailment"),
        ({"profile": "cpu", "judges": "model", "model": "some/chat"}, "model", "vlm"),
    ],
)
def test_a_profile_lists_its_judges_and_a_flag_picks_some(flags, judges, backend):
    profile = load_profile(Choices(**flags))
    assert (profile.judges, profile.backend) == (tuple(judges.split()), backend)
    assert ("some/chat" in profile.local_models()) == ("model" in flags)


@pytest.mark.parametrize(("judges", "cause"), [("ears", "'speech', 'sight'"), ("model", "name one with --model")])
def test_judges_that_cannot_run_are_refused(judges, cause):
    with pytest.raises(InputError, match=cause):
        load_profile(Choices(profile="cpu", judges=judges))


def test_a_chat_model_is_scored_alone_and_the_speech_judge_keeps_its_calibration_beside_one():
    gpu, cpu = Choices(profile="gpu"), Choices(profile="cpu")
    assert (gpu.for_scoring().judges, cpu.for_scoring().judges) == ("model,geometry", "")
    beside, alone = (load_rules(each, load_profile(each)) for each in (gpu, cpu))
    assert beside.for_judge("model").calibration is None
    assert beside.for_judge("speech").calibration == alone.for_judge("speech").calibration is not None
