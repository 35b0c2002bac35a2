"""Find the two directories that relative paths start at.

The workspace root holds the params, code and outputs that DVC tracks for one run. The project
root holds what persists between runs: data, work directories and the MLflow store. They differ only
under `dvc exp run --queue` or `--temp`, whose workspace is a temporary checkout inside the project.
"""

from pathlib import Path

# The first component of a data path that starts at the project root.
PROJECT_PREFIX = "$PROJECT"
_TEMPORARY_WORKSPACES = (".dvc", "tmp", "exps")


def find_workspace_root(start: Path = Path()) -> Path | None:
    """Return the nearest directory at or above `start` that contains `.dvc`, if there is one."""
    start = start.resolve()
    return next((path for path in (start, *start.parents) if (path / ".dvc").is_dir()), None)


def find_project_root(start: Path = Path()) -> Path:
    """Return the root of the project that contains `start`, or `start` outside any project.

    DVC's own `DVC_ROOT` is fixed when a run is queued, so it is wrong after a move.
    """
    workspace = find_workspace_root(start) or start.resolve()
    for parent in workspace.parents:
        if workspace.is_relative_to(parent.joinpath(*_TEMPORARY_WORKSPACES)):
            return parent
    return workspace


def is_temporary_workspace(start: Path = Path()) -> bool:
    """Return whether `start` is inside a checkout that DVC deletes after the run."""
    return find_workspace_root(start) not in (None, find_project_root(start))


def format_data_path(path: Path, project_root: Path) -> str:
    """Return `path` for params.yaml: relative to `project_root` if inside it, else absolute."""
    project_root = project_root.resolve()
    # Symbolic links below the root are not resolved: they move with the project, and the name of
    # the last one selects the file format.
    absolute = path.absolute()
    if ".." in absolute.parts:
        absolute = absolute.resolve() if path.name == ".." else path.parent.resolve() / path.name
    for ancestor in reversed((absolute, *absolute.parents)):
        if (resolved := ancestor.resolve()).is_relative_to(project_root):
            inside = resolved.relative_to(project_root) / absolute.relative_to(ancestor)
            return (PROJECT_PREFIX / inside).as_posix()
    return str(absolute.parent.resolve() / absolute.name)
