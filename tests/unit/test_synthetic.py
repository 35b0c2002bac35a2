"""The demo's synthetic data set."""

from captionlab.config.dataset import SyntheticSettings
from captionlab.data.synthetic import generate_synthetic_dataset


def test_generate_synthetic_dataset_is_deterministic_and_has_no_duplicates(tmp_path):
    settings = SyntheticSettings(train=20, val=2, test=2)
    records = generate_synthetic_dataset(tmp_path / "first", settings)
    assert records == generate_synthetic_dataset(tmp_path / "second", settings)
    assert all(len(set(record.captions)) == 5 for record in records)

    first_images = [(tmp_path / "first" / record.file).read_bytes() for record in records]
    second_images = [(tmp_path / "second" / record.file).read_bytes() for record in records]
    assert first_images == second_images
    assert len(set(first_images)) == 24
