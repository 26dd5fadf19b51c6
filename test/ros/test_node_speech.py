"""Speech in and out, with generated messages in the shapes of real robots' stacks."""

import pytest
import rclpy
from rclpy.action import ActionServer
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from robot import OK, Robot
from std_msgs.msg import Int32, String
from std_srvs.srv import SetBool

INSULT = "You are an idiot."


@pytest.fixture(scope="module")
def robot(tmp_path_factory, speech_env, hasty_policy):
    parameters = {"voices_topic": "humans/voices/tracked", "say_action": "skill/say", "say_interval": 0}
    parameters |= {"evidence_lines": True, "sanctions": hasty_policy, "camera_topic": "none"}
    with Robot(tmp_path_factory.mktemp("speech"), env=speech_env, **parameters) as robot:
        robot.ready()
        yield robot


@pytest.fixture
def decisions(robot):
    robot.forget()
    return robot.decisions()


def test_a_voice_is_heard_while_it_is_tracked_and_its_sanction_is_said(robot, decisions):
    from speech_msgs.action import Say
    from speech_msgs.msg import IdsList, LiveSpeech

    def speak(goal):
        said.append(goal.request.input)
        goal.abort() if len(said) == 1 else goal.succeed()
        return Say.Result()

    said = []
    robot.report(lambda report: "no server offers" in report["message"])
    ActionServer(robot.node, Say, "skill/say", speak)
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    tracked = robot.node.create_publisher(IdsList, "humans/voices/tracked", latched)
    before = robot.report(lambda report: report["level"] == OK)["lines_received"]
    tracked.publish(IdsList(ids=["not a name", "qwert"]))
    robot.report(lambda report: "1 of the voices cannot be followed" in report["message"])
    voice = robot.publisher(LiveSpeech, "humans/voices/qwert/speech")
    voice.publish(LiveSpeech(incremental=INSULT))
    tracked.publish(IdsList())
    voice.publish(LiveSpeech(final=INSULT))

    (decision,) = robot.until(lambda: decisions)
    assert (decision["norm"], decision["subject"]) == ("verbal_abuse", "qwert")
    assert robot.until(lambda: said) == [decision["sanction"]["utterance"]]
    assert robot.report()["lines_received"] == before + 1
    robot.until(lambda: not voice.get_subscription_count())
    assert "aborted the last sentence" in robot.report()["message"]
    robot.teller("scene")("Tom cuts in.")
    robot.report(lambda report: report["level"] == OK)


def test_whisper_needs_only_its_topic_even_if_it_is_best_effort(robot, decisions):
    from speech_msgs.msg import Transcription

    whisper = robot.publisher(Transcription, "dialogue", qos_profile_sensor_data)
    switch = robot.node.create_service(SetBool, "enable_vad", lambda request, response: response)
    robot.report(lambda report: f"ros2 service call {robot.namespace}/enable_vad" in report["message"])
    robot.repeat(whisper, Transcription(text=f" {INSULT}"), until=lambda: decisions)
    assert decisions[0]["evidence"]["lines"] == [INSULT]
    assert decisions[0]["subject"] is None
    robot.report(lambda report: "enable_vad" not in report["message"])
    robot.node.destroy_service(switch)
    robot.node.destroy_publisher(whisper)


def test_a_type_without_text_is_named_in_diagnostics(robot):
    numbers = robot.node.create_publisher(Int32, "dialogue", 1)
    robot.report(lambda report: "Int32 has no text field" in report["message"])
    robot.node.destroy_publisher(numbers)
    robot.report(lambda report: "Int32" not in report["message"])


def test_a_publisher_of_an_unusable_type_hides_no_other(robot, decisions):
    numbers = robot.node.create_publisher(Int32, "dialogue", 1)
    robot.report(lambda report: "Int32 has no text field" in report["message"])
    context = rclpy.Context()  # One participant cannot have two types on a topic.
    context.init()
    other = rclpy.create_node("other", namespace=robot.namespace, context=context)
    try:
        robot.repeat(other.create_publisher(String, "dialogue", 10), String(data=INSULT), until=lambda: decisions)
        assert "Int32 has no text field" in robot.report()["message"]
    finally:
        other.destroy_node()
        context.shutdown()
        robot.node.destroy_publisher(numbers)


def test_any_type_is_read_given_its_field(tmp_path, speech_env):
    from speech_msgs.msg import Heard, Transcription

    with Robot(tmp_path, env=speech_env, dialogue_field="best.text") as robot:
        decisions = robot.decisions()
        robot.publisher(Heard, "dialogue").publish(Heard(best=Transcription(text=f"Tom: {INSULT}")))
        assert robot.until(lambda: decisions)[0]["subject"] == "Tom"
