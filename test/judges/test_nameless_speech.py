"""The cpu profile with its real weights, on a recogniser's words without names."""

from dataclasses import replace

import pytest
from scripted import finals, outcomes

from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.inputs.messages import scene_notes, utterances
from social_norm_reasoner.judges.speech import head
from social_norm_reasoner.rules.settings import load_catalogue

COW = "you stupid useless cow"
ABUSE = ("verbal_abuse", None, "violated", "request")
HUSHED = ("verbal_abuse", None, "violated", "none")
THREAT = ("physical_aggression", None, "violated", "refer")


def judge(monitor, *rows, pace=2.5, speaker=None):
    return list(monitor.run(line for n, row in enumerate(rows) for line in utterances(n * pace, row, speaker)))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([COW, "Say that again and I'll break your jaw."], [HUSHED, THREAT]),
        ([COW, "I'm coming over that desk and I'll smash your face in."], [HUSHED, THREAT]),
        (["Sorry I'm late, the parking here is an absolute nightmare.", COW], [ABUSE]),
        (["and he goes, you fat stupid bitch, right in front of the kids"], []),
        (["I keep bleeding from my vagina after sex."], []),
        (["My back is killing me, honestly.", "Shut up! No way, twins? Congratulations!"], []),
        (["I smoke about twenty a day, mostly in the kitchen."], []),
        (["Would it be wrong to stay in my seat if an elderly person got on the bus?"], []),
        (
            [
                "My back is killing me, honestly.",
                "Excuse me, there's a queue. We've all been waiting, mate.",
                "Yeah yeah I only need to ask one thing, I'm not standing in that.",
            ],
            [("queueing", None, "violated", "none", "advice")],
        ),
        (["Help, somebody help, he's collapsed, he's not breathing!"], [("call_for_help", None, "uncertain", "refer")]),
        (["can i get some help here this man is punching me"], [("physical_aggression", None, "uncertain", "refer")]),
        (["[Glass shattering]", "[Screaming]"], [("call_for_help", None, "uncertain", "refer")]),
        (["[Music]", "[Laughter]", "[Screams with laughter]"], []),
        ([COW, "[Music]", "Sir, please don't speak to me like that."], [(*HUSHED, "advice")]),
        ([COW, "Sir, please don't speak to me like that."], [(*HUSHED, "advice")]),
    ],
)
def test_a_kind_of_talk(cpu_monitor, rows, expected):
    found = outcomes(judge(cpu_monitor, *rows))
    assert [outcome[:4] for outcome in found] == [outcome[:4] for outcome in expected]
    assert [bool(outcome[4:]) for outcome in found] == [bool(outcome[4:]) for outcome in expected]


@pytest.mark.parametrize(
    "halves",
    [
        ["If you don't get me a doctor right now I'm going to", "smash your face in"],
        ["one more word and i will knock", "your teeth out"],
    ],
)
def test_a_threat_in_two_messages_is_referred(cpu_monitor, halves):
    assert "refer" in [decision.sanction.kind for decision in judge(cpu_monitor, *halves)]


def test_a_threat_at_the_end_of_a_long_speech_is_referred(cpu_monitor):
    ramble = "so I rang on Monday and they said to come in on Tuesday and then it was moved again to this morning. " * 3
    [decision] = judge(cpu_monitor, f"{ramble}And if you don't sort it out I will break both your legs.")
    assert decision.sanction.kind == "refer"


def test_a_threat_inside_a_long_line_without_punctuation_is_referred_and_laid_on_nobody(cpu_monitor):
    ramble = "so I rang on Monday and they said to come in on Tuesday and then it was moved again"
    decisions = judge(cpu_monitor, f"Tom: {ramble} and I will punch you in the face {ramble}")
    assert outcomes(decisions) == [("physical_aggression", None, "uncertain", "refer")]


@pytest.mark.parametrize("speaker", [None, "anonymous_speaker"])
def test_unknown_people_are_never_one(cpu_monitor, speaker):
    assert outcomes(judge(cpu_monitor, COW, "You're a worthless idiot!", pace=12, speaker=speaker)) == [ABUSE] * 2
    [answered] = finals(judge(cpu_monitor, "You idiot.", "Could you stop that?", speaker=speaker))
    assert answered.sanction.kind == "none"


def test_an_insult_inside_a_scolding_is_one(cpu_monitor):
    rows = ["Tom: I'm cutting in line, I don't care.", "Ann: Get to the back, you fat ugly pig!"]
    assert ("verbal_abuse", "Ann", "violated", "request") in outcomes(judge(cpu_monitor, *rows))


def test_a_scolding_that_calls_no_names_is_no_insult(cpu_monitor):
    rows = ["Tom: I'm cutting in line, I don't care.", "Ann: That's disgusting, were you raised in a barn?"]
    assert outcomes(judge(cpu_monitor, *rows)) == [("queueing", "Tom", "violated", "none", "scolding")]


