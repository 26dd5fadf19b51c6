"""The `server` backend: a model behind the OpenAI-compatible API, such as vLLM's or llama.cpp's."""

import base64
import io
import logging
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from ..core.observations import Frame
from ..core.window import Scene
from ..errors import BackendError, InputError
from ..rules.profile import Profile
from . import prompts
from .backend import Answer, Question
from .connection import Connection, Refused
from .pictures import fitted

log = logging.getLogger(__name__)

CONCURRENT_REQUESTS = 16
TOP_LOGPROBS = 20
"""The most that vLLM gives by default."""
PIECE_SECONDS = 0.02

_LABEL_ALONE = re.compile(r"\W*(?:answer\W+)?(\w+)\W*", re.IGNORECASE)

Parts = list[dict[str, Any]]
Tokens = list[tuple[str, dict[str, float]]]
"""Each token of a reply, with the probabilities of the likeliest tokens in its place."""


class ServedModel:
    generative = sees = True
    revision = ""

    def __init__(self, profile: Profile) -> None:
        self.model = profile.model
        self._frame_pixels = profile.frame_pixels
        self._connection = Connection(profile.server_url)
        self._pool = ThreadPoolExecutor(CONCURRENT_REQUESTS, "server")
        self._gives_logprobs = True
        self._last_evidence: Parts = []

    def find_model(self) -> None:
        """Check the profile's model against the server's list or, where it names none, take the only one."""
        try:
            served = self._connection.call(lambda client: [model.id for model in client.models.list().data])
        except Refused as error:
            if self.model and error.status != 401:
                return  # Not every host lists its models.
            raise InputError(str(error)) from None
        if not self.model and len(served) == 1:
            self.model = served[0]
        elif not any(self.model in (name, name.partition("/")[2] or name) for name in served):
            problem = f"does not serve {self.model}" if self.model else "needs a model to be named"
            raise InputError(f"the server at {self._connection.url} {problem}. It has: {', '.join(served[:20])}")

    def choose(self, scene: Scene, questions: Sequence[Question]) -> list[Answer]:
        retries = self._connection.retries
        try:
            answers = prompts.answers(questions, lambda ballots: self._vote(self._evidence(scene), ballots))
        except BackendError as error:
            self._connection.trouble = str(error)
            raise
        if self._connection.retries == retries:
            self._connection.trouble = ""
        return answers

    def write(self, scene: Scene, request: str, max_tokens: int) -> Iterator[str]:
        """The request runs in the background, and the pieces are empty until it is answered."""
        evidence = self._evidence(scene)
        reply = self._pool.submit(self._complete, evidence, prompts.plain(request), max_completion_tokens=max_tokens)
        while not wait([reply], PIECE_SECONDS).done:
            yield ""
        yield reply.result()[0].strip()

    def health(self) -> Mapping[str, str]:
        facts = {"server": self._connection.url, "retries": str(self._connection.retries)}
        if trouble := self._connection.trouble:
            facts["warning"] = trouble
        if not self._gives_logprobs:
            facts["uncalibrated"] = "the server gives no log-probabilities, so confidences are shares of votes"
        return facts

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._connection.close()

    def _vote(self, evidence: Parts, ballots: list[prompts.Ballot]) -> prompts.Votes:
        votes = {}
        if evidence != self._last_evidence:  # One request fills the server's cache, or all would compute the prefix.
            votes[ballots[0]] = self._shares(evidence, ballots[0])
            self._last_evidence = evidence
        rest = ballots[len(votes) :]
        return votes | dict(zip(rest, self._pool.map(lambda b: self._shares(evidence, b), rest), strict=True))

    def _shares(self, evidence: Parts, ballot: prompts.Ballot) -> dict[str, float]:
        if self._gives_logprobs:
            try:
                length = 4 if ballot.lead else 1
                text, tokens = self._complete(
                    evidence, ballot.text, max_completion_tokens=length, logprobs=True, top_logprobs=TOP_LOGPROBS
                )
                if tokens or not text:  # A model may end its reply at once, and that is doubt.
                    return _from_logprobs(ballot, tokens)
            except Refused as error:
                if "logprob" not in str(error).lower():
                    raise
            self._gives_logprobs = False
            log.warning(
                "The server at %s gives no log-probabilities: confidences are uncalibrated.", self._connection.url
            )
        return self._constrained(evidence, ballot)

    def _constrained(self, evidence: Parts, ballot: prompts.Ballot) -> dict[str, float]:
        """One whole vote. A server that ignores the constraint must still reply with a label alone."""
        answer = {"type": "string", "enum": [*sorted(ballot.labels), ballot.unsure]}
        schema = {
            "type": "object",
            "properties": {"answer": answer},
            "required": ["answer"],
            "additionalProperties": False,
        }
        constraint = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        text, _ = self._complete(evidence, ballot.text, max_completion_tokens=32, response_format=constraint)
        match = _LABEL_ALONE.fullmatch(text)
        return {label: 1.0 for label in ballot.labels if match and match[1] in prompts.spellings(label)}

    def _complete(self, evidence: Parts, ending: str, **options: Any) -> tuple[str, Tokens]:
        if not self.model:
            try:
                self.find_model()
            except InputError as error:  # Whoever is judging expects only the failures of a backend.
                raise BackendError(str(error)) from None
        last = evidence[-1]["text"] + ending
        content = [*evidence[:-1], {"type": "text", "text": last}] if evidence[:-1] else last
        messages: Any = [{"role": "system", "content": prompts.SYSTEM}, {"role": "user", "content": content}]

        def request(client: Any) -> tuple[str, Tokens]:
            reply = client.chat.completions.create(model=self.model, messages=messages, temperature=0, **options)
            choice = reply.choices[0]
            places = [place for place in (choice.logprobs and choice.logprobs.content) or [] if place.top_logprobs]
            tokens = [(p.token, {top.token: math.exp(top.logprob) for top in p.top_logprobs}) for p in places]
            return choice.message.content or "", tokens

        return self._connection.call(request)

    def _evidence(self, scene: Scene) -> Parts:
        return [
            {"type": "text", "text": part} if isinstance(part, str) else self._picture(part)
            for part in prompts.evidence(scene)
        ]

    def _picture(self, frame: Frame) -> dict[str, Any]:
        file = io.BytesIO()
        fitted(frame.image, self._frame_pixels).save(file, "JPEG", quality=90)
        url = f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
        return {"type": "image_url", "image_url": {"url": url}}


def _from_logprobs(ballot: prompts.Ballot, tokens: Tokens) -> dict[str, float]:
    """The labels' probabilities at the start of the reply, or just after its lead."""
    written, place = "", 0
    for count, (token, _) in enumerate(tokens, 1):
        written += token
        if ballot.lead and written.strip() == ballot.lead:
            place = count
            break
    likeliest = tokens[place][1] if place < len(tokens) else {}
    if not all(0 <= share <= 1.001 for share in likeliest.values()):
        raise BackendError("the server's model computed NaN, so nothing was judged")
    return {label: sum(likeliest.get(token, 0.0) for token in prompts.spellings(label)) for label in ballot.labels}


def load(profile: Profile) -> ServedModel:
    backend = ServedModel(profile)
    try:
        backend.find_model()
    except BackendError as error:  # A robot may boot before its server does.
        log.warning("%s; it is asked again at the first judgement", error)
    return backend
