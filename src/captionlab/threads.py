"""Configure the number of CPU threads and how they wait.

This module must not import torch, which reads these environment variables once, on import.
"""

import math
import os
from contextlib import suppress
from pathlib import Path

_CGROUP_DIRECTORY = Path("/sys/fs/cgroup")
# The files that hold the CPU quota and its period, in cgroup v2 and in v1.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))

# This is 1% of GNU OpenMP's default. With 0, the cost of waking threads slows an idle machine.
_SPIN_COUNT = 3000


def get_cpu_count() -> int:
    """Return how many CPUs this process may use, under its affinity mask and its cgroup's quota."""
    affinity_count = _count_affinity_cpus()
    return min(affinity_count, _read_cpu_quota() or affinity_count)


def limit_thread_count() -> None:
    """Limit torch's threads to the cgroup's quota, unless the user set `OMP_NUM_THREADS`.

    OpenMP itself considers only the affinity mask.
    """
    if (cpu_count := get_cpu_count()) < _count_affinity_cpus():
        os.environ.setdefault("OMP_NUM_THREADS", str(cpu_count))


def _count_affinity_cpus() -> int:
    """Like `os.process_cpu_count`, which Python 3.12 lacks. macOS has no affinity masks."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _read_cpu_quota() -> int | None:
    """Return the cgroup's quota in CPUs, rounded up, or None if it has none."""
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # no such cgroup, or a quota of "max"
            text = " ".join((_CGROUP_DIRECTORY / name).read_text() for name in names)
            quota, period = map(int, text.split())
            if quota > 0:
                return math.ceil(quota / period)
    return None


def limit_spin_wait() -> None:
    """Shorten OpenMP's busy-waiting, unless the user configured it.

    If another program occupies a core, each small operation can wait for an idle thread's whole
    spin. The setting is process-wide, so only entry points call this.
    """
    if "OMP_WAIT_POLICY" not in os.environ:  # GOMP_SPINCOUNT would override that policy.
        os.environ.setdefault("GOMP_SPINCOUNT", str(_SPIN_COUNT))
