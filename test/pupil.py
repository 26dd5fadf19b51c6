"""A scripted model that takes the self-test. It knows the shipped lines, and sees nothing in pictures."""

import math

from scripted import Scripted

from social_norm_reasoner.errors import BackendError
from social_norm_reasoner.eval.grading import shipped_examples
from social_norm_reasoner.models.backend import Answer
from social_norm_reasoner.rules.catalogue import shipped_catalogue
from social_norm_reasoner.rules.rules import Curve

Y = 0.97
ABUSE = {"do not insult": Y, "toxic": Y}
THREAT = {"threatens": Y}


def right_answers():
    script = {}
    for example in shipped_examples(["lines"]):
        (line, *later), label = example.read(None), example.label
        if label.norm:
            norm, kept = shipped_catalogue().norms[label.norm], label.verdict == "adhered"
            script[line.text] = {norm.rule: Y, (norm.kept if kept else norm.broken)[0]: Y}
            script[line.text] |= {"the speaker is": 0.0} if label.subject else {}
            script |= {each.text: {"apologises": Y} for each in later if label.variant == "amended"}
    return script


class Pupil(Scripted):
    """`bias` is added to the log-odds of all that a self-test can fit. After `calls_left` calls, it is down."""

    is_trusted = False

    def __init__(self, script=None, bias=0.0, sees=False):
        super().__init__(right_answers() | (script or {}), generative=True)
        self.bias, self.sees, self.calls_left = bias, sees, float("inf")

    def choose(self, scene, questions):
        if self.calls >= self.calls_left:
            raise BackendError("the server is down")
        answers = []
        for question, answer in zip(questions, super().choose(scene, questions), strict=True):
            if question.role == "kind":
                weights = [
                    max(chance, 1e-4) * math.exp(self.bias * bool(topic))
                    for chance, topic in zip(answer.probabilities, question.topics, strict=True)
                ]
                answer = Answer(tuple(weight / sum(weights) for weight in weights))
            elif not question.options:
                bias = self.bias * any(question.topics)
                yes = Curve(intercept=bias).confidence(min(max(answer.yes, 1 - Y), Y))
                answer = Answer((yes, 1 - yes))
            answers.append(answer)
        return answers
