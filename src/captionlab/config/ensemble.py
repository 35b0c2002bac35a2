"""The options of an ensemble.

They are separate from `DecodeSettings`, because every training imports them through the model file.
"""

from typing import Literal

Average = Literal["logits", "probabilities"]  # what an ensemble averages over its members
