"""Speed-ups that are applied from outside a model: bf16, compilation, CUDA graphs and streams."""
