"""Finds the Python that has the package's libraries.

`ros2 launch` and the script that colcon writes run under the system's Python, while pip puts the libraries into a
virtual environment. So this module, and the package's `__init__`, import only the standard library.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import PackageNotFoundError, version

VARIABLE = "SOCIAL_NORMS_PYTHON"
DOCUMENTED = "~/norms/bin/python"
# Enough of setup.py's requirements to tell this package's environment from a system with older libraries of its own.
# Any torch will do, since a robot may have its vendor's build.
LIBRARIES = {"av": "17", "click": "8.2", "pydantic": "2.7", "rosbags": "0.11.7", "torch": "0", "transformers": "5.20"}
REMEDY = (
    "run `python3 -m venv ~/norms && ~/norms/bin/pip install -c "
    "src/social_norm_reasoner/requirements.lock src/social_norm_reasoner` in the workspace, "
    f"or set {VARIABLE} to a Python that has the libraries"
)
_PROBE = "import sys, importlib.metadata as m, social_norm_reasoner; print(*map(m.version, sys.argv[1:]))"
_PROBE_SECONDS = 20


class NoPython(Exception):
    """Its text is one sentence that says what to do."""


def find_python(given: str = "") -> str:
    """The path of the Python to run the package with.

    One that the user names, as `given` or in the variable, is taken on trust and never replaced by another.
    """
    for source, name in (("python:=", given), (f"{VARIABLE}=", os.environ.get(VARIABLE))):
        if name:
            if path := _program(name):
                return path
            raise NoPython(f"{source}{name} is not a program: name a Python, such as {DOCUMENTED}, or leave it out.")
    # An active environment is first on the PATH. Links stay unresolved, since an environment's Python is one.
    candidates = dict.fromkeys(filter(None, map(_program, ("python3", sys.executable, DOCUMENTED))))
    for path in candidates:
        if _has_libraries(path):
            return path
    raise NoPython(f"Found no Python with the libraries of social_norm_reasoner, such as torch: {REMEDY}.")


def has_libraries_here() -> bool:
    try:
        return _recent(map(version, LIBRARIES))
    except PackageNotFoundError:
        return False


def _has_libraries(python: str) -> bool:
    """Reads their metadata, since importing torch takes seconds."""
    try:
        probe = subprocess.run(
            [python, "-c", _PROBE, *LIBRARIES],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PROBE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    versions = probe.stdout.split()[-len(LIBRARIES) :]  # A site's start-up hooks may print first.
    return probe.returncode == 0 and len(versions) == len(LIBRARIES) and _recent(versions)


def _recent(versions: Iterable[str]) -> bool:
    return all(_numbers(found) >= _numbers(oldest) for found, oldest in zip(versions, LIBRARIES.values(), strict=True))


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)]


def _program(name: str) -> str | None:
    # The shell leaves the tilde in `python:=~/...` alone, and Path.expanduser raises where there is no home.
    return shutil.which(os.path.expanduser(name))  # noqa: PTH111
