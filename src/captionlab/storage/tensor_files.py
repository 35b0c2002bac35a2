"""Safetensors files with a versioned JSON header, which store models and corpora."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from captionlab.errors import UserError, require_format_version
from captionlab.storage.files import open_atomic_path

_METADATA_KEY = "captionlab"


def save_tensors(
    path: Path, version: int, header: dict[str, Any], tensors: dict[str, Tensor]
) -> None:
    """Write `tensors` to `path` atomically, with `header` and the format `version` as metadata."""
    with open_atomic_path(path) as partial_path:
        metadata = {_METADATA_KEY: json.dumps({"format_version": version, **header})}
        # safetensors makes its file readable by the owner only, so restore the mode of a new file.
        partial_path.unlink(missing_ok=True)  # A killed save may have left one with that mode.
        partial_path.touch()
        default_mode = partial_path.stat().st_mode
        save_file(tensors, partial_path, metadata)
        partial_path.chmod(default_mode)


def load_tensors(
    path: Path, file_type: str, max_version: int
) -> tuple[dict[str, Any], dict[str, Tensor]]:
    """Return the header and the memory-mapped tensors of `path`. Nothing is unpickled.

    Raises UserError, which names `file_type`, if the file is missing or malformed, or if its format
    version exceeds `max_version`.
    """
    if not path.is_file():
        raise UserError(f"there is no {file_type} file at {path}")
    try:
        with safe_open(path, "pt") as file:
            header = json.loads(file.metadata()[_METADATA_KEY])
            require_format_version(path, header["format_version"], max_version)
            names = file.keys()
            return header, {name: file.get_tensor(name) for name in names}
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise UserError(f"{path} is not a captionlab {file_type} file ({error})") from error
