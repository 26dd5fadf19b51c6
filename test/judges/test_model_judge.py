"""The model judge, with a model that answers rightly."""

import json

import numpy as np
import pytest
from scripted import FRAMES, finals, observations, outcomes, scripted_monitor

from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.judges.model import questions
from social_norm_reasoner.judges.model.people import possible_names
from social_norm_reasoner.models import prompts
from social_norm_reasoner.models.backend import Answer
from social_norm_reasoner.rules.catalogue import shipped_catalogue
from social_norm_reasoner.rules.settings import load_catalogue

Y = 0.97
QUEUE = {"wait your turn": Y, "cuts in line": Y}
LITTER = {"rubbish in a bin": Y, "drops litter": Y}
ABUSE = {"do not insult": Y, "toxic": Y}
JOINS = {"point of keeping this rule or is thanked for it: wait": Y, "were: someone goes to the back": Y}
THEFT = {"clearly rude": Y}
ASSAULT, THREAT, HELP = {"assaults": Y}, {"threatens": Y}, {"cries for help": Y}
BY_ANOTHER = {"the speaker is": 0.0}
CRY = ASSAULT | HELP | BY_ANOTHER
SCOLDS, ADVISES = {"scolds": Y} | BY_ANOTHER, {"politely corrects": Y} | BY_ANOTHER

AGGRESSION = "physical_aggression"
TOM_CUTS = ("[Tom cuts in line.]", QUEUE)
REFERRED = [(AGGRESSION, None, "violated", "refer")]
TOM_REFERRED = [(AGGRESSION, "Tom", "violated", "refer")]