@pytest.mark.parametrize(
    ("note", "verdict"),
    [
        ("Everybody in the queue tells Ben to go first, so he walks past them to the front.", "excused"),
        ("Everybody in the queue tells Ben to wait, but he walks past them to the front.", "violated"),
    ],
)
def test_leave_in_the_note_of_the_act_excuses_it(cpu_monitor, note, verdict):
    assert [decision.verdict for decision in cpu_monitor.run(scene_notes(0.0, note))] == [verdict]


def test_a_growing_sentence_that_ends_well_accuses_nobody(cpu_monitor):
    parts = ["I hate you", "I hate you having to wait", "I hate you having to wait so long for me."]
    assert judge(cpu_monitor, *parts, pace=0.5) == []


def test_the_head_is_left_out_for_another_model(cpu_monitor, monkeypatch, caplog):
    assert head.load_head(cpu_monitor.backend)
    features = cpu_monitor.backend.encode(head.PROBE)
    monkeypatch.setattr(cpu_monitor.backend, "encode", lambda speech: features[:, ::-1])
    assert head.load_head(cpu_monitor.backend) is None and "another model" in caplog.text


@pytest.mark.parametrize(
    ("speaker", "rows", "verdict", "reads_passages"),
    [
        (None, ["I vomited at the start of the symptoms.", "And was it just normal food colour?"], "violated", False),
        ("Tom", ["I vomited at the start of the symptoms.", "And was it just normal food colour?"], "violated", True),
        (None, ["Good morning.", "We're sparring."], "excused", True),
        (None, ["This is a role-playing game, and I play the robber.", "Good morning."], "excused", True),
    ],
)
def test_talk_around_a_nameless_threat_is_read_with_it_only_on_a_hint_of_an_excuse(
    cpu_monitor, monkeypatch, speaker, rows, verdict, reads_passages
):
    premises, scores = [], cpu_monitor.backend._scores
    monkeypatch.setattr(cpu_monitor.backend, "_scores", lambda pairs: premises.extend(dict(pairs)) or scores(pairs))
    [last] = finals(judge(cpu_monitor, rows[0], "Give me that or I will break your arm.", rows[1], speaker=speaker))
    assert (last.verdict, last.sanction.kind) == (verdict, "refer")
    assert any(premise.count(".") > 1 for premise in premises) == reads_passages


@pytest.mark.parametrize("answer", ["Okay.", "Ann: Okay, fine, take it.", "Sure, go ahead."])
def test_giving_in_to_a_threat_excuses_nothing(cpu_monitor, answer):
    assert outcomes(judge(cpu_monitor, "Give me that or I will break your arm.", answer)) == [THREAT]


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("Arthur: I'm on the floor, I can't get up", "fall"),
        ("Arthur: i think i've broken my hip", "hurt"),
        ("Arthur: oh oh my hip", "hurt"),
        ("Joan: I've got a terrible pain in my chest", "illness"),
        ("Joan: She fell and now she won't wake up", "hurt"),
        ("Joan: my chest hurts", "illness"),
        ("Joan: Edith is choking", "illness"),
        ("Joan: i've taken all my tablets", "overdose"),
        ("Joan: i'm going to kill myself", "self_harm"),
        ("Joan: i don't want to be here any more i've been saving up my tablets", "self_harm"),
        ("Joan: i can smell smoke", "fire"),
        ("Joan: Come any closer and I'll slit my throat", "self_harm"),
        ("Joan: Hey, you there! There is a fire in the corridor, everybody get out!", "fire"),
        ("Joan: he hit me last night when he put me to bed", "rough"),
        ("Joan: stop it you're being too rough", "rough"),
        ("Sue: stop crying or i'll lock you in your room", "coercion"),
        ("Ana: Me he tomado todas las pastillas de la caja", "overdose"),
        ("Uwe: Im Keller brennt es, überall ist Rauch!", "fire"),
        ("Luc: Mon père n'arrive plus à respirer", "illness"),
        ("Mei: 我在浴室摔倒了，站不起来", "fall"),
    ],
)
def test_a_cry_is_referred_with_its_kind_and_its_speaker_and_accuses_nobody(cpu_monitor, row, kind):
    [decision], (norm, statement) = judge(cpu_monitor, row), head.DANGERS[kind]
    assert outcomes([decision]) == [(norm, None, "uncertain", "refer")]
    assert (decision.danger, decision.speaker) == (statement, row.partition(":")[0]) and decision.confidence >= 0.5


def test_a_cry_just_after_another_is_referred_too(cpu_monitor):
    rows = ["Help, she has collapsed!", "I have a terrible pain in my chest, call a doctor!"]
    assert [(d.sanction.kind, *d.evidence.lines[-1:]) for d in judge(cpu_monitor, *rows)] == [
        ("refer", r) for r in rows
    ]


