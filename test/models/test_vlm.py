"""Loading through the real `from_pretrained` and bitsandbytes, and the failures that the backend survives."""

import json
import shutil
import socket
import subprocess
import sys

import pytest
import torch
from models.samples import LINES, QUESTIONS, SMOLVLM, frame, profile, save_tiny
from transformers import Qwen2VLConfig

from social_norm_reasoner.core.scene import Scene
from social_norm_reasoner.errors import BackendError, InputError
from social_norm_reasoner.eval.speed.random_model import shape
from social_norm_reasoner.models import int8, vlm
from social_norm_reasoner.models.checkpoint import load_checkpoint
from social_norm_reasoner.models.engine_choice import engine_for
from social_norm_reasoner.models.loading import usable_device
from social_norm_reasoner.models.one_pass import OnePass
from social_norm_reasoner.models.prompts import SYSTEM
from social_norm_reasoner.models.stock import Stock

CONTEXT = Scene(tuple(frame(stamp) for stamp in range(4)), LINES)
AWQ = {"model_type": "qwen2_5_vl", "quantization_config": {"quant_method": "awq", "modules_to_not_convert": ["visual"]}}


def judged(checkpoint):
    answers = vlm.VisionLanguageModel("tiny", checkpoint).choose(CONTEXT, QUESTIONS)
    assert [len(answer.probabilities) for answer in answers] == [2, 2, 2, 3]
    return torch.tensor([p for answer in answers for p in answer.probabilities]).log()


def quantized(model):
    return {name for name, module in model.named_modules() if type(module).__module__.startswith("bitsandbytes")}


@pytest.mark.parametrize(("quantization", "layer"), [("nf4", "Linear4bit"), ("int8", "Linear8bitLt")])
def test_only_the_language_model_is_quantized(tiny, tiny_folder, caplog, monkeypatch, quantization, layer):
    monkeypatch.setattr(int8, "IS_FAST", False)
    checkpoint = load_checkpoint(profile(tiny_folder, quantization=quantization))
    names = quantized(checkpoint.model)
    assert len(names) == 14
    assert all(name.startswith("model.language_model.layers") for name in names)
    assert {type(checkpoint.model.get_submodule(name)).__name__ for name in names} == {layer}
    assert torch.corrcoef(torch.stack([judged(checkpoint), judged(tiny)]))[0, 1] > 0.7
    assert "MatMul8bitLt" not in caplog.text


@pytest.mark.skipif(not int8.IS_FAST, reason="the CPU has no AVX2")
def test_a_cpu_has_its_own_int8(tiny, tiny_folder):
    checkpoint = load_checkpoint(profile(tiny_folder, quantization="int8"))
    emptied = [name for name, weight in checkpoint.model.named_parameters() if not weight.numel()]
    assert len(emptied) == 14 and all(name.startswith("model.language_model.layers") for name in emptied)
    assert torch.corrcoef(torch.stack([judged(checkpoint), judged(tiny)]))[0, 1] > 0.95


