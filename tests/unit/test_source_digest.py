"""`SourceTree` on a stub package, and the digests that it gives the demo's stages."""

import ast
import shutil

import pytest

from captionlab.config.experiment import Experiment
from captionlab.pipeline.graph import build_stages
from captionlab.pipeline.source_digest import SourceTree
from tests.helpers.project import ROOT

STUB_FILES = {
    "__init__.py": "if TYPE_CHECKING:\n    from captionlab.models.helper import X",
    "models/__init__.py": "",
    "models/helper.py": "from ..errors_extra import Y\nimport captionlab.errors",
    "models/blocks/__init__.py": "from .. import helper",
    "models/blocks/dense.py": "",
    "models/namespace/layer.py": "from ..helper import X",
    "errors.py": "import captionlab.unused",
    "errors_extra.py": "",
    "unused.py": "",
}
FUNCTION = "def scale(x, factor=2):\n    return x * factor\n"
# Syntax whose tree gained fields, or is parsed differently, in some version from 3.12 to 3.15.
VERSION_SENSITIVE_SOURCE = """\
import os.path as path
from . import helper
type Pair[T] = tuple[T, T]
class Box[T: int, *Ts, **P](dict, metaclass=type):
    size: int = 0
    async def get(self, a, /, *, b=None, c, **rest) -> "str":
        return f"{a!r:>{b}}" f"{c=}" u"é\\N{SNOWMAN}", b"\\0", 1e-5, 0, ..., {**rest, 0: False}
match [item for item in ()]:
    case [None | False, *_] | {"key": Box(size=0)}:
        pass
"""
SCORE_STAGES = {f"score-{run}" for run in ("rfnet_xe", "da_xe", "rfnet_rl", "da_rl", "both_rl")}
TABLE_STAGES = {"table-rfnet_table1", "table-rfnet_table2", "table-da_table1", "tables"}


@pytest.fixture
def compute_digests(tmp_path):
    """Return a function that hashes the stub package's `models/mine.py`, given its source."""

    def compute(source, extra_files=None):
        for name, text in (STUB_FILES | {"models/mine.py": source} | (extra_files or {})).items():
            path = tmp_path / "captionlab" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return SourceTree(tmp_path / "captionlab").compute_digests(["captionlab.models.mine"])

    return compute


def compute_stage_digests(stages, tree):
    return {
        name: tree.compute_digests(stage.root_modules)
        for name, stage in stages.items()
        if stage.digest_path
    }


@pytest.fixture(scope="module")
def demo_stages():
    return build_stages(Experiment(ROOT / "params.yaml"))


@pytest.fixture(scope="module")
def demo_digests(demo_stages):
    return compute_stage_digests(demo_stages, SourceTree())


@pytest.mark.parametrize(
    "source",
    [
        "from captionlab.models.helper import X",
        "from captionlab.models import helper as h",
        "from .helper import X",
        "from .helper import *",
        "from . import helper",
        "from . import *",
        "from ..models.helper import X",
        "import os, captionlab.models.helper",
        "import captionlab.models.helper as h",
        "import captionlab.models.blocks.dense",
        "from .namespace import layer",
        "from captionlab import X",
        "class A:\n    def f(self):\n        from .helper import X",
        "try:\n    from .absent import X\nexcept ImportError:\n    from .helper import X",
        "importlib.import_module('captionlab.models.helper')",
        "import_module(name='captionlab.models.helper')",
        "import_module('.helper', __package__)",
        "import_module('.dense', package='captionlab.models.blocks')",
        "__import__('captionlab.models.helper')",
        "__import__('captionlab.models', fromlist=['helper'])",
    ],
)
def test_compute_digests_follows_every_form_of_import_transitively(compute_digests, source):
    assert {"models/helper.py", "errors_extra.py"} <= compute_digests(source).keys()


def test_compute_digests_rejects_a_missing_root_module():
    with pytest.raises(ModuleNotFoundError, match=r"captionlab\.absent"):
        SourceTree().compute_digests(["captionlab.absent"])


def test_compute_digests_skips_infrastructure_and_its_imports(compute_digests):
    assert compute_digests("import captionlab.errors").keys() == compute_digests("").keys()


def test_compute_digests_skips_modules_that_are_not_imported(compute_digests):
    source = "import torch\n# from .helper import X\nimport_module('.helper', 'other.package')"
    assert compute_digests(source).keys() == {"models/__init__.py", "models/mine.py"}


