"""The `retrieval` stage."""

from captionlab.pipeline.context import StageContext
from captionlab.pipeline.stages.training import (
    build_data_loader,
    create_initial_bundle,
    train_and_save,
)
from captionlab.training.objectives.retrieval import RetrievalObjective


def run_retrieval(context: StageContext, run_name: str) -> None:
    """Train a retrieval model, for DA's contrastive reward or as a judge."""
    run = context.experiment.runs[run_name]
    settings = context.experiment.params.retrieval[run_name].train
    data_loader = build_data_loader(context, run)
    bundle = create_initial_bundle(run, data_loader)
    objective = RetrievalObjective(bundle.network, data_loader, settings)
    train_and_save(context, run, bundle, objective)
