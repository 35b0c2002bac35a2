"""Decodes images to RGB as an image viewer displays them: upright, with transparency on white."""

import warnings
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import IO

import numpy as np
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from captionlab.errors import UserError, format_single_line

MAX_PIXELS = 250_000_000  # phone cameras reach 200 million
TRUNCATED_MESSAGE = "is truncated, and its decodable part is used"  # follows the image's name
_DEFAULT_MIN_SIDE = 1024  # pixels; more than the input size of any encoder
_JPEG_END_MARKER = b"\xff\xd9"
_DECODER_FILL_VALUES = (0, 127, 128)  # of the pixels for which a truncated file has no data
_TRANSPOSE_BY_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow's default limit is lower. Up to twice the limit it only warns; `_open_lazily` raises.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


def open_image(source: Path | bytes) -> Image.Image:
    """Return the image that `read_image` decodes from `source`, even if it is truncated."""
    image, _ = read_image(source)
    return image


def read_image(source: Path | bytes, min_side: int = _DEFAULT_MIN_SIDE) -> tuple[Image.Image, bool]:
    """Decode a file or its content to upright RGB. Return `(image, is_truncated)`.

    A large image is downscaled by an integer factor, but not below `min_side` pixels on its shorter
    side. Raise `UserError` if `source` is missing, unreadable or larger than `MAX_PIXELS`.
    """
    name = source if isinstance(source, Path) else "the image"
    _register_heif_opener()
    try:
        with source.open("rb") if isinstance(source, Path) else BytesIO(source) as stream:
            image: Image.Image = _open_lazily(stream, min_side)
            is_truncated = False
            try:
                image.load()
            except OSError:
                stream.seek(0)
                image = _decode_truncated(stream.read(), min_side)
                is_truncated = True
            return convert_to_upright_rgb(image, min_side), is_truncated
    except UnidentifiedImageError as error:
        raise UserError(f"{name} is empty, or not an image that can be read") from error
    except FileNotFoundError as error:
        raise UserError(f"{name} does not exist") from error
    except Image.DecompressionBombError as error:
        raise UserError(f"{name} is over the limit of {MAX_PIXELS:,} pixels") from error
    except Exception as error:  # each decoder has its own exception types for corrupt data
        raise UserError(f"{name} cannot be read: {format_single_line(error)}") from error


def convert_to_upright_rgb(image: Image.Image, min_side: int = _DEFAULT_MIN_SIDE) -> Image.Image:
    """Return an RGB copy of `image` with its EXIF orientation applied and transparency on white.

    `min_side` limits the downscaling, as in `read_image`.
    """
    image.load()
    if (transpose := _get_upright_transpose(image)) is not None:
        image = image.transpose(transpose)
    if image.mode.startswith(("I", "F")):
        image = _rescale_to_8_bits(image)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.reduce(max(1, min(image.size) // min_side))
    image.info.clear()  # removes the copy's orientation tag, which must not be applied twice
    if image.mode == "RGBA":
        background = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(background, image).convert("RGB")
    return image


def make_thumbnail(image: Image.Image, max_side: int) -> Image.Image:
    """Return a copy within `max_side` pixels. `Image.thumbnail` can round a thin side down to 0."""
    scale = min(1, max_side / max(image.size))
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.resize((width, height), reducing_gap=2)


def _get_upright_transpose(image: Image.Image) -> Image.Transpose | None:
    """Return the transposition that the EXIF orientation tag requires, or None.

    `ImageOps.exif_transpose` also serializes all other tags, and fails if one has the wrong type.
    """
    try:
        return _TRANSPOSE_BY_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # unreadable EXIF data, which viewers ignore too
        return None


def _rescale_to_8_bits(image: Image.Image) -> Image.Image:
    """Scale a 16-bit, 32-bit or floating-point image to 0-255, where `convert` would clip it."""
    values = np.nan_to_num(np.asarray(image)).clip(0)
    if ";16" in image.mode:
        white_level = 65535
    else:  # the mode implies no range, so take the smallest common one that covers the values
        max_value = values.max()
        white_level = next((level for level in (1, 255, 65535) if max_value <= level), max_value)
    return Image.fromarray((values * np.float32(255 / white_level)).round().astype(np.uint8))


@cache
def _register_heif_opener() -> None:
    """Add HEIC to Pillow's formats on first use: training on stored features does not need it."""
    from pillow_heif import register_heif_opener

    register_heif_opener()


def _open_lazily(stream: IO[bytes], min_side: int) -> ImageFile.ImageFile:
    """Read and validate the image's header, without decoding its pixels."""
    image = Image.open(stream)
    if image.format == "EPS":  # Pillow would execute the file with Ghostscript
        raise UnidentifiedImageError
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    image.draft(None, (min_side, min_side))  # lets the JPEG decoder downscale
    return image


def _decode_truncated(content: bytes, min_side: int) -> Image.Image:
    """Decode the rows that a truncated file has, or raise `OSError` if half of them are missing.

    Pillow's `LOAD_TRUNCATED_IMAGES` is global, and would hide which images are truncated.
    """
    image = _open_lazily(BytesIO(content + _JPEG_END_MARKER), min_side)
    image.load_prepare()  # on an error, `load` discards a pixel buffer that it allocated itself
    try:
        image.load()
    except OSError:
        image.tile = []  # marks the image as loaded, with the rows that were decoded
    lower_half = np.asarray(image)[image.height // 2 :]
    if any((lower_half == fill_value).all() for fill_value in _DECODER_FILL_VALUES):
        raise OSError("the file is truncated, and more than half is missing")
    return image
