"""Minimum Bayes risk (MBR) decoding under CIDEr-D, which params.yaml calls `consensus`."""

from functools import cache

import torch
from torch import Tensor

from captionlab.data.vocabulary import END, FIRST_WORD, PAD, replace_eos_with_pad
from captionlab.decoding.sampling import apply_temperature
from captionlab.decoding.tokens import select_tokens_at_quantile
from captionlab.decoding.unroll import build_next_token_fn, unroll_tokens
from captionlab.metrics.cider import MAX_NGRAM_ORDER, compute_mutual_cider
from captionlab.models.base import Captioner, Memory

_MAX_PAIRS_PER_CHUNK = 2**15  # pairs of captions that are scored at once, to limit memory
_COMMON_WORD_COUNT = 3  # the number of words that occur in the captions of most images
_MAX_IDF = 7.0  # the IDF of an n-gram that occurs for one image in a thousand
_UNFINISHED_PENALTY = 100  # exceeds any CIDEr-D score


def decode_mbr(
    model: Captioner,
    memory: Memory,
    sample_count: int,
    step_count: int,
    temperature: float,
    allow_repeats: bool,
) -> Tensor:
    """Return the MBR caption among `sample_count` samples of each image, [images, step_count]."""
    samples = sample_quasi_random(
        model, memory, sample_count, step_count, temperature, allow_repeats
    )
    return select_mbr_caption(samples)


def sample_quasi_random(
    model: Captioner,
    memory: Memory,
    sample_count: int,
    step_count: int,
    temperature: float,
    allow_repeats: bool,
) -> Tensor:
    """Return samples [images, sample_count, step_count] drawn with a fixed Sobol sequence.

    Every image and every call uses the same sequence, so the result is deterministic.
    """

    def sample_tokens(logits: Tensor, step: int, caption_indices: Tensor) -> Tensor:
        points = _get_sobol_points(sample_count, step_count, logits.device)
        quantiles = points[caption_indices, step, None]
        return select_tokens_at_quantile(apply_temperature(logits, temperature), quantiles)

    next_token = build_next_token_fn(model, sample_tokens, allow_repeats)
    return unroll_tokens(model, memory, sample_count, step_count, next_token)


def select_mbr_caption(samples: Tensor) -> Tensor:
    """Return each image's sample with the highest mean CIDEr-D against all of its samples.

    `samples` is [images, captions, steps], and the result is [images, steps]. A sample without END
    is selected only if no sample of the image has one.
    """
    images_per_chunk = max(1, _MAX_PAIRS_PER_CHUNK // samples.shape[1] ** 2)
    chunks = replace_eos_with_pad(samples).split(images_per_chunk)
    scores = torch.cat(
        [compute_mutual_cider(chunk, _estimate_ngram_idf(chunk)) for chunk in chunks]
    )
    is_unfinished = (samples != END).all(-1)
    best_indices = (scores - _UNFINISHED_PENALTY * is_unfinished).argmax(1)
    return samples[torch.arange(len(samples), device=samples.device), best_indices]


def _estimate_ngram_idf(captions: Tensor) -> list[Tensor]:
    """Return, for each n-gram order, the estimated IDF of the n-gram at each position.

    A model stores no document frequencies. Its words are sorted by frequency, so Zipf's law
    estimates them from the token ids.
    """
    word_idf = ((captions - FIRST_WORD).clamp(min=0) / _COMMON_WORD_COUNT).log1p()
    idf_by_order = []
    for order in range(1, min(MAX_NGRAM_ORDER, captions.shape[-1]) + 1):
        idf = word_idf.unfold(-1, order, 1).sum(-1).add(order - 1).clamp(max=_MAX_IDF)
        is_complete = captions[..., order - 1 :] != PAD
        idf_by_order.append(idf * is_complete)
    return idf_by_order


@cache  # which also keeps the host-to-device copy out of a CUDA graph
def _get_sobol_points(sample_count: int, step_count: int, device: torch.device) -> Tensor:
    engine = torch.quasirandom.SobolEngine(step_count, scramble=True, seed=0)
    return engine.draw(sample_count).to(device)
