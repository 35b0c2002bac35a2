"""The stages that read an encoder's files outside the project: `watch` and `regions`."""

import hashlib

from captionlab.data.resolver import DataResolver
from captionlab.features.bottom_up import import_regions
from captionlab.features.region_files import list_region_files
from captionlab.features.region_ids import read_imgids
from captionlab.features.settings import ImportSettings
from captionlab.features.weights import hash_weight_files
from captionlab.pipeline.context import StageContext
from captionlab.storage.files import write_text


def run_watch(context: StageContext, encoder_name: str) -> None:
    """Hash an encoder's imported files or local weights, which DVC cannot track."""
    settings = context.experiment.params.encoders[encoder_name]
    context.tracker.log_params({"encoders": encoder_name}, encoder=settings)
    digest = hashlib.sha256()
    if isinstance(settings, ImportSettings):  # tens of gigabytes, so hash only size and mtime
        for source in map(DataResolver().require_path, settings.imported):
            for path in list_region_files(source):
                status = path.stat()
                digest.update(f"{path.name} {status.st_size} {status.st_mtime_ns}\n".encode())
    else:
        for directory in settings.find_weight_directories(context.experiment.root):
            digest.update(hash_weight_files(directory).encode())
    write_text(
        context.get_output_path(context.layout.get_encoder_digest_path(encoder_name)),
        digest.hexdigest(),
    )


def run_regions(context: StageContext, dataset: str, encoder_name: str) -> None:
    """Import a data set's bottom-up regions into a feature store."""
    settings = context.experiment.params.encoders[encoder_name]
    assert isinstance(settings, ImportSettings)
    context.tracker.log_params({"dataset": dataset, "encoders": encoder_name}, encoder=settings)
    records = context.load_records(dataset)
    resolver = DataResolver()
    sources = [resolver.require_path(path) for path in settings.imported]
    captions_path = context.experiment.params.datasets[dataset].captions
    imgids = read_imgids(resolver.require_path(captions_path)) if captions_path else {}
    store_path = context.get_output_path(context.layout.get_features_path(dataset, encoder_name))
    import_regions(settings, sources, records, store_path, imgids)
    context.tracker.log_metrics({"images": len(records)})
