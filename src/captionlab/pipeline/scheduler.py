"""Query DVC for the stages of an experiment and their status, on behalf of rules.smk."""

import os
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import networkx as nx
from dvc.repo import Repo
from dvc.stage.cache import RunCacheNotFoundError
from snakemake.exceptions import WorkflowError

from captionlab.errors import UserError
from captionlab.pipeline.dvc_patches import apply_dvc_patches
from captionlab.storage.files import read_yaml


class ScheduledStage(NamedTuple):
    parents: list[str]
    is_pending: bool  # stale, or downstream of a stale stage; DVC may still skip it
    thread_count: int
    gpu_count: int


def select_experiment(config: Mapping[str, object]) -> tuple[str, Path]:
    """Return the name and directory of the experiment that Snakemake's `config` selects.

    The default is the experiment at the project root.
    """
    if unknown_keys := set(config) - {"experiment"}:
        raise WorkflowError(f"--config takes only `experiment`, not `{min(unknown_keys)}`")
    params_paths = Path().glob("experiments/*/params.yaml")
    directories = {path.parent.name: path.parent for path in params_paths}
    default_name = ""
    if Path("params.yaml").exists():
        default_name = _read_experiment_name(Path("params.yaml"))
        directories[default_name] = Path()
    name = str(config.get("experiment", default_name))
    if name not in directories:
        raise WorkflowError(f"no experiment '{name}'; there are {', '.join(sorted(directories))}")
    return name, directories[name]


def _read_experiment_name(path: Path) -> str:
    try:
        params = read_yaml(path)
    except UserError as error:
        raise WorkflowError(str(error)) from None
    if not isinstance(params, dict):
        raise WorkflowError(f"{path} must be a mapping of settings")
    return str(params.get("name"))


def load_stages(experiment_directory: Path) -> dict[str, ScheduledStage]:
    """Regenerate the dvc.yaml in `experiment_directory`, and return its stages by name."""
    # Jobs inherit this, so they find dvc and captionlab in an environment that is not activated.
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    command = ["captionlab", "plan", "--quiet", str(experiment_directory)]
    # File descriptor 2 is stderr. Snakemake's stdout is reserved for output such as `--dag`.
    if subprocess.run(command, stdout=2, check=False).returncode:
        raise WorkflowError(f"cannot plan {experiment_directory / 'params.yaml'}")

    apply_dvc_patches()
    with Repo(_wait_for_lock=True) as repo, repo.lock:
        stages = repo.stage.collect(str(experiment_directory / "dvc.yaml"))
        graph = repo.index.graph  # its edges point from a stage to those that it reads from
        pending = set()
        for stage in stages:
            if stage.changed():
                pending.add(stage)
                # `check` precedes every stage, and `captionlab plan` has already refreshed the
                # source digests that it writes.
                if stage.name != "check":
                    pending |= nx.ancestors(graph, stage)
        return {
            stage.name: ScheduledStage(
                parents=[parent.name for parent in graph.successors(stage)],
                is_pending=stage in pending,
                thread_count=stage.meta["threads"],
                gpu_count=stage.meta["gpu"],
            )
            for stage in stages
        }


def needs_computation(address: str) -> bool:
    """Return whether the stage at `address` (FILE:STAGE) is stale and not in DVC's run cache.

    This takes the first steps of `dvc repro`, and so restores cached outputs, because DVC's dry run
    does not look in the run cache.
    """
    apply_dvc_patches()
    with Repo(_wait_for_lock=True) as repo, repo.lock:
        [stage] = repo.stage.collect(address)
        if not stage.changed():
            return False
        stage.remove_outs()
        try:
            repo.stage_cache.restore(stage)
        except RunCacheNotFoundError:
            return True
        return False


if __name__ == "__main__":
    print(needs_computation(sys.argv[1]))
