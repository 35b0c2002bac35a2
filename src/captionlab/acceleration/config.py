"""Selects the speed-ups for a network, and falls back to fewer of them on failure."""

import copy
import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from torch import nn

from captionlab.acceleration.compile import enable_compilation
from captionlab.acceleration.cuda_graphs import CUDAGraphWrapper
from captionlab.acceleration.plain_mode import is_plain_mode
from captionlab.acceleration.precision import record_precision, should_use_bf16
from captionlab.errors import format_single_line

logger = logging.getLogger(__name__)

_MIN_CPU_BF16_PARAMETERS = 2_000_000  # on a CPU, a smaller network is as fast in fp32
_MAX_REASON_LENGTH = 300


class AccelerationConfig(NamedTuple):
    """The speed-ups that are in use."""

    use_bf16: bool = False
    use_compile: bool = False
    use_cuda_graphs: bool = False

    def __str__(self) -> str:
        parts = ["bf16" if self.use_bf16 else "fp32"]
        if self.use_compile:
            parts.append("compiled")
        if self.use_cuda_graphs:
            parts.append("graphed")
        return ", ".join(parts)

    def create_replica[Network: nn.Module](self, network: Network) -> Network:
        """Return a copy of `network` with bf16 parameters and shared buffers.

        Without `use_bf16`, return `network` itself.
        """
        if not self.use_bf16:
            return network
        memo: dict[int, Any] = {id(buffer): buffer for buffer in network.buffers()}
        for parameter in network.parameters():
            converted = parameter.detach().bfloat16()
            memo[id(parameter)] = nn.Parameter(converted, parameter.requires_grad)
        return copy.deepcopy(network, memo)

    def autocast(self, device: torch.device) -> AbstractContextManager[Any]:
        """Return a context that enables bf16 autocast if `use_bf16`, and disables it otherwise."""
        return torch.autocast(
            device.type, dtype=torch.bfloat16, enabled=self.use_bf16, cache_enabled=False
        )

    def wrap_function[Result](
        self, function: Callable[..., Result], device: torch.device
    ) -> Callable[..., Result]:
        """Apply compilation and CUDA graph capture to `function`, where they are enabled."""

        def wrapper(*args: Any) -> Result:
            with enable_compilation(self.use_compile):
                return function(*args)

        return CUDAGraphWrapper(wrapper, device) if self.use_cuda_graphs else wrapper


EAGER_FP32 = AccelerationConfig()


def select_acceleration(network: nn.Module, for_training: bool = False) -> AccelerationConfig:
    """Return the fastest configuration for `network` on its device.

    Compilation is used only `for_training`, because nothing else runs long enough to amortize it.
    """
    parameter = next(network.parameters())
    if is_plain_mode() or parameter.dtype != torch.float32:
        return EAGER_FP32
    if parameter.is_cuda:
        return AccelerationConfig(
            use_bf16=should_use_bf16(parameter.device),
            use_compile=for_training,
            use_cuda_graphs=True,
        )
    is_large = sum(each.numel() for each in network.parameters()) >= _MIN_CPU_BF16_PARAMETERS
    use_bf16 = is_large and parameter.is_cpu and should_use_bf16(parameter.device)
    return AccelerationConfig(use_bf16=use_bf16)


def run_with_fallback[Result](
    config: AccelerationConfig,
    attempt: Callable[[AccelerationConfig], Result],
    reduce_failure: Callable[[bool], bool] = bool,
) -> tuple[AccelerationConfig, Result]:
    """Call `attempt` with `config`, then without compilation, then with `EAGER_FP32`.

    Failures are logged only after a later attempt succeeds. An error that also occurs in eager fp32
    is not caused by acceleration, so it propagates with its own traceback and no warning.

    Args:
        config: The first configuration to try.
        attempt: Runs with a configuration, and raises if that configuration does not work.
        reduce_failure: Maps whether this process failed to whether any process failed, so that all
            processes of a distributed run choose the same configuration.

    Returns:
        The first configuration that worked, and the result of `attempt` for it.
    """
    reasons: dict[AccelerationConfig, str] = {}
    # Compilation fails most often: it needs a C compiler, and a GPU that Triton supports.
    for candidate in dict.fromkeys([config, config._replace(use_compile=False), EAGER_FP32]):
        if candidate == EAGER_FP32:
            result = attempt(candidate)
            break
        try:
            result = attempt(candidate)
        except Exception as error:
            reasons[candidate] = f"{type(error).__name__}: {format_single_line(error)}"
        if not reduce_failure(candidate in reasons):
            break
    for failed, reason in reasons.items():
        logger.warning(
            "Acceleration (%s) failed; falling back to %s. %s",
            failed,
            candidate,
            reason[:_MAX_REASON_LENGTH],
        )
    return candidate, result


def wrap_with_fallback[Result](
    config: AccelerationConfig, build: Callable[[AccelerationConfig], Callable[..., Result]]
) -> Callable[..., Result]:
    """Return the function `build(config)`, which permanently falls back after a failed call.

    The function must have no side effects, because a failed call is repeated. Calls are serialized,
    because a CUDA graph has one set of input buffers.
    """
    get_function = lru_cache(maxsize=1)(build)  # a fallback frees the failed function's memory
    get_function(config)
    record_precision(config.use_bf16)
    lock = threading.Lock()

    def wrapper(*args: Any) -> Result:
        nonlocal config
        with lock:
            used, result = run_with_fallback(config, lambda each: get_function(each)(*args))
            if used != config:
                config = used
                record_precision(config.use_bf16)
            return result

    return wrapper
