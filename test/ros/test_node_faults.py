"""No fault is silent: it is shown while it lasts, no line is lost to it, and no goal is left without a result."""

import json
import resource
import shutil
import signal

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.qos import QoSProfile, qos_profile_sensor_data
from robot import NODE, OK, WARN, Robot
from social_norm_interfaces.action import Ask
from std_msgs.msg import String

QUESTION = Ask.Goal(question="How is Tom?", options=["happy", "angry"])


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    return {"decision_log": folder / "log.jsonl", "trace": folder / "trace.jsonl"}


@pytest.fixture(scope="module")
def shared(tmp_path_factory, files):
    with Robot(tmp_path_factory.mktemp("faults"), camera_topic="none", evidence_lines=True, **files) as robot:
        robot.first_report = robot.ready()
        robot.scene, robot.dialogue = robot.teller("scene"), robot.teller("dialogue")
        yield robot


@pytest.fixture
def robot(shared):
    shared.stage()
    shared.forget()
    return shared


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def asker(robot):
    deep = QoSProfile(depth=200)
    queues = {f"{service}_service_qos_profile": deep for service in ("goal", "result")}
    client = ActionClient(robot.node, Ask, f"{NODE}/ask", **queues)
    robot.until(client.server_is_ready)
    robot.meet()
    return client


def test_a_node_without_live_input_is_not_ok(robot):
    assert robot.first_report["level"] == WARN
    assert robot.first_report["message"] == f"no input is live: {robot.namespace}/dialogue, {robot.namespace}/scene"
    robot.report(lambda report: report["level"] == OK)


def test_a_full_disk_is_shown_until_there_is_room_and_loses_nothing(robot, files):
    log, decisions = files["decision_log"], robot.decisions()
    resource.prlimit(robot.process.pid, resource.RLIMIT_FSIZE, (log.stat().st_size + 10, -1))
    try:
        robot.scene("Tom cuts in.")
        robot.report(lambda report: str(log) in report["message"])
        for report in [robot.report() for _ in range(4)]:
            assert report["level"] == WARN
            assert all(f"cannot write to {path}" in report["message"] for path in files.values())
    finally:
        resource.prlimit(robot.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    robot.until(lambda: all(decisions[-1]["incident"] in path.read_text() for path in files.values()))
    assert rows(log)[-1] == decisions[-1]


def test_deleted_files_are_reported_and_made_again(robot, files):
    log, decisions = files["decision_log"], robot.decisions()
    shutil.move(log.parent, f"{log.parent}_gone")
    robot.report(lambda report: report["message"].count("deleted") == 2)
    robot.scene("Ann cuts in.")
    robot.until(lambda: decisions and decisions[-1]["incident"] in log.read_text())
    assert rows(log) == decisions
    robot.until(lambda: rows(files["trace"]))


def test_each_reliable_line_is_heard_once_and_in_order_while_others_come_and_go(robot, files):
    def say_some():
        for _ in range(15):
            sent.append(f"Number {len(sent)}.")
            robot.dialogue(f"Speaker{len(sent)}: {sent[-1]}")
            robot.executor.spin_once(0.01)

    sent, before = [], robot.report()["lines_received"]
    for _ in range(3):
        other = robot.node.create_publisher(String, "dialogue", qos_profile_sensor_data)
        say_some()
        robot.until(other.get_subscription_count)
        say_some()
        robot.node.destroy_publisher(other)
        say_some()
    report = robot.report(lambda report: report["lines_judged"] >= before + len(sent))
    assert report["lines_received"] == before + len(sent)
    heard = [each["text"] for row in rows(files["trace"]) for each in row["input"]]
    assert [text for text in dict.fromkeys(heard) if text in sent] == sent


def test_a_repeated_line_counts_each_time_beside_a_best_effort_publisher(robot):
    other, decisions = robot.publisher(String, "dialogue", qos_profile_sensor_data), robot.decisions()
    before = robot.report()["lines_received"]
    for text in ("Ann: Yes.", "Ann: Yes.", "Bob: You idiot."):
        robot.dialogue(text)
    robot.until(lambda: decisions)
    assert robot.report()["lines_received"] == before + 3
    robot.repeat(other, String(data="Eve: You idiot."), until=lambda: decisions[-1]["subject"] == "Eve")
    robot.node.destroy_publisher(other)


def test_every_goal_of_a_burst_gets_a_result(robot):
    client = asker(robot)
    robot.stage(mode="hang")
    robot.scene("Tom smiles.")
    robot.report(lambda report: report["lines_waiting"])
    robot.process.send_signal(signal.SIGSTOP)  # So that they do come at once.
    try:
        goals = [client.send_goal_async(QUESTION) for _ in range(30)]
    finally:
        robot.process.send_signal(signal.SIGCONT)
    handles = [robot.result(goal) for goal in goals]
    results = [handle.get_result_async() for handle in handles]
    robot.until(lambda: sum(result.done() for result in results) == 22)
    robot.stage()
    ends = [(end.status, end.result.answer or end.result.error) for end in map(robot.result, results)]
    assert ends.count((GoalStatus.STATUS_SUCCEEDED, "happy")) == 8
    assert ends.count((GoalStatus.STATUS_ABORTED, "8 requests are under way already")) == 22


def test_what_is_missing_is_named_and_ctrl_c_ends_a_goal_with_a_result(tmp_path):
    parameters = {"camera_topic": "misspelt", "dialogue_topic": "speach", "say_topic": "say", "use_sim_time": True}
    with Robot(tmp_path, **parameters) as robot:
        robot.ready()
        scene, client = robot.publisher(String, "scene"), asker(robot)
        robot.stage(mode="hang")
        scene.publish(String(data="Tom smiles."))
        robot.report(lambda report: report["lines_waiting"])
        result = robot.result(client.send_goal_async(QUESTION)).get_result_async()
        robot.node.destroy_publisher(scene)
        named = ["no frame on {}/misspelt", "nothing publishes {}/speach", "nothing publishes {}/scene"]
        named += ["nothing listens on {}/say", "the clock stands still"]
        report = robot.report(lambda report: all(each.format(robot.namespace) in report["message"] for each in named))
        assert report["level"] == WARN
        assert robot.interrupt() == 0
        robot.executor.spin_until_future_complete(result, 30)
        assert result.result().result.error == "the node is shutting down"
