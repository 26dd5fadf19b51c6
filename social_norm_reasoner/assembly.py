"""From a user's choices to a working pipeline. The command line and the node both start here."""

import logging
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pathlib import Path

from .core.judge import Assignment, Judge
from .errors import InputError
from .judges.captions import Captioner
from .judges.geometry import GeometryJudge
from .judges.model.judge import ModelJudge
from .judges.speech.judge import SpeechJudge
from .models.backend import Backend
from .rules.catalogue import Catalogue, shipped_catalogue
from .rules.files import CONFIG, load, read_json, shipped_or_path, validate
from .rules.profile import QUICK_JUDGES, Profile
from .rules.rules import Calibration, Policy, Rules, Site
from .rules.settings import load_catalogue
from .runtime.pipeline import Detect, Pipeline, Probation

log = logging.getLogger(__name__)

DETR = "facebook/detr-resnet-50"
SPEECH_CALIBRATION = CONFIG / "calibrations" / "cpu.yaml"


@dataclass(frozen=True)
class Choices:
    """Each is a flag of the command line and a parameter of the node. Empty means the default."""

    profile: str = "auto"
    """`gpu`, `cpu`, `server` or a profile file. `auto` is `gpu` where CUDA works, else `cpu`."""
    judges: str = ""
    """Run only these, such as `speech,sight`. The others are `sound`, `geometry` and `model`."""
    model: str = ""
    """A hub name, a folder or a server's model. Overrides the profile."""
    device: str = ""
    """`cpu`, `cuda` or `cuda:N`. Overrides the profile."""
    quantization: str = ""
    """`nf4`, `int8` or `none`. Overrides the profile."""
    server_url: str = ""
    """The address of an OpenAI-compatible server. One without a path gets `/v1`."""
    frames: str = ""
    """`direct` or `describe`. Overrides the profile."""
    norms: str = ""
    """A catalogue file, in place of the shipped one."""
    setting: str = ""
    """`library`, `ward`, `care_home`, `cafe`, `clinic` or a setting file."""
    sanctions: str = ""
    """A policy file, in place of the shipped one."""
    calibration: str = ""
    """A calibration file, or `none`. Overrides the profile."""
    site: str = ""
    """A file that `learn` has fitted to this place."""
    robot_name: str = "robot"
    """The speaker, or ROS4HRI voice, whose words are context only."""
    detector: str = ""
    """`detr`, or another detector's hub name or folder, to find people in frames."""

    @property
    def detector_model(self) -> str:
        return {"detr": DETR, "none": ""}.get(self.detector.lower(), self.detector)

    def catalogue(self) -> Catalogue:
        return load_catalogue(self.norms, self.setting)

    def for_scoring(self) -> "Choices":
        """Unless judges are named, a chat model is scored alone. Geometry stays, since it uses no model."""
        is_chat_model = not self.judges and load_profile(self).backend != "entailment"
        return replace(self, judges="model,geometry") if is_chat_model else self


def load_profile(choices: Choices) -> Profile:
    """With its judges listed, and with the backend that they need."""
    path = shipped_or_path(_automatic_profile() if choices.profile in ("", "auto") else choices.profile, "profiles")
    stored, name = load(Profile, path), f"profile {choices.profile}"
    keys = ("judges", "model", "device", "quantization", "server_url", "frames")
    profile = validate(Profile, stored.model_dump() | {k: v for k in keys if (v := getattr(choices, k))}, name)
    judges = profile.judges or (QUICK_JUDGES if stored.backend == "entailment" else (*QUICK_JUDGES, "model"))
    # A calibration describes the profile's own model and no other.
    calibration = str(path.parent / stored.calibration) if stored.calibration and profile.model == stored.model else ""
    changes: dict[str, object] = {"judges": tuple(dict.fromkeys(judges)), "calibration": calibration}
    if "model" in judges and stored.backend == "entailment":
        if not (choices.model or choices.server_url):
            raise InputError(f"the {name} has no chat model for the judge `model`: name one with --model")
        changes |= {"backend": "server" if profile.server_url else "vlm", "model": choices.model, "calibration": ""}
        changes |= {"speech_model": stored.model, "vision_model": "", "frames": choices.frames or "direct"}
    elif "model" not in judges and stored.backend != "entailment":
        changes |= _speech_profile(profile)
    return profile.model_copy(update=changes)


def load_rules(choices: Choices, profile: Profile) -> Rules:
    """Everything that can change without loading a model."""
    calibration = _calibration(choices.calibration or profile.calibration)
    if calibration and profile.model and calibration.model != profile.model:
        path = choices.calibration or profile.calibration
        raise InputError(f"{path} was fitted for {calibration.model}, not for {profile.model}")
    catalogue = choices.catalogue()
    for name in shipped_catalogue().dangers.keys() - catalogue.dangers.keys():
        log.warning("The norm %s is switched off or is no danger here, so no human is called for it.", name)
    if catalogue.has_hours and not catalogue.timezone:
        log.warning("The setting has hours and no timezone, so this machine's is used: %s.", time.strftime("%Z"))
    is_beside_a_model = profile.backend != "entailment" and "speech" in profile.judges
    return Rules(
        catalogue=catalogue,
        policy=load(Policy, Path(choices.sanctions).expanduser() if choices.sanctions else CONFIG / "sanctions.yaml"),
        calibration=calibration,
        robot_name=choices.robot_name,
        other_calibrations={"speech": _calibration(_speech_profile(profile)["calibration"])}
        if is_beside_a_model
        else {},
        site=_site(Path(choices.site).expanduser(), profile) if choices.site not in ("", "none") else None,
    )


