"""The tokenizers that training, the reward and scoring share, and their inverses.

`ptb` is the official COCO tokenizer, for English. `intl` is sacrebleu's international tokenizer,
for all other text. `papers` is the papers' normalization rule, for training only.

Their libraries are imported on first use, so that training on a stored corpus needs none of them.
"""

import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import regex

from captionlab.data.language import is_english
from captionlab.errors import UserError
from captionlab.metrics.java import start_java_program

ScoringTokenizer = Literal["ptb", "intl"]
Tokenizer = Literal["ptb", "intl", "papers"]

_ALPHANUMERIC = regex.compile(r"[\p{L}\p{N}]")
_DASH = regex.compile(r"\p{Pd}")
_NON_WORD_CHARACTER = regex.compile(r"[^\p{L}\p{M}\p{N}\s]")

# These options change how tokens are spelled, not where they are split: `(` for `-lrb-`, and `£`
# for `#`.
_PTB_UNESCAPED_OPTIONS = (
    "normalizeCurrency=false,normalizeParentheses=false,normalizeOtherBrackets=false"
)
_PTB_CLITIC = r"(?:'(?:s|m|d|re|ve|ll)|n't)"
_SPACE_BEFORE_CLITIC = regex.compile(rf"(?<=\w) (?={_PTB_CLITIC}(?: |$))")
_TRAILING_CLITIC = regex.compile(rf"(.+?)({_PTB_CLITIC})")

# Letters of the scripts that are written without spaces. Line-break class SA is Thai, Lao, Khmer,
# Burmese and related scripts.
_UNSPACED_LETTER = r"[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{lb=SA}]&&[\p{L}\p{M}\p{Nl}]]"
_UNSPACED_GRAPHEME = regex.compile(rf"(?={_UNSPACED_LETTER})\X", regex.V1)
_UNSPACED_WORD = regex.compile(rf"{_UNSPACED_LETTER}|\p{{Tibetan}}", regex.V1)
# Apostrophe, slash, hyphen, Catalan's middle dot, and Hebrew's maqaf, geresh and gershayim.
_WORD_CONNECTOR = regex.compile(r"(?<=\w) ?(['/\-\u00b7\u05be\u05f3\u05f4]) ?(?=\w)")
# Tibetan's tsheg (U+0F0B) ends a syllable, and is part of its spelling.
_SPACE_BEFORE_TSHEG = regex.compile(r"(?<=\w) (?=\u0f0b)")
# Punctuation that stands for a word, such as % and &, is kept.
_PUNCTUATION = r"[\p{P}--[%&#@‰§\u066a\u0f0b]]"
_EDGE_PUNCTUATION = regex.compile(rf"^{_PUNCTUATION}+|{_PUNCTUATION}+$", regex.V1)
# Byte-order mark, soft hyphen and bidirectional controls.
_INVISIBLE_CHARACTER = regex.compile(r"[\ufeff\u00ad\p{Bidi_Control}]")
_CHARACTER_REPLACEMENTS = str.maketrans(
    {"\u2019": "'", "\u2010": "-", "\u2011": "-", "\u200b": " "}
)


def select_tokenizer(captions: Iterable[str]) -> ScoringTokenizer:
    """Return `ptb` if `captions` are English, and otherwise `intl`."""
    return "ptb" if is_english(captions) else "intl"


def has_word(caption: str) -> bool:
    """Return True if `caption` contains a letter or a digit."""
    return _ALPHANUMERIC.search(caption) is not None


def tokenize_captions(captions: Sequence[str], tokenizer: Tokenizer) -> Iterable[list[str]]:
    """Return the lower-case words of each of `captions`, as a vocabulary stores them."""
    if tokenizer == "ptb":
        return map(str.split, run_ptb_tokenizer(captions, escape=False))
    return map(tokenize_intl if tokenizer == "intl" else tokenize_as_papers, captions)


