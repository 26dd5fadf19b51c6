import cmath
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from tracked import OPTICAL, bag_of, camera_info, header, make, poses, seen, tf, xyz

from bags import image
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.inputs.tf import MessageTime, Transforms

PERSON = 4 + 3j
LASER = ("/tf_static", 100, tf("base_link", "laser", 0, 0.2))


def robot(time):
    """It drives, and turns at a radian a second."""
    return complex(0.5 * time, 0), time


def drive(clock=100, tf_delay=0.0, tf_until=3.0, stamped=True, inverted=False):
    messages = [LASER]
    for time in np.arange(0, tf_until, 0.2):
        place, heading = robot(time)
        origin = -place * cmath.rect(1, -heading)
        upward = tf("base_link", "odom", clock + time, origin.real, origin.imag, -heading)
        link = upward if inverted else tf("odom", "base_link", clock + time, place.real, 0, heading)
        messages.append(("/tf", 100 + time + tf_delay, link))
    for time in np.arange(0.1, 2.8, 0.3):
        place, heading = robot(time)
        ahead = (PERSON - place) * cmath.rect(1, -heading) - 0.2
        message = poses("laser", (clock + time) * stamped, (ahead.real, ahead.imag, -1 - heading))
        messages.append(("/people", 100 + time + 0.15 * stamped, message))
    return messages


@pytest.mark.parametrize("how", [{}, {"tf_delay": 0.4}, {"clock": 7}, {"clock": 7, "stamped": False}], ids=str)
def test_somebody_who_stands_stays_put_while_the_robot_drives_and_turns(tmp_path, caplog, how):
    updates = seen(bag_of(tmp_path, drive(**how)))
    assert [(each.frame, each.shifted) for each in updates] == [("odom", False)] * 9
    assert [(*each.people[0].place, each.people[0].heading) for each in updates] == [pytest.approx((4, 3, -1))] * 9
    assert not caplog.messages


@pytest.mark.parametrize("frame", ["", "odom"])
def test_odom_may_be_a_child_of_the_body(tmp_path, caplog, frame):
    updates = seen(bag_of(tmp_path, drive(inverted=True, tf_until=1.1)), frame=frame)
    assert [(each.frame, each.shifted) for each in updates] == [("odom", False)] * 4
    assert [each.people[0].place for each in updates] == [pytest.approx((4, 3))] * 4
    assert "the transform from base_link to odom is 0.3 s older" in caplog.text


def test_people_wait_for_odometry_that_is_a_child_of_the_body():
    transforms, delivered = Transforms(), []
    transforms.add(tf("body", "odom", 1), 1, is_static=False)
    assert transforms.fixed_frame("body") == transforms.world == "odom"
    transforms.when_known("people", [("body", 1.1)], 1.1, lambda: delivered.append(True))
    assert not delivered
    transforms.add(tf("body", "odom", 1.2), 1.2, is_static=False)
    assert delivered


def test_a_stale_transform_gives_no_place(tmp_path, caplog):
    assert len(seen(bag_of(tmp_path, drive(tf_until=1.1)))) == 4
    (warning,) = caplog.messages
    assert "people have no place: the transform from odom to base_link is 0.3 s older than the message" in warning


@pytest.mark.parametrize(
    ("links", "source", "setting", "fixed"),
    [
        ("", "map", "", "map"),
        ("", "r1/odom", "", "r1/odom"),
        ("", "hall", "hall", "hall"),
        ("", "odom", "map", "odom"),
        ("earth>map map>odom odom>laser", "laser", "", "map"),
        ("map>odom map>hall odom>laser", "laser", "hall", "hall"),
        ("odom>base_link", "map", "", "map"),
        ("camera_link>eye", "eye", "", "camera_link"),
        ("body>eye body>odom odom>map", "eye", "", "map"),
        ("body>odom camera_link>eye", "eye", "", None),
        ("", "laser", "", None),
        ("", "", "map", None),
        ("base_link>laser", "laser", "", None),
        ("odom>base_link camera_link>eye", "eye", "", None),
        ("odom>laser", "laser", "map", None),
        ("odom>laser laser>odom", "laser", "", "odom"),
    ],
)
def test_the_fixed_frame_is_never_one_that_may_move(tmp_path, caplog, links, source, setting, fixed):
    messages = [("/tf_static", 0, tf(*link.split(">"), 0)) for link in links.split()]
    updates = seen(bag_of(tmp_path, [*messages, ("/people", 1, poses(source, 1, (1, 2)))]), frame=setting)
    assert [each.frame for each in updates] == [fixed] * bool(fixed)
    assert ("people have no place" in caplog.text) == (not fixed or setting not in ("", fixed))


