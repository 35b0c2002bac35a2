"""The command line configures OpenMP before torch loads it."""

import re

import pytest

from tests.helpers.project import Workspace


@pytest.mark.parametrize(
    ("user_variables", "expected_spin_count"),
    [({}, "3000"), ({"OMP_WAIT_POLICY": "PASSIVE"}, "0"), ({"GOMP_SPINCOUNT": "7"}, "7")],
)
def test_limit_spin_wait_applies_to_commands_unless_the_user_overrides_it(
    tmp_path, user_variables, expected_spin_count
):
    workspace = Workspace(tmp_path)
    inherited = {name: value for name, value in workspace.environment.items() if "OMP_" not in name}
    workspace.environment = {**inherited, **user_variables, "OMP_DISPLAY_ENV": "verbose"}
    # The missing model stops the command after it imports torch, and before it loads an encoder.
    arguments = ["caption", "image.jpg", "--model", "missing.safetensors"]
    output = workspace.run("captionlab", *arguments, expect_failure=True)
    assert set(re.findall(r"GOMP_SPINCOUNT = '(\d+)'", output)) == {expected_spin_count}
