"""A Qwen2.5-VL checkpoint with random weights, made without a download. It says nothing about accuracy."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from tqdm import tqdm
from transformers import AutoModelForImageTextToText, Qwen2_5_VLConfig, Qwen2Tokenizer

from ...models.prompts import SYSTEM, UNKNOWN, YES_OR_NO

_TEXT_KEYS = ("hidden_size", "num_hidden_layers", "intermediate_size", "num_attention_heads", "num_key_value_heads")
_TEXT_SHAPES = {"tiny": (128, 2, 256, 4, 2), "3b": (2048, 36, 11008, 16, 2), "7b": (3584, 28, 18944, 28, 4)}
_VOCABULARIES = {"tiny": 4096, "3b": 151936, "7b": 152064}
_VISION = {
    "depth": 32,
    "hidden_size": 1280,
    "intermediate_size": 3420,
    "num_heads": 16,
    "fullatt_block_indexes": [7, 15, 23, 31],
}
_TINY_VISION = {"depth": 2, "hidden_size": 64, "intermediate_size": 128, "num_heads": 2, "fullatt_block_indexes": [1]}
_CONTROL_TOKENS = {
    "bos_token_id": "<|im_start|>",
    "eos_token_id": "<|im_end|>",
    "vision_start_token_id": "<|vision_start|>",
    "vision_end_token_id": "<|vision_end|>",
    "image_token_id": "<|image_pad|>",
    "video_token_id": "<|video_pad|>",
}
_CHAT_TEMPLATE = (
    "{% for turn in messages %}<|im_start|>{{ turn.role + '\\n' }}{% for part in turn.content %}"
    "{{ part.text if part.type == 'text' else '<|vision_start|><|image_pad|><|vision_end|>' }}"
    "{% endfor %}<|im_end|>{{ '\\n' }}{% endfor %}<|im_start|>assistant{{ '\\n' }}"
)
_TENSORS_A_FILE = 24


def shape(size: str) -> Any:
    """The configuration of `tiny`, `3b` or `7b`. The tiny one turns fast on all three axes, so positions matter."""
    text: dict[str, Any] = dict(zip(_TEXT_KEYS, _TEXT_SHAPES[size], strict=True))
    sections, theta = ([4, 6, 6], 100.0) if size == "tiny" else ([16, 24, 24], 1e6)
    text["rope_parameters"] = {"rope_type": "default", "mrope_section": sections, "rope_theta": theta}
    text |= {"vocab_size": _VOCABULARIES[size], "bos_token_id": None, "eos_token_id": None}
    vision = (_TINY_VISION if size == "tiny" else _VISION) | {
        "out_hidden_size": text["hidden_size"],
        "window_size": 112,
    }
    return Qwen2_5_VLConfig(text_config=text, vision_config=vision, tie_word_embeddings=size == "3b")


def save_random_model(folder: Path, config: Any, texts: Iterable[str]) -> None:
    """Write a checkpoint that `from_pretrained` loads. Its tokenizer gives each word of `texts` one token."""
    corpus = [*texts, SYSTEM, "system\nuser\nassistant", *YES_OR_NO, UNKNOWN]
    tokenizer = Qwen2Tokenizer().train_new_from_iterator(
        corpus, _VOCABULARIES["tiny"], new_special_tokens=list(_CONTROL_TOKENS.values()), show_progress=False
    )
    tokenizer.chat_template = _CHAT_TEMPLATE
    tokenizer.save_pretrained(folder)
    for key, token in _CONTROL_TOKENS.items():
        setattr(config if hasattr(config, key) else config.text_config, key, tokenizer.convert_tokens_to_ids(token))
    config.save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(json.dumps({"image_processor_type": "Qwen2VLImageProcessor"}))
    _save_weights(folder, config)


def _save_weights(folder: Path, config: Any) -> None:
    """A few tensors at a time, since the 7B model has 17 GB of them."""
    with torch.device("meta"):
        parameters = list(AutoModelForImageTextToText.from_config(config).named_parameters())
    generator = torch.Generator().manual_seed(0)
    files: dict[str, str] = {}
    for start in tqdm(range(0, len(parameters), _TENSORS_A_FILE), "Writing random weights", disable=None, leave=False):
        tensors = {name: _random(name, p.shape, generator) for name, p in parameters[start : start + _TENSORS_A_FILE]}
        save_file(tensors, folder / f"{start}.safetensors", {"format": "pt"})
        files |= dict.fromkeys(tensors, f"{start}.safetensors")
    (folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": files}))


def _random(name: str, size: torch.Size, generator: torch.Generator) -> torch.Tensor:
    """Far larger than transformers' own initial weights, with which attention is flat and any mask would do."""
    tensor = torch.empty(size, dtype=torch.bfloat16)
    if len(size) == 1:
        return tensor.fill_(0.0 if name.endswith("bias") else 1.0)
    return tensor.normal_(0, 1.5 / size[1:].numel() ** 0.5, generator=generator)
