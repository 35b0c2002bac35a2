"""Chooses between bf16 and fp32, and keeps that choice for the whole of a stage."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

import torch
from filelock import FileLock

from captionlab.acceleration.context import set_context_variable
from captionlab.acceleration.plain_mode import is_plain_mode
from captionlab.storage.files import read_text, write_text


@dataclass
class StagePrecision:
    allows_bf16: bool
    name: str = "fp32"  # the precision that the stage used, after any fallback


_STAGE_PRECISION: ContextVar[StagePrecision | None] = ContextVar("stage_precision", default=None)


def is_bf16_faster(device: torch.device) -> bool:
    """Return whether `device` multiplies matrices faster in bf16 than in fp32.

    AVX-512 BF16 is sufficient on an AMD CPU, but an Intel CPU needs AMX.
    """
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    capabilities = torch.cpu.get_capabilities()
    is_amd = capabilities.get("sse4a")  # an extension that no Intel CPU has
    return bool(capabilities.get("amx_bf16") or (is_amd and capabilities.get("avx512_bf16")))


def should_use_bf16(device: torch.device) -> bool:
    """Return the choice of `pin_precision`, or else whether bf16 is faster on `device`."""
    precision = _STAGE_PRECISION.get()
    return precision.allows_bf16 if precision else is_bf16_faster(device)


def record_precision(is_bf16: bool) -> None:
    """Record the precision in use for the stage's provenance. Outside a stage, do nothing."""
    if precision := _STAGE_PRECISION.get():
        precision.name = "bf16" if is_bf16 else "fp32"


@contextmanager
def pin_precision(path: Path, device: torch.device) -> Iterator[StagePrecision]:
    """Apply the choice stored at `path`, or else store the one for `device` there.

    A stage that resumes on other hardware then continues in the precision that it began with.
    """
    with FileLock(path.with_suffix(".lock")):  # every process of a distributed run gets here
        if not path.exists():
            allows_bf16 = is_bf16_faster(device) and not is_plain_mode()
            write_text(path, "bf16" if allows_bf16 else "fp32")
    precision = StagePrecision(allows_bf16=read_text(path) == "bf16")
    with set_context_variable(_STAGE_PRECISION, precision):
        yield precision
