"""Recall at k: how often a caption ranks its own image among the first k."""

from collections.abc import Sequence

import numpy as np

from captionlab.metrics.bootstrap import Scores, bootstrap_means

RECALL_CUTOFFS = (1, 5, 10)


def compute_recall(ranks: Sequence[int]) -> Scores:
    """Return the percentage of `ranks` within each cutoff.

    `ranks[i]` is the 1-based rank of image i among all images, for its own caption.
    """
    return bootstrap_means({f"recall{k}": np.array(ranks) <= k for k in RECALL_CUTOFFS})
