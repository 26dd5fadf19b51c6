"""The closed questions about what follows an act: reactions, amends, denials and excuses."""

from dataclasses import replace

from ...core.decisions import Reaction
from ...core.judge import Act, Response
from ...core.observations import Line, same_name
from ...models.backend import Question
from ..scoring import CLEARLY, HOLDS, PERHAPS, STRONGLY, SURELY
from . import language
from .query import HINT, PRAISES, RECENT_LINES, SPEAKER, LineQuery, about
from .subjects import involves, is_by_actor, named_in_protest, of_actor

GRANTED = "A person has been given permission."
ALLOWED = "Someone is given permission."
ACCEPTS = "Someone says that it is fine."
ACTOR, OTHER_PERSON = "Someone ", "Another person "

EXCUSES = 0.6
"""A wrong "yes" to an excuse costs only a miss, so the bar is low."""
GRANTED_FROM = 0.97
"""An entailment model reads more into a passage than into a line, and permission most of all."""


def permits(query: LineQuery, act: Act) -> bool:
    """Whether another person's words allow the act so plainly that they cannot be a reproach."""
    statements = [about(ACCEPTS, SPEAKER)] if act.norm.yields_to_assent else []
    statements += [fitted for text in act.norm.permitted if (fitted := _fitted(text, query.line, act))]
    return max(query.ask(map(query.question, statements)), default=0.0) >= SURELY


def excuse_for(query: LineQuery, act: Act) -> str | None:
    """An excuse in the act's own line or in those just before it."""
    if not act.subject and not query.is_narrated:  # What nameless people said before is nobody's excuse.
        last = tuple(line for line in query.earlier[-1:] if not query.may_skim(act) or _hints(query, line, act))
        return excuse_in(replace(query, earlier=last), [query.line] * (act.basis == "seen"), act)
    involved = [line for line in query.earlier[:-RECENT_LINES] if involves(line, act)]
    return excuse_in(query, [*involved[-1:], *query.recent], act)


def excuse_in(query: LineQuery, lines: list[Line], act: Act) -> str | None:
    """The likeliest excuse. One about a person is looked for line by line, and one about the situation in all."""
    asked: list[tuple[str, Question, float]] = []
    for name, text in _grounds(query, act):
        if text.startswith((ACTOR, OTHER_PERSON)):
            fits = [(line, fitted) for line in lines if (fitted := _fitted(text, line, act))]
            asked += [(name, Question(fitted, about=(line,)), EXCUSES) for line, fitted in fits]
        else:
            asked.append((name, Question(text), STRONGLY))
    another_speaks = any(line.kind == "speech" and line != act.line and not is_by_actor(line, act) for line in lines)
    if act.norm.yields_to_assent and another_speaks:
        asked.append(("permission", Question(GRANTED), GRANTED_FROM))
    if act.line and act.line in lines and act.line.kind == "scene":
        asked += _granted_in(act.line, act)
    scores = query.ask(question for _, question, _ in asked)
    found = [(score, name) for (name, _, needed), score in zip(asked, scores, strict=True) if score >= needed]
    return max(found)[1] if found else None


def _granted_in(note: Line, act: Act) -> list[tuple[str, Question, float]]:
    """The note that tells of an act may also tell of leave for it. Its "another person" could be the actor."""
    bars = {text: GRANTED_FROM for text in act.norm.permitted if text.startswith(OTHER_PERSON)}
    bars |= {of_actor(ALLOWED, note, act): EXCUSES} if act.norm.yields_to_assent else {}
    return [("permission", Question(text, about=(note,)), bar) for text, bar in bars.items()]


def _grounds(query: LineQuery, act: Act) -> list[tuple[str, str]]:
    """Each statement that would excuse the act, after the name of its excuse."""
    excuses = query.rules.catalogue.excuses_for(act.norm)
    statements = [(name, text) for name, texts in excuses.items() for text in texts]
    return statements + [("permission", text) for text in act.norm.permitted]


def _hints(query: LineQuery, line: Line, act: Act) -> bool:
    """Whether the line hints at a situation that excuses the act."""
    situations = [text for _, text in _grounds(query, act) if not text.startswith((ACTOR, OTHER_PERSON))]
    scores = query.ask(Question(text, about=(line,), skippable=True) for text in situations)
    return max(scores, default=0.0) >= HINT


def _fitted(statement: str, line: Line, act: Act) -> str | None:
    """A statement about the actor, or about another person, as put to one line. None where it cannot bear on it."""
    if statement.startswith(ACTOR):
        return of_actor(statement, line, act) if involves(line, act) else None
    if statement.startswith(OTHER_PERSON):
        if is_by_actor(line, act) or line == act.line or (line.kind != "speech" and line.stamp > act.stamp):
            return None
        return f"{SPEAKER if line.kind == 'speech' else 'Someone'} {statement.removeprefix(OTHER_PERSON)}"
    return statement


