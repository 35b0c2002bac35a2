"""Normalization of input features."""

import torch.nn.functional as F
from torch import Tensor


def normalize_l2(vectors: Tensor, norm: float | None) -> Tensor:
    """Scale `vectors` to L2 norm `norm` along the last dimension; no-op if `norm` is None.

    Large norms with a high learning rate cause dead ReLUs in the next layer.
    """
    if norm is None:
        return vectors
    return (norm * F.normalize(vectors, dim=-1)).to(vectors)
