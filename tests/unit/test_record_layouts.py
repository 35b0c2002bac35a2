"""References and predictions are read by the same rules, in every layout and container."""

import bz2
import gzip
import json
import lzma

import openpyxl
import pandas as pd
import pytest

from captionlab.data.captions import inspect_captions, read_captions
from captionlab.data.formats import file_content
from captionlab.data.inspection import inspect_dataset
from captionlab.data.records import Record
from captionlab.errors import UserError
from captionlab.metrics.predictions import (
    match_references,
    read_predictions,
    require_distinct_columns,
)
from tests.helpers.factories import write_file

CAPTIONS = {"p1.jpg": "a red kettle, boiling", "p2.jpg": "NA", "p3.jpg": "un café #2 noir"}
PAIRS = list(CAPTIONS.items())
RECORDS = [{"image": file, "caption": text} for file, text in PAIRS]
DATA_FRAME = pd.DataFrame(RECORDS)
INFO = {"description": "A data set", "url": "none", "year": "2014"}


def format_lines(template):
    return "".join(
        template.format(file=file, stem=file.removesuffix(".jpg"), text=text) + "\n"
        for file, text in PAIRS
    )


def format_json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


JSON_LAYOUTS = {
    "list": RECORDS,
    "pairs": PAIRS,
    "mapping": CAPTIONS,
    "mapping with metadata": {"info": INFO} | CAPTIONS,
    "mapping to lists": {file: [text] for file, text in PAIRS},
    "mapping to objects": {file: {"text": text, "width": 3} for file, text in PAIRS},
    "mapping to lists of objects": {file: [{"id": 9, "caption": text}] for file, text in PAIRS},
    "pycocoevalcap": {file: [{"image_id": file, "caption": text}] for file, text in PAIRS},
    "wrapped": {"name": "set", "description": "Some images", "info": INFO, "data": RECORDS},
    "wrapped under any key": {"version": 2, "licenses": [{"id": 1}], "kitchen": RECORDS},
    "wrapped mapping": {"info": INFO, "annotations": CAPTIONS},
    "wrapped twice": {"result": {"items": RECORDS}},
    "by split": {"info": INFO, "train": RECORDS[:2], "test": dict(PAIRS[2:])},
    "nested objects": {
        "images": [{"filename": file, "sentences": [{"raw": text}]} for file, text in PAIRS]
    },
    "joined by id": {
        "categories": [{"id": 1, "description": "a class"}],
        "annotations": [
            {"id": 0, "image_id": n, "caption": text} for n, (_, text) in enumerate(PAIRS)
        ],
        "images": [{"id": n, "file_name": file} for n, file in enumerate(CAPTIONS)],
    },
    "a listed path": [{"id": "0", "image_path": [file], "report": text} for file, text in PAIRS],
    "tokens beside text": [
        {"image_name": file, "caption_id": 0, "caption_str": text, "caption_tokens": text.split()}
        for file, text in PAIRS
    ],
    "other keys in one row": [*RECORDS[:1], {"file": "p2.jpg", "text": "NA"}, *RECORDS[2:]],
    "columns as lists": DATA_FRAME.to_dict("list"),
    **{
        f"pandas {orient}": DATA_FRAME.to_json(orient=orient)
        for orient in ("columns", "index", "split", "table")
    },
    "JSON Lines": format_json_lines(RECORDS),
    "JSON Lines of mappings": format_json_lines({file: text} for file, text in PAIRS),
}
TEXT_LAYOUTS = {
    "tab": format_lines("{file}\t{text}"),
    "id and tab": format_lines("{stem}\t {text}"),
    "space": format_lines("{file} {text}"),
    "id and space": format_lines("{stem} {text}"),
    "number": format_lines("{file}#0 {text}"),
    "tag and number": format_lines("{file}#en#0 {text}"),
    "tag and tab": format_lines("{stem}#zhc#12\t{text}"),
    "comma": format_lines('{file},"{text}"'),
    "id and semicolon": format_lines("{stem};{text}"),
    "no-break space": format_lines("{file}#0\xa0{text}"),
    "caption first": format_lines("{text}\t{file}"),
    "unknown image column": "scan,caption\n" + format_lines('{file},"{text}"'),
}


def assert_reads_captions(path):
    """Check `path` in both roles, matching its images to the names in `CAPTIONS`."""
    records = read_captions(path)
    assert match_references([*CAPTIONS], records) == [0, 1, 2]
    assert [record.captions for record in records] == [[text] for text in CAPTIONS.values()]
    images, captions = zip(*read_predictions(path), strict=True)
    assert match_references(images, [Record(file, file, ["x"]) for file in CAPTIONS]) == [0, 1, 2]
    assert [*captions] == [*CAPTIONS.values()]


