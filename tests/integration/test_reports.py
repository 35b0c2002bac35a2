"""The committed reports."""

import pandas as pd
import pytest

from captionlab.data.captions import read_captions
from captionlab.data.records import hash_image_ids
from captionlab.metrics.coco_eval import compute_cider, tokenize_corpus
from captionlab.metrics.predictions import match_references, read_predictions
from captionlab.reporting.papers import load_papers
from tests.helpers.project import PAPER_TABLES, ROOT

SPLIT_LISTS = {"test": "Flickr_8k.testImages.txt", "val": "Flickr_8k.devImages.txt"}


@pytest.mark.parametrize(
    ("name", "rescored"),
    [
        ("flickr8k", {"rfnet_xe", "da_xe", "rfnet_rl", "da_rl", "both_rl"}),
        ("flickr8k-study", {"best_rl", "best_ensemble"}),
    ],
)
def test_flickr8k_predictions_cover_the_split_and_reproduce_cider(real_data, name, rescored):
    report = ROOT / "reports" / name
    records = read_captions(real_data("flickr8k/Flickr8k.token.txt"))
    results = pd.read_csv(report / "results.csv")
    assert rescored <= set(results["run"])
    for row in results.itertuples():
        ids, captions = zip(*read_predictions(report / f"predictions/{row.run}.json"), strict=True)
        split = real_data(f"flickr8k/{SPLIT_LISTS[row.split]}").read_text().split()
        assert sorted(ids) == sorted(split)
        if row.run in rescored:
            references = [records[n].references for n in match_references(ids, records)]
            assert compute_cider(tokenize_corpus(captions, references)) == pytest.approx(
                row.cider, abs=0.01
            )


def test_coco_predictions_cover_the_test_split_and_reproduce_cider(coco_captions):
    report = ROOT / "reports/coco"
    for path in report.glob("predictions/*.json"):
        ids = [image_id for image_id, _ in read_predictions(path)]
        assert hash_image_ids(ids) == load_papers().datasets["COCO"].ids_sha256
    ids, captions = zip(*read_predictions(report / "predictions/both_rl.json"), strict=True)
    expected = pd.read_csv(report / "results.csv", index_col="run").loc["both_rl", "cider"]
    texts = tokenize_corpus(captions, [coco_captions[image_id] for image_id in ids])
    assert compute_cider(texts) == pytest.approx(expected, abs=0.01)


def test_demo_full_has_all_nine_tables_in_three_formats_each_marked_synthetic():
    for path in (ROOT / "reports/demo-full/tables" / name for name in PAPER_TABLES):
        assert all("SYNTHETIC" in path.with_suffix(kind).read_text() for kind in (".md", ".tex"))
        reproduced_rows = pd.read_csv(path.with_suffix(".csv")).dropna(subset="run")
        assert len(reproduced_rows) and reproduced_rows["synthetic"].all()
