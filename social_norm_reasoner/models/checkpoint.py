"""Loading a transformers language model that may also see, with its processor, onto the profile's device."""

import logging
import re
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

import PIL.Image
import torch
from jinja2 import TemplateError
from transformers import (
    MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING,
    PROCESSOR_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoTokenizer,
    BatchFeature,
    BitsAndBytesConfig,
)

from ..core.observations import Frame
from ..errors import InputError
from ..rules.profile import Profile
from . import int8
from .files import check_quantization
from .loading import fastest_dtype, local_first, revision_of, usable_device, with_words
from .prompts import NO_THINKING, SYSTEM, Evidence, Opening, fitted, spellings

# A 4-bit vision tower sees badly. Names are matched from their start: "visual" alone would match nothing.
_UNQUANTIZED = ["lm_head"] + [
    f"model.{name}" for name in ("visual", "vision_model", "vision_tower", "connector", "multi_modal_projector")
]
_MOVED_MODULES = {
    r"^model\.layers": "model.language_model.layers",
    r"^visual": "model.visual",
    r"^merger": "model.visual.merger",
}
_DATE = re.compile(r"""strftime_now\((["'])(.*?)\1\)""")
_TODAY = datetime(2026, 1, 1)
"""Some chat formats tell the model the date. With the real one, a replay would give other numbers tomorrow."""

# In int8, bitsandbytes reports a cast to float16 for every layer of every pass.
logging.getLogger("bitsandbytes.autograd._functions").addFilter(lambda record: "will be cast" not in record.msg)


class _TextProcessor:
    """A tokenizer in the place of a processor, for a model that reads text only."""

    def __init__(self, name: str, offline: bool) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=offline)
        self.chat_template = self.tokenizer.chat_template

    def __call__(self, text: str, images: None, **options: Any) -> Any:
        return BatchFeature(dict(self.tokenizer(text, return_token_type_ids=False, **options)))


@dataclass(frozen=True)
class Checkpoint:
    model: Any
    processor: Any
    revision: str
    frame_pixels: int

    @property
    def sees(self) -> bool:
        return not isinstance(self.processor, _TextProcessor)

    def picture(self, frame: Frame) -> PIL.Image.Image:
        images = self.processor.image_processor
        cell = images.patch_size * images.merge_size if hasattr(images, "merge_size") else 1
        return fitted(frame.image, self.frame_pixels, cell)

    def chat(self, parts: Evidence, opening: Opening = (("system", SYSTEM),)) -> str:
        """The prompt in the model's own chat format, with every special token, up to the start of its answer."""
        turns: list[tuple[str, Evidence]] = [(role, [text]) for role, text in opening]
        turns.append(("user", parts))
        try:
            text = self._rendered(turns)
        except (TemplateError, TypeError):
            text = ""
        if SYSTEM not in text:  # The format refuses a system's turn, or leaves it out.
            first, *rest = turns[1][1]
            text = self._rendered([("user", [f"{opening[0][1]}\n\n{first}", *rest]), *turns[2:]])
        if text.rstrip().endswith("<think>"):  # The format has no switch, and opens a thought itself.
            text += "\n</think>\n\n"
        tokenizer = self.processor.tokenizer
        # A tokenizer's chat format is complete, whereas a processor's may leave the first token to the tokenizer.
        has_start = self.sees and tokenizer.encode("")[:1] == [tokenizer.bos_token_id]
        return tokenizer.bos_token + text.removeprefix(tokenizer.bos_token) if has_start else text

    def label_probabilities(self, logits: torch.Tensor, labels: tuple[str, ...]) -> torch.Tensor:
        """Each label's share of the whole vocabulary, so that mass on other words shows as doubt."""
        tokens, matrix = _label_tokens(self.processor.tokenizer, labels)
        return logits.float().softmax(-1)[:, tokens].cpu() @ matrix

    def _rendered(self, turns: list[tuple[str, Evidence]]) -> str:
        def content(parts: Evidence) -> Any:
            if not self.sees:
                return "".join(part for part in parts if isinstance(part, str))
            return [{"type": "text", "text": part} if isinstance(part, str) else {"type": "image"} for part in parts]

        text: str = self.processor.tokenizer.apply_chat_template(
            [{"role": role, "content": content(parts)} for role, parts in turns],
            add_generation_prompt=True,
            tokenize=False,
            **NO_THINKING,
        )
        return text


