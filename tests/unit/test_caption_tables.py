"""Delimited text and JSON Lines, as programs export them and as people type them."""

import csv
import io
import json
import random

import pytest

from captionlab.data.captions import inspect_captions, read_captions
from captionlab.data.formats.file_content import MAX_FILE_BYTES
from captionlab.data.vocabulary import tokenize_caption
from captionlab.errors import UserError
from tests.helpers.factories import write_file

ROWS = [
    ("été #1.jpg", "Un café, s'il vous plaît; merci"),
    ("été #1.jpg", 'The "big" dog | 犬'),
    ("007", "NA"),
    ("007", "null"),
    ("b.png", "42"),
]
EXPECTED = {"été #1.jpg": [ROWS[0][1], ROWS[1][1]], "007": ["NA", "null"], "b.png": ["42"]}


def format_csv(header=("image", "caption"), rows=ROWS, lineterminator="\n", **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator=lineterminator, **dialect).writerows([header, *rows])
    return buffer.getvalue()


@pytest.fixture
def write_table(tmp_path):
    return lambda text, name="captions.csv": write_file(tmp_path, name, text)


def read_captions_by_file(path):
    return {record.file: record.captions for record in read_captions(path)}


def tokenize_all(captions):
    return [tokenize_caption(caption) for caption in captions]


