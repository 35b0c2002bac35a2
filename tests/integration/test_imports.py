"""Parts of the package import without the libraries that they do not need."""

import sys

import pytest

from tests.helpers.project import ROOT, Workspace


@pytest.mark.parametrize(
    ("modules", "excluded_libraries"),
    [
        (
            "benchmarks.cases, captionlab.training.objectives.retrieval",
            {"dvc", "mlflow", "pycocoevalcap", "snakemake"},
        ),
        ("captionlab.commands.check, captionlab.commands.score", {"torch"}),
    ],
    ids=["training and benchmarks", "checking and scoring"],
)
def test_importing_modules_does_not_load_excluded_libraries(modules, excluded_libraries):
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded_modules = Workspace(ROOT).run(sys.executable, "-c", program).split()
    assert not excluded_libraries.intersection(loaded_modules)
