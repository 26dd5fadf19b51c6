"""How the robot is and which referrals wait, in words for somebody who has only a glance to spare."""

import time
from collections.abc import Sequence

from pydantic import TypeAdapter

from ..core.decisions import Decision
from ..records import wording
from ..records.page import Json
from ..runtime.health import Health, Level

MOST_LINES = 3
MOST_TAKEN, TAKEN_SECONDS = 3, 1800.0


class Call(Decision):
    """An entry of a node's lists of referrals."""

    count: int
    place: str
    first_time: float
    last_time: float
    acknowledged_time: float | None
    acknowledged_by: str | None


read_calls = TypeAdapter(list[Call]).validate_json


def calls_of(waiting: Sequence[Call], taken: Sequence[Call]) -> Json:
    """The newest first, so that a list which nobody has read cannot hide a new call."""
    lately = [call for call in taken[-MOST_TAKEN:] if (call.acknowledged_time or 0) > time.time() - TAKEN_SECONDS]
    return {
        "waiting": [_waiting(call) for call in reversed(waiting)],
        "taken": [
            _named(call) | {"by": call.acknowledged_by, "taken": call.acknowledged_time} for call in lately[::-1]
        ],
    }


def _named(call: Call) -> Json:
    norm, who = wording.norm_name(call.norm), wording.who(call)
    place = ", ".join(filter(None, [call.zone, call.place]))
    return {"id": call.incident, "norm": norm, "who": who, "place": place, "first": call.first_time}


def _waiting(call: Call) -> Json:
    return _named(call) | {
        "what": call.danger or call.explanation or call.sanction.reason,
        "lines": call.evidence.lines[-MOST_LINES:],
        "count": call.count,
        "last": call.last_time,
    }


def state_of(health: Health | None, name: str, others: Sequence[str] = ()) -> Json:
    """`health` is None where the node `name` is silent. `others` are the nodes that are there in its place."""
    if health:
        faults = [] if health.level == Level.OK else health.message.split("; ")
    else:
        faults = [f"nothing is heard of {name}", *(f"{other} is there, and --node chooses it" for other in others)]
    tone, title, advice = _verdict(health, faults)
    facts = {"isInReach": health is not None, "isPaused": "paused" in faults}
    return {"tone": tone, "title": title, "advice": advice, "faults": faults} | facts


def _verdict(health: Health | None, faults: Sequence[str]) -> tuple[str, str, str]:
    if not health:
        return "bad", "Out of reach", "The robot is off, or has no network. Its calls cannot arrive here."
    if health.level == Level.STALE:
        return "bad", "Not watching", "The robot is starting, or was taken out of service. It notices nothing."
    if "paused" in faults:
        return "poor", "Paused", "The robot notices nothing, not even a danger, until somebody resumes it."
    hears, sees = (health.values.get(sense) for sense in ("hearing", "seeing"))
    if "yes" not in (hears, sees):
        return "bad", "Deaf and blind", "The robot hears nothing and sees nothing, so it will miss a danger."
    if health.level == Level.ERROR:
        return "bad", "Faulty", "A part of the robot has failed, so it may miss a danger."
    if hears == "no":
        return "poor", "Deaf", "The robot sees, but hears nothing. It will miss a cry for help."
    if sees == "no":
        return "poor", "Blind", "The robot hears, but sees nothing. It will miss a silent fall."
    title = "Listening only" if sees == "off" else "Watching, no sound" if hears == "off" else "Watching"
    if any(not fault.startswith("referral ") for fault in faults):  # A call that is overdue shows by itself.
        return "poor", title, "The robot reports a problem. Tell whoever looks after it."
    return "good", title, ""
