import sys
import tracemalloc
import wave
from functools import cache, partial
from itertools import pairwise

import av
import numpy as np
import pytest
import torch

from social_norm_reasoner.core.observations import RATE, Frame, Line, Sound
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs import recogniser
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.inputs.recordings.media import SoundTrack
from social_norm_reasoner.models import whisper
from social_norm_reasoner.models.files import download

TIME = np.arange(5 * RATE) / RATE
NOISE = np.random.default_rng(0).normal(0, 0.1, TIME.size)


@pytest.fixture(scope="module")
def tiny():
    return whisper.Whisper("openai/whisper-tiny")


@cache
def whisper_folder():
    return download("openai/whisper-tiny")


def speech_in(chunks):
    detector = recogniser.VoiceDetector()
    return [speech for chunk in chunks for speech in detector.push(chunk)] + detector.flush()


def write_channels(path, channels):
    with wave.open(str(path), "wb") as file:
        file.setparams((len(channels), 2, RATE, 0, "NONE", ""))
        file.writeframes((np.transpose(channels) * 32767).astype("<i2").tobytes())
    return path


def ends_of_speech(path):
    return [speech.stamp for speech in speech_in(SoundTrack(path))]


def test_each_utterance_is_a_line_stamped_at_its_end_and_transcribed_once(write_media, spoken, capsys, monkeypatch):
    recording = open_recording(write_media("a.WAV", spoken, "pcm_s16le"), whisper="tiny")
    greeting, insult, tick = recording
    assert ("appointment" in greeting.text, "you idiot" in insult.text, insult.speaker) == (True, True, None)
    assert [greeting.stamp, insult.stamp, tick.stamp] == pytest.approx([2.4, 6, 6], abs=0.2)
    assert not recording.has_camera
    output = capsys.readouterr()
    assert ("Transcribing a.WAV" in output.err, output.out) == (True, "")
    monkeypatch.delattr(whisper, "Whisper")
    assert list(recording) == [greeting, insult, tick]


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("a.mp3", "libmp3lame", 44_100, "stereo"),
        ("a.flac", "flac", 48_000, "5.1"),
        ("telephone.wav", "pcm_mulaw", 8_000, "mono"),
        ("café 10:30.m4a", "aac", 22_050, "mono"),
        ("no picture.webm", "libopus", 48_000, "stereo"),
    ],
)
def test_any_rate_and_channels_give_the_same_speech(write_media, spoken, caplog, name, codec, rate, layout):
    path = write_media(name, spoken, codec, rate=rate, layout=layout)
    assert open_recording(path).duration == pytest.approx(6, abs=0.2)
    assert ends_of_speech(path) == pytest.approx([2.4, 6], abs=0.2)
    assert not caplog.records


def test_stereo_in_opposite_phase_is_heard(tmp_path, spoken):
    assert ends_of_speech(write_channels(tmp_path / "a.wav", [spoken, -spoken])) == pytest.approx([2.4, 6], abs=0.2)


def test_of_a_respeakers_six_channels_the_robots_own_voice_is_left_out(tmp_path, spoken):
    person, robot = spoken * (np.arange(len(spoken)) < 3 * RATE), spoken * (np.arange(len(spoken)) > 3 * RATE)
    path = write_channels(tmp_path / "a.wav", [person, *[person / 10 + robot / 2] * 4, robot])
    assert ends_of_speech(path) == pytest.approx([2.4], abs=0.2)


def test_for_the_sound_judge_alone_nothing_is_transcribed(write_media, spoken):
    for path in (write_media("a.flac", spoken), write_media("a.mkv", spoken, frames=[0, 1])):
        recording = open_recording(path, whisper="/no/such/model")
        sounds = [each for each in recording.read(bool, {"sound"}.__contains__) if isinstance(each, Sound)]
        assert recording.has_sound
        assert [each.stamp for each in sounds[:3]] == pytest.approx([0.51, 1.02, 1.54], abs=0.04)
        assert sounds[-1].stamp == pytest.approx(6, abs=0.2)


