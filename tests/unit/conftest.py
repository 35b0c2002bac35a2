"""Fail a unit test that starts a subprocess, in its body or in one of its fixtures."""

import sys
import traceback
from pathlib import Path

import pytest

# Libraries run these once per process to inspect the system, in whichever test comes first.
_ALLOWED_PROGRAMS = {"fc-list", "ldconfig", "uname"}
_is_unit_test_running = False


def _reject_subprocess(event, arguments):
    if not _is_unit_test_running or event not in ("subprocess.Popen", "os.system"):
        return
    program = str(arguments[0])
    is_importing = any(frame.name == "_find_and_load" for frame in traceback.extract_stack())
    if not is_importing and Path(program).name not in _ALLOWED_PROGRAMS:
        pytest.fail(f"a unit test started `{program}`; move the test to tests/integration")


sys.addaudithook(_reject_subprocess)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    global _is_unit_test_running
    _is_unit_test_running = True
    try:
        return (yield)
    finally:
        _is_unit_test_running = False


pytest_runtest_setup = pytest_runtest_call
