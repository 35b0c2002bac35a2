"""Column selection in files that also hold labels, prompts, other ids or directories."""

import pandas as pd
import pytest

from captionlab.data.captions import read_captions
from captionlab.data.records import Record
from captionlab.errors import UserError
from captionlab.metrics.predictions import read_predictions, require_distinct_columns
from tests.helpers.factories import write_file

CAPTION = "a dog runs on the grass"
OTHER_CAPTION = "a cat is asleep"


@pytest.fixture(params=["json", "csv"])
def write_row(request, tmp_path):
    """Return a function that writes a JSON or CSV file with one row of `fields`."""

    def write_fields(fields):
        rows = [{"image_id": 1} | fields]
        content = rows if request.param == "json" else pd.DataFrame(rows).to_csv(index=False)
        return write_file(tmp_path, f"captions.{request.param}", content)

    return write_fields


@pytest.mark.parametrize("label_key", ["gt", "ground_truth"])
@pytest.mark.parametrize("caption_key", ["caption", "description"])
def test_read_captions_never_selects_a_label_column(write_row, caption_key, label_key):
    for label in ("dog", 3, ["dog", "grass"]):
        [record] = read_captions(write_row({caption_key: CAPTION, label_key: label}))
        assert record.captions == [CAPTION]
    with pytest.raises(UserError, match=f"any of '{caption_key}', '{label_key}'"):
        read_captions(write_row({caption_key: CAPTION, label_key: "golden retriever"}))


@pytest.mark.parametrize("references", [[CAPTION], [CAPTION, "a puppy"]])
def test_read_captions_prefers_a_ground_truth_list_to_caption(write_row, references):
    [record] = read_captions(write_row({"caption": OTHER_CAPTION, "gt": references}))
    assert record.captions == references


@pytest.mark.parametrize("key", ["generated_caption", "ai_generated_caption_en", "ground_truth"])
def test_read_captions_accepts_the_only_caption_column(write_row, key):
    assert read_captions(write_row({key: CAPTION}))[0].captions == [CAPTION]


@pytest.mark.parametrize(
    "fields",
    [
        {"pred": "dog"},
        {"answer": "yes"},
        {"response": None},
        {"prediction": 3},
        {"predictions": [0.1, 0.9]},
        {"predicted_class": "great white shark"},
        {"generated_by": "a large model"},
        {"predicate": "runs on top of"},
    ],
    ids=str,
)
def test_read_predictions_ignores_labels_and_metadata(write_row, fields):
    [(_, prediction)] = read_predictions(write_row({"caption": CAPTION} | fields))
    assert prediction == CAPTION


@pytest.mark.parametrize("expected", [OTHER_CAPTION, ""])
@pytest.mark.parametrize("key", ["pred_cap", "generated_description", "blip_prediction"])
def test_read_predictions_prefers_pred_or_generated_to_caption(write_row, key, expected):
    path = write_row({"caption": CAPTION, key: expected})
    assert [caption for _, caption in read_predictions(path)] == [expected]
    assert read_captions(path)[0].captions == [CAPTION]


@pytest.mark.parametrize(
    "fields",
    [
        {"caption": CAPTION, "output": OTHER_CAPTION},
        {"caption": CAPTION, "response": OTHER_CAPTION},
        {"caption": CAPTION, "pred": "golden retriever"},
        {"text": "Describe the image.", "answer": OTHER_CAPTION},
        {"text": "Describe the image.", "answer": "dog"},
    ],
    ids=str,
)
def test_read_predictions_names_both_ambiguous_columns(write_row, fields):
    with pytest.raises(UserError, match="any of '{}', '{}'".format(*fields)):
        read_predictions(write_row(fields))


@pytest.mark.parametrize("key", ["output", "response", "answer"])
@pytest.mark.parametrize("fields", [{}, {"gt": CAPTION}, {"captions": [CAPTION, "a puppy"]}])
def test_read_predictions_selects_model_output_without_a_conflict(write_row, key, fields):
    [(_, prediction)] = read_predictions(write_row(fields | {key: OTHER_CAPTION}))
    assert prediction == OTHER_CAPTION


def test_require_distinct_columns_accepts_a_single_text_column(write_row):
    path = write_row({"id": 9, "caption": CAPTION, "source": "web", "date": "2013-11-14 11:18"})
    require_distinct_columns(path)
    assert read_captions(path, "paired references")[0].captions == [CAPTION]
    with pytest.raises(UserError, match="against itself"):
        require_distinct_columns(write_row({"caption": CAPTION, "pred": "dog"}))


@pytest.mark.parametrize("key", ["cocoid", "image_id", "photo_id"])
@pytest.mark.parametrize("suffix", [".jpg", ""])
def test_read_captions_joins_coco_annotations_on_id(tmp_path, key, suffix):
    # `key` holds the other image's id, so a join on it would swap the captions.
    images = [{"id": n, key: 3 - n, "subset": "indoor"} for n in (1, 2)]
    if suffix:
        images = [image | {"file_name": f"{image['id']}{suffix}"} for image in images]
    annotations = [{"cocoid": 3 - n, "image_id": n, "caption": f"dog {n}"} for n in (1, 2)]
    path = write_file(tmp_path, "a.json", {"images": images, "annotations": annotations})
    assert read_captions(path) == [Record(n, f"{n}{suffix}", [f"dog {n}"]) for n in (1, 2)]


def test_read_captions_uses_karpathy_cocoid_as_id(tmp_path):
    image = {"id": 1, "image_id": 2, "cocoid": 7, "filename": "a.jpg", "sentences": [{"raw": "x"}]}
    assert read_captions(write_file(tmp_path, "a.json", {"images": [image]}))[0].id == 7


@pytest.mark.parametrize(
    ("file", "directory", "expected"),
    [
        ("dogs/1.jpg", "dogs", "dogs/1.jpg"),
        ("dogs/1.jpg", "./dogs/", "dogs/1.jpg"),
        ("/data/dogs/1.jpg", "dogs", "/data/dogs/1.jpg"),
        ("1.jpg", "dogs/", "dogs/1.jpg"),
        ("dogs_1.jpg", "dogs", "dogs/dogs_1.jpg"),
    ],
)
def test_read_captions_prepends_a_directory_at_most_once(tmp_path, file, directory, expected):
    path = write_file(tmp_path, "a.csv", f"image,folder,caption\n{file},{directory},{CAPTION}\n")
    assert read_captions(path)[0].file == expected
    assert read_predictions(path) == [(expected, CAPTION)]
