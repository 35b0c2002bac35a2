import pytest
import torch

from captionlab.data.corpus import Corpus
from captionlab.data.tokenizers import tokenize_as_papers
from captionlab.data.vocabulary import END, PAD, UNKNOWN, Vocabulary, VocabularySettings
from captionlab.errors import UserError
from tests.helpers import factories


@pytest.mark.parametrize(
    ("caption", "words"),
    [
        ("A well-known Man's dog.", "a well known mans dog"),
        ("2 cafés\u2028in\tZürich|!", "2 cafés in zürich"),
        ("cafe\u0301 \u2013 open", "café open"),
        ("एक कुत्ता, 一只狗。", "एक कुत्ता 一只狗"),
        ("snake_case <unknown>", "snakecase unknown"),
        (" ... ", ""),
    ],
)
def test_tokenize_as_papers_deletes_punctuation(caption, words):
    assert tokenize_as_papers(caption) == words.split()


def test_vocabulary_from_coco_captions_has_about_the_papers_size(coco_captions):
    captions = [tokenize_as_papers(text) for image in coco_captions.values() for text in image]
    assert len(captions) == 616_767
    vocabulary = Vocabulary.from_captions([], captions, VocabularySettings(count_on="all"))
    assert len(vocabulary.words) == 9489  # the papers report 9,487


def test_corpus_build_counts_and_ranks_words_on_training_captions():
    captions = [["b a a c"], ["z z z z b b"]]
    splits = ["train", "val"]
    assert factories.create_corpus(captions, splits).vocabulary.words == ["a", "b", "c"]
    counted_on_all = factories.create_corpus(captions, splits, count_on="all", min_count=2)
    assert counted_on_all.vocabulary.words == ["a", "b", "z"]


def test_sample_targets_omits_eos_from_a_truncated_caption():
    corpus = factories.create_corpus([["a a a"], ["a a a a"], ["a rare"]], max_words=3, min_count=2)
    a = corpus.vocabulary.encode(["a"], {})[0]
    targets = corpus.sample_targets(torch.arange(3), 1, torch.Generator())[:, 0]
    assert targets.tolist() == [[a, a, a, END], [a, a, a, PAD], [a, UNKNOWN, END, PAD]]
    assert corpus.get_references("train")[0][1].tolist() == [a, a, a, a, END]


def test_sample_targets_covers_all_captions_without_replacement():
    counts = [1, 3, 5, 40]
    corpus = factories.create_corpus(
        [[f"i{i}c{c}" for c in range(n)] for i, n in enumerate(counts)]
    )
    generator = torch.Generator().manual_seed(0)
    seen = set()
    for _ in range(80):
        for image, targets in enumerate(
            corpus.sample_targets(torch.arange(4), 5, generator).tolist()
        ):
            texts = {corpus.vocabulary.decode(tokens) for tokens in targets}
            assert len(texts) == min(5, counts[image])
            assert all(text.startswith(f"i{image}c") for text in texts)
            seen |= texts
    assert len(seen) == sum(counts)


def test_corpus_load_restores_a_saved_corpus(tmp_path):
    corpus = factories.create_corpus(
        [["un café", "..."], ["a dog"]], ["train", "test"], max_words=4
    )
    corpus.save(tmp_path / "corpus")
    loaded = Corpus.load(tmp_path / "corpus")
    assert (loaded.vocabulary.words, loaded.max_words) == (["café", "un"], 4)
    assert loaded.files == corpus.files and loaded.get_rows("test").tolist() == [1]
    assert torch.equal(loaded.tokens, corpus.tokens) and loaded.counts.tolist() == [1, 1]


def test_corpus_build_truncates_a_very_long_caption():
    assert factories.create_corpus([["a dog"], ["dog " * 2500]]).tokens.shape == (2, 16 + 100 + 1)


def test_count_truncated_captions_counts_those_above_max_words():
    corpus = factories.create_corpus([["a a a"], ["a a a a"], ["a " * 500, "a"]], max_words=3)
    assert corpus.count_truncated_captions() == 2


def test_corpus_build_reports_an_image_without_words():
    with pytest.raises(UserError, match=r"1\.jpg"):
        factories.create_corpus([["a dog"], ["?"]])
