from fractions import Fraction
from itertools import product

import av
import cv2
import numpy as np
import PIL.Image
import pytest

from social_norm_reasoner.core.observations import Tick
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import open_recording


def write_video(path, codec):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), 10, (64, 48))
    for _ in range(50):
        writer.write(np.full((48, 64, 3), (0, 0, 250), np.uint8))
    writer.release()
    return path


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "mp4v"), ("café 1.AVI", "MJPG")])
def test_a_stamp_is_the_position_in_the_video(tmp_path, caplog, name, codec):
    *frames, tick = open_recording(write_video(tmp_path / name, codec))
    assert [frame.stamp for frame in frames] == pytest.approx(np.arange(50) / 10)
    assert frames[0].image[0, 0] == pytest.approx((250, 0, 0), abs=8)
    assert tick == Tick(5.0)
    assert not caplog.records


def test_a_gif_keeps_its_own_delays(tmp_path):
    first, *rest = (PIL.Image.new("RGB", (8, 8), colour) for colour in ("red", "lime", "blue"))
    first.save(tmp_path / "a.gif", save_all=True, append_images=rest, duration=[100, 900, 100], loop=0)
    *frames, _ = open_recording(tmp_path / "a.gif")
    assert [(frame.stamp, frame.image[0, 0].argmax()) for frame in frames] == [(0, 0), (0.1, 1), (1, 2)]


def test_a_cut_off_video_gives_what_is_there(tmp_path, caplog):
    path = write_video(tmp_path / "a.avi", "MJPG")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    assert 10 < len(list(open_recording(path))) < 40
    assert "is cut off" in caplog.text


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mkv", "flac"), ("a.webm", "libopus"), ("a.mp4", "aac"), ("a.avi", "mp2"), ("a.ts", "mp2")]
)
@pytest.mark.parametrize(
    ("frames", "sound_seconds"),
    [(np.arange(20) / 10, 5), (np.arange(50) / 10, 1), (3 + np.arange(20) / 10, 5), ([0, 0.1, 0.2, 4], 6)],
    ids=["long sound", "short sound", "late picture", "uneven pace"],
)
def test_a_whole_video_is_not_called_cut_off(write_media, caplog, name, codec, frames, sound_seconds):
    path = write_media(name, np.zeros(sound_seconds * 16_000), codec, frames=frames)
    assert len(list(open_recording(path))) == len(frames) + 1
    assert not caplog.records


