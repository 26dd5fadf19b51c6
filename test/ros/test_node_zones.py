"""A running node is given zones, and its robot drives from the lounge to the bedrooms."""

import json
import time

import rclpy
from geometry_msgs.msg import TransformStamped
from rclpy.time import Time
from robot import LATCHED, NODE, WARN, Robot, picture
from sensor_msgs.msg import Image
from site_plan import BEDROOM, LOUNGE, SETTING
from visualization_msgs.msg import Marker, MarkerArray
from webhook import Webhook

from social_norm_reasoner.doctor import topics
from social_norm_reasoner.rules.settings import load_catalogue


def test_zones_from_tf_to_every_topic_file_and_notice(tmp_path, speech_env):
    from speech_msgs.msg import TFMessage

    setting, log, trace = (tmp_path / name for name in ("site.yaml", "log.jsonl", "trace.jsonl"))
    noise = "{rule: Be quiet., broken: Someone is loud., severity: minor}"
    setting.write_text(f"extends: {SETTING}\nnorms: {{noise: {noise}}}")
    allowed = dict.fromkeys(("evidence_lines", "evidence_frames", "notify_words", "notify_pictures"), True)
    with (
        Webhook() as phone,
        Robot(tmp_path, env=speech_env, decision_log=log, trace=trace, notify=phone.url, **allowed) as robot,
    ):
        robot.ready()
        assert robot.set("setting", str(setting)).successful
        lost = robot.report(lambda report: "behaves as in a private zone" in report["message"])
        assert (lost["level"], lost["private"]) == (WARN, "yes") and "nobody is tracked" in lost["message"]

        markers = robot.listen(MarkerArray, f"{NODE}/markers")
        drawn = robot.until(lambda: markers)[0].markers[1:]
        assert {(each.ns, each.header.frame_id) for each in drawn} == {("zones", "map")}
        assert [len(each.points) for each in drawn if each.type == Marker.LINE_STRIP] == [5, 5, 5]
        assert [each.text.split()[0] for each in drawn if each.text] == ["bedrooms", "lounge", "kitchen"]

        tf, camera = robot.publisher(TFMessage, "tf"), robot.publisher(Image, "camera")
        say, decisions = robot.teller("scene"), robot.decisions()
        evidence, place = robot.listen(Image, f"{NODE}/evidence"), LOUNGE

        def drive():
            link = TransformStamped(child_frame_id="base_link")
            link.header.frame_id, link.header.stamp = "map", Time(seconds=time.time()).to_msg()
            link.transform.translation.x, link.transform.translation.y = place
            tf.publish(TFMessage(transforms=[link]))
            camera.publish(picture(place == BEDROOM))

        timer = robot.node.create_timer(0.1, drive)
        robot.report(lambda report: report["zone"] == "lounge" and report["frames_judged"])
        say("Tom punches Ann.")
        robot.until(lambda: decisions and evidence and phone.delivered)
        assert (decisions[0]["zone"], decisions[0]["evidence"]["lines"]) == ("lounge", ["Tom punches Ann."])
        assert "in lounge at" in phone.delivered[0]["title"] and phone.delivered[0]["attachments"]

        place = BEDROOM
        robot.report(lambda report: report["zone"] == "bedrooms")
        since, pictures = time.time(), len(evidence)
        say("Max calls Leo an idiot.")
        say("Eve punches Leo.")
        robot.until(lambda: phone.delivered[1:] and robot.lists["open_referrals_json"][1:])
        robot.report(lambda report: report["lines_judged"] == 3)
        assert {(each["norm"], each["zone"]) for each in decisions[1:]} == {("physical_aggression", "bedrooms")}
        assert "in bedrooms at" in phone.delivered[1]["title"] and not phone.delivered[1]["attachments"]
        assert len(evidence) == pictures

        robot.node.destroy_timer(timer)
        robot.report(lambda report: "from map to base_link is" in report["message"] and not report["zone"])
        given = json.dumps([decisions, robot.lists, [each["message"] for each in phone.tried]])
        robot.restart()
        restored = robot.until(lambda: robot.lists.get("open_referrals_json"))
        assert [each["zone"] for each in restored] == ["lounge", "bedrooms"]
    inputs = [each for row in map(json.loads, trace.read_text().splitlines()) for each in row["input"]]
    assert not any(each.get("jpeg") or each.get("text") for each in inputs if each["stamp"] >= since)
    for text in (given, log.read_text(), robot.output):
        assert not any(name in text for name in ("Max", "Eve", "Leo"))


def test_doctor_says_whether_the_robots_place_is_known(speech_env, monkeypatch):
    from speech_msgs.msg import TFMessage

    monkeypatch.setattr(topics, "LISTENING_SECONDS", 0.3)
    link, catalogue = TransformStamped(child_frame_id="base_link"), load_catalogue(setting=SETTING)
    link.header.frame_id, (link.transform.translation.x, link.transform.translation.y) = "map", LOUNGE
    rclpy.init(args=[])
    try:
        node = rclpy.create_node("doctor", namespace="doctor_of_zones")
        node.create_publisher(TFMessage, "tf_static", LATCHED).publish(TFMessage(transforms=[link]))
        found = topics.check_zones(node, catalogue, is_tracking=True)
        assert (found.level, found.finding) == ("ok", "the robot is at (4.0, 8.0) of map, in lounge")
        assert "nobody is tracked" in topics.check_zones(node, catalogue, is_tracking=False).finding
        monkeypatch.setattr(topics, "PATIENCE_SECONDS", 0.3)
        lost = topics.check_zones(node, catalogue.model_copy(update={"robot_frame": "body"}), is_tracking=True)
        assert lost.level == "fail" and "as in a private zone: no transform leads from body to map" in lost.finding
    finally:
        rclpy.try_shutdown()
