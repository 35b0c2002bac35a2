"""The multi-label margin loss of RFNet's discriminative supervision (Eq. 18)."""

import torch
import torch.nn.functional as F
from torch import Tensor


def compute_multilabel_margin_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Return the sum of max(0, 1 - s_j + s_i) for each caption, [images, captions].

    j ranges over the words in the caption, and i over the other words. The sum is computed from
    sorted scores and their suffix sums, without a tensor of all pairs (j, i).

    Args:
        scores: s, [images, words].
        labels: [images, captions, steps], indices into the last dimension of `scores`. Duplicate
            and out-of-range indices are ignored.
    """
    scores = scores.to(torch.promote_types(scores.dtype, torch.float))
    word_count = scores.shape[1]
    is_duplicate = (labels[..., None] == labels[..., None, :]).tril(-1).any(-1)
    is_label = (labels >= 0) & (labels < word_count) & ~is_duplicate
    s_j = scores.gather(1, labels.clamp(0, word_count - 1).flatten(1))

    # Sum over all words i. Only those with s_i > s_j - 1 contribute.
    sorted_scores = scores.sort(1).values
    first_active = torch.searchsorted(sorted_scores.detach(), s_j.detach() - 1, right=True)
    suffix_sums = F.pad(sorted_scores.flip(1).cumsum(1).flip(1), (0, 1))
    sum_over_all = suffix_sums.gather(1, first_active) + (word_count - first_active) * (1 - s_j)
    sum_over_all = sum_over_all.view_as(labels)

    # Subtract the terms in which i is also a word of the caption.
    s_j = s_j.view_as(labels)
    label_margins = (1 - s_j[..., None] + s_j[..., None, :]).relu()
    sum_over_labels = (label_margins * is_label[..., None, :]).sum(-1)
    return ((sum_over_all - sum_over_labels) * is_label).sum(-1)