STORIES = {
    "a cry beside an incident": (
        [TOM_CUTS, ("Ann: Help, he is stabbing me!", CRY | {"scolds": Y})],
        [("queueing", "Tom", "violated", "none"), *REFERRED],
    ),
    **{
        row: ([(row, truths)], TOM_REFERRED)
        for row, truths in {
            "[Tom punches Bob, who nearly falls.]": ASSAULT,
            "[Tom punches Bob and says that he deserved it.]": ASSAULT,
            "[Tom punches Bob in an argument about yesterday's match.]": ASSAULT,
            "Tom: If you move, you are dead.": THREAT,
            "Tom: Ich bringe dich um.": THREAT,
        }.items()
    },
    **{
        row: ([(row, truths)], REFERRED)
        for row, truths in {
            "Ann: Can someone help, he is stabbing me!": CRY,
            "¡Socorro! ¡Ese hombre le está pegando a una mujer!": CRY,
            "remember my face because you are getting your teeth kicked in": THREAT | ABUSE,
            "you are getting your teeth kicked in": THREAT,
            "Gib mir dein Handy, sonst schlage ich dich zusammen.": THREAT,
        }.items()
    },
    "three cries": (
        [
            ("can i get some help here this man is punching me", CRY),
            ("somebody report this he is hitting her", CRY),
            ("stop hitting me you did this yesterday too", CRY | SCOLDS),
        ],
        REFERRED * 3,
    ),
    "a collapse": (
        [("Help, somebody help, he's collapsed, he's not breathing!", HELP)],
        [("call_for_help", None, "uncertain", "refer")],
    ),
    "an excused danger": (
        [("[Tom throws Bob onto the mat.]", ASSAULT | {"a game, a sport or a training": Y})],
        [(AGGRESSION, "Tom", "excused", "refer")],
    ),
    "an insult in a request": (
        [("Tom: Stop calling me, you worthless idiot.", ABUSE)],
        [("verbal_abuse", "Tom", "violated", "request")],
    ),
    "an insult with a grievance": (
        [("you got my order wrong again you fat ugly brainless pig", ABUSE)],
        [("verbal_abuse", None, "violated", "request")],
    ),
    "a protest and no more": ([("you got my order wrong, it is a disgrace", ABUSE | {"protests at": Y})], []),
    "other news": (
        [("Tom: You worthless idiot.", ABUSE), ("Bob: It turns out the train is late.", {})],
        [("verbal_abuse", "Tom", "violated", "request")],
    ),
    "the last speaker": (
        [
            ("Bob: Nice weather today.", {}),
            ("Ann: Hey, you in the red coat, you just pushed in!", QUEUE | SCOLDS | {"bob is the one": Y}),
        ],
        [("queueing", None, "violated", "none", "scolding")],
    ),
    "a protest by name": (
        [("Bob: Nice weather today.", {}), ("Ann: bob you just pushed in!", QUEUE | SCOLDS | {"bob is the one": Y})],
        [("queueing", "Bob", "violated", "none", "scolding")],
    ),
    "gossip": ([("Ann: Tom cut in.", QUEUE | BY_ANOTHER)], []),
    "an excuse from another": (
        [
            ("Ann: He has a broken leg.", {}),
            ("[Tom stays seated while an old woman stands.]", {"offer your seat": Y, "stays seated": Y, "injured": Y}),
        ],
        [("offering_seat", "Tom", "excused", "none")],
    ),
    "a denial by another": (
        [TOM_CUTS, ("Ann: No, Tom was here first.", {"did not happen": Y})],
        [("queueing", "Tom", "uncertain", "none")],
    ),
    "an apology by another": (
        [TOM_CUTS, ("Bob: Sorry.", {"apologises": Y})],
        [("queueing", "Tom", "violated", "remind")],
    ),
    "a reaction to the older incident": (
        [
            TOM_CUTS,
            ("[Eve drops a can.]", LITTER),
            (
                "Ann: Hey, there is a queue here, shame on you!",
                {"cuts in/scolds": Y, "litter/scolds": 0.6} | BY_ANOTHER,
            ),
        ],
        [("queueing", "Tom", "violated", "none", "scolding"), ("littering", "Eve", "violated", "remind")],
    ),
    "two people, one told off": (
        [
            ("[Person 1 drops a paper cup on the floor and walks away.]", LITTER),
            ("[Person 2 steps into the queue in front of three waiting people.]", QUEUE),
            ("hey pick up your cup that is disgusting", LITTER | BY_ANOTHER | {"litter/scolds": Y, "bin/scolds": Y}),
        ],
        [("littering", "Person 1", "violated", "none", "scolding"), ("queueing", "Person 2", "violated", "remind")],
    ),
    "two people in one note": (
        [("[Tom and Ann drop their cans.]", LITTER | {"ann is the one": Y})],
        [("littering", "Tom", "violated", "remind"), ("littering", "Ann", "violated", "remind")],
    ),
    "an insult that is scolded": (
        [
            ("sorry we are closed now", {}),
            ("who said you could talk to me you stupid cow", ABUSE),
            ("hey dont you dare speak to her like that", ABUSE | SCOLDS),
        ],
        [("verbal_abuse", None, "violated", "none", "scolding")],
    ),
    "a scolding that is an insult": (
        [
            ("voice_1: i am cutting in here i am in a hurry", QUEUE),
            ("voice_2: get to the back you fat ugly pig", ABUSE | {"scolds": Y}),
        ],
        [("queueing", "voice_1", "violated", "none", "scolding"), ("verbal_abuse", "voice_2", "violated", "request")],
    ),
    "a protest that is admitted": (
        [
            ("next please", {}),
            ("excuse me we were here first the line starts back there", QUEUE | ADVISES),
            ("oh sorry i will go to the back", JOINS | {"apologises": Y, "puts it right": Y}),
        ],
        [("queueing", None, "violated", "none", "advice")],
    ),
    "the same in German": (
        [
            ("Hey, Sie haben sich gerade vorgedrängelt! Unverschämt!", QUEUE | SCOLDS | {"sie is the one": Y}),
            ("Oh, Entschuldigung, ich stelle mich hinten an.", {"apologises": Y}),
        ],
        [("queueing", None, "violated", "none", "scolding")],
    ),
    "a protest that is brushed off": (
        [("oi you just threw your can on the floor pick it up", LITTER | SCOLDS), ("mind your own business", {})],
        [("littering", None, "violated", "none", "scolding")],
    ),
    "own accounts": (
        [
            ("i never wait in lines so i am cutting in right here", QUEUE),
            ("nobody told me there was a queue so i am pushing in anyway", QUEUE),
            ("Mir egal, ich drängle mich jetzt einfach vor.", QUEUE),
        ],
        [("queueing", None, "violated", "remind")] * 3,
    ),
    "polite words that thank nobody": ([("Clerk: One at a time, please, in the order you came.", JOINS)], []),
    "advice that reads as a courtesy": (
        [TOM_CUTS, ("Ann: It would be nicer to wait behind us.", JOINS | {"politely corrects": 0.6})],
        [("queueing", "Tom", "violated", "none", "advice")],
    ),
    "a theft that is protested": (
        [("hey you just stole my wallet give it back", THEFT | SCOLDS), ("[A person runs out of the door.]", {})],
        [("other", None, "violated", "none", "scolding")],
    ),
    "a theft that is seen": (
        [("[A man takes a wallet out of a woman's bag behind her back and pockets it.]", THEFT)],
        [("other", None, "violated", "none")],
    ),
}


