"""Loading a catalogue, with the settings that overlay it."""

from pathlib import Path
from typing import Any, Literal

from pydantic import AliasChoices, Field

from ..errors import InputError
from .catalogue import Catalogue
from .files import CONFIG, Record, load, shipped_or_path, validate

_SETTINGS = CONFIG / "settings"


class _Setting(Record):
    format: Literal[1] = 1
    extends: str = Field(default="", validation_alias=AliasChoices("extends", "extend"))
    """A shipped setting's name, or a path from this file's folder."""
    language: str | None = None
    excuses: dict[str, Any] = {}
    norms: dict[str, dict[str, Any]] = {}
    queues: dict[str, Any] = {}
    floor: dict[str, Any] | None = None
    zones: dict[str, Any] = {}
    robot_frame: str | None = None
    timezone: str | None = None


def load_catalogue(path: str = "", setting: str = "") -> Catalogue:
    """The catalogue at `path` (default: the shipped one), overlaid with a shipped setting or a setting file."""
    catalogue = load(Catalogue, Path(path).expanduser() if path else CONFIG / "norms.yaml")
    if not setting:
        return catalogue
    settings, base = _with_those_extended(shipped_or_path(setting, "settings")), catalogue.model_dump()
    for file, each in reversed(settings.items()):
        overlay = each.model_dump(exclude_none=True, exclude={"extends"})
        if file.parent == _SETTINGS:  # It may speak of norms that a user's own catalogue lacks.
            overlay["norms"] = {name: change for name, change in overlay["norms"].items() if name in base["norms"]}
        if overlay.get("language", base["language"]) != base["language"]:
            for norm in base["norms"].values():
                norm["say"] = {}  # Silence is better than a sentence in the wrong language.
        base = _overlaid(base, overlay)
    return validate(Catalogue, base, ", which extends ".join(map(str, settings)))


def _with_those_extended(file: Path) -> dict[Path, _Setting]:
    """Each before the one that it extends. Only all of them together have to make sense."""
    settings = {file: load(_Setting, file)}
    while name := settings[file].extends:
        is_shipped = name in (each.stem for each in _SETTINGS.glob("*.yaml"))
        try:
            file = shipped_or_path(name if is_shipped else str(file.parent / Path(name).expanduser()), "settings")
        except InputError as error:
            raise InputError(f"{file}: extends: {error}") from error
        if any(map(file.samefile, settings)):
            raise InputError(f"settings extend each other in a circle: {' extends '.join(map(str, [*settings, file]))}")
        settings[file] = load(_Setting, file)
    return settings


def _overlaid(base: Any, overlay: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(overlay, dict)):
        return overlay
    return base | {key: _overlaid(base.get(key), value) for key, value in overlay.items()}
