import shutil
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from mcap.reader import SeekingReader
from mcap.writer import CompressionType, Writer
from rosbags.rosbag2 import CompressionMode

from bags import STORE, noise, write_bag
from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import open_recording

TEXTS = [f"line {number}" for number in range(40)]
STORY = [m for n, text in enumerate(TEXTS) for m in (("/dialogue", n, text), ("/image", n + 0.5, noise(n, 64)))]
STORAGES = pytest.mark.parametrize("storage", ["mcap", "sqlite3"])


def texts(path):
    return [observation.text for observation in open_recording(path) if isinstance(observation, Line)]


def storage_file(bag):
    (file,) = (path for path in bag.iterdir() if path.name != "metadata.yaml")
    return file


def edit_metadata(bag, **changes):
    metadata = yaml.safe_load((bag / "metadata.yaml").read_text())
    metadata["rosbag2_bagfile_information"].update(changes)
    (bag / "metadata.yaml").write_text(yaml.safe_dump(metadata))


def write_mcap(path, **options):
    """With the reference library, which has more ways to lay out a file."""
    with path.open("wb") as file:
        writer = Writer(file, **options)
        writer.start("ros2")
        channels = {}
        for topic, seconds, message in STORY:
            message = STORE.types["std_msgs/msg/String"](message) if isinstance(message, str) else message
            if topic not in channels:
                schema = writer.register_schema(message.__msgtype__, "ros2msg", b"")
                channels[topic] = writer.register_channel(topic, "cdr", schema)
            data = bytes(STORE.serialize_cdr(message, message.__msgtype__))
            writer.add_message(channels[topic], int(seconds * 1e9), data, 0)
        writer.finish()
    return path


@STORAGES
@pytest.mark.parametrize("compression", [None, CompressionMode.FILE, CompressionMode.MESSAGE])
def test_a_folder_its_storage_file_and_its_metadata_are_the_same_bag(tmp_path, caplog, storage, compression):
    bag = write_bag(tmp_path / "bag", STORY, storage, compression)
    bag = bag.rename(tmp_path / "50% of #1?.bag")
    assert texts(bag) == texts(storage_file(bag)) == texts(bag / "metadata.yaml") == TEXTS
    assert not caplog.records
    (bag / "metadata.yaml").unlink()
    assert texts(bag) == TEXTS
    assert "no usable metadata.yaml" in caplog.text


@pytest.mark.parametrize("options", [{"use_chunking": False}, {"use_statistics": False}, {"repeat_channels": False}])
def test_mcap_layouts(tmp_path, caplog, options):
    assert texts(write_mcap(tmp_path / "a.mcap", **options)) == TEXTS
    assert not caplog.records


@STORAGES
def test_messages_come_in_order_of_time_however_they_were_written(tmp_path, storage):
    stamps = [o.stamp for o in open_recording(write_bag(tmp_path / "bag", STORY[::-1], storage))]
    assert stamps == [*(seconds for _, seconds, _ in STORY), 39.5]


def test_metadata_that_describes_a_topic_otherwise_loses_nothing(tmp_path):
    bag = write_bag(tmp_path / "bag", STORY)
    edit_metadata(bag, topics_with_message_count=[], relative_file_paths=["renamed.mcap"])
    assert texts(bag) == TEXTS


@STORAGES
def test_a_split_bag_is_read_in_order_and_a_lost_part_is_reported(tmp_path, caplog, storage):
    bag = write_bag(tmp_path / "bag", STORY, storage)
    suffix = storage_file(bag).suffix
    storage_file(bag).unlink()
    names = [f"bag_{number}{suffix}" for number in range(8, 12)]
    for number, name in enumerate(names):
        storage_file(write_bag(tmp_path / str(number), STORY[20 * number :][:20], storage)).rename(bag / name)
    edit_metadata(bag, relative_file_paths=names)
    assert texts(bag) == TEXTS
    (bag / names[-1]).write_bytes(b"")
    assert texts(bag) == TEXTS[:30]
    assert f"{names[-1]} is cut off" in caplog.text
    assert "lists 80 messages, but only 60" in caplog.text


