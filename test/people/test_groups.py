import math
import random
import tracemalloc

import pytest

from social_norm_reasoner.core.observations import Person, Sighting
from social_norm_reasoner.limits import MAX_PEOPLE
from social_norm_reasoner.people.groups import Groups
from social_norm_reasoner.people.tracking import Tracker

RATES = pytest.mark.parametrize("rate", [1, 8, 30])
EAST, NORTH, WEST, SOUTH = (quarter * math.pi / 2 for quarter in range(4))


def watch(scene, seconds, rate=5, noise=0.04, groups=None):
    """`scene(t)` gives (x, y, heading) by name. Returns the groups of each update."""
    tracker, groups, jitter, found = Tracker(), groups or Groups(), random.Random(0), []
    for step in range(seconds * rate + 1):
        sightings = [
            Sighting(name, (jitter.gauss(x, noise), jitter.gauss(y, noise)), heading)
            for name, (x, y, heading) in scene(step / rate).items()
        ]
        people = [track.person() for track in tracker.update(step / rate, sightings)]
        found.append({"".join(sorted(group)) for group in groups.update(step / rate, people)})
    return found


def abreast(t):
    return {"a": (1.2 * t, 0, None), "b": (1.2 * t, 0.7, None)}


def standing(name, x, y=0.0):
    return Person(f"track:{name}", place=(x, y))


@RATES
def test_those_who_walk_abreast_are_a_group_and_those_who_pass_are_not(rate):
    def street(t):
        return abreast(t) | {"c": (10 - 1.2 * t, -0.7, None), "d": (2.1 * t - 6, 1.4, None), "e": (7, -1.5, None)}

    groups = Groups()
    assert all(found == {"ab"} for found in watch(street, 8, rate, groups=groups)[2 * rate :])
    assert [other for other in "abcdez" if groups.may_be_companions("a", other)] == ["b"]
    assert groups.may_be_companions("b", "a")


@RATES
def test_those_who_face_each_other_are_a_group_but_no_companions(rate):
    ring = {name: (-0.8 * math.cos(n * 2.1), -0.8 * math.sin(n * 2.1), n * 2.1) for n, name in enumerate("abc")}
    back_to_back = {"d": (5, 0, WEST), "e": (5.7, 0, EAST)}
    groups = Groups()
    assert watch(lambda t: ring | back_to_back, 5, rate, groups=groups)[-1] == {"abc"}
    assert not groups.may_be_companions("a", "b")


def test_a_ring_is_a_group_without_headings_too():
    ring = {name: (0.6 * math.cos(n * 1.57), 0.6 * math.sin(n * 1.57), None) for n, name in enumerate("abcd")}
    assert watch(lambda t: ring, 5)[-1] == {"abcd"}


def test_turning_away_ends_a_group():
    found = watch(lambda t: {"a": (0, 0, NORTH), "b": (0, 1.1, SOUTH if t < 5 else NORTH)}, 8)
    assert (found[24], found[-1]) == ({"ab"}, set())


@RATES
@pytest.mark.parametrize("heading", [WEST, None])
@pytest.mark.parametrize("gap", [0.5, 0.9])
def test_a_queue_that_moves_up_holds_no_group_and_no_companions(rate, heading, gap):
    def queue(t):
        moved = gap * (t // 6 + max(0, t % 6 - 4.5) / 1.5)
        return {name: (n * gap - moved, 0.06 * (-1) ** n, heading) for n, name in enumerate("abcd")}

    groups = Groups()
    assert not any(watch(queue, 14, rate, groups=groups))
    assert not any(groups.may_be_companions(*pair) for pair in ("ab", "bc", "cd"))


def test_somebody_who_comes_to_wait_behind_another_does_not_join_them():
    def counter(t):
        return {"a": (max(0, 3 - 1.2 * t), 0, None), "b": (max(0.7, 10 - 1.2 * t), 0, None)}

    assert not any(watch(counter, 18))


def test_companions_stay_a_group_when_they_stop():
    assert watch(lambda t: abreast(min(t, 4)), 20)[-1] == {"ab"}


@pytest.mark.parametrize(("away", "remembered"), [(11, True), (13, False)])
def test_companions_are_remembered_while_one_is_hidden(away, remembered):
    groups = Groups()
    watch(abreast, 4, groups=groups)
    for second in range(5, 4 + away):
        groups.update(second, [standing("a", 5)])
    groups.update(4 + away, [standing("b", 20), standing("a", 5)])
    assert groups.may_be_companions("a", "b") == remembered


@pytest.mark.filterwarnings("error")
def test_any_crowd_is_parted_into_groups_of_those_present():
    chance, groups = random.Random(1), Groups()
    for stamp in [0, 0, 0.1, 0.6, 1.2, 2, -50, -49, 1e9, 1e9 + 1] * 4:
        names = chance.sample(range(30), chance.choice([0, 1, 2, 25]))
        found = groups.update(stamp, [standing(name, chance.randint(0, 6), chance.randint(0, 3)) for name in names])
        members = [int(name) for group in found for name in group]
        assert len(set(members)) == len(members) and set(members) <= set(names)
        assert all(len(group) > 1 for group in found)


def test_memory_stays_flat_when_every_update_brings_new_people():
    groups, used = Groups(), []
    tracemalloc.start()
    for step in range(12):
        groups.update(step / 30, [standing(f"{step}-{n}", 5 * n) for n in range(MAX_PEOPLE)])
        used.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert used[-1] < used[4] + 50_000
