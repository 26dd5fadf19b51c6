import math
import sqlite3
from contextlib import closing

import pytest
from rosbags.typesys import get_types_from_msg
from tracked import bag_of, header, make, pose, poses, seen, tf, xyz

from bags import STORE
from social_norm_reasoner.core.observations import Sighting
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.inputs.recordings import Topics, open_recording

MAP = {"header": header("map", 1)}
BOX = (90, 150, 110, 250)
OLD = {  # Foxy's vision_msgs, without the pictures.
    "Box": "geometry_msgs/Pose2D center\nfloat64 size_x\nfloat64 size_y",
    "Guess": "string id\nfloat64 score\ngeometry_msgs/PoseWithCovariance pose",
    "Found": "std_msgs/Header header\nGuess[] results\nBox bbox\nbool is_tracking\nstring tracking_id",
    "AllFound": "std_msgs/Header header\nFound[] detections",
}
for name, layout in OLD.items():
    STORE.register(get_types_from_msg(layout, f"old_msgs/msg/{name}"))


def guesses(**scores):
    return {"results": [{"hypothesis": {"class_id": name, "score": score}} for name, score in scores.items()]}


def flat():
    box = {"bbox": {"center": {"position": xyz(100, 200)}, "size_x": 20, "size_y": 100}}
    found = [box | guesses(chair=0.2, Person=0.8) | {"id": "7"}, box | guesses(chair=0.8, person=0.2), box]
    return make("vision_msgs/msg/Detection2DArray", MAP | {"detections": found}), [
        Sighting("7", box=BOX),
        Sighting(box=BOX),
    ]


def solid():
    found = [
        {"bbox": {"center": pose(1, 2, math.pi)}, "id": "7"} | guesses(**{"0": 0.9}),
        {"bbox": {"center": pose(5, 5)}} | guesses(**{"56": 0.9}),
        {"results": [{"hypothesis": {"class_id": "person"}, "pose": {"pose": {"position": xyz(3, 4)}}}]},
    ]
    people = [Sighting("7", (1, 2), pytest.approx(math.pi)), Sighting(place=(3, 4))]
    return make("vision_msgs/msg/Detection3DArray", MAP | {"detections": found}), people


def old():
    box = {"bbox": {"center": xyz(100, 200), "size_x": 20, "size_y": 100}}
    found = [box | {"results": [{"id": label}], "tracking_id": label[0]} for label in ("person", "dog")]
    return make("old_msgs/msg/AllFound", MAP | {"detections": found}), [Sighting("p", box=BOX)]


def yolo():
    box = {"bbox": {"center": {"position": xyz(100, 200)}, "size": xyz(20, 100)}, "class_name": "person"}
    found = [
        box | {"id": "1"},
        box | {"bbox3d": {"center": pose(1, 2), "frame_id": "map"}},
        box | {"class_name": "cat"},
    ]
    message = make("yolo_msgs/msg/DetectionArray", {"header": header("eye", 1), "detections": found})
    return message, [Sighting("1", box=BOX), Sighting(place=(1, 2), box=BOX)]


def named():
    people = [{"name": name, "position": xyz(x, 2)} for x, name in enumerate(["4", "", "two\nrows"])]
    expected = [Sighting("4", (0, 2)), Sighting(None, (1, 2)), Sighting(None, (2, 2))]
    return make("people_msgs/msg/People", MAP | {"people": people}), expected


def measured():
    people = [{"name": "leg_detector", "object_id": "Person3", "pos": xyz(1, 2)}]
    return make("people_msgs/msg/PositionMeasurementArray", MAP | {"people": people}), [Sighting("Person3", (1, 2))]


@pytest.mark.parametrize("layout", [flat, solid, old, yolo, named, measured])
def test_each_layout_gives_its_persons_and_needs_no_definition_if_it_is_todays(tmp_path, layout):
    message, people = layout()
    bag = bag_of(tmp_path, [("/people", 1, message)])
    if layout is not old:
        with closing(sqlite3.connect(next(bag.glob("*.db3")))) as database, database:
            database.execute("DROP TABLE message_definitions")
    (sightings,) = seen(bag)
    assert (sightings.stamp, list(sightings.people)) == (1, people)


@pytest.mark.parametrize(
    ("people", "headings"),
    [
        ([(0, 0), (1, 0)], [None, None]),
        ([(0, 0), (1, 0, 1.5)], [0, 1.5]),
        ([{"position": xyz(0, 0)}, (1, 0, -2)], [None, -2]),
        ([{"orientation": xyz(0, 0, math.nan, 1)}, (1, 0)], [None, None]),
    ],
)
def test_a_heading_is_kept_only_where_there_is_one(tmp_path, people, headings):
    (sightings,) = seen(bag_of(tmp_path, [("/people", 1, poses("/map", 0, *people))]))
    assert [each.heading for each in sightings.people] == pytest.approx(headings)