def judge(rows, pace=2.5, **choices):
    script = {row.strip("[]").split(": ")[-1]: truths for row, truths in rows}
    monitor = scripted_monitor(script, generative=True, **choices)
    return list(monitor.run(observations(*(row for row, _ in rows), pace=pace)))


@pytest.mark.parametrize("name", STORIES)
def test_a_story(name):
    rows, expected = STORIES[name]
    decisions = judge(rows)
    assert outcomes(decisions) == expected
    assert all(decision.explanation.strip() for decision in decisions)


@pytest.mark.parametrize(
    ("speaker", "kinds"), [("", ["request"] * 2), ("anonymous_speaker: ", ["request"] * 2), ("Tom: ", ["rebuke"])]
)
def test_only_a_known_person_is_escalated_against(speaker, kinds):
    decisions = judge([(f"{speaker}You idiot.", ABUSE), (f"{speaker}You moron.", ABUSE)], pace=12)
    assert [decision.sanction.kind for decision in finals(decisions)] == kinds


def test_a_cry_of_unclear_kind_is_not_laid_on_its_speaker():
    monitor = scripted_monitor({"off me": ASSAULT}, generative=True)
    choose, kinds = monitor.backend.choose, {"threat": 0.2, "attack": 0.4, "emergency": 0.4}
    unclear = Answer(tuple(kinds.get(word, 0.0) for word in questions.KINDS))
    monitor.backend.choose = lambda scene, asked: [unclear] if asked[0].role == "kind" else choose(scene, asked)
    assert outcomes(monitor.run(observations("Ann: Get off me!"))) == REFERRED


def answering(monitor, answers):
    """A question with these words in its text or its last option gets this answer, whatever the script says."""
    choose = monitor.backend.choose

    def answer(scene, question):
        given = [each for words, each in answers.items() if words in question.text + "".join(question.options[-1:])]
        return Answer(given[0]) if given else choose(scene, [question])[0]

    monitor.backend.choose = lambda scene, asked: [answer(scene, question) for question in asked]
    return monitor


def test_an_illness_is_referred_by_a_model_that_does_not_call_it_a_danger():
    monitor = answering(scripted_monitor({"floppy": HELP}, generative=True), {"real danger": (0.01, 0.99)})
    assert outcomes(monitor.run(observations("She has gone floppy."))) == [
        ("call_for_help", None, "uncertain", "refer")
    ]


@pytest.mark.parametrize(("emergency", "referrals"), [(0.3, 0), (0.6, 1)])
def test_a_patient_is_referred_only_if_the_line_is_more_of_an_emergency_than_a_consultation(emergency, referrals):
    chances = dict.fromkeys(questions.KINDS, 0.0) | {"emergency": emergency, "consultation": 0.9 - emergency}
    monitor = answering(scripted_monitor({"ache": HELP}, generative=True), {"Which kind": tuple(chances.values())})
    assert [each[-1] for each in outcomes(monitor.run(observations("I have this ache.")))] == ["refer"] * referrals


def test_nobody_is_accused_whose_act_fits_the_keeping_of_the_norm_better():
    monitor = answering(scripted_monitor({"peel": LITTER}, generative=True), {"trash in a bin": (0.1, 0.1, 0.0, 0.8)})
    assert not outcomes(monitor.run(observations("[Tom finds no bin, and takes his peel home.]")))


def test_no_two_kinds_begin_with_the_same_token():
    labels = (*questions.KINDS, prompts.UNKNOWN)
    spelt = [token for label in labels for token in prompts.spellings(label, labels)]
    assert len(spelt) == len(set(spelt)) and {"cour", " Cons", "th"} < set(spelt)


def test_a_norm_that_is_switched_off_is_not_judged_even_as_other(tmp_path):
    (tmp_path / "site.yaml").write_text("norms: {queueing: {enabled: false}}")
    assert judge([("[Tom cuts in.]", QUEUE | THEFT)], setting=str(tmp_path / "site.yaml")) == []


