"""The work that is timed: the real pipeline over a stream of frames and talk, in a window that is full."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import perf_counter

import cv2
import numpy as np

from ...assembly import assign
from ...core.observations import Frame
from ...core.scene import Scene
from ...errors import InputError
from ...inputs.messages import utterances
from ...judges.model.questions import SEEN_BREACH, breaks, happens, required
from ...models import prompts
from ...models.backend import Answer, Backend, Question
from ...rules.profile import Profile
from ...rules.rules import Rules
from ...runtime.pipeline import Pipeline

WIDTH, HEIGHT = 448, 336
FRAME_SECONDS = 0.5
LINE_SECONDS = 3.0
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
        self.holding: tuple[Question, ...] = ()
        """The statements that are true."""
        self.calls: list[tuple[Scene, Sequence[Question]]] = []

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        if self.backend:
            with suppress(prompts.Unlabelled):  # As random weights are.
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
        holds = replace(question, about=()) in self.holding
        return Answer((float(holds), float(not holds)))


class Work:
    def __init__(self, rules: Rules, profile: Profile) -> None:
        self._steered = Steered()
        changes = {"frames": "direct", "frame_period": FRAME_SECONDS}
        profile = profile.model_copy(update=changes)
        self._pipeline = Pipeline(assign(profile, model=self._steered), rules, profile)
        self._random = np.random.default_rng(0)
        self._numbers = count()
        self._now = self._last_line = 0.0
        self.profile = self._pipeline.profile
        norms = rules.catalogue.watched.values()
        norm = next((norm for norm in norms if not norm.spoken and norm.severity != "danger"), None)
        if not norm:
            raise InputError(
                "the catalogue has no norm whose violation can be seen and sanctioned, so none can be timed"
            )
        self._violation = (SEEN_BREACH, breaks(norm, []), happens(norm.broken[0]), required(norm.only_if))
        rules_text = "".join(f"{name}: {norm.rule}\n" for name, norm in rules.catalogue.watched.items())
        self.json_request = f"Norms:\n{rules_text}Reply in JSON with norm, verdict, subject, reactions and explanation."

    @property
    def calls(self) -> list[tuple[Scene, Sequence[Question]]]:
        """What the model was asked in the last step."""
        return self._steered.calls

    def begin(self, backend: Backend | None) -> None:
        """Start afresh with a full window, which the model has read."""
        self._steered.backend, self._steered.holding = None, ()
        self._pipeline.reset()
        for _ in range(self.profile.window_lines):
            self.hear()
        for _ in range(self.profile.window_frames - 1):
            self.see()
        self._steered.backend = backend
        self.see()

    def begin_still(self, backend: Backend) -> None:
        """Start in a long talk in front of a picture that does not change."""
        self.begin(None)
        until = self._now + 2 * self._pipeline.rules.policy.expiry
        while self._now < until:
            self.hear(LINE_SECONDS)
        self._steered.backend = backend
        self.hear(LINE_SECONDS)

    def see(self, violation: bool = False) -> float:
        """The seconds from a new frame to the pipeline's decisions. A violation stays open until the next `begin`."""
        self._steered.holding, self._steered.calls = self._violation if violation else (), []
        self._now += FRAME_SECONDS
        frame = self._frame(self._now)

        start = perf_counter()
        decisions = self._pipeline.step([frame])
        seconds = perf_counter() - start

        assert self.calls, "every frame differs from the last"
        assert bool(decisions) == violation, "a decision comes exactly when one is forced"
        return seconds

    def hear(self, after: float = FRAME_SECONDS / 10) -> None:
        """A calm line, that many seconds after the last line or frame."""
        self._steered.holding, self._steered.calls = (), []
        self._now = self._last_line = self._now + after
        rows = DIALOGUE.splitlines()
        self._pipeline.step(utterances(self._now, rows[next(self._numbers) % len(rows)]))

    def talk(self) -> None:
        """A line, if one is due. Call it between frames, so that the window's lines do not expire."""
        if self._now - self._last_line >= LINE_SECONDS:
            self.hear()

    def texts(self) -> list[str]:
        """All the prompts' text, found by two steps without a model."""
        self.begin(None)
        self.hear()
        calls = self.calls
        self.see(violation=True)
        calls = calls + self.calls
        evidence = [part for part in prompts.evidence(calls[0][0]) if isinstance(part, str)]
        groups = [prompts.variants(scene, question) for scene, asked in calls for question in asked]
        opening = [text for _, text in prompts.opening(calls[0][0])]
        return [*opening, *evidence, *(prompt.text for group in groups for prompt in group), self.json_request]

    def _frame(self, stamp: float) -> Frame:
        blotches = self._random.integers(0, 256, (12, 16, 3), dtype=np.uint8)
        return Frame(stamp, np.asarray(cv2.resize(blotches, (WIDTH, HEIGHT)), dtype=np.uint8))
