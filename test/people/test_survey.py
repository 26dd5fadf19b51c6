import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import outcomes, scripted_monitor
from walkers import END, JUMPER, WAITING, judged, stands, walking, with_queue

from social_norm_reasoner.core.observations import Sighting, Sightings
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.limits import MAX_PEOPLE
from social_norm_reasoner.people.survey import CrowdTracker
from social_norm_reasoner.rules.settings import load_catalogue

CATALOGUE = with_queue(scripted_monitor()).rules.catalogue
CROSSER = [(3, 1, 4), (7, 0.95, 0), (11, 1, -4)]


def crowds(updates):
    crowd_tracker = CrowdTracker()
    return [crowd_tracker.survey(each, CATALOGUE) for each in updates]


def moved(updates, since, dx, dy, **changes):
    for each in updates:
        people = tuple(replace(one, place=(one.place[0] + dx, one.place[1] + dy)) for one in each.people)
        yield replace(each, people=people, **changes) if each.stamp >= since else each


def test_people_who_cross_keep_their_numbers_without_ids():
    routes = {"a": [(0, 0, 0), (10, 10, 0)], "b": [(0, 10, 0.5), (10, 0, 0.5)], "c": [(0, 5, -5.6), (10, 5, 4.4)]}
    seen = crowds(walking(routes, ids=False, hidden=[("a", 2, 3)]))
    assert {tuple(person.id for person in crowd.people) for crowd in seen} == {("1", "2", "3"), ("2", "3")}


def test_a_newcomer_does_not_get_the_number_of_somebody_who_left():
    routes = {"a": [(0, 0, 0), (4, 5, 0)], "b": [(7, 7, 1.5), (10, 4, 1.5)]}
    assert crowds(walking(routes, ids=False))[-1].people[0].id == "2"


def test_boxes_alone_give_identity_and_no_distance():
    def boxes(step):
        return tuple(Sighting(box=(left, 100, left + 60, 270)) for left in (100 + 20 * step, 600 - 5 * step))

    seen = crowds(Sightings(step / 2, boxes(step)) for step in range(12))
    assert {tuple((person.id, person.place) for person in crowd.people) for crowd in seen} == {
        (("1", None), ("2", None))
    }


def test_a_frozen_tracker_accuses_nobody(caplog):
    updates = list(walking(WAITING | {"7": CROSSER}))
    frozen = [replace(updates[35], stamp=each.stamp) if each.stamp > 7 else each for each in updates]
    assert judged(frozen) == []
    assert "may be frozen" in caplog.text


def test_a_simulator_without_noise_is_not_frozen():
    assert outcomes(judged(walking(WAITING | {"7": JUMPER}, noise=0)))[0][2] == "violated"


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("shift", [(0, -1), (0.45, -0.9), (-0.9, 0), (30, 4)])
def test_a_jump_of_the_map_accuses_nobody(shift, ids):
    beside = {"7": stands(0.95, 1.0), "8": stands(1.85, 1.0)}
    assert judged(moved(walking(WAITING | beside, ids=ids), 10, *shift)) == []


def test_a_jump_that_tf_tells_of_forgets_who_came_first(caplog):
    updates = [replace(each, shifted=each.stamp == 8) for each in walking(WAITING | {"7": JUMPER})]
    assert judged(updates) == []
    assert "jumped" in caplog.text


def test_people_in_another_frame_are_in_no_queue(caplog):
    assert judged(moved(walking(WAITING | {"7": JUMPER}), 0, 0, 0, frame="odom")) == []
    assert "marked in map and the people are in odom" in caplog.text


def test_too_many_people_are_refused(caplog):
    [crowd] = crowds([Sightings(0, tuple(Sighting(place=(n, 0)) for n in range(MAX_PEOPLE + 1)), "map")])
    assert crowd.people == () and f"limit of {MAX_PEOPLE}" in caplog.text


NUMBERS = st.one_of(st.floats(-3, 3), st.sampled_from([math.nan, math.inf, 1e300, 0.0]))
ANYBODY = st.builds(
    Sighting,
    st.sampled_from([None, "", "1", "2"]),
    st.none() | st.tuples(NUMBERS, NUMBERS),
    st.none() | NUMBERS,
    st.none() | st.tuples(NUMBERS, NUMBERS, NUMBERS, NUMBERS),
)


@settings(max_examples=40)
@pytest.mark.filterwarnings("error")
@given(st.lists(st.tuples(st.sampled_from([0, 0.1, 0.5, -0.5, -9, 60]), st.lists(ANYBODY, max_size=4)), max_size=8))
def test_any_input_gives_distinct_people_in_real_places(messages):
    crowd_tracker, stamp = CrowdTracker(), 0.0
    for step, people in messages:
        crowd = crowd_tracker.survey(Sightings(stamp := stamp + step, tuple(people), "map"), CATALOGUE)
        assert len({person.key for person in crowd.people}) == len(crowd.people)
        assert all(
            math.isfinite(value) for person in crowd.people for value in (*(person.place or ()), *person.velocity)
        )
        assert not crowd.events


def test_the_facts_tell_of_queues_groups_and_events():
    chat = {"8": stands(0, 5), "9": stands(0.9, 5)}
    assert crowds(walking(WAITING | chat | {"7": JUMPER}))[75].facts == (
        "Four people are waiting in a queue (desk). From the front: person 7, person 1, person 2 and person 3.",
        "Two people stand together and are talking to each other: person 8 and person 9.",
        "Person 7 steps into a queue ahead of people who were there first, and stays.",
    )


def test_the_facts_reach_the_scene_until_they_are_stale():
    monitor = with_queue(scripted_monitor())
    updates = [*walking(WAITING), Sightings(END + 20, (), "map")]
    assert "Three people are waiting" in monitor.scene_until(updates, 0, END).facts[0]
    assert monitor.scene_until(updates, 0, END + 10).facts == ()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("queues: {a: {path: [[0, 0]]}}", "queues.a.path"),
        ("queues: {a: {path: [[0, 0], [0, 5,5]]}}", "two numbers in square brackets"),
        ("queues: {a: {path: [[0, 0], [0, 500]]}}", "in metres"),
        ("queues: {a: {path: [[0, 0], [2, 2], [2, 0], [0, 2]]}}", "crosses itself"),
        ("queues: {a: {path: [[0, 0], [0, 5]]}, b: {frame: odom, path: [[0, 0], [0, 5]]}}", "in one frame"),
        ("floor: {pixels: [[0, 0], [1, 1], [2, 2], [0, 9]], metres: [[0, 0], [1, 0], [1, 1], [0, 1]]}", "on a line"),
        ("floor: {pixels: [[0, 0], [9, 0], [9, 9], [0, 9]], metres: [[0, 0], [1, 0], [1, 1]]}", "in pairs"),
        ("floor: {pixels: [[0, 0], [9, 0], [9, 9], [0, 9]], metres: [[0, 0], [1, 0], [0, 1], [1, 1]]}", "same order"),
    ],
)
def test_a_wrong_place_in_a_setting_is_named(tmp_path, setting, cause):
    (tmp_path / "site.yaml").write_text(setting)
    with pytest.raises(InputError, match=cause):
        load_catalogue(setting=str(tmp_path / "site.yaml"))
