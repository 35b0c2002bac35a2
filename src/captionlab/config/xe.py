"""The `train` section of an `xe` entry in params.yaml."""

from pydantic import Field, NonNegativeFloat, PositiveInt

from captionlab.config.training import CaptionerTrainSettings


class XESettings(CaptionerTrainSettings):
    """Settings of cross-entropy training."""

    word_prior: bool = False  # whether to initialize the output bias from the word frequencies
    label_smoothing: float = Field(0.0, ge=0, lt=1)
    sampling_rise: NonNegativeFloat = 0.0  # the increment of the scheduled sampling probability
    sampling_every: PositiveInt = 1  # the epochs between two increments
    sampling_limit: float = Field(0.25, ge=0, le=1)

    def get_sampling_probability(self, epoch: int) -> float:
        """Return the scheduled sampling probability during `epoch`."""
        return min(self.sampling_limit, self.sampling_rise * (epoch // self.sampling_every))