@pytest.mark.parametrize("layout", JSON_LAYOUTS)
def test_read_captions_parses_each_json_layout(tmp_path, layout):
    assert_reads_captions(write_file(tmp_path, "captions.json", JSON_LAYOUTS[layout]))


@pytest.mark.parametrize("layout", TEXT_LAYOUTS)
def test_read_captions_parses_each_text_layout(tmp_path, layout):
    assert_reads_captions(write_file(tmp_path, "captions.txt", TEXT_LAYOUTS[layout]))


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_read_captions_decompresses_files(tmp_path, suffix, module):
    for name, text in (("a.json", json.dumps(RECORDS)), ("a.csv", DATA_FRAME.to_csv())):
        content = module.compress(text.encode())
        assert_reads_captions(write_file(tmp_path, f"{name}.{suffix}", content))
    with pytest.raises(UserError, match="cannot be decompressed"):
        read_captions(write_file(tmp_path, f"truncated.csv.{suffix}", content[:-20]))


def test_read_captions_limits_the_decompressed_size(tmp_path, monkeypatch):
    monkeypatch.setattr(file_content, "MAX_FILE_BYTES", 1000)
    with pytest.raises(UserError, match="when decompressed"):
        read_captions(write_file(tmp_path, "a.csv.gz", gzip.compress(b" " * 1001)))


def test_read_captions_parses_parquet_with_hugging_face_image_objects(tmp_path):
    path = tmp_path / "a.parquet"
    DATA_FRAME.to_parquet(path)
    assert_reads_captions(path)
    rows = [{"image": {"bytes": b"\xff", "path": file}, "caption": [text]} for file, text in PAIRS]
    pd.DataFrame(rows).to_parquet(path)
    assert_reads_captions(path)
    with pytest.raises(UserError, match="cannot be read as Parquet"):
        read_captions(write_file(tmp_path, "a.parquet", path.read_bytes()[:-9]))


def write_workbook(directory, **sheets):
    workbook = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    path = directory / "captions.xlsx"
    workbook.save(path)
    return path


def test_read_captions_skips_workbook_titles_and_note_sheets(tmp_path):
    header = ["Photo", "Caption"]
    table = [["My photos"], [], header, PAIRS[0], [], *PAIRS[1:]]
    assert_reads_captions(write_workbook(tmp_path, notes=[["Read me"]], data=table))
    path = write_workbook(tmp_path, Train=[header, [7, 42]], test=[header, ["007", "x"]])
    expected = [Record("7", "7", ["42"], "train"), Record("007", "007", ["x"], "test")]
    assert read_captions(path) == expected
    with pytest.raises(UserError, match="sheets 'old', 'new'"):
        read_captions(write_workbook(tmp_path, old=table, new=table))
    with pytest.raises(UserError, match="cannot be read as a workbook"):
        read_captions(write_file(tmp_path, "a.xlsx", "image,caption"))


def test_read_captions_parses_a_directory_of_text_files(tmp_path):
    (tmp_path / "val").mkdir()
    for name, text in zip(("p1.txt", "p2.jpg.txt", "val/p3.txt"), CAPTIONS.values(), strict=True):
        write_file(tmp_path, name, f"\ufeff{text}\r\n\r\n")
    for name in ("README.txt", "._p1.txt", "p1.jpg"):
        write_file(tmp_path, name, b"\xff")
    assert_reads_captions(tmp_path)
    write_file(tmp_path, "val/p3.txt", "one\ntwo\n")
    assert read_captions(tmp_path)[2] == Record("p3", "val/p3", ["one", "two"], "val")


@pytest.mark.parametrize(
    "document",
    [
        {"training": RECORDS[:1], "dev": RECORDS[1:2], "test": RECORDS[2:]},
        {
            "images": [
                {"id": n, "file_name": f"{n}.jpg", "split": split}
                for n, split in enumerate(["train", "val2014", "Test"])
            ],
            "annotations": [{"image_id": n, "caption": "x"} for n in range(3)],
        },
        {
            "images": [{"id": n} for n in range(3)],
            "annotations": [
                {"image_id": n, "caption": "x", "split": split}
                for n, split in enumerate(["train", "val", "test"])
            ],
        },
    ],
    ids=["keys", "images", "annotations"],
)
def test_read_captions_takes_splits_from_keys_images_or_annotations(tmp_path, document):
    records = read_captions(write_file(tmp_path, "a.json", document))
    assert [record.split for record in records] == ["train", "val", "test"]


