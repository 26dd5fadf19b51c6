"""One running node, with a scripted backend, as the rest of a robot sees it."""

import json
import select
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from rcl_interfaces.srv import DescribeParameters
from rclpy.action import ActionClient
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from robot import ERROR, NODE, OK, WARN, Robot, picture
from sensor_msgs.msg import CompressedImage, Image
from social_norm_interfaces.action import Ask, ReviewPlan
from social_norm_interfaces.msg import Decision, Plan
from std_msgs.msg import String

EXAMPLES = Path(__file__).parents[2] / "examples"
CUTS_IN = "Tom cuts in at the front."


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("log") / "new folder" / "decisions.jsonl"


@pytest.fixture(scope="module")
def shared(tmp_path_factory, hasty_policy, log):
    parameters = {"say_topic": "say", "say_interval": 0, "evidence_frames": True, "decision_log": log}
    with Robot(tmp_path_factory.mktemp("node"), sanctions=hasty_policy, **parameters) as robot:
        robot.ready()
        robot.scene, robot.dialogue = robot.teller("scene"), robot.teller("dialogue")
        robot.review = ActionClient(robot.node, ReviewPlan, f"{NODE}/review_plan")
        robot.ask = ActionClient(robot.node, Ask, f"{NODE}/ask")
        robot.until(lambda: robot.review.server_is_ready() and robot.ask.server_is_ready())
        yield robot


@pytest.fixture
def robot(shared):
    shared.stage()
    shared.forget()
    return shared


def set_scene(robot, text):
    before = robot.report()["lines_received"]
    robot.scene(text)
    robot.report(lambda report: report["lines_received"] > before)


def send(robot, client, goal):
    return robot.result(client.send_goal_async(goal))


def outcome(robot, client, goal):
    return robot.result(send(robot, client, goal).get_result_async())


