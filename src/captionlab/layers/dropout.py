"""A drop-in replacement for `nn.Dropout` that is faster on a CPU."""

import torch
from torch import Tensor, nn

from captionlab.acceleration.plain_mode import is_plain_mode


class Dropout(nn.Dropout):
    """On a CPU, thresholds uniform samples, which is three times as fast as Bernoulli sampling."""

    def forward(self, inputs: Tensor) -> Tensor:
        if not (inputs.is_cpu and self.training and self.p) or is_plain_mode():
            return super().forward(inputs)
        keep_mask = torch.rand(inputs.shape).ge_(self.p)
        return inputs * keep_mask.div_(1 - self.p).to(inputs.dtype)
