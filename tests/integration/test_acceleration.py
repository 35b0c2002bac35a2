"""Accelerated training against eager fp32, on a CPU. test_gpu.py has the tests that need a GPU."""

import copy
from functools import cache, partial

import pytest
import torch

from captionlab.acceleration import compile as compile_module
from captionlab.acceleration.config import EAGER_FP32, AccelerationConfig
from captionlab.acceleration.context import set_context_variable
from captionlab.layers import attention
from captionlab.layers.independent import EXECUTOR
from captionlab.models.da import DA
from captionlab.training import distributed
from captionlab.training import optimizer as optimizer_module
from captionlab.training.trainer import Trainer
from tests.helpers import factories
from tests.helpers.acceleration import (
    assert_step_matches_eager,
    create_objective,
    force_acceleration,
)
from tests.helpers.replay import simulate_cuda_graphs

BF16 = AccelerationConfig(use_bf16=True)
COMPILED = AccelerationConfig(use_compile=True)
CUDA_GRAPHS = AccelerationConfig(use_cuda_graphs=True)


@pytest.mark.parametrize("model_name", ["rfnet", "da", "updown"])
def test_train_step_in_bf16_matches_eager_loss_and_gradient(data, model_name):
    assert_step_matches_eager(data, model_name, BF16, tolerance=0.05)


@pytest.mark.parametrize(("model_name", "stage"), [("rfnet", "xe"), ("da", "xe"), ("da", "rl")])
def test_fit_with_cuda_graphs_matches_eager(tmp_path, data, monkeypatch, model_name, stage):
    """This covers scheduled sampling, learning rate decay, short batches, validation and resume."""
    settings = {"sampling_rise": 0.1} if stage == "xe" else {}

    def train_with(config):
        force_acceleration(monkeypatch, config)
        for epochs in (2, 3):
            objective = create_objective(data, model_name, stage, 0.2, epochs=epochs, **settings)
            trainer = Trainer(objective, tmp_path / str(config))
            history = trainer.fit().history
            assert trainer.acceleration == config
        return factories.zero_durations(history), trainer.optimizer.state

    with simulate_cuda_graphs(monkeypatch) as replays:
        expected = train_with(EAGER_FP32)
        actual = train_with(CUDA_GRAPHS)
    assert len(replays) >= 9
    torch.testing.assert_close(actual, expected)


def test_cuda_graph_wrapper_does_not_capture_a_step_with_host_sync(
    tmp_path, data, monkeypatch, caplog
):
    objective = create_objective(data, "da", "xe")
    original_step = objective.network.step

    def step_with_host_sync(memory, state, tokens):
        tokens.sum().item()
        return original_step(memory, state, tokens)

    objective.network.step = step_with_host_sync
    force_acceleration(monkeypatch, CUDA_GRAPHS)
    with simulate_cuda_graphs(monkeypatch) as replays:
        assert len(Trainer(objective, tmp_path / "checkpoint").fit().history) == 3
    assert not replays
    assert "CUDA graph capture disabled" in caplog.text


@pytest.mark.parametrize("stage", ["xe", "rl"])
def test_map_independent_calls_do_not_depend_on_their_order(data, stage):
    """CUDA streams may run the calls in any order, so reversing them must change nothing."""
    task_counts = []

    def run_in_reverse(tasks):
        task_counts.append(len(tasks))
        return [task() for task in reversed(tasks)][::-1]

    def compute_losses():
        objective = create_objective(data, "rfnet", stage)
        return objective.compute_losses(next(objective.iter_batches(0)))

    expected = compute_losses()
    with set_context_variable(EXECUTOR, run_in_reverse):
        actual = compute_losses()
    assert task_counts
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


@pytest.mark.parametrize("backend", ["aot_eager", pytest.param("inductor", marks=pytest.mark.slow)])
@pytest.mark.parametrize(("model_name", "weight_decay"), [("rfnet", 0.01), ("da", 0.0)])
def test_fit_with_compilation_matches_eager(
    tmp_path, data, monkeypatch, model_name, weight_decay, backend
):
    """This covers a learning rate of 0 in the first step, and weights that get no gradient."""
    uncached = compile_module._compile_function.__wrapped__
    monkeypatch.setattr(compile_module, "_compile_function", cache(uncached))
    # `fullgraph` turns a graph break, which would silently slow a GPU down, into an error.
    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend, fullgraph=True))

    def train_with(config):
        force_acceleration(monkeypatch, config)
        objective = create_objective(
            data, model_name, "xe", ramp_epochs=1, weight_decay=weight_decay
        )
        trainer = Trainer(objective, tmp_path / str(config))
        assert trainer.acceleration == config
        return [row["loss"] for row in trainer.fit().history]

    assert train_with(COMPILED) == pytest.approx(train_with(EAGER_FP32), rel=1e-4)


def test_trainer_keeps_bf16_when_compilation_fails(tmp_path, data, monkeypatch, caplog):
    def fail_to_compile(function):
        raise RuntimeError("no C compiler")

    monkeypatch.setattr(compile_module, "_compile_function", fail_to_compile)
    force_acceleration(monkeypatch, AccelerationConfig(use_bf16=True, use_compile=True))
    trainer = Trainer(create_objective(data, "da", "xe"), tmp_path / "checkpoint")
    assert trainer.acceleration == BF16
    assert caplog.messages == [
        "Acceleration (bf16, compiled) failed; falling back to bf16. RuntimeError: no C compiler"
    ]


