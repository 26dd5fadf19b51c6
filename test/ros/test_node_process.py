"""The node from start to end: lifecycle, signals, clocks and a missing package."""

import json
import time

import pytest
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import GetState
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.time import Time
from robot import NODE, STALE, Robot, picture
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Image
from std_msgs.msg import String

from social_norm_reasoner.rules.files import CONFIG

CUTS_IN = "Tom cuts in at the front."
LARGE_FRAMES = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(CONFIG / "fastdds_large_frames.xml")}


def test_every_transition_works_repeatedly_and_a_wrong_one_is_survived(tmp_path):
    with Robot(tmp_path, autostart=False, stage={"mode": "raise"}) as robot:
        assert not robot.change(id=Transition.TRANSITION_ACTIVATE)
        assert not robot.change(label="configure")
        assert "Configuring failed: out of memory" in robot.output
        assert robot.report(lambda report: "out of memory" in report["message"])["level"] == STALE
        robot.stage()
        assert robot.set("scene_topic", "notes").successful
        decisions, notes = robot.decisions(), robot.node.create_publisher(String, "notes", 10)
        for _ in range(2):
            assert robot.change(id=Transition.TRANSITION_CONFIGURE)
            for _ in range(2):
                assert robot.change(label="activate")
                assert not robot.change(label="cleanup")
                decisions.clear()
                robot.repeat(notes, String(data=CUTS_IN), until=lambda: decisions)
                assert robot.change(label="deactivate")
                robot.until(lambda: not notes.get_subscription_count())
            freed = robot.output.count("The model is freed.")
            assert robot.change(label="cleanup")
            assert robot.output.count("The model is freed.") == freed + 1
        assert robot.change(label="configure") and robot.change(label="activate") and robot.change(label="shutdown")
        assert robot.state() == "finalized"
        assert robot.interrupt() == 0


@pytest.mark.parametrize("env", [{}, LARGE_FRAMES], ids=["default", "large_frames"])
def test_a_reply_waits_for_a_client_that_is_not_yet_discovered(tmp_path, env):
    never_matches = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    with Robot(tmp_path, env=env, autostart=False) as robot:
        client = robot.node.create_client(GetState, f"{NODE}/get_state", qos_profile=never_matches)
        robot.meet()
        asked = time.monotonic()
        client.call_async(GetState.Request())
        robot.until(lambda: "failed to send response" in robot.output)
        assert time.monotonic() - asked > 4  # A least wait, which no load can shorten. Fast DDS's own is 0.1 s.
        assert robot.state() == "unconfigured"


def test_it_reports_and_answers_while_loading_and_stops_on_ctrl_c(tmp_path):
    with Robot(tmp_path, stage={"mode": "hang"}) as robot:
        assert [robot.report()["level"] for _ in range(2)] == [STALE, STALE]
        assert robot.state() == "configuring"
        assert not robot.change(label="configure")
        assert robot.interrupt() == 0
        assert "Traceback" not in robot.output


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [({"norms": "absent.yaml"}, "cannot read absent.yaml"), ({"camera_topic": "my camera"}, "'my camera' is not a")],
)
def test_a_node_that_cannot_start_itself_says_why_and_exits(tmp_path, parameters, cause):
    with Robot(tmp_path, **parameters) as robot:
        assert robot.process.wait(60) == 2
        assert cause in robot.output
        assert "Traceback" not in robot.output


def test_simulated_time_stamps_decisions_holds_speech_and_may_loop(tmp_path):
    def set_clock(seconds):
        robot.repeat(
            clock, Clock(clock=Time(seconds=seconds).to_msg()), until=lambda: robot.reports[-1]["now"] == seconds
        )

    with Robot(tmp_path, use_sim_time=True, say_topic="say") as robot:
        robot.ready()
        clock, tell = robot.publisher(Clock, "/clock"), robot.teller("scene")
        decisions, said = robot.decisions(), robot.listen(String, "say")
        for loop in range(2):
            set_clock(100)
            tell(CUTS_IN)
            robot.until(lambda loop=loop: len(decisions) > loop)
            assert (decisions[loop]["stamp"], decisions[loop]["sanction"]["kind"]) == (100, "remind")
            set_clock(103)
            assert len(said) == loop
            set_clock(105)
            robot.until(lambda loop=loop: len(said) > loop)


def test_without_the_interfaces_it_warns_once_and_publishes_json(tmp_path):
    (tmp_path / "social_norm_interfaces.py").write_text("raise ModuleNotFoundError")
    env = LARGE_FRAMES | {"PYTHONPATH": str(tmp_path)}
    with Robot(tmp_path, env=env, decision_log=tmp_path / "log.jsonl", evidence_line=True) as robot:
        decisions, evidence = robot.decisions(), robot.listen(Image, f"{NODE}/evidence")
        robot.publisher(Image, "camera").publish(picture(1))
        robot.report(lambda report: report.get("frames_judged"))
        robot.teller("scene")(CUTS_IN)
        robot.until(lambda: decisions)
        robot.report()
        robot.process.kill()
        assert decisions[0]["evidence"]["frames"] and not evidence
        assert json.loads((tmp_path / "log.jsonl").read_text()) == decisions[0]
        assert robot.output.count("social_norm_interfaces is not installed") == 1
        assert "no parameter named evidence_line" in robot.output
        assert "XMLPARSER" not in robot.output


def test_a_rebuke_that_was_being_judged_at_a_deactivation_is_not_published_at_the_next_activation(tmp_path):
    with Robot(tmp_path) as robot:
        robot.ready()
        note, decisions = robot.teller("scene"), robot.decisions()
        robot.stage(mode="hang")
        note("Ann cuts in.")
        robot.report(lambda report: report["lines_received"] == 1)
        assert robot.change(label="deactivate")
        robot.stage()
        assert robot.change(label="activate")
        robot.report(lambda report: report.get("lines_judged") == 1)
        robot.teller("scene")("Tom cuts in at the front.")
        assert [decision["subject"] for decision in robot.until(lambda: decisions)] == ["Tom"]


def test_a_backlog_of_talk_holds_up_no_referral_and_the_trace_holds_no_words(tmp_path):
    with Robot(tmp_path, trace=tmp_path / "trace.jsonl") as robot:
        robot.ready()
        note, decisions = robot.teller("scene"), robot.decisions()
        robot.stage(mode="hang")
        for name in ("Tom", "Ann", "Bob", "Eve", "Leo"):
            note(f"{name} cuts in at the front.")
        note("Max punches Leo.")
        robot.report(lambda report: report["lines_received"] == 6)
        robot.stage()
        robot.until(lambda: len({decision["incident"] for decision in decisions}) == 6)
    assert [decision["sanction"]["kind"] for decision in decisions].index("refer") <= 2
    trace = (tmp_path / "trace.jsonl").read_text()
    assert '"rule": "danger"' in trace and "punches" not in trace and "at the front" not in trace
