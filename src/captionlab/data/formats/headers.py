"""Finds the header of delimited text or of a worksheet, or infers one for a headerless table."""

from collections.abc import Callable, Sequence

from captionlab.data.formats.column_names import has_caption_column, has_image_column
from captionlab.data.formats.columns import select_columns
from captionlab.data.formats.rows import ColumnError, Role
from captionlab.data.image_names import is_image_identifier, is_image_name

_MAX_TITLE_LINE_COUNT = 100  # lines above the header
_MAX_NAME_WORD_COUNT = 4  # a longer cell is a sentence, even if it contains the word "caption"


def trim_cells(cells: list[str]) -> list[str]:
    """Strip whitespace from each of `cells`, and remove the empty ones at the end."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def find_header_index[Line](
    lines: Sequence[Line], get_cells: Callable[[Line], list[str]]
) -> int | None:
    """Return the index of the header in `lines`, or None if there is none.

    Of consecutive lines that could be the header, all but the last are titles.
    """
    header_index = None
    for index, line in enumerate(lines[:_MAX_TITLE_LINE_COUNT]):
        cells = trim_cells(get_cells(line))
        is_header = False
        if _is_header_candidate(cells):
            is_header = has_image_column(cells)
            if not is_header and header_index is None:
                # A header need not name the image column if the next row has an image file name.
                next_lines = lines[index + 1 : index + 1 + _MAX_TITLE_LINE_COUNT]
                next_row = next((row for row in map(get_cells, next_lines) if any(row)), [])
                is_header = any(map(is_image_name, next_row))
        if is_header:
            header_index = index
        elif cells and header_index is not None:
            break
    return header_index


def infer_header(sample_rows: list[list[str]], is_tab_separated: bool) -> list[str] | None:
    """Return a header if the first non-empty row is an image and its caption, or else None."""
    first_row = next((cells for cells in map(trim_cells, sample_rows) if cells), [])
    if len(first_row) < 2:
        return None
    first_cell, second_cell = first_row[:2]
    if is_image_name(first_cell):
        return ["image", "caption"]
    if len(first_row) == 2 and is_image_name(second_cell) and " " in first_cell:
        return ["caption", "image"]

    # Without a file name, the row could also be a header with unknown names. A tab does not occur
    # in prose, so tab-separated rows need less evidence.
    has_sentence = len(second_cell.split()) > 2
    if is_tab_separated:
        is_single_word = len(first_cell.split()) == 1 and not has_image_column([first_cell])
        is_data = is_image_identifier(first_cell) or (is_single_word and has_sentence)
    else:
        is_data = is_image_identifier(first_cell) and has_sentence
    return ["image", "caption"] if is_data else None


def build_header_error(sample_rows: list[list[str]], role: Role) -> ColumnError:
    """Return the error for a table without a header, explaining what its likeliest header lacks.

    That is the first row of at least the median width, since titles are usually narrower.
    """
    rows = [cells for cells in map(trim_cells, sample_rows) if cells] or [[]]
    median_width = sorted(map(len, rows))[len(rows) // 2]
    header = next(cells for cells in rows if len(cells) >= median_width)
    message = "the table needs a header with an image column and a caption column"
    try:
        select_columns(header, [], role)
    except ColumnError as error:
        message += f": {error}"
    return ColumnError(message)


def _is_header_candidate(cells: list[str]) -> bool:
    """Return whether `cells` name a caption column, and include no image file name."""
    if len(cells) < 2 or any(map(is_image_name, cells)):
        return False
    return has_caption_column(cell for cell in cells if len(cell.split()) <= _MAX_NAME_WORD_COUNT)
