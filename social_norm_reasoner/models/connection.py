"""The client of an OpenAI-compatible server: its address, its key, retries within bounds, and chat completions."""

import logging
import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event, Lock
from typing import Any, TypeVar
from urllib.parse import urlsplit

from ..errors import BackendError, InputError
from . import prompts

try:
    import openai
except ImportError as error:
    raise InputError("the server profile needs the OpenAI client: run `pip install openai`") from error

log = logging.getLogger(__name__)

KEY_VARIABLE = "SOCIAL_NORMS_API_KEY"
"""Not OPENAI_API_KEY, which is often set, and would then be sent to every other server."""
TIMEOUT = 30.0
PAUSES = (0.5, 1.0, 2.0)
"""Seconds before each retry."""
LONGEST_PAUSE = 10.0

TOP_LOGPROBS = (20, 5, 0)
"""The most that vLLM gives by default, the most that some hosts allow, and none."""
BARE_REPLIES = 3
"""A server that sends no log-probabilities this many times in a row is taken to have none."""

_BY_TEMPLATE, _BY_EFFORT = {"chat_template_kwargs": prompts.NO_THINKING}, {"reasoning_effort": "none"}
_THINKING_SWITCHES: tuple[dict[str, Any], ...] = ({**_BY_TEMPLATE, **_BY_EFFORT}, _BY_TEMPLATE, _BY_EFFORT, {})
"""vLLM and llama.cpp read the first field, and Ollama the second. A host may refuse either, in words of its own."""
_LABEL_ALONE = re.compile(r"\W*(?:answer\W+)?(\w+)\W*", re.IGNORECASE)

Parts = list[dict[str, Any]]
Context = tuple[prompts.Opening, Parts]
"""All of a request but its ending."""
T = TypeVar("T")


