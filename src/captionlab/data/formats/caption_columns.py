"""Decides which of a table's caption-like columns hold references, and which predictions."""

import re
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from captionlab.data.formats.column_names import (
    FALLBACK_PREDICTION_PATTERNS,
    GROUND_TRUTH_PATTERN,
    MODEL_OUTPUT_PATTERN,
    PREDICTION_PATTERN,
    REFERENCE_PATTERNS,
    SYNONYM_PATTERNS,
    format_column_names,
    format_missing_column,
    get_stem,
    is_caption_name,
    is_prediction_stem,
)
from captionlab.data.formats.column_values import (
    LIST_LITERAL_START,
    is_mostly_image_names,
    is_mostly_sentences,
    is_null,
    is_sentence,
    sample_cells,
    sample_values,
)
from captionlab.data.formats.rows import Cells, ColumnError, Role

_LETTER = re.compile(r"[^\W\d_]")
_TEXT_KEYWORD = re.compile(r"cap|text|sentence|description")  # in a name, it rules out class labels
_MAX_LABEL_WORD_COUNT = 2


class _Candidate(NamedTuple):
    """A column whose name suggests captions."""

    column_index: int
    stem: str
    cells: list[Any]  # a sample, including empty cells

    @property
    def values(self) -> list[Any]:
        """The sampled cells that are not empty."""
        return [cell for cell in self.cells if not is_null(cell) and cell not in ("", [])]


def select_caption_columns(header: Sequence[str], rows: Sequence[Cells], role: Role) -> list[int]:
    """Return the indices of the one column, or of the numbered columns, that hold `role`.

    Raise `ColumnError` if there is no such column, or if the choice is ambiguous.
    """
    candidates: list[_Candidate] = []
    non_text_indices: list[int] = []
    for index, name in enumerate(header):
        if not is_caption_name(name):
            continue
        values = sample_values(rows, index)
        is_boolean = bool(values) and all(type(value) is bool for value in values)
        if is_boolean or is_mostly_image_names(values):
            non_text_indices.append(index)
        else:
            candidates.append(_Candidate(index, get_stem(name), sample_cells(rows, index)))

    if role == "predictions":
        selected = _select_predictions(candidates)
    else:
        selected = _select_references(candidates, is_paired=role == "paired references")

    content = role.removeprefix("paired ")
    if not selected and non_text_indices:
        names = format_column_names(header, non_text_indices)
        raise ColumnError(f"{names} is not text that describes an image")
    if not selected:
        raise ColumnError(format_missing_column(header, content))
    indices = sorted(column.column_index for column in selected)
    if len({column.stem for column in selected}) > 1:
        raise ColumnError(
            f"the {content} could be any of {format_column_names(header, indices)}. "
            "Rename or remove all but one"
        )
    return indices


def _select_references(candidates: list[_Candidate], is_paired: bool) -> list[_Candidate]:
    """Return the columns of highest precedence. Different stems mean an ambiguous choice.

    `is_paired` is True if the same file also gives the predictions.
    """
    eligible = [column for column in candidates if not is_prediction_stem(column.stem)]
    ground_truth = [
        column
        for column in eligible
        if _is_ground_truth(column) and is_mostly_sentences(column.values)
    ]
    if not ground_truth:
        selected = _select_by_precedence(eligible, REFERENCE_PATTERNS)
        # A name such as generated_caption holds the references if no other column does.
        return selected or _select_by_precedence(candidates, SYNONYM_PATTERNS)

    # Beside a ground truth column, `caption` is the prediction.
    if is_paired or all("caption" in column.stem or _has_lists(column) for column in ground_truth):
        return ground_truth
    # One string in `gt` may be a class label, and one in `reference` a citation, so these are
    # ambiguous beside any other caption column.
    others = [column for column in eligible if not _is_ground_truth(column)]
    return ground_truth + _select_by_precedence(others, REFERENCE_PATTERNS)


def _select_predictions(candidates: list[_Candidate]) -> list[_Candidate]:
    """Return the columns of highest precedence. Different stems mean an ambiguous choice."""
    # `explicit` columns are named as predictions. `fallback` ones have a name such as `caption`.
    explicit = [column for column in candidates if is_prediction_stem(column.stem)]
    others = [
        column
        for column in candidates
        if not is_prediction_stem(column.stem) and not _is_ground_truth(column)
    ]
    fallback = _select_by_precedence(others, FALLBACK_PREDICTION_PATTERNS)

    eligible = [column for column in explicit if _is_text_column(column)]
    if any("caption" in column.stem and is_mostly_sentences(column.values) for column in fallback):
        eligible = [column for column in eligible if not _is_label_column(column)]
    selected = _select_by_precedence(eligible, (PREDICTION_PATTERN, MODEL_OUTPUT_PATTERN))
    if not selected:
        return fallback or explicit

    # A list of captions holds references, so it does not make the choice ambiguous.
    conflicting = [column for column in fallback if not _has_lists(column)]
    if MODEL_OUTPUT_PATTERN.fullmatch(selected[0].stem):
        return selected + conflicting
    # Values that are much shorter than another column's may be labels, such as "golden retriever".
    word_count = _compute_mean_word_count(selected[0])
    if 0 < word_count <= _MAX_LABEL_WORD_COUNT and not _TEXT_KEYWORD.search(selected[0].stem):
        return selected + [
            column for column in conflicting if _compute_mean_word_count(column) > 2 * word_count
        ]
    return selected


def _select_by_precedence(
    columns: list[_Candidate], patterns: Iterable[re.Pattern[str]]
) -> list[_Candidate]:
    """Return the `columns` that match the first of `patterns` that matches any."""
    for pattern in patterns:
        if matches := [column for column in columns if pattern.fullmatch(column.stem)]:
            return matches
    return []


def _is_ground_truth(column: _Candidate) -> bool:
    return bool(GROUND_TRUTH_PATTERN.fullmatch(column.stem))


def _is_text_column(column: _Candidate) -> bool:
    """Return whether a prediction column holds text, as opposed to numbers or nulls."""
    if not column.values:
        # Empty predictions count as text, so that the references are not scored in their place.
        return "" in column.cells and not MODEL_OUTPUT_PATTERN.fullmatch(column.stem)
    return any(map(_contains_letter, column.values))


def _contains_letter(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_contains_letter, value.values()))
    if isinstance(value, list):
        return any(map(_contains_letter, value))
    return isinstance(value, str) and bool(_LETTER.search(value))


def _is_label_column(column: _Candidate) -> bool:
    """Return whether a prediction column holds class labels.

    One sentence rules that out, because a weak model's captions are often single words.
    """
    if not column.values or _TEXT_KEYWORD.search(column.stem):
        return False
    return not any(map(is_sentence, column.values))


def _has_lists(column: _Candidate) -> bool:
    return any(
        isinstance(value, list) or LIST_LITERAL_START.match(str(value)) for value in column.values
    )


def _compute_mean_word_count(column: _Candidate) -> float:
    return fmean([len(str(value).split()) for value in column.values] or [0])
