import json
import sys

import pytest

from benchmarks import cases, workloads
from benchmarks.__main__ import main


def measure_on_small_corpus(name, seconds):
    """Run in the benchmark's subprocess, where `cases` is not patched."""
    workloads.COCO_TRAINING_IMAGES = 2000
    return cases.measure_captionlab(name, seconds)


def test_main_prints_the_time_of_a_case_as_json(monkeypatch, capsys):
    monkeypatch.setattr(cases, "measure_captionlab", measure_on_small_corpus)
    monkeypatch.setattr(sys, "argv", ["benchmarks", "cider-reward", "--json", "--seconds", "0"])
    main()
    result = json.loads(capsys.readouterr().out)
    assert result["case"] == "cider-reward"
    assert result["ms"] > 0
    assert result["device"]


def test_main_rejects_a_directory_that_is_not_a_peer_checkout(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["benchmarks", "da-xe", "--peer", str(tmp_path)])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "is not a checkout of a peer of da-xe" in capsys.readouterr().err
