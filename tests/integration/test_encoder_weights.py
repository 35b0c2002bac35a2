"""Which weights an encoder loads, and which of its settings are refused."""

import json
from types import SimpleNamespace
from unittest.mock import Mock

import huggingface_hub
import pytest
import timm
import torch
import transformers
from safetensors.torch import load_file, save_file

from captionlab.config.experiment import Experiment
from captionlab.data.vocabulary import Vocabulary
from captionlab.errors import UserError
from captionlab.features.backbones import TimmBackbone
from captionlab.features.encoders import Encoder, infer_feature_shape, load_encoder_from_identity
from captionlab.features.revisions import UNRECORDED_REVISIONS
from captionlab.features.settings import EncoderSettings
from captionlab.features.store import StoreWriter
from captionlab.features.types import EncoderIdentity
from captionlab.features.weights import hash_parameters
from captionlab.pipeline.context import StageContext
from captionlab.pipeline.graph import build_stages
from captionlab.storage.model_bundle import create_model_bundle
from tests.helpers import factories

pytestmark = pytest.mark.usefixtures("plain")
TOWER_CONFIG = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
OLD_COMMIT = "a" * 40
NEW_COMMIT = "b" * 40
VERSION_3_FIELDS = {"revision", "buffers_sha256", "uses_intermediates"}


def encode_noise(encoder):
    return encoder([encoder.preprocess(factories.create_noise_image())])


def downgrade_identity(identity):
    """Return `identity` as format version 2 stored it."""
    return EncoderIdentity(**identity.model_dump(exclude=VERSION_3_FIELDS))


def save_timm(directory, architecture="test_resnet"):
    timm.models._hub.save_for_hf(
        timm.create_model(architecture), directory, safe_serialization=True
    )
    return EncoderSettings(model=f"local-dir:{directory}")


