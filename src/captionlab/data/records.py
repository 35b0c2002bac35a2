"""`Record`, an image with its captions and split, which every caption file is read into."""

import hashlib
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

ImageId = int | str
SPLITS = ("train", "val", "test")
_SPLIT_BY_ALIAS = {
    **dict.fromkeys(("train", "training", "restval"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "validate", "dev"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_SPLIT_SUFFIX = re.compile(r"[\s_-]*(20\d\d|set|split|data)$")  # as in val2014 or test_set


@dataclass
class Record:
    """One image of a data set. The field names are the keys of records.json."""

    id: ImageId  # the id in the caption file, such as COCO's number, or else the file name
    file: str  # relative to the image directory
    captions: list[str] = field(default_factory=list)  # untokenized, including empty ones
    split: str | None = None

    @property
    def references(self) -> list[str]:
        """The captions that are not blank."""
        return [caption for caption in self.captions if caption.strip()]


class FlaggedRecord(Record):
    """An image whose captions were all flagged as invalid, so that it cannot be scored."""


@lru_cache(maxsize=1024)
def parse_split(name: str) -> str | None:
    """Return the member of `SPLITS` that `name` denotes, such as "val" for "Val2014", or None."""
    return _SPLIT_BY_ALIAS.get(_SPLIT_SUFFIX.sub("", name.strip().casefold()))


def hash_image_ids(ids: Iterable[ImageId]) -> str:
    """Return a SHA-256 digest that identifies a set of images, independently of their order."""
    return hashlib.sha256(" ".join(sorted(map(str, ids))).encode()).hexdigest()


def get_fixed_permutation(count: int) -> list[int]:
    """Return a permutation of `range(count)` with a constant seed.

    Its prefixes are unbiased samples of a split's images that are the same in every run.
    """
    return random.Random(0).sample(range(count), count)
