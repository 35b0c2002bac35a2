"""Parses headerless lines: `IMAGE#NUMBER CAPTION`, as in Flickr's files, or `IMAGE CAPTION`."""

import re
from collections.abc import Sequence
from itertools import islice

from captionlab.data.formats.rows import ParsedRows, Row, RowError
from captionlab.data.image_names import is_image_identifier

_SAMPLE_LINE_COUNT = 10
_CAPTION_NUMBER = r"(#[A-Za-z][\w-]*)?#\d+"  # with an optional tag, as in a.jpg#en#0
_NAME_WITHOUT_SPACES = r"[^\s,;|]+?"
# In order of precedence. Without a tab, a name may contain spaces only if it ends in a suffix.
_NUMBERED_PATTERNS = (
    re.compile(rf"(?P<file>[^\t]+?){_CAPTION_NUMBER} *\t(?P<caption>.*)"),
    re.compile(rf"(?P<file>[^\t,;|]+?\.\w{{3,4}}){_CAPTION_NUMBER}(\s+(?P<caption>.*))?"),
    re.compile(rf"(?P<file>{_NAME_WITHOUT_SPACES}){_CAPTION_NUMBER}(\s+(?P<caption>.*))?"),
)
_UNNUMBERED_PATTERN = re.compile(rf"(?P<file>{_NAME_WITHOUT_SPACES}) +(?P<caption>[^\s,;|][^\t]*)")


def parse_token_lines(lines: Sequence[str]) -> ParsedRows | None:
    """Return a result for each non-blank line, or None if the first lines have another format."""
    nonblank_lines = filter(None, map(str.strip, lines))
    sample = list(islice(nonblank_lines, _SAMPLE_LINE_COUNT))
    if sum(bool(_match_numbered_line(line)) for line in sample) >= len(sample) / 2:
        match_line = _match_numbered_line
        expected_format = "IMAGE#NUMBER<tab>CAPTION"
    elif all(map(_match_unnumbered_line, sample)):
        match_line = _match_unnumbered_line
        expected_format = "IMAGE CAPTION"
    else:
        return None

    rows: ParsedRows = []
    for line_number, line in enumerate(map(str.strip, lines), start=1):
        if not line:
            continue
        location = f"line {line_number}"
        if match := match_line(line):
            rows.append(Row(location, match["file"], [match["caption"] or ""]))
        else:
            rows.append(RowError(location, f"expected '{expected_format}', as on the other lines"))
    return rows


def _match_numbered_line(line: str) -> re.Match[str] | None:
    for pattern in _NUMBERED_PATTERNS:
        if match := pattern.fullmatch(line):
            return match
    return None


def _match_unnumbered_line(line: str) -> re.Match[str] | None:
    match = _UNNUMBERED_PATTERN.fullmatch(line)
    return match if match and is_image_identifier(match["file"]) else None
