import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.signal import resample_poly
from sounds import RATE, THREE_PULSE, beeps

from bags import STORE, noise, typed, write_bag
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Line, Sound
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import Topics, open_recording

START = 1000.0
TONE = (0.5 * np.sin(np.arange(RATE) * 0.1)).astype("f4")
INFO = "uint8 channels\nuint32 sample_rate\nstring sample_format\nuint32 bitrate\nstring coding_format"
ARRAYS = "float32[] float32_data\nint32[] int32_data\nint16[] int16_data\nint8[] int8_data\nuint8[] uint8_data"


def bare(samples):
    return typed("audio_common_msgs/msg/AudioData", "uint8[] data", (samples * 32767).astype("<i2").view("u1"))


def stamped(samples):
    return typed("audio_common_msgs/msg/AudioDataStamped", "std_msgs/Header header\nAudioData audio", bare(samples))


def self_described(samples):
    """Its parts have other names here, since one store cannot hold both packages' AudioData."""
    data = typed("audio_common_msgs/msg/Arrays", ARRAYS, samples, *(np.zeros(0, k) for k in ("i4", "i2", "i1", "u1")))
    info = typed("audio_common_msgs/msg/Info", "int32 format\nint32 channels\nint32 rate\nint32 chunk", 1, 1, RATE, 0)
    audio = typed("audio_common_msgs/msg/Audio", "Arrays audio_data\nInfo info", data, info)
    return typed("audio_common_msgs/msg/AudioStamped", "std_msgs/Header header\nAudio audio", audio)


def plain(samples):
    layout = STORE.types["std_msgs/msg/MultiArrayLayout"]([], 0)
    return STORE.types["std_msgs/msg/Float32MultiArray"](layout, samples)


def recorded(samples, kind=bare, topic="/audio", start=START, rate=RATE):
    step = rate // 10
    return [(topic, start + (n + step) / rate, kind(samples[n : n + step])) for n in range(0, len(samples), step)]


def sounds_of(bag, **topics):
    given = open_recording(bag, Topics(**topics)).read(lambda _: True, lambda kind: kind == "sound")
    return [each for each in given if isinstance(each, Sound)]


def holds_the_tone(bag, **topics):
    return np.allclose(sounds_of(bag, **topics)[-1].samples[100:15_000], TONE[100:15_000], atol=0.01)


@pytest.mark.parametrize("has_definitions", [True, False])
@pytest.mark.parametrize("kind", [bare, stamped, self_described])
def test_each_type_of_microphone_is_found_and_read(tmp_path, kind, has_definitions):
    bag = write_bag(tmp_path / "bag", recorded(TONE, kind, "/r1/microphone"), "sqlite3")
    if not has_definitions:
        with closing(sqlite3.connect(next(bag.glob("*.db3")))) as database, database:
            database.execute("DROP TABLE message_definitions")
    assert holds_the_tone(bag)


def test_the_format_comes_from_a_late_description_or_from_the_user(tmp_path):
    sound = recorded(resample_poly(TONE, 3, 1).repeat(2), topic="/audio/audio", rate=6 * RATE)
    info = typed("audio_common_msgs/msg/AudioInfo", INFO, 2, 3 * RATE, "S16LE", 0, "wave")
    assert holds_the_tone(write_bag(tmp_path / "described", [*sound, ("/audio/audio_info", START + 4, info)]))
    bag = write_bag(tmp_path / "bare", sound)
    assert (holds_the_tone(bag), holds_the_tone(bag, audio_format="S16LE,48000,2")) == (False, True)
    with pytest.raises(InputError, match="coded as 'opus'"):
        sounds_of(bag, audio_format="opus")


def test_of_several_microphones_one_must_be_named_and_a_picture_is_none(tmp_path, caplog):
    sound = [*recorded(TONE, topic="/left"), *recorded(0 * TONE, topic="/right"), *recorded(TONE, plain, "/floats")]
    bag = write_bag(tmp_path / "bag", sorted([("/image", START, noise()), *sound], key=lambda each: each[1]))
    assert not sounds_of(bag)
    assert "not reading /left, /right; to read one, name it with --audio" in caplog.text
    assert [holds_the_tone(bag, audio=name) for name in ("left", "right", "floats")] == [True, False, True]
    with pytest.raises(InputError, match="the audio topic /image holds no sound"):
        sounds_of(bag, audio="/image")


def test_a_damaged_message_is_skipped_and_a_mute_microphone_is_reported(tmp_path, caplog):
    sound = recorded(np.zeros(6 * RATE))
    assert sounds_of(write_bag(tmp_path / "bag", [sound[0], ("/audio", START + 0.1, b"\0\1\0\0\xff"), *sound[1:]]))
    assert [("is damaged" in each, "muted" in each) for each in caplog.messages] == [(True, False), (False, True)]


def test_speech_is_transcribed_unless_the_bag_has_dialogue_and_a_gap_ends_a_line(tmp_path, spoken):
    def lines(bag, **options):
        return [each for each in open_recording(bag, whisper="tiny", **options) if isinstance(each, Line)]

    sound = [*recorded(spoken[: 12 * RATE // 5]), *recorded(spoken[4 * RATE :], start=START + 60)]
    greeting, insult = lines(write_bag(tmp_path / "sound", sound))
    assert ("appointment" in greeting.text, "idiot" in insult.text) == (True, True)
    assert [greeting.stamp - START, insult.stamp - START] == pytest.approx([2.4, 62], abs=0.3)
    both = write_bag(tmp_path / "both", [("/dialogue", START, "Hello."), *sound[:24]])
    assert [len(lines(both)), len(lines(both, sound=True))] == [1, 2]


def test_replay_refers_an_alarm_in_a_bag(tmp_path):
    bag = write_bag(tmp_path / "bag", recorded(beeps(3150, THREE_PULSE, 4), stamped))
    result = CliRunner().invoke(main, ["replay", str(bag), "--profile", "cpu", "--judges", "sound"])
    first = json.loads(result.stdout.splitlines()[0])
    assert (first["danger"], first["sanction"]["kind"]) == ("A smoke, fire or gas alarm sounds.", "refer")
    assert START < first["stamp"] < START + 4
