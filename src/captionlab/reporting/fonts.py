"""Select an installed font that can draw a label."""

import warnings
from functools import cache
from pathlib import Path

import matplotlib
from fontTools import unicodedata
from matplotlib import font_manager, ft2font
from PIL import ImageFont, features

_FONT_SIZE = 14
_SCRIPTS_WITHOUT_SHAPING = {"Latn", "Grek", "Cyrl", "Hani", "Hira", "Kana", "Hang", "Zyyy", "Zinh"}
_CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang"}


def select_font(text: str) -> ImageFont.FreeTypeFont:
    """Return a font with every character of `text`: DejaVu Sans, or else one of the system's.

    If `text` would be unreadable, a warning names what to install.
    """
    default_path = str(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"))
    path = default_path
    if missing := _find_missing_characters(default_path, text):
        candidates = (
            font_path
            for font_path in _list_system_fonts()
            if not _find_missing_characters(font_path, text)
        )
        path = next(candidates, default_path)
        if path == default_path:
            _warn_missing_font(unicodedata.script(missing[0]))
    needs_shaping = bool(set(map(unicodedata.script, text)) - _SCRIPTS_WITHOUT_SHAPING)
    if needs_shaping and not features.check("raqm"):
        warnings.warn(
            "Pillow needs FriBiDi to join and order the letters in attention images. Install it "
            "(on Debian and Ubuntu: apt install libfribidi0).",
            stacklevel=1,
        )
    return ImageFont.truetype(path, _FONT_SIZE)


def _warn_missing_font(script: str) -> None:
    script_name = unicodedata.script_name(script)
    family, package = ("CJK", "cjk") if script in _CJK_SCRIPTS else (script_name, "core")
    warnings.warn(
        f"no installed font can draw the {script_name} words in attention images. Install "
        f"Noto Sans {family} (on Debian and Ubuntu: apt install fonts-noto-{package}).",
        stacklevel=1,
    )


@cache
def _list_system_fonts() -> list[str]:
    """Return the paths of the installed fonts, with regular weights first."""
    return sorted(font_manager.findSystemFonts(), key=lambda path: ("Regular" not in path, path))


@cache
def _find_missing_characters(font_path: str, text: str) -> str:
    try:
        font = ft2font.FT2Font(font_path)
        font.set_size(_FONT_SIZE, 72)
    except (OSError, RuntimeError):  # a damaged font, or a bitmap font of other sizes
        return text
    return "".join(character for character in text if not font.get_char_index(ord(character)))
