"""Parses the nested lists and mappings of a JSON or Parquet file into rows.

`layouts` defines the terms record, collection and wrapper, and tells them apart.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from captionlab.data.formats.column_names import has_image_column, normalize_name
from captionlab.data.formats.layouts import (
    METADATA_KEYS,
    find_collection_keys,
    is_record,
    transpose_columns,
)
from captionlab.data.formats.rows import (
    ColumnError,
    ParsedRows,
    Role,
    Row,
    RowError,
    set_default_split,
)
from captionlab.data.formats.tables import parse_table
from captionlab.data.image_names import is_image_name
from captionlab.data.records import parse_split
from captionlab.errors import format_truncated_list

_UNKNOWN_LAYOUT_MESSAGE = (
    'expected a list of objects such as {"image": ..., "caption": ...}, or a mapping from images '
    "to captions"
)

_Entry = tuple[str, Any]  # a location, and a value that should be a record


def parse_document(node: Any, role: Role, location: str = "") -> ParsedRows:
    """Return the rows of the collections in `node`. `location` is its path from the root."""
    if isinstance(node, list):
        return parse_entries(_iter_list_entries(node, location), role)
    if not isinstance(node, dict):
        return [RowError(location or "top level", _UNKNOWN_LAYOUT_MESSAGE)]
    if (records := transpose_columns(node)) is not None:
        return parse_document(records, role, location)
    if collection_keys := find_collection_keys(node, role):
        return _parse_wrapper(node, collection_keys, role, location)
    if is_record(node):
        return parse_entries([(location or "entry 1", node)], role)
    return parse_entries(_iter_mapping_entries(node, location), role)


def parse_entries(entries: Iterable[_Entry], role: Role | None) -> ParsedRows:
    """Return one result for each `(location, value)` of `entries`, in the same order.

    Records with the same keys are parsed as one table, with those keys as its header. A value that
    is a `RowError` is passed through.
    """
    results: list[Row | RowError | None] = []  # None until the entry's table is parsed
    # For each header, the position in `results`, the location and the cells of its records.
    tables = defaultdict[tuple[str, ...], list[tuple[int, str, list[Any]]]](list)
    for location, value in entries:
        record = _expand_shorthand(value)
        if type(record) is dict:
            tables[tuple(record)].append((len(results), location, list(record.values())))
            results.append(None)
        elif isinstance(record, RowError):
            results.append(record)
        else:
            results.append(RowError(location, _UNKNOWN_LAYOUT_MESSAGE))

    for header, table in tables.items():
        positions, locations, rows = zip(*table, strict=True)
        try:
            table_results = list(parse_table(header, rows, locations, role))
        except ColumnError as error:
            table_results = [RowError(location, str(error)) for location in locations]
        for position, result in zip(positions, table_results, strict=True):
            results[position] = result
    return [result for result in results if result is not None]


def parse_image_list(images: list[Any] | dict[str, Any], location: str) -> ParsedRows:
    """Parse images that are listed without captions, such as COCO's `images`.

    A mapping has image ids as its keys, and records or file names as its values.
    """
    if isinstance(images, dict):
        images = [
            {"id": image_id} | (value if isinstance(value, dict) else {"file_name": value})
            for image_id, value in images.items()
        ]
    return parse_entries(_iter_list_entries(images, location), role=None)


def _parse_wrapper(
    node: dict[str, Any], collection_keys: list[str], role: Role, location: str
) -> ParsedRows:
    """Parse the collections under `collection_keys`, and join them to any sibling `images`."""
    has_split_keys = any(map(parse_split, collection_keys))
    if len(collection_keys) > 1 and not has_split_keys:
        keys = format_truncated_list([repr(key) for key in collection_keys])
        reason = f"the {role} could be under any of {keys}. Keep only one"
        return [RowError(location or "top level", reason)]

    rows: ParsedRows = []
    for key in collection_keys:
        collection_rows = parse_document(node[key], role, _join_location(location, key))
        if has_split_keys:
            set_default_split(collection_rows, key)
        rows += collection_rows

    images_key = next((key for key in node if normalize_name(key) == "images"), None)
    if images_key is None or images_key in collection_keys:
        return rows
    if not isinstance(node[images_key], list | dict):
        return rows
    images = parse_image_list(node[images_key], _join_location(location, images_key))
    return _join_annotations(images, annotations=rows)


def _expand_shorthand(value: Any) -> Any:
    """Convert `[image, caption]` or `{"a.jpg": caption}` to a record, and keep other values."""
    if type(value) is list and len(value) == 2:
        image, caption = value
        return {"image": image, "caption": caption}
    if type(value) is dict and len(value) == 1:
        [(key, caption)] = value.items()
        if is_image_name(key):
            return {"image": key, "caption": caption}
    return value


def _iter_list_entries(values: list[Any], location: str) -> Iterator[_Entry]:
    prefix = _join_location(location, "entry")
    return ((f"{prefix} {number}", value) for number, value in enumerate(values, start=1))


def _iter_mapping_entries(node: dict[str, Any], location: str) -> Iterator[_Entry]:
    """Yield a record for each caption, list of captions or object, with its key as the image."""
    # With pandas' orient="index", the keys are row numbers and each record names its own image.
    has_row_number_keys = list(node) == [str(number) for number in range(len(node))]
    for key, value in node.items():
        key_location = _join_location(location, f"key {key!r}")
        if normalize_name(key) in METADATA_KEYS and isinstance(value, dict):
            continue
        if type(value) in (bool, int, float):
            yield key_location, RowError(key_location, _UNKNOWN_LAYOUT_MESSAGE)
        elif has_row_number_keys and isinstance(value, dict) and has_image_column(value):
            yield key_location, value
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            for item in value:
                yield key_location, _build_keyed_record(key, item)
        else:
            yield key_location, _build_keyed_record(key, value)


def _build_keyed_record(key: str, value: Any) -> dict[str, Any]:
    """Return `value` as a record of the image `key`, without overwriting its own `image_id`."""
    record = value if isinstance(value, dict) else {"caption": value}
    has_image_id = "imageid" in map(normalize_name, record)
    return record | {"key" if has_image_id else "image_id": key}


def _join_annotations(images: ParsedRows, annotations: ParsedRows) -> ParsedRows:
    """Add the captions of `annotations` to the rows of `images` that they refer to.

    Return `images`, followed by the errors of the annotations.
    """
    image_rows = [row for row in images if isinstance(row, Row)]
    image_by_name = {row.file: row for row in image_rows}
    image_by_name |= {str(row.id): row for row in image_rows if row.id is not None}
    errors: ParsedRows = []
    for annotation in annotations:
        if isinstance(annotation, RowError):
            errors.append(annotation)
            continue
        name = annotation.file if annotation.id is None else str(annotation.id)
        image = image_by_name.get(name)
        if image is None:
            reason = f"a caption is for image {name}, which the file does not list"
            errors.append(RowError(annotation.location, reason))
            continue
        image.captions += annotation.captions
        image.flagged_count += annotation.flagged_count
        image.has_ignored_text |= annotation.has_ignored_text
        if not image.split:
            image.split = annotation.split
        elif annotation.split and parse_split(annotation.split) != parse_split(image.split):
            reason = f"{image.file} is in both {image.split} and {annotation.split}"
            errors.append(RowError(annotation.location, reason))

    # A file's columns are reported from its first row, so that row describes both tables.
    first_annotation = next((row for row in annotations if isinstance(row, Row)), None)
    if image_rows and first_annotation:
        image_rows[0].columns += f"; {first_annotation.columns}"
    return images + errors


def _join_location(parent: str, child: str) -> str:
    return f"{parent}, {child}" if parent else child