def example(robot, name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments, "--ros-args", "-r", f"__ns:={robot.namespace}"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_violation_is_published_logged_and_said_without_peoples_words(robot, log):
    typed, twins = robot.listen(Decision, f"{NODE}/decisions"), robot.decisions()
    said = robot.listen(String, "say")
    robot.scene(CUTS_IN)
    robot.until(lambda: typed and twins and said)
    (decision,), (twin,) = typed, twins
    assert (twin["norm"], twin["verdict"], twin["subject"], twin["source"]) == ("queueing", "violated", "Tom", "")
    for field in ("incident", "norm", "verdict", "confidence", "subject", "severity", "explanation"):
        assert getattr(decision, field) == twin[field]
    not_before = decision.sanction.not_before
    assert not_before.sec + not_before.nanosec / 1e9 == pytest.approx(twin["stamp"] + 0.3, abs=1e-3)
    assert [message.data for message in said] == [decision.sanction.utterance] == [twin["sanction"]["utterance"]]
    assert decision.evidence.lines == twin["evidence"]["lines"] == []
    assert json.loads(log.read_text().splitlines()[-1]) == twin
    assert "at the front" not in log.read_text() + robot.output


def test_parameters_describe_themselves(robot):
    names = ["setting", "say_interval", "thresholds.refer"]
    described = robot.call(DescribeParameters, "describe_parameters", names=names).descriptors
    for word, each in zip(["care_home", "seconds", "danger"], described, strict=True):
        assert word in each.description


def test_danger_alone_is_referred(robot):
    typed, twins = robot.listen(Decision, f"{NODE}/referrals"), robot.decisions("referrals_json")
    robot.scene(CUTS_IN)
    robot.scene("Bob punches Ann.")
    robot.until(lambda: typed and twins)
    assert (typed[0].norm, typed[0].sanction.kind) == ("physical_aggression", "refer")
    assert twins[0]["incident"] == typed[0].incident


def test_the_robots_own_words_and_a_paused_node_judge_nobody(robot):
    decisions = robot.decisions()
    robot.pause(True)
    robot.dialogue("Ann: You idiot.")
    assert robot.report(lambda report: "paused" in report["message"])["level"] == WARN
    assert outcome(robot, robot.ask, Ask.Goal(question="Who?")).result.error == "the node is paused"
    robot.report()
    robot.pause(False)
    robot.dialogue("Robot: You idiot.")
    robot.dialogue("x" * 100_001)
    robot.dialogue("Bob: You idiot.")
    assert robot.until(lambda: decisions)[0]["subject"] == "Bob"
    assert robot.report()["messages_refused"] == 1


def jpeg(seed):
    pixels = np.frombuffer(picture(seed).data, np.uint8).reshape(240, 320, 3)
    return CompressedImage(format="jpeg", data=cv2.imencode(".jpg", pixels)[1].tobytes())


@pytest.mark.parametrize(
    ("topic", "frame", "qos"),
    [
        ("camera", picture(1, 1920, 1080), 1),
        ("camera", picture(2), qos_profile_sensor_data),
        ("camera", jpeg(3), 1),
        ("camera/compressed", jpeg(4), qos_profile_sensor_data),
    ],
    ids=["reliable", "best-effort", "compressed", "compressed beside"],
)
def test_any_camera_gives_evidence_whatever_its_stamps(robot, topic, frame, qos):
    robot.stage(script={"<frames>": {"litter": 0.95, "rubbish in a bin": 0.9}})
    decisions, evidence = robot.decisions(), robot.listen(Image, f"{NODE}/evidence")
    camera = robot.publisher(type(frame), topic, qos)
    robot.repeat(camera, frame, until=lambda: decisions and evidence)
    robot.node.destroy_publisher(camera)
    assert frame.header.stamp.sec == 0
    assert decisions[0]["norm"] == "littering"
    assert decisions[0]["evidence"]["frames"][0] > 1e9
    assert len(evidence[0].data) == 3 * evidence[0].width * evidence[0].height > 0


def test_a_depth_camera_and_then_a_silent_one_are_reported(robot):
    robot.listen(String, "say")
    camera = robot.publisher(Image, "camera")
    camera.publish(Image(height=2, width=2, step=4, encoding="16UC1", data=bytes(8)))
    assert robot.report(lambda report: "depth" in report["message"])["frames_broken"] == 1
    robot.report(lambda report: "camera has sent nothing" in report["message"])
    robot.repeat(camera, picture(5), until=lambda: robot.reports[-1]["level"] == OK)
    robot.node.destroy_publisher(camera)


def test_a_failing_model_is_reported_and_its_line_is_judged_afterwards(robot):
    decisions = robot.decisions()
    robot.stage(mode="raise")
    robot.scene(CUTS_IN)
    report = robot.report(lambda report: report["level"] == ERROR)
    assert "out of memory" in report["message"]
    assert report["lines_waiting"] == 1
    robot.stage()
    assert robot.until(lambda: decisions)[0]["norm"] == "queueing"


def test_the_setting_and_the_thresholds_change_while_running(robot, tmp_path):
    setting = tmp_path / "site.yaml"
    setting.write_text("language: de\nnorms: {queueing: {say: {remind: Bitte hinten anstellen.}}}")
    decisions = robot.decisions()
    assert robot.set("setting", str(setting)).successful
    robot.scene(CUTS_IN)
    assert robot.until(lambda: decisions)[0]["sanction"]["utterance"] == "Bitte hinten anstellen."
    assert robot.set("thresholds.violated", 1).successful
    robot.scene("Ann cuts in too.")
    assert robot.until(lambda: [d for d in decisions if d["subject"] == "Ann"])[0]["verdict"] == "uncertain"
    assert robot.set("thresholds.violated", 0.8).successful
    assert robot.set("setting", "").successful


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("setting", "moon", "'moon' is neither a file nor"),
        ("thresholds.violated", 1.5, "violated: Input should be less than or equal to 1"),
        ("thresholds.refer", "low", "refer: Input should be a valid number"),
        ("thresholds.refer", True, "refer: should be a number"),
        ("model", "another", "only while the node is unconfigured"),
    ],
)
def test_an_invalid_change_is_refused_with_its_reason(robot, name, value, reason):
    result = robot.set(name, value)
    assert not result.successful
    assert reason in result.reason


