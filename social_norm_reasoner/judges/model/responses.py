"""What follows an act: reactions, amends, denials and excuses."""

from collections.abc import Mapping
from dataclasses import replace

from ...core.decisions import Reaction
from ...core.judge import Act, IncidentId, Response
from ...rules.catalogue import Catalogue, Norm
from ..choosing import HOLDS
from . import questions
from .sheet import Sheet, chosen

_TONES: tuple[Reaction, ...] = ("advice", "scolding")


class Sequel:
    """The statements on what follows one act. Each starts with `opening`, which says what act is meant."""

    def __init__(self, sheet: Sheet, opening: str, norm: Norm, kept: bool, catalogue: Catalogue) -> None:
        self._sheet = sheet
        self._opening = opening
        self._reactions = {name: text for name, text in questions.REACTIONS.items() if (name == "praise") == kept}
        self._excuses = {} if kept else questions.excuses(norm, catalogue)
        self._repair = questions.repair(norm)
        amends = [] if kept else [questions.APOLOGY, *([self._repair] if norm.repaired else [])]
        self.put(*self._reactions.values(), *amends, *self._excuses.values())

    def put(self, *endings: str) -> None:
        """These only ever make the robot stand down, so a rough answer will do."""
        self._sheet.put((f"{self._opening} {ending}" for ending in endings), rough=True)

    def score(self, ending: str) -> float:
        return self._sheet[f"{self._opening} {ending}"]

    @property
    def strongest_reaction(self) -> float:
        return max(map(self.score, self._reactions.values()))

    def response(self) -> Response:
        reactions = {name: score for name, text in self._reactions.items() if (score := self.score(text)) >= HOLDS}
        if all(tone in reactions for tone in _TONES):
            del reactions[min(_TONES, key=reactions.__getitem__)]
        excuses = {name: score for name, text in self._excuses.items() if (score := self.score(text)) >= HOLDS}
        return Response(
            reactions=tuple(reactions),
            excuse=max(excuses, key=excuses.__getitem__, default=None),
            apology=self.score(questions.APOLOGY) >= HOLDS,
            denial=self.score(questions.DENIAL) >= HOLDS,
            repair=self.score(self._repair) >= HOLDS,
        )


class Sequels:
    """What the new line or frames add to the open incidents that they bear on."""

    def __init__(self, sheet: Sheet, open: Mapping[IncidentId, Act], catalogue: Catalogue) -> None:
        self._sheet = sheet
        self._open = open
        self._sequels = {
            name: Sequel(sheet, questions.about_earlier(act), act.norm, act.kept, catalogue)
            for name, act in open.items()
        }
        for name, act in open.items():
            if not act.kept:
                is_watched = act.frames and not sheet.line
                self._sequels[name].put(questions.DENIAL, *([questions.GOES_ON] if is_watched else []))

    def responses(self) -> dict[IncidentId, Response]:
        """A reaction that fits several incidents about equally well goes to the one that it fits best."""
        chances = {name: sequel.strongest_reaction for name, sequel in self._sequels.items()}
        meant = chosen(chances) or sorted(chances, key=chances.__getitem__)[-1:]
        responses = {name: sequel.response() for name, sequel in self._sequels.items()}
        responses = {name: each if name in meant else replace(each, reactions=()) for name, each in responses.items()}
        return {name: response for name, response in responses.items() if response}

    def continued(self) -> dict[IncidentId, Act]:
        """The acts that the frames show going on."""
        return {
            name: further_sighting(name, act, self._sheet, min(score, act.score))
            for name, act in self._open.items()
            if (score := self._sequels[name].score(questions.GOES_ON)) >= HOLDS
        }


def further_sighting(name: IncidentId, act: Act, sheet: Sheet, score: float) -> Act:
    """An open incident's act in the sheet's frames, without what came with its first sighting."""
    return replace(act, score=score, frames=sheet.scene.frames, continues=name, response=Response(), rule_in_words=None)
