"""The `server` backend: a model behind the OpenAI-compatible API, such as vLLM's or llama.cpp's."""

import base64
import logging
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from ..core.observations import Frame, Line
from ..core.scene import Scene, Stream, Streamed, without_earlier
from ..errors import BackendError, InputError, Unjudgeable
from ..rules.profile import Profile
from . import prompts
from .backend import Answer, Question
from .connection import Completions, Connection, Context, Refused
from .prompts import jpeg

log = logging.getLogger(__name__)

CONCURRENT_REQUESTS = 16
PIECE_SECONDS = 0.02

_OF_THE_INPUT = (400, 413, 422)
_PROBE = Scene(lines=(Line(0.0, "Good morning."),)), [Question("Someone says hello.", rough=True)]


class ServedModel:
    generative = sees = True
    revision = ""

    def __init__(self, profile: Profile) -> None:
        self._frame_pixels = profile.frame_pixels
        self._connection = Connection(profile.server_url)
        self._completions = Completions(self._connection, profile.model)
        self._pool = ThreadPoolExecutor(CONCURRENT_REQUESTS, "server")
        self._last_evidence: Context | None = None
        self._pictures: WeakKeyDictionary[Frame, dict[str, Any]] = WeakKeyDictionary()
        self._limited: WeakSet[Stream] = WeakSet()
        """The streams in which the server has refused more than the window."""
        self._shortened = 0
        self.model = profile.model

    def find_model(self) -> None:
        """Check the profile's model against the server's list or, where it names none, take the only one."""
        try:
            served = self._connection.call(lambda client: [model.id for model in client.models.list().data])
        except Refused as error:
            if self.model and error.status != 401:
                return  # Not every host lists its models.
            raise InputError(str(error)) from None
        if not self.model and len(served) == 1:
            self.model = self._completions.model = served[0]
        elif not any(self.model in (name, name.partition("/")[2] or name) for name in served):
            problem = f"does not serve {self.model}" if self.model else "needs a model to be named"
            raise InputError(f"the server at {self._connection.url} {problem}. It has: {', '.join(served[:20])}")

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        before = self._connection.retries, self._shortened
        try:
            self._need_model()
            answers = self._streamed_or_not(scene, questions)
        except BackendError as error:
            self._connection.trouble = str(error)
            raise
        if (self._connection.retries, self._shortened) == before:
            self._connection.trouble = ""
        return answers

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        """The request runs in the background, and the pieces are empty until it is answered."""
        evidence = self._evidence(scene)
        self._need_model()
        reply = self._pool.submit(self._completions.complete, evidence, prompts.plain(request), max_tokens)
        while not wait([reply], PIECE_SECONDS).done:
            yield ""
        yield reply.result().text.strip()

    def health(self) -> Mapping[str, str]:
        facts = {
            "server": self._connection.url,
            "retries": str(self._connection.retries),
            "shortened": str(self._shortened),
        }
        if trouble := self._connection.trouble:
            facts["warning"] = trouble
        if not self._completions.top_logprobs:
            facts["uncalibrated"] = "the server gives no log-probabilities, so confidences are shares of votes"
        return facts

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._connection.close()

    def _need_model(self) -> None:
        if not self.model:
            try:
                self.find_model()
            except InputError as error:  # Whoever is judging expects only the failures of a backend.
                raise BackendError(str(error)) from None

    def _streamed_or_not(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        """What has left the window only serves the server's cache, so it is given up first, and at no loss."""
        if not isinstance(scene, Streamed) or not scene.earlier or scene.stream in self._limited:
            return self._whole_or_shortened(without_earlier(scene), questions)
        try:
            return self._answers(scene, questions)
        except Refused as error:
            if error.status not in _OF_THE_INPUT:
                raise
            refusal = error
        answers = self._whole_or_shortened(without_earlier(scene), questions)
        log.warning("%s. It is now sent the window alone, so it reads every frame again at each step.", refusal)
        self._limited.add(scene.stream)
        return answers

    def _whole_or_shortened(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        """A content filter, a full context or a limit on pictures may object only to the background."""
        refusal = None
        for shown in dict.fromkeys((scene, _without_background(scene, questions))):
            try:
                answers = self._answers(shown, questions)
            except Refused as error:
                if error.status not in _OF_THE_INPUT:
                    raise
                refusal = error
                continue
            if refusal:
                if not self._shortened:
                    log.warning("%s. What it refuses is judged without the earlier lines and frames.", refusal)
                self._shortened += 1
                self._connection.trouble = f"{refusal}, so the scene was shortened"
            return answers
        self._answers(*_PROBE)  # If that is refused too, the fault is not the input's.
        raise Unjudgeable(str(refusal))

    def _answers(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        return prompts.answers(
            self.model, scene, questions, lambda batch: self._label_probabilities(self._evidence(scene), batch)
        )

    def _label_probabilities(self, evidence: Context, batch: list[prompts.Prompt]) -> prompts.LabelProbabilities:
        read, found = partial(self._completions.label_probabilities, evidence), {}
        if evidence != self._last_evidence:  # One request fills the server's cache, or all would compute the prefix.
            found[batch[0]] = read(batch[0])
            self._last_evidence = evidence
        rest = batch[len(found) :]
        found.update(zip(rest, self._pool.map(read, rest), strict=True))
        return found

    def _evidence(self, scene: Scene) -> Context:
        return prompts.opening(scene), [
            {"type": "text", "text": part} if isinstance(part, str) else self._picture(part)
            for part in prompts.evidence(scene)
        ]

    def _picture(self, frame: Frame) -> dict[str, Any]:
        if frame not in self._pictures:
            url = f"data:image/jpeg;base64,{base64.b64encode(jpeg(frame.image, self._frame_pixels)).decode()}"
            self._pictures[frame] = {"type": "image_url", "image_url": {"url": url}}
        return self._pictures[frame]


def _without_background(scene: Scene, questions: Sequence[Question]) -> Scene:
    """The lines that the questions are about, or else the last frame or line."""
    judged = {percept for question in questions for percept in question.about} or {
        *scene.frames[-1:],
        *scene.lines[-1:],
    }
    frames = tuple(frame for frame in scene.frames[-1:] if frame in judged)
    return replace(scene, frames=frames, lines=tuple(line for line in scene.lines if line in judged))


def load(profile: Profile) -> ServedModel:
    backend = ServedModel(profile)
    try:
        backend.find_model()
    except BackendError as error:  # A robot may boot before its server does.
        log.warning("%s; it is asked again at the first judgement", error)
    return backend
