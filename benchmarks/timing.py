"""Measures time and memory."""

import resource
import time
from collections.abc import Callable
from statistics import median

import torch

from captionlab.acceleration.cuda_graphs import WARM_UP_CALLS

_MIN_CALL_COUNT = 3


def measure_seconds(function: Callable[[], object]) -> float:
    """Return the wall time of one call of `function`, including the GPU work that it queues."""
    synchronize = torch.cuda.synchronize if torch.cuda.is_available() else lambda: None
    synchronize()
    start_time = time.perf_counter()
    function()
    synchronize()
    return time.perf_counter() - start_time


def measure_median_ms(
    step: Callable[[], object], seconds: float, warm_up_calls: int = WARM_UP_CALLS + 1
) -> float:
    """Return the median time of `step` over at least `seconds`, after `warm_up_calls` calls."""
    for _ in range(warm_up_calls):
        step()
    durations: list[float] = []
    while len(durations) < _MIN_CALL_COUNT or sum(durations) < seconds:
        durations.append(measure_seconds(step))
    return 1000 * median(durations)


def get_peak_memory_gb() -> float:
    """Return the peak resident set size of this process. The unit is correct only on Linux."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
