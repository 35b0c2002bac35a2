"""Helpers that the CPU and GPU tests of acceleration share."""

import pytest
import torch

from captionlab.acceleration.config import EAGER_FP32
from captionlab.acceleration.cuda_graphs import WARM_UP_CALLS
from captionlab.training import acceleration_check
from captionlab.training.optimizer import MixedPrecisionAdam
from captionlab.training.train_step import TrainStep
from tests.helpers import factories

# The 22 training images give five full batches and a short one. The rate changes every epoch.
_SCHEDULE = {"epochs": 3, "batch_images": 4, "learning_rate": 0.01, "decay_factor": 0.5}


def create_objective(loader, model_name, stage, dropout=0.0, **settings):
    return factories.create_objective(loader, model_name, stage, dropout, **_SCHEDULE | settings)


def force_acceleration(monkeypatch, config):
    """Make every new `Trainer` try `config` first."""
    monkeypatch.setattr(acceleration_check, "select_acceleration", lambda *_, **__: config)


def assert_step_matches_eager(loader, model_name, config, tolerance):
    """Compare the loss and the gradient of an XE step under `config` with those in eager fp32."""
    loss, gradient = _compute_loss_and_gradient(loader, model_name, config)
    expected_loss, expected_gradient = _compute_loss_and_gradient(loader, model_name, EAGER_FP32)
    assert loss == pytest.approx(expected_loss, rel=tolerance / 10)
    assert torch.dist(gradient, expected_gradient) < tolerance * expected_gradient.norm()


def _compute_loss_and_gradient(loader, model_name, config):
    """Run a step at learning rate 0, after which Adam's first moment holds the scaled gradient."""
    objective = create_objective(loader, model_name, "xe", label_smoothing=0.1, clip_value=100)
    optimizer = MixedPrecisionAdam(objective.network, objective.settings)
    train_step = TrainStep(objective, optimizer, config)
    batch = next(objective.iter_batches(0))
    for _ in range(WARM_UP_CALLS + 1 if config.use_cuda_graphs else 1):
        optimizer.reset_state()
        loss = train_step(batch)["loss"].item()
    return loss, torch.cat([state["exp_avg"].flatten() for state in optimizer.state])
