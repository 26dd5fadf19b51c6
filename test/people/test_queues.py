from dataclasses import replace
from random import Random

import pytest
from scripted import outcomes, scripted_monitor
from walkers import END, JUMPER, WAITING, judged, stands, walking

from social_norm_reasoner.eval.people.queues import judge
from social_norm_reasoner.eval.simulated import friends, scripts
from social_norm_reasoner.eval.simulated.scenes import scene

JUMPED = [("queueing", "person 7", "violated", "remind")]
UNCERTAIN = [("queueing", None, "uncertain", "none")]
GOES_AWAY = [(0, 1.4, 0), (4, 1.4, 0), (8, 1.4, 4)]
LONG_LINE = WAITING | {"4": stands(3.2)}


@pytest.mark.parametrize("rate", [2, 5, 15])
def test_stepping_in_ahead_and_staying_is_one_violation(rate):
    [decision] = judged(walking(WAITING | {"7": JUMPER}, rate))
    assert outcomes([decision]) == JUMPED
    assert 11 < decision.stamp < 14 and not decision.calibrated


def test_it_needs_no_ids():
    assert outcomes(judged(walking(WAITING | {"7": JUMPER}, ids=False))) == [("queueing", "person 4", *JUMPED[0][2:])]


def moves(x, to, at):
    return [*stands(x, until=at), (at + 1.5, to, 0), (END, to, 0)]


def give_way(at=8, by=0.9):
    return {"2": moves(1.4, 1.4 + by, at), "3": moves(2.3, 2.3 + by, at)}


def pushes_in(*way, to=1.4):
    """Behind the person at the desk, at 7 s."""
    return [*(way or [(3, 1, 4)]), (7, 0.95, 0), (8.5, 0.95, 0), (9.5, to, 0), (END, to, 0)]


SERVED = {"1": [*stands(0.5, until=2), (6, 0.5, -4)], "2": moves(1.4, 0.5, 3), "3": moves(2.3, 1.4, 3.5)}
RETURNER = [(8, -0.2, 4), (12, -0.25, 0), (END, -0.25, 0)]


@pytest.mark.parametrize(
    "routes",
    [
        give_way() | {"7": pushes_in()},
        give_way() | {"7": pushes_in((0, 3.2, 0), (3, 3.2, 0), (4, 3, 0.7), (6, 1, 0.7))},
        {"7": [*stands(3.2, until=3), (6, 3, 3), (8, -0.2, 3), (11, -0.25, 0), (END, -0.25, 0)]},
        SERVED | {"7": [(0, -0.2, 4), *RETURNER]},
    ],
    ids=[
        "pushes in to be next",
        "overtakes from the back",
        "leaves and comes back further ahead",
        "was in view along with the one who was served",
    ],
)
def test_other_jumps(routes):
    assert outcomes(judged(walking(WAITING | routes))) == JUMPED


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize(
    ("routes", "reason"),
    [
        (
            {"3": moves(2.3, 3.2, 8), "4": moves(3.2, 4.1, 8)}
            | {"7": [(3, 2, 4), (7, 1.85, 0), (8.5, 1.85, 0), (9.5, 2.3, 0), (END, 2.3, 0)]},
            "companion",
        ),
        ({"7": pushes_in(to=0.95)}, "companion"),
        (give_way(by=1.3) | {"7": pushes_in()}, "companion"),
        (give_way(by=0.6) | {"7": pushes_in(to=1.25)}, "companion"),
        (give_way() | {"7": pushes_in((0, 0.5, 3), (2, 0.5, 0.8), (6, 0.5, 0.8))}, "companion"),
        ({"2": [*stands(1.4, until=4), (5, 1, 0.6), (7, -0.25, 0.4), (8, -0.25, 0), (END, -0.25, 0)]}, "companion"),
        (give_way(at=3) | {"7": [(3, 1.4, 4), (7, 1.4, 0), (END, 1.4, 0)]}, "kept or offered"),
        (give_way(at=3) | {"1": moves(0.5, 1.4, 3), "7": [(3, 0.5, 4), (7, 0.5, 0), (END, 0.5, 0)]}, "kept or offered"),
        (SERVED | {"7": RETURNER}, "come back"),
    ],
    ids=[
        "stands in single file behind somebody who waits",
        "stays shoulder to shoulder",
        "keeps nearer to one neighbour",
        "stays within reach of the person at the desk, in a tight queue",
        "greets somebody first",
        "changes places with one person",
        "room was made beforehand",
        "the person at the desk made room",
        "was served, and has been out of sight",
    ],
)
def test_what_a_friend_or_a_returning_customer_does_too_is_uncertain(routes, reason, ids):
    [decision] = judged(walking(WAITING | routes, ids=ids))
    assert outcomes([decision]) == UNCERTAIN and reason in decision.explanation


