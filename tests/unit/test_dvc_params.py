"""`dvc exp run --set-param` on params files with YAML anchors."""

import json
import random
import shutil
from functools import reduce
from operator import getitem

import pytest
from dvc.utils.hydra import apply_overrides
from dvc.utils.serialize import ParseError, load_yaml

from captionlab.config.runs import RESOLVERS
from captionlab.pipeline.dvc_patches import apply_dvc_patches
from captionlab.storage.files import read_yaml
from tests.helpers.project import ROOT

PARAMS_PATHS = [ROOT / "params.yaml", *sorted(ROOT.glob("experiments/*/params.yaml"))]
ANCHORED_PARAMS = """\
# The header.
base: &base
  rate: &rate 0.5  # the rate
  train: &train {epochs: 1, augment: true}
  encoders: [a, b]
alias: *base
merged: {<<: *base, seeds: 2}
nested: {<<: [*train], rate: *rate}
"""


@pytest.fixture(autouse=True)
def _patch_dvc():
    apply_dvc_patches()


def load_without_aliases(path):
    return json.loads(json.dumps(read_yaml(path)))


def iter_leaf_keys(node, keys):
    if not isinstance(node, dict):
        yield keys
        return
    for key, child in node.items():
        yield from iter_leaf_keys(child, (*keys, key))


def assert_overrides_change_only_their_entries(source, path, entries, rng):
    """Replace one value and add one key in each of `entries`, in a single command."""
    shutil.copyfile(source, path)
    expected = load_without_aliases(path)
    overrides = []
    for section, name in entries:
        entry = expected[section][name]
        leaves = list(iter_leaf_keys(entry, (section, name)))
        group = next((key for key in ("train", "decode") if key in entry), None)
        added = (section, name, group, "added") if group else (section, name, "added")
        for prefix, keys in (("", rng.choice(leaves)), ("+", added)):
            value = rng.randrange(1000, 10**6)
            reduce(getitem, keys[:-1], expected)[keys[-1]] = value
            overrides.append(f"{prefix}{'.'.join(keys)}={value}")
    apply_overrides(path, overrides)
    assert read_yaml(path) == expected, overrides


def list_entries(path):
    params = read_yaml(path)
    sections = ("datasets", "encoders", *RESOLVERS, "uploads", "tables")
    return [(section, name) for section in sections for name in params.get(section, {})]


@pytest.mark.parametrize("source", PARAMS_PATHS, ids=lambda path: path.parent.name)
def test_apply_overrides_to_random_entries_changes_no_other_entry(source, tmp_path):
    rng = random.Random(0)
    entries = list_entries(source)
    rng.shuffle(entries)
    for index in range(4):  # each entry is overridden once and unchanged three times
        path = tmp_path / "params.yaml"
        assert_overrides_change_only_their_entries(source, path, entries[index::4], rng)


@pytest.mark.slow
@pytest.mark.parametrize("source", PARAMS_PATHS, ids=lambda path: path.parent.name)
def test_apply_overrides_to_each_entry_changes_no_other_entry(source, tmp_path):
    rng = random.Random(1)
    for entry in list_entries(source):
        assert_overrides_change_only_their_entries(source, tmp_path / "params.yaml", [entry], rng)


@pytest.mark.parametrize("entry", ["base", "alias", "merged"])
@pytest.mark.parametrize(
    ("override", "changes"),
    [
        ("{}.rate=3e-5", {"rate": 3e-5}),
        ("{}.train.augment=1", {"train": {"epochs": 1, "augment": 1}}),
        ("~{}.train.augment", {"train": {"epochs": 1}}),
        ("~{}.encoders", {"encoders": ...}),
        ("{}.encoders.1=c", {"encoders": ["a", "c"]}),
    ],
)
def test_apply_overrides_preserves_aliases_and_comments(tmp_path, entry, override, changes):
    (path := tmp_path / "params.yaml").write_text(ANCHORED_PARAMS)
    expected = load_without_aliases(path)
    changed = expected[entry] | changes
    expected[entry] = {key: value for key, value in changed.items() if value is not ...}
    apply_overrides(path, [override.format(entry)])
    assert json.dumps(read_yaml(path), sort_keys=True) == json.dumps(expected, sort_keys=True)
    assert "# The header." in path.read_text() and "# the rate" in path.read_text()


def test_load_yaml_names_the_file_that_has_an_invalid_date(tmp_path):
    (path := tmp_path / "params.yaml").write_text("notes: [2024-13-45]\n")
    with pytest.raises(ParseError, match=r"params\.yaml.*month"):
        load_yaml(path)