@pytest.mark.parametrize(
    "source",
    [
        "# A comment.\n" + FUNCTION + "# Another.\n",
        '"""A docstring."""\n' + FUNCTION.replace(":\n", ':\n    """Scale x."""\n'),
        "def scale(\n  x,\n  factor = 0x2,\n):\n\n\treturn (x\n\t\t* factor)",
        FUNCTION.replace("\n", "\r\n"),
    ],
)
def test_compute_digests_ignores_comments_docstrings_and_formatting(compute_digests, source):
    assert compute_digests(source) == compute_digests(FUNCTION)


def test_compute_digests_distinguishes_programs(compute_digests):
    values = ["0", "0.0", "False", "None", "''", "b''", "'0'", "()", "[]", "...", "y", "'y'"]
    values += ["a - b", "b - a", "a + b", "{**a}", "{None: a}", "f'{a}'", "f'{a!r}'", "f'{a} '"]
    sources = [f"x = {value}" for value in values]
    sources += [f"match x:\n    case {value}: y" for value in ("None", "False", "0", "_")]
    sources += ["def f(*, a, b=1): y", "def f(*, a=1, b): y", "if a:\n  b\n  c", "if a:\n  b\nc"]
    sources += ["from .a import b", "from a import b", "f('text')", "f()"]
    digests = {compute_digests(source)["models/mine.py"] for source in sources}
    assert len(digests) == len(sources)


def test_compute_digests_is_independent_of_the_python_version(compute_digests):
    """Python 3.12, 3.13, 3.14 and 3.15 all give this value. Changing it retrains every project."""
    assert compute_digests(VERSION_SENSITIVE_SOURCE)["models/mine.py"] == "074a32e5861ae9b4"


@pytest.mark.parametrize("name", ["mine.html", "mine.yaml", "words.lst", "tables/words.lst"])
def test_compute_digests_covers_data_files(compute_digests, name):
    source = "A = Path(__file__).with_name('words.lst')\nB = HERE / 'tables/words.lst'"
    before = compute_digests(source, {f"models/{name}": "a: 1", "models/mine.py~": "backup"})
    after = compute_digests(source, {f"models/{name}": "a: 2", "models/mine.py~": "edited"})
    assert [path for path in before if before[path] != after[path]] == [f"models/{name}"]


def test_compute_digests_ignores_yaml_comments(compute_digests):
    expected = compute_digests("", {"models/mine.yaml": "a: 1"})
    assert compute_digests("", {"models/mine.yaml": "a: 1  # A comment."}) == expected


def test_stage_digests_survive_reformatting_the_package(tmp_path, demo_stages, demo_digests):
    package = shutil.copytree(ROOT / "src/captionlab", tmp_path / "captionlab")
    for path in package.rglob("*.py"):
        source = ast.unparse(ast.parse(path.read_bytes()))
        path.write_text(f'"""A new docstring."""\n{source}\n# A comment.\n', encoding="utf-8")
    assert compute_stage_digests(demo_stages, SourceTree(package)) == demo_digests


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("decoding/beam.py", SCORE_STAGES),
        ("config/decoding.py", SCORE_STAGES),
        ("training/objectives/rl.py", {"rl-rfnet_rl", "rl-da_rl"}),
        ("config/rl.py", {"rl-rfnet_rl", "rl-da_rl"}),
        ("training/objectives/xe.py", {"xe-rfnet_xe", "xe-da_xe"}),
        ("training/objectives/retrieval.py", {"retrieval-matcher"}),
        (
            "models/da.py",
            {"xe-da_xe", "rl-da_rl", "ensemble-both_rl", "score-da_xe", "score-da_rl"}
            | {"score-both_rl"},
        ),
        ("features/extract.py", {"features-scenes-resnet18", "features-scenes-dinov2"}),
        ("pipeline/stages/ensemble.py", {"ensemble-both_rl"}),
        ("data/dataset.py", {"data-scenes", "captions-scenes"}),
        ("reporting/table.py", TABLE_STAGES),
        ("reporting/papers.yaml", TABLE_STAGES),
        ("reporting/page.html", {"tables"}),
        ("metrics/names.py", SCORE_STAGES | TABLE_STAGES),
        ("pipeline/stages/__init__.py", set()),
        ("cli.py", set()),
    ],
)
def test_stage_digests_list_a_file_for_the_stages_that_use_it(demo_digests, path, expected):
    assert (ROOT / "src/captionlab" / path).exists()
    assert {name for name, digests in demo_digests.items() if path in digests} == expected
