"""whisper_ros starts with its voice detector off. It then looks healthy, and transcribes nothing."""

from rclpy.node import Node


def switch_command(node: Node, transcription_topic: str) -> str:
    """What switches the detector on, if this topic has one beside it. Its state cannot be asked for."""
    service = transcription_topic.rpartition("/")[0] + "/enable_vad"
    if service not in dict(node.get_service_names_and_types()):
        return ""
    return f"ros2 service call {service} std_srvs/srv/SetBool '{{data: true}}'"


def deafness(node: Node, transcription_topic: str) -> str:
    """The warning for a topic on which nothing has been heard yet."""
    command = switch_command(node, transcription_topic)
    return command and f"nothing was heard on {transcription_topic} yet; its voice detector may be off: {command}"
