from pathlib import Path

import pytest

from captionlab.data.resolver import DataResolver
from captionlab.roots import find_project_root, format_data_path, is_temporary_workspace


@pytest.mark.parametrize(
    "workspace", [".", ".dvc/tmp/exps/tmp0", ".dvc/tmp/exps/standalone/tmp0/subproject"]
)
def test_find_project_root_anchors_relative_data_paths(tmp_path, monkeypatch, workspace):
    (tmp_path / workspace / ".dvc").mkdir(parents=True)
    (tmp_path / workspace / "experiments").mkdir()
    monkeypatch.chdir(tmp_path / workspace / "experiments")
    monkeypatch.setenv("CAPTIONLAB_DATA", "my data")
    monkeypatch.setenv("CAPTIONLAB_CACHE", "downloads")
    assert find_project_root() == tmp_path and is_temporary_workspace() == (workspace != ".")
    resolver = DataResolver()
    assert resolver.locate_path(Path("a.csv")) == tmp_path / "my data/a.csv"
    assert resolver.locate_path(Path("$PROJECT/a.csv")) == tmp_path / "a.csv"
    assert resolver.locate_path(Path("~/a.csv")) == Path.home() / "a.csv"
    assert resolver.cache_directory == tmp_path / "downloads"


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("captions.csv", "$PROJECT/captions.csv"),
        (".", "$PROJECT"),
        ("../study/images", "$PROJECT/images"),
        ("{parent}/study_link/images", "$PROJECT/images"),
        ("data_link/images", "$PROJECT/data_link/images"),
        ("../study2/images", "{parent}/study2/images"),
        ("..", "{parent}"),
    ],
)
def test_format_data_path_is_relative_only_inside_the_project(
    tmp_path, monkeypatch, argument, expected
):
    (tmp_path / "study").mkdir()
    (tmp_path / "study_link").symlink_to("study")
    (tmp_path / "study/data_link").symlink_to(tmp_path / "data")
    monkeypatch.chdir(tmp_path / "study")
    path = Path(argument.format(parent=tmp_path))
    assert format_data_path(path, Path()) == expected.format(parent=tmp_path)