@pytest.mark.parametrize(
    "header", ["id,name", "image_id,original", "id,key", "image,scan", "number,source"]
)
def test_read_captions_prefers_file_names_to_ids(tmp_path, header):
    text = f"{header},caption\n1,2.jpg,a white square\n2,1.jpg,a red square\n"
    expected = {"2.jpg": ["a white square"], "1.jpg": ["a red square"]}
    for content in (text, pd.read_csv(write_file(tmp_path, "a", text)).to_json(orient="records")):
        records = read_captions(write_file(tmp_path, "a", content))
        assert {record.file: record.captions for record in records} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("image,mask,caption\na.jpg,b.png,x", ["a.jpg"]),
        ("id,thumbnail,url,caption\n1,t.jpg,http://a/b.jpg,x", ["1"]),
        ("id,name,caption\n1,Red kettle,x", ["1"]),
        ("image_id,caption\n1.0,x\n1,y", ["1"]),
        ("id,name,caption\n1,pic_2,x", ["pic_2"]),
        ("file_name,path,caption\n1.jpg,a/1.jpg,x\n1.jpg,b/1.jpg,y", ["a/1.jpg", "b/1.jpg"]),
        ("folder,file_name,caption\na,1.jpg,x\nb,1.jpg,y", ["a/1.jpg", "b/1.jpg"]),
    ],
)
def test_read_captions_selects_the_file_column_among_similar_ones(tmp_path, text, expected):
    assert [
        record.file for record in read_captions(write_file(tmp_path, "a.csv", text))
    ] == expected


def test_read_captions_ignores_karpathy_imgid(tmp_path):
    image = {"imgid": 0, "filename": "a.jpg", "sentences": [{"raw": " A dog ", "imgid": 0}]}
    records = read_captions(write_file(tmp_path, "a.json", {"images": [image], "dataset": "f8k"}))
    assert records == [Record("a.jpg", "a.jpg", [" A dog "])]


def test_read_captions_deduplicates_a_list_repeated_on_each_row(tmp_path):
    rows = [{"image": "a.jpg", "caption": text, "references": ["a b", "c d"]} for text in "xy"]
    assert read_captions(write_file(tmp_path, "a.json", rows))[0].captions == ["a b", "c d"]


@pytest.mark.parametrize(
    ("reference_key", "prediction_key"),
    [
        ("caption", "prediction"),
        ("captions", "caption"),
        ("text", "generated_caption"),
        ("caption", "pred"),
        ("ground_truth", "caption"),
        ("references", "caption"),
        ("reference", "hypothesis"),
        ("gt_caption", "Model output"),
    ],
)
def test_read_captions_and_read_predictions_share_one_file(tmp_path, reference_key, prediction_key):
    rows = [{"image_id": 1, reference_key: "a true one", prediction_key: "a guess"}]
    for content in (rows, pd.DataFrame(rows).to_csv(index=False)):
        path = write_file(tmp_path, "both", content)
        require_distinct_columns(path)
        assert read_captions(path, "paired references")[0].captions == ["a true one"]
        assert [caption for _, caption in read_predictions(path)] == ["a guess"]


def test_require_distinct_columns_rejects_an_unknown_prediction_key(tmp_path):
    path = write_file(tmp_path, "a.json", [{"image": "a", "caption": "x", "blip": "a cat"}])
    with pytest.raises(UserError, match=r"against itself.*blip \(ignored\)"):
        require_distinct_columns(path)


def test_match_references_uses_either_id_or_file_name(tmp_path):
    rows = [{"image_id": 1, "file_name": "2.jpg", "caption": "x"}]
    [(image, _)] = read_predictions(write_file(tmp_path, "a.json", rows))
    assert match_references([image], [Record(f"{n}.jpg", f"{n}.jpg", ["x"]) for n in (1, 2)]) == [1]
    assert match_references([image], [Record(n, str(n), ["x"]) for n in (1, 2)]) == [0]


FLAGGED_ANNOTATIONS = [
    {"image_id": 1, "caption": "a kettle", "is_rejected": False, "is_precanned": False},
    {"image_id": 1, "caption": "spam", "is_rejected": True, "is_precanned": False},
    {"image_id": 2, "caption": "Too unclear.", "is_rejected": False, "is_precanned": True},
]


