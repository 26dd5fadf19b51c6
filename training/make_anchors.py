"""Make the examples that `learn` must leave as they are, and write their sketches into the package.

    python training/make_anchors.py speech DATA    # as for train_head.py
    python training/make_anchors.py sight FOLDER   # clips in the folders calm, fall and physical_aggression
    python training/make_anchors.py sound FOLDER   # as for train_sound.py

A file's centre and spread are kept, since stored traces and site files depend on them.
"""

import json
import random
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import train_head
import train_sound
from heads import open_encoder
from joblib import Memory
from safetensors.numpy import save_file

from social_norm_reasoner.assembly import Choices, load_profile, open_sight
from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.eval.grading import shipped_examples
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.judges.correction import Array, anchor_file, anchors_of, sketched
from social_norm_reasoner.judges.sight import VIEWS
from social_norm_reasoner.judges.speech.head import DANGERS
from social_norm_reasoner.judges.speech.readings import ABUSE
from social_norm_reasoner.judges.speech.taught import SHIPPED_DANGERS
from social_norm_reasoner.models.whisper import WhisperEncoder
from social_norm_reasoner.runtime.stages import FrameSampler

PROFILE = load_profile(Choices(profile="cpu"))
Labelled = Iterator[tuple[str, Array]]


def speech(data: Path) -> Labelled:
    encoder, written, draw = open_encoder(), train_head.written(), random.Random(0).sample
    kinds = {SHIPPED_DANGERS: (DANGERS, 400), ABUSE: (["abuse"], 200), "": (["calm", "protest"], 500)}
    lines = {topic: draw([each.line for each in written if each.kind in of], n) for topic, (of, n) in kinds.items()}
    lines[""] += draw([each.line for each in train_head.training_talk(data)], 300)
    for scene in shipped_examples(["lines"], plain=True):
        said = [each.text for each in scene.read(lambda _: False) if isinstance(each, Line) and each.kind == "speech"]
        lines[SHIPPED_DANGERS] += said if scene.group == "danger" and len(said) == 1 else []
    return ((topic, encoder.encode(line)[0]) for topic, texts in lines.items() for line in texts)


def sight(folder: Path) -> Labelled:
    """Of each clip, the moment that looks most like its danger, or the three that look most like any."""
    assignment = open_sight(PROFILE)
    judge, profile = assignment.judges[0], assignment.profile
    for clip in sorted(folder.glob("*/*")):
        topic, moments = clip.parent.name.removeprefix("calm"), []
        sampler = FrameSampler(profile.frame_period, profile.frame_pixels, True)
        window: deque[Frame] = deque(maxlen=profile.window_frames)
        for frame in open_recording(clip).read(sampler.wants):
            if isinstance(frame, Frame) and (frame := sampler.sample(frame)):
                window.append(frame)
                if frame in (views := judge.views(list(window))) and len(views) == VIEWS:
                    alarm = sum(view.evidence.get(topic, max(view.evidence.values())) for view in views.values())
                    moments.append((alarm, np.mean([view.vector for view in views.values()], 0)))
        yield from ((topic, vector) for _, vector in sorted(moments, key=lambda each: -each[0])[: 1 if topic else 3])


def sound(folder: Path) -> Labelled:
    encoder, copies, found = WhisperEncoder(PROFILE.sound_model), train_sound.COPIES, defaultdict(list)
    files = sorted(file for kind in copies for file in folder.glob(f"*/{kind}/*"))
    calm = [file for file in files[::4] if file.parent.name == "calm"]
    rooms = [room for room in map(train_sound.read, calm) if len(room) > 8 * train_sound.RATE]
    vectors_of = Memory(folder / ".vectors", verbose=0).cache(train_sound.vectors_of, ignore=["encoder", "rooms"])
    for file in files:
        found[file.parent.name] += list(vectors_of(file, copies[file.parent.name], encoder, rooms))
    for kind, vectors in found.items():
        for vector in random.Random(0).sample(vectors, 400 if kind == "calm" else 100):
            yield kind.removeprefix("calm"), vector


@click.command(help=__doc__)
@click.argument("judge", type=click.Choice(["speech", "sight", "sound"]))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(judge: str, folder: Path) -> None:
    topics, vectors = zip(*{"speech": speech, "sight": sight, "sound": sound}[judge](folder), strict=True)
    features, file = np.stack(vectors), anchor_file(judge)
    centre, spread = features.mean(0), features.std(0) + 1e-3
    if file.exists():
        centre, spread = anchors_of(judge).centre, anchors_of(judge).spread
    tensors = {"centre": centre, "spread": spread, "sketches": sketched(features, centre, spread)}
    save_file(tensors, file, {"topics": json.dumps(topics)})
    file.chmod(0o644)


if __name__ == "__main__":
    main()
