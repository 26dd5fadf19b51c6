import subprocess
import sys

import pytest

from social_norm_reasoner.doctor import topics
from social_norm_reasoner.inputs.recordings import Topics
from social_norm_reasoner.rules.catalogue import shipped_catalogue

# The colour camera and the tracker in `map` are slow to start for a subscriber, and `lossy` appears late.
ROBOT = """
import time
import rclpy
from geometry_msgs.msg import Point, Pose, PoseArray
from rclpy.qos import qos_profile_sensor_data as best_effort
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header, Int16MultiArray, String
rclpy.init()
node = rclpy.create_node("robot", namespace="checked")
def stream(name, message, delay=0):
    publisher, start = node.create_publisher(type(message), name, best_effort), time.monotonic() + delay
    def send():
        nonlocal start
        if not publisher.get_subscription_count():
            start = time.monotonic() + delay
        elif time.monotonic() > start:
            publisher.publish(message)
    node.create_timer(0.05, send)
for name, encoding, size, delay in (("colour", "rgb8", 3, 4.5), ("range", "16UC1", 2, 0)):
    stream(name, Image(width=4, height=2, step=4 * size, encoding=encoding, data=bytes(8 * size)), delay)
for frame, delay in (("map", 4.5), ("laser", 0)):
    poses = [Pose(position=Point(x=x)) for x in (1.0, 2.0)]
    stream(frame, PoseArray(header=Header(frame_id=frame), poses=poses), delay)
stream("muted", Int16MultiArray(data=[0] * 8000))
stream("camera_info", CameraInfo())
node.create_publisher(String, "sure", 10)
late = node.create_timer(4.5, lambda: (late.cancel(), node.create_publisher(String, "lossy", best_effort)))
print(flush=True)
rclpy.spin(node)
"""


@pytest.fixture(scope="module")
def robot():
    with subprocess.Popen([sys.executable, "-c", ROBOT], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield
        process.kill()


def checks(*names):
    found = topics.check_topics(Topics(*(f"/checked/{n}" for n in names)), 2.0, shipped_catalogue())
    return {check.subject: check for check in found}


def test_a_camera_and_a_tracker_that_start_slowly_and_the_qos_of_text(robot):
    found = checks("colour", "sure", "lossy", "map")
    assert [check.level for check in found.values()] == ["ok", "ok", "ok", "warn", "ok", "ok", "warn"]
    assert "(sensor_msgs/msg/Image, best-effort) gives 4x2 at" in found["camera"].finding
    assert found["scene"].remedy == "make its publisher reliable"
    assert "gives up to 2 people" in found["people"].finding
    assert found["tf"].finding == "people are placed in map"
    assert found["lens"].finding == "no calibrated CameraInfo arrived"


def test_a_depth_camera_a_misspelt_topic_and_a_missing_transform(robot):
    found = checks("range", "shure", "sure", "laser")
    assert (found["camera"].level, found["dialogue"].level) == ("fail", "warn")
    assert "depth image (16UC1)" in found["camera"].finding
    assert "/checked/sure" in found["dialogue"].remedy
    assert found["tf"].level == "fail"
    assert "no transform leads from laser to map or odom" in found["tf"].finding


def test_a_muted_microphone_fails(robot, monkeypatch):
    monkeypatch.setattr(topics, "PATIENCE_SECONDS", 5.0)
    monkeypatch.setattr(topics, "PACE_SECONDS", 3.0)
    check = topics.check_microphone("/checked/muted", "")
    assert (check.level, "may be muted" in check.finding) == ("fail", True)
