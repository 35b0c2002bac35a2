"""Benchmarks of the work around a step: feature reads, validation, checkpoints and extraction."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import timm
import torch

from benchmarks.steps import create_trainer
from benchmarks.timing import get_peak_memory_gb, measure_median_ms, measure_seconds
from benchmarks.workloads import (
    BATCH_COUNT,
    COCO_TRAINING_IMAGES,
    COCO_VALIDATION_IMAGES,
    DA,
    RFNET,
    Workload,
    create_coco_sized_corpus,
    create_corpus,
    write_images,
)
from captionlab.data.images import open_image
from captionlab.devices import get_default_device
from captionlab.features.encoders import Encoder
from captionlab.features.extract import extract_features
from captionlab.features.live_views import LiveViews
from captionlab.features.prefetch import iter_prefetched_batches
from captionlab.features.settings import EncoderSettings
from captionlab.features.store import FeatureStore
from captionlab.storage.files import read_yaml
from captionlab.training.data_loader import Batch, CaptionDataLoader
from captionlab.training.trainer import get_checkpoint_interval

_PAPER_PARAMS_PATH = Path(__file__).parents[1] / "experiments/paper/params.yaml"
_IMAGES_IN_20_GB = 135_000
_READ_THREAD_COUNT = 16


def measure_disk_throughput(seconds: float) -> dict[str, float]:
    """Time DA's training from a 20 GB feature file that is in neither the page cache nor a GPU."""
    corpus = create_corpus(_IMAGES_IN_20_GB, 100)
    stores = DA.write_stores(Path(), corpus)
    [store] = stores.values()
    trainer = create_trainer(DA, CaptionDataLoader(corpus, stores, get_default_device()), "xe")
    loaded_batches = list(islice(trainer.iter_batches(), BATCH_COUNT))
    repeated_batches = cycle(loaded_batches)
    step_ms = measure_median_ms(lambda: trainer.step(next(repeated_batches)), seconds)
    step_count = min(round(3000 * seconds / step_ms), trainer.steps_per_epoch // 2)

    def train_on(batches: Iterable[Batch]) -> None:
        for batch in islice(batches, step_count):
            trainer.step(batch)

    in_memory_seconds = measure_seconds(lambda: train_on(cycle(loaded_batches)))
    with _open_uncached(store.path):
        from_disk_seconds = measure_seconds(lambda: train_on(trainer.iter_batches()))
    peak_gb_before_epoch = get_peak_memory_gb()
    with _open_uncached(store.path):
        epoch_seconds = measure_seconds(lambda: sum(1 for _ in trainer.objective.iter_batches(1)))
    peak_gb_after_epoch = get_peak_memory_gb()
    return {
        "file_gb": store.nbytes / 1e9,
        "share_of_in_memory_rate": in_memory_seconds / from_disk_seconds,
        "feed_gb_per_s": store.nbytes / epoch_seconds / 1e9,
        "disk_gb_per_s": _measure_random_read_rate(store) / 1e9,
        "peak_gb_before_epoch": peak_gb_before_epoch,
        "peak_gb_after_epoch": peak_gb_after_epoch,
    }


def measure_training_overhead(workload: Workload, seconds: float) -> dict[str, float]:
    """Measure the share of XE training time that validation and checkpoints take on COCO."""
    full_batch_count = 100  # followed by one short batch
    training_count = workload.batch_size * (full_batch_count + 1) - 1
    corpus = create_corpus(training_count, COCO_VALIDATION_IMAGES)
    loader = CaptionDataLoader(corpus, workload.write_stores(Path(), corpus), get_default_device())
    trainer = create_trainer(workload, loader, "xe", Path("checkpoint.pt"))
    batches = trainer.iter_batches()
    step_seconds = measure_median_ms(lambda: trainer.step(next(batches)), seconds) / 1000
    trainer.state.recent_losses.append({"loss": 0.0})
    validation_seconds = measure_seconds(trainer.validate)
    save_seconds = measure_seconds(trainer.save_checkpoint)
    # The short batch runs uncaptured, so it counts toward the peak GPU memory.
    trainer.step(next(trainer.objective.iter_batches(0, start_batch=full_batch_count)))

    # The remaining values are per validation interval.
    step_count = trainer.settings.validate_every or COCO_TRAINING_IMAGES / workload.batch_size
    training_seconds = step_seconds * step_count
    timed_interval = get_checkpoint_interval(save_seconds, has_validated=False)
    min_interval = max(get_checkpoint_interval(save_seconds, has_validated=True), step_seconds)
    # An upper bound: one checkpoint after the validation, plus the timed ones.
    save_count = min(1 + training_seconds / timed_interval, training_seconds / min_interval)
    overhead_seconds = validation_seconds + save_count * save_seconds
    return {
        "step_s": step_seconds,
        "validation_s": validation_seconds,
        "checkpoint_s": save_seconds,
        "share": overhead_seconds / (training_seconds + overhead_seconds),
        "peak_gpu_gb": torch.cuda.max_memory_reserved() / 1e9,
    }


def measure_extraction(seconds: float) -> dict[str, float]:
    """Time extraction from JPEG files to a feature file, for each of RFNet's encoders.

    `NAME_ms` is the time per image, and `NAME_share` is the fraction of it in the backbone.
    """
    measurements: dict[str, float] = {}
    for name, encoder in _create_paper_encoders().items():
        backbone_ms = _measure_backbone_ms(encoder, seconds / 5)
        image_directory = Path(name)
        image_directory.mkdir()
        image_count = 100 * max(1, round(10 * seconds / backbone_ms))
        file_names = [path.name for path in write_images(image_directory, image_count)]
        extract = partial(
            extract_features, encoder, image_directory.joinpath, file_names, 1, Path(f"{name}.h5")
        )
        image_ms = 1000 * measure_seconds(extract) / image_count
        measurements[f"{name}_ms"] = image_ms
        measurements[f"{name}_share"] = backbone_ms / image_ms
    return measurements


def measure_live_views(seconds: float) -> dict[str, float]:
    """Time the encoding of one RFNet batch from image files, with its five encoders."""
    device = get_default_device()
    identities = {name: encoder.identity for name, encoder in _create_paper_encoders().items()}
    corpus = create_coco_sized_corpus()
    image_paths = list(islice(cycle(write_images(Path(), 100)), len(corpus.files)))
    with _use_random_weights():
        live_views = LiveViews(identities, image_paths, device)
    batches = CaptionDataLoader(corpus, {}, device, live=live_views).iter_train_batches(
        seed=0,
        epoch=0,
        batch_size=RFNET.batch_size,
        captions_per_image=RFNET.captions_per_image,
        augment=True,
    )
    return {"batch_ms": measure_median_ms(lambda: next(batches), seconds)}


def _measure_random_read_rate(store: FeatureStore) -> float:
    """Return the bytes per second of raw reads of half of the rows of `store`, in random order."""
    row_count = len(store.files)
    row_bytes = store.nbytes // row_count
    offsets = (torch.randperm(row_count)[: row_count // 2] * row_bytes).tolist()
    with _open_uncached(store.path) as descriptor, ThreadPoolExecutor(_READ_THREAD_COUNT) as pool:

        def read_row(offset: int) -> int:
            return len(os.pread(descriptor, row_bytes, offset))

        elapsed_seconds = measure_seconds(lambda: sum(pool.map(read_row, offsets)))
    return len(offsets) * row_bytes / elapsed_seconds


def _measure_backbone_ms(encoder: Encoder, seconds: float) -> float:
    """Return the backbone's time per image, for a batch that is already on the device."""
    [path] = write_images(Path(), 1)
    images = [open_image(path)] * 100
    batch = next(iter_prefetched_batches(encoder.preprocess, images, encoder.device))
    pixels = torch.stack([encoder_input.backbone_pixels for encoder_input in batch]).to(
        encoder.device
    )
    return measure_median_ms(lambda: encoder.run_backbone(pixels), seconds) / len(batch)


def _create_paper_encoders() -> dict[str, Encoder]:
    entries = read_yaml(_PAPER_PARAMS_PATH)["encoders"]
    with _use_random_weights():
        return {
            name: Encoder(EncoderSettings(**entries[name]), get_default_device())
            for name in RFNET.shapes
        }


@contextmanager
def _use_random_weights() -> Iterator[None]:
    """Make timm create untrained models, which run as fast as trained ones and need no download."""
    create_model = timm.create_model

    def create_untrained_model(name: str, pretrained: bool) -> torch.nn.Module:
        torch.manual_seed(0)
        network = create_model(name)
        for layer in network.modules():
            if isinstance(layer, torch.nn.BatchNorm2d):  # keeps the activations within fp16's range
                torch.nn.init.constant_(layer.weight, 0.2)
                torch.nn.init.constant_(layer.bias, 0.1)
        return network

    with (
        patch.object(timm, "create_model", create_untrained_model),
        patch("captionlab.features.backbones.resolve_commit", return_value=None),
    ):
        yield


@contextmanager
def _open_uncached(path: Path) -> Iterator[int]:
    """Evict `path` from the page cache, and yield a file descriptor for it."""
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        yield file.fileno()
