"""Build the report's tables of where each stage ran, and of its time and memory."""

import pandas as pd

from captionlab.reporting.table import Heading, Row, Table

_ENVIRONMENT_COLUMNS = ["commit", "versions", "hardware"]
_USAGE_COLUMNS = ["seconds", "memory_gb", "gpu_memory_gb"]
STAGE_COLUMNS = ["stage", *_ENVIRONMENT_COLUMNS, "precision", "finished", *_USAGE_COLUMNS]
_USAGE_NOTE = (
    "Seconds are the wall time of the process that finished the stage, so they leave out any "
    "interrupted attempt. Memory is that process's peak."
)


def build_provenance_table(stages: pd.DataFrame) -> Table:
    """Group the rows of `stages`, which has `STAGE_COLUMNS`, by commit, versions and hardware."""
    rows = [
        Row([str(len(group)), *map(str, environment), group["finished"].max()])
        for environment, group in stages.groupby(_ENVIRONMENT_COLUMNS, sort=False)
    ]
    headings = list(map(Heading, ["Stages", "Commit", "Versions", "Hardware", "Last finished"]))
    return Table(
        name="provenance",
        title="Provenance",
        headings=headings,
        text_column_count=len(headings),
        rows=rows,
        notes=[] if rows else ["This report has no record of its stages."],
    )


def build_usage_table(stages: pd.DataFrame) -> Table:
    """List the time and peak memory of each row of `stages`."""
    headings = [
        *map(Heading, ["Stage", "Hardware", "Precision", "Seconds"]),
        Heading("Peak memory, GB", "host"),
        Heading("Peak memory, GB", "GPU"),
    ]
    rows = []
    for record in stages.to_dict("records"):
        labels = [record[column] for column in ("stage", "hardware", "precision")]
        usage = [_format_usage(record[column]) for column in _USAGE_COLUMNS]
        rows.append(Row(labels + usage))
    return Table(
        name="usage",
        title="Time and memory of each stage",
        headings=headings,
        text_column_count=3,
        rows=rows,
        notes=[_USAGE_NOTE],
    )


def _format_usage(value: float | None) -> str:
    return "–" if pd.isna(value) else f"{value:,.1f}"
