"""Data-parallel training under torchrun. This module is also the program that torchrun starts."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import torch.distributed as dist

from captionlab.decoding.tokens import draw_tokens
from captionlab.training import distributed
from captionlab.training.trainer import Trainer
from tests.helpers import factories
from tests.helpers.project import ROOT
from tests.helpers.replay import patch_imported_function

# With 22 images, a batch of 7 has uneven shards, and the last batch is too small to shard.
_SETTINGS = {"batch_images": 7, "captions_per_image": 2, "learning_rate": 0.003}
_CASES = [("rfnet", "xe"), ("da", "xe"), ("rfnet", "rl"), ("da", "rl")]


def make_sampling_deterministic(monkeypatch):
    """Always draw the second most probable token, because each process has its own RNG state."""
    patch_imported_function(monkeypatch, draw_tokens, lambda logits: logits.topk(2).indices[..., 1])


def train_model(output_directory, loader, model_name, stage, epochs, dropout=0.0):
    average_over = "words" if model_name == "da" else "captions"
    objective = factories.create_objective(
        loader, model_name, stage, dropout, epochs=epochs, average_over=average_over, **_SETTINGS
    )
    Trainer(objective, output_directory / f"{model_name}-{stage}").fit()
    distributed.all_reduce_sum(torch.zeros(1))  # a barrier, until rank 0 has saved its checkpoint


def load_history_and_weights(checkpoint_path):
    checkpoint = torch.load(checkpoint_path)
    return factories.zero_durations(checkpoint["progress"]["history"]), checkpoint["network"]


@pytest.fixture(scope="module")
def distributed_outputs(tmp_path_factory):
    """Run `run_worker` in two processes, and return the directory of its checkpoints."""
    output_directory = tmp_path_factory.mktemp("distributed")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone"]
    options = ["--local-addr=127.0.0.1", "--nproc-per-node=2"]
    subprocess.run(
        [*torchrun, *options, "-m", __name__, output_directory],
        check=True,
        cwd=ROOT,
        env=os.environ | {"CUDA_VISIBLE_DEVICES": ""},
    )
    return output_directory


@pytest.mark.parametrize(("model_name", "stage"), _CASES)
def test_fit_in_two_processes_matches_one_process(
    tmp_path, data, distributed_outputs, monkeypatch, model_name, stage
):
    make_sampling_deterministic(monkeypatch)
    train_model(tmp_path, data, model_name, stage, epochs=2)
    checkpoint_name = f"{model_name}-{stage}"
    expected = load_history_and_weights(tmp_path / checkpoint_name)
    actual = load_history_and_weights(distributed_outputs / "deterministic" / checkpoint_name)
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=2e-4)


def test_fit_in_two_processes_resumes_exactly(distributed_outputs):
    uninterrupted = load_history_and_weights(distributed_outputs / "uninterrupted" / "da-rl")
    resumed = load_history_and_weights(distributed_outputs / "resumed" / "da-rl")
    assert len(uninterrupted[0]) == 3
    torch.testing.assert_close(resumed, uninterrupted, rtol=0, atol=0)


def run_worker(output_directory):
    dist.init_process_group("gloo")
    loader = factories.create_data_loader(output_directory / f"data-{distributed.get_rank()}")
    train_model(output_directory / "uninterrupted", loader, "da", "rl", epochs=3, dropout=0.3)
    for epochs in (1, 3):
        train_model(output_directory / "resumed", loader, "da", "rl", epochs, dropout=0.3)
    make_sampling_deterministic(pytest.MonkeyPatch())
    for model_name, stage in _CASES:
        train_model(output_directory / "deterministic", loader, model_name, stage, epochs=2)
    dist.destroy_process_group()


if __name__ == "__main__":
    run_worker(Path(sys.argv[1]))
