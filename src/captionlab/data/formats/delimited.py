"""Parses CSV and other delimited text, whether it was exported by a program or typed by hand.

Hand-typed files have titles, unbalanced quotes and unquoted delimiters. A row is repaired where
only one interpretation is possible, and is an error where there are several.
"""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from captionlab.data.formats.column_names import normalize_name
from captionlab.data.formats.column_values import SAMPLE_ROW_COUNT
from captionlab.data.formats.columns import select_columns
from captionlab.data.formats.headers import (
    build_header_error,
    find_header_index,
    infer_header,
    trim_cells,
)
from captionlab.data.formats.rows import ColumnError, Role, Row, RowError, RowNote, RowResult
from captionlab.data.formats.tables import parse_table
from captionlab.data.formats.token_lines import parse_token_lines
from captionlab.data.image_names import is_image_name
from captionlab.data.records import parse_split

_DELIMITERS = ",;\t|"
_HEADERLESS_DELIMITERS = "\t|;,"  # in the order tried: the least likely inside a caption first
_PUNCTUATION_DELIMITERS = ",;"  # these also occur in captions, followed by a space
_UNQUOTED_DELIMITER_NOTE = "the caption contains an unquoted delimiter"
_MISSING_DELIMITER_NOTE = "a delimiter is missing before the caption"

_RepairedRow = tuple[list[str], str | None]  # the cells, and a note if they were changed


class _MalformedRowError(Exception):
    """A row has no interpretation, or several."""


def parse_text_table(lines: Sequence[str], role: Role) -> Sequence[RowResult]:
    """Parse `lines` as a table with a header, else as token lines, else as a headerless table."""
    if not any(line.strip() for line in lines):
        return []

    if header_position := _find_header_and_delimiter(lines):
        header_index, delimiter = header_position
        header = trim_cells(_split_line(lines[header_index], delimiter))
        try:
            return _TableParser(lines, delimiter, header, header_index, role).parse_rows()
        except ColumnError as error:
            raise ColumnError(f"line {header_index + 1}: {error}") from error

    if (rows := parse_token_lines(lines)) is not None:
        return rows

    sample_lines = lines[:SAMPLE_ROW_COUNT]
    for delimiter in _HEADERLESS_DELIMITERS:
        sample_rows = [_split_line(line, delimiter) for line in sample_lines]
        if inferred_header := infer_header(sample_rows, is_tab_separated=delimiter == "\t"):
            parser = _TableParser(lines, delimiter, inferred_header, header_index=None, role=role)
            return parser.parse_rows()

    likeliest_delimiter = max(
        _DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in sample_lines)
    )
    sample_rows = [_split_line(line, likeliest_delimiter) for line in sample_lines]
    raise build_header_error(sample_rows, role)


def _find_header_and_delimiter(lines: Sequence[str]) -> tuple[int, str] | None:
    """Return the header's index and the delimiter that splits it into known names, or None."""
    candidates = []
    for delimiter in _DELIMITERS:
        index = find_header_index(lines, partial(_split_line, delimiter=delimiter))
        if index is not None:
            candidates.append((index, delimiter))
    if not candidates:
        return None

    candidates.sort(key=lambda candidate: candidate[0])
    header_index, header_delimiter = candidates[0]
    # A title such as "Photo, description" may directly precede a header with another delimiter.
    for index, delimiter in candidates[1:]:
        text_between = "".join(lines[header_index + 1 : index]).strip(f"{_DELIMITERS} ")
        is_data = any(map(is_image_name, _split_line(lines[index], header_delimiter)))
        if index > header_index and not text_between and not is_data:
            header_index, header_delimiter = index, delimiter
    return header_index, header_delimiter


