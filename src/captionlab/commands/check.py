"""`captionlab check`: reports the statistics and the problems of a data set."""

import json
from pathlib import Path

from captionlab.data.inspection import DatasetReport, inspect_dataset
from captionlab.data.records import SPLITS
from captionlab.data.splits import find_flickr8k_split_lists


def run(captions: Path, images: Path | None, splits: list[Path] | None, as_json: bool) -> int:
    """Print the report, and return the exit status: 1 if the data set has errors, else 0."""
    report = inspect_dataset(captions, images, get_split_lists(captions, splits))
    if as_json:
        print(json.dumps(vars(report) | {"problems": report.faults + report.notes}))
    else:
        print(format_report(report))
    return 1 if report.faults else 0


def get_split_lists(captions_path: Path, list_paths: list[Path] | None) -> dict[str, Path]:
    """Return the list file of each split: from `--splits`, or else Flickr8k's, or else none."""
    if list_paths:
        return dict(zip(SPLITS, list_paths, strict=True))
    return find_flickr8k_split_lists(captions_path)


def format_report(report: DatasetReport) -> str:
    """Return a line for each available statistic, followed by the notes and the errors."""
    lines = []
    if report.images:
        counts = {
            "images": report.images,
            "captions": report.captions,
            "distinct words": report.distinct_words,
        }
        splits_label = "Splits" if report.splits_given else "Splits, drawn"
        statistics = {
            "Columns": report.columns,
            "Counts": _format_counts(counts),
            "Words in a caption": _format_counts(report.words),
            splits_label: _format_counts(report.splits),
        }
        lines += [f"{label}: {text}" for label, text in statistics.items() if text]
    lines += [f"note: {note}" for note in report.notes]
    lines += [f"error: {fault}" for fault in report.faults]
    if not report.notes and not report.faults:
        lines.append("No problems.")
    return "\n".join(lines)


def _format_counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())
