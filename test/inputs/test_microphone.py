"""Messages have the fields of ros-drivers' and of mgonzs13's audio_common_msgs."""

import array
from types import SimpleNamespace as Message

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sounds import RATE

from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.microphone import AudioFormat, Microphone
from social_norm_reasoner.inputs.sound import frame_of


def tone(rate=RATE, seconds=1.0):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)


def bare(data):
    return Message(data=array.array("B", data))


def pcm(*channels):
    return (np.transpose(channels) * 32767).astype("<i2").tobytes()


def info(rate, channels, coding="wave", samples="S16LE"):
    return Message(sample_rate=rate, channels=channels, coding_format=coding, sample_format=samples)


def heard(microphone, data, size=2048):
    return [chunk for start in range(0, len(data), size) for chunk in microphone.read(bare(data[start:][:size]), 0.0)]


def is_the_tone(chunks, seconds=1.0):
    samples = np.concatenate(chunks)
    pitch = np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
    return (len(samples) / RATE, pitch, samples.std()) == pytest.approx((seconds, 440, 0.35), rel=0.12)


@given(st.sampled_from(["S16LE", "S16BE", "U16LE", "S24LE", "S24BE", "S32LE", "F32LE", "F64BE", "U8", "S8"]),
       st.sampled_from([8000, 16000, 44100]), st.integers(1, 8), st.integers(1500, 9000))  # fmt: skip
def test_any_samples_cut_anywhere_give_the_same_sound(coding, rate, channels, size):
    bits, order = int(coding[1:3]), ">" if coding.endswith("BE") else "<"
    values = np.repeat(tone(rate, 0.5), channels)
    if coding[0] == "F":
        data = values.astype(f"{order}f{bits // 8}").tobytes()
    else:
        octets = ((values + (coding[0] == "U")) * 2 ** (bits - 1)).astype("<i8").view("u1").reshape(-1, 8)
        data = octets[:, : bits // 8][:, :: -1 if order == ">" else 1].tobytes()
    assert is_the_tone(heard(Microphone(AudioFormat(coding, rate, channels)), data, size), 0.5)


def test_bare_bytes_are_a_respeaker_drivers_stamped_or_not():
    assert is_the_tone(heard(Microphone(), pcm(tone())))
    assert is_the_tone(Microphone().read(Message(header=None, audio=bare(pcm(tone()))), 0.0))


@pytest.mark.parametrize(("name", "code", "scale"), [("int16_data", "h", 32767), ("float32_data", "f", 1)])
def test_a_message_that_describes_itself_needs_no_format(name, code, scale):
    empty = dict.fromkeys(["float32_data", "int32_data", "int16_data", "int8_data", "uint8_data"], ())
    values = array.array(code, (np.repeat(tone(48000), 2) * scale).astype(code))
    audio = Message(audio_data=Message(**empty | {name: values}), info=Message(rate=48000, channels=2))
    assert is_the_tone(Microphone().read(Message(audio=audio), 0.0))


def test_audio_captures_mp3_waits_for_its_description_and_none_is_lost():
    encoder = av.CodecContext.create("libmp3lame", "w")
    encoder.sample_rate, encoder.layout, encoder.format = RATE, "mono", "fltp"
    *early, last = map(bytes, [*encoder.encode(frame_of(tone(seconds=2), RATE)), *encoder.encode()])
    microphone = Microphone()
    assert not any(microphone.read(bare(data), 1.0, is_described=True) for data in early)
    microphone.describe(info(RATE, 1, "mp3"))
    assert is_the_tone(microphone.read(bare(last), 2.0, is_described=True), 2)


def test_a_description_that_never_comes_is_waited_for_once():
    microphone = Microphone()
    counts = [len(microphone.read(bare(pcm(tone(seconds=0.032))), time, is_described=True)) for time in (0, 7, 7.1)]
    assert counts == [0, 2, 1]


@pytest.mark.parametrize("channels", [(1, -1), (-1, 1, 1, -1), (0, 1), (1, 0.1, 0.1, 0.1, 0.1, -1), (0, 1, 1, 1, 1, 0)])
def test_no_channel_cancels_or_dilutes_another(channels):
    microphone = Microphone()
    microphone.describe(info(RATE, len(channels)))
    assert is_the_tone(heard(microphone, pcm(*np.outer(channels, tone()))))


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (pcm(tone()), ""),
        (pcm(tone() / 300), ""),
        (pcm(0 * tone() + 0.1), "may be muted"),
        (pcm((5 * tone()).clip(-1, 1)), "clipped"),
        (pcm(*[tone()] * 6), "gives 6.0 s of sound a second: set audio_format"),
    ],
    ids=["usual", "quiet", "muted", "clipped", "six channels"],
)
def test_it_says_what_is_wrong_until_that_is_over(data, warning):
    microphone = Microphone()
    for second in range(12):
        microphone.read(bare(data), second)
    assert warning in microphone.warning if warning else not microphone.warning
    for second in range(12, 32):
        microphone.read(bare(pcm(tone())), second)
    assert not microphone.warning


@pytest.mark.parametrize("text", ["S16", "opus", "S16LE,fast", "S16LE,1,1", "S16LE,16000,0", "S16LE,16000,1,1", ","])
def test_a_bad_format_is_refused(text):
    with pytest.raises(InputError):
        AudioFormat.parse(text)


def test_a_bad_description_or_message_is_refused_and_the_next_is_read():
    microphone = Microphone()
    microphone.describe(info(0, 1))
    with pytest.raises(InputError, match="a rate of 0 Hz"):
        heard(microphone, pcm(tone()))
    microphone.describe(info(RATE, 1))
    with pytest.raises(InputError, match="61 s is over the limit"):
        microphone.read(bare(bytes(122 * RATE)), 0.0)
    assert is_the_tone(heard(microphone, pcm(tone())))
