"""rules.smk, with a stub in place of the `dvc` command."""

import os
import subprocess
import sys
from pathlib import Path

from captionlab.scaffold.project import create_project
from tests.helpers.project import ROOT

STUB_FUNCTION = 'dvc() { echo "progress of $4" >&2; [ "$4" != dvc.yaml:data-scenes ]; }'


def test_rules_show_and_log_their_output_and_stop_at_a_failure(tmp_path):
    create_project(tmp_path, (ROOT / "params.yaml").read_text())
    # Snakemake's shell reads BASH_ENV, and a function takes precedence over the PATH.
    stub_path = tmp_path / "stub.sh"
    stub_path.write_text(STUB_FUNCTION)
    result = subprocess.run(
        [Path(sys.executable).with_name("snakemake"), "--cores", "1", "captions-scenes"],
        cwd=tmp_path,
        env=os.environ | {"BASH_ENV": str(stub_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "Error in rule data-scenes" in result.stderr
    expected = {name: f"progress of dvc.yaml:{name}\n" for name in ("check", "data-scenes")}
    logs = {path.stem: path.read_text() for path in tmp_path.glob("outputs/demo/logs/*/*.log")}
    assert logs == expected
    assert result.stdout == "".join(expected.values())
