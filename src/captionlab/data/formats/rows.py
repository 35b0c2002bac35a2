"""The types that all parsers of caption files share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from captionlab.data.records import ImageId

# Which captions to read. "paired references" are those of a file that also gives the predictions.
Role = Literal["references", "paired references", "predictions"]
Cells = Sequence[Any]  # one row of a table, parallel to its header


@dataclass(slots=True)
class Row:
    """One line, table row or JSON object: an image with some or all of its captions."""

    location: str  # for messages, such as "line 3" or "train, entry 2"
    file: str
    captions: list[str]
    id: ImageId | None = None
    directory: str = ""
    split: str = ""  # as written in the file
    flagged_count: int = 0  # captions that were excluded because a flag is set
    is_complete: bool = False  # the row describes the whole image, so no other may repeat its id
    columns: str = ""  # the table's header, with each column's role
    has_ignored_text: bool = False  # an ignored column could hold predictions

    @property
    def path(self) -> str:
        """`file` under `directory`, unless `file` is absolute or already starts with it."""
        if not self.directory:
            return self.file
        prefix = f"{_normalize_slashes(self.directory).rstrip('/')}/"
        if _normalize_slashes(self.file).startswith(("/", prefix)):
            return self.file
        return f"{self.directory.rstrip('/')}/{self.file}"


class RowError(NamedTuple):
    """A row that cannot be read. It is returned, not raised, so that all errors are reported."""

    location: str
    reason: str


class RowNote(NamedTuple):
    """An irregularity in a row that was nevertheless read."""

    location: str
    reason: str


RowResult = Row | RowError | RowNote
ParsedRows = list[Row | RowError]


class ColumnError(Exception):
    """A table has no column for its images or captions, or several that conflict."""


def set_default_split(rows: ParsedRows, split: str) -> None:
    """Assign `split` to each of `rows` that has none."""
    for row in rows:
        if isinstance(row, Row) and not row.split:
            row.split = split


def _normalize_slashes(path: str) -> str:
    return path.replace("\\", "/").removeprefix("./")