class _TableParser:
    """Splits the lines after a header into cells, repairs each row, and calls `parse_table`."""

    def __init__(
        self,
        lines: Sequence[str],
        delimiter: str,
        header: list[str],
        header_index: int | None,
        role: Role,
    ) -> None:
        """Prepare to parse `lines`. `header_index` is None if `header` was inferred."""
        self._lines = lines
        self._delimiter = delimiter
        self._header = header
        self._role = role
        self._start_index = 0 if header_index is None else header_index + 1

        # If the file puts a space after its delimiters, such a space does not indicate punctuation.
        if header_index is None:
            first_line = next(line for line in lines if line.strip())
            self._has_padded_delimiters = first_line.partition(delimiter)[2].startswith(" ")
        else:
            self._has_padded_delimiters = f"{delimiter} " in lines[header_index]

        # Repairing a row requires the column roles, so they are estimated from the first lines.
        # `parse_table` selects them again from all the repaired rows.
        self._columns = select_columns(header, self._read_sample_rows(), role)

    def parse_rows(self) -> list[RowResult]:
        """Return the errors and notes of splitting the lines, followed by each row's result."""
        problems: list[RowError | RowNote] = []
        rows: list[list[str]] = []
        locations: list[str] = []
        line_index = self._start_index
        while line_index < len(self._lines):
            location = f"line {line_index + 1}"
            cells, line_count = self._split_row(line_index)
            line = self._lines[line_index] if line_count == 1 else ""
            line_index += line_count
            if cells is None:
                reason = "a quoted cell has a line break or encloses the next row. Join its lines"
                problems.append(RowError(location, reason))
                continue
            cells = trim_cells(cells)
            if not cells or self._is_repeated_header(cells):
                continue
            try:
                cells, note = self._repair_row(cells, line)
            except _MalformedRowError as error:
                problems.append(RowError(location, str(error)))
                continue
            rows.append(self._pad_cells(cells))
            locations.append(location)
            if note:
                problems.append(RowNote(location, note))

        # A tab or `|` in every caption is a column that the header lacks.
        unquoted_count = sum(problem.reason == _UNQUOTED_DELIMITER_NOTE for problem in problems)
        if rows and unquoted_count == len(rows) and self._delimiter not in _PUNCTUATION_DELIMITERS:
            reason = f"every row has more cells than the header ({', '.join(self._header)})"
            return [RowError(f"line {max(self._start_index, 1)}", reason)]
        results = parse_table(self._header, rows, locations, self._role)
        return [*problems, *map(_validate_split, results)]

    def _read_sample_rows(self) -> list[list[str]]:
        lines = self._lines[self._start_index : self._start_index + SAMPLE_ROW_COUNT]
        rows = []
        with suppress(csv.Error):
            for cells in csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True):
                rows.append(self._pad_cells(trim_cells(cells)))
        return rows

    def _pad_cells(self, cells: list[str]) -> list[str]:
        return cells + [""] * (len(self._header) - len(cells))

    def _is_repeated_header(self, cells: list[str]) -> bool:
        """Return whether `cells` repeat the header, as they do in concatenated files."""
        return len(cells) == len(self._header) and all(
            normalize_name(cell) == normalize_name(name)
            for cell, name in zip(cells, self._header, strict=True)
        )

    def _split_row(self, line_index: int) -> tuple[list[str] | None, int]:
        """Split the row that starts at `line_index` into cells. Return `(cells, line_count)`.

        `cells` is None if a quoted line break makes the row ambiguous. Quotes are ordinary
        characters if they are unbalanced, or if they would enclose a later image's row.
        """
        lines = self._lines
        remaining_lines = (
            lines[index].rstrip(" ") + "\n" for index in range(line_index, len(lines))
        )
        reader = csv.reader(
            remaining_lines, delimiter=self._delimiter, skipinitialspace=True, strict=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            return _split_line(lines[line_index], self._delimiter), 1
        line_count = reader.line_num
        if line_count == 1:
            return cells, 1

        # The quotes span several lines. Check whether the later ones are rows in their own right.
        row_lines = lines[line_index : line_index + line_count]
        first_name, *later_names = map(self._get_image_name, row_lines)
        if not first_name:
            return cells, line_count
        if any(map(is_image_name, later_names)):
            return _split_line(lines[line_index], self._delimiter), 1
        # Where images are named by id, any single word in that column could be an id.
        if not is_image_name(first_name) and any(name and " " not in name for name in later_names):
            return None, line_count
        return cells, line_count

    def _get_image_name(self, line: str) -> str:
        """Return the image that `line` would name if it were a row, or "" if it is too short."""
        cells = _split_line(line, self._delimiter)
        file_index = self._columns.file_index
        if len(cells) <= max(file_index, self._columns.caption_indices[0]):
            return ""
        return cells[file_index]

    def _repair_row(self, cells: list[str], line: str) -> _RepairedRow:
        """Resolve extra or missing delimiters, or raise `_MalformedRowError`.

        `line` is the text of the row, or "" if the row spans several lines.
        """
        caption_index = self._columns.caption_indices[0]
        if len(cells) <= caption_index:
            return self._repair_short_row(cells, line)

        raw_cells = line.rstrip(f"{self._delimiter} ").split(self._delimiter)
        has_extra_cells = len(cells) > len(self._header)
        if has_extra_cells and line and self._can_join_caption(raw_cells, line):
            leading_cells = [_unquote_cell(cell) for cell in raw_cells[:caption_index]]
            caption = self._delimiter.join(raw_cells[caption_index:])
            return [*leading_cells, caption], _UNQUOTED_DELIMITER_NOTE
        if has_extra_cells or self._is_caption_end_ambiguous(raw_cells, line):
            raise _MalformedRowError(
                f"a {self._delimiter!r} could end a cell or be part of a caption. Put quotes "
                "around the caption, or name every column in the header"
            )
        return cells, None

    def _can_join_caption(self, raw_cells: list[str], line: str) -> bool:
        """Return whether a row's extra cells can only be parts of an unquoted, final caption."""
        caption_index = len(self._header) - 1
        if self._columns.caption_indices != [caption_index]:
            return False
        starts_with_quote = raw_cells[caption_index].strip().startswith('"')
        if starts_with_quote and f'"{self._delimiter}' in line:
            return False
        if self._delimiter not in _PUNCTUATION_DELIMITERS:
            return True
        return all(map(self._follows_punctuation, raw_cells[caption_index + 1 :]))

    def _is_caption_end_ambiguous(self, raw_cells: list[str], line: str) -> bool:
        """Return whether the cell after the caption could be its continuation: `a dog, running`."""
        caption_index = self._columns.caption_indices[0]
        next_index = caption_index + 1
        if self._delimiter not in _PUNCTUATION_DELIMITERS or '"' in line:
            return False
        # `_validate_split` rejects the end of a caption in the split column.
        if next_index >= len(raw_cells) or next_index == self._columns.split_index:
            return False
        return (
            self._follows_punctuation(raw_cells[next_index])
            and bool(raw_cells[next_index].strip())
            and not raw_cells[caption_index].startswith(" ")
        )

    def _follows_punctuation(self, raw_cell: str) -> bool:
        """Return whether the delimiter before `raw_cell` has a space after it, as in prose."""
        return raw_cell.startswith(" ") and not self._has_padded_delimiters

    def _repair_short_row(self, cells: list[str], line: str) -> _RepairedRow:
        """Resolve a row that ends before the caption column, or raise `_MalformedRowError`."""
        columns = self._columns
        last_index = len(self._header) - 1
        # Kaggle's Flickr30K file has a row without the delimiter between number and caption.
        lacks_only_caption = columns.caption_indices == [last_index] and len(cells) == last_index
        ends_after_file_column = len(cells) - 1 > columns.file_index
        if (
            lacks_only_caption
            and ends_after_file_column
            and (number_and_caption := re.fullmatch(r"(\d+)\s+(.+)", cells[-1]))
        ):
            return [*cells[:-1], *number_and_caption.groups()], _MISSING_DELIMITER_NOTE

        is_only_image_name = len(cells) == 1 and is_image_name(cells[0])
        has_empty_caption = line.count(self._delimiter) >= columns.caption_indices[0]
        if is_only_image_name or has_empty_caption:
            return cells, None
        raise _MalformedRowError(f"the row has too few cells when split at {self._delimiter!r}")


def _validate_split(row: Row | RowError) -> Row | RowError:
    """Reject an unknown split, which in delimited text may be the end of an unquoted caption."""
    if isinstance(row, Row) and row.split and not parse_split(row.split):
        return RowError(row.location, f"the split '{row.split}' is not train, val or test")
    return row


def _split_line(line: str, delimiter: str) -> list[str]:
    """Split `line` at every `delimiter`, including those between quotes."""
    return [_unquote_cell(cell) for cell in line.split(delimiter)]


def _unquote_cell(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1] if is_quoted else cell
