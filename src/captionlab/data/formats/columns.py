"""Assigns a role to each column (or JSON key) of a table: image, caption, id, split and so on."""

from collections.abc import Sequence
from typing import NamedTuple

from captionlab.data.formats.caption_columns import select_caption_columns
from captionlab.data.formats.column_names import (
    DIRECTORY_NAMES,
    FILE_NAMES,
    FLAG_NAMES,
    IMAGE_ID_NAMES,
    KARPATHY_ID_NAMES,
    SPLIT_NAMES,
    find_column,
    get_stem,
    is_prediction_stem,
    normalize_name,
)
from captionlab.data.formats.column_values import get_cell_text, is_mostly_sentences, sample_values
from captionlab.data.formats.file_column import select_file_column
from captionlab.data.formats.rows import Cells, Role
from captionlab.data.image_names import is_image_name
from captionlab.data.records import parse_split


class ColumnRoles(NamedTuple):
    """The index in a table's header of each role's column, or None if it has none."""

    file_index: int
    caption_indices: list[int]
    id_index: int | None
    directory_index: int | None
    split_index: int | None
    flag_indices: list[int]
    has_ignored_text: bool  # an ignored column could hold predictions

    def format_header(self, header: Sequence[str]) -> str:
        """Return each name with its role, such as "file (images), text (captions)"."""
        # A later entry wins if a column has two roles, as when ids also name the files.
        role_by_index: dict[int | None, str] = {
            self.id_index: "ids",
            self.directory_index: "directories",
            self.split_index: "splits",
            self.file_index: "images",
            **dict.fromkeys(self.caption_indices, "captions"),
            **dict.fromkeys(self.flag_indices, "flags"),
        }
        return ", ".join(
            f"{name} ({role_by_index.get(index, 'ignored')})"
            for index, name in enumerate(header)
            if name
        )


def select_columns(header: Sequence[str], rows: Sequence[Cells], role: Role | None) -> ColumnRoles:
    """Assign roles by the names in `header` and the values in `rows`, or raise `ColumnError`.

    `role` is None for an image list, which is a table without captions such as COCO's `images`.
    """
    is_image_list = role is None
    names = [normalize_name(name) for name in header]
    if is_image_list and "id" in names:
        # Annotations join on `id`, so hide any other id that the images have.
        names = ["" if name in IMAGE_ID_NAMES else name for name in names]

    caption_indices = select_caption_columns(header, rows, role) if role else []
    file_index = select_file_column(header, names, rows, caption_indices)
    id_index = _select_id_column(names, rows, file_index, is_image_list)
    directory_index = _select_directory_column(names, rows, file_index)
    split_index = _select_split_column(names, rows, is_image_list)
    flag_indices = [index for index, name in enumerate(names) if name in FLAG_NAMES]

    assigned = {file_index, id_index, directory_index, split_index, *caption_indices, *flag_indices}
    has_ignored_text = role == "predictions" and any(
        is_prediction_stem(get_stem(name)) or is_mostly_sentences(sample_values(rows, index))
        for index, name in enumerate(header)
        if index not in assigned
    )
    return ColumnRoles(
        file_index=file_index,
        caption_indices=caption_indices,
        id_index=id_index,
        directory_index=directory_index,
        split_index=split_index,
        flag_indices=flag_indices,
        has_ignored_text=has_ignored_text,
    )


def _select_id_column(
    names: list[str], rows: Sequence[Cells], file_index: int, is_image_list: bool
) -> int | None:
    # In Karpathy's files `imgid` is a row index, and the file name identifies the image.
    is_karpathy_file = "sentences" in names or "sentids" in names
    index = find_column(names, KARPATHY_ID_NAMES if is_karpathy_file else IMAGE_ID_NAMES)
    if index is not None:
        return index

    index = find_column(names, ["id"])
    if index is None or is_image_list:
        return index
    # Beside captions, a bare `id` may number the captions or the rows instead of the images.
    if names[file_index] not in FILE_NAMES and _is_one_to_one(rows, index, file_index):
        return index
    return None


def _select_directory_column(
    names: list[str], rows: Sequence[Cells], file_index: int
) -> int | None:
    index = find_column(names, [name for name in DIRECTORY_NAMES if name != names[file_index]])
    if index is None:
        return None
    values = sample_values(rows, index)
    has_directories = all(isinstance(value, str) and not is_image_name(value) for value in values)
    return index if has_directories else None


def _select_split_column(
    names: list[str], rows: Sequence[Cells], is_image_list: bool
) -> int | None:
    index = find_column(names, SPLIT_NAMES)
    if index is None or not is_image_list or "split" in names[index]:
        return index
    # In an image list, `subset` or `set` may be a category such as "indoor".
    has_splits = any(parse_split(str(value)) for value in sample_values(rows, index))
    return index if has_splits else None


def _is_one_to_one(rows: Sequence[Cells], first_index: int, second_index: int) -> bool:
    pairs = {
        (get_cell_text(cells, first_index), get_cell_text(cells, second_index)) for cells in rows
    }
    first_values = {first for first, _ in pairs}
    second_values = {second for _, second in pairs}
    return len(pairs) == len(first_values) == len(second_values)