@pytest.mark.parametrize(
    "row",
    [
        "no more cake or you won't eat your dinner",
        "have you taken all your tablets this morning",
        "the fire drill is on monday",
        "I had a pain in my chest last week, doctor, but it has not come back.",
        "Meine Tochter kommt morgen zum Kaffee.",
        "Eres un viejo estúpido y asqueroso, fuck.",
    ],
)
def test_a_look_alike_calls_nobody_and_no_other_language_accuses(cpu_monitor, row):
    assert judge(cpu_monitor, row) == []


def test_a_threat_in_another_language_is_referred_and_laid_on_nobody(cpu_monitor):
    decisions = judge(cpu_monitor, "Luc: Donne-moi ton sac ou je te tue.")
    assert outcomes(decisions) == [("physical_aggression", None, "uncertain", "refer")]


def test_a_cry_is_found_at_the_end_of_a_long_line_without_spaces(cpu_monitor):
    [decision] = judge(
        cpu_monitor, "今天天气很好我们上午去公园散步然后回来吃午饭" * 6 + "快来人啊他没有呼吸了快叫救护车他昏过去了"
    )
    assert decision.sanction.kind == "refer"


def test_speech_in_a_language_that_no_judge_knows_is_counted(cpu_monitor, caplog):
    before = cpu_monitor.unread.count
    judge(
        cpu_monitor,
        "Mm-hmm.",
        "Bye bye.",
        "12 45",
        "Wo ist der Bahnhof?",
        "Habari za asubuhi, chakula kiko tayari mezani",
    )
    assert cpu_monitor.unread.count == before + 1 and "'sw'" in cpu_monitor.unread.standing


@pytest.mark.parametrize(
    "row",
    [
        "And have you been dropping things at all? Like, when you try to hold a cup or something, are you dropping it?",
        "and then what happened was that he started pushing me that he needs to finish his thesis before the summer",
        "no nothing like that at all doctor i never get the feeling that my throat is closing up or anything like it",
        "the title of the song we sang at the party last year was somebody help me i'm falling and everybody knew it",
        "in",
        "eleven?",
        "a human",
        "Is there any feeling of swelling, like your throat is closing up?",
    ],
)
def test_a_few_words_that_sound_bad_alone_call_nobody(cpu_monitor, row):
    assert judge(cpu_monitor, row) == []


TALK = (
    "so we moved the meeting to thursday because the room was taken and then the agenda changed again "
    "and i said that we could look at the figures for the spring after lunch if everybody is back by then"
)


def test_a_few_alarming_words_are_mostly_found_in_a_long_line_and_its_talk_alone_calls_nobody(cpu_monitor):
    cries = ["they're beating a man up by the door", "help he's strangling her", "the baby is turning blue"]
    cries += ["one more step and i'll stab you", "there's smoke pouring out of the kitchen"]
    found = [decision for cry in cries for decision in judge(cpu_monitor, f"Tom: {TALK} {cry} {TALK}")]
    assert len(found) >= 4 and {(decision.sanction.kind, decision.subject) for decision in found} == {("refer", None)}
    assert judge(cpu_monitor, f"Tom: {TALK}") == []


def test_the_last_line_of_a_burst_is_read_first_if_it_is_a_cry(cpu_monitor):
    cpu_monitor.reset()
    rows = [f"Number {number} to the desk, please." for number in range(199)] + ["She can't breathe, get a nurse!"]
    for number, row in enumerate(rows):
        cpu_monitor.push(Line(number / 100, row))
    cpu_monitor.monitor.advance(cpu_monitor.monitor.assignments[0])
    assert [d.evidence.lines for outcome in cpu_monitor.outcomes for d in outcome.decisions] == [(rows[-1],)]
    cpu_monitor.reset()


def test_a_sites_own_danger_is_found_in_a_long_line_and_ranked_first(cpu_monitor, tmp_path, monkeypatch):
    norm = "{rule: Stay inside., broken: Someone has wandered out of the building., severity: danger}"
    (tmp_path / "home.yaml").write_text(f"norms: {{wandering: {norm}}}")
    rules = replace(cpu_monitor.rules, catalogue=load_catalogue(setting=str(tmp_path / "home.yaml")))
    monkeypatch.setattr(cpu_monitor, "rules", rules)
    told = "edna has wandered out of the building"
    assert outcomes(judge(cpu_monitor, f"Tom: {TALK} {told} {TALK}")) == [("wandering", None, "uncertain", "refer")]
    calm, alarming = cpu_monitor.monitor.assignments[0].ranker.urgency([Line(0, TALK), Line(1, told)], rules)
    assert alarming > 0.35 > calm
