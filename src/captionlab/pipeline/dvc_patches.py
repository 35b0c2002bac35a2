"""Fix DVC bugs that lose work or give wrong results, by patching its internals.

src/captionlab_dvc.py applies the patches when the `dvc` command starts. A replacement that extends
one of DVC's functions receives the original as `unpatched`.
"""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial, partialmethod
from pathlib import Path
from typing import IO, Any

import dvc
from dvc.fs import LocalFileSystem
from dvc.repo import Repo
from dvc.stage import Stage
from dvc.utils import collections, hydra
from dvc.utils.serialize import ParseError, _yaml
from dvc_data.hashfile.db import HashFileDB
from dvc_data.hashfile.db.local import LocalHashFileDB
from dvc_data.hashfile.state import State, StateNoop
from dvc_data.index import checkout
from dvc_objects.errors import ObjectFormatError
from ruamel.yaml.comments import CommentedMap

from captionlab.roots import find_project_root, is_temporary_workspace
from captionlab.storage.files import open_atomic_path

logger = logging.getLogger(__name__)

_SUPPORTED_DVC_VERSION = "3.68"  # as bounded in pyproject.toml
_Function = Callable[..., Any]


@cache  # a second call must not wrap the patched functions again
def apply_dvc_patches() -> None:
    """Patch DVC in this process, or log a warning if its version is not the supported one."""
    if not dvc.__version__.startswith(f"{_SUPPORTED_DVC_VERSION}."):
        logger.warning(
            "DVC %s is not patched, because captionlab's patches are written for DVC %s. "
            "Reinstall captionlab to get that version.",
            dvc.__version__,
            _SUPPORTED_DVC_VERSION,
        )
        return
    _patch_method(LocalFileSystem, "open", _open_file)
    _patch_method(LocalHashFileDB, "check", _check_object)
    _patch_method(State, "__init__", _init_state)
    _patch_method(Stage, "changed_outs", _has_changed_outputs)
    _patch_method(Repo, "commit", _commit_repo)
    checkout._create_files = partial(_create_verified_files, checkout._create_files)
    hydra.merge_dicts = _merge_overrides
    _yaml.parse_yaml = partial(_parse_yaml, _yaml.parse_yaml)
    os.environ["CAPTIONLAB_DVC_PATCHED"] = "1"  # a stage warns if DVC starts it without this


def _patch_method(owner: type, name: str, replacement: _Function) -> None:
    setattr(owner, name, partialmethod(replacement, getattr(owner, name)))


# Lock files. DVC rewrites them in place after every stage, so a kill or a full disk leaves them
# truncated, and `dvc repro` then refuses to start.


def _open_file(self: Any, unpatched: _Function, path: str, mode: str = "r", **options: Any) -> Any:
    if mode in ("w", "w+") and Path(path).name in ("dvc.lock", "rwlock"):
        return _open_atomic_file(Path(path).resolve())
    return unpatched(self, path, mode, **options)


@contextmanager
def _open_atomic_file(path: Path) -> Iterator[IO[str]]:
    with open_atomic_path(path) as partial_path, partial_path.open("w", encoding="utf-8") as file:
        yield file


# The cache. An output is a hard link to its cache object, so an in-place edit corrupts both. DVC
# assumes that a read-only object is intact, although root and many editors write to it regardless.
# DVC also reruns a stage whose object is missing, even if the output itself is intact.


def _check_object(
    self: Any, unpatched: _Function, oid: str, check_hash: bool = True, _info: Any = None
) -> Any:
    """Delete the object and raise `ObjectFormatError` if its content does not match `oid`.

    The state database memoizes hashes by inode, size and mtime, so an unmodified object is not
    read again.
    """
    if isinstance(self.state, StateNoop):
        return unpatched(self, oid, check_hash, _info)
    return HashFileDB.check(self, oid, check_hash, _info)


