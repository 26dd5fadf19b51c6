"""Make the sight judge's head, and write it into the package.

    python training/train_sight.py CALM...

Each CALM is a folder of videos from one source, with no fall and no fight in them. `README.md` names those that the
shipped head has seen. The head holds the vectors of `sight_prompts.yaml`, and two thresholds for each norm.
"""

from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import numpy as np
import torch
import yaml
from safetensors.numpy import save_file
from torch.nn.functional import normalize
from tqdm import tqdm
from transformers import AutoTokenizer, SiglipTextModel, XCLIPModel

from social_norm_reasoner.assembly import Choices, load_profile
from social_norm_reasoner.core.observations import Frame
from social_norm_reasoner.inputs.recordings import open_recording
from social_norm_reasoner.judges.sight import CLIP_FRAMES, HEAD_FILE, SAMPLING, VIEWS, SightJudge, Vector, probe
from social_norm_reasoner.models.encoders import ClipEncoder, ImageEncoder
from social_norm_reasoner.rules.catalogue import AGGRESSION, FALL
from social_norm_reasoner.runtime.stages import FrameSampler

PROMPTS = yaml.safe_load(Path(__file__).with_name("sight_prompts.yaml").read_bytes())
PROFILE = load_profile(Choices(profile="cpu")).model_copy(update=SAMPLING)
NORMS = FALL, AGGRESSION
SCALE = 50
"""From a cosine to log-odds. It is half of what the models were trained with, so that no single prompt decides."""
DEVIATIONS = np.array([[2.0, 3.0], [2.0, 2.75]])
"""For each norm, a hint and a referral lie this far above the mean of calm footage, for the highest source.

A fight's referral lies lower, since it must also pass the clip encoder, which is not asked here.
"""


def image_text() -> Callable[[str], torch.Tensor]:
    model, tokens = (each.from_pretrained(PROFILE.sight_model) for each in (SiglipTextModel, AutoTokenizer))

    def encode(phrase: str) -> torch.Tensor:
        texts = [template.format(phrase) for template in PROMPTS["templates"]]
        vectors = model(**tokens(texts, padding="max_length", max_length=64, return_tensors="pt")).pooler_output
        return normalize(vectors).mean(0)

    return encode


def clip_text() -> Callable[[str], torch.Tensor]:
    model, tokens = (each.from_pretrained(PROFILE.clip_model) for each in (XCLIPModel, AutoTokenizer))
    return lambda phrase: model.text_projection(model.text_model(**tokens(phrase, return_tensors="pt")).pooler_output)[
        0
    ]


@torch.inference_mode()
def prompt_vectors() -> Iterator[tuple[str, Vector]]:
    for kind, encode, names in (("image", image_text(), NORMS), ("clip", clip_text(), (AGGRESSION,))):
        for name in (*names, "calm"):
            vectors = torch.stack([encode(phrase) for phrase in tqdm(PROMPTS[name], f"{kind} {name}", leave=False)])
            yield f"{kind}.{name}", SCALE * normalize(vectors).numpy()


def evidence_in(judge: SightJudge, video: Path) -> Iterator[list[float]]:
    """For each view, what it and the two before it say of each norm."""
    sampler = FrameSampler(PROFILE.frame_period, PROFILE.frame_pixels, every_frame=True)
    window: deque[Frame] = deque(maxlen=PROFILE.window_frames)
    for given in open_recording(video).read(sampler.wants):
        if isinstance(given, Frame) and (frame := sampler.sample(given)):
            window.append(frame)
            if frame in (views := judge.views(list(window))) and len(views) == VIEWS:
                yield [judge.evidence(norm, views, list(window)) for norm in NORMS]


@click.command(help=__doc__)
@click.argument("calm", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(calm: tuple[Path, ...]) -> None:
    images, clips = ImageEncoder(PROFILE.sight_model), ClipEncoder(PROFILE.clip_model)
    head = dict(prompt_vectors()) | {"image.probe": probe(images, 1), "clip.probe": probe(clips, CLIP_FRAMES)}
    judge = SightJudge(images, clips, head | {f"{norm}.thresholds": np.array([99, 100], np.float32) for norm in NORMS})
    bounds = []
    for folder in calm:
        rows = [row for video in tqdm(sorted(folder.iterdir()), folder.name) for row in evidence_in(judge, video)]
        bounds.append(np.mean(rows, 0)[:, None] + np.std(rows, 0)[:, None] * DEVIATIONS)
        click.echo(f"{folder}: {len(rows)} views give {dict(zip(NORMS, bounds[-1].round(2).tolist(), strict=True))}")
    head |= {f"{norm}.thresholds": pair for norm, pair in zip(NORMS, np.max(bounds, 0), strict=True)}
    save_file({name: np.ascontiguousarray(tensor, np.float32) for name, tensor in head.items()}, HEAD_FILE)
    HEAD_FILE.chmod(0o644)


if __name__ == "__main__":
    main()
