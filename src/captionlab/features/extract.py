"""Run an encoder over a data set's images, and write the result to a feature store."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from torch import Tensor
from torch.utils._pytree import tree_map_only
from tqdm import tqdm

from captionlab.data.images import open_image
from captionlab.features.encoders import Encoder, EncoderInput
from captionlab.features.prefetch import iter_prefetched_batches
from captionlab.features.store import StoreWriter
from captionlab.features.types import Features
from captionlab.features.views import create_view


def extract_features(
    encoder: Encoder,
    resolve_image_path: Callable[[str], Path],
    files: Sequence[str],
    views: int,
    path: Path,
) -> None:
    """Write the first `views` views of each image in `files` to the store at `path`.

    An interrupted extraction resumes after its last committed batch.
    """

    def load_views(file: str) -> list[EncoderInput]:
        image = open_image(resolve_image_path(file))
        return [encoder.preprocess(create_view(image, index)) for index in range(views)]

    def write_batch(features: Features) -> None:
        image_count = len(features.pooled) // views
        writer.write(writer.committed_count, features)
        writer.commit(writer.committed_count + image_count)
        progress_bar.update(image_count)

    with (
        closing(StoreWriter(path, encoder.identity, files, views)) as writer,
        tqdm(
            desc=encoder.identity.model,
            total=len(files),
            initial=writer.committed_count,
            unit="image",
        ) as progress_bar,
        ThreadPoolExecutor(1) as write_executor,  # Writes a batch while the next is encoded.
    ):
        remaining_files = files[writer.committed_count :]
        pending_write: Future[None] = write_executor.submit(lambda: None)
        for batch in iter_prefetched_batches(load_views, remaining_files, encoder.device, views):
            features = encoder([view for image_views in batch for view in image_views])
            features = tree_map_only(Tensor, lambda values: values.half().cpu(), features)
            pending_write.result()
            pending_write = write_executor.submit(write_batch, features)
        pending_write.result()
