"""Which stages the real DVC and Snakemake rerun after an edit of the source."""

import json
import shutil

import pytest
import yaml

from tests.helpers.project import (
    Project,
    hash_results,
    parse_executed_stages,
    parse_scheduled_rules,
)

TRAIN = {"epochs": 1, "batch_images": 8}
MINIMAL_PARAMS = {
    "datasets.scenes.scenes": {"train": 16, "val": 4, "test": 4},
    "vocabulary.min_count": 1,
    "encoders": {"resnet18": {"model": "resnet18.a1_in1k", "size": 32}},
    "xe": {
        "base": {
            "dataset": "scenes",
            "encoders": ["resnet18"],
            "model": {"name": "da", "hidden_size": 8, "embedding_size": 8, "attention_size": 8},
            "train": dict(TRAIN),
            "decode": {"beam": 2},
        }
    },
    "rl": {"tuned": {"start": "base", "train": dict(TRAIN), "decode": {"beam": 2}}},
    **{section: {} for section in ("retrieval", "ensembles", "tables")},
}


@pytest.fixture(scope="module")
def finished_project(tmp_path_factory):
    """A finished experiment, which the tests only copy."""
    project = Project(tmp_path_factory.mktemp("source_edits") / "finished")
    project.set_params(MINIMAL_PARAMS)
    project.run("captionlab", "plan", "--quiet")
    assert len(reproduce(project)) == 9
    return project


@pytest.fixture
def project(finished_project, tmp_path):
    return finished_project.copy_to(tmp_path / "project")


def reproduce(project):
    return set(parse_executed_stages(project.run("dvc", "repro")))


def append_line(path, line):
    with path.open("a") as file:
        file.write(f"\n{line}\n")


def edit_code(project, relative_path):
    append_line(project.directory / "src/captionlab" / relative_path, "EDITED = True")


def get_stale_stages(project):
    return set(json.loads(project.run("dvc", "status", "--json")))


def test_dvc_repro_reruns_only_the_stages_whose_code_changed(project):
    for path in (project.directory / "src").rglob("*.py"):
        append_line(path, "# A comment.")
    assert reproduce(project) == {"check"}

    # `tables` follows every stage that runs a network, because it reports their times.
    edit_code(project, "decoding/beam.py")
    assert reproduce(project) == {"check", "score-base", "score-tuned", "tables"}

    # This edit leaves the weights equal, so `score-tuned` has nothing new to score.
    edit_code(project, "training/objectives/rl.py")
    assert reproduce(project) - {"tables"} == {"check", "rl-tuned"}

    edit_code(project, "reporting/page.py")
    assert reproduce(project) == {"check", "tables"}


def test_snakemake_schedules_only_the_stages_whose_code_changed(project):
    edit_code(project, "training/objectives/rl.py")
    append_line(project.directory / "src/captionlab/devices.py", "# A comment.")
    rules = set(parse_scheduled_rules(project.run("snakemake", "--dry-run", "train_all")))
    assert rules == {"check", "rl-tuned", "score-tuned", "tables", "train_all"}


def test_dvc_commit_accepts_an_edit_and_a_lock_file_of_release_0_5(project):
    """Release 0.5 had other commands, listed source files as dependencies, and had no digests."""
    expected = hash_results(project)
    lock_path = project.directory / "dvc.lock"
    lock = yaml.safe_load(lock_path.read_text())
    for entry in lock["stages"].values():
        entry["cmd"] += "0"
        entry["deps"][0]["path"] = "src/captionlab/fast/route.py"
    lock["stages"]["check"]["outs"][0]["path"] = "outputs/demo/checked"
    lock_path.write_text(yaml.safe_dump(lock))
    shutil.rmtree(project.directory / "outputs/demo/sources")
    edit_code(project, "devices.py")

    project.run("captionlab", "plan", "--quiet")
    assert "xe-base" in get_stale_stages(project)
    project.run("dvc", "commit", "--force")
    append_line(project.directory / "src/captionlab/devices.py", "# Makes `check` run again.")
    assert reproduce(project) == {"check"}
    assert hash_results(project) == expected
