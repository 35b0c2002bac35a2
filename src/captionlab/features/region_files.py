"""Read the files in which region features are published: TSV, HDF5, .npz and .npy."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np

from captionlab.errors import UserError, format_truncated_list

_ARRAY_SUFFIXES = (".npz", ".npy")
_HDF5_SUFFIXES = (".h5", ".hdf5")
_TSV_NAME_PATTERN = re.compile(
    r"\.tsv(\.\d+)?$"
)  # the published shards end in .tsv.0, .tsv.1 and so on
_VECTOR_KEYS = ("feat", "features", "image_features", "z", "x")
_BOX_KEYS = ("boxes", "bbox")
_WIDTH_KEYS = ("image_w", "img_w")
_HEIGHT_KEYS = ("image_h", "img_h")
_ID_KEYS = ("image_ids", "image_id", "ids")
_REGION_COUNT_KEYS = ("num_boxes",)


class Regions(NamedTuple):
    """The region vectors and boxes of one image."""

    vectors: np.ndarray  # [regions, size]
    boxes: np.ndarray  # [regions, 4], as fractions of the image's sides; zero if unknown


class RegionEntry(NamedTuple):
    """One image's features. `read` is valid until the next entry is requested."""

    image_id: str
    location: str  # for error messages
    read: Callable[[], Regions]


def list_region_files(source: Path) -> list[Path]:
    """Return `source` if it is a file, and otherwise the feature files directly in it."""
    if not source.is_dir():
        return [source]
    paths = [
        path
        for path in sorted(source.iterdir())
        if not path.name.startswith(".")
        and (path.suffix in _ARRAY_SUFFIXES + _HDF5_SUFFIXES or _TSV_NAME_PATTERN.search(path.name))
    ]
    if not paths:
        raise UserError(f"{source} contains no .tsv, .h5, .hdf5, .npz or .npy files")
    return paths


def iter_region_entries(sources: Iterable[Path]) -> Iterator[RegionEntry]:
    """Yield every entry of `sources` in order, without decoding its arrays."""
    for source in sources:
        for path in list_region_files(source):
            if path.suffix in _ARRAY_SUFFIXES:
                yield RegionEntry(path.stem, str(path), partial(_read_array_file, path))
            elif path.suffix in _HDF5_SUFFIXES:
                yield from _iter_hdf5_entries(path)
            else:
                yield from _iter_tsv_entries(path)


def _iter_tsv_entries(path: Path) -> Iterator[RegionEntry]:
    with path.open("rb") as file:
        for line_number, line in enumerate(file, start=1):
            image_id = line.partition(b"\t")[0].decode("utf-8-sig", errors="replace")
            yield RegionEntry(image_id, f"{path}, line {line_number}", partial(_read_tsv_row, line))


def _read_tsv_row(line: bytes) -> Regions:
    _, width, height, count, encoded_boxes, encoded_vectors = line.split(b"\t")
    region_count = int(count)
    boxes = np.frombuffer(base64.b64decode(encoded_boxes), np.float32)
    vectors = np.frombuffer(base64.b64decode(encoded_vectors), np.float32)
    sides = np.array([int(width), int(height)] * 2)
    return Regions(vectors.reshape(region_count, -1), boxes.reshape(region_count, 4) / sides)


def _iter_hdf5_entries(path: Path) -> Iterator[RegionEntry]:
    """Read either datasets with a row per image, or a dataset or group per image."""
    try:
        file = h5py.File(path, "r", locking=False)
    except OSError as error:
        raise UserError(f"{path} cannot be read as HDF5: {error}") from error
    with file:
        if (image_ids := _find_array(file, _ID_KEYS)) is not None:
            for row, image_id in enumerate(image_ids[:].tolist()):
                name = image_id.decode() if isinstance(image_id, bytes) else str(image_id)
                yield RegionEntry(name, f"{path}, row {row}", partial(_read_fields, file, row))
        elif _find_array(file, _VECTOR_KEYS) is not None:
            raise UserError(
                f"{path} does not specify which image each row belongs to: it needs a dataset "
                f"named one of {format_truncated_list(_ID_KEYS)}, and has "
                f"{format_truncated_list(list(file))}"
            )
        else:
            for key in file:
                read = partial(_read_hdf5_item, file, key)
                yield RegionEntry(key.removesuffix("_features"), f"{path}, key {key}", read)


def _read_hdf5_item(file: h5py.File, key: str) -> Regions:
    item = file[key]
    return _read_fields(item if isinstance(item, h5py.Group) else {"feat": item})


def _read_array_file(path: Path) -> Regions:
    with path.open("rb") as file:
        content = np.load(file, allow_pickle=False)
        return _read_fields({"feat": content} if isinstance(content, np.ndarray) else content)


def _read_fields(arrays: Mapping[str, Any], row: int | tuple[()] = ()) -> Regions:
    """Read one image from named `arrays`: their row `row`, or by default all of each."""

    def read_field(keys: Iterable[str]) -> Any:
        array = _find_array(arrays, keys)
        return None if array is None else array[row]

    # A single array holds the vectors, whatever its name is.
    vectors = read_field(list(arrays) if len(arrays) == 1 else _VECTOR_KEYS)
    if vectors is None:
        raise ValueError(
            f"its arrays are {format_truncated_list(list(arrays))}, not "
            f"{format_truncated_list(_VECTOR_KEYS)}"
        )
    # A grid [height, width, size] becomes regions row by row, and a single vector one region.
    vectors = np.asarray(vectors, np.float32).reshape(-1, np.shape(vectors)[-1])
    boxes = read_field(_BOX_KEYS)
    width = read_field(_WIDTH_KEYS)
    height = read_field(_HEIGHT_KEYS)
    if boxes is None or width is None or height is None:
        boxes = np.zeros((len(vectors), 4))
    else:
        boxes = np.reshape(boxes, (len(vectors), 4)) / np.array([width, height] * 2).flatten()
    stored_count = read_field(_REGION_COUNT_KEYS)  # The rows beyond it are padding.
    region_count = len(vectors) if stored_count is None else int(stored_count.item())
    return Regions(vectors[:region_count], boxes[:region_count])


def _find_array(arrays: Mapping[str, Any], keys: Iterable[str]) -> Any:
    return next((arrays[key] for key in keys if key in arrays), None)
