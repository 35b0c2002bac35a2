"""Greedy decoding."""

from torch import Tensor

from captionlab.decoding.unroll import build_next_token_fn, unroll_tokens
from captionlab.models.base import Captioner, Memory


def decode_greedy(
    model: Captioner, memory: Memory, step_count: int, allow_repeats: bool = True
) -> Tensor:
    """Return tokens [images, step_count], taking the most probable valid token at each step."""
    next_token = build_next_token_fn(model, lambda logits, *_: logits.argmax(-1), allow_repeats)
    return unroll_tokens(model, memory, 1, step_count, next_token)[:, 0]
