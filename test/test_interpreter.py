"""Finding the Python with the libraries, from a system Python that has none. The environments are real ones."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from social_norm_reasoner import __version__
from social_norm_reasoner.interpreter import LIBRARIES, REMEDY, VARIABLE

ROOT = Path(__file__).parent.parent
SITE = Path(sysconfig.get_path("purelib"))
SCRIPT = "from social_norm_reasoner.__main__ import main; main()"
FIND = "import sys, social_norm_reasoner.interpreter as i; print(i.find_python(*sys.argv[1:]))"


def environment(folder, versions=LIBRARIES):
    """Its libraries have metadata and no code, so a search that imported one would fail."""
    venv.create(folder, symlinks=True)
    for name, version in versions.items():
        metadata = folder / SITE.relative_to(sys.prefix) / f"{name}-{version}.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    return folder / "bin" / "python3"


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


@pytest.fixture
def start(tmp_path):
    """Runs Python as in a robot's shell, whose home is `tmp_path`."""
    system = environment(tmp_path / "system", {})
    (tmp_path / "installed").mkdir()  # Not the checkout itself, which has metadata of its own.
    (tmp_path / "installed" / "social_norm_reasoner").symlink_to(ROOT / "social_norm_reasoner")
    shell = {name: value for name, value in os.environ.items() if name != VARIABLE}
    shell |= {"HOME": tmp_path, "PATH": system.parent, "PYTHONPATH": tmp_path / "installed"}

    def start(*arguments, python=system, **variables):
        return subprocess.run([python, *arguments], cwd=tmp_path, env=shell | variables, capture_output=True, text=True)

    return start


@pytest.fixture
def find(start):
    return lambda *given, **options: Path(start("-c", FIND, *given, **options).stdout.strip())


def test_each_source_wins_over_the_next(find, tmp_path):
    environment(tmp_path / "norms")
    own, active = environment(tmp_path / "own"), environment(tmp_path / "an active one")
    named, given = environment(tmp_path / "named", {}), environment(tmp_path / "given", {})
    assert find() == find("", **{VARIABLE: ""}) == tmp_path / "norms/bin/python"
    assert find(python=own) == own
    assert find(python=own, PATH=active.parent) == active
    assert find(python=own, PATH=active.parent, **{VARIABLE: named}) == named
    assert find(given, python=own, PATH=active.parent, **{VARIABLE: named}) == given


def test_a_python_is_given_by_name_or_with_a_tilde(find, tmp_path):
    assert find("python3") == find("~/system/bin/python3") == tmp_path / "system/bin/python3"


@pytest.mark.parametrize("versions", [{"click": "8.2"}, LIBRARIES | {"transformers": "5.3.0"}], ids=["few", "old"])
def test_an_environment_with_other_libraries_is_passed_over(find, tmp_path, versions):
    environment(tmp_path / "norms", LIBRARIES | {"torch": "2.8.0a0+nv25.06", "click": "10.0"})
    other = environment(tmp_path / "other", versions)
    assert find(python=other, PATH=other.parent) == tmp_path / "norms/bin/python"


@pytest.mark.parametrize("text", ["", "#!/bin/sh\n", "#!/bin/sh\nexit 1\n", "#!/gone\n"])
def test_a_broken_python_is_passed_over(find, tmp_path, text):
    environment(tmp_path / "norms")
    assert find(PATH=program(tmp_path / "broken/python3", text).parent) == tmp_path / "norms/bin/python"


def test_the_script_moves_to_the_environment(start, tmp_path):
    environment(tmp_path / "norms", {})
    (tmp_path / "norms" / SITE.relative_to(sys.prefix) / "libraries.pth").write_text(str(SITE))
    assert start("-c", SCRIPT, "--version").stdout == f"social-norms, version {__version__}\n"
    refused = start("-c", SCRIPT, "two words")
    assert refused.returncode == 2 and "'two words'" in refused.stderr


def test_a_script_that_has_the_libraries_stays(start):
    assert __version__ in start("-c", SCRIPT, "--version", python=sys.executable, **{VARIABLE: "/gone"}).stdout


def assert_one_sentence(result, words):
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert words in line and line.endswith(".") and ". " not in line


def test_with_no_python_one_sentence_says_what_to_run(start):
    assert_one_sentence(start("-c", SCRIPT, "node"), REMEDY)


def test_a_named_python_that_is_unfit_is_not_replaced(start, tmp_path):
    environment(tmp_path / "norms")
    assert_one_sentence(start("-m", "social_norm_reasoner", "node"), "system/bin/python3 lacks libraries")
    for name, words in {
        "python3": "lacks libraries",
        "/gone": f"{VARIABLE}=/gone is not a program",
        tmp_path / "norms": "is not a program",
        program(tmp_path / "broken", "#!/gone\n"): "does not start",
    }.items():
        assert_one_sentence(start("-c", SCRIPT, "node", **{VARIABLE: name}), words)


def test_the_search_asks_for_no_more_than_pip_installs():
    required = dict(re.findall(r'"([\w-]+)>=([\d.]+)', (ROOT / "setup.py").read_text()))
    for name, oldest in LIBRARIES.items():
        assert oldest in ("0", required[name])


def test_the_remedy_is_the_documented_install():
    manual = (ROOT / "docs" / "install.md").read_text()
    assert set(REMEDY.split("`")[1].split(" && ")) <= set(manual.splitlines())