def test_a_gif_that_holds_its_last_frame_is_whole(tmp_path, caplog):
    first, last = (PIL.Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    first.save(tmp_path / "a.gif", save_all=True, append_images=[first.rotate(45), last], duration=[100, 100, 5000])
    assert len(list(open_recording(tmp_path / "a.gif"))) == 4
    assert not caplog.records


@pytest.mark.parametrize(("name", "options"), [("a.mkv", None), ("a.mp4", {"movflags": "faststart"}), ("a.avi", None)])
def test_a_cut_off_video_with_sound_is_called_so(write_media, caplog, name, options):
    sound = np.random.default_rng(0).normal(0, 0.1, 8 * 16_000)
    path = write_media(name, sound, "aac", frames=np.arange(80) / 10, options=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    list(open_recording(path))
    assert "is cut off" in caplog.text


def test_an_avi_is_read_beyond_its_index(tmp_path):
    path = write_pan(tmp_path / "a.avi")
    data = path.read_bytes()
    path.write_bytes(data[: data.rindex(b"idx1") + 4] + (16 * 20).to_bytes(4, "little") + data[-16 * 80 :][: 16 * 20])
    assert len(list(open_recording(path))) == 81


def test_a_broken_frame_does_not_end_a_video(tmp_path):
    path = write_video(tmp_path / "a.avi", "MJPG")
    data = bytearray(path.read_bytes())
    start = data.index(b"\xff\xd8", len(data) // 2)
    end = data.index(b"\xff\xd9", start)
    data[start:end] = bytes(end - start)
    path.write_bytes(data)
    recording = open_recording(path)
    *frames, _ = recording
    assert (len(frames), frames[-1].stamp, recording.broken_frames) == (49, 4.9, 1)


def test_a_picture_is_one_upright_frame(tmp_path):
    exif = PIL.Image.Exif()
    exif[PIL.Image.ExifTags.Base.Orientation] = 6
    PIL.Image.new("RGB", (16, 8), "red").save(tmp_path / "a.JPG", exif=exif)
    frame, tick = open_recording(tmp_path / "a.JPG")
    assert (frame.image.shape, frame.image[0, 0].argmax(), tick) == ((16, 8, 3), 0, Tick(0))


@pytest.mark.parametrize("name", ["a.mp4", "a.nfo", "a.png", "a"])
@pytest.mark.parametrize("text", ["", "Ann: Hello.\n" * 500], ids=["empty", "text"])
def test_other_files_are_refused(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"/{name}.* not a"):
        open_recording(tmp_path / name)


def write_pan(path, codec="libx264", size=(96, 64)):
    """8 seconds at 10 frames a second. H.264 stores them out of order."""
    wide = cv2.resize(np.random.default_rng(0).integers(0, 256, (8, 70, 3), np.uint8), (700, 64))
    with av.open(str(path), "w") as file:
        track = file.add_stream(codec, 10)
        (track.width, track.height), track.gop_size, track.thread_count = size, 10, 1
        for number in range(80):
            frame = av.VideoFrame.from_ndarray(cv2.resize(wide[:, 6 * number :][:, :96], size), format="rgb24")
            frame.pts, frame.time_base = number, Fraction(1, 10)
            file.mux(track.encode(frame))
        file.mux(track.encode())
    return path


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi", "ts", "flv", "h264"])
def test_reordered_frames_get_the_right_stamps(tmp_path, caplog, suffix):
    *frames, _ = open_recording(write_pan(tmp_path / f"a.{suffix}"))
    assert [frame.stamp for frame in frames] == pytest.approx(np.arange(80) / 10)
    assert not caplog.records


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.webm", "libvpx"), ("a.avi", "libx264")]
)
@pytest.mark.parametrize("rubbish", [bytes, np.random.default_rng(1).bytes], ids=["zeros", "noise"])
def test_damage_in_the_middle_gets_a_warning_and_what_follows_keeps_its_stamps(tmp_path, caplog, name, codec, rubbish):
    path = write_pan(tmp_path / name, codec)
    *whole, _ = open_recording(path)
    data = bytearray(path.read_bytes())
    start, length = len(data) // 2, len(data) // 6
    data[start : start + length] = rubbish(length)
    path.write_bytes(data)
    *frames, _ = open_recording(path)
    stamps = [frame.stamp for frame in frames]
    assert stamps == sorted(stamps) and 40 < len(stamps) < 80
    assert stamps[-1] == 7.9 and np.array_equal(frames[-1].image, whole[-1].image)
    assert "is damaged" in caplog.text


@pytest.mark.parametrize("form", ["ts libx264", "m2ts mpeg2video", "flv libx264", "flv flv", "h264 libx264"])
def test_no_hole_in_a_stream_is_silent(tmp_path, caplog, form):
    suffix, codec = form.split()
    path, random = write_pan(tmp_path / f"a.{suffix}", codec), np.random.default_rng(0)
    data = path.read_bytes()
    assert list(open_recording(path)) and not caplog.records
    for share, rubbish in product((0.02, 0.15), (bytes, random.bytes, lambda _: b"")):
        start, length = int(len(data) * random.uniform(0.3, 0.6)), int(len(data) * share)
        path.write_bytes(data[:start] + rubbish(length) + data[start + length :])
        caplog.clear()
        assert len(list(open_recording(path))) > 40 and "is damaged" in caplog.text


@pytest.mark.parametrize("kept", [np.s_[: 188 * 200 + 50], np.r_[: 188 * 200, 188 * 221 : 188 * 300]])
def test_mpeg_ts_that_is_cut_or_has_lost_whole_packets_is_called_damaged(tmp_path, caplog, kept):
    path = write_pan(tmp_path / "a.ts")
    np.fromfile(path, np.uint8)[kept].tofile(path)
    assert len(list(open_recording(path))) > 20 and "is damaged" in caplog.text


@pytest.mark.parametrize(("claimed", "is_cut"), [(160_036, True), (2**32 - 1, False), (2**31 + 36, False)])
def test_a_cut_wav_is_told_from_one_that_was_written_as_a_stream(write_media, caplog, claimed, is_cut):
    path = write_media("a.wav", np.zeros(16_000), "pcm_s16le")
    data = bytearray(path.read_bytes())
    for place, size in ((4, claimed), (data.index(b"data") + 4, claimed - 36 * (claimed < 2**32 - 1))):
        data[place : place + 4] = size.to_bytes(4, "little")
    path.write_bytes(data)
    assert open_recording(path).duration == pytest.approx(1)
    assert ["is cut off" in record.message for record in caplog.records] == [True] * is_cut


@pytest.mark.parametrize("suffix", ["ts", "h264"])
def test_joined_videos_may_change_their_size(tmp_path, suffix):
    path, other = write_pan(tmp_path / f"a.{suffix}"), write_pan(tmp_path / f"b.{suffix}", size=(128, 48))
    path.write_bytes(path.read_bytes() + other.read_bytes())
    *frames, _ = open_recording(path)
    assert [frame.stamp for frame in frames] == pytest.approx(np.arange(160) / 10)
    assert [frame.image.shape[:2] for frame in frames] == [(64, 96)] * 80 + [(48, 128)] * 80


def test_a_phone_s_video_is_turned_upright(tmp_path):
    path = write_pan(tmp_path / "a.mp4")
    stored, data = next(iter(open_recording(path))).image, bytearray(path.read_bytes())
    matrix = data.index(b"tkhd") + 44
    data[matrix : matrix + 20] = np.array([0, 2**16, 0, -(2**16), 0], ">i4").tobytes()
    path.write_bytes(data)
    assert np.array_equal(next(iter(open_recording(path))).image, np.rot90(stored, -1))


@pytest.mark.parametrize(("share", "cause"), [(0, "it is empty"), (0.5, "was never closed")])
def test_an_mp4_without_its_index_is_refused_with_the_cause(tmp_path, share, cause):
    path = write_pan(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(InputError, match=cause):
        open_recording(path)


def test_a_video_file_with_sound_alone_is_called_so(write_media, caplog):
    assert not open_recording(write_media("a.mp4", np.zeros(16_000), "aac")).has_camera
    assert "a.mp4 has no picture; judging its sound alone" in caplog.text


def test_a_picture_that_cannot_be_decoded_leaves_the_sound(write_media, caplog):
    path = write_media("a.mkv", np.zeros(16_000), frames=[0, 0.1])
    path.write_bytes(path.read_bytes().replace(b"V_MPEG4/ISO/ASP", b"V_MPEG4/ISO/XYZ"))
    assert not open_recording(path).has_camera
    assert "judging its sound alone" in caplog.text


def test_only_the_frames_that_are_wanted_are_converted(tmp_path):
    def wants(stamp):
        return not taken or stamp >= taken[-1].stamp + 0.45

    recording, taken, ticks = open_recording(write_pan(tmp_path / "a.mp4")), [], []
    for observation in recording.read(wants):
        (ticks if isinstance(observation, Tick) else taken).append(observation)
    assert [frame.stamp for frame in taken] == pytest.approx(np.arange(16) / 2)
    assert all(np.array_equal(one.image, other.image) for one, other in zip(taken, list(recording)[:-1:5], strict=True))
    assert len(ticks) == 80 - 16 + 1
