"""Work for the model besides the monitoring: plan reviews, questions and cues."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

from ..assist import asking, review
from ..assist.asking import Job, T
from ..core.scene import Scene
from ..errors import InputError
from ..rules.rules import Rules
from .pipeline import Pipeline

MAX_REQUESTS = 8
MAX_PLANS = 8
QUIET_SECONDS = 1.0


class Requests:
    """Jobs that take turns, one short call each. Cancelling a job's future drops it."""

    def __init__(self) -> None:
        self._jobs: deque[tuple[Job[Any], Future[Any]]] = deque()
        self._open: list[Future[Any]] = []

    @property
    def open(self) -> list[Future[Any]]:
        """Those that have no result yet."""
        return [future for future in self._open if not future.done()]

    def add(self, job: Job[T]) -> Future[T]:
        self._open = self.open
        if len(self._open) >= MAX_REQUESTS:
            raise InputError(f"{MAX_REQUESTS} requests are under way already")
        future: Future[T] = Future()
        self._open.append(future)
        self._jobs.append((job, future))
        return future

    def advance(self) -> bool:
        """Run one piece of the next job, if there is one. A failure of the model ends that job, and is raised."""
        if not self._jobs:
            return False
        job, future = self._jobs.popleft()
        if future.done():
            return True
        try:
            next(job)
        except StopIteration as end:
            with suppress(InvalidStateError):
                future.set_result(end.value)
        except Exception as error:
            with suppress(InvalidStateError):
                future.set_exception(error)
            if not isinstance(error, InputError):
                raise
        else:
            self._jobs.append((job, future))
        return True

    def abort(self, reason: str) -> None:
        for future in self._open:
            with suppress(InvalidStateError):
                future.set_exception(InputError(reason))


def review_plans(pipeline: Pipeline, goal: str, plans: Sequence[Sequence[str]]) -> Job[list[review.Review]]:
    """Review rival plans against one and the same scene. Bad ones are refused at once, and not when the job runs."""
    if not plans:
        raise InputError("there is no plan: give at least one")
    if len(plans) > MAX_PLANS:
        raise InputError(f"{len(plans)} plans are over the limit of {MAX_PLANS}")
    checked = [review.checked_steps(steps) for steps in plans]

    def job() -> Job[list[review.Review]]:
        rules, scene = pipeline.rules, pipeline.scene()
        reviews = []
        for steps in checked:
            reviews.append((yield from review.review_plan(pipeline.backend, rules, scene, goal, steps)))
        return reviews

    return job()


def ask(pipeline: Pipeline, question: str, options: Sequence[str]) -> Job[asking.Reply]:
    asking.checked_question(question, options)

    def job() -> Job[asking.Reply]:
        return (yield from asking.ask(pipeline.backend, pipeline.public_scene(), question, options))

    return job()


class Cues:
    """Keeps the cues up to date with the scene, but only while somebody wants them and the scene is quiet."""

    def __init__(self, pipeline: Pipeline, deliver: Callable[[list[str]], None]) -> None:
        self.wanted = False
        self._pipeline = pipeline
        self._deliver = deliver
        self._scene: tuple[Scene, Rules] | None = None
        self._job: Job[list[str]] | None = None
        self._quiet_from = 0.0

    def postpone(self) -> None:
        """Lines come in runs, so the next one is probably near."""
        self._quiet_from = time.monotonic() + QUIET_SECONDS

    def advance(self) -> bool:
        """Run one piece, and say whether there is more to do."""
        if not (self.wanted and self._pipeline.reads("lines")):
            self._scene = self._job = None
            return False
        if time.monotonic() < self._quiet_from:
            return False
        if self._job is None:
            scene, rules = self._pipeline.scene(describe=False), self._pipeline.rules
            if (scene, rules) == self._scene:
                return False
            self._scene = (scene, rules)
            self._job = review.cues(self._pipeline.backend, rules, scene)
        try:
            next(self._job)
        except StopIteration as end:
            self._job = None
            self._deliver(end.value)
        except Exception:
            self._scene = self._job = None
            raise
        return True
