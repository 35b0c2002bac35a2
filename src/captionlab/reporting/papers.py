"""Load the papers' published tables and claims from papers.yaml."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from captionlab.settings import Settings
from captionlab.storage.files import read_yaml

CLAIMS_TABLE = "claims"
REFERENCE_SETS = ("c5", "c40")  # of the COCO server

Column = tuple[str, str]  # a metric, and one of REFERENCE_SETS or ""


class PaperRow(NamedTuple):
    key: str | None  # its name under `tables` in params.yaml; None if the row is only quoted
    label: str
    scores: str  # as printed, separated by spaces, with "-" for a missing score


class PaperTable(Settings):
    title: str
    dataset: str
    kind: Literal["split", "server", "recall"] = "split"
    metrics: list[str]
    rows: list[PaperRow]
    source: str = ""
    notes: list[str]

    @property
    def columns(self) -> list[Column]:
        reference_sets = REFERENCE_SETS if self.kind == "server" else ("",)
        return [(metric, name) for metric in self.metrics for name in reference_sets]

    def get_row(self, key: str) -> PaperRow:
        return next(row for row in self.rows if row.key == key)

    def get_published_scores(self, row: PaperRow) -> dict[Column, str]:
        """Return the scores that the paper gives for `row`, as printed."""
        if not row.scores:
            return {}
        pairs = zip(self.columns, row.scores.split(), strict=True)
        return {column: score for column, score in pairs if score != "-"}


class PaperDataset(Settings):
    """The values that a run's scores.json has if the run uses the papers' data."""

    training_photos: int
    ids_sha256: str


class Claim(Settings):
    claim: str
    metric: str = "cider"
    pairs: list[tuple[str, str]]  # (better, other), each as TABLE.ROW


class Papers(Settings):
    datasets: dict[str, PaperDataset]
    tables: dict[str, PaperTable]
    claims: list[Claim]


@cache
def load_papers() -> Papers:
    return Papers(**read_yaml(Path(__file__).with_suffix(".yaml")))
