"""Decoding a bag's messages, by the standard types or by the definitions that the bag carries.

Where it carries none, as Humble's sqlite3 bags do not, the layouts below are assumed.
"""

import struct
from functools import cache
from typing import Any

import zstandard
from rosbags.interfaces import Nodetype
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, TypesysError, get_types_from_idl, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from ...errors import InputError
from .storage import Contents, Definition, Stored

_HEADER = "std_msgs/Header header"
_LAYOUTS = {
    "hri_msgs": {
        "LiveSpeech": f"{_HEADER}, string incremental, string final, float64 confidence, string locale",
        "IdsList": f"{_HEADER}, string[] ids",
        "NormalizedRegionOfInterest2D": f"{_HEADER}, float32 xmin, float32 ymin, float32 xmax, float32 ymax, float32 c",
    },
    "whisper_msgs": {"Transcription": "string text, float32 audio_time, float32 transcription_time"},
    "audio_common_msgs": {  # Up to AudioInfo they are ros-drivers', and from there on mgonzs13's.
        "AudioData": "uint8[] data",
        "AudioDataStamped": f"{_HEADER}, AudioData audio",
        "AudioInfo": "uint8 channels, uint32 sample_rate, string sample_format, uint32 bitrate, string coding_format",
        "AudioStamped": f"{_HEADER}, Audio audio",
        "Audio": "Samples audio_data, Format info",
        "Samples": "float32[] float32_data, int32[] int32_data, int16[] int16_data, int8[] int8_data, "
        "uint8[] uint8_data",
        "Format": "int32 format, int32 channels, int32 rate, int32 chunk",
    },
    "foxglove_msgs": {
        "CompressedVideo": "builtin_interfaces/Time timestamp, string frame_id, uint8[] data, string format"
    },
    "ffmpeg_image_transport_msgs": {
        "FFMPEGPacket": f"{_HEADER}, int32 width, int32 height, string encoding, uint64 pts, uint8 flags, "
        "bool is_bigendian, uint8[] data"
    },
    "people_msgs": {
        "People": f"{_HEADER}, Person[] people",
        "Person": "string name, geometry_msgs/Point position, geometry_msgs/Point velocity, float64 reliability, "
        "string[] tagnames, string[] tags",
        "PositionMeasurementArray": f"{_HEADER}, PositionMeasurement[] people, float32[] cooccurrence",
        "PositionMeasurement": f"{_HEADER}, string name, string object_id, geometry_msgs/Point pos, "
        "float64 reliability, float64[9] covariance, byte initialization",
    },
    "vision_msgs": {
        "Detection2DArray": f"{_HEADER}, Detection2D[] detections",
        "Detection3DArray": f"{_HEADER}, Detection3D[] detections",
        "Detection2D": f"{_HEADER}, ObjectHypothesisWithPose[] results, BoundingBox2D bbox, string id",
        "Detection3D": f"{_HEADER}, ObjectHypothesisWithPose[] results, BoundingBox3D bbox, string id",
        "ObjectHypothesisWithPose": "ObjectHypothesis hypothesis, geometry_msgs/PoseWithCovariance pose",
        "ObjectHypothesis": "string class_id, float64 score",
        "BoundingBox2D": "Pose2D center, float64 size_x, float64 size_y",
        "BoundingBox3D": "geometry_msgs/Pose center, geometry_msgs/Vector3 size",
        "Pose2D": "Point2D position, float64 theta",
        "Point2D": "float64 x, float64 y",
    },
    "yolo_msgs": {
        "DetectionArray": f"{_HEADER}, Detection[] detections",
        "Detection": "int32 class_id, string class_name, float64 score, string id, BoundingBox2D bbox, "
        "BoundingBox3D bbox3d, Mask mask, KeyPoint2DArray keypoints, KeyPoint3DArray keypoints3d",
        "BoundingBox2D": "Pose2D center, Point2D size",
        "BoundingBox3D": "geometry_msgs/Pose center, geometry_msgs/Vector3 size, string frame_id",
        "Pose2D": "Point2D position, float64 theta",
        "Point2D": "float64 x, float64 y",
        "Mask": "int32 height, int32 width, Point2D[] data",
        "KeyPoint2DArray": "KeyPoint2D[] data",
        "KeyPoint2D": "int32 id, Point2D point, float64 score",
        "KeyPoint3DArray": "KeyPoint3D[] data, string frame_id",
        "KeyPoint3D": "int32 id, geometry_msgs/Point point, float64 score",
    },
}


