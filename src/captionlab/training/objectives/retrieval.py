"""Trains the retrieval model that computes DA's contrastive reward."""

import torch
from torch import Tensor

from captionlab.config.retrieval import RetrievalTrainSettings
from captionlab.models.retrieval import Retrieval, compute_retrieval_ranks
from captionlab.training.data_loader import Batch
from captionlab.training.objectives.base import Objective

_VALIDATION_CAPTIONS_PER_IMAGE = 5
_VALIDATION_RECALL_CUTOFFS = (1, 5, 10)  # for model selection, independent of the reported recall


class RetrievalObjective(Objective[Retrieval, RetrievalTrainSettings]):
    """Minimizes the triplet loss of DA's Eq. 19."""

    score_name = "val_recall"
    use_hard_negatives = True

    def begin_epoch(self, epoch: int) -> None:
        # From random weights, hard negatives alone make all similarities collapse to one value.
        self.use_hard_negatives = epoch >= self.settings.warmup_epochs

    @property
    def schedule_state(self) -> bool:
        return self.use_hard_negatives

    def compute_losses(self, batch: Batch) -> dict[str, Tensor]:
        losses = self.network.compute_contrastive_losses(
            batch.features, batch.targets, self.use_hard_negatives
        )
        return {"loss": losses.mean()}

    @torch.no_grad()
    def validate(self) -> float:
        """Return the mean of the caption-to-image recall at 1, 5 and 10, in percent."""
        images = []
        captions = []
        for batch in self.loader.iter_eval_batches("val", _VALIDATION_CAPTIONS_PER_IMAGE):
            images.append(self.network.embed_images(batch.features))
            captions.append(self.network.embed_captions(batch.targets))
        ranks = compute_retrieval_ranks(torch.cat(images), torch.cat(captions))
        is_recalled = torch.stack([ranks <= cutoff for cutoff in _VALIDATION_RECALL_CUTOFFS])
        return 100 * is_recalled.float().mean().item()
