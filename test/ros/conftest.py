import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from filelock import FileLock

from social_norm_reasoner.rules.files import CONFIG

# The shapes of hri_msgs, whisper_msgs, audio_common_msgs, tf2_msgs, foxglove_msgs, communication_skills, and others.
SPEECH_TYPES = {
    "msg/IdsList.msg": "std_msgs/Header header\nstring[] ids",
    "msg/LiveSpeech.msg": "std_msgs/Header header\nstring incremental\nstring final\nfloat64 confidence\nstring locale",
    "msg/Transcription.msg": "string text\nfloat32 audio_time\nfloat32 transcription_time",
    "msg/Heard.msg": "Transcription best",
    "msg/AudioData.msg": "uint8[] data",
    "msg/AudioDataStamped.msg": "std_msgs/Header header\nAudioData audio",
    "msg/AudioInfo.msg": "uint8 channels\nuint32 sample_rate\nstring sample_format\nstring coding_format",
    "msg/TFMessage.msg": "geometry_msgs/TransformStamped[] transforms",
    "msg/CompressedVideo.msg": "builtin_interfaces/Time timestamp\nstring frame_id\nuint8[] data\nstring format",
    "action/Say.action": "string user_id\nstring input\n---\n---",
}
CMAKE = f"""
cmake_minimum_required(VERSION 3.12)
project(speech_msgs)
foreach(package ament_cmake rosidl_cmake std_msgs geometry_msgs rosidl_generator_c rosidl_generator_cpp
    rosidl_typesupport_fastrtps_c rosidl_typesupport_introspection_c rosidl_typesupport_c rosidl_generator_py)
  find_package(${{package}} REQUIRED)
endforeach()
rosidl_generate_interfaces(speech_msgs {" ".join(SPEECH_TYPES)} DEPENDENCIES std_msgs geometry_msgs)
ament_package()
"""
MANIFEST = """<package format="3">
  <name>speech_msgs</name> <version>0.0.0</version> <description>For tests.</description>
  <maintainer email="maintainers@example.invalid">maintainers</maintainer> <license>Apache-2.0</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>"""


def build(root, libraries):
    for name, text in (SPEECH_TYPES | {"CMakeLists.txt": CMAKE, "package.xml": MANIFEST}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")
    programs = Path(sys.executable).parent
    subprocess.run(
        [programs / "colcon", "build", "--merge-install", "--cmake-args", f"-DCMAKE_INSTALL_RPATH={libraries}"],
        cwd=root,
        env=os.environ
        | {
            "AMENT_PREFIX_PATH": sys.prefix,
            "CMAKE_PREFIX_PATH": sys.prefix,
            "PATH": f"{programs}:{os.environ['PATH']}",
        },
        check=True,
    )


@pytest.fixture(scope="session")
def speech_env(tmp_path_factory, worker_id):
    """Generates `speech_msgs`, makes it importable here, and gives the environment in which a node has it too."""
    own = tmp_path_factory.getbasetemp()
    root = (own if worker_id == "master" else own.parent) / "speech_msgs"  # One build serves all workers.
    libraries = root / "install" / "lib"
    with FileLock(root.with_suffix(".lock")):
        if not libraries.exists():
            build(root, libraries)
    for library in libraries.glob("*.so"):  # LD_LIBRARY_PATH is read only when a process starts.
        ctypes.CDLL(library)
    (packages,) = libraries.glob("python*/site-packages")
    sys.path.append(str(packages))
    return {"PYTHONPATH": str(packages), "LD_LIBRARY_PATH": f"{libraries}:{os.environ.get('LD_LIBRARY_PATH', '')}"}


@pytest.fixture(scope="session")
def hasty_policy(tmp_path_factory):
    """The shipped policy with a short wait."""
    path = tmp_path_factory.mktemp("policy") / "sanctions.yaml"
    path.write_text(json.dumps(yaml.safe_load((CONFIG / "sanctions.yaml").read_text()) | {"wait": 0.3}))
    return path
