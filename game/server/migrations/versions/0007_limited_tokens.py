"""Tokens that can play, but not take over or delete their profile."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    column: sa.Column[bool] = sa.Column(
        "is_limited", sa.Boolean(), nullable=False, server_default=sa.false()
    )
    op.add_column("arena_tokens", column)
