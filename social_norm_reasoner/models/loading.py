"""What loading any transformers model involves: the device, the number format and the local copy."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors import SafetensorError
from transformers.utils import cached_file

from ..errors import InputError

_FEWEST_TOKENS = 10
_CUDA_12 = "cu126"
"""The build that runs on every driver for CUDA 12."""


@dataclass(frozen=True)
class Obstacle:
    cause: str
    remedy: str
    has_card: bool = False
    """A GPU is known to be there, so that running on the CPU is a loss."""

    def __str__(self) -> str:
        return f"CUDA is not available: {self.cause}. To use a GPU, {self.remedy}"


def cuda_obstacle() -> Obstacle | None:
    build, release = torch.version.cuda, torch.__version__.partition("+")[0]
    install = f"pip install torch=={release}+{_CUDA_12} --index-url https://download.pytorch.org/whl/{_CUDA_12}"
    if torch.cuda.is_available():  # It says so even of a card on which the first kernel will fail.
        kernels = [int(number) for number in re.findall(r"sm_(\d+)", " ".join(torch.cuda.get_arch_list()))]
        cards = map(torch.cuda.get_device_capability, range(torch.cuda.device_count()))
        newest = max((10 * major + minor for major, minor in cards), default=0)
        if newest >= min(kernels, default=0):
            return None
        cause = f"the GPU has compute capability {newest / 10}, and torch {torch.__version__} needs {min(kernels) / 10}"
        return Obstacle(cause, f"run `{install}`, which has kernels from 5.0 on", has_card=True)
    if not build:
        return Obstacle(f"torch {torch.__version__} was built without CUDA", "install a torch that was built with it")
    if not torch.cuda.device_count():  # The driver's own tools count the cards, even where CUDA cannot start.
        return Obstacle(f"torch {torch.__version__} finds no GPU", "check that `nvidia-smi` lists one")
    cause = f"there is a GPU, but torch {torch.__version__} is built for CUDA {build} and cannot start it"
    if int(build.partition(".")[0]) < 13:
        return Obstacle(cause, "check `nvidia-smi`, and update the driver", has_card=True)
    return Obstacle(
        f"{cause}, as happens with a driver for CUDA 12",
        f"run `{install}`, or update the driver to 580 or later",
        has_card=True,
    )


T = TypeVar("T")


def local_first(name: str, load: Callable[[str, bool], T]) -> T:
    """Call `load(name, offline)`, going to the hub only where the local copy is missing. Failures name the model."""
    path = str(Path(name).expanduser())
    if name.startswith(("/", ".", "~")) and not Path(path).is_dir():
        raise InputError(f"there is no folder {name}")
    try:
        try:
            return load(path, True)
        except (OSError, ValueError):  # The cache may also hold half a download.
            return load(path, False)
    except InputError:
        raise
    except ImportError as error:
        raise InputError(f"{name} needs a library that is not installed: {error}") from error
    except torch.OutOfMemoryError as error:
        raise InputError(
            f"{name} does not fit on the device: use quantization nf4, a smaller model or the server profile"
        ) from error
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"cannot load the model {name}: {error}") from error


def with_words(tokenizer: Any) -> Any:
    """For a missing file, transformers makes up a tokenizer that knows no word. Every line would then seem calm."""
    if len(tokenizer) - len(tokenizer.get_added_vocab()) < _FEWEST_TOKENS:
        raise OSError("it lacks its tokenizer")
    return tokenizer


def revision_of(name: str) -> str:
    """The commit of a loaded hub model. A folder has none."""
    if Path(name).expanduser().is_dir():
        return ""
    return Path(cached_file(name, "config.json", local_files_only=True)).parent.name


def usable_device(name: str) -> torch.device:
    try:
        device = torch.device(name)
    except RuntimeError as error:
        raise InputError(f"'{name}' is not a device: give cuda, cuda:1 or cpu") from error
    if device.type != "cuda":
        return device
    if obstacle := cuda_obstacle():
        raise InputError(
            f"{obstacle}. Without one, use the cpu or the server profile, or set the device to cpu to run this slowly"
        )
    if (device.index or 0) >= torch.cuda.device_count():
        raise InputError(f"there is no device {name}: CUDA has {torch.cuda.device_count()}")
    return torch.device("cuda", device.index or 0)


def fastest_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it. float16 can overflow, so only cards older than Ampere get it."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.get_device_capability(device) >= (8, 0) else torch.float16
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
