"""`captionlab report`: rebuild an experiment's report from its predictions."""

from contextlib import chdir
from pathlib import Path

from captionlab.config.experiment import Experiment
from captionlab.reporting.rebuild import rebuild_report


def run(experiment_directory: Path) -> None:
    experiment = Experiment(experiment_directory.absolute() / "params.yaml")
    with chdir(experiment.root):  # the experiment's paths are relative to it
        summary = rebuild_report(experiment)
    print(f"{summary}\n\nThe page is {experiment.layout.report / 'summary.html'}.")