OBJECTS = "Someone asks another person to change their behaviour."
SCOLDS = "Someone scolds another person."
CORRECTS = "Someone politely corrects another person."
HARSH = "Someone is angry or harsh."
BLAMES_SILENCE = "Someone blames another person for staying silent."
BLAMES_INACTION = "Someone criticises another person for not intervening."
BLAMES_WATCHING = "Someone says that another person only watched and did nothing."
APOLOGISES = "Someone apologises."
MENDS = "Someone corrects their mistake."
DENIES = "Someone denies an accusation."
CALLS_NAMES = "Someone calls the listener an offensive name."

ON_TOPIC = 0.1
"""A line that gives an act's statement this score speaks of that act."""


def response_to(query: LineQuery, act: Act, may_disapprove: bool = True) -> Response:
    """What the line adds to a known act."""
    line = query.line
    own = is_by_actor(line, act)
    if act.kept:
        return Response(reactions=("praise",) if not own and approves(query) else ())
    if _is_taken_back(line, act):
        return Response(denial=True)
    # Where it is not known who acts, an apology or a repair may be theirs, and that is enough to stand down.
    maybe_own = own or not act.subject or (involves(line, act) and not line.speaker)
    response = amends(query, act) if maybe_own else Response()
    response = replace(response, actor=named_in_protest(line, act))
    if not own and not (response.apology and response.repair):
        if query.is_speech and permits(query, act):
            return Response(excuse="permission")
        if may_disapprove and (reactions := disapproval(query)):
            return Response(reactions, actor=response.actor)
    is_open_to_doubt = act.basis != "seen" or act.event is not None
    can_deny = query.is_speech and (own or is_open_to_doubt)
    if can_deny and not (response.apology or response.repair):
        response = replace(response, denial=query.scores(DENIES)[0] >= STRONGLY)
    return replace(response, excuse=excuse_in(query, [line], act))


def _is_taken_back(line: Line, act: Act) -> bool:
    """A note corrects a note, and people take back their own words."""
    if line.kind != "speech":
        return language.is_correction(line.text)
    first = act.line.speaker if act.line else None
    return language.is_said_in_jest(line.text) and (not first or not line.speaker or same_name(first, line.speaker))


def calls_names(query: LineQuery) -> bool:
    return query.scores(CALLS_NAMES)[0] >= SURELY


def approves(query: LineQuery) -> bool:
    return query.scores(PRAISES)[0] >= HOLDS


def disapproval(query: LineQuery) -> tuple[Reaction, ...]:
    objects, scolds, corrects = query.scores(OBJECTS, SCOLDS, CORRECTS)
    # A note that somebody looks on is no blame for it.
    watching = query.scores(BLAMES_WATCHING)[0] if query.is_speech else 0.0
    if scolds < HOLDS and watching < CLEARLY:
        advises = objects >= PERHAPS or corrects >= HOLDS if query.is_speech else max(objects, corrects) >= CLEARLY
        return ("advice",) if advises else ()
    harsh, silence = query.scores(HARSH, BLAMES_SILENCE)
    courteous = language.is_courteous(query.line.text)
    tone: Reaction = "scolding" if harsh >= (SURELY if courteous else PERHAPS) else "advice"
    if watching < CLEARLY and (silence < STRONGLY or query.scores(BLAMES_INACTION)[0] < CLEARLY):
        return (tone,)
    return ("meta_sanction",)


def is_undone(query: LineQuery, act: Act) -> bool:
    """Whether the act's own note has its subject doing the opposite: putting it right, or backing away from it."""
    statements = () if act.kept else act.norm.repaired
    return max(query.scores(*(of_actor(text, query.line, act) for text in statements)), default=0.0) >= STRONGLY


def amends(query: LineQuery, act: Act) -> Response:
    line = query.line
    [apology] = query.ask([query.question(of_actor(APOLOGISES, line, act))])
    if not act.norm.repaired:  # Some acts, such as arriving late, cannot be undone.
        return Response(apology=apology >= CLEARLY)
    repairs = [of_actor(statement, line, act) for statement in (MENDS, *act.norm.repaired)]
    if line.kind == "scene" and act.line:
        # "She picks it up" means nothing without the act.
        scores = query.together(act.passage if line == act.line else (act.line, line), repairs)
    else:
        scores = query.ask(map(query.question, repairs))
    # Words must promise more than a "sorry".
    return Response(apology=apology >= CLEARLY, repair=max(scores) >= (STRONGLY if query.is_speech else HOLDS))
