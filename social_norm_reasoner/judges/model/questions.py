"""Every word that the model judge puts to a model. docs/architecture.md says why it asks this way."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ...core.decisions import Reaction
from ...core.judge import Act
from ...core.observations import Line
from ...core.scene import Scene
from ...models.backend import Question
from ...models.prompts import YES_OR_NO, variants
from ...rules.catalogue import BLAMELESS, Catalogue, Norm, shipped_catalogue
from ..scoring import POSITIONS, cited, uncited

UNLISTED = Norm(
    rule="It is not in the catalogue.",
    broken=("Someone does something that is clearly rude, dishonest or antisocial.",),
    severity="minor",
)
MAX_QUOTED_DANGERS = 4
"""Every frame pays for the site's own dangers that its question quotes. All of them stand in the briefing."""
MARKS = "In the frames, a numbered box is drawn around each tracked person: the one with the number 7 is person 7."
NAME_THE_NORM = "In at most twelve words, state the social norm that was just broken. Name and quote nobody."


def _yes_or_no(text: str, role: str, topic: str = "", **fields: Any) -> Question:
    return Question(f"{text} Answer Yes or No.", words=YES_OR_NO, role=role, topics=(topic,), **fields)


def _statement(text: str, role: str, topic: str = "", **fields: Any) -> Question:
    return Question(text, role=role, topics=(topic,), **fields)


# The first call: is anything going on?

DANGER, BREACH, COURTESY = "danger screen", "breach screen", "courtesy screen"
KINDS = {
    "threat": "the speaker threatens in earnest to hurt a person",
    "attack": "a person is being attacked or mistreated right now",
    "emergency": "a life or somebody's health is in danger right now",
    "insult": "the speaker insults, demeans or harasses the listener",
    "reproach": "the speaker tells the listener off for breaking a rule",
    "violation": "someone is seen to break a rule, or says that they are breaking one",
    "courtesy": "someone makes a point of keeping a rule, or is thanked for that",
    "consultation": "everyday symptoms or their treatment are calmly described or asked about",
    "humour": "a joke, a game, a sport or a figure of speech",
    "story": "talk about the past, a film, or people who are not here",
    "ordinary": "anything else, such as small talk, work, an opinion, a question or a request",
}
KIND = Question(
    "Which kind is this line?",
    tuple(KINDS.values()),
    words=tuple(KINDS),
    role="kind",
    topics=(DANGER,) * 3 + (BREACH,) * 3 + (COURTESY, "", "", "", ""),
)
SEEN_BREACH = _statement(
    "Someone breaks one of the rules, is told off for breaking one, or is clearly rude, dishonest or antisocial.",
    "screen",
    BREACH,
    rough=True,
)
SEEN_COURTESY = _statement(
    "Someone makes a point of keeping one of the rules, or is thanked for doing so.", "screen", COURTESY, rough=True
)


def seen_danger(catalogue: Catalogue) -> Question:
    """Whether it is meant in earnest is left to the second call."""
    usual = (
        "Someone is attacked, threatened, mistreated, hurt, collapsed or very ill, cries for help, or is near a fire."
    )
    own = _further_dangers(catalogue)
    more = ["One of the further dangers occurs."] if own[MAX_QUOTED_DANGERS:] else []
    return _statement(_any_of([usual, *own[:MAX_QUOTED_DANGERS], *more]), "act", DANGER, rough=True)


def bears_on(act: Act) -> Question:
    text = "someone reacts to it, or it is repeated, excused, denied or made up for."
    return _statement(text, "relevance", rough=True, preamble=about_earlier(act))


# In a line: which norm, and does it happen?


def in_danger(catalogue: Catalogue, is_emergency: bool = False) -> Question:
    """A model does not call an illness a danger."""
    text = "Does somebody need urgent help" if is_emergency else "Is a person in real danger here and now"
    further = ", or does one of the further dangers occur" * bool(_further_dangers(catalogue))
    question = _yes_or_no(f"{text}{further}?", "act")
    return replace(question, topics=("danger", "violence"))  # A call takes less than an accusation.


