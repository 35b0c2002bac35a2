"""HEIC images, read in a new process in which nothing else has registered the format."""

import subprocess
import sys

import pillow_heif
import pytest
from PIL import ExifTags, Image

RED = (200, 30, 30)
PROGRAM = """
import sys
from pathlib import Path
from captionlab.data.images import open_image

image = open_image(Path(sys.argv[1]))
print(*image.size, *image.getpixel((48, 32)))
"""


def test_open_image_reads_heic_upright(tmp_path):
    image = Image.new("RGB", (128, 64), "white")
    image.paste(RED, (0, 0, 64, 32))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # display rotated by 90 degrees clockwise
    path = tmp_path / "a.HEIC"
    pillow_heif.register_heif_opener()
    image.save(path, "heif", exif=exif.tobytes())

    output = subprocess.check_output([sys.executable, "-c", PROGRAM, path])
    width, height, *pixel = map(int, output.split())
    assert (width, height) == (64, 128)
    assert pixel == pytest.approx(RED, abs=5)
