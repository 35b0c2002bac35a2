"""Maintain the project's default MLflow store: mlflow.db, with its artifacts under mlruns/."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

DATABASE_NAME = "mlflow.db"
_ARTIFACT_COLUMNS = {
    "experiments": "artifact_location",
    "runs": "artifact_uri",
    "logged_models": "artifact_location",
}


@contextmanager
def lock_store(project_root: Path) -> Iterator[None]:
    """Serialize the creation and repair of the store between stages that start together."""
    with FileLock(project_root / f"{DATABASE_NAME}.lock"):
        yield


def relocate_artifacts(project_root: Path) -> None:
    """Run `repair_store` outside a stage, so that `mlflow ui` finds a moved project's artifacts."""
    if (project_root / DATABASE_NAME).exists():
        # A stage reports an unusable store; planning does not depend on it.
        with suppress(sqlite3.Error, OSError), lock_store(project_root):
            repair_store(project_root)


def repair_store(project_root: Path) -> None:
    """Make the store usable after an interrupted creation, a move or a copy. Needs `lock_store`."""
    if not (path := project_root / DATABASE_NAME).exists():
        return
    with closing(sqlite3.connect(path, timeout=20)) as connection, connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        query = "SELECT experiment_id, artifact_location FROM experiments"
        locations = dict(connection.execute(query)) if "experiments" in tables else {}
        for experiment_id, old_location in locations.items():
            suffix = f"/mlruns/{experiment_id}"
            location = f"{project_root}{suffix}"
            is_default = str(old_location).startswith("/") and old_location.endswith(suffix)
            if is_default and old_location != location:
                for table in _ARTIFACT_COLUMNS.keys() & tables:
                    _replace_prefix(connection, table, experiment_id, old_location, location)
    # MLflow inserts its default experiment after the last schema migration, and cannot resume an
    # interrupted one. A database without experiments has no runs to lose.
    if not locations:
        path.replace(path.with_name(f"{DATABASE_NAME}.incomplete"))


def _replace_prefix(
    connection: sqlite3.Connection, table: str, experiment_id: int, old: str, new: str
) -> None:
    column = _ARTIFACT_COLUMNS[table]
    connection.execute(
        f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1) "
        f"WHERE experiment_id = :id AND substr({column}, 1, length(:old)) = :old",
        {"id": experiment_id, "old": old, "new": new},
    )