def continued(prompt: str, reply: str) -> str:
    """A chat prompt with the first words of the reply."""
    return f"{prompt} {reply}" if reply and not prompt[-1].isspace() else prompt + reply


def load_checkpoint(profile: Profile, dtype: torch.dtype | None = None) -> Checkpoint:
    """Load from a folder or the hub's cache, and use the network only for a model that is in neither."""
    if not profile.model:
        raise InputError("the profile names no model: give one with `model`")
    device = usable_device(profile.device)
    return local_first(
        profile.model, lambda name, offline: _load(name, profile, device, dtype or fastest_dtype(device), offline)
    )


def _load(name: str, profile: Profile, device: torch.device, dtype: torch.dtype, offline: bool) -> Checkpoint:
    config = AutoConfig.from_pretrained(name, local_files_only=offline)
    sees = type(config) in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    if not sees and not any(kind.endswith(("ForCausalLM", "LMHeadModel")) for kind in config.architectures or ()):
        raise InputError(f"{profile.model} is a {config.model_type} model, not a vision-language model or a chat model")
    stored = getattr(config, "quantization_config", None)
    check_quantization(profile.model, stored)
    processor = _processor(name, config, offline) if sees else _TextProcessor(name, offline)
    tokenizer = with_words(processor.tokenizer)
    tokenizer.chat_template = processor.chat_template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise InputError(f"{name} has no chat template: use the model's instruction-tuned version")
    tokenizer.chat_template = _DATE.sub(lambda call: repr(_TODAY.strftime(call[2])), tokenizer.get_chat_template())
    options = {}
    is_own_int8 = not stored and profile.quantization == "int8" and device.type == "cpu" and int8.IS_FAST
    if is_own_int8:
        dtype = torch.bfloat16  # Only for loading, in half the memory.
    elif stored:
        _rename_skipped_modules(stored)
    elif profile.quantization != "none":
        options["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=profile.quantization == "nf4",
            load_in_8bit=profile.quantization == "int8",
            bnb_4bit_quant_type="nf4",
            bnb_4bit_compute_dtype=dtype,
            llm_int8_skip_modules=list(_UNQUANTIZED),
        )
    model, loading = (AutoModelForImageTextToText if sees else AutoModelForCausalLM).from_pretrained(
        name,
        config=config,
        dtype=dtype,
        device_map=device,
        local_files_only=offline,
        output_loading_info=True,
        **options,
    )
    if loading["missing_keys"]:  # transformers would fill them with random numbers.
        raise InputError(f"{profile.model} lacks weights, such as {min(loading['missing_keys'])}")
    if is_own_int8:
        int8.quantize(model.get_decoder(), rotate=True)
        model.float().is_quantized = True
    return Checkpoint(model.eval(), processor, revision_of(name), profile.frame_pixels)


def _processor(name: str, config: Any, offline: bool) -> Any:
    stock: Any = PROCESSOR_MAPPING[type(config)]

    class WithoutVideo(stock):
        """Video processors need torchvision. Frames go in as images."""

        @classmethod
        def get_attributes(cls) -> list[str]:
            return [part for part in stock.get_attributes() if part != "video_processor"]

    # Given the settings, transformers finds an image processor where the checkpoint names one that it has dropped.
    processor = WithoutVideo.from_pretrained(name, config=config, local_files_only=offline)
    if config.model_type in ("idefics3", "smolvlm"):  # One tile, where they would enlarge a frame into thirteen.
        processor.image_processor.do_image_splitting = processor.image_processor.do_resize = False
    return processor


def _rename_skipped_modules(quantization: dict[str, Any]) -> None:
    """Checkpoints quantized with transformers 4 name their unquantized modules as Qwen2.5-VL was laid out then."""
    if names := quantization.get("llm_int8_skip_modules"):
        for old, new in _MOVED_MODULES.items():
            names = [re.sub(old, new, name) for name in names]
        quantization["llm_int8_skip_modules"] = names


@lru_cache(maxsize=64)
def _label_tokens(tokenizer: Any, labels: tuple[str, ...]) -> tuple[list[int], torch.Tensor]:
    """The tokens that begin any of the labels, and tokens x labels: 1 where the token begins the label."""
    encodings = [tokenizer(spellings(label, labels), add_special_tokens=False)["input_ids"] for label in labels]
    pairs = sorted({(ids[0], index) for index, each in enumerate(encodings) for ids in each if len(ids) == 1})
    return [token for token, _ in pairs], torch.eye(len(labels))[[index for _, index in pairs]]
