"""Load upcoming items on a thread pool while the device computes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import torch

from captionlab.threads import get_cpu_count

_CUDA_VIEWS_PER_BATCH = 100
_DEFAULT_VIEWS_PER_BATCH = 10  # A small batch stays in the CPU's cache.


def prefetch_map[Source, Loaded](
    load: Callable[[Source], Loaded], sources: Iterable[Source], max_pending: int
) -> Iterator[Loaded]:
    """Yield `load(source)` in the order of `sources`, loading at most `max_pending` in advance."""
    remaining = iter(sources)
    with ThreadPoolExecutor(get_cpu_count()) as executor:
        pending = deque(executor.submit(load, source) for source in islice(remaining, max_pending))
        while pending:
            loaded = pending.popleft().result()
            pending.extend(executor.submit(load, source) for source in islice(remaining, 1))
            yield loaded


def iter_prefetched_batches[Source, Loaded](
    load: Callable[[Source], Loaded],
    sources: Iterable[Source],
    device: torch.device,
    views: int = 1,
) -> Iterator[list[Loaded]]:
    """Yield loaded images in batches sized for an encoder on `device`, at `views` views each.

    At most two batches are in memory.
    """
    views_per_batch = _CUDA_VIEWS_PER_BATCH if device.type == "cuda" else _DEFAULT_VIEWS_PER_BATCH
    batch_size = views_per_batch // views
    loaded = prefetch_map(load, sources, batch_size)
    while batch := list(islice(loaded, batch_size)):
        yield batch
