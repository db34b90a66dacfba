"""What the server itself keeps: the hash of the metrics token, and the health check's probe."""

from sqlalchemy import Column, String, Table, Text

from game.server.database import metadata

server_values = Table(
    "server_values",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
