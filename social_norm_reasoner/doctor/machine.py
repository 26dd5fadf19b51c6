"""Whether this machine can run a profile."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing

import psutil
import torch

from ..assembly import Choices, load_rules, open_backend
from ..core.observations import Line
from ..core.scene import Scene
from ..errors import BackendError, InputError
from ..models.backend import Question
from ..models.files import Unloadable, weights_of
from ..models.loading import cuda_obstacle
from ..rules.profile import Profile
from . import Check

GIB = 2**30
_WORKING_MEMORY = GIB
_SHARE_OF_16_BIT_FILES = {"nf4": 0.4, "int8": 0.6, "none": 1.0}
"""The vision tower and the embeddings stay unquantized."""

_KERNEL = """
import sys, torch, bitsandbytes
torch.manual_seed(0)
inputs, plain = torch.randn(4, 64), torch.nn.Linear(64, 64)
layer = bitsandbytes.nn.Linear4bit(64, 64, quant_type="nf4", compute_dtype=torch.float32)
layer.load_state_dict(plain.state_dict())
with torch.no_grad():
    error = (layer.to(sys.argv[1])(inputs.to(sys.argv[1])).cpu() - plain(inputs)).norm() / plain(inputs).norm()
sys.exit(0 if error < 0.2 else f"its result is off by {error:.0%}")
"""


def check_machine(choices: Choices, profile: Profile) -> Iterator[Check]:
    yield _rules(choices, profile)
    if profile.backend == "server":
        yield _server(profile)
        device = "cpu"
    else:
        yield (cuda := _cuda(profile.device))
        device = "cpu" if cuda.level == "fail" else profile.device
    if profile.quantization != "none":
        yield _kernel(device)
    sizes = {}
    for name in profile.local_models():
        try:
            sizes[name] = sum(file.stat().st_size for file in weights_of(name))
            yield Check("ok", "model", f"{name} is here ({sizes[name] / GIB:.1f} GiB)")
        except Unloadable as error:
            yield Check("fail", "model", error.cause, error.remedy)
        except InputError as error:
            yield Check("fail", "model", str(error), "run `social-norms download` with the same options")
    own = sizes.pop(profile.model, 0) * _SHARE_OF_16_BIT_FILES[profile.quantization]
    yield _memory(device, own + (sum(sizes.values()) if device == "cpu" else 0))  # The others leave a card alone.


def _rules(choices: Choices, profile: Profile) -> Check:
    try:
        rules = load_rules(choices, profile)
    except InputError as error:
        return Check("fail", "norms", str(error), "correct that entry; see docs/norms.md")
    return Check("ok", "norms", f"{len(rules.catalogue.active)} are enabled")


def _server(profile: Profile) -> Check:
    try:
        with closing(open_backend(profile)) as backend:
            backend.choose(Scene(lines=(Line(0.0, "Hello."),)), [Question("Someone says hello.")])
            if warning := backend.health().get("warning"):
                return Check("warn", "server", warning, "see docs/models.md")
            return Check("ok", "server", f"{backend.model} answers")
    except (InputError, BackendError) as error:
        return Check("fail", "server", str(error), "start the server, and give its address with --server-url")


def _cuda(device: str) -> Check:
    is_needed = device.startswith("cuda")
    if obstacle := cuda_obstacle():
        if is_needed:
            remedy = f"{obstacle.remedy}; or choose the cpu or the server profile"
            return Check("fail", "cuda", f"there is no device {device}: {obstacle.cause}", remedy)
        finding = f"{obstacle.cause}; this profile runs on {device}"
        return Check("warn", "cuda", finding, obstacle.remedy) if obstacle.has_card else Check("ok", "cuda", finding)
    cards = {f"cuda:{index}": torch.cuda.get_device_name(index) for index in range(torch.cuda.device_count())}
    finding = ", ".join(f"{name} is {card}" for name, card in cards.items())
    if not is_needed:
        return Check("ok", "cuda", f"{finding}; this profile runs on {device}")
    if (f"{device}:0" if device == "cuda" else device) in cards:
        return Check("ok", "cuda", finding)
    return Check("fail", "cuda", f"there is no device {device}: {finding}", "give one of those with --device")


def _kernel(device: str) -> Check:
    """In a process of its own, because a kernel that was built for another GPU ends the process."""
    run = subprocess.run([sys.executable, "-c", _KERNEL, device], capture_output=True, text=True)
    if run.returncode == 0:
        return Check("ok", "kernel", f"a 4-bit bitsandbytes layer computes correctly on {device}")
    cause = run.stderr.strip().rpartition("\n")[2] or f"exit status {run.returncode}"
    remedy = "build bitsandbytes for this GPU (PyPI's fails on a Jetson), or use --quantization none or a server"
    return Check("fail", "kernel", f"bitsandbytes fails on {device}: {cause}", remedy)


def _memory(device: str, weights: float) -> Check:
    on_gpu = device.startswith("cuda")
    free = torch.cuda.mem_get_info(device)[0] if on_gpu else psutil.virtual_memory().available
    finding = f"{free / GIB:.1f} GiB free on {device}"
    if not weights:
        return Check("ok", "memory", finding)
    need = weights * (1 if on_gpu else 2) + _WORKING_MEMORY  # Most processors compute in 32 bits.
    finding += f"; the models that are here need about {need / GIB:.1f} GiB"
    if free < need:
        return Check("warn", "memory", finding, "close other programs, or choose a smaller model or a server")
    return Check("ok", "memory", finding)
