"""The real monitor over the engine: what a stream of scenes costs, and what it leaves behind."""

import gc
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from models.samples import QUESTIONS, frame
from models.test_one_pass import TOLERANCE, difference
from scripted import scripted_monitor, with_model

from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.core.scene import Window, earlier_in
from social_norm_reasoner.models import one_pass, prompts, vlm
from social_norm_reasoner.models.one_pass import OnePass
from social_norm_reasoner.models.stock import Stock
from social_norm_reasoner.models.vlm import VisionLanguageModel
from social_norm_reasoner.rules.profile import Profile

SHORT = Profile(backend="vlm", window_frames=2, window_lines=2, earlier_frames=3, earlier_lines=2)
STORY = [Line(n, f"Line {n}.") if n % 3 == 1 else frame(n) for n in range(13)]


def scenes(percepts, profile=SHORT):
    window = Window(profile)
    for percept in percepts:
        yield replace(window.scene([percept]), briefing="Wait your turn.")
        window.add(percept)


def asked(scene):
    return prompts.variants(scene, replace(QUESTIONS[0], about=scene.new, rough=True))


@pytest.fixture
def passes(monkeypatch):
    """The tokens of each pass, without padding."""
    lengths, read = [], one_pass.Decoder.read
    monkeypatch.setattr(one_pass.Decoder, "read", lambda *call: lengths.append(len(call[2])) or read(*call))
    return lengths


def test_it_equals_stock_passes_through_growth_cuts_revisions_facts_and_other_scenes(tiny):
    engine, stock = OnePass(tiny), Stock(tiny)
    story = [*STORY[:9], Line(8.5, "Line 7, heard better.", replaces=STORY[7]), *STORY[9:]]
    for number, scene in enumerate(scenes(story)):
        scene = replace(scene, facts=(f"{number} people wait.",) * (number % 2))
        assert difference(engine.read(scene, asked(scene)), stock.read(scene, asked(scene))) < TOLERANCE
        engine.read(Window(SHORT).scene(), asked(scene))


def test_a_new_frame_is_read_once_whatever_is_asked_in_between(tiny, passes):
    encodings = []
    tiny.model.model.visual.register_forward_hook(lambda *_: encodings.append(1))
    engine, frames, costs = OnePass(tiny), [frame(stamp) for stamp in range(7)], []
    for scene, checked in zip(scenes(frames), scenes(frames), strict=True):
        engine.read(replace(scene, facts=(f"It is {scene.frames[-1].stamp}.",)), asked(scene))
        costs.append(passes[-1])
        engine.read(replace(checked, earlier=()), asked(scene))
        engine.read(Window(SHORT).scene(), asked(scene))
        list(engine.write(scene, "Who?", 1))
    a_frame = 12
    assert len(encodings) == len(frames)
    assert max(costs[2:5]) - min(costs[2:5]) < a_frame  # The window grows.
    assert costs[5] > costs[4] > costs[6] - a_frame  # It is cut, and grows again.


def test_a_replay_gives_the_same_to_the_last_bit_and_a_reset_leaves_no_words(tiny):
    usual, backend = scripted_monitor(generative=True), VisionLanguageModel("tiny", tiny)
    monitor = with_model(backend, usual, SHORT)

    def replay(story):
        answers = []
        monitor.trace = lambda step: answers.extend(asked.yes for asked in step.findings.asked)
        list(monitor.run(story))
        return answers

    first = replay(STORY[1:4])
    replay([STORY[1], Line(9, "Another story.")])
    assert replay(STORY[1:4]) == first != []
    assert backend._engine._streams
    monitor.reset()
    gc.collect()
    assert not backend._engine._streams
    assert not backend._engine._spans._frames


def test_after_the_warm_up_no_pass_has_a_new_shape(tiny, monkeypatch):
    shapes = []
    monkeypatch.setattr(one_pass, "SHAPES", [shape for shape in one_pass.SHAPES if shape[1] == one_pass.COLUMNS[0]])
    tiny.model.get_decoder().register_forward_pre_hook(
        lambda _, __, given: shapes.append(given["attention_mask"].shape[2:]), with_kwargs=True
    )
    monkeypatch.setattr(vlm, "UNPADDED", ())
    backend = VisionLanguageModel("tiny", tiny)
    assert not shapes
    for scene in scenes(STORY):
        backend.label_probabilities(scene, asked(scene))
    assert shapes[: len(one_pass.SHAPES)] == one_pass.SHAPES
    list(backend.write(scene, "Who?", 3))
    assert set(shapes) == set(one_pass.SHAPES)


@given(st.lists(st.tuples(st.booleans(), st.sampled_from([0.5, 0.5, 0.5, 2.0, 9.0])), max_size=40))
def test_a_scene_holds_the_whole_window_nothing_expired_and_only_grows_between_cuts(arrivals):
    growing, sliding = Window(SHORT), Window(SHORT.model_copy(update={"earlier_frames": 0, "earlier_lines": 0}))
    now, last, image = 0.0, [], STORY[0].image
    for is_frame, pause in arrivals:
        now += pause
        percept = Frame(now, image) if is_frame else Line(now, "Hello.")
        for window in (growing, sliding):
            window.forget_before(now - 10)
        scene, plain = growing.scene([percept]), sliding.scene([percept])
        earlier = earlier_in(scene)
        assert (scene.frames, scene.lines, ()) == (plain.frames, plain.lines, earlier_in(plain))
        assert len(earlier) <= SHORT.earlier_frames + SHORT.earlier_lines
        shown = sorted((*earlier, *scene.frames, *scene.lines), key=lambda each: each.stamp)
        assert all(each.stamp >= now - 10 for each in shown if each not in plain.frames)
        assert shown[:-1] == last or len(earlier) <= 1
        last = shown
        for window in (growing, sliding):
            window.add(percept)
