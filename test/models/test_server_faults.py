"""Faults that a real server does not make on demand, from a mock on loopback."""

import json
import logging
import math
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from models.samples import LINES, QUESTIONS, frame
from scripted import scripted_monitor, with_model

from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.errors import BackendError, InputError, Unjudgeable
from social_norm_reasoner.models import connection, server
from social_norm_reasoner.rules.profile import Profile

CONTEXT = Scene((frame(0),), LINES)
STATEMENT = QUESTIONS[:1]


def reply(text, **likeliest):
    top = [{"token": token, "logprob": math.log(share)} for token, share in likeliest.items()]
    logprobs = {"content": [{"token": text, "logprob": 0, "top_logprobs": top}]} if top else None
    return 200, {"choices": [{"message": {"role": "assistant", "content": text}, "logprobs": logprobs}]}


GOOD = reply("Yes", Yes=0.5, yes=0.1, No=0.2, Unknown=0.1, The=0.1)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, {"data": [{"id": "mock"}]})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.key = self.headers["Authorization"]
        if response := self.server.respond(request):
            self.answer(*response)

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0.01, 0.01, 0.01))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.requests, mock.release = [], threading.Event()
        threading.Thread(target=mock.serve_forever, args=(0.01,)).start()
        yield mock
        mock.release.set()
        mock.shutdown()


def connect(mock, respond):
    mock.respond = respond
    return server.load(Profile(backend="server", model="mock", server_url=f"http://127.0.0.1:{mock.server_port}/v1/"))


@pytest.mark.parametrize("fault", [(429, {}), (503, {}), None], ids=["429", "503", "connection dropped"])
def test_a_passing_fault_is_retried_and_shown(mock, fault):
    backend = connect(mock, lambda _: fault if len(mock.requests) < 3 else GOOD)
    assert backend.choose(CONTEXT, STATEMENT)[0].probabilities == pytest.approx((0.6, 0.2))
    assert backend.health()["retries"] == "2"
    assert "warning" in backend.health()
    backend.choose(CONTEXT, STATEMENT)
    assert "warning" not in backend.health()


def test_time_outs_are_retried_within_bounds(mock, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0.1)
    backend = connect(mock, lambda _: mock.release.wait() and None)
    retries = int(backend.health()["retries"])
    with pytest.raises(BackendError, match="timed out"):
        backend.choose(CONTEXT, QUESTIONS)
    assert int(backend.health()["retries"]) == retries + len(connection.PAUSES)


def test_after_one_request_the_rest_are_concurrent_with_the_same_prefix(mock):
    together = threading.Barrier(3, timeout=60)

    def respond(_):
        if len(mock.requests) > 1:
            together.wait()
        return GOOD

    connect(mock, respond).choose(CONTEXT, QUESTIONS[:2])
    assert len(mock.requests) == 4
    assert (
        len(
            {
                json.dumps(request["messages"]).partition("Statement: ")[0].partition("Question: ")[0]
                for request in mock.requests
            }
        )
        == 1
    )


