"""Friends, companions and returning customers. Some of them move exactly as a jumper does."""

from collections.abc import Callable, Generator

from .scripts import BODY, Room, Script, Walker, comes, some_rank, steps_in

FRIENDLY = 0.45, 0.75
"""Metres between two who are together. Strangers in these queues keep 0.7 to 1."""


def meets_a_friend_late(room: Room) -> Script:
    """Away from the queue, and shoulder to shoulder."""
    side = room.random.choice([-1, 1])
    early = room.enter("early", room.spot(1, 2.5 * side))
    yield from room.wait(3, 8)
    late = room.enter("late", room.spot(room.random.uniform(3, 6), 4.5 * side))
    way = late.place - early.place
    late.goal = early.place + BODY * way / abs(way)


def joins_in_single_file(room: Room) -> Script:
    """Behind somebody who waits, with no greeting, and as far from them as a stranger would be."""
    rank = some_rank(room, last=-2) + 1
    yield from steps_in(room, comes(room, "companion", rank), rank)


def joins_a_friend_at_the_desk(room: Room) -> Script:
    yield from steps_in(room, _keeps_near(room, comes(room, "companion", 1)), 1)


def is_let_in_by_a_friend(room: Room) -> Script:
    """The friend sees them coming, and steps back."""
    room.serve_none_for(25)
    companion = comes(room, "companion", rank := some_rank(room, last=-2))
    _keeps_near(room, room.line[rank])
    room.join(companion, rank)
    yield


def greets_and_steps_in(room: Room) -> Script:
    room.serve_none_for(25)
    rank, side = some_rank(room) - 1, room.random.choice([-1, 1])
    companion = room.enter("companion", room.spot(rank + 1, 4 * side))
    yield from room.walk(companion, room.spot(rank, side * room.random.uniform(0.6, 0.9)))
    yield from room.wait(2, 6)
    yield from steps_in(room, companion, rank + room.random.randint(0, 1))


def returns_to_the_desk(room: Room) -> Script:
    """From out of sight, to the desk itself or to be next."""
    customer = yield from _is_served(room, 7)
    yield from steps_in(room, customer, room.random.randint(0, 1))


def is_hidden_with_others_as_one_comes(room: Room) -> Script:
    """Something stands between the robot and the end of the queue, which the newcomer walks along."""
    side, hidden = room.random.choice([-1, 1]), room.line[room.random.randint(1, 2) :]
    newcomer = room.enter("newcomer", room.spot(0, 4 * side))
    yield from room.walk(newcomer, room.spot(0.5, 2 * side))
    for each in hidden:
        each.is_hidden = True
    yield from room.walk(newcomer, room.spot(room.random.uniform(1, 2), 0.55 * side))
    newcomer.is_hidden, newcomer.goal = True, room.spot(len(room.line), 0.55 * side)
    for each in room.random.sample(hidden, len(hidden)):
        yield from room.wait(0, 2.5)
        each.is_hidden = False
    room.join(newcomer, len(room.line))
    yield from room.wait(0, 8)
    newcomer.is_hidden = False


def two_join_a_friend(room: Room) -> Script:
    rank = some_rank(room)
    first = _keeps_near(room, comes(room, "companion", rank))
    second = _keeps_near(room, room.enter("second companion", first.place + 0.6))
    for _ in steps_in(room, first, rank):
        second.goal = first.place + 0.6
        yield
    yield from steps_in(room, second, rank + 1)


def changes_places_with_a_partner(room: Room) -> Script:
    room.serve_none_for(20)
    partner = room.line.pop(rank := some_rank(room))
    yield from room.walk(partner, room.spot(rank - 0.5, room.random.choice([-0.6, 0.6])))
    yield from steps_in(room, partner, rank - 1)


def takes_over_a_friend_s_place(room: Room) -> Script:
    room.serve_none_for(25)
    rank, side = some_rank(room, last=-2), room.random.choice([-1, 1])
    relief = room.enter("relief", room.spot(rank, 4 * side))
    yield from room.walk(relief, room.spot(rank, 0.7 * side))
    yield from room.wait(0, 3)
    room.line[rank].goal, room.line[rank] = room.spot(rank, -9 * side), relief


def fills_in_a_form_and_returns(room: Room) -> Script:
    customer = yield from _is_served(room, room.random.uniform(1.5, 3))
    yield from steps_in(room, customer, room.random.randint(0, 1))


def returns_with_a_companion(room: Room) -> Script:
    customer = yield from _is_served(room, 6)
    companion = _keeps_near(room, room.enter("companion", customer.place + 0.6))
    for _ in steps_in(room, customer, 0):
        companion.goal = customer.place + 0.6
        yield
    yield from steps_in(room, companion, 1)


FRIENDS: list[Callable[[Room], Script]] = [
    meets_a_friend_late,
    joins_in_single_file,
    joins_a_friend_at_the_desk,
    is_let_in_by_a_friend,
    greets_and_steps_in,
    returns_to_the_desk,
    is_hidden_with_others_as_one_comes,
    two_join_a_friend,
    changes_places_with_a_partner,
    takes_over_a_friend_s_place,
    fills_in_a_form_and_returns,
    returns_with_a_companion,
]


def _keeps_near(room: Room, walker: Walker) -> Walker:
    walker.gap = room.random.uniform(*FRIENDLY) / room.spacing
    return walker


def _is_served(room: Room, metres: float) -> Generator[None, None, Walker]:
    """The first in the queue goes so far off, and stays a while."""
    room.serve_none_for(40)
    customer = room.serve(away := room.random.choice([-metres, metres]))
    yield from room.walk(customer, room.spot(0, away))
    yield from room.wait(2, 8)
    return customer
