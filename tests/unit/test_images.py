"""Decoding images, checking them, and matching their names to files."""

import io
import random
import struct
import unicodedata

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from captionlab.data.image_checks import check_images, resolve_image_filenames
from captionlab.data.image_names import iter_image_files
from captionlab.data.images import convert_to_upright_rgb, open_image
from captionlab.data.records import Record
from captionlab.errors import UserError
from tests.helpers.factories import create_noise_image

RED = (200, 30, 30)
ORIENTATION_TAG = 0x0112


@pytest.mark.parametrize(
    ("image", "image_format", "expected"),
    [
        (Image.new("L", (8, 8), 90), "jpeg", (90, 90, 90)),
        (Image.new("RGB", (8, 8), RED).convert("CMYK"), "jpeg", RED),
        (Image.new("RGB", (8, 8), RED).quantize(), "png", RED),
        (Image.new("RGB", (8, 8), RED), "webp", RED),
        (Image.new("RGBA", (8, 8), (9, 9, 9, 0)), "png", (255, 255, 255)),
        (Image.new("LA", (8, 8), (0, 128)), "png", (127, 127, 127)),
        (Image.new("I;16", (8, 8), 0x8000), "png", (128, 128, 128)),
        (Image.new("I;16B", (8, 8), 0x8080), "tiff", (128, 128, 128)),
        (Image.new("I", (8, 8), 90), "tiff", (90, 90, 90)),
        (Image.new("F", (8, 8), 0.5), "tiff", (128, 128, 128)),
    ],
)
def test_open_image_converts_each_mode_whatever_the_suffix(tmp_path, image, image_format, expected):
    path = tmp_path / "image.JPG"
    image.save(path, image_format)
    assert open_image(path).getpixel((4, 4)) == pytest.approx(expected, abs=3)


