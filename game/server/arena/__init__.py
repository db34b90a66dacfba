"""The Arena's server."""
