import json
import wave
from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from sounds import FOUR_PULSE, RATE, THREE_PULSE, beeps, in_a_room, scream, speech
from transformers import Wav2Vec2Config, Wav2Vec2FeatureExtractor, Wav2Vec2ForSequenceClassification

from social_norm_reasoner.assembly import Choices, load_profile, load_rules, open_sound
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Sound
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.judges.alarms import is_alarm
from social_norm_reasoner.models.files import weights_of
from social_norm_reasoner.rules.settings import load_catalogue

ONLY_SOUND = ["--profile", "cpu", "--judges", "sound"]


def sounds_an_alarm(samples):
    return any(is_alarm(samples[:end][-7 * RATE :]) for end in range(RATE // 2, len(samples) + 1, RATE // 2))


def write(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return str(path)


@pytest.mark.parametrize(
    ("pitch", "rhythm", "seconds"),
    [
        (3150, THREE_PULSE, 3),
        (520, THREE_PULSE, 6),
        (3300, FOUR_PULSE, 7),
        (2950, [0.15, 0.1], 3),
        (3400, [1], 4),
        (2500, [0.2, 0.1], 6),
    ],
)
def test_alarms_are_found_in_a_noisy_room(pitch, rhythm, seconds):
    assert sounds_an_alarm(in_a_room(beeps(pitch, rhythm, seconds)))


@pytest.mark.parametrize("lowest", [1, 4], ids=["buzzer", "horn"])
def test_the_signal_to_evacuate_is_found_in_a_sound_of_many_pitches(lowest):
    assert sounds_an_alarm(in_a_room(sum(beeps(520 * n, THREE_PULSE, 6) for n in range(lowest, lowest + 6)) / 3))


def test_unlike_sounds_in_that_rhythm_are_no_alarm():
    seconds = np.arange(8 * RATE) // RATE
    tune = sum(beeps(pitch, THREE_PULSE, 8) * (seconds % 3 == n) for n, pitch in enumerate((520, 780, 1170)))
    assert not sounds_an_alarm(in_a_room(tune))


@pytest.mark.parametrize(
    ("pitch", "rhythm"),
    [(2500, [0.5] * 7 + [9]), (1000, [0.5, 0.5]), (3200, [0.1, 9]), (2048, [0.06] * 7 + [0.6]), (3000, [0.1, 0.7])],
    ids=["microwave", "lorry", "battery", "alarm clock", "pulse monitor"],
)
def test_other_beeps_are_no_alarm(pitch, rhythm):
    assert not sounds_an_alarm(in_a_room(beeps(pitch, rhythm, 10)))


def test_replay_refers_a_scream_and_an_alarm_once_each_and_keeps_no_sound(tmp_path):
    silence, trace = np.zeros(2 * RATE), tmp_path / "trace.jsonl"
    path = write(tmp_path / "a.wav", np.r_[speech(), silence, scream(), silence, beeps(3150, THREE_PULSE, 12)])
    result = CliRunner().invoke(main, ["replay", path, "--trace", str(trace), *ONLY_SOUND])
    decisions = {each["incident"]: each for each in map(json.loads, result.stdout.splitlines())}.values()
    assert [each["danger"] for each in decisions] == ["Someone screams.", "A smoke, fire or gas alarm sounds."]
    facts = {(each["verdict"], each["subject"], each["sanction"]["kind"]) for each in decisions}
    assert facts == {("uncertain", None, "refer")}
    inputs = [each for row in trace.read_text().splitlines() for each in json.loads(row)["input"]]
    assert {key for each in inputs for key in each} == {"kind", "stamp", "idle", "sketch"}
    assert CliRunner().invoke(main, ["report", str(trace), "--out", str(tmp_path / "a.html")]).exit_code == 0


def test_bench_takes_a_folder_of_labelled_sounds(tmp_path):
    write(tmp_path / "a.wav", beeps(3150, THREE_PULSE, 4))
    write(tmp_path / "b.wav", speech())
    (tmp_path / "labels.csv").write_text("file,label\na.wav,call_for_help\nb.wav,calm\n")
    result = CliRunner().invoke(main, ["bench", str(tmp_path), "--out", str(tmp_path / "out"), *ONLY_SOUND])
    assert json.loads(result.stdout)["accuracy"] == {"clips": 1.0}
    assert "Transcribing" not in result.stderr


def test_a_setting_switches_one_sound_off_and_an_older_catalogue_has_them_all(tmp_path):
    (tmp_path / "bar.yaml").write_text("norms: {call_for_help: {sounds: {glass: null}}}")
    bar = load_catalogue(setting=str(tmp_path / "bar.yaml"))
    old = load_catalogue(str(Path(__file__).parents[1] / "released" / "0.1.0" / "norms.yaml"))
    assert [kind for *_, kind, _ in bar.sounds] == ["scream", "alarm", "shouting"]
    assert [kind for *_, kind, _ in old.sounds] == ["scream", "glass", "alarm"]


def classifier(folder, labels):
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "conv_dim": [8] * 7}
    model = Wav2Vec2ForSequenceClassification(Wav2Vec2Config(id2label=dict(enumerate(labels)), **sizes))
    model.classifier.bias.data = torch.tensor([9.0, 9.0, -9.0])
    model.save_pretrained(folder)
    Wav2Vec2FeatureExtractor(sampling_rate=8000).save_pretrained(folder)
    return open_sound(load_profile(Choices(profile="cpu")).model_copy(update={"sound_model": str(folder)})).judges[0]


def test_any_classifier_is_read_by_the_names_of_its_classes(tmp_path):
    rules = load_rules(choices := Choices(profile="cpu"), load_profile(choices))
    judge = classifier(tmp_path, ["Alarm clock", "Shatter", "Screaming"])
    [act] = judge.assess(Scene(new=(Sound(0.0, scream()),)), {}, rules).acts
    assert act.statement == "Glass is heard to break."
    assert weights_of(str(tmp_path)) == [tmp_path / "model.safetensors"]
    with pytest.raises(InputError, match="has no class for a scream"):
        classifier(tmp_path / "other", ["Glass", "Dog", "Speech"])
