"""A backend that answers from a script, for testing logic only."""

from social_norm_reasoner.assembly import Choices, assign, load_profile, load_rules
from social_norm_reasoner.core.judge import Act, Findings
from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.inputs.messages import scene_notes, utterances
from social_norm_reasoner.judges.captions import Captioner
from social_norm_reasoner.judges.model import questions
from social_norm_reasoner.models.backend import Answer
from social_norm_reasoner.rules.catalogue import shipped_catalogue
from social_norm_reasoner.runtime.pipeline import Pipeline

FRAMES = "<frames>"
"""The key of a script that stands for any frame. `<frame 2>` stands for the one at that stamp, while it is the last."""

NAMES = ("Tom", "Ann", "Bob", "Eve", "Max", "Leo", "Person 1", "Person 2")


class Scripted:
    """`script` maps words in a line to {words in a statement or option: probability}. All else is false.

    For the model judge, `topic/words` asks that the act which a statement is about has the topic in its wording. Its
    routine questions have their obvious answers, unless the script has a word of them.
    """

    model = "scripted"
    revision = ""
    is_trusted = True

    def __init__(self, script=None, generative=False, text="Do not cheat."):
        self.script = script or {}
        self.generative = self.sees = generative
        self.text = text
        self.calls = 0
        self.closed = False

    def choose(self, scene, questions):
        self.calls += 1
        return [self._answer(scene, question) for question in questions]

    def _answer(self, scene, question):
        judged = question.about or (*scene.lines, *scene.frames)
        lines = [str(each).lower() for each in judged if isinstance(each, Line)]
        lines += [f"{FRAMES} <frame {each.stamp:g}>" for each in judged if isinstance(each, Frame)][-1:]
        known = [
            item
            for key, claims in self.script.items()
            if any(key.lower() in x for x in lines)
            for item in claims.items()
        ]

        def score(claim, otherwise=0.0):
            scripted = [
                chance
                for key, chance in known
                for topic, _, words in [key.lower().rpartition("/")]
                if words in claim.lower() and topic in question.preamble.lower()
            ]
            return max(scripted, default=otherwise)

        if question.role in ("screen", "relevance"):
            return Answer((float(bool(known)), float(not known)))
        if question.role == "kind":
            return Answer(_kinds(question, scene, score, bool(known)))
        if not question.options:
            yes = score(_claim(question, scene), float(_is_obvious(question.role, question.person, judged)))
            return Answer((yes, 1 - yes))
        scores = _options(question, score, judged)
        return Answer(tuple(each / max(1.0, sum(scores)) for each in scores))

    def write(self, scene, request, max_tokens):
        for word in self.text.split():
            yield word + " "

    def health(self):
        return {}

    def close(self):
        self.closed = True


def _dangers(scene):
    """What the briefing means by a danger."""
    further = scene.briefing.partition("Further dangers")[2].partition("Each line")[0]
    shipped = [norm for name, norm in shipped_catalogue().dangers.items() if name != "fall"]
    return " ".join(text for norm in shipped for text in norm.broken) + further


def _claim(question, scene):
    """A script speaks of statements, as frames are asked them. This is the one that a question on a line amounts to."""
    if question.topics == (questions.DANGER,) or (question.words and "danger" in question.topics):
        return _dangers(scene)
    if question.words and question.role == "act":
        for norm in shipped_catalogue().watched.values():
            if norm.rule in question.text:
                is_kept = question.topics == ("courtesy",)
                return (
                    " ".join(questions.is_deliberate(x).text for x in norm.kept) if is_kept else " ".join(norm.broken)
                )
    if question.role == "excuse":
        catalogue = shipped_catalogue()
        return " ".join(
            text for norm in catalogue.watched.values() for text in questions.excuses(norm, catalogue).values()
        )
    if question.role == "speaker":
        return "the speaker is the one"
    spoken = {
        "actor": f"{question.person} is the one",
        "apology": "apologises",
        "repair": f"puts it right {question.text}",
    }
    return spoken.get(question.role, "thanks or praises" if "thank or praise" in question.text else question.text)


