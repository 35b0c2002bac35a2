"""Benchmarks of text processing, on COCO's real captions. Each runs once and ignores `seconds`."""

from benchmarks.timing import get_peak_memory_gb, measure_seconds
from benchmarks.workloads import COCO_VALIDATION_IMAGES, load_coco_captions
from captionlab.data.corpus import Corpus
from captionlab.data.records import Record
from captionlab.data.vocabulary import VocabularySettings
from captionlab.metrics.cider import CiderD


def measure_corpus_build(copy_count: int, seconds: float) -> dict[str, float]:
    """Time tokenization, the vocabulary and CIDEr-D's document frequencies.

    The input is `copy_count` copies of COCO. Each copy's words are rotated to give it new n-grams.
    """
    records = []
    for image_id, captions in load_coco_captions().items():
        for copy_index in range(copy_count):
            name = f"{image_id}-{copy_index}"
            rotated = [_rotate_words(caption, copy_index) for caption in captions]
            records.append(Record(name, f"{name}.jpg", rotated, "train"))
    settings = VocabularySettings(tokenizer="papers")

    def build_corpus() -> None:
        CiderD(*Corpus.build(records, settings).get_references("train"))

    return {
        "captions": sum(len(record.captions) for record in records),
        "s": measure_seconds(build_corpus),
        "peak_gb": get_peak_memory_gb(),
    }


def measure_scoring(seconds: float) -> dict[str, float]:
    """Time BLEU, METEOR, ROUGE-L and CIDEr on 5,000 captions, in captionlab and in pycocoevalcap.

    Only captionlab also computes confidence intervals.
    """
    # Imported here, so that the other cases run without pycocoevalcap.
    from pycocoevalcap.eval import Bleu, Cider, Meteor, PTBTokenizer, Rouge

    from captionlab.scoring import score

    images = dict(list(load_coco_captions().items())[:COCO_VALIDATION_IMAGES])
    predictions = {image_id: captions[0] for image_id, captions in images.items()}
    references = {image_id: captions[1:] for image_id, captions in images.items()}

    def tokenize_captions(selection: slice) -> dict[int, list[str]]:
        annotations = {
            image_id: [{"caption": caption} for caption in captions[selection]]
            for image_id, captions in images.items()
        }
        return PTBTokenizer().tokenize(annotations)

    def score_with_pycocoevalcap() -> None:
        """Do the work of `COCOEvalCap.evaluate`, without SPICE."""
        tokenized_references = tokenize_captions(slice(1, None))
        tokenized_predictions = tokenize_captions(slice(1))
        for scorer in [Bleu(4), Meteor(), Rouge(), Cider()]:
            scorer.compute_score(tokenized_references, tokenized_predictions)

    return {
        "s": measure_seconds(lambda: score(predictions, references)),
        "pycocoevalcap_s": measure_seconds(score_with_pycocoevalcap),
    }


def _rotate_words(caption: str, offset: int) -> str:
    words = caption.split()
    return " ".join(words[offset:] + words[:offset])
