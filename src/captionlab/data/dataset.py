"""Reads the records of a data set that params.yaml describes."""

from dataclasses import replace
from pathlib import Path

from captionlab.config.dataset import DatasetSettings, ServerLists
from captionlab.data.captions import read_captions, read_coco_images
from captionlab.data.records import Record
from captionlab.data.resolver import DataResolver
from captionlab.data.splits import apply_given_splits, find_missing_splits
from captionlab.errors import UserError


def read_dataset(
    settings: DatasetSettings, resolver: DataResolver
) -> tuple[list[Record], list[str]]:
    """Return the records that are in a split, and notes on those that are excluded.

    Only given splits are applied. If they lack val or test, the candidates for those are in train,
    and the caller passes the records to `draw_missing_splits`, which needs the image digests.
    `settings` must name `captions` or `server`: synthetic data sets are generated, not read.
    """
    if settings.server:
        return _read_server_lists(settings.server, resolver), []
    assert settings.captions
    records = read_captions(resolver.require_path(settings.captions))
    split_lists: dict[str, Path] = {
        split: resolver.require_path(path) for split, path in settings.splits.items()
    }
    records, notes = apply_given_splits(records, split_lists)
    if settings.max_training_images:
        records = _limit_training_images(records, settings.max_training_images)
    return records, notes


def _read_server_lists(server_lists: ServerLists, resolver: DataResolver) -> list[Record]:
    return [
        replace(record, file=f"{split}2014/{record.file}", split=split)
        for split, path in (("val", server_lists.val), ("test", server_lists.test))
        for record in read_coco_images(resolver.require_path(path))
    ]


def _limit_training_images(records: list[Record], max_count: int) -> list[Record]:
    """Keep the first `max_count` training records, and every val and test record."""
    if missing_splits := find_missing_splits(records):
        raise UserError(
            f"`max_training_images` needs given splits, and {missing_splits[0]} is not given"
        )
    kept_records = []
    training_count = 0
    for record in records:
        if record.split == "train":
            training_count += 1
            if training_count > max_count:
                continue
        kept_records.append(record)
    return kept_records
