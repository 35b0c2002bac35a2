"""`WorkDirectory`: finishing, publishing and discarding a stage's work."""

from pathlib import Path

import pytest
from filelock import FileLock

from captionlab.pipeline.work_directory import WorkDirectory, discard_recorded_work

OUTPUTS = [Path("outputs/scores.json"), Path("reports/curves")]


@pytest.fixture
def work(tmp_path, monkeypatch):
    for workspace in (tmp_path, tmp_path / ".dvc/tmp/exps/tmp0"):
        (workspace / ".dvc").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "work/score/0123abcd"
    (path / "curves").mkdir(parents=True)
    for name in ("scores.json", "curves/run.csv", "checkpoint.pt", "events.jsonl"):
        (path / name).write_text("100")
    return WorkDirectory(path)


def test_mark_finished_deletes_the_checkpoint_and_publish_outputs_hard_links(work):
    work.mark_finished(OUTPUTS, kept_names=["events.jsonl"])
    assert not (work.path / "checkpoint.pt").exists() and (work.path / "events.jsonl").exists()
    Path("reports/curves").mkdir(parents=True)
    Path("reports/curves/removed_run.csv").touch()
    for _ in range(2):
        work.publish_outputs(OUTPUTS)
    assert OUTPUTS[0].samefile(work.path / "scores.json")
    published = {str(path) for root in ("outputs", "reports") for path in Path(root).rglob("*")}
    assert published == {"outputs/scores.json", "reports/curves", "reports/curves/run.csv"}


@pytest.mark.parametrize("path", ["outputs/scores.json", "reports/curves/run.csv"])
def test_has_intact_outputs_detects_an_edit_of_a_published_output(work, path):
    work.mark_finished(OUTPUTS, kept_names=[])
    work.publish_outputs(OUTPUTS)
    assert work.has_intact_outputs(OUTPUTS)
    Path(path).write_text("999")
    assert not work.has_intact_outputs(OUTPUTS)


def test_discard_recorded_work_keeps_unfinished_locked_and_foreign_work(work, monkeypatch):
    discard_recorded_work(work.path.parent)
    work.mark_finished(OUTPUTS, kept_names=[])
    with FileLock(work.lock_path):
        discard_recorded_work(work.path.parent)
    with monkeypatch.context() as queued_run:
        queued_run.chdir(".dvc/tmp/exps/tmp0")
        discard_recorded_work(work.path.parent)
    assert work.has_intact_outputs(OUTPUTS)
    discard_recorded_work(work.path.parent)
    assert not any(path.is_dir() for path in work.path.parent.iterdir())
