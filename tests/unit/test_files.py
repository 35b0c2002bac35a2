import errno
import os

import pytest
import torch

from captionlab.errors import UserError
from captionlab.storage.files import open_atomic_path, read_text, write_text


def write_and_raise(path, error):
    with open_atomic_path(path) as partial_path:
        partial_path.write_text("new")
        raise error


@pytest.mark.parametrize(
    ("error", "expected_type", "message"),
    [
        (OSError(errno.EDQUOT, os.strerror(errno.EDQUOT)), UserError, "quota is full"),
        (RuntimeError("I/O error: No space left on device (os error 28)"), UserError, "is full"),
        (PermissionError(errno.EACCES, "Permission denied"), UserError, r"out: \S+ 13. Perm"),
        (KeyError("a bug"), KeyError, "a bug"),
    ],
)
def test_open_atomic_path_reports_the_cause_and_keeps_the_old_file(
    tmp_path, error, expected_type, message
):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(expected_type, match=message):
        write_and_raise(path, error)
    assert [*tmp_path.iterdir()] == [path] and path.read_text() == "old"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_open_atomic_path_recognizes_a_full_disk_under_torch_save(tmp_path):
    with (
        pytest.raises(UserError, match="is full"),
        open_atomic_path(tmp_path / "checkpoint.pt") as partial_path,
    ):
        partial_path.symlink_to("/dev/full")
        with partial_path.open("wb") as file:
            torch.save(torch.zeros(100_000), file)


def test_write_text_names_the_file_for_a_lone_surrogate(tmp_path):
    with pytest.raises(UserError, match=r"out: .*surrogates"):
        write_text(tmp_path / "out", "\ud83d")


def test_read_text_normalizes_newlines_and_reports_the_line_of_invalid_utf8(tmp_path):
    path = tmp_path / "captions.txt"
    path.write_bytes(b"\xef\xbb\xbfa\r\nb\r")
    assert read_text(path) == "a\nb\n"
    path.write_bytes(b"a\n" * 10_000 + b"caf\xe9\n")
    with pytest.raises(UserError, match=r"captions\.txt, line 10001: not UTF-8"):
        read_text(path)
