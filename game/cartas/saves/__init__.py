"""A run in storage and in exported files, and its recovery when damaged."""
