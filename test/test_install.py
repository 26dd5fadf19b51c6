"""Each way of installing gives the command, the config and the launch files, from any folder."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from programs import program

NAME = "social_norm_reasoner"
ROOT = Path(__file__).parent.parent
SITE = Path(sysconfig.get_path("purelib")).relative_to(sys.prefix)
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, cwd, **environment):
    result = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_under(folder):
    return {p.relative_to(folder) for p in folder.glob("**/*") if p.is_file() and "__pycache__" not in p.parts}


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "src" / NAME
    shutil.copytree(ROOT, copy, symlinks=True, ignore=lambda folder, names: _not_packaged(Path(folder), names))
    return copy


def _not_packaged(folder, names):
    heavy = {"bags", "build", "install", "log", "runs", f"{NAME}.egg-info"} if folder == ROOT else {"__pycache__"}
    return [name for name in names if name in heavy or name.startswith(".")]


def assert_complete(source, prefix, script, python_path):
    where = f"from {NAME}.assembly import *; load_catalogue(); print(CONFIG.parent)"
    package = Path(run(sys.executable, "-c", where, cwd="/", PYTHONPATH=str(python_path)).strip())
    assert package == python_path / NAME
    assert files_under(package) >= files_under(source / NAME)
    for installed in (package, prefix / "share" / NAME):
        assert files_under(installed / "config") == files_under(source / "config")
    assert files_under(prefix / "share" / NAME / "launch") == {Path("robot.launch.py"), Path("replay.launch.py")}
    assert (prefix / "share/ament_index/resource_index/packages" / NAME).is_file()
    assert "replay" in run(prefix / script, "--help", cwd="/", PYTHONPATH=str(python_path))


def pip_install(requirement, prefix):
    run(*PIP, "install", *OFFLINE, "--ignore-installed", "--prefix", prefix, requirement, cwd="/")


def test_a_wheel_holds_every_file_of_the_package(source, tmp_path):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source, cwd=tmp_path)
    pip_install(next(tmp_path.glob("*.whl")), tmp_path / "prefix")
    assert_complete(source, tmp_path / "prefix", "bin/social-norms", tmp_path / "prefix" / SITE)


def test_a_git_url(source, tmp_path):
    git = program("git", remedy="sudo apt-get install git")
    for command in ("init", "add .", "-c user.name=test -c user.email=test -c commit.gpgsign=false commit -m test"):
        run(git, *command.split(), cwd=source)
    pip_install(f"git+{source.as_uri()}", tmp_path / "prefix")
    assert_complete(source, tmp_path / "prefix", "bin/social-norms", tmp_path / "prefix" / SITE)


def test_colcon_with_links(source, tmp_path):
    run(sys.executable, "-m", "colcon", "build", "--symlink-install", cwd=tmp_path, AMENT_PREFIX_PATH=sys.prefix)
    assert_complete(source, tmp_path / "install" / NAME, f"lib/{NAME}/social-norms", tmp_path / "build" / NAME)


def test_colcon_and_its_script_finds_the_documented_environment(source, tmp_path):
    """As on a robot, the script runs under a Python without the libraries."""
    run(sys.executable, "-m", "colcon", "build", cwd=tmp_path, AMENT_PREFIX_PATH=sys.prefix)
    for name in ("system", "norms"):
        venv.create(tmp_path / name, symlinks=True)
    (tmp_path / "norms" / SITE / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    prefix, programs = tmp_path / "install" / NAME, tmp_path / "system" / "bin"
    assert_complete(source, prefix, f"lib/{NAME}/social-norms", prefix / SITE)
    shell = {"HOME": tmp_path, "PATH": programs, "PYTHONPATH": prefix / SITE, "SOCIAL_NORMS_PYTHON": ""}
    assert "replay" in run(programs / "python3", prefix / "lib" / NAME / "social-norms", "--help", cwd="/", **shell)


def requirements(with_extras):
    """Those of setup.py, which may be newer than the installed package's."""
    listed = "sum(kw['extras_require'].values(), [])" if with_extras else "[]"
    spy = f"import setuptools as s; s.setup = lambda **kw: print(*kw['install_requires'], *{listed}); import setup"
    return [Requirement(each) for each in run(sys.executable, "-Bc", spy, cwd=ROOT).split()]


def test_every_library_that_the_package_imports_is_required():
    """Those of ROS come with ROS, and package.xml names them."""
    code = "".join(file.read_text("utf-8") for file in (ROOT / NAME).glob("**/*.py"))
    imported = {"".join(each) for each in re.findall(r"^ *(?:import (\w+)|from (\w+)\S* import )", code, re.MULTILINE)}
    of_ros = re.findall(r"<exec_depend>(\w+)", (ROOT / "package.xml").read_text())
    required = {canonicalize_name(each.name) for each in requirements(with_extras=False)}
    makers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {*of_ros}
    assert [name for name in libraries if required.isdisjoint(map(canonicalize_name, makers[name]))] == []


def test_the_lock_pins_every_requirement_and_nothing_else():
    pins = (ROOT / "requirements.lock").read_text().splitlines()
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    locked = {re.sub(r"[_.]", "-", name.lower()): version for name, version in (pin.split("==") for pin in pins)}
    for requirement in requirements(with_extras=True):
        assert requirement.specifier.contains(locked[requirement.name.lower()])
    assert "torchvision" not in locked
