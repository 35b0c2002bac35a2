"""Runs the calls of `map_independent` on separate CUDA streams while a graph is captured.

They become parallel branches of the graph. This is faster because one small kernel cannot occupy a
whole GPU.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import cache

import torch
from torch import Tensor
from torch.autograd.graph import saved_tensors_hooks
from torch.utils._pytree import tree_map_only

from captionlab.acceleration.context import set_context_variable
from captionlab.layers.independent import EXECUTOR


def enable_cuda_streams() -> AbstractContextManager[None]:
    """Return a context in which `map_independent` uses one CUDA stream per call.

    Use it only during graph capture: otherwise the host launches kernels too slowly for them to
    overlap.
    """
    return set_context_variable(EXECUTOR, run_on_cuda_streams)


def run_on_cuda_streams[Result](tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run each of `tasks` on its own stream, and make the current stream wait for all of them."""
    main_stream = torch.cuda.current_stream()
    side_streams = [_get_side_stream(main_stream, index) for index in range(len(tasks))]
    results = []
    for stream, task in zip(side_streams, tasks, strict=True):
        stream.wait_stream(main_stream)
        # The backward pass runs on the same streams, and frees the saved tensors as it proceeds.
        with torch.cuda.stream(stream), saved_tensors_hooks(_record_stream, lambda saved: saved):
            results.append(task())
    for stream in side_streams:
        main_stream.wait_stream(stream)
    tree_map_only(Tensor, _record_stream, results)
    return results


def _record_stream(tensor: Tensor) -> Tensor:
    """Prevent reuse of the memory of `tensor` until the current stream has finished with it."""
    if tensor.is_cuda:
        tensor.record_stream(torch.cuda.current_stream())
    return tensor.detach()


@cache  # because each new stream allocates a cuBLAS workspace
def _get_side_stream(main_stream: torch.cuda.Stream, index: int) -> torch.cuda.Stream:
    return torch.cuda.Stream(main_stream.device)