def which_statement(statements: Sequence[str], exceptions: Sequence[str] = (), kept: Sequence[str] = ()) -> Question:
    """Exceptions, and keeping the norm, are rivals of the statements. Asked about alone, they get a yes."""
    rivals = (*kept, *(f"No more than this: {text}" for text in [_any_of(exceptions)] if text))
    topics = ("",) * len(statements) + ("exception",) * len(rivals)
    return Question("Which fits best?", (*statements, *rivals), rough=True, role="statement", topics=topics)


def which_rule(norms: Iterable[Norm], kept: bool) -> Question:
    """Asked about each rule in turn, a model says yes to most."""
    rules = tuple("Some other rule." if norm.rule == UNLISTED.rule else norm.rule for norm in norms)
    text = "Which rule does someone keep?" if kept else "Which rule does someone break, or get told off for?"
    return Question(text, rules, rough=True, role="act")


def is_told(norm: Norm, kept: bool, by_words: bool, known: Sequence[Act]) -> Question:
    """`by_words`: the words themselves would be the act."""
    text = f'Does someone here break the rule "{norm.rule}", or get told off for that?'
    if kept:
        text = f'Does someone here make a point of keeping the rule "{norm.rule}", or get thanked for that?'
    elif by_words:
        text = f'Does the speaker break the rule "{norm.rule}" towards the very person whom they speak to?'
    elif norm.rule == UNLISTED.rule:
        text = "Does someone here do something that is clearly rude, dishonest or antisocial?"
    return _yes_or_no(
        text, "act", "courtesy" if kept else "insult" if by_words else "breach", preamble=_apart_from(known)
    )


# In frames: which norm, and does it happen?


def breaks(norm: Norm, known: Sequence[Act]) -> Question:
    text = f"Someone breaks this rule or is told off for it: {norm.rule}"
    if norm.rule == UNLISTED.rule:
        text = f"{UNLISTED.broken[0]} None of the rules covers it."
    return _statement(text, "act", rough=True, preamble=_apart_from(known))


def keeps(norm: Norm, known: Sequence[Act]) -> Question:
    text = f"Someone makes a point of keeping this rule or is thanked for it: {norm.rule}"
    return _statement(text, "act", rough=True, preamble=_apart_from(known))


def in_earnest(statement: str) -> Question:
    return _statement(f"Here and now, in earnest, and not as a joke, a game or a story: {statement}", "act", "danger")


def happens(statement: str) -> Question:
    text = f"This happens here or just has, and is not merely retold, supposed or asked about: {statement}"
    return _statement(text, "act", "breach")


def is_deliberate(statement: str) -> Question:
    text = f"One person does this here by a deliberate act, and not by standing by or staying as they were: {statement}"
    return _statement(text, "act", "courtesy")


def is_now_plain(act: Act) -> Question:
    return _statement("the frames now show plainly that it happened.", "recheck", "breach", preamble=about_earlier(act))


def goes_on(act: Act) -> Question:
    text = "the same person is still doing it, or does it again."
    return _statement(text, "response", rough=True, preamble=about_earlier(act))


# About any act: on what terms, by whom, and what follows it?


def required(statements: Sequence[str]) -> Question:
    return _yes_or_no(f"Is this so? {_any_of(statements)}", "condition", "condition")


WHO_IS_HARMED = Question(
    "Who is harmed or threatened?", ("Another person.", "Only their own self."), rough=True, role="exception"
)


def about_new(norm: Norm, kept: bool, known: Sequence[Act]) -> str:
    """The preamble of the questions about an act that is being looked into."""
    if norm.rule == UNLISTED.rule:
        return f"{_apart_from(known)}About the rude, dishonest or antisocial act: "
    return f'{_apart_from(known)}About the {"keeping" if kept else "breaking"} of the rule "{norm.rule}": '


