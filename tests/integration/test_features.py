from dataclasses import replace

import h5py
import numpy as np
import pytest
import timm
import torch

from captionlab.acceleration.config import AccelerationConfig
from captionlab.data.images import open_image
from captionlab.errors import UserError
from captionlab.features import encoders
from captionlab.features.encoders import Encoder, infer_feature_shape
from captionlab.features.extract import extract_features
from captionlab.features.live_views import LiveViews
from captionlab.features.settings import EncoderSettings
from captionlab.features.store import FeatureStore, create_store
from captionlab.features.views import create_view
from captionlab.training.data_loader import CaptionDataLoader
from tests.helpers import factories
from tests.helpers.factories import create_noise_image

pytestmark = pytest.mark.usefixtures("plain")


def encode_image(encoder, image):
    return encoder([encoder.preprocess(image)])


@pytest.fixture
def resnet(plain):
    return Encoder(EncoderSettings(model="resnet18.a1_in1k", size=64), factories.CPU)


@pytest.fixture
def image_files(tmp_path):
    files = [f"image #{index} é.png" for index in range(23)]
    for index, file in enumerate(files):
        create_noise_image(40, 30, index).save(tmp_path / file)
    return files


def test_encoder_matches_timms_preprocessing_and_features():
    network = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    image = create_noise_image(300, 200)
    config = timm.data.resolve_model_data_config(network) | {"crop_pct": 1, "crop_mode": "squash"}
    grid = network.forward_features(timm.data.create_transform(**config)(image)[None]).detach()
    actual = encode_image(Encoder(EncoderSettings(model="resnet18.a1_in1k"), factories.CPU), image)
    torch.testing.assert_close(actual.regions[0, 7 * 2 + 5], grid[0, :, 2, 5], atol=1e-3, rtol=1e-3)
    torch.testing.assert_close(actual.pooled, grid.mean((2, 3)), atol=1e-3, rtol=1e-3)


def test_encoder_matches_the_dinov2_processor_and_model():
    from transformers import AutoImageProcessor, AutoModel

    name = "facebook/dinov2-small"
    image = create_noise_image(224, 224)
    pixels = AutoImageProcessor.from_pretrained(name)(image, do_resize=False, return_tensors="pt")
    tokens = AutoModel.from_pretrained(name)(**pixels).last_hidden_state[0].detach()
    actual = encode_image(
        Encoder(EncoderSettings(library="transformers", model=name, grid=8), factories.CPU), image
    )
    patches = tokens[1:].unflatten(0, (16, 16))
    torch.testing.assert_close(actual.pooled[0], tokens[0], atol=1e-3, rtol=1e-3)
    torch.testing.assert_close(
        actual.regions[0, 1], patches[:2, 2:4].mean((0, 1)), atol=1e-3, rtol=1e-3
    )


