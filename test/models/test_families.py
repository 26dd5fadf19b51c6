"""Tiny random models of several families, through the real `from_pretrained` and the check at load."""

import copy
import json
from dataclasses import replace
from datetime import datetime
from types import SimpleNamespace

import pytest
import torch
from models.samples import LINES, PROMPTS, QUESTIONS, frame, profile
from models.test_one_pass import TOLERANCE, difference
from models.test_streams import STORY, asked, scenes
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText, AutoTokenizer, LlamaTokenizer
from transformers.utils import chat_template_utils

from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.models import one_pass, prompts, vlm
from social_norm_reasoner.models.checkpoint import load_checkpoint
from social_norm_reasoner.models.engine_choice import engine_for
from social_norm_reasoner.models.one_pass import OnePass
from social_norm_reasoner.models.stock import Stock

SIZES = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 3, "head_dim": 16}
SIZES |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.15}
SIZES |= {"pad_token_id": None, "bos_token_id": None, "eos_token_id": None}
WINDOWS = {"sliding_window": 40, "layer_types": ["sliding_attention", "full_attention", "sliding_attention"]}
GRID = {"rope_type": "default", "mrope_section": [4, 2, 2], "rope_theta": 100.0}
TOWER = {"hidden_size": 32, "intermediate_size": 32, "initializer_range": 0.15}
QWEN_TOWER = TOWER | {"depth": 2, "num_heads": 2, "out_hidden_size": 64, "deepstack_visual_indexes": [0, 1]}
QWEN = {"vision_config": QWEN_TOWER}, {"image_processor_type": "Qwen2VLImageProcessor", "patch_size": 16}, {}
SQUARE_TOWER = TOWER | {"num_hidden_layers": 2, "num_attention_heads": 2, "image_size": 32, "patch_size": 16}
SEEING = {
    "qwen3_vl": QWEN,
    "qwen3_5": QWEN,
    "llava": (
        {"vision_config": SQUARE_TOWER},
        {"image_processor_type": "CLIPImageProcessor", "crop_size": 32},
        {"patch_size": 16, "vision_feature_select_strategy": "default", "num_additional_image_tokens": 1},
    ),
    "gemma3": (
        {"vision_config": SQUARE_TOWER, "mm_tokens_per_image": 4, "tie_word_embeddings": False},
        {"image_processor_type": "Gemma3ImageProcessor", "size": {"height": 32, "width": 32}},
        {"image_seq_length": 4},
    ),
}
"""The settings of the model, of its image processor and of its processor."""
PICTURE_TOKENS = {"image_token": "<|image_pad|>", "boi_token": "<|vision_start|>", "eoi_token": "<|vision_end|>"}
PLAIN = {
    "llama": {},
    "smollm3": {"no_rope_layers": [1, 0, 1]},
    "granite": {"logits_scaling": 2.0, "embedding_multiplier": 3.0, "attention_multiplier": 0.3},
    "qwen3": {},
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32},
    "mistral": {"sliding_window": 40},
    "gemma2": WINDOWS | {"final_logit_softcapping": 3.0},
    "gemma3_text": WINDOWS | {"query_pre_attn_scalar": 16},
    "gpt2": {},
    "llava": {},
    "qwen3_vl": {"rope_parameters": GRID},
}
LONG = {"rope_type": "longrope", "short_factor": [1.0] * 8, "long_factor": [4.0] * 8, "factor": 4.0}
OTHERS = {
    "lfm2": ({"layer_types": ["conv", "full_attention", "conv"]}, "layers of the kind conv"),
    "qwen3_5": ({"rope_parameters": GRID, "layer_types": ["linear_attention", "full_attention"] * 2}, "linear_att"),
    "phi3": ({"rope_parameters": LONG}, "changes with the prompt's length"),
    "gemma3": (WINDOWS, "the tokens of a picture attend to later ones"),
    "bloom": ({}, "Error"),
}
TURNS = "{% for turn in messages %}<|im_start|>{{ turn.role + '\\n' + turn.content }}<|im_end|>{% endfor %}"
REPLY = "<|im_start|>assistant{{ '\\n' }}"


@pytest.fixture
def save(tiny_folder, tmp_path):
    """Writes a checkpoint with the tiny model's vocabulary."""

    def save(family, settings, template=TURNS + REPLY, tokenizer=None):
        tokenizer = tokenizer or AutoTokenizer.from_pretrained(tiny_folder, extra_special_tokens=PICTURE_TOKENS)
        layers = {"num_hidden_layers": len(settings["layer_types"])} if "layer_types" in settings else {}
        text, kind = SIZES | {"vocab_size": len(tokenizer)} | layers | settings, AutoModelForCausalLM
        if family in SEEING:
            outer, images, processor = SEEING[family]
            stored = json.loads((tiny_folder / "config.json").read_text())
            tokens = {key: value for key, value in stored.items() if key.endswith("token_id")}
            text, kind = {"text_config": text, **copy.deepcopy(outer), **tokens}, AutoModelForImageTextToText
            (tmp_path / "processor_config.json").write_text(json.dumps(processor | {"image_processor": images}))
            if family == "gemma3":  # Its processor puts the picture's tokens in place of the first mark.
                tokenizer.chat_template = tokenizer.chat_template.replace("<|image_pad|><|vision_end|>", "")
        else:
            tokenizer.chat_template = template
        torch.manual_seed(0)
        kind.from_config(AutoConfig.for_model(family, **text)).save_pretrained(tmp_path)
        tokenizer.save_pretrained(tmp_path)
        return tmp_path

    return save