def test_joined_files_are_read_whole(write_media, spoken, caplog):
    first = write_media("a.mp3", spoken, "libmp3lame", options={"write_xing": "0"})
    second = write_media("b.mp3", np.pad(spoken, (RATE, 0)), "libmp3lame", rate=44_100, layout="stereo")
    first.write_bytes(first.read_bytes() + second.read_bytes())
    open_recording(first)
    assert ends_of_speech(first) == pytest.approx([2.4, 6, 9.5, 13.1], abs=0.4)
    assert "cut off" not in caplog.text


def test_no_speech_gives_no_line_and_needs_no_whisper(write_media):
    pitch = 220 * 2 ** (np.array([0, 4, 7, 12, 9])[(TIME * 4).astype(int) % 5] / 12)
    tune = sum(np.sin(2 * np.pi * n * np.cumsum(pitch) / RATE) / n for n in range(1, 9)) * np.exp(-4 * (TIME % 0.25))
    beeps, knocks = np.sin(2 * np.pi * 440 * TIME) * (TIME % 1 < 0.5), NOISE * np.exp(-30 * (TIME % 0.7))
    path = write_media("a.flac", np.concatenate([0 * TIME, NOISE, 0.3 * beeps, 3 * knocks, 0.2 * tune]))
    (tick,) = open_recording(path, whisper="/no/such/model")
    assert tick.stamp == pytest.approx(25)


def test_what_the_detector_barely_takes_for_speech_is_dropped(write_media, monkeypatch):
    monkeypatch.setattr(recogniser, "_detector", lambda: lambda samples: 0.52)
    assert not ends_of_speech(write_media("a.flac", NOISE))


def test_a_chime_that_passes_the_detector_gets_no_words(tiny):
    chime = 0.3 * np.sin(2 * np.pi * 660 * TIME[:RATE]) * np.exp(-5 * TIME[:RATE])
    assert tiny.words(chime.astype(np.float32)) == ""


