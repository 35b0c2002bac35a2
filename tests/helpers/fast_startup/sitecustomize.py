"""The client of fork_server.py. Python imports it at startup if its directory is on PYTHONPATH."""

import json
import os
import signal
import socket
import sys
from pathlib import Path


def _run_on_server(module, argv):
    """Run the command in a fork of the server, and exit with its status."""
    path_with_java_wrapper = f"{Path(__file__).parent}{os.pathsep}{os.environ['PATH']}"
    request = {
        "original_argv": sys.orig_argv,
        "module": module,
        "argv": argv,
        "environment": os.environ | {"PATH": path_with_java_wrapper},
        "cwd": str(Path.cwd()),
        "process_group": os.getpgrp(),
    }
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(os.environ["TEST_FORK_SERVER_SOCKET"])
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the fork is in this group, and handles it
        socket.send_fds(connection, [b"\0"], [0, 1, 2])
        connection.sendall(f"{json.dumps(request)}\n".encode())
        os._exit(int(connection.makefile().readline() or 1))


match sys.orig_argv[1:]:
    case [script, *arguments] if Path(script).name == "captionlab":
        _run_on_server(None, [script, *arguments])
    case ["-P", "-m", module, *arguments] if module.startswith("captionlab."):
        _run_on_server(module, [module, *arguments])
