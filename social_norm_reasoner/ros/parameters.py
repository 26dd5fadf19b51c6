"""The node's parameters: the fields of `Choices`, the options below, and the policy's thresholds."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field
from rclpy.exceptions import InvalidTopicNameException
from rclpy.expand_topic_name import expand_topic_name
from rclpy.validate_full_topic_name import validate_full_topic_name

from ..assembly import Choices, load_rules
from ..errors import InputError
from ..inputs.microphone import AudioFormat
from ..inputs.recogniser import DEFAULT_WHISPER
from ..rules.files import OneOrMany, Record, validate
from ..rules.profile import Profile
from ..rules.rules import Rules, Thresholds
from ..runtime.notices import is_file


def _off_or(value: str) -> str:
    """`ros2 launch` takes no empty argument, so `none` means the same."""
    return "" if value.lower() == "none" else value


def _name(value: str) -> str:
    try:
        if value:
            validate_full_topic_name(expand_topic_name(value, "node", "/"))
    except (InvalidTopicNameException, ValueError) as error:
        raise ValueError(f"'{value}' is not a valid ROS name") from error
    return value


def _days(value: Any) -> Any:
    if isinstance(value, bool):  # `true` must not delete after one day.
        raise ValueError("should be a number of days")
    return _off_or(str(value)) or 0


def _link(value: str) -> str:
    if value and not value.startswith(("http://", "https://")):
        raise ValueError("should start with http:// or https://")
    return value


def _audio_format(value: str) -> str:
    if value:
        AudioFormat.parse(value)
    return value


def _receivers(entries: tuple[str, ...]) -> tuple[str, ...]:
    if HIDDEN in entries:
        raise ValueError(f"a parameter dump shows {HIDDEN} in place of the URLs; put them back")
    return tuple(filter(None, entries))


HIDDEN = "(hidden)"
MaybeOff = Annotated[str, AfterValidator(_off_or)]
Name = Annotated[MaybeOff, AfterValidator(_name)]
Receivers = Annotated[tuple[MaybeOff, ...], OneOrMany, AfterValidator(_receivers)]


class Options(Record):
    autostart: bool = True
    camera_topic: Name = "/camera/image_raw"
    image_decoder: Literal["rosbags", "cv_bridge"] = "rosbags"
    dialogue_topic: Name = "/dialogue"
    dialogue_field: str = ""
    voices_topic: Name = ""
    audio_topic: Name = ""
    audio_format: Annotated[MaybeOff, AfterValidator(_audio_format)] = ""
    whisper: MaybeOff = DEFAULT_WHISPER
    scene_topic: Name = "/scene"
    people_topic: Name = ""
    say_topic: Name = ""
    say_action: Name = ""
    say_field: str = ""
    say_interval: float = Field(default=10.0, ge=0)
    evidence_lines: bool = False
    evidence_frames: bool = False
    decision_log: MaybeOff = ""
    trace: MaybeOff = ""
    keep_days: Annotated[float, BeforeValidator(_days)] = Field(default=0.0, ge=0, allow_inf_nan=False)
    state_dir: MaybeOff = ""
    place: Annotated[MaybeOff, Field(max_length=100)] = ""
    notify: Receivers = ()
    notify_repeat: float = Field(default=120.0, ge=1)
    notify_words: bool = False
    notify_pictures: bool = False
    escalate_to: Receivers = ()
    escalate_after: float = Field(default=300.0, gt=0)
    console_url: Annotated[MaybeOff, AfterValidator(_link)] = ""

    @property
    def files(self) -> list[Path]:
        """Those that it stores. /dev/stdout is none."""
        files = (Path(name).expanduser() for name in (self.trace, self.decision_log) if name)
        return [file for file in files if file.parent != Path("/dev")]


_CHOICES = [field.name for field in fields(Choices)]
_THRESHOLDS = {f"thresholds.{name}": name for name in Thresholds.model_fields}
_UNSET = (None, "none", "null")
"""`ros2 param dump` writes null, which a parameter file gives back as text."""

LIVE = frozenset({"norms", "setting", "sanctions", "calibration", "site", "robot_name", "place", *_THRESHOLDS})
"""The parameters that can change while a model is loaded."""
SECRET = frozenset({"notify", "escalate_to", "console_url"})
FIXED = SECRET | {"state_dir", "keep_days", "notify_repeat", "notify_words", "notify_pictures", "escalate_after"}
"""The parameters that are read once, since referrals are kept and sent from the start."""


def defaults(choices: Choices) -> dict[str, Any]:
    """Every parameter. A threshold that has no value is the policy's."""
    options = {name: "" if value == () else value for name, value in Options().model_dump().items()}
    return asdict(choices) | options | dict.fromkeys(_THRESHOLDS)


def shown(name: str, value: Any) -> Any:
    """What the rest of the ROS graph may learn of a parameter."""
    entries = value if isinstance(value, list | tuple) else [value]
    is_secret = name in SECRET and any(each and _off_or(str(each)) and not is_file(str(each)) for each in entries)
    return HIDDEN if is_secret else value


@dataclass(frozen=True)
class Parameters:
    choices: Choices
    options: Options
    thresholds: Mapping[str, Any]

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> "Parameters":
        """ROS guesses each value's type from its spelling, so `1` has to do for 1.0, and `7` for "7"."""
        if isinstance(judges := values["judges"], list | tuple):
            values = {**values, "judges": ",".join(map(str, judges))}
        for name in _CHOICES:
            if isinstance(values[name], bool) or not isinstance(values[name], str | int | float):
                raise InputError(f"parameters: {name}: should be text, not {values[name]}")
        for name in _THRESHOLDS:
            if isinstance(values[name], bool):
                raise InputError(f"parameters: {name}: should be a number, not {values[name]}")
        choices = Choices(**{name: str(values[name]).strip() for name in _CHOICES})
        return cls(
            replace(choices, setting=_off_or(choices.setting)),
            validate(Options, {name: values[name] for name in Options.model_fields}, "parameters"),
            {short: values[name] for name, short in _THRESHOLDS.items() if values[name] not in _UNSET},
        )

    def rules(self, profile: Profile) -> Rules:
        rules = load_rules(self.choices, profile)
        thresholds = validate(Thresholds, rules.policy.thresholds.model_dump() | dict(self.thresholds), "thresholds")
        calibration = rules.calibration
        if calibration and "violated" in self.thresholds:  # A fitted threshold would otherwise win, unseen.
            unfitted = {"threshold": None}
            calibration = calibration.model_copy(
                update={
                    "default": calibration.default and calibration.default.model_copy(update=unfitted),
                    "norms": {name: curve.model_copy(update=unfitted) for name, curve in calibration.norms.items()},
                }
            )
        return replace(
            rules, policy=rules.policy.model_copy(update={"thresholds": thresholds}), calibration=calibration
        )
