"""The two ways to the engine: in this process, or through a server."""
