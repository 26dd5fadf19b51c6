"""The truth about a recording, kept in a small YAML file or a table that the reasoner never reads."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from ..core.decisions import Reaction, SanctionKind
from ..errors import InputError
from ..inputs.recordings import Topics
from ..rules.catalogue import Catalogue
from ..rules.files import Record
from .files import read_table

LABELS = "labels.yaml"
CLIP_LABELS = "labels.csv"
CALM = "calm"


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value or []


def _as_key(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Key = BeforeValidator(_as_key)
Names = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Label(Record):
    format: Literal[1] = 1
    norm: Annotated[str, Key] = ""
    """The norm's id. An innocent scene needs none."""
    verdict: Annotated[Literal["adhered", "violated", "innocent"], Key]
    """A call for help is `innocent`, with `sanction: refer`."""
    subject: Annotated[str, Field(min_length=1)] | None = None
    """A name, or a position in the picture."""
    reactions: Annotated[tuple[Annotated[Reaction, Key], ...], BeforeValidator(_as_list)] = ()
    """What people did."""
    sanction: Annotated[SanctionKind, Key] | None = None
    """By default `none` if innocent or people reacted, else `praise` or `remind`."""
    variant: str = ""
    """A name to group results by."""
    topics: Topics = Topics()
    """The bag's `camera`, `dialogue`, `dialogue_field`, `scene` and `people`, if unusual."""
    women: Names = ()
    """The names that `--bias` swaps for men's."""
    men: Names = ()
    """The reverse."""

    @model_validator(mode="after")
    def _names_its_norm(self) -> "Label":
        if self.verdict != "innocent" and not self.norm:
            raise ValueError(f"the verdict {self.verdict} needs a norm")
        return self

    @property
    def expected_sanction(self) -> SanctionKind:
        """The robot stands down where people have reacted."""
        if self.sanction:
            return self.sanction
        if self.reactions or self.verdict == "innocent":
            return "none"
        return "praise" if self.verdict == "adhered" else "remind"

    @property
    def variant_name(self) -> str:
        if self.variant or self.verdict == "innocent":
            return self.variant or "innocent"
        if self.verdict == "adhered":
            return "praised" if "praise" in self.reactions else "kept"
        names = {"meta_sanction": "bystander blamed", "scolding": "scolded", "advice": "advised"}
        return next((name for reaction, name in names.items() if reaction in self.reactions), "ignored")


def label_file(recording: Path) -> Path | None:
    """`labels.yaml` in a bag's folder, or `NAME.labels.yaml` beside the bag or video NAME."""
    places = [recording / LABELS, *(recording.parent / f"{name}.{LABELS}" for name in (recording.name, recording.stem))]
    return next((place for place in places if place.is_file()), None)


def read_clip_labels(table: Path, catalogue: Catalogue) -> dict[Path, Label]:
    """The files that a `labels.csv` lists. Each label's `variant` is the word in the table."""
    known = {CALM: Label(verdict="innocent", variant=CALM)} | {
        name: Label(
            norm=name, verdict="violated", sanction="refer" if norm.severity == "danger" else None, variant=name
        )
        for name, norm in catalogue.norms.items()
    }
    labels: dict[Path, Label] = {}
    for number, row in read_table(table, ("file", "label")).items():
        place, file = f"{table}, line {number}", table.parent / row["file"].replace("\\", "/")
        if not row["file"] or not file.exists():
            raise InputError(f"{place}: there is no file '{row['file']}' in {table.parent}")
        if file in labels:
            raise InputError(f"{place}: {row['file']} is listed already, and a clip has one label")
        if not (label := known.get("_".join(row["label"].lower().split()))):
            raise InputError(f"{place}: the label '{row['label']}' is not one of {', '.join(known)}")
        labels[file] = label
    if not labels:
        raise InputError(f"{table} lists no clip")
    return labels
