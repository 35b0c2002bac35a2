"""The features that a model reads, and the identity of the encoder that computed them."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from torch import Tensor, nn

from captionlab.settings import Settings

IMPORTED = "imported"  # the `library` of features that other software computed


class Features(NamedTuple):
    """One encoder's output for a batch of images."""

    pooled: Tensor  # [images, pooled_size], the papers' global vector
    regions: Tensor  # [images, regions, region_size], grid cells or detected objects
    mask: Tensor | None = None  # [images, regions], false for padding; None if there is none
    # [images, regions, 4]: left, top, right and bottom, as fractions of the sides. None for a grid.
    boxes: Tensor | None = None


FeatureBatch = Mapping[str, Features]  # by encoder name


def cast_to_model_dtype(network: nn.Module, features: FeatureBatch) -> FeatureBatch:
    """Cast `features` to the dtype of `network` once, since autocast would do so at every use."""
    dtype = next(network.parameters()).dtype
    return {
        name: values._replace(pooled=values.pooled.to(dtype), regions=values.regions.to(dtype))
        for name, values in features.items()
    }


class FeatureShape(Settings):
    """The sizes of one image's features."""

    pooled_size: int  # the dimension of the global vector
    regions: int  # the number of regions, including padding
    region_size: int  # the dimension of a region vector


class Preprocessing(Settings):
    """How an image is resized to `size` × `size` pixels and normalized for a backbone."""

    size: int
    interpolation: str
    mean: tuple[float, ...]
    std: tuple[float, ...]


class _WeightsIdentity(Settings):
    """The fields that identify pretrained weights. Both are None before format version 3."""

    revision: str | None = None  # the Hub commit to load; None also for local weights
    buffers_sha256: str | None = None

    def matches(self, other: Self) -> bool:
        """Return whether both give the same features.

        Revisions may differ, since a commit need not change the weights. Buffers are compared
        only if both identities record them.
        """
        ignored_fields = {"revision", "detector"}
        if not (self.buffers_sha256 and other.buffers_sha256):
            ignored_fields.add("buffers_sha256")
        return self.model_dump(exclude=ignored_fields) == other.model_dump(exclude=ignored_fields)


class DetectorIdentity(_WeightsIdentity):
    """The weights and the input size that determine a detector's boxes."""

    model: str
    size: int
    weights_sha256: str


class EncoderIdentity(_WeightsIdentity):
    """Everything that determines an image's features. Feature stores and models both record it."""

    library: str
    model: str
    weights_sha256: str | None = None  # unknown for imported features
    preprocessing: Preprocessing | None = None
    shape: FeatureShape
    detector: DetectorIdentity | None = None
    uses_intermediates: bool = False  # the feature map comes from timm's `forward_intermediates`

    def matches(self, other: Self) -> bool:
        if self.detector and other.detector:
            return super().matches(other) and self.detector.matches(other.detector)
        return super().matches(other) and self.detector == other.detector

    @property
    def has_boxes(self) -> bool:
        return self.detector is not None or self.library == IMPORTED

    def __str__(self) -> str:
        details = [f"{self.shape.regions} regions"]
        if self.detector:
            details.append(f"from {self.detector.model} at {self.detector.size} pixels")
        if self.preprocessing and self.weights_sha256:
            details += [f"{self.preprocessing.size} pixels", f"weights {self.weights_sha256[:8]}"]
        if self.buffers_sha256:
            details.append(f"buffers {self.buffers_sha256[:8]}")
        if self.uses_intermediates:
            details.append("intermediate feature map")
        return f"{self.model} ({', '.join(details)})"
