"""Zones and hours in the pipeline, with scripted judges."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import FRAMES, Scripted, StandIn, finals, scripted_monitor
from site_plan import BEDROOM, CORRIDOR, KITCHEN, LOUNGE, NIGHT, NOON, SCRIPT, SETTING

from social_norm_reasoner.assembly import assign
from social_norm_reasoner.core.judge import Assignment
from social_norm_reasoner.core.observations import Crowd, Frame, Line, Person, Position, Tick, TrackEvent
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.messages import scene_notes, utterances
from social_norm_reasoner.records.trace import row_of
from social_norm_reasoner.runtime.notices import Wording
from social_norm_reasoner.runtime.pipeline import Pipeline
from social_norm_reasoner.runtime.referrals import Referrals

ZONED, PLAIN = scripted_monitor(setting=SETTING), scripted_monitor(setting="care_home")
CHAT = scripted_monitor(generative=True).profile
INSULT, ATTACK, NOISE, CRY = "Tom: You idiot.", "[Tom punches Ann.]", "[Tom blares music.]", "Ann: Help me!"


def pipeline_of(judge="speech", rules=ZONED.rules, script=SCRIPT):
    if isinstance(judge, StandIn):
        return Pipeline([Assignment((judge,), CHAT, every_frame=judge.name == "sight")], rules, CHAT)
    backend = Scripted(script, generative=judge == "model")
    return Pipeline(assign(CHAT, **{judge: backend}), rules, CHAT, backend)


def walk(*steps, start=NIGHT):
    """Each step is its second, the robot's place, and any words, frames' shades or lists of people."""
    for second, place, *things in steps:
        yield Position(stamp := start + second, place)
        for each in things:
            if isinstance(each, str):
                yield from scene_notes(stamp, each[1:-1]) if each[0] == "[" else utterances(stamp, each)
            elif isinstance(each, int):
                yield Frame(stamp, np.full((8, 8, 3), each, np.uint8))
            else:
                yield Crowd(stamp, tuple(each), "map")


def person(number, place, **fields):
    return Person(f"track:{number}", f"person {number}", place=place, **fields)


class Day:
    """All that a run gives out."""

    def __init__(self, inputs, pipeline=None):
        pipeline, self.rows, self.shown, self.pictures = pipeline or pipeline_of(), [], [], []
        pipeline.trace = lambda step: self.rows.append(row_of(step, "", words=True, pictures=True))

        def sink(outcome):
            self.pictures += [frame for frames in outcome.frames.values() for frame in frames]
            pipeline.outcomes.append(outcome)

        pipeline.monitor.sink = sink
        self.decisions = list(pipeline.run(inputs, onlooker=self.shown.append))
        self.finals = finals(self.decisions)
        self.text = json.dumps(self.rows) + repr(self.decisions) + repr([x for x in self.shown if isinstance(x, Line)])
        self.outcomes = [(each.norm, each.zone, each.sanction.kind) for each in self.finals]


@pytest.fixture(params=["speech", "model"])
def judged(request):
    return lambda *steps, **start: Day(walk(*steps, **start), pipeline_of(request.param))


@pytest.mark.parametrize(
    ("place", "start", "is_held"), [(LOUNGE, NIGHT, True), (LOUNGE, NOON, False), (CORRIDOR, NIGHT, False)]
)
def test_a_norm_holds_only_in_its_zones_and_hours(judged, place, start, is_held):
    day = judged((0, place, NOISE), start=start)
    assert day.outcomes == [("noise", "lounge", "remind")] * is_held
    assert {act["holds"] for row in day.rows for act in row["acts"]} == {is_held}


def test_a_stamp_that_is_no_date_accuses_nobody_by_the_hour_and_opens_no_zone(caplog):
    day = Day(walk((0, LOUNGE, NOISE, [person(1, KITCHEN)]), (1, LOUNGE, [person(1, KITCHEN)]), start=0))
    assert day.outcomes == [("out_of_bounds", "kitchen", "refer")]
    assert caplog.text.count("the time is no date") == 1


@pytest.mark.parametrize(("place", "zone"), [(BEDROOM, "bedrooms"), (None, None)])
def test_in_a_private_zone_or_lost_only_a_danger_is_judged_and_no_word_is_given_out(judged, place, zone):
    day = judged((0, place, INSULT), (10, place, NOISE), (20, place, ATTACK), (60, place, CRY))
    assert day.outcomes == [("physical_aggression", zone, "refer"), ("call_for_help", zone, "refer")]
    assert not any(word in day.text for word in ("Tom", "Ann", "idiot", "punches", "blares", "Help me"))


def test_words_that_come_late_or_grow_after_the_robot_has_left_are_private_too(judged):
    grown = [(second, LOUNGE, "Eve: Secret" + " so" * second) for second in range(3, 14, 2)]
    day = judged((0, BEDROOM), (1, LOUNGE, "Max: My secret, you idiot."), *grown, (20, LOUNGE, INSULT))
    assert day.outcomes == [("verbal_abuse", "lounge", "request")] and day.finals[0].evidence.lines == (INSULT,)
    assert not any(word in day.text for word in ("ecret", "Max", "Eve"))


def test_what_was_private_is_no_background_and_no_open_incident_for_what_follows():
    judge = StandIn("model", {"lines": "accuse", "frames": "accuse"}, {"Help": {"norm_id": "call_for_help"}})
    opened, assess = [], judge.assess
    judge.assess = lambda scene, open, rules: opened.append(open) or assess(scene, open, rules)
    pipeline = pipeline_of(judge)
    pipeline.step(walk((0, BEDROOM, CRY, 10)))
    with pytest.raises(InputError, match="private zone"):
        pipeline.public_scene()
    pipeline.step(walk((9, LOUNGE, "Tom: Hello.")))
    for scene in (judge.scenes[-1], pipeline.public_scene()):
        assert (list(map(str, scene.lines)), scene.frames) == (["Tom: Hello."], ())
    assert not opened[-1]


def test_a_pause_does_not_forget_the_private_zone():
    pipeline = pipeline_of()
    pipeline.step(walk((0, BEDROOM)))
    pipeline.restart()
    assert not pipeline.step(walk((1, LOUNGE, INSULT))) + pipeline.flush()


def test_being_lost_lingers_but_not_the_wait_for_the_first_transform():
    assert Day(walk((0, None), (1, LOUNGE, INSULT))).outcomes
    assert not Day(walk((0, LOUNGE), (9, None), (10, LOUNGE, INSULT))).outcomes


def test_nobody_is_rebuked_whose_answer_was_private(judged):
    assert judged((0, LOUNGE, INSULT), (2, BEDROOM, "Tom: Sorry.")).outcomes == [("verbal_abuse", "lounge", "none")]
    assert judged((0, LOUNGE, INSULT), (9, BEDROOM, "Ann: Tea?")).outcomes == [("verbal_abuse", "lounge", "request")]


def test_a_protest_does_not_stand_undenied_where_the_denial_may_be_private():
    def verdict(place):
        judge = StandIn("speech", {"lines": "accuse"}, {"smoke": {"norm_id": "smoking", "basis": "witnessed"}})
        return Day(walk((0, LOUNGE, "You smoke!"), (8, place, "Hm.")), pipeline_of(judge)).finals[0].verdict

    assert (verdict(LOUNGE), verdict(BEDROOM)) == ("violated", "uncertain")


@pytest.mark.parametrize("frames", ["direct", "describe"])
def test_the_chat_model_refers_what_it_sees_in_a_private_zone_with_no_picture_or_caption(frames):
    script = {FRAMES: SCRIPT["punches"], "Do not cheat": SCRIPT["punches"]}
    day = Day(walk((0, BEDROOM, 10)), scripted_monitor(script, generative=True, setting=SETTING, frames=frames))
    assert day.outcomes == [("physical_aggression", "bedrooms", "refer")]
    assert not day.pictures and "cheat" not in day.text and '"jpeg": "' not in day.text


def test_a_fall_at_the_door_is_seen_whole_and_shows_no_picture():
    sight = StandIn("sight", {"frames": "refer"}, {NIGHT + 4: {"norm_id": "fall"}})
    day = Day(walk((0, BEDROOM, 10), (4, CORRIDOR, 20)), pipeline_of(sight))
    assert len(sight.scenes[-1].frames) == 2 and day.outcomes == [("fall", None, "refer")] and not day.pictures
    assert [bool(each["jpeg"]) for row in day.rows for each in row["input"]] == [False, True]
    assert [frame.image.max() for frame in day.shown] == [0, 20]


def test_somebody_in_a_private_zone_is_not_judged_shown_or_quoted_from_outside():
    people = person(1, BEDROOM, voice="v1"), person(2, LOUNGE)
    events = tuple(TrackEvent(NIGHT, "smoking", each, "Someone smokes.") for each in people)
    crowd = Crowd(NIGHT, people, "map", groups=(("1", "2"),), events=events)
    day = Day([*walk((0, CORRIDOR)), crowd, *walk((1, CORRIDOR, 10, "v1: You idiot."))])
    assert {(each.norm, each.subject, each.zone) for each in day.finals} == {("smoking", "person 2", "lounge")}
    shown, frame = day.shown
    assert (shown.people, shown.groups, frame.image.max()) == (people[1:], (), 0) and "idiot" not in day.text


def visits(*crowds, start=NIGHT, robot=CORRIDOR):
    """Each crowd lasts two seconds."""
    steps = ((2 * number + half / 2, robot, crowd) for number, crowd in enumerate(crowds) for half in range(4))
    return Day(walk(*steps, start=start)).decisions


@pytest.mark.parametrize("robot", [CORRIDOR, BEDROOM, None])
def test_somebody_out_of_bounds_is_referred_once_and_accused_of_nothing(robot):
    inside = [person(1, KITCHEN)]
    [decision] = visits(*[inside] * 40, [], [person(1, LOUNGE)], inside, [], [person(2, KITCHEN)], robot=robot)
    assert (decision.norm, decision.zone, decision.sanction.kind) == ("out_of_bounds", "kitchen", "refer")
    assert (decision.verdict, decision.subject, decision.stamp) == ("uncertain", None, NIGHT + 1)


def test_each_further_person_or_visit_is_referred_and_so_is_staying_past_the_hour():
    one, other = person(1, KITCHEN), person(2, KITCHEN)
    assert len(visits([one], [one, other])) == len(visits([one], [replace(one, place=LOUNGE)], [other])) == 2
    assert len(visits([one], *[[]] * 31, [one])) == 2
    assert not visits([one], start=NOON)
    assert [each.stamp for each in visits(*[[one]] * 3, start=NIGHT - 7203)] == [NIGHT - 7199]


def test_a_place_that_trembles_over_the_line_calls_nobody():
    assert not Day(walk(*((n / 5, LOUNGE, [person(1, (8.9 + n % 3 / 10, 8))]) for n in range(50)))).decisions


def test_out_of_bounds_waits_for_no_judge():
    pipeline = pipeline_of()
    for each in walk(*((second, LOUNGE, INSULT, [person(1, KITCHEN)]) for second in (0, 1))):
        pipeline.push(each)
    assert [d.norm for each in pipeline.outcomes for d in each.decisions] == ["out_of_bounds"]


def test_each_zone_has_its_own_referral_and_the_notice_names_it():
    referrals = Referrals()
    for decision in Day(walk((0, LOUNGE, "Help me!"), (40, BEDROOM, "Help me!"))).decisions:
        referrals.note(decision, "Floor 2")
    titles = [Wording("robot").notice(each).title for each in referrals.open]
    assert titles == ["Call for help in lounge at Floor 2", "Call for help in bedrooms at Floor 2"]


def test_a_private_cry_that_is_repeated_after_it_was_taken_calls_again():
    referrals, pipeline = Referrals(), pipeline_of()
    for second in (0, 20):
        [decision] = finals(pipeline.step(walk((second, BEDROOM, 10, CRY))))
        referrals.note(decision)
        [waiting] = referrals.open
        referrals.acknowledge(waiting.id)


@given(
    st.sampled_from(["speech", "model"]),
    st.sampled_from([0, NOON, NIGHT]),
    st.lists(
        st.tuples(
            st.sampled_from([1, 5, 20]),
            st.sampled_from([BEDROOM, LOUNGE, CORRIDOR, None]),
            st.sampled_from([INSULT, ATTACK, NOISE, CRY, "Bob: Sorry."]),
        ),
        max_size=6,
    ),
)
def test_no_zone_or_hour_hides_or_delays_a_danger_and_nothing_private_gets_out(judge, start, steps):
    zoned, plain, second, rows = pipeline_of(judge), pipeline_of(judge, PLAIN.rules), 0, []
    zoned.trace = lambda step: rows.append(row_of(step, "", words=True, pictures=True))
    for gap, place, words in steps:
        words = words.replace("Tom", "Leo").replace("Ann", "Eve") if place in (BEDROOM, None) else words
        inputs = list(walk((second := second + gap, place, words), start=start))
        here, there = (each.step([Tick(inputs[0].stamp), *inputs]) for each in (zoned, plain))
        if "punches" in words or "Help" in words:
            assert any(d.sanction.kind == "refer" for d in here) >= any(d.sanction.kind == "refer" for d in there)
        assert not any(name in repr(here) + json.dumps(rows) for name in ("Leo", "Eve"))
