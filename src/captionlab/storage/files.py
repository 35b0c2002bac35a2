"""Read text, JSON and YAML with clear errors, and write files atomically."""

import errno
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.constructor import ConstructorError, SafeConstructor

from captionlab.errors import UserError, format_single_line


@contextmanager
def open_atomic_path(path: Path) -> Iterator[Path]:
    """Yield a temporary path, whose file is synced to disk and renamed to `path` on success.

    On failure `path` is unchanged, and an I/O error becomes a UserError that names it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial_path = path.with_name(path.name + ".partial")
    try:
        yield partial_path
        fsync_file(partial_path)
        partial_path.replace(path)
    except UserError:
        raise
    except Exception as error:
        if _is_disk_full(error):
            free_mb = shutil.disk_usage(path.parent).free / 1e6
            raise UserError(
                f"cannot write {path}: the disk or quota is full ({free_mb:,.0f} MB free)"
            ) from error
        if isinstance(error, OSError | UnicodeError):
            raise UserError(f"cannot write {path}: {format_single_line(error)}") from error
        raise
    finally:
        partial_path.unlink(missing_ok=True)


def _is_disk_full(error: BaseException | None) -> bool:
    """Match by message: torch, h5py and safetensors wrap the errno in exceptions of their own."""
    if error is None:
        return False
    messages = map(os.strerror, (errno.ENOSPC, errno.EDQUOT))
    return any(message in str(error) for message in messages) or _is_disk_full(error.__context__)


def fsync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file)


def require_disk_space(directory: Path, required_bytes: int, description: str) -> None:
    """Raise UserError unless `directory` has `required_bytes` free. `description` is a plural."""
    free_bytes = shutil.disk_usage(directory).free
    if required_bytes > free_bytes:
        raise UserError(
            f"{description} need {required_bytes / 1e9:,.1f} GB, "
            f"and {directory} has {free_bytes / 1e9:,.1f} GB free"
        )


def decode_text(content: bytes, path: Path) -> str:
    """Decode the UTF-8 `content` of `path`, with universal newlines and no byte-order mark."""
    try:
        return TextIOWrapper(BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line_number = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(
            f"{path}, line {line_number}: not UTF-8. Save the file as UTF-8."
        ) from error


def read_text(path: Path) -> str:
    return decode_text(path.read_bytes(), path)


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path} is not JSON that can be read: {error}") from error


class _StrictConstructor(SafeConstructor):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (KeyError, ValueError) as error:  # such as the date 2024-13-45
            problem = f"cannot read {node.value!r} ({error}); quote it if it is text"
            raise ConstructorError(problem=problem, problem_mark=node.start_mark) from error

    def flatten_mapping(self, node: Any) -> None:
        """Reject duplicate keys, which ruamel.yaml allows in a mapping that has a merge key."""
        seen_keys = set()
        merged_key_count = len(node.merge or ())
        for key, _ in node.value[merged_key_count:]:
            if (name := str(key.value)) in seen_keys:
                problem = f"found duplicate key '{name}'"
                raise ConstructorError(problem=problem, problem_mark=key.start_mark)
            seen_keys.add(name)
        super().flatten_mapping(node)


def read_yaml(path: Path) -> Any:
    """Parse `path` as YAML 1.2, like DVC: 5e-4 is a number, and a duplicate key is an error."""
    yaml = YAML(typ="safe")
    yaml.Constructor = _StrictConstructor
    try:
        return yaml.load(read_text(path))
    except (YAMLError, RecursionError, TypeError) as error:  # TypeError: an unhashable key
        reason = format_single_line(error).replace('in "<unicode string>",', "at")
        raise UserError(f"{path} is not valid YAML: {reason}") from error


def write_text(path: Path, text: str) -> None:
    with open_atomic_path(path) as partial_path:
        partial_path.write_text(text, encoding="utf-8")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=1) + "\n")
