"""CIDEr-D on token tensors, for rewards, validation and minimum Bayes risk decoding.

It equals pycocoevalcap's score. Internally, tensors have the token position first and the image
last, so that the innermost loop of every operation runs over contiguous memory.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from captionlab.data.vocabulary import PAD
from captionlab.devices import get_active_index

MAX_NGRAM_ORDER = 4
_LENGTH_SIGMA = 6.0
# A length difference above this scales a score by less than exp(-2).
_MAX_LENGTH_DIFFERENCE = 2 * _LENGTH_SIGMA
_KEY_RADIX = 2**31  # A key packs two integers below this value.
_SENTINEL_KEY = 2**62  # This exceeds every other key.


class CiderD:
    """Scores captions against fixed references, which also give the document frequencies.

    An n-gram's key packs the index of its prefix among the references' (n-1)-grams with its last
    token, so the keys of any vocabulary fit in 64 bits.

    Args:
        references: Tokens [references, length], padded with PAD.
        image_indices: The image of each reference [references], in ascending order.
        max_length: The most tokens that a scored caption can have. If all of an image's references
            are far longer, the length penalty would underflow to 0 for every caption, so it uses
            `max_length` as their length. All of their n-grams still count.
    """

    def __init__(
        self, references: Tensor, image_indices: Tensor, *, max_length: int | None = None
    ) -> None:
        self._references = references
        self._reference_counts = image_indices.bincount()  # [images]
        self._reference_offsets = self._reference_counts.cumsum(0) - self._reference_counts
        self._slots = torch.arange(int(self._reference_counts.max()), device=image_indices.device)
        # The inverse document frequency (IDF) of an n-gram that at most one image has.
        self._max_idf = math.log(int(self._reference_counts.count_nonzero()))
        # For each order, the sorted keys of all other n-grams, and their IDFs.
        self._keys: list[Tensor] = []
        self._idfs: list[Tensor] = []

        self._lengths = (references != PAD).sum(1, dtype=torch.int)
        self._norms = self._index_ngrams(image_indices)
        if max_length is not None:
            is_reachable = self._lengths <= max_length + _MAX_LENGTH_DIFFERENCE
            has_reachable_reference = torch.isin(image_indices, image_indices[is_reachable])
            self._lengths[~has_reachable_reference] = max_length

    def _index_ngrams(self, image_indices: Tensor) -> Tensor:
        """Fill `_keys` and `_idfs`, and return the TF-IDF norms [orders, references]."""
        # Concatenate the references: padding is most of the tensor if one reference is long.
        tokens = self._references[self._references != PAD].int()
        # The reference that each token belongs to, and -1 past the last token.
        reference_ids = F.pad(
            torch.repeat_interleave(self._lengths), (0, MAX_NGRAM_ORDER), value=-1
        )
        starts = torch.arange(len(tokens), device=tokens.device, dtype=torch.int)
        # The id of the n-gram at each of `starts`, and the index in `_keys` of each id. Before the
        # first order, the only n-gram is the empty one.
        ngram_ids = torch.zeros_like(tokens)
        table_indices = ngram_ids[:1]
        norms = []
        for last_offset in range(MAX_NGRAM_ORDER):
            is_complete = reference_ids[starts + last_offset] == reference_ids[starts]
            starts = starts[is_complete]
            keys = _pack_keys(ngram_ids[is_complete], tokens[starts + last_offset])
            keys, ngram_ids = keys.unique(return_inverse=True)
            ngram_ids = ngram_ids.int()

            image_ngram_pairs = _pack_keys(image_indices[reference_ids[starts]], ngram_ids).unique()
            document_frequencies = (image_ngram_pairs % _KEY_RADIX).bincount()
            idfs = self._max_idf - document_frequencies.double().log()
            norms.append(
                _compute_tfidf_norms(reference_ids[starts], ngram_ids, idfs, len(self._references))
            )

            # Most n-grams occur in one image. They have the IDF of unseen ones, and need no entry.
            is_shared = document_frequencies > 1
            keys = keys[is_shared]
            keys = _pack_keys(table_indices[keys // _KEY_RADIX], keys % _KEY_RADIX)
            table_indices = is_shared.cumsum(0) - 1
            # The sentinel keeps every result of `searchsorted` in bounds.
            self._keys.append(F.pad(keys, (0, 1), value=_SENTINEL_KEY))
            self._idfs.append(F.pad(idfs[is_shared].float(), (0, 1)))
        return torch.stack(norms)

    def __call__(self, captions: Tensor, image_indices: Tensor) -> Tensor:
        """Score `captions` [images, captions, steps] against the references of `image_indices`.

        Returns [images, captions], on pycocoevalcap's scale of 0 to 10.
        """
        reference_counts = self._reference_counts[image_indices]
        slots = self._slots[:, None]
        # [references, images]. An image with fewer references repeats its last, masked out below.
        rows = self._reference_offsets[image_indices] + torch.minimum(slots, reference_counts - 1)
        references = self._references[rows].permute(2, 0, 1)
        references = references[get_active_index((references != PAD).flatten(1).any(1))]
        references = references.contiguous()[:, :, None]  # [length, references, 1, images]
        captions = _to_position_major(captions)

        scores = _compute_similarity(
            captions,
            ngram_weights=self._iter_ngram_idfs(captions),
            references=references,
            reference_lengths=self._lengths[rows][:, None],
            reference_norms=self._norms[:, rows, None].transpose(2, 3),
        )
        is_valid = (slots < reference_counts)[:, None]
        return ((scores * is_valid).sum(0) / reference_counts).T

    def _iter_ngram_idfs(self, captions: Tensor) -> Iterator[Tensor]:
        """Yield, for each order, the IDF of the n-gram that starts at each position of `captions`.

        The value is 0 where the n-gram extends past the end of the caption.
        """
        prefix_indices = torch.zeros_like(captions)
        last_tokens = captions
        for keys, idfs in zip(self._keys, self._idfs, strict=True):
            query_keys = _pack_keys(prefix_indices, last_tokens)
            indices = torch.searchsorted(keys, query_keys)
            is_in_table = keys.take(indices) == query_keys
            yield torch.where(is_in_table, idfs.take(indices), self._max_idf) * (last_tokens != PAD)
            prefix_indices = torch.where(is_in_table, indices, -1)[:-1]
            last_tokens = last_tokens[1:]


def compute_mutual_cider(captions: Tensor, ngram_weights: Sequence[Tensor]) -> Tensor:
    """Score each caption with all captions of its image, including itself, as the references.

    Args:
        captions: Tokens [images, captions, steps], padded with PAD.
        ngram_weights: For each order, the weight of the n-gram that starts at each position,
            [images, captions, positions]. It replaces the IDF.

    Returns:
        Scores [images, captions].
    """
    captions = _to_position_major(captions)
    references = captions.transpose(1, 2)
    scores = _compute_similarity(
        captions,
        ngram_weights=[_to_position_major(weights) for weights in ngram_weights],
        references=references,
        reference_lengths=(references != PAD).sum(0),
    )
    return scores.mean(0).T


def _to_position_major(values: Tensor) -> Tensor:
    """Convert [images, captions, positions] to [positions, 1, captions, images]."""
    return values.permute(2, 1, 0).contiguous()[:, None]


def _compute_similarity(
    captions: Tensor,
    ngram_weights: Iterable[Tensor],
    references: Tensor,
    reference_lengths: Tensor,
    reference_norms: Tensor | None = None,
) -> Tensor:
    """Return the CIDEr-D of each caption against each reference, [references, captions, images].

    Args:
        captions: [steps, 1, captions, images].
        ngram_weights: For each order, [positions, 1, captions, images].
        references: [length, references, 1, images].
        reference_lengths: [references, 1, images].
        reference_norms: [orders, references, 1, images], or None if the references are the
            captions themselves.
    """
    cosine_sum: Tensor | float = 0.0
    per_order = zip(
        ngram_weights,
        _iter_ngram_counts(captions, captions),
        _iter_ngram_counts(captions, references),
        strict=False,
    )
    for order_index, (weights, caption_counts, reference_counts) in enumerate(per_order):
        # The sums run over positions, so they visit each distinct n-gram `caption_counts` times.
        clipped_products = torch.minimum(caption_counts, reference_counts) * reference_counts
        dot_product = (clipped_products * (weights**2 / caption_counts)).sum(0)
        caption_norm = (weights**2 * caption_counts).sum(0).sqrt()
        if reference_norms is None:
            reference_norm = caption_norm.transpose(0, 1)
        else:
            reference_norm = reference_norms[order_index]
        cosine_sum = cosine_sum + dot_product / (caption_norm * reference_norm).clamp(min=1e-12)

    length_difference = (captions != PAD).sum(0) - reference_lengths
    length_penalty = (-(length_difference**2) / (2 * _LENGTH_SIGMA**2)).exp()
    return 10 / MAX_NGRAM_ORDER * cosine_sum * length_penalty


def _pack_keys(high: Tensor, low: Tensor) -> Tensor:
    return (high.long() * _KEY_RADIX).add_(low)


def _compute_tfidf_norms(
    reference_ids: Tensor, ngram_ids: Tensor, idfs: Tensor, reference_count: int
) -> Tensor:
    """Return the L2 norm of each reference's TF-IDF vector, from one id pair per occurrence."""
    pairs, term_frequencies = _pack_keys(reference_ids, ngram_ids).unique(return_counts=True)
    squares = idfs[pairs % _KEY_RADIX].mul_(term_frequencies).square_()
    sums = squares.new_zeros(reference_count).index_add_(0, pairs // _KEY_RADIX, squares)
    return sums.sqrt().float()


def _iter_ngram_counts(captions: Tensor, texts: Tensor) -> Iterator[Tensor]:
    """Yield, for each order, how often the n-gram at each position of `captions` is in `texts`."""
    tokens_match = (captions.int()[:, None] == texts.int()).view(torch.uint8)
    count_dtype = torch.uint8 if len(texts) < 256 else torch.int
    ngrams_match = tokens_match
    for last_offset in range(MAX_NGRAM_ORDER):
        if last_offset > 0:
            ngrams_match = ngrams_match[:-1, :-1] & tokens_match[last_offset:, last_offset:]
        yield ngrams_match.sum(1, dtype=count_dtype).float()
