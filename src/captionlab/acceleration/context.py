"""Scoped assignment of a context variable."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


@contextmanager
def set_context_variable[Value](variable: ContextVar[Value], value: Value) -> Iterator[None]:
    """Set `variable` to `value` inside a `with` block, and restore its previous value on exit."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
