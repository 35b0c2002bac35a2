"""Java's warnings and failures, through `java` scripts that the tests put on the PATH."""

import os
import shlex
import shutil

import pytest

from captionlab.errors import UserError
from captionlab.metrics.coco_eval import tokenize_for_scoring
from captionlab.metrics.java import require_java, start_java_program

WARNING = "[0.002s][warning][os,container] Duplicate cpuset controllers detected."
ACCEPT_VERSION = '[ "$1" = -version ] && exit 0'


@pytest.fixture
def install_java(tmp_path, monkeypatch):
    def install_script(*lines):
        script = tmp_path / "java"
        script.write_text("\n".join(["#!/bin/sh", *lines, ""]))
        script.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install_script


def test_tokenize_for_scoring_ignores_warnings_on_stdout(install_java):
    java = shlex.quote(shutil.which("java"))
    install_java(f"echo '{WARNING}'", f'{java} "$@" || exit', "echo trailing warning")
    assert tokenize_for_scoring(["A dog.", "", "Two cats!"]) == ["a dog", "", "two cats"]


def test_send_request_skips_warnings_between_response_lines(install_java):
    output_lines = [WARNING, "1.0 2.0", "", "2 warnings", "9.5E-4"]
    install_java(ACCEPT_VERSION, "read request", *(f"echo '{line}'" for line in output_lines))
    with start_java_program("meteor") as program:
        assert program.send_request("EVAL", 2) == ["1.0 2.0", "9.5E-4"]


def test_send_request_raises_when_meteor_rejects_a_request():
    arguments = ["-jar", "meteor-1.5.jar", "-", "-", "-stdio", "-l", "en", "-m", "exact"]
    with (
        start_java_program("meteor", *arguments) as program,
        pytest.raises(UserError, match="specify"),
    ):
        program.send_request("SCORE ||| no reference")


@pytest.mark.parametrize("method", ["send_request", "wait"])
def test_java_program_quotes_a_start_up_failure_from_stdout(method):
    with (
        start_java_program("meteor", "-Xmx1k", "-version") as program,
        pytest.raises(UserError, match=r"(?s)status 1: Error occurred during init.*heap"),
    ):
        if method == "send_request":
            program.send_request("SCORE")
        else:
            program.wait()


def test_require_java_rejects_the_macos_stub(install_java):
    install_java("echo 'Unable to locate a Java Runtime.' >&2", "exit 1")
    with pytest.raises(UserError, match=r"(?s)Unable to locate a Java Runtime.*openjdk"):
        require_java()