def run_ptb_tokenizer(captions: Sequence[str], escape: bool = True) -> list[str]:
    """Return each of `captions` as space-separated PTB tokens, without punctuation.

    With `escape`, brackets and currency signs are spelled as the official scorers expect.
    """
    from pycocoevalcap.tokenizer.ptbtokenizer import PUNCTUATIONS, STANFORD_CORENLP_3_4_1_JAR

    jar = files("pycocoevalcap") / "tokenizer" / STANFORD_CORENLP_3_4_1_JAR
    arguments = ["-cp", str(jar), "edu.stanford.nlp.process.PTBTokenizer"]
    arguments += ["-preserveLines", "-lowerCase", "-ioFileList", "files.txt"]
    if not escape:
        arguments += ["-options", _PTB_UNESCAPED_OPTIONS]
    # Files, not pipes: the JVM prints its warnings on standard output, among the tokens.
    with TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        # Any line break in a caption would shift all later captions, so normalize white space.
        text = "".join(" ".join(caption.split()) + "\n" for caption in captions)
        (directory / "input.txt").write_text(text, encoding="utf-8", errors="replace")
        (directory / "files.txt").write_text("input.txt output.txt\n")
        with start_java_program(directory, *arguments) as program:
            program.wait()
        # Not splitlines(), which also splits at characters other than the line feed.
        lines = (directory / "output.txt").read_text(encoding="utf-8").split("\n")[:-1]
    if len(lines) != len(captions):
        raise UserError(f"PTBTokenizer returned {len(lines)} lines for {len(captions)} captions")
    return [
        " ".join(word for word in line.rstrip().split(" ") if word not in PUNCTUATIONS)
        for line in lines
    ]


def tokenize_intl(caption: str) -> list[str]:
    """Split `caption` with sacrebleu's `intl` tokenizer, and drop punctuation.

    `l'objet`, `et/ou` and `2.5` stay whole. Scripts without spaces are split into graphemes.
    """
    text = _INVISIBLE_CHARACTER.sub("", caption).translate(_CHARACTER_REPLACEMENTS)
    text = unicodedata.normalize("NFC", text.lower())
    chunks = _UNSPACED_GRAPHEME.sub(r" \g<0> ", text).split()
    return [word for chunk in chunks for word in _tokenize_chunk(chunk)]


@lru_cache(maxsize=2**16)
def _tokenize_chunk(chunk: str) -> tuple[str, ...]:
    """Tokenize `chunk`, which contains no white space."""
    spaced = _load_intl_tokenizer()(chunk)
    spaced = _WORD_CONNECTOR.sub(r"\1", spaced)
    spaced = _SPACE_BEFORE_TSHEG.sub("", spaced)
    words = (_EDGE_PUNCTUATION.sub("", word) for word in spaced.split())
    return tuple(word for word in words if word)


@cache
def _load_intl_tokenizer() -> Callable[[str], str]:
    from sacrebleu.tokenizers.tokenizer_intl import TokenizerV14International

    return TokenizerV14International()


def tokenize_as_papers(caption: str) -> list[str]:
    """Lower-case `caption`, split it at dashes and white space, and delete other punctuation."""
    text = unicodedata.normalize("NFC", caption).lower()
    return _NON_WORD_CHARACTER.sub("", _DASH.sub(" ", text)).split()


def join_words(words: Sequence[str], tokenizer: Tokenizer) -> str:
    """Return `words` as readable text, which `tokenizer` splits into `words` again."""
    if tokenizer == "intl":
        later_words = [_get_separator(left, right) + right for left, right in pairwise(words)]
        return "".join([*words[:1], *later_words])
    text = " ".join(words)
    return _SPACE_BEFORE_CLITIC.sub("", text) if tokenizer == "ptb" else text


def _get_separator(left: str, right: str) -> str:
    """Return no space within a script that has none, unless the words would merge without it."""
    is_unspaced = _UNSPACED_WORD.match(left) and _UNSPACED_WORD.match(right)
    return "" if is_unspaced and tokenize_intl(left + right) == [left, right] else " "


def split_joined_words(text: str, tokenizer: Tokenizer, vocabulary: Container[str]) -> list[str]:
    """Invert `join_words` for `text` made of words in `vocabulary`, without starting Java."""
    if tokenizer == "intl":
        return tokenize_intl(text)
    if tokenizer == "papers":
        return text.split()
    return [word for chunk in text.split() for word in _split_clitics(chunk, vocabulary)]


def _split_clitics(chunk: str, vocabulary: Container[str]) -> list[str]:
    if chunk in vocabulary or not (match := _TRAILING_CLITIC.fullmatch(chunk)):
        return [chunk]
    return [*_split_clitics(match[1], vocabulary), match[2]]
