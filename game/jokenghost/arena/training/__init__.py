"""Treino: the Arena's modes against bots, or for two people on one device, with no server."""
