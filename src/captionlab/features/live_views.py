"""Augmented views that are encoded when training samples them, instead of being stored."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor

from captionlab.data.images import open_image
from captionlab.features.encoders import load_encoder_from_identity
from captionlab.features.types import EncoderIdentity, FeatureBatch
from captionlab.features.views import create_view


class LiveViews:
    """Computes the features of the images at `image_paths` on demand, for several encoders."""

    def __init__(
        self,
        identities: Mapping[str, EncoderIdentity],
        image_paths: Sequence[Path],
        device: torch.device,
    ) -> None:
        self._image_paths = image_paths
        self.encoders = {
            name: load_encoder_from_identity(identity, device)
            for name, identity in identities.items()
        }

    def prefetch(self, rows: Tensor, views: Tensor) -> Callable[[], FeatureBatch]:
        """Decode and preprocess view `views[i]` of image `rows[i]`. This part is thread-safe.

        Returns a function that runs the encoders. Call it on the thread that uses the device.
        """
        images = [
            create_view(open_image(self._image_paths[row]), view_index)
            for row, view_index in zip(rows.tolist(), views.tolist(), strict=True)
        ]
        inputs = {
            name: [encoder.preprocess(image) for image in images]
            for name, encoder in self.encoders.items()
        }
        return lambda: {name: encoder(inputs[name]) for name, encoder in self.encoders.items()}
