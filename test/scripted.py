"""A backend that answers from a script, for testing logic only."""

from social_norm_reasoner.assembly import Choices, load_profile, load_rules
from social_norm_reasoner.backends.backend import Answer
from social_norm_reasoner.core.monitor import Monitor

FRAMES = "<frames>"
"""The key of a script that stands for any frame."""


class Scripted:
    """`script` maps words in a line to {words in a statement or option: probability}. All else is false."""

    model = "scripted"
    revision = ""

    def __init__(self, script=None, generative=False, text="Do not cheat."):
        self.script = script or {}
        self.generative = generative
        self.text = text
        self.calls = 0
        self.closed = False

    def choose(self, scene, questions):
        self.calls += 1
        return [self._answer(scene, question) for question in questions]

    def _answer(self, scene, question):
        lines = [str(line).lower() for line in question.about or scene.lines]
        if scene.frames and not question.about:
            lines.append(FRAMES)
        known = [
            item
            for key, claims in self.script.items()
            if any(key.lower() in x for x in lines)
            for item in claims.items()
        ]
        scores = [
            max((p for words, p in known if words.lower() in claim.lower()), default=0.0)
            for claim in question.options or [question.text]
        ]
        if question.options:
            return Answer(tuple(score / max(1.0, sum(scores)) for score in scores))
        return Answer((scores[0], 1 - scores[0]))

    def write(self, scene, request, max_tokens):
        for word in self.text.split():
            yield word + " "

    def health(self):
        return {}

    def close(self):
        self.closed = True


def scripted_monitor(script=None, *, generative=False, vision=None, **choices):
    """A monitor with the shipped catalogue and policy, and no calibration."""
    choices = Choices(**{"profile": "gpu" if generative else "cpu", "calibration": "none"} | choices)
    profile = load_profile(choices)
    return Monitor(Scripted(script, generative), load_rules(choices, profile), profile, vision)
