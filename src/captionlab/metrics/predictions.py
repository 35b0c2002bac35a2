"""Prediction files, and the pairing of each prediction with its references."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from captionlab.data.captions import inspect_rows
from captionlab.data.formats.rows import Row
from captionlab.data.image_names import RecordIndex, is_different_image, is_image_name
from captionlab.data.records import FlaggedRecord, ImageId, Record
from captionlab.errors import UserError, format_truncated_list


class _FileNameWithId(str):
    """A prediction's file name, with the id that the same row gives."""

    image_id: ImageId


def build_coco_results(
    records: Sequence[Record], captions: Sequence[str]
) -> list[dict[str, ImageId]]:
    """Return one caption for each of `records` in COCO's results format."""
    return [
        {"image_id": record.id, "caption": caption}
        for record, caption in zip(records, captions, strict=True)
    ]


def read_predictions(path: Path) -> list[tuple[ImageId, str]]:
    """Return `(image, caption)` pairs from a file in any format that references may have."""
    rows, caption_file = inspect_rows(path, "predictions")
    if multi_caption_rows := [row for row in rows if len(row.captions) > 1]:
        first_row = multi_caption_rows[0]
        caption_file.faults.append(
            f"{first_row.location}: {first_row.file} has {len(first_row.captions)} "
            "predictions, and an image must have one"
        )
    # A COCO file may list images that have no annotation.
    rows = [row for row in rows if row.captions or not row.is_complete]
    if empty_locations := [row.location for row in rows if not row.captions]:
        caption_file.faults.append(
            f"{format_truncated_list(empty_locations, 3)}: there is no prediction"
        )
    caption_file.report_problems(path)
    if not rows:
        raise UserError(f"{path} contains no predictions")
    return [(_get_image_key(row), row.captions[0]) for row in rows]


def is_same_file(predictions: object, references: object) -> bool:
    """Return whether both arguments are paths to the same file."""
    if not isinstance(predictions, str | PathLike) or not isinstance(references, str | PathLike):
        return False
    return Path(predictions).samefile(references)


def require_distinct_columns(path: Path) -> None:
    """Raise if `path` gives predictions and references from one column, and ignores other text.

    That text is probably the predictions, under a name that is not recognized.
    """
    rows, caption_file = inspect_rows(path, "predictions")
    if not any(row.has_ignored_text for row in rows):
        return
    if caption_file.columns == inspect_rows(path, "paired references")[1].columns:
        raise UserError(
            f"{path} would be scored against itself, as it is read as: {caption_file.columns}. "
            "Name the predictions' column or key `prediction`."
        )


def match_references(ids: Sequence[ImageId], records: Sequence[Record]) -> list[int]:
    """Return the index in `records` of each of `ids`, which are image ids or file names.

    The record at an index has references, unless it is a `FlaggedRecord`.
    """
    record_index = RecordIndex(records)

    def find_indices(image: ImageId) -> list[int]:
        indices = record_index.find_indices(image)
        if not isinstance(image, _FileNameWithId):
            return indices
        # Ids may be row numbers, so they decide only where file names cannot.
        by_id = record_index.find_indices(image.image_id)
        if by_file := [index for index in indices if is_image_name(records[index].file)]:
            return [index for index in by_file if index in by_id] or by_file
        by_id = [index for index in by_id if not is_different_image(image, records[index].file)]
        return by_id or indices

    ids_by_index: dict[int, ImageId] = {}
    unmatched_ids = []
    for image in ids:
        if len(indices := find_indices(image)) > 1:
            files = format_truncated_list([records[index].file for index in indices])
            raise UserError(f"the predicted image {image!r} could be any of {files}")
        record = records[indices[0]] if indices else None
        if not record or not (record.references or isinstance(record, FlaggedRecord)):
            unmatched_ids.append(image)
        elif indices[0] in ids_by_index:
            raise UserError(f"image {image!r} is in the predictions twice")
        else:
            ids_by_index[indices[0]] = image
    if unmatched_ids:
        raise UserError(
            f"these predicted images have no reference: {format_truncated_list(unmatched_ids)}"
        )
    return list(ids_by_index)


def _get_image_key(row: Row) -> ImageId:
    if row.id is None:
        return row.path
    if str(row.id) == row.file:
        return row.id
    key = _FileNameWithId(row.path)
    key.image_id = row.id
    return key
