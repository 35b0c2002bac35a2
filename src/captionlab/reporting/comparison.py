"""Build one of the papers' tables, with the reproduced scores below the published ones."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

import pandas as pd

from captionlab.metrics.names import ALL_METRIC_NAMES
from captionlab.metrics.significance import Estimate
from captionlab.reporting.entry_scores import SYNTHETIC_NOTE, EntryScores
from captionlab.reporting.papers import Column, PaperRow, PaperTable, load_papers
from captionlab.reporting.table import (
    Heading,
    Row,
    Table,
    format_difference,
    format_interval,
    format_score,
)

_INTERVALS_NOTE = (
    "Intervals are 95% bootstrap intervals over the images. With several seeds, our score is "
    "their mean and SD their standard deviation."
)


class ReproducedRow(NamedTuple):
    """The scores that an experiment gives for one row of a paper's table."""

    run_name: str
    values: dict[Column, float]
    estimates: dict[Column, Estimate]  # empty for the COCO server, which has no per-image scores
    seed_count: int
    is_synthetic: bool
    is_comparable: bool  # measured on the paper's own data
    description: str  # of the models and their decoding
    notes: list[str]


def describe_models(member_count: int, encoders: list[str]) -> str:
    """Return a phrase such as "4 models on resnet + densenet"."""
    names = " + ".join(encoders)
    return f"{member_count} models on {names}" if member_count > 1 else names


def build_reproduced_row(paper: PaperTable, entry: EntryScores) -> ReproducedRow:
    """Estimate each column of `paper` from the scores of `entry`."""
    estimates = {}
    for metric, reference_set in paper.columns:
        if estimate := entry.estimate_metric(metric):
            estimates[metric, reference_set] = estimate
    expected_labels = load_papers().datasets[paper.dataset].model_dump()
    is_comparable = all(entry[key] == value for key, value in expected_labels.items())

    images = f"{entry['photos']:,} {entry['split']} images of {entry['dataset']}"
    notes = [f"Ours are on {images}.", *entry.encoder_notes]
    if len(estimates) < len(paper.columns):
        reason = entry["without_spice"] or "no reference holds a proposition of that class."
        notes.append(f"SPICE is n/a: {reason}")
    if paper.source and not is_comparable and not entry.is_synthetic:
        notes.append(f"No difference is given, as the data is not the paper's {paper.dataset}.")

    models = describe_models(entry["members"], entry["encoders"].split("+"))
    return ReproducedRow(
        run_name=entry.name,
        values={column: estimate.value for column, estimate in estimates.items()},
        estimates=estimates,
        seed_count=entry.seed_count,
        is_synthetic=entry.is_synthetic,
        is_comparable=is_comparable,
        description=f"{models}, {entry['decoding']}",
        notes=notes,
    )


def build_comparison_table(
    name: str, reproduced_rows: Mapping[str, ReproducedRow]
) -> tuple[Table, pd.DataFrame]:
    """Return the paper's table `name`, and its data with one row per model and metric.

    `reproduced_rows` is keyed by `PaperRow.key`. The other rows show the published scores only.
    """
    paper = load_papers().tables[name]
    row_groups = []
    records: list[dict[str, Any]] = []
    for paper_row in paper.rows:
        reproduced = reproduced_rows.get(paper_row.key or "")
        row_groups.append(list(_iter_rows(paper, paper_row, reproduced)))
        records += _iter_records(paper, paper_row, reproduced)

    if len(paper.columns) == 1:
        headings, rows = _pivot_sources(ALL_METRIC_NAMES[paper.metrics[0]], row_groups)
        text_column_count = 1
    else:
        headings = [Heading("Model"), Heading("Source")]
        text_column_count = len(headings)
        for metric, reference_set in paper.columns:
            headings.append(Heading(ALL_METRIC_NAMES[metric], reference_set))
        rows = [row for group in row_groups for row in group]

    title = paper.title
    notes = _list_notes(paper, reproduced_rows)
    if any(row.is_synthetic for row in reproduced_rows.values()):
        title += ", ours synthetic"
        notes.insert(0, SYNTHETIC_NOTE)
    table = Table(name, title, headings, text_column_count, rows=rows, notes=notes)
    return table, pd.DataFrame(records).convert_dtypes().round(4)


