"""Scripted players of the Arena, for tests and benchmarks. The server itself has no bots."""
