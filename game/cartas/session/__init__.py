"""What a session asks of a run, and what it publishes. Nothing here knows a rule."""
