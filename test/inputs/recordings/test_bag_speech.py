import logging
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from bags import STORE, depth, noise, typed, write_bag
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import Topics, open_recording

ANN, TOM = "/humans/voices/voice_a/speech", "/r1/humans/voices/voice_t/speech"
VIDEO = typed("theora_image_transport/msg/Packet", "uint8[] data", np.zeros(9, np.uint8))
FLAG = STORE.types["std_msgs/msg/Bool"](True)


def live_speech(incremental, final):
    layout = "std_msgs/Header header\nstring incremental\nstring final\nfloat64 confidence\nstring language"
    return typed("hri_msgs/msg/LiveSpeech", layout, incremental, final, 0.9, "en")


def transcription(text):
    layout = "string text\nfloat32 audio_time\nfloat32 transcription_time"
    return typed("whisper_msgs/msg/Transcription", layout, text, 1.0, 0.1)


def heard(text):
    return typed("asr_msgs/msg/Heard", "std_msgs/Header header\nint32 number\nstring text", 7, text)


def said(path, **topics):
    *lines, _ = open_recording(path, Topics(**topics))
    return [(line.stamp, line.speaker, line.text) for line in lines]


def alter(bag, statement, *values):
    with closing(sqlite3.connect(next(bag.glob("*.db3")))) as database, database:
        database.execute(statement, values)


@pytest.mark.parametrize("storage", ["mcap", "sqlite3", "mcap without an index", "sqlite3 without definitions"])
def test_each_voice_is_a_speaker_and_only_final_results_count(tmp_path, storage):
    messages = [
        (ANN, 1, live_speech("You", "")),
        (ANN, 2, live_speech("", "You idiot.")),
        (TOM, 3, live_speech("", "Bob: that is my name.")),
        ("/dialogue", 4, "Robot: Hello."),
    ]
    bag = write_bag(tmp_path / "bag", messages, storage.split()[0])
    if storage.endswith("index"):
        (bag / "bag.mcap").write_bytes((bag / "bag.mcap").read_bytes()[:-20])
    if storage.endswith("definitions"):
        alter(bag, "DROP TABLE message_definitions")
    assert said(bag) == [(2, "voice_a", "You idiot."), (3, "voice_t", "Bob: that is my name."), (4, "Robot", "Hello.")]
    assert said(bag, dialogue=ANN) == [(2, "voice_a", "You idiot.")]


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize(
    ("topic", "message", "flags"),
    [("/whisper/transcription", transcription, {}), ("/dialogue", heard, {}), ("/asr", heard, {"dialogue": "asr"})],
)
def test_a_recognisers_text_field_is_read(tmp_path, storage, topic, message, flags):
    bag = write_bag(tmp_path / "bag", [(topic, 1, message(" Tom: Hello.")), ("/status", 1, "ready")], storage)
    assert said(bag, **flags) == [(1, "Tom", "Hello.")]


def test_the_bags_own_definition_is_believed_and_may_be_idl(tmp_path):
    bag = write_bag(tmp_path / "bag", [("/asr", 1, typed("a/msg/B", "int32 number\nstring text", 7, "Hi."))], "sqlite3")
    kind = "whisper_msgs/msg/Transcription"
    idl = "module whisper_msgs { module msg { struct Transcription { int32 number; string text; }; }; };"
    alter(bag, "UPDATE topics SET type = ?", kind)
    alter(
        bag,
        "UPDATE message_definitions SET topic_type = ?, encoding = 'ros2idl', encoded_message_definition = ?",
        kind,
        f"{'=' * 80}\nIDL: {kind}\n{idl}",
    )
    assert said(bag) == [(1, None, "Hi.")]


@pytest.mark.parametrize(
    ("definition", "cause"),
    [("", "does not define"), ("???", "definition of .* cannot be read"), ("Lost part", "cannot be read")],
)
def test_a_named_topic_without_a_usable_definition_is_refused(tmp_path, definition, cause):
    bag = write_bag(tmp_path / "bag", [("/asr", 1, heard("Hello."))], "sqlite3")
    alter(bag, "UPDATE message_definitions SET encoded_message_definition = ?", definition)
    with pytest.raises(InputError, match=cause):
        said(bag, dialogue="/asr")


@pytest.mark.parametrize(
    ("topic", "message", "level"),
    [
        ("/camera/video", VIDEO, "WARNING"),
        ("/asr", heard("Hello."), "WARNING"),
        ("/range", depth(), "WARNING"),
        ("/r2/dialogue", FLAG, "WARNING"),
        (ANN, FLAG, "WARNING"),
        ("/rear/image", noise(), "INFO"),
        ("/chat", "Hello.", "INFO"),
        ("/whisper/transcription", transcription("Hello."), "INFO"),
        ("/bumper", FLAG, None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_may_be_a_camera_or_speech_is_named_if_it_is_not_read(tmp_path, caplog, topic, message, level):
    caplog.set_level(logging.INFO, "social_norm_reasoner")
    messages = [("/camera/image_raw", 1, noise()), ("/dialogue", 1, "Hello."), (topic, 1, message)]
    assert len(list(open_recording(write_bag(tmp_path / "bag", messages), progress=True))) == 3
    assert [record.levelname for record in caplog.records if f" {topic}" in record.message] == [level] * bool(level)
    assert "reading /camera/image_raw as camera, /dialogue as dialogue" in caplog.text


def nested(text):
    best = typed("asr_msgs/msg/Guess", "float32 score\nstring transcript", 0.9, text)
    return typed("asr_msgs/msg/Result", "string text\nasr_msgs/Guess best", "not this", best)


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize(("topic", "flags"), [("/r1/dialogue", {}), ("/asr", {"dialogue": "/asr"})])
def test_the_dialogue_field_may_be_nested_and_holds_for_the_dialogue_alone(tmp_path, storage, topic, flags):
    bag = write_bag(tmp_path / "bag", [(topic, 1, nested("Tom: Hello.")), ("/scene", 2, "It rains.")], storage)
    assert said(bag, dialogue_field="best.transcript", **flags) == [(1, "Tom", "Hello."), (2, None, "It rains.")]


def test_voices_are_still_read_beside_a_dialogue_field(tmp_path):
    bag = write_bag(tmp_path / "bag", [("/dialogue", 1, nested("Hello.")), (ANN, 2, live_speech("", "Hi."))])
    assert said(bag, dialogue_field="best.transcript") == [(1, None, "Hello."), (2, "voice_a", "Hi.")]


@pytest.mark.parametrize("field", ["best", "best.score", "best.words", "data"])
def test_a_wrong_dialogue_field_is_refused_with_the_right_ones(tmp_path, field):
    bag = write_bag(tmp_path / "bag", [("/dialogue", 1, nested("Hello."))])
    with pytest.raises(
        InputError, match=f"no text field {field}; set --dialogue-field to one of: text, best.transcript"
    ):
        said(bag, dialogue_field=field)


def test_a_dialogue_field_needs_its_topic(tmp_path):
    bag = write_bag(tmp_path / "bag", [("/asr", 1, nested("Hello.")), ("/scene", 2, "It rains.")])
    with pytest.raises(InputError, match="name one with --dialogue"):
        said(bag, dialogue_field="best.transcript")
