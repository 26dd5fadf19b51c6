"""What a norm asks of the robot itself: the `robot` block of a catalogue entry."""

from typing import Annotated

from pydantic import Field, model_validator

from .files import Record, Sentences

_Text = Annotated[str, Field(max_length=300)]


class Conduct(Record):
    """A list of statements holds if any one of them does. Without `does` and `never`, the norm's `broken` is used."""

    cue: _Text = ""
    """For a planner's prompt. Empty: the norm's rule."""
    when: Sentences = ()
    """About the scene: it calls for the cue, and `does` applies. Empty: always."""
    unless: Sentences = ()
    """About the scene and the goal: the norm is lifted, as by a permission or an emergency."""
    does: Sentences = ()
    """About a step: it breaks the norm, unless `after` holds."""
    after: Sentences = ()
    """About the same step or an earlier one: a courtesy that allows what `does` describes."""
    each_time: bool = False
    """The courtesy covers one run of such steps, and not the rest of the plan."""
    first: _Text = ""
    """The remedy for `does`: a step to put before it."""
    never: Sentences = ()
    """About a step: it breaks the norm whatever came before, and whether or not `when` holds."""
    instead: _Text = ""
    """The remedy where `first` does not help: a step to put in its place. Empty: the step is dropped."""

    @model_validator(mode="after")
    def _is_consistent(self) -> "Conduct":
        if (self.after or self.first or self.each_time) and not self.does:
            raise ValueError("`after`, `first` and `each_time` need `does`, the step that they allow")
        if self.first and not self.after:
            raise ValueError("`first` needs `after`, to recognise a plan that already has the remedy")
        return self

    def extends(self, other: "Conduct") -> bool:
        """Whether it covers at least the other's steps, in at least the other's scenes."""
        covers_scenes = set(other.when) <= set(self.when) if other.when else not self.when
        return covers_scenes and set(other.does) <= set(self.does)
