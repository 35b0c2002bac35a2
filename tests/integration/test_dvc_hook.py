"""The start-up hook that patches the `dvc` command."""

import os
import pkgutil
import subprocess
import sys

import dvc
import pytest

import captionlab_dvc
from captionlab.pipeline.dvc_patches import apply_dvc_patches
from tests.helpers.project import ROOT

# `addsitedir` processes the .pth or .start file, as Python's start-up does for site-packages.
PROGRAM = """
import os, site, sys
site.addsitedir(sys.argv[1])
print("CAPTIONLAB_DVC_PATCHED" in os.environ, "captionlab" in sys.modules)
"""


@pytest.mark.parametrize(("name", "expected"), [("dvc", "True True"), ("other", "False False")])
def test_patch_dvc_command_patches_only_dvc(tmp_path, name, expected):
    (tmp_path / name).write_text(PROGRAM)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    environment.pop("CAPTIONLAB_DVC_PATCHED", None)
    command = [sys.executable, "-S", tmp_path / name, ROOT / "src"]  # -S: not the installed hook
    assert subprocess.check_output(command, env=environment, text=True).strip() == expected


def test_start_file_names_patch_dvc_command():
    entry_point = (ROOT / "src/captionlab_dvc.start").read_text().strip()
    assert pkgutil.resolve_name(entry_point) is captionlab_dvc.patch_dvc_command


def test_apply_dvc_patches_skips_an_unsupported_version(monkeypatch, caplog):
    monkeypatch.setattr(dvc, "__version__", "3.680.0")
    monkeypatch.delenv("CAPTIONLAB_DVC_PATCHED", raising=False)
    apply_dvc_patches.__wrapped__()  # bypass the cache of an earlier call
    assert "DVC 3.680.0 is not patched" in caplog.text
    assert "CAPTIONLAB_DVC_PATCHED" not in os.environ