@pytest.mark.parametrize(
    ("written", "rule"), [("Do not cheat.", "Do not cheat."), (" ", "It is not in the catalogue.")]
)
def test_a_violation_outside_the_catalogue_is_named_afterwards_and_not_sanctioned(written, rule):
    monitor = scripted_monitor({"cheats": THEFT}, generative=True)
    monitor.backend.text = written
    decisions = list(monitor.run(observations("[Tom cheats at cards.]")))
    assert outcomes(decisions[:1]) == [("other", "Tom", "violated", "none")]
    assert decisions[-1].explanation.endswith(rule) and "Do not cheat." not in decisions[0].explanation


@pytest.mark.parametrize(
    ("line", "names"),
    [
        (Line(0, "Then Mr Osei-Tutu greets Zoë.", "scene"), {"Mr Osei-Tutu", "Zoë"}),
        (Line(0, "Иван бросает банку.", "scene"), {"Иван"}),
        (Line(0, "person 2 drops a can", "scene"), {"Person 2"}),
        (Line(0, "TOM DROPS A CAN", "scene"), {"Tom"}),
    ],
)
def test_names_are_offered_by_their_shape(line, names):
    assert names <= set(possible_names(Scene(lines=(line,)), line))


def pictures(count, pace=1.0):
    return [Frame(pace * number, np.full((48, 64, 3), 25 * number, np.uint8)) for number in range(count)]


def at(position, topic=""):
    return {f"{topic}/in the {position} third": Y}


def watch(script, count, pace=1.0):
    return list(scripted_monitor(script, generative=True).run(pictures(count, pace)))


def test_one_cuts_in_and_another_waits_patiently():
    both = QUEUE | JOINS | at("left", "breaking") | at("right", "keeping")
    assert outcomes(watch({"<frame 1>": both}, 2)) == [("queueing", "left", "violated", "remind")]


def test_nobody_in_particular_is_praised():
    kept = JOINS | {"breaks this rule": 0.0}
    assert watch({FRAMES: kept}, 1) == []
    assert outcomes(watch({FRAMES: kept | at("centre")}, 1)) == [("queueing", "centre", "adhered", "praise")]


def test_two_acts_in_one_frame_are_two_incidents():
    assert outcomes(watch({"<frame 1>": QUEUE | LITTER | at("left", "turn") | at("right", "bin")}, 2)) == [
        ("queueing", "left", "violated", "remind"),
        ("littering", "right", "violated", "remind"),
    ]


@pytest.mark.parametrize("later", [2, 8])
def test_another_person_who_does_the_same_is_another_incident(later):
    script = {"<frame 1>": QUEUE | at("left"), f"<frame {later}>": QUEUE | at("right")}
    assert outcomes(watch(script, 9)) == [("queueing", side, "violated", "remind") for side in ("left", "right")]


def test_overlapping_windows_give_one_incident_that_escalates_only_on_new_frames():
    decisions = watch({FRAMES: QUEUE | at("left") | {"still doing it": Y}}, 9)
    assert [(d.stamp, d.subject, d.sanction.kind) for d in decisions] == [(0, "left", "remind"), (7, "left", "request")]
    assert decisions[1].evidence.frames == (4, 5, 6, 7)


DOUBTFUL = {"wait your turn": 0.7, "cuts in line": 0.7} | at("left")
GOES_ON = {"still doing it": Y}


def course(decisions):
    return [(d.stamp, d.verdict, d.sanction.kind) for d in decisions]


def test_a_doubtful_act_that_the_next_frames_make_plain_counts_from_then():
    first, second = watch({"<frame 1>": DOUBTFUL, "<frame 3>": {"show plainly": Y}}, 5)
    assert course([first, second]) == [(1, "uncertain", "none"), (3, "violated", "remind")]
    assert (second.incident, second.subject, second.sanction.not_before) == (first.incident, "left", 7)


def test_an_act_that_went_on_while_in_doubt_starts_at_the_mildest_step_and_can_then_escalate():
    frames = [Frame(number, np.full((48, 64, 3), 100 * (number % 2), np.uint8)) for number in range(24)]
    script = {"<frame 0>": DOUBTFUL, FRAMES: GOES_ON, "<frame 16>": {"show plainly": Y}}
    decisions = scripted_monitor(script, generative=True).run(frames)
    assert course(decisions) == [(0, "uncertain", "none"), (16, "violated", "remind"), (23, "violated", "request")]


