"""The quick judge of frames: a person who has fallen, and people who fight. See `docs/architecture.md`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import ClassVar, Protocol
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import expit, logit, logsumexp

from ..core.judge import Act, Asked, Authority, Findings, IncidentId, Kind
from ..core.observations import Frame, Image
from ..core.scene import Scene
from ..errors import InputError
from ..rules.catalogue import AGGRESSION, FALL
from ..rules.rules import Rules
from .correction import Corrector
from .motion import WHOLE, Box, Field, busiest, crop, is_same, motion_between, shrunk_gray

SAMPLING = {"frame_period": 0.1, "window_frames": 32, "frame_pixels": 640 * 480, "earlier_frames": 0}
"""What this judge changes in its profile."""
HEAD_FILE = Path(__file__).with_name("sight.safetensors")
HINT, REFER = 0.3, 0.5
"""The scores that stand for the head's two thresholds."""

VIEW_PERIOD, VIEWS, VIEW_SECONDS = 0.6, 3, 10.0
"""The image encoder gets one view in a period at most. A referral takes this many, within this long."""
WHOLE_PERIOD = 8 * VIEW_PERIOD
"""So that motion in one corner does not hide a person who lies still in another."""
CLIP_FRAMES, CLIP_SECONDS = 8, 1.55
MOTION_SECONDS, LONGEST_STEP = 0.95, 1.1
STILL, RESTLESS, VIOLENT = 0.005, 0.04, 0.12
"""Degrees of agitation, in picture sides a second. Beyond the outer two, it makes no further difference."""

BLIND = "the camera shows nothing, as when it is dark or covered, so falls and fights go unnoticed"
_SLOW = "the camera gives less than a frame a second, so fights go unnoticed"

Vector = NDArray[np.float32]


class Encoder(Protocol):
    name: str

    def encode(self, images: Sequence[Image]) -> Vector: ...


@dataclass(frozen=True)
class View:
    """The part of a frame that the image encoder was given."""

    box: Box
    agitation: float
    evidence: Mapping[str, float]
    vector: Vector


@dataclass
class Features:
    gray: Image | None
    motion: Field | None = None
    """Since the frame before."""
    view: View | None = None