# Each of these files has the content `EXPECTED`.
VARIANTS = {
    "plain": format_csv(),
    "European Excel": "\ufeffsep=;\r\n" + format_csv(delimiter=";", lineterminator="\r\n"),
    "CR line endings": format_csv(lineterminator="\r"),
    "tabs": format_csv(delimiter="\t"),
    "pipes": format_csv(delimiter="|"),
    "all quoted": format_csv(quoting=csv.QUOTE_ALL),
    "title and blank rows": "My photos, with text,\n,\n\n" + format_csv().replace("\n", "\n,\n \n"),
    "header case and spaces": format_csv((" File Name ", "CAPTION")),
    "caption first": format_csv(("Text", "Photo"), [row[::-1] for row in ROWS]),
    "empty outer columns": format_csv(
        ("", "image", "caption", ""), [("", *row, "") for row in ROWS]
    ),
    "pandas": format_csv(
        ("", "id", "image", "caption"), [(n, n, *row) for n, row in enumerate(ROWS)]
    ),
    "comment column": format_csv(
        ("image", "comment", "caption"), [(file, "checked", text) for file, text in ROWS]
    ),
    "name with a prefix": format_csv(
        ("file", "English caption", "Comment"), [(*row, "ok") for row in ROWS]
    ),
    "numbered": format_csv(
        ("Photo #", "File", "Caption #", "Text"), [(1, file, 2, text) for file, text in ROWS]
    ),
    "a title like a header": "Photo, description\n\n" + format_csv(delimiter=";"),
    "padded delimiters": format_csv(quoting=csv.QUOTE_ALL)
    .replace('","', '", "')
    .replace("\n", " \n"),
    "concatenated files": format_csv(rows=ROWS[:2])
    + "\ufeff"
    + format_csv(("Image", "Caption"), ROWS[2:]),
    "numbered caption columns": format_csv(
        ("image", "caption_1", "caption #2"), [(file, *texts) for file, texts in EXPECTED.items()]
    ),
    "lists": format_csv(
        ("filename", "raw"), [(file, str(texts)) for file, texts in EXPECTED.items()]
    ),
    "typed without quotes": "image,caption\n" + "".join(f"{file},{text}\n" for file, text in ROWS),
    "Hugging Face": "".join(
        json.dumps({"file_name": file, "text": text}) + "\n\n" for file, text in ROWS
    ),
    "JSON lists": "\n".join(
        json.dumps({"image": file, "captions": texts}) for file, texts in EXPECTED.items()
    ),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_read_captions_gives_equal_records_for_each_variant(write_table, name):
    assert read_captions_by_file(write_table(VARIANTS[name])) == EXPECTED


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_read_captions_round_trips_csv_writer_output(write_table, delimiter):
    rng = random.Random(0)
    fragments = [*",;\t|\"' \n\r\v\f\u2028", "dog", "cat", "é", '""', "=SUM(A1)"]
    rows = [(f"{n // 3}.jpg", "a " + "".join(rng.choices(fragments, k=8))) for n in range(600)]
    path = write_table(format_csv(rows=rows, delimiter=delimiter, lineterminator="\r\n"))
    actual = [
        (record.file, words)
        for record in read_captions(path)
        for words in tokenize_all(record.captions)
    ]
    assert actual == [(file, tokenize_caption(caption)) for file, caption in rows]


def test_read_captions_treats_unbalanced_quotes_as_text(write_table):
    text = (
        'image,caption\na.jpg,"Stop sign\nb.jpg,a dog\nc.jpg,a ruler of 12"\nd.jpg,"Hi" he says\n'
    )
    assert read_captions_by_file(write_table(text)) == {
        "a.jpg": ['"Stop sign'],
        "b.jpg": ["a dog"],
        "c.jpg": ['a ruler of 12"'],
        "d.jpg": ['"Hi" he says'],
    }


def test_inspect_captions_matches_kaggle_flickr30k_to_the_official_file(real_data):
    caption_file = inspect_captions(real_data("flickr30k-text/kaggle_results_excerpt.csv"))
    official = read_captions_by_file(real_data("flickr30k-text/results_20130124.token"))
    assert len(caption_file.records) == 16 and not caption_file.faults
    assert caption_file.notes == ["line 81: a delimiter is missing before the caption"]
    for record in caption_file.records:
        assert tokenize_all(record.captions) == tokenize_all(official[record.file])


def test_inspect_captions_keeps_every_caption_and_notes_an_empty_one(write_table):
    rows = [("a.jpg", "one"), *(("b.jpg", f"caption {n}") for n in range(40)), ("a.jpg", "")]
    caption_file = inspect_captions(write_table(format_csv(rows=rows)))
    assert [len(record.references) for record in caption_file.records] == [1, 40]
    assert caption_file.notes == ["a.jpg has an empty caption"]


def test_read_captions_parses_id_and_split_columns(write_table):
    rows = [(9, "a.jpg", "x", " Train "), (8, "b.jpg", "x", "validation"), (8, "b.jpg", "y", "")]
    records = read_captions(
        write_table(format_csv(("image_id", "file_name", "caption", "Split"), rows))
    )
    assert [(record.id, record.file, record.split) for record in records] == [
        ("9", "a.jpg", "train"),
        ("8", "b.jpg", "val"),
    ]


def test_inspect_captions_reports_key_roles_and_converts_float_ids(write_table):
    caption_file = inspect_captions(
        write_table('{"image_id": 1.0, "image": "a.jpg", "text": "x", "by": "b"}')
    )
    assert caption_file.columns == "image_id (ids), image (images), text (captions), by (ignored)"
    assert repr(caption_file.records[0].id) == "1"


def test_read_captions_keeps_a_first_row_that_resembles_a_header(write_table):
    text = "file_name,kind,caption\na.jpg,photo,a meme with a caption\nb.jpg,drawing,a cat\n"
    assert read_captions_by_file(write_table(text)) == {
        "a.jpg": ["a meme with a caption"],
        "b.jpg": ["a cat"],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kettle,a dog\nmug,a cat\n", "needs a header"),
        ("image,text,description\na.jpg,x,y\n", "could be any of 'text', 'description'"),
        ("image,caption\na.jpg,a dog,a second caption\n", "line 2: a ',' could end a cell"),
        ("image,caption,split\na.jpg,a dog, running,train\n", "line 2: a ',' could end a cell"),
        ("image,caption,notes\na.jpg,a dog, running,\n", "line 2: a ',' could end a cell"),
        ("image,caption1,caption2\na.jpg,a dog, running\n", "line 2: a ',' could end a cell"),
        ('image,caption\na.jpg,"a dog, running", "a second"\n', "line 2: a ',' could end a cell"),
        ("image, caption\na.jpg, a dog runs, train\n", "line 2: a ',' could end a cell"),
        ("image\tcaption\na.jpg\ta dog\ttrain\n", "every row has more cells"),
        (
            'id,caption\n1,"Times Square\n2019, at night"\n',
            "line 2: a quoted cell has a line break",
        ),
        (
            "image,caption_en,caption_de\na.jpg,a dog,ein Hund\n",
            "any of 'caption_en', 'caption_de'",
        ),
        ("image,caption\na.jpg,a dog\n,a merged cell\n", "line 3: the image name is empty"),
        ("image,caption\na.jpg,a dog\nb.jpg;a cat\n", "line 3: the row has too few cells"),
        ("image,caption\na.jpg,a dog that\nruns on\n", "line 3: the row has too few cells"),
        ("image,caption,split\na.jpg,x,train\na.jpg,y,test\n", "line 3: a.jpg is in both"),
        ("image,caption,split\na.jpg,x,holdout\n", "line 2: the split 'holdout'"),
        ("image,caption\na.jpg,x\nb.jpg,café\n".encode("cp1252"), "line 3: not UTF-8"),
        ("image,caption\na.jpg,x\n".encode("utf-16"), "line 1: not UTF-8"),
        ('{"image": "a", "text": "x"}\n{"image": "b", "te', "line 2: not valid JSON"),
        ('{"image": {"bytes": 1}, "text": "x"}', "'image' must be one name or number"),
        ('{"image": "a", "text": "x", "caption_source": "alt"}', "any of 'text', 'caption_source'"),
        ('{"image": "a", "text": true}', "'text' is not text"),
        ("image,caption\n", "holds no captions"),
        (f"image,caption\na.jpg,{'dog ' * 50_000}\n", "the limit is 10,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_read_captions_rejects_an_ambiguous_or_invalid_table(write_table, text, message):
    with pytest.raises(UserError, match=message):
        read_captions(write_table(text))


def test_read_captions_rejects_an_unsupported_or_oversized_file(write_table):
    with pytest.raises(UserError, match="CSV UTF-8"):
        read_captions(write_table("", "captions.ods"))
    path = write_table("")
    with path.open("wb") as file:  # a sparse file, which would not fit in memory if it were read
        file.truncate(50 * MAX_FILE_BYTES)
    with pytest.raises(UserError, match=r"50\.0 GB, and the limit is 1 GB"):
        read_captions(path)
