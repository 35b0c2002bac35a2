"""A fork server that saves the end-to-end tests from importing torch and MLflow for every stage.

Those imports take most of a tiny stage's time. The server imports the third-party libraries once.
fast_startup/sitecustomize.py then hands it each `captionlab` process at interpreter startup, and a
fork runs the command with that process's arguments, environment, working directory, standard
streams and process group. The server never imports captionlab, so each fork loads the source of
the project under test.
"""

import atexit
import gc
import json
import multiprocessing
import os
import runpy
import socket
import socketserver
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path

CLIENT_DIRECTORY = Path(__file__).with_name("fast_startup")
_PRELOADED_MODULES = (
    "h5py",
    "matplotlib.figure",
    "mlflow.store.tracking.sqlalchemy_store",
    "pandas",
    "scipy.stats",
    "timm",
    "torch._dynamo",
    "transformers.models.auto.image_processing_auto",
    "transformers.models.auto.modeling_auto",
    "transformers.models.dinov2.modeling_dinov2",
)
# The libraries read these on import, which is before captionlab can set them in a fork.
_IMPORT_ENVIRONMENT = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "OMP_NUM_THREADS": "1",
    "TRANSFORMERS_VERBOSITY": "error",
}


@cache
def start_fork_server():
    """Start this test process's server on the first call, and return the path of its socket."""
    directory = tempfile.TemporaryDirectory()  # pytest's paths can be too long for a socket
    socket_path = f"{directory.name}/socket"
    server = subprocess.Popen(
        [sys.executable, "-P", __file__, socket_path],
        env=os.environ | _IMPORT_ENVIRONMENT,
        stdout=subprocess.PIPE,
    )
    atexit.register(directory.cleanup)
    atexit.register(server.terminate)
    with server.stdout:
        assert server.stdout.readline() == b"ready\n", "the fork server failed to start"
    return socket_path


class _RequestHandler(socketserver.StreamRequestHandler):
    def handle(self):
        _, descriptors, _, _ = socket.recv_fds(self.connection, 1, 3)
        request = json.loads(self.rfile.readline())
        context = multiprocessing.get_context("fork")
        process = context.Process(target=_run_command, args=[descriptors], kwargs=request)
        process.start()
        if self.connection in wait([process.sentinel, self.connection]):  # the client was killed
            process.kill()
        process.join()
        with suppress(BrokenPipeError):
            self.wfile.write(f"{process.exitcode}\n".encode())


def _run_command(descriptors, *, original_argv, module, argv, environment, cwd, process_group):
    """Make this fork equivalent to the client's interpreter, and run its script or `module`."""
    import numpy as np
    import torch

    with suppress(PermissionError):  # a client in another session receives no signal from a test
        os.setpgid(0, process_group)
    for target, descriptor in enumerate(descriptors):
        os.dup2(descriptor, target)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    sys.stdout.reconfigure(write_through=True, line_buffering=True)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = environment["PYTHONPATH"].split(os.pathsep)
    sys.dont_write_bytecode = False
    sys.argv = argv
    sys.orig_argv = original_argv
    torch.set_num_threads(int(environment["OMP_NUM_THREADS"]))
    # Inherited generator states would make an unseeded computation look deterministic.
    torch.seed()
    np.random.seed()
    if module:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(argv[0], run_name="__main__")


def _serve(socket_path):
    parent_id = os.getppid()
    for name in _PRELOADED_MODULES:
        import_module(name)
    gc.freeze()
    with socketserver.ForkingUnixStreamServer(socket_path, _RequestHandler) as server:
        print("ready", flush=True)
        server.timeout = 1
        while os.getppid() == parent_id:  # a killed test process runs no exit handler
            server.handle_request()
            server.collect_children()


if __name__ == "__main__":
    _serve(sys.argv[1])
