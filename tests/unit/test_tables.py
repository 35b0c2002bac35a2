"""The papers' tables and claims, from fake scores."""

import pytest
from PIL import Image

from captionlab.data.records import hash_image_ids
from captionlab.reporting.claims import build_claims_table
from captionlab.reporting.page import DatasetSection, GalleryImage, Page
from captionlab.reporting.papers import load_papers
from captionlab.reporting.table import Heading, Row, Table
from tests.helpers.scores import SPECIAL_CHARACTERS, build_table_with_row, create_entry_scores


def test_load_papers_has_a_score_for_every_column_of_a_published_row():
    tables = load_papers().tables
    assert len([name for name in tables if "table" in name]) == 9
    for table in tables.values():
        assert all(len(row.scores.split()) in (0, len(table.columns)) for row in table.rows)


def test_load_papers_has_the_hashes_of_the_published_test_splits(real_data):
    coco = real_data("coco-splits/karpathy_test_images.txt").read_text().split()[1::2]
    flickr = real_data("flickr30k-text/split_test.txt").read_text().split()
    assert hash_image_ids(map(int, coco)) == load_papers().datasets["COCO"].ids_sha256
    assert hash_image_ids(reversed(flickr)) == load_papers().datasets["Flickr30K"].ids_sha256


def test_build_comparison_table_shows_interval_deviation_and_difference():
    entry = create_entry_scores("my_run", 110, 112)
    table, data = build_table_with_row("rfnet_table4", "rfnet", entry)
    row = data.iloc[-1]
    assert row["low"] < 111 < row["high"]
    assert dict(zip(table.subheadings, table.rows[-1].cells, strict=True)) == {
        "": "RFNet",
        "published": "112.5",
        "ours": "111.0",
        "95% interval": f"{row['low']:.1f}–{row['high']:.1f}",
        "SD of 2 seeds": "1.4",
        "difference": "−1.5",
    }
    assert (row["published"], row["difference"], row["run"]) == (112.5, -1.5, "my_run")


@pytest.mark.parametrize("labels", [{"ids_sha256": "other"}, {"training_photos": 6000}])
def test_build_comparison_table_omits_the_difference_for_other_data(labels):
    entry = create_entry_scores("my_run", 110, **labels)
    table, data = build_table_with_row("rfnet_table4", "rfnet", entry)
    assert data["difference"].isna().all()
    assert "not the paper's COCO" in table.render_markdown()


def test_build_comparison_table_marks_synthetic_scores_and_missing_spice_in_every_format():
    entry = create_entry_scores("my_run", 400, is_synthetic=True, metrics=["cider"], ids_sha256="")
    table, data = build_table_with_row("da_table3", "da", entry)
    for text in (table.render_markdown(), table.render_latex()):
        assert "SYNTHETIC" in text
        assert "SPICE is n/a: no files." in text
    assert data.dropna(subset="ours")["synthetic"].tolist() == [True]


def test_build_claims_table_gives_each_comparison_its_own_verdict():
    scores_by_weight = {10: 110, 0: 100, 1: 110.2, 100: 120}
    entries = {
        f"rfnet_table5.lambda_{weight}": create_entry_scores(f"l{weight}", score)
        for weight, score in scores_by_weight.items()
    }
    table, data = build_claims_table(entries)
    tested = data[data["claim"].str.contains("λ")]
    expected = {"l0": "supported", "l1": "within noise", "l100": "contradicted"}
    assert dict(zip(tested["other"], tested["verdict"], strict=True)) == expected
    assert set(data.drop(tested.index)["verdict"]) == {"not tested"}
    assert [row.cells[1] for row in table.rows if row.cells[2]] == list(expected.values())


@pytest.mark.parametrize(("gain", "expected"), [(3.6, True), (3, True), (0, False), (8, False)])
def test_build_claims_table_says_whether_the_published_gain_is_in_the_interval(gain, expected):
    """The paper's gain from stage I is 3.6, and these intervals are about ±1.2."""
    entries = {
        "rfnet_table4.rfnet": create_entry_scores("complete", 110),
        "rfnet_table4.no_stage_one": create_entry_scores("ablated", 110 - gain),
    }
    table, data = build_claims_table(entries)
    assert data["published_in_interval"][0] is expected
    assert table.rows[0].cells[-2:] == ["+3.6", "yes" if expected else "no"]


def test_build_claims_table_computes_the_papers_gains():
    row_names = {name for claim in load_papers().claims for pair in claim.pairs for name in pair}
    entry = create_entry_scores("my_run", 100)
    _, data = build_claims_table(dict.fromkeys(row_names, entry))
    gains = data["published_gain"].dropna().tolist()
    assert gains == pytest.approx([3.6, 1, 0.4, 2.1, 0.1, 2.6, 2.9, 4.1, 7, 8.3, 14.6, 13.7, 12.4])


def test_render_html_escapes_captions_and_names():
    text = SPECIAL_CHARACTERS
    table = Table("t", text, [Heading(text)], 1, rows=[Row([text])], notes=[f"`{text}`"])
    image = GalleryImage(
        name=text,
        image=Image.new("RGB", (4, 4)),
        references=[f'"{text}'],
        captions={"run": text},
        attention_maps={},
    )
    page = Page(
        experiment_name="name",
        is_synthetic=False,
        notes=[text],
        claims=table,
        paper_tables=[table],
        datasets=[DatasetSection(text, [table], ["run"], featured_runs=["run"], gallery=[image])],
        charts={},
        provenance=table,
        usage=table,
        params_text=text,
    )
    html = page.render_html()
    assert "<script" not in html
    assert 'alt=""' not in html
    assert "<code>&lt;script&gt;" in html
