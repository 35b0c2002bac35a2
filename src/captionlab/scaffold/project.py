"""Set up a directory as a project of DVC, git and Snakemake."""

import shutil
import subprocess
from pathlib import Path

from captionlab.config.experiment import Experiment
from captionlab.errors import UserError, format_truncated_list
from captionlab.pipeline.plan import write_plan
from captionlab.storage.files import read_text, write_text

TEMPLATE_DIRECTORY = Path(__file__).with_name("templates")
# The template of each file of a project. In a checkout these are symbolic links to the repository's
# own files; a wheel contains copies. They have other names so that git and DVC do not apply them.
_TEMPLATE_NAMES = {
    "Snakefile": "Snakefile",
    ".dvc/config": "dvc_config",
    ".dvc/.gitignore": "dvc_gitignore",
    ".dvcignore": "dvcignore",
    ".gitattributes": "gitattributes",
    ".gitignore": "gitignore",
}
_GENERATED_NAMES = ("params.yaml", "dvc.yaml", "dvc.lock", "outputs", "reports")


def check_directory_unused(directory: Path) -> None:
    """Raise `UserError` if a project in `directory` would overwrite any existing file."""
    names = (*_TEMPLATE_NAMES, *_GENERATED_NAMES)
    if existing := [name for name in names if (directory / name).exists()]:
        raise UserError(
            f"{directory} already holds {format_truncated_list(existing, 3)}. "
            "Choose another directory."
        )


def copy_templates(directory: Path) -> None:
    """Write the Snakefile and the configuration of DVC and git into `directory`."""
    for name, template_name in _TEMPLATE_NAMES.items():
        write_text(directory / name, read_text(TEMPLATE_DIRECTORY / template_name))


def create_project(directory: Path, params_text: str) -> None:
    """Create a project in `directory`, with `params_text` as its params.yaml, and plan it."""
    copy_templates(directory)
    write_text(directory / "params.yaml", params_text)
    if not _init_git_repository(directory):
        write_text(directory / ".dvc/config.local", "[core]\n    no_scm = true\n")
    write_plan(Experiment(directory / "params.yaml"))


def _init_git_repository(directory: Path) -> bool:
    """Return whether git is installed and `git init` succeeded."""
    if not shutil.which("git"):
        return False
    return subprocess.run(["git", "init", "--quiet"], cwd=directory, check=False).returncode == 0
