import subprocess
import sys

import pytest


def assert_subprocess_is_rejected():
    with pytest.raises(pytest.fail.Exception, match="move the test to tests/integration"):
        subprocess.run([sys.executable, "--version"])


@pytest.fixture(scope="module")
def module_fixture():
    assert_subprocess_is_rejected()


def test_unit_tests_and_their_fixtures_cannot_start_a_subprocess(module_fixture):
    assert_subprocess_is_rejected()
