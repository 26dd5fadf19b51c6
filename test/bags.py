"""Real bags and camera messages, written for a test."""

import numpy as np
from rosbags.rosbag2 import CompressionFormat, StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

STORE = get_typestore(Stores.ROS2_JAZZY)
_HEADER = STORE.types["std_msgs/msg/Header"](STORE.types["builtin_interfaces/msg/Time"](0, 0), "")


def image(data, width, height, encoding="rgb8", step=None, is_bigendian=0):
    data = np.frombuffer(data if isinstance(data, bytes) else data.tobytes(), np.uint8)
    step = data.size // height if step is None else step
    return STORE.types["sensor_msgs/msg/Image"](_HEADER, height, width, encoding, is_bigendian, step, data)


def compressed(data, label):
    return STORE.types["sensor_msgs/msg/CompressedImage"](_HEADER, label, np.frombuffer(bytes(data), np.uint8))


def noise(seed=0, size=32):
    return image(np.random.default_rng(seed).integers(0, 256, (size, size, 3), np.uint8), size, size)


def depth():
    return image(np.ones((4, 4), np.uint16), 4, 4, "16UC1")


def typed(kind, definition, *values):
    """A message of a type that is not ROS's own. A `std_msgs/Header` that comes first is filled in."""
    STORE.register(get_types_from_msg(definition, kind))
    return STORE.types[kind](*[_HEADER] * definition.startswith("std_msgs/Header"), *values)


def write_bag(path, messages, storage="mcap", compression=None):
    """`messages` are (topic, seconds, message). A text stands for a String, and bytes for a serialized one."""
    writer = Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(compression, CompressionFormat.ZSTD)
    connections = {}
    with writer:
        for topic, seconds, message in messages:
            kind = getattr(message, "__msgtype__", "std_msgs/msg/String")
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=STORE)
            if not isinstance(message, bytes):
                message = STORE.serialize_cdr(STORE.types[kind](message) if isinstance(message, str) else message, kind)
            writer.write(connections[topic], round(seconds * 1e9), message)
    return path
