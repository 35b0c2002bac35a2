"""The choice between bf16 and fp32, and the fallback of inference."""

import pytest
import torch

from captionlab.acceleration.config import (
    EAGER_FP32,
    AccelerationConfig,
    run_with_fallback,
    select_acceleration,
    wrap_with_fallback,
)
from captionlab.acceleration.precision import pin_precision
from tests.helpers.factories import CPU

ZEN_3 = {"sse4a": True}
ZEN_5 = {"sse4a": True, "avx512_bf16": True}
XEON_WITHOUT_AMX = {"avx512_bf16": True}
XEON_WITH_AMX = {"avx512_bf16": True, "amx_bf16": True}
BF16 = AccelerationConfig(use_bf16=True)


@pytest.fixture
def select_for_cpu(monkeypatch):
    """Return a function that selects a large network's acceleration on a CPU of given features."""
    monkeypatch.delenv("CAPTIONLAB_PLAIN", raising=False)
    network = torch.nn.Linear(2000, 2000)

    def select_for_capabilities(capabilities):
        monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: capabilities)
        return select_acceleration(network, for_training=True)

    return select_for_capabilities


def build_function_without_bf16(config):
    def double_value(value):
        if config.use_bf16:
            raise RuntimeError("no bf16 kernel")
        return 2 * value

    return double_value


@pytest.mark.parametrize(
    ("capabilities", "expected"),
    [(ZEN_3, False), (ZEN_5, True), (XEON_WITHOUT_AMX, False), (XEON_WITH_AMX, True)],
)
def test_select_acceleration_uses_bf16_only_where_faster(select_for_cpu, capabilities, expected):
    assert select_for_cpu(capabilities).use_bf16 is expected


def test_select_acceleration_is_eager_fp32_in_plain_mode(select_for_cpu, monkeypatch):
    assert select_for_cpu(XEON_WITH_AMX) == BF16
    monkeypatch.setenv("CAPTIONLAB_PLAIN", "1")
    assert select_for_cpu(XEON_WITH_AMX) == EAGER_FP32


@pytest.mark.parametrize(("first_cpu", "second_cpu"), [(ZEN_5, ZEN_3), (ZEN_3, ZEN_5)])
def test_pin_precision_keeps_the_first_choice(select_for_cpu, tmp_path, first_cpu, second_cpu):
    expected = select_for_cpu(first_cpu)
    with pin_precision(tmp_path / "precision", CPU):
        assert select_for_cpu(first_cpu) == expected
    assert select_for_cpu(second_cpu) != expected
    with pin_precision(tmp_path / "precision", CPU):
        assert select_for_cpu(second_cpu) == expected


def test_wrap_with_fallback_records_the_precision_in_use(tmp_path):
    with pin_precision(tmp_path / "precision", CPU) as precision:
        function = wrap_with_fallback(BF16, build_function_without_bf16)
        assert precision.name == "bf16"
        function(1)
        assert precision.name == "fp32"


def test_wrap_with_fallback_warns_once(caplog):
    function = wrap_with_fallback(BF16, build_function_without_bf16)
    assert [function(2), function(3)] == [4, 6]
    assert caplog.messages == [
        "Acceleration (bf16) failed; falling back to fp32. RuntimeError: no bf16 kernel"
    ]


def test_wrap_with_fallback_raises_an_eager_error_without_falling_back(caplog):
    function = wrap_with_fallback(BF16, lambda config: lambda divisor: (config, 1 / divisor))
    with pytest.raises(ZeroDivisionError) as raised:
        function(0)
    assert raised.value.__context__ is None
    assert function(2) == (BF16, 0.5)
    assert not caplog.messages


def test_run_with_fallback_follows_a_failure_in_another_process():
    other_process_failed = iter([True, False])
    config, result = run_with_fallback(
        AccelerationConfig(use_bf16=True, use_compile=True),
        attempt=str,
        reduce_failure=lambda failed: failed or next(other_process_failed),
    )
    assert (config, result) == (BF16, "bf16")
