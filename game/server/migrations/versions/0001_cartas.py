"""Cartas' runs, their commits and the content that they use."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "cartas_revisions",
        sa.Column("revision", sa.String(length=64), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("published_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("revision", name=op.f("pk_cartas_revisions")),
    )
    op.create_table(
        "cartas_runs",
        sa.Column("run_id", sa.String(length=36), nullable=False),
        sa.Column("token_hash", sa.String(length=64), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("run_id", name=op.f("pk_cartas_runs")),
        sa.UniqueConstraint("token_hash", name=op.f("uq_cartas_runs_token_hash")),
    )
    op.create_table(
        "cartas_commits",
        sa.Column("run_id", sa.String(length=36), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("command_id", sa.String(length=128), nullable=False),
        sa.Column("command", sa.Text(), nullable=False),
        sa.Column("receipt", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"],
            ["cartas_runs.run_id"],
            name=op.f("fk_cartas_commits_run_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("run_id", "sequence", name=op.f("pk_cartas_commits")),
        sa.UniqueConstraint(
            "run_id", "command_id", name=op.f("uq_cartas_commits_run_id_command_id")
        ),
    )
