"""The files of a profile's models: which are needed, whether they are here, and fetching them."""

import json
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, list_repo_files, snapshot_download, try_to_load_from_cache

from ..errors import InputError
from ..rules.files import CONFIG, load
from ..rules.profile import Profile

_SETTINGS = (".json", ".txt", ".jinja", ".model", ".tiktoken")
_VOCABULARIES = ("tokenizer.json", "vocab.json", "vocab.txt", "*.model", "*.tiktoken")
_WEIGHTS = (r"model\.safetensors", r"model-\d+-of-\d+\.safetensors", r".*\.safetensors", r"pytorch_model[-\dof]*\.bin")
"""The first form that a repository has is the one that transformers loads."""
_SIGHT = ("siglip", "xclip")
"""The sight judge's head holds its prompts' vectors, so its models are given no text."""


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


def needed(listing: Iterable[str], reads_text: bool = True) -> list[str]:
    """Settings, vocabulary and one copy of the weights. A repository may also hold ONNX, float32 and other copies."""
    names = [name for name in listing if "/" not in name]
    weights = next(filter(None, ([name for name in names if re.fullmatch(form, name)] for form in _WEIGHTS)), [])
    others = [name for name in names if name.endswith(_SETTINGS)]
    return [name for name in others if reads_text or not any(map(Path(name).match, _VOCABULARIES))] + weights


def download(name: str) -> Path:
    """Fetch what the hub's cache lacks. A folder is only checked."""
    if not Path(name).expanduser().is_dir():
        try:
            commit = Path(hf_hub_download(name, "config.json")).parent  # The rest must be of the same one.
            reads_text = _settings(commit).get("model_type") not in _SIGHT
            files = needed(list_repo_files(name, revision=commit.name), reads_text)
            snapshot_download(name, revision=commit.name, allow_patterns=files)
        except Exception as error:  # The hub passes on its HTTP client's errors, and that client varies by release.
            raise InputError(f"cannot download {name}: {error}") from error
    return weights_of(name)[0].parent


def prefetch(judges: str) -> None:
    """Those of the cpu profile's models that are not here yet: of these judges, or else all.

    The Makefile calls it before torch is installed.
    """

    def fetch(name: str) -> None:
        try:
            weights_of(name)
        except InputError:
            download(name)

    stored = load(Profile, CONFIG / "profiles" / "cpu.yaml").model_dump()
    profile = Profile.model_validate(stored | {"judges": judges, "vision_model": ""} if judges else stored)
    with ThreadPoolExecutor() as pool:
        list(pool.map(fetch, profile.local_models()))


def weights_of(name: str) -> list[Path]:
    """The weight files of a model that can be loaded with no network."""
    folder = _folder(name)
    settings = _settings(folder)
    check_quantization(name, settings.get("quantization_config"))
    is_classifier = "Classification" in str(settings.get("architectures"))
    is_classifier &= (folder / "preprocessor_config.json").is_file()
    is_encoder = settings.get("model_type") in (*_SIGHT, "whisper")  # To write speech down, Whisper checks its own.
    if not (is_classifier or is_encoder or any(any(folder.glob(pattern)) for pattern in _VOCABULARIES)):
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
