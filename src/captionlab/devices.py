"""Device selection, and two optimizations that apply only on a CPU.

On a GPU, a step has static shapes and never synchronizes with the host, so that it can be captured
as a CUDA graph. On a CPU, it is faster to skip padding and finished captions. Both give the same
results.
"""

import ctypes
import platform
from types import EllipsisType

import torch
from torch import Tensor

from captionlab.threads import get_cpu_count

# Parameter numbers of `mallopt`, from malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_MAX = -4


def get_default_device() -> torch.device:
    """Return the current CUDA device if there is one, and the CPU otherwise."""
    if torch.cuda.is_available():
        return torch.device("cuda", torch.cuda.current_device())
    return torch.device("cpu")


def get_device_name() -> str:
    """Return the name of the GPU, or the name of the CPU with the number of usable cores."""
    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    cpu_name = torch.cpu.get_capabilities()["cpu_name"]
    core_count = get_cpu_count()
    unit = "core" if core_count == 1 else "cores"
    return f"{cpu_name}, {core_count} {unit}"


def disable_malloc_trim() -> None:
    """Make glibc keep freed memory, which avoids page faults for large tensors at every step.

    This affects the whole process, so call it only in a process that captionlab owns.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, -1)


def get_active_index(mask: Tensor) -> Tensor | EllipsisType:
    """Return an index that selects at least the positions where `mask` is true.

    It is `mask` on a CPU, to skip padded positions, and `...` elsewhere, to keep shapes static.
    """
    return mask if mask.is_cpu else ...


def should_stop_early(is_finished: Tensor) -> bool:
    """Return whether all of `is_finished` is true. Off the CPU, return False without reading it."""
    return is_finished.is_cpu and bool(is_finished.all())
