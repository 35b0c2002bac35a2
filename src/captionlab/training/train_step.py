"""One training step: the forward pass, the backward pass and the optimizer update."""

from collections.abc import Hashable
from typing import Any

from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from captionlab.acceleration.compile import enable_compilation
from captionlab.acceleration.config import AccelerationConfig
from captionlab.training import distributed
from captionlab.training.data_loader import Batch
from captionlab.training.objectives.base import Objective
from captionlab.training.optimizer import MixedPrecisionAdam


class TrainStep:
    """Runs training steps with the speed-ups of `acceleration`.

    It creates the replica of the network, and assigns it to both `objective` and `optimizer`. On a
    GPU, a step has static shapes and no host synchronization, so it can be one CUDA graph.
    """

    def __init__(
        self,
        objective: Objective[Any, Any],
        optimizer: MixedPrecisionAdam,
        acceleration: AccelerationConfig,
    ) -> None:
        self.acceleration = acceleration
        self._objective = objective
        self._optimizer = optimizer
        optimizer.replica = acceleration.create_replica(optimizer.network)
        objective.set_model(optimizer.replica, acceleration)
        self._loss_module: nn.Module = _LossModule(objective, acceleration)
        batch_size = min(objective.settings.batch_images, len(objective.loader.training_rows))
        self._full_shard_size = distributed.get_shard_size(batch_size)
        self._accelerated_step = acceleration.wrap_function(self._run_step, objective.loader.device)

    def __call__(self, batch: Batch) -> dict[str, Tensor]:
        """Train on `batch`, and return the objective's losses as detached fp32 scalars."""
        return self._accelerated_step(batch, self._objective.schedule_state)

    def wrap_with_ddp(self) -> None:
        """Wrap the loss module in DDP, which averages the gradients over all processes."""
        # `RFNet.word_scores` gets no gradient in RL, so DDP must allow unused parameters.
        self._loss_module = DistributedDataParallel(self._loss_module, find_unused_parameters=True)

    def _run_step(self, batch: Batch, schedule_state: Hashable) -> dict[str, Tensor]:
        """`schedule_state` is an argument only so that a new value captures a new CUDA graph."""
        # Compiling for the shapes of an epoch's short last batch costs more time than it saves.
        is_full_batch = len(batch.rows) == self._full_shard_size
        with enable_compilation(self.acceleration.use_compile and is_full_batch):
            losses = self._loss_module.train()(batch)
            losses["loss"].backward()
            self._optimizer.step()
        return {name: value.detach().float() for name, value in losses.items()}


class _LossModule(nn.Module):
    """Exposes an objective's losses as `forward`, which DDP requires and a captioner lacks."""

    def __init__(self, objective: Objective[Any, Any], acceleration: AccelerationConfig) -> None:
        super().__init__()
        self.network = objective.network
        self._objective = objective
        self._acceleration = acceleration

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        with self._acceleration.autocast(self._objective.loader.device):
            return self._objective.compute_losses(batch)
