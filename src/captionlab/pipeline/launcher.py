"""Call a stage's function: in this process, or in a process group if it is a DDP training.

`CAPTIONLAB_LAUNCHER` is a torchrun command, which runs this module once per rank.
"""

import os
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from captionlab.config.experiment import Experiment
from captionlab.errors import UserError
from captionlab.logs import configure_logging
from captionlab.pipeline.context import StageContext
from captionlab.pipeline.graph import Stage, build_stages
from captionlab.pipeline.locks import acquire_gpu, acquire_stage_lock
from captionlab.storage.files import write_json
from captionlab.tracking.tracker import Tracker

_LOCK_NAME = "lock"


def launch_stage(context: StageContext, stage: Stage) -> None:
    """Compute the outputs of `stage` in the work directory of `context`."""
    launcher = shlex.split(os.environ.get("CAPTIONLAB_LAUNCHER", ""))
    # A process group survives a kill of the process that started it, and rank 0 holds this lock.
    with acquire_stage_lock(context.work_directory / _LOCK_NAME, stage.name):
        if not stage.uses_gpu:
            stage.run(context)
            return
        if not (launcher and stage.supports_ddp):
            with acquire_gpu():
                _run_on_device(context, stage)
            return
    _run_process_group(launcher, context, stage)


def _run_on_device(context: StageContext, stage: Stage) -> None:
    """Run a stage that uses a network, and write its stage record."""
    # These import torch, which takes seconds that the other stages need not spend.
    from captionlab.acceleration.precision import pin_precision
    from captionlab.devices import disable_malloc_trim, get_default_device
    from captionlab.tracking.stage_record import build_stage_record
    from captionlab.training.distributed import get_rank

    start_time = time.monotonic()
    disable_malloc_trim()
    with pin_precision(context.work_directory / "precision", get_default_device()) as precision:
        stage.run(context)
    if get_rank() == 0:
        record = build_stage_record(time.monotonic() - start_time, precision.name)
        write_json(
            context.get_output_path(context.layout.get_stage_record_path(stage.name)), record
        )


def _run_process_group(launcher: list[str], context: StageContext, stage: Stage) -> None:
    arguments = [str(context.experiment.path), stage.name, str(context.work_directory)]
    command = [*launcher, "-m", __name__, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        context.tracker.relay_events(process.stdout or ())
    if process.returncode:
        raise UserError(
            f"`{shlex.join(launcher)}` failed with exit status {process.returncode}; "
            "its output above gives the reason"
        )


def _run_distributed_worker(params_path: Path, stage_name: str, work_directory: Path) -> None:
    """Run one rank. Rank 0 writes the outputs, and sends its tracker events through stdout."""
    import torch
    import torch.distributed as dist

    experiment = Experiment(params_path)
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    with ExitStack() as stack:
        if os.environ["RANK"] == "0":
            stack.enter_context(acquire_stage_lock(work_directory / _LOCK_NAME, stage_name))
            tracker = Tracker(sys.stdout)
        else:
            tracker = Tracker(stack.enter_context(Path(os.devnull).open("w")))
        stack.enter_context(redirect_stdout(sys.stderr))
        dist.init_process_group("nccl" if torch.cuda.is_available() else "gloo")
        context = StageContext(experiment, work_directory, tracker)
        _run_on_device(context, build_stages(experiment)[stage_name])
        dist.barrier()
        dist.destroy_process_group()


def main() -> None:
    configure_logging()
    params_path, stage_name, work_directory = sys.argv[1:]
    try:
        _run_distributed_worker(Path(params_path), stage_name, Path(work_directory))
    except (UserError, OSError) as error:
        sys.exit(f"captionlab: error: {error}")


if __name__ == "__main__":
    main()
