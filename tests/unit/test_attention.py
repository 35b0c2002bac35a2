"""Recorded attention weights, and their visualization."""

import warnings

import numpy as np
import pytest
import torch
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw

from captionlab.decoding.attention import AttentionMap, build_attention_map, record_attention
from captionlab.models.base import Attention
from captionlab.reporting import fonts
from captionlab.reporting.attention_images import (
    iter_encoder_tiles,
    iter_word_tiles,
    render_attention_sheet,
)
from tests.helpers import factories


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *((name, {}) for name in ("rfnet", "reviewnet", "soft_attention", "updown", "ensemble")),
        ("rfnet", {"stage_one_steps": 0}),
        ("rfnet", {"stage_two_steps": 0}),
        ("da", {"deliberation": False}),
    ],
)
def test_record_attention_sums_to_one_over_unpadded_regions(name, settings):
    model = factories.create_network(name, **settings)
    features = factories.create_features(3, True)
    weights_by_encoder = record_attention(model, features, factories.TARGETS[:, 0]).regions
    assert weights_by_encoder
    for encoder, weights in weights_by_encoder.items():
        unpadded_total = (weights * features[encoder].mask[:, None]).sum(-1)
        torch.testing.assert_close(unpadded_total, torch.ones(3, 5).double())


def test_iter_word_tiles_highlights_grid_cells_in_row_major_order():
    top_right = Attention({"first": torch.tensor([[[0, 1.0, 0, 0]]])})
    attention_map = build_attention_map(top_right, factories.create_features(1), 0, ["word"])
    [tile] = iter_word_tiles(Image.new("RGB", (200, 100), "white"), attention_map)
    corners = [tile.image.getpixel((x, y))[0] for y in (25, 75) for x in (50, 150)]
    assert [value > 200 for value in corners] == [False, True, False, False]


def test_iter_encoder_tiles_outlines_the_box_with_the_largest_weight():
    boxes = [[0, 0, 0.2, 0.2], [0.5, 0.2, 0.9, 0.8], [1, 1, 1, 1]]
    attention_map = AttentionMap(["word"], {"regions": [[0.1, 0.9, 0]]}, {"regions": boxes}, None)
    [tile] = iter_encoder_tiles(Image.new("RGB", (400, 200), "white"), attention_map)
    rows, columns = (np.asarray(tile.image) == (255, 140, 0)).all(-1).nonzero()
    outline_box = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert outline_box == pytest.approx(np.array(boxes[1]) * (tile.image.size * 2), abs=1)


def create_attention_map(*words, sentinel=None):
    return AttentionMap(
        list(words), {"grid": [[1.0]] * len(words)}, {"grid": [[0, 0, 1, 1]]}, sentinel
    )


def test_render_attention_sheet_labels_each_word_with_its_visual_weight(monkeypatch):
    labels = []
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", lambda _, xy, text, *rest: labels.append(text))
    attention_map = create_attention_map("a", "dog", sentinel=[0.9, 0.25])
    render_attention_sheet(factories.create_noise_image(), attention_map)
    assert labels == ["a", "visual 0.10", "dog", "visual 0.75"]


@pytest.mark.parametrize("size", [(2000, 10), (10, 2000), (1, 1), (448, 2)])
def test_render_attention_sheet_draws_thin_images(size):
    attention_map = build_attention_map(
        Attention({"first": torch.ones(1, 1, 4) / 4}), factories.create_features(1), 0, ["word"]
    )
    sheet = render_attention_sheet(Image.new("RGB", size, "blue"), attention_map)
    assert (np.asarray(sheet) == (0, 0, 255)).all(-1).any()


def test_select_font_uses_an_installed_font_with_the_characters(tmp_path, monkeypatch):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in [(0, 900), (900, 900), (900, 0)]:
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap({ord("狗"): "square"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "square": (1000, 0)})
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.save(tmp_path / "squares.ttf")
    (tmp_path / "damaged.ttf").write_text("not a font")
    paths = [str(tmp_path / name) for name in ("damaged.ttf", "squares.ttf")]
    monkeypatch.setattr(fonts, "_list_system_fonts", lambda: paths)
    with warnings.catch_warnings(action="error"):
        families = [fonts.select_font(word).getname()[0] for word in ("狗", "été")]
    assert families == ["Squares", "DejaVu Sans"]


@pytest.mark.parametrize(("word", "font"), [("कुत्ता", "Devanagari"), ("狗", "CJK")])
def test_render_attention_sheet_names_a_missing_font(monkeypatch, word, font):
    monkeypatch.setattr(fonts, "_list_system_fonts", list)
    with pytest.warns(match=f"Install Noto Sans {font}"):
        render_attention_sheet(factories.create_noise_image(), create_attention_map(word))


def test_build_attention_map_needs_no_fp64_on_the_device():
    class MpsTensor(torch.Tensor):
        """Rejects fp64 until it is copied to the CPU, as a tensor on MPS does."""

        def double(self):
            raise TypeError("MPS has no float64")

        def cpu(self):
            return self.as_subclass(torch.Tensor)

    weights = torch.tensor([[[0.1, 0.2, 0.3, 0.4]]]).as_subclass(MpsTensor)
    attention_map = build_attention_map(
        Attention({"first": weights}), factories.create_features(1), 0, ["word"]
    )
    assert attention_map.weights == {"first": [[0.1, 0.2, 0.3, 0.4]]}
