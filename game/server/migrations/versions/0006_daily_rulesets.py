"""Each entry in a day's ranking names its ruleset. The earlier ones were all played under r1."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    ruleset = sa.Column("ruleset", sa.String(32), nullable=False, server_default="r1")
    op.add_column("arena_daily_runs", ruleset)
