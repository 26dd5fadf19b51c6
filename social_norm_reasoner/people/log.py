"""The people log: a row of JSON for each update of the tracked people."""

import json

from ..core.observations import Crowd, Person

FORMAT = 1


def row_of(crowd: Crowd, source: str) -> str:
    people = [_person(person) for person in crowd.people]
    known = {"people": people, "groups": crowd.groups, "queues": crowd.queues, "frame": crowd.frame}
    return json.dumps({"format": FORMAT, "source": source, "stamp": crowd.stamp} | known)


def _person(person: Person) -> dict[str, object]:
    x, y = (round(metres, 3) for metres in person.place) if person.place else (None, None)
    return {"id": person.id, "x": x, "y": y} | ({"box": [round(side, 1) for side in person.box]} if person.box else {})
