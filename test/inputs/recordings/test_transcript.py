import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from social_norm_reasoner.core.observations import Tick
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.inputs.recordings.transcript import MAX_TRANSCRIPT_BYTES

TALK = [(5, "Zoë", "Good morning."), (10, None, "It is 10:30, you are late.")]
FIRST, SECOND = (words for _, _, words in TALK)
FILES = {
    "a.txt": f"Zoë: {FIRST}\n\n{SECOND}\n",
    "a.SRT": f"1\n00:00:01,000 --> 00:00:05,000\nZoë: {FIRST}\n\n2\n00:00:06,000 --> 00:00:10,000\n{SECOND}\n",
    "a.vtt": f"WEBVTT\nKind: captions\n\nNOTE made up\n\none\n00:01.000 --> 00:05.000 align:start\n<v Zoë>{FIRST}\n\n"
    f"0:0:6.0 --> 0:0:10.0\n{SECOND}\n",
    "whisperx.json": {"segments": [{"end": 5, "text": FIRST, "speaker": "Zoë"}, {"end": 10, "text": f" {SECOND}"}]},
    "list.json": [{"start": 6, "end": 10, "text": SECOND, "speaker": None}, {"end": 5, "text": f"Zoë: {FIRST}"}],
    "whisper_cpp.json": {
        "transcription": [
            {"offsets": {"from": 1000, "to": 5000}, "text": FIRST, "speaker": "Zoë"},
            {"offsets": {"from": 6000, "to": 10000}, "text": SECOND, "speaker": "?"},
        ]
    },
    "transformers.json": {
        "speakers": [],
        "chunks": [{"timestamp": [1, 5], "text": f"Zoë: {FIRST}"}, {"timestamp": [10, None], "text": SECOND}],
    },
}
SAVED = {
    "clean": lambda text: text,
    "notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "power cut": lambda text: text + "\0" * 500,
    "coloured": lambda text: text.replace("Zoë", "\x1b[1;32mZoë\x1b[0m"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "padded": lambda text: "\n" + text.rstrip().replace("\n", " \n"),
}


def opened(tmp_path, name, content):
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return open_recording(tmp_path / name)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_talk_however_it_is_saved(tmp_path, name, saved):
    text = FILES[name] if isinstance(FILES[name], str) else json.dumps(FILES[name], indent=1, ensure_ascii=False)
    recording = opened(tmp_path, name, SAVED[saved](text))
    *lines, tick = recording
    assert [(line.stamp, line.speaker, line.text) for line in lines] == TALK
    assert (tick, recording.has_camera, list(recording)) == (Tick(10), False, [*lines, tick])


@pytest.mark.parametrize("suffix", ["srt", "vtt"])
@pytest.mark.parametrize(
    ("cue", "said"),
    [
        ("Ann: Get out\nof my way.", ["Ann: Get out of my way."]),
        ("- Move,\nplease.\n- No.", ["Move, please.", "No."]),
        ("Move.\n–No.", ["Move.", "No."]),
        ("- Move. - No.", ["Move.", "No."]),
        ("&gt;&gt; Move.\n&gt;&gt; No.", ["Move.", "No."]),
        ("It is - honestly -\n-5 outside.", ["It is - honestly - -5 outside."]),
        ("Ann: Move.\nTom: No.", ["Ann: Move.", "Tom: No."]),
        ("<v.loud Ann Berg>Move,\nplease.</v> <v Tom>No.</v>", ["Ann Berg: Move, please.", "Tom: No."]),
        ("<v Ann>Get out</v>\n<v Ann>of my way.</v>", ["Ann: Get out of my way."]),
        ('{\\an8}<i>Fish</i> &amp; <font color="red">chips</font><00:00:01.500>, 2 < 3', ["Fish & chips, 2 < 3"]),
        ("", []),
    ],
)
def test_a_cue_is_one_utterance_unless_it_marks_speakers(tmp_path, suffix, cue, said):
    head = "WEBVTT\n\n" if suffix == "vtt" else ""
    *lines, _ = opened(tmp_path, f"a.{suffix}", f"{head}1\n00:00:01.000 --> 00:00:02.250\n{cue}\n")
    assert [(line.stamp, str(line)) for line in lines] == [(2.25, each) for each in said]


@pytest.mark.parametrize("name", ["a.json", "a.vtt"])
def test_a_transcript_of_silence_says_so(tmp_path, caplog, name):
    assert list(opened(tmp_path, name, {"segments": []} if name == "a.json" else "WEBVTT\n")) == [Tick(0)]
    assert f"{name} holds no spoken words" in caplog.text


def said_in(folder, suffix, cues):
    """The lines of a file with these cues, each a start, an end and a text."""
    if suffix == "json":
        text = json.dumps([dict(zip(("start", "end", "text"), cue, strict=True)) for cue in cues], ensure_ascii=False)
    else:
        text = "WEBVTT\n\n" * (suffix == "vtt")
        text += "".join(f"{n}\n00:00:{a:06.3f} --> 00:00:{b:06.3f}\n{cue}\n\n" for n, (a, b, cue) in enumerate(cues))
    *lines, _ = opened(folder, f"a.{suffix}", text.encode(errors="surrogateescape"))
    return [(line.stamp, str(line)) for line in lines]


def back_to_back(*texts, seconds=0.5, start=0):
    return [(start + n * seconds, start + (n + 1) * seconds, text) for n, text in enumerate(texts)]


RUDE, BUS, STOP = "what a stupid cow you are", "the bus is late again", "it stops over there"
HABITS = {
    "a word a cue": (
        back_to_back(*"Help me choose. These stairs kill me!".split()),
        [(1.5, "Help me choose."), (3.5, "These stairs kill me!")],
    ),
    "no punctuation": (
        back_to_back("no", "no", "thank", "you") + back_to_back("fire", start=4),
        [(2, "no no thank you"), (4.5, "fire")],
    ),
    "pieces of words": (back_to_back(" A", " fire", "place", " is", " nice", "."), [(3, "A fireplace is nice.")]),
    "a script without spaces": (back_to_back("请", "帮我", "找", "表格。"), [(2, "请帮我找表格。")]),
    "a label on each word": (
        back_to_back("[SPEAKER_00]: help", "[SPEAKER_00]: yourself", "[SPEAKER_01]: thanks"),
        [(1, "SPEAKER_00: help yourself"), (1.5, "SPEAKER_01: thanks")],
    ),
    "half a sentence a cue": (
        back_to_back("Ann: Somebody please help me", "carry these two cups.", "Tom: Of course I will.", seconds=2),
        [(4, "Ann: Somebody please help me carry these two cups."), (6, "Tom: Of course I will.")],
    ),
    "rolling": (
        back_to_back(RUDE, f"{RUDE}\n{BUS}", f"{BUS}\n{STOP}", seconds=3),
        [(3, RUDE), (6, BUS), (9, STOP)],
    ),
    "rolling, with cues between": (
        [(0, 3, f" \n{RUDE}"), (3, 3.01, f"{RUDE}\n "), (3.01, 6, f"{RUDE}\n{BUS}"), (6, 6.01, f"{BUS}\n ")],
        [(3.01, RUDE), (6.01, BUS)],
    ),
    "growing": ([(0, 1, "help"), (0, 2, "Help me"), (0, 3, "Help me choose.")], [(3, "help me choose.")]),
    "shown anew for each word": (back_to_back(*[RUDE] * 6), [(3, RUDE)]),
    "stuck on one remark": (back_to_back(BUS, STOP, RUDE, RUDE, seconds=4), [(4, BUS), (8, STOP), (12, RUDE)]),
    "really said again": ([(0, 2, RUDE), (8, 10, RUDE), (16, 18, RUDE)], [(2, RUDE), (10, RUDE), (18, RUDE)]),
    "answered in the same words": (
        back_to_back("where did you put the knife", "put the knife down", seconds=2),
        [(2, "where did you put the knife"), (4, "put the knife down")],
    ),
    "names in brackets": (
        back_to_back("(Ann Berg)\nHello.", "(Tom Fleming)\nGo away.", "[Ann Berg] No.", seconds=2),
        [(2, "Ann Berg: Hello."), (4, "Tom Fleming: Go away."), (6, "Ann Berg: No.")],
    ),
    "half a character": (back_to_back("A caf\udcc3", "Go away.", seconds=2), [(2, "A caf"), (4, "Go away.")]),
}


@pytest.mark.parametrize("suffix", ["srt", "vtt", "json"])
@pytest.mark.parametrize("habit", HABITS)
def test_each_remark_comes_once_and_whole_however_the_cues_are_cut(tmp_path, suffix, habit):
    cues, said = HABITS[habit]
    assert said_in(tmp_path, suffix, cues) == said


@given(st.lists(st.integers(1, 5), min_size=4, max_size=12), st.integers(1, 3))
def test_rolling_captions_lose_no_word_and_repeat_none(tmp_path_factory, lengths, shown):
    rows = [" ".join(f"w{row}x{word}" for word in range(length)) for row, length in enumerate(lengths)]
    cues = back_to_back(*("\n".join(rows[max(0, n - shown) : n + 1]) for n in range(len(rows))), seconds=1)
    assert " ".join(text for _, text in said_in(tmp_path_factory.getbasetemp(), "vtt", cues)) == " ".join(rows)


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n\nTake seat\n4\n\n{1}\n\nThanks.\n",
        "3f-a1/7-0\n{0}\n\nTake seat\n\n4\n\nNOTE two\nrows\n\n3f-a1/8-0\n{1}\nThanks.\n\nNOTE the end\n",
        "1\n{0}\nTake seat 4\n2\n{1}\nThanks.",
        "1\n\n{0}\n\nTake seat 4\n\n\n\n2\n\n{1}\n\nThanks.",
        "{0}\nTake seat 4\n{1}\nThanks.",
    ],
)
def test_blank_rows_may_stand_anywhere_or_nowhere(tmp_path, layout):
    text = "WEBVTT\n\n" + layout.format("00:01.000 --> 00:03.000", "1:00:05,5 —> 1:00:07,25")
    *lines, _ = opened(tmp_path, "a.vtt", text)
    assert [(line.stamp, line.text) for line in lines] == [(3, "Take seat 4"), (3607.25, "Thanks.")]


