"""Recognizes the layout of a JSON object: a wrapper, a single record, or a table stored by column.

A record is an object that names one image. A collection is a list of records, a mapping from images
to their captions or records, or a mapping from column names to columns. A wrapper is an object that
holds collections, under a key such as `data` or under the names of splits.
"""

from collections.abc import Sequence
from typing import Any

from captionlab.data.formats.column_names import (
    has_caption_column,
    has_image_column,
    normalize_name,
)
from captionlab.data.formats.rows import Role
from captionlab.data.image_names import is_image_identifier, is_image_name
from captionlab.data.records import parse_split

# Normalized keys, in order of precedence.
_REFERENCE_KEYS = ("references", "refs", "gts", "groundtruth")
_PREDICTION_KEYS = ("predictions", "preds", "res", "results")
_WRAPPER_KEYS = (
    *("annotations", "captions", "data", "records", "rows", "items", "results", "samples"),
    *("examples", "images"),
)
METADATA_KEYS = ("info", "licenses", "categories", "meta", "metadata", "config", "schema")


def find_collection_keys(node: dict[str, Any], role: Role) -> list[str]:
    """Return the keys under which the wrapper `node` holds the collections for `role`.

    The list is empty if `node` is no wrapper, but a record or a mapping from images.
    """
    if any(_is_file_field(key, value) for key, value in node.items()):
        return []
    children = {key: value for key, value in node.items() if _is_collection(value)}

    # 1. Keys that name splits. An unknown one such as test_hard is kept, so that it is reported.
    if any(map(parse_split, children)):
        return [key for key in children if normalize_name(key) not in (*METADATA_KEYS, "images")]

    # 2. A known key.
    key_by_name = {normalize_name(key): key for key in children}
    role_keys = _PREDICTION_KEYS if role == "predictions" else _REFERENCE_KEYS
    for name in (*role_keys, *_WRAPPER_KEYS):
        if name in key_by_name:
            return [key_by_name[name]]

    # 3. Any key whose collection describes several images.
    if keys := [key for key, value in children.items() if _has_multiple_images(value)]:
        return keys

    # 4. The only key that is not metadata, unless `node` is a record or its keys are images.
    if is_record(node):
        return []
    keys = [key for key in children if normalize_name(key) not in METADATA_KEYS]
    is_keyed_by_image = sum(map(is_image_identifier, node)) > len(node) / 2
    return keys if len(keys) == 1 and not is_keyed_by_image else []


def is_record(node: dict[str, Any]) -> bool:
    """Return whether `node` names an image. A generic key such as `id` needs a caption key too."""
    return has_image_column(node, include_generic=has_caption_column(node))


def transpose_columns(node: dict[str, Any]) -> list[dict[str, Any]] | None:
    """Return the records of a table that pandas stored by column, or None for another layout."""
    match node:  # orient="split"
        case {"columns": [*header], "data": [*rows]} if all(type(row) is list for row in rows):
            return [dict(zip(map(str, header), row, strict=False)) for row in rows]

    # Each column is a list (orient="list") or a mapping from row labels (orient="columns").
    columns = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    if not (has_image_column(columns) and has_caption_column(columns)):
        return None
    image_column = next(column for key, column in columns.items() if has_image_column([key]))
    row_labels: Sequence[Any] = (
        list(image_column) if isinstance(image_column, dict) else range(len(image_column))
    )
    # A list of image objects, such as COCO's `images`, is not parallel to the captions.
    if any(isinstance(image_column[label], dict) for label in row_labels):
        return None
    if not all(_has_same_row_labels(column, image_column) for column in columns.values()):
        return None
    return [{key: column[label] for key, column in columns.items()} for label in row_labels]


def _has_same_row_labels(column: Any, other_column: Any) -> bool:
    if type(column) is not type(other_column):
        return False
    if isinstance(column, dict):
        return column.keys() == other_column.keys()
    return len(column) == len(other_column)


def _is_file_field(key: str, value: Any) -> bool:
    return (
        isinstance(value, str)
        and is_image_name(value)
        and has_image_column([key], include_generic=False)
    )


def _is_collection(value: Any) -> bool:
    """Return False for a scalar, for a list of captions and for one image's record."""
    if isinstance(value, list):
        return bool(value) and isinstance(value[0], dict | list)
    if not isinstance(value, dict) or not value:
        return False
    if not has_caption_column(value):
        return True
    # With a caption key, `value` is a record unless it is a table of columns or a wrapper.
    return transpose_columns(value) is not None or any(
        normalize_name(key) in ("images", "annotations", "data") and _is_collection(child)
        for key, child in value.items()
    )


def _has_multiple_images(collection: Any) -> bool:
    if isinstance(collection, dict):
        record_count = sum(
            isinstance(value, dict) and has_caption_column(value) for value in collection.values()
        )
        return record_count > 1 or sum(map(is_image_name, collection)) > 1
    image_keys = [
        key for key in collection[0] if has_image_column([str(key)], include_generic=False)
    ]
    if not image_keys:
        return False
    images = {str(item.get(image_keys[0])) for item in collection if isinstance(item, dict)}
    return len(images) > 1
