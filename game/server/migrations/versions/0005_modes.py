"""Teams in the Arena's rooms, and the processes that share its matches and players."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "arena_processes",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("lease_ends", sa.BigInteger(), nullable=False),
    )
    op.add_column("arena_matches", sa.Column("process", sa.String(16)))
    op.add_column("arena_places", sa.Column("team", sa.Integer()))
    op.add_column("arena_places", sa.Column("process", sa.String(16)))