@pytest.mark.parametrize(("rank", "shard_size"), [(0, 3), (1, 2)])
def test_acceleration_check_compiles_the_step_of_a_shard(
    tmp_path, data, monkeypatch, rank, shard_size
):
    """Under torchrun, the check's batch is smaller than `batch_images`, but it is a full shard."""
    compiled_functions = set()

    def record_compilation(function):
        compiled_functions.add(function.__name__)
        return function

    monkeypatch.setattr(compile_module, "_compile_function", record_compilation)
    monkeypatch.setattr(distributed, "get_world_size", lambda: 2)
    monkeypatch.setattr(distributed, "get_rank", lambda: rank)
    monkeypatch.setattr(distributed, "all_reduce_sum", lambda values: values)
    monkeypatch.setattr("captionlab.training.train_step.TrainStep.wrap_with_ddp", lambda _: None)
    force_acceleration(monkeypatch, COMPILED)
    objective = create_objective(data, "da", "xe", batch_images=5)
    trainer = Trainer(objective, tmp_path / "checkpoint")
    assert "_apply_adam_update" in compiled_functions  # which only a whole step calls

    for batch in objective.iter_batches(0):
        compiled_functions.clear()
        trainer.step(batch)
        assert bool(compiled_functions) == (len(batch.rows) == shard_size)
    assert len(batch.rows) == 1  # the shard of the short last batch


def test_acceleration_check_restores_weights_that_a_step_changed(
    tmp_path, data, monkeypatch, caplog
):
    objective = create_objective(data, "da", "xe")
    expected = copy.deepcopy(objective.network.state_dict())
    monkeypatch.setattr(optimizer_module, "_apply_adam_update", lambda master, **_: master.add_(1))
    force_acceleration(monkeypatch, BF16)
    assert Trainer(objective, tmp_path / "checkpoint").acceleration == EAGER_FP32
    assert "a step with learning rate 0 changed" in caplog.text
    torch.testing.assert_close(objective.network.state_dict(), expected, rtol=0, atol=0)


def raise_kernel_error(scores):
    raise RuntimeError("no kernel")


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda scores: scores * torch.nan, "loss mismatch against eager fp32"),
        (lambda scores: scores + 1e4 * (scores - scores.detach()), "gradient mismatch"),
        (raise_kernel_error, "RuntimeError: no kernel"),
    ],
    ids=["loss", "gradient", "exception"],
)
def test_fit_after_a_fallback_equals_eager_training(
    tmp_path, data, monkeypatch, caplog, corrupt, message
):
    def train(checkpoint_name):
        return Trainer(create_objective(data, "rfnet", "xe", 0.2), tmp_path / checkpoint_name).fit()

    expected = train("eager")
    compute_scores = attention._compute_scores

    def compute_corrupt_bf16_scores(keys, query, weight):
        scores = compute_scores(keys, query, weight)
        return corrupt(scores) if weight.dtype == torch.bfloat16 else scores

    monkeypatch.setattr(attention, "_compute_scores", compute_corrupt_bf16_scores)
    force_acceleration(monkeypatch, BF16)
    actual = train("fallback")
    assert message in caplog.text
    torch.testing.assert_close(actual.best_weights, expected.best_weights, rtol=0, atol=0)


@pytest.mark.parametrize(
    ("method", "stage"), [("step", "xe"), ("auxiliary_loss", "xe"), ("prepare", "rl")]
)
def test_trainer_raises_a_model_bug_with_its_own_traceback(
    tmp_path, data, monkeypatch, caplog, method, stage
):
    def buggy_method(*args):
        return torch.ones(2) + torch.ones(3)

    monkeypatch.setattr(DA, method, buggy_method)
    force_acceleration(monkeypatch, AccelerationConfig(use_bf16=True, use_compile=True))
    monkeypatch.setattr(compile_module, "_compile_function", lambda function: function)
    with pytest.raises(RuntimeError, match="must match the size") as raised:
        Trainer(create_objective(data, "da", stage), tmp_path / "checkpoint")
    assert raised.traceback[-1].name == "buggy_method"
    assert raised.value.__context__ is None
    assert not caplog.messages


def test_fit_in_bf16_keeps_fp32_weights_and_resumes_exactly(tmp_path, data, monkeypatch):
    force_acceleration(monkeypatch, BF16)

    def train(checkpoint_name, epochs):
        objective = create_objective(data, "da", "xe", 0.2, epochs=epochs)
        trainer = Trainer(objective, tmp_path / checkpoint_name)
        trainer.fit()
        assert trainer.acceleration == BF16
        return torch.load(tmp_path / checkpoint_name)["network"]

    uninterrupted = train("uninterrupted", epochs=3)
    train("resumed", epochs=1)
    resumed = train("resumed", epochs=3)
    torch.testing.assert_close(resumed, uninterrupted, rtol=0, atol=0)
    weights = uninterrupted["vocabulary.weight"]
    assert weights.dtype == torch.float
    assert not torch.equal(weights, weights.bfloat16().float())