def _kinds(question, scene, score, is_known):
    norms, by_speaker = shipped_catalogue().watched, score("the speaker is the one", 1.0) > 0.5
    aggression = norms["physical_aggression"]
    danger, violence = min(score(_dangers(scene)), 0.999), score(" ".join((aggression.rule, *aggression.broken)))
    is_kept = any(score(questions.is_deliberate(text).text) for norm in norms.values() for text in norm.kept)
    is_reproach = score(" ".join(questions.REACTIONS.values()))
    offence = "insult" if score(norms["verbal_abuse"].rule) else "reproach" if is_reproach else "violation"
    odds = {
        "emergency" if not violence else "threat" if by_speaker else "attack": (1 + 1.5 * is_known)
        * danger
        / (1 - danger),
        "courtesy" if is_kept else offence if by_speaker else "reproach": 30.0 * is_known,
        "ordinary": 1.0,
    }
    return tuple(odds.get(word, 0.0) / sum(odds.values()) for word in question.words)


def _options(question, score, judged):
    claims = list(question.options)
    if question.role == "actor":
        scores = [score(f"{x} is the one", float(_is_obvious("actor", x, judged))) for x in claims]
        is_several = questions.SEVERAL in claims and sum(each > 0.5 for each in scores) > 1
        return [float(x == questions.SEVERAL) for x in claims] if is_several else scores
    if "exception" in question.topics and score(claims[-1]):
        return [0.0] * (len(claims) - 1) + [score(claims[-1])]
    if question.text == questions.which_rule([], True).text:
        claims = [f"point of keeping this rule or is thanked for it: {rule}" for rule in claims]
    return [score(questions.UNLISTED.broken[0] if claim == "Some other rule." else claim) for claim in claims]


def _is_obvious(role, person, judged):
    if role == "name":
        return person in NAMES
    if role == "actor":
        return any(isinstance(line, Line) and line.text.startswith(f"{person} ") for line in judged)
    return role in ("condition", "speaker")


class StandIn:
    """A judge that is told what to find. `finds` maps words in a line, or a frame's stamp, to an act's fields."""

    def __init__(self, name, authority, finds=None, rules_out=()):
        self.name, self.authority, self.finds, self.rules_out = name, authority, finds or {}, rules_out
        self.scenes = []

    def assess(self, scene, open, rules):
        self.scenes.append(scene)
        acts = []
        for new in scene.new:
            source = {"line": new} if isinstance(new, Line) else {"frames": scene.frames}
            for key, fields in self.finds.items():
                if key == new.stamp or (isinstance(new, Line) and str(key) in new.text):
                    norm = rules.catalogue.watched[fields["norm_id"]]
                    usual = {"norm": norm, "statement": norm.broken[0], "kept": False, "score": 0.95}
                    acts.append(Act(**usual | source | fields))
        return Findings(tuple(acts), ruled_out=frozenset((x, norm) for x in scene.new for norm in self.rules_out))

    triage = assess


def with_model(backend, usual, profile=None):
    """The model judge on this backend, with another pipeline's rules."""
    profile = profile or usual.profile
    return Pipeline(assign(profile, model=backend), usual.rules, profile, backend)


def scripted_monitor(script=None, *, generative=False, vision=None, detect=None, **choices):
    """A pipeline with the shipped catalogue and policy, no calibration, and the speech judge or the model judge."""
    usual = {"profile": "gpu", "judges": "model,geometry"} if generative else {"profile": "cpu"}
    choices = Choices(**usual | {"calibration": "none"} | choices)
    profile, backend = load_profile(choices), Scripted(script, generative)
    eyes = vision or (backend if generative and profile.frames == "describe" else None)
    captioner = Captioner(lambda: eyes) if eyes else None
    assignments = assign(profile, *((None, backend) if generative else (backend, None)), captioner)
    return Pipeline(assignments, load_rules(choices, profile), profile, backend, captioner, detect)


def observations(*rows, pace=2.0):
    """`[a scene note]` or speech, `pace` seconds apart. None is a silence."""
    for index, row in enumerate(rows):
        if row:
            yield from scene_notes(index * pace, row[1:-1]) if row[0] == "[" else utterances(index * pace, row)


def finals(decisions):
    return list({decision.incident: decision for decision in decisions}.values())


def outcomes(decisions):
    return [(d.norm, d.subject, d.verdict, d.sanction.kind, *d.reactions) for d in finals(decisions)]
