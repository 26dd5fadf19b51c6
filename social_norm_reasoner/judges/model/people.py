"""Who does an act: the people whom a line or a frame offers, and the model's choice among them."""

import re
from collections.abc import Iterator
from itertools import groupby

from ...core.observations import Line, Person, same_name
from ...core.scene import Scene
from ...models.backend import MAX_OPTIONS, Question
from ..scoring import HOLDS, POSITIONS, STRONGLY, clear_winner
from . import questions
from .batch import QuestionBatch, Steps

MAX_NAMES = 6
MAX_PEOPLE = MAX_OPTIONS - 2
MAX_NAME_CHARACTERS = 40

_WORD_OR_MARK = re.compile(r"\w+(?:-\w+)*|[^\w\s]")


def possible_names(scene: Scene, line: Line) -> list[str]:
    """The words that are shaped like names, those of the line itself first. The model says which are names.

    Having spoken makes nobody the target of a protest: it must name them.
    """
    speakers = [earlier.speaker for earlier in reversed(scene.lines) if earlier.speaker]
    notes = [earlier for earlier in reversed(scene.lines) if earlier.kind != "speech"]
    names = [speaker for speaker in speakers if same_name(speaker, line.text)]
    names += [name for source in (line, *notes) for name in _shaped_like_names(source)]
    names += [] if line.kind == "speech" else speakers
    plausible = (name for name in names if name[0].isalpha() and 1 < len(name) <= MAX_NAME_CHARACTERS)
    return [name for name in dict.fromkeys(plausible) if not same_name(name, line.speaker)][:MAX_NAMES]


def _shaped_like_names(line: Line) -> Iterator[str]:
    """Each run of capitalised words, also without its first. In a note that has no capitals to go by, its preamble."""
    words = _WORD_OR_MARK.findall(line.text)
    if line.text in (line.text.lower(), line.text.upper()):
        if words and line.kind != "speech":
            yield from (" ".join(words[:length]).title() for length in (2, 1))
        return
    for is_capitalised, group in groupby(words, key=lambda word: word[0].isupper() or word.isdecimal()):
        run = list(group)
        if is_capitalised:
            yield from filter(None, (" ".join(run), " ".join(run[1:])))


def actors(batch: QuestionBatch, preamble: str, is_danger: bool) -> Steps[list[Person]]:
    """It takes one call, once the batch has the answers of `ask_about_names`."""
    line, scene = batch.line, batch.scene
    is_cry = bool(line and line.kind == "speech" and is_danger)
    names = [name for name in _names(batch) if _is_speaker(scene, name) or batch[questions.is_name(name)] >= HOLDS]
    # A cry's "he" is too little to lay violence on anybody.
    named = (Person.named(name) for name in names if not (is_cry and line) or same_name(name, line.text))
    marked = scene.frames[-1].marked if scene.frames and not is_cry else ()
    people: dict[str, Person] = {}
    for person in (*marked, *named):
        if person and not any(same_name(person.label, label) for label in people):
            people[str(person.label)] = person
    if not marked and batch.kind == "frames":  # A position tells people apart at one moment only.
        people |= {at: Person(f"seen:{scene.new[-1].stamp}:{at}", at) for at in POSITIONS}
    if not people:
        return []
    people = dict(list(people.items())[:MAX_PEOPLE])
    together = [label for label in people if line and line.kind == "scene" and same_name(label, line.text)]
    each_alone = {label: questions.by_name(preamble, label) for label in together if together[1:]}
    choice = questions.who(preamble, people, several=bool(each_alone))
    yield [choice, *each_alone.values()]
    winner = clear_winner(dict(zip((*people, *choice.options[len(people) :]), batch.shares(choice), strict=True)))
    if winner == questions.SEVERAL:
        return [people[label] for label, question in each_alone.items() if batch[question] >= STRONGLY]
    return [people[winner]] if winner in people else []


def ask_about_names(batch: QuestionBatch) -> list[Question]:
    return [questions.is_name(name) for name in _names(batch) if not _is_speaker(batch.scene, name)]


def _names(batch: QuestionBatch) -> list[str]:
    return possible_names(batch.scene, batch.line) if batch.line else []


def _is_speaker(scene: Scene, name: str) -> bool:
    return any(line.speaker == name for line in scene.lines)
