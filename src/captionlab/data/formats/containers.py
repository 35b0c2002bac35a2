"""Detects the container of a caption or prediction file, and reads its rows."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from captionlab.data.formats.delimited import parse_text_table
from captionlab.data.formats.documents import parse_document, parse_entries
from captionlab.data.formats.file_content import (
    get_format_suffix,
    read_decompressed_bytes,
    read_decompressed_text,
    read_nonblank_lines,
    split_lines,
)
from captionlab.data.formats.rows import ColumnError, Role, Row, RowError, RowResult
from captionlab.data.formats.workbook import read_workbook
from captionlab.data.image_names import iter_files
from captionlab.data.records import parse_split
from captionlab.errors import UserError, format_single_line

_UNSUPPORTED_SPREADSHEET_SUFFIXES = (".xls", ".ods", ".numbers")
_CAPTION_SUFFIXES = (".txt", ".caption")  # of the files in a caption directory
_NON_CAPTION_STEMS = ("readme", "license", "licence")
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[\]{"])')


class _DuplicateKeyError(ValueError):
    """A JSON object has the same key twice."""


def read_rows(path: Path, role: Role) -> Sequence[RowResult]:
    """Return a result for each row. Raise `UserError` if `path` as a whole is unreadable."""
    if path.is_dir():
        return _read_caption_directory(path, role)
    suffix = get_format_suffix(path)
    if suffix in _UNSUPPORTED_SPREADSHEET_SUFFIXES:
        raise UserError(f'{path}: {suffix} is not supported. Save it as .xlsx or "CSV UTF-8".')
    try:
        if suffix == ".parquet":
            return parse_document(_read_parquet(path), role)
        if suffix in (".xlsx", ".xlsm"):
            return read_workbook(path, role)
        text = read_decompressed_text(path)
        if text.strip() and (suffix in (".json", ".jsonl") or _JSON_START.match(text)):
            return _parse_json(path, text, role)
        return parse_text_table(split_lines(text), role)
    except ColumnError as error:
        raise UserError(f"{path}: {error}") from error
    except RecursionError as error:
        raise UserError(f"{path} cannot be read as JSON: it is nested too deeply") from error


def _parse_json(path: Path, text: str, role: Role) -> Sequence[RowResult]:
    """Parse `text` as one JSON document, or else as JSON Lines, whatever the suffix of `path`."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_build_unique_dict)
    try:
        document = decoder.decode(text)
    except json.JSONDecodeError as error:
        # In JSON Lines, more data follows a first value that occupies one line.
        is_json_lines = error.msg == "Extra data" and "\n" not in text[: error.pos].strip()
        if not is_json_lines:
            raise UserError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from error
        return parse_entries(_iter_json_lines(text, decoder), role)
    except ValueError as error:
        raise UserError(f"{path} cannot be read as JSON: {error}") from error
    return parse_document(document, role)


def _iter_json_lines(text: str, decoder: json.JSONDecoder) -> Iterator[tuple[str, Any]]:
    """Yield `(location, value)` for each non-blank line. An invalid line gives a `RowError`."""
    for line_number, line in enumerate(split_lines(text), start=1):
        if not line.strip():
            continue
        location = f"line {line_number}"
        try:
            yield location, decoder.decode(line)
        except _DuplicateKeyError as error:
            yield location, RowError(location, str(error))
        except ValueError:
            yield location, RowError(location, "not valid JSON")


def _build_unique_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Reject duplicate keys, of which `json` would keep only the last value and lose captions."""
    result = dict(pairs)
    if len(result) < len(pairs):
        [(duplicate_key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise _DuplicateKeyError(f"the key {duplicate_key!r} occurs twice in one object")
    return result


def _read_parquet(path: Path) -> list[dict[str, Any]]:
    import pyarrow.parquet  # slow to import

    try:
        parquet_file = pyarrow.parquet.ParquetFile(BytesIO(read_decompressed_bytes(path)))
        return parquet_file.read().to_pylist()
    except (pyarrow.ArrowException, OSError) as error:
        raise UserError(f"{path} cannot be read as Parquet: {format_single_line(error)}") from error


def _read_caption_directory(directory: Path, role: Role) -> list[Row]:
    """Read one text file per image, with a caption on each line.

    A first-level subdirectory that is named after a split gives that split.
    """
    rows = []
    for path in iter_files(directory):
        if path.suffix.lower() not in _CAPTION_SUFFIXES or path.stem.lower() in _NON_CAPTION_STEMS:
            continue
        relative_path = path.relative_to(directory)
        row = Row(
            location=relative_path.as_posix(),
            file=path.stem,
            captions=read_nonblank_lines(path) or [""],
            directory="/".join(relative_path.parts[:-1]),
            split=parse_split(relative_path.parts[0]) or "",
        )
        rows.append(row)
    if not rows:
        raise UserError(f"{directory} is a directory with no .txt files of {role}")
    return rows