def _list_notes(paper: PaperTable, reproduced_rows: Mapping[str, ReproducedRow]) -> list[str]:
    notes = [f"Published scores are from {paper.source}."] if paper.source else []
    notes += paper.notes

    keys = [row.key for row in paper.rows if row.key]
    ordered = [reproduced_rows[key] for key in keys if key in reproduced_rows]
    run_groups = []
    for description, group in groupby(ordered, key=lambda row: row.description):
        names = ", ".join(f"`{row.run_name}`" for row in group)
        run_groups.append(f"{names} ({description})")
    if run_groups:
        notes.append(f"Our runs, in order: {'; '.join(run_groups)}.")

    for row in reproduced_rows.values():
        notes += row.notes
    if any(row.estimates for row in reproduced_rows.values()):
        notes.append(_INTERVALS_NOTE)
    return list(dict.fromkeys(notes))


def _compute_differences(
    paper: PaperTable, paper_row: PaperRow, reproduced: ReproducedRow
) -> dict[Column, float]:
    """Return reproduced minus published scores, or nothing if the data is not the paper's."""
    if not reproduced.is_comparable:
        return {}
    return {
        column: reproduced.values[column] - float(published)
        for column, published in paper.get_published_scores(paper_row).items()
        if column in reproduced.values
    }


def _iter_rows(
    paper: PaperTable, paper_row: PaperRow, reproduced: ReproducedRow | None
) -> Iterator[Row]:
    """Yield one model's rows: published, reproduced, and the details of the latter."""

    def list_cells(texts: Mapping[Column, str], default: str) -> list[str]:
        return [texts.get(column, default) for column in paper.columns]

    label = paper_row.label
    if paper_row.scores:
        yield Row([label, "published", *list_cells(paper.get_published_scores(paper_row), "–")])
        label = ""
    if not reproduced:
        return
    source = "ours, synthetic" if reproduced.is_synthetic else "ours"
    scores = {column: format_score(value) for column, value in reproduced.values.items()}
    yield Row([label, source, *list_cells(scores, "n/a")], style="ours")

    intervals = {}
    deviations = {}
    for column, estimate in reproduced.estimates.items():
        intervals[column] = format_interval(estimate.low, estimate.high)
        if reproduced.seed_count > 1:
            deviations[column] = format_score(estimate.seed_sd)
    differences = _compute_differences(paper, paper_row, reproduced)
    details = {
        "95% interval": intervals,
        f"SD of {reproduced.seed_count} seeds": deviations,
        "difference": {column: format_difference(value) for column, value in differences.items()},
    }
    for detail_name, texts in details.items():
        if texts:
            yield Row(["", detail_name, *list_cells(texts, "")], style="detail")


def _pivot_sources(
    metric_name: str, row_groups: list[list[Row]]
) -> tuple[list[Heading], list[Row]]:
    """Turn each model's `[label, source, score]` rows into one row with a column per source."""
    scores_by_model = [{row.cells[1]: row.cells[2] for row in group} for group in row_groups]
    longest_first = sorted(scores_by_model, key=len, reverse=True)
    sources = dict.fromkeys(source for scores in longest_first for source in scores)
    headings = [Heading("Model"), *(Heading(metric_name, source) for source in sources)]
    rows = [
        Row([group[0].cells[0], *(scores.get(source, "–") for source in sources)])
        for group, scores in zip(row_groups, scores_by_model, strict=True)
    ]
    return headings, rows


def _iter_records(
    paper: PaperTable, paper_row: PaperRow, reproduced: ReproducedRow | None
) -> Iterator[dict[str, Any]]:
    """Yield one model's rows of the table's CSV file."""
    published_scores = paper.get_published_scores(paper_row)
    differences = _compute_differences(paper, paper_row, reproduced) if reproduced else {}
    for column in paper.columns:
        published = published_scores.get(column)
        estimate = reproduced.estimates.get(column) if reproduced else None
        yield {
            "model": paper_row.label,
            "metric": "_".join(filter(None, column)),
            "published": float(published) if published else None,
            "ours": reproduced.values.get(column) if reproduced else None,
            "low": estimate.low if estimate else None,
            "high": estimate.high if estimate else None,
            "seed_sd": estimate.seed_sd if estimate else None,
            "difference": differences.get(column),
            "seeds": reproduced.seed_count if reproduced else None,
            "run": reproduced.run_name if reproduced else None,
            "synthetic": reproduced.is_synthetic if reproduced else None,
        }
