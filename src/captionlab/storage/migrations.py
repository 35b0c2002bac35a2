"""Convert the headers and weights of earlier format versions to the current ones."""

import re
from typing import Any

from torch import Tensor

_V1_ATTENTION_PREFIX = re.compile(r"^(?P<member>members\.\d+\.)?(?P<layer>key|score)\.")
_V2_ATTENTION_PREFIXES = {
    "key": "decoder_attention.0.key.",
    "score": "decoder_attention.0.scores.0.",
}


def upgrade_header(header: dict[str, Any]) -> dict[str, Any]:
    """Add the `tokenizer` key, which models before version 3 and corpora before version 2 lack."""
    return {"tokenizer": "papers"} | header


def upgrade_weights(weights: dict[str, Tensor], version: int) -> dict[str, Tensor]:
    """Rename the `state_dict` keys of version 1, where RFNet's decoder had one attention module."""
    if version > 1:
        return weights

    def replace_prefix(match: re.Match[str]) -> str:
        return (match["member"] or "") + _V2_ATTENTION_PREFIXES[match["layer"]]

    return {
        _V1_ATTENTION_PREFIX.sub(replace_prefix, name): value for name, value in weights.items()
    }