def open_backend(profile: Profile) -> Backend:
    backend: Backend = import_module(f"{__package__}.models.{profile.backend}").load(profile)
    return backend


def open_detector(name: str, device: str) -> Detect:
    from .people.detection import Detector

    return Detector(name, device).detect


def open_sight(profile: Profile) -> Assignment:
    from .judges.sight import SAMPLING, SightJudge
    from .models.encoders import ClipEncoder, ImageEncoder

    judge = SightJudge(ImageEncoder(profile.sight_model), ClipEncoder(profile.clip_model))
    return Assignment((judge,), profile.model_copy(update=SAMPLING), every_frame=True)


def open_sound(profile: Profile) -> Assignment:
    from .judges.sound import FittedHead, LabelledClasses, SoundJudge
    from .models.audio_classifier import AudioClassifier, is_classifier
    from .models.whisper import WhisperEncoder

    name = profile.sound_model
    classifier = LabelledClasses(AudioClassifier(name)) if is_classifier(name) else FittedHead(WhisperEncoder(name))
    return Assignment((SoundJudge(classifier),), profile)


def open_self_test(judge: ModelJudge, backend: Backend, profile: Profile) -> Probation | None:
    from .eval.self_test import SelfTest

    return SelfTest(judge, backend, profile)


def open_pipeline(choices: Choices, *, camera: bool = True, sound: bool = False, judging: bool = True) -> Pipeline:
    """Check the files, then load the models. With `camera` false, those that are only for frames are left out.

    The sound judge runs only with `sound`.
    With `judging` false, it can only gather a scene and answer questions about that.
    """
    profile = load_profile(choices)
    rules, judges = load_rules(choices, profile), profile.judges if judging else ()
    with ExitStack() as stack:
        models = ExitStack()
        stack.callback(models.close)

        def opened(**changes: str) -> Backend:
            backend = open_backend(profile.model_copy(update=changes))
            models.callback(backend.close)
            return backend

        backend = opened() if not judging or {"speech", "model"} & {*judges} else None
        speech = None
        if "speech" in judges:
            speech = backend if profile.backend == "entailment" else opened(**_speech_profile(profile))
        captioner = None
        if profile.vision_model:
            captioner = Captioner(cache(lambda: opened(backend="vlm", model=profile.vision_model)))
        elif backend and backend.sees and profile.frames == "describe":
            captioner = Captioner(lambda: backend)
        others = [open_sound(profile)] if sound and "sound" in judges else []
        others += [open_sight(profile)] if camera and "sight" in judges else []
        assignments = (
            assign(profile, speech, backend if "model" in judges else None, captioner, others) if judging else []
        )
        detect = open_detector(choices.detector_model, profile.device) if camera and choices.detector_model else None
        pipeline = Pipeline(assignments, rules, profile, backend, captioner, detect, models.close)
        if backend and assignments and isinstance(chat := assignments[-1].judges[0], ModelJudge):
            pipeline.self_test = open_self_test(chat, backend, profile)
        stack.pop_all()
    if camera and judging and not pipeline.reads("frames"):
        log.warning("None of the judges here can see, so no frame is judged.")
    return pipeline


def assign(
    profile: Profile,
    speech: Backend | None = None,
    model: Backend | None = None,
    captioner: Captioner | None = None,
    others: list[Assignment] | None = None,
) -> list[Assignment]:
    """Each worker's judges, the quickest first.

    Geometry works beside each judge of lines, so that no act is held against anybody ahead of the words that excuse it.
    """

    def with_geometry(reader: Judge) -> tuple[Judge, ...]:
        return (reader, GeometryJudge(reader)) if "geometry" in profile.judges else (reader,)

    assignments = list(others or ())
    if speech:
        judge = SpeechJudge(speech)
        assignments = [Assignment((judge,), profile, "only"), *assignments, Assignment(with_geometry(judge), profile)]
    if model:
        chat = ModelJudge(model, model.sees and not profile.vision_model, None if profile.vision_model else captioner)
        assignments.append(Assignment(with_geometry(chat), profile, "backlog"))
    if "geometry" in profile.judges and not (speech or model):
        assignments.append(Assignment((GeometryJudge(),), profile))
    return assignments


def _speech_profile(profile: Profile) -> dict[str, str]:
    """What makes a chat model's profile into its speech judge's. That runs on the CPU, and leaves the card alone."""
    is_fitted = load(Calibration, SPEECH_CALIBRATION).model == profile.speech_model
    calibration = str(SPEECH_CALIBRATION) if is_fitted else ""
    placed = {"device": "cpu", "quantization": "none"}
    return {"backend": "entailment", "model": profile.speech_model, "calibration": calibration} | placed


def _calibration(path: str) -> Calibration | None:
    return load(Calibration, Path(path).expanduser()) if path not in ("", "none") else None


def _site(path: Path, profile: Profile) -> Site:
    site = validate(Site, read_json(path), path)
    speech = profile.model if profile.backend == "entailment" else profile.speech_model
    models = {"speech": speech, "sight": profile.sight_model, "sound": profile.sound_model}
    for judge, fitted in site.judges.items():
        if judge in profile.judges and fitted.model != models[judge]:
            raise InputError(f"{path} was fitted for {fitted.model}, not for {models[judge]}")
    return site


def _automatic_profile() -> str:
    from .models.loading import cuda_obstacle

    if not (obstacle := cuda_obstacle()):
        return "gpu"
    log.warning("The cpu profile is used, which accuses nobody on frames alone. %s.", obstacle)
    return "cpu"
