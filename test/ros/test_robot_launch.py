import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from social_norm_reasoner.assembly import Choices
from social_norm_reasoner.interpreter import VARIABLE
from social_norm_reasoner.ros.parameters import defaults

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launch(monkeypatch):
    """Gives the keywords of the process that a launch file starts. No registry has `launch`, so this stands in."""
    fake = Mock(LaunchDescription=list, Node=dict, ExecuteProcess=dict, OpaqueFunction=lambda function: function)
    for name in ("launch", "launch.actions", "launch.substitutions", "launch_ros.actions"):
        monkeypatch.setitem(sys.modules, name, fake)
    fake.LaunchConfiguration, fake.ParameterValue = lambda name: "YAML", lambda value, value_type: value_type
    monkeypatch.setitem(sys.modules, "launch_ros.parameter_descriptions", fake)

    def launch(file, **given):
        fake.DeclareLaunchArgument = lambda name, default_value=None, description="": {name: default_value}
        *arguments, function = runpy.run_path(str(ROOT / "launch" / file))["generate_launch_description"]()
        declared = {name: default for argument in arguments for name, default in argument.items()}
        (process,) = function(SimpleNamespace(launch_configurations=declared | given))
        return process

    return launch


@pytest.mark.parametrize(("given", "python"), [({}, "/bin/true"), ({"python": sys.executable}, sys.executable)])
def test_both_files_find_the_python_unless_it_is_given(launch, monkeypatch, given, python):
    monkeypatch.setenv(VARIABLE, "/bin/true")
    assert launch("robot.launch.py", **given)["executable"] == python
    assert launch("replay.launch.py", **given)["cmd"][0] == python


@pytest.mark.parametrize(
    ("given", "namespace"),
    [({}, "/"), ({"ros_namespace": "/pushed"}, "/pushed"), ({"ros_namespace": "/pushed", "namespace": "own"}, "own")],
)
def test_the_default_namespace_is_the_pushed_one(launch, given, namespace):
    assert launch("robot.launch.py", python=sys.executable, **given)["namespace"] == namespace


def test_every_parameter_is_an_argument_and_text_stays_text(launch):
    usual = defaults(Choices()) | {"use_sim_time": False}
    texts = {name for name, value in usual.items() if isinstance(value, str)} - {"judges", "notify", "escalate_to"}
    [passed] = launch("robot.launch.py", python=sys.executable, **dict.fromkeys(usual, "Room #3"))["parameters"]
    assert passed == {name: str if name in texts else "YAML" for name in usual}
    assert launch("robot.launch.py", python=sys.executable, scene_topic="''")["parameters"] == [{"scene_topic": "YAML"}]
