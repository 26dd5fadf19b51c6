"""The node on a robot. Each of its parameters is an argument, and docs/reference describes them."""

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription
from social_norm_reasoner.interpreter import find_python

TEXTS = """
    profile model device quantization server_url frames norms setting sanctions calibration site robot_name detector
    camera_topic image_decoder dialogue_topic dialogue_field voices_topic scene_topic people_topic audio_topic
    audio_format person_class whisper say_topic say_action say_field decision_log trace state_dir place console_url
""".split()
OTHERS = """
    judges autostart say_interval evidence_lines evidence_frames keep_days
    notify notify_repeat notify_words notify_pictures escalate_to escalate_after
    thresholds.screen thresholds.uncertain thresholds.violated thresholds.adhered thresholds.refer use_sim_time
""".split()
PARAMETERS = TEXTS + OTHERS


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument("python", default_value="", description="The Python that has torch. Empty finds it."),
            DeclareLaunchArgument(
                "namespace", default_value="", description="The node's namespace, in any pushed one."
            ),
            DeclareLaunchArgument("params_file", default_value="", description="A ROS parameter file."),
            *(
                DeclareLaunchArgument(name, default_value="", description="A parameter; it overrides params_file.")
                for name in PARAMETERS
            ),
            OpaqueFunction(function=node),
        ]
    )


def node(context: LaunchContext) -> list[Node]:
    """Only the arguments that were given are passed on, so that the others leave the parameter file alone."""
    given = context.launch_configurations
    return [
        Node(
            executable=find_python(given["python"]),
            arguments=["-m", "social_norm_reasoner", "node"],
            ros_arguments=["--params-file", given["params_file"]] if given["params_file"] else None,
            name="social_norm_reasoner",
            exec_name="social_norm_reasoner",
            # PushRosNamespace sets ros_namespace.
            namespace=given["namespace"] or given.get("ros_namespace") or "/",
            parameters=[{name: value(name, given[name]) for name in PARAMETERS if given[name]}],
            output="screen",
        )
    ]


def value(name: str, given: str) -> object:
    """As YAML, which launch takes a value for, `Room #3` is `Room` and `010` is 8. So text is YAML only in quotes."""
    is_plain_text = name in TEXTS and not (given[0] == given[-1] and given[0] in "'\"")
    return ParameterValue(LaunchConfiguration(name), value_type=str) if is_plain_text else LaunchConfiguration(name)
