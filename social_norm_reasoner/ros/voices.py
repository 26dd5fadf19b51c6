"""ROS4HRI voices (REP-155): a list of ids, and a speech topic for each."""

import re
import time
from collections.abc import Callable
from typing import Any

from rclpy.node import Node

from ..errors import InputError
from .follower import Follower
from .subscriptions import Callback

MAX_VOICES = 32
LINGER_SECONDS = 5.0
"""A voice's last words are often recognised after it has left the list."""


class Voices:
    def __init__(self, node: Node, topic: str, follow: Callable[[str, str], Follower]) -> None:
        """`follow(topic, speaker)` listens to one voice."""
        self._prefix = topic.rpartition("/")[0] + "/" if "/" in topic else ""
        self._follow = follow
        self._present: list[str] = []
        self._last_seen: dict[str, float] = {}
        self._voices: dict[str, Follower] = {}
        self._unfollowed = ""
        self.tracked = Follower(node, [topic], self._reader, history=True, lossless=True)

    @property
    def problem(self) -> str:
        followers = [self.tracked, *self._voices.values()]
        return next((each.problem for each in followers if each.problem), self._unfollowed)

    def refresh(self) -> None:
        self.tracked.refresh()
        self._update()

    def close(self) -> None:
        for follower in [self.tracked, *self._voices.values()]:
            follower.close()

    def _reader(self, kind: Any) -> Callback:
        if kind.get_fields_and_field_types().get("ids") != "sequence<string>":
            raise InputError(f"{kind.__name__} is not a list of voices, such as hri_msgs/IdsList")
        return self._listed

    def _listed(self, message: Any) -> None:
        # No topic can be named after any other id.
        self._present = [voice for voice in message.ids if re.fullmatch(r"[A-Za-z_]\w{0,99}", voice, re.ASCII)]
        del self._present[MAX_VOICES:]
        left_out = len(message.ids) - len(self._present)
        reason = f"the limit is {MAX_VOICES}, and an id must be a valid ROS name"
        self._unfollowed = f"{left_out} of the voices cannot be followed: {reason}" if left_out else ""
        self._update()

    def _update(self) -> None:
        now = time.monotonic()
        self._last_seen |= dict.fromkeys(self._present, now)
        for voice, seen in list(self._last_seen.items()):
            if voice not in self._voices:
                self._voices[voice] = self._follow(f"{self._prefix}{voice}/speech", voice)
            elif now - seen <= LINGER_SECONDS:
                self._voices[voice].refresh()
            else:
                self._voices.pop(voice).close()
                del self._last_seen[voice]
