"""Recognizes image file names, and matches the different names that refer to one image."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from captionlab.data.records import ImageId, Record

_IMAGE_SUFFIX = re.compile(
    r"\.(jpe?g|jfif|png|webp|gif|bmp|tiff?|avif|hei[cf]|p[bgp]m)$", re.IGNORECASE
)
_COCO_STEM = re.compile(r"(?:coco_[a-z]+\d{4}_)?(00\d{10})", re.IGNORECASE)
_TOKEN_WITH_DIGIT = re.compile(r"[^\s,;|]*\d[^\s,;|]*")


def is_image_name(name: str) -> bool:
    """Return whether `name` ends in the suffix of an image format."""
    return bool(_IMAGE_SUFFIX.search(name))


def is_image_identifier(name: str) -> bool:
    """Return whether `name` looks like an image's id or file name, and not a column's name."""
    return is_image_name(name) or bool(_TOKEN_WITH_DIGIT.fullmatch(name))


def is_different_image(name: ImageId, file: str) -> bool:
    """Return whether both are image file names that share neither a stem nor a number."""
    if not is_image_name(str(name)) or not is_image_name(file):
        return False
    return set(_iter_name_variants(name)).isdisjoint(_iter_name_variants(file))


def parse_coco_id(file_name: str) -> int | None:
    """Return the id in a name such as COCO_val2014_000000000042.jpg, or None for other names."""
    match = _COCO_STEM.fullmatch(_IMAGE_SUFFIX.sub("", file_name))
    return int(match[1]) if match else None


def normalize_path(name: ImageId) -> str:
    """Return `name` as a case-folded POSIX path in Unicode normalization form NFC."""
    text = unicodedata.normalize("NFC", str(name)).casefold()
    return posixpath.normpath(text.replace("\\", "/"))


def iter_image_files(directory: Path) -> Iterator[Path]:
    """Yield the results of `iter_files` that have an image suffix."""
    return (path for path in iter_files(directory) if is_image_name(path.name))


def iter_files(directory: Path) -> Iterator[Path]:
    """Yield the files below `directory` in order of name, except hidden files and __MACOSX."""
    for path in sorted(directory.iterdir()):
        if path.name.startswith(".") or path.name == "__MACOSX":
            continue
        if not path.is_dir():
            yield path
        elif not directory.resolve().is_relative_to(path.resolve()):  # not a link to an ancestor
            yield from iter_files(path)


class NameIndex:
    """Finds images by inexact names.

    Two names match if `normalize_path` makes them equal, or if one only omits the other's
    directories or suffix, or is its number. So `a` matches both a.png and a.jpg, but those two do
    not match each other.
    """

    def __init__(self, names_per_image: Iterable[Iterable[ImageId]]) -> None:
        # Each maps one form of a name to the indices of the images that have it.
        self._by_exact_name = defaultdict[ImageId, set[int]](set)
        self._by_path = defaultdict[str, set[int]](set)
        self._by_path_without_suffix = defaultdict[str, set[int]](set)
        self._by_abbreviation = defaultdict[str, set[int]](set)
        for index, names in enumerate(names_per_image):
            for name in names:
                path, *abbreviations = _iter_name_variants(name)
                self._by_exact_name[name].add(index)
                self._by_path[path].add(index)
                self._by_path_without_suffix[abbreviations[0]].add(index)
                for abbreviation in abbreviations:
                    self._by_abbreviation[abbreviation].add(index)

    def find_indices(self, name: ImageId) -> list[int]:
        """Return the sorted indices of the images that match `name` most closely."""
        path, *abbreviations = _iter_name_variants(name)
        matches_by_precedence = [
            self._by_exact_name.get(name),
            self._by_path.get(path),
            self._by_abbreviation.get(path),  # `name` abbreviates an indexed name
            *map(self._by_path.get, abbreviations),  # an indexed name abbreviates `name`
        ]
        if not is_image_name(path):  # each has a part that the other lacks: train/a and a.jpg
            matches_by_precedence += map(self._by_path_without_suffix.get, abbreviations)
        return next((sorted(indices) for indices in matches_by_precedence if indices), [])


class RecordIndex:
    """Finds records by id, or else by any name that `NameIndex` matches to their id or file."""

    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records
        self._index_by_id = {record.id: index for index, record in enumerate(records)}

    @cached_property
    def _name_index(self) -> NameIndex:
        return NameIndex((record.id, record.file) for record in self._records)

    def find_indices(self, name: ImageId) -> list[int]:
        """Return the indices of the records that match `name` most closely."""
        if name in self._index_by_id:
            return [self._index_by_id[name]]
        # 0002.png is not dog.jpg, even if that has the id 2.
        return [
            index
            for index in self._name_index.find_indices(name)
            if not is_different_image(name, self._records[index].file)
        ]


def _iter_name_variants(name: ImageId) -> Iterator[str]:
    """Yield the normalized `name` and its abbreviations.

    For Val/007.jpg these are val/007.jpg, val/007, 007.jpg, 007 and 7.
    """
    parts = normalize_path(name).split("/")
    for start in range(len(parts)):
        path = "/".join(parts[start:])
        stem = _IMAGE_SUFFIX.sub("", path)
        yield path
        yield stem
    if coco_id := parse_coco_id(stem):
        yield str(coco_id)
    elif stem.isdecimal():
        yield stem.lstrip("0") or "0"
