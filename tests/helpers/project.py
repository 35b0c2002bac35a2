"""Temporary projects in which tests run the commands that users run."""

import copy
import hashlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from ruamel.yaml import YAML

from captionlab.storage.files import read_yaml
from tests.helpers.fork_server import CLIENT_DIRECTORY, start_fork_server

ROOT = Path(__file__).parents[2]
PAPER_TABLES = [f"rfnet_table{n}" for n in range(1, 6)] + [f"da_table{n}" for n in range(1, 5)]
TINY_DEMO_PARAMS = {
    "datasets.scenes.scenes": {"train": 40, "val": 6, "test": 8},
    "vocabulary.min_count": 1,
    **{f"{run}.train.epochs": 2 for run in ("xe.rfnet_xe", "xe.da_xe", "retrieval.matcher")},
    **{f"{run}.train.epochs": 1 for run in ("rl.rfnet_rl", "rl.da_rl")},
}

# Snakemake sets OMP_NUM_THREADS for each job, so --max-threads keeps it equal to `Workspace`'s.
SNAKEMAKE_TRAIN_ALL = ("snakemake", "--cores", "2", "--max-threads", "1", "train_all")

_CHECKOUT_PATHS = (
    *("src", "workflow", "Snakefile", "params.yaml", "dvc.yaml"),
    *(".dvc/config", ".dvc/.gitignore", ".dvcignore", ".gitignore"),
)
_EXCLUDED_VARIABLE_PREFIXES = ("MLFLOW_", "GIT_", "PYTHONPATH")
_RESULT_PATTERNS = (
    "outputs/*/features/*/*",
    "outputs/*/runs/*/*.safetensors",
    "reports/*/results.csv",
    "reports/*/tables/*",
    "reports/*/predictions/*",
)
_POLL_SECONDS = 0.005


class Workspace:
    """A working directory and an environment for commands.

    `scripts` is the directory that holds `captionlab`, `dvc` and `snakemake`. With
    `fast_startup`, `captionlab` processes are forks of fork_server.py instead of new interpreters,
    and METEOR runs without its paraphrase table (fast_startup/java).
    """

    def __init__(self, directory, scripts=Path(sys.executable).parent, fast_startup=False):
        self.directory = directory
        self.fast_startup = fast_startup
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(_EXCLUDED_VARIABLE_PREFIXES)
        }
        self.environment |= {
            "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
            "MLFLOW_DISABLE_TELEMETRY": "true",
            "OMP_NUM_THREADS": "1",  # results are bit for bit equal only at equal thread counts
        }

    def start(self, *command):
        """Start `command` in a new process group, with stdout and stderr in one pipe."""
        return subprocess.Popen(
            command,
            cwd=self.directory,
            env=self._build_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            process_group=0,
        )

    def run(self, *command, expect_failure=False):
        """Run `command`, assert its exit status, and return its output."""
        process = self.start(*command)
        try:
            output, _ = process.communicate()
        except BaseException:  # Ctrl-C does not reach another process group
            kill_process_group(process)
            raise
        assert bool(process.returncode) == expect_failure, output
        return output

    def set_params(self, changes, experiment="."):
        """Set the dotted keys of `changes` in params.yaml. The value `...` deletes a key."""
        path = self.directory / experiment / "params.yaml"
        yaml = YAML()
        params = yaml.load(path)
        for dotted_key, value in changes.items():
            *parents, key = dotted_key.split(".")
            section = params
            for parent in parents:
                section = section[parent]
            if value is ...:
                del section[key]
            else:
                section[key] = value
        yaml.dump(params, path)

    @contextmanager
    def restore_on_exit(self, *names):
        """Restore the contents of the files `names` when the block exits."""
        contents = {name: (self.directory / name).read_bytes() for name in names}
        try:
            yield
        finally:
            for name, content in contents.items():
                (self.directory / name).write_bytes(content)

    def read_stages(self):
        """Return the stages of dvc.yaml by name."""
        return read_yaml(self.directory / "dvc.yaml")["stages"]

    def copy_to(self, directory):
        """Return an independent copy in `directory`, with its outputs, caches and git history."""
        duplicate = copy.deepcopy(self)
        duplicate.directory = shutil.copytree(self.directory, directory, symlinks=True)
        if "PYTHONPATH" in self.environment:
            duplicate.environment["PYTHONPATH"] = str(directory / "src")
        return duplicate

    def _build_environment(self):
        if not self.fast_startup:
            return self.environment
        search_path = filter(None, [self.environment.get("PYTHONPATH"), str(CLIENT_DIRECTORY)])
        return self.environment | {
            "PYTHONPATH": os.pathsep.join(search_path),
            "TEST_FORK_SERVER_SOCKET": start_fork_server(),
        }


