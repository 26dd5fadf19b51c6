import pytest
from scripted import outcomes, scripted_monitor
from walkers import END, judged, stands, walking

from social_norm_reasoner.core.observations import Line

HOST = {"1": stands(0, 5)}
INTRUDER = [(3, 4, 5), (7, 0.35, 5), (END, 0.35, 5)]


@pytest.mark.parametrize("route", [INTRUDER, [*INTRUDER[:2], (16, 0.35, 5), (17, 1.2, 5), (END, 1.2, 5)]])
def test_whoever_walks_up_and_stays_may_be_a_friend(route):
    [decision] = judged(walking(HOST | {"7": route}))
    assert outcomes([decision]) == [("personal_space", None, "uncertain", "none")] and "friend" in decision.explanation


def test_a_protest_settles_it():
    protest, script = [Line(16, "Step back, please.")], {"Step back": {"politely corrects": 0.9}}
    found = outcomes(judged(walking(HOST | {"7": INTRUDER}), protest, script=script, generative=True))
    assert found == [("personal_space", None, "violated", "none", "advice")]


@pytest.mark.parametrize(
    "routes",
    [
        {"7": [(3, 4, 5.3), (11, -4, 5.3)]},
        {"7": [*INTRUDER[:2], (11, 0.35, 5), (15, 4, 5)]},
        {"7": [(3, 4, 5), (7, 0.7, 5), (END, 0.7, 5)]},
        {"7": INTRUDER, "2": stands(-0.8, 5), "3": stands(0, 6), "4": stands(-0.5, 4.2)},
        {"1": [(0, 0, 10), (5, 0, 5), (END, 0, 5)], "7": [(0, 0.4, 10), (5, 0.4, 5), (END, 0.4, 5)]},
        {
            "1": [(0, 0, 10), (5, 0, 5), (END, 0, 5)],
            "7": [(0, 0.6, 10), (5, 0.6, 5), (9, 4, 5), (13, 0.35, 5), (END, 0.35, 5)],
        },
        {"7": [(8, 0.3, 5), (END, 0.3, 5)]},
        {"1": stands(0.5), "7": [(3, 5, 0), (7, 0.9, 0), (END, 0.9, 0)]},
    ],
    ids=["passes", "stays briefly", "keeps a distance", "crowd", "come together", "comes back", "ghost", "queue"],
)
def test_the_innocent_get_no_decision(routes):
    assert judged(walking(HOST | routes)) == []


def test_those_who_face_each_other_are_together():
    assert judged(walking(HOST | {"7": INTRUDER}, heading={"1": 0.0, "7": 3.1})) == []


def test_a_setting_can_switch_it_off():
    assert list(scripted_monitor(setting="clinic").run(walking(HOST | {"7": INTRUDER}))) == []
