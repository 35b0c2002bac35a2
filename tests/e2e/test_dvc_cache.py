"""DVC with a new project's configuration and captionlab's patches, on a stub stage."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from dvc.exceptions import CheckoutError
from dvc.repo import Repo
from dvc_data.hashfile import hash as hashing

from captionlab.pipeline.dvc_patches import apply_dvc_patches
from captionlab.scaffold.project import copy_templates

FEATURES = Path("outputs/features.h5")
GIT_USER = "[user]\nname = test\nemail = test@example.invalid\n"
STUB_COMMAND = """#!/bin/sh
mkdir -p outputs/images
echo features > outputs/features.h5
echo image > outputs/images/0.png
echo run >> calls.txt
"""
STUB_PLAN = """stages:
  features:
    cmd: captionlab stage . features
    deps: [bin/captionlab]
    outs: [outputs/features.h5, outputs/images]
"""


@pytest.fixture(autouse=True)
def _create_reproduced_project(tmp_path, monkeypatch):
    apply_dvc_patches()
    copy_templates(tmp_path)
    files = {
        "bin/captionlab": STUB_COMMAND,
        "dvc.yaml": STUB_PLAN,
        "home/ignore": "*.lock\n*.yaml\n",
        "home/.gitconfig": f"{GIT_USER}[core]\nexcludesFile = {tmp_path}/home/ignore\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "bin/captionlab").chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "home/site-cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    subprocess.run(["git", "init", "--quiet"], check=True)
    assert reproduce_and_count_runs() == 1


def reproduce_and_count_runs():
    with Repo() as repo:
        repo.reproduce()
    return len(Path("calls.txt").read_text().split())


def overwrite_in_place(path, text):
    path.chmod(0o644)
    path.write_text(text)
    path.chmod(0o444)  # as editors leave it


def test_repro_hard_links_an_output_to_its_cache_object():
    assert any(FEATURES.samefile(path) for path in Path(".dvc/cache/files").rglob("*"))


def test_project_gitignore_overrides_a_global_one_for_dvc_files():
    Path("other.lock").touch()
    command = ["git", "check-ignore", "other.lock", "dvc.lock", "dvc.yaml", "params.yaml"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.split() == ["other.lock"]
    with Repo() as repo:
        for backend in ("dulwich", "pygit2"):
            assert not repo.scm.backends[backend].is_ignored(str(Path("dvc.lock").absolute()))


@pytest.mark.parametrize("path", [FEATURES, Path("outputs/images/0.png")], ids=str)
@pytest.mark.parametrize("text", ["", "FEATURES\n"], ids=["truncated", "edited"])
def test_repro_recomputes_an_output_modified_in_place(path, text):
    expected = path.read_text()
    overwrite_in_place(path, text)
    assert reproduce_and_count_runs() == 2 and path.read_text() == expected


def test_checkout_names_a_corrupt_output_and_does_not_restore_it():
    overwrite_in_place(FEATURES, "feat")
    FEATURES.unlink()
    with Repo() as repo, pytest.raises(CheckoutError, match=r"features\.h5"):
        repo.checkout(force=True)
    assert not FEATURES.exists()
    assert reproduce_and_count_runs() == 2 and FEATURES.read_text() == "features\n"


@pytest.mark.parametrize("is_experiment", [False, True])
def test_repro_refills_a_deleted_cache_from_intact_outputs(is_experiment):
    shutil.rmtree(".dvc/cache")
    if is_experiment:
        subprocess.run(
            ["git", "add", ".dvc", ".gitignore", "bin", "dvc.*", ".dvcignore"], check=True
        )
        subprocess.run(["git", "commit", "--quiet", "--message", "Add a stage"], check=True)
        with Repo() as repo:
            repo.experiments.run()
    assert reproduce_and_count_runs() == 1
    shutil.rmtree("outputs")
    assert reproduce_and_count_runs() == 1 and FEATURES.read_text() == "features\n"


def test_repro_does_not_refill_the_cache_from_a_modified_output():
    shutil.rmtree(".dvc/cache")
    overwrite_in_place(FEATURES, "feat")
    assert reproduce_and_count_runs() == 2 and FEATURES.read_text() == "features\n"


def test_temporary_workspace_verifies_the_cache_without_rehashing_it(tmp_path, monkeypatch):
    workspace = tmp_path / ".dvc/tmp/exps/tmp0"
    (workspace / ".dvc").mkdir(parents=True)
    config = {"core": {"no_scm": True}, "cache": {"dir": str(tmp_path / ".dvc/cache")}}
    monkeypatch.setattr(hashing, "_hash_file", lambda path, *_, **__: pytest.fail(f"read {path}"))
    with Repo(str(workspace), config=config) as repo:
        object_ids = list(repo.cache.local.all())
        assert len(repo.cache.local.oids_exist(object_ids)) == 3
