"""Slow work of a model gives way to work that is more urgent.

The work calls `pause_point` often. Whoever started it decides what happens there: nothing, a wait, or `GaveWay`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_action: ContextVar[Callable[[], object]] = ContextVar("action", default=lambda: None)


class GaveWay(Exception):
    """The call was broken off, and is to be made again."""


def pause_point() -> None:
    _action.get()()


@contextmanager
def at_pause_points(action: Callable[[], object]) -> Iterator[None]:
    """It holds for the present thread alone."""
    token = _action.set(action)
    try:
        yield
    finally:
        _action.reset(token)
