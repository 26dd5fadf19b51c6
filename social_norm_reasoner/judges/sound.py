"""The quick judge of sound: screams, breaking glass, alarms and shouting. `training/README.md` names its data."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Protocol

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import expit

from ..core.judge import Act, Asked, Authority, Findings, IncidentId, Kind, Sketch
from ..core.observations import RATE, Percept, Samples, Sound
from ..core.scene import Scene
from ..errors import InputError
from ..rules.catalogue import SoundKind
from ..rules.rules import Rules
from .alarms import is_alarm
from .correction import Corrector

HEAD_FILE = Path(__file__).with_name("sound.safetensors")
FITTED: tuple[SoundKind, ...] = ("scream", "glass", "shouting")
"""The rows of the head."""
WINDOW = 3 * RATE // 2
"""A classifier is given so many of the newest samples."""
QUIETEST, STANDS_OUT = 0.003, 3.0
"""It is asked only about a sound that reaches -50 dB of full scale, and is 10 dB above the recent background."""
SKETCHED = 1536
"""So many features, from the start of a vector, go into its sketch. Stored traces and site files depend on them."""
NOTED, ALARM_SCORE = 0.3, 0.9
LABELS: Mapping[SoundKind, str] = {
    "scream": r"scream|shriek",
    "glass": r"shatter|glass.?break|break\w*.glass",
    "alarm": r"(smoke|fire).(alarm|detector)|^alarm$",
    "shouting": r"^(shout|yell)",
}
"""What classifiers call each kind. AudioSet's plain `Glass` is also a clink."""

Vector = NDArray[np.float32]


class Classifier(Protocol):
    def scores(self, samples: Samples) -> Mapping[SoundKind, float]: ...


class Encoder(Protocol):
    name: str

    def encode(self, samples: Samples) -> Vector: ...


class Tagger(Protocol):
    name: str
    labels: list[str]

    def chances(self, samples: Samples) -> Vector: ...


def probe(encoder: Encoder) -> Vector:
    """A fixed sweep's vector. The head holds that of the model which it was made for."""
    vector = encoder.encode(np.sin(np.arange(WINDOW) ** 2 / WINDOW).astype(np.float32))
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


class FittedHead:
    """A linear head on Whisper's encoder. A score of one half stands for a kind's threshold."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder, self._head = encoder, load_file(HEAD_FILE)
        ours, theirs = self._head["probe"], probe(encoder)
        if ours.shape != theirs.shape or ours @ theirs < 0.99:
            raise InputError(f"the sound judge was not fitted on {encoder.name}: give its own model, or a classifier")

    def scores(self, samples: Samples) -> Mapping[SoundKind, float]:
        return self.scores_of(self.encoder.encode(samples))

    def scores_of(self, vector: Vector) -> Mapping[SoundKind, float]:
        odds = self._head["weights"] @ vector + self._head["bias"]
        return dict(zip(FITTED, expit(odds).tolist(), strict=True))


class LabelledClasses:
    """Any classifier of sounds, read by the names of its classes."""

    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self._classes = {
            kind: found
            for kind, pattern in LABELS.items()
            if (found := [number for number, label in enumerate(tagger.labels) if re.search(pattern, label.lower())])
        }
        if not self._classes:
            raise InputError(f"{tagger.name} has no class for a scream, breaking glass, an alarm or shouting")

    def scores(self, samples: Samples) -> Mapping[SoundKind, float]:
        chances = self._tagger.chances(samples)
        return {kind: float(chances[classes].max()) for kind, classes in self._classes.items()}


class SoundJudge:
    name = "sound"
    authority: ClassVar[Mapping[Kind, Authority]] = {"sound": "refer"}

    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier

    def assess(self, scene: Scene, open: Mapping[IncidentId, Act], rules: Rules) -> Findings:
        acts, sketches = [], dict[Percept, Sketch | None]()
        for sound in (each for each in scene.new if isinstance(each, Sound)):
            scores, model, vector = self._scores(sound.samples)
            site = Corrector(self.name, model, vector, rules.site)
            acts += [
                Act(name, norm, statement, False, site.score(kind, name, scores[kind]), sound=sound, calibratable=False)
                for name, norm, kind, statement in rules.catalogue.sounds
                if kind in scores
            ]
            sketches[sound] = site.sketch
        asked = tuple(Asked(act.statement, act.statement, scene.new, act.score, 1 - act.score) for act in acts)
        return Findings(tuple(act for act in acts if act.score >= NOTED), asked=asked, sketches=sketches)

    def _scores(self, samples: Samples) -> tuple[Mapping[SoundKind, float], str, Vector | None]:
        """With the model and the features, where they are the shipped head's."""
        if is_alarm(samples):  # To a classifier, its whistle is much like a scream.
            return {"alarm": ALARM_SCORE}, "", None
        newest = np.pad(samples[-WINDOW:], (max(0, WINDOW - len(samples)), 0))
        if not _stands_out(samples):
            return {}, "", None
        if not isinstance(head := self._classifier, FittedHead):
            return head.scores(newest), "", None
        vector = head.encoder.encode(newest)
        return head.scores_of(vector), head.encoder.name, vector[None, :SKETCHED]


def _stands_out(samples: Samples) -> bool:
    """Before the sound began, there was silence."""
    tenths = np.pad(samples, (max(0, 7 * RATE - len(samples)), 0))[-7 * RATE :].reshape(70, -1).std(1)
    return bool(tenths[-10 * WINDOW // RATE :].max() > max(QUIETEST, STANDS_OUT * np.quantile(tenths, 0.3)))
