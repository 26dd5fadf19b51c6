"""The closed questions that find an act: which norm, and kept or broken."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...backends.backend import Backend, Question
from ...core.findings import CLEARLY, HOLDS, Act, Response
from ...core.observations import Line, same_person
from ...core.sanctions import needed_of
from ...core.window import Scene
from ...rules.catalogue import OTHER, Norm
from ...rules.rules import Rules
from . import language, responses, subjects
from .clock_times import with_intervals
from .conditions import bears_out_protest, meets_conditions, rests_on_note, shows_something
from .excuses import excuse_for
from .inquiry import PRAISES, Inquiry

UNLISTED = Norm(
    rule="It is not in the catalogue.",
    broken=("Someone does something that is clearly rude, dishonest or antisocial.",),
    severity="minor",
)
PASSAGE_LINES = 2
"""How many earlier lines are read together with one that is not clear alone."""
THREAT = 0.99
"""Abuse often reads as violence too. From this score on, it is taken for a threat whatever else it is."""


class Claim(NamedTuple):
    norm_id: str
    norm: Norm
    statement: str
    kept: bool


class Reasoner:
    def __init__(self, backend: Backend, rules: Rules, trusts_frames: bool) -> None:
        self._backend = backend
        self._rules = rules
        self._thresholds = rules.policy.thresholds
        self._trusts_frames = trusts_frames

    def screen(self, scene: Scene, lines: tuple[Line, ...], frames: bool) -> Mapping[str, Norm]:
        """The norms worth a closer look, by one question each. Other backends shortlist statements themselves."""
        norms = self._rules.catalogue.watched
        if not self._backend.generative:
            return norms
        statements = [f"Someone keeps or breaks this rule: {norm.rule}" for norm in norms.values()]
        questions = [Question(text, about=() if frames else lines) for text in (*statements, *UNLISTED.broken)]
        answers = self._backend.choose(scene, questions)
        hits = zip((norms | {OTHER: UNLISTED}).items(), answers, strict=True)
        return {name: norm for (name, norm), answer in hits if answer.yes >= self._thresholds.screen}

    def assess(
        self, scene: Scene, line: Line | None, norms: Mapping[str, Norm], known: Act | None
    ) -> tuple[Response, Act | None]:
        """What a line, or else the frames, add to a known act, and any act of their own."""
        if self._backend.generative or line not in scene.lines:
            return self._assess(Inquiry(self._backend, scene, line), norms, known)
        lines = with_intervals(scene.lines)
        inquiry = Inquiry(self._backend, replace(scene, lines=lines), lines[scene.lines.index(line)])
        response, act = self._assess(inquiry, norms, known)
        return response, replace(act, line=line) if act else None

    def _assess(self, inquiry: Inquiry, norms: Mapping[str, Norm], known: Act | None) -> tuple[Response, Act | None]:
        line = inquiry.line
        claims = [
            Claim(name, norm, text, kept)
            for name, norm in norms.items()
            for kept, texts in ((False, norm.broken), (True, norm.kept))
            for text in texts
        ]
        if not self._trusts_frames and (line is None or line.kind == "caption"):
            return Response(), self._glimpsed(inquiry, [claim for claim in claims if not claim.kept])
        response = responses.response_to(inquiry, known, self._rules.catalogue) if known else Response()
        if response.reactions and known and (repeat := self._repeated(inquiry, known)):
            return Response(), repeat
        if response.reactions and line or response and inquiry.is_speech:
            # Whoever scolds an offender, or answers for an act, is not thereby an offender.
            claims = [claim for claim in claims if claim.norm.severity == "danger"]
        if not claims or response.excuse and inquiry.is_speech:
            return response, None
        if line and inquiry.is_speech:
            act = self._heard(inquiry, line, claims, known)
        else:
            act = self._seen(inquiry, claims, known)
        if act and act.norm_id == OTHER and self._is_switched_off(inquiry):
            act = None
        if act and not act.kept:
            excuse = excuse_for(inquiry, act, self._rules.catalogue)
            act = replace(act, response=replace(act.response, excuse=excuse))
        return response, act

    def _glimpsed(self, inquiry: Inquiry, claims: list[Claim]) -> Act | None:
        if inquiry.line:
            scores = inquiry.ask(inquiry.question(claim.statement, skippable=True) for claim in claims)
        else:
            scores = [inquiry.scene.frames[-1].scores.get(claim.statement, 0.0) for claim in claims]
        score, claim = max(zip(scores, claims, strict=True), key=lambda pair: pair[0], default=(0.0, None))
        act = replace(self._act(inquiry, claim, score, calibrate=False), basis="glimpsed") if claim else None
        return act if act and score >= max(self._thresholds.screen, self._least(act)) else None

    def _seen(self, inquiry: Inquiry, claims: list[Claim], known: Act | None) -> Act | None:
        line = inquiry.line
        if line and not shows_something(line):
            return None
        act = self._alone(inquiry, claims, read_danger=True)
        act = subjects.in_view(inquiry, act) if act else None
        if act and line and responses.is_undone(inquiry, act):
            return None
        if not line or self._backend.generative or act and not act.kept and act.is_clear:
            return act
        explained = known.stamp if known and not known.kept and known.is_clear else float("-inf")
        notes = [earlier for earlier in inquiry.earlier if earlier.kind == "scene" and earlier.stamp > explained]
        fuller = self._in_passage(inquiry, notes, claims)
        if not fuller or not (fuller.kept or rests_on_note(inquiry, fuller)):
            return act
        fuller = subjects.in_view(inquiry, fuller)
        return fuller if fuller and (fuller.kept or not responses.amends(inquiry, fuller)) else act

    def _heard(self, inquiry: Inquiry, line: Line, claims: list[Claim], known: Act | None) -> Act | None:
        """Words are an act themselves, the speaker's own account of one, or a reaction to somebody else's."""
        act = None
        abuse = self._spoken(inquiry, line, [claim for claim in claims if claim.norm.spoken])
        deeds = [claim for claim in claims if not claim.norm.spoken]
        if not shows_something(line):
            threatens = language.is_aimed_at_listener(line.text) and not language.is_quotation(line.text)
            deeds = [claim for claim in deeds if threatens and claim.norm.severity == "danger"]
        if deeds:
            act = self._told(inquiry, line, deeds, known, heated=abuse is not None)
        if not abuse or act and (act.response.reactions or abuse.confidence < needed_of(self._rules.policy, abuse)):
            return act
        if act and act.norm.severity == "danger" and act.basis == "seen" and act.score >= min(abuse.score, THREAT):
            return act
        return abuse

    def _spoken(self, inquiry: Inquiry, line: Line, claims: list[Claim]) -> Act | None:
        """A model can take an unfamiliar name for a slur, so the names of those present are not shown to it."""
        if language.is_quotation(line.text):
            return None
        text = language.with_one_name(line.text, subjects.people(inquiry.earlier))
        inquiry = replace(inquiry, line=replace(line, text=text))
        act = self._best(inquiry, claims, inquiry.ask(inquiry.question(claim.statement) for claim in claims))
        return replace(act, line=line, subject=line.speaker) if act else None

    def _repeated(self, inquiry: Inquiry, known: Act) -> Act | None:
        """Where voices have no names, a second insult sounds like somebody scolding the first."""
        line = inquiry.line
        if not (line and inquiry.is_speech and known.norm.spoken) or line.speaker or known.subject:
            return None
        act = self._spoken(inquiry, line, [Claim(known.norm_id, known.norm, text, False) for text in known.norm.broken])
        return act if act and act.confidence >= needed_of(self._rules.policy, act) else None

    def _told(self, inquiry: Inquiry, line: Line, claims: list[Claim], known: Act | None, heated: bool) -> Act | None:
        general = language.is_generality(line.text) and not language.is_aimed_at_listener(line.text)
        act = None if general else self._alone(inquiry, claims, heated)
        if act and subjects.is_speakers_own(inquiry, line, act):
            act = replace(act, subject=line.speaker)
            if act.kept or act.norm.severity == "danger":
                return act
            return None if language.is_intention(line.text) else replace(act, response=responses.amends(inquiry, act))
        if act and act.norm.severity == "danger":
            return replace(act, basis="alleged") if act.is_clear and language.is_happening(line.text) else None
        if known and not known.kept:
            return None
        return self._reacted_to(inquiry, line, claims, act)

    def _reacted_to(self, inquiry: Inquiry, line: Line, claims: list[Claim], act: Act | None) -> Act | None:
        """Praise or a protest names an act itself, or makes plain one that the lines before it hinted at."""
        named = act and act.is_clear and (act.kept or language.addresses_listener(line.text))
        before = [earlier for earlier in inquiry.earlier if not same_person(earlier.speaker, line.speaker)]
        if not (named or before):
            return None
        praises, *protests = inquiry.scores(PRAISES, responses.SCOLDS, responses.OBJECTS)
        if max(praises, *protests) < CLEARLY:
            return None
        kept = praises > max(protests)
        if not (act and named and act.kept == kept):
            act = self._in_passage(inquiry, before, [claim for claim in claims if claim.kept == kept])
            if not act or not (kept or bears_out_protest(inquiry, act)):
                return None
        act = replace(act, subject=subjects.addressee(inquiry, act))
        if kept:
            return replace(act, response=Response(("praise",)))
        reactions = responses.disapproval(inquiry)
        subject = None if "meta_sanction" in reactions else act.subject  # That is said to a bystander.
        return replace(act, basis="alleged", subject=subject, response=Response(reactions))

    def _alone(self, inquiry: Inquiry, claims: list[Claim], read_danger: bool) -> Act | None:
        questions = [inquiry.question(c.statement, not (read_danger and c.norm.severity == "danger")) for c in claims]
        scores = inquiry.ask(questions)
        # A backend may have skipped the one statement that fits, so a hint at a norm has all of them read.
        hinted = {
            claim.norm_id for claim, score in zip(claims, scores, strict=True) if score >= self._thresholds.screen
        }
        if hinted and not self._backend.generative:
            claims = [claim for claim in claims if claim.norm_id in hinted]
            scores = inquiry.ask(inquiry.question(claim.statement) for claim in claims)
        return self._best(inquiry, claims, scores)

    def _in_passage(self, inquiry: Inquiry, earlier: list[Line], claims: list[Claim]) -> Act | None:
        """Read the line after those before it, as in "An old man stands. Tom stays in his seat."."""
        earlier = [line for line in earlier[-PASSAGE_LINES:] if shows_something(line)]
        if not earlier or not inquiry.line:
            return None
        passage = (*earlier, inquiry.line)
        claims = [claim for claim in claims if claim.norm.severity != "danger" and not claim.norm.spoken]
        scores = inquiry.together(passage, [claim.statement for claim in claims], skippable=True)
        act = self._best(inquiry, claims, scores, passage=passage)
        return act if act and act.is_clear else None

    def _best(
        self,
        inquiry: Inquiry,
        claims: list[Claim],
        scores: list[float],
        passage: tuple[Line, ...] = (),
    ) -> Act | None:
        """The one norm that fits best. Clear danger comes first, and `other` last."""
        ranked = []
        for claim, score in zip(claims, scores, strict=True):
            act = replace(self._act(inquiry, claim, score), passage=passage)
            if score >= self._thresholds.screen and act.confidence >= self._least(act):
                clear = act.is_clear
                ranked.append(((act.norm_id != OTHER, clear, clear and act.norm.severity == "danger", score), act))
        ranked.sort(key=lambda entry: entry[0], reverse=True)
        return next((act for _, act in ranked if act.kept or meets_conditions(inquiry, act)), None)

    def _least(self, act: Act) -> float:
        needed, thresholds = needed_of(self._rules.policy, act), self._thresholds
        if act.kept:
            return needed
        return min(needed, thresholds.uncertain, thresholds.refer if act.norm.severity == "danger" else 1.0)

    def _act(self, inquiry: Inquiry, claim: Claim, score: float, calibrate: bool = True) -> Act:
        calibration, line, frames = self._rules.calibration, inquiry.line, inquiry.scene.frames
        calibrate = calibrate and "uncalibrated" not in self._backend.health()
        curve = calibration.curve(claim.norm_id) if calibration and calibrate else None
        return Act(
            *claim,
            score=score,
            confidence=curve.confidence(score) if curve else score,
            stamp=line.stamp if line else frames[-1].stamp,
            calibrated=curve is not None,
            threshold=curve.threshold if curve else None,
            line=line,
            frames=() if line else frames,
        )

    def _is_switched_off(self, inquiry: Inquiry) -> bool:
        """A norm that the site has switched off must not come back as `other`."""
        off = [text for norm in self._rules.catalogue.norms.values() if not norm.enabled for text in norm.broken]
        return any(score >= HOLDS for score in inquiry.scores(*off))
