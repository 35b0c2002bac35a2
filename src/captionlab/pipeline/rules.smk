"""Schedule the stages of dvc.yaml in parallel. A project's Snakefile includes this file.

Each rule calls DVC for one stage, so neither engine repeats the other's work. A rule's output is
only an empty marker file, which orders the rules.

On a cluster DVC stays on the submitting host, because its locks hold process ids and its state is
SQLite. A node computes a stage's outputs, and DVC's own call of that stage then publishes them.
"""

import os
import shutil
import sys
from datetime import datetime
from functools import partial
from pathlib import Path
from uuid import uuid4

from snakemake.utils import available_cpu_count

from captionlab.pipeline.scheduler import load_stages, select_experiment

EXPERIMENT_NAME, EXPERIMENT_DIRECTORY = select_experiment(config)
STAGES = load_stages(EXPERIMENT_DIRECTORY) if workflow.is_main_process else {}
# Each invocation has its own id, so it ignores the markers and locks that a killed one left behind,
# and does not overwrite earlier logs.
INVOCATION_ID = f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:8]}"
MARKER = ".snakemake/markers/{invocation}/{stage}"
LOG = f"outputs/{EXPERIMENT_NAME}/logs/{{invocation}}/{{stage}}"
# The terminal shows the output too. With -i, tee survives Ctrl-C and logs the stage's last lines.
TEE_TO_LOG = " 2>&1 | tee -i {log:q}"

if (workflow.resource_settings.cores or 0) > available_cpu_count():
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # or idle threads spin on shared cores


def list_pending_markers(names):
    return [
        MARKER.format(invocation=INVOCATION_ID, stage=name)
        for name in names
        if STAGES[name].is_pending
    ]


def list_parent_markers(wildcards):
    return list_pending_markers(STAGES[wildcards.stage].parents) if STAGES else []


def list_node_markers(name, wildcards):
    """Return the output of `work_on_node` if a cluster node must compute stage `name`."""
    stage = STAGES[name]
    if not (workflow.non_local_exec and stage.gpu_count and stage.is_pending):
        return []
    status_path = Path(checkpoints.query_dvc.get(invocation=INVOCATION_ID, stage=name).output[0])
    needs_computation = status_path.read_text().split()[-1] == "True"
    return [str(status_path.with_suffix(".computed"))] if needs_computation else []


def count_local_gpus(name, wildcards):
    return 0 if workflow.non_local_exec else STAGES[name].gpu_count


rule train_all:
    """Run every stage that is out of date, from the data to the tables."""
    localrule: True
    input:
        list_pending_markers(STAGES),
        "Snakefile",  # Snakemake would always schedule a rule that has no input


for name, stage in STAGES.items():

    rule:
        name:
            name
        localrule: True
        input:
            list_pending_markers(stage.parents),
            partial(list_node_markers, name),
        output:
            [touch(marker) for marker in list_pending_markers([name])],
        log:
            LOG.format(invocation=INVOCATION_ID, stage=name) + ".log",
        params:
            address=f"{EXPERIMENT_DIRECTORY / 'dvc.yaml'}:{name}",
        threads: stage.thread_count
        resources:
            gpu=partial(count_local_gpus, name),
        shell:
            "dvc --wait-for-lock repro --single-item {params.address:q}" + TEE_TO_LOG


checkpoint query_dvc:
    """After a stage's parents have run, write whether it is stale and not in the run cache."""
    localrule: True
    input:
        list_parent_markers,
    output:
        MARKER + ".status",
    log:
        LOG + ".status.log",
    params:
        dvc_file=EXPERIMENT_DIRECTORY / "dvc.yaml",
    shell:
        "{sys.executable:q} -m captionlab.pipeline.scheduler "
        "{params.dvc_file:q}:{wildcards.stage} > {output} 2> {log:q}"


rule work_on_node:
    """Compute the outputs of an extraction, training or decoding stage in a cluster job."""
    input:
        MARKER + ".status",
    output:
        touch(MARKER + ".computed"),
    log:
        LOG + ".node.log",
    params:
        experiment_directory=EXPERIMENT_DIRECTORY,
    resources:
        gpu=1,
    shell:
        "captionlab stage {params.experiment_directory:q} {wildcards.stage} --work-only" + TEE_TO_LOG


onsuccess:
    shutil.rmtree(MARKER.format(invocation=INVOCATION_ID, stage=""), ignore_errors=True)