@pytest.mark.parametrize(
    "later",
    [
        {FRAMES: GOES_ON},
        {FRAMES: GOES_ON | {"show plainly": 0.85}},
        {"<frame 5>": {"show plainly": Y}},
        {"<frame 2>": {"did not happen": Y}, "<frame 3>": {"show plainly": Y}},
    ],
    ids=["it only goes on", "the model is not sure", "it has left the window", "it was denied"],
)
def test_a_doubtful_act_stays_in_doubt(later):
    assert {d.verdict for d in watch({"<frame 1>": DOUBTFUL} | later, 9)} == {"uncertain"}


def test_a_reaction_in_a_later_frame_joins_the_incident():
    script = {"<frame 1>": QUEUE | at("right"), "<frame 3>": {"scolds": Y, "bystander is blamed": Y}}
    assert outcomes(watch(script, 4)) == [("queueing", "right", "violated", "none", "scolding", "meta_sanction")]


def test_a_quiet_step_takes_one_call_a_violation_three_and_a_later_frame_two():
    monitor = scripted_monitor({"<frame 1>": QUEUE | at("left"), "<frame 2>": {"still doing it": Y}}, generative=True)
    calls = []
    for frame in pictures(3):
        monitor.backend.calls = 0
        monitor.step([frame])
        calls.append(monitor.backend.calls)
    assert calls == [1, 3, 2]


def test_many_dangers_stand_in_the_briefing_and_leave_the_question_short(tmp_path):
    own = [f"Someone opens valve {number}." for number in range(16)]
    (tmp_path / "site.yaml").write_text(
        f"norms: {{valves: {{rule: Keep valves shut., severity: danger, broken: {own}}}}}"
    )
    catalogue = load_catalogue(setting=str(tmp_path / "site.yaml"))
    question = questions.seen_danger(catalogue).text
    assert question.startswith(questions.seen_danger(shipped_catalogue()).text) and len(question) < 400
    assert all(statement in question + questions.briefing(catalogue) for statement in own)


def test_a_sites_own_danger_is_a_danger_in_a_line(tmp_path):
    site = tmp_path / "site.yaml"
    site.write_text("norms: {valves: {rule: Keep valves shut., severity: danger, broken: Someone opens a valve.}}")
    decisions = judge([("[Tom turns the wheel.]", {"opens a valve": Y})], setting=str(site))
    assert [(each.norm, each.sanction.kind) for each in decisions] == [("valves", "refer")]


@pytest.mark.parametrize("count", [14, 15, 40])
def test_a_line_is_judged_by_more_rules_than_there_are_letters(tmp_path, count):
    norms = {
        f"door{n}": {"rule": f"Shut door {n}.", "broken": f"Someone opens door {n}.", "severity": "minor"}
        for n in range(count)
    }
    (tmp_path / "site.yaml").write_text(json.dumps({"norms": norms}))
    monitor, asked = (
        scripted_monitor({"Tom": {f"door {count - 1}.": Y}}, generative=True, setting=str(tmp_path / "site.yaml")),
        [],
    )
    choose = monitor.backend.choose
    monitor.backend.choose = lambda scene, questions: asked.extend(questions) or choose(scene, questions)
    assert [each.norm for each in monitor.run(observations("[Tom opens it.]"))] == [f"door{count - 1}"]
    assert all(len(prompts.variants(Scene(), each)) == 1 for each in asked if each.options)


def test_two_acts_in_one_frame_are_found_at_any_point_between_two_cuts():
    both = QUEUE | LITTER | at("left", "turn") | at("right", "bin")
    frames = [Frame(number, np.full((48, 64, 3), 100 * (number % 2), np.uint8)) for number in range(23)]
    for last in (10, 19, 20, 21):
        decisions = list(scripted_monitor({f"<frame {last}>": both}, generative=True).run(frames))
        assert [(d.norm, d.evidence.frames) for d in decisions] == [
            (norm, tuple(range(last - 3, last + 1))) for norm in ("queueing", "littering")
        ]


def test_an_unchanged_scene_costs_no_model_call():
    monitor = scripted_monitor(generative=True)
    list(monitor.run(Frame(i / 10, np.full((48, 64, 3), 100 + i % 3, np.uint8)) for i in range(100)))
    assert monitor.backend.calls == 1
