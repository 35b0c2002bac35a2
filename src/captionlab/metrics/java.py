"""Run the Java programs that pycocoevalcap ships.

Its own wrappers write into site-packages, crash on a space in the path or a German locale, and
assign captions to the wrong images after an unusual line break.
"""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from captionlab.errors import UserError

_JVM_OPTIONS = ("-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8")
_INSTALL_ADVICE = (
    "Install it with `sudo apt-get install default-jre-headless` or "
    "`conda install -c conda-forge openjdk`."
)
# METEOR responds to a malformed request with this, and keeps running.
_REQUEST_ERROR_PREFIX = "Error: specify"
_NUMBER = r"(?:-?\d+(?:\.\d+)?(?:E-?\d+)?|NaN)"
_NUMERIC_LINE = re.compile(rf"{_NUMBER}(?: +{_NUMBER})*")


def require_java() -> str:
    """Return the path of a `java` that starts, or raise UserError."""
    if not (java := shutil.which("java")):
        raise UserError(
            f"the official scorers need Java, and there is none on the PATH. {_INSTALL_ADVICE}"
        )
    _verify_java_starts(java)
    return java


@cache
def _verify_java_starts(java: str) -> None:
    """Run `java -version`: without a runtime, macOS still has a `java` stub on the PATH."""
    try:
        result = subprocess.run(
            [java, "-version"], stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
        if result.returncode == 0:
            return
        reason = (result.stdout + result.stderr).strip() or f"exit status {result.returncode}"
    except OSError as error:
        reason = str(error)
    raise UserError(
        f"the official scorers need Java, and `{java} -version` failed: {reason}\n{_INSTALL_ADVICE}"
    )


class JavaProgram:
    """A running Java program. The JVM prints warnings and start-up errors on standard output."""

    def __init__(self, process: subprocess.Popen[str], stderr: IO[bytes]) -> None:
        assert process.stdin and process.stdout
        self._process = process
        self._stdin = process.stdin
        self._stdout = process.stdout
        self._stderr = stderr
        self._log_lines: list[str] = []

    def send_request(self, request: str, line_count: int = 1) -> list[str]:
        """Send `request`, and return the next `line_count` lines of output that are numeric."""
        with suppress(BrokenPipeError):  # An exited process is reported below, with its cause.
            print(request, file=self._stdin, flush=True)
        response_lines: list[str] = []
        while len(response_lines) < line_count:
            if not (line := self._stdout.readline()):
                raise self._build_error()
            line = line.strip()
            if _NUMERIC_LINE.fullmatch(line):
                response_lines.append(line)
            elif line.startswith(_REQUEST_ERROR_PREFIX):
                raise UserError(f"METEOR rejected the request {request[:200]!r}: {line}")
            else:
                self._log_lines.append(line)
        return response_lines

    def wait(self) -> None:
        """Wait for the program to exit, and raise UserError if it failed."""
        stdout, _ = self._process.communicate()
        self._log_lines.append(stdout)
        if self._process.returncode:
            raise self._build_error()

    def _build_error(self) -> UserError:
        status = self._process.wait()
        self._stderr.seek(0)
        stderr = self._stderr.read().decode(errors="replace")
        output = "\n".join([*self._log_lines, stderr]).strip()
        return UserError(f"Java exited with status {status}: {output or 'it printed no reason'}")


@contextmanager
def start_java_program(directory: str | Path, *arguments: str) -> Iterator[JavaProgram]:
    """Run `java` with `arguments` in `directory`. A str names a directory of pycocoevalcap."""
    if isinstance(directory, str):
        directory = Path(str(files("pycocoevalcap") / directory))
    with TemporaryFile() as stderr:
        process = subprocess.Popen(
            [require_java(), *_JVM_OPTIONS, *arguments],
            cwd=directory,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            errors="replace",
        )
        try:
            yield JavaProgram(process, stderr)
        finally:
            with suppress(BrokenPipeError), process:  # Close the pipes, even with unread input.
                process.kill()
