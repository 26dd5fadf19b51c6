"""The flags that every judging command shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ..assembly import Choices
from ..descriptions import descriptions

_HELP = descriptions(Choices)


def with_choices(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared flags to a command, which receives them as `choices`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        command(choices=Choices(**{name: arguments.pop(name) for name in _HELP}), **arguments)

    for name, text in reversed(_HELP.items()):
        click.option(f"--{name.replace('_', '-')}", default=getattr(Choices, name), help=text)(gathered)
    return gathered
