"""Simulates CUDA graphs on a CPU.

Like a CUDA graph, the simulation records the operators of one call, with their tensor storage and
non-tensor arguments. A replay runs only those operators, and none of the surrounding Python code.
"""

import sys
from contextlib import contextmanager

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from captionlab import devices
from captionlab.acceleration import cuda_graphs

_HOST_SYNC_OPERATORS = ("_local_scalar_dense", "nonzero", "masked_select", "equal")


def _alias_storage(values):
    """Replace each tensor in `values` with an alias of its storage that autograd does not track."""
    return tree_map_only(torch.Tensor, lambda tensor: tensor.data, values)


class _OperatorRecorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.has_host_sync = False
        self._calls = []
        self._overwritten = []  # pairs of a tensor and a copy of it from before an in-place write

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        if operator.overloadpacket.__name__ in _HOST_SYNC_OPERATORS:
            self.has_host_sync = True
        if operator.is_view or torch.Tag.inplace_view in operator.tags:
            return operator(*args, **kwargs)
        for parameter, argument in zip(operator._schema.arguments, args, strict=False):
            if parameter.alias_info and parameter.alias_info.is_write:
                for tensor in tree_leaves(_alias_storage(argument)):
                    self._overwritten.append((tensor, tensor.clone()))
        result = operator(*args, **kwargs)
        self._calls.append((operator, *_alias_storage((args, kwargs, result))))
        return result

    @torch.no_grad()
    def undo_writes(self):
        for tensor, original in reversed(self._overwritten):
            tensor.copy_(original)

    @torch.no_grad()
    def replay(self):
        for operator, args, kwargs, recorded_result in self._calls:
            result = operator(*args, **kwargs)
            pairs = zip(tree_leaves(recorded_result), tree_leaves(result), strict=True)
            for destination, value in pairs:
                if isinstance(destination, torch.Tensor) and destination is not value:
                    destination.copy_(value)


@contextmanager
def simulate_cuda_graphs(monkeypatch):
    """Replace graph capture with the simulation, and force static shapes.

    Yield a list that gets one entry per replay.
    """
    replays = []

    def capture_graph(function):
        with torch.random.fork_rng(devices=[]), _OperatorRecorder() as recorder:
            outputs = function()
        assert not recorder.has_host_sync
        recorder.undo_writes()  # a real capture runs no kernel

        def replay():
            recorder.replay()
            replays.append(True)

        return replay, outputs

    def detect_host_sync(function):
        with _OperatorRecorder() as recorder:
            result = function()
        return result, recorder.has_host_sync

    with monkeypatch.context() as patch:
        patch.setattr(cuda_graphs, "capture_graph", capture_graph)
        patch.setattr(cuda_graphs, "detect_host_sync", detect_host_sync)
        force_static_shapes(patch)
        yield replays


def force_static_shapes(monkeypatch):
    """Make a CPU compute padding and finished captions, as a GPU does."""
    patch_imported_function(monkeypatch, devices.get_active_index, lambda mask: ...)
    patch_imported_function(monkeypatch, devices.should_stop_early, lambda is_finished: False)


def patch_imported_function(monkeypatch, function, replacement):
    """Replace `function` in every captionlab module that has imported it.

    It fails if there is none, because a test would then compare a code path with itself.
    """
    importers = [
        module
        for name, module in list(sys.modules.items())
        if name.startswith("captionlab.")
        and name != function.__module__
        and vars(module).get(function.__name__) is function
    ]
    assert importers, f"no captionlab module imports {function.__module__}.{function.__name__}"
    for module in importers:
        monkeypatch.setattr(module, function.__name__, replacement)
