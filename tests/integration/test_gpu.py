"""Accelerated training and decoding against eager fp32, on a GPU."""

from dataclasses import replace
from functools import partial
from statistics import fmean

import pytest
import torch

from captionlab.acceleration.config import EAGER_FP32, AccelerationConfig, select_acceleration
from captionlab.acceleration.cuda_graphs import capture_graph
from captionlab.captioning import build_caption_fn
from captionlab.config.decoding import DecodeSettings
from captionlab.config.xe import XESettings
from captionlab.data.corpus import Corpus
from captionlab.data.vocabulary import VocabularySettings
from captionlab.features.store import FeatureStore
from captionlab.storage.model_bundle import create_model_bundle
from captionlab.training.data_loader import CaptionDataLoader
from captionlab.training.objectives.xe import CrossEntropyObjective
from captionlab.training.trainer import Trainer
from tests.helpers import factories
from tests.helpers.acceleration import (
    assert_step_matches_eager,
    create_objective,
    force_acceleration,
)

pytestmark = pytest.mark.gpu

CUDA = torch.device("cuda")


@pytest.fixture
def gpu_loader(tmp_path):
    return factories.create_data_loader(tmp_path / "gpu", device=CUDA)


@pytest.mark.parametrize(("use_bf16", "tolerance"), [(True, 0.05), (False, 1e-3)])
@pytest.mark.parametrize("model_name", ["rfnet", "da"])
def test_train_step_matches_eager_loss_and_gradient(gpu_loader, model_name, use_bf16, tolerance):
    config = AccelerationConfig(use_bf16=use_bf16, use_compile=True, use_cuda_graphs=True)
    assert_step_matches_eager(gpu_loader, model_name, config, tolerance)


@pytest.mark.parametrize("stage", ["xe", "rl"])
@pytest.mark.parametrize("model_name", ["rfnet", "da"])
def test_fit_is_accelerated_by_default(tmp_path, gpu_loader, caplog, model_name, stage):
    settings = {"sampling_rise": 0.1} if stage == "xe" else {}
    for epochs in (2, 3):
        objective = create_objective(gpu_loader, model_name, stage, 0.2, epochs=epochs, **settings)
        trainer = Trainer(objective, tmp_path / "checkpoint")
        assert len(trainer.fit().history) == epochs
        assert trainer.acceleration.use_compile and trainer.acceleration.use_cuda_graphs
    assert "falling back" not in caplog.text
    assert "CUDA graph capture disabled" not in caplog.text


def test_capture_graph_replays_after_an_earlier_graph_is_freed():
    matrix = torch.randn(1024, 1024, device=CUDA)
    multiply = partial(torch.mm, matrix, matrix)
    expected = multiply()
    earlier_graph = capture_graph(multiply)
    replay, actual = capture_graph(multiply)
    del earlier_graph
    torch.cuda.empty_cache()
    replay()
    torch.testing.assert_close(actual, expected)


@pytest.mark.parametrize("stage", ["xe", "rl"])
@pytest.mark.parametrize("model_name", ["rfnet", "da"])
def test_fit_on_cuda_streams_matches_one_stream(
    tmp_path, gpu_loader, monkeypatch, model_name, stage
):
    def train_with(config):
        force_acceleration(monkeypatch, config)
        objective = create_objective(gpu_loader, model_name, stage, 0.2)
        trainer = Trainer(objective, tmp_path / str(config))
        assert trainer.acceleration == config
        return [row["loss"] for row in trainer.fit().history]

    actual = train_with(AccelerationConfig(use_cuda_graphs=True))
    assert actual == pytest.approx(train_with(EAGER_FP32), abs=1e-3)


def test_captured_beam_search_matches_cpu_captions(tmp_path, data, gpu_loader):
    bundle = factories.create_bundle(data, "da", hidden_size=48)
    settings = XESettings(epochs=30, batch_images=5, learning_rate=0.01)
    Trainer(CrossEntropyObjective(bundle.network, data, settings), tmp_path / "checkpoint").fit()
    [cpu_batch] = data.iter_eval_batches("val")
    [gpu_batch] = gpu_loader.iter_eval_batches("val")
    expected = build_caption_fn(bundle, DecodeSettings(beam=3))(cpu_batch.features)
    bundle.network.to(CUDA)
    caption_batch = build_caption_fn(bundle, DecodeSettings(beam=3))
    assert [caption_batch(gpu_batch.features) for _ in range(4)] == [expected] * 4


@pytest.mark.slow
def test_fit_on_flickr8k_reaches_eager_cider(tmp_path, real_data, monkeypatch):
    # Imported here, so that the other tests run without the libraries of these modules.
    from captionlab.data.captions import read_captions
    from captionlab.features.encoders import Encoder
    from captionlab.features.extract import extract_features
    from captionlab.features.settings import EncoderSettings

    image_directory = real_data("flickr8k/Flicker8k_Dataset")
    records = [
        replace(record, split="train" if index % 8 else "val")
        for index, record in enumerate(read_captions(real_data("flickr8k/Flickr8k.token.txt")))
        if (image_directory / record.file).exists()
    ]
    corpus = Corpus.build(records, VocabularySettings(tokenizer="papers"))
    encoder = Encoder(EncoderSettings(model="resnet18.a1_in1k"), CUDA)
    extract_features(encoder, image_directory.joinpath, corpus.files, 1, tmp_path / "features.h5")
    loader = CaptionDataLoader(corpus, {"resnet": FeatureStore(tmp_path / "features.h5")}, CUDA)

    def compute_best_cider(config, seed):
        force_acceleration(monkeypatch, config)
        torch.manual_seed(seed)
        bundle = create_model_bundle("da", {}, corpus.vocabulary, corpus.max_words, loader.encoders)
        settings = XESettings(seed=seed, epochs=5, batch_images=32, average_over="words")
        objective = CrossEntropyObjective(bundle.network, loader, settings)
        trainer = Trainer(objective, tmp_path / f"{config}{seed}")
        assert trainer.acceleration == config
        return max(row["val_cider"] for row in trainer.fit().history)

    default_config = select_acceleration(torch.nn.Linear(1, 1, device=CUDA), for_training=True)
    actual = fmean(compute_best_cider(default_config, seed) for seed in range(3))
    expected = fmean(compute_best_cider(EAGER_FP32, seed) for seed in range(3))
    assert expected > 35
    assert actual == pytest.approx(expected, abs=2.5)
