"""Downloads, verifies and extracts one archive."""

import hashlib
import logging
import shutil
import time
import zlib
from http import HTTPStatus
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from filelock import FileLock
from tqdm import tqdm

from captionlab.data.archives import Archive
from captionlab.errors import UserError, format_single_line
from captionlab.storage.files import read_json, require_disk_space

logger = logging.getLogger(__name__)

_TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504)
_MAX_RETRIES = 5  # consecutive retries that receive no new data
_BACKOFF_SECONDS = 0.5  # doubles with each retry
_TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 1 << 20


class _InvalidArchiveError(UserError):
    def __init__(self, zip_path: Path, reason: str) -> None:
        super().__init__(f"{zip_path.name} is rejected: {reason}")


def install_archive(
    name: str, archive: Archive, user_zip_path: Path, output_directory: Path
) -> None:
    """Extract the archive `name` into `output_directory`, unless that directory exists.

    The zip file is `user_zip_path` if that exists, and is otherwise downloaded and then deleted.
    `output_directory` is created atomically, so it is either complete or absent.
    """
    output_directory.parent.mkdir(parents=True, exist_ok=True)
    # Data sets share archives, and their stages may run concurrently.
    with FileLock(output_directory.with_name(f"{name}.lock")):
        if output_directory.exists():
            return
        if user_zip_path.exists():
            _extract_archive(user_zip_path, archive, output_directory)
            return
        zip_path = output_directory.with_name(name)
        if not zip_path.exists():
            _download_file(archive.url, zip_path)
        try:
            _extract_archive(zip_path, archive, output_directory)
        except _InvalidArchiveError:  # after other errors, such as a full disk, it is reused
            zip_path.unlink()
            raise
        zip_path.unlink()


def _download_file(url: str, path: Path) -> None:
    """Download `url` to `path`, and resume after transient failures with exponential backoff."""
    import requests

    transient_errors = (
        requests.ConnectionError,
        requests.Timeout,
        requests.exceptions.ChunkedEncodingError,
    )
    partial_path = path.with_name(path.name + ".partial")
    partial_path.touch()
    logger.info("Downloading %s into %s", url, path.parent)
    retry_count = 0
    max_size = partial_path.stat().st_size
    while True:
        try:
            _append_remaining_bytes(url, partial_path)
            break
        except requests.RequestException as error:
            status = None if error.response is None else error.response.status_code
            if status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                partial_path.unlink()  # it is longer than the file at `url`, so not a prefix of it
            elif (size := partial_path.stat().st_size) > max_size:
                max_size = size
                retry_count = 0
            is_transient = status in _TRANSIENT_STATUSES or isinstance(error, transient_errors)
            if not is_transient or retry_count == _MAX_RETRIES:
                raise UserError(f"cannot download {url}: {format_single_line(error)}") from error
            logger.warning("Retrying after: %s", format_single_line(error))
            time.sleep(_BACKOFF_SECONDS * 2**retry_count)
            retry_count += 1
    partial_path.replace(path)


def _append_remaining_bytes(url: str, partial_path: Path) -> None:
    """Make one request for the bytes of `url` that the file at `partial_path` lacks."""
    import requests

    # Request the last byte again, because a server rejects the empty range of a complete file.
    offset = max(0, partial_path.stat().st_size - 1)
    headers = {"Accept-Encoding": "identity"}
    if offset:
        headers["Range"] = f"bytes={offset}-"
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:  # the server ignored `Range`
            offset = 0
        content_length = response.headers.get("Content-Length", "")
        total_bytes = offset + int(content_length) if content_length.isdecimal() else None
        progress_bar = tqdm(
            desc=partial_path.stem, total=total_bytes, initial=offset, unit="B", unit_scale=True
        )
        with progress_bar, partial_path.open("ab") as file:
            file.truncate(offset)
            for chunk in response.iter_content(_CHUNK_BYTES):
                progress_bar.update(file.write(chunk))


def _extract_archive(zip_path: Path, archive: Archive, output_directory: Path) -> None:
    """Verify `zip_path` against `archive`, and extract it through a temporary directory."""
    if archive.md5 and (actual_md5 := _compute_md5(zip_path)) != archive.md5:
        raise _InvalidArchiveError(zip_path, f"its MD5 is {actual_md5}, not {archive.md5}")
    temporary_directory = output_directory.with_name(output_directory.name + ".unpacking")
    shutil.rmtree(temporary_directory, ignore_errors=True)
    try:
        _extract_members(zip_path, temporary_directory)
        _verify_contents(zip_path, archive, temporary_directory)
        temporary_directory.replace(output_directory)
    except (BadZipFile, zlib.error, EOFError) as error:
        raise _InvalidArchiveError(zip_path, f"it is corrupt ({error})") from error
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)


def _extract_members(zip_path: Path, directory: Path) -> None:
    with ZipFile(zip_path) as zip_file:
        members = [
            member for member in zip_file.infolist() if not member.filename.startswith("__MACOSX/")
        ]
        for member in members:
            if not (directory / member.filename).resolve().is_relative_to(directory.resolve()):
                reason = f"its path {member.filename} is outside the output directory"
                raise _InvalidArchiveError(zip_path, reason)
        total_bytes = sum(member.file_size for member in members)
        require_disk_space(directory.parent, total_bytes, f"{zip_path.name}'s files")
        for member in tqdm(members, desc=f"extracting {zip_path.name}", unit="file", delay=1):
            zip_file.extract(member, directory)  # also verifies the member's CRC


def _verify_contents(zip_path: Path, archive: Archive, directory: Path) -> None:
    for member in archive.provides.values():
        if not (directory / member).exists():
            raise _InvalidArchiveError(zip_path, f"it does not contain {member}")
    for member, expected_count in archive.counts.items():
        if (image_count := _count_images(directory / member)) != expected_count:
            reason = f"its {member} has {image_count:,} images, not {expected_count:,}"
            raise _InvalidArchiveError(zip_path, reason)


def _compute_md5(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "md5").hexdigest()


def _count_images(path: Path) -> int:
    """Count the JPEG files in a directory, or the `images` of a JSON file."""
    if path.is_dir():
        return len(list(path.glob("*.jpg")))
    return len(read_json(path)["images"])