def test_the_owner_of_a_place_that_another_has_taken_is_not_accused():
    routes = {"1": SERVED["1"], "4": stands(3.2), "8": [(6.5, 0.5, 4), (10, 0.5, 0), (END, 0.5, 0)]}
    owner = {"7": [(16, -0.2, 4), (20, -0.25, 0), (END, -0.25, 0)]}
    assert outcomes(judged(walking(WAITING | routes | owner))) == UNCERTAIN


@pytest.mark.parametrize(
    "routes",
    [
        {"7": [(3, 6, 3), (7, 3.2, 0), (END, 3.2, 0)]},
        {"7": [(3, 1, 4), (7, 0.95, 0), (10, 0.95, 0), (14, 1, -4)]},
        {"2": [*GOES_AWAY, (14, 1.4, 4), (18, 1.4, 0), (END, 1.4, 0)]},
        {"2": GOES_AWAY, "7": [(16, 1.4, 4), (20, 1.4, 0), (END, 1.4, 0)]},
        {"1": [*stands(0.5, until=4), (8, 0.5, 4)], "7": [(16, 0.5, 4), (20, 0.5, 0), (END, 0.5, 0)]},
        {"7": [(3, 1.4, 4), (7, 1.4, 0.55), (END, 1.4, 0.55)]},
        {"2": [*stands(1.4, until=4), (5, 1.8, 0.6), (6, 2.3, 0), (END, 2.3, 0)]}
        | {"3": [*stands(2.3, until=4), (6, 1.4, -0.1), (END, 1.4, 0)]},
        {"4": stands(5.5), "7": [(3, 3.2, 4), (7, 3.2, 0), (END, 3.2, 0)]},
        {"7": [(3, -0.5, 4), (7, -0.5, 0), (END, -0.5, 0)]},
        {"7": [(8, 0.95, 0), (END, 0.95, 0)]},
        {"2": [(0, 4.4, 3), (4, 1.4, 3), (7, 1.4, 0), (END, 1.4, 0)], "3": [(6, 6, 0), (9, 2.3, 0), (END, 2.3, 0)]}
        | {"7": [(0, 4.4, 3.7), (4, 1.4, 3.7), (12, 1.4, 3.7), (16, 1.85, 0), (END, 1.85, 0)]},
    ],
    ids=[
        "joins the back",
        "crosses the line, with a pause",
        "comes back to their place",
        "comes back from out of sight, as a new track",
        "comes back to the desk, which was kept for them",
        "stands beside a companion",
        "is let past",
        "joins ahead of somebody who only stands about",
        "works behind the desk",
        "was hidden there all along",
        "joins somebody with whom they came",
    ],
)
def test_the_innocent_get_no_decision(routes):
    assert judged(walking(WAITING | routes)) == []


def steps_aside(x, at, side=1):
    """Out of the line at that time, and back into it one place further down."""
    return [*stands(x, until=at), (at + 1, x, 0.7 * side), (10, x, 0.7 * side), (12, x + 0.9, 0), (END, x + 0.9, 0)]


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("side", [1, -1])
def test_being_let_past_by_somebody_who_steps_aside_is_innocent(side, ids):
    routes = {"3": steps_aside(2.3, 3, side), "7": [*stands(3.2, until=6), (8, 1.9, 0), (END, 1.9, 0)]}
    assert judged(walking(WAITING | routes, ids=ids)) == []


