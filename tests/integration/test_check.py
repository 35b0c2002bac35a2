"""`captionlab check`, from its arguments to its output and exit status."""

import json
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from captionlab.cli import main
from tests.helpers.factories import write_file


def run_check(capsys, *arguments):
    """Return the exit status and the JSON report."""
    status = main(["check", *map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


def write_csv(directory, rows):
    return write_file(directory, "captions.csv", "\n".join(["image,caption", *rows]))


def test_check_uses_the_official_flickr8k_splits_and_notes_excluded_images(real_data, capsys):
    directory = real_data("flickr8k")
    status, report = run_check(
        capsys, directory / "Flickr8k.token.txt", "--images", directory / "Flicker8k_Dataset"
    )
    assert status == 0
    assert (report["images"], report["captions"]) == (8092, 40460)
    assert report["splits"] == {"train": 6000, "val": 1000, "test": 1000}
    no_split_note, missing_image_note = report["problems"]
    assert "92 images are left out" in no_split_note
    assert "2258277193_586949ec62.jpg.1 does not exist" in missing_image_note


def test_check_lists_every_problem_and_init_writes_nothing(tmp_path, capsys):
    for index in range(10):
        Image.new("RGB", (8, 8)).save(tmp_path / f"{index}.png")
    (tmp_path / "1.png").write_text("")
    (tmp_path / "2.png").unlink()
    valid_rows = [f"{index}.png,a dog runs" for index in range(8)]
    captions_path = write_csv(tmp_path, [*valid_rows, "8.png,", "3.png,a,b"])

    status, report = run_check(capsys, captions_path, "--images", tmp_path)
    assert status == 1
    assert (report["images"], report["captions"], report["words"]["median"]) == (9, 8, 3)
    faults = ["line 11", "1.png is empty", "2.png does not exist"]
    notes = ["8.png has an empty caption", "left out", "9.png"]
    for expected, problem in zip(faults + notes, report["problems"], strict=True):
        assert expected in problem

    project_directory = tmp_path / "new"
    options = [f"--captions={captions_path}", f"--images={tmp_path}"]
    assert main(["init", str(project_directory), *options]) == 1
    assert "line 11" in capsys.readouterr().err
    assert not project_directory.exists()


def test_check_prints_the_statistics_of_a_valid_file(tmp_path, capsys):
    captions_path = write_csv(tmp_path, [f"{index}.png,a dog runs" for index in range(20)])
    assert main(["check", str(captions_path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Columns: image (images), caption (captions)",
        "Counts: images 20, captions 20, distinct words 3",
        "Words in a caption: shortest 3, median 3, 95th percentile 3, longest 3",
        "Splits, drawn: train 16, val 2, test 2",
        "No problems.",
    ]


def test_check_reports_the_fraction_of_truncated_captions(tmp_path, capsys):
    lengths = [8] * 5 + [30] * 5 + [160] * 10
    rows = [f"{index}.png,{'word ' * length}" for index, length in enumerate(lengths)]
    status, report = run_check(capsys, write_csv(tmp_path, rows))
    [note] = report["problems"]
    assert status == 0
    assert "75% of them at the default of 16, and 50% at 64" in note


def test_check_reports_a_missing_file_in_one_line(capsys):
    assert main(["check", "absent.csv"]) == 1
    assert capsys.readouterr().err == "captionlab: error: absent.csv: No such file or directory\n"


@pytest.mark.parametrize("side", [16_000, 100_000])
def test_check_rejects_an_oversized_image_without_decoding_it(tmp_path, side):
    path = tmp_path / "huge.png"
    Image.new("RGB", (1, 1)).save(path)
    content = bytearray(path.read_bytes())
    content[16:24] = struct.pack(">II", side, side)  # the header's width and height
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))  # the header's checksum
    path.write_bytes(content)
    write_csv(tmp_path, ["huge.png,a dog"])

    # 600 MB of memory are too little for the decoded image.
    script = 'ulimit -d 600000; exec "$0" check captions.csv --images .'
    command = ["sh", "-c", script, f"{sys.prefix}/bin/captionlab"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "huge.png is over the limit of 250,000,000 pixels" in result.stdout
    assert (result.returncode, result.stderr) == (1, "")
