"""The norm catalogue, and the settings that overlay it."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, model_validator

from ..limits import MAX_NORMS
from .conduct import Conduct
from .files import CONFIG, OneOrMany, Record, Sentence, Sentences, load, shipped_or_path, validate
from .places import Floor, Queues

OTHER = "other"
"""The norm of a violation outside the catalogue."""
CALL_FOR_HELP = "call_for_help"
"""The danger that has no offender."""

Severity = Literal["minor", "moderate", "serious", "danger"]
NormId = Annotated[str, StringConstraints(pattern=r"^\w[\w-]{0,63}$")]
Spoken = Literal["praise", "remind", "request", "rebuke", "disengage"]
_MILDEST_FIRST: tuple[Spoken, ...] = ("remind", "request", "rebuke", "disengage")


class Norm(Record):
    rule: Sentence
    broken: Sentences = ()
    kept: Sentences = ()
    only_if: Sentences = ()
    unless: Sentences = ()
    severity: Severity
    spoken: bool = False
    """The act is the words themselves, so their speaker is the subject."""
    excuses: Annotated[tuple[str, ...], OneOrMany] = ()
    permitted: Sentences = ()
    repaired: Sentences = ()
    say: dict[Spoken, Sentence] = {}
    robot: Conduct | None = None
    enabled: bool = True

    @model_validator(mode="after")
    def _can_be_judged(self) -> "Norm":
        if not self.broken and not self.robot:
            raise ValueError("say under `broken` what breaking the norm looks like")
        return self

    def sentence(self, kind: Spoken) -> str:
        """What the robot would say, or else the nearest milder sentence that the norm has."""
        kinds = _MILDEST_FIRST[: _MILDEST_FIRST.index(kind) + 1] if kind in _MILDEST_FIRST else (kind,)
        return next((self.say[milder] for milder in reversed(kinds) if milder in self.say), "")


class Catalogue(Record):
    format: Literal[1] = 1
    language: str = "en"
    """The language of the sentences under `say`."""
    excuses: dict[str, Sentences] = {}
    norms: Annotated[dict[NormId, Norm], Field(max_length=MAX_NORMS)]
    queues: Queues = {}
    floor: Floor | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> "Catalogue":
        if OTHER in self.norms:
            raise ValueError(f"norms.{OTHER}: this id is kept for violations outside the catalogue")
        for name, norm in self.norms.items():
            for excuse in norm.excuses:
                if excuse not in self.excuses:
                    raise ValueError(f"norms.{name}.excuses: '{excuse}' is not one of {', '.join(self.excuses)}")
        if not self.active:
            raise ValueError("no norm is enabled")
        if len(self._frames) > 1:
            raise ValueError(f"the queues and the floor must be in one frame, not in {' and '.join(self._frames)}")
        return self

    @property
    def frame(self) -> str:
        """The frame that the queues and the floor are given in. Empty without them."""
        return next(iter(self._frames), "")

    @property
    def _frames(self) -> list[str]:
        return sorted({each.frame for each in (*self.queues.values(), self.floor) if each})

    @property
    def active(self) -> dict[str, Norm]:
        return {name: norm for name, norm in self.norms.items() if norm.enabled}

    @property
    def watched(self) -> dict[str, Norm]:
        """The norms that people are held to. The others bind the robot alone."""
        return {name: norm for name, norm in self.active.items() if norm.broken} | self.dangers

    @property
    def everyday(self) -> dict[str, Norm]:
        """The watched norms that are no dangers."""
        return {name: norm for name, norm in self.active.items() if norm.broken and norm.severity != "danger"}

    @property
    def dangers(self) -> dict[str, Norm]:
        """The catalogue's own, and the shipped ones too: only switching one off by its id does away with it."""
        dangers = _own_dangers(self)
        for name, shipped in _own_dangers(shipped_catalogue()).items():
            if name not in self.norms:
                dangers[name] = shipped
            elif own := dangers.get(name):
                dangers[name] = own.model_copy(update={"broken": tuple(dict.fromkeys(own.broken + shipped.broken))})
        return dangers

    def excuses_for(self, norm: Norm) -> dict[str, tuple[str, ...]]:
        return {name: self.excuses.get(name, ()) for name in norm.excuses}


def _own_dangers(catalogue: Catalogue) -> dict[str, Norm]:
    return {name: norm for name, norm in catalogue.active.items() if norm.broken and norm.severity == "danger"}


@cache
def shipped_catalogue() -> Catalogue:
    return load(Catalogue, CONFIG / "norms.yaml")


class _Setting(Record):
    format: Literal[1] = 1
    language: str | None = None
    excuses: dict[str, Any] = {}
    norms: dict[str, dict[str, Any]] = {}
    queues: dict[str, Any] = {}
    floor: dict[str, Any] | None = None


def load_catalogue(path: str = "", setting: str = "") -> Catalogue:
    """The catalogue at `path` (default: the shipped one), overlaid with a shipped setting or a setting file."""
    file = Path(path).expanduser() if path else CONFIG / "norms.yaml"
    catalogue = load(Catalogue, file)
    if not setting:
        return catalogue
    file = shipped_or_path(setting, "settings")
    overlay = load(_Setting, file).model_dump(exclude_none=True)
    base = catalogue.model_dump()
    if file.parent == CONFIG / "settings":  # It may speak of norms that a user's own catalogue lacks.
        overlay["norms"] = {name: change for name, change in overlay["norms"].items() if name in catalogue.norms}
    if overlay.get("language", catalogue.language) != catalogue.language:
        for norm in base["norms"].values():
            norm["say"] = {}  # Silence is better than a sentence in the wrong language.
    return validate(Catalogue, _overlaid(base, overlay), file)


def _overlaid(base: Any, overlay: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(overlay, dict)):
        return overlay
    return base | {key: _overlaid(base.get(key), value) for key, value in overlay.items()}
