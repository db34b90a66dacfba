"""Cartas: a deck-building game on a deterministic card engine."""
