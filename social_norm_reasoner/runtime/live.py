"""A pipeline that keeps up with live input. Each job has a worker, and no method here waits for a model."""

import math
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial

from ..assist.asking import Job, Reply, T
from ..assist.review import Review
from ..core.episode import Outcome
from ..core.judge import Assignment, Kind, kind_of
from ..core.observations import Camera, Crowd, Frame, Line, Position, Samples, Sightings, Sound, Tick, Whereabouts
from ..core.scene import CROWD_SECONDS
from ..errors import InputError, Trouble
from ..inputs.recogniser import Transcribe
from .listening import Listener
from .pipeline import Pipeline
from .requests import Cues, Requests, ask, review_plans
from .stages import Decode
from .worker import Worker

HUNG_SECONDS = 60.0


@dataclass
class Progress:
    """Of one worker's judges."""

    worker: Worker
    judged: Counter[Kind] = field(default_factory=Counter)
    lines_dropped: int = 0
    ages: dict[Kind, float] = field(default_factory=dict)
    """Of the last thing of each kind that was judged, when its step ended."""
    step_seconds: float = 0.0
    warning: str = ""


class LivePipeline:
    """Call it from one thread. `notify` is called from others, whenever `results` has something to give."""

    def __init__(self, pipeline: Pipeline, notify: Callable[[], None], transcribe: Transcribe | None = None) -> None:
        """`transcribe` makes lines of the speech in a microphone's sound."""
        self.pipeline = pipeline
        self.received: Counter[Kind] = Counter()
        self.lost = Trouble("input was dropped, and may tell of a danger")
        self.broken = Trouble("a frame is unusable")
        self.requests = Requests()
        self.cues = Cues(pipeline, self._cued)
        self._notify = notify
        self._cues: deque[list[str]] = deque()
        self._to_decode: deque[tuple[float, Decode, Camera | None, int]] = deque(maxlen=1)
        self._to_detect: deque[tuple[Frame, int]] = deque(maxlen=1)

        self.camera = Worker("camera", self._decode, Trouble("a frame could not be read"))
        self.detector = Worker("detector", self._detect, Trouble("the detector failed"), is_urgent=False)
        self.assistant = Worker("requests", self._serve, Trouble("the model failed"))
        self.listener = Listener(transcribe, self._recognised, self.lost)
        self.progress: dict[Assignment, Progress] = {}
        for each in pipeline.monitor.assignments:
            shares_model = each.name == ("speech" if pipeline.profile.backend == "entailment" else "model")
            failure = self.assistant.failure if shares_model else Trouble(f"the {each.name} judge failed")
            self.progress[each] = Progress(Worker(each.name, partial(self._judge, each), failure))
        pipeline.monitor.sink = self._note
        self.workers = [self.camera, self.detector, self.assistant, *(each.worker for each in self.progress.values())]
        self.workers += self.listener.workers
        for worker in self.workers:
            worker.thread.start()

    @property
    def epoch(self) -> int:
        """An epoch is a stretch of unbroken watching. A pause or a clock that jumps back begins the next one."""
        return self.pipeline.monitor.epoch

    @property
    def crowd(self) -> Crowd | None:
        """The tracked people, unless nothing has been heard of them for a while."""
        crowd = self.pipeline.people.crowd
        return crowd if crowd and self.pipeline.now - crowd.stamp <= CROWD_SECONDS else None

    def tick(self, stamp: float) -> None:
        self.pipeline.push(Tick(stamp))
        if (busy := self.assistant.busy_seconds) > HUNG_SECONDS:
            self.requests.abort(f"the model hangs: one step has taken {busy:.0f} s")
        self.assistant.wake()
        self._wake_judges()

    def locate(self, position: Position) -> None:
        self.pipeline.push(position)

    def hear(self, lines: Sequence[Line]) -> None:
        for line in lines:
            self.received["lines"] += 1
            self.pipeline.note_time(line.stamp)
            self.pipeline.push(line)
        self.cues.postpone()
        self._wake_judges()

    def listen(self, stamp: float, chunks: Iterable[Samples]) -> None:
        """The sound judge gets its share at once, so a scream never waits for the recogniser."""
        self.pipeline.note_time(stamp)
        where = self.pipeline.zoning.robot
        for chunk in chunks:
            self._judge_sounds(self.listener.push(Sound(stamp, chunk, where), self.epoch))

    def stop_listening(self) -> None:
        """No more sound comes for now, so what has been heard is judged as it is."""
        self._judge_sounds(self.listener.flush())

    def see(self, stamp: float, decode: Decode, camera: Camera | None = None) -> None:
        """`decode` is called only if the frame is wanted, and no newer one has come."""
        self.pipeline.note_time(stamp)
        self.received["frames"] += 1
        if self.pipeline.wants_frame(stamp):
            self._to_decode.append((stamp, decode, camera, self.epoch))
            self.camera.wake()

    def see_people(self, sightings: Sightings) -> None:
        """Tracking is quick, so it is done at once, however far behind the judges are."""
        self.pipeline.note_time(sightings.stamp)
        self.received["people"] += 1
        self.pipeline.push(sightings)
        self._wake_judges()

    def review(self, goal: str, plans: Sequence[Sequence[str]]) -> Future[list[Review]]:
        return self._request(review_plans(self.pipeline, goal, plans))

    def ask(self, question: str, options: Sequence[str]) -> Future[Reply]:
        return self._request(ask(self.pipeline, question, options))

    def results(self) -> Iterator[Outcome | list[str]]:
        """The outcomes of steps, in order, and lists of cues."""
        while self.pipeline.outcomes:
            yield self.pipeline.outcomes.popleft()
        while self._cues:
            yield self._cues.popleft()

    def interrupt(self, reason: str) -> None:
        """Abort the requests, and forget the scene. The lines that wait are still judged."""
        self.requests.abort(reason)
        self.stop_listening()
        self.pipeline.restart()

    def close(self) -> threading.Thread:
        """Free the models once their present calls have returned. The thread that is returned ends then."""
        for worker in self.workers:
            worker.stop()
        closing = threading.Thread(target=self._free, name="closing", daemon=True)
        closing.start()
        return closing

    def _free(self) -> None:
        for worker in self.workers:
            worker.thread.join()
        self.pipeline.close()

    def _judge(self, assignment: Assignment) -> bool:
        if not self.pipeline.prepare(assignment):
            return self.pipeline.monitor.advance(assignment)
        self.progress[assignment].worker.failure.mend()
        return True

    def _judge_sounds(self, sounds: Iterable[Sound]) -> None:
        for sound in sounds:
            self.pipeline.push(sound)
            self._wake_judges()

    def _recognised(self, lines: Sequence[Line], epoch: int) -> None:
        """They come in now, as another recogniser's would. Those from before a pause are read for danger alone."""
        now = self.pipeline.now
        for line in lines:
            where = line.where if epoch == self.epoch else Whereabouts(is_private=True)
            self.received["lines"] += 1
            self.pipeline.push(replace(line, stamp=now if math.isfinite(now) else line.stamp, where=where))
        self.cues.postpone()
        self._wake_judges()

    def _wake_judges(self) -> None:
        for progress in self.progress.values():
            progress.worker.wake()

    def _decode(self) -> bool:
        if not self._to_decode:
            return False
        stamp, decode, camera, epoch = self._to_decode.pop()
        if not self.pipeline.wants_frame(stamp):
            return False
        try:
            frame = Frame(stamp, decode(), camera=camera)
        except InputError as error:
            self.broken.note(error)
            return False
        self.broken.mend()
        if self.pipeline.see(frame, epoch):
            self._to_detect.append((frame, epoch))
            self.detector.wake()
        self.camera.failure.mend()
        self._wake_judges()
        return True

    def _detect(self) -> bool:
        if not self._to_detect:
            return False
        self.received["people"] += self.pipeline.detect(*self._to_detect.pop()) is not None
        self.detector.failure.mend()
        self._wake_judges()
        return True

    def _serve(self) -> bool:
        return self.requests.advance() or self.cues.advance()

    def _request(self, job: Job[T]) -> Future[T]:
        future = self.requests.add(job)
        future.add_done_callback(self._served)
        self.assistant.wake()
        return future

    def _served(self, future: Future[T]) -> None:
        if not future.cancelled() and not future.exception():
            self.assistant.failure.mend()

    def _cued(self, cues: list[str]) -> None:
        scene = self.pipeline.scene(describe=False)
        if scene.lines or scene.frames:  # The model is not asked about an empty scene.
            self.assistant.failure.mend()
        self._cues.append(cues)
        self._notify()

    def _note(self, outcome: Outcome) -> None:
        progress = self.progress[outcome.assignment]
        for each in outcome.judged:
            if not isinstance(each, Tick):
                progress.judged[kind_of(each)] += 1
                progress.ages[kind_of(each)] = max(0.0, self.pipeline.now - each.stamp)
            if not isinstance(each, Tick | Crowd) and each.where.is_private:  # If it is calm, it makes no step.
                progress.worker.failure.mend()
        self.pipeline.note_unread(outcome)
        for each in outcome.dropped:
            progress.lines_dropped += isinstance(each, Line)
            self.lost.note(f"the {outcome.assignment.name} judge could not take it: {outcome.cause}")
        if (step := outcome.step) and step.kind in ("assess", "triage") and step.scene.new:
            progress.worker.failure.mend()
            progress.step_seconds, progress.warning = progress.worker.busy_seconds, step.findings.warning
            if step.findings.acts:  # One may be a hint for another worker.
                self._wake_judges()
        if outcome.step or outcome.judged_until is not None:
            self.pipeline.outcomes.append(outcome)
            self._notify()
