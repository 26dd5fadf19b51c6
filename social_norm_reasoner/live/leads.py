"""Which of a judge's statements could open an incident, as against those on excuses, reactions and names."""

from collections.abc import Sequence

from ..core.judge import Asked
from ..judges.entailment.dangers import ATTACKED, NEEDS_HELP, THREATENS
from ..judges.model.questions import BREACH, COURTESY
from ..rules.catalogue import Catalogue

_KIND = "The line is of this kind:"


def leads_among(questions: Sequence[Asked], catalogue: Catalogue) -> list[Asked]:
    """Where the head has told a line's kind, all else follows from that."""
    if kinds := [asked for asked in questions if asked.text.startswith(_KIND)]:
        return kinds
    wordings = [text for norm in catalogue.watched.values() for text in (norm.rule, *norm.broken, *norm.kept)]
    endings = (BREACH, COURTESY, THREATENS, ATTACKED, NEEDS_HELP, *(text.removeprefix("Someone") for text in wordings))
    return [asked for asked in questions if asked.text.endswith(endings)]
