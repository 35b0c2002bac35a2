import os
import tempfile
from contextlib import ExitStack

import pytest
import torch

from captionlab.pipeline.locks import acquire_gpu


@pytest.mark.parametrize(
    ("visible_devices", "gpu_ids"), [("", ["0", "1", "2"]), ("5,GPU-a1,2", ["5", "GPU-a1", "2"])]
)
def test_acquire_gpu_selects_the_least_used_gpu(tmp_path, monkeypatch, visible_devices, gpu_ids):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    stages = []

    def start_stage():
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible_devices)
        stages.append(ExitStack())
        stages[-1].enter_context(acquire_gpu())
        return os.environ["CUDA_VISIBLE_DEVICES"]

    assert [start_stage() for _ in range(3)] == gpu_ids
    stages[1].close()
    assert [start_stage() for _ in range(3)] == [gpu_ids[1], gpu_ids[0], gpu_ids[1]]


@pytest.mark.parametrize("instances", [["MIG-1a", "MIG-2b"], ["MIG-GPU-7f/1/0", "MIG-GPU-7f/2/0"]])
def test_acquire_gpu_distributes_stages_over_mig_instances(tmp_path, monkeypatch, instances):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: pytest.fail("it starts the driver"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with ExitStack() as stages:
        for expected in instances:
            monkeypatch.setenv("CUDA_VISIBLE_DEVICES", ",".join(instances))
            stages.enter_context(acquire_gpu())
            assert os.environ["CUDA_VISIBLE_DEVICES"] == expected
