"""The `decode` section of a run in params.yaml."""

from typing import Self

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from captionlab.settings import Settings

_DEFAULT_TEMPERATURE = 0.6


class DecodeSettings(Settings):
    """Selects greedy decoding, beam search or minimum Bayes risk (MBR) decoding."""

    beam: PositiveInt = 1  # the beam size; 1 is greedy decoding
    allow_repeats: bool = True  # whether a word may follow itself
    length_penalty: NonNegativeFloat = 0.0  # beam search ranks by log-probability / length ** this
    consensus: NonNegativeInt = 0  # the sample count of MBR decoding; above 0, `beam` is unused
    temperature: PositiveFloat = _DEFAULT_TEMPERATURE  # the softmax temperature of MBR's samples

    @model_validator(mode="after")
    def _reject_unused_options(self) -> Self:
        if self.length_penalty and (self.beam == 1 or self.consensus):
            raise ValueError(
                "`length_penalty` needs a `beam` above 1, and no `consensus`; found "
                f"beam={self.beam} and consensus={self.consensus}"
            )
        if self.temperature != _DEFAULT_TEMPERATURE and not self.consensus:
            raise ValueError(
                f"`temperature` needs `consensus` above 0; found temperature={self.temperature:g}"
            )
        return self

    def with_beam(self, beam: int) -> "DecodeSettings":
        """Return settings for a search of size `beam`, keeping the options that apply to it."""
        return DecodeSettings(
            beam=beam,
            allow_repeats=self.allow_repeats,
            length_penalty=self.length_penalty if beam > 1 else 0,
        )

    def __str__(self) -> str:
        if self.consensus:
            return f"consensus of {self.consensus} at {self.temperature:g}"
        if self.beam == 1:
            return "greedy"
        if self.length_penalty:
            return f"beam {self.beam}, length penalty {self.length_penalty:g}"
        return f"beam {self.beam}"
