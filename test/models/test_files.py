import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from social_norm_reasoner.cli.main import main
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.models.files import download, needed, weights_of
from social_norm_reasoner.rules.profile import Profile

SMALL = "sentence-transformers/all-MiniLM-L6-v2"


def test_one_copy_of_the_weights_is_needed():
    rest = ["README.md", "config.json", "spm.model", "onnx/config.json", "tf_model.h5", "training_args.bin"]
    assert needed([*rest, "pytorch_model.bin"]) == ["config.json", "spm.model", "pytorch_model.bin"]
    assert needed([*rest, "pytorch_model.bin", "model.safetensors"])[2:] == ["model.safetensors"]
    shards = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"]
    assert needed(["consolidated.safetensors", *shards]) == shards
    assert needed(["model.fp32-00001-of-00002.safetensors", "model.safetensors"]) == ["model.safetensors"]
    assert needed([*rest, "tokenizer.json"], reads_text=False) == ["config.json"]


@pytest.mark.parametrize("kind", ["siglip", "xclip", "whisper"])
def test_an_encoder_that_a_first_start_has_fetched_is_whole_without_a_tokenizer(tmp_path, kind):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": kind}))
    (tmp_path / "model.safetensors").touch()
    assert weights_of(str(tmp_path)) == [tmp_path / "model.safetensors"]


def test_the_makefile_fetches_the_demo_s_models_before_torch_is_installed(tmp_path):
    absent = "import sys; sys.modules.update(dict.fromkeys(['torch', 'numpy', 'click', 'transformers']))"
    spy = "from social_norm_reasoner.models import files; files.download = lambda name: sys.stdout.write(name + ' ')"
    command = [sys.executable, "-c", f"{absent}; {spy}; files.prefetch('sight')"]
    names = subprocess.check_output(command, text=True, env=os.environ | {"HF_HUB_CACHE": str(tmp_path)}).split()
    assert sorted(names) == sorted(Profile(backend="entailment", judges=["sight"]).local_models())


def test_each_missing_part_is_named(tmp_path):
    index = json.dumps({"weight_map": {"a": "one.safetensors", "b": "two.safetensors"}})
    for cause, name, text in [
        ("neither downloaded nor a folder", "config.json", "{}"),
        ("lacks its tokenizer", "tokenizer.json", "{}"),
        ("lacks its weights", "model.safetensors.index.json", index),
        ("lacks one.safetensors, two", "one.safetensors", ""),
        ("lacks two.safetensors", "two.safetensors", ""),
    ]:
        with pytest.raises(InputError, match=cause):
            weights_of(str(tmp_path))
        (tmp_path / name).write_text(text)
    assert [file.name for file in weights_of(str(tmp_path))] == ["one.safetensors", "two.safetensors"]


def test_a_downloaded_model_loads_from_its_files_alone():
    from transformers import AutoModel, AutoTokenizer

    result = CliRunner().invoke(main, ["download", "--profile", "gpu", "--judges", "model", "--model", SMALL])
    assert result.stdout == f"{SMALL}\t{weights_of(SMALL)[0].parent}\n"
    tokens = AutoTokenizer.from_pretrained(SMALL, local_files_only=True)("Hello", return_tensors="pt")
    assert AutoModel.from_pretrained(SMALL, local_files_only=True)(**tokens).last_hidden_state.shape == (1, 3, 384)


def test_a_model_whose_download_broke_off_before_its_tokenizer_is_not_taken_for_whole(tmp_path):
    from social_norm_reasoner.assembly import open_backend

    for name in ("config.json", "model.safetensors"):
        (tmp_path / name).symlink_to(download(SMALL) / name)
    with pytest.raises(InputError, match="lacks its tokenizer"):
        open_backend(Profile(backend="entailment", model=str(tmp_path)))


def test_a_misspelt_folder_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["download", "--profile", "gpu", "--model", str(tmp_path / "absent")])
    assert result.exit_code == 2
    assert "absent" in result.stderr