@pytest.mark.slow
def test_encoder_matches_the_siglip_processor_and_model():
    from transformers import AutoImageProcessor, AutoModel

    name = "google/siglip-base-patch16-224"
    image = create_noise_image(300, 200)
    pixels = AutoImageProcessor.from_pretrained(name, backend="pil")(image, return_tensors="pt")
    expected = AutoModel.from_pretrained(name).requires_grad_(False).vision_model(**pixels)
    actual = encode_image(
        Encoder(EncoderSettings(library="transformers", model=name), factories.CPU), image
    )
    torch.testing.assert_close(actual.pooled, expected.pooler_output, atol=1e-3, rtol=1e-3)
    torch.testing.assert_close(actual.regions, expected.last_hidden_state, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize(
    ("model", "size", "expected_shape"),
    [
        ("resnet101.tv_in1k", 448, (2048, 196, 2048)),
        ("densenet161.tv_in1k", None, (2208, 49, 2208)),
        ("inception_v3.tv_in1k", None, (2048, 64, 2048)),
        ("inception_v4.tf_in1k", None, (1536, 64, 1536)),
        ("inception_resnet_v2.tf_in1k", None, (1536, 64, 1536)),
        ("vit_tiny_patch16_224", 96, (192, 36, 192)),
        ("deit_tiny_distilled_patch16_224", None, (192, 196, 192)),
        ("swin_tiny_patch4_window7_224", None, (768, 49, 768)),
        ("mobilenetv3_small_050", None, (1024, 49, 288)),
    ],
)
def test_infer_feature_shape_for_the_papers_encoders_and_other_families(
    model, size, expected_shape
):
    actual = infer_feature_shape(EncoderSettings(model=model, size=size))
    assert (actual.pooled_size, actual.regions, actual.region_size) == expected_shape


def test_encoder_rejects_an_unknown_model_and_an_unsupported_size():
    with pytest.raises(UserError, match=r"cannot load .* 'resnet19'"):
        Encoder(EncoderSettings(model="resnet19"), factories.CPU)
    with pytest.raises(UserError, match="cannot take a `size` of 32"):
        infer_feature_shape(EncoderSettings(model="inception_v3", size=32))


def test_create_view_returns_the_image_and_its_corner_crops_and_their_mirrors():
    pixels = np.asarray(image := create_noise_image(100, 50))
    crops = [pixels, pixels[:45, :90], pixels[:45, 10:], pixels[5:, :90], pixels[5:, 10:]]
    for index, expected in enumerate(crops + [crop[:, ::-1] for crop in crops]):
        assert np.array_equal(create_view(image, index), expected)


def test_extract_features_stores_every_view_in_fp16(tmp_path, resnet, image_files):
    extract_features(resnet, tmp_path.joinpath, image_files[:3], 10, tmp_path / "f.h5")
    store = FeatureStore(tmp_path / "f.h5")
    stored = store.read(torch.tensor([2, 0]), torch.tensor([7, 0]), factories.CPU)
    expected = encode_image(resnet, create_view(open_image(tmp_path / image_files[2]), 7))
    torch.testing.assert_close(stored.regions[:1], expected.regions, atol=1e-3, rtol=1e-3)
    assert (store.files, store.encoder, stored.mask) == (image_files[:3], resnet.identity, None)
    assert h5py.File(store.path, locking=False)["regions"].dtype == np.float16


def test_live_views_give_the_same_batches_as_stored_views(tmp_path, resnet, image_files):
    corpus = replace(factories.create_corpus([["a dog"]] * 5), files=image_files[:5])
    live = LiveViews(
        {"r": resnet.identity}, [tmp_path / file for file in image_files], factories.CPU
    )
    epochs = []
    for views, source in ((10, None), (1, live)):
        extract_features(resnet, tmp_path.joinpath, corpus.files, views, tmp_path / f"{views}.h5")
        data = CaptionDataLoader(
            corpus, {"r": FeatureStore(tmp_path / f"{views}.h5")}, factories.CPU, live=source
        )
        epochs.append(
            [batch.features["r"][:2] for batch in data.iter_train_batches(0, 0, 2, 1, augment=True)]
        )
    torch.testing.assert_close(*epochs, atol=1e-3, rtol=1e-3)


def test_encoder_in_bf16_is_close_to_fp32(resnet, monkeypatch):
    monkeypatch.setattr(
        encoders, "select_acceleration", lambda network: AccelerationConfig(use_bf16=True)
    )
    bf16_encoder = Encoder(EncoderSettings(model="resnet18.a1_in1k", size=64), factories.CPU)
    actual, expected = (
        encode_image(encoder, create_noise_image(99, 80)).regions
        for encoder in (bf16_encoder, resnet)
    )
    assert 0 < torch.dist(actual, expected) < 0.1 * expected.norm()
    assert bf16_encoder.identity == resnet.identity


def test_cache_on_device_serves_the_same_features_without_the_file(tmp_path):
    features = factories.create_features(6, ragged=True)["second"]
    store = factories.create_feature_store(
        tmp_path / "f.h5", "second", list("abc"), features, views=2
    )
    read_arguments = torch.tensor([2, 0]), torch.tensor([0, 1]), factories.CPU
    expected = store.read(*read_arguments)
    store.cache_on_device(factories.CPU)
    store.path.write_bytes(b"")
    torch.testing.assert_close(store.read(*read_arguments)[:3], expected[:3])
    torch.testing.assert_close(expected.pooled, features.pooled[[4, 1]].half().float())


def test_extract_features_resumes_after_the_last_committed_batch(tmp_path, resnet, image_files):
    extract_features(resnet, tmp_path.joinpath, image_files, 1, tmp_path / "uninterrupted.h5")
    (tmp_path / image_files[21]).rename(tmp_path / "moved")
    with pytest.raises(UserError, match="image #21"):
        extract_features(resnet, tmp_path.joinpath, image_files, 1, tmp_path / "resumed.h5")
    (tmp_path / "moved").rename(tmp_path / image_files[21])
    (tmp_path / image_files[0]).unlink()  # A committed image must not be read again.
    extract_features(resnet, tmp_path.joinpath, image_files, 1, tmp_path / "resumed.h5")
    assert (tmp_path / "resumed.h5").read_bytes() == (tmp_path / "uninterrupted.h5").read_bytes()


def test_feature_store_restores_the_mask_and_rejects_fp16_overflow(tmp_path):
    features = factories.create_features(5, ragged=True)["second"]
    store = factories.create_feature_store(tmp_path / "f.h5", "second", list("abcde"), features)
    with pytest.raises(UserError, match="not finite in fp16"):
        overflowing = features._replace(pooled=features.pooled * 1e9)
        factories.create_feature_store(tmp_path / "g.h5", "second", list("abcde"), overflowing)
    stored = store.read(torch.arange(5), torch.zeros(5, dtype=int), factories.CPU)
    assert torch.equal(stored.mask, features.mask)


def test_create_store_reports_insufficient_disk_space(tmp_path):
    with pytest.raises(UserError, match=r"need 88,000,000\.0 GB"):
        create_store(
            tmp_path / "f.h5", factories.create_encoder_identity("first"), ["a"], views=10**15
        )
    assert not list(tmp_path.iterdir())
