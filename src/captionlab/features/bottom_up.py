"""Import published region features, such as Anderson et al.'s, into a feature store."""

import zipfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

import torch
import torch.nn.functional as F
from tqdm import tqdm

from captionlab.data.records import Record
from captionlab.errors import UserError, format_truncated_list
from captionlab.features.region_files import Regions, iter_region_entries
from captionlab.features.region_ids import build_row_index
from captionlab.features.settings import ImportSettings
from captionlab.features.store import StoreWriter
from captionlab.features.types import IMPORTED, EncoderIdentity, Features, FeatureShape
from captionlab.storage.files import read_json, write_json

_IMAGES_PER_COMMIT = 500
_MAX_REPORTED_READ_ERRORS = 3
_READ_ERRORS = (ValueError, LookupError, EOFError, OSError, zipfile.BadZipFile, zlib.error)


def build_imported_identity(settings: ImportSettings) -> EncoderIdentity:
    """Return the identity of imported features, which has a shape but no weights."""
    size = settings.size
    shape = FeatureShape(pooled_size=size, regions=settings.boxes, region_size=size)
    return EncoderIdentity(library=IMPORTED, model="bottom-up", shape=shape)


def import_regions(
    settings: ImportSettings,
    sources: Sequence[Path],
    records: Sequence[Record],
    path: Path,
    imgids: Mapping[str, str] | None = None,
) -> None:
    """Write the store at `path` from the first readable entry of each record in `sources`.

    Entries of other images are skipped, and an interrupted import resumes. `imgids` maps Karpathy's
    `imgid` to file names, if the data set has them.
    """
    source_ids = (entry.image_id for entry in iter_region_entries(sources))
    row_index = build_row_index(records, imgids or {}, settings.ids, source_ids)
    files = [record.file for record in records]
    written_rows_path = path.with_suffix(".rows")
    read_errors: dict[int, str] = {}
    with closing(StoreWriter(path, build_imported_identity(settings), files, views=1)) as writer:
        is_resuming = writer.committed_count > 0 and written_rows_path.exists()
        if not is_resuming:
            write_json(written_rows_path, [])
        written_rows = set(read_json(written_rows_path))

        def commit_rows() -> None:
            writer.commit(len(written_rows))
            write_json(written_rows_path, sorted(written_rows))

        with tqdm(
            desc="regions", total=len(files), initial=len(written_rows), unit="image"
        ) as progress_bar:
            for entry in iter_region_entries(sources):
                row = row_index.find_row(entry.image_id)
                if row is None or row in written_rows:
                    continue
                try:
                    features = _pad_regions(entry.read(), settings)
                except _READ_ERRORS as error:  # A later entry may be a complete copy of this one.
                    read_errors[row] = f"{entry.location}: not bottom-up features ({error})"
                    continue
                writer.write(row, features)
                written_rows.add(row)
                if len(written_rows) % _IMAGES_PER_COMMIT == 0:
                    commit_rows()
                progress_bar.update()
        commit_rows()

    if missing_rows := [row for row in range(len(files)) if row not in written_rows]:
        missing_files = format_truncated_list([files[row] for row in missing_rows])
        causes = [read_errors[row] for row in missing_rows if row in read_errors]
        summary = (
            f"no regions in {format_truncated_list(sources)} for these images: {missing_files}"
        )
        raise UserError("\n".join([summary, *causes[:_MAX_REPORTED_READ_ERRORS]]))


def _pad_regions(image_regions: Regions, settings: ImportSettings) -> Features:
    """Return one image's regions as a batch of size 1, zero-padded to `settings.boxes` regions."""
    vectors, boxes = image_regions
    region_count = len(vectors)
    if vectors.shape[1:] != (settings.size,) or not 0 < region_count <= settings.boxes:
        raise ValueError(
            f"their shape is {vectors.shape}, but the encoder has `boxes: {settings.boxes}` "
            f"and `size: {settings.size}`"
        )
    regions = torch.tensor(vectors)[None]  # [1, region_count, size]
    padding = (0, 0, 0, settings.boxes - region_count)
    return Features(
        pooled=regions.mean(1),
        regions=F.pad(regions, padding),
        mask=torch.arange(settings.boxes)[None] < region_count,
        boxes=F.pad(torch.tensor(boxes)[None], padding),
    )
