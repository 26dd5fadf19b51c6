"""The work that is timed: the real monitor over four frames and six lines, with one new frame each step."""

from collections.abc import Iterator, Mapping, Sequence
from time import perf_counter

import cv2
import numpy as np

from ..backends import prompts
from ..backends.backend import Answer, Backend, Question
from ..core.observations import Frame
from ..core.window import Scene
from ..errors import InputError
from ..hearing.messages import utterances
from ..judges.model.questions import BREACH, breaks, happens, required
from ..reasoner import Reasoner
from ..rules.profile import Profile
from ..rules.rules import Rules

WIDTH, HEIGHT = 448, 336
FRAMES = 4
DIALOGUE = """Ana: Good morning, is this where we pick up the parcels?
Ben: Yes, they should open the counter in a minute.
Ana: I hope so, my bus leaves at half past nine.
Cleo: Last week it only took them five minutes.
Ben: They have two people working today.
Ana: Then I will have time for a coffee afterwards."""


class Steered:
    """Has the model answer every question, then replaces its answers, so that any weights do the same work."""

    model, revision, generative, sees = "", "", True, True

    def __init__(self) -> None:
        self.backend: Backend | None = None
        self.holding: tuple[str, ...] = ()
        """The statements that are true."""
        self.calls: list[tuple[Scene, Sequence[Question]]] = []

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        if self.backend:
            self.backend.choose(scene, questions)
        self.calls.append((scene, questions))
        return [self._answer(question) for question in questions]

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        return iter(())

    def health(self) -> Mapping[str, str]:
        return {}

    def close(self) -> None:
        """The backend is its owner's to close."""

    def _answer(self, question: Question) -> Answer:
        if question.options:
            return Answer((1.0,) + (0.0,) * (len(question.options) - 1))
        holds = question.text in self.holding
        return Answer((float(holds), float(not holds)))


class Work:
    def __init__(self, rules: Rules, profile: Profile) -> None:
        window = {"window_frames": FRAMES, "window_lines": 6, "frames": "direct", "frame_period": 0.5}
        self._steered = Steered()
        self._monitor = Reasoner(self._steered, rules, profile.model_copy(update=window))
        self._random = np.random.default_rng(0)
        self._frames = [self._frame(index * 0.5) for index in range(FRAMES)]
        norms = rules.catalogue.watched.values()
        norm = next((norm for norm in norms if not norm.spoken and norm.severity != "danger"), None)
        if not norm:
            raise InputError(
                "the catalogue has no norm whose violation can be seen and sanctioned, so none can be timed"
            )
        self._violation = (BREACH, breaks(norm, []), happens(norm.broken[0]), required(norm.only_if))
        rules_text = "".join(f"{name}: {norm.rule}\n" for name, norm in rules.catalogue.watched.items())
        self.json_request = f"Norms:\n{rules_text}Reply in JSON with norm, verdict, subject, reactions and explanation."

    @property
    def calls(self) -> list[tuple[Scene, Sequence[Question]]]:
        """What the model was asked in the last step."""
        return self._steered.calls

    def step(self, backend: Backend | None, violation: bool) -> float:
        """The seconds from a new frame to the monitor's decisions, with a full window and no open incident."""
        self._steered.backend, self._steered.holding = None, ()
        self._monitor.reset()
        self._monitor.step([*utterances(self._frames[0].stamp, DIALOGUE), *self._frames])
        self._steered.backend, self._steered.holding = backend, self._violation if violation else ()
        self._steered.calls = []
        frame = self._frame(self._frames[-1].stamp + 0.5)

        start = perf_counter()
        seen = self._monitor.look(frame)
        assert seen, "every frame differs from the last"
        decisions = self._monitor.step([seen])
        seconds = perf_counter() - start

        assert bool(decisions) == violation, "a decision comes exactly when one is forced"
        self._frames = [*self._frames[1:], seen]
        return seconds

    def texts(self) -> list[str]:
        """All the prompts' text, found by a step without a model."""
        self.step(None, violation=True)
        evidence = [part for part in prompts.evidence(self.calls[0][0]) if isinstance(part, str)]
        ballots = [ballot for _, asked in self.calls for question in asked for ballot in prompts.ballots(question)]
        return [*evidence, *(ballot.text for ballot in ballots), self.json_request]

    def _frame(self, stamp: float) -> Frame:
        blotches = self._random.integers(0, 256, (12, 16, 3), dtype=np.uint8)
        return Frame(stamp, np.asarray(cv2.resize(blotches, (WIDTH, HEIGHT)), dtype=np.uint8))
