"""python -m tools.migration: prints the steps that the migrations lack, for a new one to hold."""

import tempfile
from contextlib import closing
from pathlib import Path

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.runtime.migration import MigrationContext

from game.server.database import Database
from game.server.schema import declared_tables, open_database
from tools.shell import say


def missing_steps(database: Database) -> str:
    """Empty when the database has just the declared tables."""
    with database.reading() as connection:
        context = MigrationContext.configure(connection)
        steps = produce_migrations(context, declared_tables()).upgrade_ops
    if steps is None or steps.is_empty():
        return ""
    return render_python_code(steps, render_as_batch=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(str(Path(folder, "new.sqlite3")))) as migrated,
    ):
        say(missing_steps(migrated) or "The migrations give the declared tables.")
