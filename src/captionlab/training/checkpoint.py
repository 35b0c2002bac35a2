"""Saves and restores the complete state of a training, so that it resumes bit for bit."""

from dataclasses import dataclass, field
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import torch
from torch import Tensor

from captionlab.errors import UserError, require_format_version
from captionlab.storage.files import open_atomic_path
from captionlab.storage.migrations import upgrade_weights
from captionlab.training.optimizer import MixedPrecisionAdam

FORMAT_VERSION = 3


@dataclass
class TrainerState:
    """The progress of a training. The field names are keys in checkpoint files."""

    step: int = 0  # the number of completed optimizer steps
    seconds: float = 0.0  # the training time, summed over interruptions
    history: list[dict[str, float]] = field(default_factory=list)  # one row per validation
    best_row: int = 0  # the index in `history` of the best validation score
    best_weights: dict[str, Tensor] = field(default_factory=dict)  # that row's state dict
    recent_losses: list[dict[str, float]] = field(default_factory=list)  # since the last row


def save_checkpoint(path: Path, optimizer: MixedPrecisionAdam, state: TrainerState) -> None:
    """Atomically write `state`, `optimizer`, its network and the RNG state to `path`."""
    checkpoint = {
        "format_version": FORMAT_VERSION,
        "network": optimizer.network.state_dict(),
        "optimizer": optimizer.state_dict(),
        "progress": vars(state),
        "cpu_random": torch.get_rng_state(),
        "cuda_random": [torch.cuda.get_rng_state()] if torch.cuda.is_initialized() else [],
    }
    with open_atomic_path(path) as temporary_path, temporary_path.open("wb") as file:
        torch.save(checkpoint, file)


def load_checkpoint(path: Path, optimizer: MixedPrecisionAdam) -> TrainerState:
    """Restore `optimizer`, its network and the RNG state from `path`, and return the progress."""
    _verify_archive(path)
    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    version = checkpoint["format_version"]
    require_format_version(path, version, FORMAT_VERSION)
    optimizer.network.load_state_dict(upgrade_weights(checkpoint["network"], version))
    optimizer.load_state_dict(checkpoint["optimizer"])
    torch.set_rng_state(checkpoint["cpu_random"])
    if torch.cuda.is_initialized() and checkpoint["cuda_random"]:
        # This applies to the current GPU, which need not be the one that wrote the checkpoint.
        torch.cuda.set_rng_state(*checkpoint["cuda_random"])
    state = TrainerState(**checkpoint["progress"])
    state.best_weights = upgrade_weights(state.best_weights, version)
    return state


def _verify_archive(path: Path) -> None:
    """Check the zip structure and the CRC-32 of each member, which `torch.load` does not."""
    try:
        with ZipFile(path) as archive:
            if member := archive.testzip():
                raise BadZipFile(f"bad checksum of {member}")
    except (BadZipFile, EOFError, NotImplementedError, ValueError) as error:
        raise UserError(
            f"{path} is truncated or corrupt ({error}). Delete it to restart this training."
        ) from error
