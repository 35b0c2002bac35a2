"""`DataResolver` and its downloads, against a local HTTP server."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from captionlab.data import download
from captionlab.data.archives import ARCHIVES, ArchiveSource
from captionlab.data.resolver import DataResolver
from captionlab.errors import UserError
from tests.helpers.file_server import build_zip

TRAIN_IMAGE = Path("coco/train2014/COCO_train2014_000000000009.jpg")
VAL_IMAGE = Path("coco/val2014/COCO_val2014_000000000042.jpg")
FLICKR_IMAGE = Path("flickr30k/flickr30k-images/1.jpg")
FLICKR_ZIP = "flickr30k-images.zip"
LARGE_CONTENT = random.Random(0).randbytes(2_500_000)


@pytest.fixture(autouse=True)
def _shorten_downloads(monkeypatch):
    monkeypatch.setattr(download, "_BACKOFF_SECONDS", 0)
    monkeypatch.setattr(download, "_CHUNK_BYTES", 100_000)


@pytest.fixture
def data_directory(tmp_path, monkeypatch):
    directory = tmp_path / "my data"
    directory.mkdir()
    monkeypatch.setenv("CAPTIONLAB_DATA", str(directory))
    return directory


@pytest.fixture
def create_resolver(server, data_directory):
    """Return a factory of resolvers whose archive URLs all point to the local server."""

    def create_local_resolver(**overrides):
        sources = {name: {"url": server.url(name)} for name in ARCHIVES} | overrides
        return DataResolver({name: ArchiveSource(**source) for name, source in sources.items()})

    return create_local_resolver


def write_bytes(path, content=b"local"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def serve_train_zip(server, content=b"remote"):
    """Serve a train2014.zip with one image, and return the matching `downloads` entry."""
    return {
        "train2014.zip": server.add_archive(
            "train2014.zip", {f"train2014/{TRAIN_IMAGE.name}": content}
        )
    }


def test_fetch_archives_downloads_only_missing_data_once(server, create_resolver, data_directory):
    write_bytes(data_directory / VAL_IMAGE)
    resolver = create_resolver(**serve_train_zip(server))
    for _ in range(2):
        resolver.fetch_archives([TRAIN_IMAGE, VAL_IMAGE])
    assert [resolver.locate_path(path).read_bytes() for path in (TRAIN_IMAGE, VAL_IMAGE)] == [
        b"remote",
        b"local",
    ]
    assert server.requests == [("train2014.zip", 0)]
    assert [path for path in data_directory.rglob("*") if path.is_file()] == [
        data_directory / VAL_IMAGE
    ]
    assert not list(resolver.cache_directory.glob("*.zip"))


def test_require_path_finds_coco_2014_images_in_2017_directories(
    server, create_resolver, data_directory
):
    write_bytes(data_directory / "coco/train2017/000000000042.jpg")
    write_bytes(data_directory / "coco/val2017/000000000009.jpg")
    assert create_resolver().require_path(VAL_IMAGE).parent.name == "train2017"
    assert create_resolver().require_path(TRAIN_IMAGE).parent.name == "val2017"
    assert not server.requests


def test_require_path_downloads_a_shared_archive_once_across_threads(server, create_resolver):
    names = ("coco", "flickr30k", "flickr8k")
    members = {f"dataset_{name}.json": json.dumps({"images": [name]}) for name in names}
    source = server.add_archive("caption_datasets.zip", members, counts=dict.fromkeys(members, 1))
    paths = [Path(name, f"dataset_{name}.json") for name in names]
    with ThreadPoolExecutor() as pool:
        resolved_paths = pool.map(
            create_resolver(**{"caption_datasets.zip": source}).require_path, paths
        )
    assert [path.read_text() for path in resolved_paths] == list(members.values())
    assert len(server.requests) == 1


def test_require_path_resumes_a_truncated_response(server, create_resolver):
    server.truncate_after_bytes = [1_250_000]
    assert (
        create_resolver(**serve_train_zip(server, LARGE_CONTENT))
        .require_path(TRAIN_IMAGE)
        .read_bytes()
        == LARGE_CONTENT
    )
    [(_, first_offset), (_, second_offset)] = server.requests
    assert first_offset == 0
    assert 1_000_000 < second_offset <= 1_250_000


@pytest.mark.parametrize("supports_range", [True, False])
@pytest.mark.parametrize("byte_count", [100, None], ids=["incomplete", "complete"])
def test_require_path_resumes_a_partial_file(server, create_resolver, byte_count, supports_range):
    server.supports_range = supports_range
    resolver = create_resolver(**serve_train_zip(server))
    partial_content = server.files["train2014.zip"][:byte_count]
    write_bytes(resolver.cache_directory / "train2014.zip.partial", partial_content)
    assert resolver.require_path(TRAIN_IMAGE).read_bytes() == b"remote"
    expected_offset = len(partial_content) - 1 if supports_range else 0
    assert server.requests == [("train2014.zip", expected_offset)]


def test_require_path_discards_an_oversized_partial_file(server, create_resolver):
    resolver = create_resolver(**serve_train_zip(server))
    write_bytes(resolver.cache_directory / "train2014.zip.partial", bytes(9999))
    with pytest.raises(UserError, match="Run again"):
        resolver.require_path(TRAIN_IMAGE)
    assert resolver.require_path(TRAIN_IMAGE).read_bytes() == b"remote"


def test_require_path_rejects_a_wrong_md5_and_downloads_again(server, create_resolver):
    resolver = create_resolver(**serve_train_zip(server))
    valid_zip = server.files["train2014.zip"]
    server.files["train2014.zip"] = valid_zip.replace(b"remote", b"REMOTE")
    with pytest.raises(UserError, match=r"train2014\.zip is rejected: its MD5 is"):
        resolver.require_path(TRAIN_IMAGE)
    assert resolver.find_path(TRAIN_IMAGE) is None
    server.files["train2014.zip"] = valid_zip
    assert resolver.require_path(TRAIN_IMAGE).read_bytes() == b"remote"


def test_require_path_applies_the_published_md5_to_another_url(server, create_resolver):
    serve_train_zip(server)
    with pytest.raises(UserError, match="not 0da8c0bd3d6becc4dcb32757491aca88"):
        create_resolver().require_path(TRAIN_IMAGE)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (build_zip({"flickr30k-images/1.jpg": "pixels"}), "has 1 images, not 31,783"),
        (build_zip({"flickr30k-images/1.jpg": "pixels"}).replace(b"pixels", b"PIXELS"), "corrupt"),
        (b"<html>Please sign in</html>", "corrupt"),
        (build_zip({"images/1.jpg": ""}), "does not contain flickr30k-images"),
        (
            build_zip({"flickr30k-images/1.jpg": "", "../escaped": ""}),
            "outside the output directory",
        ),
        (build_zip({"/escaped": ""}), "outside the output directory"),
    ],
    ids=["count", "crc", "page", "layout", "parent", "absolute"],
)
def test_require_path_verifies_an_archive_without_md5(server, create_resolver, content, message):
    server.files[FLICKR_ZIP] = content
    with pytest.raises(UserError, match=message):
        create_resolver().require_path(FLICKR_IMAGE)
    assert [path.suffix for path in create_resolver().cache_directory.iterdir()] in ([], [".lock"])


def test_require_path_suggests_and_accepts_a_local_zip_after_404(
    server, create_resolver, data_directory
):
    resolver = create_resolver(
        **{FLICKR_ZIP: {"url": server.url("gone"), "counts": {"flickr30k-images": 1}}}
    )
    with pytest.raises(UserError, match=r"(?s)404.*request form") as error_info:
        resolver.require_path(FLICKR_IMAGE)
    assert f"put {FLICKR_ZIP} at {data_directory / 'flickr30k' / FLICKR_ZIP}" in str(
        error_info.value
    )

    members = {"flickr30k-images/1.jpg": "pixels", "__MACOSX/flickr30k-images/._1.jpg": ""}
    write_bytes(data_directory / "flickr30k" / FLICKR_ZIP, build_zip(members))
    assert resolver.require_path(FLICKR_IMAGE).read_text() == "pixels"
    assert [path.name for path in (data_directory / "flickr30k").iterdir()] == [FLICKR_ZIP]


def test_require_path_keeps_a_rejected_user_zip(create_resolver, data_directory):
    zip_path = data_directory / "coco/train2014.zip"
    write_bytes(zip_path)
    with pytest.raises(UserError, match="MD5"):
        create_resolver().require_path(TRAIN_IMAGE)
    assert zip_path.read_bytes() == b"local"


def test_require_path_downloads_nothing_without_the_data_directory(
    server, create_resolver, data_directory
):
    data_directory.rmdir()
    with pytest.raises(UserError, match="is not a directory"):
        create_resolver(**serve_train_zip(server)).require_path(TRAIN_IMAGE)
    assert not server.requests


@pytest.mark.parametrize("statuses", [[503], [500, 502, 504, 429, 408]])
def test_require_path_retries_transient_http_errors(server, create_resolver, statuses):
    server.error_statuses = list(statuses)
    assert (
        create_resolver(**serve_train_zip(server)).require_path(TRAIN_IMAGE).read_bytes()
        == b"remote"
    )
    assert len(server.requests) == len(statuses) + 1


@pytest.mark.parametrize(("status", "request_count"), [(503, 6), (403, 1)])
def test_require_path_reports_a_persistent_http_error(
    server, create_resolver, status, request_count
):
    server.error_statuses = [status] * 20
    with pytest.raises(UserError, match=f"cannot download .*{status}"):
        create_resolver(**serve_train_zip(server)).require_path(TRAIN_IMAGE)
    assert len(server.requests) == request_count


def test_require_path_retries_while_new_data_arrives(server, create_resolver):
    server.truncate_after_bytes = [250_000] * 8
    assert (
        create_resolver(**serve_train_zip(server, LARGE_CONTENT))
        .require_path(TRAIN_IMAGE)
        .read_bytes()
        == LARGE_CONTENT
    )


def test_require_path_ignores_hf_hub_offline(server, create_resolver, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert (
        create_resolver(**serve_train_zip(server)).require_path(TRAIN_IMAGE).read_bytes()
        == b"remote"
    )
