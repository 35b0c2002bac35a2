"""Yang et al.'s ReviewNet (2016) as RFNet's baseline: one encoder, and no fusion stage II."""

from typing import ClassVar, Literal

from captionlab.models.rfnet import RFNet, RFNetSettings


class ReviewNetSettings(RFNetSettings):
    stage_two_steps: Literal[0] = 0


class ReviewNet(RFNet):
    settings_type: ClassVar[type[RFNetSettings]] = ReviewNetSettings
    most_encoders = 1


MODEL = ReviewNet
