"""Judge a bag or a video file: `ros2 launch social_norm_reasoner replay.launch.py bag:=PATH`."""

from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction
from launch.substitutions import LaunchConfiguration

from launch import LaunchContext, LaunchDescription
from social_norm_reasoner.interpreter import find_python

# Launch argument: its flag of `social-norms replay`, its default and its description.
OPTIONS = {
    "profile": ("--profile", "auto", "auto, gpu, cpu, server, or a profile file"),
    "judges": ("--judges", "", "Run only these, such as speech,sight"),
    "model": ("--model", "", "A hub name or a folder, in place of the profile's model"),
    "device": ("--device", "", "A torch device, in place of the profile's"),
    "quantization": ("--quantization", "", "nf4, int8 or none, in place of the profile's"),
    "server_url": ("--server-url", "", "The server's address, for the server profile"),
    "norms": ("--norms", "", "A catalogue file, in place of the shipped one"),
    "setting": ("--setting", "", "library, ward, care_home, cafe, clinic, or a setting file"),
    "sanctions": ("--sanctions", "", "A policy file, in place of the shipped one"),
    "calibration": ("--calibration", "", "A calibration file, or none"),
    "site": ("--site", "", "A file that `learn` has fitted to this place's marks"),
    "robot_name": ("--robot-name", "robot", "The speaker whose words are context only"),
    "detector": ("--detector", "", "detr, or another model that finds people in frames"),
    "camera_topic": ("--camera", "", "The bag's image topic, where it has several"),
    "dialogue_topic": ("--dialogue", "", "The bag's dialogue topic, if it is not /dialogue"),
    "dialogue_field": ("--dialogue-field", "", "The text field of its messages; a.b for a nested one"),
    "scene_topic": ("--scene", "", "The bag's topic of scene notes, if it is not /scene"),
    "people_topic": ("--people", "", "The bag's topic of tracked people. Without it, none is read"),
    "person_class": ("--person-class", "", "The class that its detections give a person, such as 15"),
    "audio_topic": ("--audio", "", "The bag's microphone topic, where it has several"),
    "audio_format": ("--audio-format", "", "Its format, such as S16LE,48000,2"),
    "whisper": ("--whisper", "", "Whisper's size, hub name or folder, if not auto"),
}


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument("bag", description="A bag, a video, a picture, sound or a transcript"),
            DeclareLaunchArgument("python", default_value="", description="The Python that has torch. Empty finds it"),
            *(
                DeclareLaunchArgument(name, default_value=default, description=text)
                for name, (_, default, text) in OPTIONS.items()
            ),
            OpaqueFunction(function=replay),
        ]
    )


def replay(context: LaunchContext) -> list[ExecuteProcess]:
    return [
        ExecuteProcess(
            name="replay",
            cmd=[
                *(find_python(context.launch_configurations["python"]), "-m", "social_norm_reasoner", "replay"),
                *([f"{flag}=", LaunchConfiguration(name)] for name, (flag, _, _) in OPTIONS.items()),
                *("--", LaunchConfiguration("bag")),
            ],
            output="screen",
            output_format="{line}",
        )
    ]
