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
from ..descriptions import descriptions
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
    """With `false`, wait for a lifecycle manager."""
    camera_topic: Name = "/camera/image_raw"
    """The camera. With `none`, the sight judge and the detector are not loaded."""
    image_decoder: Literal["rosbags", "cv_bridge"] = "rosbags"
    """Both decoders give the same pixels."""
    dialogue_topic: Name = "/dialogue"
    """A speech recogniser's text."""
    dialogue_field: str = ""
    """Its text field, if not `data`, `final` or `text`. Write `a.b` for a nested one."""
    voices_topic: Name = ""
    """ROS4HRI's list of voices, `/humans/voices/tracked`."""
    audio_topic: Name = ""
    """The microphone."""
    audio_format: Annotated[MaybeOff, AfterValidator(_audio_format)] = ""
    """`mp3`, `flac`, or samples, rate and channels, as in `S16LE,48000,2`. Otherwise the driver's, or
    `S16LE,16000,1`."""
    whisper: MaybeOff = DEFAULT_WHISPER
    """The size, hub name or folder of the model that transcribes the microphone, or `none`."""
    scene_topic: Name = "/scene"
    """Notes from other nodes."""
    people_topic: Name = ""
    """A people tracker."""
    person_class: MaybeOff = ""
    """The class that its detections give a person, if that is neither 0 nor a name such as `person`."""
    say_topic: Name = ""
    """Speak on this topic."""
    say_action: Name = ""
    """Speak through this text-to-speech action, of any type."""
    say_field: str = ""
    """The text field of its goal, if not `input` or `text`."""
    say_interval: float = Field(default=10.0, ge=0)
    """The fewest seconds between two sentences."""
    evidence_lines: bool = False
    """Put people's words in decisions, the log and the trace."""
    evidence_frames: bool = False
    """Put pictures on `~/evidence` and in the trace."""
    decision_log: MaybeOff = ""
    """A file to add each decision to."""
    trace: MaybeOff = ""
    """A file to add each judge's steps to."""
    keep_days: Annotated[float, BeforeValidator(_days)] = Field(default=0.0, ge=0, allow_inf_nan=False)
    """Delete what is stored after this many days. 0 deletes nothing."""
    state_dir: MaybeOff = ""
    """The folder for waiting referrals, one for each node. Otherwise `$ROS_HOME/social_norm_reasoner/` and the node's
    full name."""
    place: Annotated[MaybeOff, Field(max_length=100)] = ""
    """Where the robot is, in words, for referrals."""
    notify: Receivers = ()
    """Who is told of each referral: an Apprise URL, the absolute path of a file with one a line, or a list of
    either."""
    notify_repeat: float = Field(default=120.0, ge=1)
    """Seconds between reminders."""
    notify_words: bool = False
    """A notice also says who spoke, who is accused and what was said."""
    notify_pictures: bool = False
    """A notice has the decision's frames attached."""
    escalate_to: Receivers = ()
    """Who is told of an overdue referral, written as for `notify`."""
    escalate_after: float = Field(default=300.0, gt=0)
    """Seconds until a referral is overdue."""
    console_url: Annotated[MaybeOff, AfterValidator(_link)] = ""
    """The console's address, which ends each notice. It may hold the token."""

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


def meanings() -> dict[str, str]:
    thresholds = {f"thresholds.{name}": text for name, text in descriptions(Thresholds).items()}
    return descriptions(Choices) | descriptions(Options) | thresholds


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
