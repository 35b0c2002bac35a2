"""Captures a function of tensors as a CUDA graph, and replays it."""

import logging
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map_only, tree_structure

from captionlab.acceleration.cuda_streams import enable_cuda_streams

logger = logging.getLogger(__name__)

WARM_UP_CALLS = 2  # the first call may compile, and the second detects host synchronization


class _CapturedGraph(NamedTuple):
    static_inputs: list[Any]  # the flattened arguments that each replay reads
    replay: Callable[[], None]
    static_outputs: Any  # the result that each replay overwrites


class CUDAGraphWrapper[Result]:
    """Wraps `function` so that repeated calls replay a CUDA graph on `device`.

    The graph is captured after `WARM_UP_CALLS` consecutive calls with the same signature: tensor
    shapes, dtypes and non-tensor values. A call with another signature, such as a short last batch,
    discards the graph and runs `function` directly. Any other state that varies between calls must
    be a tensor that is updated in place.
    """

    def __init__(self, function: Callable[..., Result], device: torch.device) -> None:
        self._function = function
        self._device = device
        self._graph: _CapturedGraph | None = None
        self._signature: Any = None
        self._call_count = 0  # of consecutive calls with `_signature`
        self._has_host_sync = False

    def __call__(self, *args: Any) -> Result:
        signature = _get_signature(args)
        if signature != self._signature:
            self._signature = signature
            self._call_count = 0
            self._graph = None  # a small GPU cannot hold both a graph and an uncaptured step
        self._call_count += 1
        with torch.cuda.device(self._device if self._device.type == "cuda" else -1):
            if self._has_host_sync or self._call_count < WARM_UP_CALLS:
                return self._function(*args)
            if self._call_count > WARM_UP_CALLS:
                return self._replay(args)
            result, self._has_host_sync = detect_host_sync(lambda: self._function(*args))
        if self._has_host_sync:
            logger.warning(
                "CUDA graph capture disabled: the step synchronizes with the host "
                "(such as `.item()` or boolean indexing)."
            )
        return result

    def _replay(self, args: tuple[Any, ...]) -> Result:
        if self._graph is None:
            static_args = tree_map_only(Tensor, Tensor.clone, args)
            replay, static_outputs = capture_graph(lambda: self._function(*static_args))
            self._graph = _CapturedGraph(tree_leaves(static_args), replay, static_outputs)
        for static_input, value in zip(self._graph.static_inputs, tree_leaves(args), strict=True):
            if isinstance(static_input, Tensor):
                static_input.copy_(value)
        self._graph.replay()
        return tree_map_only(Tensor, Tensor.clone, self._graph.static_outputs)


def detect_host_sync[Result](function: Callable[[], Result]) -> tuple[Result, bool]:
    """Call `function`, and return its result and whether it synchronized with the host.

    Such a function cannot be captured, and the attempt can leave the CUDA context unusable.
    """
    previous_mode = torch.cuda.get_sync_debug_mode()
    with warnings.catch_warnings(record=True, action="always") as caught:
        torch.cuda.set_sync_debug_mode("warn")
        try:
            result = function()
        finally:
            torch.cuda.set_sync_debug_mode(previous_mode)
    return result, any("called a synchronizing" in str(warning.message) for warning in caught)


def capture_graph[Result](function: Callable[[], Result]) -> tuple[Callable[[], None], Result]:
    """Record the kernels of `function` without running them.

    Return `(replay, outputs)`. Each call of `replay` runs the kernels and overwrites `outputs`.
    """
    graph = torch.cuda.CUDAGraph()
    stream = _get_capture_stream(torch.cuda.current_device())
    # "thread_local" lets the prefetch threads keep pinning memory during the capture.
    with (
        torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"),
        enable_cuda_streams(),
    ):
        try:
            outputs = function()
        finally:
            # Otherwise the next graph would use cuBLAS workspaces that are freed with this one.
            torch._C._cuda_clearCublasWorkspaces()
    return graph.replay, outputs


def _get_signature(args: tuple[Any, ...]) -> tuple[Any, list[Any]]:
    leaves = [
        (leaf.shape, leaf.dtype) if isinstance(leaf, Tensor) else leaf for leaf in tree_leaves(args)
    ]
    return tree_structure(args), leaves


@cache
def _get_capture_stream(device_index: int) -> torch.cuda.Stream:
    """Return one stream per GPU. PyTorch's default capture stream stays on the first GPU used."""
    return torch.cuda.Stream(device_index)
