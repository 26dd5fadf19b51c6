import numpy as np
import PIL.Image
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.cbook import get_sample_data
from scipy.spatial.transform import Rotation
from scripted import FRAMES, outcomes, scripted_monitor
from walkers import JUMPER, WAITING, judged, stands, walking, with_queue

from social_norm_reasoner.assembly import Choices, open_detector
from social_norm_reasoner.core.observations import Camera, Frame, Person, Sighting, Sightings
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.people.detection import colours_in
from social_norm_reasoner.people.floor import box_of, on_picture, places_of
from social_norm_reasoner.people.survey import CrowdTracker
from social_norm_reasoner.people.tracking import Tracker
from social_norm_reasoner.rules.catalogue import Floor, shipped_catalogue

POSE = np.eye(4)
POSE[:3, :3], POSE[:3, 3] = Rotation.from_euler("x", -115, degrees=True).as_matrix(), (1.5, -5, 3)
CAMERA = Camera(np.array([[500.0, 0, 320], [0, 500, 240], [0, 0, 1]]), np.array([-0.1, 0.01, 0, 0]), POSE, "map")
PLAIN = Camera(CAMERA.intrinsics, np.array([]), POSE, "map")
CORNERS = [(0, -1), (3, -1), (3, 3), (0, 3)]
FLOOR = Floor(pixels=on_picture(CORNERS, PLAIN, None).tolist(), metres=CORNERS)
PICTURE = np.zeros((480, 640, 3), np.uint8)


@given(st.tuples(st.floats(0, 3), st.floats(-1, 4)))
def test_a_place_comes_back_from_its_box(place):
    person = Person("track:1", place=place)
    assert places_of([box_of(person, CAMERA, None)], CAMERA, None, 480)[0] == pytest.approx(place, abs=0.01)
    assert places_of([box_of(person, PLAIN, None)], None, FLOOR, 480)[0] == pytest.approx(place, abs=0.01)


@pytest.mark.parametrize(("camera", "floor"), [(PLAIN, None), (None, FLOOR), (None, None)])
@pytest.mark.parametrize("bottom", [2, 20, 479], ids=["above the horizon", "near it", "feet out of the picture"])
def test_a_box_that_does_not_show_the_place_gives_none(camera, floor, bottom):
    assert places_of([(300, bottom - 50, 340, bottom)], camera, floor, 480) == [None]


def test_nobody_behind_the_camera_has_a_box():
    assert box_of(Person("track:1", place=(1.5, -9)), CAMERA, None) is None


def seen_by_a_camera(routes, camera):
    """A monitor whose detector draws exact boxes around these people, and its frames."""
    updates = {each.stamp: each.people for each in walking(routes, rate=2)}

    def detect(frame):
        boxes = (box_of(Person("", place=each.place), CAMERA, None) for each in updates[frame.stamp])
        return Sightings(frame.stamp, tuple(Sighting(box=box) for box in boxes), camera=frame.camera)

    monitor = with_queue(scripted_monitor(generative=True, detect=detect))
    return outcomes(monitor.run(Frame(stamp, PICTURE, camera=camera) for stamp in updates))


def test_a_jump_is_found_from_boxes_only_where_they_can_be_put_on_the_floor():
    routes = {"1": stands(1.1), "2": stands(2.0), "3": stands(2.9), "7": [*JUMPER[:1], (7, 0.1, 0), (30, 0.1, 0)]}
    assert seen_by_a_camera(routes, CAMERA) == [("queueing", "person 4", "violated", "remind")]
    assert seen_by_a_camera(routes, None) == []


def test_somebody_whose_feet_leave_the_picture_keeps_their_number():
    crowd_tracker = CrowdTracker()
    updates = (
        Sightings(n / 2, (Sighting(box=(300, 250, 360, min(440 + 15 * n, 480))),), camera=CAMERA) for n in range(5)
    )
    seen = [crowd_tracker.survey(each, shipped_catalogue()).people[0] for each in updates]
    assert {person.id for person in seen} == {"1"} and seen[0].place and not seen[-1].place


def test_the_colours_of_clothes_keep_two_people_apart_who_change_places():
    def seen(stamp, red, blue):
        picture, boxes = PICTURE.copy(), [(left, 100, left + 40, 270) for left in (red, blue)]
        picture[:, red : red + 40, 0] = picture[:, blue : blue + 40, 2] = 200
        return Sightings(stamp, tuple(Sighting(box=box, colours=colours_in(picture, box)) for box in boxes))

    crowd_tracker = CrowdTracker()
    crowds = [crowd_tracker.survey(each, shipped_catalogue()) for each in (seen(0, 300, 360), seen(1, 360, 300))]
    assert [[person.id for person in crowd.people] for crowd in crowds] == [["1", "2"]] * 2


def test_colours_end_with_their_track():
    tracker = Tracker()
    [track] = tracker.update(0, [Sighting(place=(0, 0), colours=(1.0, 2.0))])
    assert track.colours
    tracker.update(13, [])
    assert not track.colours and not track.sighting.colours


def test_the_model_is_shown_marks_and_facts_and_chooses_among_the_tracks():
    script = {FRAMES: {"rubbish": 0.9, "drops litter": 0.95, "person 2 is the one": 0.9}}
    monitor, scenes = with_queue(scripted_monitor(script, generative=True)), []
    choose = monitor.backend.choose
    monitor.backend.choose = lambda scene, questions: scenes.append(scene) or choose(scene, questions)
    decisions = monitor.run([*list(walking(WAITING))[:20], Frame(4, PICTURE, camera=CAMERA)])
    assert outcomes(decisions) == [("littering", "person 2", "violated", "remind")]
    [frame] = scenes[0].frames
    assert {person.id for person in frame.marked} == {"1", "2", "3"} and frame.image.any() and not PICTURE.any()
    assert "numbered box" in scenes[0].facts[0] and "Three people are waiting" in scenes[0].facts[1]


def test_people_of_another_moment_are_not_marked():
    script = {FRAMES: {"rubbish": 0.9, "drops litter": 0.95, "left third": 0.9}}
    decisions = judged(list(walking(WAITING))[:20], [Frame(6, PICTURE, camera=CAMERA)], script=script, generative=True)
    assert [decision.subject for decision in decisions] == ["left"]


def test_the_real_detector_finds_the_person_in_a_photograph():
    detect = open_detector(Choices(detector="detr").detector_model, "cpu")
    photo = np.asarray(PIL.Image.open(get_sample_data("grace_hopper.jpg", asfileobj=False)))
    picture = np.full((600, 800, 3), 127, np.uint8)
    picture[:, -photo.shape[1] :] = photo
    [person] = detect(Frame(0, picture)).people
    assert person.box[0] > 250 and person.box[2] > 750 and person.id is None


def test_a_detector_that_is_not_there_is_named(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        open_detector(str(tmp_path / "absent"), "cpu")
