"""The `CAPTIONLAB_PLAIN` environment variable, which selects stock PyTorch throughout."""

import os

import torch


def is_plain_mode() -> bool:
    """Return whether bf16, compilation, CUDA graphs and the custom kernels are all disabled."""
    # Plain mode never compiles. Testing that first keeps `os.environ` out of compiled graphs.
    return not torch.compiler.is_compiling() and bool(os.environ.get("CAPTIONLAB_PLAIN"))