def assumed(kind: str) -> Definition | None:
    package, _, name = kind.partition("/msg/")
    layouts = _LAYOUTS.get(package, {})
    if name not in layouts:
        return None
    others = (f"{'=' * 80}\nMSG: {package}/{other}\n{fields}" for other, fields in layouts.items() if other != name)
    return Definition("ros2msg", "\n".join([layouts[name], *others]).replace(", ", "\n"))


_COMMON_TYPES = (
    "std_msgs/msg/Header",
    "builtin_interfaces/msg/Time",
    *(f"geometry_msgs/msg/{name}" for name in ("Point", "Vector3", "Quaternion", "Pose", "PoseWithCovariance")),
)
_IDL_SEPARATOR = "=" * 80 + "\nIDL: "
_DAMAGE = (SerdeError, zstandard.ZstdError, struct.error, ValueError, IndexError, AssertionError)


def is_standard(kind: str) -> bool:
    return kind in _standard().fielddefs


class MessageTypes:
    """By the name of a topic. Each method raises `InputError` where the bag has no usable definition."""

    def __init__(self, contents: Contents) -> None:
        self.kinds = contents.types
        self._definitions = contents.definitions
        self._stores: dict[str, Typestore] = {}

    def fields(self, topic: str) -> list[str]:
        kind = self.kinds[topic]
        return [name for name, _ in self._store(kind).fielddefs[kind][1]]

    def text_fields(self, topic: str) -> list[str]:
        """A nested one is `a.b`."""
        return _text_fields(self._store(self.kinds[topic]), self.kinds[topic])

    def deserialize(self, stored: Stored) -> Any:
        data, kind = stored.data, self.kinds[stored.topic]
        store = self._store(kind)
        try:
            if data.startswith(zstandard.FRAME_HEADER):  # A bag compressed message by message. CDR starts with 0.
                data = zstandard.ZstdDecompressor().decompressobj().decompress(data)
            return store.deserialize_cdr(data, kind)
        except _DAMAGE as error:
            raise InputError("the message is damaged, or its text is not UTF-8") from error

    def _store(self, kind: str) -> Typestore:
        if is_standard(kind):
            return _standard()
        if kind not in self._stores:
            if not (definition := self._definitions.get(kind) or assumed(kind)):
                raise InputError(f"the bag does not define {kind}")
            self._stores[kind] = _store_of(kind, definition)
        return self._stores[kind]


def _text_fields(store: Typestore, kind: str) -> list[str]:
    names = []
    for name, (node, detail) in store.fielddefs[kind][1]:
        if node == Nodetype.BASE and detail[0] == "string":
            names.append(name)
        elif isinstance(detail, str):
            names += [f"{name}.{inner}" for inner in _text_fields(store, detail)]
    return names


def _store_of(kind: str, definition: Definition) -> Typestore:
    store = get_typestore(Stores.EMPTY)
    types = {name: _standard().fielddefs[name] for name in _COMMON_TYPES}
    try:
        if definition.encoding == "ros2idl":
            first, *others = definition.text.split(_IDL_SEPARATOR)
            for idl in filter(str.strip, [first, *(other.partition("\n")[2] for other in others)]):
                types |= get_types_from_idl(idl)
        else:
            types |= get_types_from_msg(definition.text, kind)
        store.register(types)
        store.get_msgdef(kind)
    except (TypesysError, KeyError, SyntaxError, RecursionError) as error:
        raise InputError(f"the bag's definition of {kind} cannot be read") from error
    return store


@cache
def _standard() -> Typestore:
    return get_typestore(Stores.ROS2_JAZZY)
