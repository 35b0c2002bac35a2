"""Identical image files, in the splits that the `data` stage and `inspect_dataset` produce."""

import hashlib
import json
from collections import Counter
from unittest.mock import Mock

import pytest
from PIL import Image

from captionlab.config.dataset import DatasetSettings
from captionlab.data.inspection import inspect_dataset
from captionlab.data.records import Record
from captionlab.data.splits import draw_missing_splits
from captionlab.pipeline.stages.data import run_data
from tests.helpers.factories import write_file

FILE_NAMES = [f"{prefix}{index}.png" for prefix in ("", "copy_") for index in range(20)]


@pytest.fixture
def captions_path(tmp_path):
    """Return a caption file for 20 images, each saved as both N.png and copy_N.png."""
    for index, name in enumerate(FILE_NAMES):
        Image.new("RGB", (8, 8), (index % 20, 0, 0)).save(tmp_path / name)
    return write_file(tmp_path, "captions.json", dict.fromkeys(FILE_NAMES, "a red square"))


def test_run_data_and_inspect_dataset_draw_splits_by_file_content(captions_path, tmp_path):
    settings = DatasetSettings(captions=captions_path, photos=tmp_path)
    context = Mock(work_directory=tmp_path / "work", get_output_path=lambda path: path)
    context.experiment.params = Mock(datasets={"custom": settings}, downloads={})
    context.layout.get_records_path.return_value = tmp_path / "records.json"
    context.layout.get_image_manifest_path.return_value = tmp_path / "manifest.json"
    run_data(context, "custom")

    records = [Record(**fields) for fields in json.loads((tmp_path / "records.json").read_text())]
    splits = [record.split for record in records]
    assert splits[:20] == splits[20:]

    training_records = [Record(name, name, ["a red square"], "train") for name in FILE_NAMES]
    digests = [hashlib.sha256((tmp_path / name).read_bytes()).hexdigest() for name in FILE_NAMES]
    assert records == draw_missing_splits(training_records, seed=0, digests=digests)

    report = inspect_dataset(captions_path, tmp_path, {})
    assert report.splits == Counter(splits)
    assert not report.notes


def test_inspect_dataset_notes_duplicates_across_given_splits(captions_path, tmp_path):
    texts = {"train": "0\n1\n2\ncopy_2", "val": "3\n4", "test": "copy_0\n5"}
    split_lists = {split: write_file(tmp_path, split, text) for split, text in texts.items()}
    note = inspect_dataset(captions_path, tmp_path, split_lists).notes[-1]
    assert note.startswith("1 test and 0 val images are identical")
    assert note.endswith(": 0.png (train) = copy_0.png (test)")