def save_transformers(directory, family="dinov2", dtype=torch.float32):
    if family == "siglip":
        text_config = TOWER_CONFIG | {"vocab_size": 8, "bos_token_id": 0, "eos_token_id": 0}
        config = transformers.SiglipConfig(vision_config=TOWER_CONFIG, text_config=text_config)
    else:
        config = transformers.Dinov2Config(**TOWER_CONFIG)
    transformers.AutoModel.from_config(config).to(dtype).save_pretrained(directory)
    processor = {"size": {"height": 224, "width": 224}, "resample": 2}
    processor |= {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    (directory / "preprocessor_config.json").write_text(json.dumps(processor))
    return EncoderSettings(library="transformers", model=str(directory))


def perturb_weights(directory, name_part):
    weights = load_file(directory / "model.safetensors")
    edited = {name: value + 1 if name_part in name else value for name, value in weights.items()}
    save_file(edited, directory / "edited")
    (directory / "edited").replace(directory / "model.safetensors")


@pytest.fixture
def publish_commit(tmp_path, monkeypatch):
    """Return a function that adds a commit to an offline Hub cache, and makes it `main`."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)

    def add_commit(repository, commit, save):
        directory = tmp_path / f"models--{repository.replace('/', '--')}"
        save(directory / "snapshots" / commit)
        (directory / "refs").mkdir(exist_ok=True)
        (directory / "refs/main").write_text(commit)
        return directory / "snapshots" / commit

    return add_commit


@pytest.mark.parametrize(
    ("library", "model", "repository", "save"),
    [
        ("timm", "test_resnet.r160_in1k", "timm/test_resnet.r160_in1k", save_timm),
        ("timm", "hf-hub:owner/net", "owner/net", save_timm),
        ("transformers", "owner/net", "owner/net", save_transformers),
    ],
)
def test_load_encoder_from_identity_uses_the_recorded_commit_after_main_changes(
    publish_commit, monkeypatch, library, model, repository, save
):
    settings = EncoderSettings(library=library, model=model)
    publish_commit(repository, OLD_COMMIT, save)
    original = Encoder(settings, factories.CPU)
    publish_commit(repository, NEW_COMMIT, save)
    assert original.identity.revision == OLD_COMMIT
    assert not Encoder(settings, factories.CPU).identity.matches(original.identity)

    reloaded = load_encoder_from_identity(original.identity, factories.CPU)
    assert torch.equal(encode_noise(reloaded).regions, encode_noise(original).regions)
    pinned = Encoder(settings.model_copy(update={"revision": OLD_COMMIT}), factories.CPU)
    assert pinned.identity == original.identity

    with pytest.raises(UserError, match="now gives those of"):
        load_encoder_from_identity(downgrade_identity(original.identity), factories.CPU)
    monkeypatch.setitem(UNRECORDED_REVISIONS, model, OLD_COMMIT)
    assert (
        load_encoder_from_identity(downgrade_identity(original.identity), factories.CPU).identity
        == original.identity
    )


def test_load_encoder_from_identity_accepts_the_same_weights_under_another_commit(publish_commit):
    snapshot = publish_commit("owner/net", OLD_COMMIT, save_timm)
    identity = Encoder(EncoderSettings(model="hf-hub:owner/net"), factories.CPU).identity
    publish_commit("owner/net", NEW_COMMIT, snapshot.rename)
    assert load_encoder_from_identity(identity, factories.CPU).identity.revision == NEW_COMMIT


def test_encoder_identity_compares_batch_norm_statistics_if_recorded(tmp_path):
    settings = save_timm(tmp_path)
    before = Encoder(settings, factories.CPU).identity
    perturb_weights(tmp_path, "running_var")
    after = Encoder(settings, factories.CPU).identity
    assert before.weights_sha256 == after.weights_sha256
    with pytest.raises(UserError, match=f"buffers {before.buffers_sha256[:8]}"):
        load_encoder_from_identity(before, factories.CPU)

    model = create_model_bundle(
        "da", factories.MODEL_SETTINGS["da"], Vocabulary(["a"]), 4, {"net": before}
    )
    model.require_encoders({"net": downgrade_identity(before)})
    model.require_encoders({"net": before.model_copy(update={"revision": NEW_COMMIT})})
    with pytest.raises(UserError, match="was trained on features of"):
        model.require_encoders({"net": after})


def test_store_writer_restarts_if_the_weights_changed(tmp_path):
    def resume_writing(weights):
        writer = StoreWriter(
            tmp_path / "f.h5", factories.create_encoder_identity("first", weights), ["a", "b"], 1
        )
        row_count = writer.committed_count
        writer.commit(1)
        writer.close()
        return row_count

    assert [resume_writing(digit * 64) for digit in "001"] == [0, 1, 0]


@pytest.mark.parametrize(
    "entry",
    [
        {"model": "local-dir:weights"},
        {"library": "transformers", "model": "weights"},
        {"model": "resnet18.a1_in1k", "detector": {"model": "weights"}},
    ],
)
def test_features_stage_depends_on_the_content_of_local_weights(project, entry):
    directory = project.directory / "weights"
    save_timm(directory)
    project.set_params({"encoders.resnet18": entry})
    experiment = Experiment(project.directory / "params.yaml")
    stages = build_stages(experiment)
    assert stages["features-scenes-resnet18"].depends_on(stages["watch-resnet18"])
    assert stages["watch-resnet18"].always_runs and "watch-dinov2" not in stages

    def run_watch_stage():
        job = StageContext(experiment, project.directory / "work", Mock())
        stages["watch-resnet18"].run(job)
        return job.get_output_path(
            experiment.layout.get_encoder_digest_path("resnet18")
        ).read_text()

    digest = run_watch_stage()
    (directory / "model.safetensors").touch()
    (directory / "README.md").write_text("notes")
    assert run_watch_stage() == digest
    perturb_weights(directory, "running_var")
    assert run_watch_stage() != digest


@pytest.mark.parametrize("family", ["dinov2", "siglip"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
def test_encoder_reads_checkpoints_of_any_dtype_and_no_text_tower(
    tmp_path, monkeypatch, family, dtype
):
    settings = save_transformers(tmp_path, family, dtype)
    network = transformers.AutoModel.from_pretrained(tmp_path)
    network = getattr(network, "vision_model", network)
    monkeypatch.setattr(transformers.SiglipTextModel, "__init__", Mock(side_effect=AssertionError))
    encoder = Encoder(settings, factories.CPU)
    assert encoder.identity.weights_sha256 == hash_parameters(network)
    pixels = (
        encoder.preprocess(factories.create_noise_image()).backbone_pixels.permute(2, 0, 1)[None]
        / 127.5
        - 1
    )
    expected = network.float()(pixels).pooler_output
    torch.testing.assert_close(encode_noise(encoder).pooled, expected, atol=2e-3, rtol=2e-3)


def test_encoder_rejects_small_siglip_sizes_unless_a_model_records_them(tmp_path):
    siglip = save_transformers(tmp_path, "siglip")
    for settings in (siglip, EncoderSettings(model="vit_base_patch16_siglip_224")):
        with pytest.raises(UserError, match=r"collapse at `size: 128`.* 160 or more"):
            infer_feature_shape(settings.model_copy(update={"size": 128}))
        assert infer_feature_shape(settings.model_copy(update={"size": 160})).regions == 100
    with pytest.raises(UserError, match="collapse"):
        Encoder(siglip.model_copy(update={"size": 128}), factories.CPU)

    identity = downgrade_identity(Encoder(siglip, factories.CPU).identity)
    preprocessing = identity.preprocessing.model_copy(update={"size": 128})
    stored = identity.model_copy(update={"preprocessing": preprocessing})  # grid 14 of an 8x8 map
    assert encode_noise(load_encoder_from_identity(stored, factories.CPU)).regions.shape == (
        1,
        196,
        16,
    )


def test_infer_feature_shape_rejects_a_grid_larger_than_the_feature_map():
    assert infer_feature_shape(EncoderSettings(model="resnet18", size=96, grid=3)).regions == 9
    with pytest.raises(UserError, match=r"3×3 feature map .* Set `grid` to 3 or less"):
        infer_feature_shape(EncoderSettings(model="resnet18", size=96, grid=4))


@pytest.mark.parametrize(
    ("model", "side"),
    [("pit_ti_distilled_224", 7), ("crossvit_tiny_240", 14), ("coat_tiny", 7), ("test_vit", 10)],
)
@torch.no_grad()
def test_timm_backbone_gives_distinct_features_for_each_patch(model, side):
    backbone = TimmBackbone(EncoderSettings(model=model), pretrained=False).eval()
    network = backbone.network
    size = backbone.preprocessing.size
    pixels = torch.randn(1, 3, size, size)
    backbone.select_feature_map(pixels)
    pooled, feature_map = backbone(pixels)
    assert feature_map.shape[2:] == (side, side)
    assert len(feature_map[0].flatten(1).T.unique(dim=0)) == side**2
    expected = network.forward_head(network.forward_features(pixels), pre_logits=True)
    torch.testing.assert_close(pooled, expected)


def test_infer_feature_shape_excludes_register_tokens():
    assert (
        infer_feature_shape(EncoderSettings(model="vit_small_patch14_reg4_dinov2", size=28)).regions
        == 4
    )


def test_infer_feature_shape_rejects_a_network_without_a_feature_map(monkeypatch):
    network = SimpleNamespace(
        pretrained_cfg=timm.get_pretrained_cfg("pit_ti_224").to_dict(),
        forward_features=lambda pixels: torch.zeros(1, 1, 8),
    )
    monkeypatch.setattr(timm, "create_model", lambda *arguments, **options: network)
    with pytest.raises(UserError, match="pit_ti_224 gives no feature map"):
        infer_feature_shape(EncoderSettings(model="pit_ti_224", grid=7))


def test_load_encoder_from_identity_reproduces_version_2_pit_features(tmp_path):
    encoder = Encoder(save_timm(tmp_path, "pit_ti_224"), factories.CPU)
    stored = downgrade_identity(encoder.identity)
    assert not stored.matches(encoder.identity)
    for identity, distinct_count in [(encoder.identity, 49), (stored, 1)]:
        regions = encode_noise(load_encoder_from_identity(identity, factories.CPU)).regions
        assert len(regions[0].unique(dim=0)) == distinct_count
