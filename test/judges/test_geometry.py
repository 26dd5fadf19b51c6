from dataclasses import replace

import pytest
from scripted import outcomes, scripted_monitor
from walkers import END, JUMPER, WAITING, judged, walking

from social_norm_reasoner.core.observations import Crowd, Line, Person, TrackEvent

SCRIPT = {
    "go ahead": {"allows it": 0.95},
    "there is a line": {"politely corrects": 0.9, "Wait your turn": 0.9, "jumps the queue": 0.9, "the speaker is": 0.0},
    "sorry": {"apologises": 0.95},
    "idiot": {"Do not insult": 0.9, "toxic": 0.95},
}
IN_THE_MIDDLE = [(3, 2, 4), (7, 1.85, 0), (END, 1.85, 0)]


def heard(*lines, routes=None, **known):
    people = walking(WAITING | (routes or {"7": JUMPER}), **known)
    return outcomes(judged(people, lines, script=SCRIPT, generative=True))


@pytest.mark.parametrize("stamp", [5, 14], ids=["before it is clear", "after"])
def test_a_permission_excuses_a_measured_jump(stamp):
    assert heard(Line(stamp, "Please, go ahead.")) == [("queueing", "person 7", "excused", "none")]


@pytest.mark.parametrize("stamp", [9, 14])
def test_a_protest_and_the_measured_jump_are_one_incident(stamp):
    assert heard(Line(stamp, "Excuse me, there is a line.")) == [("queueing", "person 7", "violated", "none", "advice")]


@pytest.mark.parametrize("stamp", [9, 14], ids=["before it is clear", "after"])
@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("Excuse me, there is a line.", ("violated", "none", "advice")),
        ("Please, go ahead.", ("excused", "none")),
        ("Hello, sorry that I took so long.", ("uncertain", "none")),
    ],
)
def test_words_settle_what_positions_cannot_and_name_nobody(words, outcome, stamp):
    assert heard(Line(stamp, words), routes={"7": IN_THE_MIDDLE}) == [("queueing", None, *outcome)]


def test_a_protest_at_a_jumper_is_not_held_against_a_companion_who_comes_next():
    routes = {"7": JUMPER, "8": [(14, 2, 4), (18, 1.85, 0), (END, 1.85, 0)]}
    assert heard(Line(14, "Excuse me, there is a line."), routes=routes) == [
        ("queueing", "person 7", "violated", "none", "advice"),
        ("queueing", None, "uncertain", "none"),
    ]


@pytest.mark.parametrize(("speaker", "sanction"), [("own", "none"), ("other", "remind"), (None, "none")])
def test_an_apology_counts_unless_it_is_known_to_be_another_s(speaker, sanction):
    found = heard(Line(14, "Oh, sorry.", speaker=speaker), voice={"7": "own", "2": "other"})
    assert found == [("queueing", "person 7", "violated", sanction)]


@pytest.mark.parametrize(("scolded", "verdict"), [(1.5, "violated"), (2, "violated"), (3, "excused")])
def test_leaving_is_unprompted_only_before_a_protest_was_spoken(scolded, verdict):
    """The words reach the monitor after the step, as a recogniser's do."""
    event = TrackEvent(0, "queueing", Person("track:7", "person 7"), "Someone cuts in line.")
    crowds = [Crowd(0, events=(event,)), Crowd(2, events=(replace(event, stamp=2, state="undone"),))]
    decisions = scripted_monitor(SCRIPT, generative=True).run([*crowds, Line(scolded, "Hey, there is a line.")])
    assert outcomes(decisions) == [("queueing", "person 7", verdict, "none", "advice")]


def test_the_robot_s_own_words_answer_nothing():
    found = heard(Line(9, "Excuse me, there is a line.", speaker="robot"))
    assert found == [("queueing", "person 7", "violated", "remind")]


def test_the_words_of_a_linked_voice_are_the_track_s():
    found = heard(Line(2, "You idiot.", speaker="v2"), voice={"2": "v2"})
    assert found[0][:3] == ("verbal_abuse", "person 2", "violated")
