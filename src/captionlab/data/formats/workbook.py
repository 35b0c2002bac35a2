"""Reads the caption tables of an Excel workbook."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from captionlab.data.formats.column_values import SAMPLE_ROW_COUNT
from captionlab.data.formats.file_content import read_decompressed_bytes
from captionlab.data.formats.headers import (
    build_header_error,
    find_header_index,
    infer_header,
    trim_cells,
)
from captionlab.data.formats.rows import ColumnError, ParsedRows, Role, set_default_split
from captionlab.data.formats.tables import parse_table
from captionlab.data.records import parse_split
from captionlab.errors import UserError, format_single_line, format_truncated_list


class _SheetFailure(NamedTuple):
    row_count: int
    title: str
    error: ColumnError


def read_workbook(path: Path, role: Role) -> ParsedRows:
    """Read the one visible sheet that has captions, or several that are named after splits."""
    rows_by_title: dict[str, ParsedRows] = {}
    failures = []
    for sheet in _load_visible_sheets(path):
        try:
            if sheet_rows := _parse_sheet(sheet.title, list(sheet.values), role):
                rows_by_title[sheet.title] = sheet_rows
        except ColumnError as error:
            failures.append(_SheetFailure(sheet.max_row, sheet.title, error))

    if rows_by_title:  # the other sheets hold notes, unless they are named after a split
        failures = [failure for failure in failures if parse_split(failure.title)]
    if failures:
        largest = max(failures)  # the sheet with the most rows is the likeliest to hold captions
        raise UserError(f"{path}, sheet {largest.title!r}: {largest.error}")
    if len(rows_by_title) > 1 and not all(map(parse_split, rows_by_title)):
        titles = format_truncated_list([repr(title) for title in rows_by_title])
        raise UserError(
            f"{path} has captions in the sheets {titles}. Keep one sheet, or name them train, val "
            "and test."
        )

    rows: ParsedRows = []
    for title, sheet_rows in rows_by_title.items():
        set_default_split(sheet_rows, parse_split(title) or "")
        rows += sheet_rows
    return rows


def _load_visible_sheets(path: Path) -> list[Any]:
    import openpyxl  # slow to import

    content = read_decompressed_bytes(path)
    try:
        workbook = openpyxl.load_workbook(BytesIO(content), data_only=True)
    except Exception as error:  # openpyxl propagates the errors of zipfile and of its XML parser
        raise UserError(
            f"{path} cannot be read as a workbook ({format_single_line(error)}). Save it again as "
            '.xlsx or "CSV UTF-8".'
        ) from error
    return [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]


def _parse_sheet(title: str, values: Sequence[Sequence[Any]], role: Role) -> ParsedRows:
    """Parse the cell `values` of one sheet. Numbers are read as text, as in CSV."""
    grid = [[_format_cell(value) for value in row] for row in values]
    if not any(any(cells) for cells in grid):
        return []
    header_index = find_header_index(grid, get_cells=list)
    if header_index is not None:
        header = grid[header_index]
        start_index = header_index + 1
    elif inferred_header := infer_header(grid[:SAMPLE_ROW_COUNT], is_tab_separated=False):
        header = inferred_header
        start_index = 0
    else:
        raise build_header_error(grid[:SAMPLE_ROW_COUNT], role)

    cells_by_location = {
        f"sheet {title!r}, row {row_number}": cells
        for row_number, cells in enumerate(grid[start_index:], start=start_index + 1)
        if any(cells) and cells != header
    }
    rows = list(cells_by_location.values())
    if any(len(trim_cells(cells)) > len(header) for cells in rows):
        raise ColumnError("a table with more than two columns needs a header")
    return list(parse_table(header, rows, list(cells_by_location), role))


def _format_cell(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
