"""Decide whether a set of captions is English, which selects the tokenizer and the metrics."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import regex

_LATIN_LETTER = regex.compile(r"\p{Latin}")
_NON_LATIN_LETTER = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)
_MAX_NON_LATIN_FRACTION = 0.05
_CAPTIONS_PER_BATCH = 8
_MAX_BATCH_COUNT = 25
# Terse English can be classified as Nigerian Pidgin (pcm), codes as non-linguistic (zxx), and
# medical terms and species names as Latin (la).
_ENGLISH_LABELS = ("en", "pcm", "zxx", "la")
_MAX_ENGLISH_PROBABILITY = 0.05
# Loanwords and proper nouns, as in "spaghetti carbonara", make another language likely, but they
# come without that language's function words.
_MIN_OTHER_PROBABILITY = 0.9
_MIN_OTHER_PROBABILITY_WITH_MARKER = 0.25
# A lower-case word with a non-ASCII letter, or a non-English indefinite article or conjunction.
_NON_ENGLISH_MARKER = regex.compile(
    r"\b(?=\p{Ll})\w*[\p{L}--\p{ASCII}]"
    r"|\b(?i:un[aeo]?|uma?|eine?|een|seekor|seorang|sebuah|et|und)\b",
    regex.V1,
)


def is_english(captions: Iterable[str]) -> bool:
    """Return True unless there is clear evidence that `captions` are in another language.

    The result does not depend on the order of `captions` or on duplicates.
    """
    unique_captions = sorted(set(captions))
    if sum(map(_is_non_latin, unique_captions)) > _MAX_NON_LATIN_FRACTION * len(unique_captions):
        return False
    # A majority vote over small batches: in one long text, rare foreign names would dominate,
    # because the classifier takes the logarithm of n-gram counts.
    stride = max(1, len(unique_captions) // (_CAPTIONS_PER_BATCH * _MAX_BATCH_COUNT))
    sample = unique_captions[::stride]
    batch_count = max(1, len(sample) // _CAPTIONS_PER_BATCH)
    batches = ("\n".join(sample[index::batch_count]) for index in range(batch_count))
    non_english_votes = sum(map(_is_other_language, batches))
    return 2 * non_english_votes <= batch_count


def _is_non_latin(caption: str) -> bool:
    if caption.isascii():
        return False
    return len(_NON_LATIN_LETTER.findall(caption)) > len(_LATIN_LETTER.findall(caption))


def _is_other_language(text: str) -> bool:
    probabilities = dict(_load_language_identifier().rank(text.lower()))
    english_probability = sum(probabilities[label] for label in _ENGLISH_LABELS)
    has_marker = _NON_ENGLISH_MARKER.search(text)
    threshold = _MIN_OTHER_PROBABILITY_WITH_MARKER if has_marker else _MIN_OTHER_PROBABILITY
    return (
        english_probability < _MAX_ENGLISH_PROBABILITY and max(probabilities.values()) > threshold
    )


@cache
def _load_language_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
