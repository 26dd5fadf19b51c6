import pytest

from social_norm_reasoner.assembly import Choices, load_profile
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.ros.parameters import LIVE, Parameters, defaults
from social_norm_reasoner.ros.subscriptions import profile_variables


def read(**values):
    return Parameters.read(defaults(Choices(profile="gpu")) | values)


def test_values_count_however_ros_has_guessed_their_type():
    parameters = read(robot_name=7, say_interval=3, evidence_lines="true", scene_topic="None", setting="none")
    assert (parameters.choices.robot_name, parameters.choices.setting) == ("7", "")
    assert read(**{"thresholds.refer": "null", "thresholds.screen": 0}).thresholds == {"screen": 0}
    options = parameters.options
    assert (options.say_interval, options.evidence_lines, options.scene_topic) == (3.0, True, "")


@pytest.mark.parametrize(
    "values",
    [
        {"model": True},
        {"keep_days": True},
        {"keep_days": -1},
        {"say_interval": -1},
        {"image_decoder": "pillow"},
        {"scene_topic": "/a//b"},
    ],
)
def test_a_bad_value_is_refused_by_name(values):
    with pytest.raises(InputError, match=next(iter(values))):
        read(**values)


def test_a_given_threshold_wins_over_a_fitted_one(tmp_path):
    path = tmp_path / "fitted.yaml"
    path.write_text("{model: m, default: {slope: 2, threshold: 0.6}, norms: {noise: {threshold: 0.7}}}")
    fitted = read(model="m", calibration=str(path))
    given = read(model="m", calibration=str(path), **{"thresholds.violated": 0.99})
    profile = load_profile(fitted.choices)
    assert fitted.rules(profile).calibration.curve("noise").threshold == 0.7
    rules = given.rules(profile)
    assert rules.policy.thresholds.violated == 0.99
    assert [rules.calibration.curve(norm).threshold for norm in ("noise", "privacy")] == [None, None]
    assert rules.calibration.default.slope == 2


@pytest.mark.parametrize(("distribution", "prefix"), [("", "FASTRTPS"), ("jazzy", "FASTRTPS"), ("kilted", "FASTDDS")])
def test_fast_dds_s_profile_goes_by_the_distribution_s_variable(monkeypatch, distribution, prefix):
    monkeypatch.setenv("ROS_DISTRO", distribution)
    assert profile_variables()[0] == f"{prefix}_DEFAULT_PROFILES_FILE"


def test_a_site_file_is_a_live_parameter(tmp_path):
    (path := tmp_path / "site.json").write_text('{"format": 1, "judges": {}}')
    given = read(profile="cpu", site=str(path))
    assert "site" in LIVE and given.rules(load_profile(given.choices)).site.format == 1
