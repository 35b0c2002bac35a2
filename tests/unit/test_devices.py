import pytest
import torch

from captionlab import devices


@pytest.mark.parametrize(("core_count", "expected"), [(1, "EPYC, 1 core"), (2, "EPYC, 2 cores")])
def test_get_device_name_counts_cpu_cores(monkeypatch, core_count, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"cpu_name": "EPYC"})
    monkeypatch.setattr(devices, "get_cpu_count", lambda: core_count)
    assert devices.get_device_name() == expected
