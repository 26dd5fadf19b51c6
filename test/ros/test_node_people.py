"""A tracker, tf and a video camera in; a costmap and markers out."""

import array
import itertools
import math
import time

import numpy as np
import pytest
from geometry_msgs.msg import Point, Pose, PoseArray, TransformStamped
from lifecycle_msgs.msg import Transition
from nav_msgs.msg import OccupancyGrid
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.time import Time
from robot import NODE, Robot
from std_msgs.msg import String
from videos import packets
from visualization_msgs.msg import Marker, MarkerArray

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
"""What Nav2's KeepoutFilter asks for."""


@pytest.fixture(scope="module")
def robot(tmp_path_factory, speech_env):
    parameters = {"people_topic": "humans/bodies/tracked", "autostart": False}
    with Robot(tmp_path_factory.mktemp("people"), env=speech_env, **parameters) as robot:
        from speech_msgs.msg import TFMessage

        robot.grids = []
        robot.node.create_subscription(OccupancyGrid, f"{NODE}/social_costmap", robot.grids.append, LATCHED)
        robot.node.create_publisher(TFMessage, "tf_static", LATCHED).publish(link("base_link", "laser", 0, 0.5))
        manage(robot, CONFIGURE="inactive", ACTIVATE="active")
        robot.tf = robot.publisher(TFMessage, "tf")
        yield robot


def manage(robot, **steps):
    """As Nav2's lifecycle manager does: by a transition's number, and with the state checked at once."""
    for transition, state in steps.items():
        assert robot.change(id=getattr(Transition, f"TRANSITION_{transition}"))
        assert robot.state() == state


def link(parent, child, stamp, x=0.0, heading=0.0):
    from speech_msgs.msg import TFMessage

    message = TransformStamped(child_frame_id=child)
    message.header.frame_id, message.header.stamp = parent, Time(seconds=stamp).to_msg()
    message.transform.translation.x = x
    message.transform.rotation.z, message.transform.rotation.w = math.sin(heading / 2), math.cos(heading / 2)
    return TFMessage(transforms=[message])


def every_tenth(robot, send, until):
    timer = robot.node.create_timer(0.1, send)
    try:
        return robot.until(until)
    finally:
        robot.node.destroy_timer(timer)


def says(robot, text):
    seen = len(robot.reports)
    return lambda: any(text in report["message"] for report in robot.reports[seen:])


def bodies(markers):
    positions = [each.pose.position for array in markers for each in array.markers if each.type == Marker.CYLINDER]
    return [(each.x, each.y) for each in positions]


def lethal_middle(grid):
    rows, columns = np.nonzero(np.reshape(grid.data, (grid.info.height, grid.info.width)) == 100)
    corner, size = grid.info.origin.position, grid.info.resolution
    return corner.x + (columns.mean() + 0.5) * size, corner.y + (rows.mean() + 0.5) * size


def test_a_turning_robot_smears_nobody_though_tf_comes_late_and_each_fault_is_shown(robot):
    def report(frame="laser", turn=None):
        """Somebody stands at (3, 0). The robot turns 0.3 radians from one transform to the next."""
        number = next(turns) if turn is None else turn
        heading = 0.3 * (number - 0.5)
        message = PoseArray(poses=[Pose(position=Point(x=3 * math.cos(heading) - 0.5, y=-3 * math.sin(heading)))])
        message.header.frame_id, message.header.stamp = frame, Time(seconds=100 + (number - 0.5) / 10).to_msg()
        people.publish(message)
        robot.tf.publish(link("odom", "base_link", 100 + number / 10, heading=0.3 * number))

    turns = itertools.count()
    robot.report(lambda report: "the tracker has sent nothing on" in report["message"])
    robot.tf.publish(link("odom", "base_link", 99.9, heading=-0.3))
    robot.until(lambda: robot.grids and robot.grids[-1].header.frame_id == "odom")
    people, markers = robot.publisher(PoseArray, "humans/bodies/tracked"), robot.listen(MarkerArray, f"{NODE}/markers")
    every_tenth(robot, report, until=lambda: len(bodies(markers)) > 3 and max(robot.grids[-1].data))
    assert bodies(markers) == [pytest.approx((3, 0), abs=1e-3)] * len(bodies(markers))
    grid = robot.grids[-1]
    assert (grid.header.frame_id, lethal_middle(grid)) == ("odom", pytest.approx((3, 0), abs=0.06))
    assert len(set(grid.data)) > 10 and min(grid.data) == 0

    last = next(turns)
    every_tenth(robot, lambda: report(turn=last), until=says(robot, "it is frozen"))
    every_tenth(robot, lambda: report("nowhere"), until=says(robot, "no transform leads from nowhere to odom"))
    robot.until(says(robot, "the tracker has sent nothing for"))
    robot.until(lambda: not max(robot.grids[-1].data) and len(markers[-1].markers) == 1)
    assert (robot.grids[-1].header.frame_id, markers[-1].markers[0].action) == ("odom", Marker.DELETEALL)
    robot.node.destroy_publisher(people)


def test_video_is_judged_from_its_first_keyframe(robot):
    from speech_msgs.msg import CompressedVideo

    def send():
        camera.publish(CompressedVideo(format="h264", data=array.array("B", next(stream))))

    camera, data = robot.publisher(CompressedVideo, "camera/foxglove"), [data for _, data in packets("libx264")]
    stream = itertools.cycle(data[1:20])
    every_tenth(robot, send, until=says(robot, "the video waits for a keyframe"))
    assert robot.reports[-1]["frames_judged"] == 0
    stream = itertools.cycle(data)
    every_tenth(robot, send, until=lambda: robot.reports[-1]["frames_judged"])


def test_a_body_and_its_voice_are_one_person_and_deactivating_clears_the_costmap(robot):
    from speech_msgs.msg import IdsList

    def send():
        robot.tf.publish(link("odom", "body_b1", time.time(), x=2.0))

    sent = {"bodies/tracked": IdsList(ids=["b1"]), "persons/tracked": IdsList(ids=["ann", "9 is no name"])}
    sent |= {"persons/ann/body_id": String(data="b1"), "persons/ann/voice_id": String(data="v1")}
    publishers = [robot.node.create_publisher(type(each), f"humans/{topic}", LATCHED) for topic, each in sent.items()]
    for publisher, message in zip(publishers, sent.values(), strict=True):
        publisher.publish(message)
    markers, decisions = robot.listen(MarkerArray, f"{NODE}/markers"), robot.decisions()
    every_tenth(robot, send, until=lambda: all(each.get_subscription_count() for each in publishers))
    robot.meet()
    markers.clear()
    every_tenth(robot, send, until=lambda: len(bodies(markers)) > 3 and max(robot.grids[-1].data))
    robot.teller("dialogue")("v1: You are an idiot.")
    every_tenth(robot, send, until=lambda: decisions)
    assert decisions[0]["subject"] == next(each.text for each in markers[0].markers if each.text)

    manage(robot, DEACTIVATE="inactive")
    robot.until(lambda: not max(robot.grids[-1].data))
    robot.until(lambda: not any(each.get_subscription_count() for each in (robot.tf, *publishers)))
    manage(robot, CLEANUP="unconfigured", UNCONFIGURED_SHUTDOWN="finalized")