def test_cues_follow_the_scene_and_are_latched(robot):
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    cues, late = [], []
    first = robot.node.create_subscription(String, f"{NODE}/cues", lambda message: cues.append(message), latched)
    robot.scene("The office door is closed.")
    robot.until(lambda: cues and "Knock" in cues[-1].data)
    second = robot.node.create_subscription(String, f"{NODE}/cues", lambda message: late.append(message), latched)
    assert robot.until(lambda: late) == cues[-1:]
    robot.forget()
    robot.until(lambda: "Knock" not in cues[-1].data)
    for subscription in (first, second):
        robot.node.destroy_subscription(subscription)


def test_plans_are_reviewed_ranked_and_gated(robot):
    set_scene(robot, "The office door is closed.")
    plans = [Plan(steps=["Enter the office"]), Plan(steps=["Knock", "Enter the office"])]
    result = outcome(robot, robot.review, ReviewPlan.Goal(goal="Deliver the mail", plans=plans)).result
    rude, polite = result.reviews
    assert (rude.verdict, rude.steps[0].norm, polite.verdict) == ("violates", "knocking", "allowed")
    assert list(result.ranking) == [1, 0]
    assert "Knock" in rude.repaired[0]
    with example(robot, "gated_plan.py", "Deliver the mail", "Enter the office") as client:
        assert client.communicate(timeout=60)[0].splitlines() == [f"Doing: {step}" for step in rude.repaired]


def test_questions_get_probabilities_or_words(robot):
    set_scene(robot, "Ann smiles.")
    chosen = outcome(robot, robot.ask, Ask.Goal(question="How does Ann feel?", options=["angry", "happy"])).result
    assert (chosen.answer, list(chosen.probabilities)) == ("happy", [0.1, 0.8])
    assert outcome(robot, robot.ask, Ask.Goal(question="What is the rule?")).result.answer == "Do not cheat."


@pytest.mark.parametrize(
    ("goal", "reason"),
    [
        (ReviewPlan.Goal(), "no plan"),
        (ReviewPlan.Goal(plans=[Plan()]), "the plan is empty"),
        (ReviewPlan.Goal(plans=[Plan(steps=["Go"] * 51)]), "over the limit of 50"),
        (Ask.Goal(question="Who?", options=["Ann"]), "a single option"),
    ],
)
def test_a_bad_request_is_aborted_with_its_reason(robot, goal, reason):
    ended = outcome(robot, robot.ask if isinstance(goal, Ask.Goal) else robot.review, goal)
    assert ended.status == GoalStatus.STATUS_ABORTED
    assert reason in ended.result.error


def test_a_request_is_cancelled_even_while_the_model_hangs(robot):
    robot.stage(mode="hang")
    robot.scene("Ann smiles.")
    handle = send(robot, robot.review, ReviewPlan.Goal(plans=[Plan(steps=["Enter the office"])]))
    robot.report(lambda report: "slow or hangs" in report["message"])
    robot.result(handle.cancel_goal_async())
    assert robot.result(handle.get_result_async()).status == GoalStatus.STATUS_CANCELED


def test_the_example_subscriber_prints_decisions(robot):
    def printed():
        robot.forget()
        robot.scene(CUTS_IN)
        return select.select([subscriber.stdout], [], [], 0.5)[0]

    assert len((EXAMPLES / "subscriber.py").read_text().splitlines()) <= 20
    with example(robot, "subscriber.py") as subscriber:
        try:
            robot.until(printed)
            assert subscriber.stdout.readline().endswith("Tom: queueing violated\n")
        finally:
            subscriber.kill()