@pytest.fixture(scope="module", params=["sqlite3", "sqlite3 in zstd", *CompressionType])
def whole_file(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "bag"
    if isinstance(request.param, CompressionType):
        return write_mcap(path.with_suffix(".mcap"), compression=request.param)
    return storage_file(write_bag(path, STORY, "sqlite3", CompressionMode.FILE if "zstd" in request.param else None))


@pytest.mark.parametrize("tail", [b"", bytes(5000)], ids=["nothing", "zeros"])
def test_a_file_cut_off_by_a_power_loss_gives_what_is_there(whole_file, tmp_path, caplog, tail):
    data = whole_file.read_bytes()
    (tmp_path / whole_file.name).write_bytes(data[: len(data) * 2 // 3] + tail)
    found = texts(tmp_path)
    assert 10 <= len(found) < len(TEXTS)
    assert found == TEXTS[: len(found)]
    assert f"{whole_file.name} is cut off" in caplog.text


@given(st.floats(0, 1), st.binary(min_size=1, max_size=64), st.booleans())
def test_damage_anywhere_gives_lines_or_a_refusal(whole_file, place, rubbish, cut):
    data = whole_file.read_bytes()
    start = int(place * len(data))
    damaged = whole_file.parent.parent / f"damaged{''.join(whole_file.suffixes)}"
    damaged.write_bytes(data[:start] + rubbish + (b"" if cut else data[start + len(rubbish) :]))
    try:
        assert len(texts(damaged)) <= len(TEXTS)
    except InputError as error:
        assert str(damaged) in str(error)


@pytest.mark.parametrize("compression", CompressionType)
@pytest.mark.parametrize("has_index", [True, False])
def test_a_damaged_chunk_costs_only_its_own_messages(tmp_path, caplog, compression, has_index):
    file = write_mcap(tmp_path / "a.mcap", chunk_size=50_000, compression=compression, use_statistics=has_index)
    with file.open("r+b") as stream:
        stream.seek(SeekingReader(stream).get_summary().chunk_indexes[3].chunk_start_offset + 49)
        stream.write(bytes(100))
    found = texts(file)
    assert 30 < len(found) < 40 and found == [text for text in TEXTS if text in found] and found[-1] == TEXTS[-1]
    assert "damaged" in caplog.text


@pytest.mark.parametrize("share", [0.2, 0.4, 0.5, 0.7])
def test_damaged_pages_cost_only_the_messages_near_them(tmp_path, caplog, share):
    file = storage_file(write_bag(tmp_path / "bag", STORY, "sqlite3"))
    with file.open("r+b") as stream:
        stream.seek(int(file.stat().st_size * share))
        stream.write(bytes(30_000))
    found = texts(file)
    assert len(found) > 20 and found == [text for text in TEXTS if text in found] and found[-1] == TEXTS[-1]
    assert "damaged" in caplog.text


def test_a_file_that_the_metadata_does_not_list_is_named(tmp_path, caplog):
    bag = write_bag(tmp_path / "bag", STORY)
    write_mcap(bag / "stray.mcap")
    assert texts(bag) == TEXTS and "not reading stray.mcap" in caplog.text


@pytest.mark.parametrize("change", ["data = 7", "timestamp = 'soon'", "topic_id = 99"])
def test_a_damaged_row_is_not_silent(tmp_path, caplog, change):
    file = storage_file(write_bag(tmp_path / "bag", STORY[:6], "sqlite3"))
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(f"UPDATE messages SET {change} WHERE id = 3")
    assert texts(file) == ["line 0", "line 2"]
    assert "damaged" in caplog.text


def test_messages_in_a_write_ahead_log_are_read(tmp_path):
    file = storage_file(write_bag(tmp_path / "bag", STORY[:2], "sqlite3"))
    database = sqlite3.connect(file)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("INSERT INTO messages SELECT 9, topic_id, timestamp + 1, data FROM messages WHERE id = 1")
    database.commit()
    shutil.copytree(file.parent, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    database.close()
    assert texts(tmp_path / "killed") == ["line 0", "line 0"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.mcap", "no message"), ("a.db3", "no message"), ("a.db3.zstd", "no message"), ("a.bag", "ROS 1")],
)
def test_other_files_are_refused(tmp_path, name, cause):
    (tmp_path / name).write_text("#ROSBAG V2.0\n")
    with pytest.raises(InputError, match=cause):
        open_recording(tmp_path / name)


def test_a_folder_that_is_no_bag_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no .mcap or .db3"):
        open_recording(tmp_path)


@STORAGES
@pytest.mark.parametrize("cut", [0, 5000])
def test_memory_does_not_grow_with_a_bag(tmp_path, storage, cut):
    frame = noise(size=256)
    peaks = []
    for count in (30, 300):
        file = storage_file(write_bag(tmp_path / str(count), (("/image", n, frame) for n in range(count)), storage))
        with file.open("r+b") as stream:
            stream.truncate(file.stat().st_size - cut)
        open_recording(file)
        tracemalloc.start()
        assert sum(1 for _ in open_recording(file)) > count - 3
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]
