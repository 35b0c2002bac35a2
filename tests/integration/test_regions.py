"""Detected and imported regions."""

import base64
import json

import h5py
import numpy as np
import pytest
import torch
from PIL import Image

from captionlab.data.images import open_image
from captionlab.data.records import Record
from captionlab.errors import UserError
from captionlab.features import bottom_up
from captionlab.features.bottom_up import import_regions
from captionlab.features.detector import Detector, pool_boxes
from captionlab.features.encoders import Encoder
from captionlab.features.extract import extract_features
from captionlab.features.region_ids import read_imgids
from captionlab.features.settings import DetectorSettings, EncoderSettings, ImportSettings
from captionlab.features.store import FeatureStore
from tests.helpers import factories

RECORDS = [Record(42, "val2014/COCO_val2014_000000000042.jpg"), Record("77.jpg", "77.jpg")]
SETTINGS = ImportSettings(imported=["unused"], boxes=4, size=6)
VECTORS = {name: np.random.default_rng(n).random((n, 6), "f") for name, n in (("77", 2), ("42", 4))}


def read_all_features(store):
    rows = torch.arange(len(store.files))
    return store.read(rows, rows * 0, factories.CPU)


def format_tsv_line(image_id, vectors):
    boxes = np.tile(np.float32([20, 25, 100, 50]), (len(vectors), 1))
    encoded = [base64.b64encode(array).decode() for array in (boxes, vectors)]
    return "\t".join([image_id, "200", "100", str(len(vectors)), *encoded]) + "\r\n"


@pytest.fixture
def tsv(tmp_path):
    lines = [format_tsv_line(*entry) for entry in ({"5": VECTORS["42"]} | VECTORS).items()]
    path = tmp_path / "regions.tsv"
    path.write_text("".join(lines))
    return path


def test_pool_boxes_averages_the_feature_map_under_each_box():
    feature_map = torch.randn(2, 3, 4, 4)
    corners = torch.randint(20, (2, 5, 2))
    boxes = torch.cat([corners, corners + torch.randint(1, 21, (2, 5, 2))], -1)
    upsampled = feature_map.repeat_interleave(10, 2).repeat_interleave(10, 3)
    expected = [
        [
            upsampled[image, :, top:bottom, left:right].mean((1, 2)).tolist()
            for left, top, right, bottom in image_boxes
        ]
        for image, image_boxes in enumerate(boxes)
    ]
    torch.testing.assert_close(pool_boxes(feature_map, boxes / 40), torch.tensor(expected))


def test_detector_boxes_follow_a_translated_object(tmp_path, real_data):
    """Pasting an image into a corner of a wide canvas must move its most confident box there."""
    image = open_image(real_data("coco-sample/images/000000000790.jpg")).resize((400, 300))
    canvas = Image.new("RGB", (800, 600), "grey")
    canvas.paste(image, (400, 0))
    image.save(tmp_path / "original.png")
    canvas.save(tmp_path / "moved.png")
    detector = DetectorSettings(size=480)
    encoder = Encoder(EncoderSettings(model="resnet18.a1_in1k", detector=detector), factories.CPU)
    files = ["original.png", "moved.png"]
    extract_features(encoder, tmp_path.joinpath, files, 1, tmp_path / "f.h5")

    store = FeatureStore(tmp_path / "f.h5")
    original, moved = read_all_features(store).boxes
    expected = original[0] / 2 + torch.tensor([0.5, 0, 0.5, 0])
    assert (moved[:5] - expected).abs().amax(1).min() < 0.06
    assert read_all_features(store).regions.shape == (2, 36, 512) and "detr-resnet-50" in str(
        store.encoder
    )


