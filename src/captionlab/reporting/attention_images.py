"""Draw a model's attention weights over the image that it captioned."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from captionlab.data.images import make_thumbnail
from captionlab.decoding.attention import AttentionMap
from captionlab.reporting.fonts import select_font

# Sizes are in pixels.
_MAX_TILE_SIDE = 220
_MIN_TILE_SIDE = 32  # a thinner image is stretched, so that its regions are visible
_MIN_CELL_WIDTH = 150  # leaves room for the label
_CELL_GAP = 6
_LABEL_HEIGHT = 44
_LINE_HEIGHT = 20
_MAX_COLUMN_COUNT = 6
_MIN_BRIGHTNESS = 0.3
_OUTLINE_COLOR = (255, 140, 0)


class Tile(NamedTuple):
    label: str
    image: Image.Image
    sentinel_weight: float | None = None

    @property
    def visual_weight(self) -> float | None:
        """The weight on the image's regions, as in DA's Figure 3: 1 minus the sentinel's."""
        return None if self.sentinel_weight is None else 1 - self.sentinel_weight


def iter_word_tiles(image: Image.Image, attention: AttentionMap) -> Iterator[Tile]:
    """Yield one tile per word of the caption, which combines the weights of all encoders."""
    for index, word in enumerate(attention.words):
        weights = {name: np.array(rows[index]) for name, rows in attention.weights.items()}
        sentinel_weight = attention.sentinel[index] if attention.sentinel else None
        yield Tile(word, _highlight_regions(image, attention, weights), sentinel_weight)


def iter_encoder_tiles(image: Image.Image, attention: AttentionMap) -> Iterator[Tile]:
    """Yield one tile per encoder, with its weights averaged over the words."""
    for name, rows in attention.weights.items():
        yield Tile(name, _highlight_regions(image, attention, {name: np.mean(rows, axis=0)}))


def render_attention_sheet(image: Image.Image, attention: AttentionMap) -> Image.Image:
    """Return one image with a grid of all the labelled tiles of a caption."""
    tiles = list(iter_word_tiles(image, attention))
    if len(attention.weights) > 1:
        tiles += iter_encoder_tiles(image, attention)
    cell_width = max(tiles[0].image.width, _MIN_CELL_WIDTH) + _CELL_GAP
    cell_height = tiles[0].image.height + _LABEL_HEIGHT
    column_count = min(len(tiles), _MAX_COLUMN_COUNT)
    row_count = math.ceil(len(tiles) / column_count)
    sheet = Image.new("RGB", (column_count * cell_width, row_count * cell_height), "white")
    draw = ImageDraw.Draw(sheet)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, column_count)
        left = column * cell_width + _CELL_GAP // 2
        top = row * cell_height
        sheet.paste(tile.image, (left, top))
        lines = [tile.label]
        if tile.visual_weight is not None:
            lines.append(f"visual {tile.visual_weight:.2f}")
        for line_index, line in enumerate(lines):
            line_top = top + tile.image.height + 2 + line_index * _LINE_HEIGHT
            draw.text((left, line_top), line, "black", select_font(line))
    return sheet


def _highlight_regions(
    image: Image.Image, attention: AttentionMap, weights: dict[str, np.ndarray]
) -> Image.Image:
    """Return a thumbnail of `image` in which each region's box is as bright as its weight.

    `weights` maps an encoder to its weights [regions]. If there is only one encoder, the region
    with the largest weight is outlined.
    """
    image = make_thumbnail(image, _MAX_TILE_SIDE)
    image = image.resize((max(image.width, _MIN_TILE_SIDE), max(image.height, _MIN_TILE_SIDE)))
    scale = (image.width, image.height, image.width, image.height)
    boxes = {
        name: (np.array(attention.boxes[name]) * scale).round().astype(int) for name in weights
    }
    heatmap = np.zeros((image.height, image.width))
    for name, region_weights in weights.items():
        encoder_heatmap = np.zeros_like(heatmap)
        for (left, top, right, bottom), weight in zip(boxes[name], region_weights, strict=True):
            encoder_heatmap[top:bottom, left:right] += weight
        heatmap += _normalize_maximum(encoder_heatmap)
    brightness = _MIN_BRIGHTNESS + (1 - _MIN_BRIGHTNESS) * np.sqrt(_normalize_maximum(heatmap))
    mask = Image.fromarray((255 * brightness).astype(np.uint8)).filter(ImageFilter.GaussianBlur(3))
    highlighted = Image.composite(image, Image.new("RGB", image.size), mask)
    if len(weights) == 1:
        [(name, region_weights)] = weights.items()
        left, top, right, bottom = boxes[name][region_weights.argmax()]
        corners = (left, top, max(left, right - 1), max(top, bottom - 1))
        ImageDraw.Draw(highlighted).rectangle(corners, outline=_OUTLINE_COLOR, width=2)
    return highlighted


def _normalize_maximum(heatmap: np.ndarray) -> np.ndarray:
    return heatmap / max(heatmap.max(), 1e-9)
