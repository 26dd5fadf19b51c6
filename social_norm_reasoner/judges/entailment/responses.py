"""The closed questions about what follows an act: reactions, amends and denials."""

from dataclasses import replace

from ...core.decisions import Reaction
from ...core.findings import CLEARLY, HOLDS, PERHAPS, STRONGLY, SURELY, Act, Response
from ...rules.catalogue import Catalogue
from . import language
from .excuses import excuse_in, permits
from .inquiry import PRAISES, Inquiry
from .subjects import involves, is_by_actor, of_actor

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


def response_to(inquiry: Inquiry, act: Act, catalogue: Catalogue) -> Response:
    """What the line, or the frames, add to a known act."""
    line = inquiry.line
    own = line is not None and is_by_actor(line, act)
    if act.kept:
        return Response(reactions=("praise",) if not own and approves(inquiry) else ())
    if line and language.is_retraction(line.text):
        return Response(denial=True)
    # Where it is not known who acts, an apology or a repair is taken to be theirs.
    maybe_own = own or line is None or not act.subject or involves(line, act) and not line.speaker
    response = amends(inquiry, act) if maybe_own else Response()
    if not own and not (line and response.apology and response.repair):
        if inquiry.is_speech and permits(inquiry, act):
            return Response(excuse="permission")
        if reactions := disapproval(inquiry):
            return Response(reactions) if line else replace(response, reactions=reactions)
    if inquiry.is_speech and not response and (own or act.basis == "alleged"):
        response = Response(denial=inquiry.scores(DENIES)[0] >= STRONGLY)
    return replace(response, excuse=excuse_in(inquiry, [line], act, catalogue))


def approves(inquiry: Inquiry) -> bool:
    return inquiry.scores(PRAISES)[0] >= HOLDS


def disapproval(inquiry: Inquiry) -> tuple[Reaction, ...]:
    objects, scolds, corrects = inquiry.scores(OBJECTS, SCOLDS, CORRECTS)
    # A note that somebody looks on is no blame for it.
    watching = inquiry.scores(BLAMES_WATCHING)[0] if inquiry.is_speech else 0.0
    if scolds < HOLDS and watching < CLEARLY:
        advises = objects >= PERHAPS or corrects >= HOLDS if inquiry.is_speech else max(objects, corrects) >= CLEARLY
        return ("advice",) if advises else ()
    harsh, silence = inquiry.scores(HARSH, BLAMES_SILENCE)
    courteous = inquiry.line and language.is_courteous(inquiry.line.text)
    tone: Reaction = "scolding" if harsh >= (SURELY if courteous else PERHAPS) else "advice"
    if watching < CLEARLY and (silence < STRONGLY or inquiry.scores(BLAMES_INACTION)[0] < CLEARLY):
        return (tone,)
    return ("meta_sanction",) if inquiry.line else (tone, "meta_sanction")  # Frames hold several moments at once.


def is_undone(inquiry: Inquiry, act: Act) -> bool:
    """Whether the act's own note has its subject doing the opposite: putting it right, or backing away from it."""
    statements = () if act.kept else act.norm.repaired
    return max(inquiry.scores(*(of_actor(text, inquiry.line, act) for text in statements)), default=0.0) >= STRONGLY


def amends(inquiry: Inquiry, act: Act) -> Response:
    line = inquiry.line
    [apology] = inquiry.ask([inquiry.question(of_actor(APOLOGISES, line, act))])
    if not act.norm.repaired:  # Some acts, such as arriving late, cannot be undone.
        return Response(apology=apology >= CLEARLY)
    repairs = [of_actor(statement, line, act) for statement in (MENDS, *act.norm.repaired)]
    if line and line.kind == "scene" and act.line and not inquiry.backend.generative:
        # "She picks it up" means nothing without the act.
        scores = inquiry.together(act.passage if line == act.line else (act.line, line), repairs)
    else:
        scores = inquiry.ask(map(inquiry.question, repairs))
    # Words must promise more than a "sorry".
    return Response(apology=apology >= CLEARLY, repair=max(scores) >= (STRONGLY if inquiry.is_speech else HOLDS))
