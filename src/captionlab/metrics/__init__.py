"""The official caption scorers, CIDEr-D on tensors, and significance tests."""