class Project(Workspace):
    """A copy of the checkout in a new git repository. Its commands run the copied source."""

    def __init__(self, directory):
        super().__init__(directory)
        for name in _CHECKOUT_PATHS:
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            copy_path = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy_path(ROOT / name, directory / name)
        self.environment["PYTHONPATH"] = str(directory / "src")
        self.run("git", "init")
        self.run("git", "config", "user.name", "test")
        self.run("git", "config", "user.email", "test@example.invalid")
        self.fast_startup = True

    def add_experiment(self, name):
        """Copy experiments/`name` and return its params, with the YAML anchors expanded so that
        `set_params` changes one entry at a time."""
        directory = self.directory / "experiments" / name
        directory.mkdir(parents=True)
        shutil.copy(ROOT / "experiments" / name / "dvc.yaml", directory)
        params = json.loads(json.dumps(read_yaml(ROOT / "experiments" / name / "params.yaml")))
        YAML().dump(params, directory / "params.yaml")
        return params


def parse_executed_stages(output):
    """Return the names of the stages that DVC started, in the order of `output`."""
    return re.findall(r"^> captionlab stage \S+ (\S+)", output, re.MULTILINE)


def parse_scheduled_rules(output):
    """Return the names of the rules in the output of `snakemake --dry-run`."""
    return set(re.findall(r"^rule (\S+):", output, re.MULTILINE))


def wait_for_stage(process, predicate):
    """Read the output of `process` until it starts a stage whose name satisfies `predicate`.

    Return that name, or None if the output ends first. `process.output` holds what was read.
    """
    process.output = ""
    for line in process.stdout:
        process.output += line
        if stage := next(filter(predicate, parse_executed_stages(line)), None):
            return stage
    return None


def wait_until(condition, process):
    """Poll `condition` and return its first true result. Fail if `process` exits before that."""
    while not (result := condition()):
        assert process.poll() is None, process.stdout.read()
        time.sleep(_POLL_SECONDS)
    return result


def wait_for_port(port, server):
    """Wait until the process `server` accepts connections on the loopback `port`."""

    def is_listening():
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    wait_until(is_listening, server)


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def kill_process_group(process, signal_number=signal.SIGKILL):
    """Signal the group of `process` and wait for it. Return whether it was still running."""
    was_running = process.poll() is None
    if was_running:
        os.killpg(process.pid, signal_number)
    process.communicate()
    return was_running


def hash_results(project):
    """Return the MD5 of each feature, model, prediction and table file. None holds a timing."""
    return {
        str(path.relative_to(project.directory)): hashlib.md5(path.read_bytes()).hexdigest()
        for pattern in _RESULT_PATTERNS
        for path in project.directory.glob(pattern)
    }


def create_mlflow_client(project):
    from mlflow import MlflowClient

    return MlflowClient(f"sqlite:///{project.directory}/mlflow.db")


def search_mlflow_runs(project, stage=None):
    """Return the MLflow runs of `stage`, or of every stage, newest first."""
    client = create_mlflow_client(project)
    experiment_ids = [experiment.experiment_id for experiment in client.search_experiments()]
    return client.search_runs(experiment_ids, f"run_name = '{stage}'" if stage else "")
