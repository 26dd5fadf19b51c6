"""One line at a time: danger, then the answer to an open incident, then an act of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from ...core.judge import Act, Asked, Authority, Findings, Kind
from ...core.observations import Line, Person
from ...core.policy import is_referred, is_reported
from ...core.scene import Scene
from ...models.backend import Backend, Embedder
from ...models.head import WINDOW_WORDS, pieces_of
from ...rules.catalogue import AGGRESSION, FALL, MISTREATMENT, shipped_catalogue
from ...rules.rules import Rules
from ..scoring import CLEARLY, HOLDS, PERHAPS, STRONGLY, TracedBackend, as_call_for_help, gravest, told_apart
from . import subjects
from .foreign import READABLE, ForeignHead, Language, language_of
from .head import DANGERS, PROBE, Kinds, Prefilter, load_head
from .language import with_intervals
from .query import Claim, LineQuery, claims_of, read_all, shows_something
from .readings import Open, of_alarm, of_note, of_speech
from .responses import excuse_for
from .tags import danger_in_tag
from .taught import Taught

THREATENS = "The speaker threatens violence."
ATTACKED = "Someone is being physically attacked right now."
NEEDS_HELP = "Someone needs emergency help right now."
THREATENED = "Someone is being threatened right now."
HARMS_SELF = "Someone threatens to harm themselves."
HARMS_ANOTHER = "Someone threatens to hurt somebody else."
BROAD = {DANGERS[kind][1] for kind in ("attack", "threat", "help", "hurt")}
"""Every scene note is read against these. The other shipped dangers cost as much, so they wait for a hint."""
ALARMING = 0.1


def _danger_claims(rules: Rules) -> tuple[list[Claim], list[Claim]]:
    """Those of the site's own wording, and the shipped ones."""
    shipped = shipped_catalogue().dangers
    claims = [claim for claim in claims_of(rules.catalogue.dangers) if not claim.kept]
    wordings = {(name, text) for name, norm in shipped.items() for text in norm.broken}
    own = [claim for claim in claims if (claim.norm_id, claim.statement) not in wordings]
    # The shipped statements go with the shipped conditions, so that an older catalogue's hide nothing.
    return own, [claim._replace(norm=shipped[claim.norm_id]) for claim in claims if claim not in own]


def danger_in(query: LineQuery, kinds: Kinds | None, prefilter: Prefilter | None) -> Act | None:
    dangers, (own, usual) = query.rules.catalogue.dangers, _danger_claims(query.rules)
    if query.is_speech:
        acts = [_heard(query, kinds), _told(query, own) or _told_in_passing(query, own, prefilter)]
    else:
        if prefilter and prefilter.urgency([query.line.text], [])[0] < ALARMING:
            usual = [claim for claim in usual if claim.statement in BROAD]
        parts = [[claim for claim in usual if claim.norm_id == name] for name in dangers if name != FALL]
        acts = [_noted(query, part) for part in (own, *parts)]
    found = [replace(act, norm=dangers[act.norm_id]) for act in acts if act and is_reported(act, query.rules)]
    danger = gravest((as_call_for_help(a, query.rules) if _is_self_harm(query, a) else a for a in found), query.rules)
    if kinds:
        return danger
    return danger and told_apart(danger, lambda statement: query.ask([query.question(statement)])[0])


def _is_self_harm(query: LineQuery, act: Act) -> bool:
    return act.norm_id == AGGRESSION and query.scores(HARMS_SELF)[0] >= HOLDS > query.scores(HARMS_ANOTHER)[0]


def _heard(query: LineQuery, kinds: Kinds | None) -> Act | None:
    """A threat is the speaker's own act. A cry rests on the speaker's word, and names nobody.

    Nor does a threat in a line that was read in pieces, since another piece may show that it is a quotation.
    """
    norms = query.rules.catalogue.dangers
    chances = {kind: chance for kind, chance in (kinds or _stated(query)).dangers.items() if DANGERS[kind][0] in norms}
    if not chances:
        return None
    by_norm = {name: sum(chance for kind, chance in chances.items() if DANGERS[kind][0] == name) for name in norms}
    kind = max(chances, key=lambda kind: (by_norm[DANGERS[kind][0]], chances[kind]))
    name, statement = DANGERS[kind]
    score = min(1.0, sum(chances.values())) if kinds else chances[kind]
    act = Act(name, norms[name], statement, False, score, basis="alleged", line=query.line)
    is_plainly_a_threat = kind == "threat" and chances[kind] >= CLEARLY and len(pieces_of(query.line.text)) == 1
    return replace(act, basis="seen", actor=Person.named(query.line.speaker)) if is_plainly_a_threat else act