@pytest.mark.parametrize("frame", ["map", "odom"])
def test_a_jump_of_the_map_is_measured_where_the_people_are(tmp_path, frame):
    """They stand 100 m from odom's origin. The second correction turns the map about them, and the third moves it."""
    corrections = [
        (0, 0, 0),
        (0.05, 0, 0),
        (100 - 100 * math.cos(0.02), -100 * math.sin(0.02), 0.02),
        (1, 0, 0),
        (1, 0, 0),
    ]
    messages = [("/tf", n, tf("map", "odom", n, *each)) for n, each in enumerate(corrections, 1)]
    messages += [("/people", n + 0.5, poses(frame, n + 0.5, (100, 0))) for n in range(1, 6)]
    assert [each.shifted for each in seen(bag_of(tmp_path, messages))] == [False, False, False, True, False]


def test_each_robot_has_its_own_tf(tmp_path):
    messages = [(f"/r{n}/tf_static", 0, tf("map", "laser", 0, n)) for n in (1, 2)]
    (update,) = seen(bag_of(tmp_path, [*messages, ("/r2/people", 1, poses("laser", 1, (0, 1)))]))
    assert update.people[0].place == (2, 1)


NUMBERS = st.lists(st.floats(-3, 3), min_size=6, max_size=6)


@given(NUMBERS, NUMBERS, NUMBERS)
def test_any_two_frames_of_a_tree_are_joined(one, two, three):
    transforms, matrices = Transforms(), []
    for (parent, child), (x, y, z, *turn) in zip(("ab", "bc", "ad"), (one, two, three), strict=True):
        transforms.add(tf(parent, child, 1, x, y, Rotation.from_rotvec(turn), z), 1, is_static=False)
        matrices.append(np.block([[Rotation.from_rotvec(turn).as_matrix(), np.c_[[x, y, z]]], [np.eye(4)[3]]]))
    assert matrices[2] @ transforms.between("d", "c", MessageTime(1, 1)) == pytest.approx(
        matrices[0] @ matrices[1], abs=1e-9
    )


def test_old_frames_and_samples_are_forgotten_and_a_clock_may_start_again():
    transforms = Transforms()
    for second in range(1, 100):
        transforms.add(tf("map", f"body_{second}", second), second, is_static=False)
        transforms.add(tf("map", "robot", second, second), second, is_static=False)
    assert (transforms.link("body_20"), len(transforms.link("robot").samples)) == (None, 12)
    transforms.add(tf("map", "robot", 1, 7), 100, is_static=False)
    assert transforms.between("map", "robot", MessageTime(1, 100))[0, 3] == 7


def camera_bag(tmp_path, info, topic="/head/image_raw", size=(64, 48), mount=(0.0, 0.0, OPTICAL, 1.5)):
    box = {"bbox": {"center": {"position": xyz(30, 20)}, "size_x": 5, "size_y": 20}}
    found = make("vision_msgs/msg/Detection2DArray", {"header": header("eye", 2), "detections": [box]})
    messages = [("/tf_static", 0, tf("map", "eye", 0, *mount)), ("/head/camera_info", 1, info), ("/people", 2, found)]
    if topic:
        messages.append((topic, 1, image(np.zeros((*size[::-1], 3), np.uint8), *size)))
    return bag_of(tmp_path, messages)


@pytest.mark.parametrize(("topic", "focus", "distortions"), [("/head/image_raw", 50, 5), ("/head/image_rect", 45, 0)])
def test_frames_and_boxes_get_the_camera_in_the_pictures_own_pixels(tmp_path, topic, focus, distortions):
    bag = camera_bag(tmp_path, camera_info(), topic)
    for camera in (next(iter(open_recording(bag))).camera, seen(bag)[0].camera):
        assert camera.intrinsics == pytest.approx(np.array([[focus, 0, 32], [0, focus, 24], [0, 0, 1]]))
        assert (camera.frame, len(camera.distortion)) == ("map", distortions)
        assert camera.pose @ (0, 1.5, 4, 1) == pytest.approx((4, 0, 0, 1))


def test_boxes_get_the_only_calibration_of_a_bag_without_pictures(tmp_path):
    info = camera_info(binning_x=2, binning_y=2, roi={"x_offset": 100, "width": 400, "height": 480})
    assert list(seen(camera_bag(tmp_path, info, topic=""))[0].camera.intrinsics[0]) == [250, 0, 110]


@pytest.mark.parametrize(
    ("info", "changes", "cause"),
    [
        ({"k": [0] * 9}, {}, ""),
        ({"frame": "other"}, {}, "the CameraInfo is that of other"),
        ({"distortion_model": "equidistant"}, {}, "use the camera's rectified topic"),
        ({"d": [math.nan] * 5}, {}, "no usable calibration"),
        ({}, {"size": (64, 36)}, "calibrated for 640x480, but its pictures are 64x36"),
        ({}, {"mount": (0, 0, OPTICAL, 0)}, "no higher than the floor"),
        ({}, {"mount": (0, 0, 0, 1.5)}, "not the camera's optical frame"),
    ],
)
def test_a_camera_that_is_in_doubt_is_left_out_and_the_boxes_stay(tmp_path, caplog, info, changes, cause):
    (update,) = seen(camera_bag(tmp_path, camera_info(**info), **changes))
    assert (update.camera, update.people[0].box) == (None, (27.5, 10, 32.5, 30))
    assert [cause in message for message in caplog.messages] == [True] * bool(cause)
