"""The `table` stage: fill in one of the papers' tables from an experiment, and write its files."""

import hashlib
from pathlib import Path
from zipfile import ZipFile

import pandas as pd

from captionlab.config.experiment import Experiment
from captionlab.pipeline.context import StageContext
from captionlab.reporting.comparison import (
    ReproducedRow,
    build_comparison_table,
    build_reproduced_row,
    describe_models,
)
from captionlab.reporting.measurements import (
    describe_encoders,
    is_synthetic_dataset,
    load_row_scores,
)
from captionlab.reporting.papers import Column, load_papers
from captionlab.reporting.table import Table
from captionlab.storage.files import write_text


def run_table(context: StageContext, name: str) -> None:
    """Write and print the paper's table `name`."""
    table, data = build_paper_table(context.experiment, name)
    write_table(context, table, data)
    print(table.render_markdown())
    entries_by_row = context.experiment.params.tables[name]
    row_labels = {f"row.{row}": entry for row, entry in entries_by_row.items()}
    context.tracker.log_params({"table": name} | row_labels)


def build_paper_table(experiment: Experiment, name: str) -> tuple[Table, pd.DataFrame]:
    """Return the paper's table `name` with the rows that `experiment` fills in, and its data."""
    paper = load_papers().tables[name]
    if paper.kind == "server":
        uploads = experiment.params.tables[name]
        rows = {row: _build_server_row(experiment, upload) for row, upload in uploads.items()}
    else:
        entries = load_row_scores(experiment, name)
        rows = {row: build_reproduced_row(paper, entry) for row, entry in entries.items()}
    return build_comparison_table(name, rows)


def write_table(context: StageContext, table: Table, data: pd.DataFrame) -> None:
    """Write `table` as Markdown and LaTeX, and `data` as CSV, among the stage's outputs."""
    texts = {
        ".md": table.render_markdown(),
        ".tex": table.render_latex(),
        ".csv": data.to_csv(index=False),
    }
    for path in context.layout.get_table_paths(table.name):
        write_text(context.get_output_path(path), texts[path.suffix])


def _build_server_row(experiment: Experiment, upload_name: str) -> ReproducedRow:
    """Use the COCO server's scores in params.yaml, if they are for the upload's captions."""
    upload = experiment.params.uploads[upload_name]
    run = experiment.runs[upload.run]
    path = experiment.layout.get_upload_path(upload_name)
    digest = _hash_upload(path)
    is_synthetic = any(
        is_synthetic_dataset(experiment, dataset) for dataset in (run.dataset, upload.dataset)
    )
    scores = upload.scores if upload.zip == digest else {}

    file_name = f"`uploads/{path.name}`"
    if is_synthetic:
        note = f"Ours are n/a: {file_name} has the server's layout, but its images are not COCO's."
    elif scores:
        note = f"Ours are the server's scores for {file_name}, as entered in params.yaml."
    else:
        reason = ", as the scores in params.yaml are for other captions" if upload.scores else ""
        note = (
            f"Ours are n/a{reason}. If you have a server's scores for {file_name}, enter `scores` "
            f"and `zip: {digest}` under `uploads.{upload_name}`."
        )

    values: dict[Column, float] = {
        (metric, reference_set): value
        for reference_set, values_by_metric in scores.items()
        for metric, value in values_by_metric.items()
    }
    description = describe_models(len(run.members), run.encoders)
    if run.with_test:
        description += ", trained on train and test"
    return ReproducedRow(
        run_name=run.name,
        values=values,
        estimates={},
        seed_count=1,
        is_synthetic=is_synthetic,
        is_comparable=not is_synthetic,
        description=description,
        notes=[note, *describe_encoders(experiment, run)],
    )


def _hash_upload(path: Path) -> str:
    """Hash the captions in the zip at `path`. The prefix stops YAML from reading a number."""
    with ZipFile(path) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    return f"z{hashlib.sha256(content).hexdigest()[:8]}"
