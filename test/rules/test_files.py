import pytest

from social_norm_reasoner.errors import InputError
from social_norm_reasoner.rules.files import read_yaml


def levels(first, row, count):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {row.replace('*', f'*a{n}')}\n" for n in range(count))


TEN = ", ".join("*" * 10)
REFUSED = {
    "brackets": ("a: " + "[" * 2000 + "]" * 2000, "line 1: it is nested over the limit of 50"),
    "indents": ("".join(" " * n + "a:\n" for n in range(900)), "line 50: it is nested over"),
    "nested by aliases": (levels("[]", "[*]", 900), "line 50: it is nested over"),
    "aliases": (levels("[x]", f"[{TEN}]", 10), "line 6: its aliases repeat over the limit"),
    "merges": (levels("{x: 1}", f"{{<<: [{TEN}]}}", 10), "line 6: its aliases repeat over the limit"),
    "long text": (levels("x" * 60_000, f"[{TEN}]", 1), "line 2: its aliases repeat over the limit"),
    "a circle": ("a: &a [*a]", r"line 1: \*a stands inside what it repeats"),
    "digits": ("a: " + "9" * 5000, "cannot read this number"),
    "no digits": ("a: 0x_", "cannot read this number"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_would_exhaust_the_reader_is_refused(tmp_path, kind):
    text, cause = REFUSED[kind]
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(InputError, match=f"a.yaml.*{cause}") as refusal:
        read_yaml(tmp_path / "a.yaml")
    assert len(str(refusal.value)) < 500


def test_everyday_aliases_and_merges_work(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: [1]}\nb: {<<: *a, y: *a}")
    assert read_yaml(tmp_path / "a.yaml")["b"] == {"x": [1], "y": {"x": [1]}}
