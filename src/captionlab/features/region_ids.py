"""Match the image ids in region files to the rows of a data set."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from captionlab.data.records import Record
from captionlab.errors import UserError
from captionlab.storage.files import read_json


def normalize_id(image_id: object) -> str:
    """Return `image_id` as text, without the leading zeros of a number."""
    text = str(image_id)
    return (text.lstrip("0") or "0") if text.isdecimal() else text


class RowIndex:
    """Maps an image id to its row. A number may be padded with zeros."""

    def __init__(self, rows: Mapping[str, int]) -> None:
        self.rows = rows

    def find_row(self, image_id: str) -> int | None:
        return self.rows.get(image_id, self.rows.get(normalize_id(image_id)))


def read_imgids(caption_file: Path) -> dict[str, str]:
    """Return the file name of each `imgid` in Karpathy's JSON, or {} for any other file."""
    try:
        images = read_json(caption_file)["images"] if caption_file.suffix == ".json" else []
        return {str(image["imgid"]): image["filename"] for image in images}
    except (UserError, KeyError, TypeError):
        return {}


def build_row_index(
    records: Sequence[Record], imgids: Mapping[str, str], scheme: str, source_ids: Iterable[str]
) -> RowIndex:
    """Return the index for the id `scheme`, which is `name`, `imgid` or `auto`.

    `imgids` is as from `read_imgids`. An `imgid` and a COCO id or a numbered file can be the same
    number, so `auto` picks one scheme for all of `source_ids`, and raises UserError if both match.
    """
    # Later updates take precedence: an id over a file's stem, and that over its full name.
    rows_by_name = {PurePosixPath(record.file).name: row for row, record in enumerate(records)}
    rows_by_name |= {PurePosixPath(record.file).stem: row for row, record in enumerate(records)}
    rows_by_name |= {str(record.id): row for row, record in enumerate(records)}
    by_name = RowIndex(rows_by_name)
    by_imgid = RowIndex(
        {imgid: rows_by_name[file] for imgid, file in imgids.items() if file in rows_by_name}
    )
    if scheme == "imgid" and not imgids:
        raise UserError("`ids: imgid` needs Karpathy's JSON as the data set's `captions`")
    if scheme != "auto":
        return by_imgid if scheme == "imgid" else by_name

    seen_ids = []
    for image_id in source_ids:
        if normalize_id(image_id) not in imgids:
            return by_name  # This is usually the first entry, so large files are not read twice.
        seen_ids.append(image_id)
    named_rows = [by_name.find_row(image_id) for image_id in seen_ids]
    imgid_rows = [by_imgid.find_row(image_id) for image_id in seen_ids]
    all_ids_are_names = None not in named_rows
    names_cover_all_records = len(set(named_rows) - {None}) == len(records)
    if (all_ids_are_names or names_cover_all_records) and named_rows != imgid_rows:
        raise UserError(
            "the ids in the imported files fit both the images' own ids or names and Karpathy's "
            "`imgid`, which give different images. Set the encoder's `ids` to `name` or `imgid`."
        )
    return by_imgid