def test_import_regions_reads_tsv_and_npz_in_record_order(tmp_path, tsv):
    npz_directory = tmp_path / "npz"
    npz_directory.mkdir()
    for name, vectors in VECTORS.items():
        np.savez_compressed(npz_directory / f"{name}.npz", feat=vectors)
    for source in (npz_directory, tsv):
        path = tmp_path / f"{source.stem}.h5"
        import_regions(SETTINGS, [source], RECORDS, path)
        features = read_all_features(FeatureStore(path))
        assert (
            features.mask.sum(1).tolist() == [4, 2] and not features.regions[~features.mask].any()
        )
        for row, name in enumerate(("42", "77")):
            np.testing.assert_allclose(
                features.regions[row, features.mask[row]], VECTORS[name], atol=1e-3
            )
            np.testing.assert_allclose(features.pooled[row], VECTORS[name].mean(0), atol=1e-3)
    assert features.boxes[0, 0].tolist() == pytest.approx([0.1, 0.25, 0.5, 0.5], abs=1e-3)


def test_import_regions_reports_a_truncated_line_and_resumes_once_it_is_fixed(
    tmp_path, tsv, monkeypatch
):
    monkeypatch.setattr(bottom_up, "_IMAGES_PER_COMMIT", 1)
    import_regions(SETTINGS, [tsv], RECORDS, tmp_path / "uninterrupted.h5")
    text = tsv.read_text()
    tsv.write_text(text[:-33])
    with pytest.raises(UserError, match=r"regions\.tsv, line 3: not bottom-up"):
        import_regions(SETTINGS, [tsv], RECORDS, tmp_path / "resumed.h5")
    tsv.write_text(text.replace("77\t200", "77\tnot read again"))
    import_regions(SETTINGS, [tsv], RECORDS, tmp_path / "resumed.h5")
    assert (tmp_path / "resumed.h5").read_bytes() == (tmp_path / "uninterrupted.h5").read_bytes()


@pytest.mark.parametrize(
    ("changes", "records", "message"),
    [({"boxes": 3}, RECORDS, "`boxes: 3`"), ({}, [Record(8, "8.jpg")], r"these images: 8\.jpg")],
)
def test_import_regions_rejects_a_wrong_shape_and_a_missing_image(
    tmp_path, tsv, changes, records, message
):
    with pytest.raises(UserError, match=message):
        import_regions(SETTINGS.model_copy(update=changes), [tsv], records, tmp_path / "f.h5")


def import_vectors(tmp_path, sources, records=RECORDS, imgids=None, **changes):
    """Return each record's unpadded region vectors after an import."""
    path = tmp_path / "imported.store"
    import_regions(SETTINGS.model_copy(update=changes), sources, records, path, imgids)
    features = read_all_features(FeatureStore(path))
    masks = [slice(None)] * len(records) if features.mask is None else features.mask
    return [regions[mask].numpy() for regions, mask in zip(features.regions, masks, strict=True)]


def assert_vectors_equal(actual, expected_ids=("42", "77")):
    for vectors, image_id in zip(actual, expected_ids, strict=True):
        np.testing.assert_allclose(vectors, VECTORS[image_id], atol=1e-3)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("length", [2, 20, 120, -34])
def test_import_regions_takes_the_complete_copy_of_a_truncated_row(tmp_path, step, length):
    lines = {image_id: format_tsv_line(image_id, vectors) for image_id, vectors in VECTORS.items()}
    first = tmp_path / "0.tsv"
    first.write_text(lines["77"] + lines["42"][:length])
    second = tmp_path / "1.tsv"
    second.write_text(lines["42"])
    assert_vectors_equal(import_vectors(tmp_path, [first, second][::step]))


def test_import_regions_resumes_past_a_truncated_row(tmp_path):
    lines = {image_id: format_tsv_line(image_id, vectors) for image_id, vectors in VECTORS.items()}
    first = tmp_path / "0.tsv"
    first.write_text(lines["42"][:50] + "\n" + lines["77"])
    second = tmp_path / "1.tsv"
    second.write_text(lines["42"])
    with pytest.raises(UserError, match=r"000042\.jpg\n.*0\.tsv, line 1"):
        import_vectors(tmp_path, [first])
    assert_vectors_equal(import_vectors(tmp_path, [first, second]))


