"""Collective operations for data-parallel training under torchrun.

Without a process group, they behave as in a group of one process. With one, every process must call
the `all_*` functions in the same order.
"""

import torch
import torch.distributed as dist
from torch import Tensor


def get_world_size() -> int:
    return dist.get_world_size() if dist.is_initialized() else 1


def get_rank() -> int:
    return dist.get_rank() if dist.is_initialized() else 0


def get_rank_slice() -> slice:
    """Return the strided slice that selects this process's shard of a sequence."""
    return slice(get_rank(), None, get_world_size())


def should_shard(batch_size: int) -> bool:
    """Return whether a batch is split over the processes. Otherwise each one gets all of it."""
    return 1 < get_world_size() <= batch_size


def get_shard_size(batch_size: int) -> int:
    """Return the number of images that this process gets from a global batch of `batch_size`."""
    return len(range(batch_size)[get_rank_slice()]) if should_shard(batch_size) else batch_size


def all_reduce_sum(values: Tensor) -> Tensor:
    """Return the elementwise sum of `values` over all processes, without modifying `values`."""
    if get_world_size() > 1:
        values = values.clone()
        dist.all_reduce(values)
    return values


def all_reduce_any(flag: bool, device: torch.device) -> bool:
    """Return whether `flag` is true in any process."""
    if get_world_size() == 1:
        return flag
    return bool(all_reduce_sum(torch.tensor(int(flag), device=device)))


def all_gather_strided(shard: Tensor, length: int) -> Tensor:
    """Return the tensor of `length` rows whose `get_rank_slice()` is `shard` in each process."""
    gathered = shard.new_zeros(length, *shard.shape[1:])
    gathered[get_rank_slice()] = shard
    return all_reduce_sum(gathered)
