"""The files of a profile's models: which are needed, whether they are here, and fetching them."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from huggingface_hub import list_repo_files, snapshot_download, try_to_load_from_cache

from ..errors import InputError

_SETTINGS = (".json", ".txt", ".jinja", ".model", ".tiktoken")
_VOCABULARIES = ("tokenizer.json", "vocab.json", "vocab.txt", "*.model", "*.tiktoken")


class Unloadable(InputError):
    """A model that no download would mend."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}: {remedy}")
        self.cause, self.remedy = cause, remedy


def check_quantization(name: str, stored: Mapping[str, Any] | None) -> None:
    """`stored` is the `quantization_config` of a model's settings."""
    if stored and str(stored.get("quant_method")).lower() == "awq":
        raise Unloadable(
            f"{name} is quantized with AWQ, which this profile cannot load",
            "give the unquantized model, which is quantized to nf4 as it loads, "
            "or serve this one with vLLM and use the server profile",
        )


def needed(listing: Iterable[str]) -> list[str]:
    """Settings, vocabulary and one copy of the weights. A repository may also hold ONNX, TensorFlow and others."""
    names = [name for name in listing if "/" not in name]
    weights = [name for name in names if name.endswith(".safetensors")]
    weights = weights or [name for name in names if name.startswith("pytorch_model") and name.endswith(".bin")]
    return [name for name in names if name.endswith(_SETTINGS)] + weights


def download(name: str) -> Path:
    """Fetch what the hub's cache lacks. A folder is only checked."""
    if not Path(name).expanduser().is_dir():
        try:
            snapshot_download(name, allow_patterns=needed(list_repo_files(name)))
        except Exception as error:  # The hub passes on its HTTP client's errors, and that client varies by release.
            raise InputError(f"cannot download {name}: {error}") from error
    return weights_of(name)[0].parent


def weights_of(name: str) -> list[Path]:
    """The weight files of a model that can be loaded with no network."""
    folder = _folder(name)
    settings = _settings(folder)
    check_quantization(name, settings.get("quantization_config"))
    is_classifier = "Classification" in str(settings.get("architectures"))
    reads_no_text = is_classifier and (folder / "preprocessor_config.json").is_file()
    if not reads_no_text and not any(any(folder.glob(pattern)) for pattern in _VOCABULARIES):
        raise InputError(f"{name} lacks its tokenizer")
    files = _parts(folder / "model.safetensors") or _parts(folder / "pytorch_model.bin")
    if not files:
        raise InputError(f"{name} lacks its weights")
    if missing := [file.name for file in files if not file.is_file()]:
        raise InputError(f"{name} lacks {', '.join(missing)}")
    return files


def _folder(name: str) -> Path:
    folder = Path(name).expanduser()
    if (folder / "config.json").is_file():
        return folder
    try:
        config = None if folder.is_dir() else try_to_load_from_cache(name, "config.json")
    except ValueError:  # It is no hub name either.
        config = None
    if not isinstance(config, str):
        raise InputError(f"{name} is neither downloaded nor a folder with a config.json")
    return Path(config).parent


def _settings(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / "config.json").read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{folder / 'config.json'} is damaged: {error}") from error


def _parts(whole: Path) -> list[Path]:
    index = whole.with_name(f"{whole.name}.index.json")
    if whole.is_file():
        return [whole]
    shards = json.loads(index.read_bytes())["weight_map"].values() if index.is_file() else ()
    return [whole.with_name(shard) for shard in sorted(set(shards))]