def _init_state(
    self: Any, unpatched: _Function, root_dir: Any = None, tmp_dir: Any = None, ignore: Any = None
) -> None:
    """Share the project's hash memo with temporary workspaces, or each would rehash the cache."""
    unpatched(self, root_dir, tmp_dir, ignore)
    if root_dir and tmp_dir and is_temporary_workspace(Path(root_dir)):
        with Repo(str(find_project_root(Path(root_dir)))) as project:
            self.hashes.close()
            self.hashes = project.state.hashes  # it reconnects on first use


def _create_verified_files(
    unpatched: _Function, entries: Iterable[Any], index: Any, *args: Any, **kwargs: Any
) -> None:
    """Delete corrupt objects first, so that `dvc checkout` reports them as missing."""
    entries = list(entries)
    if index is not None:
        for entry in entries:
            database = getattr(index.storage_map[entry.key].cache, "odb", None)
            if isinstance(database, LocalHashFileDB) and entry.hash_info:
                with suppress(FileNotFoundError, ObjectFormatError):
                    database.check(entry.hash_info.value)
    unpatched(entries, index, *args, **kwargs)


def _has_changed_outputs(self: Any, unpatched: _Function, allow_missing: bool = False) -> bool:
    """Refill the cache before `dvc repro` decides to rerun a stage for a missing object."""
    if not unpatched(self, allow_missing):
        return False
    _refill_cache([self])
    return bool(unpatched(self, allow_missing))


def _commit_repo(self: Any, unpatched: _Function, *args: Any, **kwargs: Any) -> Any:
    """Refill the cache before `dvc exp run` checks out from it; its only hook is this commit."""
    _refill_cache(self.index.stages)
    return unpatched(self, *args, **kwargs)


def _refill_cache(stages: Iterable[Any]) -> None:
    """Link into the cache the outputs of captionlab's `stages` that match dvc.lock."""
    for stage in stages:
        if not str(stage.cmd).startswith("captionlab "):
            continue
        for output in stage.outs:
            is_recorded = output.use_cache and output.hash_info
            if is_recorded and output.changed_cache() and not output.workspace_status():
                output.commit()


# Params files. YAML aliases and merge keys share nodes between entries. `dvc exp run --set-param`
# writes into those nodes, so an override either leaks into other entries or is overwritten.


def _merge_overrides(document: dict[Any, Any], values: dict[Any, Any]) -> None:
    """Update `document` to `values` without mutating any node below its root."""
    if not isinstance(document, CommentedMap):  # JSON, TOML and Python files have no aliases
        collections.merge_dicts(document, values)
        return
    for key, value in values.items():
        if key not in document or not _is_equal(document[key], value):
            document[key] = _copy_with_values(document.get(key), value)


def _copy_with_values(node: Any, values: Any) -> Any:
    """Return a node equal to `values` that keeps the comments and unchanged children of `node`."""
    if not (isinstance(node, CommentedMap) and isinstance(values, dict)):
        return values
    unmerged_items = dict(node.non_merged_items())
    copy = CommentedMap()
    for key, value in values.items():
        if key not in unmerged_items:
            copy[key] = value
        elif _is_equal(unmerged_items[key], value):
            copy[key] = unmerged_items[key]
        else:
            copy[key] = _copy_with_values(unmerged_items[key], value)
    if node.fa.flow_style():
        copy.fa.set_flow_style()
    copy.ca.comment = node.ca.comment
    copy.ca.items.update(node.ca.items)
    return copy


def _is_equal(node: Any, value: Any) -> bool:
    """Compare by `repr`, because `1 == True == 1.0` in Python but not in YAML."""
    return repr(collections.to_omegaconf(node)) == repr(value)


def _parse_yaml(unpatched: _Function, text: str, path: str, typ: str = "safe") -> Any:
    """Name the file in the error for an invalid value, such as the date 2024-13-45."""
    try:
        return unpatched(text, path, typ)
    except ValueError as error:
        raise ParseError(path, f"a value is invalid ({error}); quote it if it is text") from error
