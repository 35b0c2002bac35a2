"""The `ensemble` stage."""

import torch

from captionlab.pipeline.context import StageContext
from captionlab.storage.model_bundle import create_ensemble_bundle, load_model_bundle


def run_ensemble(context: StageContext, run_name: str) -> None:
    """Combine trained captioners into one model file."""
    run = context.experiment.runs[run_name]
    entry = context.experiment.params.ensembles[run_name]
    labels = {"members": "+".join(entry.members), "average": entry.average}
    context.tracker.log_params(run.labels | labels)
    members = [
        load_model_bundle(context.layout.get_model_path(member.name), torch.device("cpu"))
        for member in run.members
    ]
    ensemble = create_ensemble_bundle(members, entry.average)
    ensemble.save(context.get_output_path(context.layout.get_model_path(run_name)))
    context.tracker.log_metrics({"parameters": ensemble.count_parameters()})
