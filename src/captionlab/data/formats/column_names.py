"""The names of columns and JSON keys that are recognized, in the form of `normalize_name`."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from captionlab.data.image_names import is_image_name
from captionlab.errors import format_truncated_list

# Each tuple is in order of precedence.
FILE_NAMES = (
    *("filename", "imagefilename", "imagename", "imagefile", "imagepath", "filepath", "photoname"),
    *("imgname", "imgfile", "imgpath", "image", "photo", "picture", "img", "file", "path"),
    *("images", "filenames"),
)
IMAGE_ID_NAMES = ("imageid", "cocoid", "imageids", "photoid", "imgid")
KARPATHY_ID_NAMES = ("cocoid", "imageid", "imageids", "photoid")
_SPECIFIC_IMAGE_NAMES = (*FILE_NAMES, *IMAGE_ID_NAMES)
_GENERIC_IMAGE_NAMES = ("id", "key", "name", "imageurl")  # these may also identify other things
IMAGE_NAMES = (*_SPECIFIC_IMAGE_NAMES, *_GENERIC_IMAGE_NAMES)
DIRECTORY_NAMES = ("filepath", "path", "directory", "dir", "folder", "subfolder")
SPLIT_NAMES = ("split", "datasplit", "partition", "subset", "set")
FLAG_NAMES = ("isrejected", "isprecanned")  # VizWiz's flags for spam and for canned text

# Caption columns are matched by stem (see `get_stem`), so caption_1 and caption_2 form one group.
PREDICTION_PATTERN = re.compile(
    # A name that contains "pred" or "generated", except metadata such as generated_by.
    r"(?!.*(id|idx|index|count|length|token|score|prob|probability|confidence|label|class"
    r"|category|time|date|prompt|(ed|ion)(at|by|on|with|from|model))s?$)"
    r".*(pred(?!icate|ator|ecessor)|generated).*"
    # Other unambiguous names, such as hypothesis or model_output.
    r"|(generation|hypothesis)(caption|text|sentence)?s?|(output|response)(caption|sentence)s?"
    r"|(gen|model|candidate)(caption|output)|candidate"
)
# These may also hold a model's raw output, or its output for another task.
MODEL_OUTPUT_PATTERN = re.compile(r"(output|response|answer)(text)?s?")
GROUND_TRUTH_PATTERN = re.compile(
    r"(gt|groundtruth|reference|ref|gold|true)(caption|text|sentence)?s?"
)
_PLURAL_PATTERN = re.compile(r"captions")
_SINGULAR_PATTERN = re.compile(r"caption")
SYNONYM_PATTERNS = (
    re.compile(r"captions?(str|string|text)s?"),
    re.compile(r".+captions?"),
    re.compile(
        r"(?!.*(number|no|id|ids|index|count|length|language|tokens|score)$).*caption.*"
        r"|(comment|text|sentence|description|reference|raw)s?"
    ),
    re.compile(r"(report|paragraph|alt|alttext|annotation|target|sentencesraw)s?"),
)
# An image has several references but one prediction, so the roles rank the plural differently.
REFERENCE_PATTERNS = (_PLURAL_PATTERN, _SINGULAR_PATTERN, *SYNONYM_PATTERNS, GROUND_TRUTH_PATTERN)
FALLBACK_PREDICTION_PATTERNS = (_SINGULAR_PATTERN, _PLURAL_PATTERN, *SYNONYM_PATTERNS)

# The common names, which error messages suggest.
_SUGGESTED_NAMES = {
    "image": ("file_name", "image", "image_name", "image_path", "photo", "path", "image_id", "id"),
    "references": (
        *("caption", "captions", "references", "ground_truth", "text", "sentences", "description"),
        *("comment", "raw", "report"),
    ),
    "predictions": ("prediction", "generated_caption", "hypothesis", "output", "caption", "text"),
}


@lru_cache(maxsize=1024)
def normalize_name(name: str) -> str:
    """Remove case, spaces and punctuation. A trailing `#` becomes "number", as in "Caption #"."""
    return re.sub(r"[\W_]", "", re.sub(r"#\s*$", "number", name)).casefold()


def get_stem(name: str) -> str:
    """Return the normalized `name` without its trailing number: "caption" for "Caption_2"."""
    return normalize_name(name).rstrip("0123456789")


def is_prediction_stem(stem: str) -> bool:
    return bool(PREDICTION_PATTERN.fullmatch(stem) or MODEL_OUTPUT_PATTERN.fullmatch(stem))


@lru_cache(maxsize=1024)
def is_caption_name(name: str) -> bool:
    """Return whether a column called `name` could hold references or predictions."""
    if is_image_name(name):
        return False
    stem = get_stem(name)
    is_reference_stem = any(pattern.fullmatch(stem) for pattern in REFERENCE_PATTERNS)
    return is_reference_stem or is_prediction_stem(stem)


def has_caption_column(header: Iterable[str]) -> bool:
    return any(map(is_caption_name, header))


def has_image_column(header: Iterable[str], include_generic: bool = True) -> bool:
    """Return whether `header` names the images. `include_generic` accepts names such as `id`."""
    accepted_names = IMAGE_NAMES if include_generic else _SPECIFIC_IMAGE_NAMES
    return any(normalize_name(name) in accepted_names for name in header)


def find_column(normalized_header: list[str], accepted_names: Iterable[str]) -> int | None:
    """Return the index of the first of `accepted_names` that is in the header, or None."""
    for name in accepted_names:
        if name in normalized_header:
            return normalized_header.index(name)
    return None


def format_column_names(header: Sequence[str], indices: Iterable[int]) -> str:
    return format_truncated_list(
        [repr(header[index][:40]) for index in indices if header[index]], 20
    )


def format_missing_column(header: Sequence[str], content: str) -> str:
    """Return the error for a `header` without `content`: "image", "references" or "predictions"."""
    suggested_names = _SUGGESTED_NAMES[content]
    message = (
        f"no column or key holds the {content}. "
        f"Found: {format_column_names(header, range(len(header))) or 'none'}. "
        f"Accepted: {', '.join(suggested_names)}"
    )
    for name in header:
        matches = get_close_matches(name.casefold(), suggested_names, n=1, cutoff=0.8)
        if matches and matches[0] != name.casefold():
            return f"{message}. Did you mean {matches[0]!r} for {name!r}?"
    return message
