"""`Experiment` on equivalent spellings of params.yaml, and on common mistakes in it."""

import pytest
from dvc.utils.serialize import load_yaml

from captionlab.config.experiment import Experiment
from captionlab.errors import UserError, format_unknown_name

PARAMS = """\
name: study
notes: [été]
score_split: test
datasets:
  scenes: {scenes: {train: 4, val: 2, test: 2}}
vocabulary: {min_count: 1}
encoders:
  resnet: {model: resnet18}
xe:
  first: &first
    dataset: scenes
    encoders: [resnet]
    model: {name: da}
    train: {epochs: 10, learning_rate: 0.0005, augment: false}
    decode: {}
  second: {<<: *first, seeds: 2}
retrieval: {}
rl: {}
ensembles: {}
"""


def load_experiment(directory, content):
    (directory / "params.yaml").write_bytes(content)
    return Experiment(directory / "params.yaml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: study", "\ufeffname: study"),
        ("name: study", "\ufeff# A comment.\n---\nname: 'study'"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        ("  ", "    "),
        ("0.0005", "5e-4"),
        ("0.0005", "'5E-4'"),
        ("epochs: 10", "epochs: 010"),
        ("epochs: 10", "epochs: 1e1"),
        ("false", "no"),
        ("false", "False"),
        ("rl: {}", "rl:\n#  tuned: {start: first}"),
        ("decode: {}", "decode:"),
    ],
)
def test_experiment_reads_equivalent_spellings_as_dvc_does(tmp_path, old, new):
    expected = load_experiment(tmp_path, PARAMS.encode())
    experiment = load_experiment(tmp_path, PARAMS.replace(old, new).encode())
    assert experiment.runs == expected.runs and experiment.params.notes == ["été"]
    assert experiment.raw_params == load_yaml(experiment.path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("été", "2024-13-45", "'2024-13-45' .*month.*line 2"),
        ("été", "2024-12-01", "notes.0: Input should be a valid string"),
        ("été", "todo: more", "notes.0: Input should be a valid string"),
        ("[été]", "&loop [*loop]", "notes.0"),
        ("[été]", "[" * 2000, "not valid YAML"),
        ("été", "!!python/object/apply:os.getcwd []", "constructor"),
        ("study", "007", "name: Input should be a valid string"),
        ("  resnet:", "\tresnet:", "line 8"),
        ("  resnet:", "\u00a0\u00a0resnet:", "unknown setting"),
        ("rl: {}", "rl: {}\nrl: {}", "duplicate key 'rl'.* line 19"),
        ("seeds: 2", "seeds: 2, seeds: 3", "duplicate key 'seeds'"),
        ("rl: {}", "rl: {}\n---", "single document"),
        ("rl: {}", "<<<<<<< HEAD\nrl: {}\n=======", "not valid YAML"),
        ("rl: {}", "rl: {{ runs }}", "rl|not valid YAML"),
        ("*first", "*frist", "undefined alias"),
        ("epochs: 10", "epochs:10", "unknown setting 'epochs:10'"),
        ("epochs: 10", "epochs: true", "epochs: expected a number, found true"),
        ("epochs: 10", "epochs: 2.5", "epochs: Input should be a valid integer"),
        ("epochs: 10", "epochs: ", "epochs: Input should be a valid integer"),
        ("0.0005", "0,0005", "xe.first.train.5"),
        ("0.0005", ".nan", "learning_rate: "),
        ("[resnet]", "resnet", "encoders: Input should be a valid list"),
        ("{model: resnet18}", "resnet18", "encoders.resnet"),
        ("{model: resnet18}", "", "encoders.resnet"),
        ("{name: da}", "{name: DA}", "did you mean 'da'"),
        ("{name: da}", "{name: blip}", r"unknown model 'blip'\. Accepted: da, .*rfnet"),
        ("rl: {}", "rl: {}\ntables: {mine: {}}", r"unknown table 'mine'\. Accepted: .*da_table1"),
        (
            "min_count: 1",
            "min_cuont: 1, colour: 2, max_words: 9",
            r"'min_cuont'; did you mean 'min_count'\? unknown setting 'colour'\. "
            r"Accepted: .*max_words.*\. Found: min_cuont, colour, max_words",
        ),
        (PARAMS, "", "valid dictionary"),
        (PARAMS, "- a list", "valid dictionary"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_experiment_error_names_the_file_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(UserError, match=rf"params\.yaml.*({message})"):
        load_experiment(tmp_path, PARAMS.replace(old, new).encode())


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_experiment_rejects_encodings_other_than_utf8(tmp_path, encoding):
    with pytest.raises(UserError, match=r"params\.yaml, line .: not UTF-8"):
        load_experiment(tmp_path, PARAMS.encode(encoding))


def test_format_unknown_name_suggests_nothing_without_known_names():
    assert format_unknown_name("run", "first", []) == "unknown run 'first'. Accepted: none"