def test_talk_without_a_pause_is_cut_to_fit_whisper(write_media, spoken):
    path = write_media("a.flac", np.tile(spoken[-2 * RATE : -RATE // 4], 20))
    stretches = list(speech_in(SoundTrack(path)))
    assert max(len(speech.samples) for speech in stretches) <= 30 * RATE
    assert sum(len(speech.samples) for speech in stretches) == pytest.approx(35 * RATE, rel=0.02)


def test_a_long_file_is_never_held_whole(write_media):
    path = write_media("a.flac", np.zeros(60 * RATE, np.float32))
    tracemalloc.start()
    seconds = max(moment.stamp for moment in SoundTrack(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (seconds, peak < 500_000) == (pytest.approx(60), True)


def test_the_detector_leaves_the_judge_its_threads(monkeypatch, request):
    for name in ("silero_vad", "silero_vad.model"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    torch.set_num_threads(2)
    assert (list(speech_in([])), torch.get_num_threads()) == ([], 2)


def test_the_default_whisper_hears_speech_to_its_end_and_once(spoken):
    words = recogniser.open_whisper("")((spoken + NOISE.take(range(len(spoken)), mode="wrap") / 20).astype(np.float32))
    assert (words.count("appointment"), words.count("you idiot")) == (1, 1)


@pytest.mark.parametrize(("machine", "size"), [("x86_64", "small"), ("aarch64", "base")])
def test_the_default_whisper_is_one_that_keeps_up_on_the_machine(monkeypatch, machine, size):
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert recogniser.whisper_model("auto") == recogniser.whisper_model("") == f"openai/whisper-{size}"


def test_a_videos_speech_is_heard(write_media, spoken):
    path = write_media("a.mkv", spoken[: 3 * RATE], frames=np.arange(6), delay=2)
    *observations, _ = open_recording(path, whisper="openai/whisper-tiny")
    assert [type(each) for each in observations] == [Frame] * 5 + [Line, Frame]
    assert observations[5].stamp == pytest.approx(4.4, abs=0.2)
    assert all(one.stamp <= other.stamp for one, other in pairwise(observations))


def test_sound_that_begins_before_the_picture_stays_in_step(write_media, spoken):
    path = write_media("a.mkv", spoken, frames=2 + np.arange(40) / 10)
    assert ends_of_speech(path) == pytest.approx([0.4, 4], abs=0.2)
    assert next(iter(open_recording(path, whisper="openai/whisper-tiny"))).stamp == 0


def test_a_video_without_sound_still_replays_with_the_flag(write_media):
    assert len(list(open_recording(write_media("a.mp4", frames=[0, 0.1]), sound=True))) == 3


def test_a_cover_is_no_camera(tmp_path, write_media, spoken):
    with av.open(str(write_media("a.flac", spoken))) as plain, av.open(str(tmp_path / "b.flac"), "w") as covered:
        sound, cover = covered.add_stream_from_template(plain.streams.audio[0]), covered.add_stream("png")
        cover.pix_fmt, cover.disposition = "rgb24", av.stream.Disposition.attached_pic.value
        covered.mux([*cover.encode(av.VideoFrame(640, 480, "rgb24")), *cover.encode()])
        for packet in filter(lambda packet: packet.size, plain.demux()):
            packet.stream = sound
            covered.mux(packet)
    assert not open_recording(tmp_path / "b.flac").has_camera


@pytest.mark.parametrize(("name", "codec"), [("a.flac", "flac"), ("a.mp3", "libmp3lame")])
def test_cut_off_sound_gives_what_is_there(write_media, spoken, caplog, name, codec):
    path = write_media(name, spoken, codec)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 5])
    assert open_recording(path).duration < 5
    assert ends_of_speech(path)[0] == pytest.approx(2.4, abs=0.2)
    assert "is cut off" in caplog.text


@pytest.mark.parametrize("name", ["a.wav", "a.mp3", "a.flac"])
@pytest.mark.parametrize("data", [b"", b"Ann: Hello.\n" * 500], ids=["empty", "text"])
def test_what_is_no_sound_is_refused(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=f"/{name} (is not a sound file|holds no sound)"):
        open_recording(tmp_path / name)


def test_too_many_channels_are_refused(tmp_path):
    with pytest.raises(InputError, match="17 channels are over the limit of 16"):
        open_recording(write_channels(tmp_path / "a.wav", np.zeros((17, RATE))))


@pytest.mark.parametrize(
    "missing", ["model.safetensors", "generation_config.json", "preprocessor_config.json", "tokenizer.json vocab.json"]
)
def test_half_a_whisper_is_an_error(tmp_path, missing):
    for file in whisper_folder().iterdir():
        if file.name not in missing.split():
            (tmp_path / file.name).symlink_to(file)
    with pytest.raises(InputError, match="cannot load the model"):
        whisper.Whisper(str(tmp_path))


@pytest.mark.parametrize(
    ("chances", "language"),
    [
        ({"en": 0.06, "ja": 0.6}, "en"),
        ({"en": 0.3, "de": 0.35}, "en"),
        ({"en": 0.04, "es": 0.2, "ca": 0.6}, "es"),
        ({"en": 0.01, "zh": 0.8}, "zh"),
        ({"en": 0.001, "ru": 0.99}, "ru"),
    ],
)
def test_a_doubtful_language_is_taken_for_a_likelier_one(tiny, chances, language):
    first = torch.zeros(tiny._model.config.vocab_size)
    for name, chance in chances.items():
        first[tiny._settings.lang_to_id[f"<|{name}|>"]] = chance
    assert tiny._language(first)["language"] == f"<|{language}|>"


def test_a_model_that_is_not_whisper_is_refused(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(InputError, match="is a bert model, and not Whisper"):
        whisper.Whisper(str(tmp_path))
