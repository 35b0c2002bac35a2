"""Files that earlier releases wrote, which must keep opening. Never regenerate them."""

import json
from pathlib import Path

import pytest
import torch

from captionlab.captioning import build_caption_fn
from captionlab.config.decoding import DecodeSettings
from captionlab.config.xe import XESettings
from captionlab.data.corpus import Corpus
from captionlab.decoding.unroll import run_teacher_forcing
from captionlab.features.store import FeatureStore
from captionlab.storage.model_bundle import load_model_bundle
from captionlab.training.data_loader import CaptionDataLoader
from captionlab.training.objectives.xe import CrossEntropyObjective
from captionlab.training.trainer import Trainer
from tests.helpers import factories


@pytest.fixture(params=["v1", "v2", "v3", "v4"])
def stored_directory(request):
    return Path(__file__).parents[1] / "stored" / request.param


@pytest.fixture
def data(stored_directory):
    stores = {
        name: FeatureStore(stored_directory / f"{name}.h5") for name in factories.FEATURE_SHAPES
    }
    return CaptionDataLoader(
        Corpus.load(stored_directory / "corpus.safetensors"), stores, factories.CPU
    )


@pytest.mark.parametrize("name", ["rfnet", "ensemble"])
def test_load_model_bundle_reproduces_stored_logits_and_captions(stored_directory, data, name):
    expected = json.loads((stored_directory / "expected.json").read_text())[name]
    model = load_model_bundle(stored_directory / f"{name}.safetensors", factories.CPU)
    [batch] = data.iter_eval_batches("test")
    model.require_inputs(data.corpus.vocabulary, data.encoders)
    outputs = run_teacher_forcing(
        model.network, model.network.encode(batch.features), batch.targets
    )
    assert model.network.logits(outputs)[0, 0, 2].tolist() == pytest.approx(
        expected["logits"], abs=1e-4
    )
    assert build_caption_fn(model, DecodeSettings(beam=2))(batch.features) == expected["captions"]


def test_trainer_resumes_from_a_stored_checkpoint(tmp_path, stored_directory, data):
    checkpoint = tmp_path / "checkpoint.pt"
    checkpoint.write_bytes((stored_directory / "checkpoint.pt").read_bytes())
    network = factories.create_bundle(data, "rfnet").network

    def fit(epochs):
        settings = XESettings(epochs=epochs, batch_images=11, learning_rate=0.03)
        return Trainer(CrossEntropyObjective(network, data, settings), checkpoint).fit().history

    assert len(fit(25)) == 25
    stored = load_model_bundle(stored_directory / "rfnet.safetensors", factories.CPU).network
    torch.testing.assert_close(network.state_dict(), stored.state_dict(), rtol=0, atol=0)
    first_epoch, *_, last_stored_epoch, resumed_epoch = fit(26)
    assert (
        resumed_epoch["step"] == 52
        and resumed_epoch["loss"] < (first_epoch["loss"] + last_stored_epoch["loss"]) / 2
    )
