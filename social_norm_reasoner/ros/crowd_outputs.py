"""`~/social_costmap` and `~/markers`. Each is computed only while somebody subscribes."""

import array
import math
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
from geometry_msgs.msg import Point, Vector3
from nav_msgs.msg import OccupancyGrid
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from shapely import Polygon
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from ..core.observations import Crowd, Person, Place
from ..people.comfort import BODY_RADIUS, Costmap, costmap
from ..people.tracks import BODY_HEIGHT
from ..rules.catalogue import Catalogue, Queue
from ..rules.zones import Zone

_BLUE, _GREEN, _AMBER, _WHITE = (0.2, 0.5, 0.9), (0.1, 0.7, 0.4), (0.95, 0.65, 0.1), (1.0, 1.0, 1.0)
_RED, _PURPLE = (0.9, 0.2, 0.2), (0.6, 0.35, 0.85)
_LETTER_METRES = 0.25
_MARKER_SECONDS = 2
"""So that RViz drops them if the node dies."""

COSTMAP_SECONDS = 0.5
_NOBODY = Crowd(0.0)


def grid_message(costmap: Costmap, frame: str, stamp: Any) -> OccupancyGrid:
    message = OccupancyGrid()
    message.header.frame_id, message.header.stamp = frame, stamp
    info = message.info
    info.map_load_time, info.resolution = stamp, costmap.resolution
    info.height, info.width = costmap.cells.shape
    info.origin.position = _point(costmap.origin)
    message.data = array.array("b", costmap.cells.tobytes())
    return message


def markers_message(crowd: Crowd, queues: Mapping[str, Queue], zones: Mapping[str, Zone]) -> MarkerArray:
    """It begins by deleting the last one's markers. They have no stamp, so RViz uses its latest transform."""
    places = {person.id: person.place for person in crowd.people if person.place}
    markers = [marker for person in crowd.people if person.place for marker in _person(person, person.place)]
    markers += [_group(members) for group in crowd.groups if (members := [places[m] for m in group if m in places])]
    for name, queue in queues.items():
        markers += _queue(f"{name}: {len(crowd.queues.get(name, ()))} waiting", queue)
    markers += [marker for name, zone in zones.items() for marker in _zone(name, zone)]
    for number, marker in enumerate(markers):
        marker.id, marker.lifetime.sec = number, _MARKER_SECONDS
        marker.header.frame_id = marker.header.frame_id or crowd.frame
    return MarkerArray(markers=[Marker(action=Marker.DELETEALL), *markers])


def _person(person: Person, place: Place) -> Iterator[Marker]:
    body = _marker("people", Marker.CYLINDER, _BLUE, (2 * BODY_RADIUS, 2 * BODY_RADIUS, BODY_HEIGHT), alpha=0.6)
    body.pose.position = _point(place, BODY_HEIGHT / 2)
    yield body
    yield _text("people", person.label or person.id, _point(place, BODY_HEIGHT + _LETTER_METRES))
    if person.heading is not None:
        arrow = _marker("people", Marker.ARROW, _BLUE, (0.6, 0.08, 0.08))
        arrow.pose.position = _point(place, 1.0)
        arrow.pose.orientation.z, arrow.pose.orientation.w = math.sin(person.heading / 2), math.cos(person.heading / 2)
        yield arrow


def _group(members: list[Place]) -> Marker:
    """A line from each member to their middle."""
    middle = sum(x for x, _ in members) / len(members), sum(y for _, y in members) / len(members)
    marker = _marker("groups", Marker.LINE_LIST, _GREEN, (0.08, 0.0, 0.0))
    marker.points = [_point(end, 0.05) for member in members for end in (member, middle)]
    return marker


def _queue(title: str, queue: Queue) -> list[Marker]:
    path = _marker("queues", Marker.LINE_STRIP, _AMBER, (0.08, 0.0, 0.0))
    path.points = [_point(corner) for corner in queue.path]
    label = _text("queues", title, _point(queue.path[0], 2 * _LETTER_METRES))
    path.header.frame_id = label.header.frame_id = queue.frame
    return [path, label]


