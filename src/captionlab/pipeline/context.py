"""The first argument of every stage's run function."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from captionlab.config.experiment import Experiment
from captionlab.data.records import Record
from captionlab.data.resolver import DataResolver
from captionlab.pipeline.paths import Layout
from captionlab.storage.files import read_json
from captionlab.tracking.tracker import Tracker


@dataclass(frozen=True)
class StageContext:
    """The experiment that a stage belongs to, and where the stage writes and logs."""

    experiment: Experiment
    work_directory: Path  # kept after an interruption, until params, code or inputs change
    tracker: Tracker

    @property
    def layout(self) -> Layout:
        return self.experiment.layout

    def get_output_path(self, path: Path) -> Path:
        """Return where to write the output `path`. The runner publishes it on success."""
        return self.work_directory / path.name

    def load_records(self, dataset: str) -> list[Record]:
        """Return a data set's records, in the order of the rows of its feature files."""
        return [Record(**fields) for fields in read_json(self.layout.get_records_path(dataset))]

    def build_image_locator(self, dataset: str) -> Callable[[str], Path]:
        """Return a function that maps a record's `file` to the path of its image."""
        image_directory = self.experiment.params.datasets[dataset].photos
        if image_directory is None:
            return self.layout.get_synthetic_images_path(dataset).joinpath
        return DataResolver().build_locator(image_directory)
