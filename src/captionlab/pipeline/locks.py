"""File locks on stages and GPUs. The operating system releases them when their process exits."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

logger = logging.getLogger(__name__)


@contextmanager
def acquire_stage_lock(path: Path, stage_name: str) -> Iterator[None]:
    """Hold the lock file `path`, after waiting for any other process that holds it."""
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:  # killing DVC alone leaves its stage running
        logger.info("Waiting for the process that is still running %s.", stage_name)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def acquire_gpu() -> Iterator[None]:
    """Restrict `CUDA_VISIBLE_DEVICES` to the GPU that the fewest of this user's stages hold.

    Enter this context before CUDA is initialized. It does nothing with fewer than two GPUs.
    """
    gpu_ids = _list_gpu_ids()
    if len(gpu_ids) < 2:
        yield
        return
    gpu_id, lock = _lock_first_free_slot(gpu_ids)
    os.environ["CUDA_VISIBLE_DEVICES"] = gpu_id
    try:
        yield
    finally:
        lock.release()


def _list_gpu_ids() -> list[str]:
    """Return the visible GPUs or MIG instances, as `CUDA_VISIBLE_DEVICES` names them."""
    import torch  # slow, and stages without a network use this module too

    names = os.environ.get("CUDA_VISIBLE_DEVICES", "").split(",")
    gpu_ids = [name.strip() for name in names if name.strip()]
    if any(gpu_id.startswith("MIG-") for gpu_id in gpu_ids):
        # `device_count` would start the driver, which binds this process to the first instance.
        return gpu_ids
    gpu_count = torch.cuda.device_count()
    return gpu_ids[:gpu_count] or [str(index) for index in range(gpu_count)]


def _lock_first_free_slot(gpu_ids: list[str]) -> tuple[str, FileLock]:
    """Try slot 0 of every GPU, then slot 1, and so on. Return the GPU and the acquired lock."""
    slot_index = 0
    while True:
        for gpu_id in gpu_ids:
            name = f"captionlab-{os.getuid()}-gpu-{quote(gpu_id, safe='')}-{slot_index}.lock"
            lock = FileLock(Path(tempfile.gettempdir(), name))
            with suppress(Timeout):
                lock.acquire(blocking=False)
                return gpu_id, lock
        slot_index += 1
