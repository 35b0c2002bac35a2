"""Given splits, split lists and drawn splits."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from captionlab.config.dataset import DatasetSettings
from captionlab.data.captions import read_captions
from captionlab.data.dataset import read_dataset
from captionlab.data.records import SPLITS, Record
from captionlab.data.resolver import DataResolver
from captionlab.data.splits import apply_given_splits, draw_missing_splits
from captionlab.errors import UserError
from tests.helpers.factories import write_file


def assign_splits(records, split_lists=None, seed=0):
    """Apply the given splits, draw the missing ones, and return each image's split by id."""
    records, _ = apply_given_splits(records, split_lists or {})
    return {record.id: record.split for record in draw_missing_splits(records, seed)}


def draw_splits(digest_by_file, seed=0):
    """Draw val and test from images with the given digests, and return each file's split."""
    records = [Record(file, file, ["x"], "train") for file in digest_by_file]
    records = draw_missing_splits(records, seed, list(digest_by_file.values()))
    return {record.file: record.split for record in records}


def write_split_lists(directory, **text_by_split):
    return {split: write_file(directory, split, text) for split, text in text_by_split.items()}


def test_apply_given_splits_matches_flickr8k_lists_to_the_karpathy_file(real_data):
    split_lists = {
        "train": real_data("flickr8k/Flickr_8k.trainImages.txt"),
        "val": real_data("flickr8k/Flickr_8k.devImages.txt"),
        "test": real_data("flickr8k/Flickr_8k.testImages.txt"),
    }
    official = assign_splits(read_captions(real_data("flickr8k/Flickr8k.token.txt")), split_lists)
    karpathy = assign_splits(read_captions(real_data("flickr8k/dataset_flickr8k.json")))
    assert Counter(official.values()) == {"train": 6000, "val": 1000, "test": 1000}
    assert official == karpathy


def test_draw_missing_splits_depends_on_the_seed_and_not_on_the_order():
    records = [Record(index, f"{index}.jpg", ["x"]) for index in range(100)]
    assert assign_splits(records) == assign_splits(records[::-1])
    assert assign_splits(records) != assign_splits(records, seed=1)


def test_draw_missing_splits_keeps_a_given_test_split():
    records = [Record(index, f"{index}.jpg", ["x"], "train") for index in range(100)]
    records[70:] = [replace(record, split="test") for record in records[70:]]
    split_by_id = assign_splits(records)
    assert {split_by_id[index] for index in range(70)} == {"train", "val"}
    assert {split_by_id[index] for index in range(70, 100)} == {"test"}


@pytest.mark.parametrize("seed", range(20))
def test_draw_missing_splits_is_stable_when_images_are_added_removed_or_renamed(seed):
    rng = random.Random(seed)
    digest_by_file = {f"{index}.jpg": rng.randbytes(32).hex() for index in range(1000)}
    expected = draw_splits(digest_by_file, seed)
    for size in (999, rng.randrange(100, 999), 100):
        subset = rng.sample(list(digest_by_file), size)
        actual = draw_splits({f"new/{file}": digest_by_file[file] for file in subset}, seed)
        assert actual == {f"new/{file}": expected[file] for file in subset}


@pytest.mark.parametrize("distinct_count", [6, 7, 20, 49, 50, 300])
def test_draw_missing_splits_puts_identical_files_in_one_split(distinct_count):
    rng = random.Random(distinct_count)
    digest_by_file = {
        f"{index}-{copy_index}.jpg": str(index)
        for index in range(distinct_count)
        for copy_index in range(rng.randint(1, 4))
    }
    split_by_file = draw_splits(digest_by_file)
    assignments = {(digest_by_file[file], split) for file, split in split_by_file.items()}
    assert len(assignments) == distinct_count
    counts = Counter(split for _, split in assignments)
    assert min(counts[split] for split in SPLITS) >= 2


def test_draw_missing_splits_holds_out_a_tenth_for_each_of_val_and_test():
    counts = Counter(draw_splits({f"{index}.jpg": str(index) for index in range(10_000)}).values())
    assert counts == pytest.approx({"train": 8000, "val": 1000, "test": 1000}, abs=120)  # 3 sigma
    counts = Counter(draw_splits({f"{index}.jpg": str(index) for index in range(30)}).values())
    assert counts == {"train": 24, "val": 3, "test": 3}


def test_draw_missing_splits_rejects_too_few_distinct_images():
    with pytest.raises(UserError, match="6 distinct images, and there are 5"):
        draw_splits({f"{index}.jpg": str(index % 5) for index in range(30)})


@pytest.mark.parametrize(
    "template",
    ["pic_{n}", "PIC_{n}.JPG", "/data/all/pic_{n}.jpg", "all/pic_{n}", "10{n}", "pic_{n}.jpg 7"],
)
def test_apply_given_splits_matches_inexact_names_in_lists(tmp_path, template):
    def format_list(*numbers):
        return "\r\n".join(["image", *(template.format(n=number) for number in numbers)])

    split_lists = write_split_lists(
        tmp_path, train=format_list(1, 2, 3, 4), val=format_list(5, 6), test=format_list(7, 8)
    )
    records = [Record(100 + number, f"pic_{number}.jpg", ["x"]) for number in range(1, 9)]
    splits = list(assign_splits(records, split_lists).values())
    assert splits == ["train"] * 4 + ["val"] * 2 + ["test"] * 2


def test_apply_given_splits_rejects_a_name_that_is_one_id_and_another_file(tmp_path):
    records = [Record(str(number), f"{7 - number}.jpg", ["x"]) for number in range(1, 7)]
    with pytest.raises(UserError, match=r"'1' could be any of 6\.jpg, 1\.jpg"):
        apply_given_splits(records, write_split_lists(tmp_path, train="1"))


@pytest.mark.parametrize(
    ("test_list", "message"),
    [("a", "another split: a"), ("z", "no captions: z"), ("", "test has 0")],
)
def test_apply_given_splits_rejects_an_invalid_list(tmp_path, test_list, message):
    split_lists = write_split_lists(tmp_path, train="a\nb", val="c\nd", test=test_list)
    with pytest.raises(UserError, match=message):
        apply_given_splits([Record(name, name, ["x"]) for name in "abcde"], split_lists)


def test_apply_given_splits_excludes_and_notes_a_listed_image_without_words(tmp_path):
    split_lists = write_split_lists(tmp_path, train="a\nb\ng", val="c\nd", test="e\nf")
    records = [Record(name, name, ["x"]) for name in "abcdef"] + [Record("g", "g", [""])]
    used_records, [note] = apply_given_splits(records, split_lists)
    assert [record.file for record in used_records] == list("abcdef")
    assert note.endswith("a word: g")


def test_read_dataset_limits_only_the_training_images(tmp_path):
    splits = ["train", "val", "train", "test", "train", "val", "train", "test"]
    rows = [
        {"image": f"{index}.jpg", "caption": "a dog", "split": split}
        for index, split in enumerate(splits)
    ]
    path = write_file(tmp_path, "captions.json", rows)
    settings = DatasetSettings(captions=path, photos=tmp_path, max_training_images=2)
    records, _ = read_dataset(settings, DataResolver())
    assert [record.file for record in records] == [f"{index}.jpg" for index in (0, 1, 2, 3, 5, 7)]

    write_file(tmp_path, "captions.json", [row for row in rows if row["split"] != "val"])
    with pytest.raises(UserError, match="val is not given"):
        read_dataset(settings, DataResolver())
