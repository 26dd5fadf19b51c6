from hypothesis import given
from hypothesis import strategies as st

from social_norm_reasoner.backends.pieces import WINDOW_WORDS, pieces_of


def test_short_speech_is_one_piece_however_it_is_written():
    assert pieces_of("Stop. NOW, please!") == pieces_of("stop now please") == ["stop now please"]
    assert pieces_of("...") == [""]


@given(st.lists(st.sampled_from(["", "", "", "."]), min_size=1, max_size=200))
def test_every_word_is_in_a_piece_of_bounded_length(marks):
    pieces = [piece.split() for piece in pieces_of(" ".join(f"w{n}{mark}" for n, mark in enumerate(marks)))]
    assert {word for piece in pieces for word in piece} == {f"w{n}" for n in range(len(marks))}
    assert max(map(len, pieces)) <= WINDOW_WORDS
