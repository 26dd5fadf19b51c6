"""A real llama-server on loopback, serving SmolVLM's language model behind a small random vision tower."""

import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import gguf
import numpy as np
from programs import program


class LlamaServer:
    def __init__(self, model, processor, folder, picture_side=64):
        self._program = program("llama-server", remedy="put it on the PATH, or micromamba and run `make llama-server`")
        self._folder = folder
        _write_language_model(model, processor, folder / "model.gguf")
        _write_vision_tower(model.config.get_text_config().hidden_size, picture_side, folder / "vision.gguf")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self, key, sizes="-c 2048 -np 1"):
        options = f"-m model.gguf --mmproj vision.gguf --alias smol {sizes} --host 127.0.0.1 --port {self._port}"
        log = self._folder / "log"
        with log.open("w") as file:
            command = [self._program, *options.split(), "--threads", "1", "--api-key", key]
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=file, stderr=file)
        for _ in range(1200):
            assert self._process.poll() is None, log.read_text()
            try:
                return urllib.request.urlopen(f"{self.url}/health", timeout=30).close()
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise TimeoutError(log.read_text())

    def stop(self):
        self._process.kill()
        self._process.wait()


def _write_language_model(model, processor, path):
    config, tokenizer = model.config.get_text_config(), processor.tokenizer
    file = gguf.GGUFWriter(path, "llama")
    file.add_context_length(config.max_position_embeddings)
    file.add_embedding_length(config.hidden_size)
    file.add_block_count(config.num_hidden_layers)
    file.add_feed_forward_length(config.intermediate_size)
    file.add_head_count(config.num_attention_heads)
    file.add_head_count_kv(config.num_key_value_heads)
    file.add_layer_norm_rms_eps(config.rms_norm_eps)
    file.add_rope_freq_base(config.rope_parameters["rope_theta"])

    special = tokenizer.added_tokens_decoder
    merges = Path(tokenizer.backend_tokenizer.model.save(str(path.parent))[1]).read_text(encoding="utf-8")
    file.add_tokenizer_model("gpt2")
    file.add_tokenizer_pre("smollm")
    file.add_token_list(tokenizer.convert_ids_to_tokens(list(range(config.vocab_size))))
    file.add_token_types(
        [gguf.TokenType.CONTROL if n in special else gguf.TokenType.NORMAL for n in range(config.vocab_size)]
    )
    file.add_token_merges(merges.splitlines()[1:])
    file.add_bos_token_id(tokenizer.bos_token_id)
    file.add_eos_token_id(tokenizer.eos_token_id)
    file.add_add_bos_token(False)
    file.add_chat_template(processor.chat_template)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    weights = model.get_decoder().state_dict(prefix="model.") | model.lm_head.state_dict(prefix="lm_head.")
    for name, weight in weights.items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, where transformers rotates halves.
            weight = weight.unflatten(0, (-1, 2, config.head_dim // 2)).transpose(1, 2).flatten(0, 2)
        file.add_tensor(names.get_name(name, (".weight",)), (weight.half() if weight.ndim > 1 else weight).numpy())
    _finish(file)


def _write_vision_tower(output, side, path):
    width, patch = 32, 16
    file = gguf.GGUFWriter(path, "clip")
    file.add_clip_has_vision_encoder(True)
    file.add_clip_projector_type("idefics3")
    file.add_vision_image_size(side)
    file.add_vision_preproc_image_size(side)
    file.add_vision_patch_size(patch)
    file.add_vision_embedding_length(width)
    file.add_vision_feed_forward_length(width)
    file.add_vision_projection_dim(output)
    file.add_vision_projector_scale_factor(2)
    file.add_vision_block_count(0)
    file.add_vision_head_count(1)
    file.add_vision_attention_layernorm_eps(1e-6)
    file.add_vision_image_mean([0.5] * 3)
    file.add_vision_image_std([0.5] * 3)
    shapes = {
        "v.patch_embd.weight": (width, 3, patch, patch),
        "v.position_embd.weight": ((side // patch) ** 2, width),
        "mm.model.fc.weight": (output, 4 * width),
    }
    for name, shape in shapes.items():
        file.add_tensor(name, np.random.default_rng(0).normal(0, 0.1, shape).astype(np.float32))
    _finish(file)


def _finish(file):
    file.write_header_to_file()
    file.write_kv_data_to_file()
    file.write_tensors_to_file()
    file.close()