def loaded(folder, dtype=torch.float32, **changes):
    return load_checkpoint(profile(folder, **changes), dtype)


@pytest.mark.parametrize("family", PLAIN)
def test_a_plain_decoder_passes_the_check_and_equals_stock_through_a_stream(save, family):
    checkpoint = loaded(save(family, PLAIN[family]))
    settings = checkpoint.model.config.to_dict()
    assert engine_for(family, checkpoint) is OnePass
    assert checkpoint.model.config.to_dict() == settings
    engine, stock = OnePass(checkpoint), Stock(checkpoint)
    for scene in scenes(STORY[:9] if checkpoint.sees else STORY[1::3]):
        assert difference(engine.read(scene, asked(scene)), stock.read(scene, asked(scene))) < TOLERANCE
    for budget in (one_pass.PASS_TOKENS, 30):
        ours = OnePass(checkpoint).read(scene, PROMPTS, budget)
        assert difference(ours, stock.read(scene, PROMPTS)) < TOLERANCE
    written = [token for piece in engine.write(scene, "Who goes first?", 6) for token in piece]
    assert written == stock.generate(scene, "Who goes first?", max_new_tokens=6)


@pytest.mark.parametrize("family", OTHERS)
def test_any_other_model_runs_on_stock_passes_and_the_log_says_why(save, caplog, family):
    settings, cause = OTHERS[family]
    backend, scene = vlm.load(profile(save(family, settings))), Scene((frame(0),), LINES)
    assert backend.health()["engine"] == "a pass for each question"
    assert cause in next(message for message in caplog.messages if "one-pass engine cannot run" in message)
    assert 0 < backend.choose(scene, QUESTIONS[:1])[0].yes < 1
    assert "".join(backend.write(scene, "Who goes first?", 3))


FAULTS = {
    "mask": ("qwen3", one_pass, "_tree", lambda tree: replace(tree, visible=tree.visible | tree.visible[tree.ends[0]])),
    "positions": ("qwen3", one_pass, "_tree", lambda tree: replace(tree, depths=[*range(len(tree.depths))])),
    "window": ("gemma3_text", one_pass.Decoder, "_masks", lambda masks: masks["full_attention"]),
    "deep features": (
        "qwen3_vl",
        one_pass.Spans,
        "_encode",
        lambda span: replace(span, embeddings=span.embeddings * torch.tensor([[1], [0], [0]])),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_check_notices(save, monkeypatch, caplog, fault):
    family, owner, name, spoil = FAULTS[fault]
    long_window = {"sliding_window": 4096} if fault == "window" else {}
    checkpoint, right = loaded(save(family, PLAIN[family] | long_window)), getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: spoil(right(*arguments)))
    assert engine_for(family, checkpoint) is Stock
    assert "its logits differ" in caplog.text


@pytest.mark.parametrize("quantization", ["none", "nf4", "int8"])
def test_rounding_does_not_fail_the_check(save, quantization):
    checkpoint = loaded(save("qwen3_vl", PLAIN["qwen3_vl"]), torch.bfloat16, quantization=quantization)
    assert engine_for("tiny", checkpoint) is OnePass


def test_a_tokenizer_that_puts_a_space_before_a_text_does_not_put_one_before_a_question(save):
    corpus = [*" ".join(prompt.text for prompt in PROMPTS).split(), *prompts.labels_of(PROMPTS), "\n"]
    tokenizer = LlamaTokenizer().train_new_from_iterator(corpus, 1000, show_progress=False)
    assert tokenizer.tokenize("Yes") == ["▁Yes"]
    assert engine_for("tiny", loaded(save("llama", {}, tokenizer=tokenizer))) is OnePass


@pytest.mark.parametrize(
    "opening",
    [
        "{% if enable_thinking is false %}<think>{{ '\\n\\n' }}</think>{{ '\\n\\n' }}{% endif %}",
        "{% if thinking is false %}<think>{{ '\\n\\n' }}</think>{{ '\\n\\n' }}{% endif %}",
        "<think>{{ '\\n' }}",
    ],
)
def test_thinking_is_over_before_the_answer_begins(save, opening):
    assert loaded(save("qwen3", {}, TURNS + REPLY + opening)).chat(["Well?"]).endswith("<think>\n\n</think>\n\n")


@pytest.mark.parametrize(
    "template",
    [
        "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}" + TURNS,
        TURNS.replace("in messages", "in messages if turn.role != 'system'"),
    ],
)
def test_a_format_with_no_system_turn_gets_the_instruction_from_the_user(save, template):
    chat = loaded(save("gemma2", {}, template)).chat(["Well?"])
    assert chat == f"<|im_start|>user\n{prompts.SYSTEM}\n\nWell?<|im_end|>"


def test_the_prompt_is_the_same_on_another_day(save, monkeypatch):
    checkpoint = loaded(save("granite", {}, "{{ strftime_now('%d %B %Y') }}" + TURNS))
    today = checkpoint.chat(["Well?"])
    monkeypatch.setattr(chat_template_utils, "datetime", SimpleNamespace(now=lambda: datetime(2001, 2, 3)))
    assert checkpoint.chat(["Well?"]) == today


def test_a_model_that_fails_on_any_prompt_is_refused_at_the_start(save):
    with pytest.raises(InputError, match="fails on a short prompt: It needs tools"):
        vlm.load(profile(save("llama", {}, "{{ raise_exception('It needs tools') }}")))