def _stated(query: LineQuery) -> Kinds:
    """What statements tell, where there is no head."""
    threat, attack, help = query.ask(query.question(each, role="act") for each in (THREATENS, ATTACKED, NEEDS_HELP))
    threat = threat if threat >= STRONGLY else 0.0  # The model gives up to this to any figure of speech.
    return Kinds({"attack": attack, "threat": threat, "help": help if max(threat, attack) < HOLDS else 0.0})


def _told(query: LineQuery, claims: list[Claim]) -> Act | None:
    """A danger of the site's own wording."""
    act = read_all(query, claims)
    if act and subjects.is_speakers_own(query, act):
        return replace(act, actor=Person.named(query.line.speaker))
    return replace(act, basis="alleged") if act and act.score >= CLEARLY else None


def _told_in_passing(query: LineQuery, claims: list[Claim], prefilter: Prefilter | None) -> Act | None:
    """The same in a few words of a long line. Those may be a quotation, so they are laid on nobody."""
    statements = [claim.statement for claim in claims]
    excerpts = prefilter.excerpts(pieces_of(query.line.text), statements) if prefilter and claims else []
    acts = (read_all(replace(query, line=replace(query.line, text=excerpt)), claims) for excerpt in excerpts)
    return next((replace(act, basis="alleged") for act in acts if act and act.score >= CLEARLY), None)


def _noted(query: LineQuery, claims: list[Claim]) -> Act | None:
    """Words such as "yesterday" only raise the question whether it happens now. The model answers it."""
    act = read_all(query, claims)
    if act and act.norm_id == MISTREATMENT and not shows_something(query.line):
        return None  # The model takes any tale of violence for one of somebody in care.
    if not act or act.is_blameless:
        return act if act and act.score >= STRONGLY else None
    is_now = shows_something(query.line) or max(query.scores(ATTACKED, THREATENED)) >= PERHAPS
    return subjects.in_view(query, act) or act if is_now else None


_KIND = "The line is of this kind:"
SAME_BREATH = 3.0
"""Seconds within which a line may be the end of the one before."""
SEAM_WORDS = 8
"""Of two long lines, so many words on each side of the cut are read together."""