def probe(encoder: Encoder, frames: int) -> Vector:
    """A fixed pattern's vector. The head holds that of the model which it was made for."""
    return encoder.encode([(np.indices((224, 224, 3)).prod(0) // 64 % 256).astype(np.uint8)] * frames)


class SightJudge:
    """It remembers what it has computed of each frame, for as long as the frame is in use."""

    name = "sight"
    authority: ClassVar[Mapping[Kind, Authority]] = {"frames": "refer"}

    def __init__(self, images: Encoder, clips: Encoder, head: Mapping[str, Vector] | None = None) -> None:
        self._images, self._clips, self._head = images, clips, head or load_file(HEAD_FILE)
        for kind, encoder, frames in (("image", images, 1), ("clip", clips, CLIP_FRAMES)):
            ours, theirs = self._head[f"{kind}.probe"], probe(encoder, frames)
            if ours.shape != theirs.shape or ours @ theirs < 0.9:
                raise InputError(f"the sight judge was not fitted on {encoder.name}: give a copy of its own model")
        self._features: WeakKeyDictionary[Frame, Features] = WeakKeyDictionary()

    def assess(self, scene: Scene, open: Mapping[IncidentId, Act], rules: Rules) -> Findings:
        norms = {name: norm for name, norm in rules.catalogue.dangers.items() if name in (FALL, AGGRESSION)}
        if not norms or not scene.new_frames:
            return Findings()
        views, steps = self.views(scene.frames), np.diff([frame.stamp for frame in scene.frames[-4:]])
        if self._features[scene.frames[-1]].gray is None:
            return Findings(warning=BLIND)
        shown, warning = tuple(views), _SLOW if len(steps) == 3 and min(steps) >= LONGEST_STEP else ""
        if not shown or shown[-1] not in scene.new:
            return Findings(warning=warning)
        acts, seen = [], np.mean([view.vector for view in views.values()], 0)[None]
        site = Corrector(self.name, self._images.name, seen if len(views) == VIEWS else None, rules.site)
        for name, norm in norms.items():
            score = site.score(name, name, self._score(name, self.evidence(name, views, scene.frames)))
            score = score if len(views) == VIEWS else min(score, (HINT + REFER) / 2)
            acts.append(Act(name, norm, norm.broken[0], False, score, frames=shown, calibratable=False))
        asked = tuple(Asked(act.statement, act.statement, shown, act.score, 1 - act.score) for act in acts)
        best = max(acts, key=lambda act: act.score)
        found = (best,) if best.score >= HINT else ()
        return Findings(found, asked=asked, sketches={shown[-1]: site.sketch}, warning=warning)

    def evidence(self, norm: str, views: Mapping[Frame, View], frames: Sequence[Frame]) -> float:
        """On the head's own scale. A fight also needs motion, and one that seems likely goes to the clip encoder."""
        evidence = fmean(view.evidence[norm] for view in views.values())
        if norm != AGGRESSION:
            return evidence
        moving = list(views.values())[1 - VIEWS :]
        evidence += fmean(np.log(np.clip(view.agitation, STILL, VIOLENT) / VIOLENT) for view in moving) / 2
        if len(views) < VIEWS or evidence < self._head[f"{AGGRESSION}.thresholds"][0]:
            return evidence
        recent = [frame for frame in frames if frames[-1].stamp - frame.stamp < CLIP_SECONDS]
        clip = [crop(recent[n].image, moving[-1].box) for n in np.linspace(0, len(recent) - 1, CLIP_FRAMES, dtype=int)]
        return evidence + self._contrast("clip", AGGRESSION, self._clips.encode(clip)) / 2

    def views(self, frames: Sequence[Frame]) -> dict[Frame, View]:
        """The last few. Where many frames are new, the older ones are not encoded, so that the judge catches up."""
        now = frames[-1].stamp
        frames = [frame for frame in frames if 0 <= now - frame.stamp < VIEW_SECONDS]
        views: dict[Frame, View] = {}
        for count, frame in enumerate(frames):
            if frame not in self._features:
                features, earlier = Features(shrunk_gray(frame.image)), frames[:count]
                if earlier and 0 < (seconds := frame.stamp - earlier[-1].stamp) < LONGEST_STEP:
                    features.motion = motion_between(self._features[earlier[-1]].gray, features.gray, seconds)
                if features.gray is not None and now - frame.stamp < VIEWS * VIEW_PERIOD:
                    features.view = self._view(frame, features, earlier, next(reversed(views), None))
                self._features[frame] = features
            if view := self._features[frame].view:
                views[frame] = view
        return dict(list(views.items())[-VIEWS:])

    def _view(self, frame: Frame, features: Features, earlier: Sequence[Frame], last: Frame | None) -> View | None:
        """What to encode of this frame, if anything. Calm motion gets half as many views."""

        def is_due(period: float) -> bool:
            return last is None or int(frame.stamp / period + 1e-4) != int(last.stamp / period + 1e-4)

        if not is_due(VIEW_PERIOD):
            return None
        recent = [self._features[each] for each in earlier if frame.stamp - each.stamp < MOTION_SECONDS] + [features]
        box, agitation = busiest([each.motion for each in recent if each.motion is not None])
        if last and (before := self._features[last].view):
            scores = {name: self._score(name, evidence) for name, evidence in before.evidence.items()}
            if scores[FALL] >= REFER:  # Or a foot that still moves would draw the view away from the person.
                box = before.box
            elif max(scores.values()) < HINT and agitation < RESTLESS:
                if not is_due(2 * VIEW_PERIOD):
                    return None
                box = WHOLE if is_due(WHOLE_PERIOD) else box
            if box == before.box and is_same(self._features[last].gray, features.gray):
                return View(box, agitation, before.evidence, before.vector)
        vector = self._images.encode([crop(frame.image, box)])
        evidence = {norm: self._contrast("image", norm, vector) for norm in (FALL, AGGRESSION)}
        return View(box, agitation, evidence, vector)

    def _contrast(self, kind: str, norm: str, vector: Vector) -> float:
        """How much better a norm's prompts fit than the calm ones, in log-odds."""
        return float(logsumexp(self._head[f"{kind}.{norm}"] @ vector) - logsumexp(self._head[f"{kind}.calm"] @ vector))

    def _score(self, norm: str, evidence: float) -> float:
        hint, refer = self._head[f"{norm}.thresholds"]
        return float(expit(logit(HINT) * (refer - evidence) / (refer - hint)))
