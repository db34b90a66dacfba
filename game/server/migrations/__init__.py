"""One chain of Alembic migrations. A released one is never edited."""