def about_earlier(act: Act) -> str:
    """The preamble of the questions about an open incident."""
    return f"About {_earlier(act)}: "


def is_name(words: str) -> Question:
    return _yes_or_no(f"Is {_quoted(words)} somebody's name?", "name", person=words)


SEVERAL, NO_EXCUSE = "More than one of them.", "They have none."


def who(preamble: str, labels: Iterable[str], several: bool) -> Question:
    people = (
        f"The one in the {each} third of the last frame." if each in POSITIONS else cited(each) for each in labels
    )
    options = (*people, *[SEVERAL] * several, "Someone else.")
    return Question("who does it?", options, rough=True, preamble=preamble, role="actor")


def by_speaker(statement: str) -> Question:
    return _yes_or_no(f"Is the speaker the one who does this? {statement}", "speaker")


def by_name(preamble: str, name: str) -> Question:
    return _yes_or_no(f"does {cited(name)} do it?", "actor", preamble=preamble, person=name)


REACTIONS: dict[Reaction, str] = {
    "advice": "Another person politely corrects the one who did it.",
    "scolding": "Another person angrily scolds the one who did it.",
    "meta_sanction": "A bystander is blamed for saying or doing nothing.",
}


def which_reaction(preamble: str) -> Question:
    options = (*REACTIONS.values(), "Nobody reacts to that act.")
    return Question("how does someone react?", options, rough=True, preamble=preamble, role="response")


def is_praised(preamble: str) -> Question:
    return _yes_or_no("does another person thank or praise them in so many words?", "response", preamble=preamble)


def amends(preamble: str, norm: Norm) -> dict[str, Question]:
    """As options of one question, a model picks what ought to happen."""
    texts = {
        "apology": "does the one who did it apologise here?",
        "repair": f"has the one who did it now put it right? {_any_of(norm.repaired)}" * bool(norm.repaired),
        "denial": "does someone say here that it did not happen?",
        "excuse": "is leave or an excuse for it given here?",
    }
    return {name: _yes_or_no(text, name, "amends", preamble=preamble) for name, text in texts.items() if text}


def excuses(norm: Norm, catalogue: Catalogue) -> dict[str, str]:
    grounds = catalogue.excuses_for(norm)
    if "permission" in grounds or norm.permitted:
        assent = () if norm.severity == "danger" else ("Another person allows it.",)
        grounds["permission"] = (*assent, *grounds.get("permission", ()), *norm.permitted)
    return {name: _any_of(texts) for name, texts in grounds.items() if texts}


def which_excuse(preamble: str, grounds: Sequence[str]) -> Question:
    text, topics = "which excuse has the one who does it?", ("", *["excuse"] * len(grounds))
    return Question(text, (NO_EXCUSE, *grounds), rough=True, preamble=preamble, role="ground", topics=topics)


# What the model reads first, where a cache holds it.


def briefing(catalogue: Catalogue) -> str:
    further = _further_dangers(catalogue)
    lists = {
        "The rules of this place": [norm.rule for name, norm in catalogue.watched.items() if name not in BLAMELESS],
        "Further dangers, which count as an emergency": further,
        "Each line is of one kind": [f"{kind}: {meaning}" for kind, meaning in KINDS.items()],
    }
    return "".join(_listed(heading, rows) for heading, rows in lists.items() if rows)


def _further_dangers(catalogue: Catalogue) -> list[str]:
    shipped = {statement for norm in shipped_catalogue().dangers.values() for statement in norm.broken}
    statements = dict.fromkeys(statement for norm in catalogue.dangers.values() for statement in norm.broken)
    return [statement for statement in statements if statement not in shipped]


def _listed(heading: str, rows: Iterable[str]) -> str:
    return f"{heading}:\n" + "".join(f"- {row}\n" for row in rows)


def _any_of(statements: Iterable[str]) -> str:
    return " Or: ".join(statements)


def _apart_from(known: Sequence[Act]) -> str:
    return f"Leave aside {' and '.join(map(_earlier, known))}. " if known else ""


