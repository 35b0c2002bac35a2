"""Generates the demo's synthetic data set: images of one or two coloured shapes, with captions.

Each image has its own random generator, and the order of the draws from it determines the data.
"""

import random
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from captionlab.config.dataset import SyntheticSettings
from captionlab.data.records import SPLITS, Record

_IMAGE_SIZE = 128
_CANVAS_SIZE = 256  # shapes are rendered at this size and downsampled, for anti-aliasing
_CAPTIONS_PER_IMAGE = 5
_SHAPE_COLOURS = {
    "red": (220, 35, 35),
    "green": (30, 165, 60),
    "blue": (40, 80, 230),
    "yellow": (245, 215, 20),
    "purple": (160, 50, 200),
}
_BACKGROUND_COLOURS = {"white": (245, 245, 245), "grey": (135, 135, 135), "black": (18, 18, 18)}
_SHAPE_KINDS = ("circle", "square", "triangle", "cross")
_RADIUS_BY_SIZE = {"small": 27, "large": 52}  # in canvas pixels
_ADJECTIVES_BY_SIZE = {"small": ("small", "little"), "large": ("large", "big")}
_ONE_SHAPE_TEMPLATES = (
    "A {first} on a {background} background.",
    "A single {sized_first}.",
    "There is one {first} against a {background} backdrop.",
    "A {sized_first} sits alone on {background}.",
    "A {background} picture with a {sized_first} in it.",
    "A drawing of a {first}.",
)
_TWO_SHAPE_TEMPLATES = (
    "A {first} {relation} a {second}.",
    "A {second} {inverse_relation} a {first}.",
    "A {first} and a {second} on a {background} background.",
    "A {sized_first} is {relation} a {sized_second}.",
    "There is a {first} {relation} a {second} on {background}.",
    "Two shapes: a {sized_first} and a {second}.",
)


class _Shape(NamedTuple):
    kind: str
    colour: str
    size: str


class _Scene(NamedTuple):
    shapes: list[_Shape]  # from top to bottom, or from left to right
    background: str
    is_vertical: bool


def generate_synthetic_dataset(output_directory: Path, settings: SyntheticSettings) -> list[Record]:
    """Write the images to `output_directory` as PNG files, and return their records."""
    output_directory.mkdir(parents=True, exist_ok=True)
    records = []
    for split in SPLITS:
        for index in range(getattr(settings, split)):
            rng = random.Random(f"{settings.seed} {split} {index}")
            file_name = f"{split}_{index:05}.png"
            scene = _sample_scene(rng)
            _render_scene(scene, rng).save(output_directory / file_name)
            captions = _sample_captions(scene, rng)
            records.append(Record(id=file_name, file=file_name, captions=captions, split=split))
    return records


def _sample_scene(rng: random.Random) -> _Scene:
    shape_count = rng.choice((1, 2, 2))
    shapes = [
        _Shape(kind=rng.choice(_SHAPE_KINDS), colour=colour, size=rng.choice(list(_RADIUS_BY_SIZE)))
        for colour in rng.sample(list(_SHAPE_COLOURS), shape_count)
    ]
    background = rng.choice(list(_BACKGROUND_COLOURS))
    return _Scene(shapes, background, is_vertical=rng.random() < 0.5)


def _render_scene(scene: _Scene, rng: random.Random) -> Image.Image:
    """Space the shapes evenly along the scene's axis, with random jitter."""
    canvas = Image.new("RGB", (_CANVAS_SIZE, _CANVAS_SIZE), _BACKGROUND_COLOURS[scene.background])
    draw = ImageDraw.Draw(canvas)
    for index, shape in enumerate(scene.shapes):
        main_axis = _CANVAS_SIZE * (index + 0.5) / len(scene.shapes) + rng.uniform(-8, 8)
        cross_axis = _CANVAS_SIZE / 2 + rng.uniform(-30, 30)
        if scene.is_vertical:
            _draw_shape(draw, shape, x=cross_axis, y=main_axis)
        else:
            _draw_shape(draw, shape, x=main_axis, y=cross_axis)
    return canvas.reduce(_CANVAS_SIZE // _IMAGE_SIZE)


def _draw_shape(draw: ImageDraw.ImageDraw, shape: _Shape, x: float, y: float) -> None:
    radius = _RADIUS_BY_SIZE[shape.size]
    colour = _SHAPE_COLOURS[shape.colour]
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    match shape.kind:
        case "circle":
            draw.ellipse((left, top, right, bottom), colour)
        case "square":
            draw.rectangle((left, top, right, bottom), colour)
        case "triangle":
            draw.polygon((left, bottom, x, top, right, bottom), colour)
        case "cross":
            draw.line((left, y, right, y), colour, width=2 * radius // 3)
            draw.line((x, top, x, bottom), colour, width=2 * radius // 3)


def _sample_captions(scene: _Scene, rng: random.Random) -> list[str]:
    templates = _TWO_SHAPE_TEMPLATES if len(scene.shapes) == 2 else _ONE_SHAPE_TEMPLATES
    phrases = {
        "background": scene.background,
        "relation": "above" if scene.is_vertical else "left of",
        "inverse_relation": "below" if scene.is_vertical else "right of",
    }
    captions = []
    for template in rng.sample(templates, _CAPTIONS_PER_IMAGE):
        for ordinal, shape in zip(("first", "second"), scene.shapes, strict=False):
            adjective = rng.choice(_ADJECTIVES_BY_SIZE[shape.size])
            phrases[ordinal] = f"{shape.colour} {shape.kind}"
            phrases[f"sized_{ordinal}"] = f"{adjective} {shape.colour} {shape.kind}"
        captions.append(template.format(**phrases))
    return captions
