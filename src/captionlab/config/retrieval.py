"""The `model` and `train` sections of a `retrieval` entry in params.yaml."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from captionlab.config.training import TrainSettings
from captionlab.settings import Settings


class RetrievalSettings(Settings):
    """The sizes and the margin of the retrieval model."""

    embedding_size: PositiveInt = 512
    hidden_size: PositiveInt = 1024
    joint_size: PositiveInt = 1024
    margin: PositiveFloat = 0.2  # α in DA's Eq. 19


class RetrievalTrainSettings(TrainSettings):
    """Settings for training the retrieval model."""

    epochs: PositiveInt = 27
    warmup_epochs: NonNegativeInt = 3  # epochs that use all negatives, not only the hardest
    batch_images: int = Field(128, ge=2)
    captions_per_image: PositiveInt = 1
    decay_factor: float = Field(0.8, gt=0, le=1)
    decay_every: PositiveInt = 15
    clip_value: PositiveFloat = 0.1