def test_open_image_rotates_and_downscales_a_large_jpeg(tmp_path):
    image = Image.new("RGB", (6000, 4400), "white")
    image.paste("black", (0, 0, 3000, 2200))
    exif = Image.Exif()
    exif[ORIENTATION_TAG] = 6  # display rotated by 90 degrees clockwise
    image.save(tmp_path / "rotated.jpg", exif=exif)
    decoded = open_image(tmp_path / "rotated.jpg")
    assert decoded.size == (1100, 1500)
    assert decoded.getpixel((1000, 100)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("name", "options"), [("a.jpg", {}), ("a.png", {}), ("a.jpg", {"progressive": True})]
)
def test_check_images_accepts_and_notes_a_truncated_image(tmp_path, name, options):
    path = tmp_path / name
    create_noise_image().save(path, **options)
    complete_pixels = np.asarray(open_image(path), int)
    content = path.read_bytes()
    path.write_bytes(content[: len(content) * 9 // 10])

    assert abs(np.asarray(open_image(path)) - complete_pixels)[:150].mean() < 10
    checks = check_images([path])
    assert checks.notes == [f"{path} is truncated, and its decodable part is used"]
    assert not checks.faults


def test_check_images_hashes_content_and_reports_every_unreadable_file(tmp_path):
    paths = [tmp_path / f"#{index} é.jpg" for index in range(7)]
    cache_path = tmp_path / "cache.json"
    for index, path in enumerate(paths):
        create_noise_image(seed=index).save(path)
    old_digests = check_images(paths, cache_path).digests
    paths[0].touch()
    create_noise_image(seed=99).save(paths[1])
    new_digests = check_images(paths, cache_path).digests
    assert [index for index in range(7) if old_digests[index] != new_digests[index]] == [1]

    paths[2].write_bytes(b"")
    paths[3].write_text("<html>404</html>")
    paths[4].write_bytes(paths[4].read_bytes()[:5000])
    paths[5].unlink()
    causes = ["empty, or not an image"] * 2 + ["more than half is missing", "does not exist"]
    faults = check_images(paths, cache_path).faults
    for fault, path, cause in zip(faults, paths[2:6], causes, strict=True):
        assert str(path) in fault and cause in fault


def create_empty_files(directory, *names):
    for name in names:
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).touch()


def test_iter_image_files_skips_system_files_and_symlink_cycles(tmp_path):
    other_names = (".DS_Store", "Thumbs.db", "__MACOSX/a.jpg", "._a.jpg", "captions.csv")
    create_empty_files(tmp_path, "b.JPEG", "a.jpg", "trip/c.webp", *other_names)
    (tmp_path / "trip/parent").symlink_to(tmp_path)
    assert [path.name for path in iter_image_files(tmp_path)] == ["a.jpg", "b.JPEG", "c.webp"]


def resolve_names(directory, *names):
    """Return the file that each of `names` resolves to, and the faults."""
    records = [Record(name, name) for name in names]
    records, faults = resolve_image_filenames(records, directory.joinpath, directory)
    return [record.file for record in records], faults


def test_resolve_image_filenames_matches_inexact_names(tmp_path):
    file_by_name = {
        "été.jpg": unicodedata.normalize("NFD", "été.jpg"),  # as macOS stores it
        "img_1.jpg": "IMG_1.JPG",
        "007": "007.png",
        "139": "000000000139.jpg",
        "C:\\Users\\me\\images\\beach.jpg": "beach.jpg",
        "deep.jpg": "trip/deep.jpg",
    }
    create_empty_files(tmp_path, *file_by_name.values(), "other.png", "dogs/1.jpg")
    assert resolve_names(tmp_path, *file_by_name) == (list(file_by_name.values()), [])
    unmatched_names = ["other.jpg", "cats/1.jpg"]
    assert resolve_names(tmp_path, *unmatched_names) == (unmatched_names, [])


def test_resolve_image_filenames_reports_ambiguous_and_duplicate_names(tmp_path):
    create_empty_files(tmp_path, "a.jpg", "a.png")
    _, faults = resolve_names(tmp_path, "a")
    assert faults == [f"the image 'a' could be any of a.jpg, a.png in {tmp_path}"]
    _, faults = resolve_names(tmp_path, "a.jpg", "A.JPG", "./a.jpg")
    assert len(faults) == 2
    assert all("are the same image" in fault for fault in faults)


def encode_image(image, image_format, **options):
    pillow_heif.register_heif_opener()
    buffer = io.BytesIO()
    image.save(buffer, image_format, **options)
    return buffer.getvalue()


def build_exif(*entries):
    """Return EXIF data of `(tag, type, count, four value bytes)` entries, valid or not."""
    fields = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + fields + bytes(4)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(
    "mistyped_entry",
    [(0x011A, 2, 3, b"72\0\0"), (0x0213, 4, 1, b"\0\0\1\0")],
    ids=["resolution as text", "YCbCr positioning out of range"],
)
def test_open_image_applies_orientation_despite_a_mistyped_tag(orientation, mistyped_entry):
    entry = (ORIENTATION_TAG, 3, 1, struct.pack("<I", orientation))
    image = create_noise_image(24, 16)
    valid = encode_image(image, "jpeg", exif=build_exif(entry))
    mistyped = encode_image(image, "jpeg", exif=build_exif(entry, mistyped_entry))
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(valid)))
    assert np.array_equal(open_image(mistyped), expected)
    assert np.array_equal(convert_to_upright_rgb(open_image(mistyped)), expected)


@pytest.mark.parametrize("image_format", ["png", "webp"])
@pytest.mark.parametrize("exif", [b"Exif\0\0not a TIFF header", b"Exif\0\0II*\0\1"])
def test_open_image_ignores_unreadable_exif(image_format, exif):
    content = encode_image(create_noise_image(24, 16), image_format, exif=exif, lossless=True)
    assert np.array_equal(open_image(content), create_noise_image(24, 16))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("image_format", ["avif", "heif", "webp", "png", "jpeg", "gif", "tiff"])
def test_open_image_decodes_or_names_any_corrupt_file(tmp_path, image_format):
    rng = random.Random(0)
    path = tmp_path / "corrupt"
    content = encode_image(create_noise_image(32, 32), image_format)
    error_count = 0
    for _ in range(30):
        start = rng.randrange(min(len(content), 600))
        tail = content[start + 8 :] if rng.random() < 0.7 else b""
        path.write_bytes(content[:start] + bytes(8) + tail)
        try:
            assert open_image(path).mode == "RGB"
        except UserError as error:
            assert str(path) in str(error)
            error_count += 1
    assert error_count