def test_nan_is_dropped_with_a_warning_and_an_empty_list_is_nobody(tmp_path, caplog):
    lists = [[(math.nan, 0), (1, 2), (0, math.inf)], [(math.nan, 0)], []]
    bag = bag_of(tmp_path, [("/people", n, poses("map", n, *people)) for n, people in enumerate(lists, 1)])
    assert [(each.frame, each.people) for each in seen(bag)] == [("map", (Sighting(place=(1, 2)),)), ("map", ())]
    (warning,) = caplog.messages
    assert "2 of 3 people are left out: NaN" in warning


def detected(centre, size, place):
    results = [{"hypothesis": {"class_id": "person"}, "pose": {"pose": pose(*place)}}]
    found = {"bbox": {"center": pose(*centre), "size": xyz(*size)}, "results": results}
    return make("vision_msgs/msg/Detection3DArray", {"header": header("eye", 1), "detections": [found]})


@pytest.mark.parametrize(
    ("message", "places"),
    [
        (detected((150, 120), (60, 200, 0.01), (1, 2)), [(6, 2)]),
        (detected((0.5, 0.4), (0.2, 0.7, 0.01), (1, 2)), [(6, 2)]),
        (detected((1, 2), (0.5, 0.5, 1.7), (0.1, 0)), [(6, 2)]),
        (detected((150, 120), (60, 200, 0.01), (0, 0)), []),
        (detected((0, 0), (0.5, 0.5, 1.7), (0, 0)), []),
        (poses("eye", 1, (0, 0), (1, 2), (0, 0)), [(6, 2)]),
    ],
)
def test_pixels_are_no_place_and_nobody_stands_inside_the_sensor(tmp_path, caplog, message, places):
    updates = seen(bag_of(tmp_path, [("/tf_static", 0, tf("map", "eye", 0, 5)), ("/people", 1, message)]))
    assert [person.place for each in updates for person in each.people] == places
    assert ("gives no depth" in caplog.text) == (not places or hasattr(message, "poses"))


def test_a_frozen_tracker_passes_nothing_on_but_one_that_starts_again_does(tmp_path, caplog):
    stamps = [50, 51, 51, 50.5, 52, 3, 4, 0, 0]
    bag = bag_of(tmp_path, [("/people", n, poses("map", stamp, (1, 2))) for n, stamp in enumerate(stamps)])
    assert [each.stamp for each in seen(bag)] == [0, 1, 4, 5, 6, 7, 8]
    assert "/people: it is frozen" in caplog.text


def test_people_are_read_only_if_they_are_named(tmp_path, caplog):
    caplog.set_level("INFO")
    bag = bag_of(tmp_path, [("/people", 1, poses("map", 1, (1, 2))), ("/dialogue", 1, "Hello.")], "mcap")
    recording = open_recording(bag)
    assert (recording.has_people, len(list(recording))) == (False, 2)
    assert "not reading /people; to read one, name it with --people" in caplog.text
    assert open_recording(bag, Topics(people="people")).has_people


@pytest.mark.parametrize(
    ("topic", "message", "cause"),
    [
        ("/people", "Hello.", "String does not hold people"),
        ("/people", make("nav_msgs/msg/Path", {"poses": [{}]}), "poses are in no known layout"),
        ("/humans/faces/tracked", make("hri_msgs/msg/IdsList", {}), "neither ROS4HRI's bodies/tracked nor"),
    ],
)
def test_a_topic_without_people_is_refused(tmp_path, topic, message, cause):
    with pytest.raises(InputError, match=cause):
        seen(bag_of(tmp_path, [(topic, 1, message)]), topic)


@pytest.mark.parametrize(
    ("classes", "chosen", "places", "is_warned"),
    [
        (["15", "9"], "", [], True),
        (["15", "0"], "15", [(1, 2)], False),
        (["0", "15"], "", [(1, 2)], False),
        (["56"], "", [], False),
    ],
)
def test_another_number_for_a_person_is_named_or_warned_of(tmp_path, caplog, classes, chosen, places, is_warned):
    found = [{"bbox": {"center": pose(x, 2)}, "id": name} | guesses(**{name: 0.9}) for x, name in enumerate(classes, 1)]
    bag = bag_of(tmp_path, [("/people", 1, make("vision_msgs/msg/Detection3DArray", MAP | {"detections": found}))])
    sightings, *_ = open_recording(bag, Topics(people="/people", person_class=chosen))
    assert list(sightings.people) == [Sighting(None, place) for place in places]
    assert ("set person_class (or --person-class) to 15" in caplog.text) == is_warned
