"""The model that comes with the package."""

from pathlib import Path

MODEL = Path(__file__).with_name("model.safetensors")
CARD = MODEL.with_name("README.md")
# The decoding settings with which the scores in the model card were measured.
DECODE = {"beam": 3, "length_penalty": 0.7, "allow_repeats": False}
