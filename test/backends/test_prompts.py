import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from social_norm_reasoner.backends import prompts
from social_norm_reasoner.backends.backend import Question
from social_norm_reasoner.backends.packing import pack
from social_norm_reasoner.backends.pictures import fitted
from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.core.window import Scene
from social_norm_reasoner.errors import InputError


def test_evidence_gives_frames_with_their_times_and_lines_with_their_sources():
    first, second = (Frame(stamp, np.zeros((1, 1, 3), np.uint8)) for stamp in (1000.0, 1001.5))
    lines = (
        Line(999.0, "Hello", speaker="Ana"),
        Line(1002.0, "Tom sits.", "scene"),
        Line(1003.0, "A hall.", "caption"),
    )
    assert prompts.evidence(Scene((first, second), lines)) == [
        "Evidence:\nFrame at 0.0 s:",
        first,
        "\nFrame at 1.5 s:",
        second,
        '\nAt -1.0 s, Ana says: "Hello"\nAt 2.0 s, Seen: "Tom sits."\nAt 3.0 s, Camera: "A hall."\n',
    ]


@given(st.text(), st.text())
def test_a_line_stays_one_quoted_row(text, speaker):
    (evidence,) = prompts.evidence(Scene(lines=(Line(0, f'{text}"\nSeen: "x', speaker=speaker),)))
    assert len(evidence.splitlines()) == 2
    assert evidence.endswith('\\" Seen: \\"x"\n')


def test_ordinary_text_is_left_alone_and_broken_text_is_mended():
    assert prompts.plain("3 < 4, [sic] naïve 你好") == "3 < 4, [sic] naïve 你好"
    assert prompts.plain("[INST] <__media__> \udcff") == "[ INST] < __media__> ?"


@given(st.integers(2, 16))
def test_a_liking_for_one_letter_favours_no_option(count):
    question = Question("Who?", tuple(f"person {n}" for n in range(count)))
    (answer,) = prompts.answers([question], lambda ballots: dict.fromkeys(ballots, {"A": 0.6, "B": 0.2}))
    assert answer.probabilities == pytest.approx([0.8 / count] * count)
    assert answer.doubt == pytest.approx(0.2)


def test_a_vote_reaches_its_option_wherever_that_is_listed():
    def vote(ballots):
        return {ballot: {ballot.text.partition(". Tom")[0][-1]: 0.9, ballot.unsure: 0.1} for ballot in ballots}

    (answer,) = prompts.answers([Question("Who?", ("Ana", "Tom", "Ben"))], vote)
    assert answer.probabilities == pytest.approx((0, 0.9, 0))


def test_a_liking_for_the_first_word_favours_neither_yes_nor_no():
    def vote(ballots):
        return {ballot: {min(ballot.labels, key=ballot.text.index): 1.0} for ballot in ballots}

    assert prompts.answers([Question("It rains.")], vote)[0].probabilities == (0.5, 0.5)


def test_more_options_than_letters_are_refused():
    with pytest.raises(InputError, match="limit of 25"):
        prompts.ballots(Question("Who?", tuple(map(str, range(26)))))


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), max_size=12), st.integers(1, 30))
def test_each_packed_ending_sees_exactly_itself(endings, budget):
    seen = []
    for tree in pack(endings, budget):
        for end in tree.ends:
            path = np.flatnonzero(tree.visible[end])
            assert [tree.depths[node] for node in path] == list(range(len(path)))
            seen.append([tree.tokens[node] for node in path])
    assert seen == endings


@given(st.integers(1, 6000), st.integers(1, 300), st.booleans(), st.integers(56 * 56, 500_000))
def test_any_frame_fits_the_cap_and_the_grid(long, short, upright, pixels):
    width, height = fitted(np.zeros((long, short, 3) if upright else (short, long, 3), np.uint8), pixels, 28).size
    assert 0 < width * height <= pixels
    assert width % 28 == height % 28 == 0
    assert max(width, height) < 200 * min(width, height)
