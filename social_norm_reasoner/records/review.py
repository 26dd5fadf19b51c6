"""The page on which a site reviews its day."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ..rules.catalogue import OTHER
from . import wording
from .history import MEASURED, History, Incident, Moment, key_of, without_repeats
from .page import MAX_PICTURE_BYTES, Json, Page
from .reading import Logs

LEAD_UP = 2
"""How many earlier lines an incident's story opens with."""
MOST_MOMENTS = 30
"""A longer incident is told by its beginning and its end."""


def write_review(logs: Logs, out: Path) -> History:
    history, page = History(logs), Page()
    data = review_of(history, page)
    page.write(out, "review", data | {"warnings": logs.warnings}, files=[file.name for file in logs.files])
    return history


def review_of(history: History, page: Page, wanted: Callable[[float], bool] = lambda stamp: True) -> Json:
    """What the page shows of the incidents and moments whose stamps are wanted."""
    incidents = [each for each in history.incidents if wanted(each.stamp)]
    incidents.sort(key=lambda incident: incident.claim != "referred")
    moments = [each for each in history.moments if wanted(each.stamp)]
    norms = {name: wording.norm_name(name) for name in sorted(history.norms.keys() - {OTHER})}
    return {
        "incidents": [_incident(incident, history, page) for incident in incidents],
        "quiet": [_quiet(moment, page) for moment in without_repeats(moments) if moment.led_to_nothing],
        "norms": norms | {OTHER: wording.norm_name(OTHER)},
        "lines": sum(moment.kind in ("speech", "scene", "tag") for moment in moments),
        "views": sum(moment.kind in ("frame", "caption") for moment in moments),
        "isTraced": bool(moments),
        "gaps": list(_gaps(incidents, moments, page)),
    }


def _incident(incident: Incident, history: History, page: Page) -> Json:
    final, moments = incident.final, without_repeats(incident.moments)
    told = moments if len(moments) <= MOST_MOMENTS else moments[: MOST_MOMENTS // 2] + moments[-MOST_MOMENTS // 2 :]
    is_measured = bool(moments) and moments[0].kind == MEASURED
    lead_up = history.before(moments[0], LEAD_UP) if moments and not is_measured else []
    lead_up = [moment for moment in lead_up if moment.quote]
    events = [*map(page.aside, lead_up), *page.story(told, incident.decisions)]
    words = next(iter(incident.decisions[0].evidence.lines), None)
    shortened = f"{len(moments) - len(told)} sightings from its middle are left out." if told != moments else ""
    return {
        "key": key_of(incident.source, incident.id, words),
        "source": page.sentence(incident.source),
        "id": incident.id,
        "stamp": incident.stamp,
        "norm": final.norm,
        "verdict": final.verdict,
        "claim": incident.claim,
        "subject": final.subject,
        "zone": final.zone,
        "danger": next((each.danger for each in reversed(incident.decisions) if each.danger), None),
        "gist": words or wording.who(final) or ("" if final.danger else final.explanation),
        "events": events,
        "usefulness": _usefulness(incident),
        "note": shortened if moments else _unrecorded(incident),
    }


def _usefulness(incident: Incident) -> float:
    """Of a mark, to `learn`. It learns most where the judge was least sure, and nothing without a sketch."""
    is_sketched = any(each.sketch for moment in incident.moments for each in moment.inputs)
    is_learnt = is_sketched and incident.claim not in ("kept", "excused")
    return round(is_learnt + 1 - max(decision.confidence for decision in incident.decisions), 3)


def _unrecorded(incident: Incident) -> str:
    """What a decision log leaves out of an incident. It names frames even where only words were judged."""
    evidence = incident.final.evidence
    pictures = "The camera's pictures were not recorded." if evidence.frames else ""
    if evidence.lines:
        return pictures
    if evidence.sounds and incident.final.danger:
        return "It was heard, and no sound is ever recorded."
    if pictures:
        return "No words and no pictures were recorded."
    return "No words were recorded: either their recording was off, or this was measured from people's positions."


def _quiet(moment: Moment, page: Page) -> Json:
    return page.moment(moment) | {
        "key": moment.key,
        "source": page.sentence(moment.source),
        "nearness": round(moment.nearness, 3),
    }


def _gaps(incidents: Sequence[Incident], moments: Sequence[Moment], page: Page) -> Iterator[str]:
    inputs = [each for moment in moments for each in moment.inputs]
    untraced = [incident for incident in incidents if not incident.moments]
    lacks_words = any(each.kind not in ("frame", "sound") and each.text is None for each in inputs)
    if lacks_words or any(not incident.final.evidence.lines for incident in untraced):
        yield "Where words are missing, they were not recorded. A robot records them only with evidence_lines on."
    if any(each.kind == "frame" and not each.jpeg for each in inputs):
        yield "The camera's pictures were not recorded. A robot records them only with evidence_frames on."
    if page.pictures_left_out:
        megabytes = MAX_PICTURE_BYTES // 1_000_000
        yield f"Some pictures are left out, since a page holds {megabytes} MB of them. Those of incidents come first."