class Refused(BackendError):
    """The server understood the request and will not serve it, so it is not tried again."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Connection:
    def __init__(self, address: str) -> None:
        self.url = _base_url(address)
        self.retries = 0
        self.trouble = ""
        """The latest failure. The caller clears it."""
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise InputError(f"{KEY_VARIABLE} holds a space or a character that no key has")
        self._client = openai.OpenAI(base_url=self.url, api_key=self._key or "none", timeout=TIMEOUT, max_retries=0)
        self._lock = Lock()
        self._closed = Event()

    def call(self, request: Callable[[openai.OpenAI], T]) -> T:
        """Make a request, again after a time-out, a lost connection, a 429 or a server error."""
        pauses = iter(PAUSES)
        while True:
            asked = ""
            try:
                return request(self._client)
            except openai.APIStatusError as error:
                hint = f" (is {KEY_VARIABLE} right?)" if error.status_code == 401 else ""
                problem = self._describe(f"answered {error.status_code}{hint}: {error.body or 'no reason given'}")
                if error.status_code < 500 and error.status_code not in (408, 429):
                    raise Refused(problem, error.status_code) from None
                asked = error.response.headers.get("retry-after", "")
            except openai.APIConnectionError as error:
                late = isinstance(error, openai.APITimeoutError)
                problem = self._describe(f"timed out after {TIMEOUT:g} s" if late else "cannot be reached")
            except (ValueError, TypeError, AttributeError, LookupError):  # The client does not validate replies.
                raise BackendError(self._describe("does not answer in the format of the OpenAI API")) from None
            self.trouble = problem
            pause = next(pauses, None)
            if pause is None or self._closed.wait(min(float(asked), LONGEST_PAUSE) if asked.isdecimal() else pause):
                raise BackendError(problem)
            with self._lock:
                self.retries += 1

    def close(self) -> None:
        self._closed.set()
        self._client.close()

    def _describe(self, problem: str) -> str:
        """Servers echo a wrong key in their errors, which end up in logs."""
        problem = problem.replace(self._key, "***") if self._key else problem
        return f"the server at {self.url} {' '.join(problem.split())[:300]}"


def _base_url(address: str) -> str:
    address = address.strip().rstrip("/").removesuffix("/chat/completions")
    if not address:
        raise InputError("the server profile has no default address: give one with --server-url or server_url")
    if "@" in address or "?" in address:
        raise InputError(f"the server's address must hold no login and no query: put the key in {KEY_VARIABLE}")
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in address
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"'{address}' is not a server's address, such as http://gpu-host:8000/v1")
    return address if parts.path else f"{address}/v1"


@dataclass(frozen=True)
class Completion:
    text: str
    tokens: list[tuple[str, dict[str, float]]]
    """Each token, with the probabilities of the likeliest tokens in its place."""


class Completions:
    """Gets a reply, or the probabilities of a prompt's labels in one. Servers' quirks end here."""

    def __init__(self, connection: Connection, model: str) -> None:
        self.model = model
        self.top_logprobs = TOP_LOGPROBS[0]
        self._connection = connection
        self._length_key = "max_tokens"  # Ollama reads no other, and a host that wants another says so.
        self._switches = _THINKING_SWITCHES
        """Those that are still to be tried. The first that the server takes is kept."""

    def label_probabilities(self, context: Context, prompt: prompts.Prompt) -> dict[str, float]:
        """The probability of each label, that for "cannot tell" included."""
        bare, length = 0, 4 if prompt.prefill else 1
        while top := self.top_logprobs:
            try:
                reply = self.complete(context, prompt.text, length, logprobs=True, top_logprobs=top)
            except Refused as error:
                if "logprob" not in str(error).lower():
                    raise
                self._ask_for_fewer(TOP_LOGPROBS[TOP_LOGPROBS.index(top) + 1])
                continue
            if reply.tokens or not reply.text:  # A model may end its reply at once, and that is doubt.
                return _from_logprobs(prompt, reply)
            if (bare := bare + 1) == BARE_REPLIES:
                self._ask_for_fewer(0)
        return self._constrained(context, prompt)

    def complete(self, context: Context, ending: str, length: int, **options: Any) -> Completion:
        key, messages = self._length_key, _messages(context, ending)
        try:
            return self._send({"model": self.model, "messages": messages, "temperature": 0, key: length, **options})
        except Refused as error:
            if key != "max_tokens" or "max_completion_tokens" not in str(error):
                raise
            self._length_key = "max_completion_tokens"
            return self.complete(context, ending, length, **options)

    def _send(self, body: dict[str, Any]) -> Completion:
        def with_switch(switch: dict[str, Any]) -> Completion:
            reply = self._connection.call(
                lambda api: self._read(api.chat.completions.create(**body, extra_body=switch))
            )
            self._switches = (switch,)
            return reply

        *others, last = self._switches
        for switch in others:
            try:
                return with_switch(switch)
            except Refused as error:
                if error.status not in (400, 422):
                    raise
        return with_switch(last)

    def _read(self, reply: Any) -> Completion:
        choice = reply.choices[0]
        message = choice.message
        if not message.content and any(getattr(message, key, None) for key in ("reasoning", "reasoning_content")):
            raise BackendError(
                f"{self.model} thinks before it answers, though it is asked not to: use its instruct version"
            )
        places = [place for place in (choice.logprobs and choice.logprobs.content) or [] if place.top_logprobs]
        # Some servers leave the chosen token out of the list of the likeliest.
        tokens = [(p.token, {each.token: math.exp(each.logprob) for each in (p, *p.top_logprobs)}) for p in places]
        return Completion(message.content or "", tokens)

    def _ask_for_fewer(self, top: int) -> None:
        if self.top_logprobs and not top:
            log.warning(
                "The server at %s gives no log-probabilities: confidences are uncalibrated.", self._connection.url
            )
        self.top_logprobs = min(self.top_logprobs, top)

    def _constrained(self, context: Context, prompt: prompts.Prompt) -> dict[str, float]:
        """All or nothing. A server that ignores the constraint must still reply with a label alone."""
        labels = [*sorted(prompt.labels), prompt.unsure]
        schema = {
            "type": "object",
            "properties": {"answer": {"type": "string", "enum": labels}},
            "required": ["answer"],
            "additionalProperties": False,
        }
        constraint = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        match = _LABEL_ALONE.fullmatch(self.complete(context, prompt.text, 32, response_format=constraint).text)
        return {label: 1.0 for label in labels if match and match[1] in prompts.spellings(label, labels)}


def _messages(context: Context, ending: str) -> Parts:
    opening, evidence = context
    parts = [*evidence[:-1], {"type": "text", "text": evidence[-1]["text"] + ending}]
    turns = [*opening, ("user", parts if parts[1:] else parts[0]["text"])]
    return [{"role": role, "content": content} for role, content in turns]


def _from_logprobs(prompt: prompts.Prompt, reply: Completion) -> dict[str, float]:
    """The labels' probabilities at the start of the reply, or just after its prefill."""
    written, place = "", 0
    for count, (token, _) in enumerate(reply.tokens, 1):
        written += token
        if prompt.prefill and written.strip() == prompt.prefill:
            place = count
            break
    likeliest = reply.tokens[place][1] if place < len(reply.tokens) else {}
    if not all(0 <= share <= 1.001 for share in likeliest.values()):
        raise BackendError("the server's model computed NaN, so nothing was judged")
    labels = (*prompt.labels, prompt.unsure)
    return {label: sum(likeliest.get(token, 0.0) for token in prompts.spellings(label, labels)) for label in labels}
