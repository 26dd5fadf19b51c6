"""A real llama-server with a tiny random model that answers No. It shows requests and caches, and no accuracy."""

import re
import sys
import tempfile
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

KEY = "key-of-the-benchmark"
VOCABULARY = "HuggingFaceTB/SmolVLM-256M-Instruct"


@contextmanager
def tiny_server(picture_side, slots=1):
    """A frame takes two tiles, each with a token for every 32 x 32 pixels."""
    import torch
    from models.llama_cpp import LlamaServer
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

    tokenizer = AutoTokenizer.from_pretrained(VOCABULARY)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 1}
    torch.manual_seed(0)
    model = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=8192, **sizes))
    model.model.embed_tokens.weight.data[:, 0] = 1
    model.lm_head.weight.data[tokenizer.convert_tokens_to_ids(["No", "ordinary"]), 0] = 3
    with tempfile.TemporaryDirectory(prefix="fleet") as folder:
        processor = SimpleNamespace(tokenizer=tokenizer, chat_template=tokenizer.chat_template)
        server = LlamaServer(model, processor, Path(folder), picture_side)
        server.start(KEY, f"-c {8192 * slots} -np {slots} --metrics --poll 0")
        try:
            yield server
        finally:
            server.stop()


def new_tokens(server):
    """The tokens of all prompts so far that the server did not find in its cache."""
    request = urllib.request.Request(f"{server.url}/metrics", headers={"Authorization": f"Bearer {KEY}"})
    with urllib.request.urlopen(request, timeout=120) as reply:
        return int(float(re.search(r"^llamacpp:prompt_tokens_total (\S+)", reply.read().decode(), re.MULTILINE)[1]))
