"""Reads the content of a file that may be compressed, up to a size limit."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from captionlab.errors import UserError
from captionlab.storage.files import decode_text

MAX_FILE_BYTES = 1_000_000_000  # COCO's caption file has 0.15 GB
_OPENER_BY_SUFFIX: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}


def get_format_suffix(path: Path) -> str:
    """Return the lowercase suffix before any compression suffix: ".csv" for a.CSV.gz."""
    if path.suffix.lower() in _OPENER_BY_SUFFIX:
        path = Path(path.stem)
    return path.suffix.lower()


def read_decompressed_bytes(path: Path) -> bytes:
    """Return the content of `path`, or raise `UserError` if it exceeds `MAX_FILE_BYTES`."""
    limit = f"{MAX_FILE_BYTES / 1e9:g} GB"
    if (byte_count := path.stat().st_size) > MAX_FILE_BYTES:
        raise UserError(f"{path} has {byte_count / 1e9:.1f} GB, and the limit is {limit}")
    open_compressed = _OPENER_BY_SUFFIX.get(path.suffix.lower())
    if open_compressed is None:
        return path.read_bytes()
    try:
        with open_compressed(path) as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise UserError(f"{path} cannot be decompressed: {error}") from error
    if len(content) > MAX_FILE_BYTES:
        raise UserError(f"{path} exceeds the limit of {limit} when decompressed")
    return content


def read_decompressed_text(path: Path) -> str:
    """Return the content of `path` as UTF-8 text, with every line ending converted to LF."""
    return decode_text(read_decompressed_bytes(path), path)


def split_lines(text: str) -> list[str]:
    """Split at LF only. `str.splitlines` would also split a caption at a form feed or U+2028."""
    return text.split("\n")


def read_nonblank_lines(path: Path) -> list[str]:
    """Return the lines of `path` that are not blank, without surrounding whitespace."""
    lines = map(str.strip, split_lines(read_decompressed_text(path)))
    return [line for line in lines if line]
