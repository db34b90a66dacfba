"""Run by Alembic, inside the transaction that `schema.migrate` opened."""

from alembic import context

from game.server.database import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
