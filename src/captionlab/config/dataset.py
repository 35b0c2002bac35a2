"""The schema of an entry of `datasets` in params.yaml. `data.dataset` reads the files it names."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from captionlab.settings import Settings


class SyntheticSettings(Settings):
    """The number of synthetic images in each split, and the seed that generates them."""

    train: int = Field(ge=2)
    val: int = Field(ge=2)
    test: int = Field(ge=2)
    seed: int = 0


class ServerLists(Settings):
    """The COCO files that list the images for which the evaluation server expects captions."""

    val: Path
    test: Path


class DatasetSettings(Settings):
    """A data set, whose source is exactly one of `scenes`, `captions` and `server`."""

    scenes: SyntheticSettings | None = None
    captions: Path | None = None
    server: ServerLists | None = None
    photos: Path | None = None  # the image directory
    splits: dict[Literal["train", "val", "test"], Path] = Field({})  # files that list image names
    split_seed: int = 0  # used if neither `splits` nor the caption file gives the splits
    max_training_images: PositiveInt | None = None  # keeps the first ones in the caption file

    @model_validator(mode="after")
    def _validate_source(self) -> Self:
        sources = [source for source in (self.scenes, self.captions, self.server) if source]
        requires_image_directory = self.scenes is None
        has_image_directory = self.photos is not None
        if len(sources) != 1 or has_image_directory != requires_image_directory:
            raise ValueError("give either `scenes`, or both `photos` and `captions` or `server`")
        if self.max_training_images and not self.captions:
            raise ValueError("`max_training_images` needs `captions`")
        return self

    @property
    def annotation_paths(self) -> list[Path]:
        """The caption file and split lists, or the server's image lists."""
        if self.server:
            return [self.server.val, self.server.test]
        if self.captions:
            return [self.captions, *self.splits.values()]
        return []
