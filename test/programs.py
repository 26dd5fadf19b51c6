"""What the tests need beyond Python, make and g++. `make test` installs what it can."""

import os
import shutil
import sys

import pytest

_PATH = os.pathsep.join([os.environ.get("PATH", os.defpath), f"{sys.prefix}/llama.cpp/bin"])


def program(*names, remedy):
    """The path of the first that is there. Without any, the test is skipped, but in CI it fails."""
    found = next(filter(None, (shutil.which(name, path=_PATH) for name in names)), None)
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"it needs {names[0]}: {remedy}")
