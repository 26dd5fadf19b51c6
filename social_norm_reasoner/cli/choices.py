"""The flags that every judging command shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ..assembly import Choices

_HELP = {
    "profile": "auto, gpu, cpu, server, or a profile file.",
    "judges": "Run only these, such as speech,sight. The judges are speech, sight, sound, geometry and model.",
    "model": "A hub name or a folder, in place of the profile's model.",
    "device": "A torch device, such as cuda:1 or cpu.",
    "quantization": "nf4, int8 or none.",
    "server_url": "The address of an OpenAI-compatible server, for the server profile.",
    "frames": "direct (ask about frames) or describe (turn them into text first).",
    "norms": "A catalogue file, in place of the shipped one.",
    "setting": "library, ward, care_home, cafe, clinic, or a setting file that overlays the catalogue.",
    "sanctions": "A policy file, in place of the shipped one.",
    "calibration": "A calibration file, or none.",
    "site": "A file that `learn` has fitted to this place's marks.",
    "robot_name": "The speaker whose words are context only.",
    "detector": "detr, or another object detector's hub name or folder, to find people in frames.",
}


def with_choices(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared flags to a command, which receives them as `choices`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        command(choices=Choices(**{name: arguments.pop(name) for name in _HELP}), **arguments)

    for name, text in reversed(_HELP.items()):
        click.option(f"--{name.replace('_', '-')}", default=getattr(Choices, name), help=text)(gathered)
    return gathered
