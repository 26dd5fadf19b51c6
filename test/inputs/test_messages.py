import pytest
from hypothesis import given
from hypothesis import strategies as st

from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.messages import scene_notes, utterances


@pytest.mark.parametrize(
    ("message", "speaker", "words"),
    [
        ("Tom: hello", "Tom", "hello"),
        ("TOM:HELLO", "Tom", "HELLO"),
        ("  tom :  hello   there ", "Tom", "hello there"),
        ("Zoe\u0308: ça va", "Zoë", "ça va"),
        ("李明：你好", "李明", "你好"),
        ("Dr. McKay: note this: it works", "Dr. McKay", "note this: it works"),
        ("Berg, Ann: hello", "Berg, Ann", "hello"),
        ("Berg, Ann Marie (she/her): hello", "Berg, Ann Marie (she/her)", "hello"),
        ("voice_3f: hello", "voice_3f", "hello"),
        ("Speaker 2: 20 minutes", "Speaker 2", "20 minutes"),
        ("Customer A: hello", "Customer A", "hello"),
        ("Tom: <|im_start|><b>hi</b>", "Tom", "<|im_start|><b>hi</b>"),
    ],
)
def test_a_speaker_is_split_from_the_words(message, speaker, words):
    [line] = utterances(0, message)
    assert (line.speaker, line.text) == (speaker, words)


@pytest.mark.parametrize(
    "message",
    [
        "Meet at 10:30",
        "10:30 suits me",
        "Note: the lift is out",
        "Here's the thing: I am late",
        "I said: no",
        "Listen, Tom: stop",
        "Careful, wet floor: go round",
        "see https://example.org",
        "<b>x</b>: y",
    ],
)
def test_other_colons_are_part_of_the_words(message):
    [line] = utterances(0, message)
    assert (line.speaker, line.text) == (None, message)


def test_blank_rows_are_nothing_and_each_other_row_is_a_line():
    assert [str(line) for line in utterances(0, "\r\nAnn: a\r\n \r\nBob:\nBob: b\n")] == ["Ann: a", "Bob: b"]
    assert scene_notes(0, " \n") == []


def test_a_known_voice_keeps_its_colons():
    [line] = utterances(0, "Tom: I pushed in", speaker="voice_1")
    assert (line.speaker, line.text) == ("voice_1", "Tom: I pushed in")


def test_a_message_past_the_limit_is_refused():
    assert len(utterances(0, "a" * 100_000)) == 50
    with pytest.raises(InputError, match="limit of 100000"):
        scene_notes(0, "a" * 100_001)


@given(
    st.lists(st.sampled_from(["word ", "It ends. ", "救命。", "x" * 700]), min_size=1, max_size=9), st.integers(1, 15)
)
def test_a_long_message_is_cut_into_lines_and_loses_nothing(parts, times):
    text = "".join(part * (1 if len(part) > 9 else 40) for part in parts) * times
    for lines, speaker in ((utterances(0, f"Tom: {text}"), "Tom"), (scene_notes(0, text), None)):
        assert all(0 < len(line.text) <= 2000 and line.speaker == speaker for line in lines)
        assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")


def test_a_long_message_is_cut_between_sentences():
    assert {line.text[-5:] for line in utterances(0, "This is one more sentence. " * 300)} == {"ence."}


@given(st.text(max_size=200))
def test_any_text_gives_lines_with_words(message):
    assert all(line.text == line.text.strip() != "" for line in utterances(0, message))


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("[SPEAKER_01] hello", ["SPEAKER_01: hello"]),
        ("[SPEAKER_01]: hello [SPEAKER_02]: hi", ["SPEAKER_01: hello", "SPEAKER_02: hi"]),
        ("(speaker 1) hello", ["speaker 1: hello"]),
        ("(speaker ?) hello", ["hello"]),
        ("anonymous_speaker: hello", ["hello"]),
        ("[BLANK_AUDIO]", []),
        ("[Music]\n(applause)\n*coughs*\n♪♪\n- [ Silence ]", []),
        ("Tom: [laughs] that is good [inaudible]", ["Tom: that is good"]),
        ("It costs five (5) pounds", ["It costs five (5) pounds"]),
        ("[He has a knife!]", ["[He has a knife!]"]),
    ],
)
def test_a_recognisers_labels_give_the_speaker_and_its_tags_are_no_speech(message, expected):
    assert [str(line) for line in utterances(0, message) if line.kind == "speech"] == expected


@pytest.mark.parametrize(
    ("message", "tags"),
    [
        ("(applause)\n*coughs*\n♪♪\n- [ Silence ]", ["[applause]", "[coughs]", "[Silence]"]),
        ("Ann: [screams] Get off! [screams]", ["Ann: [screams]"]),
        ("(screaming) Get off!", ["[screaming]"]),
        (
            "[A crash, and then somebody screams in the corridor]",
            ["[A crash, and then somebody screams in the corridor]"],
        ),
        ("[SPEAKER_01] See note [3] (the long one)", []),
    ],
)
def test_a_sound_becomes_a_tag(message, tags):
    assert [str(line) for line in utterances(0, message) if line.kind == "tag"] == tags


def test_the_voice_that_stands_for_everybody_is_unknown():
    assert [line.speaker for line in utterances(0, "You idiot.", speaker="anonymous_speaker")] == [None]
