"""The node on a robot. docs/node.md describes every parameter."""

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription
from social_norm_reasoner.interpreter import find_python

PARAMETERS = """
    profile judges model device quantization server_url frames norms setting sanctions calibration site robot_name
    detector autostart camera_topic image_decoder dialogue_topic dialogue_field voices_topic scene_topic people_topic
    audio_topic audio_format whisper
    say_topic say_action say_field say_interval evidence_lines evidence_frames decision_log trace keep_days
    state_dir place notify notify_repeat notify_words notify_pictures escalate_to escalate_after console_url
    thresholds.screen thresholds.uncertain thresholds.violated thresholds.adhered thresholds.refer use_sim_time
""".split()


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
            parameters=[{name: LaunchConfiguration(name) for name in PARAMETERS if given[name]}],
            output="screen",
        )
    ]