@pytest.mark.parametrize("skipped", [None, ["lm_head", "visual"]])
def test_an_already_quantized_checkpoint_loads_as_it_is(tiny_folder, tmp_path, skipped):
    original = load_checkpoint(profile(tiny_folder, quantization="nf4"))
    shutil.copytree(tiny_folder, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*safetensors*"))
    original.model.save_pretrained(tmp_path)
    if skipped:
        config = json.loads((tmp_path / "config.json").read_text())
        config["quantization_config"]["llm_int8_skip_modules"] = skipped
        (tmp_path / "config.json").write_text(json.dumps(config))
    loaded = load_checkpoint(profile(tmp_path, quantization="int8"))
    assert quantized(loaded.model) == quantized(original.model)
    assert torch.allclose(judged(loaded), judged(original), atol=1e-3)


def test_a_fine_tune_that_names_the_old_image_processor_loads(tiny, tiny_folder, tmp_path):
    shutil.copytree(tiny_folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / "preprocessor_config.json").write_text('{"image_processor_type": "Qwen2_5_VLImageProcessor"}')
    assert torch.equal(judged(load_checkpoint(profile(tmp_path), torch.float32)), judged(tiny))


def test_tied_embeddings_load_as_in_the_3b_model(tmp_path, monkeypatch):
    monkeypatch.setattr(vlm.prompts, "LABELLED", 0)
    config = shape("tiny")
    config.tie_word_embeddings = True
    checkpoint = load_checkpoint(profile(save_tiny(tmp_path, config), quantization="nf4"))
    assert checkpoint.model.lm_head.weight is checkpoint.model.get_input_embeddings().weight
    assert judged(checkpoint).isfinite().all()


def test_qwen2_vl_passes_the_check_and_stock_passes_write_in_pieces(tmp_path):
    text = {key: value for key, value in shape("tiny").text_config.to_dict().items() if key != "model_type"}
    config = Qwen2VLConfig(
        text_config=text, vision_config={"depth": 1, "embed_dim": 32, "hidden_size": 128, "num_heads": 2}
    )
    checkpoint = load_checkpoint(profile(save_tiny(tmp_path, config)))
    assert engine_for("tiny", checkpoint) is OnePass
    assert len(list(vlm.VisionLanguageModel("tiny", checkpoint, Stock).write(CONTEXT, "Who goes first?", 20))) == 2


@pytest.mark.parametrize("engine", [OnePass, Stock])
def test_a_model_that_gives_no_label_is_a_failure_and_no_quiet_room(tiny, monkeypatch, engine):
    monkeypatch.undo()
    thought = torch.zeros(tiny.model.lm_head.out_features)
    thought[-1] = 30
    tiny.model.lm_head.register_forward_hook(lambda _, __, logits: logits + thought)
    with pytest.raises(BackendError, match="tiny does not answer with Yes and No"):
        vlm.VisionLanguageModel("tiny", tiny, engine).choose(CONTEXT, QUESTIONS[:1])


def test_the_prompt_is_in_qwens_chat_format(tiny):
    assert tiny.chat(["Look:", frame(0), "Well?"]) == (
        f"<|im_start|>system\n{SYSTEM}<|im_end|>\n<|im_start|>user\n"
        "Look:<|vision_start|><|image_pad|><|vision_end|>Well?<|im_end|>\n<|im_start|>assistant\n"
    )


def test_a_large_frame_is_capped_before_the_processor_sees_it(tiny):
    assert tiny.picture(frame(0, 1920, 1080)).size == (504, 280)
    assert tiny.picture(frame(0, 448, 336)).size == (448, 336)


def test_out_of_memory_shrinks_the_window_says_so_and_recovers(tiny, monkeypatch):
    monkeypatch.setattr(vlm, "CALLS_TO_RECOVER", 2)
    expected = vlm.VisionLanguageModel("tiny", tiny).choose(Scene(CONTEXT.frames[2:], LINES[2:]), QUESTIONS)
    failures = [torch.OutOfMemoryError("CUDA out of memory")]

    def fail_midway(*_):
        if failures:
            raise failures.pop()

    tiny.model.get_decoder().layers[1].register_forward_pre_hook(fail_midway)
    backend = vlm.VisionLanguageModel("tiny", tiny)
    assert backend.choose(CONTEXT, QUESTIONS) == expected
    assert "out of memory" in backend.health()["warning"]
    backend.choose(CONTEXT, QUESTIONS)
    assert "warning" not in backend.health()

    failures += [torch.OutOfMemoryError("CUDA out of memory")] * (vlm.MAX_HALVINGS + 1)
    with pytest.raises(BackendError, match="out of memory"):
        backend.choose(CONTEXT, QUESTIONS)


def test_nan_is_a_failure_and_does_not_stay_in_a_cache(tiny):
    backend = vlm.VisionLanguageModel("tiny", tiny)
    hook = tiny.model.model.visual.merger.register_forward_hook(lambda _, __, output: output * torch.nan)
    with pytest.raises(BackendError, match="NaN"):
        backend.choose(CONTEXT, QUESTIONS)
    with pytest.raises(BackendError, match="NaN"):
        list(backend.write(CONTEXT, "Who?", 5))
    hook.remove()
    assert backend.choose(CONTEXT, QUESTIONS) == vlm.VisionLanguageModel("tiny", tiny).choose(CONTEXT, QUESTIONS)


def test_no_questions_cost_no_call_and_a_closed_backend_says_so(tiny):
    backend = vlm.VisionLanguageModel("tiny", tiny)
    backend.close()
    assert backend.choose(CONTEXT, []) == []
    with pytest.raises(BackendError, match="closed"):
        backend.choose(CONTEXT, QUESTIONS)


@pytest.mark.parametrize(("device", "cause"), [("cuda", "CUDA is not available"), ("gpu", "'gpu' is not a device")])
def test_an_unusable_device_is_named(tiny_folder, monkeypatch, device, cause):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(InputError, match=cause):
        vlm.load(profile(tiny_folder, device=device))


@pytest.mark.parametrize(("cards", "is_usable"), [([(6, 1)], False), ([(6, 1), (7, 5)], True), ([(12, 1)], True)])
def test_a_card_that_is_older_than_torchs_kernels_is_named(monkeypatch, cards, is_usable):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120", "compute_120"])
    monkeypatch.setattr(torch.cuda, "device_count", lambda: len(cards))
    monkeypatch.setattr(torch.cuda, "get_device_capability", cards.__getitem__)
    if is_usable:
        assert usable_device("cuda") == torch.device("cuda:0")
    else:
        with pytest.raises(InputError, match=r"capability 6.1, and torch \S+ needs 7.5.*\+cu126"):
            usable_device("cuda")


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("config.json", '{"model_type": "bert"}', "not a vision-language model"),
        ("config.json", "{", "cannot load"),
        ("0.safetensors", "cut short", "cannot load"),
        ("model.safetensors.index.json", '{"metadata": {}, "weight_map": {"x": "0.safetensors"}}', "lacks weights"),
        ("chat_template.jinja", "", "no chat template"),
        ("config.json", json.dumps(AWQ), "quantized with AWQ.*give the unquantized model"),
    ],
)
def test_a_wrong_or_damaged_model_is_refused(tiny_folder, tmp_path, file, content, cause):
    shutil.copytree(tiny_folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / file).write_text(content)
    with pytest.raises(InputError, match=cause):
        vlm.load(profile(tmp_path))


def test_a_downloaded_model_loads_without_the_network(smolvlm, monkeypatch):
    monkeypatch.setattr(socket.socket, "send", lambda *_: pytest.fail("the network was used"))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    assert len(vlm.load(profile(SMOLVLM)).revision) == 40


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="there is no folder"):
        vlm.load(profile(tmp_path / "absent"))


@pytest.mark.parametrize(("backend", "library"), [("vlm", "torch"), ("server", "openai")])
def test_a_missing_library_says_what_to_install(backend, library):
    script = f"import sys; sys.modules['{library}'] = None; import social_norm_reasoner.models.{backend}"
    last = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()[-1]
    assert "InputError" in last
    assert f"pip install {library}" in last
