"""Resolve the model argument of `captionlab caption` and `captionlab export` to a model file."""

import csv
import logging
import shlex
from pathlib import Path
from typing import Any

from captionlab import included
from captionlab.config.experiment import Experiment
from captionlab.config.runs import Run
from captionlab.errors import UserError
from captionlab.features.settings import ImportSettings
from captionlab.pipeline.plan import has_plan

logger = logging.getLogger(__name__)

SelectedModel = tuple[Path, dict[str, Any]]  # a model file, and its `decode` settings


def resolve_model_argument(argument: Path) -> SelectedModel:
    """Resolve `argument`: "included", a model file, or an experiment directory."""
    if argument == Path("included"):
        return _select_included_model()
    if not argument.is_dir():
        return argument, {}
    if not (argument / "params.yaml").exists():
        raise UserError(
            f"{argument.absolute()} has no params.yaml. Name a trained model, or create an "
            "experiment with `captionlab init`."
        )
    return _select_best_model(Experiment(argument / "params.yaml"))


def select_default_model(directory: Path) -> SelectedModel:
    """Return the best model of the experiment in `directory`, or else the included model.

    An experiment counts only if some run can caption real images, so the demo does not.
    """
    if has_plan(directory):
        experiment = Experiment(directory / "params.yaml")
        if any(_can_caption_real_images(experiment, run) for run in experiment.runs.values()):
            return _select_best_model(experiment)
    return _select_included_model()


def _select_included_model() -> SelectedModel:
    logger.info("Using the included model, which is for non-commercial use.")
    return included.MODEL, included.DECODE


def _select_best_model(experiment: Experiment) -> SelectedModel:
    """Return the trained model with the best validation CIDEr, which must be of one data set."""
    ciders = _read_validation_ciders(experiment)
    if not ciders:
        raise UserError(f"{experiment.path} has no trained model yet. Run `dvc repro` first.")

    def get_model_path(run: Run) -> Path:
        return experiment.root / experiment.layout.get_model_path(run.name)

    runs = [experiment.runs[name] for name in sorted(ciders, key=lambda name: -ciders[name])]
    candidates = [run for run in runs if _can_caption_real_images(experiment, run)] or runs
    best_by_dataset: dict[str, Run] = {}
    for run in candidates:
        best_by_dataset.setdefault(run.dataset, run)
    if len(best_by_dataset) > 1:
        choices = [
            f"  {dataset}: {shlex.quote(str(get_model_path(run)))}"
            for dataset, run in sorted(best_by_dataset.items())
        ]
        raise UserError(
            f"{experiment.path} has models of {len(choices)} data sets, whose validation scores "
            "are not comparable. Name a model file; the best of each data set is:\n"
            + "\n".join(choices)
        )
    [best_run] = best_by_dataset.values()
    assert best_run.decode
    logger.info(
        "Using %s, the best on validation.", experiment.layout.get_model_path(best_run.name)
    )
    return get_model_path(best_run), best_run.decode.model_dump()


def _read_validation_ciders(experiment: Experiment) -> dict[str, float]:
    """Return the best validation CIDEr of each captioning run whose training has finished."""
    ciders = {}
    for name, run in experiment.runs.items():
        model_path = experiment.root / experiment.layout.get_model_path(name)
        curve_path = experiment.root / experiment.layout.get_curve_path(name)
        if run.decode and model_path.exists() and curve_path.exists():
            with curve_path.open() as file:
                ciders[name] = max(float(row["val_cider"]) for row in csv.DictReader(file))
    return ciders


def _can_caption_real_images(experiment: Experiment, run: Run) -> bool:
    """Return False if `run` needs imported features, or trains on synthetic images."""
    params = experiment.params
    if any(isinstance(params.encoders[name], ImportSettings) for name in run.encoders):
        return False
    return not params.datasets[run.dataset].scenes
