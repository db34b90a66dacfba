"""The facts that the engine publishes. No query rolls dice or changes a run."""
