"""Test each claim of the papers on the table rows that an experiment fills in."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from captionlab.metrics.names import ALL_METRIC_NAMES
from captionlab.metrics.significance import PairedDifference, compute_paired_difference
from captionlab.reporting.entry_scores import SYNTHETIC_NOTE, EntryScores
from captionlab.reporting.papers import CLAIMS_TABLE, Claim, load_papers
from captionlab.reporting.table import Heading, Row, Table, format_difference

_HEADINGS = [
    *map(Heading, ["Claim", "Verdict", "Comparison", "Seeds", "Gain", "95% interval"]),
    Heading("Published", "gain"),
    Heading("Published", "in our interval"),
]
_NOT_TESTED = "not tested"
_METHOD_NOTES = [
    "Each comparison has its own verdict: supported if the 95% interval of its gain lies above "
    "zero, contradicted if it lies below zero, and otherwise within noise. Intervals are not "
    "widened for the number of comparisons.",
    "The last column says whether the paper's gain lies inside our interval. The paper's gain is "
    "from single runs with its own data, features and schedules, and its uncertainty is not "
    "counted.",
    "The test is paired: both models are scored on the same 1,000 bootstrap resamples of the "
    "images. Where a model has several seeds, the pooled variance between seeds is added, and the "
    "interval is Student's t with Satterthwaite's degrees of freedom. With one seed on each side "
    "(1 / 1), the verdict is about those two trained models alone.",
]


class _Comparison(NamedTuple):
    better: EntryScores  # according to the paper
    other: EntryScores
    difference: PairedDifference
    published_gain: float | None

    @property
    def contains_published_gain(self) -> bool | None:
        if self.published_gain is None:
            return None
        return self.difference.low <= self.published_gain <= self.difference.high


def build_claims_table(entries: Mapping[str, EntryScores]) -> tuple[Table, pd.DataFrame]:
    """Return the table and its data, with a row per comparison. `entries` is keyed by TABLE.ROW."""
    title = "The papers' claims"
    notes = list(_METHOD_NOTES)
    if any(entry.is_synthetic for entry in entries.values()):
        title += " (synthetic)"
        notes.insert(0, SYNTHETIC_NOTE)
    rows = []
    records: list[dict[str, Any]] = []
    for claim in load_papers().claims:
        labels = {"claim": claim.claim, "verdict": _NOT_TESTED, "metric": claim.metric}
        comparisons = list(_compare_pairs(claim, entries))
        for index, comparison in enumerate(comparisons):
            first_cell = claim.claim if index == 0 else ""
            rows.append(Row([first_cell, *_format_cells(comparison, claim.metric)]))
            records.append(labels | _build_record(comparison))
        if not comparisons:
            empty_cells = [""] * (len(_HEADINGS) - 2)
            rows.append(Row([claim.claim, _NOT_TESTED, *empty_cells]))
            records.append(labels)
    table = Table(CLAIMS_TABLE, title, _HEADINGS, text_column_count=3, rows=rows, notes=notes)
    return table, pd.DataFrame(records).round(4)


def _compare_pairs(claim: Claim, entries: Mapping[str, EntryScores]) -> Iterator[_Comparison]:
    """Yield the pairs of `claim` whose two rows are both filled in, on the same data set."""
    for pair in claim.pairs:
        better, other = map(entries.get, pair)
        if not (better and other and better["dataset"] == other["dataset"]):
            continue
        difference = compute_paired_difference(
            better.get_resamples(claim.metric), other.get_resamples(claim.metric)
        )
        high, low = (_get_published_score(row_name, claim.metric) for row_name in pair)
        published_gain = None if high is None or low is None else high - low
        yield _Comparison(better, other, difference, published_gain)


def _get_published_score(row_name: str, metric: str) -> float | None:
    table_name, key = row_name.split(".")
    table = load_papers().tables[table_name]
    text = table.get_published_scores(table.get_row(key)).get((metric, ""))
    return float(text) if text else None


def _format_cells(comparison: _Comparison, metric: str) -> list[str]:
    better, other, difference, published_gain = comparison
    return [
        difference.verdict,
        f"{better.name} − {other.name}, {ALL_METRIC_NAMES[metric]}",
        f"{better.seed_count} / {other.seed_count}",
        format_difference(difference.value),
        f"{format_difference(difference.low)} to {format_difference(difference.high)}",
        "–" if published_gain is None else format_difference(published_gain),
        {True: "yes", False: "no", None: "–"}[comparison.contains_published_gain],
    ]


def _build_record(comparison: _Comparison) -> dict[str, Any]:
    better, other, difference, published_gain = comparison
    return {
        "verdict": difference.verdict,
        "better": better.name,
        "other": other.name,
        "gain": difference.value,
        "low": difference.low,
        "high": difference.high,
        "counts_seeds": difference.counts_seeds,
        "published_gain": published_gain,
        "published_in_interval": comparison.contains_published_gain,
        "synthetic": better.is_synthetic,
    }
