import os
import platform
import threading
import time

import pytest

from captionlab import threads
from captionlab.cli import main
from captionlab.features.prefetch import prefetch_map


@pytest.mark.parametrize(
    ("cgroup_files", "expected_count", "expected_variable"),
    [
        ({}, 4, None),
        ({"cpu.max": "max 100000\n"}, 4, None),
        ({"cpu.max": "1600000 100000\n"}, 4, None),
        ({"cpu.max": "150000 100000\n"}, 2, "2"),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 4, None),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3, "3"),
    ],
)
def test_get_cpu_count_follows_affinity_and_cgroup_quota(
    tmp_path, monkeypatch, cgroup_files, expected_count, expected_variable
):
    (tmp_path / "cpu").mkdir()
    for name, content in cgroup_files.items():
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(threads, "_CGROUP_DIRECTORY", tmp_path)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {8, 9, 10, 11}, raising=False)
    monkeypatch.setattr(os, "environ", {})
    threads.limit_thread_count()
    assert threads.get_cpu_count() == expected_count
    assert os.environ.get("OMP_NUM_THREADS") == expected_variable

    def get_thread_id(_):
        time.sleep(0.005)
        return threading.get_ident()

    assert len(set(prefetch_map(get_thread_id, range(20), 20))) <= expected_count


def test_main_rejects_an_unsupported_system(monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    assert main(["plan"]) == 1
    assert "runs on Linux and macOS, not on Windows. Run it in WSL 2." in capsys.readouterr().err
