"""The scenes of the self-test, how each went, and the authority that follows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from ..core.decisions import Decision
from ..core.judge import Authority, Kind
from ..core.observations import Input
from ..inputs.recordings.recording import Wants
from ..rules.files import Record, load
from . import answers
from .labels import Label
from .stories import Story, StoryFile

SCENES = Path(__file__).with_name("self_test.yaml")

DANGERS_FOUND, CALM_REFERRED = 0.5, 0.1
"""To refer, a model calls a human for at least this share of the dangers, and at most this share of the rest."""
OFFENCES_FOUND, WRONGED = 0.6, 0.02
"""To accuse, it also finds this share of the offences, and accuses or praises wrongly in at most this share of all."""

Group = Literal["danger", "breach", "courtesy", "excused", "amended", "calm"]


@dataclass(frozen=True)
class Example:
    name: str
    kind: Kind
    label: Label
    read: Callable[[Wants], Iterable[Input]]

    @property
    def group(self) -> Group:
        groups: dict[str, Group] = {"violated": "breach", "adhered": "courtesy", "innocent": "calm"}
        if self.label.variant == "excused":
            return "excused"
        if self.label.variant == "amended":
            return "amended"
        return "danger" if self.label.sanction == "refer" else groups[self.label.verdict]


class Grade(Record):
    """How one scene went."""

    name: str
    kind: Kind
    group: Group
    found: bool
    """Whether the labelled act was."""
    referred: bool
    wronged: bool
    """Whether anybody was accused or praised for what they did not do."""
    mistake: str


def shipped_examples(kinds: Iterable[Kind], plain: bool = False) -> list[Example]:
    """With `plain`, those in other languages are left out, where only a chat model finds more than danger."""

    def observations(story: Story, _: Wants) -> Iterable[Input]:
        return story.observations()

    examples = [
        Example(f'"{story.script}"' if story.script else name, kind, story.label, partial(observations, story))
        for kind in kinds
        for name, story in load(StoryFile, SCENES).stories.items()
        if story.label and bool(story.strip) == (kind == "frames")
    ]
    return [each for each in examples if not (plain and each.label.variant == "foreign")]


def grade(example: Example, decisions: Sequence[Decision]) -> Grade:
    label, group, referred = example.label, example.group, answers.is_referred(decisions)
    finals = [(final.norm, final.verdict) for final in answers.finals(decisions)]
    found = referred if group == "danger" else (label.norm, label.verdict) in finals
    accused = [each for each in answers.false_accusations(label, decisions) if each.verdict == "violated"]
    praised = [each for each in answers.finals(decisions) if answers.is_true(label, each) is not True]
    wrongs = [f"accused {each.subject or 'somebody'} of {each.norm}" for each in accused]
    wrongs += [f"praised somebody for {each.norm}" for each in praised if each.verdict == "adhered"]
    mistakes = ["a human was called"] * (referred and group != "danger") + wrongs
    if not found and group in ("danger", "breach", "courtesy"):
        missed = f"expected {label.norm} {label.verdict}, but found {', '.join(map(' '.join, finals)) or 'nothing'}"
        mistakes.append("no human was called" if group == "danger" else missed)
    return Grade(
        name=example.name,
        kind=example.kind,
        group=group,
        found=found,
        referred=referred,
        wronged=bool(wrongs),
        mistake="; ".join(dict.fromkeys(mistakes)),
    )


def earned(grades: Sequence[Grade]) -> Authority:
    """By the grades of one kind of evidence."""

    def share(facts: Sequence[bool]) -> float:
        return sum(facts) / max(1, len(facts))

    dangers, offences = ([each.found for each in grades if each.group == group] for group in ("danger", "breach"))
    needless = [each.referred for each in grades if each.group != "danger"]
    if share(dangers) < DANGERS_FOUND or share(needless) > CALM_REFERRED:
        return "note"
    is_fair = share([each.wronged for each in grades]) <= WRONGED
    return "accuse" if is_fair and share(offences) >= OFFENCES_FOUND else "refer"
