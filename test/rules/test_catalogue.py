import pytest

from social_norm_reasoner.errors import InputError
from social_norm_reasoner.rules.settings import load_catalogue

CATALOGUE = """\
format: 1
norms:
  shoes:
    rule: Take off your shoes.
    broken: Someone wears shoes indoors.
    severity: minor
    say: {remind: No, request: Ôtez vos chaussures.}
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "file.yaml"
        path.write_bytes(text.encode(encoding))
        return str(path)

    return save


def test_the_shipped_catalogue_has_the_contracts_norms_and_a_sentence_for_each():
    norms = load_catalogue().watched
    contract = {"queueing", "littering", "punctuality", "offering_seat", "personal_space", "knocking", "verbal_abuse"}
    assert contract | {"physical_aggression", "privacy", "noise"} <= set(norms)
    assert all(norm.sentence("remind") for norm in norms.values() if norm.severity != "danger")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_catalogue_reads_the_same_however_it_was_saved(saved, encoding, newline):
    norm = load_catalogue(saved(CATALOGUE.replace("\n", newline), encoding)).norms["shoes"]
    assert norm.broken == ("Someone wears shoes indoors.",)
    assert norm.say == {"remind": "No", "request": "Ôtez vos chaussures."}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CATALOGUE.replace("severity", "severty"), r"norms\.shoes\.severty: unknown key"),
        (CATALOGUE.replace("minor", "huge"), r"norms\.shoes\.severity"),
        (CATALOGUE + "    severity: serious\n", r"(?s)duplicate key 'severity'.*line 8"),
        (CATALOGUE + "    excuses: [rain]\n", r"norms\.shoes\.excuses: 'rain'"),
        (CATALOGUE + "    enabled: no\n", "no norm is enabled"),
        (CATALOGUE.replace("shoes:", "other:"), r"norms\.other"),
        (CATALOGUE.replace("    broken: Someone wears shoes indoors.\n", ""), r"norms\.shoes: say under `broken`"),
        (CATALOGUE.replace("format: 1", "format: 2"), "format"),
        ("", "the file: expected lines"),
        ("norms:\n" + "".join(f"  n{i}: {{rule: r, broken: b, severity: minor}}\n" for i in range(101)), "100"),
    ],
)
def test_a_faulty_catalogue_is_refused_with_the_cause(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        load_catalogue(saved(text))


def test_a_legacy_encoding_is_named(saved):
    with pytest.raises(InputError, match="UTF-8"):
        load_catalogue(saved(CATALOGUE, "cp1252"))


def test_a_setting_adds_changes_and_switches_off(saved):
    overlay = CATALOGUE + "  noise: {enabled: false}\n  queueing: {severity: minor, say: {remind: Mind the line.}}\n"
    norms, shipped = load_catalogue(setting=saved(overlay)).watched, load_catalogue().watched
    assert set(norms) == set(shipped) - {"noise"} | {"shoes"}
    assert (norms["queueing"].severity, norms["queueing"].sentence("remind")) == ("minor", "Mind the line.")
    assert norms["queueing"].sentence("request") == shipped["queueing"].sentence("request")


def test_a_misspelt_norm_in_a_setting_is_named(saved):
    with pytest.raises(InputError, match=r"norms\.queuing"):
        load_catalogue(setting=saved("norms: {queuing: {enabled: false}}"))


def test_another_language_silences_untranslated_sentences(saved):
    norms = load_catalogue(setting=saved("language: de\nnorms: {noise: {say: {remind: Leise bitte.}}}")).norms
    assert norms["noise"].sentence("request") == "Leise bitte."
    assert norms["queueing"].sentence("remind") == ""


@pytest.mark.parametrize("setting", ["library", "ward", "care_home", "cafe"])
def test_a_shipped_setting_loads_on_any_catalogue(saved, setting):
    assert "punctuality" not in load_catalogue(setting=setting).watched
    assert list(load_catalogue(saved(CATALOGUE), setting).norms) == ["shoes"]


def test_an_unknown_setting_lists_the_shipped_ones():
    with pytest.raises(InputError, match="cafe, care_home, clinic, library, ward"):
        load_catalogue(setting="libary")


def test_a_care_home_keeps_every_danger_as_shipped():
    assert load_catalogue(setting="care_home").dangers == load_catalogue().dangers


def test_a_setting_extends_a_file_beside_it_which_extends_a_shipped_one(saved, tmp_path):
    (tmp_path / "group").mkdir()
    (tmp_path / "group/ward.yaml").write_text("extends: ward\nnorms: {smoking: {severity: minor}, privacy: {rule: A}}")
    norms = load_catalogue(setting=saved("extends: group/ward.yaml\nnorms: {privacy: {rule: B}}")).watched
    assert (norms["smoking"].severity, norms["privacy"].rule, norms["privacy"].severity) == ("minor", "B", "serious")
    assert "queueing" not in norms


def test_sentences_are_inherited_only_in_their_own_language(saved, tmp_path):
    (tmp_path / "de.yaml").write_text("extends: ward\nlanguage: de\nnorms: {noise: {say: {remind: Leise bitte.}}}")
    for own in ("", "language: de"):
        assert load_catalogue(setting=saved(f"extends: de.yaml\n{own}")).norms["noise"].say == {
            "remind": "Leise bitte."
        }
    assert not load_catalogue(setting=saved("extends: de.yaml\nlanguage: fr")).norms["noise"].say


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("extends: ./file.yaml", r"in a circle: \S*file.yaml extends \S*other.yaml extends \S*file.yaml$"),
        ("extends: carehome", r"other.yaml: extends: '\S*carehome' is neither a file nor .* care_home"),
        ("extends: [ward, cafe]", r"other.yaml: extends: Input should be a valid string"),
        ("norms: {noise: {severity: huge}}", r"file.yaml, which extends \S*other.yaml: norms\.noise\.severity"),
    ],
)
def test_a_fault_in_what_is_extended_is_named(saved, tmp_path, other, cause):
    (tmp_path / "other.yaml").write_text(other)
    with pytest.raises(InputError, match=cause):
        load_catalogue(setting=saved("extends: other.yaml"))
