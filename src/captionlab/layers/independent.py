"""A `map` that declares its calls independent, such as one call per encoder."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

import torch

Executor = Callable[[Sequence[Callable[[], Any]]], list[Any]]
# `acceleration.cuda_streams` sets this to run the calls concurrently. None runs them in order.
EXECUTOR: ContextVar[Executor | None] = ContextVar("executor", default=None)


def map_independent[Result](
    function: Callable[..., Result], *iterables: Iterable[Any], **shared: Any
) -> list[Result]:
    """Return `[function(*args, **shared) for args in zip(*iterables)]`.

    The calls may run concurrently, so none may modify or free a tensor that another one reads.
    """
    calls = list(zip(*iterables, strict=True))
    executor = None if torch.compiler.is_compiling() else EXECUTOR.get()
    if executor is None or len(calls) < 2:
        return [function(*args, **shared) for args in calls]
    return executor([partial(function, *args, **shared) for args in calls])
