"""Look-alike names, reports, the sums that limit pay, empty matches and the server's values."""

import sqlalchemy as sa
from alembic import op

from game.server.arena.accounts.name_checks import look_alike_key

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "server_values",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
    )
    op.create_table(
        "arena_reports",
        sa.Column("player", sa.Integer(), sa.ForeignKey("arena_players.id"), primary_key=True),
        sa.Column("subject", sa.String(8), primary_key=True),
        sa.Column("reporter", sa.Integer(), sa.ForeignKey("arena_players.id"), primary_key=True),
        sa.Column("name", sa.String(16), nullable=False),
        sa.Column("drawing", sa.LargeBinary()),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.add_column("arena_matches", sa.Column("discard_at", sa.BigInteger()))
    op.create_index("ix_arena_matches_discard_at", "arena_matches", ["discard_at"])
    for name in ("trophies", "unbacked_trophies", "prize"):
        column = sa.Column(name, sa.Integer(), nullable=False, server_default="0")
        op.add_column("arena_settlements", column)
    is_private: sa.Column[bool] = sa.Column(
        "is_private", sa.Boolean(), nullable=False, server_default=sa.false()
    )
    op.add_column("arena_settlements", is_private)
    op.add_column("arena_players", sa.Column("look_alike_key", sa.String(16)))
    _fill_look_alike_keys()
    op.create_index(
        "ix_arena_players_look_alike_key", "arena_players", ["look_alike_key"], unique=True
    )


def _fill_look_alike_keys() -> None:
    """Names that already look alike all stay. The oldest holds the key against new ones."""
    connection, holders = op.get_bind(), dict[str, int]()
    named = "SELECT id, name FROM arena_players WHERE name_key IS NOT NULL ORDER BY id"
    for player, name in connection.execute(sa.text(named)).all():
        holders.setdefault(look_alike_key(name), player)
    if holders:
        fill = sa.text("UPDATE arena_players SET look_alike_key = :key WHERE id = :id")
        connection.execute(fill, [{"key": key, "id": player} for key, player in holders.items()])
