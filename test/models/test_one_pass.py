"""The engine against separate stock forward passes, in float32."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from models.samples import LINES, PROMPTS, frame, plain_frame

from social_norm_reasoner.core.observations import Line
from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.models import one_pass, prompts
from social_norm_reasoner.models.backend import Question
from social_norm_reasoner.models.one_pass import Decoder, OnePass, Spans
from social_norm_reasoner.models.stock import Stock
from social_norm_reasoner.models.vlm import VisionLanguageModel

TOLERANCE = 1e-3


def difference(ours, theirs):
    """Also as shares of the labels' sum, since a random model gives every label next to nothing."""
    shares = [both / both.sum(1, keepdim=True) for both in (ours, theirs)]
    return max((ours - theirs).abs().max(), (shares[0] - shares[1]).abs().max())


def scene(frames=(), lines=LINES):
    return Scene(tuple(frames), tuple(lines))


def lengths_of_calls(module):
    lengths = []
    module.register_forward_hook(lambda _, __, output: lengths.append(output.last_hidden_state.shape[-2]))
    return lengths


@pytest.mark.parametrize("budget", [one_pass.PASS_TOKENS, 40])
def test_it_equals_stock_passes_as_the_window_slides_and_changes(tiny, budget):
    a, b, c, d = frame(0), frame(1), frame(2, 56, 196), frame(3, 300, 100)
    twin = replace(frame(9), stamp=0.0)
    windows = [
        scene([a]),
        scene([twin]),
        scene([a, b], LINES[:2]),
        scene([a, b]),
        scene([a, b]),
        scene([b, c], LINES[1:]),
        scene([b, c, d], ()),
        scene(),
        scene(lines=LINES[:1]),
        scene(lines=()),
        scene([d]),
    ]
    engine, stock = OnePass(tiny), Stock(tiny)
    for window in windows:
        assert difference(engine.read(window, PROMPTS, budget), stock.read(window, PROMPTS)) < TOLERANCE


@pytest.mark.parametrize("fault", ["mask", "question positions", "frame positions"])
def test_the_comparison_notices_a_wrong_mask_or_position(tiny, monkeypatch, fault):
    tree, encode = one_pass.pack, Spans._encode
    faults = {
        "mask": lambda t: replace(t, visible=np.tri(len(t.tokens), dtype=bool)),
        "question positions": lambda t: replace(t, depths=[depth + 1 for depth in t.depths]),
    }
    if fault in faults:
        monkeypatch.setattr(one_pass, "pack", lambda *arguments: map(faults[fault], tree(*arguments)))
    else:  # Rows and columns swapped.
        monkeypatch.setattr(Spans, "_encode", lambda *a: replace(s := encode(*a), positions=s.positions[[0, 2, 1]]))
    window = scene([frame(0), frame(1)])
    assert difference(OnePass(tiny).read(window, PROMPTS), Stock(tiny).read(window, PROMPTS)) > 5 * TOLERANCE


def test_writing_equals_stock_generate_even_with_judgements_in_between(tiny):
    engine, window = OnePass(tiny), scene([frame(0), frame(1, 56, 196)])
    written = []
    for piece in engine.write(window, "Who goes first?", 14):
        assert len(piece) <= 4
        written += piece
        engine.read(scene([frame(len(written))]), PROMPTS)
    assert written == Stock(tiny).generate(window, "Who goes first?", max_new_tokens=14)
    assert len(set(written)) > 3


def test_it_equals_stock_passes_on_real_weights(smolvlm):
    a, b = frame(0, 448, 336), frame(1, 200, 300)
    engine, stock = OnePass(smolvlm), Stock(smolvlm)
    for window, rows in ((scene([a, b]), [8]), (scene(), [0, 7])):
        ours = smolvlm.label_probabilities(engine.logits(window, PROMPTS)[rows], prompts.labels_of(PROMPTS))
        theirs = torch.stack([stock.logits(window, PROMPTS[row]) for row in rows])
        assert difference(ours, smolvlm.label_probabilities(theirs, prompts.labels_of(PROMPTS))) < TOLERANCE


def test_examples_are_turns_that_are_read_once_and_a_second_call_on_a_line_does_not_read_it_again(tiny, monkeypatch):
    line, counts = Line(0, "Where is the lift?"), []
    window = Scene(lines=(line,), briefing="Be kind.", examples=((Line(0, "Hi."), "Which kind?", "greeting"),))
    engine, read = OnePass(tiny), Decoder.read
    monkeypatch.setattr(Decoder, "read", lambda *given: counts.append(len(given[2])) or read(*given))
    for text in ("Which kind?", "Which sort?"):
        batch = prompts.variants(window, Question(text, ("a", "b"), (line,), words=("greeting", "question")))
        assert difference(engine.read(window, batch), Stock(tiny).read(window, batch)) < TOLERANCE
    assert "assistant\ngreeting" in tiny.chat(["Well?"], prompts.opening(window))
    assert len(counts) == 3 and counts[2] < counts[1] / 3


def test_real_weights_see_the_frame(smolvlm):
    backend, context = VisionLanguageModel("SmolVLM", smolvlm), Scene((plain_frame((220, 0, 0)),))
    questions = [Question("What colour is the image?", ("blue", "red", "green"))]
    colour, red, blue = backend.choose(context, [*questions, Question("The image is red."), Question("It is blue.")])
    assert colour.probabilities[1] > 0.5
    assert red.yes > blue.yes
    assert "red" in "".join(backend.write(context, "What colour is the image?", 12)).lower()


@pytest.mark.parametrize("name", ["tiny", "smolvlm"])
def test_control_tokens_in_anybodys_words_stay_text(name, request):
    checkpoint = request.getfixturevalue(name)
    tokenizer = checkpoint.processor.tokenizer

    def control_tokens(text):
        line = Line(0, text, speaker=text)
        prompt = prompts.variants(Scene(), Question(text, (text, "no"), about=(line,)))[0]
        chat = checkpoint.chat([prompts.evidence(scene(lines=[line]))[0] + prompt.text])
        return [token for token in tokenizer.encode(chat) if token in tokenizer.added_tokens_decoder]

    assert control_tokens("".join(tokenizer.get_added_vocab())) == control_tokens("hello")
