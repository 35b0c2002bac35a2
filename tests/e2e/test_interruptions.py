"""The tiny demo, interrupted repeatedly, gives the results of an uninterrupted run.

test_pipeline.py has the quick version, which interrupts four stages once each.
"""

import itertools
import os
import random
import signal
import socket
import subprocess
import threading
import time
from contextlib import closing, suppress
from typing import NamedTuple

import pytest

from tests.helpers.project import (
    SNAKEMAKE_TRAIN_ALL,
    TINY_DEMO_PARAMS,
    Project,
    find_free_port,
    hash_results,
    kill_process_group,
    wait_for_port,
    wait_for_stage,
)

pytestmark = pytest.mark.slow
ENGINE_COMMANDS = {"dvc": ("dvc", "repro"), "snakemake": SNAKEMAKE_TRAIN_ALL}
# Large enough that most interruptions hit a stage's work and not its startup.
PARAMS = TINY_DEMO_PARAMS | {
    "datasets.scenes.scenes": {"train": 200, "val": 6, "test": 8},
    **{f"xe.{run}.train.epochs": 6 for run in ("rfnet_xe", "da_xe")},
    **{f"rl.{run}.train.epochs": 3 for run in ("rfnet_rl", "da_rl")},
}
INTERRUPTED_KINDS = ("features", "xe", "rl", "ensemble", "table", "tables")


class Baseline(NamedTuple):
    """An uninterrupted run."""

    results: dict[str, str]
    stage_seconds: dict[str, float]  # including DVC's overhead


def create_demo(directory):
    project = Project(directory / "a project")
    project.set_params(PARAMS)
    return project


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    project = create_demo(tmp_path_factory.mktemp("baseline"))
    process = project.start("dvc", "repro")
    start_times = {}
    while stage := wait_for_stage(process, lambda name: True):
        start_times[stage] = time.monotonic()
    assert process.wait() == 0, process.output
    intervals = itertools.pairwise([*start_times.values(), time.monotonic()])
    durations = [end - start for start, end in intervals]
    return Baseline(hash_results(project), dict(zip(start_times, durations, strict=True)))


def wait_for_lock_entry(project, stage, timeout):
    """Wait until DVC records `stage`, or for `timeout` seconds.

    The baseline may have run under a higher load, so a full delay could outlast later stages too.
    """
    lock_path = project.directory / "dvc.lock"
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline and f"\n  {stage}:\n" not in lock_path.read_text():
        time.sleep(0.02)


def iter_interruption_points(project, command, stage_seconds, seed):
    """Yield `(stage, process)` at a seeded delay after each stage of `INTERRUPTED_KINDS` starts.

    The caller ends the process. `command` is then restarted, until it runs to completion.
    """
    pending = [stage for stage in stage_seconds if stage.split("-")[0] in INTERRUPTED_KINDS]
    pending += ["xe-da_xe", "tables"]  # these are interrupted twice
    while True:
        process = project.start(*command)
        stage = wait_for_stage(process, lambda name: name in pending)
        if stage is None:
            assert process.wait() == 0, process.output
            return
        generator = random.Random(f"{seed} {stage} {pending.count(stage)}")
        wait_for_lock_entry(project, stage, stage_seconds[stage] * generator.uniform(0.3, 0.9))
        pending.remove(stage)
        yield stage, process


@pytest.mark.parametrize("engine", ENGINE_COMMANDS)
def test_repeated_kills_do_not_change_the_results(tmp_path, baseline, engine):
    project = create_demo(tmp_path)
    points = iter_interruption_points(
        project, ENGINE_COMMANDS[engine], baseline.stage_seconds, seed=engine
    )
    killed_stages = [stage for stage, process in points if kill_process_group(process)]
    assert len(killed_stages) >= 10
    assert hash_results(project) == baseline.results


@pytest.fixture
def small_disk(tmp_path):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", tmp_path]).returncode:
        pytest.skip("needs permission to mount a tmpfs")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def fill_disk_until_exit(filler_path, process):
    """Grow `filler_path` into all free space until `process` exits, then delete it."""
    with filler_path.open("wb", buffering=0) as filler:
        while process.poll() is None:
            with suppress(OSError):
                while filler.write(bytes(1 << 20)):
                    pass
            time.sleep(0.05)
    filler_path.unlink()


@pytest.mark.parametrize("engine", ENGINE_COMMANDS)
def test_a_full_disk_does_not_change_the_results(small_disk, baseline, engine):
    project = create_demo(small_disk)
    failed_stages = []
    for stage, process in iter_interruption_points(
        project, ENGINE_COMMANDS[engine], baseline.stage_seconds, seed=f"disk {engine}"
    ):
        fill_disk_until_exit(small_disk / "filler", process)
        output, _ = process.communicate()
        assert 'captionlab/cli.py", line' not in output, output  # no traceback
        if process.returncode:
            failed_stages.append(stage)
    assert len(failed_stages) >= 10
    assert hash_results(project) == baseline.results


class FlakyProxy:
    """A TCP proxy to a loopback `port` that drops every connection during seeded outages."""

    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._is_available = True
        self._closed = threading.Event()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.outage_count = 0
        self.dropped_count = 0
        for target in (self._accept_connections, self._toggle_availability):
            threading.Thread(target=target, daemon=True).start()

    def close(self):
        self._closed.set()
        self._listener.close()

    def _toggle_availability(self):
        generator = random.Random(0)
        while not self._closed.wait(generator.uniform(0.2, 1)):
            if self._is_available:
                self.outage_count += 1
            self._is_available = not self._is_available

    def _accept_connections(self):
        with suppress(OSError):  # the proxy or the server was closed
            while True:
                client, _ = self._listener.accept()
                upstream = socket.create_connection(("127.0.0.1", self._port))
                for sockets in ((client, upstream), (upstream, client)):
                    threading.Thread(target=self._forward, args=sockets, daemon=True).start()

    def _forward(self, source, target):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if not self._is_available:
                    self.dropped_count += 1
                    break
                target.sendall(data)
            source.shutdown(socket.SHUT_RDWR)
            target.shutdown(socket.SHUT_RDWR)


def test_tracking_server_outages_do_not_change_the_results(tmp_path, baseline):
    project = create_demo(tmp_path)
    project.environment["MLFLOW_SERVER_ENABLE_JOB_EXECUTION"] = "false"
    port = find_free_port()
    options = ("--host", "127.0.0.1", "--workers", "1", "--allowed-hosts", "127.0.0.1:*")
    server = project.start("mlflow", "server", "--port", str(port), *options)
    try:
        wait_for_port(port, server)
        # A full pipe would block the server.
        threading.Thread(target=server.communicate, daemon=True).start()
        with closing(FlakyProxy(port)) as proxy:
            project.environment["MLFLOW_TRACKING_URI"] = proxy.url
            project.run("dvc", "repro", "xe-da_xe", "rl-rfnet_rl")
            project.run(*SNAKEMAKE_TRAIN_ALL)
    finally:
        os.killpg(server.pid, signal.SIGKILL)
    assert proxy.outage_count >= 20
    assert proxy.dropped_count > 0
    assert hash_results(project) == baseline.results
