"""The demo through the SLURM profile, on a one-node cluster that the test starts."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack

import pandas as pd
import pytest

from tests.helpers.project import find_free_port, parse_executed_stages

SLURM_CONFIG = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={directory}/munge.socket
StateSaveLocation={directory}
SlurmdSpoolDir={directory}
SlurmctldPidFile={directory}/slurmctld.pid
SlurmdPidFile={directory}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
MinJobAge=3600
NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=all Nodes=ALL Default=YES
"""


@pytest.fixture
def slurm(tmp_path, project):
    if os.geteuid() or not all(map(shutil.which, ("munged", "slurmctld", "slurmd", "sbatch"))):
        pytest.skip("needs root, and Debian's munge, slurmctld, slurmd and slurm-client")
    directory = tmp_path / "slurm"
    directory.mkdir()
    host = socket.gethostname().split(".")[0]
    ports = (find_free_port(), find_free_port())
    config_path = directory / "slurm.conf"
    config_path.write_text(SLURM_CONFIG.format(host=host, ports=ports, directory=directory))
    # Snakemake's plugin clears SLURM_CONF, so a wrapper of each command sets it again.
    for name in ("sbatch", "srun", "squeue", "scancel", "scontrol", "sinfo", "sacct", "sacctmgr"):
        wrapper = directory / name
        wrapper.write_text(f'#!/bin/sh\nSLURM_CONF={config_path} exec {shutil.which(name)} "$@"\n')
        wrapper.chmod(0o755)
    project.environment["PATH"] = f"{directory}:{project.environment['PATH']}"
    project.run("mungekey", "--keyfile", directory / "munge.key")
    munged = ["munged", "-F", "--force", f"--socket={directory}/munge.socket"]
    munged += [f"--{kind}-file={directory}/munge.{kind}" for kind in ("key", "pid", "seed")]
    commands = (munged, ["slurmctld", "-Df", config_path], ["slurmd", "-Df", config_path])
    with ExitStack() as daemons, (directory / "log").open("w") as log:
        for command in commands:
            daemon = subprocess.Popen(command, stdout=log, stderr=log)
            daemons.enter_context(daemon)
            daemons.callback(daemon.terminate)
            time.sleep(2)
            assert daemon.poll() is None, (directory / "log").read_text()
        yield


@pytest.mark.slow
def test_slurm_jobs_run_the_gpu_stages_and_dvc_records_them_locally(project, slurm):
    def get_job_states():
        return project.run("squeue", "--noheader", "--states=all", "--format=%T").split()

    project.fast_startup = False  # a fork would run outside its SLURM job
    command = (
        *("snakemake", "train_all", "--profile", "workflow/profiles/slurm", "--retries=0"),
        *("--set-threads", "work_on_node=1"),
        *("--set-resources", "work_on_node:gpu=0", "work_on_node:mem_mb=3000"),
        *("--slurm-no-account", "--slurm-status-command=squeue"),  # the cluster has no accounting
        "--slurm-init-seconds-before-status-checks=2",
    )
    output = project.run(*command)
    stages = project.read_stages()
    assert set(parse_executed_stages(output)) == set(stages)
    assert "step/s" not in output
    assert get_job_states() == ["COMPLETED"] * sum(
        stage["meta"]["gpu"] for stage in stages.values()
    )
    assert "Data and pipelines are up to date" in project.run("dvc", "repro")
    results = pd.read_csv(project.directory / "reports/demo/results.csv")
    assert (results["cider"] >= 2 * results["cider_shuffled"]).all()

    # A rerun that reproduces its outputs submits no job for the stages after it.
    job_states = get_job_states()
    (project.directory / "outputs/demo/data/scenes/corpus.safetensors").unlink()
    assert "xe-da_xe" in project.run(*command)
    assert get_job_states() == job_states

    # A stage that is in DVC's run cache submits no job.
    with project.restore_on_exit("params.yaml"):
        project.set_params({"xe.rfnet_xe.train.epochs": 1})
        project.run("dvc", "repro", "xe-rfnet_xe")
    assert "is cached" in project.run(*command)
    assert get_job_states() == job_states