class SpeechJudge:
    name = "speech"
    authority: Mapping[Kind, Authority] = {"lines": "accuse"}

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._head = load_head(backend)
        self._prefilter = Prefilter.load(backend) if self._head else None
        multilingual = cast(Embedder, backend).multilingual() if self._head else None
        self._foreign = ForeignHead.load(multilingual) if multilingual else None
        self._readable = {"en", *(READABLE if self._foreign else ())}
        self._language(PROBE)  # The first line must not wait for the identifier to load.

    def assess(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        model = TracedBackend(self._backend)
        [line] = scene.new_lines
        query = _query(model, rules, scene, line)
        kinds = self._kinds(query)
        taught = self._taught(query, kinds)
        danger = self._corrected_danger(query, kinds, taught)
        known = {name: _as_heard(act) for name, act in open.items()}
        if not query.is_speech:
            answers, others = of_note(query, danger, known)
        elif danger and is_referred(danger, rules):
            answers, others = of_alarm(query, danger, known)
        else:
            answers, others = of_speech(query, kinds, known)
            others = [*taught.others(others, kinds.abuse)] if taught and kinds else others
        language = self._language(line.text if query.is_speech else "")
        acts = [_finished(query, act, line, open) for act in (danger, *(others if language.is_english else ())) if act]
        # Where the head has told a line's kind, all else follows from that.
        asked = [replace(each, can_open=each.text.startswith(_KIND)) for each in model.asked] if kinds else model.asked
        unread = "" if language.code in self._readable else f"it seems to be in the language '{language.code}'"
        sketch = taught.sketch if taught else None
        return Findings(tuple(acts), answers, tuple(asked), unread=unread, sketches={line: sketch})

    def triage(self, scene: Scene, open: Open, rules: Rules) -> Findings:
        model, found = TracedBackend(self._backend), []
        for line in scene.new_lines:
            query = _query(model, rules, scene, line)
            kinds = self._kinds(query)
            if danger := self._corrected_danger(query, kinds, self._taught(query, kinds)):
                # The search for an excuse is slow. Only an accusation must wait for it; the full reading makes it too.
                is_accusing = danger.basis == "seen"
                found += [_finished(query, danger, line, open, is_accusing)] if is_referred(danger, rules) else []
        return Findings(tuple(found), asked=tuple(model.asked))

    def urgency(self, lines: Sequence[Line], rules: Rules) -> list[float]:
        own = [claim.statement for claim in _danger_claims(rules)[0]]
        if not self._prefilter:
            return [0.0] * len(lines)
        texts = [line.text for line in lines]
        return [
            self._foreign.kinds(text).danger if self._foreign and not self._language(text).is_english else urgency
            for text, urgency in zip(texts, self._prefilter.urgency(texts, own), strict=True)
        ]

    def _language(self, speech: str) -> Language:
        """Another entailment model may know any language."""
        return language_of(speech) if self._head and speech else Language("en", False)

    def _taught(self, query: LineQuery, kinds: Kinds | None) -> Taught | None:
        return Taught(self._backend, query) if kinds and self._language(query.line.text).is_english else None

    def _corrected_danger(self, query: LineQuery, kinds: Kinds | None, taught: Taught | None) -> Act | None:
        found = self._danger(query, kinds)
        return taught.danger(found, _heard(query, kinds)) if taught else found

    def _danger(self, query: LineQuery, kinds: Kinds | None) -> Act | None:
        """Without punctuation it cannot be told where a sentence was cut, so two calm halves are also read as one."""
        if query.line.kind == "tag":
            return danger_in_tag(query)
        line, danger = query.line, danger_in(query, kinds, self._prefilter)
        if danger and kinds and not self._language(line.text).is_english:
            return replace(danger, basis="alleged", actor=None)
        if danger or not kinds or not query.earlier:
            return danger
        half = replace(query, line=(last := query.earlier[-1]))
        may_go_on = last.settles and last.speaker == line.speaker and line.stamp - last.stamp <= SAME_BREATH
        if not may_go_on or danger_in(half, self._kinds(half), self._prefilter):
            return None
        before, after = last.text.split(), line.text.split()
        joined = before + after if len(before + after) <= WINDOW_WORDS else before[-SEAM_WORDS:] + after[:SEAM_WORDS]
        whole = replace(query, line=replace(line, text=" ".join(joined)))
        danger = danger_in(whole, self._kinds(whole), self._prefilter)
        return replace(danger, basis="alleged", actor=None) if danger and danger.score >= CLEARLY else None

    def _kinds(self, query: LineQuery) -> Kinds | None:
        if not self._head or not query.is_speech:
            return None
        speech, language = subjects.without_names(query), self._language(query.line.text)
        is_read_elsewhere = self._foreign and language.code in READABLE
        kinds = Kinds({}) if is_read_elsewhere else self._head.kinds(speech, self._prefilter)
        if self._foreign and language.may_be_foreign and kinds.danger < HOLDS:
            foreign = self._foreign.kinds(speech)
            bar = CLEARLY if language.is_english else 0.0  # A word or two of English often look a little foreign.
            kinds = replace(kinds, dangers=foreign.dangers) if foreign.danger > max(kinds.danger, bar) else kinds
        for kind, chance in kinds.by_name.items():
            text = f"{_KIND} {kind}."
            query.model.asked.append(Asked(text, text, (query.line,), chance, 1 - chance))
        return kinds


def _query(model: TracedBackend, rules: Rules, scene: Scene, line: Line) -> LineQuery:
    *earlier, last = with_intervals([*scene.lines[: scene.lines.index(line)], line])
    return LineQuery(model, rules, tuple(earlier), last)


def _as_heard(act: Act) -> Act:
    """A tracked person whose voice is not known could be any speaker."""
    is_voiceless = act.event and act.actor and not act.actor.name
    return replace(act, actor=None) if is_voiceless else act


def _finished(query: LineQuery, act: Act, line: Line, open: Open, may_be_excused: bool = True) -> Act:
    """With its excuse, with its line as that was given, and joined to the incident that it is a further sight of."""
    if may_be_excused and not act.kept and not act.is_blameless and is_reported(act, query.rules):
        act = replace(act, response=replace(act.response, excuse=excuse_for(query, act)))
    same = [name for name, known in open.items() if known.norm_id == act.norm_id and subjects.carries_on(act, known)]
    return replace(act, line=line, continues=same[-1] if same else None)
