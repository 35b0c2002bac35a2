"""Verifies an accelerated training step against eager fp32 before training starts."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

from captionlab.acceleration.compile import enable_compilation
from captionlab.acceleration.config import (
    EAGER_FP32,
    AccelerationConfig,
    run_with_fallback,
    select_acceleration,
)
from captionlab.acceleration.cuda_graphs import WARM_UP_CALLS
from captionlab.training import distributed
from captionlab.training.data_loader import Batch
from captionlab.training.objectives.base import Objective
from captionlab.training.optimizer import MixedPrecisionAdam
from captionlab.training.train_step import TrainStep

_LOSS_TOLERANCE = 0.02  # relative
_GRADIENT_TOLERANCE = 0.2  # relative to the gradient's norm; bf16 rounding alone gives up to 0.1


class _StepResult(NamedTuple):
    loss: float
    gradients: list[Tensor]  # on the CPU, because a small GPU cannot hold another copy

    @classmethod
    def from_tensors(cls, loss: Tensor, gradients: Sequence[Tensor]) -> "_StepResult":
        return cls(loss.item(), [gradient.to("cpu", copy=True) for gradient in gradients])

    def assert_close(self, reference: "_StepResult", reference_name: str) -> None:
        """Raise ArithmeticError if the loss or the gradient differs too much from `reference`."""
        if not math.isclose(self.loss, reference.loss, rel_tol=_LOSS_TOLERANCE, abs_tol=1e-3):
            raise ArithmeticError(
                f"loss mismatch against {reference_name}: {self.loss:.4g}, "
                f"expected {reference.loss:.4g}"
            )
        pairs = zip(self.gradients, reference.gradients, strict=True)
        distance = math.hypot(*(torch.dist(actual, expected) for actual, expected in pairs))
        norm = math.hypot(*(gradient.norm() for gradient in reference.gradients))
        if not distance <= _GRADIENT_TOLERANCE * norm:  # also true for NaN
            raise ArithmeticError(
                f"gradient mismatch against {reference_name}: L2 distance {distance:.3g} exceeds "
                f"{_GRADIENT_TOLERANCE} x reference norm {norm:.3g}"
            )


def build_verified_train_step(
    objective: Objective[Any, Any], optimizer: MixedPrecisionAdam
) -> TrainStep:
    """Return the fastest `TrainStep` that runs and agrees with eager fp32.

    `optimizer` must be new. Its state and the weights of its network are left unchanged.
    """
    acceleration = select_acceleration(objective.network, for_training=True)
    if distributed.get_world_size() > 1:  # DDP schedules its collectives on the host
        acceleration = acceleration._replace(use_cuda_graphs=False)
    if acceleration == EAGER_FP32 or not objective.supports_acceleration:
        return TrainStep(objective, optimizer, EAGER_FP32)

    def build_train_step(candidate: AccelerationConfig) -> TrainStep:
        with _restore_weights_on_exit(optimizer) as initial_weights:
            return _build_and_verify(objective, optimizer, candidate, initial_weights)

    reduce_failure = partial(distributed.all_reduce_any, device=objective.loader.device)
    _, train_step = run_with_fallback(acceleration, build_train_step, reduce_failure)
    return train_step


@contextmanager
def _restore_weights_on_exit(optimizer: MixedPrecisionAdam) -> Iterator[dict[str, Tensor]]:
    """Yield a CPU copy of the network's state dict. On exit, load it and reset `optimizer`."""
    network = optimizer.network
    weights = {name: value.to("cpu", copy=True) for name, value in network.state_dict().items()}
    try:
        yield weights
    finally:
        network.load_state_dict(weights)
        optimizer.sync_replica()
        optimizer.reset_state()


def _build_and_verify(
    objective: Objective[Any, Any],
    optimizer: MixedPrecisionAdam,
    acceleration: AccelerationConfig,
    initial_weights: dict[str, Tensor],
) -> TrainStep:
    objective.set_model(optimizer.network, EAGER_FP32)  # replaces the replica of a failed attempt
    objective.begin_epoch(objective.settings.epochs - 1)  # so that scheduled sampling is enabled
    # Marking the batch as not sharded avoids collectives, which would hang if one process failed.
    batch = next(objective.iter_batches(0))._replace(global_batch_size=0)
    if acceleration == EAGER_FP32:
        # Acceleration has failed. If the model itself is the cause, this step raises its error.
        train_step = TrainStep(objective, optimizer, EAGER_FP32)
        train_step(batch)
        return train_step

    reference = _run_deterministic_pass(objective, batch, EAGER_FP32)
    train_step = TrainStep(objective, optimizer, acceleration)
    _run_deterministic_pass(objective, batch, acceleration).assert_close(reference, "eager fp32")
    del reference

    uncaptured = _run_seeded_step(train_step, optimizer, batch)
    if acceleration.use_cuda_graphs:
        for _ in range(WARM_UP_CALLS):  # the last of these replays the graph
            result = _run_seeded_step(train_step, optimizer, batch)
            result.assert_close(uncaptured, "the uncaptured step")
            del result
    for name, value in optimizer.network.state_dict().items():
        if not torch.equal(value.cpu(), initial_weights[name]):
            raise ArithmeticError(f"a step with learning rate 0 changed `{name}`")
    return train_step


def _run_deterministic_pass(
    objective: Objective[Any, Any], batch: Batch, acceleration: AccelerationConfig
) -> _StepResult:
    """Compute a loss and its gradient without random draws, which differ between configurations."""
    network = objective.network.eval()
    with (
        enable_compilation(acceleration.use_compile),
        acceleration.autocast(objective.loader.device),
    ):
        loss = objective.compute_deterministic_loss(batch)
    parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    gradients = torch.autograd.grad(loss, parameters, materialize_grads=True)
    return _StepResult.from_tensors(loss, gradients)


def _run_seeded_step(
    train_step: TrainStep, optimizer: MixedPrecisionAdam, batch: Batch
) -> _StepResult:
    """Run a step at the optimizer's initial learning rate, 0, and read the gradient from Adam.

    After a reset and one step, Adam's first moment is proportional to the gradient.
    """
    optimizer.reset_state()
    torch.manual_seed(0)
    loss = train_step(batch)["loss"]
    return _StepResult.from_tensors(loss, [state["exp_avg"] for state in optimizer.state])
