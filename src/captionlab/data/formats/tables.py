"""Converts a table, from any container, to rows that each name an image and its captions."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from captionlab.data.formats.caption_columns import select_caption_columns
from captionlab.data.formats.column_names import FLAG_NAMES, normalize_name
from captionlab.data.formats.column_values import LIST_LITERAL_START, is_null, unwrap_image_name
from captionlab.data.formats.columns import ColumnRoles, select_columns
from captionlab.data.formats.rows import Cells, ColumnError, Role, Row, RowError
from captionlab.data.records import ImageId

_TRUE_STRINGS = ("true", "1", "1.0", "yes", "y", "t")
_ADJACENT_STRING_LITERALS = re.compile(r"""(['"])\s+(['"])""")


class _CellError(Exception):
    """A cell's value is invalid for the role of its column."""


class _NestedKeys(NamedTuple):
    """The roles of the keys of a caption object, such as an item of Karpathy's `sentences`."""

    caption_keys: list[str]
    flag_keys: list[str]


def parse_table(
    header: Sequence[str], rows: Sequence[Cells], locations: Sequence[str], role: Role | None
) -> Iterator[Row | RowError]:
    """Yield one result for each of `rows`, which must be as long as `header`.

    `locations` has one entry per row. `role` is None for a list of images without captions.
    Raise `ColumnError` if `header` does not identify the columns for `role`.
    """
    parser = _RowParser(header, select_columns(header, rows, role), role)
    for location, cells in zip(locations, rows, strict=True):
        try:
            yield parser.parse_row(location, cells)
        except (_CellError, ColumnError) as error:
            yield RowError(location, str(error))


class _RowParser:
    """Parses the rows of one table. It tests exact types, for speed and to exclude `bool`."""

    def __init__(self, header: Sequence[str], columns: ColumnRoles, role: Role | None) -> None:
        self._header = header
        self._columns = columns
        self._role = role
        self._formatted_header = columns.format_header(header)
        self._nested_keys_cache: dict[tuple[str, ...], _NestedKeys] = {}

    def parse_row(self, location: str, cells: Cells) -> Row:
        columns = self._columns
        image_id = self._parse_name(cells, columns.id_index)
        file = self._parse_name(cells, columns.file_index)
        if file == "":
            raise _CellError("the image name is empty")
        row = Row(location, str(file), [])
        row.id = None if image_id == "" else image_id
        row.directory = str(self._parse_name(cells, columns.directory_index))
        row.split = str(self._parse_name(cells, columns.split_index))
        row.is_complete = self._role is None
        row.columns = self._formatted_header
        row.has_ignored_text = columns.has_ignored_text

        for index in columns.caption_indices:
            self._add_captions(row, self._header[index], cells[index])
        if len(columns.caption_indices) > 1:  # an image need not fill every numbered column
            row.captions = [caption for caption in row.captions if caption] or [""]
        if columns.flag_indices and any(_is_true(cells[index]) for index in columns.flag_indices):
            row.flagged_count += len(row.captions)
            row.captions = []
        return row

    def _parse_name(self, cells: Cells, column_index: int | None) -> ImageId:
        """Return the text or integer in a column, or "" if the column or the value is missing.

        pandas writes 1.0 for 1 in a column with missing values, so that suffix is removed.
        """
        if column_index is None:
            return ""
        value = cells[column_index]
        if type(value) not in (str, int):
            value = unwrap_image_name(value)
        if type(value) is str:
            name = value.strip()
            return name[:-2] if name.endswith(".0") and name[:-2].isdecimal() else name
        if type(value) is int:
            return value
        if is_null(value):
            return ""
        if type(value) is float:
            return int(value) if value.is_integer() else str(value)
        column_name = self._header[column_index]
        raise _CellError(
            f"{column_name!r} must be one name or number, but is {_describe_value(value)}"
        )

    def _add_captions(self, row: Row, column_name: str, value: Any) -> None:
        """Append to `row` the captions in `value`: a caption, an object, or a list of either."""
        if type(value) is str:
            value = _parse_list_literal(value)
        is_list = type(value) is list
        for item in value if is_list else [value]:
            if type(item) is str:
                row.captions.append(item)
            elif type(item) is dict:
                row.is_complete = is_list
                self._add_nested_captions(row, column_name, item)
            else:
                row.captions.append(self._coerce_caption(column_name, item))

    def _add_nested_captions(self, row: Row, column_name: str, item: dict[str, Any]) -> None:
        keys = tuple(item)
        if keys not in self._nested_keys_cache:
            self._nested_keys_cache[keys] = self._select_nested_keys(item)
        caption_keys, flag_keys = self._nested_keys_cache[keys]
        if flag_keys and any(_is_true(item[key]) for key in flag_keys):
            row.flagged_count += len(caption_keys)
            return
        for key in caption_keys:
            caption = item[key]
            if type(caption) is not str:
                caption = self._coerce_caption(column_name, caption)
            row.captions.append(caption)

    def _select_nested_keys(self, item: dict[str, Any]) -> _NestedKeys:
        """Treat the object `item` as a table of one row, and select its columns."""
        assert self._role
        keys = list(item)
        caption_indices = select_caption_columns(keys, [list(item.values())], self._role)
        return _NestedKeys(
            caption_keys=[keys[index] for index in caption_indices],
            flag_keys=[key for key in keys if normalize_name(key) in FLAG_NAMES],
        )

    def _coerce_caption(self, column_name: str, value: Any) -> str:
        """Convert a reference that is null or a number to text. A prediction must be a string."""
        if self._role != "predictions":
            if is_null(value):
                return ""
            if type(value) in (int, float):
                return str(value)
        raise _CellError(f"{column_name!r} is not text, but {_describe_value(value)}")


def _describe_value(value: Any) -> str:
    match value:
        case list():
            return f"a list of {len(value)} items"
        case bytes():
            return "binary data"
        case dict():
            return "an object"
        case None:
            return "null"
    return str(value)


def _is_true(value: Any) -> bool:
    return str(value).strip().casefold() in _TRUE_STRINGS


def _parse_list_literal(text: str) -> Any:
    """Return the list of captions that pandas or NumPy printed into a cell, or else `text`."""
    if text.endswith("]") and LIST_LITERAL_START.match(text):
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            # NumPy prints no commas between the items.
            return ast.literal_eval(_ADJACENT_STRING_LITERALS.sub(r"\1, \2", text))
    return text