@pytest.mark.parametrize("refuses", [True, False])
@pytest.mark.parametrize(("text", "expected"), [('{"answer": "No"}', (0, 1)), ("Yes.", (1, 0)), ("Unknown", (0, 0))])
def test_without_logprobs_the_answer_is_constrained_and_uncalibrated(mock, refuses, text, expected):
    refusal = 400, {"error": {"message": "logprobs is not supported"}}
    backend = connect(mock, lambda request: refusal if refuses and "logprobs" in request else reply(text))
    assert backend.choose(CONTEXT, STATEMENT)[0].probabilities == expected
    assert "uncalibrated" in backend.health()
    assert mock.requests[-1]["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize("fault", [(200, "<html>"), (200, {"choices": []}), (404, {}), reply("Yes", Yes=math.nan)])
def test_a_senseless_reply_is_a_failure_and_no_answer(mock, fault):
    backend = connect(mock, lambda _: fault)
    with pytest.raises(BackendError):
        backend.choose(CONTEXT, STATEMENT)
    assert len(mock.requests) == 1
    assert "warning" in backend.health()


def test_writing_does_not_wait_for_a_slow_server(mock):
    pieces = connect(mock, lambda _: mock.release.wait() and reply("Be kind.")).write(CONTEXT, "Which norm?", 9)
    assert next(pieces) == ""
    mock.release.set()
    assert "".join(pieces) == "Be kind."


def test_the_key_is_sent_and_never_shown_even_if_the_server_echoes_it(mock, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv(connection.KEY_VARIABLE, key := "sk-" + "made-up")
    backend = connect(mock, lambda _: (401, {"error": {"message": f"bad key {key}"}}))
    with pytest.raises(BackendError) as failure:
        backend.choose(CONTEXT, STATEMENT)
    assert mock.key == f"Bearer {key}"
    assert key not in f"{traceback.format_exception(failure.value)} {backend.health()} {caplog.text}"


def test_a_key_meant_for_openai_is_not_sent(mock, monkeypatch):
    monkeypatch.delenv(connection.KEY_VARIABLE, raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-host")
    connect(mock, lambda _: GOOD).choose(CONTEXT, STATEMENT)
    assert mock.key == "Bearer none"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("", "no default address"),
        ("127.0.0.1:8000", "not a server's address"),
        ("http://127.0.0.1:port", "not a server's address"),
        ("http://me:word@127.0.0.1", "no login"),
    ],
)
def test_an_unusable_address_is_refused(address, cause):
    with pytest.raises(InputError, match=cause):
        connection.Connection(address)


def test_the_chosen_token_counts_where_the_top_list_lacks_it(mock):
    status, body = reply("Yes", No=0.1)
    body["choices"][0]["logprobs"]["content"][0]["logprob"] = math.log(0.9)
    assert connect(mock, lambda _: (status, body)).choose(CONTEXT, STATEMENT)[0].probabilities == pytest.approx(
        (0.9, 0.1)
    )


QUIRKS = {
    "five at most": lambda request, first: (
        request["top_logprobs"] > 5 and (400, {"error": "top_logprobs is 5 at most"})
    ),
    "one bare reply": lambda request, first: first and reply("Yes"),
    "only max_tokens": lambda request, first: "max_tokens" not in request and reply("Yes, and what is more"),
    "no max_tokens": lambda request, first: "max_tokens" in request and (400, {"error": "use max_completion_tokens"}),
}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_quirk_costs_no_probability(mock, quirk):
    backend = connect(mock, lambda request: QUIRKS[quirk](request, len(mock.requests) == 1) or GOOD)
    assert backend.choose(CONTEXT, STATEMENT)[0].probabilities == pytest.approx((0.6, 0.2))
    assert "uncalibrated" not in backend.health()


def test_a_model_that_gives_no_label_is_a_failure_and_no_quiet_room(mock):
    thinking = 200, {"choices": [{"message": {"content": "", "reasoning": "Let me see"}, "finish_reason": "length"}]}
    with pytest.raises(BackendError, match="thinks before it answers"):
        connect(mock, lambda _: thinking).choose(CONTEXT, STATEMENT)
    for unlabelled in (reply("<think>", **{"<think>": 0.999, "Yes": 1e-6}), reply("Yes and no"), reply("")):
        backend = connect(mock, lambda _, unlabelled=unlabelled: unlabelled)
        with pytest.raises(BackendError, match="does not answer with Yes and No"):
            backend.choose(CONTEXT, STATEMENT)
        assert "does not answer" in backend.health()["warning"]


SWITCHES = {"chat_template_kwargs": {"enable_thinking": False, "thinking": False}, "reasoning_effort": "none"}


@pytest.mark.parametrize("refused", [set(), {"chat_template_kwargs"}, {"reasoning_effort"}, set(SWITCHES)])
def test_thinking_is_switched_off_by_every_field_that_the_server_takes(mock, refused):
    backend = connect(mock, lambda request: (400, {"error": "bad request"}) if refused & request.keys() else GOOD)
    backend.choose(CONTEXT, STATEMENT)
    mock.requests.clear()
    backend.choose(CONTEXT, STATEMENT)
    sent = [{key: request[key] for key in SWITCHES.keys() & request} for request in mock.requests]
    assert sent == [{key: SWITCHES[key] for key in SWITCHES.keys() - refused}] * 2
    assert "warning" not in backend.health()


def test_the_rules_are_in_the_message_that_a_full_context_keeps(mock):
    def respond(request):
        system, user = map(json.dumps, request["messages"])
        return GOOD if "Wait your turn." in system and "Wait" not in user else reply("No", No=1)

    scene = Scene(CONTEXT.frames, LINES, briefing="Wait your turn.")
    assert connect(mock, respond).choose(scene, STATEMENT)[0].probabilities == pytest.approx((0.6, 0.2))


REFUSALS = {
    "filter": (lambda text: "forbidden" in text, [Line(0, "A forbidden word.")], 1),
    "context": (lambda text: text.count("so so ") > 750, [Line(0, "so " * 600 + "."), Line(9, "so " * 600 + "!")], 0),
    "pictures": (lambda text: text.count("data:image") > 1, [frame(0), frame(1), frame(2)], 0),
}


@pytest.mark.parametrize("piled", [False, True])
@pytest.mark.parametrize("name", REFUSALS)
def test_what_a_server_refuses_is_shortened_or_dropped_and_a_later_danger_is_referred(mock, caplog, name, piled):
    is_refused, before, dropped = REFUSALS[name]

    def respond(request):
        text = json.dumps(request["messages"])
        asked = text.rpartition("background")[2]
        yes = 0.9 if "punches" in asked and ("kind" in asked or "danger" in asked) else 0.01
        labels = {"attack": yes, "ord": 1 - yes} if "Which kind" in asked else {"Yes": yes, "No": 1 - yes}
        return (
            (400, {"error": "refused"})
            if is_refused(text)
            else reply("No", **({"A": 1} if "letter" in asked else labels))
        )

    usual = scripted_monitor(generative=True)
    monitor, steps = with_model(connect(mock, respond), usual), []
    monitor.trace = steps.append
    stream = [*before, Line(10, "Ann punches Bob.", "scene")]
    decisions = [d for pile in ([stream] if piled else [[each] for each in stream]) for d in monitor.step(pile)]
    assert [decision.sanction.kind for decision in decisions] == ["refer"]
    assert sum(len(step.scene.new) for step in steps if step.kind == "refused") == dropped
    assert ("may show a danger" if dropped else "without the earlier lines") in caplog.text


def test_a_server_that_refuses_everything_has_failed_and_no_input_is_dropped(mock):
    with pytest.raises(BackendError) as failure:
        connect(mock, lambda _: (400, {})).choose(CONTEXT, STATEMENT)
    assert not isinstance(failure.value, Unjudgeable)


def test_a_server_that_takes_only_the_windows_frames_loses_none_of_them_and_refuses_once(mock):
    def pictures(request):
        return json.dumps(request).count("data:image")

    backend = connect(mock, lambda request: (400, {}) if pictures(request) > 4 else reply("No", No=0.9))
    usual = scripted_monitor(generative=True)
    list(with_model(backend, usual).run(frame(stamp) for stamp in range(8)))
    assert [pictures(request) for request in mock.requests[9:]] == [4] * 3 + [5] + [4] * 12
    assert backend.health()["shortened"] == "0"
