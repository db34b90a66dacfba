"""The Arena's screens."""
