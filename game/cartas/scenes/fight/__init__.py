"""The fight."""
