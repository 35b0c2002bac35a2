"""Decodes features with the search algorithm that `DecodeSettings` selects.

Training does not import this module, so an edit to beam search or MBR does not retrain a model.
"""

from collections.abc import Callable
from functools import partial

from torch import Tensor

from captionlab.acceleration.config import AccelerationConfig
from captionlab.config.decoding import DecodeSettings
from captionlab.decoding.beam import beam_search
from captionlab.decoding.greedy import decode_greedy
from captionlab.decoding.mbr import decode_mbr
from captionlab.decoding.search import SearchAlgorithm, build_search_fn, run_search
from captionlab.features.types import FeatureBatch
from captionlab.models.base import Captioner


def decode_features(
    model: Captioner, features: FeatureBatch, step_count: int, settings: DecodeSettings
) -> Tensor:
    """Return one caption per image of `features`, as tokens [images, step_count]."""
    return run_search(model, features, _select_algorithm(settings, step_count))


def build_decode_fn(
    model: Captioner, step_count: int, settings: DecodeSettings, acceleration: AccelerationConfig
) -> Callable[[FeatureBatch], Tensor]:
    """Return an accelerated `decode_features` for repeated calls.

    `model` is the result of `acceleration.create_replica`.
    """
    return build_search_fn(model, _select_algorithm(settings, step_count), acceleration)


def _select_algorithm(settings: DecodeSettings, step_count: int) -> SearchAlgorithm:
    if settings.consensus:
        return partial(
            decode_mbr,
            sample_count=settings.consensus,
            step_count=step_count,
            temperature=settings.temperature,
            allow_repeats=settings.allow_repeats,
        )
    if settings.beam == 1:
        return partial(decode_greedy, step_count=step_count, allow_repeats=settings.allow_repeats)
    return partial(
        beam_search,
        beam_size=settings.beam,
        step_count=step_count,
        allow_repeats=settings.allow_repeats,
        length_penalty=settings.length_penalty,
    )
