"""Decides which column of a table names the image file."""

import re
from collections.abc import Sequence
from typing import Any

from captionlab.data.formats.column_names import (
    DIRECTORY_NAMES,
    FILE_NAMES,
    IMAGE_NAMES,
    find_column,
    format_column_names,
    format_missing_column,
)
from captionlab.data.formats.column_values import (
    get_cell_text,
    is_mostly_image_names,
    sample_values,
)
from captionlab.data.formats.rows import Cells, ColumnError
from captionlab.data.image_names import is_different_image, is_image_name

# A column with such a name holds images that are derived from the captioned one.
_DERIVED_IMAGE_PATTERN = re.compile(r".*(mask|thumb|depth|segmentation).*")
_TOKEN_WITH_DIGIT = re.compile(r"\S*\d\S*")

_Samples = dict[int, list[Any]]  # sampled values by column index


def select_file_column(
    header: Sequence[str], names: list[str], rows: Sequence[Cells], caption_indices: list[int]
) -> int:
    """Return the index of the column that names each row's image, or raise `ColumnError`.

    `names` is the normalized `header`. A column whose values are image file names takes precedence
    over one that is only named as an image column, whose values are then ids.
    """
    samples = {
        index: sample_values(rows, index)
        for index in range(len(header))
        if index not in caption_indices
    }
    # The columns with a recognized name, in order of precedence; empty ones only as a last resort.
    recognized = [names.index(name) for name in IMAGE_NAMES if name in names]
    recognized = [index for index in recognized if samples[index]] or recognized

    candidates = _find_file_name_columns(names, samples, recognized)
    if not candidates:
        return _select_id_column(header, names, samples, recognized)

    # `image: img_7` beside `source: scan_9.png` may name another file; `image: 7` is only an id.
    if recognized and candidates[0] not in recognized:
        index = recognized[0]
        is_file_column = names[index] in FILE_NAMES and names[index] not in DIRECTORY_NAMES
        if is_file_column and not _is_numeric(samples[index]):
            candidates.append(index)
    if len(candidates) == 1:
        return candidates[0]

    for other_index in candidates[1:]:
        _require_same_images(header, rows, candidates[0], other_index)
    # Prefer paths to base names, which can repeat across directories.
    return max(candidates, key=lambda index: len({get_cell_text(cells, index) for cells in rows}))


def _find_file_name_columns(
    names: list[str], samples: _Samples, recognized: list[int]
) -> list[int]:
    """Return the columns of highest precedence among those whose values are image file names."""
    indices = [
        index
        for index, values in samples.items()
        if is_mostly_image_names(values) and not _DERIVED_IMAGE_PATTERN.fullmatch(names[index])
    ]
    recognized_indices = [index for index in recognized if index in indices]
    return (
        [index for index in recognized_indices if names[index] in FILE_NAMES]
        or [index for index in recognized_indices if names[index] != "imageurl"]
        or [index for index in indices if not _has_urls(samples[index])]
    )


def _select_id_column(
    header: Sequence[str], names: list[str], samples: _Samples, recognized: list[int]
) -> int:
    """Select by name alone, in a table where no column holds image file names."""
    if not recognized:
        raise ColumnError(format_missing_column(header, "image"))
    id_index = recognized[0]
    name_index = find_column(names, ["name"])
    if names[id_index] != "id" or name_index is None:
        return id_index

    # Beside `id`, `name` is either a title or a file name without its suffix, such as pic_2.
    name_values = samples[name_index]
    if not name_values or not all(_TOKEN_WITH_DIGIT.fullmatch(str(name)) for name in name_values):
        return id_index
    if _is_numeric(name_values) and name_values != samples[id_index]:
        raise ColumnError(_format_conflict(header, id_index, name_index))
    return name_index


def _require_same_images(
    header: Sequence[str], rows: Sequence[Cells], file_index: int, other_index: int
) -> None:
    """Raise `ColumnError` if two columns name different images in any row."""
    for cells in rows:
        file_name = get_cell_text(cells, file_index)
        other_name = get_cell_text(cells, other_index)
        if not file_name or not other_name:
            continue
        # `is_different_image` compares only file names, and any suffix makes a stem into one.
        other_file_name = other_name if is_image_name(other_name) else f"{other_name}.jpg"
        if is_different_image(file_name, other_file_name):
            conflict = _format_conflict(header, file_index, other_index)
            raise ColumnError(f"{conflict} ({file_name}, {other_name})")


def _is_numeric(values: list[Any]) -> bool:
    return all(str(value).isdecimal() for value in values)


def _has_urls(values: list[Any]) -> bool:
    return any("://" in str(value) for value in values)


def _format_conflict(header: Sequence[str], first_index: int, second_index: int) -> str:
    names = format_column_names(header, [first_index, second_index])
    return f"rename or remove one of {names}: they name different images"
