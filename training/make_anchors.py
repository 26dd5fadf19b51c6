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
from functools import cache
from pathlib import Path

import click
import numpy as np
import speech_examples
import train_sound
from heads import open_encoder
from joblib import Memory
from safetensors.numpy import save_file

from social_norm_reasoner.assembly import Choices, load_profile, open_sight
from social_norm_reasoner.core.observations import Frame, Line
from social_norm_reasoner.eval.grading import SCENES
from social_norm_reasoner.eval.stories import StoryFile
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.judges.correction import Array, anchor_file, anchors_of, sketched
from social_norm_reasoner.judges.sight import VIEWS
from social_norm_reasoner.judges.sound import SKETCHED
from social_norm_reasoner.judges.speech.foreign import language_of
from social_norm_reasoner.judges.speech.head import DANGERS
from social_norm_reasoner.judges.speech.language import with_one_name
from social_norm_reasoner.judges.speech.readings import ABUSE
from social_norm_reasoner.judges.speech.subjects import people
from social_norm_reasoner.judges.speech.taught import SHIPPED_DANGERS
from social_norm_reasoner.models.whisper import WhisperEncoder
from social_norm_reasoner.rules.catalogue import FALL, shipped_catalogue
from social_norm_reasoner.rules.files import load
from social_norm_reasoner.runtime.stages import FrameSampler

PROFILE = load_profile(Choices(profile="cpu"))
ROOT = Path(__file__).parents[1]
open_sight_once = cache(lambda: open_sight(PROFILE))
Labelled = Iterator[tuple[str, Array]]


def speech(data: Path) -> Labelled:
    encoder, written, draw = open_encoder(), speech_examples.written(), random.Random(0).sample
    kinds = {SHIPPED_DANGERS: (DANGERS, 400), ABUSE: (["abuse"], 200), "": (["calm", "protest"], 500)}
    lines = {topic: draw([each.line for each in written if each.kind in of], n) for topic, (of, n) in kinds.items()}
    lines[""] += draw([each.line for each in speech_examples.training_talk(data)], 300)
    return ((topic, encoder.encode(line)[0]) for topic, texts in lines.items() for line in texts)


def speech_scenes() -> Labelled:
    """A line is lowered only if each of its pieces is, so the first stands for all."""
    encoder = open_encoder()
    for file in (SCENES, *sorted(ROOT.glob("bags/stories/**/*.yaml"))):
        for story in load(StoryFile, file).stories.values():
            if story.label and (story.label.sanction == "refer" or story.label.norm in shipped_catalogue().dangers):
                lines = [each for each in story.observations() if isinstance(each, Line)]
                for count, line in enumerate(lines):
                    if line.kind == "speech" and language_of(line.text).is_english:
                        yield SHIPPED_DANGERS, encoder.encode(with_one_name(line.text, people(lines[:count])))[0]


def moments_of(clip: Path, topic: str) -> Iterator[tuple[float, Array]]:
    """How much each looks like the topic, or like any danger, and its features."""
    judge, profile = open_sight_once().judges[0], open_sight_once().profile
    sampler = FrameSampler(profile.frame_period, profile.frame_pixels, True)
    window: deque[Frame] = deque(maxlen=profile.window_frames)
    for frame in open_recording(clip).read(sampler.wants):
        if isinstance(frame, Frame) and (frame := sampler.sample(frame)):
            window.append(frame)
            if frame in (views := judge.views(list(window))) and len(views) == VIEWS:
                alarm = sum(view.evidence.get(topic, max(view.evidence.values())) for view in views.values())
                yield alarm, np.mean([view.vector for view in views.values()], 0)


def sight(folder: Path) -> Labelled:
    """Of each clip, the moment that looks most like its danger, or the three that look most like any."""
    for clip in sorted(folder.glob("*/*")):
        moments = moments_of(clip, topic := clip.parent.name.removeprefix("calm"))
        yield from ((topic, vector) for _, vector in sorted(moments, key=lambda each: -each[0])[: 1 if topic else 3])


def sight_scenes() -> Labelled:
    return ((FALL, vector) for _, vector in moments_of(ROOT / "examples/fall.mp4", FALL))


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
            yield kind.removeprefix("calm"), vector[:SKETCHED]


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
    scenes = list({"speech": speech_scenes, "sight": sight_scenes, "sound": list}[judge]())
    tensors["scenes"] = sketched(np.reshape([row for _, row in scenes], (-1, len(centre))), centre, spread)
    names = {"topics": topics, "scene_topics": [topic for topic, _ in scenes]}
    save_file(tensors, file, {key: json.dumps(each) for key, each in names.items()})
    file.chmod(0o644)


if __name__ == "__main__":
    main()
