"""The Arena's matches and their commands."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