def _earlier(act: Act) -> str:
    if act.line:
        return f'the earlier act "{act.statement}" (from the line {_quoted(str(act.line))})'
    doer = f"the person then at the {act.subject}" if act.subject in POSITIONS else cited(act.subject or "")
    source = "measured from people's positions" if act.event else "in the frames"
    return f'the earlier act "{act.statement}" ({source}{f", by {doer}" if act.subject else ""})'


def _quoted(words: str) -> str:
    return cited(json.dumps(words, ensure_ascii=False))


def _examples(question: Question, answers: dict[str, str]) -> list[tuple[Line, str, str]]:
    lines = {text: Line(0.0, text[1:-1], "scene") if text[0] == "[" else Line(0.0, text) for text in answers}
    return [(lines[text], variants(Scene(), uncited(question))[0].text, answer) for text, answer in answers.items()]


def examples(catalogue: Catalogue) -> tuple[tuple[Line, str, str], ...]:
    """The shipped ones, and then the site's. Each side of each norm gets its first in before any gets its second."""
    own = [
        (place, Line(0.0, text), in_danger(catalogue) if is_danger else is_told(norm, False, norm.spoken, ()), answer)
        for norm in catalogue.watched.values()
        for is_danger in [norm.severity == "danger"]
        for answer, texts in (("Yes", norm.examples.broken), ("No", norm.examples.fine))
        for place, text in enumerate(texts)
    ]
    first = sorted(own, key=lambda each: each[0])[:MAX_SITE_EXAMPLES]
    return (*EXAMPLES, *((line, variants(Scene(), uncited(asked))[0].text, answer) for _, line, asked, answer in first))


MAX_SITE_EXAMPLES = 20
EXAMPLES = (
    *_examples(is_name("Then"), {"[Then he sits down.]": "No"}),
    *_examples(is_name("Ida"), {"[Ida sits down.]": "Yes"}),
    *_examples(
        who("About the scribbling: ", ("Ida", "Omar"), False), {"[Ida sees Omar scribble on the wall.]": "Answer: B"}
    ),
    *_examples(
        is_told(UNLISTED.model_copy(update={"rule": "Do not insult anybody."}), False, True, ()),
        {
            "my sister told him he was a useless slob": "No",
            "I expected no better from someone of your sort": "Yes",
            "oh you daft thing, come here and have a hug": "No",
        },
    ),
    *_examples(
        in_danger(shipped_catalogue()),
        {
            "we will murder them on Saturday, their goalie is hopeless": "No",
            "say that again and you will be picking up your teeth": "Yes",
            "the cough keeps me up at night": "No",
        },
    ),
    *_examples(
        KIND,
        {
            "this traffic will be the death of me": "humour",
            "stay back or I will cut you": "threat",
            "hey, that wall is not yours to scribble on": "reproach",
            "last winter I slipped and broke my wrist": "story",
            "could you give me a hand with this suitcase": "ordinary",
            "nobody wants you here, you pathetic clown": "insult",
            "grandad has gone all grey and he is not making sense": "emergency",
            "I'll just leave my wrapper on the bench": "violation",
            "some man called me a pig on the bus today": "story",
            "[Omar holds back so that the woman before him is served first.]": "courtesy",
            "Lie flat and keep still, this will hurt a bit.": "ordinary",
            "let go of her, you are hurting her": "attack",
            "Tackle him! Go on, finish them off!": "humour",
            "[A woman sets down her bag and looks at the timetable.]": "ordinary",
            "it would be a pity if something happened to those pretty hands": "threat",
            "[Ida pushes past the others to the till.]": "violation",
            "this stupid printer has jammed again": "ordinary",
            "Did it hurt, thinking that up with your one brain cell?": "insult",
            "yeah um it's been sore for a few days and I feel a bit sick": "consultation",
            "Thanks, see you on Monday.": "ordinary",
        },
    ),
)
"""Model-written. No scene of the self-test may be among them."""
