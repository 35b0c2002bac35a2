"""Applies `torch.compile` to selected functions while compilation is enabled."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any

import torch

from captionlab.acceleration.context import set_context_variable

_IS_COMPILATION_ENABLED = ContextVar("is_compilation_enabled", default=False)
_RECOMPILE_LIMIT = 64  # per function: RFNet attends over many shapes, with and without gradients


def maybe_compile[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Make `function` run compiled inside `enable_compilation(True)`, and eagerly outside."""

    @wraps(function)
    def wrapper(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        # A call from another compiled function is inlined into the caller's graph.
        if not torch.compiler.is_compiling() and _IS_COMPILATION_ENABLED.get():
            return _compile_function(function)(*args, **kwargs)
        return function(*args, **kwargs)

    return wrapper


def enable_compilation(enabled: bool) -> AbstractContextManager[None]:
    """Return a context in which `maybe_compile` functions run compiled if `enabled` is true."""
    return set_context_variable(_IS_COMPILATION_ENABLED, enabled)


@cache
def _compile_function(function: Callable[..., Any]) -> Callable[..., Any]:
    from torch._dynamo import config  # imported here because it takes seconds

    # A kernel for dynamic shapes cannot assume aligned memory, which makes its reads slow.
    compiled = torch.compile(function, dynamic=False)
    return config.patch(recompile_limit=_RECOMPILE_LIMIT)(compiled)
