"""Decode features to caption text with a model bundle. `inference` does the same from images."""

from collections.abc import Callable

from captionlab.acceleration.config import select_acceleration, wrap_with_fallback
from captionlab.config.decoding import DecodeSettings
from captionlab.data.vocabulary import get_step_count
from captionlab.decoding.decode import build_decode_fn
from captionlab.features.types import FeatureBatch
from captionlab.models.base import Captioner
from captionlab.storage.model_bundle import ModelBundle


def build_caption_fn(
    bundle: ModelBundle[Captioner], settings: DecodeSettings
) -> Callable[[FeatureBatch], list[str]]:
    """Return a function that maps a batch of features to one caption per image.

    The function may hold a bf16 copy of the weights, so build another after they change.
    """
    network = bundle.network
    step_count = get_step_count(bundle.max_words)
    decode = wrap_with_fallback(
        select_acceleration(network),
        lambda config: build_decode_fn(
            config.create_replica(network), step_count, settings, config
        ),
    )

    def caption_batch(features: FeatureBatch) -> list[str]:
        return [bundle.vocabulary.decode(tokens) for tokens in decode(features).tolist()]

    return caption_batch
