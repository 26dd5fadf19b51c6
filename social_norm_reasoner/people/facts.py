"""What geometry has measured, in short sentences for a model."""

from collections.abc import Iterator, Sequence

from scipy.spatial import KDTree

from ..core.observations import Crowd, Person
from .tracks import STANDING

MOST_GROUPS = 3
MOST_QUEUES = 4
MOST_NAMED = 8
PACKED = 8
"""People within a metre and a half of one."""
_NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten".split()


def facts_of(crowd: Crowd, recent: Sequence[tuple[Person, str]]) -> tuple[str, ...]:
    """`recent` holds who has done what of late."""
    places = [person.place for person in crowd.people if person.place]
    is_packed = len(places) > PACKED and KDTree(places).query_ball_point(places, 1.5, return_length=True).max() > PACKED
    deeds = [statement.replace("Someone", f"Person {actor.id}", 1) for actor, statement in recent[-2:]]
    return (*_of_queues(crowd), *_of_groups(crowd), *["The place is packed with people."] * bool(is_packed), *deeds)


def _of_queues(crowd: Crowd) -> Iterator[str]:
    for name, ids in sorted(crowd.queues.items(), key=lambda queue: not queue[1])[:MOST_QUEUES]:
        if len(ids) > 1:
            yield f"{_many(ids)} are waiting in a queue ({name}). From the front: {_listed(ids)}."
        elif ids:
            yield f"One person is waiting in a queue ({name}): {_listed(ids)}."
        else:
            yield f"Nobody is waiting in the queue ({name})."


def _of_groups(crowd: Crowd) -> Iterator[str]:
    walking = {person.id for person in crowd.people if abs(complex(*person.velocity)) >= STANDING}
    waiting = {name for ids in crowd.queues.values() for name in ids}
    groups = [group for group in crowd.groups if waiting.isdisjoint(group)]
    for group in sorted(groups, key=walking.issuperset)[:MOST_GROUPS]:
        doing = "walk together" if walking.issuperset(group) else "stand together and are talking to each other"
        yield f"{_many(group)} {doing}: {_listed(group)}."


def _many(ids: Sequence[str]) -> str:
    return f"{_NUMBERS[len(ids) - 1] if len(ids) <= len(_NUMBERS) else len(ids)} people"


def _listed(ids: Sequence[str]) -> str:
    *first, last = [f"person {name}" for name in ids[:MOST_NAMED]] + ["others"] * (len(ids) > MOST_NAMED)
    return f"{', '.join(first)} and {last}" if first else last
