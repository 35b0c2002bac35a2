"""Reading Karpathy, COCO and token files, and reporting their problems."""

import pytest

from captionlab.data.captions import read_captions
from captionlab.data.records import Record
from captionlab.errors import UserError
from tests.helpers.factories import write_file


def test_read_captions_parses_karpathy_ids_directories_and_restval(tmp_path):
    image = {"filepath": "val2014", "filename": "x.jpg", "cocoid": 7, "split": "restval"}
    path = write_file(tmp_path, "k.json", {"images": [image | {"sentences": [{"raw": "A dog."}]}]})
    assert read_captions(path) == [Record(7, "val2014/x.jpg", ["A dog."], "train")]


def test_read_captions_parses_token_lines_with_bom_and_control_characters(tmp_path):
    text = "\ufeffa #1.jpg#0\tNA\r\n\r\nb.jpg#0\tone\u2028two\x0cthree\r\na #1.jpg#1\tx\ty#2\tz\r\n"
    assert read_captions(write_file(tmp_path, "t.token", text)) == [
        Record("a #1.jpg", "a #1.jpg", ["NA", "x\ty#2\tz"]),
        Record("b.jpg", "b.jpg", ["one\u2028two\x0cthree"]),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.txt", "a.jpg#0\tok\nb.jpg,broken\n", "line 2: expected"),
        ("t.txt", b"a.jpg#0\tok\nb.jpg#0\tcaf\xe9\n", "line 2: not UTF-8"),
        ("t.txt", "", "no captions"),
        ("c.json", "{\n,", "line 2: not valid JSON"),
        ("c.json", [{"image_id": 1}], "entry 1: no column or key holds the references"),
        ("c.json", {"a.jpg": 0.5}, "expected a list of objects"),
        ("c.json", "[" * 100_000, "cannot be read as JSON"),
        ("c.json", {"images": [{"filename": "a"}]}, "Found: 'filename'. Accepted: .*sentences"),
        ("c.json", {"images": [], "annotations": [{"image_id": 4, "caption": "x"}]}, "image 4"),
        ("c.json", {"images": [{"filename": "a", "sentences": [{"raw": True}]}]}, "not text"),
        ("c.json", {"images": [{"filename": "a", "sentences": [{"raw": "x"}]}] * 2}, "than once"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_read_captions_reports_the_cause_of_an_invalid_file(tmp_path, name, content, message):
    with pytest.raises(UserError, match=message):
        read_captions(write_file(tmp_path, name, content))


def test_read_captions_logs_notes_as_a_warning(tmp_path, caplog):
    path = write_file(tmp_path, "c.csv", "image,caption\na.jpg,a dog\nb.jpg,\n")
    read_captions(path)
    [log_record] = caplog.records
    assert log_record.levelname == "WARNING"
    assert log_record.getMessage() == f"{path}: b.jpg has an empty caption"


def test_read_captions_parses_a_real_coco_file(real_data):
    records = read_captions(real_data("coco-sample/captions.json"))
    assert len(records) == 101
    assert sum(len(record.captions) for record in records) == 505
    assert (records[0].id, records[0].file) == (139, "000000000139.jpg")
