"""Fake scores, for tests of the report's tables."""

import numpy as np

from captionlab.metrics.bootstrap import bootstrap_means
from captionlab.metrics.names import ALL_METRIC_NAMES
from captionlab.reporting.comparison import build_comparison_table, build_reproduced_row
from captionlab.reporting.entry_scores import EntryScores
from captionlab.reporting.papers import load_papers

SPECIAL_CHARACTERS = r"<script>alert(1)</script> 100% & $(reboot) #1 a_b {x} ~^\ |"
_IMAGE_COUNT = 500


def create_entry_scores(name, *scores, is_synthetic=False, metrics=ALL_METRIC_NAMES, **labels):
    """Return an entry with one seed for each of `scores`, labelled as the papers' COCO split."""
    summary = {
        **load_papers().datasets["COCO"].model_dump(),
        "dataset": "coco",
        "split": "test",
        "photos": _IMAGE_COUNT,
        "encoders": "a+b",
        "decoding": "beam 3",
        "members": 1,
        "without_spice": "no files.",
        **labels,
    }
    shared_noise = np.random.default_rng(0).gamma(2, 0.5, _IMAGE_COUNT)
    entry_noise = np.random.default_rng(list(name.encode())).normal(0, 0.1, _IMAGE_COUNT)
    noise = shared_noise + entry_noise
    noise -= noise.mean()
    resamples = [bootstrap_means(dict.fromkeys(metrics, noise + score / 100)) for score in scores]
    return EntryScores(name, [summary] * len(scores), resamples, is_synthetic, encoder_notes=[])


def build_table_with_row(table_name, row_key, entry):
    """Return the paper's table and its data, with `entry` in the row `row_key`."""
    row = build_reproduced_row(load_papers().tables[table_name], entry)
    return build_comparison_table(table_name, {row_key: row})