def _zone(name: str, zone: Zone) -> list[Marker]:
    colour = _RED if zone.out_of_bounds else _PURPLE if zone.private else _WHITE
    outline = _marker("zones", Marker.LINE_STRIP, colour, (0.05, 0.0, 0.0))
    outline.points = [_point(corner) for corner in (*zone.polygon, zone.polygon[0])]
    closed = " ".join(["out of bounds", *zone.out_of_bounds * zone.has_hours]) if zone.out_of_bounds else ""
    title = "\n".join(filter(None, [name, "private" * zone.private, closed]))
    label = _text("zones", title, _point(Polygon(zone.polygon).representative_point().coords[0], _LETTER_METRES))
    outline.header.frame_id = label.header.frame_id = zone.frame
    return [outline, label]


def _text(namespace: str, text: str, position: Point) -> Marker:
    """RViz takes `scale.x` for the width of a space. Its default is made for letters a metre high."""
    marker = _marker(namespace, Marker.TEXT_VIEW_FACING, _WHITE, (_LETTER_METRES / 2, 0.0, _LETTER_METRES))
    marker.text, marker.pose.position = text, position
    return marker


def _marker(
    namespace: str, shape: int, colour: tuple[float, ...], scale: tuple[float, ...], alpha: float = 1.0
) -> Marker:
    (r, g, b), (x, y, z) = colour, scale
    return Marker(ns=namespace, type=shape, color=ColorRGBA(r=r, g=g, b=b, a=alpha), scale=Vector3(x=x, y=y, z=z))


def _point(place: Place, height: float = 0.0) -> Point:
    return Point(x=float(place[0]), y=float(place[1]), z=height)


class CrowdOutputs:
    def __init__(self, node: Node) -> None:
        self._node = node
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self._grid = node.create_publisher(OccupancyGrid, "~/social_costmap", latched)
        self._markers = node.create_publisher(MarkerArray, "~/markers", 1)
        self._latched: Costmap | None = None
        self._frame = self._peoples_frame = ""
        self._computed = -math.inf
        self._has_markers = False

    def show(self, crowd: Crowd | None, public: Callable[[Crowd], Crowd], catalogue: Catalogue, world: str) -> None:
        """Call it at each tick. The markers show the `public` part of a crowd, but the robot must avoid all of it.

        Nav2 must be able to transform even an empty grid, so that is in `world` until people have shown the frame.
        """
        crowd, queues = crowd if crowd and crowd.frame else None, catalogue.queues
        self._peoples_frame = crowd.frame if crowd else self._peoples_frame
        if not self._grid.get_subscription_count():
            self._clear_grid()  # The next subscriber must not get people who have long gone.
        elif not crowd:
            self._latch(costmap(_NOBODY, {}), self._peoples_frame or world or "map")
        elif time.monotonic() - self._computed >= COSTMAP_SECONDS:
            self._computed = time.monotonic()
            self._latch(costmap(crowd, queues), crowd.frame)
        if (crowd or catalogue.zones) and self._markers.get_subscription_count():
            self._has_markers = True
            shown = (public(crowd), queues) if crowd else (_NOBODY, {})
            self._markers.publish(markers_message(*shown, catalogue.zones))
        else:
            self._clear_markers()

    def clear(self) -> None:
        self._clear_grid()
        self._clear_markers()

    def _clear_grid(self) -> None:
        if self._latched:
            self._latch(costmap(_NOBODY, {}), self._frame)

    def _clear_markers(self) -> None:
        if self._has_markers:
            self._has_markers = False
            self._markers.publish(markers_message(_NOBODY, {}, {}))

    def _latch(self, grid: Costmap, frame: str) -> None:
        """Only a change is sent, since Nav2 logs a warning for each."""
        last = self._latched
        if last and (last.origin, self._frame) == (grid.origin, frame) and np.array_equal(last.cells, grid.cells):
            return
        self._latched, self._frame = grid, frame
        self._grid.publish(grid_message(grid, frame, self._node.get_clock().now().to_msg()))
