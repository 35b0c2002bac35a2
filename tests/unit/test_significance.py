"""Confidence intervals and the paired test, against SciPy's t tests."""

import numpy as np
import pytest
from scipy import stats

from captionlab.metrics.bootstrap import bootstrap_means
from captionlab.metrics.significance import compute_paired_difference, estimate_confidence_interval


def bootstrap_seeds(*per_image_scores):
    return list(
        bootstrap_means(
            {str(n): scores / 100 for n, scores in enumerate(per_image_scores)}
        ).values()
    )


def test_estimate_confidence_interval_matches_the_t_interval_of_a_mean():
    values = np.random.default_rng(0).gamma(2, 30, 2000)
    result = estimate_confidence_interval(bootstrap_seeds(values - 1, values + 1))
    assert (result.low, result.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval(), abs=0.2
    )
    assert (result.value, result.seed_sd) == pytest.approx((values.mean(), 2**0.5))


def test_compute_paired_difference_matches_the_paired_t_test_for_one_seed():
    rng = np.random.default_rng(0)
    other = rng.gamma(2, 30, 1000)
    better = other + rng.normal(1, 5, 1000)
    candidate = bootstrap_seeds(better)
    baseline = bootstrap_seeds(other)
    assert compute_paired_difference(candidate, baseline)[1:3] == pytest.approx(
        stats.ttest_rel(better, other).confidence_interval(), abs=0.03
    )
    assert estimate_confidence_interval(candidate).low < estimate_confidence_interval(baseline).high
    verdicts = [
        compute_paired_difference(candidate, baseline).verdict,
        compute_paired_difference(baseline, candidate).verdict,
        compute_paired_difference(candidate, candidate).verdict,
    ]
    assert verdicts == ["supported", "contradicted", "within noise"]


def test_compute_paired_difference_matches_the_t_test_between_seeds_for_constant_scores():
    candidate = [10.0, 12.5, 11.0, 13.0]
    baseline = [9.0, 9.5]
    result = compute_paired_difference(
        *(bootstrap_seeds(*(np.full(9, seed) for seed in side)) for side in (candidate, baseline))
    )
    assert result[1:3] == pytest.approx(stats.ttest_ind(candidate, baseline).confidence_interval())


def test_compute_paired_difference_has_few_false_positives_under_seed_variance():
    rng = np.random.default_rng(0)
    false_verdicts = 0
    for _ in range(100):
        image_scores = rng.gamma(2, 30, 200)
        seeds = bootstrap_seeds(
            *(image_scores + rng.normal(rng.normal(0, 2), 10, 200) for _ in range(5))
        )
        false_verdicts += compute_paired_difference(seeds[:4], seeds[4:]).verdict != "within noise"
    assert false_verdicts <= 10
