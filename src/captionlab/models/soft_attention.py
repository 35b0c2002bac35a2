"""Xu et al.'s soft attention (2015): the decoder of RFNet's section 3.2, over one grid."""

from typing import Literal

from captionlab.models.reviewnet import ReviewNet, ReviewNetSettings


class SoftAttentionSettings(ReviewNetSettings):
    stage_one_steps: Literal[0] = 0


class SoftAttention(ReviewNet):
    settings_type = SoftAttentionSettings


MODEL = SoftAttention