@pytest.mark.parametrize("opening", ["(Laughing)", "[Glass Shattering]", "(whispers)", "[SIGHS]", "(Door slams)"])
def test_a_sound_in_brackets_is_no_speaker(tmp_path, opening):
    *lines, _ = opened(tmp_path, "a.srt", f"00:01.000 --> 00:03.000\n{opening}\nGo away.")
    assert {line.speaker for line in lines} == {None}


def test_a_broken_character_is_left_out_with_a_warning(tmp_path, caplog):
    *lines, _ = opened(tmp_path, "a.json", b'{"words": [\n{"end": 1, "word": "Help\\ud83d! \xe6\x95"}]}')
    assert [line.text for line in lines] == ["Help!"]
    assert "left out 1 broken characters, the first in row 2" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_utf_16_is_read(tmp_path, encoding):
    *lines, _ = opened(tmp_path, "a.srt", FILES["a.SRT"].encode(encoding))
    assert [(line.stamp, line.speaker, line.text) for line in lines] == TALK


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n", "the file is empty"),
        ("a.txt", "Hello.\nПомогите!".encode("cp1251"), "not UTF-8 text .8 broken characters, from row 2.; save it"),
        ("a.txt", "Hello\0\0\0.", "not UTF-8"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        pytest.param("a.txt", "Hello.\n\n" + "a" * 100_001, "row 3: a message of 100001 characters is over", id="long"),
        ("a.txt", "[00:01.000 --> 00:05.000] Hello.", "row 1 holds times"),
        ("a.srt", "Hello.", "no cue"),
        ("a.srt", FILES["a.SRT"].replace("00:00:06,000", "6"), "row 6: cannot read the times '6 --> "),
        ("a.vtt", FILES["a.vtt"].replace("00:05.000", "5 s"), "row 7: cannot read the times"),
        ("a.vtt", FILES["a.SRT"], "not a WebVTT file"),
        ("a.json", '{"segments": [', "not valid JSON"),
        ("a.json", {"text": "Hello."}, "no list of `segments`"),
        ("a.json", ["Hello."], "segment 1 is not an object"),
        ("a.json", [{"text": "Hello."}], "segment 1 has no `end`"),
        ("a.json", [{"text": "Hello.", "end": float("nan")}], "segment 1: end: .* finite number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"/{name}: .*{cause}"):
        opened(tmp_path, name, content)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(MAX_TRANSCRIPT_BYTES + 1)
    with pytest.raises(InputError, match="over the limit"):
        open_recording(tmp_path / "a.txt")
