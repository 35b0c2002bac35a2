"""DA's retrieval model, which measures how well a caption identifies its image (Eqs. 16-19)."""

from collections.abc import Mapping

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from captionlab.config.retrieval import RetrievalSettings
from captionlab.data.vocabulary import is_eos_or_pad
from captionlab.features.types import FeatureBatch, FeatureShape


class Retrieval(nn.Module):
    """Embeds images and captions as unit vectors in a joint space. It uses one encoder."""

    settings_type = RetrievalSettings

    def __init__(
        self,
        settings: RetrievalSettings,
        encoders: Mapping[str, FeatureShape],
        vocabulary_size: int,
    ) -> None:
        super().__init__()
        self.settings = settings
        [(self.encoder, shape)] = encoders.items()
        self.embedding = nn.Embedding(vocabulary_size, settings.embedding_size)
        nn.init.uniform_(self.embedding.weight, -0.1, 0.1)
        self.gru = nn.GRU(settings.embedding_size, settings.hidden_size, batch_first=True)
        self.image_projection = nn.Linear(shape.pooled_size, settings.joint_size, bias=False)
        self.caption_projection = nn.Linear(settings.hidden_size, settings.joint_size, bias=False)

    def embed_images(self, features: FeatureBatch) -> Tensor:
        """Map the encoder's global vectors to [images, joint]."""
        return F.normalize(self.image_projection(features[self.encoder].pooled), dim=-1)  # Eq. 16

    def embed_captions(self, tokens: Tensor) -> Tensor:
        """Map `tokens` [images, captions, steps] to [images, captions, joint]."""
        sequences = tokens.flatten(0, 1)
        states, _ = self.gru(self.embedding(sequences))  # [images * captions, steps, hidden]
        last_word_index = (~is_eos_or_pad(sequences)).sum(1).clamp(min=1) - 1
        last_states = states[torch.arange(len(sequences), device=tokens.device), last_word_index]
        embeddings = F.normalize(self.caption_projection(last_states), dim=-1)  # Eq. 17
        return embeddings.unflatten(0, tokens.shape[:2])

    def compute_contrastive_losses(
        self, features: FeatureBatch, tokens: Tensor, use_hard_negatives: bool = True
    ) -> Tensor:
        """Return `compute_triplet_losses` for `features` and `tokens` [images, captions, steps]."""
        images = self.embed_images(features)
        captions = self.embed_captions(tokens)
        return self.compute_triplet_losses(images, captions, use_hard_negatives)

    def compute_triplet_losses(
        self, images: Tensor, captions: Tensor, use_hard_negatives: bool = True
    ) -> Tensor:
        """Return the loss of Eq. 19 for each caption, [images, captions].

        The negatives of a caption are the other images, and the caption at the same index of each
        other image. RL's samples and its greedy baseline thus have equally many negatives.

        Args:
            images: [images, joint], the embeddings of distinct images.
            captions: [images, captions, joint].
            use_hard_negatives: Take the maximum over the negatives if true, and the sum otherwise.
        """
        similarity = captions @ images.T  # Eq. 18, [caption's image, captions, compared image]
        positives = (captions * images[:, None]).sum(-1, keepdim=True)  # s(I, c)
        is_positive = torch.eye(len(images), dtype=torch.bool, device=images.device)[:, None]
        negatives = torch.stack([similarity.transpose(0, 2), similarity])  # s(I, c') and s(I', c)
        losses = (self.settings.margin + negatives - positives).relu().masked_fill(is_positive, 0)
        return (losses.amax(-1) if use_hard_negatives else losses.sum(-1)).sum(0)


def compute_retrieval_ranks(images: Tensor, captions: Tensor) -> Tensor:
    """Return the 1-based rank of each caption's image among `images`, [images, captions].

    Tied images all get the worst of their ranks.

    Args:
        images: [images, joint].
        captions: [images, captions, joint].
    """
    similarity = captions @ images.T  # [caption's image, captions, compared image]
    positives = similarity.diagonal(dim1=0, dim2=2).T
    return (similarity >= positives[..., None]).sum(-1)


MODEL = Retrieval
