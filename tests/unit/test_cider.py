import random

import pytest
import torch
from pycocoevalcap.cider.cider import Cider
from torch.nn.utils.rnn import pad_sequence

from captionlab.data.vocabulary import END, PAD, tokenize_caption
from captionlab.metrics.cider import MAX_NGRAM_ORDER, CiderD, compute_mutual_cider
from tests.helpers import factories


def pad_tokens(rows):
    tensors = [torch.tensor([*row, PAD], dtype=torch.long) for row in rows]
    return pad_sequence(tensors, batch_first=True, padding_value=PAD)


def compute_official_cider(candidates, references):
    def join_tokens(tokens):
        return " ".join(map(str, tokens))

    reference_texts = {
        image: list(map(join_tokens, captions)) for image, captions in enumerate(references)
    }
    _, scores = Cider().compute_score(
        reference_texts, {i: [join_tokens(tokens)] for i, tokens in enumerate(candidates)}
    )
    return torch.tensor(scores).float()


def assert_equals_official(candidate_sets, references):
    image_indices = torch.tensor(
        [image for image, captions in enumerate(references) for _ in captions]
    )
    scorer = CiderD(
        pad_tokens([caption for image in references for caption in image]), image_indices
    )
    flat_candidates = pad_tokens(
        [caption for image in zip(*candidate_sets, strict=True) for caption in image]
    )
    order = torch.randperm(len(references))
    actual = scorer(flat_candidates.unflatten(0, (len(references), -1))[order], order)
    expected = torch.stack(
        [compute_official_cider(candidates, references) for candidates in candidate_sets], 1
    )
    assert expected.max() > 0.5
    torch.testing.assert_close(actual, expected[order], atol=1e-4, rtol=0)


def test_cider_d_equals_pycocoevalcap_on_real_captions(coco_captions):
    word_tokens = {}
    images = [
        [
            [word_tokens.setdefault(word, len(word_tokens) + 1) for word in tokenize_caption(text)]
            for text in captions
        ]
        for captions in list(coco_captions.values())[:1000]
    ]
    held_out = [captions[0] for captions in images]
    repetitive = [caption[:4] * 3 for caption in held_out]
    references = [captions[1:] for captions in images]
    assert_equals_official([held_out, held_out[1:] + held_out[:1], repetitive], references)


@pytest.mark.parametrize("seed", range(10))
def test_cider_d_equals_pycocoevalcap_on_random_captions_with_large_token_ids(seed):
    rng = random.Random(seed)
    words = [1, 2, 65_537, 131_073, 999_999, *rng.sample(range(3, 10**6), 4)]

    def sample_caption(min_length):
        return rng.choices(words, k=rng.randint(min_length, 9))

    references = [[sample_caption(1) for _ in range(rng.randint(1, 7))] for _ in range(30)]
    assert_equals_official([[sample_caption(0) for _ in references] for _ in range(3)], references)


def test_compute_mutual_cider_equals_pycocoevalcap_with_uniform_weights():
    rng = random.Random(0)
    # No word is shared between images, so every document frequency is 1.
    images = [
        [rng.choices(range(10 * n + 1, 10 * n + 4), k=rng.randint(1, 9)) for _ in range(5)]
        for n in range(6)
    ]
    captions = pad_tokens([caption for image in images for caption in image]).unflatten(0, (6, 5))
    weights = [(captions[..., order:] != PAD).float() for order in range(MAX_NGRAM_ORDER)]
    expected = torch.stack(
        [compute_official_cider(column, images) for column in zip(*images, strict=True)], 1
    )
    torch.testing.assert_close(compute_mutual_cider(captions, weights), expected, atol=1e-4, rtol=0)


def test_cider_d_max_length_affects_only_images_whose_references_are_all_far_longer():
    lengths = [[5, 60], [16 + 12, 60], [16 + 13, 60]]
    references = [
        list(range(100 * image + 1, 100 * image + 1 + length))
        for image, image_lengths in enumerate(lengths)
        for length in image_lengths
    ]
    images = torch.arange(3)
    arguments = pad_tokens(references), images.repeat_interleave(2)
    captions = pad_tokens([reference[:16] for reference in references[1::2]])[:, None]
    unlimited, limited = (
        CiderD(*arguments, max_length=limit)(captions, images) for limit in (None, 16)
    )
    assert torch.equal(unlimited[:2], limited[:2])
    # With no length penalty, it is the mean cosine of a 16-word prefix with its whole reference.
    cosines = [
        ((16 - n) / (length - n)) ** 0.5 for length in lengths[2] for n in range(MAX_NGRAM_ORDER)
    ]
    assert limited[2].item() == pytest.approx(10 * sum(cosines) / len(cosines), rel=1e-5)


def test_cider_d_accepts_references_shorter_than_four_tokens():
    assert_equals_official([[[1, 2], [3, 3, 1, 2], []]], [[[1, 2]], [[3]], [[2]]])


def test_get_references_keeps_eos_and_gives_rare_words_distinct_tokens():
    corpus = factories.create_corpus(
        [["a zebra runs", "a dog runs"], ["a dog", "a yak"]], min_count=2
    )
    references, _ = corpus.get_references("train")
    vocabulary_size = len(corpus.vocabulary)
    zebra = references[0, 1]
    yak = references[3, 1]
    assert zebra >= vocabulary_size and yak >= vocabulary_size and zebra != yak
    assert ((references == END).sum(1) == 1).all()
