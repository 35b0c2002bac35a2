"""Scores of files that hold flagged captions, or references beside predictions."""

import pytest
from pycocoevalcap.cider.cider import Cider

from captionlab.errors import UserError
from captionlab.scoring import score
from tests.helpers.factories import write_file


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:CIDEr weighs")
def test_score_skips_an_image_whose_references_are_all_flagged(tmp_path):
    references = {1: ["a red kettle on a stove"], 2: ["a blue mug on a desk"]}
    predictions = {1: "a red kettle near a stove", 2: "a blue mug near a desk", 3: "too unclear"}
    rows = [{"image_id": n, "caption": text} for n, [text] in references.items()]
    rows += [{"image_id": n, "caption": "too unclear", "is_precanned": True} for n in (1, 3)]
    scores = score(predictions, write_file(tmp_path, "references.json", rows))
    expected, _ = Cider().compute_score(references, {n: [predictions[n]] for n in references})
    assert scores["cider"] == pytest.approx(100 * expected)
    assert scores["signature"].startswith("images:2|refs:1|")


@pytest.mark.slow
def test_score_refuses_a_file_that_it_would_score_against_itself(tmp_path):
    path = write_file(tmp_path, "a.json", [{"image": "a", "caption": "a dog", "blip": "a cat"}])
    with pytest.raises(UserError, match="against itself"):
        score(path, path)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:CIDEr weighs")
def test_score_reads_ground_truth_beside_caption_only_if_the_file_is_both_arguments(tmp_path):
    text = "image,caption,gt\na.jpg,a red cat,a red dog\nb.jpg,the blue cup,the blue mug\n"
    path = write_file(tmp_path, "a.csv", text)
    assert score(path, str(path))["bleu1"] == pytest.approx(100 * 2 / 3)
    with pytest.raises(UserError, match="could be any of 'caption', 'gt'"):
        score(write_file(tmp_path, "b.csv", text), path)