def test_being_let_past_by_one_is_no_leave_to_pass_the_next():
    overtakes = [*stands(3.2, until=6), (7.5, 2.2, 0), (8.5, 1.8, -0.6), (9.5, 1, -0.6), (10, 0.95, 0), (END, 0.95, 0)]
    assert outcomes(judged(walking(WAITING | {"3": steps_aside(2.3, 3), "7": overtakes}))) == UNCERTAIN


def test_giving_way_to_somebody_who_is_already_pushing_past_is_no_leave():
    pushes = [*stands(3.2, until=6), (7, 2.5, -0.4), (8, 1.9, -0.3), (8.5, 1.85, 0), (END, 1.85, 0)]
    assert outcomes(judged(walking(WAITING | {"3": steps_aside(2.3, 7), "7": pushes}))) == UNCERTAIN


@pytest.mark.parametrize("seconds", [1, 5, 16])
@pytest.mark.parametrize("ids", [True, False])
def test_being_hidden_is_innocent(seconds, ids):
    assert judged(walking(LONG_LINE, hidden=[("2", 5, 5 + seconds)], ids=ids)) == []


def test_facing_somebody_in_the_queue_is_joining_them():
    assert judged(walking(WAITING | {"7": JUMPER}, heading={"7": 0.0, "1": 3.1})) == []


def swapped(updates, since, one, other):
    names = {one: other, other: one}
    for each in updates:
        people = tuple(replace(person, id=names.get(person.id, person.id)) for person in each.people)
        yield replace(each, people=people) if each.stamp >= since else each


def test_swapped_ids_alone_are_no_jump():
    assert judged(swapped(walking(WAITING | {"7": [(3, 6, 3), (7, 3.2, 0), (END, 3.2, 0)]}), 12, "7", "1")) == []


def test_ids_that_swap_in_plain_sight_leave_the_event_with_whoever_did_it():
    decisions = judged(swapped(walking(WAITING | {"7": JUMPER}), 9, "7", "3"))
    assert [(decision.subject, decision.verdict) for decision in decisions] == [("person 3", "violated")]


def test_a_swap_while_out_of_sight_gives_doubt_and_names_nobody():
    decisions = judged(swapped(walking(WAITING | {"7": JUMPER}, hidden=[("7", 8, 9)]), 9, "7", "3"))
    assert outcomes(decisions) == UNCERTAIN
    assert "lost or swapped" in decisions[0].explanation


def test_a_swap_before_the_robot_speaks_withdraws_the_sanction():
    decisions = judged(swapped(walking(WAITING | {"7": JUMPER}), 14, "7", "3"))
    assert outcomes(decisions) == [("queueing", "person 7", "violated", "none")]


@pytest.mark.parametrize(("leaves", "verdict"), [(15, "excused"), (22, "violated")])
def test_going_to_the_back_stands_the_robot_down(leaves, verdict):
    route = [*pushes_in()[:-1], (leaves, 1.4, 0), (leaves + 1, 1.8, 1.2), (leaves + 4, 4.1, 0), (END, 4.1, 0)]
    assert outcomes(judged(walking(WAITING | give_way() | {"7": route}))) == [("queueing", "person 7", verdict, "none")]


def test_being_served_is_no_amends():
    route = [*JUMPER[:2], (20, -0.25, 0), (24, 0, -4)]
    assert outcomes(judged(walking(WAITING | {"7": route}))) == JUMPED


def test_no_queue_is_judged_where_no_setting_marks_one():
    decisions = scripted_monitor().run(walking(WAITING | {"7": JUMPER}))
    assert [decision for decision in decisions if decision.norm == "queueing"] == []


@pytest.mark.parametrize("script", scripts.INNOCENT + friends.FRIENDS)
def test_simulated_innocents_are_not_accused(script):
    made = scene(script, Random(script.__name__))
    assert judge(made, made.messages, scripted_monitor()) in ("nothing", "uncertain")


def test_one_of_several_who_were_hidden_is_not_taken_for_a_newcomer():
    """In this scene one of them comes back under the newcomer's track."""
    made = scene(friends.is_hidden_with_others_as_one_comes, Random("1 is_hidden_with_others_as_one_comes 6"))
    assert judge(made, made.messages, scripted_monitor()) == "uncertain"
