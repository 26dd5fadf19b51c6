"""The judge of where people stand. `people` has measured what they do, and here that becomes acts."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ..core.judge import Act, Asked, Authority, Findings, IncidentId, Judge, Kind, Response
from ..core.observations import TrackEvent, same_name
from ..core.scene import Scene
from ..errors import Unjudgeable
from ..rules.rules import Rules

SCORES = {"done": 0.84, "doubtful": 0.6}
"""No probabilities. Positions cannot show a ticket or a nod, so these get a reminder at most by default.

A doubtful event names nobody, and is enough for a verdict only where somebody objects.
"""
LINES_BEFORE = 4
SECONDS_BEFORE = 20.0
"""An event takes seconds to become clear. What was said meanwhile, or just before, may excuse or answer it."""


class GeometryJudge:
    name = "geometry"
    authority: Mapping[Kind, Authority] = {"people": "accuse"}

    def __init__(self, reader: Judge | None = None) -> None:
        """`reader` is the judge of lines on the same worker."""
        self._reader = reader

    def assess(self, scene: Scene, open: Mapping[IncidentId, Act], rules: Rules) -> Findings:
        acts, responses = [], {}
        asked: list[Asked] = []
        for event in scene.events:
            norm, name = rules.catalogue.everyday.get(event.norm_id), _incident_of(event, open)
            if norm and event.state in SCORES:
                actor = event.actor if event.state == "done" else None
                act = Act(event.norm_id, norm, event.statement, False, SCORES[event.state], actor, event=event)
                response = self._said_before(act, scene, rules, asked)
                if event.doubt and _follows_another(event, open):  # One protest settles one event.
                    response = replace(response, reactions=())
                acts.append(replace(act, response=response, continues=name, calibratable=False))
            elif name:
                is_due = event.stamp >= open[name].stamp + rules.policy.wait
                if event.state == "undone":
                    responses[name] = Response(repair=True, prompted=is_due)
                elif not is_due:
                    responses[name] = Response(lost=True)
        return Findings(tuple(acts), responses, tuple(asked))

    def _said_before(self, act: Act, scene: Scene, rules: Rules, asked: list[Asked]) -> Response:
        """The last lines, read again as answers to the act."""
        if not self._reader:
            return Response()
        recent = [line for line in scene.lines if act.stamp - line.stamp <= SECONDS_BEFORE]
        recent = [line for line in recent if not same_name(line.speaker, rules.robot_name)]
        responses: list[Response] = []
        for line in recent[-LINES_BEFORE:]:
            then = Scene(lines=scene.lines[: scene.lines.index(line) + 1], new=(line,))
            with suppress(Unjudgeable):
                findings = self._reader.assess(then, {"": act}, rules.for_judge(self._reader.name))
                asked += findings.asked
                responses += findings.responses.values()
        return Response(
            reactions=tuple(dict.fromkeys(reaction for response in responses for reaction in response.reactions)),
            excuse=next((response.excuse for response in responses if response.excuse), None),
            apology=any(response.apology for response in responses),
        )


def _follows_another(event: TrackEvent, open: Mapping[IncidentId, Act]) -> bool:
    measured = (act for act in open.values() if act.event and act.norm_id == event.norm_id)
    return any(event.stamp - act.stamp <= SECONDS_BEFORE for act in measured)


def _incident_of(event: TrackEvent, open: Mapping[IncidentId, Act]) -> IncidentId | None:
    """That of the same track or, for a new event, one that words have opened before geometry was sure."""
    same_norm = {name: act for name, act in open.items() if act.norm_id == event.norm_id and not act.kept}
    own = [name for name, act in same_norm.items() if act.actor and act.actor.key == event.actor.key]
    told = [name for name, act in same_norm.items() if act.line and not act.actor]
    if event.state == "doubtful":  # It is no repeat, and an old protest was about somebody else.
        return next((name for name in reversed(told) if event.stamp - open[name].stamp <= SECONDS_BEFORE), None)
    return next(reversed(own or told * (event.state == "done")), None)