@pytest.mark.parametrize(
    "save",
    [
        lambda path, vectors: np.savez(path, z=vectors),
        lambda path, vectors: np.savez(path, vectors),
        lambda path, vectors: np.savez(path, x=vectors, labels=np.arange(len(vectors))),
        lambda path, vectors: np.savez(path, feat=vectors.reshape(2, -1, 6)),
        lambda path, vectors: np.save(path, vectors.astype(np.float64)),
        lambda path, vectors: np.save(path.with_name(path.name.zfill(12)), vectors),
        lambda path, vectors: path.with_suffix(".tsv").write_text(
            format_tsv_line(path.name, vectors)
        ),
        lambda path, vectors: path.with_suffix(".tsv.0").write_text(
            format_tsv_line(path.name, vectors)
        ),
    ],
    ids=["z", "unnamed", "x", "grid", "npy", "padded id", "tsv", "tsv shards"],
)
def test_import_regions_reads_a_directory(tmp_path, save):
    directory = tmp_path / "features"
    directory.mkdir()
    (directory / "README.md").write_text("42\tnot features")
    for image_id, vectors in VECTORS.items():
        save(directory / image_id, vectors)
    assert_vectors_equal(import_vectors(tmp_path, [directory]))


@pytest.mark.parametrize("key", ["{}", "{}_features", "{}/features", "stacked"])
def test_import_regions_reads_hdf5(tmp_path, key):
    with h5py.File(source := tmp_path / "regions.h5", "w") as file:
        if key == "stacked":
            file["features"] = [np.pad(VECTORS["77"], ((0, 2), (0, 0))), VECTORS["42"]]
            file["image_ids"] = [77, 42]
            file["num_boxes"] = [2, 4]
            file["boxes"] = np.tile([20, 25, 100, 50], (2, 4, 1))
            file["image_w"] = [400, 200]
            file["image_h"] = [100, 100]
        else:
            for image_id, vectors in VECTORS.items():
                file[key.format(image_id)] = vectors
    assert_vectors_equal(import_vectors(tmp_path, [source]))
    box = read_all_features(FeatureStore(tmp_path / "imported.store")).boxes[0, 0].tolist()
    assert box == pytest.approx([0.1, 0.25, 0.5, 0.5] if key == "stacked" else [0] * 4, abs=1e-3)


def test_import_regions_names_the_keys_of_an_unknown_layout(tmp_path):
    with h5py.File(source := tmp_path / "regions.h5", "w") as file:
        file["features"] = np.zeros((2, 4, 6))
    with pytest.raises(UserError, match=r"regions\.h5 does not specify which image .* image_ids"):
        import_vectors(tmp_path, [source])
    source = tmp_path / "42.npz"
    np.savez(source, first=VECTORS["42"], second=VECTORS["42"])
    with pytest.raises(UserError, match=r"42\.npz: .* first, second, not feat"):
        import_vectors(tmp_path, [source])


@pytest.mark.parametrize(
    ("files", "ids", "expected"),
    [
        (["b.jpg", "a.jpg"], "auto", ["42", "77"]),
        (["1.jpg", "2.jpg"], "auto", ["42", "77"]),  # the id 1 is also a name, but 0 is not
        (["0.jpg", "1.jpg"], "auto", ["42", "77"]),
        (["1.jpg", "0.jpg"], "imgid", ["42", "77"]),
        (["1.jpg", "0.jpg"], "name", ["77", "42"]),
        (["1.jpg", "0.jpg"], "auto", None),
    ],
)
def test_import_regions_matches_karpathys_imgid(tmp_path, files, ids, expected):
    images = [{"imgid": imgid, "filename": file} for imgid, file in enumerate(files)]
    captions = tmp_path / "dataset.json"
    captions.write_text(json.dumps({"images": images}))
    source = tmp_path / "regions.tsv"
    source.write_text(format_tsv_line("1", VECTORS["77"]) + format_tsv_line("0", VECTORS["42"]))
    arguments = (tmp_path, [source], [Record(file, file) for file in files], read_imgids(captions))
    if expected:
        assert_vectors_equal(import_vectors(*arguments, ids=ids), expected)
    else:
        with pytest.raises(UserError, match="Set the encoder's `ids`"):
            import_vectors(*arguments, ids=ids)


def test_detector_preprocess_accepts_a_thin_image():
    detector = Detector(DetectorSettings(size=64, boxes=2))
    assert detector(detector.preprocess(factories.create_noise_image(2000, 2))).shape == (2, 4)
