from types import SimpleNamespace

import pytest
import torch

from captionlab.errors import UserError
from captionlab.training.checkpoint import TrainerState, load_checkpoint, save_checkpoint


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:-1],
        lambda content: content[:20_000] + bytes(100) + content[20_100:],
    ],
    ids=["empty", "half", "last byte", "zeroed weights"],
)
def test_load_checkpoint_names_a_corrupt_file(tmp_path, corrupt):
    optimizer = SimpleNamespace(
        network=torch.nn.Linear(100, 100), state_dict=dict, load_state_dict=lambda state: None
    )
    path = tmp_path / "checkpoint.pt"
    save_checkpoint(path, optimizer, TrainerState(step=7))
    assert load_checkpoint(path, optimizer).step == 7
    path.write_bytes(corrupt(path.read_bytes()))
    with pytest.raises(UserError, match=r"checkpoint\.pt is truncated or corrupt .* Delete it"):
        load_checkpoint(path, optimizer)