@pytest.mark.parametrize(
    "content",
    [
        {"images": [{"id": 1}, {"id": 2}], "annotations": FLAGGED_ANNOTATIONS},
        [
            {"id": 1, "captions": FLAGGED_ANNOTATIONS[:2]},
            {"id": 2, "captions": FLAGGED_ANNOTATIONS[2:]},
        ],
        pd.DataFrame(FLAGGED_ANNOTATIONS).to_csv(index=False),
    ],
    ids=["COCO", "nested", "CSV"],
)
def test_inspect_captions_excludes_and_counts_flagged_captions(tmp_path, content):
    caption_file = inspect_captions(write_file(tmp_path, "captions", content))
    assert [record.captions for record in caption_file.records] == [["a kettle"], []]
    assert caption_file.notes == ["2 captions are left out, as is_rejected or is_precanned is set"]
    assert match_references([1, 2], caption_file.records) == [0, 1]


def test_inspect_captions_removes_lone_surrogates_and_keeps_emoji(tmp_path):
    rows = [{"image": "a", "caption": "red \ud83d"}, {"image": "b", "caption": "red 😀"}]
    path = write_file(tmp_path, "a.jsonl", format_json_lines(rows))
    caption_file = inspect_captions(path)
    assert [record.captions for record in caption_file.records] == [["red "], ["red 😀"]]
    assert caption_file.notes == ["line 1: an incomplete character is left out"]
    assert read_predictions(path) == [("a", "red "), ("b", "red 😀")]


def test_inspect_dataset_reports_an_unknown_key_once(tmp_path):
    rows = [{"image": f"{n}.jpg", "hyp": "a shape"} for n in range(300)]
    [fault] = inspect_dataset(
        write_file(tmp_path, "a.jsonl", format_json_lines(rows)), None, {}
    ).faults
    assert "Found: 'image', 'hyp'. Accepted: caption, " in fault and "mean" not in fault


@pytest.mark.parametrize("read_file", [read_captions, read_predictions])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([{"image": "a", "captoin": "x"}], "Did you mean 'caption' for 'captoin'"),
        ("Title\nimage,words\na.jpg,a dog\nb.jpg,a cat", "Found: 'image', 'words'. Accepted"),
        ("scan\twords\na.jpg\ta dog", "Found: 'scan', 'words'. Accepted"),
        ([{"item": "a", "caption": "x"}], "Found: 'item', 'caption'. Accepted: file_name"),
        ({"data": [{"image": "a", "words": "x"}]}, "data, entry 1: .*Found: 'image', 'words'"),
        ({"p1": "x", "p2": {"en": "x"}}, "key 'p2': .*Found: 'en'"),
        ({"first": RECORDS, "second": RECORDS}, "under any of 'first', 'second'"),
        (["a dog", "a cat"], "entry 1, entry 2: expected a list of objects"),
        ('{"a.jpg": "x", "a.jpg": "y"}', "the key 'a.jpg' occurs twice"),
        ([{"image_id": [1, 2], "caption": "x"}], "entry 1: 'image_id' must be .* a list of 2"),
        ({"images": [{"id": [1, 2]}], "annotations": RECORDS}, "'id' must be .* a list of 2"),
        ([{"image": "\ud83d.jpg", "caption": "x"}], "not valid Unicode"),
        ("image,file_name,caption\n1.jpg,2.jpg,x", "'file_name', 'image': they name different"),
        ("id,left,right,caption\n1,1.jpg,2.jpg,x", "'left', 'right': they name different"),
        ("id,name,caption\n1,2,x\n2,1,y", "'id', 'name': they name different"),
        ("a.jpg\t0\ta dog\nb.jpg\t0\ta cat", "every row has more cells"),
        ("a.jpg, a dog, train", "could end a cell"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_read_captions_and_read_predictions_name_the_file_and_cause(
    tmp_path, read_file, content, message
):
    with pytest.raises(UserError, match=f"captions.*{message}"):
        read_file(write_file(tmp_path, "captions", content))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"a": ["one", "two"]}, "a has 2 predictions"),
        ({"a": []}, "key 'a': there is no prediction"),
        ([{"image": "a", "caption": None}], "'caption' is not text, but null"),
        ([{"image": "a", "ground_truth": "a dog"}], "Accepted: prediction"),
        ([], "contains no predictions"),
    ],
)
def test_read_predictions_requires_exactly_one_per_image(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        read_predictions(write_file(tmp_path, "a.json", content))
