"""Samples a column's values and classifies them, for when its name does not determine its role."""

import re
from collections.abc import Sequence
from typing import Any

from captionlab.data.formats.rows import Cells
from captionlab.data.image_names import is_image_name

SAMPLE_ROW_COUNT = 200  # rows whose values are inspected to classify a column
LIST_LITERAL_START = re.compile(r"""\[\s*['"]""")  # of a list of strings printed in one cell
_ADJACENT_WORDS = re.compile(r"[^\W\d][,.]?\s+\w|\w\s+[^\W\d]")  # not two numbers, as in a date


def is_null(value: Any) -> bool:
    """Return whether `value` is None, or the NaN that pandas writes for a missing value."""
    return value is None or value != value


def unwrap_image_name(value: Any) -> Any:
    """Return the name in a one-item list, or in Hugging Face's `{"bytes": ..., "path": ...}`."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, dict) and "path" in value:
        return value["path"]
    return value


def get_cell_text(cells: Cells, column_index: int) -> str:
    """Return an image name or id as text, or "" if the cell is null."""
    value = unwrap_image_name(cells[column_index])
    return "" if is_null(value) else str(value).strip()


def sample_cells(rows: Sequence[Cells], column_index: int) -> list[Any]:
    """Return a column's cells in about `SAMPLE_ROW_COUNT` evenly spaced rows."""
    stride = max(1, len(rows) // SAMPLE_ROW_COUNT)
    return [cells[column_index] for cells in rows[::stride]]


def sample_values(rows: Sequence[Cells], column_index: int) -> list[Any]:
    """Return the non-empty values among `sample_cells`, with image names unwrapped."""
    values = map(unwrap_image_name, sample_cells(rows, column_index))
    return [value for value in values if not is_null(value) and value != ""]


def is_sentence(value: Any) -> bool:
    """Return whether `value` has two words, or is not ASCII, as some scripts use no spaces."""
    text = str(value)
    return bool(_ADJACENT_WORDS.search(text)) or not text.isascii()


def is_mostly_sentences(values: Sequence[Any]) -> bool:
    return sum(map(is_sentence, values)) > len(values) / 2


def is_mostly_image_names(values: Sequence[Any]) -> bool:
    name_count = sum(isinstance(value, str) and is_image_name(value.strip()) for value in values)
    return name_count > len(values) / 2
